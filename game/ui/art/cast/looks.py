"""What sets each creature's cube apart: ears, tails and faces."""

import math

from game.ui.art.cast.motion import Moment
from game.ui.art.cast.rig import Parts
from game.ui.art.faces import EYES, MOUTHS, eyes
from game.ui.art.svg import (
    AMBER,
    BLUE,
    CREAM,
    GOLD,
    MINT,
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
    pair,
    shaded,
    shape,
    solid,
    star,
    tube,
)

FOX, ROBOT, CHICK, ELEPHANT = "#ff7356", "#4fc3f7", GOLD, "#b590fa"
FROG, RABBIT, OCTOPUS, BULL = "#7ad04f", "#ffb3d6", "#2fcbb6", "#a9683f"

_CHEEKS = flat(disc(-13, -14, 4, 2.6) + disc(21, -14, 3.6, 2.6), "#ff5f8f", 0.5)


def _sweatband(colour: str) -> str:
    return flat("M-33-47L-20-39H27V-33H-20L-33-41Z", colour)


def _face(now: Moment, eye_height: float = -24, mouth_height: float = -10) -> str:
    return at(5, eye_height, eyes(now.eyes)) + at(5, mouth_height, MOUTHS[now.mouth])


def fox(now: Moment) -> Parts:
    ear = solid(
        "M-9 0Q-9-13-1-22Q9-13 10 0", FOX, flat("M-4-1L-1-13L5-1Z", CREAM), flat("M-6-14L-1-22L6-14Z")
    )
    tail = solid(
        "M4 2C-22 6-26-18-16-38C-10-26 4-26 4-8Z",
        FOX,
        flat("M-21-20Q-20-30-16-38Q-12-31-5-27L-11-24L-13-17L-17-22Z", CREAM),
    )
    return Parts(
        at(-27, -9, tail, turn=4 + now.wag * 0.6, scale=0.92),
        flat("M-21-20Q-6-22 5-13Q15-22 27-20V-6Q27 0 21 0H-15Q-21 0-21-6Z", CREAM) + _sweatband(WHITE),
        at(-17, -48, ear, turn=-10 - now.droop)
        + at(10, -49, ear, turn=8 + now.droop)
        + _face(now, mouth_height=-8)
        + flat(disc(5, -14.5, 3.4, 2.4)),
    )


def robot(now: Moment) -> Parts:
    aerial = line("M0 0V-4l-3-2l6-3l-3-2V-15", 2.4) + shape(
        disc(0, -18, 5), RED if now.phase < 0.5 else GOLD, 2.4
    )
    key = line("M0 0H-10", 4) + shape(disc(-12, -5, 5) + disc(-12, 5, 5), GOLD, 2.4)
    return Parts(
        at(-32, -36, key, tall=0.7 + 0.3 * math.cos(2 * math.tau * now.phase)),
        shape(box(-15, -38, 38, 27, 6), "#d6fff4", 2.2)
        + flat(disc(-11, -5.5, 2.2), RED)
        + flat(disc(-4, -5.5, 2.2), GOLD)
        + line("M8-7V-4M13-7V-4M18-7V-4", 1.8),
        at(-3, -49, aerial, shape("M-6 1A6 5 0 0 1 6 1Z", STEEL, 2.2), turn=now.wag + now.droop)
        + at(4, -27, eyes(now.eyes, 10), at(0, 10, MOUTHS[now.mouth], scale=0.8), scale=0.88),
    )


def wheel(now: Moment) -> str:
    spokes = at(0, 0, line("M-5 0H5M0-5V5", 2), turn=now.phase * 270)
    return line("M-2-26V-10", 7) + at(
        -2, -10, shape(disc(0, 0, 11), SLATE), shape(disc(0, 0, 6), GOLD, 2), spokes
    )


def chick(now: Moment) -> Parts:
    comb = shape("M-8 1C-20-8-12-17-6-9C-10-24 7-24 4-10C13-18 18-6 8 1Z", RED, 2.6)
    gape = 5 if now.mouth in ("laugh", "wail", "gasp") else 0
    return Parts(
        at(
            -30,
            -14,
            shape("M3 4Q-14 6-17-3L-10-4Q-18-9-17-16L-9-12Q-11-19-7-23L3-12Z", AMBER, 2.6),
            turn=now.wag,
        ),
        _CHEEKS + flat("M-21-5l6-4l6 5l7-5l7 5l7-5l7 5l8-5V-6Q27 0 21 0H-16Z", CREAM),
        at(-3, -49, comb, turn=now.wag - now.droop)
        + at(5, -27, eyes(now.eyes))
        + shape(f"M0-16L7 {gape - 9}L13-16Z", "#e2622a", 2)
        + shape("M-1-17Q6-25 17-17Q7-12-1-17Z", ORANGE, 2),
    )


def elephant(now: Moment) -> Parts:
    ear = shape("M0-8C-8-22-25-18-23-2C-22 16-6 18 0 8Z", ELEPHANT) + flat(
        "M-4-4C-9-15-20-13-18-2C-17 10-8 11-4 5Z", "#ffb9dd"
    )
    curl = now.wag * 0.35
    trunk = f"M6-19C8-6 22 {-3 - curl / 2:.1f} 29 {-13 - curl:.1f}"
    return Parts(
        at(25, -36, ear, scale=-0.85, tall=0.95, turn=now.droop),
        _sweatband(MINT) + _CHEEKS,
        at(-24, -37, ear, turn=-now.droop)
        + line("M-4-50l-3-9M-1-50l1-11M2-50l5-8", 2.2)
        + at(5, -26, eyes(now.eyes, 11))
        + at(-5, -8, MOUTHS[now.mouth], scale=0.75)
        + tube(trunk, 7.5, ELEPHANT, 2.4)
        + flat(disc(5.6, -21, 5, 5), ELEPHANT),
    )


