"""A race being played: the rules, its record on disk, and the bots. It draws nothing."""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future
from dataclasses import dataclass

from game.bots.thinker import Thinker
from game.records import Autosaver, Match, Record
from game.records.progress import STAND_IN_TAG
from game.rules import Action, Ask, Race
from game.rules.events import Event

STAND_IN = "normal"
"""The bot that plays for a person who is away."""


@dataclass(frozen=True)
class _Thought:
    seat: int
    ask: Ask
    answer: Future[Action]


class Session:
    def __init__(
        self, match: Match, players: Sequence[str], on_trouble: Callable[[str], None] | None
    ) -> None:
        """`players` names the bot that would play each seat. With no `on_trouble`, nothing is saved."""
        self.match, self.players = match, players
        self.thinker = Thinker(match.record.setup, match.record.seed)
        self.on_finish: Callable[[Record], object] | None = None
        """Called as soon as the rules name the winner."""
        self.moves = 0
        """Rises with every action and undo; what was worked out from the race holds till then."""
        self._saver = Autosaver(match, on_trouble) if on_trouble else None
        self._thought: _Thought | None = None
        self._last_bot = -1

    @property
    def race(self) -> Race:
        return self.match.race

    def apply(self, seat: int, action: Action) -> list[Event]:
        self._before_change()
        events = self.match.apply(seat, action)
        # Before the save: after a kill between the two, the last action is played again, not the result lost.
        if self.on_finish and self.race.winner is not None:
            self.on_finish(self.match.record)
        self._after_change()
        return events

    def undo(self, seat: int) -> Sequence[Event]:
        """Returns the events that were taken back."""
        undone = next(entry for entry in reversed(self.match.record.entries) if entry.seat == seat)
        self._before_change()
        self.match.undo(seat)
        self._after_change()
        return undone.events

    def _before_change(self) -> None:
        # Two people can press in one frame; a kill must still lose one action at most.
        if self._saver and not self._saver.caught_up:
            self._saver.flush()

    def _after_change(self) -> None:
        self.moves += 1
        if self._saver:
            self._saver.save()

    def play_bots(self, seats: Collection[int]) -> list[Event]:
        """Never blocks. Bots take turns in a fixed order, so that their speed changes no choice."""
        events: list[Event] = []
        if thought := self._thought:
            if not thought.answer.done() or (self._saver and not self._saver.caught_up):
                return events
            self._thought = None
            action, decision = thought.answer.result(), self.race.decision(thought.seat)
            # Meanwhile a person may have taken the last die, or the seat back.
            if (
                thought.seat in seats
                and decision
                and decision.ask is thought.ask
                and action in decision.options
            ):
                if self.match.record.runners[thought.seat].is_human:
                    self.match.record.tags[STAND_IN_TAG] = "played"
                return self.apply(thought.seat, action)
        due = [seat for seat in self.race.waiting_seats() if seat in seats]
        if due:
            seat = self._last_bot = next((seat for seat in due if seat > self._last_bot), due[0])
            decision = self.race.decision(seat)
            assert decision
            answer = self.thinker.choose(self.players[seat], self.race.view(seat))
            self._thought = _Thought(seat, decision.ask, answer)
        return events

    def close(self) -> None:
        try:
            if self._saver:
                self._saver.close()
        finally:
            self.thinker.close()
