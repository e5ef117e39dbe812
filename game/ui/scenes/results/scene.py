"""The podium."""

import secrets
from collections.abc import Callable, Sequence
from random import Random

from pygame import Rect, Surface, transform

from game.courses.setups import RANDOM, build_setup
from game.i18n import _, ngettext
from game.play.lineup import Entrant
from game.play.words import position_words, seat_mark
from game.records import Record
from game.rules.revisions import REVISION, under_revision
from game.ui import draw, text
from game.ui.app import App
from game.ui.art.brand import backdrop
from game.ui.art.icons import icon
from game.ui.art.runners import Pose, runner_sprite
from game.ui.audio import Music
from game.ui.input.intents import Intent
from game.ui.metrics import grid
from game.ui.palette import CREAM, GOLD, NIGHT, OUTLINE, SEATS
from game.ui.race.choreography.style import CONFETTI
from game.ui.race.effects import Effects, ease
from game.ui.scenes.results.outcome import Outcome
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.widget import Button

_STEP_HEIGHTS = (330, 270, 230, 200)
_MEDALS = ("medal-gold", "medal-silver", "medal-bronze")
_RISE_SECONDS = 0.7
_CONFETTI_SECONDS = 0.45
_DEAF_SECONDS = 0.4
"""The presses that hurried the finish along must not also start a rematch."""


