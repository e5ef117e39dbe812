"""Icons that fly to and from one seat's counters."""

from typing import TYPE_CHECKING

from pygame import Rect
from pygame.typing import Point

from game.play.shown.perks import perk_behind
from game.play.words.marks import GAIN_ICONS
from game.rules import Gain, events
from game.ui.art.icons import icon
from game.ui.audio import Sound
from game.ui.race.choreography.style import FLIGHT, STAGGER
from game.ui.race.choreography.timeline import Script
from game.ui.race.parts.panel import Panel

if TYPE_CHECKING:
    from game.ui.race.arena import Arena

_CHIMES = {"coin": Sound.COIN, "credit": Sound.CREDIT, "fan": Sound.FAN, "hand": Sound.FAN}


def _counter(panel: Panel, mark: str) -> Rect:
    return panel.counter_rects().get(mark) or panel.at.totals or panel.at.name


def icons_of(gain: Gain, most: int) -> list[str]:
    """The name of an icon for each thing gained, up to so many of a kind."""
    return [mark for name, mark in GAIN_ICONS.items() for _ in range(min(most, getattr(gain, name)))]


def pay(arena: "Arena", panel: Panel, gain: Gain, event: events.Gained) -> Script:
    """Fly a gain to the counters, from whatever caused `event`."""
    state = panel.state
    # The totals counted feet and coins as the hits landed.
    marks = [mark for mark in icons_of(gain, 4) if mark in panel.counter_rects()]
    if not marks:
        return
    start: Point = (panel.at.tray or panel.at.whole).center
    if event.card is not None:
        start = next((panel.spot_of(piece) for piece in state.active if piece.die is event.card), start)
    elif perk := perk_behind(arena.setup, event):
        start = panel.perk_cells().get(perk, panel.at.name).center
    elif event.from_space:
        start = arena.board.spot_of(arena.reward_spots.get(event.seat, state.place))
    elif not event.gain.fans:
        start = _counter(panel, "fan").center
    for n, mark in enumerate(marks):
        panel.effects.fly(icon(mark, arena.px(44)), start, _counter(panel, mark).center, FLIGHT, n * STAGGER)
    yield FLIGHT + len(marks) * STAGGER
    for mark in dict.fromkeys(marks):
        arena.play(_CHIMES[mark], event.seat)


def spend(arena: "Arena", panel: Panel, coins: int, credits: int, goal: Point) -> Script:
    """Fly money to what it buys. That may begin as the money nears it."""
    marks = ["coin"] * min(3, coins) + ["credit"] * min(3, credits)
    for n, mark in enumerate(marks):
        panel.effects.fly(icon(mark, arena.px(44)), _counter(panel, mark).center, goal, FLIGHT, n * STAGGER)
    if marks:
        arena.play(Sound.COIN, panel.seat)
        yield FLIGHT * 0.6
