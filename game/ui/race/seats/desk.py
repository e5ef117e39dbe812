"""One person's side of a race: their prompt, and what their presses do to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.i18n import _, language
from game.play.link.client import Client
from game.play.prompts import Asked, PlacePrompt, Prompt, ShopPrompt
from game.play.prompts.controls import BigButton
from game.play.prompts.prompter import Prompter
from game.play.prompts.tips import Tips
from game.rules import Action, Ask, Buy, Decision
from game.ui.audio import Sound
from game.ui.input.intents import DIRECTIONS, Command, Intent
from game.ui.race.arena import Arena
from game.ui.race.help.topics import Topic, topics_for
from game.ui.race.parts.controls import PanelControls
from game.ui.race.seats.aiming import aim_at_table, button_clicked, click_on_sheet
from game.ui.race.seats.rattle import Rattle
from game.ui.widgets.focus import nearest

DOUBLE_PRESS_SECONDS = 0.35
MASHING_SECONDS = 0.5
"""Presses that hurry the show along are one burst until there is a pause of this length."""


class Desk(Prompter):
    def __init__(self, client: Client, arena: Arena) -> None:
        seat = client.view.seat
        super().__init__(client, Tips(arena.app.settings.tips_seen, seat, arena.entrants[seat]))
        self.arena = arena
        self.allows: Callable[[Action], bool] = lambda action: True
        """The tutorial lets through only what its lessons can follow."""
        self.before_hint: Callable[[Callable[[], object]], object] = lambda give: give()
        self._rattle = Rattle(client, arena)
        self.auto_push = arena.app.settings.auto_push
        self._prompt_age = 0.0
        self._is_mashing = False
        self._topic: Topic | None = None
        self._controls: PanelControls | None = None
        self._idle: tuple[str, bool] | None = None
        """What the controls were made from, if with no prompt."""

    @property
    def is_explaining(self) -> bool:
        return self._topic is not None

    def _asked(self, decision: Decision) -> Asked:
        show_odds = self.arena.app.settings.show_odds
        return Asked(self.client.view, decision, self.arena.names, self.client.refusal, language(), show_odds)

    def _say(self, words: str) -> None:
        self.arena.app.toast(words)

    def close_prompt(self) -> None:
        super().close_prompt()
        self._controls = None

    @property
    def _is_lent(self) -> bool:
        return self.arena.entrants[self.seat].has_stand_in

    def refresh(self) -> None:
        """Follow a change of the language, the settings or the layout."""
        self._topic = self._controls = None
        self.auto_push = self.arena.app.settings.auto_push
        self._prompt_age = 0.0  # A double press on Resume must not push.
        if self.prompt:
            self.prompt.asked = self._asked(self.prompt.asked.decision)

    def poll(self) -> None:
        if notices := self.client.poll():
            self._controls = None
            self.take_in(notices)

    def update(self, dt: float, *, rivals_are_running: bool = False) -> None:
        """Open the next prompt when it is due. A stop or the shop waits until the bots' runs are seen."""
        self._prompt_age += dt
        self._rattle.update()
        if self._is_lent:
            self.close_prompt()
        may_ask = not self._is_lent and self.arena.timeline.caught_up(self.seat)
        if may_ask and rivals_are_running and (decision := self.client.decision):
            may_ask = decision.ask not in (Ask.MOVE, Ask.SHOP)
        if self.follow(may_ask=may_ask):
            self._prompt_age, self._controls = 0.0, None

    def controls(self) -> PanelControls:
        idle = None if self.prompt else (self._status(), self.can_undo)
        if self._controls is None or idle != self._idle:
            self._controls, self._idle = self._describe(), idle
        controls = self._controls
        if (
            controls.lights
            and controls.sheet
            and not self._topic
            and self.arena.board.needs_inset(controls.lights)
        ):
            return replace(controls, sheet=replace(controls.sheet, inset=True))
        return controls

    def _describe(self) -> PanelControls:
        controls = self._offer(self.prompt) if self.prompt else PanelControls(status=self._status())
        if self._topic:
            close = BigButton(
                _("Back to the race"),
                _("[arrow-left][arrow-up][arrow-down][arrow-right] Ask about another thing"),
            )
            controls = replace(
                controls, primary=close, secondary=None, sheet=self._topic.sheet, ring=self._topic.rect
            )
        return replace(controls, can_undo=self.can_undo, tools=True)

    def _offer(self, prompt: Prompt) -> PanelControls:
        decision = prompt.asked.decision
        controls = PanelControls(**vars(self.offer(prompt)), is_hinting=self.is_hinting)
        if isinstance(prompt, ShopPrompt) and controls.sheet and controls.sheet.tip:
            # The card is in view, and its text here would push the tip onto another page.
            controls = replace(controls, sheet=replace(controls.sheet, text="", faces=None))
        return controls.deciding(decision)

    def _status(self) -> str:
        if not self.arena.timeline.caught_up(self.seat) or self.client.is_waiting:
            return self.auto_push_words(self.arena.shown.seats[self.seat])
        if self.client.decision_id is not None:
            has_run = self.arena.shown.seats[self.seat].has_moved
            return "" if self._is_lent or has_run else _("You run next…")
        people = (seat for seat in self.client.update.deciding if self._is_worth_naming(seat))
        return self.waiting_words(self.arena.names, people)

    def _is_worth_naming(self, seat: int) -> bool:
        return bool(self.arena.panels[seat].tray) or self.arena.entrants[seat].is_remote

    def handle(self, intent: Intent, since_last_press: float) -> None:
        command = self._aimed_at(intent) if intent.position else intent.command
        if command is None:
            if intent.command is Command.CLICK:
                # Clicks that hurry may lie where the button will be.
                self._is_mashing = self.prompt is None
            return
        self._controls = None
        prompt = self.prompt
        self._is_mashing = command is Command.CONFIRM and (
            prompt is None or (self._is_mashing and since_last_press < MASHING_SECONDS)
        )
        if command is Command.EXPLAIN or (
            self._topic and command in (Command.CONFIRM, Command.BACK, Command.PASS)
        ):
            self._topic = None if self._topic else self._first_topic()
        elif command in DIRECTIONS:
            self._steer(DIRECTIONS[command])
        elif command is Command.BACK:
            self.undo()
        elif command is Command.HINT and prompt:
            self._topic = None
            self.before_hint(self._toggle_hint)
        elif command is Command.PASS and prompt:
            prompt.hint = ()
            self._play(prompt.decline())
        elif command is Command.CONFIRM and prompt and not self._awaits_hint:
            action = prompt.confirm()
            is_hasty = min(since_last_press, self._prompt_age) < DOUBLE_PRESS_SECONDS and not prompt.hint
            is_slip = action is not None and (
                (self._is_mashing and isinstance(action, Buy))
                or ((is_hasty or self._is_mashing) and prompt.is_gamble(action))
            )
            if not is_slip:
                self._play(action)

    def _toggle_hint(self) -> None:
        if self.prompt:
            self.toggle_hint(self.prompt)
            self._controls = None

    def select(self, action: Action) -> None:
        """Make the prompt ready to play this."""
        if self.prompt:
            self.put_hint_away(self.prompt)
            self.prompt.select(action)
            self._controls = None

    def _play(self, action: Action | None) -> None:
        prompt = self.prompt
        if action is None or prompt is None or not self.allows(action):
            self.arena.play(Sound.REFUSE, self.seat)
            return
        self.arena.play(Sound.CONFIRM, self.seat)
        self.choose(prompt, action)

    def answer(self, action: Action) -> None:
        super().answer(action)
        self._rattle.expect(action)

    def undo(self) -> None:
        self.arena.play(Sound.BACK if self.can_undo else Sound.REFUSE, self.seat)
        super().undo()

    def _steer(self, direction: tuple[int, int]) -> None:
        self.arena.play(Sound.FOCUS, self.seat)
        if self._topic:
            topics = topics_for(self.arena, self.seat)
            found = nearest(self._topic.rect, [topic.rect for topic in topics], direction)
            self._topic = self._topic if found is None else topics[found]
        elif self.prompt:
            at = self.arena.arranged(self.seat)
            self.put_hint_away(self.prompt)
            self.prompt.steer(*direction, at.columns if at else 1)

    def _first_topic(self) -> Topic:
        """Help opens on what the seat is looking at."""
        arena, prompt = self.arena, self.prompt
        spot = arena.panels[self.seat].at.totals.center
        card = arena.controls[self.seat].card or (prompt and prompt.asked.decision.card)
        if isinstance(prompt, PlacePrompt):
            spot = Rect(arena.board.spot_of(prompt.cursor), (0, 0)).center
        elif card and (rect := arena.card_rect(card)):
            spot = rect.center
        return min(topics_for(arena, self.seat), key=partial(_distance, spot))

    def _aimed_at(self, intent: Intent) -> Command | None:
        """Choose what the mouse clicks, and give the press that a click on a button stands for."""
        assert intent.position
        arena, prompt, position, command = self.arena, self.prompt, intent.position, intent.command
        if button := button_clicked(arena, self.seat, intent):
            return button
        if command is Command.BACK:
            return command
        self._controls = None
        if self._topic:
            under = (topic for topic in topics_for(arena, self.seat) if topic.rect.collidepoint(position))
            self._topic = next(under, self._topic)
        elif prompt and aim_at_table(arena, self.seat, prompt, position, command):
            arena.play(Sound.FOCUS, self.seat)
            self.put_hint_away(prompt)
        elif (
            prompt
            and command is Command.CLICK
            and (action := click_on_sheet(arena, self.seat, prompt, position))
        ):
            self._play(action)
        return None


def _distance(spot: tuple[int, int], topic: Topic) -> int:
    return (topic.rect.centerx - spot[0]) ** 2 + (topic.rect.centery - spot[1]) ** 2
