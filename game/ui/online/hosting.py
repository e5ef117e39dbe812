"""The window's room for phones and other games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.errors import InputError
from game.i18n import _
from game.play.seats.entrant import Entrant, entrants_to_resume
from game.records import Record
from game.records.saves.library import room_path

if TYPE_CHECKING:
    from game.net.room.room import Room
    from game.net.transport.addresses import Address
    from game.net.transport.entrances import Entrances
    from game.ui.app import App


class Hosting:
    """Opens and closes the room. Until one is asked for, no socket is opened and no code is loaded."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.room: Room | None = None

    def open(self, kept: Address | None = None) -> Room | None:
        """The room, opened if need be; or None, after saying why it cannot be."""
        from game.net.transport.entrances import Entrances
        from game.net.transport.public_url import read_public_url

        if self.room is None:
            try:
                self.adopt(entrances := Entrances(kept=kept, may_move=True))
                if kept is None:
                    entrances.offer_at(read_public_url(self._app.settings.public_url))
            except InputError as error:
                self._app.warn(error)
        return self.room

    def adopt(self, entrances: Entrances) -> Room:
        from game.net.room.room import Room

        self.room = Room(entrances, self._app.session, self._app.warn)
        self._app.background_tasks.append(self.room)
        return self.room

    def close(self) -> None:
        if room := self.room:
            self.room = None
            self._app.background_tasks.remove(room)
            room.disband()

    def reopen(self, record: Record) -> list[Entrant]:
        """The entrants of a saved race. If it was hosted, its room opens again with each guest's seat."""
        if not room_path(record.id).exists():
            return entrants_to_resume(record)
        from game.net.room.file import kept_room

        try:
            kept = kept_room(record.id)
        except InputError as error:
            self._app.warn(error)
            kept = None
        if kept and kept.members:
            self._app.session.rest()
            if self.room and self.room.entrances.address.key != kept.address.key:
                self.close()
            room = self.open(kept.address)
            if room is None or room.entrances.address.port != kept.address.port:
                self._app.toast(
                    _("The old link cannot be used. Phones and friends, in the menu, gives a new one.")
                )
            if room:
                if kept.address.secret:
                    self.open_to_internet()
                return room.restore(kept, record)
        return entrants_to_resume(record)

    def open_to_internet(self) -> None:
        if self.room and not self.room.entrances.invitation:
            try:
                self.room.entrances.open_to_internet()
            except InputError as error:
                self._app.warn(error)
