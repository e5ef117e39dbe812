"""The race: it routes each press to a seat's link, and shows what the host says has happened."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.i18n import _
from game.play.link.client import Client
from game.play.link.messages import RaceSource
from game.play.prompts.push import PushPrompt
from game.play.seats.devices import Device
from game.play.seats.entrant import Entrant
from game.play.seats.requests import Judge
from game.play.seats.seating import Seating
from game.play.seats.words import STALLED, guest_label
from game.records import Record
from game.ui.app import App
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command, Intent
from game.ui.race.choreography.pace import pace_of
from game.ui.race.feed import Feed
from game.ui.race.help.tooltip import Tooltip
from game.ui.race.parts.warning import StandingWarning
from game.ui.race.seats.aiming import strip_command
from game.ui.race.seats.desk import Desk
from game.ui.race.seats.holders import Holders
from game.ui.race.seats.remote import RemoteSeats
from game.ui.race.seats.routing import Router
from game.ui.race.seats.sides import columns_for
from game.ui.scene import Scene
from game.ui.widgets.menu import PauseEntry

_PATIENCE_SECONDS = 2.0


class RaceScene(Scene):
    bar = 0
    """The height of a strip along the bottom that a subclass keeps for itself."""
    is_a_race = True
    chores_until = 0.0045

    def __init__(
        self,
        app: App,
        source: RaceSource,
        on_finish: Callable[[Record, Sequence[Entrant]], object],
        name: Callable[[], str] = str,
        extras: Sequence[PauseEntry] = (),
    ) -> None:
        """The scene closes its `source`. `extras` are added to the pause menu, which shows the `name`."""
        super().__init__(app)
        self.source, self.seats = source, source.seats
        self._on_finish, self._extras = on_finish, extras
        self.trouble: Callable[[], str] = str
        """What is wrong with the connection to the host, if anything."""
        self.before_hint: Callable[[Callable[[], object]], object] = lambda give: give()
        """What comes between a press of Hint and the hint, such as a question."""
        self.opens_offers = False
        """Whether the first seat on offer opens Seats, for somebody who may have come back for theirs."""
        watcher, entrants = Client(source.link()), self.seats.state.entrants
        self.arena = app.flow.rehearsal.arena_for(watcher.welcome.setup, entrants)
        self.arena.name, self.entrants = name, self.arena.entrants
        self.opening_work = self.arena.get_ready
        self.feed = Feed(watcher, self.arena)
        self.feed.lets_act = self._lets_act
        self.holders = Holders(self.seats, in_order=self.seats.is_host and self.feed.is_fresh)
        self.desks: dict[int, Desk] = {}
        self._seating: Seating | None = None
        self._set_out_desks()
        self._waited = 0.0
        self.tooltip, self.warning = Tooltip(self.arena), StandingWarning(self.arena, self._warning_words)
        self._remote = RemoteSeats(self.arena, self.seats, watcher)
        self._router = Router(self.arena, self.holders, self.desks, self._remote)

    @property
    def runs_on(self) -> bool:
        return any(each.is_at_other_pc for each in self.holders.entrants) or not self.seats.is_host

    def _lets_act(self, seat: int) -> bool:
        is_seen = self.app.scene is self and not self.app.is_minimised
        if seat in self.desks:
            return is_seen and self.desks[seat].prompt is not None
        return is_seen or self.runs_on

    def _warning_words(self) -> str:
        state = self.seats.state
        return self.trouble() or (_(STALLED) if state.is_stalled else self._seats_words())

    def _seats_words(self) -> str:
        """Why the table should look at Seats, if it should."""
        state, device = self.seats.state, self.app.devices.last
        for claim in state.claims:
            if self.seats.allows(device, Judge(claim.claimant)):
                words = _("{guest} asks for the seat of {name}. Answer under Seats, in the menu.")
                return words.format(guest=guest_label(claim.claimant), name=self.arena.names[claim.seat])
        if self.holders.people or self.feed.client.record:
            return ""
        if state.claims and not self.seats.offers():
            return _("The host or another player must agree.")
        return _("A seat is on offer: see Seats, in the menu.") if self.seats.offers() else ""

    @property
    def watched(self) -> bool:
        return not self.arena.timeline.idle

    @property
    def is_loading(self) -> bool:
        return not self.arena.shown.has_begun

    def layout(self) -> None:
        self.arena.layout(self.bar)
        self.resume()

    def resume(self) -> None:
        self._follow_the_seats()
        self.arena.refresh()
        self.tooltip.point(None)
        for desk in self.desks.values():
            desk.refresh()
        self.update_desks(0)

    def why_unsaved(self) -> str | None:
        return self.source.why_unsaved()

    def close(self) -> None:
        self.source.close()
        if self.app.session.screen is self.feed:
            self.app.session.screen = None  # It holds all of the race's pictures.
        self.app.audio.crowd(0)
        self.app.apply_settings()

    def pad_lost(self, device: Device) -> None:
        if len(self.desks) == 1:
            self.app.toast(_("The gamepad has dropped out. Play on with any device."))
        self.holders.pointing.pop(device, None)

    def handle(self, intent: Intent) -> None:
        command, position = strip_command(self.arena, intent), intent.position
        if command is Command.MENU:
            self.pause()
            return
        if command is Command.OVERVIEW:
            self.app.flow.overview(self.arena)
            return
        if (
            command is Command.CLICK
            and position
            and self._seats_words()
            and self.warning.board.collidepoint(position)
        ):
            self.app.flow.seats(self.holders)
            return
        if position:
            is_explained = any(desk.is_explaining for desk in self.desks.values())
            hovers = command in (Command.POINT, Command.EXPLAIN) and not is_explained
            self.tooltip.point(position if hovers else None, at_once=command is Command.EXPLAIN)
        else:
            self.tooltip.point(None)
        self._router.handle(intent)
        self.update_desks(0)

    def _set_out_desks(self) -> None:
        people = self.holders.people
        for seat in self.desks.keys() - people:
            self.desks.pop(seat).client.link.close()
        for seat in people:
            if seat not in self.desks:
                self.desks[seat] = Desk(Client(self.source.link(seat)), self.arena)
                self.desks[seat].before_hint = lambda give: self.before_hint(give)

    def _follow_the_seats(self) -> None:
        """Show the seats as they now stand. One can pass between the keys, a pad, a phone and another PC."""
        if self._seating is self.seats.state:
            return
        self._seating, arena = self.seats.state, self.arena
        before, was_for = self.entrants.copy(), (arena.with_panels, arena.audience)
        self.entrants[:] = self._seating.entrants
        self._remote.tell_who_has_dropped(before)
        if [(each.device, each.name) for each in before] == [
            (each.device, each.name) for each in self.entrants
        ]:
            return
        self._set_out_desks()
        arena.columns = columns_for(self.entrants)
        if is_for_others := (arena.with_panels, arena.audience) != was_for:
            arena.give_out_trays()
        arena.layout(self.bar)
        if is_for_others:
            self.feed.jump_to_now()
        arena.refresh()
        for desk in self.desks.values():
            desk.refresh()

    def pause(self) -> None:
        flow, arena = self.app.flow, self.arena
        extras = [
            PauseEntry(lambda: _("Course and cards"), lambda: flow.overview(arena), "map"),
            PauseEntry(lambda: _("Race log"), lambda: flow.race_log(arena), "chart"),
        ]
        if arena.setup.perks:
            show = partial(flow.race_perks, arena.shown, self.entrants, arena.audience[0])
            extras.insert(0, PauseEntry(lambda: _("Perks"), show, "perk"))
        if any(each.is_human for each in self.entrants):
            extras.append(PauseEntry(lambda: _("Seats"), partial(flow.seats, self.holders), "person"))
        flow.pause([*extras, *self._extras], arena.setup, arena.name, arena.own_setup.numbers)

    def update(self, dt: float) -> None:
        arena, rivals = self.arena, self.holders.rivals
        people = [seat for seat in range(len(self.entrants)) if seat not in rivals]
        awaited = self.holders.bots if people and not any(map(self._is_occupied, people)) else ()
        paces = [pace_of(arena, seat, is_awaited=seat in awaited) for seat in range(len(self.entrants))]
        arena.update(dt, self.app.animation_speed, paces)
        if self.seats.is_host and self.seats.state.rules.idle_seconds and not self.app.hosting.room:
            self.app.session.tick()  # A room does this itself.
        self.update_desks(dt)
        self.tooltip.update(dt)
        if (record := self.feed.client.record) and arena.timeline.idle and self.app.scene is self:
            self._on_finish(record, self.entrants)
        elif self.opens_offers and self.app.scene is self and self.seats.offers():
            self.opens_offers = False
            self.app.flow.seats(self.holders)

    def _is_occupied(self, seat: int) -> bool:
        is_asked = self.desks[seat].prompt if seat in self.desks else seat in self.feed.client.update.deciding
        return bool(is_asked) or not self.arena.timeline.lanes[seat].idle

    def update_desks(self, dt: float) -> None:
        self._follow_the_seats()
        for desk in self.desks.values():
            desk.poll()
        # After the desks, so that none is asked a question whose cause the arena has not been told.
        self.feed.poll()
        if not self.seats.is_host:
            self.feed.skip_missed_rounds()
        self._router.update(dt)
        rivals_are_running = self._rivals_are_running(dt)
        for desk in self.desks.values():
            desk.update(dt, rivals_are_running=rivals_are_running)
        self._remote.update(dt)
        for seat, entrant in enumerate(self.entrants):
            if entrant.is_human:
                self.arena.controls[seat] = self._router.controls(seat)
        self.arena.notice = self._who_decides_first()
        self.arena.follow_the_round()

    def _rivals_are_running(self, dt: float) -> bool:
        """Whether a bot's run is due or under way. One that is slow to choose its stop is not waited for."""
        arena, bots = self.arena, self.holders.bots
        due = [seat for seat in bots if arena.shown.running and not arena.shown.seats[seat].has_moved]
        is_choosing = any(seat in self.feed.client.update.deciding for seat in due)
        self._waited = self._waited + dt if is_choosing else 0.0
        return (
            any(seat in bots for seat in (*arena.director.spotlight, *arena.director.pack))
            or any(not arena.timeline.lanes[seat].idle for seat in due)
            or (is_choosing and self._waited < _PATIENCE_SECONDS)
        )

    def _who_decides_first(self) -> str:
        """Words on who decides first by the rulebook, if players wait on one another."""
        deciding = {seat: desk.prompt for seat, desk in self.desks.items() if desk.prompt}
        dice = {seat: len(self.feed.client.table.players[seat].roll) for seat in deciding}
        if len(dice) < 2 or not all(isinstance(prompt, PushPrompt) for prompt in deciding.values()):
            return ""
        first, *level = [seat for seat in dice if dice[seat] == max(dice.values())]
        return (
            "" if level else _("{seat} has most dice, so decides first").format(seat=self.arena.names[first])
        )

    def work_ahead(self) -> bool:
        return self.arena.work_ahead()

    def draw(self, pen: Pen) -> None:
        self.arena.draw(pen)
        self.warning.draw(pen)
        self.tooltip.draw(pen)

    def redraw(self, pen: Pen) -> list[Rect]:
        self.arena.redraw(pen)
        self.warning.draw(pen)
        self.tooltip.draw(pen)
        return self.arena.painter.layer.changed
