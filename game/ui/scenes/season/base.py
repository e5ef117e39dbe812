"""What the Season's screens share: the paddock at dusk and, while a Season goes on, all that it holds."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from game.modes.season.career import advance
from game.modes.season.choices import Choice, after
from game.modes.season.run import Season
from game.modes.single import first_person
from game.ui.app import App
from game.ui.art.brand import season_backdrop
from game.ui.art.runners import Pose, runner_sprite
from game.ui.audio import Music
from game.ui.drawing.palette import NIGHT
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Intent
from game.ui.race.effects import Effects
from game.ui.scenes.season.chips import Chip, build_chips, draw_build_board, status_chips
from game.ui.widgets.menu import DEAF_SECONDS, LivelyMenu
from game.ui.widgets.widget import ACTIVATE, Widget


class SeasonMenu(LivelyMenu):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.effects = Effects()
        self.effects.calm = app.settings.reduced_motion

    def draw_ground(self, pen: Pen) -> None:
        pen.blit(season_backdrop(pen.metrics.size))
        pen.fill(NIGHT, pen.metrics.screen.move_to(top=pen.rect(0, 1012, 0, 0).top))

    def layout(self) -> None:
        # Not in `__init__`: the screen that this replaces has yet to close then, and may stop the music.
        self.app.audio.music(Music.SEASON)
        super().layout()

    def sprite(self, runner: str, pose: Pose, size: int) -> Surface:
        """The player's runner, in their hat."""
        hat = first_person(self.app.settings.lineup).hat
        return runner_sprite(runner, pose, self.seconds, self.metrics.px(size), hat=hat)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.effects.update(dt)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        self.effects.draw(pen.surface)
        if self.focus.widgets and isinstance(chip := self.focus.current, Chip):
            chip.explain(pen)


class StageScene(SeasonMenu):
    """One stage of a Season, with its lives and money above and its build beneath."""

    shows_the_build = True

    def __init__(self, app: App, season: Season) -> None:
        super().__init__(app)
        self.season = season
        self._age = 0.0

    @property
    def still(self) -> bool:
        return super().still and self._age > DEAF_SECONDS

    def choices(self) -> Sequence[Widget]:
        """The stage's own controls."""
        return []

    def build(self) -> list[Widget]:
        self.chips = build_chips(self.metrics, self.season) if self.shows_the_build else {}
        self.chips |= status_chips(self.metrics, self.season)
        return [*self.choices(), *self.chips.values()]

    def choose(self, choice: Choice) -> None:
        """Save a choice, and then show what follows from it."""
        before, flow = self.season, self.app.flow
        if now := flow.with_seasons(partial(advance, before, lambda season: after(season, choice))):
            if now.stage is before.stage and now == after(before, choice):
                self.season = now
                self.layout()
            else:
                flow.go_on_with(now, before)

    def back(self) -> None:
        self.app.flow.leave_season()

    def handle(self, intent: Intent) -> None:
        if self._age > DEAF_SECONDS or intent.command not in ACTIVATE:
            super().handle(intent)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._age += dt

    def draw_frame(self, pen: Pen) -> None:
        super().draw_frame(pen)
        if self.shows_the_build:
            draw_build_board(pen, self.season)
