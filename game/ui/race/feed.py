"""Brings the host's events to the arena, and tells the host how far the screen has come."""

from collections.abc import Callable

from game.play.link.client import Client
from game.play.link.messages import Seen
from game.play.shown.state import involves_all
from game.rules.events import Event, Gained, RoundBegan
from game.ui.race.arena import Arena


class Feed:
    def __init__(self, client: Client, arena: Arena) -> None:
        self.client, self._arena = client, arena
        self.lets_act: Callable[[int], bool] = lambda seat: True
        self._seen: int | None = None
        self.is_fresh = all(isinstance(event, RoundBegan | Gained) for event in client.log.events)
        """Whether the race was opened at its start, where nothing but a sprint's purse has been gained."""
        if self.is_fresh:
            arena.timeline.add(client.log.show())
        else:
            arena.jump(client.log.show())
        self._report()

    @property
    def update_number(self) -> int:
        return self.client.update.number

    @property
    def events_shown(self) -> int:
        """How many events, from the first on, have played to their end."""
        events = self.client.log.events
        unfinished, count = set(map(id, self._arena.timeline.unfinished)), len(events)
        while unfinished and count:
            count -= 1
            unfinished.discard(id(events[count]))
        return count

    def caught_up(self, seat: int) -> bool:
        return self._arena.timeline.caught_up(seat)

    def jump_to_now(self) -> None:
        self._arena.jump(self.client.log.events)

    def skip_missed_rounds(self) -> None:
        """Jump to the present, if the race has gone on for over a round without this screen."""
        if self.client.table.round > max(1, self._arena.shown.round) + 1:
            self.jump_to_now()

    def poll(self) -> None:
        self.client.poll()
        log, timeline = self.client.log, self._arena.timeline
        if undone := log.take_undone():
            # A choice that ended a phase, or freed a waiting seat, has changed more than one panel.
            seat = undone[0][0]
            is_private = timeline.in_step and all(_is_private(event, seat) for _seat, event in undone)
            self._arena.jump(log.shown, seat if is_private else None)
        timeline.add(log.show())
        if self._arena.timeline.in_step:
            self._report()

    def _report(self) -> None:
        if self._seen != self.client.update.number:
            self._seen = self.client.update.number
            self.client.link.send(Seen(self._seen))


def _is_private(event: Event, seat: int) -> bool:
    return not involves_all(event) and getattr(event, "seat", None) == seat
