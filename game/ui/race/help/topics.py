"""What each thing on the screen is. The mouse asks by resting on it; keys and pads move a ring to it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pygame import Rect

from game.i18n import _
from game.modes.ghost.planning import ghost_words
from game.play.prompts.controls import Sheet
from game.play.words import explain
from game.play.words import terms as words
from game.rules import COLOURS, Die, Zone
from game.ui.race.arena import Arena
from game.ui.race.parts.panel import Panel
from game.ui.race.parts.pool import is_pile, stacks_in
from game.ui.race.parts.strip import lane_rect
from game.ui.race.parts.tile import counter_words


@dataclass(frozen=True)
class Topic:
    rect: Rect
    sheet: Sheet


def _die_topic(owner: Panel, rect: Rect, die: Die, note: str = "") -> Topic:
    return Topic(rect, replace(explain.die_sheet(owner.setup, die, note), whose=owner.seat))


def _counter_topics(arena: Arena, panel: Panel) -> Iterator[Topic]:
    for perk, cell in panel.shelf_cells():
        yield Topic(cell, explain.perk_sheet(arena.shown, panel.seat, perk))
    sheets = explain.counter_sheets(panel.setup, panel.state)
    for mark, rect in panel.counter_rects().items() if panel.subject is panel else ():
        yield Topic(rect, sheets[mark])
    if panel.at.totals:
        yield Topic(panel.at.totals, explain.totals_sheet(panel.subject.setup))


def _dice_topics(arena: Arena, panel: Panel) -> Iterator[Topic]:
    setup = panel.setup
    for rect, piece, _count in panel.hit_slots():
        yield _die_topic(panel.subject, rect, piece.die, explain.piece_note(piece))
    for zone, row in panel.at.rows.items():
        if is_pile(arena.app.metrics, row):
            sheet = explain.zone_sheet(setup, zone)
            yield Topic(
                row, replace(sheet, text=f"{words.dice_marks(panel.dice(zone))}\n{sheet.text}".strip())
            )
            continue
        stacks = stacks_in(arena.app.metrics, row, panel.dice(zone))
        yield Topic(
            row.move_to(width=(stacks[0][0] if stacks else row.move(row.width // 3, 0)).left - row.left),
            explain.zone_sheet(setup, zone),
        )
        yield from (_die_topic(panel, rect, die) for rect, die, _count in stacks)


def _area_topics(panel: Panel) -> Iterator[Topic]:
    """The topics of Active and of the tray, which hold smaller ones."""
    for zone, rect in ((Zone.ACTIVE, panel.at.hits), (Zone.ROLL, panel.at.tray)):
        if rect:
            yield Topic(rect, explain.zone_sheet(panel.subject.setup, zone))


def _runner_topic(arena: Arena, panel: Panel, rect: Rect) -> Topic:
    lines = (
        f"{_(words.ZONE_NAMES[zone])}: {words.dice_marks(dice)}"
        for zone in (Zone.ROLL, Zone.DRAW, Zone.DISCARD)
        if (dice := panel.dice(zone))
    )
    first = (
        _("[die-start] Rolls this extra die, and wins ties. All still play at once.") + "\n"
        if panel.shown.start_seat == panel.seat
        else ""
    )
    if panel.is_tile:
        # A tile has no room for these.
        controls = arena.controls[panel.seat]
        first = (
            f"{controls.status}\n" * controls.is_away + f"{' · '.join(counter_words(panel.state))}\n{first}"
        )
    perks = () if panel.at.perks else explain.perk_lines(arena.setup, panel.seat)
    about = "\n".join([*perks, first + " · ".join(lines)])
    return Topic(rect, Sheet(panel.entrant.marked_name(panel.seat), text=about))


def _space_topics(arena: Arena, near: tuple[int, int] | None) -> Iterator[Topic]:
    spaces = list(arena.board.spaces_in_view())
    if near is not None:
        spaces = sorted(spaces, key=lambda each: math.dist(each[1].center, near))[:1]
    for place, box in spaces:
        sheet = explain.space_sheet(arena.setup.track.course(place.lap), place.space)
        yield Topic(box if near is None else box.inflate(box.width // 2, box.height // 2), sheet)


def _table_topics(arena: Arena) -> Iterator[Topic]:
    lane = lane_rect(arena.app.metrics, arena.at.top)
    about = _("Red lines stop nobody. Each one between you and the leader lets you draw one more die.")
    if arena.strip.flagged:
        about += " " + _("A [finish] marks a runner who could finish this round.")
    if shown_ghost := arena.board.shown_ghost:
        about += "\n" + ghost_words(shown_ghost.ghost)
    yield Topic(lane, Sheet(_("[red-line] The race so far"), text=about))
    for die, rect in zip(COLOURS, arena.at.cards, strict=False):
        yield Topic(rect, explain.card_sheet(arena.shown, die))


def topic_at(arena: Arena, position: tuple[int, int]) -> Topic | None:
    if any(
        (sheet := arena.arranged(each.seat)) and sheet.box.collidepoint(position) for each in arena.panels
    ):
        return None
    if arena.board.rect.collidepoint(position):
        topics = list(_space_topics(arena, position))
    else:
        topics = list(_table_topics(arena))
    for panel in (each for each in arena.in_view if each.at.whole.collidepoint(position)):
        if panel.tray and panel.at.tray and (lying := panel.tray.die_at(position)):
            note = _("It shows a blank face: a miss.") * (not lying[1])
            rect = Rect(position, (0, 0)).inflate((panel.tray.die_size,) * 2)
            return _die_topic(panel.subject, rect, lying[0], note)
        topics += [*_counter_topics(arena, panel), *_dice_topics(arena, panel), *_area_topics(panel)]
        topics += [_runner_topic(arena, panel.subject, panel.at.name if panel.tray else panel.at.whole)]
    return next((topic for topic in topics if topic.rect.collidepoint(position)), None)


def topics_for(arena: Arena, seat: int) -> list[Topic]:
    """All that a ring can visit. None of it lies where the seat's own help is written."""
    panel = arena.panels[seat]
    hits, *tray = _area_topics(panel)
    # Active is entered by its right end, so that its dice can be reached too.
    end = hits.rect.move_to(width=hits.rect.height // 2, right=hits.rect.right)
    topics = [*_counter_topics(arena, panel), *_dice_topics(arena, panel), Topic(end, hits.sheet), *tray]
    topics += [_runner_topic(arena, each, each.at.name) for each in arena.panels]
    topics += _table_topics(arena)
    return [
        topic for topic in (*topics, *_space_topics(arena, None)) if not topic.rect.colliderect(panel.at.note)
    ]
