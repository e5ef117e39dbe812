"""One seat's panel: who sits there, what they hold, and their buttons."""

import math
from collections import Counter
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from game.i18n import N_, _
from game.play import words
from game.play.commentary import tell
from game.play.shown import Shown, ShownSeat, Status
from game.rules import Face, Piece, Zone
from game.rules.events import Event
from game.ui import draw, text
from game.ui.app import App
from game.ui.art.icons import icon
from game.ui.art.runners import runner_portrait
from game.ui.dice.faces import face_sprite
from game.ui.dice.tray import Tray
from game.ui.lineup import Entrant
from game.ui.metrics import SMALLEST_FONT, grid
from game.ui.palette import CORAL, CREAM, GOLD, MUTED, NIGHT, OUTLINE, PANEL, SEATS, WELL, mix
from game.ui.race.buttons import draw_footer, draw_tools
from game.ui.race.effects import Effects
from game.ui.race.layer import Layer
from game.ui.race.layout import PanelLayout
from game.ui.race.panel_controls import PanelControls

_RISK_WELL = mix(WELL, (200, 40, 60), 0.38)
_STAMP_SECONDS = 0.35
_STATUS = {
    Status.ROLLING: N_("Rolling…"),
    Status.PASSED: N_("[check] Passed"),
    Status.BUSTED: N_("Bust!"),
    Status.RUNNING: N_("Running…"),
    Status.DONE: N_("[check] Done"),
}


