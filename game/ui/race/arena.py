"""The whole table on the screen, driven by events. A live race and a replay both stand on it."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from pygame import Rect, Surface
from pygame.typing import Point

from game.i18n import language
from game.modes.ghost.run import Ghost
from game.play.prompts.controls import Lights
from game.play.seats.entrant import Entrant, names_of
from game.play.shown.finish_watch import could_finish
from game.play.shown.state import Shown
from game.rules import COLOURS, Die, Place, Setup, events
from game.rules.numbers import BOX_SEATS
from game.ui.app import App
from game.ui.audio import Music, Sound
from game.ui.drawing.pen import Pen
from game.ui.race.board.board import Board
from game.ui.race.board.ghost import ShownGhost
from game.ui.race.choreography.director import Director
from game.ui.race.choreography.scripts import script_for
from game.ui.race.choreography.timeline import Timeline
from game.ui.race.choreography.watching import Watching
from game.ui.race.effects import Effects
from game.ui.race.laying_out.shots import lay_out
from game.ui.race.layout import RaceLayout, Shot
from game.ui.race.painter import ArenaPainter
from game.ui.race.parts.banner import Banner
from game.ui.race.parts.controls import PanelControls
from game.ui.race.parts.middle import Middle
from game.ui.race.parts.panel import Panel
from game.ui.race.parts.sheet import Arranged, arrange
from game.ui.race.parts.strip import RaceStrip
from game.ui.race.parts.tile import Tile
from game.ui.race.reactions import Reactions
from game.ui.race.seats.sides import columns_for, in_the_room
from game.ui.race.warming import warm_race

_BOT_VOLUME = 0.45


class Arena:
    def __init__(
        self,
        app: App,
        setup: Setup,
        entrants: list[Entrant],
        name: Callable[[], str],
        only: int | None = None,
    ) -> None:
        """`name` gives the race's, in the language of the moment. With `only`, no other seat has a tray."""
        self.name = name
        self.app, self.setup, self.entrants = app, setup, entrants
        self.shown = self._after(())
        self.columns = columns_for(entrants) if only is None else ([only], [])
        self.banner, self.effects = Banner(), Effects()
        self._laid_out_for: object = None
        self.give_out_trays()
        self.board = Board(setup.track, entrants)
        self.strip = RaceStrip(app, self.shown, [entrant.runner for entrant in entrants])
        self.reactions = Reactions(self)
        self.timeline = Timeline(len(entrants), partial(script_for, self))
        self.reward_spots: dict[int, Place] = {}
        """Where a seat's next reward comes from, if not from under its runner."""
        self.controls = [PanelControls() for _ in entrants]
        self.notice = ""
        """A few words for the whole table."""
        self.layouts: dict[Shot, RaceLayout]
        self.at: RaceLayout
        self.painter: ArenaPainter
        self._music: Music | None = None
        self._warming: Iterator[None] = iter(())
        self._chores_done = 0

    @property
    def calm(self) -> bool:
        return self.app.settings.reduced_motion

    @property
    def names(self) -> list[str]:
        return names_of(self.entrants)

    def px(self, units: float) -> int:
        return self.app.metrics.px(units)

    @property
    def is_crowd(self) -> bool:
        """Whether there are too many runners to follow each one."""
        return len(self.entrants) > BOX_SEATS

    @property
    def with_panels(self) -> list[int]:
        return sorted((*self.columns[0], *self.columns[1]))

    @property
    def audience(self) -> list[int]:
        """The seats that this screen is for: those with panels, else those on phones, else all."""
        return self.with_panels or in_the_room(self.entrants) or list(range(len(self.entrants)))

    @property
    def own_setup(self) -> Setup:
        """The set-up for what the whole screen shows: as its one seat plays it, or else the table's."""
        seat, *others = self.audience
        return self.setup if others else self.setup.for_seat(seat)

    def give_out_trays(self) -> None:
        """To the seats of `columns` or, in a broadcast, to all. Their dice are missing until a `jump`."""
        people = self.with_panels
        self.panels = [
            (Panel if seat in people or (people and not self.is_crowd) else Tile)(
                self.app, seat, self.entrants, self.shown, seat in people or not people
            )
            for seat in range(len(self.entrants))
        ]
        self.middle = None if people else Middle(self.app, self.entrants, self.shown, self.effects)
        self.director, self.watching = Director(self.shown, self.audience, len(people)), Watching(self)
        self._laid_out_for = None

    @property
    def in_view(self) -> list[Panel]:
        """The seats' panels and, in a shot that has it, the middle."""
        return [*self.panels, self.middle] if self.middle and self.at.middle else self.panels

    def add_ghost(self, ghost: Ghost | None) -> None:
        """Call before `layout`."""
        if ghost:
            self.board.shown_ghost = shown_ghost = ShownGhost(ghost, self.setup.track)
            self.strip.add_ghost(shown_ghost)
            self._laid_out_for = None

    def _after(self, happened: Iterable[events.Event]) -> Shown:
        return Shown.after(self.setup, [entrant.handicap for entrant in self.entrants], happened)

    def layout(self, bar: int = 0) -> None:
        metrics = self.app.metrics
        remote = [seat for seat, each in enumerate(self.entrants) if each.is_remote]
        if self._laid_out_for == (wanted := (metrics, language(), self.columns, remote, bar)):
            return
        self._laid_out_for = wanted
        self.layouts = layouts = lay_out(
            metrics, self.columns, len(self.entrants), bar, remote, has_perks=bool(self.setup.perks)
        )
        self.painter = ArenaPainter(self)
        self._rehearsed: set[Shot] = set()
        views = list({tuple(at.course): at.course for at in layouts.values()}.values())
        painting = self.board.prepare(metrics, views, layouts[Shot.RUN].minimap)
        for panel, at in zip(self.panels, layouts[Shot.ROLL].panels, strict=True):
            panel.effects.clear()
            if panel.tray:
                panel.tray.resize(at.tray)
        if self.middle and (middle := layouts[Shot.ROLL].middle):
            self.middle.place(middle)
        self.banner.clear()
        self._settle_in(layouts[self.director.choose(self.controls)])
        self._warming = warm_race(self, painting)

    def work_ahead(self) -> bool:
        """One step of painting what has not been seen yet. False when none is left."""
        self._chores_done += 1
        if self.board.sharpen() or (self._chores_done % 3 == 0 and self.board.work_ahead()):
            return True
        return not next(self._warming, True) or self.board.work_ahead()

    def get_ready(self) -> None:
        """Draw unseen each shot that has not been yet, and last the present one, with its course sharp."""
        scratch = Surface(self.app.metrics.size)
        self.board.make_room()
        for shot in self.layouts.keys() - self._rehearsed:
            self.rehearse(shot, scratch)
        while self.board.sharpen():
            pass
        self.draw(Pen(scratch, self.app.metrics))

    def rehearse(self, shot: Shot, scratch: Surface) -> bool:
        """Draw a shot unseen, which makes its type, icons and working surfaces. True once it is whole."""
        at = self.at
        self._settle_in(self.layouts[shot])
        self.draw(Pen(scratch, self.app.metrics))
        self._settle_in(at)
        if not self.painter.layer.lacks_parts:
            self._rehearsed.add(shot)
        return shot in self._rehearsed

    def _settle_in(self, at: RaceLayout) -> None:
        self._show(at)
        self._aim_camera(math.inf)

    def _aim_camera(self, dt: float) -> None:
        lights = self.lights
        self.board.update(dt, lights, self.director.followed(lights))

    def _show(self, at: RaceLayout) -> None:
        self.at = at
        self.board.show_in(at.course, at.minimap)
        for panel, place in zip(self.panels, at.panels, strict=True):
            panel.at = place

    def follow_the_round(self) -> None:
        """Change to the shot that is called for, if another is."""
        at = self.layouts[self.director.choose(self.controls)]
        if at is not self.at:
            self.painter.cut(at)
            self._show(at)
            for panel in self.panels:
                panel.effects.clear()

    def refresh(self) -> None:
        """Repaint what settings may have changed, such as the button hints."""
        self.painter.layer.forget()
        self._music = None

    def jump(self, happened: Iterable[events.Event], seat: int | None = None) -> None:
        """Show at once the moment after these events: for the whole table, or for one seat's own things."""
        happened = list(happened)
        shown = self._after(happened)
        if seat is None:
            self.timeline.clear()
            self.effects.clear()
            self.banner.clear()
            self.reactions.forget()
            if shown.round != self.shown.round:
                self.strip.could_finish = ()
                self.app.chores.appendleft(self._watch_the_finish(happened))
            vars(self.shown).update(vars(shown))
        else:
            self._rewind(seat, shown)
        self.director.forget(seat)
        for panel in self.panels if seat is None else [self.panels[seat]]:
            panel.leaving, panel.news = [], None
            panel.haul.clear()
            panel.effects.clear()
            panel.stop_tossing()
            panel.running_totals.shown = self.shown.totals_of(panel.seat, None)
            self.board.figures[panel.seat].stand_at(panel.state.place)

    def come_to_rest(self) -> None:
        """End at once the glides that follow a jump, for a screen on which no time passes."""
        figures = self.board.figures
        for figure in figures:
            figure.update(0, 1, figures)
        self.strip.update(math.inf, [figure.place for figure in figures])
        self.painter.update(math.inf)
        self.watching.update()
        if self.middle:
            self.middle.stop_tossing()
        self._settle_in(self.layouts[self.director.choose(self.controls)])

    def _watch_the_finish(self, happened: Sequence[events.Event]) -> Iterator[None]:
        """After a jump into a round, work out the warning that it began with."""
        starts = [n for n, event in enumerate(happened) if isinstance(event, events.RoundBegan)]
        began = self._after(happened[: max(starts, default=-1) + 1])
        for seats in could_finish(began) if began.round > 1 and not began.tie_break else ():
            if self.shown.round != began.round:
                return
            self.strip.could_finish = seats
            yield

    def _rewind(self, seat: int, shown: Shown) -> None:
        """The other seats' animations go on, so their part of the supply is not yet shown."""
        self.timeline.lanes[seat].clear()
        for event in (event for lane in self.timeline.lanes for event in lane.unfinished):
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

    def card_rect(self, die: Die) -> Rect | None:
        """None for a die with no card, and in a shot with no cards."""
        return self.at.cards[COLOURS.index(die)] if die in COLOURS and self.at.cards else None

    def source_of(self, die: Die) -> Point:
        """Where the supply of a kind lies."""
        card = self.card_rect(die)
        return card.center if card else self.at.stage.midtop

    def play(self, sound: Sound, seat: int | None = None) -> None:
        self.app.audio.play(sound, *self._mix(seat))

    def _mix(self, seat: int | None) -> tuple[float, float]:
        """Volume and pan: a seat sounds from its side of the screen, and bots beside people are softer."""
        if seat is None:
            return 1.0, 0.0
        panel = self.panels[seat]
        volume = 1.0 if seat in self.director.audience else _BOT_VOLUME
        return volume, panel.at.whole.centerx / self.app.metrics.size[0] - 0.5

    def rumble(self, seat: int, strength: float, seconds: float) -> None:
        if device := self.controls[seat].device:
            self.app.devices.rumble(device, strength, seconds)

    def arranged(self, seat: int) -> Arranged | None:
        controls, at = self.controls[seat], self.panels[seat].at
        sheet = controls.sheet
        if sheet is None:
            return None
        # A choice among dice may cover the course, which it does not depend on.
        may_cover = at.tray or not any(chip.label for chip in sheet.chips)
        if at.choices and sheet.chips and not sheet.is_aside and may_cover:
            return arrange(sheet, at.choices, self.app.metrics)
        arranged = arrange(sheet, at.sheet, self.app.metrics, at.note.height)
        # A rival's panel is covered whole or not at all, never through its words.
        others = [*(each.at.whole for each in self.panels if not each.tray), *filter(None, [self.at.story])]
        if beneath := [each for each in others if each.colliderect(arranged.box)]:
            return arrange(sheet, at.sheet, self.app.metrics, arranged.box.unionall(beneath).height)
        return arranged

    @property
    def lights(self) -> dict[int, Lights]:
        """What each seat is choosing among or, while it rolls, how far its hits would take it."""
        audience = self.director.audience
        # The reach of a crowd would light the whole course, so only the watched roller's shows.
        reaching = (
            () if self.shown.running else audience if len(audience) <= BOX_SEATS else [self.watching.seat]
        )
        lit = (
            (panel.seat, controls.lights or (panel.reach() if panel.seat in reaching else None))
            for panel, controls in zip(self.panels, self.controls, strict=True)
        )
        return {seat: lights for seat, lights in lit if lights}

    def update(self, dt: float, speed: float, paces: Sequence[float]) -> None:
        """`speed` applies to all, and each of `paces` to one seat besides."""
        timeline = self.timeline
        self.effects.calm = self.board.calm = self.calm
        passed = [
            dt * speed * pace * lane.haste(is_watched=seat in self.director.spotlight)
            for seat, (lane, pace) in enumerate(zip(timeline.lanes, paces, strict=True))
        ]
        for panel in self.panels:
            self._update_seat(panel, dt, passed[panel.subject.seat])
        if self.middle and self.middle.tray:
            self.middle.tray.update(passed[self.middle.subject.seat])
        seconds = dt * speed * timeline.table.haste(is_watched=True)
        self.effects.update(seconds)
        self.banner.update(seconds)
        self.reactions.update(dt)
        timeline.release()
        timeline.table.advance(seconds)
        timeline.release()
        self.watching.update()
        self.follow_the_round()
        self.painter.update(dt)
        if shown_ghost := self.board.shown_ghost:
            seat = shown_ghost.ghost.seat
            is_moving = self.shown.running and isinstance(timeline.lanes[seat].playing, events.Moved)
            has_set_off = is_moving and seat in self.director.spotlight
            shown_ghost.update(dt * speed, dt, self.shown, has_set_off=has_set_off, calm=self.calm)
        self._aim_camera(dt)
        self.strip.update(math.inf if self.calm else dt, [figure.place for figure in self.board.figures])
        music = Music.FINAL if self.shown.is_last_round or self.strip.could_finish else Music.RACE
        if music is not self._music:
            self._music = music
            self.app.audio.music(music)
            self.app.audio.crowd(0.8 if music is Music.FINAL else 0.35)

    def _update_seat(self, panel: Panel, dt: float, seconds: float) -> None:
        seat = panel.seat
        panel.effects.calm = self.calm
        panel.effects.update(seconds)
        if sheet := self.arranged(seat):
            panel.effects.lift_stamps(sheet.box)
            self.effects.lift_stamps(sheet.box)
        panel.haul.update(seconds, is_asked=self.controls[seat].ask is not None)
        panel.show_for(dt, self.controls[seat].sheet)
        self.board.figures[seat].update(seconds, dt, self.board.figures)
        for impact in panel.tray.update(seconds)[:2] if panel.tray else ():
            volume, side = self._mix(seat)
            self.app.audio.click(impact.strength * volume, impact.on_wall, side)
        self.timeline.lanes[seat].advance(seconds)
        totals = self.shown.totals_of(seat, self.controls[seat].ask)
        is_heard = seat in self.director.audience and not self.shown.running
        if panel.running_totals.update(seconds, totals) and is_heard:
            self.play(Sound.TALLY, seat)

    def draw(self, pen: Pen) -> None:
        self.painter.layer.cover(pen.surface.get_rect())
        self.redraw(pen)

    def redraw(self, pen: Pen) -> None:
        """Draw over the last frame. All that was drawn on it since must have been told to `cover`."""
        self.painter.redraw(pen)

    def cover(self, *areas: Rect) -> None:
        self.painter.layer.cover(*areas)
