"""The page for the fan track, step by step."""

from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect

from game.i18n import N_, _, ngettext
from game.modes.custom.choice import RaceChoice
from game.play.words.marks import GAIN_ICONS
from game.play.words.terms import gain_marks
from game.rules import Gain
from game.rules.house_rules import FAN_GIFTS, FAN_STEPS
from game.ui.drawing.palette import GOLD, MINT, WELL
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command, Intent
from game.ui.scenes.lobby.house_rules.page import BOX, RulesPage, counted, number_row
from game.ui.widgets.hints import Hint
from game.ui.widgets.pager import PAGE_TURNS
from game.ui.widgets.widget import RADIUS, Button, Widget

_GIFTS = {"credits": N_("Step {number}: credits"), "hand_tokens": N_("Step {number}: hand tokens")}


def steps_words(count: int) -> str:
    return ngettext("{count} step", "{count} steps", count).format(count=count)


def _boxed(step: int) -> Gain:
    return BOX.next_fan(step)


@dataclass(eq=False)
class _StepTile(Button):
    gift: Gain
    is_changed: bool

    def draw(self, pen: Pen, focused: bool) -> None:
        face, ink = self.draw_key(pen, focused)
        if self.is_changed:
            pen.outline(self.rect, GOLD, RADIUS, 4)
        top = face.move_to(height=pen.px(40))
        pen.write(self.label, top, 22, ink, floor=18, align="centre")
        below = face.move_to(top=top.bottom, height=face.height - top.height - pen.px(4))
        pen.label(gain_marks(self.gift).replace(" ", "\n") or "–", below, 32, ink, floor=20)


class FanTrackScene(RulesPage):
    heading = N_("Fan track")
    about = N_("What each new [fan] pays. After the last step, that step pays again.")
    step = 0
    """The one that the rows change, from 0."""

    @property
    def _track(self) -> tuple[Gain, ...]:
        return self.choice.numbers.fan_track

    def as_boxed(self) -> RaceChoice:
        return replace(self.choice, numbers=replace(self.choice.numbers, fan_track=BOX.fan_track))

    def rows(self) -> list[Widget]:
        metrics, track = self.metrics, self._track
        self.step = min(self.step, len(track) - 1)
        cells = metrics.grid(metrics.rect(80, 160, 1180, 450), 9, 3, 10)
        gifts = metrics.grid(metrics.rect(80, 672, 1180, 196), 1, 2, 6)
        add, remove = metrics.grid(metrics.rect(80, 890, 1180, 90), 2, 1, 16)
        adds = self._add if len(track) + 1 in FAN_STEPS else None
        removes = self._remove if len(track) - 1 in FAN_STEPS else None
        words = _("Remove step {number}").format(number=self.step + 1)
        return [
            *map(self._gift_row, gifts, _GIFTS),
            Button(add, _("Add a step"), adds, size=30, icon="plus", centred=True),
            Button(remove, words, removes, size=30, icon="cross", centred=True),
            *map(self._tile, cells, range(len(track))),
        ]

    def _tile(self, rect: Rect, step: int) -> Widget:
        gift, colour = self._track[step], MINT if step == self.step else WELL
        is_changed = step >= len(BOX.fan_track) or gift != _boxed(step)
        return _StepTile(rect, str(step + 1), partial(self._open, step), gift, is_changed, colour=colour)

    def _gift_row(self, rect: Rect, name: str) -> Widget:
        gift, label = self._track[self.step], _(_GIFTS[name]).format(number=self.step + 1)
        amounts = getattr(gift, name), getattr(_boxed(self.step), name)
        options = counted(FAN_GIFTS[name], f"[{GAIN_ICONS[name]}]")
        return number_row(
            rect,
            label,
            _(self.about),
            amounts,
            options,
            lambda count: self._put(replace(gift, **{name: count})),
        )

    def _put(self, *gifts: Gain) -> None:
        """Put these in the place of the present step."""
        track = (*self._track[: self.step], *gifts, *self._track[self.step + 1 :])
        self.set_numbers(replace(self.choice.numbers, fan_track=track))

    def _add(self) -> None:
        self.set_numbers(replace(self.choice.numbers, fan_track=(*self._track, self._track[-1])))
        self._turn_to(len(self._track) - 1)

    def _remove(self) -> None:
        self._put()

    def _turn_to(self, step: int) -> None:
        self.step = step % len(self._track)
        self.layout()

    def _open(self, step: int) -> None:
        self._turn_to(step)
        self.focus.index = 0

    def hints(self) -> list[Hint]:
        return [(Command.HINT, _("Previous step")), (Command.SWITCH, _("Next step")), *super().hints()]

    def handle(self, intent: Intent) -> None:
        if intent.command in PAGE_TURNS:
            self._turn_to(self.step + PAGE_TURNS[intent.command])
        else:
            super().handle(intent)

    def summary(self) -> str:
        return _("The usual track is this game’s own. If you have the box, you can enter its track here.")
