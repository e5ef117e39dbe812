"""The race as the phones are shown it: no sooner than the host's window, or with none, at a pace."""

import time
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from game.i18n import language
from game.net.phone.pace import Pace
from game.play.link.client import Client
from game.play.link.host import Host
from game.play.link.messages import Seen
from game.play.seats.entrant import Entrant, names_of
from game.play.session import Session
from game.play.shown.state import Shown, involves_all
from game.play.words.watching import most_watchable
from game.rules import events

T = TypeVar("T")


@dataclass(frozen=True)
class TakenBack:
    """An undo of events that had been shown."""

    undone: list[tuple[int, events.Event]]
    """Each event, with the seat that took it back."""


class Spectator:
    """The race as far as the host's window has shown it."""

    def __init__(self, session: Session, host: Host) -> None:
        self.session, self.host = session, host
        self._client = Client(host.link(drives=False))
        self.shown = self.replayed(())
        self.history: list[events.Event | TakenBack] = []
        """All that has been shown, in that order."""
        self.versions = [0] * len(self.shown.seats)
        """For each seat, a number that rises when something that concerns it is shown."""
        self.last_rolls: dict[int, events.Rolled] = {}
        """The last roll of each seat that has rolled in this round."""
        self._next_events: dict[int, events.Event | None] = {}
        """For each seat that is behind, the next event to show it other than a move of dice, if any."""
        self._shared: dict[Hashable, tuple[object, Any]] = {}
        self._note_next_events()

    @property
    def entrants(self) -> list[Entrant]:
        return self.host.seats.state.entrants

    @property
    def names(self) -> list[str]:
        return self.shared("names", self.entrants, lambda: names_of(self.entrants))

    @property
    def version(self) -> int:
        """A number that rises when anything is shown."""
        return len(self.history)

    @property
    def positions(self) -> list[int]:
        seats = range(len(self.versions))
        return self.shared("positions", self.version, lambda: list(map(self.shown.position_of, seats)))

    def shared(self, key: Hashable, basis: object, make: Callable[[], T]) -> T:
        """A value that all the phones of one language use. It is made again only when `basis` changes."""
        key = key, language()
        if key not in self._shared or self._shared[key][0] != basis:
            self._shared[key] = basis, make()
        value: T = self._shared[key][1]
        return value

    def is_behind(self, seat: int) -> bool:
        return seat in self._next_events

    def is_rolling(self, seat: int) -> bool:
        """Whether the seat's dice are in the air."""
        return isinstance(self._next_events.get(seat), events.Rolled)

    def watched_by(self, seat: int) -> int | None:
        """Whose dice a seat's phone shows, once its own have stopped."""
        has_stopped = self.shown.seats[seat].has_stopped_rolling
        return most_watchable(self.shown, self.entrants) if has_stopped else None

    def replayed(self, happened: Iterable[events.Event]) -> Shown:
        shown = Shown.at_start(self._client.welcome.setup, self._client.welcome.handicaps)
        for event in happened:
            shown.apply(event)
        return shown

    def catch_up(self) -> None:
        notices, log, version = self._client.poll(), self._client.log, self.version
        if undone := log.take_undone():
            self.shown = self.replayed(log.shown)
            self.history.append(TakenBack(undone))
            self.versions = [count + 1 for count in self.versions]
        for event in self._due() if log.unshown else ():
            self.shown.apply(event)
            self.history.append(event)
            self.versions = [count + _concerns(event, seat) for seat, count in enumerate(self.versions)]
            if isinstance(event, events.Rolled):
                self.last_rolls[event.seat] = event
            elif isinstance(event, events.RunBegan):
                self.last_rolls.clear()
        if notices or version != self.version:
            self._note_next_events()

    def _note_next_events(self) -> None:
        self._next_events = {}
        for event in self._client.log.unshown.values():
            for seat in range(len(self.versions)):
                if _concerns(event, seat) and self._next_events.get(seat) is None:
                    self._next_events[seat] = None if isinstance(event, events.DiceMoved) else event

    def _due(self) -> list[events.Event]:
        """Take from the log the events to show now."""
        screen, log = self.session.screen, self._client.log
        if screen is None or self.host.is_stalled:
            return log.show(self._events_saved())
        seats = list(filter(self.session.has_shown, range(len(self.versions))))
        # A seat is up to date only once every seat has come to the last event of the whole table.
        beats = [at + 1 for at, event in log.unshown.items() if seats and involves_all(event)]
        # Before it has heard of an undo, the screen counts events that are no longer there.
        count = screen.events_shown if screen.update_number >= log.rewound_at else 0
        return log.show(max([count, *beats]), seats)

    def _events_saved(self) -> int:
        unsaved = self.host.match.record.entries[-1:] if self.host.saved_number < self.host.number else []
        return len(self._client.log.events) - sum(len(entry.events) for entry in unsaved)


class PacedSpectator(Spectator):
    """The race of a host with no window. It stands in for one: bots, prompts and the clock wait for it."""

    def __init__(self, session: Session, host: Host, speed: float) -> None:
        super().__init__(session, host)
        self._pace = Pace(len(self.versions), speed)
        self.is_watched = False
        """With nobody to watch, every event is shown at once."""
        self.catch_up()
        self.is_watched, session.screen = True, self

    @property
    def is_busy(self) -> bool:
        """Whether more will be shown, or asked, without anybody's doing."""
        return not (self.host.is_stalled or all(map(self.caught_up, range(len(self.versions)))))

    @property
    def update_number(self) -> int:
        return min(self._client.update.number, self.host.saved_number)

    @property
    def events_shown(self) -> int:
        return min(self._client.log.unshown, default=len(self._client.log.events))

    def caught_up(self, seat: int) -> bool:
        return not self.is_behind(seat) and self._pace.is_free(seat, time.monotonic())

    def lets_act(self, seat: int) -> bool:
        return True

    def catch_up(self) -> None:
        super().catch_up()
        if not any(isinstance(each, events.TableEvent) for each in self._client.log.unshown.values()):
            self._client.link.send(Seen(self._client.update.number))

    def _due(self) -> list[events.Event]:
        log, saved = self._client.log, self._events_saved()
        if not self.is_watched:
            return log.show(saved)
        unshown = {at: event for at, event in log.unshown.items() if at < saved}
        # Guests at other PCs do not wait for the phones, which must not fall a whole round behind them.
        if len(rounds := [at for at, each in unshown.items() if isinstance(each, events.RoundBegan)]) > 1:
            return log.show(rounds[-1])
        bots = [seat for seat, each in enumerate(self.entrants) if each.is_played_by_bot]
        return log.show(0, places=self._pace.due(unshown, bots, time.monotonic()))


def _concerns(event: events.Event, seat: int) -> bool:
    return involves_all(event) or getattr(event, "seat", None) == seat
