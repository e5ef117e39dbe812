"""Work ahead of need, in small steps: behind the title screen, the lobby and a race's countdown."""

import time
from collections.abc import Iterator
from itertools import product
from string import digits
from typing import TYPE_CHECKING

from pygame import Surface

from game.play.words.cards import card_name, card_text
from game.play.words.perks import perk_name
from game.rules import CARDS, COLOURS
from game.rules.numbers import BOX_SEATS
from game.ui.art.icons import ICON_NAMES
from game.ui.dice.tray import Tray
from game.ui.drawing import text
from game.ui.drawing.fonts import font
from game.ui.drawing.metrics import SMALLEST_FONT, Metrics
from game.ui.drawing.palette import CREAM
from game.ui.drawing.pen import Pen
from game.ui.race.laying_out.shots import lay_out
from game.ui.race.layout import Shot
from game.ui.race.parts import duel
from game.ui.race.parts.cards import paint_card
from game.ui.race.parts.haul import card_face, jackpot_label, perk_face

if TYPE_CHECKING:
    from game.ui.race.arena import Arena


_BODY_TEXT = 26
_PROMPT_TYPE = (20, 22, 23, 24, 26, 28, 30, 36, 42, 44, 54, 56, 60)
"""The type sizes of buttons, sheets and posters, which no rehearsal shows."""


def warm_any_race(metrics: Metrics) -> Iterator[None]:
    """A chore that bakes a full table's dice, loads the type, and bakes a lone person's larger dice."""
    yield from _warm_dice(metrics, ([0, 1], [2, 3]))
    yield from _warm_type(metrics)
    yield from _warm_dice(metrics, ([0], []))


def _warm_dice(metrics: Metrics, columns: tuple[list[int], list[int]]) -> Iterator[None]:
    tray = Tray(0)
    tray.resize(lay_out(metrics, columns, BOX_SEATS)[Shot.ROLL].panels[0].tray)
    yield from tray.warm()


def warm_race(arena: "Arena", course: Iterator[None]) -> Iterator[None]:
    """A chore that prepares the course, the dice and the type by turns, as all show after the countdown."""
    return _in_turn(course, _warm_table(arena), _warm_big_moments(arena), _warm_type(arena.app.metrics))


def _in_turn(*chores: Iterator[None]) -> Iterator[None]:
    """Run chores by turns. Each gets the same time, however long its steps are."""
    spent = dict.fromkeys(chores, 0.0)
    while spent:
        chore, began = min(spent, key=spent.__getitem__), time.perf_counter()
        if next(chore, True):
            del spent[chore]
        else:
            spent[chore] += time.perf_counter() - began
            yield


def _warm_table(arena: "Arena") -> Iterator[None]:
    yield from _warm_cards(arena, Shot.ROLL)
    for panel in (*arena.panels, arena.middle):
        if panel and panel.tray:
            yield from panel.tray.warm()
    for name in ICON_NAMES:
        text.render(f"[{name}]", arena.app.metrics.font_px(_BODY_TEXT))
        yield
    yield from _warm_cards(arena, Shot.RUN)
    yield from _warm_cards(arena, Shot.SHOP)


def _warm_big_moments(arena: "Arena") -> Iterator[None]:
    for card in arena.setup.cards:
        card_face(arena.app.metrics, card, card_name(card))
        yield
    for perk in (perk for perk in arena.own_setup.acting if perk.clauses):
        perk_face(arena.app.metrics, perk.id, perk_name(perk))
        yield
    for at in arena.layouts[Shot.RUN].panels:
        jackpot_label(arena.app.metrics, at)
        yield
    for entrant, pose in product(arena.entrants, duel.POSES):
        yield from duel.bake_fighter(arena.app.metrics, entrant.runner, entrant.hat, pose)
        yield
    jackpot_label(arena.app.metrics, arena.layouts[Shot.ROLL].panels[0])
    yield


def _warm_type(metrics: Metrics) -> Iterator[None]:
    """Load the prompts' fonts, with the letters of the cards' texts, and the sizes that they shrink to."""
    letters = "".join(sorted({*digits, *"".join(card_text(card) for card in CARDS.values())}))
    sizes = [metrics.font_px(size) for size in _PROMPT_TYPE]
    steps = filter(text.is_a_step, range(SMALLEST_FONT, max(sizes)))
    for px in dict.fromkeys([text.GAUGE, *sizes, *steps]):
        for heavy in (False, True):
            font(px, heavy, None).size(digits)
            yield
            font(px, heavy, None).size(letters)
            yield
            if px in sizes:
                font(px, heavy, None).render(letters, True, CREAM)
                yield


def _warm_cards(arena: "Arena", shot: Shot) -> Iterator[None]:
    """Paint each card once, which rasterises its picture and its icons and keeps them."""
    for die, rect in zip(COLOURS, arena.layouts[shot].cards, strict=False):
        scratch, state = Surface(rect.size), arena.painter.card_state(die)
        paint_card(Pen(scratch, arena.app.metrics), scratch.get_rect(), arena.own_setup, die, state)
        yield
