"""A decision put to a person. A prompt offers what the decision offers, and works out no rule itself."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from game.i18n import _, speaking
from game.play.link.messages import Weighed
from game.play.prompts.controls import BigButton, Chip, Controls
from game.play.prompts.hint import hint_sheet
from game.play.words.terms import die_name, die_title, shown_face, use_words
from game.rules import PASS, Action, Decision, Die, Refusal, Setup, Use, View


@dataclass(frozen=True)
class Asked:
    view: View
    decision: Decision
    names: Sequence[str]
    refusal: Callable[[Action], Refusal | None]
    language: str
    """The language of the person who reads the prompt."""
    show_odds: bool = True

    @property
    def setup(self) -> Setup:
        return self.view.setup


class Prompt:
    """A decision with a person's choice so far. Where a press only changes that, methods return None."""

    def __init__(self, asked: Asked) -> None:
        self.asked = asked
        self.options = asked.decision.options
        self.hint: tuple[Weighed, ...] = ()
        """The options of the hint on show. Confirm plays the first."""

    def controls(self) -> Controls:
        with speaking(self.asked.language):
            controls = self._controls()
            if not self.hint:
                return controls
            if self.hint[0].action == PASS:
                controls = replace(controls, primary=controls.secondary, secondary=None)
            asked = self.asked
            return replace(controls, sheet=hint_sheet(asked.view, asked.decision, self.hint, asked.names))

    def _controls(self) -> Controls:
        raise NotImplementedError

    def confirm(self) -> Action | None:
        return self.hint[0].action if self.hint else self._choice()

    def show_hint(self, options: tuple[Weighed, ...]) -> None:
        self.hint = options
        self.select(options[0].action)

    def _choice(self) -> Action | None:
        raise NotImplementedError

    def decline(self) -> Action | None:
        return PASS if PASS in self.options else None

    def select(self, action: Action) -> None:
        """Make ready to play this action, as a hint does."""

    def take_over(self, earlier: "Prompt") -> None:
        """Keep the focus of a prompt whose options a rival changed, so a press under way does as meant."""

    def steer(self, across: int, down: int, columns: int) -> None:
        """Move the focus in a direction. The sheet shows `columns` chips in a row."""

    def point(self, chip: int) -> None:
        """Put the focus on a chip."""

    def click(self, chip: int, lower: bool) -> Action | None:
        """Take a click on a chip, on its `lower` part or not, and return any action that it plays."""
        self.point(chip)
        return None

    def obvious(self) -> Action | None:
        """An action that needs no press, since nothing speaks for any other."""
        return None

    def is_gamble(self, action: Action) -> bool:
        """Whether a stray second press must not be allowed to play this."""
        return False

    def dice_to_throw(self) -> tuple[Die, ...]:
        """The dice that Confirm would roll."""
        return ()

    def titled(self, question: str) -> str:
        """The question, after the name of the card that asks it."""
        card, agenda = self.asked.decision.card, self.asked.view.me.agenda
        # The same question twice running would look as if the first answer had been ignored.
        if (times := agenda.count(agenda[-1])) > 1:
            question += " " + _("({count} more after this)").format(count=times - 1)
        if card is None:
            return question[:1].upper() + question[1:]
        return _("{card}: {effect}").format(card=die_title(self.asked.setup, card), effect=question)

    def use_chip(self, use: Use) -> Chip:
        setup, die, words = self.asked.setup, use.piece.die, use_words(use.effect)
        name = _("{card}: {effect}").format(card=die_name(setup, die), effect=words)
        return Chip((die, shown_face(setup, die, use.piece.face)), words, name=name)

    def skip_button(self) -> BigButton | None:
        return BigButton(_("Skip")) if PASS in self.options else None


def stepped(index: int, count: int, across: int, down: int, columns: int) -> int:
    """The next index in a grid. Sideways wraps round; so does up or down in a single row."""
    if down and count > columns:
        return min(count - 1, index + down * columns) if index + down * columns >= 0 else index
    return (index + across + down) % count
