"""What a finished race earned, and where it leads, for the podium."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect

from game.i18n import N_, _
from game.modes.daily import tries
from game.modes.daily.tries import plan_daily
from game.modes.ghost.planning import lineup_against, margin_words, plan_against
from game.modes.ghost.run import Ghost, ghost_in, margin_over
from game.modes.single import first_person
from game.modes.tour.goals import next_goal
from game.modes.tour.planning import MOST_RIDERS, plan_stop, riders_leaving
from game.modes.tour.standing import Hat, Standing
from game.modes.tour.stops import FIRST_TOUR, TourStop, stop_after, stop_of
from game.modes.words import MEDAL_NAMES, result_words
from game.play.seats.entrant import Entrant
from game.records import Record
from game.records.progress.results import Progress, Result, result_of
from game.records.tags import DAILY_TAG, day_named, has_known_dice, is_retry
from game.ui.app import App
from game.ui.art.icons import icon
from game.ui.drawing.palette import GOLD, MUTED, PANEL
from game.ui.drawing.pen import Pen
from game.ui.scenes.results.feat_board import FeatBoard
from game.ui.scenes.results.signposts import Signpost
from game.ui.widgets.widget import Entry, Widget

_KNOWN_DICE = N_("Repeatable dice: no medal, feat or record.")


@dataclass(frozen=True)
class Plaque:
    icon: str
    title: str
    detail: str
    footnote: str = ""

    def draw(self, pen: Pen) -> None:
        board = pen.rect(30, 128, 540, 210 if self.footnote else 170)
        pen.shadow(board, 28, 20)
        pen.board(board, border=GOLD)
        pen.blit(icon(self.icon, pen.px(130)), pen.part(board, 14, 20, 130, 130))
        pen.write(self.title, pen.part(board, 150, 24, 374, 58), 40, GOLD, floor=20, heavy=True)
        pen.write(self.detail, pen.part(board, 150, 82, 374, 78), 28, floor=20, valign="top")
        pen.write(self.footnote, pen.part(board, 20, 158, 500, 40), 24, MUTED, floor=18, align="centre")


class Outcome:
    def __init__(self, app: App, record: Record, entrants: Sequence[Entrant]) -> None:
        self._app, self._record, self._entrants = app, record, entrants
        self._progress, earned = app.progress.sync(), result_of(record)
        kept = earned and (self._progress.in_race(earned.began) or earned)
        # Another copy of this save was finished first, so the dice were known.
        is_same = kept and earned and (kept.position, kept.rounds) == (earned.position, earned.rounds)
        self._first_run = None if is_same else kept
        self._result = kept
        route = self._result.route if self._result else None
        self._on_this_route = Progress(tuple(each for each in self._progress.results if each.route == route))
        self._stop, self._day = stop_of(record.tags), day_named(record.tags.get(DAILY_TAG))
        self._ghost = ghost_in(record)
        self._against_ghost = _ghost_plaque(self._ghost, record) if self._ghost else None

    def feat_board(self) -> FeatBoard | None:
        if self._stop and self._result and not self._first_run:
            return FeatBoard(self._stop, self._record, Standing(self._progress))
        return None

    @property
    def leads_to_tour(self) -> bool:
        return bool(self._stop or self._day)

    def sharing(self) -> Callable[[], None] | None:
        """The way to share a daily race, once the day has a result."""
        day = self._day
        return partial(self._app.flow.share_daily, day) if day and self._progress.best_on(day) else None

    def next_entry(self) -> Entry | None:
        """What takes the place of a rematch."""
        app, stop, has_won = self._app, self._stop, bool(self._result and self._result.won)
        if stop and has_won and (following := stop_after(stop)):
            return (
                _("Next race"),
                "finish",
                partial(app.flow.tour_stop, following, partial(self._riders, stop)),
            )
        if stop and has_won:
            return _("Race again"), "finish", self._race_again
        if self._day and (self._day < tries.today() or self._day not in self._progress.days_begun):
            # That day is over, or its first try would be spent unawares.
            return _("Daily race"), "calendar", self._to_todays_race
        if stop or self._ghost or self._day:
            return _("Try again"), "ghost" if self._ghost else "undo", self._race_again
        return None

    def signposts(self, cells: Sequence[Rect]) -> list[Widget]:
        """The Tour's next goal and today's race, as far as there are cells and no button says the same."""
        flow, posts = self._app.flow, list[tuple[str, Callable[[], object], str, str, Hat | None]]()
        if (goal := next_goal(Standing(self._progress))) and (goal.hat or not self._stop):
            name = _("Tour: {race}").format(race=_(goal.stop.name))
            posts.append(
                (name, partial(flow.tour_stop, goal.stop, self._party()), goal.prize, "map", goal.hat)
            )
        if not self._day and tries.has_first_try(tries.today(), self._progress):
            posts.append((_("Today’s race"), flow.daily, _("Not yet tried"), "calendar", None))
        return [
            Signpost(cell, label, go, why, hat, colour=PANEL, icon=picture)
            for cell, (label, go, why, picture, hat) in zip(cells, posts, strict=False)
        ]

    def _party(self) -> Callable[[], Sequence[Entrant]] | None:
        """Who goes on to a stop together: this race's people, if a stop has seats for them all."""
        if self._stop:
            return partial(self._riders, self._stop)
        if not 0 < sum(each.is_human for each in self._entrants) <= MOST_RIDERS:
            return None
        return lambda: [each for each in self._app.session.as_now(self._entrants) if each.is_human]

    def _to_todays_race(self) -> None:
        flow = self._app.flow
        flow.title()
        flow.tour()
        flow.daily()

    def _riders(self, stop: TourStop) -> list[Entrant]:
        return riders_leaving(stop, self._app.session.as_now(self._entrants), self._app.settings.lineup)

    def _race_again(self) -> None:
        app, record, person = self._app, self._record, first_person(self._app.settings.lineup)
        if self._stop:
            app.flow.start(plan_stop(self._stop, app.session.as_now(self._entrants), app.session.new_seed()))
        elif ghost := self._ghost:
            app.flow.start(
                plan_against(record, ghost, lineup_against(record, ghost.seat, person), app.progress)
            )
        elif self._day:
            app.flow.start(plan_daily(self._day, person, app.progress))

    def plaque(self) -> Plaque | None:
        result = self._result
        if has_known_dice(self._record):
            return self._against_ghost or Plaque("lock", _("Not counted"), _(_KNOWN_DICE))
        if self._first_run:
            why = _("This race was run before: {result}.").format(result=result_words(self._first_run))
            return Plaque("undo", _("Not counted"), why)
        if result is None:
            if is_retry(self._record):
                return Plaque("undo", _("Not counted"), _("This race was tried again."))
            return (
                Plaque("bot", _("Not counted"), _("A bot or somebody else played for you."))
                if self.leads_to_tour
                else None
            )
        plaque = self._earned(result)
        if plaque and result.hinted:
            return replace(plaque, footnote=_("[hint] This result is marked: it had hints."))
        return plaque

    def _earned(self, result: Result) -> Plaque | None:
        if self._stop:
            return _tour_plaque(self._stop, result)
        if self._day:
            if result == self._progress.first_try(self._day):
                counts = _("This is the one that counts today.")
                if self._day != tries.today():
                    counts = _("This is the one that counts for {day}.").format(day=self._day)
                return Plaque("calendar", _("First try"), counts)
            is_best = result == self._progress.best_on(self._day)
            return Plaque("calendar", _("Best of the day!") if is_best else _("A later try"), _(_KNOWN_DICE))
        if result.won and result.has_house_rules:
            return Plaque("book", _("House rules"), _("The win counts, but sets no record."))
        if self._on_this_route.fastest_win() == result:
            return Plaque("crown", _("New record!"), _("Your fastest win on this course."))
        return None


def _ghost_plaque(ghost: Ghost, record: Record) -> Plaque:
    margin = margin_over(ghost, record)
    if margin.steps:
        title = _("You beat the ghost!") if margin.steps > 0 else _("The ghost wins")
    else:
        title = _("A dead heat")
    return Plaque("ghost", title, margin_words(margin), _(_KNOWN_DICE))


def _tour_plaque(stop: TourStop, result: Result) -> Plaque:
    if result.medal is None:
        return Plaque("finish", _("No medal"), _("The first three win one."))
    if not result.won:
        detail = _("Come first to take the gold.")
    elif stop is FIRST_TOUR[-1]:
        return Plaque("trophy", _("Gold medal"), _("You have won the Tour! A second one is open."))
    elif following := stop_after(stop):
        detail = _("{race} is open.").format(race=_(following.name))
    else:
        return Plaque("trophy", _("Gold medal"), _("You have won both Tours!"))
    return Plaque(f"medal-{result.medal}", _(MEDAL_NAMES[result.medal]), detail)
