"""Which race the lobby will start, in a form that the settings can keep."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from game.courses.generator import Recipe
from game.courses.setups import RANDOM, build_setup
from game.errors import InputError
from game.rules import Setup


@dataclass(frozen=True)
class RaceChoice:
    """A published set-up, with any changes. `course` is an id or a file."""

    setup_id: str = "race-1"
    course: str | None = None
    laps: int | None = None
    cards: tuple[str, ...] = ()

    @property
    def is_random(self) -> bool:
        """Whether the race depends on a seed that is drawn only as it starts."""
        return self.setup_id == RANDOM

    @property
    def recipe(self) -> Recipe | None:
        """What the course is generated from, if it is in no file."""
        return Recipe.from_id(self.course or "")

    def build(self, seed: int = 0) -> Setup:
        """Raises `InputError` if the course's file has gone or broken."""
        return build_setup(self.setup_id, course=self.course, laps=self.laps, cards=self.cards, seed=seed)

    def build_or_first(self) -> Setup:
        try:
            return self.build()
        except InputError:
            return RaceChoice().build()

    def on_course(self, course: Path | str) -> "RaceChoice":
        """The same cards on another course, for the laps that the course asks for."""
        return RaceChoice(course=str(course), cards=tuple(card.id for card in self.build_or_first().cards))

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"cards": list(self.cards)}

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> "RaceChoice":
        """The first race, if what was saved can no longer be played."""
        match saved:
            case {"setup_id": str(name), "course": str() | None, "laps": int() | None, "cards": [*cards]}:
                choice = cls(name, saved["course"], saved["laps"], tuple(map(str, cards)))
                try:
                    choice.build()
                except InputError:
                    return cls()
                return choice
        return cls()
