"""Lays out and draws a `Sheet`. What does not fit in the panel is paged, never cut."""

import math
from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect, Surface

from game.play.controls import Chip, Sheet
from game.rules.dice import FACES
from game.ui import draw, text
from game.ui.art.icons import icon
from game.ui.dice.faces import face_sprite
from game.ui.metrics import SMALLEST_FONT, Metrics, grid
from game.ui.palette import CREAM, GOLD, OUTLINE, WELL, Colour, mix

_CHIP = mix(CREAM, WELL, 0.12)
_TIP = mix(CREAM, GOLD, 0.55)
_PAGE_SECONDS = 4.5
_ACTIVE_ROW, _ZONE_ROWS = 50, 74
"""A sheet covers these rows of the panel wholly or not at all."""
_BODY, _SMALLEST_BODY = 26, 22


@dataclass(frozen=True)
class _Words:
    rect: Rect
    pages: tuple[str, ...]
    px: int


@dataclass(frozen=True)
class Arranged:
    box: Rect
    title: _Words | None
    chips: dict[int, Rect]
    """Those of the page that holds the focus, by their index."""
    columns: int
    turns: dict[int, Rect]
    """The arrows to the other pages, by the chip that each one goes to."""
    inset: Rect | None
    body: _Words | None
    faces: Rect | None
    tip: _Words | None


def _height(words: str, px: int, width: int, heavy: bool = False) -> int:
    return text.measure(words, px, width, heavy)[1] if words else 0


