"""The one way to a race. A client cannot tell a link in its own process from any other."""

from typing import Protocol

from game.play.messages import Notice, Request


class Link(Protocol):
    def send(self, request: Request) -> None:
        """Never blocks for long, and never raises: what the host will not do comes back as `Refused`."""

    def poll(self) -> list[Notice]:
        """All that has come since the last call, in order."""

    def close(self) -> None: ...


class Venue(Protocol):
    """Where a race is held."""

    def link(self, seat: int | None = None) -> Link:
        """A link to one seat, or with no seat, to watch."""

    def why_unsaved(self) -> str | None:
        """Tries to save what is not saved yet. None if closing would lose nothing."""

    def close(self) -> None: ...
