"""Text with inline icons such as `[foot]`. Sizes are in pixels: a `Pen` writes in design units."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import pygame
from pygame import Rect, Surface

from game.names import UNSEEN, characters
from game.play.words.literal import as_written, literal
from game.ui.art.icons import ICON_NAMES, icon
from game.ui.drawing.fonts import fallback_for, font, has_glyph, is_plain, stretches
from game.ui.drawing.metrics import SMALLEST_FONT
from game.ui.drawing.palette import CREAM, Colour

Align = Literal["left", "centre", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]

_SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_TAG = re.compile(r"\[([a-z0-9-]+)\]")
_SOFT_BREAK = "\u200b"
_LONG_WORD = re.compile(r"\S{16}(?=\S)")
_BEFORE_BREAK = re.compile(f"(?=[ {_SOFT_BREAK}])")
_DEFAULT_FLOOR = 0.7
GAUGE, _HINTING = 400, 1.06
"""The size from which others are estimated, and how much less room than that they may turn out to need."""


@dataclass(frozen=True)
class Written:
    """One call of `write`, as `recording` saw it. `behind` is the outline, else the mean colour beneath."""

    text: str
    box: Rect
    covered: Rect
    px: int
    colour: Colour
    behind: Colour
    fits: bool


_recordings: list[list[Written]] = []


@contextmanager
def recording() -> Iterator[list[Written]]:
    """Collect all that is written inside the block, to check its fit, size and contrast."""
    _recordings.append([])
    try:
        yield _recordings[-1]
    finally:
        _recordings.pop()


def is_recording() -> bool:
    """Whether `recording` is on. Text that is kept between frames must then be written again."""
    return bool(_recordings)


def drawable(words: str) -> str:
    """The words, with one dot for each character that no font has."""
    return words if words.isascii() else "".join(map(_drawn, characters(words)))


def _drawn(character: str) -> str:
    marks = "".join(filter(_is_wanted, character))
    shapes = UNSEEN.sub("", marks)
    return marks if all(each.isspace() or has_glyph(each) or fallback_for(each) for each in shapes) else "•"


def _is_wanted(mark: str) -> bool:
    # Loose accents could pile up over other lines, but some scripts write their vowels so.
    return unicodedata.category(mark) != "Mn" or bool((fallback := fallback_for(mark)) and fallback.script)


def quote(message: str, longest: int = 320) -> str:
    """A path or a message that names one, as `literal` text of bounded length that can always be wrapped."""
    clipped = (
        message if len(message) <= longest else f"{message[: longest // 4]}…{message[-longest * 3 // 4 :]}"
    )
    return _LONG_WORD.sub(lambda word: word[0] + _SOFT_BREAK, literal(clipped))


def line_height(px: int) -> int:
    return round(px * 1.2)


def _runs(line: str, px: int, heavy: bool) -> Iterator[tuple[str, pygame.font.Font | None]]:
    """Each stretch of a line, with its font. One that has none names an icon."""
    for index, part in enumerate(_TAG.split(line)):
        if index % 2:
            yield (part, None) if part in ICON_NAMES else (f"[{part}]", font(px, heavy, None))
        elif not part:
            continue
        elif all(map(is_plain, part)):
            yield part, font(px, heavy, None)
        else:
            for words, fallback in stretches(drawable(as_written(part).replace(_SOFT_BREAK, ""))):
                yield words, font(px, heavy, fallback)


@lru_cache(maxsize=8192)
def _width(line: str, px: int, heavy: bool) -> int:
    return sum(face.size(run)[0] if face else line_height(px) for run, face in _runs(line, px, heavy))


@lru_cache(maxsize=2048)
def wrap(text: str, px: int, width: int | None, heavy: bool = False) -> tuple[str, ...]:
    """The lines of `text`, broken at newlines and, to fit `width`, at spaces."""
    lines = []
    for paragraph in text.split("\n"):
        line, *words = _BEFORE_BREAK.split(paragraph)
        for word in words:
            if width is None or _width(line + word, px, heavy) <= width:
                line += word
            else:
                lines.append(line)
                line = word[1:]
        lines.append(line)
    return tuple(lines)


def measure(text: str, px: int, width: int | None = None, heavy: bool = False) -> tuple[int, int]:
    lines = wrap(text, px, width, heavy)
    return max(_width(line, px, heavy) for line in lines), len(lines) * line_height(px)


def shorten(text: str, px: int, width: int, heavy: bool = False) -> str:
    """One line that ends in … if it must. Only for names, which the game does not choose."""
    shown = characters(text[:200])
    while len(shown) > 1 and _width("".join(shown), px, heavy) > width:
        shown[-2:] = "…"
    return "".join(shown)


@lru_cache(maxsize=2048)
def fit(text: str, size: tuple[int, int], px: int, floor: int, heavy: bool = False) -> int | None:
    """The largest type size from `px` down to `floor` at which `text` fits in `size`, if any does.

    A size takes milliseconds to load, so large ones go down in wider steps, and hopeless ones are not tried.
    """
    for trial in range(px, min(px, floor) - 1, -1):
        if not (trial in (px, floor) or is_a_step(trial)) or line_height(trial) > size[1]:
            continue
        scale = _HINTING * GAUGE / trial
        may_fit = trial == px or _fits(text, (round(size[0] * scale), round(size[1] * scale)), GAUGE, heavy)
        if may_fit and _fits(text, size, trial, heavy):
            return trial
    return None


def is_a_step(px: int) -> bool:
    """Whether text that has to shrink may stop at this size."""
    return px % (1 + (px > 24) + 2 * (px > 40)) == 0


def _fits(text: str, size: tuple[int, int], px: int, heavy: bool) -> bool:
    width, height = measure(text, px, size[0], heavy)
    return width <= size[0] and height <= size[1]


@lru_cache(maxsize=512)
def render(
    text: str,
    px: int,
    colour: Colour = CREAM,
    *,
    heavy: bool = False,
    width: int | None = None,
    align: Align = "left",
    outline: Colour | None = None,
) -> Surface:
    """`text` as a picture, which is shared: copy it before changing it. An outline adds an even margin."""
    block = Surface(measure(text, px, width, heavy), pygame.SRCALPHA)
    pitch = line_height(px)
    for row, line in enumerate(wrap(text, px, width, heavy)):
        x = round((block.width - _width(line, px, heavy)) * _SHARE[align])
        for run, face in _runs(line, px, heavy):
            if face is None:
                picture = icon(run, round(px * 1.12))
                block.blit(picture, picture.get_rect(center=(x + pitch // 2, row * pitch + pitch // 2)))
                x += pitch
            elif advance := face.size(run)[0]:
                block.blit(
                    face.render(run, True, colour), (x, row * pitch + round(px * 0.95) - face.get_ascent())
                )
                x += advance
    return block if outline is None else _outlined(block, outline, max(1, round(px / 12)))


def _outlined(block: Surface, colour: Colour, thickness: int) -> Surface:
    shape = block.copy()
    shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    result = Surface((block.width + 2 * thickness, block.height + 2 * thickness), pygame.SRCALPHA)
    for angle in range(0, 360, 20):
        offset = pygame.Vector2(thickness, 0).rotate(angle)
        result.blit(shape, (thickness + round(offset.x), thickness + round(offset.y)))
    result.blit(block, (thickness, thickness))
    return result


def write(
    surface: Surface,
    text: str,
    rect: Rect,
    px: int,
    colour: Colour = CREAM,
    *,
    floor: int | None = None,
    heavy: bool = False,
    align: Align = "left",
    valign: VerticalAlign = "middle",
    outline: Colour | None = None,
) -> Rect:
    """Wrap `text` into `rect` at the largest size from `px` down to `floor`, and return what it covers.

    The floor is 70% of `px` unless given, and never under 12. Text that does not fit at the floor is still
    drawn whole, and `recording` reports it.
    """
    floor = min(px, max(SMALLEST_FONT, round(px * _DEFAULT_FLOOR) if floor is None else floor))
    fitted = fit(text, rect.size, px, floor, heavy)
    px = fitted or floor
    picture = render(text, px, colour, heavy=heavy, width=rect.width, align=align, outline=outline)
    covered = picture.get_rect(
        left=rect.left + round((rect.width - picture.width) * _SHARE[align]),
        top=rect.top + round((rect.height - picture.height) * _SHARE[valign]),
    )
    if text and _recordings:
        seen = covered.clip(surface.get_rect())  # The mean of no pixels kills the process on Windows.
        red, green, blue, _ = pygame.transform.average_color(surface, seen) if seen else (0, 0, 0, 0)
        written = Written(text, rect.copy(), covered, px, colour, outline or (red, green, blue), bool(fitted))
        for found in _recordings:
            found.append(written)
    surface.blit(picture, covered)
    return covered
