"""What mattered most in a round, for a table too large to follow each runner."""

from collections.abc import Iterator

from game.i18n import _
from game.play.shown.state import SeatRound, Shown
from game.play.words.terms import die_mark, gain_marks
from game.rules import Gain, Place, Setup, events

MOST_HIGHLIGHTS = 3
_FINISH, _LEAD, _FIGHT, _LEAST = 100, 50, 3.5, 2
"""How much these matter, in steps run, and the least that is worth telling."""


def highlights(shown: Shown, number: int) -> list[tuple[int, str]]:
    """The seats whose round `number` mattered most so far, each with what it did, to follow its name."""
    rounds = [seat.rounds[number - 1] for seat in shown.seats]
    leader = new_leader(shown, number)
    best = [
        (*max(deeds), seat)
        for seat, told in enumerate(rounds)
        if (deeds := list(_deeds(shown.setup.for_seat(seat), told, has_taken_the_lead=seat == leader)))
    ]
    best.sort(key=lambda each: -each[0])
    return [(seat, words) for weight, words, seat in best[:MOST_HIGHLIGHTS] if weight >= _LEAST]


def new_leader(shown: Shown, number: int) -> int | None:
    """The runner who leads alone once everyone has moved in a round, if they did not as it began."""
    if not number or any(len(each.rounds) == number and not each.has_moved for each in shown.seats):
        return None

    def sole_leader(places: list[Place]) -> int | None:
        ranks = [shown.setup.track.rank(place) for place in places]
        return ranks.index(max(ranks)) if ranks.count(max(ranks)) == 1 else None

    rounds = [each.rounds[number - 1] for each in shown.seats]
    leader = sole_leader([told.ended_at for told in rounds])
    return None if leader == sole_leader([told.began_at for told in rounds]) else leader


def _deeds(setup: Setup, told: SeatRound, *, has_taken_the_lead: bool) -> Iterator[tuple[float, str]]:
    """Each thing that a runner did, with how much it matters."""
    steps, price = len(told.route), setup.numbers.foot_price
    if any(isinstance(event, events.Finished) for event in told.happened):
        yield _FINISH - setup.track.steps_to_go(told.ended_at), _("finished")
    if has_taken_the_lead:
        yield _LEAD, _("took the lead")
    if steps:
        yield steps, _("ran {count}").format(count=steps)
    if (lost := told.lost_to_a_bust) and (lost.feet or lost.coins):
        most = Gain(feet=lost.feet) if lost.feet else Gain(coins=lost.coins)
        words = _("lost {things} to a bust").format(things=gain_marks(most))
        yield 1 + lost.feet + (lost.coins + lost.credits) / price, words
    if told.won_swords:
        yield _FIGHT, _("won the fight")
    for event in told.happened:
        if isinstance(event, events.DieGained) and event.bought:
            yield setup.prices[event.die] / 2, _("bought {dice}").format(dice=die_mark(event.die))
