"""Icons for the Season: lives, prize money, tiers and perks."""

from game.ui.art.svg import (
    AMBER,
    CREAM,
    GOLD,
    ORANGE,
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
    lit,
    outlined,
    pair,
    shaded,
    shape,
    solid,
    star,
)
from tools.art.icons.pieces import CUBE

_HEART = "M50 92Q5 62 5 34Q5 11 28 11Q43 11 50 26Q57 11 72 11Q95 11 95 34Q95 62 50 92Z"
HEART = solid(_HEART, RED, flat("M84 15Q95 21 95 34Q95 62 50 92Q92 48 84 15Z", shaded(RED))) + line(
    "M18 36Q18 25 29 24", 6, WHITE
)
_CRACK = "L43 70L55 56L41 42Z"
BROKEN_HEART = at(
    47,
    90,
    *(
        at(shift, 0, at(-50, -92, shape(f"M50 26{half}50 92{_CRACK}", lit(SLATE, 0.3))), turn=turn)
        for half, shift, turn in (
            ("Q43 11 28 11Q5 11 5 34Q5 62 ", 1, -5),
            ("Q57 11 72 11Q95 11 95 34Q95 62 ", 6, 5),
        )
    ),
    scale=0.88,
)
PURSE = (
    shape(disc(41, 15, 9) + disc(59, 15, 9), GOLD, 5)
    + solid(
        "M22 32H78Q96 56 94 74Q92 93 50 93Q8 93 6 74Q4 56 22 32Z",
        VIOLET,
        flat("M70 32H78Q96 56 94 74Q92 93 50 93Q94 80 70 32Z", shaded(VIOLET)),
    )
    + line("M26 53Q20 62 20 71", 5, WHITE)
    + line("M41 42L38 56M59 42L62 56", 4)
    + shape(box(14, 24, 72, 16, 8), GOLD, 5)
)
"""It is neither round and gold nor flat and green, which would be read as a coin or a credit."""


def wreath(colour: str) -> str:
    """Two branches of laurel around the origin, which reach 48 from it."""
    leaf = shape("M0 0Q-14-13 0-29Q14-13 0 0Z", colour)
    return pair(*(at(0, 0, at(0, 35, leaf, turn=-72), turn=turn) for turn in range(112, -1, -28)))


ICONS = {
    "life": HEART,
    "life-lost": BROKEN_HEART,
    "prize": PURSE,
    "season": at(50, 48, outlined(3.4, wreath(GOLD)), scale=1.1) + outlined(8, at(20, 11, CUBE, scale=0.6)),
    "tier": "".join(
        shape(f"M12 {y + 24}L50 {y}L88 {y + 24}v21L50 {y + 21}L12 {y + 45}Z", colour, 5.5)
        for y, colour in ((49, AMBER), (27, ORANGE), (5, GOLD))
    ),
    "perk": solid(disc(50, 50, 45), shaded(STEEL), flat(disc(48, 47, 41), STEEL))
    + shape(disc(50, 50, 33), SKY, 4)
    + shape(star(50, 50, 27, 0.42, 4), CREAM, 4),
}
