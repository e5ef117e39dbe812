"""Lays out and draws a `Sheet`. What does not fit is paged, never cut and never made small."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect

from game.play.prompts.controls import Chip, Sheet
from game.play.seats.entrant import Entrant
from game.play.words.terms import shown_face
from game.rules import Setup
from game.rules.numbers import BOX_SEATS
from game.ui.art.icons import icon
from game.ui.art.runners import runner_portrait
from game.ui.dice.faces import face_sprite
from game.ui.drawing import draw, text
from game.ui.drawing.metrics import SMALLEST_FONT, Metrics
from game.ui.drawing.palette import CREAM, GOLD, OUTLINE, WELL, Colour, mix
from game.ui.drawing.pen import Pen
from game.ui.race.parts.hits import numeral

_CHIP = mix(CREAM, WELL, 0.12)
_TIP = mix(CREAM, GOLD, 0.55)
_PAGE_SECONDS = 4.5
_BODY, _FACES, _INSET, _CAPTION = 26, 40, 150, 28
_TALL = 300
"""The spare height from which dice to choose from are larger."""
_LARGE = 900
"""The width of a sheet from which everything in it is larger."""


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
    """The chips of the page that holds the focus, by their index."""
    columns: int
    turns: dict[int, Rect]
    """The arrows to the other pages, by the chip that each one goes to."""
    inset: Rect | None
    body: _Words | None
    faces: Rect | None
    tip: _Words | None

    def page(self, seconds: float) -> int:
        is_paged = any(words and len(words.pages) > 1 for words in (self.body, self.tip))
        return int(seconds / _PAGE_SECONDS) if is_paged else 0


def _height(words: str, px: int, width: int, heavy: bool = False) -> int:
    return text.measure(words, px, width, heavy)[1] if words else 0


def _paged(words: str, rect: Rect, px: int) -> _Words | None:
    if not words or not rect.height:
        return None
    lines, rows = text.wrap(words, px, rect.width), max(1, rect.height // text.line_height(px))
    return _Words(rect, tuple("\n".join(lines[n : n + rows]) for n in range(0, len(lines), rows)), px)


def _is_a_crowd(sheet: Sheet) -> bool:
    """Whether the choice is among more runners than have room for their names in a panel."""
    return sum(chip.seat is not None for chip in sheet.chips) > BOX_SEATS


def _chip_grid(
    metrics: Metrics, sheet: Sheet, width: int, room: int, zoom: float
) -> tuple[int, int, int, bool]:
    """Columns, rows, the height of a row, and whether more chips lie on other pages."""
    count, is_wordy = len(sheet.chips), any(chip.label for chip in sheet.chips)
    if not (is_wordy or sheet.counting) and room >= metrics.px(_TALL) and count <= 15:
        zoom = max(zoom, 1.5)
    height = metrics.px((56 if is_wordy else 66) * zoom)
    each = metrics.px((104 if sheet.counting else 60) * zoom)
    if sheet.counting and count * each > width and room < 2 * height:
        height = metrics.px(56 * zoom)
    if zoom > 1 and any(chip.caption for chip in sheet.chips):
        height += metrics.px(_CAPTION)
    if _is_a_crowd(sheet):
        columns = math.ceil(count / 2) if zoom > 1 else count
    elif is_wordy:
        columns = min(count, 2 + (count == 3 and not sheet.chips[0].face and sheet.chips[0].seat is None))
    else:
        columns = width // each
        if count > columns * max(1, room // height):
            columns = (width - metrics.px(56)) // each
    rows = max(1, min(math.ceil(count / max(1, columns)), room // height))
    return max(1, columns), rows if count else 0, height, count > columns * rows


@lru_cache(maxsize=64)
def _arrange(sheet: Sheet, least: int, limit: tuple[int, int, int, int], metrics: Metrics) -> Arranged:
    px, area = metrics.px, Rect(limit)
    zoom = 1.0 if area.width < px(_LARGE) else 1.75 if len(sheet.chips) <= 7 or not sheet.counting else 1.1
    pad, gap = px(10 * zoom), px(3 * zoom)
    width, room = area.width - 2 * pad, area.height - 2 * px(7 * zoom)
    # Larger text gives way first, down to the size for body text; only then does anything page.
    for size in dict.fromkeys((metrics.font_px(_BODY * zoom**0.4), max(SMALLEST_FONT, px(_BODY)))):
        line = text.line_height(size)
        title_size = (
            text.fit(sheet.title, (width, line), size, max(SMALLEST_FONT, px(20)), heavy=True) or size
        )
        title = _height(sheet.title, title_size, width, heavy=True)
        left = room - title - 2 * gap
        columns, rows, pitch, is_paged = _chip_grid(
            metrics, sheet, width, left - line * bool(sheet.text), zoom
        )
        left -= rows * pitch
        body = max(_height(words, size, width) for words in (sheet.text, *sheet.other_texts))
        tip = _height(sheet.tip, size, width - pad)
        if body + tip + px(_INSET) * sheet.inset <= left:
            break
    inset = max(min(left, px(_INSET)), min(left - body - tip, width * 2 // 3)) if sheet.inset else 0
    left, words, advice = left - inset, sheet.text, sheet.tip
    if body + tip > left and tip:
        words, advice, body, tip = f"{sheet.tip}\n{sheet.text}".strip(), "", body + tip, 0
    body = min(body, max(0, left) // line * line)
    faces = px(_FACES) if sheet.faces is not None and left - body - tip >= px(_FACES) + gap else 0
    heights = (title, rows * pitch, inset, body, faces, tip)
    filled = sum(heights) + gap * (sum(map(bool, heights)) - 1)
    box = area.move_to(height=min(area.height, max(least, filled + area.height - room)), bottom=area.bottom)
    rects, top = [], box.centery - filled // 2
    for height in heights:
        rects.append(Rect(box.left + pad, top, width, height))
        top += height + gap * bool(height)
    chips, turns = _place_chips(metrics, sheet, rects[1], columns, rows, is_paged)
    return Arranged(
        box,
        _Words(rects[0], (sheet.title,), title_size) if title else None,
        chips,
        columns,
        turns,
        rects[2] if inset else None,
        _paged(words, rects[3], size),
        rects[4] if faces else None,
        _paged(advice, rects[5].inflate(-pad, 0), size),
    )


def _place_chips(
    metrics: Metrics, sheet: Sheet, area: Rect, columns: int, rows: int, is_paged: bool
) -> tuple[dict[int, Rect], dict[int, Rect]]:
    if not rows:
        return {}, {}
    count, each, arrow = len(sheet.chips), columns * rows, metrics.px(28)
    first = (sheet.focus or 0) // each * each
    cells = metrics.grid(area.inflate(-2 * arrow * is_paged, -metrics.px(6)), columns, rows, 6)
    turns = {}
    if first:
        turns[first - 1] = Rect(area.left, area.top, arrow, area.height)
    if first + each < count:
        turns[first + each] = Rect(area.right - arrow, area.top, arrow, area.height)
    return dict(zip(range(first, count), cells, strict=False)), turns


def arrange(sheet: Sheet, limit: Rect, metrics: Metrics, least: int = 0) -> Arranged:
    """Lay out a sheet at the bottom of `limit`, at `least` so high."""
    return _arrange(sheet, least, (limit.left, limit.top, limit.width, limit.height), metrics)


def draw_sheet(
    pen: Pen, setup: Setup, entrants: Sequence[Entrant], sheet: Sheet, at: Arranged, colour: Colour, page: int
) -> None:
    is_all_tip = not (at.title or at.body or at.chips or at.inset)
    pen.panel(at.box, _TIP if is_all_tip else CREAM, 14, OUTLINE, 2)
    if at.tip:
        pen.rounded(at.tip.rect.inflate(pen.px(14), pen.px(2)), _TIP, 8)
    for words, heavy in ((at.title, True), (at.body, False), (at.tip, False)):
        if words:
            shown = page % len(words.pages)
            text.write(
                pen.surface, words.pages[shown], words.rect, words.px, OUTLINE, heavy=heavy, valign="top"
            )
            if len(words.pages) > 1:
                corner = at.box.right - pen.px(10), words.rect.bottom - pen.px(6)
                pen.arrow(14, OUTLINE, corner, 270 if shown + 1 < len(words.pages) else 90)
    for index, rect in at.chips.items():
        chip = sheet.chips[index]
        runner = "" if chip.seat is None else entrants[chip.seat].runner
        _draw_chip(pen, rect, chip, runner, sheet.counting, colour, index == sheet.focus)
    for index, rect in at.turns.items():
        pen.arrow(24, OUTLINE, rect.center, 180 * (index < min(at.chips)))
    if at.faces and sheet.faces is not None:
        side = round(at.faces.height / 1.16)
        for n, face in enumerate(setup.numbers.faces[sheet.faces]):
            sprite = face_sprite(sheet.faces, shown_face(setup, sheet.faces, face), side)
            pen.blit(sprite, (at.faces.left + n * (side + pen.px(5)), at.faces.top))


def _draw_counter(pen: Pen, area: Rect, count: str, colour: Colour) -> None:
    arrow = area.height // 4
    for y, degrees in ((area.top + arrow * 0.6, 90), (area.bottom - arrow * 0.6, 270)):
        pen.centred(draw.arrow(arrow, colour, degrees), (area.centerx, y))
    size = max(SMALLEST_FONT, round(area.height * 0.36))
    text.write(pen.surface, count, area, size, OUTLINE, floor=SMALLEST_FONT, heavy=True, align="centre")


def _draw_runner(pen: Pen, rect: Rect, seat: int, runner: str, name: str) -> None:
    """Draw a face with its seat's shape and, if there is room, its name."""
    inner = pen.inset(rect, 5, 4)
    face = inner.move_to(width=min(inner.size))
    room = inner.clip(inner.move(face.width, 0))
    if room.width < face.width:
        face.center = inner.center
    else:
        pen.label(pen.shorten(name, room, 18), room, 26 if rect.height < pen.px(80) else 30, OUTLINE, floor=0)
    pen.centred(runner_portrait(runner, face.width), face.center)
    pen.place(icon(f"seat-{seat + 1}", face.width * 2 // 5), bottomleft=(face.left - pen.px(3), rect.bottom))


def _draw_chip(
    pen: Pen, rect: Rect, chip: Chip, runner: str, counting: bool, colour: Colour, focused: bool
) -> None:
    if focused:
        pen.panel(rect.inflate(pen.px(4), pen.px(4)), mix(colour, CREAM, 0.35), 12, OUTLINE, 4)
    else:
        pen.rounded(rect, _CHIP, 10)
    is_captioned = chip.caption and rect.height >= pen.px(64 + _CAPTION)
    if is_captioned:
        under = rect.move_to(height=pen.px(_CAPTION + 4), bottom=rect.bottom)
        rect = rect.move_to(height=rect.height - pen.px(_CAPTION))
        pen.label(chip.caption, under, 24, OUTLINE, floor=0, fixed=True)
    inner = rect.inflate(-pen.px(10), -pen.px(8))
    if chip.face:
        widest = round(inner.width * 0.46) if counting else inner.width
        picture = face_sprite(*chip.face, min(widest, round(inner.height / 1.15)))
        is_beside = chip.label or counting
        spot = picture.get_rect(midleft=inner.midleft) if is_beside else picture.get_rect(center=inner.center)
        if chip.dim:
            picture = picture.copy()
            picture.set_alpha(110)
        pen.blit(picture, spot)
        inner = Rect(spot.right + pen.px(2), rect.top, rect.right - spot.right - pen.px(5), rect.height)
        if counting:
            _draw_counter(pen, inner, chip.count, OUTLINE if focused else WELL)
        elif chip.count:
            pen.place(numeral(chip.count, rect.height // 3), bottomright=rect.bottomright)
    if chip.seat is not None:
        _draw_runner(pen, rect, chip.seat, runner, chip.label)
    elif chip.label:
        pen.label(chip.label, inner, 26 if rect.height < pen.px(80) else 38, OUTLINE, floor=0)
    if chip.badge and not is_captioned:
        radius = max(pen.px(17), rect.height // 5)
        corner = rect.left + radius * 2 // 3, rect.top + radius * 2 // 3
        draw.disc(pen.surface, corner, radius, OUTLINE)
        draw.disc(pen.surface, corner, radius - pen.px(2), CREAM)
        pen.centred(icon(chip.badge, radius * 8 // 5), corner)
