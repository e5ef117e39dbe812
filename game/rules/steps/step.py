"""One thing that a seat has still to do. Steps are frozen data, so any moment can be copied and saved."""

from typing import TYPE_CHECKING

from game.rules.actions import Action
from game.rules.decisions import Decision, Refusal, Wait
from game.rules.dice import Die

if TYPE_CHECKING:
    from game.rules.state import Player, Table
    from game.rules.turn import Turn


class Step:
    __slots__ = ()

    def run(self, turn: "Turn") -> Decision | Wait | None:
        """Do the step and return None; or change nothing, and return what it asks or waits for."""
        raise NotImplementedError

    def answer(self, turn: "Turn", action: Action) -> None:
        """Do the step with one of the options that `run` offered."""
        raise NotImplementedError

    def refusal(self, turn: "Turn", action: object) -> Refusal:
        """Why an action that was not offered is illegal."""
        return Refusal.NOT_OFFERED

    def demand(self, table: "Table", player: "Player", die: Die) -> int:
        """A generous bound on the dice of a kind that this step, and all it leads to, can claim."""
        return 0

    def income(self, table: "Table", player: "Player") -> float:
        """A generous bound on the money that this step, and all it leads to, can bring."""
        return 0

    def may_give_to(self, seat: int) -> bool:
        return False