def frog(now: Moment) -> Parts:
    mounds = (
        at(x, -51 + now.droop / 10, shape("M-10 7C-17-18 17-18 10 7", FROG), at(0, -1, eye, scale=1.1))
        for x, eye in zip((-11, 15), EYES[now.eyes], strict=True)
    )
    scarf = shape("M0 0L-17-7L-13 0L-18 7Z", ORANGE, 2.4)
    return Parts(
        at(-31, -17, scarf, turn=now.wag),
        flat(disc(-27, -38, 2.5, 3.5) + disc(-25, -29, 1.6, 2.4), "#3f8f45")
        + at(0, -13, _CHEEKS)
        + shape("M-33-19L-20-10H27L25-3L8-2L3 3L-3-2H-21L-33-12Z", ORANGE, 2),
        "".join(mounds)
        + flat(disc(1, -36, 1.2) + disc(7, -36, 1.2))
        + at(4, -26, MOUTHS[now.mouth], scale=2, tall=1.35),
    )


def rabbit(now: Moment) -> Parts:
    def ear(x: float, bend: float) -> str:
        path = f"M{x} -51Q{x} -64 {x + 13 * math.sin(bend):.1f} {-60 - 13 * math.cos(bend):.1f}"
        return tube(path, 9.5, RABBIT, 2.8) + line(path, 3.6, "#ff77b0")

    sway, droop = math.radians(now.wag), math.radians(now.droop * 1.6)
    return Parts(
        shape(star(-37, -14, 9, 0.85, 8), WHITE, 2.4)
        + ear(-15, sway - droop - 0.25)
        + ear(7, sway + droop + 0.35),
        flat(disc(5, -10, 13, 9), WHITE) + _sweatband(VIOLET) + _CHEEKS,
        _face(now, mouth_height=-9)
        + shape(box(2.4, -8, 5.2, 4.6, 1), WHITE, 1.3)
        + shape("M2.5-16H7.5L5-13Z", "#ff5f8f", 1.5),
    )


def octopus(now: Moment) -> Parts:
    cap = (
        shape("M-11-6Q0-22 11-6Z", WHITE, 2.4)
        + shape(disc(0, -16, 3.4), RED, 2)
        + shape("M-14 2L-18-8Q0-11 18-8L14 2Q0 5-14 2Z", WHITE, 2.6)
        + line("M-13-3Q0-4 13-3", 2.4, BLUE)
    )
    return Parts(
        "",
        flat(disc(-27, -38, 2.6, 3.4) + disc(20, -38, 2.6) + disc(14, -40, 1.5), "#b6f7ea") + _CHEEKS,
        at(-6, -51 + min(0, now.droop / 5), cap, turn=-8 + now.wag / 2) + _face(now, -25, -12),
    )


def tentacles(now: Moment) -> str:
    arms = []
    for index, x in enumerate((-23, 18, -9, 5)):
        wave = math.sin(math.tau * (2 * now.phase + index / 4))
        out = math.copysign(1, x)
        path = f"M{x} -22C{x} -8 {x + 2 * wave:.1f} 0 {x + out * 8 + 2 * wave:.1f} {-6 - 2.5 * wave:.1f}"
        arms.append(tube(path, 6.5, shaded(OCTOPUS, 0.2) if index < 2 else OCTOPUS, 2.5))
    return "".join(arms)


def bull(now: Moment) -> Parts:
    horn = shape("M-13-43C-34-42-40-56-31-71C-29-59-24-54-13-53Q-10-48-13-43Z", CREAM, 2.6)
    tail = line("M0 0Q-12 2-13-10", 3) + shape("M-13-8Q-21-14-13-23Q-7-14-13-8Z", "#5b3a2e", 2.2)
    return Parts(
        at(-31, -14, tail, turn=now.wag - now.droop),
        flat("M27-42V-22Q8-16 8-31Q8-44 21-44Z", "#e9c9a0"),
        pair(horn, axis=-2)
        + shape("M-10-46Q-14-58-4-56Q0-64 5-55Q14-54 8-44L3-39L0-43L-6-39Z", "#5b3a2e", 2.2)
        + at(5, -28, eyes(now.eyes))
        + shape(box(-10, -20, 32, 18, 8), "#ffc9a8", 2.2)
        + flat(disc(0, -15, 1.8) + disc(12, -15, 1.8))
        + at(6, -9, MOUTHS[now.mouth], scale=0.85, tall=0.75),
    )


WING = shape("M-4-2Q-11 10-2 21L0 16L4 19Q9 6 4-2Z", AMBER, 2.4)
CLAW = line("M0 0V11", 4.4) + tube("M-4 18A5 5 0 1 1 4 18", 2.4, STEEL, 1.8)
TENTACLE = tube("M0 0Q-3 9 1 14T-3 19", 5, OCTOPUS, 2.3)

RUBBER_RING = tube("M-33-17Q-4 0 29-11", 9, WHITE, 2.4) + line("M-22-11.8l5 1.7M6-7.4l6-.3", 8, RED)
GOGGLES = line("M-32-31L-20-25H-13", 3.4) + tube(disc(-5, -24, 8.6) + disc(15, -24, 8.6), 2, SKY, 1.3)
SNORKEL = tube("M-4-9Q-20-6-20-24V-62l-6-5", 4, GOLD, 2.2)
