"""Writes assets/brand: the logo, the icon, the title's landscape and its clouds."""

from pathlib import Path

import pygame

from game.ui.art import brand
from game.ui.art.cast import fox
from game.ui.art.cast.motion import Posture
from game.ui.art.cube import SILHOUETTE, cube
from game.ui.art.svg import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    VIOLET,
    WHITE,
    at,
    box,
    disc,
    document,
    flat,
    line,
    rasterise,
    shape,
    star,
    tube,
    wash,
)
from tools.art import write_drawings
from tools.art.race_day import landscape
from tools.art.season import paddock, trophy
from tools.art.tour import country

_LETTERS = (
    "M8-8A11.5 12 0 1 0 8 8",
    "M-9-12V3A9 9 0 0 0 9 3V-12",
    "M-8 0H2A6 6 0 0 0 2-12.5H-8V12.5H3A6.2 6.2 0 0 0 3 0",
    "M0-12V12M-6-12H6M-6 12H6",
    "M-10-12H10M0-12V12",
    disc(0, 0, 11, 12),
    "M8-9C0-16-10-11-8-5C-6 1 7-1 8.5 5C10 12-1 15-9 9",
)
# Each block's colour, height and tilt, as if caught in mid-toss.
_BLOCKS = (
    ("#f2564a", 150, -11),
    (ORANGE, 122, 6),
    ("#ffc52e", 146, -5),
    (GREEN, 114, 9),
    ("#2fc4c9", 142, -7),
    (BLUE, 120, 7),
    (VIOLET, 148, 13),
)
# Each cloud is a row of puffs: centre and radius.
_CLOUDS = (
    ((38, 66, 24), (82, 48, 38), (130, 58, 30), (166, 70, 20)),
    ((30, 72, 18), (64, 62, 27), (118, 48, 41), (166, 66, 24)),
    ((26, 76, 14), (60, 66, 23), (104, 60, 28), (146, 68, 21), (178, 78, 12)),
    ((52, 66, 24), (100, 50, 38), (148, 66, 24)),
)


def logo() -> str:
    def placed(index: int, *parts: str, drop: float = 0) -> str:
        _, y, turn = _BLOCKS[index]
        return at(104 + 132 * index, y + drop, at(3, 27, *parts), turn=turn, scale=2.4)

    def blank(colour: str) -> str:
        return flat(SILHOUETTE, colour) + line(SILHOUETTE, 10, colour)

    order = range(len(_BLOCKS))
    shadow = (placed(i, blank(INK), drop=12) for i in order)
    rim = (placed(i, blank(CREAM)) for i in order)
    blocks = (
        placed(
            i,
            cube(_BLOCKS[i][0], side_shade=0.3),
            at(3, -20.4, line(_LETTERS[i], 11.4), scale=1.1),
            at(3, -22, tube(_LETTERS[i], 7.4, CREAM, 1.9), scale=1.1),
        )
        for i in reversed(order)
    )
    glints = (
        shape(star(x, y, size, 0.4, 4), GOLD, 5)
        for x, y, size in ((66, 28, 22), (644, 26, 16), (506, 240, 22), (948, 32, 24))
    )
    return document(*brand.LOGO_CANVAS, 3, *shadow, *rim, *blocks, *glints)


def icon() -> str:
    mascot = fox.parts(Posture(0, "open", "laugh", 10, 0))
    return document(
        128,
        128,
        3,
        wash(box(4, 4, 120, 120, 27), 4, 100, "#3fb0f5", "#c9f0ff"),
        flat(star(64, 60, 54, 0.72, 12), WHITE, 0.35),
        flat("M4 94Q64 80 124 94V97A27 27 0 0 1 97 124H31A27 27 0 0 1 4 97Z", GREEN),
        flat(disc(66, 110, 38, 6), INK, 0.25),
        at(69, 107, mascot.behind, cube(fox.COLOUR, mascot.markings), mascot.before, turn=7, scale=1.22),
        shape(box(4, 4, 120, 120, 27), "none", 4),
    )


def cloud(puffs: tuple[tuple[int, int, int], ...]) -> str:
    left, right = puffs[0][0], puffs[-1][0]
    under = [flat(disc(*puff), "#d9eeff") for puff in puffs] + [
        flat(box(left, 70, right - left, 20), "#d9eeff")
    ]
    over = [flat(disc(x - 2, y - 4, radius - 4), WHITE) for x, y, radius in puffs]
    return document(*brand.CLOUD_CANVAS, 1, *under, *over)


def drawings() -> dict[Path, str]:
    named = {"logo": logo(), "icon": icon(), "backdrop": landscape(), "tour": country()}
    named |= {"season-backdrop": paddock(), "season-trophy": trophy()}
    named |= {f"cloud-{index}": cloud(puffs) for index, puffs in enumerate(_CLOUDS)}
    return {brand.BRAND_FOLDER / f"{name}.svg": source for name, source in named.items()}


def build() -> None:
    write_drawings(drawings())
    pygame.image.save(rasterise(icon(), (512, 512)), brand.BRAND_FOLDER / "icon.png")
