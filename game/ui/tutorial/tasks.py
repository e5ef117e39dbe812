"""What a lesson can ask the learner to do."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto

from game.rules import PASS, Action, DiceOptions, MoveTo, Pick, Race
from game.ui.tutorial.practice import LEARNER, Cell, best_draw, place_at


class Tool(Enum):
    """A task that plays no action."""

    READ = auto()
    UNDO = auto()
    OPEN_HELP = auto()
    CLOSE_HELP = auto()
    HINT = auto()
    LEAVE = auto()


class Choice:
    """A task that is one decision of the race."""

    def action(self, race: Race) -> Action:
        """The action that the coach has in mind."""
        raise NotImplementedError

    def allows(self, race: Race, action: Action) -> bool:
        """Whether the later lessons still hold after this legal action."""
        return action == self.action(race)


@dataclass(frozen=True)
class Play(Choice):
    wanted: Action

    def action(self, race: Race) -> Action:
        return self.wanted


@dataclass(frozen=True)
class RunTo(Choice):
    cell: Cell

    def action(self, race: Race) -> MoveTo:
        return MoveTo(place_at(race.table.setup, self.cell))


class Roll(Choice):
    """Any draw will do that holds the dice which the script has ready to hit."""

    def action(self, race: Race) -> Action:
        return best_draw(race, LEARNER)

    def allows(self, race: Race, action: Action) -> bool:
        decision = race.decision(LEARNER)
        assert decision and isinstance(decision.options, DiceOptions) and isinstance(action, Pick)
        rolled = (*race.view(LEARNER).me.roll, *decision.options.forced, *action.pieces)
        hits = race.streams[LEARNER].script[0]
        return Counter(die for die, _face in hits) <= Counter(piece.die for piece in rolled)


class SortMisses(Choice):
    """The next round draws every die, so the learner may keep or discard as they like."""

    def action(self, race: Race) -> Action:
        return PASS

    def allows(self, race: Race, action: Action) -> bool:
        return True


Task = Tool | Choice
