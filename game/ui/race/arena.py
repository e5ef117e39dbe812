"""The whole table on the screen, driven by events. A live race and a replay both stand on it."""

import math
from collections.abc import Iterable, Sequence
from functools import partial

from pygame import Surface
from pygame.typing import Point

from game.play.commentary import tell
from game.play.controls import Lights
from game.play.shown import Shown
from game.rules import COLOURS, Die, Place, Setup, events
from game.rules.dice import DICE
from game.ui import draw
from game.ui.app import App
from game.ui.audio import Music, Sound
from game.ui.lineup import Entrant
from game.ui.palette import NIGHT, SEATS
from game.ui.race import bars
from game.ui.race.banner import Banner
from game.ui.race.board.board import Board
from game.ui.race.choreography import script_for
from game.ui.race.effects import Effects
from game.ui.race.layer import Layer
from game.ui.race.layout import RaceLayout, lay_out
from game.ui.race.panel import Panel
from game.ui.race.panel_controls import PanelControls
from game.ui.race.sheet import Arranged, arrange, draw_sheet
from game.ui.race.shop import paint_shop
from game.ui.race.timeline import Timeline

_BOT_VOLUME = 0.45


class Arena:
    def __init__(self, app: App, setup: Setup, entrants: Sequence[Entrant]) -> None:
        self.app, self.setup, self.entrants = app, setup, entrants
        self.shown = self._at_start()
        self.panels = [Panel(app, seat, entrant, self.shown) for seat, entrant in enumerate(entrants)]
        self.board = Board(setup.track, entrants)
        self.banner, self.effects = Banner(), Effects()
        self.timeline = Timeline(len(entrants), partial(script_for, self))
        self.told: list[events.Event] = []
        """The events that have a line in the log."""
        self.reward_spots: dict[int, Place] = {}
        """Where a seat's next reward comes from, if not from under its runner."""
        self.controls = [PanelControls() for _ in entrants]
        self.waiting = ""
        """A few words on whom the table waits for."""
        self._seconds = 0.0
        self._music: Music | None = None
        self.at: RaceLayout
        self.layer: Layer

    @property
    def calm(self) -> bool:
        return self.app.settings.reduced_motion

    def px(self, units: float) -> int:
        return self.app.metrics.px(units)

    def _at_start(self) -> Shown:
        return Shown.at_start(self.setup, [entrant.handicap for entrant in self.entrants])

    def layout(self, people: Sequence[bool], bar: int = 0) -> None:
        metrics = self.app.metrics
        self.at, self.layer = lay_out(metrics, people, bar), Layer(metrics.size)
        self.app.chores.append(self.board.prepare(metrics, [self.at.course], None))
        self.board.show_in(self.at.course, None)
        for panel, at in zip(self.panels, self.at.panels, strict=True):
            panel.place(at, self.layer)
            panel.effects.clear()
            panel.tray.warm(DICE, math.inf)

    def refresh(self) -> None:
        """Repaint what settings may have changed, such as the button hints."""
        self.layer.forget()
        self._music = None

    def jump(self, happened: Iterable[events.Event], seat: int | None = None) -> None:
        """Show at once the moment after these events: for the whole table, or for one seat's own things."""
        shown, told = self._at_start(), []
        for event in happened:
            shown.apply(event)
            told += [event] if tell(self.setup, event) else []
        if seat is None:
            self.timeline.clear()
            self.effects.clear()
            self.banner = Banner()
            vars(self.shown).update(vars(shown))
            self.told = told
        else:
            self._rewind(seat, shown, told)
        for panel in self.panels if seat is None else [self.panels[seat]]:
            panel.leaving, panel.notes = [], []
            panel.effects.clear()
            panel.tray.finish()
            panel.sync_tray()
            self.board.figures[panel.seat].stand_at(panel.state.place)

    def _rewind(self, seat: int, shown: Shown, told: list[events.Event]) -> None:
        """The other seats' animations go on, so their part of the supply and the log is not yet shown."""
        self.timeline.lanes[seat].clear()
        coming = [event for lane in self.timeline.lanes for event in lane.unfinished]
        for event in coming:
            if isinstance(event, events.DieGained):
                shown.supply[event.die] += 1
            elif isinstance(event, events.DiceLost):
                for die in (piece.die for piece in event.pieces if not piece.borrowed):
                    shown.lost.remove(die)
        self.shown.seats[seat], self.shown.supply, self.shown.lost = (
            shown.seats[seat],
            shown.supply,
            shown.lost,
        )
        untold = {id(event) for lane in self.timeline.lanes for event in lane.queue}
        self.told = [event for event in told if id(event) not in untold]

    def record(self, event: events.Event) -> None:
        """Put an event that has words in the log, and in its seat's notes."""
        if tell(self.setup, event):
            self.told.append(event)
            if not isinstance(event, events.TableEvent):
                self.panels[event.seat].notes.append(event)

    def source_of(self, die: Die) -> Point:
        """Where the supply of a kind lies."""
        return self.at.cards[COLOURS.index(die)].center if die in COLOURS else self.at.fans.center

    def play(self, sound: Sound, seat: int | None = None) -> None:
        self.app.audio.play(sound, *self._mix(seat))

    def _mix(self, seat: int | None) -> tuple[float, float]:
        """Volume and pan: a seat sounds from its side of the screen, and bots beside people are softer."""
        if seat is None:
            return 1.0, 0.0
        is_background = not self.entrants[seat].is_human and any(each.is_human for each in self.entrants)
        side = self.panels[seat].at.whole.centerx / self.app.metrics.size[0] - 0.5
        return _BOT_VOLUME if is_background else 1.0, side

    def rumble(self, seat: int, strength: float, seconds: float) -> None:
        if device := self.controls[seat].device:
            self.app.devices.rumble(device, strength, seconds)

    def arranged(self, seat: int) -> Arranged | None:
        sheet = self.controls[seat].sheet
        return arrange(sheet, self.panels[seat].at.sheet, self.app.metrics) if sheet else None

    @property
    def _lights(self) -> dict[int, Lights]:
        return {seat: controls.lights for seat, controls in enumerate(self.controls) if controls.lights}

    def update(self, dt: float, speed: float, paces: Sequence[float]) -> None:
        """`speed` applies to all, and each of `paces` to one seat besides."""
        timeline = self.timeline
        self._seconds += dt
        self.effects.calm = self.board.calm = self.calm
        for panel, lane, figure, pace in zip(
            self.panels, timeline.lanes, self.board.figures, paces, strict=True
        ):
            seconds = dt * speed * pace * lane.haste
            panel.effects.calm = self.calm
            panel.effects.update(seconds)
            panel.busted_for += seconds
            figure.update(seconds, dt, self.board.figures)
            for impact in panel.tray.update(seconds)[:2]:
                volume, side = self._mix(panel.seat)
                self.app.audio.click(impact.strength * volume, impact.on_wall, side)
            lane.advance(seconds)
        seconds = dt * speed * timeline.table.haste
        self.effects.update(seconds)
        self.banner.update(seconds)
        timeline.release()
        timeline.table.advance(seconds)
        timeline.release()
        people = [seat for seat, entrant in enumerate(self.entrants) if entrant.is_human]
        people.sort(key=lambda seat: -self.board.figures[seat].place.lap)
        self.board.update(dt, self._lights, people)
        music = Music.FINAL if self.shown.is_last_round else Music.RACE
        if music is not self._music:
            self._music = music
            self.app.audio.music(music)
            self.app.audio.crowd(0.8 if music is Music.FINAL else 0.35)

    def draw(self, surface: Surface) -> None:
        self.layer.cover(surface.get_rect())
        self.redraw(surface)

    def redraw(self, surface: Surface) -> None:
        """Draw over the last frame. All that was drawn on it since must have been told to `layer.cover`."""
        layer = self.layer
        self._paint_layer()
        layer.show(surface)
        lights = self._lights
        self.board.draw(surface, lights, layer)
        metrics = self.app.metrics
        for panel, controls in zip(self.panels, self.controls, strict=True):
            if controls.sheet and (at := self.arranged(panel.seat)):
                draw_sheet(surface, metrics, controls.sheet, at, SEATS[panel.seat], self._seconds)
                layer.cover(at.box.inflate(self.px(24), self.px(24)))
                if at.inset and controls.lights:
                    self.board.draw_inset(surface, at.inset, panel.seat, controls.lights)
        for panel, controls in zip(self.panels, self.controls, strict=True):
            layer.cover(*panel.effects.draw(surface))
            if controls.ring:
                draw.focus_ring(surface, controls.ring, self.px(12), self.px(4), SEATS[panel.seat])
                layer.cover(controls.ring.inflate(self.px(24), self.px(24)))
        layer.cover(*self.banner.draw(surface, metrics, self.board.rect, self.calm))
        layer.cover(*self.effects.draw(surface))

    def _paint_layer(self) -> None:
        app, at, shown, layer = self.app, self.at, self.shown, self.layer
        self.board.paint(layer)
        top = bars.phase_words(shown), self.board.lap, self.waiting, app.devices.last
        layer.part(
            at.top, top, partial(bars.paint_top, app, at.top, shown, self.board.lap, self.waiting), NIGHT
        )
        fans = tuple(seat.fans for seat in shown.seats)
        layer.part(at.fans, fans, partial(bars.paint_fans, app.metrics, at.fans, shown), NIGHT)
        paint_shop(layer, app.metrics, at.cards, shown, [controls.card for controls in self.controls])
        if at.log:
            paint = partial(bars.paint_log, app.metrics, at.log, self.setup, self.told)
            layer.part(at.log, len(self.told), paint, NIGHT)
        for panel, controls in zip(self.panels, self.controls, strict=True):
            panel.paint(layer, controls)
