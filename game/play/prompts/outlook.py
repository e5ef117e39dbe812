"""What a choice would lead to, found by asking the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from game.i18n import _
from game.play.shown.perks import Payouts, payouts_in
from game.play.shown.state import reach_of
from game.play.words.terms import listed
from game.rules import Action, Ask, Gain, MoveTo, Race, View, events
from game.rules.steps.moving import Move
from game.rules.steps.swords import contest_winners, doublings_left


def fight_words(view: View, names: Sequence[str]) -> list[str]:
    """Lines that say who would win the sword fight with and without doubling, and what the rivals hold."""
    players = view.table.players
    swords, outcomes = [player.swords for player in players], []
    for times in range(doublings_left(view.me) + 1):
        swords[view.seat] = view.me.swords << times
        winners = contest_winners(view.table, swords)
        if view.seat in winners:
            outcome = _("you win the fight")
        elif winners:
            outcome = _("{name} wins").format(name=listed([names[seat] for seat in winners]))
        else:
            outcome = _("nobody wins")
        words = _("Doubled to {count}[sword]: {outcome}.") if times else _("Now {count}[sword]: {outcome}.")
        outcomes.append(words.format(count=swords[view.seat], outcome=outcome))
    rivals = (
        f"{names[seat]}\N{NO-BREAK SPACE}{player.swords}[sword]"
        + f" {_('(may double)')}" * bool(doublings_left(player))
        for seat, player in enumerate(players)
        if seat != view.seat
    )
    return [" ".join(outcomes), ", ".join(rivals)]


def rivals_about_to_finish(view: View) -> list[int]:
    """The rivals who have yet to move, and hold enough to reach the finish."""
    return [
        seat
        for seat, each in enumerate(view.table.players)
        if seat != view.seat
        and any(isinstance(step, Move) for step in each.agenda)
        and reach_of(
            view.table.setup.for_seat(seat), each.place, Gain(each.feet, each.water_feet), each.money
        ).reaches_finish()
    ]


class Earnings(NamedTuple):
    sums: set[int]
    """The money that could be paid, by the space, by cards and by perks."""
    by_perks: Payouts


def earnings_after(view: View, move: MoveTo) -> Earnings:
    """What is paid between a move and the shop."""
    seat, sums = view.seat, set()
    by_perks: Payouts = {}
    seen: set[object] = set()
    ahead: list[tuple[Race, int, Action, int]] = [(view.imagine(0, quiet=False), seat, move, 0)]
    while ahead:
        before, actor, action, earned = ahead.pop()
        race = before.copy()
        happened = race.apply(actor, action)
        paid = [event for event in happened if isinstance(event, events.Gained) and event.seat == seat]
        earned += sum(event.gain.coins + event.gain.credits for event in paid)
        by_perks |= payouts_in(view.table.setup, paid)  # They go by the move, whatever is chosen later.
        me, decision = race.table.players[seat], race.decision(seat)
        state = earned, me.fans, me.lost_a_die, me.gained_credit, me.after_move, *me.agenda
        if events.TurnEnded(seat) in happened or (decision and decision.ask is Ask.SHOP):
            sums.add(earned)
        elif decision is None:
            # The seat waits for a rival, whose choice pays it nothing.
            theirs = next(filter(None, map(race.decision, race.waiting_seats())))
            ahead.append((race, theirs.seat, theirs.options[-1], earned))
        elif state not in seen:
            seen.add(state)
            options = decision.options
            # Which die is lost or gained does not change the pay, and declining is the last option.
            tried = (options[0], options[-1]) if decision.ask in (Ask.LOSE, Ask.GAIN) else options
            ahead += [(race, seat, option, earned) for option in tried]
    return Earnings(sums, by_perks)
