"""Icons for the things in the game: money, feet, rewards and zones."""

from game.ui.art.svg import (
    AMBER,
    BLUE,
    BROWN,
    CORAL,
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
    web,
)
from game.ui.drawing import palette

COIN = (
    solid(disc(50, 50, 45), AMBER, flat(disc(48, 47, 41), GOLD))
    + flat(disc(50, 50, 32), "#ffe680")
    + line(disc(50, 50, 32), 3.5, AMBER)
    + line("M14 40Q19 20 39 14", 4, WHITE)
)
_NOTE = (
    at(50, 47, shape(box(-41, -27, 82, 54, 5), "#1aa596"), turn=-13)
    + shape(box(4, 25, 92, 58, 6), MINT)
    + flat("M21 34H79Q79 42 87 42V66Q79 66 79 74H21Q21 66 13 66V42Q21 42 21 34Z", "#bdfbe9")
)
CREDIT = _NOTE + flat("M50 39L64 54L50 69L36 54Z" + disc(24, 54, 4) + disc(76, 54, 4), "#12897d")
"""Nothing on it is round and gold, which would be read as a coin."""


def _sneaker(colour: str, heel: str) -> str:
    return (
        solid(
            "M8 68V24Q8 17 15 21Q28 31 38 18Q44 13 48 21Q55 42 77 46Q95 50 95 68Z",
            colour,
            flat("M74 46Q95 49 95 68H68Q67 53 74 46Z", WHITE),
            flat("M8 42Q24 46 24 68H8Z", heel),
        )
        + line("M51 33L42 39M60 43L52 50", 5.5, WHITE)
        + shape("M5 66H96V72Q96 83 85 83H12Q5 83 5 76Z", WHITE)
    )


SNEAKER = _sneaker("#ff6557", "#d63f43")
SWORD = at(
    50,
    50,
    shape(box(-6, 24, 12, 24), BROWN),
    solid("M0-60L14-42V22H-14V-42Z", WHITE, flat("M0-60L14-42V22H0Z", STEEL)),
    shape(box(-26, 17, 52, 14, 7), GOLD),
    shape(disc(0, 49, 9), GOLD),
    turn=45,
)
STAR = solid(star(50, 54, 49, 0.56), PINK, flat("M50 5L34 32L4 39L24 62L50 54Z", "#ffb9dd"))
BOLT = solid("M44 5H76L61 37H85L34 96L43 57H17Z", GOLD, flat("M44 5H58L35 46H22Z", "#fff3a8"))
DROP = solid(
    "M50 5Q84 44 84 62A34 33 0 0 1 16 62Q16 44 50 5Z",
    SKY,
    flat("M16 66Q33 54 50 66T84 64A34 31 0 0 1 16 66Z", BLUE),
) + line("M32 48Q35 39 42 31", 6, WHITE)
CUBE = (
    solid(
        "M50 5L91 26V73L50 95L9 73V26Z",
        CREAM,
        flat("M50 47L91 26V73L50 95Z", "#cdbfc4"),
        flat("M50 5L91 26L50 47L9 26Z", WHITE),
    )
    + line("M9 26L50 47L91 26M50 47V95", 4)
    + flat(disc(50, 26, 9, 6) + disc(22, 48, 5, 6) + disc(37, 72, 5, 6))
    + flat(disc(79, 47, 4.5, 5.5) + disc(70, 60, 4.5, 5.5) + disc(61, 73, 4.5, 5.5))
)
FLAG = (
    solid(
        "M18 12H90V66H18Z",
        WHITE,
        *(flat(box(18 + 18 * x, 12 + 18 * y, 18, 18)) for x in range(4) for y in range(3) if (x + y) % 2),
    )
    + line("M23 7H95V71H23", 2.5, CREAM)
    + tube("M15 9V91", 7, GOLD, 4.5)
)


def tile(fill: str, *markings: str) -> str:
    """A die seen from the front, with its lower lip in shade."""
    return solid(box(6, 6, 88, 88, 19), shaded(fill, 0.3), flat(box(6, 6, 88, 77, 19), fill)) + "".join(
        markings
    )


def _zone(colour: str, sign: str) -> str:
    return shape("M6 58H24V74H76V58H94V84Q94 94 84 94H16Q6 94 6 84Z", colour) + sign


