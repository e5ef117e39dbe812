"""What a lesson can ask the learner to do."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto

from game.rules import PASS, Action, Decision, DiceOptions, MoveTo, Pick, View
from game.ui.tutorial.practice import LEARNER_ROUNDS, Cell, best_draw, place_at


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

    def action(self, view: View, decision: Decision) -> Action:
        """The action that the coach has in mind."""
        raise NotImplementedError

    def allows(self, view: View, decision: Decision, action: Action) -> bool:
        """Whether the later lessons still hold after this legal action."""
        return action == self.action(view, decision)


@dataclass(frozen=True)
class Play(Choice):
    wanted: Action

    def action(self, view: View, decision: Decision) -> Action:
        return self.wanted


@dataclass(frozen=True)
class RunTo(Choice):
    cell: Cell

    def action(self, view: View, decision: Decision) -> MoveTo:
        return MoveTo(place_at(view.setup, self.cell))


class Roll(Choice):
    """Any draw will do that holds the dice which the script has ready to hit."""

    def action(self, view: View, decision: Decision) -> Action:
        return best_draw(view, decision)

    def allows(self, view: View, decision: Decision, action: Action) -> bool:
        assert isinstance(decision.options, DiceOptions) and isinstance(action, Pick)
        rolled = (*view.me.roll, *decision.options.forced, *action.pieces)
        hits = LEARNER_ROUNDS[view.table.round - 1][0]
        return Counter(die for die, _face in hits) <= Counter(piece.die for piece in rolled)


class SortMisses(Choice):
    """The next round draws every die, so the learner may keep or discard as they like."""

    def action(self, view: View, decision: Decision) -> Action:
        return PASS

    def allows(self, view: View, decision: Decision, action: Action) -> bool:
        return True


Task = Tool | Choice
