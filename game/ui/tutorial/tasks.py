"""What a lesson can ask the learner to do."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto

from game.courses.grid import Cell
from game.rules import Action, Decision, DiceOptions, Die, MoveTo, Pick, View
from game.rules.dice import GREYS
from game.ui.tutorial.practice import LEARNER_ROUNDS, best_draw, place_at


class Tool(Enum):
    """A task that plays no action."""

    READ = auto()
    UNDO = auto()
    OVERVIEW = auto()
    HELP = auto()
    """Explain, which is done once it has been opened and closed."""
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


class RunHome(RunTo):
    """Run to the finish, or stop short of it."""

    def allows(self, view: View, decision: Decision, action: Action) -> bool:
        return isinstance(action, MoveTo) and view.setup.track.steps_to_go(action.place) >= 0


class Roll(Choice):
    """Draw and roll. Any draw will do that holds the dice which the script has ready to hit."""

    def action(self, view: View, decision: Decision) -> Action:
        return best_draw(view, decision)

    def allows(self, view: View, decision: Decision, action: Action) -> bool:
        assert isinstance(decision.options, DiceOptions) and isinstance(action, Pick)
        rolled = (*view.me.roll, *decision.options.forced, *action.pieces)
        hits = LEARNER_ROUNDS[view.table.round - 1][0]
        return Counter(die for die, _face in hits) <= Counter(piece.die for piece in rolled)


class ChooseDiscards(Choice):
    """Discard misses, or keep them: the next round draws every die anyway."""

    def action(self, view: View, decision: Decision) -> Action:
        return Pick(tuple(piece for piece in view.me.roll if piece.die in GREYS))

    def allows(self, view: View, decision: Decision, action: Action) -> bool:
        return True


class ClearOut(Choice):
    """Clear out a light grey die, from any zone."""

    def action(self, view: View, decision: Decision) -> Action:
        return Pick((next(piece for piece in view.me.roll if piece.die is Die.LIGHT_GREY),))

    def allows(self, view: View, decision: Decision, action: Action) -> bool:
        return isinstance(action, Pick) and [piece.die for piece in action.pieces] == [Die.LIGHT_GREY]


@dataclass(frozen=True)
class Alone:
    """The learner makes every decision, up to the start of a round or else to the end of the race."""

    until_round: int | None = None


Task = Tool | Choice | Alone
