"""Where a lesson's things are on the screen, what to press next, and the marks that show them."""

import math
from dataclasses import dataclass
from typing import assert_never

from pygame import Rect, Vector2

from game.rules import PASS, Buy, Die, Place, Take, Use, Zone
from game.ui.drawing import draw
from game.ui.drawing.palette import CREAM, GOLD, OUTLINE, Colour
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.race.arena import Arena
from game.ui.race.parts.buttons import button_rects, tool_rects
from game.ui.race.parts.strip import lane_rect, phases_rect, strip_buttons
from game.ui.race.seats.desk import Desk
from game.ui.tutorial.lessons import Part, Target
from game.ui.tutorial.practice import LEARNER, place_at
from game.ui.tutorial.tasks import Alone, Choice, Play, RunTo, Task, Tool

_TOOL_COMMANDS = {Tool.UNDO: Command.BACK, Tool.HELP: Command.EXPLAIN, Tool.HINT: Command.HINT}
_BESIDE_THE_RED_LINE = (8, 7), (7, 8)
"""The two spaces beside the red line. It runs down the left of the first, and the right of the second."""
_RIGHT, _UP, _LEFT = 0, 90, 180


@dataclass(frozen=True)
class Cue:
    """The next press: a command, or a click on `rect`."""

    command: Command
    rect: Rect
    steer: bool = False
    """Whether the learner has moved the cursor off it."""
    label: str = ""
    """The words on it, if it is one of the two big buttons."""


def cue_for(task: Task, desk: Desk) -> Cue | None:
    arena = desk.arena
    controls, panel, metrics = arena.controls[LEARNER], arena.panels[LEARNER].at, arena.app.metrics
    command = Command.CONFIRM
    match None if desk.is_explaining else task:
        case Alone():
            return None
        case Tool.OVERVIEW:
            return Cue(Command.OVERVIEW, strip_buttons(metrics, arena.at.top)[Command.OVERVIEW])
        case Tool() as tool if tool in _TOOL_COMMANDS:
            return Cue(_TOOL_COMMANDS[tool], tool_rects(panel.tools)[_TOOL_COMMANDS[tool]])
        case Choice() as choice if (prompt := desk.prompt) and prompt.hint:
            # Confirm plays the hint, so one that differs from the lesson has to be closed.
            if not choice.allows(prompt.asked.view, prompt.asked.decision, prompt.hint[0].action):
                return cue_for(Tool.HINT, desk)
        case RunTo(cell) if controls.lights and controls.lights.cursor != place_at(arena.setup, cell):
            return Cue(command, rect_of(cell, arena) or arena.at.course, steer=True)
        case Play(Buy(die) | Take(die)) if controls.card is not die:
            return Cue(command, arena.card_rect(die) or arena.at.stage, steer=True)
        case Play(Use() as use) if desk.prompt and desk.prompt.confirm() != use:
            sheet = arena.arranged(LEARNER)
            return Cue(Command.UP, sheet.chips[0] if sheet and sheet.chips else panel.footer)
        case Play(action) if action == PASS:
            command = Command.PASS
    buttons = button_rects(metrics, panel.footer, controls)
    if command is Command.CONFIRM and Command.PASS in buttons and not buttons[command][1].enabled:
        command = Command.PASS
    if command not in buttons:
        return None
    # Up to the footer's top, to take in the picture of the key.
    rect, button = buttons[command]
    return Cue(command, rect.move_to(top=panel.footer.top, height=panel.footer.height), label=button.label)


def rect_of(target: Target, arena: Arena) -> Rect | None:
    """Where a thing is on the screen, or None if the present shot does not show it."""
    match target:
        case Part():
            return _part(target, arena)
        case Zone():
            return _zone(target, arena)
        case Die():
            return arena.card_rect(target)
        case tuple():
            return _space(place_at(arena.setup, target), arena)
        case _:
            assert_never(target)


def _part(part: Part, arena: Arena) -> Rect | None:
    panel, metrics = arena.panels[LEARNER], arena.app.metrics
    match part:
        case Part.STRIP:
            return metrics.inset(lane_rect(metrics, arena.at.top), 0, 4)
        case Part.PHASES:
            return phases_rect(metrics, arena.at.top)
        case Part.DRAW_AND_DISCARD:
            rows = panel.zone_rect(Zone.DRAW).union(panel.zone_rect(Zone.DISCARD))
            # They run up to the buttons, but the far end is the arrow's.
            return rows.move_to(left=rows.left - arena.px(4), width=rows.width - arena.px(56))
        case Part.TOTALS:
            return panel.at.totals
        case Part.LIMIT:
            return panel.counter_rects()["hand"]
        case Part.FAN_TRACK:
            return arena.at.gift
        case Part.RED_LINE:
            upper, lower = (rect_of(cell, arena) for cell in _BESIDE_THE_RED_LINE)
            if not (upper and lower):
                return None
            line = upper.union(lower).move_to(left=upper.left, width=lower.right - upper.left)
            return line.inflate(upper.width // 3, upper.height // 5)
        case _:
            assert_never(part)


def _zone(zone: Zone, arena: Arena) -> Rect:
    panel, sheet = arena.panels[LEARNER], arena.arranged(LEARNER)
    rect = panel.zone_rect(zone)
    if sheet and rect.contains(sheet.box):
        return rect.move_to(height=sheet.box.top - rect.top - arena.px(8))
    return rect


def _space(place: Place, arena: Arena) -> Rect | None:
    cells = [rect for each, rect in arena.board.spaces_in_view() if each == place]
    return cells[0].unionall(cells).inflate((arena.board.cell * 0.24,) * 2) if cells else None


def draw_marks(pen: Pen, arena: Arena, about: list[Rect], cue: Cue | None, seconds: float) -> None:
    """Frame the things to look at, and point an arrow at the thing to choose."""
    for rect in about:
        _draw_frame(pen, arena, rect, pen.px(4))
    if cue is None:
        return
    _draw_frame(pen, arena, cue.rect, pen.px(6), GOLD)
    tip, degrees = _arrow_place(cue, arena)
    centre = tip - Vector2(pen.px(26) + pen.px(6) * math.sin(seconds * 5), 0).rotate(-degrees)
    for side, colour in ((64, OUTLINE), (48, GOLD)):
        arena.cover(pen.arrow(side, colour, (centre.x, centre.y), degrees))


def _draw_frame(pen: Pen, arena: Arena, rect: Rect, width: int, colour: Colour = CREAM) -> None:
    radius = min(rect.size) // 2 if arena.at.course.collidepoint(rect.center) else pen.px(14)
    draw.focus_ring(pen.surface, rect, radius, width, colour)
    arena.cover(rect.inflate(4 * width, 4 * width))


def _arrow_place(cue: Cue, arena: Arena) -> tuple[Vector2, int]:
    """Where the arrow points and which way, from a side on which no words lie."""
    rect, px = cue.rect, arena.px
    if cue.command in (Command.PASS, Command.OVERVIEW):
        return Vector2(rect.right - px(22), rect.bottom - px(4)), _UP
    if cue.command in (Command.EXPLAIN, Command.HINT):
        return Vector2(rect.left + px(10), rect.centery), _RIGHT
    if cue.steer:
        return Vector2(rect.right - px(16), rect.centery), _LEFT
    return Vector2(rect.left - px(6), rect.centery), _RIGHT
