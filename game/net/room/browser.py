"""Races against bots for one person, in this PC's browser. Nothing here needs a screen."""

import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from dataclasses import replace
from queue import SimpleQueue

from game.i18n import _
from game.modes.single import plan_rematch
from game.net.room.opening import Opening
from game.net.room.room import Room
from game.net.transport.entrances import Entrances
from game.play.plan import RacePlan
from game.play.seats.entrant import Presence
from game.records import Record
from game.records.tags import LENT_TAG


def on_loopback() -> Entrances:
    """Entrances for this PC alone, whatever `CUBITOS_BIND` says. Raises `InputError`.

    They have the usual port if it is free, since a browser keeps the page's name and choices by port.
    """
    return Entrances("127.0.0.1")


class BrowserRaces:
    """Starts the race once its person has sat down, and another whenever they ask."""

    def __init__(self, room: Room, race: RacePlan | Record, on_trouble: Callable[[str], object]) -> None:
        """The `room` has no window, and the `race` has one person."""
        self.room, self.link = room, room.entrances.links()[0]
        self._on_trouble = on_trouble
        self._wants_another = False
        self._launches: SimpleQueue[bool] = SimpleQueue()
        # With a room's file, Continue would wait in a window for a guest.
        room.is_kept = False
        if isinstance(race, Record):
            race = replace(race, tags={tag: text for tag, text in race.tags.items() if tag != LENT_TAG})
        else:
            seats = [replace(e, presence=Presence.VACANT) if e.is_human else e for e in race.entrants]
            race = replace(race, entrants=seats)
        self._opening = Opening(room, race)
        self._start_when_due()

    def _start_when_due(self) -> None:
        if self.room.session.host is None and self._opening.is_due:
            self._opening.start()

    def open_browser(self) -> None:
        """Open the link, on a thread: `webbrowser` waits for some browsers until they close."""
        threading.Thread(target=lambda: self._launches.put(_open(self.link)), daemon=True).start()

    def advance(self) -> None:
        """Do what is due after the room has advanced."""
        room, session = self.room, self.room.session
        if not self._launches.empty() and not self._launches.get():
            self._on_trouble(
                _("No browser could be opened. Open this link in one: {link}").format(link=self.link)
            )
        self._start_when_due()
        if session.host and self._wants_another:
            self._wants_another = False
            session.start(
                plan_rematch(session.host.match.record, room.seats.state.entrants, session.new_seed())
            )
        is_over = session.host is not None and session.host.is_over
        if is_over != (room.race_again is not None):
            room.race_again, room.changes = self._ask_for_another if is_over else None, room.changes + 1

    def _ask_for_another(self) -> None:
        self._wants_another = True


def _open(link: str) -> bool:
    if sys.platform == "linux" and getattr(sys, "frozen", False) and "BROWSER" not in os.environ:
        # A build puts its own libraries first on this path, and a browser must not load those.
        path = f"LD_LIBRARY_PATH={os.environ.get('LD_LIBRARY_PATH_ORIG', '')}"
        return webbrowser.GenericBrowser(["env", path, "xdg-open", "%s"]).open(link)
    return webbrowser.open(link)
