"""One person's side of a race: their prompt, and what their presses do to it."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.errors import InputError
from game.i18n import _
from game.rules import COLOURS, Action, Decision
from game.ui.audio import Sound
from game.ui.input.intents import DIRECTIONS, Command, Intent
from game.ui.race.aiming import aim_at_sheet, aim_at_table, button_clicked
from game.ui.race.arena import Arena
from game.ui.race.commentary import tell
from game.ui.race.controls import Controls, Key, Sheet
from game.ui.race.explain import Topic, topics_for
from game.ui.race.hint import hint_sheet
from game.ui.race.playback import involves_all
from game.ui.race.prompts import Asked, PlacePrompt, Prompt, ShopPrompt, prompt_for
from game.ui.race.session import Session
from game.ui.race.tips import Tips
from game.ui.race.words import die_mark, seat_mark
from game.ui.widgets.focus import nearest

if TYPE_CHECKING:
    from game.bots.advice import Advice

DOUBLE_PRESS_SECONDS = 0.35


class Desk:
    def __init__(
        self, seat: int, session: Session, arena: Arena, act: Callable[[int, Action], object]
    ) -> None:
        self.seat, self.session, self.arena, self._act = seat, session, arena, act
        self.prompt: Prompt | None = None
        self.tips: Tips | None = Tips(arena.app.settings, seat, arena.entrants[seat])
        self._prompt_age = 0.0
        self._moves_seen = -1
        self.can_undo = False
        self._topic: Topic | None = None
        self._advice: Future[Advice] | None = None
        self._hint: Sheet | None = None
        self._controls: Controls | None = None

    @property
    def is_explaining(self) -> bool:
        return self._topic is not None

    @property
    def is_hinting(self) -> bool:
        return self._advice is not None or self._hint is not None

    def _asked(self, decision: Decision) -> Asked:
        session, panels = self.session, self.arena.panels
        return Asked(
            session.race.view(self.seat),
            decision,
            [panel.name for panel in panels],
            lambda action: session.race.refusal(self.seat, action),
            self.arena.app.settings.show_odds,
            tuple(tell(self.arena.setup, event) for event in panels[self.seat].notes),
        )

    def close_prompt(self) -> None:
        self.prompt = self._advice = self._hint = self._controls = None

    def refresh(self) -> None:
        """The language, the settings or the layout have changed."""
        self._topic = self._hint = self._controls = None
        self._prompt_age = 0.0  # A double press on Resume must not push.
        if self.prompt:
            self.prompt.asked = self._asked(self.prompt.asked.decision)

    def update(self, dt: float) -> None:
        session = self.session
        self._prompt_age += dt
        decision = session.race.decision(self.seat)
        before = self.prompt
        if session.moves != self._moves_seen:
            self._moves_seen, self._controls = session.moves, None
            self.can_undo = session.match.can_undo(self.seat)
            if self.prompt and not _same(self.prompt.asked.decision, decision):
                self.close_prompt()
        if self.prompt is None and decision and self.arena.playback.caught_up(self.seat):
            self.prompt, self._prompt_age, self._controls = prompt_for(self._asked(decision)), 0.0, None
            if before and before.asked.decision.ask is decision.ask:
                self.prompt.take_over(before)
        if self.prompt and self._advice and self._advice.done():
            self._show_advice(self.prompt, self._advice)

    def _show_advice(self, prompt: Prompt, answer: "Future[Advice]") -> None:
        self._advice = self._controls = None
        try:
            advice = answer.result()
        except InputError:
            self.arena.app.toast(_("The hint could not be worked out."))
            return
        prompt.select(advice.best.action)
        self._hint = hint_sheet(prompt.asked.view, prompt.asked.decision.ask, advice)

    def controls(self) -> Controls:
        if self.prompt is None or self._controls is None:
            self._controls = self._describe()
        controls = self._controls
        if controls.lights and controls.sheet and not self._topic:
            return replace(
                controls, sheet=replace(controls.sheet, inset=self.arena.board.needs_inset(controls.lights))
            )
        return controls

    def _describe(self) -> Controls:
        controls = self.prompt.controls() if self.prompt else Controls(status=self._status())
        sheet = self._hint or controls.sheet
        if self.prompt and self.tips and not self._hint and not (sheet and sheet.tip):
            tip = self.tips.for_decision(self.prompt.asked.view, self.prompt.asked.decision)
            sheet = replace(sheet or Sheet(), tip=tip) if tip else sheet
        if self._topic:
            controls = Controls(Key(_("Close help"), "[arrow-left][arrow-up][arrow-down][arrow-right]"))
            controls, sheet = replace(controls, ring=self._topic.rect), self._topic.sheet
        return replace(controls, sheet=sheet, can_undo=self.can_undo, tools=True, deciding=bool(self.prompt))

    def _status(self) -> str:
        wait = self.session.race.held_up(self.seat)
        if wait is None or not self.arena.playback.caught_up(self.seat):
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
        elif command is Command.HINT and prompt and self._advice is None:
            view = self.session.race.view(self.seat)
            self._advice = None if self._hint else self.session.thinker.advise(view)
            self._hint = self._topic = None
        elif command in (Command.CONFIRM, Command.PASS) and prompt:
            action = prompt.confirm() if command is Command.CONFIRM else prompt.decline()
            hasty = min(since_last_press, self._prompt_age) < DOUBLE_PRESS_SECONDS
            if not (action and hasty and prompt.is_gamble(action)):
                self._play(action)

    def _play(self, action: Action | None) -> None:
        prompt = self.prompt
        self.arena.play(Sound.REFUSE if action is None else Sound.CONFIRM, self.seat)
        if action is not None and prompt:
            if self.tips:
                self.tips.note_seen(prompt.asked.view, prompt.asked.decision)
            self._act(self.seat, action)

    def undo(self) -> None:
        can_undo = self.session.match.can_undo(self.seat)
        self.arena.play(Sound.BACK if can_undo else Sound.REFUSE, self.seat)
        if can_undo:
            undone = self.session.undo(self.seat)
            self.close_prompt()
            # A choice that ended a phase, or freed a waiting seat, has changed more than this panel.
            private = all(not involves_all(e) and getattr(e, "seat", None) == self.seat for e in undone)
            alone = private and self.arena.playback.in_step
            self.arena.jump(self.session.match.record.events(), self.seat if alone else None)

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


def _same(shown: Decision, asked: Decision | None) -> bool:
    """Another seat's action leaves a prompt as it is, unless it took away an option."""
    if asked is None or asked.ask is not shown.ask:
        return False
    if isinstance(asked.options, tuple):
        return asked.options == shown.options
    return getattr(asked.options, "offered", None) == getattr(shown.options, "offered", None)
