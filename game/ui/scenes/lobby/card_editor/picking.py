"""A choice among designs by their pictures, with the one in focus shown whole."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.play.words.cards import card_name
from game.rules.own_cards import Design
from game.ui.app import App
from game.ui.drawing.pen import Pen
from game.ui.scenes.lobby.card_editor.frame import draw_preview
from game.ui.widgets.card import draw_card_picture, draw_card_summary
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.widget import Button, Widget


@dataclass(eq=False)
class _Picture(Button):
    design: Design

    def draw(self, pen: Pen, focused: bool) -> None:
        draw_card_picture(pen, self.rect, self.design.card())


class _Summary(_Picture):
    def draw(self, pen: Pen, focused: bool) -> None:
        draw_card_summary(pen, self.rect, self.design.card())


class PickingScene(MenuScene):
    """Offers whole cards, a page at a time, or else only their pictures."""

    def __init__(
        self,
        app: App,
        heading: str,
        designs: Sequence[Design],
        on_pick: Callable[[Design], object],
        *,
        whole: bool,
        first: int = 0,
    ) -> None:
        super().__init__(app)
        self.heading, self._designs, self._on_pick, self._whole = heading, designs, on_pick, whole
        self._shown, self.focus.index = designs[first], first

    def build(self) -> list[Widget]:
        rect, grid = self.metrics.rect, self.metrics.grid
        cells = (
            grid(rect(60, 140, 1340, 780), 2, 7, 12)
            if self._whole
            else grid(rect(60, 140, 1340, 860), 8, 8, 12)
        )
        return self.pager.widgets(self._designs, cells, self._tile, rect(480, 934, 500, 66))

    def _tile(self, cell: Rect, design: Design) -> Widget:
        kind = _Summary if self._whole else _Picture
        return kind(cell, card_name(design.card()), partial(self._pick, design), design)

    def _pick(self, design: Design) -> None:
        self.back()
        self._on_pick(design)

    def paint(self, pen: Pen) -> None:
        if isinstance(self.focus.current, _Picture):
            self._shown = self.focus.current.design
        draw_preview(pen, self._shown)
