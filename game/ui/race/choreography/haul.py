"""Counting a seat's haul: each card and each perk fires in turn, and the total builds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeGuard

from pygame import Rect, Vector2

from game.play.shown.perks import payouts_in, perk_behind
from game.play.shown.state import summed
from game.play.words.perks import paid_marks, perk_name
from game.rules import Die, Gain, events
from game.rules.perks import Perk
from game.ui.art.icons import icon
from game.ui.art.runners import Pose
from game.ui.audio import CHAIN, Sound
from game.ui.drawing.palette import CREAM, DICE, GOLD
from game.ui.race.choreography.payments import icons_of, pay
from game.ui.race.choreography.style import CONFETTI, GREAT, in_money, weight
from game.ui.race.choreography.timeline import Script
from game.ui.race.layout import Shot
from game.ui.race.parts.haul import jackpot_label
from game.ui.race.parts.panel import Panel
from game.ui.race.parts.perks import perk_stamp

if TYPE_CHECKING:
    from game.ui.race.arena import Arena

_DEAL, _FLIGHT, _REST, _JACKPOT, _LINGER = 0.18, 0.24, 0.12, 1.0, 0.9
_PERK_REST, _STAMP = 0.3, 1.3
"""A perk rests longer than a card, since no die has foretold it."""
_MOST_IN_FLIGHT = 6


@dataclass
class Beat:
    """What one card pays for all its dice or, with no card, what a perk or the dice's own faces pay."""

    card: Die | None
    paid: list[events.Gained]

    @property
    def gain(self) -> Gain:
        return summed([event.gain for event in self.paid])


def is_of_a_haul(event: events.Event) -> TypeGuard[events.Gained]:
    return isinstance(event, events.Gained) and not event.from_space


def beats_of(paid: Sequence[events.Gained]) -> list[Beat]:
    beats: list[Beat] = []
    for event in paid:
        card = None if event.card is Die.START else event.card  # Its credit is a face, and it has no card.
        # What the fan track pays belongs to the card that won the fan.
        if beats and (
            (card, event.perk) == (beats[-1].card, beats[-1].paid[0].perk) or _is_from_the_fan_track(event)
        ):
            beats[-1].paid.append(event)
        else:
            beats.append(Beat(card, [event]))
    return beats


def _is_from_the_fan_track(event: events.Gained) -> bool:
    return event.card is None and not (event.perk or event.gain.feet or event.gain.coins)


def _dice_of(panel: Panel, card: Die | None) -> list[Vector2]:
    """Where the hits lie that set off a card or, with no card, that pay by their own faces."""
    hits = [piece for piece in panel.state.active if (piece.die if piece.is_symbol else None) is card]
    return [Vector2(panel.spot_of(piece)) for piece in hits] or [Vector2(panel.at.name.center)]


def _fire(arena: "Arena", panel: Panel, card: Die, most: int) -> None:
    dice = _dice_of(panel, card)
    times = min(most, len(dice))
    panel.haul.fire(arena.setup.card(card), f"×{times}" * (times > 1), dice[0])
    for spot in dice[:_MOST_IN_FLIGHT]:
        panel.effects.burst(spot, (DICE[card], GOLD, CREAM), 8, arena.px(40))


def _fire_perk(arena: "Arena", panel: Panel, perk: Perk, gain: Gain) -> None:
    badge = Vector2(panel.perk_cells().get(perk, panel.at.name).center)
    panel.haul.fire(perk, paid_marks([gain]), badge)
    panel.effects.burst(badge, (GOLD, CREAM), 12, arena.px(50))


def show_perks(arena: "Arena", panel: Panel, paid: Sequence[events.SeatEvent]) -> None:
    """Show the perks that act outside the count, or in a panel with no room for it. Nothing waits."""
    if not (payouts := payouts_in(arena.setup, paid)):
        return
    # A stamp keeps to its perk's place on the shelf or, with no shelf, to the name beside the portrait.
    cells, name = panel.perk_cells(), panel.at.name
    elsewhere = name.clip(name.move(name.height, 0)) or name
    by_place: dict[tuple[int, ...], list[Perk]] = {}
    for perk in payouts:
        by_place.setdefault(tuple(cells.get(perk, elsewhere)), []).append(perk)
    for place, perks in by_place.items():
        box, things = Rect(place), paid_marks([gain for perk in perks for gain in payouts[perk]])
        words = f"{', '.join(map(perk_name, perks))} {things}".strip()
        stamp = perk_stamp(arena.app.metrics, box.size, perks[0].id, words, things)
        arena.effects.stamp(stamp, box.center, _STAMP)
    arena.play(Sound.PERK, panel.seat)


def show_card(arena: "Arena", panel: Panel, card: Die) -> None:
    """Show a card that acts outside the count. Nothing waits for it."""
    if panel.shows_cards and all(each.card is not arena.setup.card(card) for each in panel.haul.fired):
        panel.haul.begin(1, None)
        _fire(arena, panel, card, 1)
        panel.haul.linger(_LINGER)


def _best_earlier_haul(panel: Panel, foot_price: int) -> int:
    return max(
        (
            sum(in_money(event.gain, foot_price) for event in each.happened if is_of_a_haul(event))
            for each in panel.state.rounds[:-1]
        ),
        default=0,
    )


