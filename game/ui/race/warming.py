"""Work ahead of need, in small steps: behind the title screen, and behind a race's countdown."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pygame import Surface

from game.rules import COLOURS
from game.rules.dice import DICE
from game.ui.dice.tray import Tray
from game.ui.metrics import Metrics
from game.ui.race.layout import Shot, lay_out
from game.ui.race.parts.cards import paint_card

if TYPE_CHECKING:
    from game.ui.race.arena import Arena

_STEP_SECONDS = 0.002


def _warm_tray(tray: Tray) -> Iterator[None]:
    while not tray.warm(DICE, _STEP_SECONDS):
        yield


def warm_dice(metrics: Metrics) -> Iterator[None]:
    """Bakes the dice for one person's race against bots."""
    tray = Tray(0)
    tray.resize(lay_out(metrics, ([0], []), 2)[Shot.ROLL].panels[0].tray)
    yield from _warm_tray(tray)


def warm_race(arena: "Arena", course: Iterator[None]) -> Iterator[None]:
    """It ends early if the arena is laid out again."""
    painter = arena.painter
    for steps in (
        _warm_cards(arena),
        *(_warm_tray(panel.tray) for panel in arena.panels if panel.tray),
        course,
    ):
        for _step in steps:
            if arena.painter is not painter:
                return
            yield


def _warm_cards(arena: "Arena") -> Iterator[None]:
    """A card's first painting rasterises its picture and its icons, which are then kept."""
    for shot in (Shot.ROLL, Shot.SHOP):
        for die, rect in zip(COLOURS, arena.layouts[shot].cards, strict=True):
            scratch = Surface(rect.size)
            paint_card(
                scratch,
                arena.app.metrics,
                scratch.get_rect(),
                arena.setup,
                die,
                arena.painter.card_state(die),
            )
            yield
