"""Choosing one of a few things: a face, a die from the supply, a payment, a rival or a rescue."""

from game.i18n import N_, _
from game.play.controls import BigButton, Chip, Controls, Sheet
from game.play.prompts.prompt import Asked, Prompt, stepped
from game.play.words import USES, die_name, face_marks, gain_marks, seat_mark
from game.rules import PASS, Accept, Action, Ask, Face, GiveTo, Show, Take, Use
from game.rules.dice import COLOURS

_QUESTIONS = {
    Ask.RESCUE: N_("no hits! Avoid the bust?"),
    Ask.SHOW: N_("turn a miss to which face?"),
    Ask.BORROW: N_("borrow which face?"),
    Ask.RIVAL: N_("give a die to whom?"),
    Ask.PAYMENT: N_("take which payment?"),
    Ask.GAIN: N_("gain which die?"),
}


class ChoicePrompt(Prompt):
    def __init__(self, asked: Asked) -> None:
        super().__init__(asked)
        self.choices = sorted((option for option in self.options if option != PASS), key=self._order)
        self.focus = 0

    def _order(self, option: Action) -> tuple[int, ...]:
        """The dearest dice first, and their symbols before their other faces."""
        if not isinstance(option, Show | Take):
            return ()
        face = option.face if isinstance(option, Show) else 0
        return -self.asked.setup.prices[option.die], -option.die, -face

    def _describe(self, option: Action) -> tuple[Chip, str]:
        """How an option looks, and what it would do."""
        setup = self.asked.setup
        match option:
            case Show(die, face):
                does = _(setup.card(die).text) if face >= Face.SYMBOL else face_marks(die, face)
                return Chip((die, face)), _("{card}: {effect}").format(card=die_name(setup, die), effect=does)
            case Take(die) if die in COLOURS:
                does = _("{card}: {effect}").format(card=die_name(setup, die), effect=_(setup.card(die).text))
                return Chip((die, Face.SYMBOL)), does
            case Take(die):
                return Chip((die, Face.SYMBOL)), die_name(setup, die)
            case Accept(gain):
                warnings = (_(cost.warning) for cost in self.asked.decision.costs_of(option))
                return Chip(label="+" * bool(gain.swords) + gain_marks(gain)), " ".join(warnings)
            case GiveTo(rival):
                return Chip(label=seat_mark(rival)), self.asked.names[rival]
        assert isinstance(option, Use)
        piece = option.piece
        return Chip((piece.die, piece.face), _(USES[option.effect])), _(setup.card(piece.die).text)

    def _question(self) -> str:
        match self.choices:
            case [Accept(gain)]:
                return _("double your [sword]?") if gain.swords else _("take it?")
        return _(_QUESTIONS[self.asked.decision.ask])

    def _controls(self) -> Controls:
        ask, described = self.asked.decision.ask, [self._describe(option) for option in self.choices]
        chips, texts = zip(*described, strict=True)
        question = self.titled(self._question())
        sheet = Sheet(question, chips, self.focus, text=texts[self.focus], other_texts=texts)
        if ask is Ask.RESCUE:
            return Controls(BigButton(_("Use")), BigButton(_("Bust"), "+1[fan]"), sheet)
        return Controls(BigButton(_("Choose")), self.skip_button(), sheet)

    def confirm(self) -> Action | None:
        return self.choices[self.focus]

    def select(self, action: Action) -> None:
        if action in self.choices:
            self.focus = self.choices.index(action)

    def take_over(self, earlier: Prompt) -> None:
        if isinstance(earlier, ChoicePrompt):
            self.select(earlier.choices[earlier.focus])

    def steer(self, across: int, down: int, columns: int) -> None:
        self.focus = stepped(self.focus, len(self.choices), across, down, columns)

    def point(self, chip: int) -> None:
        self.focus = chip
