"""The window while its player races in the browser."""

from functools import partial

import pygame

from game.courses.setups import build_setup
from game.i18n import N_, _
from game.modes.results import keep_results, known_people
from game.modes.single import USUAL_PLAYERS
from game.net.room.browser import BrowserRaces, on_loopback
from game.net.room.room import Room
from game.play.plan import RacePlan
from game.play.seats.entrant import Entrant, with_runners
from game.play.session import Session
from game.ui.app import App
from game.ui.desktop.clipboard import copy_text
from game.ui.drawing import text
from game.ui.drawing.palette import GOLD, MUTED
from game.ui.drawing.pen import Pen
from game.ui.input.browser_key import asks_for_browser
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.widget import Button, Widget


class BrowserScene(MenuScene):
    """Its race is a background task with a session of its own, so it never waits for the window."""

    heading = N_("Play in the browser")

    def __init__(self, app: App) -> None:
        """Raises `InputError` if it cannot listen."""
        super().__init__(app)
        self.session = Session(app.warn, partial(keep_results, app.progress), has_window=False)
        self.session.seats.regulars.kept = known_people(app.progress.sync(), app.settings.regulars)
        self.room = Room(on_loopback(), self.session, app.warn)
        self.room.language = app.language_override or app.settings.language or None
        self.room.speed = app.animation_speed
        entrants = with_runners([Entrant(player) for player in USUAL_PLAYERS])
        plan = RacePlan(build_setup("race-1"), entrants, self.session.new_seed())
        self.races = BrowserRaces(self.room, plan, app.warn)
        app.background_tasks.append(self)
        app.audio.music(None)  # It would drown a screen reader.
        self.races.open_browser()

    def advance(self) -> bool:
        self.room.advance()
        self.races.advance()
        return False

    def why_unsaved(self) -> str | None:
        return self.session.host.why_unsaved() if self.session.host else None

    def close(self) -> None:
        self.app.background_tasks.remove(self)
        self.session.close()
        self.room.close()

    def back(self) -> None:
        self.app.flow.leave_race()

    def intercept(self, event: pygame.Event) -> bool:
        if asks_for_browser(event, self.app.settings.bindings):
            self.races.open_browser()
        return False

    def build(self) -> list[Widget]:
        again, copy = self.metrics.grid(self.metrics.rect(300, 660, 1320, 110), 2, 1, 20)
        copied = _("[check] The link is on the clipboard.")
        return [
            Button(again, _("Open the page again"), self.races.open_browser, colour=GOLD, size=36),
            Button(copy, _("Copy the link"), partial(copy_text, self.app, self.races.link, copied), size=36),
        ]

    def paint(self, pen: Pen) -> None:
        pen.board(pen.rect(260, 240, 1400, 570))
        words = _(
            "The race is in this PC’s browser, where a screen reader can read it. "
            "Leave this window open. Back saves the race, and returns to the title."
        )
        pen.write(words, pen.rect(320, 270, 1280, 260), 40, floor=28, align="centre")
        pen.write(text.quote(self.races.link), pen.rect(320, 550, 1280, 70), 34, MUTED, align="centre")
