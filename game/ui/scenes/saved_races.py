"""The saved races: continue one, watch one, delete one, or go back to a damaged one's last good save."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import Rect

from game import i18n
from game.cast import RUNNERS
from game.errors import InputError
from game.i18n import N_, _, ngettext
from game.modes.continuing import ListedRace, delete_races, listed_races
from game.modes.cup.standings import cup_of
from game.modes.custom.preview import is_worth_keeping
from game.modes.words import race_name
from game.play.seats.entrant import Entrant
from game.play.words.story import round_name
from game.records import Record, RecordError, SavedRace, Summary, read_setup
from game.rules import Setup
from game.rules.numbers import BOX_SEATS
from game.ui.app import App
from game.ui.drawing import draw, text
from game.ui.drawing.palette import CORAL, CREAM, GOLD, MINT, MUTED, SEATS, WELL, Colour
from game.ui.drawing.pen import Pen
from game.ui.widgets.boards import draw_empty
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.portraits import draw_portrait
from game.ui.widgets.previews import clipped, courses_of, draw_courses, draw_placeholder, route
from game.ui.widgets.shelving import keep_raced
from game.ui.widgets.widget import RADIUS, Button, Widget

_ROWS = 4


def open_saved_race(app: App, race: ListedRace) -> None:
    if race.season and race.goes_on:
        app.flow.go_on_with(race.season)
    else:
        _open(app, race, partial(_play, app, race))


def _open(app: App, race: ListedRace, use: Callable[[Record], object]) -> None:
    app.load(race.opened, lambda read: use(read) if isinstance(read, Record) else _explain(app, read))


def _play(app: App, race: ListedRace, record: Record) -> None:
    if (record.winner is None and not race.season) or (race.leads_its_cup and cup_of(record)):
        app.flow.resume(record)
    else:
        app.flow.replay(record)


def _explain(app: App, race: SavedRace) -> None:
    lines = [text.quote(race.problem)]
    answers: list[Answer] = [(_("Close"), None)]
    if race.is_folder:
        lines.append(text.quote(str(race.path)))
    if race.is_damaged:
        lines.append(_("It is kept in {folder}").format(folder=text.quote(str(race.path.parent))))
    if race.summary:
        lines.append(_("The last good save is from round {number}.").format(number=race.summary.round))
        answers.insert(0, (_("Open last good save"), partial(_restore, app, race)))
    title = _("These races cannot be opened") if race.is_folder else _("This race cannot be opened")
    app.push(Dialog(app, title, "\n".join(lines), answers))


def _restore(app: App, race: SavedRace) -> None:
    try:
        record = race.restore()
    except InputError as error:
        app.warn(error)
    else:
        _play(app, ListedRace(race.path, race.summary), record)


def _names(summary: Summary) -> list[str]:
    entrants = [Entrant(runner.player, runner.name) for runner in summary.runners]
    return [entrant.display_name(seat) for seat, entrant in enumerate(entrants)]


def _progress(summary: Summary) -> str:
    if summary.winner is None:
        words = round_name(summary.round)
    else:
        words = ngettext("{count} round", "{count} rounds", summary.round).format(count=summary.round)
    return f"{words} · {summary.saved.astimezone():%Y-%m-%d %H:%M}"


def _in_words(summary: Summary) -> str:
    course = clipped(summary.courses[0].name_in(i18n.language()))
    return "\n".join([course, ", ".join(_names(summary)), _progress(summary)])


def _offer(race: ListedRace) -> tuple[str, Colour]:
    if race.problem:
        return (_("Restore") if race.summary else _("Details")), CORAL
    if race.goes_on:
        return _("Continue"), GOLD
    return (_("Scoreboard") if race.leads_its_cup else _("Watch")), MINT


@dataclass(eq=False)
class _SavedRow(Button):
    race: ListedRace
    setup: Setup | None

    def draw(self, pen: Pen, focused: bool) -> None:
        part, race = partial(pen.part, self.rect), self.race
        pen.board(self.rect)
        picture = part(14, 14, 290, 156)
        if self.setup:
            draw_courses(pen, picture, courses_of(self.setup)[:2])
        else:
            draw_placeholder(pen, picture, "risk" if race.problem else "map")
        width = 470 if race.summary else 1030
        for words, top, height, size, colour in self._lines():
            box = part(326, top, width, height)
            pen.write(words, box, size, colour, floor=18, heavy=colour is CREAM)
        if race.summary:
            _draw_runners(pen, part(806, 14, 560, 160), race.summary)
        face = pen.button(part(1382, 50, 220, 88), self.colour, RADIUS, 7)
        ink = draw.ink(self.colour)
        pen.label(self.label, pen.inset(face, 10, 0), 34, ink, floor=20)

    def _lines(self) -> list[tuple[str, int, int, int, Colour]]:
        """The words, with their top, height, type size and colour."""
        race, summary = self.race, self.race.summary
        name = summary and race_name(summary.setup_id, summary.tags, summary.setup_name)
        heading = name or clipped(race.path.stem)
        lines = [(heading, 12, 52, 38, CREAM)]
        if race.problem:
            lines.append((text.quote(race.problem), 64, 68 if summary else 100, 26, CORAL))
        elif self.setup:
            lines.append((route(self.setup), 64, 68, 26, MUTED))
        if summary:
            lines.append((_progress(summary), 132, 40, 26, GOLD if race.is_unfinished else MUTED))
        return lines


def _draw_runners(pen: Pen, rect: Rect, summary: Summary) -> None:
    """A row of four, or two of them with smaller portraits."""
    rows = -(-len(summary.runners) // BOX_SEATS)
    cells, size = pen.grid(rect, BOX_SEATS, rows, 6 / rows), 1 / rows
    for seat, (runner, name, cell) in enumerate(zip(summary.runners, _names(summary), cells, strict=False)):
        x, y = centre = cell.centerx, cell.top + pen.px(56 * size)
        face = pen.rect(0, 0, 104 * size, 104 * size).move_to(center=centre)
        known = runner.runner if runner.runner in RUNNERS else ""
        draw_portrait(pen, face, known, SEATS[seat], "person" if Entrant(runner.player).is_human else "bot")
        if seat == summary.winner:
            pen.icon("trophy", 54 if rows == 1 else 40, (x + pen.px(44), y + pen.px(26 if rows == 1 else 4)))
        box = Rect(cell.left, cell.top + pen.px(110 * size), cell.width, pen.px(50 if rows == 1 else 28))
        if not pen.fits(name, box, 20):
            name = text.shorten(name, pen.font_px(20), box.width)
        pen.write(name, box, 20, floor=0, align="centre")


class SavedRacesScene(MenuScene):
    heading = N_("Saved races")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._look()

    def _look(self) -> None:
        # An evening's unfinished race must not sink beneath later replays.
        self._races = sorted(listed_races(), key=lambda race: not race.goes_on)
        self._setups: dict[Path, Setup | None] = {}

    def resume(self) -> None:
        self._look()
        super().resume()

    def build(self) -> list[Widget]:
        rect = self.metrics.rect
        cells = self.metrics.grid(rect(60, 140, 1620, 772), 1, _ROWS, 12)
        widgets: list[Widget] = []
        for widget in self.pager.widgets(self._races, cells, self._row, rect(680, 926, 560, 74)):
            widgets.append(widget)
            if isinstance(widget, _SavedRow) and not widget.race.is_folder:
                widgets += self._beside(widget)
        return widgets

    def _beside(self, row: _SavedRow) -> list[Widget]:
        part, race = partial(self.metrics.part, row.rect), row.race
        delete = partial(Button, label=_("Delete"), action=self._deleter(race), colour=WELL, size=26)
        if race.problem or race.is_unfinished:
            return [delete(part(1640, 50, 160, 88))]
        kept = [row.setup] if row.setup and is_worth_keeping(row.setup) else []
        tags = race.summary.tags if race.summary else {}
        report, ghost, *rest, last = self.metrics.grid(part(1640, 0, 160, 184), 1, 3 + len(kept), 4)
        opener, flow = partial(partial, _open, self.app, race), self.app.flow
        has_ghost = race.season is None or race.season.is_over
        return [
            Button(report, _("Report"), opener(flow.report), size=26),
            *[Button(ghost, _("Ghost"), opener(flow.ghost), size=26)] * has_ghost,
            *(
                Button(cell, _("Keep set-up"), partial(keep_raced, self.app, setup, tags), size=22)
                for cell, setup in zip(rest, kept, strict=True)
            ),
            delete(last),
        ]

    def _row(self, rect: Rect, race: ListedRace) -> Widget:
        label, colour = _offer(race)
        return _SavedRow(
            rect, label, partial(open_saved_race, self.app, race), race, self._setup_of(race), colour=colour
        )

    def _setup_of(self, race: ListedRace) -> Setup | None:
        """Read only for the page that is shown."""
        if race.path not in self._setups:
            try:
                self._setups[race.path] = read_setup(race.path)
            except RecordError:
                self._setups[race.path] = None
        return self._setups[race.path]

    def _deleter(self, race: ListedRace) -> Callable[[], None]:
        about = _in_words(race.summary) if race.summary else clipped(race.path.stem)
        if race.season and race.season.record == race.id:
            about += "\n\n" + _(
                "Your Season waits for this race. Deleting it gives it up, which costs a life."
            )
        answers: list[Answer] = [(_("Keep"), None), (_("Delete"), partial(self._delete, race))]
        if cup := race.cup:
            whole = [each for each in self._races if each.cup and each.cup.id == cup.id]
            if len(whole) > 1:
                answers.append((_("Delete the whole cup"), partial(self._delete, *whole)))
        return lambda: self.app.push(Dialog(self.app, _("Delete this race for good?"), about, answers))

    def _delete(self, *races: ListedRace) -> None:
        try:
            delete_races(races)
        except InputError as error:
            self.app.warn(error)
        self.resume()

    def paint(self, pen: Pen) -> None:
        if not self._races:
            draw_empty(pen, "finish", _("No races yet.\nEvery race is saved by itself as you play."))
