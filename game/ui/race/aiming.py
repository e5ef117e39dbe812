"""What the mouse is on, for one seat."""

from game.play.prompts import PlacePrompt, Prompt, ShopPrompt
from game.rules import COLOURS, Action, Buy
from game.ui.audio import Sound
from game.ui.input.intents import Command, Intent
from game.ui.race.arena import Arena
from game.ui.race.bars import menu_rect
from game.ui.race.buttons import key_rects, tool_rects

_WHEEL = {Command.WHEEL_UP: 1, Command.WHEEL_DOWN: -1}
_LOWER_PART = 0.7

Position = tuple[int, int]


def panel_at(arena: Arena, position: Position) -> int | None:
    return next((panel.seat for panel in arena.panels if panel.at.whole.collidepoint(position)), None)


def menu_clicked(arena: Arena, intent: Intent) -> bool:
    position = intent.position if intent.command is Command.CLICK else None
    return position is not None and menu_rect(arena.app.metrics, arena.at.top).collidepoint(position)


def button_clicked(arena: Arena, seat: int, intent: Intent) -> Command | None:
    """The command of the button that was clicked, among those that the seat's panel shows."""
    if intent.command is not Command.CLICK or intent.position is None:
        return None
    metrics, at, controls = arena.app.metrics, arena.panels[seat].at, arena.controls[seat]
    rects = {command: rect for command, (rect, _key) in key_rects(metrics, at.footer, controls).items()}
    rects |= tool_rects(metrics, at.tools) if controls.tools else {}
    return next((command for command, rect in rects.items() if rect.collidepoint(intent.position)), None)


def aim_at_sheet(arena: Arena, seat: int, prompt: Prompt, position: Position, clicked: bool) -> Action | None:
    """Focus the chip under the mouse. A click on some chips is an action."""
    at = arena.arranged(seat)
    if at is None:
        return None
    for index, rect in at.turns.items():
        if clicked and rect.collidepoint(position):
            prompt.point(index)
    for index, rect in at.chips.items():
        if not rect.collidepoint(position):
            continue
        if not clicked:
            prompt.point(index)
        elif action := prompt.click(index, position[1] > rect.top + rect.height * _LOWER_PART):
            return action
        else:
            arena.play(Sound.FOCUS, seat)
    return None


def aim_at_table(arena: Arena, seat: int, prompt: Prompt, position: Position, command: Command) -> bool:
    """Focus the lit space, or the card in the shop, under the mouse. Returns whether there is one."""
    if isinstance(prompt, ShopPrompt):
        for die, rect in zip(COLOURS, arena.at.cards, strict=True):
            if rect.collidepoint(position):
                prompt.select(Buy(die))
                return True
    elif isinstance(prompt, PlacePrompt):
        if command in _WHEEL:
            prompt.scroll(_WHEEL[command])
            return False
        place = arena.board.place_at(position, list(prompt.prices), seat)
        prompt.hover(place)
        return place is not None
    return False
