"""A set-up as it is stored: each course once, and the cards by id, price and revision, or by their design."""

from dataclasses import dataclass

from game.names import clean_name
from game.records.errors import Unknown, require
from game.records.format import limits
from game.records.format.decoding import unknown
from game.rules import COLOURS, Card, Course, Die, Face, Numbers, Setup
from game.rules.course import UNREACHABLE, Terrain
from game.rules.dice import FACES
from game.rules.house_rules import has_sound_perks
from game.rules.own_cards import LONGEST_NAME, Design
from game.rules.perks import Perk
from game.rules.revisions import REVISION, find_card
from game.rules.setup import MOST_SEATS


def require_revision(revision: int, where: str) -> None:
    require(revision >= 1, where)
    if revision > REVISION:
        raise Unknown(where)


@dataclass(frozen=True)
class PricedCard:
    id: str
    price: int
    revision: int
    design: Design | None = None
    """All of a player's own card."""

    @classmethod
    def of(cls, card: Card) -> "PricedCard":
        return cls(card.id, card.price, card.revision, Design.of(card) if card.is_own else None)

    def card(self) -> Card:
        require_revision(self.revision, "setup.cards")
        if design := self.design:
            require(design.is_allowed and design.name == clean_name(design.name, LONGEST_NAME), "setup.cards")
            require(design.name and PricedCard.of(design.card()) == self, "setup.cards")
            return design.card()
        try:
            return find_card(self.id, self.revision, self.price)
        except LookupError:
            raise unknown(self.id, "setup.cards") from None


@dataclass(frozen=True)
class StoredSetup:
    id: str
    courses: tuple[Course, ...]
    legs: tuple[int, ...]
    """The index in `courses` of each lap's course."""
    cards: tuple[PricedCard, ...]
    numbers: Numbers
    name: str | None = None
    perks: tuple[tuple[Perk, ...], ...] = ()

    @classmethod
    def of(cls, setup: Setup) -> "StoredSetup":
        courses = tuple(dict.fromkeys(setup.legs))
        cards = tuple(map(PricedCard.of, setup.cards))
        return cls(
            setup.id,
            courses,
            tuple(map(courses.index, setup.legs)),
            cards,
            setup.numbers,
            setup.name,
            setup.perks,
        )

    def setup(self) -> Setup:
        """The set-up that this stands for. Raises `Flaw` if no race could be run on it."""
        require(0 < len(self.legs) <= limits.LAPS and max(self.legs) < len(self.courses), "setup.legs")
        cards = tuple(card.card() for card in self.cards)
        require(tuple(card.die for card in cards) == COLOURS, "setup.cards")
        require_revision(self.numbers.revision, "setup.numbers.revision")
        for number, course in enumerate(self.courses):
            check_course(course, f"setup.courses.{number}")
        _check_numbers(self.numbers)
        require(self.name is None or self.name == clean_name(self.name, LONGEST_NAME), "setup.name")
        legs = tuple(self.courses[leg] for leg in self.legs)
        setup = Setup(self.id, legs, cards, self.numbers, self.name, self.perks)
        require(has_sound_perks(setup), "setup.perks")
        return setup


def check_course(course: Course, where: str) -> None:
    """Raise `Flaw` for a course that cannot be raced or drawn."""
    spaces, geometry = course.spaces, course.geometry
    terrains = [space.terrain for space in spaces]
    require(terrains.count(Terrain.START) == terrains.count(Terrain.FINISH) == 1, f"{where}.spaces")
    for number, space in enumerate(spaces):
        ways_on = (*space.neighbours, *(shortcut.exit for shortcut in space.shortcuts))
        require(all(there < len(spaces) for there in ways_on), f"{where}.spaces.{number}")
    dry_steps = course.distances([course.start], swimming=False)[course.finish]
    require(max(dry_steps, course.steps_left[course.start]) < UNREACHABLE, f"{where}.spaces")
    require(len(geometry.centres) == len(spaces) and all(geometry.centres), f"{where}.geometry.centres")
    require(min(geometry.size) >= 1, f"{where}.geometry.size")
    outline = geometry.cell_outline
    extents = [max(axis) - min(axis) for axis in zip(*outline, strict=True)]
    require(len(outline) >= 3 and min(extents) > 0, f"{where}.geometry.cell_outline")
    require(all(len(line) >= 2 for line in geometry.red_lines), f"{where}.geometry.red_lines")


def _check_numbers(numbers: Numbers) -> None:
    require(numbers.foot_price, "setup.numbers.foot_price")
    # A step of the fan track that paid a fan would go on paying for ever.
    require(numbers.fan_track and not any(step.fans for step in numbers.fan_track), "setup.numbers.fan_track")
    for die, faces in zip(Die, numbers.faces, strict=True):
        has_no_card = die not in COLOURS and max(faces, default=Face.BLANK) >= Face.SYMBOL
        is_sound = len(faces) == len(FACES[die]) and Face.BLANK in faces and not has_no_card
        require(is_sound, f"setup.numbers.faces.{die.id}")
    dice = numbers.starting_dice
    require(Die.START not in dice and len(dice) * MOST_SEATS <= limits.SMALL_NUMBER, "setup.numbers")
