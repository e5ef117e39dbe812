"""Takes each press to the seat that it is meant for, or lets it claim a seat."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from game.i18n import _
from game.play.prompts.controls import BigButton, Sheet
from game.play.seats.devices import MOUSE, Device
from game.play.seats.requests import Cheering, cheer_and_taunt
from game.play.shown.state import Status
from game.ui.audio import Sound
from game.ui.input.intents import DIRECTIONS, Command, Intent
from game.ui.race.arena import Arena
from game.ui.race.parts.controls import PanelControls
from game.ui.race.seats.aiming import button_clicked, panel_at
from game.ui.race.seats.desk import Desk
from game.ui.race.seats.holders import Holders
from game.ui.race.seats.remote import RemoteSeats

_HURRYING = (Command.CONFIRM, Command.PASS, Command.CLICK)
_IDLE_SECONDS = 0.5
"""How long a seat has had no prompt before it may cheer, so that a late press for that prompt does not."""


class Router:
    def __init__(
        self, arena: Arena, holders: Holders, desks: Mapping[int, Desk], remote: RemoteSeats
    ) -> None:
        self._arena, self._holders, self._desks, self._remote = arena, holders, desks, remote
        self._now = 0.0
        self._pressed_at: dict[Device, float] = {}
        self._chose_for: dict[Device, int] = {}
        """The seat of each device's last choice."""
        self._busy_at: dict[int, float] = {}
        self._cheers: Counter[int] = Counter()
        self._held: dict[int, tuple[PanelControls, object, PanelControls]] = {}
        """Each desk's last controls, how they were held, and what the panel showed for those."""

    def update(self, dt: float) -> None:
        self._now += dt
        self._holders.follow(self._is_playing)
        shown = self._arena.shown
        for seat, desk in self._desks.items():
            # By what is shown: whether another question is coming would tell how a toss has come out.
            is_rolling = shown.round and shown.seats[seat].status is Status.ROLLING
            if desk.prompt or desk.is_explaining or is_rolling:
                self._busy_at[seat] = self._now

    def _may_cheer(self, seat: int) -> bool:
        return not self._desks[seat].prompt and self._now - self._busy_at.get(seat, 0.0) >= _IDLE_SECONDS

    def _cheer(self, device: Device, seat: int, *, taunts: bool) -> None:
        offered = cheer_and_taunt(self._cheers[seat], running=self._arena.shown.running)
        self._cheers[seat] += 1
        self._holders.seats.request(device, Cheering(offered[taunts], seat=seat))

    def handle(self, intent: Intent) -> None:
        if intent.is_press and (self._take_seat(intent) or self._take_back(intent)):
            self._arena.app.audio.play(Sound.JOIN)
        elif not self._turn(intent):
            self._pass_on(intent)
        if intent.is_press:
            self._pressed_at[intent.device] = self._now

    def _is_playing(self, seat: int) -> bool:
        if seat in self._holders.stand_ins or seat not in self._desks:
            return False
        asked = self._desks[seat].client.decision_id
        return asked is not None or not self._arena.timeline.lanes[seat].idle

    def _clicked_seat(self, intent: Intent) -> int | None:
        clicked = intent.position if intent.command is Command.CLICK else None
        return panel_at(self._arena, clicked) if clicked else None

    def _take_seat(self, intent: Intent) -> bool:
        """Whether the press went to a seat that has no device."""
        holders, device, command = self._holders, intent.device, intent.command
        seat = self._clicked_seat(intent) if device == MOUSE else holders.pointing.get(device)
        if seat is not None and seat in holders.empty:
            if device == MOUSE:
                command = button_clicked(self._arena, seat, intent) or Command.CONFIRM
            if command is Command.CONFIRM:
                holders.take(device, seat)
                return True
            if command is Command.PASS:
                holders.lend(device, seat, True)
                return True
        # Someone who only looks round with the mouse must not take the seat of a pad that is away.
        looking = device == MOUSE and (command is not Command.CLICK or holders.dropped)
        if holders.empty and not holders.seats_of(device) and not looking:
            holders.approach(device, sum(DIRECTIONS.get(command, ())))
            return True
        return False

    def _take_back(self, intent: Intent) -> bool:
        """Whether the press took one of the device's seats back from a bot."""
        holders, device = self._holders, intent.device
        seat = self._clicked_seat(intent) if device == MOUSE else holders.focus(device)
        if seat is None or seat not in holders.stand_ins or seat not in holders.seats_of(device):
            return False
        holders.lend(device, seat, False)
        holders.turn_to(device, seat)
        return True

    def _turn(self, intent: Intent) -> bool:
        """Whether the press did no more than turn a device to another of its seats."""
        holders, device, seat = self._holders, intent.device, self._clicked_seat(intent)
        if intent.command is Command.SWITCH:
            holders.switch(device, self._is_playing)
        elif seat is not None and seat in holders.seats_of(device) and seat != holders.focus(device):
            if self._is_playing(seat):
                holders.turn_to(device, seat)
        else:
            return False
        return True

    def _undoing(self, device: Device) -> int | None:
        """The seat whose last choice the device can take back, though it may have moved on to another."""
        holders, seat = self._holders, self._chose_for.get(device)
        if seat is None or seat not in holders.seats_of(device) or seat in holders.stand_ins:
            return None
        return seat if self._desks[seat].can_undo else None

    def _pass_on(self, intent: Intent) -> None:
        holders, device = self._holders, intent.device
        seat = holders.focus(device)
        if seat is None or seat in holders.stand_ins:
            if intent.command in _HURRYING and not holders.people:
                self._hurry(None)
            return
        desk = self._desks[seat]
        earlier, command = self._undoing(device), button_clicked(self._arena, seat, intent) or intent.command
        if command in (Command.UP, Command.DOWN) and intent.is_press and self._may_cheer(seat):
            self._cheer(device, seat, taunts=command is Command.DOWN)
            return
        if intent.command in _HURRYING and not desk.prompt:
            self._hurry(seat)
        if command is Command.HINT and not holders.seats.state.rules.hints:
            self._arena.app.toast(_("The host has switched hints off."))
            return
        if command is Command.CONFIRM and not (desk.prompt or desk.is_explaining):
            self._remote.nudge_the_slow(device)
        if command is Command.BACK and earlier is not None and earlier != seat and not desk.is_explaining:
            holders.turn_to(device, earlier)
            self._desks[earlier].undo()
            return
        choices = desk.choices
        desk.handle(intent, self._now - self._pressed_at.get(device, -1.0))
        if desk.choices != choices:
            self._chose_for[device] = seat

    def _hurry(self, seat: int | None) -> None:
        """Hurry one's own animation and the bots', but never another person's."""
        timeline = self._arena.timeline
        timeline.table.hurried = True
        own = [] if seat is None or timeline.lanes[seat].idle else [seat]
        # A run waits its turn behind the bots', so in the Run phase theirs are hurried with one's own.
        for each in [*own, *self._holders.rivals] if self._arena.shown.running or not own else own:
            timeline.lanes[each].hurried = True

    def controls(self, seat: int) -> PanelControls:
        """What the seat's panel offers, given who holds the seat."""
        if seat not in self._desks:
            return self._remote.controls(seat)
        controls = self._remote.with_a_nudge(self._local_controls(seat))
        return controls if self._holders.seats.state.rules.hints else replace(controls, may_hint=False)

    def _local_controls(self, seat: int) -> PanelControls:
        holders, desk = self._holders, self._desks[seat]
        if seat in holders.empty:
            return self._empty_seat(seat)
        if seat in holders.stand_ins:
            # A device with several seats stays on those that it plays itself.
            if (device := holders.entrants[seat].device) and len(holders.seats_of(device)) > 1:
                return PanelControls(status=_("[bot] A bot is playing. Take over under Seats, in the menu."))
            return PanelControls(status=_("[bot] A bot is playing. Press to take over."))
        device, controls = holders.device_of(seat, self._arena.app.devices.last), desk.controls()
        assert device
        if holders.focus(device) != seat:
            return PanelControls(status=_("[hourglass] Up next") if desk.prompt else controls.status)
        can_undo = not desk.is_explaining and (controls.can_undo or self._undoing(device) is not None)
        held = device, can_undo, (may_cheer := self._may_cheer(seat))
        known = self._held.get(seat)
        if not (known and known[0] is controls and known[1] == held):
            shown = replace(controls, device=device, can_undo=can_undo, may_cheer=may_cheer)
            known = self._held[seat] = controls, held, shown
        return known[2]

    def _empty_seat(self, seat: int) -> PanelControls:
        holders = self._holders
        pointing = next((device for device, at in holders.pointing.items() if at == seat), None)
        title = (
            _("[pad] The gamepad has dropped out") if seat in holders.dropped else _("This seat is waiting")
        )
        if pointing:
            how = _("Is this your seat? [arrow-left][arrow-right] choose another.")
        else:
            how = _("Press a button on a free device, or open Seats in the menu.")
        stand_in = None if seat in holders.stand_ins else BigButton(_("Let a bot play"))
        sheet = Sheet(title, text=how) if stand_in or pointing else Sheet(_("[bot] A bot is playing"))
        return PanelControls(BigButton(_("Take this seat")), stand_in, sheet, device=pointing)
