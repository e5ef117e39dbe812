"""A screen that first plays something out, and only then takes choices."""

from collections.abc import Sequence

from game.modes.cup.planning import RaceAhead, races_ahead, races_told, standing_offer
from game.modes.cup.standings import Cup
from game.modes.cup.words import pick_words
from game.play.seats.entrant import Entrant, names_of
from game.play.seats.seating import RacePick
from game.ui.app import App
from game.ui.audio import Music, Sound
from game.ui.input.intents import Command, Intent
from game.ui.online.applause import seats_at_table, show_applause
from game.ui.widgets.menu import DEAF_SECONDS, MenuScene


class CupShow(MenuScene):
    """A subclass sets `cues` and `ends_at`, in seconds of the show. A press skips to the end."""

    def __init__(self, app: App, cup: Cup, entrants: Sequence[Entrant]) -> None:
        super().__init__(app)
        self.cup, self._entrants = cup, entrants
        self.cues: list[tuple[float, Sound]] = []
        self.seconds = self.ends_at = 0.0
        self._real_seconds = self._ended_for = 0.0
        app.audio.music(Music.PODIUM)

    @property
    def entrants(self) -> Sequence[Entrant]:
        """As they sit now: somebody may leave, or take their seat back, between two races."""
        now = seats_at_table(self.app).state.entrants
        return (
            now
            if [each.runner for each in now] == [each.runner for each in self._entrants]
            else self._entrants
        )

    @property
    def pick(self) -> RacePick | None:
        return seats_at_table(self.app).state.pick

    @property
    def races(self) -> Sequence[RaceAhead]:
        """Those that may be the next."""
        seats = seats_at_table(self.app)
        return races_ahead(self.cup) if seats.is_host else races_told(self.cup, seats.state)

    @property
    def pick_words(self) -> str:
        return pick_words(self.cup, self.entrants, self.pick, self.races)

    @property
    def is_overruled(self) -> bool:
        return bool(self.pick and self.pick.is_overruled)

    @property
    def standing_offer(self) -> int | None:
        return standing_offer(self.cup, self.entrants, self.pick)

    @property
    def has_no_people(self) -> bool:
        return not any(each.is_human for each in self.entrants)

    @property
    def names(self) -> list[str]:
        return names_of(self.entrants)

    @property
    def has_ended(self) -> bool:
        return self.seconds >= self.ends_at

    @property
    def takes_choices(self) -> bool:
        return self._ended_for > DEAF_SECONDS

    @property
    def pose_seconds(self) -> float:
        return 0 if self.app.settings.reduced_motion else self._real_seconds

    @property
    def still(self) -> bool:
        return self.app.settings.reduced_motion and self.takes_choices

    def skip(self) -> None:
        self.seconds = max(self.seconds, self.ends_at)

    def handle(self, intent: Intent) -> None:
        if self.takes_choices or intent.command in (Command.BACK, Command.MENU):
            super().handle(intent)
        elif intent.is_press:
            self.skip()

    def update(self, dt: float) -> None:
        show_applause(self.app)
        if self.app.settings.reduced_motion:
            self.skip()
        self._real_seconds += dt
        self._ended_for += dt * self.has_ended
        before = self.seconds
        self.seconds += dt * self.app.animation_speed
        for at, sound in self.cues:
            if before < at <= self.seconds:
                self.app.audio.play(sound)