class ResultsScene(MenuScene):
    def __init__(self, app: App, record: Record, entrants: Sequence[Entrant]) -> None:
        super().__init__(app)
        self.record, self.entrants = record, entrants
        self._table = record.snapshot.table
        self._outcome = Outcome(app, record)
        self._seconds = self._next_confetti = 0.0
        self._effects, self._chance = Effects(), Random(record.seed)
        app.audio.music(Music.PODIUM)

    @property
    def still(self) -> bool:
        return self.app.settings.reduced_motion and self._seconds > _DEAF_SECONDS

    def entries(self) -> list[tuple[str, str, Callable[[], object]]]:
        flow = self.app.flow
        return [
            self._outcome.next_entry() or (_("Rematch"), "finish", self._rematch),
            (_("Report"), "chart", lambda: flow.report(self.record, self.entrants)),
            (_("Watch again"), "play", lambda: flow.replay(self.record)),
            (_("The Tour") if self._outcome.leads_to_tour else _("Title screen"), "menu", self.back),
        ]

    def layout(self) -> None:
        entries = self.entries()
        width = min(1760, 420 * len(entries))
        cells = grid(
            self.metrics.rect(960 - width / 2, 950, width, 100), len(entries), 1, self.metrics.px(20)
        )
        code = self.metrics.rect(1560, 176, 330, 80)
        self.focus.place(
            [
                Button(cell, label, action, colour=CREAM if n else GOLD, icon=mark)
                for n, (cell, (label, mark, action)) in enumerate(zip(cells, entries, strict=True))
            ]
            + [Button(code, _("Race code"), lambda: self.app.flow.race_code(self.record), icon="keyboard")]
        )

    def resume(self) -> None:
        super().resume()
        self.app.audio.music(Music.PODIUM)

    def _rematch(self) -> None:
        seed, setup = secrets.randbits(32), under_revision(self.record.setup, REVISION)
        self.app.flow.start_race(
            build_setup(RANDOM, seed=seed) if setup.id == RANDOM else setup, self.entrants, seed
        )

    def back(self) -> None:
        self.app.flow.title()
        if self._outcome.leads_to_tour:
            self.app.flow.tour()

    def handle(self, intent: Intent) -> None:
        if self._seconds > _DEAF_SECONDS or not intent.is_press:
            super().handle(intent)

    def update(self, dt: float) -> None:
        self._seconds += dt
        self._effects.calm = self.app.settings.reduced_motion
        self._effects.update(dt)
        if self._seconds > self._next_confetti:
            self._next_confetti = self._seconds + _CONFETTI_SECONDS
            spot = self.metrics.rect(self._chance.uniform(150, 1770), self._chance.uniform(120, 420), 0, 0)
            self._effects.burst(spot.topleft, CONFETTI, 26, self.metrics.px(210), 1.6)

    def draw(self, surface: Surface) -> None:
        metrics, standings = self.metrics, self._table.standings()
        surface.blit(backdrop(metrics.size))
        self._effects.draw(surface)
        winner = self.entrants[standings[0]].display_name(standings[0])
        headline = _("{name} wins!").format(name=f"{seat_mark(standings[0])} {winner}")
        text.write(
            surface,
            headline,
            metrics.rect(160, 24, 1600, 130),
            metrics.px(96),
            GOLD,
            heavy=True,
            align="centre",
            outline=OUTLINE,
        )
        rounds = self.record.rounds
        after = ngettext("after {count} round", "after {count} rounds", rounds).format(count=rounds)
        text.write(
            surface,
            after,
            metrics.rect(560, 146, 800, 62),
            metrics.font_px(40),
            heavy=True,
            align="centre",
            outline=OUTLINE,
        )
        # The winner stands in the middle, with the second on the left.
        order = [standings[1], standings[0], *standings[2:]]
        for column, seat in enumerate(order):
            self._draw_step(surface, 960 + 380 * (column - len(order) / 2), seat)
        if award := self._outcome.award():
            award.draw(surface, metrics)
        self.focus.draw(surface, metrics)

    def _draw_step(self, surface: Surface, left: float, seat: int) -> None:
        metrics, table, calm = self.metrics, self._table, self.app.settings.reduced_motion
        track, player, entrant = table.setup.track, table.players[seat], self.entrants[seat]
        position = table.position(seat)
        risen = 1.0 if calm else ease(min(1.0, self._seconds / _RISE_SECONDS))
        height = _STEP_HEIGHTS[-1] + (_STEP_HEIGHTS[position - 1] - _STEP_HEIGHTS[-1]) * risen
        step = metrics.rect(left + 6, 920 - height, 368, height)
        face = draw.button(surface, step, SEATS[seat], metrics.px(22), metrics.px(12))
        pose = Pose.VICTORY if position == 1 else Pose.IDLE
        size = metrics.px(400 if position == 1 else 310)
        sprite = runner_sprite(entrant.runner, pose, 0 if calm else self._seconds + seat, size, left > 960)
        surface.blit(sprite, (step.centerx - size // 2, step.top + metrics.px(10) - round(size * 0.9)))

        plate = Rect(0, 0, face.width - metrics.px(24), metrics.px(104))
        plate.midbottom = face.centerx, face.bottom - metrics.px(10)
        draw.rounded(surface, plate, NIGHT, metrics.px(14))
        name, figures = grid(metrics.inset(plate, 8, 4), 1, 2, 0)
        label = f"{seat_mark(seat)} {entrant.display_name(seat)}"
        text.write(
            surface, label, name, metrics.font_px(32), floor=metrics.px(18), heavy=True, align="centre"
        )
        to_go = track.steps_to_go(player.place)
        if to_go > 0:
            summary = ngettext("{count} step short", "{count} steps short", to_go)
        elif to_go:
            summary = ngettext("{count} step past the [finish]", "{count} steps past the [finish]", -to_go)
        else:
            summary = _("On the [finish]")
        text.write(surface, summary.format(count=abs(to_go)), figures, metrics.font_px(28), align="centre")
        above = Rect(face.left, face.top, face.width, plate.top - face.top)
        side = round(min(metrics.px(150), above.height * 0.86))
        if position <= len(_MEDALS):
            # While it grows it is scaled, or the icons' cache would fill with its every size.
            medal = icon(_MEDALS[position - 1], side if risen == 1 else metrics.px(150))
            draw.centred(surface, transform.smoothscale(medal, (side, side)), above.center)
        else:
            text.write(surface, position_words(position), above, side, OUTLINE, heavy=True, align="centre")
