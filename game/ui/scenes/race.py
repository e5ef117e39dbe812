"""The race: it routes each press to a seat, lets the bots play, and shows what happens."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pygame import Rect, Surface

from game.bots import BOT_IDS
from game.errors import InputError
from game.i18n import _
from game.records import Match
from game.rules import Action, Ask
from game.ui import text
from game.ui.app import App
from game.ui.input.intents import Command, Device, Intent
from game.ui.lineup import Entrant
from game.ui.race.aiming import menu_clicked
from game.ui.race.arena import Arena
from game.ui.race.desk import Desk
from game.ui.race.routing import Router
from game.ui.race.seating import Seating
from game.ui.race.session import STAND_IN, Session
from game.ui.race.tooltip import Tooltip
from game.ui.race.words import seat_mark
from game.ui.scene import Scene
from game.ui.widgets.menu import PauseEntry

_BOT_PACE, _AWAITED_BOT_PACE = 1.15, 2.8


class RaceScene(Scene):
    bar = 0
    """The height of a strip along the bottom that a subclass keeps for itself."""

    def __init__(
        self,
        app: App,
        match: Match,
        entrants: Sequence[Entrant],
        *,
        speed: float | None = None,
        on_finish: Callable[["RaceScene"], object] | None = None,
        saved: bool = True,
    ) -> None:
        """A `speed` takes the place of the setting, and `on_finish` that of the podium."""
        super().__init__(app)
        self.entrants = [replace(each, devices=set(each.devices)) for each in entrants]
        self._speed, self._on_finish = speed, on_finish
        players = [STAND_IN if each.is_human else each.player for each in entrants]
        self.session = Session(
            match, players, (lambda why: app.warn_once(text.quote(why))) if saved else None
        )
        self.session.on_finish = app.progress.count if saved else None
        self.arena = Arena(app, match.record.setup, self.entrants)
        self.seating = Seating(self.entrants, in_order=not match.record.entries)
        for device in {device for each in entrants for device in each.devices} - set(app.devices.connected):
            self.seating.lose(device)
        self.desks = {seat: Desk(seat, self.session, self.arena, self.act) for seat in self.seating.people}
        self.on_bot_failure: Callable[[InputError], object] = self._replace_own_bots
        self.tooltip = Tooltip(self.arena)
        self._router = Router(self.arena, self.seating, self.desks)
        if match.record.entries:
            self.arena.jump(match.record.events())
        else:
            self.arena.playback.add(match.record.opening)

    def layout(self) -> None:
        self.arena.layout([each.is_human for each in self.entrants], self.bar)
        self.resume()

    def resume(self) -> None:
        self.arena.refresh()
        self.tooltip.point(None)
        for desk in self.desks.values():
            desk.refresh()
        self.update_desks(0)

    def close(self) -> None:
        self.session.close()
        self.app.audio.crowd(0)
        self.app.apply_settings()

    def act(self, seat: int, action: Action) -> None:
        self.desks[seat].close_prompt()
        self.arena.playback.add(self.session.apply(seat, action))

    def pad_lost(self, device: Device) -> None:
        if len(self.desks) == 1:
            self.app.toast(_("The gamepad has dropped out. Play on with any device."))
        self.seating.lose(device)

    def handle(self, intent: Intent) -> None:
        command, position = intent.command, intent.position
        if command is Command.MENU or menu_clicked(self.arena, intent):
            self.pause()
            return
        if position:
            hovers = command in (Command.POINT, Command.EXPLAIN)
            self.tooltip.point(position if hovers else None, at_once=command is Command.EXPLAIN)
        else:
            self.tooltip.point(None)
        self._router.handle(intent)
        self.update_desks(0)

    def pause(self) -> None:
        flow, arena = self.app.flow, self.arena
        extras = [PauseEntry(lambda: _("Race log"), lambda: flow.race_log(arena), "chart")]
        if self.seating.people:
            extras.append(PauseEntry(lambda: _("Seats"), lambda: flow.seats(self.seating), "person"))
        record = self.session.match.record
        extras.append(PauseEntry(lambda: _("Race code"), lambda: flow.race_code(record), "keyboard"))
        flow.pause(extras, arena.setup.cards)

    def update(self, dt: float) -> None:
        arena, bots = self.arena, self.seating.bots
        if arena.playback.in_step:
            self.play_bots(bots)
        people = [seat for seat in self.desks if seat not in bots]
        awaited = people and not any(
            self.desks[seat].prompt or not arena.playback.lanes[seat].idle for seat in people
        )
        bot_pace = _AWAITED_BOT_PACE if awaited else _BOT_PACE if people else 1.0
        paces = [bot_pace if seat in bots else 1.0 for seat in range(len(self.entrants))]
        arena.update(dt, self._speed or self.app.settings.animation_speed, paces)
        self.update_desks(dt)
        self.tooltip.update(dt)
        if self.session.race.winner is not None and arena.playback.idle:
            if self._on_finish:
                self._on_finish(self)
            else:
                self.app.flow.results(self.session.match.record, self.entrants)

    def play_bots(self, bots: Sequence[int]) -> None:
        try:
            self.arena.playback.add(self.session.play_bots(bots))
        except InputError as error:
            self.on_bot_failure(error)

    def _replace_own_bots(self, error: InputError) -> None:
        self.session.players = [name if name in BOT_IDS else STAND_IN for name in self.session.players]
        self.app.warn_once(text.quote(str(error)))

    def update_desks(self, dt: float) -> None:
        self._router.update(dt)
        for seat, desk in self.desks.items():
            if seat in self.seating.stand_ins:
                desk.close_prompt()
            else:
                desk.update(dt)
        for seat in self.desks:
            self.arena.controls[seat] = self._router.controls(seat)
        self.arena.waiting = self._waiting_words()

    def _waiting_words(self) -> str:
        race = self.session.race
        deciding = [seat for seat, desk in self.desks.items() if desk.prompt]
        if len(self.desks) < 2 or not deciding:
            return ""
        pushing = [seat for seat in deciding if (asked := race.decision(seat)) and asked.ask is Ask.PUSH]
        dice = [len(race.table.players[seat].roll) for seat in pushing]
        if pushing == deciding and len(dice) > 1 and dice.count(max(dice)) == 1:
            return _("{seat} has most dice, so decides first").format(
                seat=seat_mark(pushing[dice.index(max(dice))])
            )
        return _("Waiting for {seats}").format(seats="".join(map(seat_mark, deciding)))

    def draw(self, surface: Surface) -> None:
        self.arena.draw(surface)
        self.tooltip.draw(surface)

    def redraw(self, surface: Surface) -> list[Rect]:
        self.arena.redraw(surface)
        self.tooltip.draw(surface)
        return self.arena.layer.changed
