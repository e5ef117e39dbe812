"""Before a race against a ghost: the race, whose run it is, and what it will not earn."""

from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from game.i18n import N_, _
from game.modes.daily import tries
from game.modes.ghost.planning import (
    first_try_at_stake,
    ghost_entrant,
    lineup_against,
    plan_against,
    read_finished,
)
from game.modes.ghost.run import Ghost, usual_seat
from game.modes.season.saving import season_lasts
from game.modes.season.words import NO_GHOST_YET
from game.modes.single import first_person
from game.modes.words import placing_words, race_name
from game.records import Record, RecordError
from game.records.progress.results import Result
from game.records.saves.library import record_begun_at
from game.records.tags import DAILY_TAG, HINTED_TAG, day_named, seats_in
from game.ui.app import App
from game.ui.art.runners import Pose, runner_sprite
from game.ui.drawing import text
from game.ui.drawing.palette import GHOST, GOLD, MINT, MUTED
from game.ui.drawing.pen import Pen
from game.ui.race.board.ghost import ghostly
from game.ui.scenes.tour import daily
from game.ui.scenes.tour.race_card import draw_race_card
from game.ui.widgets.card import draw_card_tiles
from game.ui.widgets.dialog import explain
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.previews import clipped
from game.ui.widgets.values import Chooser
from game.ui.widgets.widget import Button, Widget


def open_file(app: App, path: Path) -> None:
    try:
        record = read_finished(path)
    except RecordError as error:
        _refuse(app, f"{clipped(path.name)}\n{text.quote(error.reason)}")
        return
    open_ghost(app, record)


def open_ghost(app: App, record: Record, seat: int | None = None) -> None:
    if season_lasts(record.tags):
        _refuse(app, _(NO_GHOST_YET))
    elif isinstance(app.scene, GhostScene):
        app.replace(GhostScene(app, record, seat))
    else:
        app.push(GhostScene(app, record, seat))


def open_result(app: App, result: Result) -> None:
    if record := record_begun_at(result.began):
        app.flow.ghost(record, _seat_of(result, record))
    else:
        _refuse(app, _("The record of that race is no longer among your saved races."))


def _seat_of(result: Result, record: Record) -> int:
    """Format 1 of the progress file kept no seat, and only the best-placed person."""
    people = [seat for seat, runner in enumerate(record.runners) if runner.is_human]
    is_kept = result.seat in people and record.snapshot.table.position(result.seat) == result.position
    return result.seat if is_kept else usual_seat(record)


def _refuse(app: App, why: str) -> None:
    explain(app, _("There is no ghost to race"), why)


class GhostScene(MenuScene):
    heading = N_("Race a ghost")

    def __init__(self, app: App, record: Record, seat: int | None = None) -> None:
        super().__init__(app)
        progress = app.progress.sync()
        self._record, self._seat = record, usual_seat(record) if seat is None else seat
        self._ghosts = [Ghost.of(record, seat) for seat in range(len(record.runners))]
        for result in progress.results + progress.later_tries:
            # People may have been renamed since their race.
            if result.began == record.began:
                ghost = self._ghosts[_seat_of(result, record)]
                self._ghosts[ghost.seat] = replace(ghost, runner=replace(ghost.runner, name=result.name))

    @property
    def today(self) -> date:
        return tries.today()

    def build(self) -> list[Widget]:
        self._untried = first_try_at_stake(self._record, self.app.progress)
        rect, standings = self.metrics.rect, self._record.snapshot.table.standings()
        names = {seat: ghost_entrant(self._ghosts[seat]).display_name(seat) for seat in standings}
        start = partial(Button, label=_("Start"), action=self._start, icon="ghost", centred=True)
        whose = Chooser(rect(1010, 470, 760, 80), _("Whose ghost"), names, self._seat, self._choose)
        if self._untried is None:
            return [start(rect(1010, 880, 760, 96), colour=GOLD, size=48), whose]
        first, second = self.metrics.grid(rect(1010, 880, 760, 96), 2, 1, 24)
        first_try = partial(daily.start_daily, self.app, self._untried)
        return [Button(first, _("First try"), first_try, colour=GOLD, icon="calendar"), start(second), whose]

    def _choose(self, seat: int) -> None:
        self._seat = seat

    def _start(self) -> None:
        app, record = self.app, self._record
        entrants = lineup_against(record, self._seat, first_person(app.settings.lineup))
        app.flow.start(plan_against(record, self._ghosts[self._seat], entrants, app.progress))

    def _notes(self) -> list[str]:
        if self._untried == self.today:
            return [_("[calendar] This is today’s daily race. After its ghost, you will have no first try.")]
        if self._untried:
            return [
                _("[calendar] This daily race is yet to come. After its ghost, you will have no first try.")
            ]
        retried = _("This run was given fresh dice on the way, so from there on yours differ.")
        return [retried] if self._record.fresh_dice else []

    def paint(self, pen: Pen) -> None:
        record = self._record
        board = pen.board(pen.rect(120, 140, 1680, 860))
        entrants = lineup_against(record, self._seat, first_person(self.app.settings.lineup))
        day = day_named(record.tags.get(DAILY_TAG))
        title = f"[calendar] {day}" if day else race_name(record.setup.id, record.tags, record.setup.name)
        draw_race_card(pen, pen.inset(board, 30, 12), title, record.setup, entrants)
        draw_card_tiles(pen, pen.part(board, 30, 726, 780, 104), record.setup.cards, gap=6)
        self._paint_ghost(pen)
        how = _("You take its seat and its dice. It runs beside you, and takes no part in the rules.")
        pen.write(how, pen.rect(1010, 566, 760, 96), 28, floor=18)
        known = _("[lock] The dice are known, so this race earns no medal, feat or record.")
        pen.write(known, pen.rect(1010, 666, 760, 96), 28, GOLD, floor=18)
        pen.write("\n".join(self._notes()), pen.rect(1010, 766, 760, 100), 28, MINT, floor=18)

    def _paint_ghost(self, pen: Pen) -> None:
        record = self._record
        who = ghost_entrant(self._ghosts[self._seat])
        sprite = ghostly(runner_sprite(who.runner, Pose.IDLE, 0, pen.px(330)))
        pen.centred(sprite, pen.rect(1010, 130, 280, 330).center)
        position, hinted = record.snapshot.table.position(self._seat), seats_in(record, HINTED_TAG)
        lines = (
            (who.name_and_level(self._seat), 52, GHOST),
            (placing_words(position, record.rounds, hinted=self._seat in hinted), 36, GOLD),
            (f"{record.saved.astimezone():%Y-%m-%d %H:%M}", 28, MUTED),
        )
        for row, (words, size, colour) in zip(
            pen.grid(pen.rect(1310, 210, 460, 216), 1, 3), lines, strict=True
        ):
            pen.write(words, row, size, colour, floor=20, heavy=size > 30)
