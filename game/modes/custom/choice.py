"""Which race a table has chosen, with all that it has changed."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from game.courses.generator import Recipe
from game.courses.library import SHIPPED, find_course, is_shipped
from game.courses.setups import CUSTOM, PUBLISHED_CARDS, RANDOM, build_setup
from game.errors import InputError
from game.play.seats.seating import HouseRules
from game.rules import CARDS, Card, Course, Die, Numbers, Setup
from game.rules.own_cards import Design
from game.rules.revisions import changed_numbers
from game.rules.stream import seeded_number

_TWO_COURSES = "grand-finale"


def card_of(chosen: str | Design) -> Card:
    return CARDS[chosen] if isinstance(chosen, str) else chosen.card()


def chosen_as(card: Card) -> str | Design:
    return Design.of(card) if card.is_own else card.id


def unbanned(colour: Die, bans: frozenset[str]) -> list[str]:
    """The published cards of a colour that may be drawn."""
    return [card for card in PUBLISHED_CARDS[colour - Die.WHITE] if card not in bans]


@dataclass(frozen=True)
class RaceChoice:
    """A published set-up, with any changes."""

    setup_id: str = "race-1"
    course: str | Course | None = None
    """An id, a map's file, or a course that came in a set-up file."""
    laps: int | None = None
    cards: tuple[str | Design, ...] = ()
    """Each replaces the card of its colour."""
    numbers: Numbers = field(default_factory=Numbers)
    bans: frozenset[str] = frozenset()
    """The cards that another of their colour stands in for, unless they are among `cards`."""
    house_rules: HouseRules | None = None
    """Hints, undo and the clock. With none, they stay as the table has them."""
    name: str | None = None
    drawn: tuple[str, ...] = ()
    """The cards that the lobby's Random has drawn for one race, which give way to `cards`."""

    @classmethod
    def of(cls, setup: Setup) -> "RaceChoice":
        """The choice that builds the same race, under today's revision."""
        courses = tuple(dict.fromkeys(setup.legs))
        course = courses[0].id if is_shipped(courses[0], setup.revision) else courses[0]
        return cls(
            _TWO_COURSES if courses[1:] else cls.setup_id,
            None if courses[1:] else course,
            len(setup.legs) // len(courses),
            tuple(map(chosen_as, setup.cards)),
            Numbers(**changed_numbers(setup.numbers)),
            name=setup.name,
        )

    @property
    def is_random(self) -> bool:
        """Whether the race depends on a seed that is drawn only as it starts."""
        return self.setup_id == RANDOM

    @property
    def known_as(self) -> str:
        """The id by which a table knows it. A published race keeps its own under house rules and bans."""
        is_changed = self.course or self.laps or self.cards
        return CUSTOM if is_changed and not self.is_random else self.setup_id

    @property
    def map_name(self) -> str | None:
        """The id or the file of the course, unless it is the base's own or came in a set-up file."""
        return self.course if isinstance(self.course, str) else None

    @property
    def recipe(self) -> Recipe | None:
        """What the course is generated from, if it is in no file."""
        return Recipe.from_id(self.map_name or "")

    @property
    def designs(self) -> list[Design]:
        return [card for card in self.cards if isinstance(card, Design)]

    def build(self, seed: int = 0) -> Setup:
        """Raises `InputError` if the course's file has gone or broken."""
        published = [card for card in self.cards if isinstance(card, str)]
        base = build_setup(self.setup_id, course=self.course, laps=self.laps, cards=published, seed=seed)
        chosen = {card.die: card for card in map(card_of, (*self.drawn, *self.cards))}
        cards = tuple(chosen.get(card.die) or self._allowed(card, seed) for card in base.cards)
        setup_id = CUSTOM if self.designs and base.id != RANDOM else base.id
        return Setup(RANDOM if self.drawn else setup_id, base.legs, cards, self.numbers, self.name)

    def _allowed(self, card: Card, seed: int) -> Card:
        if card.id not in self.bans:
            return card
        others = unbanned(card.die, self.bans)
        return CARDS[others[seeded_number(f"{seed * self.is_random}:for:{card.id}", len(others))]]

    def or_first(self) -> "RaceChoice":
        """The same choice, or on the first course if its map has gone or broken."""
        try:
            self.build()
        except InputError:
            return replace(self, setup_id=RaceChoice.setup_id, course=None)
        return self

    def build_or_first(self) -> Setup:
        return self.or_first().build()

    def with_card(self, chosen: str | Design) -> "RaceChoice":
        colour = card_of(chosen).die
        return replace(
            self, cards=(*(card for card in self.cards if card_of(card).die is not colour), chosen)
        )

    def with_bans(self, bans: frozenset[str]) -> "RaceChoice":
        """With a player's bans too, which reach even `cards`. A colour that they would empty is spared."""
        added = frozenset(card for card in bans if unbanned(CARDS[card].die, self.bans | bans))
        both = replace(self, bans=self.bans | added)
        cards = (both._allowed(card_of(card), 0).id if card in added else card for card in self.cards)
        return replace(both, cards=tuple(cards))

    def with_rules_on(self, setup_id: str) -> "RaceChoice":
        """A published set-up under the table's rules. Those of a named set-up stay with that."""
        if self.name:
            return RaceChoice(setup_id, house_rules=HouseRules())
        return RaceChoice(setup_id, numbers=self.numbers, house_rules=self.house_rules)

    def on_course(self, course: Path | str) -> "RaceChoice":
        """The same cards and rules on another course, for the laps that the course asks for."""
        cards = tuple(map(chosen_as, self.build_or_first().cards))
        return replace(self, setup_id=RaceChoice.setup_id, course=str(course), laps=None, cards=cards)

    def whole(self) -> "RaceChoice":
        """The same choice, which needs no map's file. Raises `InputError` if that has gone."""
        if not self.map_name or self.map_name in SHIPPED or self.recipe:
            return self
        return replace(self, course=find_course(self.map_name).course)
