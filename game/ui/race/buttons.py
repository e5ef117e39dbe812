"""The two big buttons of a panel, and the three small tools beneath them."""

from pygame import Rect, Surface

from game.i18n import N_, _
from game.play.controls import BigButton
from game.ui import draw, text
from game.ui.app import App
from game.ui.art.icons import icon
from game.ui.input.intents import MOUSE, Command
from game.ui.metrics import SMALLEST_FONT, Metrics, grid
from game.ui.palette import CREAM, MUTED, SEATS, WELL, Colour
from game.ui.race.panel_controls import PanelControls

_LONG_LABEL = 14
"""A first button with more letters than this takes some of the second one's room."""
_TOOLS = {
    Command.BACK: ("undo", N_("Undo")),
    Command.EXPLAIN: ("help", N_("Help")),
    Command.HINT: ("hint", N_("Hint")),
}


def key_rects(
    metrics: Metrics, footer: Rect, controls: PanelControls
) -> dict[Command, tuple[Rect, BigButton]]:
    # The top of the footer is left for the button hints, which sit on the buttons' edges.
    room = Rect(footer.left, footer.top + metrics.px(12), footer.width, footer.height - metrics.px(12))
    keys = {Command.CONFIRM: controls.primary, Command.PASS: controls.secondary}
    present = {command: key for command, key in keys.items() if key}
    cells = grid(room, max(1, len(present)), 1, metrics.px(8))
    if controls.primary and controls.secondary and len(controls.primary.label) > _LONG_LABEL:
        shift = room.width // 12
        cells[0].width += shift
        cells[1].update(cells[1].left + shift, room.top, cells[1].width - shift, room.height)
    return {command: (cell, key) for cell, (command, key) in zip(cells, present.items(), strict=False)}


def tool_rects(metrics: Metrics, row: Rect) -> dict[Command, Rect]:
    return dict(zip(_TOOLS, grid(row, len(_TOOLS), 1, metrics.px(6)), strict=True))


def _glyph(app: App, controls: PanelControls, command: Command, size: int) -> Surface | None:
    if controls.device in (None, MOUSE):
        return None
    assert controls.device
    return app.devices.prompt_glyph(controls.device, command, size)


def _draw_key(surface: Surface, metrics: Metrics, rect: Rect, key: BigButton, colour: Colour) -> None:
    colour = colour if key.enabled else WELL
    face = draw.button(surface, rect, colour, metrics.px(14), metrics.px(5), sunk=not key.enabled)
    face = face.inflate(-metrics.px(10), 0)
    ink, floor = draw.ink(colour), max(SMALLEST_FONT, metrics.px(17))
    # The label starts below the button's hint.
    label = Rect(face.left, face.top + metrics.px(5), face.width, face.height - metrics.px(5))
    if key.detail:
        label.height = round(label.height * 0.54)
        detail = Rect(face.left, label.bottom, face.width, face.bottom - label.bottom)
        words = f"[risk]{key.detail}" if key.danger else key.detail
        text.write(surface, words, detail, metrics.font_px(23), ink, floor=SMALLEST_FONT, align="centre")
    text.write(surface, key.label, label, metrics.font_px(30), ink, floor=floor, heavy=True, align="centre")


def draw_footer(surface: Surface, app: App, footer: Rect, seat: int, controls: PanelControls) -> None:
    metrics = app.metrics
    keys = key_rects(metrics, footer, controls)
    if not keys:
        text.write(
            surface, controls.status, footer, metrics.font_px(26), MUTED, floor=SMALLEST_FONT, align="centre"
        )
    for command, (rect, key) in keys.items():
        _draw_key(surface, metrics, rect, key, SEATS[seat] if command is Command.CONFIRM else CREAM)
        if glyph := _glyph(app, controls, command, metrics.px(23)):
            surface.blit(glyph, (rect.left, footer.top))


def draw_tools(surface: Surface, app: App, row: Rect, controls: PanelControls) -> None:
    metrics = app.metrics
    usable = {Command.BACK: controls.can_undo, Command.EXPLAIN: True, Command.HINT: controls.deciding}
    for command, rect in tool_rects(metrics, row).items():
        if not (controls.tools and usable[command]):
            continue
        name, label = _TOOLS[command]
        draw.rounded(surface, rect, WELL, rect.height // 2)
        mark = _glyph(app, controls, command, rect.height) or icon(name, round(rect.height * 0.8))
        surface.blit(mark, mark.get_rect(midleft=(rect.left + (rect.height - mark.height), rect.centery)))
        left = rect.left + mark.width + metrics.px(4)
        words = Rect(left, rect.top, rect.right - left - metrics.px(4), rect.height)
        text.write(surface, _(label), words, metrics.font_px(22), floor=SMALLEST_FONT, align="centre")
