"""The pictures of the hardships, and of the twists of races, finals and tiers."""

from game.ui.art.svg import (
    AMBER,
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    MINT,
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
    outlined,
    pair,
    shaded,
    shape,
    solid,
    star,
    tube,
)
from tools.art.badges.props import (
    DARK_GREY,
    FAN,
    ICE,
    LIGHT_GREY,
    SKIN,
    ball,
    boot,
    coin,
    crowd,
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
from tools.art.cards import props
from tools.art.cards.props import WOOD
from tools.art.cards.wardrobe import DARK
from tools.art.icons import pieces
from tools.art.icons.marks import MARKS
from tools.art.icons.season import HEART

_ARROW = "M-24-7H4V-18L26 0L4 18V7H-24Z"


def _glove(colour: str) -> str:
    return (
        shape(box(-14, 14, 28, 20, 4), WHITE)
        + rounded("M-16 16C-36-42 36-42 17 16Z", colour)
        + shape("M14 14Q34 4 26-6Q18-10 12 0", colour)
        + gloss("M-12-10Q-11-18-3-20")
    )


_RACE = {
    "black-ice": solid(
        "M-46 22Q-40 4-10 6Q46 0 46 22Q40 42 4 40Q-44 44-46 22Z",
        DARK,
        line("M-30 28L-16 14M-14 32L4 14M18 30L30 18", 4, ICE),
    )
    + icon(pieces.SNEAKER, 4, -17, 0.6, -38)
    + sparkle(-33, -14, 12, ICE),
    "safety-net": pair(tube("M42-4V42", 5, RED, 3.4))
    + solid(
        "M-42 0H42Q34 34 0 34T-42 0Z",
        SLATE,
        line(
            "M-36 14L-22 0M-26 26L0 0M-12 33L21 0M10 33L40 3M36 14L22 0M26 26L0 0M12 33L-21 0M-10 33L-40 3",
            3,
            CREAM,
        ),
    )
    + tube("M-42 0H42", 3.6, CREAM, 3)
    + die(0, -25, GOLD, 22, 0.9),
    "shoe-sale": icon(pieces.SNEAKER, -4, -14, 0.8)
    + at(
        14,
        24,
        shape("M-32 0L-16-17H28V17H-16Z", GOLD),
        line("M15-10L1 10", 3.6),
        flat(disc(0, -6, 4) + disc(16, 6, 4) + disc(-20, 0, 2.4)),
        turn=-14,
        scale=1.1,
    ),
    "full-hands": die(-18, 0, RED, -14, 0.9)
    + die(18, 0, GREEN, 14, 0.9)
    + die(0, -26, GOLD, 6, 0.9)
    + pair(shape("M0 22Q22 22 33 8L37-8Q48-12 47 4Q46 32 20 38V45H0Z", SKIN)),
    "gold-rush": at(
        2, -4, shape(box(-4.5, -30, 9, 78, 4), WOOD), shape("M-42-12Q0-54 42-12Q0-30-42-12Z", STEEL), turn=-32
    )
    + "".join(
        prop(
            solid(
                "M-20 12L-22-2L-10-15L10-16L21-3L18 12Z", AMBER, flat("M-22-2L-10-15L10-16L14 0L-8 6Z", GOLD)
            ),
            x,
            y,
            size,
        )
        for x, y, size in ((-23, 27, 1.1), (6, 33, 0.75))
    )
    + sparkle(34, 6, 12, GOLD),
    "high-tide": solid(
        "M-45 40V14C-38-52 36-50 38-10Q16-22 10-4C6 20 34 22 45 14V40Z",
        SKY,
        line("M-30 32Q-32-4-10-14M-14 32Q-16 20-10 8", 4, BLUE),
    )
    + shape("M-28-22C-8-50 38-42 41-8Q32-2 28-12Q18-6 14-18Q4-12-2-24Q-14-16-16-26Z", WHITE, 3.6),
    "grudge-match": shape(star(0, -22, 24, 0.5, 8), GOLD, 3.4)
    + at(-25, 12, _glove(RED), turn=24, scale=0.9)
    + at(25, 12, _glove(GREEN), turn=-24, scale=-0.9, tall=0.9),
    "roaring-crowd": tube("M0-20V-40M-20-22L-28-38M20-22L28-38", 5, GOLD, 3)
    + crowd("tight", "wail", PINK, MINT, ORANGE),
    "dare": "".join(
        at(0, 10, outlined(3.4, at(0, -24, props.FLAME, scale=0.9, turn=-turn / 2)), turn=turn)
        for turn in (-96, 96, -48, 48, 0)
    )
    + tube(disc(0, 10, 28), 7, RED, 3.6)
    + die(0, 10, WHITE, 18, 0.8),
    "downhill": solid("M-44-14L44 32V40H-44Z", GREEN, flat("M-44 4L28 40H-44Z", shaded(GREEN)))
    + tube("M-26-38L-10-30M-30-24L-16-17", 3.4, WHITE, 2.6)
    + die(16, -8, WHITE, 27, 1.1),
}
_FINAL = {
    "nine-lives": icon(MARKS["cat"], -6, -6, 0.85)
    + icon(HEART, 24, 24, 0.52)
    + line(disc(24, 18, 5.5) + "M29.5 18Q30 30 22 33", 4, WHITE),
    "second-wind": tube(
        "M-42-12H8A13 13 0 1 0-4-30M-34 4H30A12 12 0 1 0 22-16M-42 20H10A11 11 0 1 1 0 35", 7, ICE, 3.6
    ),
    "war-chest": solid("M-40-4C-44-46 44-46 40-4Z", BROWN, pair(flat("M22-34L31-28V-4H22Z", GOLD)))
    + "".join(coin(x, y, 11) for x, y in ((-22, -2), (22, -2), (0, -7)))
    + solid(box(-42, 2, 84, 36, 4), "#b9743c", pair(flat(box(22, 2, 9, 36), GOLD)))
    + shape(box(-9, 2, 18, 21, 4), GOLD, 3.6)
    + flat(disc(0, 12, 3.4)),
    "home-crowd": shape(box(-35, -10, 70, 48, 3), CREAM)
    + shape("M-47-8L0-44L47-8Z", BLUE)
    + prop(FAN, 0, -20, 0.7)
    + at(0, 8, crowd("happy", "laugh", GOLD, MINT, SKY), scale=0.78),
    "stage-fright": shape(box(-44, 30, 88, 12, 3), WOOD)
    + pair(solid("M6-38H44V30H34Q36 12 38 4Q14-8 6-38Z", RED, line("M22-36Q26-14 38-2M34-36L40-10", 2.6)))
    + at(0, 8, rounded(box(-24, -24, 48, 48, 12), WHITE, face(0, -5, "shocked", "wobble", 1.15)))
    + icon(pieces.DROP, 22, -14, 0.24),
    "uphill": solid("M-44 40L44-16V40Z", WOOD, flat("M-10 40L44 6V40Z", shaded(WOOD)))
    + ball(12, -22, 21, STEEL)
    + line("M16-30l7 6l-2 7", 2.6)
    + at(-27, 4, shape(_ARROW, GOLD), turn=-32, scale=0.8),
}
_TIERS = {
    "rivals-have-kits": tube("M-16-16V-32H16V-16", 5, STEEL, 3.6)
    + at(0, 10, rounded(box(-43, -28, 86, 56, 9), BLUE, line("M-43-8H43", 3.4)))
    + shape(disc(0, 10, 19), GOLD, 3.6)
    + flat(star(0, 10, 15, 0.42, 4)),
    "fickle-fans": prop(
        solid(star(0, 0, 46, 0.6), PINK, flat("M0-46L16-22L44-14L26 9L27 37L0 28Z", STEEL)), 0, 2, 1.05
    )
    + face(0, -1, "sad", "frown", 1.15),
    "slipstream": tube("M-46-24H-8M-46 24H-8M-46 0H-34", 4, ICE, 3)
    + "".join(shape(f"M{x} -32h18l24 32l-24 32h-18l24-32Z", c) for x, c in ((-26, SKY), (4, WHITE))),
    "small-shop": prop(stall(BLUE, die(0, 8, GOLD, 0, 0.6)), 0, 10, 0.78)
    + shape("M-9-48H9V-38H19L0-19L-19-38H-9Z", GOLD, 4),
    "heavy-bag": die(-13, -31, LIGHT_GREY, -20, 0.65)
    + die(13, -32, LIGHT_GREY, 16, 0.65, 2)
    + rounded("M-18-12L-26-24H26L18-12Q48 8 46 28Q44 42 0 42T-46 28Q-48 8-18-12Z", "#e0b077")
    + tube("M-18-11H18", 4, RED, 3)
    + shape("M-12 10H12L18 32H-18Z", SLATE, 3.4)
    + line(disc(0, 5, 5), 3.4),
    "old-hands": prop(hand(SKIN, line("M-8 10Q3 5 14 10M-6 19Q3 15 12 19", 2.6, BROWN)), -12, 0, 0.88, -6)
    + tube("M40 42V-18a10 10 0 0 0-20-6", 6, WOOD, 3.4)
    + shape(box(-27, 28, 40, 13, 4), DARK_GREY),
    "dear-boots": prop(boot(VIOLET), -8, 2, 0.92) + coin(30, -24, 15) + coin(37, -2, 12),
    "fewer-lives": icon(HEART, 0, 3, 0.66) + tube(disc(0, 0, 40) + "M-28-28L28 28", 7, WHITE, 3.6),
    "thin-ice": solid("M-46 10L-28-8L22-10L46 8L34 30V38H-32V30Z", ICE, flat("M-32 30H34V38H-32Z", SKY))
    + shape("M-16 8L-6 4L2-2L8 6L22 8L12 15L10 23L-2 17L-16 20L-12 13Z", BLUE, 3)
    + line("M-16 8L-30 2M22 8L34 14M-16 20L-24 29M10 23L18 29", 3)
    + icon(pieces.ICONS["risk"], 0, -24, 0.48),
}

PICTURES = _RACE | _FINAL | _TIERS
