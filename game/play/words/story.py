"""A round retold: each runner's in one plain line, and what concerned them all."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.i18n import N_, _, ngettext
from game.play.shown.perks import Payouts, payouts_in
from game.play.shown.state import SeatRound, Shown, ShownSeat, Status
from game.play.words.perks import paid_marks, perk_name
from game.play.words.terms import (
    dice_marks,
    die_name,
    die_title,
    distance_words,
    gain_marks,
    headway_words,
    listed,
    seat_mark,
)
from game.rules import COLOURS, Die, Gain, Place, Setup, events
from game.rules.movement import Gait, Stride
from game.rules.numbers import BOX_SEATS
from game.rules.track import Track

_GIST = 3
"""The most deeds in a short line."""

STATUS_WORDS = {
    Status.ROLLING: N_("Rolling…"),
    Status.PASSED: N_("Passed"),
    Status.BUSTED: N_("Bust!"),
    Status.RUNNING: N_("Running…"),
    Status.SHOPPING: N_("Shopping…"),
    Status.DONE: N_("Done"),
}


def bust_words(state: ShownSeat, *, short: bool = False) -> str:
    lost = gain_marks(state.rounds[-1].lost_to_a_bust or Gain()) if state.rounds else ""
    if short:
        return f"[bust] {_(STATUS_WORDS[Status.BUSTED])}" + f" −{lost}" * bool(lost)
    words = _("[bust] Bust! Lost {things}, won 1[fan]") if lost else _("[bust] Bust! Won 1[fan]")
    return words.format(things=lost)


def round_line(setup: Setup, names: Sequence[str], told: SeatRound, *, short: bool = False) -> str:
    """A runner's round so far: the race, their dice and their perks or, if `short`, the gist."""
    racing = [*_rolling(told, short), *_running(setup, told, short)]
    dice = list(_dice(setup, names, told, short))
    sentences = [[*racing, *dice][:_GIST]] if short else [racing, dice]
    lines = [
        *map(listed, sentences),
        perks_line(payouts_in(setup, told.happened)) if racing and not short else "",
    ]
    return " ".join(_full_stop(each[:1].upper() + each[1:]) for each in lines if each)


def _full_stop(words: str) -> str:
    """The words with a stop after them, unless they end in a name that brings its own."""
    return words if words.endswith((".", "!", "?")) else f"{words}."


def crosses_water(track: Track, start: Place, route: Sequence[Stride]) -> bool:
    """Whether a run touches water. The steps to go are counted by land, so it may save some."""
    return any(map(track.is_water, (start, *(stride.place for stride in route))))


def perks_line(payouts: Payouts) -> str:
    """Each perk that acts, with its pay. Empty if none does."""
    acted = ", ".join(f"{perk_name(perk)} {paid_marks(paid)}".strip() for perk, paid in payouts.items())
    return acted and f"[perk]\N{NO-BREAK SPACE}{acted}"


def round_gist(told: SeatRound, *, with_dice: bool) -> str:
    """A runner's round at its shortest: a bust, the steps run, and the dice gained."""
    gained = dice_marks(event.die for event in told.happened if isinstance(event, events.DieGained))
    ran = (_("ran {count}").format(count=len(told.route)) if told.route else _("stayed put")).capitalize()
    if told.lost_to_a_bust:
        ran = f"[bust] {ran if told.route else _(STATUS_WORDS[Status.BUSTED])}"
    return f"{ran}  +{gained}" if gained and with_dice else ran


def some_names(names: Sequence[str], seats: Sequence[int]) -> list[str]:
    """These seats' names or, where so many would not be read, their shapes."""
    return [names[seat] if len(seats) <= BOX_SEATS else seat_mark(seat) for seat in seats]


def _rolling(told: SeatRound, short: bool) -> Iterator[str]:
    if lost := told.lost_to_a_bust:
        things = "" if short else gain_marks(lost)
        yield _("went bust (lost {things}, won a fan)").format(things=things) if things else _("went bust")
    if told.won_swords:
        yield _("won the fight") if short else _("won the sword fight")


