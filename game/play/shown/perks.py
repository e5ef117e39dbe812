"""Who has which perks, and what they paid."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from game.play.shown.state import Shown
from game.rules import Gain, Setup, events
from game.rules.perks import Perk
from game.rules.vocabulary import Deed

Payouts = dict[Perk, list[Gain]]
"""What each perk that acted paid, each time. It is empty where the perk did something else."""


def perks_of(setup: Setup, seat: int) -> list[Perk]:
    """The seat's perks, but for any that does nothing."""
    held = setup.for_seat(seat).acting
    return [perk for perk in held if perk.clauses or perk.tweaks or perk.faces or perk.keeps]


def perks_of_every_rival(setup: Setup, seat: int) -> list[Perk]:
    """Those that all the other seats have, such as a twist."""
    theirs = [perks_of(setup, rival) for rival in range(len(setup.perks)) if rival != seat]
    return [perk for first in theirs[:1] for perk in first if all(perk in each for each in theirs)]


def perk_behind(setup: Setup, event: events.Event) -> Perk | None:
    if not (isinstance(event, events.Gained) and event.perk):
        return None
    return next((perk for perk in setup.for_seat(event.seat).acting if perk.id == event.perk), None)


def payouts_in(setup: Setup, happened: Iterable[events.SeatEvent]) -> Payouts:
    """The payouts among one seat's events. A fan that a perk wins is the event after the perk's own."""
    payouts: Payouts = {}
    for event, after in pairwise([*happened, None]):
        if isinstance(event, events.Gained) and (perk := perk_behind(setup, event)):
            wins_fans = any(clause.deed is Deed.FANS for clause in perk.clauses)
            has_won = wins_fans and after == events.Gained(event.seat, Gain(fans=1))
            payouts.setdefault(perk, []).append(replace(event.gain, fans=int(has_won)))
    return payouts


def payouts_so_far(shown: Shown, seat: int) -> Payouts:
    return payouts_in(shown.setup, (event for each in shown.seats[seat].rounds for event in each.happened))
