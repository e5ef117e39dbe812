"""The pages for the dice that everyone starts with, and for those in the box."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.i18n import N_, _
from game.modes.custom.choice import RaceChoice
from game.play.words.terms import dice_marks, die_mark, die_title
from game.rules import COLOURS, Die, Setup, house_rules
from game.rules.dice import OWNABLE
from game.ui.scenes.lobby.choosing import under_bans
from game.ui.scenes.lobby.house_rules.page import BOX, RulesPage, counted, number_row
from game.ui.widgets.widget import Widget


class StartingDiceScene(RulesPage):
    heading = N_("Starting dice")
    about = N_("The dice that everyone starts with.")

    def as_boxed(self) -> RaceChoice:
        return replace(self.choice, numbers=replace(self.choice.numbers, starting_dice=BOX.starting_dice))

    def rows(self) -> list[Widget]:
        setup = under_bans(self.app, self.choice).build_or_first()
        return [*map(partial(self._row, setup), self.cells(len(OWNABLE)), OWNABLE)]

    def _row(self, setup: Setup, rect: Rect, die: Die) -> Widget:
        counts = self.choice.numbers.starting_dice.count(die), BOX.starting_dice.count(die)
        options = counted(house_rules.STARTING_DICE[die], die_mark(die))
        return number_row(
            rect, die_title(setup, die), _(self.about), counts, options, partial(self._set, die)
        )

    def _set(self, die: Die, count: int) -> None:
        numbers, pool = (
            self.choice.numbers.with_starting_dice({die: count}),
            house_rules.STARTING_POOL,
        )
        if len(numbers.starting_dice) in pool:
            self.set_numbers(numbers)
        else:
            self.app.refuse(
                _("A player starts with {least} to {most} dice.").format(least=pool[0], most=pool[-1])
            )
            self.layout()

    def summary(self) -> str:
        return _("Everyone starts with {dice}.").format(dice=dice_marks(self.choice.numbers.starting_dice))


class SupplyScene(RulesPage):
    heading = N_("Supply")
    about = N_("How many dice there are of each kind, with those that the players start with.")

    def as_boxed(self) -> RaceChoice:
        return replace(self.choice, numbers=replace(self.choice.numbers, box=BOX.box))

    def rows(self) -> list[Widget]:
        setup = under_bans(self.app, self.choice).build_or_first()
        kinds = {_("Every colour"): COLOURS} | {die_title(setup, die): (die,) for die in OWNABLE}
        return [*map(self._row, self.cells(len(kinds)), kinds, kinds.values())]

    def _row(self, rect: Rect, label: str, dice: tuple[Die, ...]) -> Widget:
        """A row of several kinds shows the first that differs from the box, and sets them all."""
        numbers, boxed = self.choice.numbers, BOX.box[dice[0]]
        count = next((numbers.box[die] for die in dice if numbers.box[die] != boxed), boxed)
        options = counted(house_rules.SUPPLY[dice[0]], "[die]" if dice[1:] else die_mark(dice[0]))
        if len({numbers.box[die] for die in dice}) > 1:
            options[count] = _("Mixed")

        def set_all(count: int) -> None:
            self.set_numbers(house_rules.with_supply(numbers, dict.fromkeys(dice, count)))

        return number_row(rect, label, _(self.about), (count, boxed), options, set_all)