def _running(setup: Setup, told: SeatRound, short: bool) -> Iterator[str]:
    def by(card: Die | None, words: str) -> str:
        if card is None:
            return words
        return _("{deed} with {card}").format(deed=words, card=die_name(setup, card))

    moves = [event for event in told.happened if isinstance(event, events.Moved)]
    track, place, ran = setup.track, told.began_at, [move for move in moves if move.route]
    if moves and not ran:
        yield _("stayed put")
    for card, alike in groupby(ran, key=lambda move: None if short else move.card):
        together = list(alike)
        route = [stride for move in together for stride in move.route]
        start, place = place, route[-1].place
        to_go = track.steps_to_go(place)
        nearer = track.steps_to_go(start) - to_go
        result, saves = headway_words(len(route), nearer) or distance_words(to_go), nearer > len(route)
        means = [_("by jetpack")] * any(stride.jetpack for stride in route)
        if any(stride.gait is Gait.SHORTCUT for stride in route):
            means += [_("by shortcut")] * (saves or not short)
        elif saves and crosses_water(track, start, route):
            means.append(_("across water"))
        words = (_("ran {count}").format(count=len(route)) + " " + listed(means)).strip()
        words = words if short else by(card, _with_cost(words, together))
        yield f"{words} ({result})" if to_go else words
    if any(isinstance(event, events.Finished) for event in told.happened):
        yield _("finished")
    finder: Die | None = None
    for event in () if short else told.happened:
        if isinstance(event, events.RewardTaken):
            finder = event.card
        elif isinstance(event, events.Gained) and event.from_space:
            yield by(finder, _("picked up {things}").format(things=gain_marks(event.gain)))


def _with_cost(words: str, moves: Sequence[events.Moved]) -> str:
    paid = sum(move.coins + move.credits for move in moves)
    return _("{ran} at a cost of {money}[money]").format(ran=words, money=paid) if paid else words


def _dice(setup: Setup, names: Sequence[str], told: SeatRound, short: bool) -> Iterator[str]:
    def named(dice: Sequence[Die]) -> str:
        if not told.number:
            return dice_marks(dice)
        if len(dice) <= 2 - short and all(die in COLOURS for die in dice) and len(set(dice)) == len(dice):
            return listed([(die_name if short else die_title)(setup, die) for die in dice])
        return ngettext("{count} die", "{count} dice", len(dice)).format(count=len(dice))

    gains = [event for event in told.happened if isinstance(event, events.DieGained)]
    if bought := [event.die for event in gains if event.bought]:
        yield _("bought {dice}").format(dice=named(bought))
    if free := [event.die for event in gains if not event.bought]:
        yield _("got {dice} free").format(dice=named(free))
    for event in told.happened:
        if isinstance(event, events.DieGiven):
            yield _("gave {die} to {name}").format(die=named([event.piece.die]), name=names[event.rival])
    losses = [event for event in told.happened if isinstance(event, events.DiceLost)]
    for by_a_card, words in ((True, _("lost {dice}")), (False, _("cleared out {dice}"))):
        lost = (piece for event in losses if bool(event.card) is by_a_card for piece in event.pieces)
        if gone := [piece.die for piece in lost if not piece.borrowed]:
            yield words.format(dice=named(gone))


def swords_verdict(names: Sequence[str], event: events.SwordsCounted) -> str:
    winners, most = listed(some_names(names, event.winners)), max(event.swords)
    if not event.winners:
        return _("A tie, so nobody wins.")
    if len(event.winners) > 1:
        return _("{names} each beat a rival.").format(names=winners)
    if event.swords.count(most) > 1:
        return _("A tie: {name} wins, being first in turn from the start die [die-start].").format(
            name=winners
        )
    return _("{name} has the most swords.").format(name=winners)


def red_line_news(names: Sequence[str], event: events.RoundBegan) -> str:
    """A line that says who draws extra dice for trailing by a red line. Empty if nobody does."""
    seats = [seat for seat, limit in enumerate(event.limits) if limit.red_lines]
    extras = [
        f"{name}\N{NO-BREAK SPACE}+{event.limits[seat].red_lines}[die]"
        for seat, name in zip(seats, some_names(names, seats), strict=True)
    ]
    words = _("Extra dice for trailing the leader by a red line: {runners}")
    return words.format(runners=", ".join(extras)) if extras else ""


def round_name(number: int) -> str:
    return _("Round {number}").format(number=number) if number else _("Sprint shop")


def round_title(shown: Shown) -> str:
    first = 0 if shown.setup.numbers.sprint else 1
    if shown.tie_break:
        return _("Tie-break")
    return _("Final round") if shown.is_last_round else round_name(shown.round if shown.has_begun else first)
