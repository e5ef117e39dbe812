"""One table's play at this PC: its seats, and the race that they are in. It needs no window and no socket."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from game.bots.stopwatch import BOT_SECONDS
from game.errors import InputError
from game.play.plan import RacePlan
from game.play.seats.authority import HostSeats
from game.play.seats.entrant import Entrant
from game.play.seats.lobby import Arranger
from game.play.seats.seating import HouseRules, Seating
from game.records import Match, Record
from game.records.tags import SECRET_SEED_BITS, SHORT_SEED_BITS

if TYPE_CHECKING:
    from game.play.link.host import Host

_LONGEST_TICK = 1.0
"""Seconds. A longer gap means that the PC slept, and is nobody's time."""


class Screen(Protocol):
    """The host's window on a race, which phones must not run ahead of."""

    @property
    def update_number(self) -> int:
        """The number of the last update that it has been told of."""

    @property
    def events_shown(self) -> int:
        """How many events, from the first on, it has played to their end."""

    def caught_up(self, seat: int) -> bool: ...

    def lets_act(self, seat: int) -> bool:
        """Whether the seat's person could answer now, as far as a menu or a pause goes."""


class Session:
    def __init__(
        self,
        on_trouble: Callable[[object], object],
        on_finish: Callable[[Record], object],
        *,
        has_window: bool = True,
    ) -> None:
        self.seats = HostSeats(has_window=has_window)
        self.host: Host | None = None
        """The host of the race that is being played, or whose podium is up."""
        self.last_record: Record | None = None
        self.screen: Screen | None = None
        self.bot_seconds = BOT_SECONDS
        self.clock: Callable[[], float] = time.monotonic
        """The time by which bots keep in step with people. A window gives that of its frames."""
        self.on_bot_failure: Callable[[InputError], object] = on_trouble
        self.on_leaving: Callable[[], object] | None = None
        """Set while guests can come. It is called just before the table goes on to something else."""
        self._on_trouble, self._on_finish = on_trouble, on_finish
        self._ticked_at = time.monotonic()

    def new_seed(self) -> int:
        """A short seed makes a short race code, but a guest could find it from a few rolls."""
        return secrets.randbits(SECRET_SEED_BITS if self.on_leaving else SHORT_SEED_BITS)

    def open_lobby(self, lobby: Seating, arrange: Arranger | None = None) -> None:
        self._leave()
        self.seats.open_lobby(lobby, arrange)

    def start(self, plan: RacePlan) -> Host:
        """Start a race: for a lobby, a mode and the command line alike."""
        self.seats.update(rules=plan.rules or self.seats.state.rules)
        return self.hold(plan.match(), plan.entrants)

    def hold(self, match: Match, entrants: Sequence[Entrant], *, is_saved: bool = True) -> Host:
        """Go on with a match that has begun. A finished one is only shown."""
        from game.play.link.host import Host  # It loads the bots, which the title does not need.

        self._leave()
        self.seats.begin_race(entrants)
        is_saved &= match.race.winner is None
        host = self.host = Host(match, self.seats, self._on_trouble if is_saved else None)
        host.on_finish, host.on_bot_failure = self._on_finish if is_saved else None, self.on_bot_failure
        host.bots.thinker.bot_seconds, host.pace.clock = self.bot_seconds, self.clock
        self.last_record = match.record
        return host

    def rest(self) -> None:
        """Leave the lobby or the race, with nothing chosen to follow it. House rules last only for guests."""
        self._leave()
        if not self.on_leaving:
            self.seats.update(rules=HouseRules())
        self.seats.rest()

    def close(self) -> None:
        if self.host:
            self.host.close()

    def _leave(self) -> None:
        self.close()
        if self.on_leaving:
            self.on_leaving()
        self.host = self.screen = None

    def as_now(self, entrants: Sequence[Entrant]) -> Sequence[Entrant]:
        """The entrants of the last race as they sit now, since seats can change hands on a podium too."""
        now = self.seats.last_racers
        return now if [each.runner for each in now] == [each.runner for each in entrants] else entrants

    def has_shown(self, seat: int) -> bool:
        """Whether a phone in this seat may tell all that has happened."""
        host, screen = self.host, self.screen
        assert host
        if screen is None or host.is_stalled:
            return host.saved_number == host.number
        return screen.update_number == host.number and screen.caught_up(seat)

    def tick(self) -> None:
        """Let the seats' time pass."""
        now, before = time.monotonic(), self._ticked_at
        self._ticked_at, asked = now, self.host.decisions if self.host else {}
        self.seats.tick(min(now - before, _LONGEST_TICK), asked, list(filter(self._could_act, asked)))

    def advance(self) -> None:
        """Let the bots play and the seats' time pass, while guests can come. It never blocks."""
        self.tick()
        if self.host:
            self.host.advance()
            if self.host.is_over:
                self.seats.finish_race()

    def _could_act(self, seat: int) -> bool:
        assert self.host
        if self.seats.state.entrants[seat].is_at_other_pc:
            return not (self.host.is_stalled or self.host.waits_for_a_screen)
        return self.has_shown(seat) and (self.screen is None or self.screen.lets_act(seat))
