"""What several badges show. Each is centred on the origin unless it is given a place."""

from game.ui.art.faces import MOUTHS, eyes
from game.ui.art.svg import (
    AMBER,
    BROWN,
    CREAM,
    GOLD,
    PINK,
    SLATE,
    STEEL,
    WHITE,
    at,
    box,
    disc,
    flat,
    line,
    lit,
    outlined,
    shaded,
    shape,
    solid,
    star,
    tube,
)
from tools.art.cards.props import WOOD

OUTLINE = 4.6
LIGHT_GREY, DARK_GREY, ICE, SKIN = STEEL, "#85879f", "#c9f0ff", "#ffcf9e"
_PIPS = {1: (0,), 2: (-7, 7), 3: (-9, 0, 9)}


def prop(drawing: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """A drawing at another size, whose outline thins less than it shrinks."""
    return at(x, y, outlined(round(OUTLINE / max(scale, scale**0.7), 1), drawing), scale=scale, turn=turn)


def icon(drawing: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """One of the game's icons, with its middle at (x, y)."""
    return prop(at(-50, -50, drawing), x, y, scale, turn)


def gloss(path: str) -> str:
    return line(path, 4.5, WHITE, 0.85)


def rounded(path: str, colour: str, *markings: str) -> str:
    """A shape around the origin, shaded at its lower right."""
    return solid(path, shaded(colour), at(-2.5, -2.5, flat(path, colour), scale=0.9), *markings)


def ball(x: float, y: float, radius: float, colour: str) -> str:
    light = disc(x - radius * 0.12, y - radius * 0.12, radius * 0.83)
    return solid(disc(x, y, radius), shaded(colour), flat(light, colour))


def sparkle(x: float, y: float, radius: float = 13, colour: str = WHITE) -> str:
    return shape(star(x, y, radius, 0.4, 4), colour, 3)


def coin(x: float, y: float, radius: float = 14) -> str:
    return shape(disc(x, y, radius), GOLD, 4) + line(disc(x, y, radius * 0.55), 2.5, AMBER)


def die(x: float, y: float, colour: str = WHITE, turn: float = 0, scale: float = 1, pips: int = 3) -> str:
    body = solid(box(-18, -18, 36, 36, 8), shaded(colour), flat(box(-18, -18, 36, 32, 8), colour))
    return prop(body + flat("".join(disc(d, d - 1, 3.8) for d in _PIPS[pips])), x, y, scale, turn)


def face(x: float, y: float, mood: str, mouth: str, scale: float = 1.4) -> str:
    return at(x, y, eyes(mood), at(0, 13, MOUTHS[mouth]), scale=scale)


def hand(colour: str, *markings: str) -> str:
    """Open, with its fingers up."""
    fingers = "M-15 4L-20-30M-2 0V-38M11 2L15-33M21 10L31-18M-14 24L-34 4M-8 18H12Q14 30 0 32Z"
    return tube(fingers, 13, colour, OUTLINE) + flat(disc(3, 14, 23, 21), colour) + "".join(markings)


def boot(colour: str) -> str:
    return (
        rounded("M-32-36H6V-6Q40-2 40 26H-32Z", colour)
        + line("M5-18H-6M6-7L-4-3M17-2L9 6", 4, CREAM)
        + shape(box(-36, -43, 46, 14, 6), lit(colour, 0.6))
        + shape("M-35 24H43V37H-4L-10 33V39H-35Z", SLATE)
    )


def shirt(colour: str, *markings: str) -> str:
    outline = "M-14-38Q0-26 14-38L30-33L48-10L33 3L26-5V40H-26V-5L-33 3L-48-10L-30-33Z"
    return solid(outline, colour, flat("M17-6H26V40H-26V33H17Z", shaded(colour)), *markings)


def stall(colour: str, *wares: str) -> str:
    stripes = flat("M-21-42H-7L-9-18a9 9 0 0 1-18 0ZM21-42H7L9-18a9 9 0 0 0 18 0Z", WHITE)
    return (
        tube("M-35-16V20M35-16V20", 4, WOOD, 3.5)
        + "".join(wares)
        + solid(box(-41, 20, 82, 22, 3), WOOD, line("M-41 31H41", 2.5, BROWN))
        + solid("M-35-42H35L45-18" + "a9 9 0 0 1-18 0" * 5 + "Z", colour, stripes)
    )


def crowd(mood: str, mouth: str, *colours: str) -> str:
    """Three spectators, the last of them in front."""
    return "".join(
        prop(rounded(box(-22, -22, 44, 44, 11), colour, face(0, -5, mood, mouth, 1)), x, y, scale, x / 3)
        for (x, y, scale), colour in zip(((-29, 6, 0.8), (29, 6, 0.8), (0, 22, 1)), colours, strict=True)
    )


FAN = shape(star(0, 0, 16, 0.56), PINK, 3.6)
