"""The seats that bots play, one question at a time."""

from collections.abc import Callable, Collection
from concurrent.futures import Future
from dataclasses import dataclass

from game.bots import is_built_in
from game.bots.thinker import Thinker
from game.play.link.messages import Answer
from game.play.link.questions import Questions
from game.play.seats.authority import HostSeats
from game.play.seats.entrant import STAND_IN
from game.rules import Action, Race


@dataclass(frozen=True)
class _Thought:
    seat: int
    decision: int
    action: Future[Action]


class BotSeats:
    """The bots and stand-ins of a race. They take turns in a fixed order, so that speed changes no choice."""

    def __init__(self, seats: HostSeats, thinker: Thinker, scripted: Collection[int] = ()) -> None:
        self._seats, self.thinker, self._scripted = seats, thinker, scripted
        self.has_failed = False
        """A bot has failed, so a stand-in plays for every bot of one's own."""
        self._thought: _Thought | None = None
        self._last = -1

    @property
    def seats(self) -> Collection[int]:
        entrants = enumerate(self._seats.state.entrants)
        return [seat for seat, each in entrants if each.is_played_by_bot and seat not in self._scripted]

    def _player(self, seat: int) -> str:
        entrant = self._seats.state.entrants[seat]
        is_out = entrant.is_human or (self.has_failed and not is_built_in(entrant.player))
        return STAND_IN if is_out else entrant.player

    def ask(self, race: Race, questions: Questions, must_wait: Callable[[int], bool]) -> None:
        """Set the next bot thinking, unless one is. If it must wait, so do those after it."""
        due = [] if self._thought else [seat for seat in race.waiting_seats() if seat in self.seats]
        if due and not must_wait(seat := next((seat for seat in due if seat > self._last), due[0])):
            self._last, decision = seat, questions.id_for(seat)
            assert decision
            action = self.thinker.choose(self._player(seat), race.view(seat))
            self._thought = _Thought(seat, decision, action)

    def answer(self) -> tuple[int, Answer] | None:
        """A seat and its answer, once there is one. Raises `InputError` for a bot that failed."""
        thought = self._thought
        if thought is None or not thought.action.done():
            return None
        self._thought = None
        action = thought.action.result()
        return (thought.seat, Answer(thought.decision, action)) if thought.seat in self.seats else None
