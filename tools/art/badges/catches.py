"""The pictures of the kits' catches."""

from game.ui.art.svg import (
    CORAL,
    CREAM,
    GOLD,
    ORANGE,
    PINK,
    RED,
    SKY,
    SLATE,
    STEEL,
    WHITE,
    at,
    box,
    disc,
    flat,
    line,
    pair,
    shape,
    star,
    tube,
)
from tools.art.badges.props import LIGHT_GREY, ball, boot, die, face, gloss, icon, prop, rounded
from tools.art.cards.wardrobe import KHAKI
from tools.art.icons import pieces

_PAW = shape(
    "M0-2C10-2 22 20 10 20Q0 16-10 20C-22 20-10-2 0-2Z"
    + "".join(disc(x, y, 5.5, 7) for x, y in ((-19, -3), (-8, -15), (8, -15), (19, -3))),
    PINK,
    3,
)

PICTURES = {
    "hot-head": shape("M-30 20Q-46-6-28-28L-20-16Q-18-36 2-46Q2-28 14-20L26-34Q48-4 30 20Z", ORANGE)
    + flat("M-22 6Q-22-6-14-6Q-10-20-3-26Q2-10 12-8L22-14L24 6Z", GOLD)
    + at(0, 25, rounded(box(-30, -26, 60, 52, 14), RED, face(0, -4, "keen", "grit", 1.3))),
    "no-charm": tube("M0-10V-26", 3, STEEL, 3)
    + shape(disc(0, -28, 7), CORAL)
    + shape(box(-44, 8, 88, 20, 5), SKY)
    + at(0, 18, rounded(box(-35, -29, 70, 58, 12), STEEL))
    + face(0, 10, "sly", "flat", 1.7),
    "no-time": pair(
        at(27, -19, shape("M-15 4A15 15 0 0 1 15 4Z", GOLD), turn=38), tube("M20 38L29 49", 4, GOLD, 3)
    )
    + ball(0, 13, 35, RED)
    + shape(disc(0, 13, 25), WHITE, 3.4)
    + line("M0-4V13L-12 6", 4.6),
    "heavy-feet": prop(boot(ORANGE), -12, 0, 0.85)
    + "".join(tube(disc(x, y, 6), 3, WHITE, 2.6) for x, y in ((-2, -14), (10, -12), (20, -3)))
    + shape(box(-43, -20, 40, 11, 4), STEEL)
    + ball(26, 27, 23, SLATE)
    + gloss("M13 24Q15 15 23 13"),
    "wet-feet": prop(boot(GOLD), 0, 8, 0.85)
    + shape("M-45 31" + "q15 12 22.5-3q8 15 22.5 3" * 2 + "v10q0 10-12 10h-66q-12 0-12-10Z", SKY)
    + icon(pieces.DROP, 28, -15, 0.34),
    "tiny-grip": prop(_PAW, -20, 26, 1.15, -18) + prop(_PAW, 18, -6, 1.15, 16),
    "clutter": die(-31, 34, LIGHT_GREY, -8, 0.85)
    + die(32, 33, LIGHT_GREY, 16, 0.85, 2)
    + die(1, 33, WHITE, 4, 0.85, 1)
    + die(-16, 5, WHITE, 24, 0.85, 2)
    + die(19, 3, LIGHT_GREY, -18, 0.85)
    + die(0, -21, LIGHT_GREY, 40, 0.75, 1),
    "short-temper": at(
        -6,
        18,
        tube("M0-30Q2-44 12-44", 3, CREAM, 3),
        *(rounded(box(x, -30, 20, 60, 6), RED) for x in (-30, 10, -10)),
        shape(box(-33, -4, 66, 13, 3), KHAKI),
        turn=16,
    )
    + shape(star(25, -22, 19, 0.5, 7), GOLD, 3.4),
}
