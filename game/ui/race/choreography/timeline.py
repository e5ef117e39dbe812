"""Plays events in order. Each seat has its own lane, and all lanes meet at an event of the table."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeGuard, TypeVar

from game.play.shown.state import involves_all
from game.rules import events

E = TypeVar("E", bound=events.Event)

Script = Iterator[float]
"""An animation: it changes things, and yields how many seconds to wait before it goes on."""

_HURRY = 7.0
_HASTE_PER_EVENT, _LONG_QUEUE = 0.1, 6


class Lane:
    def __init__(self, script_for: Callable[[events.Event], Script]) -> None:
        self.queue: deque[events.Event] = deque()
        self.hurried = False
        self._script_for = script_for
        self._script: Script | None = None
        self._playing: list[events.Event] = []
        self._wait = 0.0

    @property
    def playing(self) -> events.Event | None:
        return self._playing[0] if self._script else None

    @property
    def idle(self) -> bool:
        return self._script is None and not self.queue

    def haste(self, *, is_watched: bool) -> float:
        """The lane's speed. A long queue plays faster, so that a rich round does not drag."""
        if self.hurried:
            return _HURRY
        return 1 if is_watched else 1 + _HASTE_PER_EVENT * min(_LONG_QUEUE, len(self.queue))

    @property
    def unfinished(self) -> list[events.Event]:
        return [*(self._playing if self._script else ()), *self.queue]

    def take_while(self, belongs: Callable[[events.Event], TypeGuard[E]]) -> list[E]:
        """Hand the next events to the script that is playing, which must then show them."""
        taken: list[E] = []
        while self.queue and belongs(event := self.queue[0]):
            taken.append(event)
            self._playing.append(self.queue.popleft())
        return taken

    def clear(self) -> None:
        self.queue.clear()
        self._script, self._wait = None, 0.0

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        while self._wait <= 0 and not self.idle:
            if self._script is None:
                self._playing = [self.queue.popleft()]
                self._script = self._script_for(self._playing[0])
            wait = next(self._script, None)
            if wait is None:
                self._script = None
            else:
                self._wait += wait
        if self.idle:
            self._wait, self.hurried = 0.0, False


class Timeline:
    def __init__(self, seats: int, script_for: Callable[[events.Event], Script]) -> None:
        self.lanes = [Lane(script_for) for _ in range(seats)]
        self.table = Lane(script_for)
        self._held: deque[events.Event] = deque()

    @property
    def in_step(self) -> bool:
        """Whether the screen has reached the same part of the round as the rules."""
        return not self._held and self.table.idle

    @property
    def idle(self) -> bool:
        return self.in_step and all(lane.idle for lane in self.lanes)

    @property
    def unfinished(self) -> list[events.Event]:
        return [*self._held, *(event for lane in (*self.lanes, self.table) for event in lane.unfinished)]

    def caught_up(self, seat: int) -> bool:
        return self.in_step and self.lanes[seat].idle

    def add(self, happened: Iterable[events.Event]) -> None:
        self._held.extend(happened)
        self.release()

    def clear(self) -> None:
        self._held.clear()
        for lane in (*self.lanes, self.table):
            lane.clear()

    def release(self) -> None:
        """Hand each event that is due to its lane."""
        while self._held and self.table.idle:
            event = self._held[0]
            if not involves_all(event):
                assert not isinstance(event, events.TableEvent)
                self.lanes[event.seat].queue.append(self._held.popleft())
            elif all(lane.idle for lane in self.lanes):
                self.table.queue.append(self._held.popleft())
            else:
                return
