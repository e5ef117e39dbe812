"""The pictures of the kept dice, and of the perks for one colour, swords, the greys and many hits."""

from game.ui.art.svg import (
    AMBER,
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    ORANGE,
    PINK,
    RED,
    SKY,
    SLATE,
    STEEL,
    VIOLET,
    WHITE,
    at,
    box,
    disc,
    flat,
    line,
    pair,
    shaded,
    shape,
    solid,
    star,
    tube,
)
from tools.art.badges.props import (
    DARK_GREY,
    SKIN,
    ball,
    coin,
    die,
    face,
    gloss,
    hand,
    icon,
    prop,
    rounded,
    sparkle,
    stall,
)
from tools.art.cards.props import WOOD
from tools.art.cards.wardrobe import KHAKI
from tools.art.icons import pieces
from tools.art.icons.marks import MARKS
from tools.art.icons.season import HEART

_LEAF = solid("M0 0C-26-14-18-40 0-54C18-40 26-14 0 0Z", GREEN, flat("M0-54C18-40 26-14 0 0Z", "#36a057"))
_BONE = "M-22-11H22A13 13 0 1 1 41 0A13 13 0 1 1 22 11H-22A13 13 0 1 1-41 0A13 13 0 1 1-22-11Z"

_COLOUR = {
    "catnip": icon(MARKS["cat"], -10, -8, 0.82)
    + tube("M-8 44Q20 42 30 16", 3, GREEN, 3)
    + "".join(prop(_LEAF, x, y, 0.6, turn) for x, y, turn in ((18, 36, 88), (18, 36, -48), (29, 18, 18))),
    "ball-of-yarn": tube("M0 34Q30 48 38 34T44 12", 4, PINK, 3.5)
    + ball(-6, -4, 38, PINK)
    + line("M-30-33Q8-18 14 28M-16-40Q20-24 25 17M0-41Q24-30 32-4M-43-10Q-28-18-14-23M-42 8Q-22-5-2-10", 3.2)
    + line("M-33 22Q-14 8 7 4M-18 32Q-4 22 11 18", 3.2),
    "dog-whistle": tube(disc(-38, 4, 8), 3, RED, 3)
    + rounded("M-12-14H46V4L16 9A27 27 0 1 1-12-14Z", STEEL, flat(box(6, -14, 13, 9)))
    + shape(disc(-11, 13, 11), BLUE, 3.5)
    + tube("M-2-28L-8-39M13-29V-44M28-28L35-39", 4, GOLD, 3),
    "dog-biscuit": at(
        0,
        0,
        solid(_BONE, WOOD, line("M-20 7H20M28 17Q36 19 40 14", 5, "#c98d48")),
        flat("".join(disc(x, -1, 2.8) for x in (-15, 0, 15)), BROWN),
        gloss("M-39-12Q-37-17-32-16"),
        turn=-32,
        scale=1.1,
    ),
    "fruit-stall": stall(RED, ball(-21, 11, 12, ORANGE), ball(21, 11, 12, GOLD), ball(0, 9, 13, RED)),
    "fruit-punch": tube("M4-10L14-42L32-46", 5, SKY, 3.4)
    + shape(disc(-27, -26, 18), ORANGE)
    + line("M-27-37V-15M-38-26H-16M-35-34L-19-18", 2.6, CREAM)
    + solid("M-28-22H28L21 44H-21Z", WHITE, flat("M-27-10Q-12-16 0-10T27-10L21 44H-21Z", "#ff5f7e"))
    + flat(disc(8, 8, 4) + disc(-2, 22, 3) + disc(9, 31, 2.6), CREAM)
    + gloss("M-16 0L-13 32"),
    "home-run": at(
        -6,
        2,
        solid("M-4 46L-12-40A12 12 0 0 1 12-40L4 46Z", WOOD, flat("M-6 22H6L4 46H-4Z", RED)),
        shape(box(-9, 44, 18, 8, 4), WOOD),
        gloss("M-4-40L-2-14"),
        turn=38,
    )
    + ball(27, 26, 19, WHITE)
    + line("M17 13Q26 26 17 39M37 13Q28 26 37 39", 3, RED)
    + sparkle(-27, -24, 17, GOLD),
    "dino-egg": rounded(
        "M0-46C22-46 36-10 36 12C36 56-36 56-36 12C-36-10-22-46 0-46Z",
        CREAM,
        flat(disc(-15, 20, 10) + disc(16, 27, 7) + disc(3, -29, 8) + disc(22, 9, 5), GREEN),
    )
    + line("M-32-12L-18-1L-8-14L5-2L16-15L32-8", 4),
    "cheese-wheel": solid(
        "M-46-12C-46-42 46-42 46-12V16Q45 25 34 30L0 14L-12 37Q-46 33-46 16Z",
        RED,
        flat("M-46-12C-46-42 46-42 46-12Q45-3 34 2L0-12L-12 9Q-46 5-46-12Z", "#ffe680"),
        shape("M0-12L34 2V30L0 14Z", GOLD, 3.4),
        shape("M0-12L-12 9V37L0 14Z", AMBER, 3.4),
        line("M-46-12Q-46 5-12 9M46-12Q45-3 34 2", 3.4),
        flat(
            disc(-24, -14, 8, 4.5)
            + disc(4, -24, 7, 3.6)
            + disc(27, -14, 5, 3)
            + disc(11, 5, 4.5)
            + disc(25, 15, 4),
            AMBER,
        ),
    ),
    "llama-saddle": "".join(shape(disc(x, 29, 6), GOLD, 3.4) for x in (-34, -19, 19, 34))
    + solid(box(-40, -14, 80, 40, 7), PINK, line("M-38 15l9-7l9 7l9-7h22l9 7l9-7l9 7", 4.5, WHITE))
    + tube("M0 26L-10 43H10Z", 3.5, STEEL, 3)
    + shape(box(-5, 0, 10, 28), BROWN, 3.6)
    + rounded(
        "M-42-36Q-30-40-22-24Q0-14 20-25Q22-42 36-40Q46-36 36-28Q40-6 18-3Q0 18-18-3Q-40-6-42-36Z", "#b9743c"
    ),
}
_SWORDS = {
    "whetstone": solid("M-38 14L-24 2H38V22L26 36H-38Z", DARK_GREY, flat("M-38 14L-24 2H38L26 14Z", STEEL))
    + icon(pieces.SWORD, -2, -14, 0.82, 70)
    + sparkle(26, -25, 17, GOLD),
    "bounty": solid("M-33-42H33V30L24 38L12 33L0 41L-14 34L-33 39Z", KHAKI)
    + line("M-20-31H20", 5, BROWN)
    + shape(box(-18, -14, 36, 34, 9), SKIN, 3.6)
    + shape("M-18 6H18L0 27Z", RED, 3.6)
    + shape("M-26-10H-14L-11-23H11L14-10H26Z", BROWN, 3.6)
    + flat(disc(-8, -2, 3) + disc(8, -2, 3))
    + coin(27, 28, 15),
    "war-paint": rounded(box(-36, -38, 72, 72, 18), WHITE, flat("M-36-24L36-14V6L-36-4Z", BLUE))
    + pair(line("M17 10L15 24M27 10L25 22", 5.5, RED))
    + face(0, -8, "keen", "grit", 1.6),
    "gladiator": solid("M-36-22C-30-56 30-56 36-22L0-4Z", RED, line("M0-44V-20M-18-40L-8-20M18-40L8-20", 2.6))
    + rounded("M-28 4C-28-36 28-36 28 4L32 30L8 44H-8L-32 30Z", GOLD)
    + flat("M-21-2L-3 3V12H3V3L21-2Q21 13 9 15V44H-9V15Q-21 13-21-2Z")
    + gloss("M-17-12Q-13-18-6-19"),
}
_GREYS = {
    "running-shoes": tube("M-48-10H-34M-52 6H-34M-46 22H-32", 4, WHITE, 3)
    + icon(pieces.SNEAKER, 8, 2, 0.92, 10)
    + shape("M-6 0Q-34-8-30-42Q-20-36-16-28Q-4-22-6 0Z", WHITE),
    "silver-polish": shape("M-5 8H5Q4 28 22 34V41H-22V34Q-4 28-5 8Z", STEEL)
    + solid("M-30-38H30Q32 12 0 12T-30-38Z", WHITE, flat("M12-38H30Q32 12 0 12Q16-6 12-38Z", STEEL))
    + shape("M12-8Q26-20 42-10Q34 4 44 22Q30 18 20 28Q8 12 12-8Z", SKY)
    + line("M24-4Q22 6 27 14", 2.6)
    + sparkle(-28, -24, 19, GOLD),
    "gravel-path": shape("M-44 38V-18Q-22-40 0-28Q24-42 44-20V38Z", GREEN)
    + shape("M-8-31L14-33Q6-20 24-6Q42 10 36 38H-36Q-10 18-16-2Q-22-20-8-31Z", CREAM, 3.4)
    + "".join(
        shape(disc(x, y, size, size * 0.7), DARK_GREY, 3)
        for x, y, size in ((-2, -17, 5), (9, -4, 7), (-4, 9, 6), (20, 13, 7), (13, 28, 8), (-11, 27, 8))
    ),
    "broom": at(
        2,
        0,
        shape(box(-5, -58, 10, 60, 5), BROWN),
        rounded("M-13 4H13Q24 24 27 46Q0 54-27 46Q-24 24-13 4Z", GOLD),
        line("M-10 28L-14 47M0 24V48M10 28L14 47", 3),
        shape(box(-16, -2, 32, 13, 4), RED),
        turn=35,
    )
    + sparkle(-28, -24, 15)
    + sparkle(32, 26, 11),
}
_HITS = {
    "big-glove": hand(ORANGE, line("M-6 6V20M4 5V20M14 8L13 20", 3)) + shape(box(-20, 31, 44, 16, 6), WHITE),
    "rainbow": line("M-32 20V4A32 32 0 0 1 32 4V20", 35)
    + "".join(
        line(f"M{-r} 20V4A{r} {r} 0 0 1 {r} 4V20", 7, c)
        for r, c in ((42, RED), (35, GOLD), (28.5, GREEN), (22, BLUE))
    )
    + pair(shape("M18 38A10 10 0 0 1 17 18A14 14 0 0 1 44 18A10 10 0 0 1 43 38Z", WHITE)),
    "palette": rounded("M2-40C58-40 58 34 14 40C-6 42 2 20-12 20C-22 20-24 30-36 22C-56 6-42-40 2-40Z", CREAM)
    + "".join(
        shape(disc(x, y, 9), c, 3)
        for x, y, c in ((-28, -2, RED), (-15, -22, GOLD), (8, -25, GREEN), (28, -10, BLUE), (24, 18, VIOLET))
    )
    + flat(disc(1, 3, 6.5)),
    "snowball": tube("M-40 14L-26 4M-34 36L-16 23M-12 42L0 33", 5, SKY, 3)
    + solid(disc(9, -8, 35), SKY, flat(disc(5, -12, 29), WHITE))
    + "".join(at(6, -11, line("M0-18V18", 4, BLUE), turn=turn) for turn in (0, 60, 120))
    + shape(disc(-36, -14, 6) + disc(24, 38, 6), WHITE, 3),
    "starting-pistol": at(
        -8,
        12,
        line("M-14 2Q-10 20 8 12V0", 4.5),
        shape("M-30-6H-10L-16 30H-38Z", BROWN),
        shape("M-30-18L-38-28L-26-26Z", SLATE),
        solid("M-32-20H34V-5H10V3H-32Z", STEEL, flat(box(-14, -15, 20, 12, 3), SLATE)),
        turn=-22,
    )
    + shape(star(31, -27, 23, 0.58, 7), RED, 3.6)
    + flat(star(31, -27, 12, 0.58, 7), GOLD),
}

_KEPT = (
    die(-19, -4, RED, -16)
    + die(19, -6, BLUE, 14)
    + die(0, -26, GOLD, 4)
    + solid("M-38 8H38V48H-38Z", WOOD, flat(box(26, 8, 12, 40), shaded(WOOD)))
    + shape(box(-43, 4, 86, 12, 4), WOOD)
    + icon(HEART, 0, 32, 0.26)
)

PICTURES = _COLOUR | _SWORDS | _GREYS | _HITS | {"kept-dice": _KEPT}
