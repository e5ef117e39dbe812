"""Buying dice."""

from game.i18n import _
from game.play.controls import BigButton, Controls, Sheet
from game.play.prompts.prompt import Asked, Prompt, stepped
from game.play.words import die_title
from game.rules import COLOURS, Action, Buy, Die

_CARDS_IN_A_ROW = 4


class ShopPrompt(Prompt):
    def __init__(self, asked: Asked) -> None:
        super().__init__(asked)
        on_sale = [option.die for option in self.options if isinstance(option, Buy)]
        self.card: Die = max(on_sale, key=asked.setup.prices.__getitem__)

    def _controls(self) -> Controls:
        setup, me, die = self.asked.setup, self.asked.view.me, self.card
        refusal = self.asked.refusal(Buy(die))
        owned = sum(piece.die is die for piece in me.pool)
        title = _("Buy {die}?").format(die=die_title(setup, die))
        if owned:
            title += " " + _("You own {count}.").format(count=owned).replace(" ", "\N{NO-BREAK SPACE}")
        text = _(setup.card(die).text)
        sheet = Sheet(title, text=text, faces=die, tip=_(refusal.value) if refusal else "")
        price = _("{price} of {money}[money]").format(price=setup.prices[die], money=me.money)
        waste = _("Lose {coins}[coin]").format(coins=me.coins) if me.coins else ""
        done = BigButton(
            _("Done"), waste or _("Keep {credits}[credit]").format(credits=me.credits), danger=bool(waste)
        )
        return Controls(BigButton(_("Buy"), price, enabled=refusal is None), done, sheet, card=die)

    def confirm(self) -> Action | None:
        return Buy(self.card) if Buy(self.card) in self.options else None

    def select(self, action: Action) -> None:
        if isinstance(action, Buy):
            self.card = action.die

    def take_over(self, earlier: Prompt) -> None:
        if isinstance(earlier, ShopPrompt):
            self.card = earlier.card

    def steer(self, across: int, down: int, columns: int) -> None:
        self.card = COLOURS[stepped(COLOURS.index(self.card), len(COLOURS), across, down, _CARDS_IN_A_ROW)]
