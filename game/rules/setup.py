"""All that is fixed before a race begins."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from game.rules.card import Card, Hook
from game.rules.course import Course
from game.rules.dice import COLOURS, DICE, Die, Face
from game.rules.numbers import Numbers
from game.rules.perks import Perk, with_perks
from game.rules.piece import Outcomes, outcomes_of
from game.rules.track import Track, track_of
from game.rules.vocabulary import When

FEWEST_SEATS = 2
MOST_SEATS = 8


@dataclass(frozen=True, slots=True)
class Handicap:
    credits: int = 0
    hand_tokens: int = 0


@dataclass(frozen=True)
class Setup:
    id: str
    legs: tuple[Course, ...]
    """The course of each lap."""
    cards: tuple[Card, ...]
    """The cards, one for each colour, in the order of `COLOURS`."""
    numbers: Numbers = field(default_factory=Numbers)
    name: str | None = None
    """What a table has called it, as it was typed."""
    perks: tuple[tuple[Perk, ...], ...] = ()
    """The perks of each seat, or nothing if no seat has any."""
    acting: tuple[Perk, ...] = ()
    """In the set-up that `for_seat` gives, that seat's perks."""

    def __post_init__(self) -> None:
        if not self.legs:
            raise ValueError("a set-up needs at least one lap")
        if tuple(card.die for card in self.cards) != COLOURS:
            raise ValueError("a set-up needs one card of each colour, in colour order")

    def card(self, colour: Die) -> Card:
        return self.card_of[colour]

    def for_seat(self, seat: int) -> "Setup":
        """The set-up as one seat plays it, with its own numbers. Without perks, it is this one."""
        return self._seated[seat] if self.perks else self

    @cached_property
    def _seated(self) -> list["Setup"]:
        return [
            replace(self, numbers=with_perks(self.numbers, perks), perks=(), acting=perks)
            for perks in self.perks
        ]

    @cached_property
    def perk_hooks(self) -> dict[When, list[Hook]]:
        """What the `acting` perks do at each moment at which any acts."""
        from game.rules.interpreter import perk_hooks  # Hooks need a `Turn`, which needs this class.

        return perk_hooks(self.acting)

    def dice_in_play(self, seats: int) -> list[int]:
        """How many dice there are of each kind. Those that a perk adds or takes are no part of the supply."""
        held = [die for seat in range(seats) for die in self.for_seat(seat).numbers.starting_dice]
        held.append(Die.START)
        return [
            left + held.count(die) for die, left in zip(DICE, self.numbers.supply_for(seats), strict=True)
        ]

    @property
    def revision(self) -> int:
        """The earliest revision of the rules that has this race."""
        return max(self.numbers.revision, *(card.revision for card in self.cards))

    @cached_property
    def card_of(self) -> dict[Die, Card]:
        return {card.die: card for card in self.cards}

    @cached_property
    def prices(self) -> tuple[int, ...]:
        """The price of each kind of die. Those with no card cost 0."""
        return tuple(self.card_of[die].price if die in self.card_of else 0 for die in DICE)

    @cached_property
    def outcomes(self) -> Outcomes:
        return outcomes_of(self.numbers.faces)

    @cached_property
    def blanks(self) -> tuple[int, ...]:
        """How many sides of each kind of die miss."""
        return tuple(faces.count(Face.BLANK) for faces in self.numbers.faces)

    @cached_property
    def track(self) -> Track:
        return track_of(self.legs)

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, (self.id, self.legs, self.cards, self.numbers, self.name, self.perks, self.acting)
