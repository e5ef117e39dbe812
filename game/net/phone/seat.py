"""One person's side of a race, played by touch."""

from collections.abc import Sequence

from game.i18n import language
from game.net.phone.gestures import Touch
from game.play.link.client import Client
from game.play.prompts import Asked, PlacePrompt, Prompt, ShopPrompt
from game.play.prompts.dice import DicePrompt
from game.play.prompts.prompter import Prompter
from game.play.prompts.tips import Tips
from game.rules import COLOURS, Action, Buy, Decision, Die


class PhoneSeat(Prompter):
    def __init__(self, client: Client, names: Sequence[str], tips: Tips) -> None:
        super().__init__(client, tips)
        self.names = names
        self.trouble = ""
        """What went wrong, which is shown until the next touch."""
        self.thrown: tuple[Die, ...] = ()
        """The dice that the last answer threw."""

    def _asked(self, decision: Decision) -> Asked:
        return Asked(self.client.view, decision, self.names, self.client.refusal, language())

    def _say(self, words: str) -> None:
        self.trouble = words

    @property
    def basis(self) -> object:
        """A value that changes whenever the controls may have, other than by a touch or a rival's action."""
        return self.prompt and self.prompt.hint, self.is_hinting, self.can_undo, self.trouble

    @property
    def table_basis(self) -> int | None:
        """A value that changes when a rival's action may have changed the controls."""
        # The shop tells how many dice are left, and a stop how it stands with the rivals.
        return self.client.update.number if isinstance(self.prompt, ShopPrompt | PlacePrompt) else None

    @property
    def has_no_choice(self) -> bool:
        """Whether the sheet's chips only show what will be rolled."""
        return isinstance(self.prompt, DicePrompt) and not self.prompt.kinds

    def update(self, *, is_shown: bool, is_lent: bool, hints: bool) -> None:
        self.take_in(self.client.poll())
        if is_lent:
            self.close_prompt()
        elif self.prompt and not hints:
            self.put_hint_away(self.prompt)
        self.follow(may_ask=is_shown and not is_lent)

    def resume(self, client: Client, names: Sequence[str]) -> None:
        """Go on over a new link, perhaps in another language."""
        self.client, self.names = client, names
        if self.prompt and self._prompted == client.decision_id:
            self.prompt.asked = self._asked(self.prompt.asked.decision)
            if self._awaits_hint:
                client.ask_hint()

    def touch(self, touch: Touch, index: int) -> None:
        """Apply a touch to the prompt. One that does not suit it does nothing."""
        prompt, self.trouble = self.prompt, ""
        if touch is Touch.UNDO:
            self.undo()
        elif prompt is None:
            return
        elif touch is Touch.HINT:
            self.toggle_hint(prompt)
        elif (action := self._action(prompt, touch, index)) is not None:
            self.choose(prompt, action)

    def answer(self, action: Action) -> None:
        prompt = self.prompt
        self.thrown = prompt.dice_to_throw() if prompt and action == prompt.confirm() else ()
        super().answer(action)

    def _action(self, prompt: Prompt, touch: Touch, index: int) -> Action | None:
        if touch is Touch.CONFIRM:
            return None if self._awaits_hint else prompt.confirm()
        self.put_hint_away(prompt)
        if touch is Touch.PASS:
            return prompt.decline()
        if isinstance(prompt, PlacePrompt):
            _aim(prompt, touch, index)
        elif isinstance(prompt, ShopPrompt):
            if touch is Touch.CARD and index < len(COLOURS):
                prompt.select(Buy(COLOURS[index]))
        elif (sheet := prompt.controls().sheet) and index < len(sheet.chips):
            if sheet.counting and touch in (Touch.MORE, Touch.FEWER):
                prompt.point(index)
                prompt.steer(0, -1 if touch is Touch.MORE else 1, 1)
            elif touch is Touch.CHIP:
                return prompt.click(index, lower=False)
        return None


def _aim(prompt: PlacePrompt, touch: Touch, index: int) -> None:
    if touch in (Touch.NEARER, Touch.FURTHER):
        prompt.scroll(1 if touch is Touch.FURTHER else -1)
    elif touch is Touch.STOP and index < len(prompt.prices):
        prompt.aim(prompt.in_order()[index])
    elif touch is Touch.SPACE and index != prompt.cursor.space:
        course = prompt.track.course
        places = (p for p in prompt.prices if p.space == index and course(p.lap) is course(prompt.cursor.lap))
        prompt.aim(max(places, default=prompt.cursor))
