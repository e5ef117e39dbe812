"""The people of a race who play on phones or at other PCs, as this screen shows them."""

from collections.abc import Sequence
from dataclasses import replace

from game.i18n import N_, _
from game.play.link.client import Client
from game.play.prompts.controls import BigButton
from game.play.prompts.reach import way_forward
from game.play.seats.devices import Device
from game.play.seats.entrant import Entrant, Presence
from game.play.seats.requests import Cheering, Nudge, Reseated
from game.play.seats.seating import Seats
from game.play.seats.words import reseated_words
from game.play.words.story import some_names
from game.play.words.terms import listed
from game.rules import Stops
from game.ui.audio import Sound
from game.ui.race.arena import Arena
from game.ui.race.choreography.cheers import show_cheer
from game.ui.race.parts.controls import PanelControls

_NUDGE_AFTER_SECONDS = 10.0


class RemoteSeats:
    def __init__(self, arena: Arena, seats: Seats, watcher: Client) -> None:
        self._arena, self._seats, self._watcher = arena, seats, watcher
        self._awaited_for: dict[int, float] = {}
        self._deciding: dict[int, tuple[int, PanelControls]] = {}
        """Each seat's controls, with the number of the update that they were worked out for."""

    def update(self, dt: float) -> None:
        arena = self._arena
        remote = (
            seat for seat, each in enumerate(arena.entrants) if each.is_remote and self._is_deciding(seat)
        )
        self._awaited_for = {seat: self._awaited_for.get(seat, 0.0) + dt for seat in remote}
        for signal in self._seats.take_signals():
            if isinstance(signal, Cheering):
                show_cheer(arena, self._seats.state, signal)
            elif isinstance(signal, Reseated):
                arena.app.toast(reseated_words(self._seats.state, signal))
            elif arena.entrants[signal.seat].is_local:
                self._be_nudged(signal.seat)

    def _is_deciding(self, seat: int) -> bool:
        is_asked = seat in self._watcher.update.deciding and not self._arena.entrants[seat].has_stand_in
        return is_asked and self._arena.timeline.caught_up(seat)

    def tell_who_has_dropped(self, before: Sequence[Entrant]) -> None:
        """Say who at another PC has gone or come back. Phones are left out, since their sleep is normal."""
        arena = self._arena
        for seat, (was, now) in enumerate(zip(before, arena.entrants, strict=True)):
            is_same = now.is_at_other_pc and was.device == now.device and now.presence is not Presence.VACANT
            is_here = now.presence is Presence.HERE
            if is_same and is_here != (was.presence is Presence.HERE) and self._watcher.record is None:
                words = _("[globe] {name} is back.") if is_here else _("[globe] {name} has dropped out.")
                arena.app.toast(words.format(name=arena.names[seat]))

    def _be_nudged(self, seat: int) -> None:
        arena = self._arena
        arena.app.toast(
            _("[hourglass] {name}, the others are waiting for you.").format(name=arena.names[seat])
        )
        arena.play(Sound.JOIN, seat)
        arena.rumble(seat, 0.6, 0.3)

    def controls(self, seat: int) -> PanelControls:
        """What the panel of a remote seat shows."""
        entrant = self._arena.entrants[seat]
        if entrant.has_stand_in:
            return PanelControls(status=_("[bot] A bot is playing"), mark="bot", is_away=True)
        controls = self._choosing(seat) if self._is_deciding(seat) else PanelControls()
        if entrant.presence is Presence.HERE:
            return controls
        words = (
            N_("[risk] Away. A bot can play: see Seats, in the menu.")
            if self._seats.is_host
            else N_("[risk] Away. The host can let a bot play.")
        )
        return replace(controls, status=_(words), mark="risk", is_away=True)

    def _choosing(self, seat: int) -> PanelControls:
        """The controls of a seat that is deciding: what a phone chooses among, though not its prompt."""
        number, kept = self._watcher.update.number, self._deciding.get(seat)
        if kept and kept[0] == number:
            return kept[1]
        if self._arena.entrants[seat].is_at_other_pc:
            controls = PanelControls(status=_("[hourglass] Deciding…"), mark="hourglass")
        else:
            controls = PanelControls(status=_("[phone] Choose on your phone"))
        if seat in self._arena.director.audience and (decision := self._watcher.decision_of(seat)):
            stops, track = decision.options, self._arena.setup.track
            lights = way_forward(track, stops.origin, stops.prices) if isinstance(stops, Stops) else None
            controls = replace(controls.deciding(decision), lights=lights)
        self._deciding[seat] = number, controls
        return controls

    @property
    def _laggards(self) -> list[int]:
        waits = self._awaited_for.items()
        slow = [seat for seat, seconds in waits if seconds > _NUDGE_AFTER_SECONDS]
        return [seat for seat in slow if self._arena.entrants[seat].presence is Presence.HERE]

    def with_a_nudge(self, controls: PanelControls) -> PanelControls:
        """A local seat's controls, with a way to nudge those who keep it waiting."""
        is_waiting = controls.device and controls.status and not controls.primary
        if not (is_waiting and (laggards := self._laggards)):
            return controls
        names = listed(some_names(self._arena.names, laggards))
        return replace(controls, primary=BigButton(_("Nudge"), _("Waiting for {seats}").format(seats=names)))

    def nudge_the_slow(self, device: Device) -> None:
        for seat in self._laggards:
            self._seats.request(device, Nudge(seat))
            self._awaited_for[seat] = 0.0
            self._arena.play(Sound.CONFIRM)
