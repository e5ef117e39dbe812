"""What a badge's picture is set on. Each kind has its own outline, so that it is known without its colour.

Perks are pale inside, and catches and twists are dark.
"""

from game.modes.season.perks import Family, Ware
from game.ui.art.svg import (
    CORAL,
    CREAM,
    GOLD,
    GREEN,
    MINT,
    ORANGE,
    PINK,
    RED,
    SKY,
    VIOLET,
    at,
    box,
    disc,
    document,
    flat,
    line,
    lit,
    outlined,
    shaded,
    shape,
    solid,
    star,
    tube,
    wash,
    web,
)
from game.ui.drawing import palette
from tools.art.badges.props import (
    OUTLINE,
)

_FAMILIES = {
    Family.COLOUR: (box(-44, -44, 88, 88, 17), CREAM),
    Family.GREYS: ("M0-36A26 26 0 1 1 36 0A26 26 0 1 1 0 36A26 26 0 1 1-36 0A26 26 0 1 1 0-36Z", "#9a9db8"),
    Family.HITS: (star(0, 0, 48, 0.82, 12), GOLD),
    Family.BUST: ("M-8-44Q0-51 8-44L44-8Q51 0 44 8L8 44Q0 51-8 44L-44 8Q-51 0-44-8Z", ORANGE),
    Family.FANS: (star(0, 3, 50, 0.72), PINK),
    Family.CREDITS: (disc(0, 0, 46), MINT),
    Family.SWORDS: ("M0-47Q20-38 42-40Q48 26 0 47Q-48 26-42-40Q-20-38 0-47Z", RED),
    Family.COURSE: (star(0, 0, 48, 1, 3), GREEN),
}


def _plate(outline: str, rim: str, top: str, bottom: str) -> str:
    field = wash(outline, -46, 46, top, bottom) + line(outline, 2, shaded(rim, 0.45))
    return solid(
        outline, shaded(rim), at(-0.6, -1.2, flat(outline, rim), scale=0.96), at(0, 0, field, scale=0.83)
    )


def of_ware(ware: Ware) -> str:
    outline, colour = _FAMILIES[ware.family]
    if ware.die:
        colour = web(palette.DICE[ware.die])
    return _plate(outline, colour, lit(colour, 0.8), lit(colour, 0.45))


def _banner(hem: str, rim: str, top: str, bottom: str) -> str:
    return _plate(f"M-41-42H41{hem}Z", rim, top, bottom) + tube("M-45-43H45", 4.5, GOLD, 2.6)


FAIR_TWIST = _banner("V34Q0 60-41 34", SKY, "#3c49ad", "#5f7fdc")
HARD_TWIST = _banner("V47L20 37L0 47L-20 37L-41 47", CORAL, "#6e2457", "#b04468")
CATCH = shape(box(-13, -47, 26, 16, 5), "#a9adc9") + _plate(
    "M-30-35H30Q35-35 36-30L47 40Q48 46 42 46H-42Q-48 46-47 40L-36-30Q-35-35-30-35Z",
    "#a9adc9",
    "#4f4b72",
    "#817ca8",
)
"""An iron weight."""
KEEPSAKE = _plate("M-42 45V-4A42 42 0 0 1 42-4V45Z", VIOLET, lit(VIOLET, 0.8), lit(VIOLET, 0.45))


def badge(frame: str, picture: str) -> str:
    """The picture reaches 50 from the origin."""
    return document(100, 100, 3.2, at(50, 50, frame, at(0, 0, outlined(OUTLINE, picture), scale=0.68)))
