"""Push or pass."""

from game.bots.learned.probe import Probe
from game.i18n import N_, _, ngettext
from game.play.prompts.controls import BigButton, Controls, Sheet
from game.play.prompts.prompt import Asked, Prompt
from game.play.shown.finish_watch import Result, result_of_passing
from game.play.shown.state import reach_of
from game.play.words.cards import card_text
from game.play.words.terms import die_name, gain_marks, percent
from game.rules import PASS, PUSH, Action, Die, Face, Piece, Use, Zone
from game.rules.odds import all_miss, counts_a_rescue

_FINISHES = {
    Result(1, True): (N_("[finish] Finish and win!"), N_("[finish] Win!")),
    Result(0, True): (N_("[finish] Finish, but only tie"), N_("[finish] Tie")),
    Result(-1, True): (N_("[finish] Finish, but lose"), N_("[finish] Lose")),
    Result(1, False): (N_("[finish] Finish, ahead so far"), N_("[finish] Ahead")),
    Result(0, False): (N_("[finish] Finish, level so far"), N_("[finish] Level")),
    Result(-1, False): (N_("[finish] Finish, behind so far"), N_("[finish] Behind")),
    Result(None, False): (N_("[finish] Finish, and the dice decide"), N_("[finish] Close")),
}
"""What the Pass button says when it would finish, in full and in brief."""


class PushPrompt(Prompt):
    def __init__(self, asked: Asked) -> None:
        super().__init__(asked)
        self.uses = [option for option in self.options if isinstance(option, Use)]
        self.focus: int | None = None if PUSH in self.options else 0
        """The ability that the first button would use; with None it pushes."""
        self._could_bust = asked.view.me.at_risk and not asked.view.me.shielded
        self._chance, self._forecast = asked.view.bust_chance(), asked.view.forecast()
        self._loss = asked.view.bust_loss()
        self._finish: tuple[Asked, Result] | None = None
        """The result of a pass that finishes, with what it is for: the rivals roll on meanwhile."""

    def _push_button(self) -> BigButton:
        setup, me = self.asked.setup, self.asked.view.me
        if self.focus is not None:
            return BigButton(_("Use"), die_name(setup, self.uses[self.focus].piece.die))
        if not self._could_bust:
            words = ngettext(
                "Reroll {count} miss, at no risk", "Reroll {count} misses, at no risk", len(me.roll)
            )
            words = _("A die saves you from a bust") if me.at_risk else words.format(count=len(me.roll))
            return BigButton(_("Push"), words, _("No risk"))
        misses = all_miss((piece.die for piece in me.roll), setup.numbers.faces)
        shows_odds, chance = self.asked.show_odds, percent(self._chance)
        odds = _("{chance} to bust").format(chance=chance) if shows_odds else _("At risk")
        if not self._chance:
            saved = _("{chance} to need a rescue").format(chance=percent(misses)) if shows_odds else odds
            return BigButton(_("Push"), saved, danger=True)
        if shows_odds and counts_a_rescue(self.asked.view.table, self.asked.view.seat):
            words = _("{odds}, counting the rescue ({chance} without)")
            brief = _("{chance} bust, with rescue").format(chance=chance)
            return BigButton(_("Push"), words.format(odds=odds, chance=percent(misses)), brief, danger=True)
        if self._loss == self._forecast.stake:
            words = _("{odds} and lose your hits").format(odds=odds)
        elif things := gain_marks(self._loss):
            words = _("{odds} and lose {things}").format(odds=odds, things=things)
        else:
            words = odds
        return BigButton(_("Push"), words, odds, danger=True)

    @property
    def _can_finish(self) -> bool:
        """Whether a pass would reach the finish, and nobody has reached it yet."""
        view, gain, track = self.asked.view, self._forecast.gain, self.asked.setup.track
        stops = reach_of(view.setup, view.me.place, gain, view.me.credits + gain.credits + gain.coins)
        return not view.table.is_last_round and max(map(track.rank, stops.prices)) >= track.rank(track.finish)

    def _pass_button(self) -> BigButton:
        if PASS not in self.options:
            return BigButton(_("Pass"), _("Must push"), enabled=False)
        stakes = gain_marks(self._forecast.stake)
        if self._can_finish:
            if self._finish is None or self._finish[0] is not self.asked:
                self._finish = self.asked, result_of_passing(self.asked.view)
            words, brief = _FINISHES[self._finish[1]]
            return BigButton(_("Pass"), _(words), _(brief))
        if not stakes:
            return BigButton(_("Pass"), _("Stop rolling"))
        return BigButton(_("Pass"), _("Stop, and use {things}").format(things=stakes), stakes, is_a_list=True)

    def _controls(self) -> Controls:
        setup = self.asked.setup
        chips = tuple(map(self.use_chip, self.uses))
        texts = tuple(card_text(setup.card(use.piece.die)) for use in self.uses)
        names = " · ".join(dict.fromkeys(die_name(setup, use.piece.die) for use in self.uses))
        if self.focus is None:
            sheet = Sheet(_("[arrow-up] You may use {cards}").format(cards=names), chips, is_aside=True)
        else:
            sheet = Sheet(names, chips, self.focus, text=texts[self.focus], is_aside=True)
        return Controls(self._push_button(), self._pass_button(), sheet if chips else None)

    def _choice(self) -> Action | None:
        return PUSH if self.focus is None else self.uses[self.focus]

    def select(self, action: Action) -> None:
        if isinstance(action, Use):
            self.focus = self.uses.index(action)
        elif PUSH in self.options:
            self.focus = None

    def steer(self, across: int, down: int, columns: int) -> None:
        order: list[int | None] = [*[None] * (PUSH in self.options), *range(len(self.uses))]
        self.focus = order[(order.index(self.focus) + across - down) % len(order)]

    def click(self, chip: int, lower: bool) -> Action | None:
        """Use the chip's ability at once: these chips are buttons, and the big one still says Push."""
        return self.uses[chip]

    def dice_to_throw(self) -> tuple[Die, ...]:
        return tuple(piece.die for piece in self.asked.view.me.roll) if self.confirm() == PUSH else ()

    def obvious(self) -> Action | None:
        """A push that risks nothing, unless a card may be used first, or its hit could force a risky one."""
        view = self.asked.view
        # Whoever has just made a push safe is about to press Push, and that press must not take the next.
        if self._could_bust or self.uses or view.me.shielded:
            return None
        dice, probe = {piece.die for piece in view.me.roll}, Probe(view.table, view.seat)
        may_force = any(
            probe.hook(card.now, Piece(card.die, Zone.ACTIVE, Face.SYMBOL)).must_push
            for card in view.setup.cards
            if card.now and card.die in dice
        )
        return None if may_force and PASS in self.options else PUSH

    def is_gamble(self, action: Action) -> bool:
        return action == PUSH and self._could_bust
