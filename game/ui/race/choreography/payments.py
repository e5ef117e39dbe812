"""Icons that fly to and from one seat's counters."""

from typing import TYPE_CHECKING

from pygame.typing import Point

from game.play.marks import GAIN_ICONS
from game.rules import events
from game.ui.art.icons import icon
from game.ui.audio import Sound
from game.ui.race.bars import fan_cells
from game.ui.race.choreography.style import FLIGHT, STAGGER
from game.ui.race.panel import Panel
from game.ui.race.timeline import Script

if TYPE_CHECKING:
    from game.ui.race.arena import Arena

_COUNTER_OF = {"water-foot": "foot"}
_CHIMES = {"coin": Sound.COIN, "credit": Sound.CREDIT, "fan": Sound.FAN, "hand": Sound.FAN}


def pay(arena: "Arena", panel: Panel, event: events.Gained) -> Script:
    state, gain = panel.state, event.gain
    start: Point = panel.at.active.center
    if event.card is not None:
        arena.play(Sound.ABILITY, event.seat)
        start = next((panel.spot_of(piece) for piece in state.active if piece.die is event.card), start)
    elif event.from_space:
        start = arena.board.spot_of(arena.reward_spots.get(event.seat, state.place))
    elif gain.fans:
        start = panel.at.tray.center
    elif gain.credits or gain.hand_tokens:
        cells = fan_cells(arena.app.metrics, arena.at.fans, arena.shown.setup)
        start = cells[min(state.fans, len(cells) - 1)].center
    counters = panel.counter_rects()
    marks = [mark for name, mark in GAIN_ICONS.items() for _ in range(min(4, getattr(gain, name)))]
    for n, mark in enumerate(marks):
        goal = counters[_COUNTER_OF.get(mark, mark)].center
        panel.effects.fly(icon(mark, arena.px(36)), start, goal, FLIGHT, n * STAGGER)
    yield FLIGHT + len(marks) * STAGGER + (0.15 if event.card else 0)
    for mark in dict.fromkeys(marks):
        arena.play(_CHIMES.get(mark, Sound.HIT), event.seat)


def spend(arena: "Arena", panel: Panel, coins: int, credits: int, goal: Point) -> Script:
    marks = ["coin"] * min(3, coins) + ["credit"] * min(3, credits)
    for n, mark in enumerate(marks):
        panel.effects.fly(
            icon(mark, arena.px(34)), panel.counter_rects()[mark].center, goal, FLIGHT, n * STAGGER
        )
    if marks:
        arena.play(Sound.COIN, panel.seat)
        yield FLIGHT