def _paged(words: str, rect: Rect, px: int) -> _Words | None:
    if not words:
        return None
    lines, rows = text.wrap(words, px, rect.width), max(1, rect.height // text.line_height(px))
    return _Words(rect, tuple("\n".join(lines[n : n + rows]) for n in range(0, len(lines), rows)), px)


def _chip_grid(metrics: Metrics, sheet: Sheet, width: int, room: int) -> tuple[int, int, int, bool]:
    """Columns, rows, the height of a row, and whether more chips lie on other pages."""
    px, count = metrics.px, len(sheet.chips)
    wordy = any(chip.label for chip in sheet.chips)
    height = px(104 if sheet.counting else 58 if wordy else 62)
    columns = min(count, 2 + (count == 3 and not sheet.chips[0].face)) if wordy else width // px(60)
    rows = 1 if sheet.counting else max(1, min(math.ceil(count / max(1, columns)), room // height))
    paged = count > columns * rows
    return max(1, columns - (paged and not wordy)), rows if count else 0, height, paged


@lru_cache(maxsize=64)
def _arrange(sheet: Sheet, limit: tuple[int, int, int, int], metrics: Metrics) -> Arranged:
    px, area = metrics.px, Rect(limit)
    pad, gap = px(10), px(4)
    width, room = area.width - 2 * pad, area.height - 2 * pad
    faces = px(38) if sheet.faces is not None else 0
    # Larger text gives way first, down to the size for body text; only then does anything page.
    for size in dict.fromkeys((metrics.font_px(_BODY), px(_BODY), px(24), px(_SMALLEST_BODY))):
        size = max(SMALLEST_FONT, size)
        title = _height(sheet.title, size, width, heavy=True)
        line = text.line_height(size)
        left = room - title - faces - gap * 3
        columns, rows, pitch, paged = _chip_grid(metrics, sheet, width, left - 2 * line * bool(sheet.text))
        left -= rows * pitch + px(150) * sheet.inset
        body = max(_height(words, size, width) for words in (sheet.text, *sheet.other_texts))
        tip = _height(sheet.tip, size, width - pad)
        if body + tip <= left:
            break
    tip = min(tip, max(line, left - min(body, 2 * line))) // line * line
    body = min(body, max(line, left - tip)) // line * line
    inset = left - body - tip + px(150) if sheet.inset else 0
    heights = (title, rows * pitch, inset, body, faces, tip)
    total = sum(heights) + gap * (sum(map(bool, heights)) - 1) + 2 * pad
    if total > area.height - px(_ACTIVE_ROW):
        total = max(total, area.height)
    total = max(total, px(_ZONE_ROWS))
    box = Rect(area.left, area.bottom - total, area.width, total)
    rects, top = [], box.top + pad
    for height in heights:
        rects.append(Rect(box.left + pad, top, width, height))
        top += height + gap * bool(height)
    chips, turns = _place_chips(metrics, sheet, rects[1], columns, rows, paged)
    return Arranged(
        box,
        _Words(rects[0], (sheet.title,), size) if title else None,
        chips,
        columns,
        turns,
        rects[2] if inset else None,
        _paged(sheet.text, rects[3], size),
        rects[4] if faces else None,
        _paged(sheet.tip, rects[5].inflate(-pad, 0), size),
    )


def _place_chips(
    metrics: Metrics, sheet: Sheet, area: Rect, columns: int, rows: int, paged: bool
) -> tuple[dict[int, Rect], dict[int, Rect]]:
    if not rows:
        return {}, {}
    count, each, arrow = len(sheet.chips), columns * rows, metrics.px(28)
    first = (sheet.focus or 0) // each * each
    cells = grid(area.inflate(-2 * arrow * paged, -metrics.px(6)), columns, rows, metrics.px(6))
    turns = {}
    if first:
        turns[first - 1] = Rect(area.left, area.top, arrow, area.height)
    if first + each < count:
        turns[first + each] = Rect(area.right - arrow, area.top, arrow, area.height)
    return dict(zip(range(first, count), cells, strict=False)), turns


def arrange(sheet: Sheet, limit: Rect, metrics: Metrics) -> Arranged:
    return _arrange(sheet, (limit.left, limit.top, limit.width, limit.height), metrics)


def draw_sheet(
    surface: Surface, metrics: Metrics, sheet: Sheet, at: Arranged, colour: Colour, seconds: float
) -> None:
    px = metrics.px
    draw.panel(surface, at.box, CREAM, px(14), OUTLINE, px(2))
    if at.tip:
        draw.rounded(surface, at.tip.rect.inflate(px(14), px(4)), _TIP, px(8))
    for words, heavy in ((at.title, True), (at.body, False), (at.tip, False)):
        if words:
            page = int(seconds / _PAGE_SECONDS) % len(words.pages)
            text.write(surface, words.pages[page], words.rect, words.px, OUTLINE, heavy=heavy, valign="top")
            if len(words.pages) > 1:
                more = draw.arrow(px(14), OUTLINE, 270 if page + 1 < len(words.pages) else 90)
                draw.centred(surface, more, (at.box.right - px(10), words.rect.bottom - px(6)))
    for index, rect in at.chips.items():
        _draw_chip(surface, metrics, rect, sheet.chips[index], sheet.counting, colour, index == sheet.focus)
    for index, rect in at.turns.items():
        draw.centred(surface, draw.arrow(px(24), OUTLINE, 180 * (index < min(at.chips))), rect.center)
    if at.faces and sheet.faces is not None:
        side = round(at.faces.height / 1.16)
        for n, face in enumerate(FACES[sheet.faces]):
            surface.blit(
                face_sprite(sheet.faces, face, side), (at.faces.left + n * (side + px(5)), at.faces.top)
            )


def _draw_chip(
    surface: Surface, metrics: Metrics, rect: Rect, chip: Chip, counting: bool, colour: Colour, focused: bool
) -> None:
    px = metrics.px
    if focused:
        draw.panel(surface, rect.inflate(px(4), px(4)), mix(colour, CREAM, 0.35), px(12), OUTLINE, px(4))
    else:
        draw.rounded(surface, rect, _CHIP, px(10))
    inner = rect.inflate(-px(10), -px(8))
    if counting:
        for y, degrees in ((rect.top + px(9), 90), (rect.bottom - px(9), 270)):
            draw.centred(
                surface, draw.arrow(px(15), OUTLINE if focused else WELL, degrees), (rect.centerx, y)
            )
        count = Rect(rect.left, rect.bottom - px(42), rect.width, px(28))
        text.write(
            surface,
            chip.count,
            count,
            metrics.font_px(22),
            OUTLINE,
            floor=SMALLEST_FONT,
            heavy=True,
            align="centre",
        )
        inner = Rect(inner.left, rect.top + px(16), inner.width, count.top - rect.top - px(14))
    if chip.face:
        picture = face_sprite(*chip.face, min(inner.width, round(inner.height / 1.15)))
        spot = (
            picture.get_rect(midleft=inner.midleft) if chip.label else picture.get_rect(center=inner.center)
        )
        if chip.dim:
            picture = picture.copy()
            picture.set_alpha(110)
        surface.blit(picture, spot)
        inner = Rect(spot.right + px(4), rect.top, inner.right - spot.right - px(4), rect.height)
        if chip.count and not counting:
            number = text.render(chip.count, max(SMALLEST_FONT, px(19)), heavy=True, outline=OUTLINE)
            surface.blit(number, number.get_rect(bottomright=rect.bottomright))
    if chip.label:
        text.write(
            surface,
            chip.label,
            inner,
            metrics.font_px(26),
            OUTLINE,
            floor=SMALLEST_FONT,
            heavy=True,
            align="centre",
        )
    if chip.badge:
        corner = (rect.left + px(8), rect.top + px(20 if counting else 8))
        draw.disc(surface, corner, px(13), OUTLINE)
        draw.centred(surface, icon(chip.badge, px(20)), corner)
