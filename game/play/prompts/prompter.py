"""Keeps one person's prompt in step with the host, on any screen."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.i18n import _
from game.play.link.client import Client
from game.play.link.messages import Hinted, Notice, Objection, Refused
from game.play.prompts import Asked, Prompt, prompt_for
from game.play.prompts.controls import BigButton, Controls, Sheet
from game.play.prompts.tips import Tips
from game.play.shown.state import ShownSeat, Status
from game.play.words.story import some_names
from game.play.words.terms import die_mark, listed
from game.rules import Action, Decision


class Prompter:
    def __init__(self, client: Client, tips: Tips | None) -> None:
        self.client, self.tips = client, tips
        self.seat = client.view.seat
        self.prompt: Prompt | None = None
        self.choices = 0
        """A count of the answers and undos so far."""
        self.auto_push = True
        """Whether a push that risks nothing follows by itself."""
        self.has_auto_pushed = False
        """Whether the last answer was such a push."""
        self._prompted: int | None = None
        """The id of the prompt's decision."""
        self._awaits_hint = False

    def _asked(self, decision: Decision) -> Asked:
        raise NotImplementedError

    def _say(self, words: str) -> None:
        """Tell the person of something that went wrong."""
        raise NotImplementedError

    @property
    def can_undo(self) -> bool:
        return self.client.update.can_undo

    @property
    def is_hinting(self) -> bool:
        return self._awaits_hint or bool(self.prompt and self.prompt.hint)

    def auto_push_words(self, state: ShownSeat) -> str:
        """Why the dice roll with no press, while they do. `state` is the seat as it is shown."""
        if not self.has_auto_pushed or self.prompt or state.status is not Status.ROLLING:
            return ""
        return _("No risk yet, so your misses roll again")

    def close_prompt(self) -> None:
        self.prompt = self._prompted = None
        self._awaits_hint = self.has_auto_pushed = False

    def take_in(self, notices: Sequence[Notice]) -> None:
        """Act on the notices that the client's last poll gave."""
        for notice in notices:
            if isinstance(notice, Hinted) and notice.decision == self._prompted:
                if self.prompt and self._awaits_hint:
                    self.prompt.show_hint(notice.options)
                self._awaits_hint = False
            elif notice == Refused(Objection.NO_HINT):
                self._awaits_hint = False
                self._say(_("The hint could not be worked out."))
        if notices and self.prompt and self._prompted == self.client.decision_id:
            self.prompt.asked = self._asked(self.prompt.asked.decision)

    def follow(self, *, may_ask: bool) -> bool:
        """Close a prompt whose decision is gone, and open the next. Returns whether it opened one."""
        before, asked = self.prompt, self.client.decision_id
        if self._prompted not in (None, asked):
            self.close_prompt()
        decision = self.client.decision if may_ask and self.prompt is None else None
        if decision is None:
            return False
        self.prompt, self._prompted = prompt_for(self._asked(decision)), asked
        if self.auto_push and (action := self.prompt.obvious()):
            self.answer(action)
            self.has_auto_pushed = True
            return False
        if before and before.asked.decision.ask is decision.ask:
            self.prompt.take_over(before)
        return True

    def offer(self, prompt: Prompt) -> Controls:
        """The prompt's controls, with a tip for a newcomer."""
        controls, asked = prompt.controls(), prompt.asked
        if self._awaits_hint:
            return replace(controls, primary=BigButton(_("Thinking…"), enabled=False))
        sheet = controls.sheet or Sheet()
        tip = self.tips and not prompt.hint and self.tips.for_decision(asked.view, asked.decision)
        return replace(controls, sheet=replace(sheet, tip=tip)) if tip and not sheet.tip else controls

    def waiting_words(self, names: Sequence[str], deciding: Iterable[int]) -> str:
        """Why the seat has nothing to decide. `deciding` are the seats that are worth naming."""
        wait = self.client.held_up
        if wait is None:
            others = some_names(names, list(deciding))
            return _("Waiting for {seats}").format(seats=listed(others)) if others else ""
        seats = listed(some_names(names, wait.seats))
        if wait.die is None:
            return _("[hourglass] {seats} may first give you a die.").format(seats=seats)
        words = _("[hourglass] Few {die} are left, and turn order lets {seats} choose first.")
        return words.format(die=die_mark(wait.die), seats=seats)

    def toggle_hint(self, prompt: Prompt) -> None:
        self._awaits_hint, prompt.hint = not self.is_hinting, ()
        if self._awaits_hint:
            self.client.ask_hint()

    def put_hint_away(self, prompt: Prompt) -> None:
        self._awaits_hint, prompt.hint = False, ()

    def choose(self, prompt: Prompt, action: Action) -> None:
        """Answer as the person who has read the prompt."""
        if self.tips:
            self.tips.note_seen(prompt.asked.view, prompt.asked.decision)
        self.answer(action)

    def answer(self, action: Action) -> None:
        self.choices += 1
        self.close_prompt()
        self.client.answer(action)

    def undo(self) -> None:
        if self.can_undo:
            self.choices += 1
            self.close_prompt()
            self.client.undo()
