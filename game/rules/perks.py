"""A rule for one seat, as data: the Season's perks, kits and twists."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.rules.dice import Die, Face, Named
from game.rules.numbers import Numbers
from game.rules.vocabulary import Clause


class Knob(Named):
    """A number that a perk can raise or lower. The first five are fields of `Numbers`."""

    LIMIT = 1
    AT_RISK_FROM = 2
    FOOT_PRICE = 3
    PURCHASES = 4
    STARTING_CREDITS = 5
    FAN_CREDITS = 6
    """The credits on each step of the fan track that has any."""
    STARTING_DICE = 7


@dataclass(frozen=True, slots=True)
class Tweak:
    knob: Knob
    by: int
    die: Die | None = None
    """The kind of the starting dice."""


@dataclass(frozen=True, slots=True)
class NewFace:
    """A face that a kind of die has in place of a blank. Every die keeps at least two blanks."""

    die: Die
    face: Face


@dataclass(frozen=True)
class Perk:
    """Its clauses act once, not for each die. Those of `When.RUN` act after a bust too."""

    id: str
    name: str
    """In English, for the catalogue to translate."""
    clauses: tuple[Clause, ...] = ()
    tweaks: tuple[Tweak, ...] = ()
    faces: tuple[NewFace, ...] = ()
    keeps: tuple[Die, ...] = ()
    """The kinds of dice that stay in Active through a bust."""
    busts_kept: int | None = None
    """In how many of a race's first busts they stay. With none, in all."""

    def keeps_on_bust(self, number: int) -> tuple[Die, ...]:
        """The kinds that it keeps through the race's bust of this number, which counts from 1."""
        return self.keeps if number <= (self.busts_kept or number) else ()


_FEWEST_BLANKS = 2
_LEAST = {Knob.LIMIT: 4, Knob.STARTING_CREDITS: 0}


def with_perks(numbers: Numbers, perks: Iterable[Perk]) -> Numbers:
    """One seat's numbers. Tweaks add up, whatever their order, and none goes below what can be played."""
    sums: dict[tuple[Knob, Die | None], int] = {}
    faces = list(numbers.faces)
    for perk in perks:
        for tweak in perk.tweaks:
            sums[tweak.knob, tweak.die] = sums.get((tweak.knob, tweak.die), 0) + tweak.by
        for new in perk.faces:
            if faces[new.die].count(Face.BLANK) > _FEWEST_BLANKS:
                at = faces[new.die].index(Face.BLANK)
                faces[new.die] = (*faces[new.die][:at], new.face, *faces[new.die][at + 1 :])
    for (knob, die), by in sums.items():
        numbers = _tweaked(numbers, knob, by, die)
    return replace(numbers, faces=tuple(faces))


def _tweaked(numbers: Numbers, knob: Knob, by: int, die: Die | None) -> Numbers:
    if knob is Knob.STARTING_DICE:
        counts = {} if die is None else {die: numbers.starting_dice.count(die) + by}
        return numbers.with_starting_dice(counts)
    if knob is Knob.FAN_CREDITS:
        steps = (
            replace(step, credits=step.credits and max(0, step.credits + by)) for step in numbers.fan_track
        )
        return replace(numbers, fan_track=tuple(steps))
    name = knob.name.lower()
    return replace(numbers, **{name: max(_LEAST.get(knob, 1), getattr(numbers, name) + by)})
