"""The awards of a finished race. docs/report.md says how each is judged."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from operator import attrgetter
from typing import assert_never

from game.i18n import N_, _, ngettext
from game.play.shown.deeds import Deeds, Highlight, deeds_of
from game.play.words.terms import gain_marks, percent
from game.records import Record
from game.rules import Gain, events

_LEAST_COMEBACK = 3


class AwardKind(Enum):
    """The kinds of award. The values are the ids in `replay --report`."""

    BOLDEST_PUSH = "boldest-push"
    CRUELLEST_BUST = "cruellest-bust"
    LONGEST_RUN = "longest-run"
    BEST_COMEBACK = "best-comeback"
    FRONT_RUNNER = "front-runner"
    HOT_STREAK = "hot-streak"
    DUELLIST = "duellist"
    CROWD_PLEASER = "crowd-pleaser"
    BIG_SPENDER = "big-spender"
    STEADY_HAND = "steady-hand"
    BEST_ROUND = "best-round"


_LOOKS = {
    AwardKind.BOLDEST_PUSH: (N_("Boldest push"), "risk"),
    AwardKind.CRUELLEST_BUST: (N_("Cruellest bust"), "bust"),
    AwardKind.LONGEST_RUN: (N_("Longest run"), "foot"),
    AwardKind.BEST_COMEBACK: (N_("Best comeback"), "jetpack"),
    AwardKind.FRONT_RUNNER: (N_("Front runner"), "crown"),
    AwardKind.HOT_STREAK: (N_("Hot streak"), "clover"),
    AwardKind.DUELLIST: (N_("Sharpest sword"), "swords"),
    AwardKind.CROWD_PLEASER: (N_("Crowd pleaser"), "fan"),
    AwardKind.BIG_SPENDER: (N_("Big spender"), "money"),
    AwardKind.STEADY_HAND: (N_("Steady hand"), "hand"),
    AwardKind.BEST_ROUND: (N_("Finest hour"), "roll"),
}


@dataclass(frozen=True)
class Award:
    kind: AwardKind
    seat: int
    figure: int | float
    """A count, or the chance of a bust."""
    moment: Highlight
    merit: tuple[float, ...]
    """What ranks claims to one award: the greater has it."""
    stake: Gain = field(default_factory=Gain)

    @property
    def title(self) -> str:
        return _(_LOOKS[self.kind][0])

    @property
    def icon(self) -> str:
        return _LOOKS[self.kind][1]

    @property
    def detail(self) -> str:
        """The figure in words, with icons."""
        words = _wording(self.kind, int(self.figure))
        return words.format(
            count=int(self.figure), chance=percent(self.figure), things=gain_marks(self.stake)
        )

    def to_json(self) -> dict[str, object]:
        figure = round(self.figure, 4)
        return {"id": self.kind.value, "seat": self.seat, "figure": figure, "round": self.moment.round}


def _wording(kind: AwardKind, count: int) -> str:
    match kind:
        case AwardKind.BOLDEST_PUSH:
            return _("Pushed at {chance} risk, and hit")
        case AwardKind.CRUELLEST_BUST:
            return _("Lost {things} at {chance} risk")
        case AwardKind.LONGEST_RUN:
            return ngettext("{count} step gained in a round", "{count} steps gained in a round", count)
        case AwardKind.BEST_COMEBACK:
            return ngettext("Closed a gap of {count} step", "Closed a gap of {count} steps", count)
        case AwardKind.FRONT_RUNNER:
            return ngettext("{count} round in the lead", "{count} rounds in the lead", count)
        case AwardKind.HOT_STREAK:
            return ngettext("{count} risky push in a row", "{count} risky pushes in a row", count)
        case AwardKind.DUELLIST:
            return ngettext("{count} fight won", "{count} fights won", count)
        case AwardKind.CROWD_PLEASER:
            return ngettext("{count} fan won", "{count} fans won", count)
        case AwardKind.BIG_SPENDER:
            return _("{count}[money] spent on dice")
        case AwardKind.STEADY_HAND:
            return ngettext("{count} round with no bust", "{count} rounds with no bust", count)
        case AwardKind.BEST_ROUND:
            return ngettext("{count} hit in a round", "{count} hits in a round", count)
        case _:
            assert_never(kind)


Claims = Callable[[Deeds], Iterator[Award]]


def _worth(stake: Gain) -> float:
    """What a stake is worth in feet, at the usual price of one."""
    return stake.feet + stake.water_feet + (stake.coins + stake.credits + stake.swords) / 4


def _counted(kind: AwardKind, deeds: Deeds, count: int, moment: Highlight) -> Award:
    return Award(kind, deeds.seat, count, moment, (count,))


def _bold_pushes(deeds: Deeds) -> Iterator[Award]:
    for each in deeds.gambles:
        if each.hit and (chance := float(each.chance)):
            yield Award(AwardKind.BOLDEST_PUSH, deeds.seat, chance, each.moment, (chance, _worth(each.stake)))


def _busts(deeds: Deeds) -> Iterator[Award]:
    for each in deeds.gambles:
        if each.bust and _worth(each.stake) and (chance := float(each.chance)):
            merit = _worth(each.stake) * (1 - chance), -chance
            yield Award(AwardKind.CRUELLEST_BUST, deeds.seat, chance, each.moment, merit, each.stake)


def _runs(deeds: Deeds) -> Iterator[Award]:
    return (
        _counted(AwardKind.LONGEST_RUN, deeds, each.steps, each.run)
        for each in deeds.rounds
        if each.steps > 0
    )


def _comebacks(deeds: Deeds) -> Iterator[Award]:
    gap = 0
    for each in deeds.rounds:
        if each.lead >= 0 and gap >= _LEAST_COMEBACK:
            yield _counted(AwardKind.BEST_COMEBACK, deeds, gap, each.run)
        gap = max(gap, -each.lead) if each.lead < 0 else 0


def _leads(deeds: Deeds) -> Iterator[Award]:
    if led := [each for each in deeds.rounds if each.lead > 0]:
        yield _counted(AwardKind.FRONT_RUNNER, deeds, len(led), max(led, key=attrgetter("steps")).run)


def _streaks(deeds: Deeds) -> Iterator[Award]:
    for each in deeds.rounds:
        if len(held := each.pushes_held) > 1:
            moment = Highlight(each.number, held[0].moment.first, held[-1].moment.last)
            yield _counted(AwardKind.HOT_STREAK, deeds, len(held), moment)


def _fights(deeds: Deeds) -> Iterator[Award]:
    if won := [each for each in deeds.rounds if each.won_swords]:
        last = won[-1]
        moment = Highlight(last.number, last.run_began - 1, last.run.last)
        yield _counted(AwardKind.DUELLIST, deeds, len(won), moment)


def _fans(deeds: Deeds) -> Iterator[Award]:
    cheers = [
        Highlight(each.number, each.began if at < each.run_began else each.run_began, at)
        for each in deeds.rounds
        for at, event in each.happened.items()
        if isinstance(event, events.Gained) and event.gain.fans
    ]
    if deeds.fans > 1:
        yield _counted(AwardKind.CROWD_PLEASER, deeds, deeds.fans, cheers[-1])


def _shopping(deeds: Deeds) -> Iterator[Award]:
    purchases = [
        (event.coins + event.credits, Highlight(each.number, at, at))
        for each in deeds.rounds
        for at, event in each.happened.items()
        if isinstance(event, events.DieGained) and event.bought
    ]
    if purchases:
        _price, dearest = max(purchases, key=lambda purchase: purchase[0])
        yield _counted(AwardKind.BIG_SPENDER, deeds, sum(price for price, _moment in purchases), dearest)


def _no_busts(deeds: Deeds) -> Iterator[Award]:
    if deeds.rounds and not deeds.busts:
        best = max(deeds.rounds, key=attrgetter("steps"))
        yield _counted(AwardKind.STEADY_HAND, deeds, len(deeds.rounds), best.run)


def _rounds(deeds: Deeds) -> Iterator[Award]:
    for each in deeds.rounds:
        rolls = [at for at, event in each.happened.items() if isinstance(event, events.Rolled)]
        moment = Highlight(each.number, each.began, max(rolls, default=each.began))
        yield Award(
            AwardKind.BEST_ROUND, deeds.seat, each.hits, moment, (not each.every(events.Busted), each.hits)
        )


_OPEN_TO_ALL: tuple[Claims, ...] = (_bold_pushes, _busts, _runs, _comebacks)
_FOR_PEOPLE: tuple[Claims, ...] = (_leads, _streaks, _fights, _fans, _shopping, _no_busts)


def _best(claims: Claims, everyone: Sequence[Deeds]) -> list[Award]:
    """The claims that are level at the top, the earliest first."""
    found = [award for deeds in everyone for award in claims(deeds)]
    top = max((award.merit for award in found), default=None)
    return sorted((award for award in found if award.merit == top), key=lambda award: award.moment.first)


def awards_of(record: Record) -> list[Award]:
    """A race's awards: those open to all, then one for each person with none. Empty if unfinished."""
    if record.winner is None:
        return []
    everyone = deeds_of(record)
    people = [seat for seat, participant in enumerate(record.runners) if participant.is_human]
    given: list[Award] = []

    def is_waiting(seat: int) -> bool:
        return seat in people and all(award.seat != seat for award in given)

    for claims in _OPEN_TO_ALL:
        given += sorted(_best(claims, everyone), key=lambda award: not is_waiting(award.seat))[:1]
    for claims in _FOR_PEOPLE:
        if any(map(is_waiting, people)):
            given += [award for award in _best(claims, everyone) if is_waiting(award.seat)][:1]
    for seat in filter(is_waiting, people):
        given += _best(_rounds, [everyone[seat]])[:1]
    return given
