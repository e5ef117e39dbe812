"""What each thing on the screen is. The mouse asks by resting on it; keys and pads move a ring to it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from pygame import Rect

from game.i18n import N_, _
from game.play import words
from game.play.controls import Sheet
from game.rules import COLOURS, Die, Piece, Setup, Zone
from game.rules.course import Space, Terrain
from game.ui.race.aiming import panel_at
from game.ui.race.arena import Arena
from game.ui.race.bars import fan_cells
from game.ui.race.panel import Panel

_ZONES = {
    Zone.DRAW: N_("You choose each round's dice from here. When it runs out, Discard refills it."),
    Zone.ROLL: N_("The dice that you roll. Misses stay here, even into the next round."),
    Zone.ACTIVE: N_("Your hits. They pay when you pass. With {count} or more you are at risk of a bust."),
    Zone.DISCARD: N_("Used and new dice wait here until Draw runs out."),
}
_COUNTERS = {
    "credit": (N_("Credits"), N_("Money that you keep from round to round.")),
    "fan": (N_("Fans"), N_("A bust wins you a fan. Each fan pays credits or raises your limit.")),
    "finish": (N_("Position"), N_("Steps to the finish: {steps}.")),
    "foot": (N_("Feet"), N_("Each [foot] moves you one space. {price}[money] buys one more.")),
    "coin": (N_("Coins"), N_("Money for this round only. It is spent before credits.")),
    "sword": (N_("Swords"), N_("When everyone has rolled, swords are compared for the red card.")),
    "hand": (
        N_("Limit"),
        N_(
            "The dice that you draw up to: {base} + {hands}[hand] + {lines}[red-line] "
            "between you and the leader = {total}."
        ),
    ),
}
_TERRAINS = {
    Terrain.TRACK: (N_("Track"), ""),
    Terrain.WATER: (N_("Water"), N_("Only a [water-foot] can enter it.")),
    Terrain.START: (N_("Start"), N_("The whole area is one space.")),
    Terrain.FINISH: (
        N_("Finish"),
        N_("When anyone ends the last lap, the round is played out. The furthest wins."),
    ),
}


@dataclass(frozen=True)
class Topic:
    rect: Rect
    sheet: Sheet


def die_sheet(setup: Setup, die: Die, note: str = "") -> Sheet:
    if die in COLOURS:
        does = _(setup.card(die).text)
    else:
        does = _("It goes round the table, and does not count toward your limit.") if die is Die.START else ""
    return Sheet(words.die_title(setup, die), text=f"{does} {note}".strip(), faces=die)


def _piece_note(piece: Piece) -> str:
    return " ".join([*[_("Borrowed for this round.")] * piece.borrowed, *[_("Already used.")] * piece.used])


def _panel_topics(arena: Arena, panel: Panel) -> Iterator[Topic]:
    """Small things come before the large ones that hold them."""
    setup, state = arena.setup, panel.state
    for zone in (Zone.ACTIVE, Zone.DRAW, Zone.DISCARD):
        slots = panel.active_slots(state.active) if zone is Zone.ACTIVE else panel.stack_slots(zone)
        for rect, piece, _count in slots:
            yield Topic(rect, die_sheet(setup, piece.die, _piece_note(piece)))
    figures = {
        "steps": max(0, setup.track.steps_to_go(state.place)),
        "price": setup.numbers.foot_price,
        "base": state.limit.base,
        "hands": state.limit.hand_tokens,
        "lines": state.limit.red_lines,
        "total": state.limit.total,
    }
    for mark, rect in panel.counter_rects().items():
        title, text = _COUNTERS[mark]
        yield Topic(rect, Sheet(f"[{mark}] {_(title)}", text=_(text).format(**figures)))
    for zone, text in _ZONES.items():
        about = _(text).format(count=setup.numbers.at_risk_from)
        yield Topic(panel.zone_rect(zone), Sheet(f"[{zone.id}] {_(words.ZONE_NAMES[zone])}", text=about))


def _space_sheet(space: Space, steps_left: int | None) -> Sheet:
    title, about = _TERRAINS[space.terrain]
    lines = [_(about)]
    if space.rewards:
        lines.append(_("Stop here: {reward}").format(reward=words.rewards_words(space)))
    if space.jetpack:
        lines.append(_("[jetpack] Entering doubles the [foot] that you have left."))
    for shortcut in space.shortcuts[:2]:
        lines.append(
            _("[shortcut] Jump to the end of the arrow for {price}.").format(
                price=words.shortcut_price(shortcut)
            )
        )
    if steps_left:
        lines.append(_("Steps to the finish: {steps}.").format(steps=steps_left))
        lines.append(_("[red-line] behind it: {count}.").format(count=space.lines_behind))
    return Sheet(_(title), text=" ".join(filter(None, lines)))


def _space_topics(arena: Arena, near: tuple[int, int] | None) -> Iterator[Topic]:
    spaces = list(arena.board.spaces_in_view())
    if near is not None:
        spaces = sorted(spaces, key=lambda each: math.dist(each[1].center, near))[:1]
    for place, box in spaces:
        course = arena.setup.track.course(place.lap)
        steps = course.steps_left[place.space]
        sheet = _space_sheet(course.spaces[place.space], steps if steps < len(course.spaces) else None)
        yield Topic(box if near is None else box.inflate(box.width // 2, box.height // 2), sheet)


def _table_topics(arena: Arena) -> Iterator[Topic]:
    setup = arena.setup
    for die, rect in zip(COLOURS, arena.at.cards, strict=True):
        stock = _("Costs {price}[money]; {count} left.").format(
            price=setup.prices[die], count=arena.shown.supply[die]
        )
        yield Topic(rect, die_sheet(setup, die, stock))
    first, *steps = fan_cells(arena.app.metrics, arena.at.fans, setup)
    yield Topic(first, Sheet(_("[fan] Fans"), text=_(_COUNTERS["fan"][1])))
    for step, (rect, reward) in enumerate(zip(steps, setup.numbers.fan_track, strict=True), start=1):
        text = _("Gain {things}.").format(things=words.gain_marks(reward))
        text += " " + _("Each [hand] raises your limit by 1 for the rest of the race.") * bool(
            reward.hand_tokens
        )
        yield Topic(rect, Sheet(_("Fan {number}").format(number=step), text=text.strip()))


def topic_at(arena: Arena, position: tuple[int, int]) -> Topic | None:
    seat = panel_at(arena, position)
    if seat is None:
        topics = (
            _space_topics(arena, position) if arena.at.course.collidepoint(position) else _table_topics(arena)
        )
    elif (sheet := arena.arranged(seat)) and sheet.box.collidepoint(position):
        return None
    elif lying := arena.panels[seat].tray.die_at(position):
        return Topic(arena.panels[seat].at.tray, die_sheet(arena.setup, lying[0]))
    else:
        topics = _panel_topics(arena, arena.panels[seat])
    return next((topic for topic in topics if topic.rect.collidepoint(position)), None)


def topics_for(arena: Arena, seat: int) -> list[Topic]:
    """All that a ring can visit. A zone is entered by its right end, so that its dice can be reached too."""
    panel = arena.panels[seat]
    rows = [panel.zone_rect(zone) for zone in (Zone.ACTIVE, Zone.DRAW, Zone.DISCARD)]
    own = []
    for topic in _panel_topics(arena, panel):
        rect = topic.rect
        if rect in rows:
            rect = Rect(rect.right - rect.height // 2, rect.top, rect.height // 2, rect.height)
        own.append(Topic(rect, topic.sheet))
    return [*own, *_table_topics(arena), *_space_topics(arena, None)]
