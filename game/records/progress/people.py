"""Each person's records, and their wins against each other and against the bots."""

from dataclasses import dataclass, replace
from datetime import datetime

from game.records.progress.finishes import Person, Placing
from game.records.progress.results import Progress, Result

Opponent = Person | str
"""A bot is known by its rival's id, at whatever level, or else by its own."""


@dataclass
class Score:
    """The races in which one finished ahead of an opponent, behind them and level."""

    ahead: int = 0
    behind: int = 0
    level: int = 0

    @property
    def races(self) -> int:
        return self.ahead + self.behind + self.level


def by_person(progress: Progress) -> dict[Person, Progress]:
    """The people of this PC, the one with most races first, and then those met only as opponents."""
    people: dict[Person, dict[datetime, Result]] = {}
    for result in progress.results:
        # Of two seats under one name, the better counts.
        own = people.setdefault(result.person, {})
        better = own.setdefault(result.began, result)
        if result.won_cup:
            own[result.began] = replace(better, won_cup=True)
    for result in progress.results + progress.later_tries:
        for person in filter(None, (result.person, *(other.person for other in result.opponents))):
            people.setdefault(person, {})
    ranked = sorted(people, key=lambda person: (-len(people[person]), person))
    return {person: Progress(tuple(people[person].values())) for person in ranked}


def head_to_head(progress: Progress, person: Person) -> dict[Opponent, Score]:
    """People first, and then bots, each with the most often met first."""
    scores: dict[Opponent, Score] = {}
    for placings in _races(progress):
        best: dict[Opponent, int] = {}
        for opponent, position in sorted(placings, key=lambda placing: placing[1]):
            best.setdefault(opponent, position)
        if own := best.pop(person, None):
            for opponent, position in best.items():
                score = scores.setdefault(opponent, Score())
                score.ahead += own < position
                score.behind += own > position
                score.level += own == position
    return dict(sorted(scores.items(), key=lambda item: (isinstance(item[0], str), -item[1].races)))


def _races(progress: Progress) -> list[list[tuple[Opponent, int]]]:
    """Who ran in each race, and their positions."""
    return [
        [(result.person, result.position), *((_known_as(each), each.position) for each in result.opponents)]
        for result in {result.began: result for result in progress.results}.values()
    ]


def _known_as(placing: Placing) -> Opponent:
    return placing.person or (placing.bot or "").partition("@")[0]
