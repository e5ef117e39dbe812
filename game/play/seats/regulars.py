"""The people that a lobby offers by name, each with the runner, hat and head start that they last had."""

from collections.abc import Iterable

from game.cast import RUNNERS
from game.names import name_key, same_name
from game.play.seats.devices import Device
from game.play.seats.entrant import Entrant
from game.records.record import HUMAN
from game.rules import Handicap

MOST_KEPT = 16
_MOST_PASSING = 4
MOST_OFFERED = MOST_KEPT + _MOST_PASSING


def named(people: Iterable[Entrant], name: str) -> Entrant | None:
    """The first of the people who has this name. Nobody has the empty one."""
    return next((each for each in people if each.name and same_name(each.name, name)), None)


def as_regulars(entrants: Iterable[Entrant], most: int = MOST_KEPT) -> list[Entrant]:
    """The first named people among the entrants, each once, with nothing of their seats or devices."""
    people: dict[str, Entrant] = {}
    for each in entrants:
        if each.is_human and each.name:
            runner = each.lost_runner or each.runner
            person = Entrant(HUMAN, each.name, runner * (runner in RUNNERS), None, each.handicap, each.hat)
            people.setdefault(name_key(each.name), person)
    return list(people.values())[:most]


class Regulars:
    def __init__(self) -> None:
        self.kept: list[Entrant] = []
        """The latest first. The settings keep these."""
        self.passing: dict[Device, Entrant] = {}
        """Who each guest was as they left a lobby. They are kept apart, so that no guest can push out or
        change the people above just by sitting down."""

    def all(self) -> list[Entrant]:
        return as_regulars([*reversed([*self.passing.values()][-_MOST_PASSING:]), *self.kept], MOST_OFFERED)

    def head_start_of(self, name: str) -> Handicap:
        return person.handicap if (person := named(self.all(), name)) else Handicap()

    def keep(self, entrants: Iterable[Entrant]) -> None:
        people = as_regulars(entrants)
        self.kept = as_regulars([*people, *self.kept])
        self.passing = {guest: each for guest, each in self.passing.items() if not named(people, each.name)}

    def see_off(self, entrant: Entrant) -> None:
        """Note a person who has left their seat in a lobby."""
        if entrant.device and entrant.is_remote:
            self.passing.pop(entrant.device, None)
            self.passing[entrant.device] = entrant
        else:
            self.keep([entrant])
