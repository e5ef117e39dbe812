"""The mark of each kind of die, the dice that bear them, and the seats' badges."""

from game.rules.dice import GREYS, Die
from game.ui.art.svg import (
    CREAM,
    GOLD,
    PINK,
    STEEL,
    WHITE,
    at,
    box,
    disc,
    flat,
    line,
    lit,
    pair,
    shaded,
    shape,
    solid,
    tube,
    web,
)
from game.ui.drawing import palette
from tools.art.icons.pieces import SWORD, tile

_BLADE = shape(box(-5, 26, 10, 26, 4), CREAM) + shape("M0-58L11-43V22H-11V-43Z", CREAM)
_SWORD = _BLADE + shape(box(-19, 20, 38, 12, 6), GOLD)
_GREY_MARKS = {
    Die.LIGHT_GREY: "M25 78A19 19 0 0 1 21 41A25 25 0 0 1 69 35A22 22 0 0 1 75 78Z",
    Die.DARK_GREY: "M50 10A41 41 0 1 0 91 62A33 33 0 0 1 50 10Z",
}
_ENGRAVED = {Die.LIGHT_GREY: palette.OUTLINE, Die.DARK_GREY: palette.CREAM}

MARKS = {
    "light-grey": shape(_GREY_MARKS[Die.LIGHT_GREY], CREAM),
    "dark-grey": shape(_GREY_MARKS[Die.DARK_GREY], CREAM),
    "start": shape("M22 12L92 38L22 64Z", CREAM) + tube("M20 11V89", 8, CREAM, 5),
    "cat": shape("M11 8L37 25Q50 22 63 25L89 8L93 58Q93 91 50 91Q7 91 7 58Z", CREAM)
    + pair(
        flat("M19 22L30 30L19 38Z", PINK),
        flat(disc(32, 53, 6, 8)),
        line("M50 66Q48 78 38 74M9 69L22 68", 4),
        axis=50,
    )
    + flat("M43 61H57L50 70Z"),
    "dog": shape("M50 12Q80 12 80 44V64Q80 91 50 91Q20 91 20 64V44Q20 12 50 12Z", CREAM)
    + pair(
        shape("M32 14Q6 10 4 52Q4 70 16 66Q28 58 32 14Z", "#d9a566"),
        flat(disc(39, 44, 5, 6.5)),
        line("M50 66Q50 80 37 75", 4),
        axis=50,
    )
    + flat(disc(50, 62, 10, 7.5)),
    "swords": pair(at(50, 49, _SWORD, turn=43), axis=50),
    "pineapple": shape("M36 42L19 17L39 22L50 4L61 22L81 17L64 42Z", "#c9f5a0")
    + shape(disc(50, 65, 30, 30), CREAM)
    + line("M28 56L58 86M42 43L73 73M72 56L42 86M58 43L27 73", 4),
    "beaver": pair(shape(disc(21, 21, 13), CREAM), axis=50)
    + shape("M50 12Q82 12 85 44Q102 80 50 80Q-2 80 15 44Q18 12 50 12Z", CREAM)
    + shape(box(37, 64, 26, 30, 4), WHITE, 5)
    + pair(flat(disc(33, 39, 5, 6.5)), line("M50 56Q46 70 28 61", 5), axis=50)
    + line("M50 58V92", 4)
    + flat(disc(50, 51, 10, 7)),
    "dinosaur": shape("M24 16L8 20L16 34L3 46L15 56L4 70L18 78Z", GOLD, 5)
    + shape("M17 93V36Q17 9 44 9H74Q95 9 95 32V50H54L58 66H86Q86 82 56 82V93Z", CREAM)
    + shape("M62 50L68 60L74 50L81 60L87 50Z", WHITE, 3.5)
    + flat(disc(45, 30, 6.5, 8) + disc(82, 25, 3.5)),
    "cheese": shape("M6 46L62 12Q88 22 94 46V86H6V74Q18 67 6 59Z", CREAM)
    + line("M6 46H94", 5)
    + flat(disc(38, 68, 9) + disc(69, 62, 6) + disc(79, 76, 4) + disc(60, 32, 8, 4.5)),
    "llama": shape("M44 30Q38 10 50 4Q60 14 57 30Z", CREAM, 5)
    + shape(
        "M24 32Q14 12 25 4Q38 10 39 26Q64 20 68 38H78Q93 38 93 52Q93 67 76 67H60Q68 76 61 81Q69 94 56 94"
        "H22Q9 92 17 80Q8 70 18 62Q12 44 24 32Z",
        CREAM,
    )
    + flat(disc(50, 43, 5, 6.5))
    + line("M82 48V56H72", 4),
}
_MARK_ON = dict(zip(Die, MARKS.values(), strict=True)) | {Die.RED: SWORD}

_SEAT_SHAPES = (
    disc(50, 50, 45),
    "M43 8Q50-2 57 8L96 83Q100 94 88 94H12Q0 94 4 83Z",
    box(8, 8, 84, 84, 10),
    "M45 5Q50 1 55 5L95 45Q99 50 95 55L55 95Q50 99 45 95L5 55Q1 50 5 45Z",
    "M31 37A22 22 0 1 1 69 37A22 22 0 1 1 58 76L63 96H37L42 76A22 22 0 1 1 31 37Z",
    "M50 94Q4 60 4 32Q4 9 27 9Q43 9 50 25Q57 9 73 9Q96 9 96 32Q96 60 50 94Z",
    "M66 6A46 46 0 1 0 95 66A36 36 0 0 1 66 6Z",
    "M5 16Q5 9 12 13L50 35L88 13Q95 9 95 16V84Q95 91 88 87L50 65L12 87Q5 91 5 84Z",
)
"""A disc, a triangle, a square, a diamond, a clover, a heart, a moon and a bow tie. A star is a fan."""
_SEAT_MIDDLES = ((50, 50), (50, 65), (50, 50), (50, 50), (50, 50), (50, 48), (30, 62), (50, 50))


def _die(die: Die) -> str:
    # The start die is nearly the colour of the panels, so it needs a rim of its own.
    rim = line(box(10, 10, 80, 80, 15), 3, STEEL) if die is Die.START else ""
    if die in GREYS:
        # As it lies in the tray: it has no symbol, only a small maker's mark.
        engraving = flat(_GREY_MARKS[die], web(palette.mix(palette.DICE[die], _ENGRAVED[die], 0.5)))
        return tile(web(palette.DICE[die]), at(17, 15, engraving, scale=0.32))
    return tile(web(palette.DICE[die]), rim, at(15, 12, _MARK_ON[die], scale=0.7))


def _seat(seat: int) -> str:
    """It bears no number, which would be read as the runner's place."""
    outline, colour = _SEAT_SHAPES[seat], web(palette.SEATS[seat])
    x, y = _SEAT_MIDDLES[seat]
    face = at(x - 2, y - 4, at(-x, -y, flat(outline, colour)), scale=0.88)
    gleam = at(x, y, at(-x, -y, flat(outline, lit(colour, 0.75))), scale=0.36)
    return solid(outline, shaded(colour), face, gleam)


ICONS = (
    MARKS
    | {f"die-{die.id}": _die(die) for die in Die}
    | {f"seat-{seat + 1}": _seat(seat) for seat in range(len(palette.SEATS))}
)
