"""The house rules, all on one screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from game.i18n import N_, _, pgettext
from game.modes.custom.choice import RaceChoice
from game.play.seats.seating import HouseRules
from game.play.words.house_rules import differences
from game.play.words.terms import dice_marks
from game.rules import Numbers, house_rules
from game.ui.app import App
from game.ui.scenes.lobby.choosing import length_of, people_here, under_bans
from game.ui.scenes.lobby.house_rules.dice import StartingDiceScene, SupplyScene
from game.ui.scenes.lobby.house_rules.fan_track import FanTrackScene, steps_words
from game.ui.scenes.lobby.house_rules.page import BOX, PageRow, RulesPage, counted, number_row
from game.ui.widgets.widget import Widget

_CLOCKS = (0, 30, 60, 120, 300)
_NUMBERS = {
    "foot_price": (N_("Price of a foot"), "[money]", N_("What one more [foot] costs as you move.")),
    "limit": (N_("Dice limit"), "[die]", N_("How many dice you draw to roll, before any [hand].")),
    "at_risk_from": (
        N_("At risk from hit"),
        "",
        N_("Once you have this many hits, a roll with no hit is a bust."),
    ),
    "purchases": (N_("Purchases a round"), "[die]", N_("How many dice you may buy in a round.")),
    "starting_credits": (N_("Starting credits"), "[credit]", N_("The [credit] that everyone starts with.")),
}


def _on_or_off() -> dict[int, str]:
    return {0: _("Off"), 1: _("On")}


def _dice_words(numbers: Numbers) -> str:
    """The dice by kind, unless there are more kinds than a row has room for."""
    dice = numbers.starting_dice
    return dice_marks(dice) if len(set(dice)) <= 4 else f"{len(dice)}[die]"


class TableRulesScene(RulesPage):
    """Hints, undo and the clock, which alone can change once the race is settled."""

    heading = N_("House rules")

    def __init__(self, app: App, choice: RaceChoice, on_change: Callable[[RaceChoice], object]) -> None:
        rules = choice.house_rules or app.session.seats.state.rules
        super().__init__(app, replace(choice, house_rules=rules), on_change)
        self._clocks = sorted({*_CLOCKS, rules.idle_seconds})

    @property
    def _table(self) -> HouseRules:
        return self.choice.house_rules or HouseRules()

    def as_boxed(self) -> RaceChoice:
        return replace(self.choice, numbers=BOX, house_rules=HouseRules())

    def rows(self) -> list[Widget]:
        return self._table_rows(*self.cells(3))

    def _table_rows(self, hints: Rect, undo: Rect, clock: Rect) -> list[Widget]:
        table, seconds = self._table, _("{seconds} s")
        clocks = {each: seconds.format(seconds=each) if each else _("Off") for each in self._clocks}
        return [
            number_row(
                hints,
                _("Hints"),
                _("Whether a player may ask what a bot would do."),
                (table.hints, True),
                _on_or_off(),
                lambda on: self._set_table(hints=bool(on)),
            ),
            number_row(
                undo,
                pgettext("house rule", "Undo"),
                _("Whether a player may take back a choice, until dice are rolled."),
                (table.undo, True),
                _on_or_off(),
                lambda on: self._set_table(undo=bool(on)),
            ),
            number_row(
                clock,
                _("Clock"),
                _("How long a player may take over one choice, before a bot steps in."),
                (table.idle_seconds, 0),
                clocks,
                lambda count: self._set_table(idle_seconds=count),
            ),
        ]

    def _set_table(self, **rule: Any) -> None:
        self.change(replace(self.choice, house_rules=replace(self._table, **rule)))


class HouseRulesScene(TableRulesScene):
    def __init__(self, app: App, choice: RaceChoice, on_change: Callable[[RaceChoice], object]) -> None:
        super().__init__(app, choice, on_change)
        self._purse = choice.numbers.sprint or house_rules.SPRINT_PURSE

    def rows(self) -> list[Widget]:
        sprint, *plain, dice, supply, fans, hints, undo, clock = self.cells(len(_NUMBERS) + 7)
        numbers = self.choice.numbers
        about = _("Everyone first shops with {purse}[coin], and starts with those dice. The race is shorter.")
        return [
            number_row(
                sprint,
                _("Sprint"),
                about.format(purse=self._purse),
                (numbers.sprint, 0),
                {0: _("Off"), self._purse: _("On")},
                partial(self._set, "sprint"),
            ),
            *map(self._number_row, plain, _NUMBERS),
            self._page_row(dice, StartingDiceScene, _dice_words),
            self._page_row(supply, SupplyScene, lambda each: f"{sum(each.box)}[die]"),
            self._page_row(fans, FanTrackScene, lambda each: steps_words(len(each.fan_track))),
            *self._table_rows(hints, undo, clock),
        ]

    def _number_row(self, rect: Rect, name: str) -> Widget:
        label, mark, about = _NUMBERS[name]
        values = getattr(self.choice.numbers, name), getattr(BOX, name)
        options = counted(house_rules.RANGES[name], mark)
        return number_row(rect, _(label), _(about), values, options, partial(self._set, name))

    def _page_row(self, rect: Rect, kind: type[RulesPage], words: Callable[[Numbers], str]) -> Widget:
        page = kind(self.app, self.choice, self.change)
        boxed = page.as_boxed()
        reset = None if boxed == self.choice else partial(self.change, boxed)
        opens = partial(self.app.push, page)
        return PageRow(
            rect, _(page.heading), _(page.about), words(BOX), reset, words(self.choice.numbers), opens
        )

    def _set(self, name: str, value: Any) -> None:
        self.set_numbers(replace(self.choice.numbers, **{name: value}))

    def layout(self) -> None:
        super().layout()
        setup = under_bans(self.app, self.choice).build_or_first()
        self._summary = "\n".join([length_of(setup, people_here(self.app)), *differences(setup.numbers)])

    def summary(self) -> str:
        return self._summary
