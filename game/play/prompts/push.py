"""Push or pass."""

from game.i18n import _
from game.play.controls import BigButton, Chip, Controls, Sheet
from game.play.prompts.prompt import Asked, Prompt
from game.play.words import die_name, gain_marks, percent, use_words
from game.rules import PASS, PUSH, Action, Use

_MOST_STAKES = 3


class PushPrompt(Prompt):
    def __init__(self, asked: Asked) -> None:
        super().__init__(asked)
        self.uses = [option for option in self.options if isinstance(option, Use)]
        self.focus: int | None = None if PUSH in self.options else 0
        """The ability that the first button would use; with None it pushes."""
        self._could_bust = asked.view.me.at_risk and not asked.view.me.shielded
        self._chance, self._forecast = asked.view.bust_chance(), asked.view.forecast()

    def _push_button(self) -> BigButton:
        if self.focus is not None:
            return BigButton(_("Use"), die_name(self.asked.setup, self.uses[self.focus].piece.die))
        if not self._could_bust:
            return BigButton(_("Push"), _("No risk"))
        odds = _("{chance} bust").format(chance=percent(self._chance))
        return BigButton(_("Push"), odds if self.asked.show_odds else _("At risk"), danger=True)

    def _pass_button(self) -> BigButton:
        if PASS not in self.options:
            return BigButton(_("Pass"), _("Must push"), enabled=False)
        swords = [f"{self._forecast.swords}[sword]"] * bool(self._forecast.swords)
        stakes = [*gain_marks(self._forecast.gain).split(), *swords]
        shown = " ".join(stakes[:_MOST_STAKES]) + "…" * (len(stakes) > _MOST_STAKES)
        return BigButton(_("Pass"), shown or _("Nothing yet"))

    def _controls(self) -> Controls:
        chips = tuple(Chip((use.piece.die, use.piece.face), use_words(use.effect)) for use in self.uses)
        text = "" if self.focus is None else _(self.asked.setup.card(self.uses[self.focus].piece.die).text)
        names = " · ".join(dict.fromkeys(die_name(self.asked.setup, use.piece.die) for use in self.uses))
        title = (
            names if self.focus is not None else _("[arrow-up] Before you push: {cards}").format(cards=names)
        )
        sheet = Sheet(title, chips, self.focus, text=text) if chips else None
        return Controls(self._push_button(), self._pass_button(), sheet)

    def confirm(self) -> Action | None:
        return PUSH if self.focus is None else self.uses[self.focus]

    def select(self, action: Action) -> None:
        if isinstance(action, Use):
            self.focus = self.uses.index(action)
        elif PUSH in self.options:
            self.focus = None

    def steer(self, across: int, down: int, columns: int) -> None:
        stops: list[int | None] = [*[None] * (PUSH in self.options), *range(len(self.uses))]
        self.focus = stops[(stops.index(self.focus) + across - down) % len(stops)]

    def click(self, chip: int, lower: bool) -> Action | None:
        return self.uses[chip]

    def is_gamble(self, action: Action) -> bool:
        return action == PUSH and self._could_bust
