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
)

COIN = (
    solid(disc(50, 50, 45), AMBER, flat(disc(48, 47, 41), GOLD))
    + flat(disc(50, 50, 32), "#ffe680")
    + line(disc(50, 50, 32), 3.5, AMBER)
    + line("M14 40Q19 20 39 14", 4, WHITE)
)
CREDIT = (
    solid(box(8, 8, 84, 84, 17), "#1aa596", flat(box(8, 8, 78, 76, 17), MINT))
    + flat(box(22, 22, 56, 56, 8), "#a5f7e8")
    + line(box(22, 22, 56, 56, 8), 3.5, "#1aa596")
    + line("M16 36V25Q16 16 25 16H34", 3.5, WHITE)
)
SNEAKER = (
    solid(
        "M8 68V24Q8 17 15 21Q28 31 38 18Q44 13 48 21Q55 42 77 46Q95 50 95 68Z",
        "#ff6557",
        flat("M74 46Q95 49 95 68H68Q67 53 74 46Z", WHITE),
        flat("M8 42Q24 46 24 68H8Z", "#d63f43"),
    )
    + line("M51 33L42 39M60 43L52 50", 5.5, WHITE)
    + shape("M5 66H96V72Q96 83 85 83H12Q5 83 5 76Z", WHITE)
)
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
    "money": outlined(8, at(30, 2, CREDIT, scale=0.7), at(0, 28, COIN, scale=0.72)),
    "foot": SNEAKER,
    "water-foot": solid("M28 44L78 10Q90 20 85 33Q98 45 89 58Q98 72 86 86L28 76Z", SKY)
    + line("M48 52L84 34M50 65L88 59", 5, "#2470c9")
    + shape("M6 60Q6 42 26 42Q52 44 52 61Q52 78 26 79Q6 79 6 60Z", BLUE)
    + flat(disc(24, 58, 10, 8)),
    "sword": SWORD,
    "fan": STAR,
    "hand": shape(disc(50, 50, 46), ORANGE)
    + tube("M37 54L34 29M48 52V22M59 52L61 25M67 58L73 37M40 70L23 56M44 62H60Q62 74 50 74Z", 10, CREAM, 4)
    + flat(disc(52, 62, 18, 16), CREAM),
    "power": BOLT,
    "red-line": line("M60 12L36 34L64 64L40 88", 23, CREAM) + tube("M60 12L36 34L64 64L40 88", 12, RED, 3.5),
    "lose-die": tile(STEEL, tube("M32 28L68 64M68 28L32 64", 12, RED)),
    "gain-die": tile(WHITE, tube("M50 24V68M28 46H72", 13, GREEN)),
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
    "active": shape(star(50, 50, 49, 0.72, 8), GREEN)
    + shape(box(27, 27, 46, 46, 9), CREAM, 5)
    + line("M39 51L47 59L61 41", 7),
    "discard": _zone(STEEL, shape("M38 6H62V32H77L50 64L23 32H38Z", CORAL)),
}
