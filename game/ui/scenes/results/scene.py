"""The podium."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from random import Random

from game.courses.codes import CODE_SEATS
from game.i18n import _, ngettext
from game.modes.cup.standings import cup_of
from game.modes.daily import tries
from game.modes.single import plan_rematch
from game.play.seats.entrant import Entrant
from game.play.seats.requests import Lend
from game.play.seats.seating import Seats
from game.play.shown.awards import awards_of
from game.play.words.literal import given_name
from game.records import Record
from game.records.tags import HINTED_TAG, seats_in
from game.ui.app import App
from game.ui.art.brand import backdrop
from game.ui.art.runners import Pose
from game.ui.audio import Music
from game.ui.drawing.palette import GOLD, MINT, OUTLINE
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Intent
from game.ui.online.applause import show_applause
from game.ui.race.choreography.style import CONFETTI
from game.ui.race.effects import Effects, ease
from game.ui.scenes.results.award_tiles import award_rows, award_tiles
from game.ui.scenes.results.outcome import Outcome, Plaque
from game.ui.widgets.menu import DEAF_SECONDS, MenuScene
from game.ui.widgets.podium import Podium, PodiumStep
from game.ui.widgets.staying import draw_staying
from game.ui.widgets.widget import Button, Entry, Widget, buttons

_RISE_SECONDS = 0.7
_CONFETTI_SECONDS = 0.45


class ResultsScene(MenuScene):
    has_back_button = False
    has_a_code = True

    def __init__(self, app: App, record: Record, entrants: Sequence[Entrant]) -> None:
        super().__init__(app)
        self.record, self.entrants = record, entrants
        self._table, self._hinted = record.snapshot.table, seats_in(record, HINTED_TAG)
        self._outcome, self._awards = Outcome(app, record, entrants), awards_of(record)
        self._podium = Podium(self._table.standings(), award_rows(self._awards))
        self._feats = self._outcome.feat_board()
        self._seconds = self._next_confetti = 0.0
        self._effects, self._chance = Effects(), Random(record.seed)
        app.audio.music(Music.PODIUM)

    @property
    def still(self) -> bool:
        return self.app.settings.reduced_motion and self._seconds > DEAF_SECONDS

    @property
    def today(self) -> date:
        return tries.today()

    def entries(self) -> list[Entry]:
        flow = self.app.flow
        return [
            *self._ways_on(),
            (_("Report"), "chart", lambda: flow.report(self.record, self.entrants)),
            (_("Watch again"), "play", lambda: flow.replay(self.record)),
            (_("The Tour") if self._outcome.leads_to_tour else _("Title screen"), "menu", self.back),
        ]

    def plaque(self) -> Plaque | None:
        return self._outcome.plaque()

    def _ways_on(self) -> list[Entry]:
        if cup := cup_of(self.record):
            return [(_("Scoreboard"), "trophy", partial(self.app.flow.scoreboard, cup, self.entrants))]
        if entry := self._outcome.next_entry():
            return [entry]
        choose_next = partial(self.app.flow.next_race, self.record.setup.id, self.entrants)
        return [(_("Rematch"), "undo", self._rematch), (_("Next race"), "finish", choose_next)]

    def build(self) -> list[Widget]:
        flow, entries, self._plaque = self.app.flow, self.entries(), self.plaque()
        self._seating = self._seats().state
        width = min(1800, 420 * len(entries))
        cells = self.metrics.grid(self.metrics.rect(960 - width / 2, 968, width, 90), len(entries), 1, 20)
        code = self.metrics.rect(1230, 138, 226, 66)
        below_code, share = code.move(0, self.metrics.px(96)), self._outcome.sharing()
        band, replay = self.metrics.rect(*self._podium.front), partial(flow.moment, self.record)
        code_button = Button(
            code, _("Race code"), partial(flow.race_code, self.record), size=26, icon="keyboard"
        )
        return [
            *buttons(cells, entries),
            *award_tiles(self.metrics, band, self._awards, self.entrants, replay),
            *self._ways_back_in(),
            *([code_button] if self.has_a_code and len(self.entrants) in CODE_SEATS else []),
            *([Button(below_code, _("Share"), share, size=26, icon="calendar")] if share else []),
            *self._signposts(),
        ]

    def _signposts(self) -> list[Widget]:
        if cup_of(self.record):
            return []
        tops = (128,) if self._feats else (128, 224)
        return self._outcome.signposts([self.metrics.rect(1470, top, 390, 86) for top in tops])

    def _seats(self) -> Seats:
        return self.app.session.seats

    def _ways_back_in(self) -> list[Widget]:
        """A button on the step of each person at this PC for whom a bot would play the next race too."""
        seats, device = self._seats(), self.app.devices.last
        widgets: list[Widget] = []
        for seat, left in self._podium.lefts.items():
            request = Lend(False, seat)
            entrant = seats.state.entrants[seat] if seats.allows(device, request) else None
            if entrant and entrant.has_stand_in and entrant.is_local:
                cell = self.metrics.rect(left + 8, self._podium.floor - 78, self._podium.width - 16, 78)
                ask = partial(seats.request, device, request)
                widgets.append(Button(cell, _("Take it back from the bot"), ask, colour=MINT, size=26))
        return widgets

    def resume(self) -> None:
        super().resume()
        self.app.audio.music(Music.PODIUM)

    def _rematch(self) -> None:
        session = self.app.session
        self.app.flow.start(plan_rematch(self.record, session.as_now(self.entrants), session.new_seed()))

    def back(self) -> None:
        self.app.flow.title()
        if self._outcome.leads_to_tour:
            self.app.flow.tour()

    def handle(self, intent: Intent) -> None:
        if self._seconds > DEAF_SECONDS or not intent.is_press:
            super().handle(intent)

    def update(self, dt: float) -> None:
        show_applause(self.app)
        if self._seats().state is not self._seating:
            self.layout()
        self._seconds += dt
        self._effects.calm = self.app.settings.reduced_motion
        self._effects.update(dt)
        if self._seconds > self._next_confetti:
            self._next_confetti = self._seconds + _CONFETTI_SECONDS
            spot = self.metrics.rect(self._chance.uniform(150, 1770), self._chance.uniform(120, 420), 0, 0)
            self._effects.burst(spot.topleft, CONFETTI, 26, self.metrics.px(210), 1.6)

    def draw(self, pen: Pen) -> None:
        standings = self._table.standings()
        pen.blit(backdrop(pen.metrics.size))
        self._effects.draw(pen.surface)
        winner = self.entrants[standings[0]].marked_name(standings[0])
        title = _("{name} wins!").format(name=winner)
        pen.label(title, pen.rect(160, 8, 1600, 116), 88, GOLD, fixed=True, outline=OUTLINE)
        rounds = self.record.rounds
        after = ngettext("after {count} round", "after {count} rounds", rounds).format(count=rounds)
        after = " · ".join(filter(None, [given_name(self.record.setup.name), after]))
        pen.label(after, pen.rect(700, 118, 520, 58), 36, floor=0, outline=OUTLINE)
        self._podium.draw_stage(pen)
        for seat in self._podium.lefts:
            self._draw_step(pen, seat)
        if self._plaque:
            self._plaque.draw(pen)
        if self._feats:
            self._feats.draw(pen)
        self.focus.draw(pen)

    def _draw_step(self, pen: Pen, seat: int) -> None:
        table, calm = self._table, self.app.settings.reduced_motion
        position, podium = table.position(seat), self._podium
        risen = 1.0 if calm else ease(min(1.0, self._seconds / _RISE_SECONDS))
        height = podium.heights[-1] + (podium.heights[position - 1] - podium.heights[-1]) * risen
        caption = _distance_words(table.setup.track.steps_to_go(table.players[seat].place))
        rect = podium.step(pen.metrics, seat, height)
        step = PodiumStep(rect, seat, self.entrants[seat], position, caption, seat in self._hinted)
        step.draw(pen)
        pose, size = (Pose.VICTORY, podium.winner_size) if position == 1 else (Pose.IDLE, podium.runner_size)
        step.draw_runner(pen, pose, 0 if calm else self._seconds + seat, pen.px(size))
        draw_staying(pen, rect, self._seating, seat)


def _distance_words(to_go: int) -> str:
    if to_go > 0:
        words = ngettext("{count} step short", "{count} steps short", to_go)
    elif to_go:
        words = ngettext("{count} step past the [finish]", "{count} steps past the [finish]", -to_go)
    else:
        words = _("On the [finish]")
    return words.format(count=abs(to_go))
