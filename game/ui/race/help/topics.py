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
from game.ui.race.arena import Arena
from game.ui.race.parts.fans import fan_cells
from game.ui.race.parts.panel import Panel
from game.ui.race.parts.pool import stacks_in
from game.ui.race.parts.strip import lane_rect

_ZONES = {
    Zone.DRAW: N_("You choose each round's dice from here. When it runs out, Discard refills it."),
    Zone.ROLL: N_("The dice that you roll. Misses stay here, even into the next round."),
    Zone.ACTIVE: N_("Your hits. They pay when you pass. With {count} or more you are at risk of a bust."),
    Zone.DISCARD: N_("Used and new dice wait here until Draw runs out."),
}
_COUNTERS = {
    "finish": (N_("Position"), N_("Steps to the finish: {steps}.")),
    "hand": (
        N_("Limit"),
        N_(
            "The dice that you draw up to: {base} + {hands}[hand] + {lines}[red-line] "
            "between you and the leader = {total}."
        ),
    ),
    "credit": (N_("Credits"), N_("Money that you keep from round to round.")),
    "fan": (N_("Fans"), N_("A bust wins you a fan, and each fan brings a gift. Next: {gift}.")),
}
_TOTALS = N_("Each [foot] runs a space; {price}[money] buys one more. [coin] is money for this round only.")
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


def _zone_sheet(setup: Setup, zone: Zone | None) -> Sheet:
    if zone is None:
        return Sheet(_("[die] All dice"), text=_("Every die that this runner owns, wherever it lies."))
    about = _(_ZONES[zone]).format(count=setup.numbers.at_risk_from)
    return Sheet(f"[{zone.id}] {_(words.ZONE_NAMES[zone])}", text=about)


def _counter_topics(arena: Arena, panel: Panel) -> Iterator[Topic]:
    setup, state = arena.setup, panel.state
    figures = {
        "steps": max(0, setup.track.steps_to_go(state.place)),
        "base": state.limit.base,
        "hands": state.limit.hand_tokens,
        "lines": state.limit.red_lines,
        "total": state.limit.total,
        "gift": words.gain_marks(setup.numbers.next_fan(state.fans)),
    }
    for mark, rect in panel.counter_rects().items():
        title, text = _COUNTERS[mark]
        yield Topic(rect, Sheet(f"[{mark}] {_(title)}", text=_(text).format(**figures)))
    if panel.at.totals:
        text = _(_TOTALS).format(price=setup.numbers.foot_price)
        yield Topic(panel.at.totals, Sheet(_("What the hits are worth"), text=text))