ICONS = {
    "coin": COIN,
    "credit": CREDIT,
    "blank-credit": _NOTE,
    "money": outlined(7, at(14, -7, CREDIT, scale=0.85)) + outlined(9, at(0, 39, COIN, scale=0.61)),
    "foot": SNEAKER,
    "water-foot": at(3, -9, _sneaker(BLUE, "#2470c9"), scale=0.95)
    + shape("M4 72Q19 84 27 70Q39 85 50 70Q61 85 73 70Q81 84 96 72V82Q96 95 83 95H17Q4 95 4 82Z", SKY, 5)
    + shape("M79 4Q90 17 90 22A11 10 0 0 1 68 22Q68 17 79 4Z", SKY, 4.5),
    "sword": SWORD,
    "fan": STAR,
    "hand": shape(disc(50, 50, 46), ORANGE)
    + tube("M37 54L34 29M48 52V22M59 52L61 25M67 58L73 37M40 70L23 56M44 62H60Q62 74 50 74Z", 10, CREAM, 4)
    + flat(disc(52, 62, 18, 16), CREAM),
    "power": BOLT,
    "red-line": shape("M50 4L91 27V73L50 96L9 73V27Z", "#f7dfa8", 5)
    + line("M50 19V26M50 46V54M50 74V81", 15, web(palette.RED_LINE)),
    "lose-die": at(
        26, 68, shape(box(-19, -19, 38, 38, 8), STEEL, 5), flat(disc(-7, -7, 4) + disc(7, 7, 4)), turn=-18
    )
    + at(
        70,
        52,
        shape(box(-5, -48, 10, 50, 5), BROWN, 5),
        shape("M-12 4H12Q20 20 21 42Q-2 47-24 40Q-16 24-12 4Z", GOLD, 5),
        line("M-7 26L-10 41M7 26V42", 3.5),
        shape(box(-14, -3, 28, 12, 4), GREEN, 5),
        turn=12,
    )
    + shape(star(27, 23, 21, 0.4, 4), WHITE, 4),
    "gain-die": solid(box(14, 27, 72, 69, 15), STEEL, flat(box(14, 27, 72, 60, 15), WHITE))
    + flat(disc(31, 74, 7) + disc(50, 64, 7) + disc(69, 54, 7))
    + pair(
        shape("M50 28L38 47L33 38L23 39Z", shaded(PINK), 4),
        shape("M50 25Q30 1 18 5Q10 17 17 33Q32 34 50 25Z", PINK, 5),
        line("M43 24L30 20", 3.5),
        axis=50,
    )
    + shape(box(41, 16, 18, 19, 6), PINK, 5),
    "jetpack": shape(box(38, 28, 24, 24), SLATE)
    + pair(
        shape("M17 64Q12 82 29 97Q46 82 41 64Z", ORANGE, 4.5),
        flat("M23 66Q22 78 29 86Q36 78 35 66Z", "#ffe680"),
        solid("M12 64V28Q12 10 29 4Q46 10 46 28V64Z", STEEL, flat("M12 28Q12 10 29 4Q46 10 46 28Z", RED)),
        line("M22 37V54", 5, WHITE),
        axis=50,
    ),
    "shortcut": shape(disc(24, 80, 20, 12), VIOLET)
    + shape("M13 78Q10 14 52 14Q80 14 85 52H97L73 86L49 52H62Q60 37 50 37Q34 37 35 78Q24 84 13 78Z", GOLD),
    "water": DROP,
    "finish": FLAG,
    "bust": shape(star(50, 50, 48, 0.7, 9), RED) + tube("M38 38L62 62M62 38L38 62", 9, CREAM),
    "risk": shape("M42 12Q50 0 58 12L94 78Q99 90 86 90H14Q1 90 6 78Z", GOLD)
    + line("M50 34V57", 11)
    + flat(disc(50, 74, 6.5)),
    "die": CUBE,
    "draw": shape("M36 30L26 8Q38 14 50 7Q62 14 74 8L64 30Z", "#e0b077")
    + shape("M36 30H64Q92 50 91 74Q90 94 50 94Q10 94 9 74Q8 50 36 30Z", "#e0b077")
    + tube("M35 31H65", 5, RED, 4)
    + shape(box(31, 47, 38, 38, 7), CREAM, 5)
    + flat(disc(42, 58, 4.5) + disc(58, 74, 4.5)),
    "roll": tube("M8 42Q10 16 36 9M92 58Q90 84 64 91", 5, MINT, 3.5)
    + at(
        50,
        50,
        shape(box(-28, -28, 56, 56, 12), CREAM),
        flat(disc(-13, -13, 6) + disc(0, 0, 6) + disc(13, 13, 6)),
        turn=25,
    ),
    "active": shape(star(50, 50, 49, 0.72, 12), GOLD, 5)
    + shape(box(25, 25, 50, 50, 10), CREAM, 5)
    + flat(disc(38, 38, 5.5) + disc(50, 50, 5.5) + disc(62, 62, 5.5)),
    "discard": _zone(STEEL, shape("M38 6H62V32H77L50 64L23 32H38Z", CORAL)),
}
