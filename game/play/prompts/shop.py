"""Buying dice."""

from game.i18n import _
from game.play.prompts.controls import BigButton, Controls, Sheet
from game.play.prompts.prompt import Asked, Prompt, stepped
from game.play.prompts.worth import worth_of
from game.play.words.terms import card_words, die_mark, die_name
from game.rules import COLOURS, Action, Buy, Die, Refusal
from game.rules.steps.sprint import share_left

_CARDS_IN_A_ROW = 4


class ShopPrompt(Prompt):
    def __init__(self, asked: Asked) -> None:
        super().__init__(asked)
        on_sale = [option.die for option in self.options if isinstance(option, Buy)]
        self.card: Die = max(on_sale, key=lambda die: worth_of(asked.setup, die))

    def _controls(self) -> Controls:
        setup, me, die = self.asked.setup, self.asked.view.me, self.card
        table, refusal = self.asked.view.table, self.asked.refusal(Buy(die))
        owned = sum(piece.die is die for piece in me.pool)
        name, price = die_name(setup, die), setup.prices[die]
        if table.round:
            words, left = _("{card}: you own {owned} ({left} for sale)"), table.supply[die]
        else:
            words = _("{card}: you own {owned} (may buy {left})")
            left = share_left(table, self.asked.view.seat, die)
        title = words.format(card=name, owned=owned, left=left)
        sheet = Sheet(title, text=card_words(setup, die), faces=die)
        if refusal is None:
            brief = _("{die} for {price}[money]").format(die=die_mark(die), price=price)
            buy = BigButton(_("Buy"), _("{die} for {price}[money]").format(die=name, price=price), brief)
        else:
            brief = "" if refusal is Refusal.TOO_DEAR else _("Not now")
            buy = BigButton(_("Buy"), self.why_not(die), brief, enabled=False)
        return Controls(buy, self._done_button(), sheet, card=die)

    def why_not(self, die: Die) -> str:
        """Why the die cannot be bought. Empty if it can."""
        refusal, asked = self.asked.refusal(Buy(die)), self.asked
        if refusal is Refusal.TOO_DEAR:
            return _("Need {count}[money] more").format(count=asked.setup.prices[die] - asked.view.me.money)
        return "" if refusal is None else _(refusal.value)

    def _done_button(self) -> BigButton:
        me = self.asked.view.me
        if not me.coins:
            return BigButton(_("Done"), _("Keep {credits}[credit]").format(credits=me.credits))
        waste, brief = _("Your {coins}[coin] will vanish"), _("Lose {coins}[coin]")
        return BigButton(_("Done"), waste.format(coins=me.coins), brief.format(coins=me.coins))

    def _choice(self) -> Action | None:
        return Buy(self.card) if Buy(self.card) in self.options else None

    def select(self, action: Action) -> None:
        if isinstance(action, Buy):
            self.card = action.die

    def take_over(self, earlier: Prompt) -> None:
        if isinstance(earlier, ShopPrompt):
            self.card = earlier.card

    def steer(self, across: int, down: int, columns: int) -> None:
        self.card = COLOURS[stepped(COLOURS.index(self.card), len(COLOURS), across, down, _CARDS_IN_A_ROW)]
