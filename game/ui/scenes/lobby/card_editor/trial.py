"""Bots race with a card, and say what it is worth."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from threading import Event

from game.cast import RUNNERS
from game.i18n import N_, _, decimal
from game.modes.custom.choice import RaceChoice
from game.play.words.terms import percent
from game.rules.own_cards import PRICES, Design
from game.simulate.card_trial import PLAYERS, CardTrial, try_card
from game.ui.app import App
from game.ui.art.runners import Pose, runner_sprite
from game.ui.drawing.palette import CREAM, GOLD, WELL
from game.ui.drawing.pen import Pen
from game.ui.scenes.lobby.card_editor.frame import draw_preview
from game.ui.widgets.boards import draw_progress
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.widget import Button, Widget

_NOTICED_ROUNDS = 0.25
"""A smaller change in a race's length is within the trial's noise."""


class TrialScene(MenuScene):
    """Tries a design in the chosen race, until it is closed. `on_price` gets a price that is adopted."""

    heading = N_("Bots try your card")

    def __init__(
        self, app: App, design: Design, choice: RaceChoice, on_price: Callable[[int], object]
    ) -> None:
        super().__init__(app)
        self._design, self._on_price = design, on_price
        self._found: CardTrial | None = None
        self._has_failed, self._cancel = False, Event()
        self._done = self._seconds = 0.0
        setup, thread = choice.with_card(design).build_or_first(), ThreadPoolExecutor(1)
        self.work = thread.submit(try_card, setup, design.die, progress=self._hear, cancel=self._cancel)
        thread.shutdown(wait=False)

    @property
    def still(self) -> bool:
        return self._has_failed or self._found is not None

    def _hear(self, done: float) -> None:
        self._done = done

    def close(self) -> None:
        self._cancel.set()

    def update(self, dt: float) -> None:
        self._seconds += dt * (not self.app.settings.reduced_motion)
        if not self.still and self.work.done():
            try:
                self._found = self.work.result()
            except (BrokenProcessPool, OSError):
                self._has_failed = True
            self.layout()

    def build(self) -> list[Widget]:
        rect, fair = self.metrics.rect, self._found and self._found.fair
        if not fair or fair.price == self._design.price:
            return [Button(rect(530, 882, 400, 92), _("Done") if self.still else _("Cancel"), self.back)]
        adopt = _("Make the price {price}[money]").format(price=fair.price)
        keep = _("Keep {price}[money]").format(price=self._design.price)
        return [
            Button(rect(250, 882, 560, 92), adopt, partial(self._adopt, fair.price), colour=GOLD),
            Button(rect(834, 882, 376, 92), keep, self.back),
        ]

    def _adopt(self, price: int) -> None:
        self.back()
        self._on_price(price)

    def paint(self, pen: Pen) -> None:
        draw_preview(pen, self._design)
        pen.board(pen.rect(60, 140, 1340, 860))
        if self._found:
            findings = (self._buying(self._found), self._length(self._found), self._price(self._found))
            for row, (icon, figure, title, words) in zip(
                pen.grid(pen.rect(84, 164, 1292, 692), 1, 3, 16), findings, strict=True
            ):
                pen.rounded(row, WELL, 20)
                pen.icon(icon, 96, pen.part(row, 24, 0, 110, 220).center)
                pen.label(figure, pen.part(row, 140, 20, 280, 180), 84, GOLD, floor=40, fixed=True)
                pen.write(title, pen.part(row, 440, 16, 830, 60), 38, CREAM, heavy=True)
                pen.write(words, pen.part(row, 440, 78, 830, 130), 30, CREAM, floor=20, valign="top")
        elif self._has_failed:
            words = _("The bots’ races could not be run. Go back and try again.")
            pen.write(words, pen.rect(160, 400, 1140, 200), 36, align="centre")
        else:
            self._paint_waiting(pen)

    def _paint_waiting(self, pen: Pen) -> None:
        for seat, runner in enumerate(RUNNERS[: len(PLAYERS)]):
            sprite = runner_sprite(runner, Pose.RUN, self._seconds + seat / 7, pen.px(220))
            pen.place(sprite, midbottom=pen.rect(385 + 230 * seat, 500, 0, 0).topleft)
        words = _("Four bots race with your card and without it, at several prices…")
        pen.write(words, pen.rect(160, 520, 1140, 120), 36, align="centre")
        draw_progress(pen, pen.rect(260, 670, 820, 36), self._done)

    def _buying(self, found: CardTrial) -> tuple[str, str, str, str]:
        words = _(
            "At {price}[money], it was bought in {share} of the races. "
            "Dice bought in a race, by all four bots together: {dice}."
        )
        share = percent(found.bought_in)
        about = words.format(price=self._design.price, share=share, dice=decimal(found.bought, ".1f"))
        return "gain-die", share, _("How often it was bought"), about

    def _length(self, found: CardTrial) -> tuple[str, str, str, str]:
        assert found.rounds_without is not None
        change = found.rounds - found.rounds_without
        if abs(change) < _NOTICED_ROUNDS:
            title = _("Races are about as long")
        else:
            title = _("Races are longer") if change > 0 else _("Races are shorter")
        words = _("Rounds in a race: {rounds} with this card, and {without} without it.")
        about = words.format(
            rounds=decimal(found.rounds, ".1f"), without=decimal(found.rounds_without, ".1f")
        )
        return "finish", decimal(change, "+z.1f").replace("-", "−"), title, about

    def _price(self, found: CardTrial) -> tuple[str, str, str, str]:
        if found.fair is None:
            return "money", "—", _("No fair price"), _("No bot could buy this die at any price.")
        if found.fair.is_below_lowest:
            figure, about = f"<{PRICES[0]}", _("It is not worth even the lowest price. Let it do more.")
        elif found.fair.is_above_highest:
            figure, about = f">{PRICES[-1]}", _("It is a bargain even at the highest price. Add a catch.")
        else:
            figure = str(found.fair.price)
            about = _("At this price, a bot that is made to buy it does as well as one that may not.")
        return "money", figure, _("A fair price"), about
