"""What the mouse is on. A click chooses a thing, and only a button acts on the choice."""

from game.play.prompts import PlacePrompt, Prompt
from game.rules import COLOURS, Action, Buy, Take
from game.ui.audio import Sound
from game.ui.input.intents import Command, Intent
from game.ui.race.arena import Arena
from game.ui.race.parts.buttons import button_rects, tool_rects
from game.ui.race.parts.strip import strip_buttons

_WHEEL = {Command.WHEEL_UP: 1, Command.WHEEL_DOWN: -1}
_LOWER_PART = 0.65

Position = tuple[int, int]


def panel_at(arena: Arena, position: Position) -> int | None:
    return next((panel.seat for panel in arena.panels if panel.at.whole.collidepoint(position)), None)


def strip_command(arena: Arena, intent: Intent) -> Command:
    """The intent's own command, or that of the race strip's button that it clicks."""
    if intent.command is Command.CLICK and intent.position:
        for command, rect in strip_buttons(arena.app.metrics, arena.at.top).items():
            if rect.collidepoint(intent.position):
                return command
    return intent.command


def button_clicked(arena: Arena, seat: int, intent: Intent) -> Command | None:
    """The command of the button that was clicked, among those that the seat's panel shows."""
    if intent.command is not Command.CLICK or intent.position is None:
        return None
    at, controls = arena.panels[seat].at, arena.controls[seat]
    rects = {
        command: rect for command, (rect, _) in button_rects(arena.app.metrics, at.footer, controls).items()
    }
    rects |= tool_rects(at.tools, may_cheer=controls.may_cheer) if controls.tools else {}
    return next((command for command, rect in rects.items() if rect.collidepoint(intent.position)), None)


def click_on_sheet(arena: Arena, seat: int, prompt: Prompt, position: Position) -> Action | None:
    """A chip that is worded as a button gives its action."""
    at = arena.arranged(seat)
    for index, rect in at.turns.items() if at else ():
        if rect.collidepoint(position):
            prompt.point(index)
    for index, rect in at.chips.items() if at else ():
        if rect.collidepoint(position):
            arena.play(Sound.FOCUS, seat)
            return prompt.click(index, position[1] > rect.top + rect.height * _LOWER_PART)
    return None


def aim_at_table(arena: Arena, seat: int, prompt: Prompt, position: Position, command: Command) -> bool:
    """Choose the card or space that is clicked, or turn through the spaces. Returns whether it did."""
    if isinstance(prompt, PlacePrompt):
        sheet = arena.arranged(seat)
        is_over_course = arena.board.rect.collidepoint(position) or (
            sheet and sheet.inset and sheet.inset.collidepoint(position)
        )
        if command in _WHEEL and is_over_course:
            prompt.scroll(_WHEEL[command])
            return True
        if command is Command.CLICK and (place := arena.board.place_at(position, list(prompt.prices), seat)):
            prompt.aim(place)
            return True
    if command is Command.CLICK and arena.controls[seat].on_offer is not None:
        for die, rect in zip(COLOURS, arena.at.cards, strict=False):
            if rect.collidepoint(position):
                prompt.select(Take(die) if Take(die) in prompt.options else Buy(die))
                return True
    return False
