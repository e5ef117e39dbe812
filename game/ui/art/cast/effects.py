"""Things that fly about a runner. The origin is on the ground, under the runner."""

import math
from collections.abc import Iterator

from game.ui.art.svg import (
    CORAL,
    CREAM,
    GOLD,
    MINT,
    PINK,
    SKY,
    WHITE,
    at,
    disc,
    flat,
    line,
    pair,
    shape,
    star,
)


def _ages(phase: float, count: int) -> Iterator[tuple[int, float, float]]:
    """Particles born in turn: each one's number, its age from 0 to 1, and a size that swells and shrinks."""
    for index in range(count):
        age = (phase + index / count) % 1
        yield index, age, 0.05 + math.sqrt(math.sin(math.pi * age))


def dust(phase: float) -> str:
    return "".join(
        flat(disc(-20 - 28 * age, -3 - 7 * age, 5 * size), CREAM, 0.9) for _, age, size in _ages(phase, 3)
    )


def streaks(phase: float) -> str:
    return "".join(
        line(f"M{-26 - 22 * age:.1f} {(-8, -84, -93)[index]}h{-8 * size:.1f}", 2.6 * size, WHITE)
        for index, age, size in _ages(phase, 3)
    )


def stars(phase: float) -> str:
    angles = (math.tau * age for _, age, _ in _ages(phase, 3))
    return "".join(
        shape(star(28 * math.cos(a), -78 + 6 * math.sin(a), 7 + math.sin(a)), GOLD, 1.8) for a in angles
    )


def smoke(phase: float) -> str:
    return "".join(
        shape(disc(-16 + 7 * math.sin(6 * age), -62 - 31 * age, 7 * size), "#9a9db8", 1.8)
        for _, age, size in _ages(phase, 3)
    )


def steam(phase: float) -> str:
    return pair(
        *(
            shape(disc(32 + 17 * age, -52 - 8 * age, 6 * size), WHITE, 1.6)
            for _, age, size in _ages(phase * 2, 2)
        )
    )


def _fountain(phase: float, height: float, colour: str, start: float) -> str:
    return pair(
        *(
            shape(disc(start + 26 * age, height - 38 * age + 56 * age * age, 3.6 * size), colour, 1.4)
            for _, age, size in _ages(phase * 2, 3)
        ),
        axis=2,
    )


def tears(phase: float) -> str:
    return _fountain(phase, -33, SKY, 22)


def spray(phase: float) -> str:
    return _fountain(phase, -84, SKY, 10)


def splashes(phase: float) -> str:
    return _fountain(phase, -22, WHITE, 26)


def rain(phase: float) -> str:
    drops = (
        line(f"M{-14 + 13 * index} {-78 + 16 * age:.1f}v4", 2.6 * size, SKY)
        for index, age, size in _ages(phase * 2, 3)
    )
    return "".join(drops) + shape("M-17-80a6 6 0 0 1 1-12q7-9 17-3q10-4 13 3a6 6 0 0 1 1 12Z", "#9a9db8", 2.2)


def ink(phase: float) -> str:
    return _fountain(phase, -24, "#4a3f86", 24)


def _rising(phase: float, *things: str) -> str:
    return "".join(
        at(
            (44 if index % 2 else -44) + 3 * math.sin(9 * age),
            -44 - 44 * age,
            things[index % len(things)],
            scale=size,
        )
        for index, age, size in _ages(phase, 4)
    )


def sparkles(phase: float) -> str:
    return _rising(phase, *(shape(star(0, 0, 8, 0.4, 4), colour, 1.5) for colour in (GOLD, WHITE)))


def hearts(phase: float) -> str:
    return _rising(phase, shape("M0 6C-12-2-4-10 0-3C4-10 12-2 0 6Z", CORAL, 1.6))


def notes(phase: float) -> str:
    return _rising(phase, *(shape("M0 1V-9L7-6V-3L3-4V4A4 3.5 0 1 1 0 1Z", c, 1.5) for c in (MINT, PINK)))


def bubbles(phase: float) -> str:
    return _rising(phase, shape(disc(0, 0, 4.5), "#dff4ff", 1.4) + flat(disc(-1.3, -1.3, 1.3), WHITE))
