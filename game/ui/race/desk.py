"""One person's side of a race: their prompt, and what their presses do to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.i18n import _, language
from game.play.client import Client
from game.play.controls import BigButton, Sheet
from game.play.hint import hint_sheet
from game.play.messages import Hinted, Lend, Objection, Refused
from game.play.prompts import Asked, PlacePrompt, Prompt, ShopPrompt, prompt_for
from game.play.words import die_mark, seat_mark
from game.rules import COLOURS, Action, Decision
from game.ui.audio import Sound
from game.ui.input.intents import DIRECTIONS, Command, Intent
from game.ui.race.aiming import aim_at_sheet, aim_at_table, button_clicked
from game.ui.race.arena import Arena
from game.ui.race.explain import Topic, topics_for
from game.ui.race.panel_controls import PanelControls
from game.ui.race.tips import Tips
from game.ui.widgets.focus import nearest

DOUBLE_PRESS_SECONDS = 0.35


class Desk:
    def __init__(self, client: Client, arena: Arena) -> None:
        self.client, self.arena = client, arena
        self.seat = client.view.seat
        self.prompt: Prompt | None = None
        self.tips: Tips | None = Tips(arena.app.settings, self.seat, arena.entrants[self.seat])
        self.allows: Callable[[Action], bool] = lambda action: True
        """The tutorial lets through only what its lessons can follow."""
        self.choices = 0
        """Rises with every answer and undo."""
        self._prompted: int | None = None
        """The id of the prompt's decision."""
        self._prompt_age = 0.0
        self._is_lent = self._awaits_hint = False
        self._topic: Topic | None = None
        self._hint: Sheet | None = None
        self._controls: PanelControls | None = None

    @property
    def can_undo(self) -> bool:
        return self.client.update.can_undo

    @property
    def is_explaining(self) -> bool:
        return self._topic is not None

    @property
    def is_hinting(self) -> bool:
        return self._awaits_hint or self._hint is not None

    def _asked(self, decision: Decision) -> Asked:
        panels = self.arena.panels
        return Asked(
            self.client.view,
            decision,
            [panel.name for panel in panels],
            self.client.refusal,
            language(),
            self.arena.app.settings.show_odds,
            tuple(panels[self.seat].notes),
        )

    def close_prompt(self) -> None:
        self.prompt = self._prompted = self._hint = self._controls = None
        self._awaits_hint = False

    def lend(self, is_lent: bool) -> None:
        if is_lent != self._is_lent:
            self._is_lent = is_lent
            self.client.link.send(Lend(is_lent))
            self.close_prompt()

    def refresh(self) -> None:
        """The language, the settings or the layout have changed."""
        self._topic = self._hint = self._controls = None
        self._prompt_age = 0.0  # A double press on Resume must not push.
        if self.prompt:
            self.prompt.asked = self._asked(self.prompt.asked.decision)

    def poll(self) -> None:
        for notice in self.client.poll():
            self._controls = None
            if isinstance(notice, Hinted) and self.prompt and notice.decision == self._prompted:
                self._show_hint(self.prompt, notice)
            elif notice == Refused(Objection.NO_HINT):
                self._awaits_hint = False
                self.arena.app.toast(_("The hint could not be worked out."))

    def update(self, dt: float) -> None:
        self._prompt_age += dt
        before, asked = self.prompt, self.client.decision_id
        if self._prompted not in (None, asked):
            self.close_prompt()
        is_ready = self.prompt is None and not self._is_lent and self.arena.timeline.caught_up(self.seat)
        if is_ready and (decision := self.client.decision):
            self.prompt, self._prompted = prompt_for(self._asked(decision)), asked
            self._prompt_age, self._controls = 0.0, None
            if before and before.asked.decision.ask is decision.ask:
                self.prompt.take_over(before)

    def _show_hint(self, prompt: Prompt, hinted: Hinted) -> None:
        self._awaits_hint = False
        prompt.select(hinted.options[0].action)
        self._hint = hint_sheet(prompt.asked.view, prompt.asked.decision.ask, hinted.options)

    def controls(self) -> PanelControls:
        if self.prompt is None or self._controls is None:
            self._controls = self._describe()
        controls = self._controls
        if controls.lights and controls.sheet and not self._topic:
            return replace(
                controls, sheet=replace(controls.sheet, inset=self.arena.board.needs_inset(controls.lights))
            )
        return controls

    def _describe(self) -> PanelControls:
        controls = (
            PanelControls(**vars(self.prompt.controls()))
            if self.prompt
            else PanelControls(status=self._status())
        )
        sheet = self._hint or controls.sheet
        if self.prompt and self.tips and not self._hint and not (sheet and sheet.tip):
            tip = self.tips.for_decision(self.prompt.asked.view, self.prompt.asked.decision)
            sheet = replace(sheet or Sheet(), tip=tip) if tip else sheet
        if self._topic:
            controls = PanelControls(
                BigButton(_("Close help"), "[arrow-left][arrow-up][arrow-down][arrow-right]")
            )
            controls, sheet = replace(controls, ring=self._topic.rect), self._topic.sheet
        return replace(controls, sheet=sheet, can_undo=self.can_undo, tools=True, deciding=bool(self.prompt))

    def _status(self) -> str:
        wait = self.client.held_up
        if wait is None or not self.arena.timeline.caught_up(self.seat):
            return ""
        seats = "".join(map(seat_mark, wait.seats))
        if wait.die is None:
            return _("[hourglass] {seats} may first give you a die.").format(seats=seats)
        words = _("[hourglass] Few {die} are left, and turn order lets {seats} choose first.")
        return words.format(die=die_mark(wait.die), seats=seats)

    def handle(self, intent: Intent, since_last_press: float) -> None:
        command = self._aimed_at(intent) if intent.position else intent.command
        if command is None:
            return
        self._controls = None
        prompt = self.prompt
        if command is Command.EXPLAIN or (
            self._topic and command in (Command.CONFIRM, Command.BACK, Command.PASS)
        ):
            self._topic = None if self._topic else self._first_topic()
        elif command in DIRECTIONS:
            self._steer(DIRECTIONS[command])
        elif command is Command.BACK:
            self.undo()
        elif command is Command.HINT and prompt and not self._awaits_hint:
            if not self._hint:
                self._awaits_hint = True
                self.client.ask_hint()
            self._hint = self._topic = None
        elif command in (Command.CONFIRM, Command.PASS) and prompt:
            action = prompt.confirm() if command is Command.CONFIRM else prompt.decline()
            hasty = min(since_last_press, self._prompt_age) < DOUBLE_PRESS_SECONDS
            if not (action and hasty and prompt.is_gamble(action)):
                self._play(action)

    def _play(self, action: Action | None) -> None:
        prompt = self.prompt
        if action is None or prompt is None or not self.allows(action):
            self.arena.play(Sound.REFUSE, self.seat)
            return
        self.arena.play(Sound.CONFIRM, self.seat)
        if self.tips:
            self.tips.note_seen(prompt.asked.view, prompt.asked.decision)
        self.answer(action)

    def answer(self, action: Action) -> None:
        self.choices += 1
        self.close_prompt()
        self.client.answer(action)

    def undo(self) -> None:
        self.arena.play(Sound.BACK if self.can_undo else Sound.REFUSE, self.seat)
        if self.can_undo:
            self.choices += 1
            self.close_prompt()
            self.client.undo()

    def _steer(self, direction: tuple[int, int]) -> None:
        self.arena.play(Sound.FOCUS, self.seat)
        if self._topic:
            topics = topics_for(self.arena, self.seat)
            found = nearest(self._topic.rect, [topic.rect for topic in topics], direction)
            self._topic = self._topic if found is None else topics[found]
        elif self.prompt:
            at, self._hint = self.arena.arranged(self.seat), None
            self.prompt.steer(*direction, at.columns if at else 1)

    def _first_topic(self) -> Topic:
        """Help opens on what the seat is looking at."""
        arena, prompt = self.arena, self.prompt
        spot = arena.panels[self.seat].counter_rects()["hand"].center
        if isinstance(prompt, PlacePrompt):
            spot = Rect(arena.board.spot_of(prompt.cursor), (0, 0)).center
        elif isinstance(prompt, ShopPrompt):
            spot = arena.at.cards[COLOURS.index(prompt.card)].center
        elif prompt and (card := prompt.asked.decision.card):
            spot = arena.at.cards[COLOURS.index(card)].center
        return min(topics_for(arena, self.seat), key=partial(_distance, spot))

    def _aimed_at(self, intent: Intent) -> Command | None:
        """Focus what the mouse is on, and give the press that a click there stands for."""
        assert intent.position
        arena, prompt, position, command = self.arena, self.prompt, intent.position, intent.command
        clicked, self._controls = command is Command.CLICK, None
        if button := button_clicked(arena, self.seat, intent):
            return button
        if command is Command.BACK:
            return command
        if self._topic:
            under = (topic for topic in topics_for(arena, self.seat) if topic.rect.collidepoint(position))
            self._topic = next(under, self._topic)
        elif clicked and self._hint:
            self._hint = None
        elif prompt and command is not Command.EXPLAIN:
            if not self._hint and (action := aim_at_sheet(arena, self.seat, prompt, position, clicked)):
                self._play(action)
            elif aim_at_table(arena, self.seat, prompt, position, command) and clicked:
                return Command.CONFIRM
        return None


def _distance(spot: tuple[int, int], topic: Topic) -> int:
    return (topic.rect.centerx - spot[0]) ** 2 + (topic.rect.centery - spot[1]) ** 2
