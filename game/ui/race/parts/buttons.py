"""The two big buttons of a panel, and its three small tools."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.i18n import N_, _
from game.play.prompts.controls import BigButton
from game.play.seats.devices import MOUSE, Device
from game.ui.app import App
from game.ui.art.icons import icon
from game.ui.drawing import draw, text
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import CREAM, MUTED, SEATS, WELL, Colour
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.race.parts.controls import PanelControls
from game.ui.widgets.card import fitting

_FIRST_SHARE = 0.55
_TOOLS = {
    Command.BACK: ("undo", N_("Undo")),
    Command.EXPLAIN: ("help", N_("Explain")),
    Command.HINT: ("hint", N_("Hint")),
}
_IDLE_TOOLS = {
    Command.BACK: _TOOLS[Command.BACK],
    Command.UP: ("fan", N_("Cheer")),
    Command.DOWN: ("sound", N_("Taunt")),
}
"""The tools of a seat with nothing to decide. Confirm and Pass are mashed to hurry, so neither cheers."""


def button_rects(
    metrics: Metrics, footer: Rect, controls: PanelControls
) -> dict[Command, tuple[Rect, BigButton]]:
    # The top of the footer is left for the button hints, which sit on the buttons' edges.
    room = footer.move_to(top=footer.top + metrics.px(8), height=footer.height - metrics.px(8))
    first = room.move_to(width=round(room.width * _FIRST_SHARE)) if controls.secondary else room
    second = room.move_to(width=room.width - first.width - metrics.px(8), right=room.right)
    places = ((Command.CONFIRM, first, controls.primary), (Command.PASS, second, controls.secondary))
    return {command: (rect, button) for command, rect, button in places if button}


def tool_rects(tools: Sequence[Rect], *, may_cheer: bool = False) -> dict[Command, Rect]:
    return dict(zip(_IDLE_TOOLS if may_cheer else _TOOLS, tools, strict=False))


def _glyph(app: App, device: Device | None, command: Command, size: int) -> Surface | None:
    return None if device is None or device == MOUSE else app.devices.prompt_glyph(device, command, size)


def _draw_button(pen: Pen, rect: Rect, button: BigButton, colour: Colour, glyph: Surface | None) -> None:
    colour = colour if button.enabled else WELL
    face = pen.button(rect, colour, 16, 6, sunk=not button.enabled).inflate(-pen.px(12), -pen.px(2))
    ink, label, is_large = draw.ink(colour), face, rect.height > pen.px(90)
    if button.detail:
        label = face.move_to(height=round(face.height * 0.55))
        detail = face.move_to(top=label.bottom, height=face.height - label.height)
        size, warning = 26 if is_large else 23, "[risk]" * button.danger
        px = pen.font_px(size)
        fits = text.fit(warning + button.detail, (detail.width, text.line_height(px)), px, pen.px(22))
        words = warning + (button.detail if fits else button.brief or button.detail)
        words = fitting(pen, detail, words) if button.is_a_list else words
        pen.write(words, detail, size, ink, floor=0, align="centre")
    size = 42 if is_large else 30
    if glyph:
        # A long label keeps clear of the key's picture, which sits on the button's corner.
        corner = pen.blit(glyph, (rect.left, rect.top - pen.px(8)))
        if label.centerx - pen.width(button.label, size, heavy=True) // 2 < corner.right:
            beside = label.move_to(left=corner.right, width=label.right - corner.right)
            beneath = label.move_to(top=corner.bottom, height=label.bottom - corner.bottom)
            label = beside if button.detail else beneath
    pen.label(button.label, label, size, ink, floor=18)


def draw_footer(pen: Pen, app: App, footer: Rect, seat: int, controls: PanelControls) -> None:
    buttons = button_rects(pen.metrics, footer, controls)
    if not buttons:
        pen.write(controls.status, footer, 28, MUTED, floor=18, align="centre")
    for command, (rect, button) in buttons.items():
        glyph = _glyph(app, controls.device, command, pen.px(30 if rect.height > pen.px(90) else 23))
        _draw_button(pen, rect, button, SEATS[seat] if command is Command.CONFIRM else CREAM, glyph)


def draw_pill(pen: Pen, rect: Rect, mark: Surface, label: str) -> None:
    """A small button: a key's picture or an icon, and a word."""
    pen.pill(rect, WELL)
    marked = pen.place(mark, midleft=(rect.left + pen.px(5), rect.centery))
    words = rect.move_to(left=marked.right, width=rect.right - marked.right - pen.px(5))
    pen.write(label, words, 24, floor=0, align="centre")


def draw_tools(pen: Pen, app: App, tools: Sequence[Rect], controls: PanelControls) -> None:
    usable = {Command.BACK: controls.can_undo, Command.HINT: controls.can_hint}
    for command, rect in tool_rects(tools, may_cheer=controls.may_cheer).items():
        if controls.tools and usable.get(command, True):
            name, label = (_TOOLS | _IDLE_TOOLS)[command]
            label = N_("Close") if command is Command.HINT and controls.is_hinting else label
            side = min(round(rect.height * 0.9), rect.width // 7)
            mark = _glyph(app, controls.device, command, side) or icon(name, side)
            draw_pill(pen, rect, mark, _(label))