def _dice_topics(arena: Arena, panel: Panel) -> Iterator[Topic]:
    setup = arena.setup
    for rect, piece, _count in panel.hit_slots():
        yield Topic(rect, die_sheet(setup, piece.die, _piece_note(piece)))
    for zone, row in panel.at.rows.items():
        stacks = stacks_in(arena.app.metrics, row, panel.dice(zone))
        yield Topic(
            row.move_to(width=(stacks[0][0] if stacks else row.move(row.width // 3, 0)).left - row.left),
            _zone_sheet(setup, zone),
        )
        yield from (Topic(rect, die_sheet(setup, die)) for rect, die, _count in stacks)


def _area_topics(arena: Arena, panel: Panel) -> Iterator[Topic]:
    """These hold smaller things."""
    for zone, rect in ((Zone.ACTIVE, panel.at.hits), (Zone.ROLL, panel.at.tray)):
        if rect:
            yield Topic(rect, _zone_sheet(arena.setup, zone))


def _runner_topic(panel: Panel, rect: Rect) -> Topic:
    lines = (
        f"{_(words.ZONE_NAMES[zone])}: {words.dice_marks(dice)}"
        for zone in (Zone.ROLL, Zone.DRAW, Zone.DISCARD)
        if (dice := panel.dice(zone))
    )
    first = _("[die-start] First in turn this round.") + "\n" if panel.shown.start_seat == panel.seat else ""
    return Topic(rect, Sheet(f"{words.seat_mark(panel.seat)} {panel.name}", text=first + " · ".join(lines)))


def _space_sheet(space: Space, steps_left: int | None) -> Sheet:
    title, about = _TERRAINS[space.terrain]
    lines = [_(about)]
    if space.rewards:
        lines.append(_("Stop here: {reward}").format(reward=words.rewards_words(space)))
    if space.jetpack:
        lines.append(_("[jetpack] Entering doubles the [foot] that you have left."))
    for shortcut in space.shortcuts[:2]:
        price = words.shortcut_price(shortcut)
        lines.append(_("[shortcut] Jump to the end of the arrow for {price}.").format(price=price))
    if steps_left:
        lines.append(_("Steps to the finish: {steps}.").format(steps=steps_left))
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
    setup, lane = arena.setup, lane_rect(arena.app.metrics, arena.at.top)
    about = _("Red lines stop nobody. Each one between you and the leader lets you draw one more die.")
    about += " " + _("A [finish] marks a runner who could finish this round.") * bool(
        arena.strip.could_finish
    )
    about = about.strip()
    yield Topic(lane, Sheet(_("[red-line] The race so far"), text=about))
    for die, rect in zip(COLOURS, arena.at.cards, strict=False):
        stock = _("Costs {price}[money]; {count} left.").format(
            price=setup.prices[die], count=arena.shown.supply[die]
        )
        yield Topic(rect, die_sheet(setup, die, stock))


def _fan_topics(arena: Arena, area: Rect) -> Iterator[Topic]:
    first, *steps = fan_cells(arena.app.metrics, area, arena.setup)
    yield Topic(
        first,
        Sheet(_("[fan] Fans"), text=_("A bust wins you a fan, and each fan brings the next gift here.")),
    )
    for step, (rect, reward) in enumerate(zip(steps, arena.setup.numbers.fan_track, strict=True), start=1):
        text = _("Gain {things}.").format(things=words.gain_marks(reward))
        if reward.hand_tokens:
            text += " " + _("Each [hand] raises your limit by 1 for the rest of the race.")
        yield Topic(rect, Sheet(_("Fan {number}").format(number=step), text=text))


def topic_at(arena: Arena, position: tuple[int, int]) -> Topic | None:
    if any(
        (sheet := arena.arranged(each.seat)) and sheet.box.collidepoint(position) for each in arena.panels
    ):
        return None
    if arena.board.rect.collidepoint(position):
        topics = list(_space_topics(arena, position))
    else:
        topics = [*_table_topics(arena), *(_fan_topics(arena, arena.at.fans) if arena.at.fans else ())]
    for panel in (each for each in arena.panels if each.at.whole.collidepoint(position)):
        if panel.tray and panel.at.tray and (lying := panel.tray.die_at(position)):
            note = _("It shows a blank face: a miss.") * (not lying[1])
            return Topic(
                Rect(position, (0, 0)).inflate((panel.tray.die_size,) * 2),
                die_sheet(arena.setup, lying[0], note),
            )
        topics += [*_counter_topics(arena, panel), *_dice_topics(arena, panel), *_area_topics(arena, panel)]
        topics += [_runner_topic(panel, panel.at.name if panel.tray else panel.at.whole)]
    return next((topic for topic in topics if topic.rect.collidepoint(position)), None)


def topics_for(arena: Arena, seat: int) -> list[Topic]:
    """All that a ring can visit. None of it lies where the seat's own help is written."""
    panel = arena.panels[seat]
    hits, *tray = _area_topics(arena, panel)
    # Active is entered by its right end, so that its dice can be reached too.
    end = hits.rect.move_to(width=hits.rect.height // 2, right=hits.rect.right)
    topics = [*_counter_topics(arena, panel), *_dice_topics(arena, panel), Topic(end, hits.sheet), *tray]
    topics += [_runner_topic(each, each.at.name) for each in arena.panels if each is not panel]
    topics += [*_table_topics(arena), *(_fan_topics(arena, arena.at.fans) if arena.at.fans else ())]
    return [
        topic for topic in (*topics, *_space_topics(arena, None)) if not topic.rect.colliderect(panel.at.note)
    ]
