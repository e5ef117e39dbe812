"""The strips around the course: the bar on top, the fan track and the log."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.courses.setups import setup_name
from game.i18n import _, language
from game.play.commentary import log_line
from game.play.shown import Shown
from game.play.words import gain_marks
from game.rules import Gain, Setup, events
from game.ui import draw, text
from game.ui.app import App
from game.ui.art.icons import icon
from game.ui.input.intents import Command
from game.ui.metrics import SMALLEST_FONT, Metrics, grid
from game.ui.palette import CREAM, GOLD, MUTED, NIGHT, PANEL, WELL


def menu_rect(metrics: Metrics, top: Rect) -> Rect:
    return Rect(top.right - metrics.px(190), top.top + metrics.px(9), metrics.px(190), metrics.px(40))


def phase_words(shown: Shown) -> str:
    if shown.tie_break:
        number = _("Tie-break")
    else:
        number = _("Last round") if shown.is_last_round else _("Round {number}").format(number=shown.round)
    return f"{number} · {_('Run phase') if shown.running else _('Roll phase')}"


def paint_top(app: App, top: Rect, shown: Shown, lap: int, waiting: str, surface: Surface) -> None:
    metrics, setup = app.metrics, shown.setup
    px, size = metrics.px, metrics.font_px(26)
    middle = top.inflate(px(560) - top.width, 0)
    colour = GOLD if shown.is_last_round else CREAM
    text.write(
        surface,
        phase_words(shown),
        middle,
        metrics.font_px(36),
        colour,
        floor=px(24),
        heavy=True,
        align="centre",
    )

    left = Rect(top.left + px(8), top.top, middle.left - top.left - px(16), top.height)
    title = f"{setup_name(setup.id)} · {text.literal(setup.track.course(lap).name_in(language()))}"
    text.write(surface, text.shorten(title, px(22), left.width), left, size, MUTED, floor=px(22))

    menu = menu_rect(metrics, top)
    draw.rounded(surface, menu, PANEL, menu.height // 2)
    mark = app.devices.prompt_glyph(app.devices.last, Command.MENU, px(30)) or icon("menu", px(28))
    surface.blit(mark, mark.get_rect(midleft=(menu.left + px(12), menu.centery)))
    label = Rect(menu.left + px(12) + mark.width, menu.top, menu.width - px(20) - mark.width, menu.height)
    text.write(surface, _("Menu"), label, size, floor=px(20), align="centre")
    right = Rect(middle.right, top.top, menu.left - middle.right - px(16), top.height)
    text.write(surface, waiting, right, size, MUTED, floor=px(20), align="right")


def fan_cells(metrics: Metrics, strip: Rect, setup: Setup) -> list[Rect]:
    """Step 0, which holds the track's name, and then each step."""
    inner = metrics.inset(strip, 6, 5)
    start = Rect(inner.topleft, (metrics.px(150), inner.height))
    steps = Rect(start.right, inner.top, inner.width - start.width, inner.height)
    return [start, *grid(steps, len(setup.numbers.fan_track), 1, metrics.px(4))]


def paint_fans(metrics: Metrics, strip: Rect, shown: Shown, surface: Surface) -> None:
    px = metrics.px
    draw.rounded(surface, strip, PANEL, px(14))
    cells = fan_cells(metrics, strip, shown.setup)
    text.write(
        surface, _("[fan] Fans"), cells[0].move(px(6), 0), metrics.font_px(26), floor=px(20), heavy=True
    )
    rewards: Sequence[Gain] = shown.setup.numbers.fan_track
    for step, (cell, reward) in enumerate(zip(cells[1:], rewards, strict=True), start=1):
        here = [number for number, seat in enumerate(shown.seats) if seat.fans == step]
        draw.rounded(surface, cell, WELL if here else NIGHT, px(10))
        words = cell.move(0, px(6)) if here else cell
        text.write(
            surface, gain_marks(reward), words, px(23), floor=SMALLEST_FONT, heavy=True, align="centre"
        )
        for n, seat in enumerate(here):
            x = cell.centerx + (n - (len(here) - 1) / 2) * px(19)
            draw.centred(surface, icon(f"seat-{seat + 1}", px(24)), (x, strip.top + px(12)))


def paint_log(
    metrics: Metrics, box: Rect, setup: Setup, told: Sequence[events.Event], surface: Surface
) -> None:
    """The newest lines that fit, the last at the bottom."""
    draw.rounded(surface, box, PANEL, metrics.px(20))
    inner, size = metrics.inset(box, 14, 10), metrics.font_px(22)
    bottom = inner.bottom
    for event in reversed(told):
        line, heading = log_line(setup, event), isinstance(event, events.RoundBegan)
        height = text.measure(line, size, inner.width, heading)[1]
        bottom -= height
        if bottom < inner.top:
            break
        row = Rect(inner.left, bottom, inner.width, height)
        text.write(surface, line, row, size, GOLD if heading else MUTED, heavy=heading)