class Panel:
    def __init__(self, app: App, seat: int, entrant: Entrant, shown: Shown) -> None:
        self.app, self.seat, self.entrant, self.shown = app, seat, entrant, shown
        self.tray = Tray(seat)
        self.effects = Effects(seat)
        self.leaving: list[Piece] = []
        """Dice that are in the air, and so not drawn where they lie."""
        self.notes: list[Event] = []
        """What has happened to this seat since its last roll, or since the Run phase began."""
        self.busted_for = math.inf
        self.at: PanelLayout

    @property
    def state(self) -> ShownSeat:
        return self.shown.seats[self.seat]

    @property
    def name(self) -> str:
        return self.entrant.display_name(self.seat)

    def place(self, at: PanelLayout, layer: Layer) -> None:
        self.at = at
        self.tray.resize(at.tray)
        px = self.app.metrics.px
        draw.panel(layer.surface, at.whole, PANEL, px(20), SEATS[self.seat], px(4))

    def pieces(self, zone: Zone) -> list[Piece]:
        pieces = self.state.zones[zone].copy()
        for piece in self.leaving:
            if piece in pieces:
                pieces.remove(piece)
        return pieces

    def sync_tray(self) -> None:
        self.tray.set_dice([piece.die for piece in self.pieces(Zone.ROLL)])

    def zone_rect(self, zone: Zone) -> Rect:
        return (self.at.draw, self.at.tray, self.at.active, self.at.discard)[zone]

    def counter_rects(self) -> dict[str, Rect]:
        """By the name of each counter's icon."""
        header, row = self.at.header, self.at.counters
        purse = Rect(
            header.right - round(header.width * 0.38), header.top, round(header.width * 0.38), header.height
        )
        cells = [*grid(purse, 2, 1, 0), *grid(row, 5, 1, self.app.metrics.px(4))]
        return dict(zip(("credit", "fan", "finish", "foot", "coin", "sword", "hand"), cells, strict=True))

    def active_slots(self, pieces: list[Piece]) -> list[tuple[Rect, Piece, int]]:
        """Where each die in Active lies. Like dice stack, with a count, once they no longer fit apart."""
        px = self.app.metrics.px
        well = self.at.active.inflate(-px(10), -px(6))
        rows = 2 if well.height > px(84) and len(pieces) * px(68) > well.width - px(30) else 1
        side = min(px(63), round(well.height / rows / 1.2))
        across = max(1, (well.width - px(30)) // round(side * 1.08))
        stacks = [(p, 1) for p in pieces] if len(pieces) <= across * rows else list(Counter(pieces).items())
        across = max(across, math.ceil(len(stacks) / rows))
        pitch = min(side * 1.08, (well.width - px(30)) / across)
        side = max(px(22), round(pitch / 1.08))
        top = well.centery - round(side * 1.2 * (1 + (len(stacks) > across)) / 2)
        return [
            (Rect(well.left + n % across * pitch, top + n // across * side * 1.2, side, side * 1.15), *stack)
            for n, stack in enumerate(stacks)
        ]

    def spot_of(self, piece: Piece, arriving: bool = False) -> tuple[float, float]:
        """Where a die lies in this panel, or will lie."""
        if piece.zone is Zone.ACTIVE:
            slots = self.active_slots(self.state.active + [piece] * arriving)
            return next(
                (rect.center for rect, held, _ in slots[::-1] if held is piece), self.at.active.center
            )
        area = self.zone_rect(piece.zone)
        return area.center if piece.zone is Zone.ROLL else (area.left + area.width * 0.36, area.centery)

    def stack_slots(self, zone: Zone) -> list[tuple[Rect, Piece, int]]:
        """Where each kind of die in Draw or Discard is counted."""
        row, px = self.zone_rect(zone), self.app.metrics.px
        stacks = sorted(Counter(piece.moved[zone] for piece in self.pieces(zone)).items())
        label = round(row.width * 0.27) if len(stacks) <= 5 else row.height + px(2)
        pitch = min(row.height * 1.9, (row.width - label) / max(1, len(stacks)))
        return [
            (Rect(row.left + label + n * pitch, row.top, pitch, row.height), *stack)
            for n, stack in enumerate(stacks)
        ]

    def paint(self, layer: Layer, controls: PanelControls) -> None:
        state, at = self.state, self.at
        layer.part(at.header, (self.name, state.credits, state.fans), self._paint_header, PANEL)
        stamp = self._stamp_landing if state.status is Status.BUSTED else None
        layer.part(at.tray, (self.tray.look, stamp), self._paint_tray, PANEL)
        counts = state.feet, state.water_feet, state.coins, state.sword_count, state.limit.total
        layer.part(at.counters, (self.shown.position_of(self.seat), counts), self._paint_counters, PANEL)
        at_risk = state.at_risk and state.status is Status.ROLLING
        active = tuple(self.pieces(Zone.ACTIVE))
        layer.part(at.active, (active, at_risk), partial(self._paint_active, at_risk), PANEL)
        for zone in (Zone.DRAW, Zone.DISCARD):
            layer.part(
                self.zone_rect(zone), tuple(self.pieces(zone)), partial(self._paint_stacks, zone), PANEL
            )
        looks = controls.primary, controls.secondary, controls.status
        news = None if any(looks) else (state.status, *self.notes[-1:])
        layer.part(at.footer, (looks, news, controls.device), partial(self._paint_footer, controls), PANEL)
        if at.tools.height:
            tools = controls.tools, controls.can_undo, controls.deciding, controls.device
            layer.part(at.tools, tools, lambda s: draw_tools(s, self.app, at.tools, controls), PANEL)

    def _paint_footer(self, controls: PanelControls, surface: Surface) -> None:
        if not (controls.status or controls.primary or controls.secondary):
            controls = replace(controls, status=self._status())
        draw_footer(surface, self.app, self.at.footer, self.seat, controls)

    def _status(self) -> str:
        if not self.notes or self.state.status in (Status.PASSED, Status.DONE):
            return _(_STATUS[self.state.status])
        note, metrics = tell(self.shown.setup, self.notes[-1]), self.app.metrics
        fits = text.fit(note, self.at.footer.size, metrics.font_px(26), metrics.px(20))
        return note if fits else tell(self.shown.setup, self.notes[-1], short=True)

    @property
    def _stamp_landing(self) -> float:
        return 0 if self.effects.calm else max(0.0, 1 - self.busted_for / _STAMP_SECONDS)

    def _paint_tray(self, surface: Surface) -> None:
        self.tray.draw(surface)
        if self.state.status is Status.BUSTED:
            px = self.app.metrics.px
            size = min(px(72), round(self.at.tray.height * 0.5), round(self.at.tray.width / 6))
            stamp = text.render(_("BUST!"), size, CORAL, heavy=True, outline=OUTLINE)
            landing = self._stamp_landing
            x, y = self.at.tray.center
            draw.centred(surface, stamp, (x + math.sin(landing * 26) * px(16) * landing, y))

    def _paint_header(self, surface: Surface) -> None:
        metrics, header, counters = self.app.metrics, self.at.header, self.counter_rects()
        side = header.height
        surface.blit(runner_portrait(self.entrant.runner, side), header)
        surface.blit(
            icon(f"seat-{self.seat + 1}", round(side * 0.72)),
            (header.left + side, header.centery - side * 0.36),
        )
        left = header.left + round(side * 1.8)
        name = Rect(left, header.top, counters["credit"].left - left, side)
        floor = max(SMALLEST_FONT, metrics.px(16))
        shown = self.name if " " in self.name else text.shorten(self.name, floor, name.width, heavy=True)
        text.write(surface, shown, name, metrics.font_px(28), SEATS[self.seat], floor=floor, heavy=True)
        for mark, value in (("credit", self.state.credits), ("fan", self.state.fans)):
            size = metrics.font_px(28)
            text.write(
                surface, f"{value}[{mark}]", counters[mark], size, floor=floor, heavy=True, align="right"
            )

    def _counters(self) -> tuple[tuple[str, str, bool], ...]:
        state = self.state
        feet = f"{state.feet}+{state.water_feet}[water-foot]" if state.water_feet else f"{state.feet}[foot]"
        return (
            ("finish", words.position_words(self.shown.position_of(self.seat)), True),
            ("foot", feet, bool(state.feet or state.water_feet)),
            ("coin", f"{state.coins}[coin]", bool(state.coins)),
            ("sword", f"{state.sword_count}[sword]", bool(state.sword_count)),
            ("hand", f"{state.limit.total}[hand]", True),
        )

    def _paint_counters(self, surface: Surface) -> None:
        metrics, rects = self.app.metrics, self.counter_rects()
        for mark, label, is_lit in self._counters():
            leads = mark == "finish" and self.shown.position_of(self.seat) == 1
            draw.rounded(surface, rects[mark], NIGHT, rects[mark].height // 2)
            colour = GOLD if leads else CREAM if is_lit else MUTED
            text.write(
                surface,
                label,
                rects[mark],
                metrics.font_px(26),
                colour,
                floor=SMALLEST_FONT,
                heavy=is_lit,
                align="centre",
            )

    def _paint_active(self, at_risk: bool, surface: Surface) -> None:
        metrics, well = self.app.metrics, self.at.active
        draw.rounded(surface, well, _RISK_WELL if at_risk else WELL, metrics.px(12))
        pieces = self.pieces(Zone.ACTIVE)
        if not pieces:
            label = f"[active] {_(words.ZONE_NAMES[Zone.ACTIVE])}"
            text.write(surface, label, well, metrics.font_px(24), MUTED, align="centre")
        if at_risk:
            draw.centred(surface, icon("risk", metrics.px(28)), (well.right - metrics.px(19), well.centery))
        for rect, piece, count in self.active_slots(pieces):
            surface.blit(face_sprite(piece.die, piece.face, rect.width), rect)
            if piece.used or piece.borrowed:
                badge = icon("check" if piece.used else "hourglass", rect.width // 2)
                surface.blit(badge, badge.get_rect(bottomleft=rect.bottomleft))
            if count > 1:
                number = text.render(
                    str(count), max(SMALLEST_FONT, rect.width // 2), heavy=True, outline=OUTLINE
                )
                surface.blit(number, number.get_rect(bottomright=(rect.right + 2, rect.bottom + 2)))

    def _paint_stacks(self, zone: Zone, surface: Surface) -> None:
        metrics, row, slots = self.app.metrics, self.zone_rect(zone), self.stack_slots(zone)
        label = Rect(row.topleft, (round(row.width * 0.27), row.height))
        if slots and slots[0][0].left < label.right:
            surface.blit(icon(zone.id, row.height), row)
        else:
            text.write(
                surface, _(words.ZONE_NAMES[zone]), label, metrics.font_px(23), MUTED, floor=SMALLEST_FONT
            )
        side = round(row.height / 1.16)
        for rect, piece, count in slots:
            surface.blit(face_sprite(piece.die, Face.SYMBOL, side), rect)
            number = text.render(
                str(count), max(SMALLEST_FONT, round(row.height * 0.72)), heavy=True, outline=OUTLINE
            )
            left = min(rect.left + side, rect.right - number.width)
            surface.blit(number, number.get_rect(left=left, centery=rect.centery + 1))
