"""One person's side of a race, played by touch."""

from collections.abc import Sequence

from game.i18n import language
from game.net.phone.gestures import Touch
from game.play.client import Client
from game.play.prompter import Prompter
from game.play.prompts import Asked, PlacePrompt, Prompt, ShopPrompt
from game.play.tips import Tips
from game.rules import COLOURS, Action, Buy, Decision


class PhoneSeat(Prompter):
    def __init__(self, client: Client, names: Sequence[str], tips: Tips) -> None:
        super().__init__(client, tips)
        self.names = names
        self.trouble = ""
        """Shown until the next touch."""

    def _asked(self, decision: Decision) -> Asked:
        return Asked(self.client.view, decision, self.names, self.client.refusal, language())

    def _say(self, words: str) -> None:
        self.trouble = words

    def touch(self, touch: Touch, index: int) -> None:
        """A touch that does not suit the prompt does nothing."""
        prompt, self.trouble = self.prompt, ""
        if touch is Touch.UNDO:
            self.undo()
        elif prompt is None:
            return
        elif touch is Touch.HINT:
            self.toggle_hint(prompt)
        elif (action := self._action(prompt, touch, index)) is not None:
            self.choose(prompt, action)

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


def _aim(prompt: PlacePrompt, touch: Touch, space: int) -> None:
    if touch in (Touch.NEARER, Touch.FURTHER):
        prompt.scroll(1 if touch is Touch.FURTHER else -1)
    elif touch is Touch.SPACE and space != prompt.cursor.space:
        course = prompt.track.course
        places = (p for p in prompt.prices if p.space == space and course(p.lap) is course(prompt.cursor.lap))
        prompt.aim(max(places, default=prompt.cursor))
