"""The race as far as the television has shown it. A phone tells nothing sooner."""

from collections.abc import Collection, Sequence

from game.play.client import Client
from game.play.messages import Notice, Update, Welcome
from game.play.shown import Shown
from game.rules import events


class Telecast:
    def __init__(self, client: Client) -> None:
        self._client = client
        self.version = 0
        """Rises whenever `shown` changes."""
        self._begin()

    def _begin(self) -> None:
        welcome = self._client.welcome
        self.shown = Shown.at_start(welcome.setup, welcome.handicaps)
        self._waiting: list[tuple[int, events.Event]] = []
        self._known = 0
        self.version += 1

    def take_in(self, notices: Sequence[Notice]) -> None:
        if any(isinstance(each, Welcome) or (isinstance(each, Update) and each.rewind) for each in notices):
            self._begin()

    @property
    def is_behind(self) -> bool:
        return bool(self._waiting) or self._known < len(self._client.events)

    def is_rolling(self, seat: int) -> bool:
        """Whether the seat's dice are still in the air."""
        return any(isinstance(event, events.Rolled) and event.seat == seat for _, event in self._waiting)

    def follow(self, count: int, seats: Collection[int]) -> None:
        """The television has shown the first `count` events, and all that happened to these `seats`."""
        happened = self._client.events
        self._waiting += enumerate(happened[self._known :], self._known)
        self._known = len(happened)
        if seats:
            # A seat is up to date only once every seat has come as far as the last event of the whole table.
            count = max([count, *(at + 1 for at, event in self._waiting if events.involves_all(event))])
        waiting = []
        for at, event in self._waiting:
            if at < count or getattr(event, "seat", None) in seats:
                self.shown.apply(event)
                self.version += 1
            else:
                waiting.append((at, event))
        self._waiting = waiting