def count(arena: "Arena", panel: Panel, first: events.Gained) -> Script:
    """Count a payment together with those that follow it at once."""
    paid = [first, *arena.timeline.lanes[panel.seat].take_while(is_of_a_haul)]
    beats, state = beats_of(paid), panel.state
    cards = sum(beat.card is not None or perk_behind(arena.setup, beat.paid[0]) is not None for beat in beats)
    gain = summed([event.gain for event in paid])
    price = arena.setup.numbers.foot_price
    worth = weight(gain, price)
    # A strong pool makes such a haul in every round, so only its best yet gets the fuss.
    is_jackpot = worth >= 1 and in_money(gain, price) > _best_earlier_haul(panel, price)
    if not (panel.shows_cards and (cards or is_jackpot)):
        if is_jackpot:
            _cheer_a_rival(arena, panel)
        show_perks(arena, panel, paid)
        yield from pay(arena, panel, gain, first)
        for event in paid:
            arena.shown.apply(event)
        return
    director = arena.director
    # Alone, one's cards lie on the course, so the bots wait for a jackpot before they run there.
    takes_the_stage = is_jackpot and director.is_solo and not director.spotlight
    if takes_the_stage:
        director.spotlight = (panel.seat,)
    if not state.has_moved:
        director.call_for(Shot.RUN)
        arena.follow_the_round()
    panel.news = None
    panel.haul.begin(cards, Gain(state.feet, state.water_feet, state.coins))
    for n, beat in enumerate(beats):
        yield from _pay_beat(arena, panel, beat, CHAIN[min(n, len(CHAIN) - 1)])
    if is_jackpot:
        yield from _jackpot(arena, panel)
    elif worth >= GREAT:
        arena.play(Sound.SAFE, panel.seat)
        panel.effects.burst(panel.haul.places(panel.at)[1].center, CONFETTI, 30, arena.px(260), 0.8)
    panel.haul.linger(0.2 if is_jackpot else _LINGER)
    if takes_the_stage:
        director.spotlight = ()


def _pay_beat(arena: "Arena", panel: Panel, beat: Beat, note: Sound) -> Script:
    haul, gain, sources = panel.haul, beat.gain, _dice_of(panel, None)
    cards, total = haul.places(panel.at)
    if perk := perk_behind(arena.setup, beat.paid[0]):
        sources = [Vector2(cards[len(haul.fired)].center)]
        _fire_perk(arena, panel, perk, gain)
        arena.play(Sound.PERK, panel.seat)
        yield _DEAL
    elif beat.card is not None:
        sources = [Vector2(cards[len(haul.fired)].center)]
        _fire(arena, panel, beat.card, sum(event.card is beat.card for event in beat.paid))
        arena.play(Sound.HIT, panel.seat)
        yield _DEAL
    marks = icons_of(gain, _MOST_IN_FLIGHT)
    for n, mark in enumerate(marks):
        goal, late = panel.counter_rects().get(mark) or total, _FLIGHT * 0.4 * n / len(marks)
        panel.effects.fly(
            icon(mark, arena.px(64)), sources[n % len(sources)], goal.center, _FLIGHT * 0.6, late
        )
    yield _FLIGHT
    for event in beat.paid:
        arena.shown.apply(event)
    panel.news = replace(beat.paid[0], gain=gain)
    haul.count_to(summed([haul.goal or Gain(), gain]))
    arena.play(note, panel.seat)
    if perk or beat.card is not None:
        arena.rumble(panel.seat, 0.2 + 0.1 * len(haul.fired), 0.08)
        yield _PERK_REST if perk else _REST


def _jackpot(arena: "Arena", panel: Panel) -> Script:
    haul = panel.haul
    while haul.total.shown != haul.goal and haul.goal:
        yield 0.03
    spot = haul.jackpot_spot(panel.at)
    haul.hit_the_jackpot()
    arena.play(Sound.JACKPOT, panel.seat)
    arena.play(Sound.CHEER)
    arena.rumble(panel.seat, 0.9, 0.5)
    arena.board.figures[panel.seat].hold_pose(Pose.VICTORY, _JACKPOT + 0.5)
    mouth = jackpot_label(arena.app.metrics, panel.at).get_rect(center=spot)
    # What flies keeps near the panel, since a neighbour may be deciding.
    reach = max(arena.px(90), (panel.at.whole.width - mouth.width) / 2)
    won = [icon(mark, arena.px(64)) for mark in icons_of(haul.goal or Gain(), 1)]
    panel.effects.burst(spot, CONFETTI, 48, reach * 1.5, _JACKPOT)
    panel.effects.fountain(won, mouth, 22, reach, _JACKPOT)
    yield _JACKPOT


def _cheer_a_rival(arena: "Arena", panel: Panel) -> None:
    """Mark the jackpot of a seat that has no room for cards, in its own panel. Nothing waits for it."""
    arena.play(Sound.JACKPOT, panel.seat)
    arena.effects.burst(panel.at.whole.center, CONFETTI, 24, arena.px(180), 0.8)
    arena.effects.stamp(jackpot_label(arena.app.metrics, panel.at), panel.at.whole.center, _JACKPOT)
