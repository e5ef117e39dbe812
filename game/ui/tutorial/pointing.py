"""Where a lesson's things are on the screen, what to press next, and the marks that show them."""

import math
from dataclasses import dataclass

from pygame import Rect, Surface

from game.rules import PASS, Buy, Die, Place, Zone
from game.ui import draw
from game.ui.input.intents import Command
from game.ui.palette import GOLD, OUTLINE
from game.ui.race.arena import Arena
from game.ui.race.parts.buttons import button_rects, tool_rects
from game.ui.race.seats.desk import Desk
from game.ui.tutorial.lessons import FAN_TRACK, RED_LINES, SHEET, Spot
from game.ui.tutorial.practice import LEARNER, RIVAL, place_at
from game.ui.tutorial.tasks import Play, RunTo, Task, Tool

_TOOL_COMMANDS = {Tool.UNDO: Command.BACK, Tool.OPEN_HELP: Command.EXPLAIN, Tool.HINT: Command.HINT}


@dataclass(frozen=True)
class Cue:
    """The next press: a command, or a click on `rect`."""

    command: Command
    rect: Rect
    steer: bool = False
    """Whether the cursor has yet to get there."""
    label: str = ""
    """The words on it, if it is one of the two big buttons."""


def cue_for(task: Task, desk: Desk) -> Cue | None:
    arena = desk.arena
    controls, panel, metrics = arena.controls[LEARNER], arena.panels[LEARNER].at, arena.app.metrics
    command = Command.CONFIRM
    match None if desk.is_explaining else task:
        case Tool() as tool if tool in _TOOL_COMMANDS:
            return Cue(_TOOL_COMMANDS[tool], tool_rects(panel.tools)[_TOOL_COMMANDS[tool]])
        case RunTo() as run if controls.lights and desk.prompt:
            move = run.action(desk.prompt.asked.view, desk.prompt.asked.decision)
            if controls.lights.cursor != move.place:
                return Cue(command, _space(arena, move.place), steer=True)
        case Play(Buy(die)) if controls.card is not die:
            return Cue(command, arena.card_rect(die) or arena.at.stage, steer=True)
        case Play(action) if action == PASS:
            command = Command.PASS
    keys = button_rects(metrics, panel.footer, controls)
    if command is Command.CONFIRM and Command.PASS in keys and not keys[command][1].enabled:
        command = Command.PASS
    if command not in keys:
        return None
    # Up to the footer's top, to take in the picture of the button.
    rect, key = keys[command]
    return Cue(command, Rect(rect.left, panel.footer.top, rect.width, panel.footer.height), label=key.label)


def _space(arena: Arena, place: Place) -> Rect:
    side = arena.board.cell * 1.1
    rect = Rect(0, 0, side, side)
    rect.center = Rect(arena.board.spot_of(place), (0, 0)).topleft
    return rect


def rect_of(spot: Spot, arena: Arena) -> Rect | None:
    panel = arena.panels[LEARNER]
    if isinstance(spot, Zone):
        return panel.zone_rect(spot)
    if isinstance(spot, Die):
        return arena.card_rect(spot)
    if isinstance(spot, tuple):
        return _space(arena, place_at(arena.setup, spot))
    if spot == SHEET:
        sheet = arena.arranged(LEARNER)
        return sheet.box if sheet else None
    if spot == RED_LINES:
        behind, ahead = (_space(arena, arena.shown.seats[seat].place) for seat in (LEARNER, RIVAL))
        return behind.union(ahead).inflate(0, behind.height // 2)
    return arena.at.fans if spot == FAN_TRACK else panel.counter_rects().get(spot, panel.at.totals)


def draw_marks(surface: Surface, arena: Arena, about: list[Rect], cue: Cue | None, seconds: float) -> None:
    """A plain frame is a thing to look at; the one with an arrow is the thing to choose."""
    px = arena.px
    for rect in about:
        draw.focus_ring(surface, rect, _radius(arena, rect), px(4))
    if cue is None:
        return
    rect, away = cue.rect, px(34) + px(7) * math.sin(seconds * 5)
    draw.focus_ring(surface, rect, _radius(arena, rect), px(6), GOLD)
    # On the side where it hides nothing that the lesson needs.
    if arena.at.course.contains(rect) or cue.command is Command.PASS:
        centre, degrees = (rect.right + away, float(rect.centery)), 180
    elif rect in arena.at.cards:
        centre, degrees = (rect.centerx, rect.top - away), 270
    else:
        centre, degrees = (rect.left + min(rect.width / 2, px(70)), rect.bottom + away), 90
    draw.centred(surface, draw.arrow(px(70), OUTLINE, degrees), centre)
    draw.centred(surface, draw.arrow(px(52), GOLD, degrees), centre)


def _radius(arena: Arena, rect: Rect) -> int:
    return rect.height // 2 if arena.at.course.contains(rect) else arena.px(14)
