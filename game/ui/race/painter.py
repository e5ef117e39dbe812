"""Draws the arena: what seldom changes into a layer, and all that moves over it."""

import time
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.play.prompts.controls import Sheet
from game.rules import COLOURS, Die
from game.ui.drawing import text
from game.ui.drawing.palette import MUTED, NIGHT, OUTLINE, PANEL, SEATS
from game.ui.drawing.pen import Pen
from game.ui.race.effects import ease
from game.ui.race.layer import Layer
from game.ui.race.layout import RaceLayout
from game.ui.race.parts.cards import CardState, Shopper, paint_card
from game.ui.race.parts.controls import PanelControls
from game.ui.race.parts.fans import paint_next_gift
from game.ui.race.parts.panel import Panel
from game.ui.race.parts.sheet import Arranged, draw_sheet
from game.ui.race.parts.story import paint_story

if TYPE_CHECKING:
    from game.ui.race.arena import Arena

CUT_SECONDS = 0.3
_NO_CONTROLS = PanelControls()
_TRAYS_IN_ANY_FRAME, _MORE_FOR_TRAYS = 2, 0.005
"""The trays that every frame paints, and the seconds past the deadline in which it paints others."""


def _is_same_table(one: RaceLayout, other: RaceLayout) -> bool:
    """Whether only the insides of the panels differ between two shots."""
    return (one.course, one.cards) == (other.course, other.cards)


class ArenaPainter:
    def __init__(self, arena: "Arena") -> None:
        self._arena = arena
        self.layer = Layer(arena.app.metrics)
        self._grounded: RaceLayout | None = None
        self._leaving: list[tuple[Rect, Surface]] = []
        """What the last shot showed and this one does not, which folds away."""
        self._since_cut = 0.0
        self._trays_behind: list[Panel] = []
        self._cards: tuple[object, dict[Die, CardState]] = None, {}
        self._sheets: dict[int, tuple[Sheet, Arranged, int]] = {}
        """Each seat's sheet as it is on the screen, with its page."""

    def cut(self, to: RaceLayout) -> None:
        """Keep the pictures that will fold away. Call before the arena changes its shot."""
        at = self._arena.at
        if not self._arena.calm and self._grounded is at:
            picture = self.layer.surface
            areas = (
                [panel.tray for panel in at.panels if panel.tray] if _is_same_table(at, to) else [at.stage]
            )
            self._leaving = [
                (area, picture.subsurface(area.clip(picture.get_rect())).copy()) for area in areas
            ]
            self._since_cut = 0.0

    def update(self, dt: float) -> None:
        self._since_cut += dt
        if self._since_cut >= CUT_SECONDS:
            self._leaving = []

    def redraw(self, pen: Pen) -> None:
        arena, layer = self._arena, self.layer
        layer.begin_frame(arena.app.painting_deadline)
        self._paint_layer()
        self._lift_sheets()
        layer.show(pen.surface)
        arena.board.draw(pen.surface, arena.lights, layer)
        for seat in self._sheets:
            self._draw_sheet(pen, seat)
        for area, picture in self._leaving:
            self._draw_leaving(pen, area, picture)
        if arena.notice:
            self._draw_notice(pen)
        for panel, controls in zip(arena.panels, arena.controls, strict=True):
            layer.cover(*panel.haul.draw(pen, panel.at, arena.calm), *panel.effects.draw(pen.surface))
            if controls.ring:
                pen.focus_ring(controls.ring, 12, 4, SEATS[panel.seat])
                layer.cover(controls.ring.inflate(pen.px(24), pen.px(24)))
        if arena.banner.is_ready or layer.has_time_for(arena.banner):
            layer.cover(*arena.banner.draw(pen, arena.at.stage, arena.at.news, arena.calm))
        layer.cover(*arena.effects.draw(pen.surface))
        arena.board.is_rushed = layer.is_late

    def _draw_leaving(self, pen: Pen, stage: Rect, picture: Surface) -> None:
        drop = round(stage.height * ease(self._since_cut / CUT_SECONDS))
        left = pen.blit(picture, stage.move(0, drop), Rect(0, 0, stage.width, stage.height - drop))
        pen.fill(OUTLINE, left.move_to(height=min(left.height, pen.px(6))))
        self.layer.cover(left)

    def _lift_sheets(self) -> None:
        """Mark for redrawing each sheet that has changed, or has had a change under or over it."""
        arena = self._arena
        for seat, controls in enumerate(arena.controls):
            at, before = arena.arranged(seat), self._sheets.pop(seat, None)
            if at and controls.sheet and (before or self.layer.has_time_for(seat)):
                self._sheets[seat] = controls.sheet, at, at.page(arena.panels[seat].sheet_age)
            for _sheet, at, _page in filter(None, (before, self._sheets.get(seat))):
                area = at.box.inflate(arena.px(12), arena.px(12))
                is_live = at.inset or area.colliderect(arena.at.course) or text.is_recording()
                if is_live or before != self._sheets.get(seat) or self.layer.is_covered(at.box):
                    self.layer.cover(area)

    def _draw_sheet(self, pen: Pen, seat: int) -> None:
        arena, (sheet, at, page) = self._arena, self._sheets[seat]
        if self.layer.has_restored(at.box):
            setup = arena.setup.for_seat(seat if sheet.whose is None else sheet.whose)
            draw_sheet(pen, setup, arena.entrants, sheet, at, SEATS[seat], page)
            if at.inset and (lights := arena.controls[seat].lights):
                arena.board.draw_inset(pen.surface, at.inset, seat, lights)

    def _paint_layer(self) -> None:
        arena, layer = self._arena, self.layer
        at = arena.at
        if self._grounded is not at:
            unmoved = (area for each in at.panels for area in (each.footer, each.name.union(each.counters)))
            with layer.keeping(unmoved):
                if self._grounded and _is_same_table(self._grounded, at):
                    layer.clear(*(panel.whole for panel in at.panels))
                else:
                    layer.clear(arena.app.metrics.screen)
                for panel in arena.in_view:
                    panel.paint_ground(layer.pen)
            self._grounded = at
        # What cannot wait comes first, so that the rest knows how much time is left.
        self._paint_trays()
        arena.board.paint(layer)
        arena.strip.paint(layer, at.top, arena.director.shot)
        for panel, controls in zip(arena.panels, arena.controls, strict=True):
            if not layer.may_skip(panel.seat):
                panel.paint(layer, controls, arena.strip.position_of(panel.seat))
        if arena.middle and at.middle:
            arena.middle.paint(layer, _NO_CONTROLS, 0)
        if not layer.may_skip(len(arena.panels)):
            self._paint_cards()
            if at.story:
                paint_story(layer, at.story, arena.shown, arena.entrants)

    def _paint_cards(self) -> None:
        arena, layer, at = self._arena, self.layer, self._arena.at
        ground = PANEL if arena.director.is_solo else NIGHT
        states = self._card_states() if at.cards else {}
        for die, rect in zip(COLOURS, at.cards, strict=False):
            state = states[die]
            paint = partial(paint_card, rect=rect, setup=arena.own_setup, die=die, state=state)
            layer.part(rect, state, paint, ground)
        if at.gift:
            fans = arena.shown.seats[arena.director.audience[0]].fans
            layer.part(
                at.gift, fans, partial(paint_next_gift, area=at.gift, setup=arena.own_setup, fans=fans), NIGHT
            )

    def _paint_trays(self) -> None:
        """Paint the trays. In a late frame one may be left out, and then goes first in the next."""
        arena, behind, self._trays_behind = self._arena, self._trays_behind, []
        panels = sorted((each for each in arena.in_view if each.tray), key=lambda each: each not in behind)
        for turn, panel in enumerate(panels):
            is_late = time.perf_counter() > self.layer.deadline + _MORE_FOR_TRAYS
            if is_late and turn >= _TRAYS_IN_ANY_FRAME and self.layer.holds(panel.at.tray):
                self._trays_behind.append(panel)
            else:
                sheet = arena.arranged(panel.seat)
                panel.paint_tray(self.layer, sheet.box if sheet else None)

    def _draw_notice(self, pen: Pen) -> None:
        course, words = self._arena.at.course, self._arena.notice
        width = min(course.width, pen.width(words, 24) + pen.px(40))
        rect = Rect(0, 0, width, pen.px(42)).move_to(midbottom=(course.centerx, course.bottom - pen.px(6)))
        pen.pill(rect, NIGHT)
        pen.write(words, pen.inset(rect, 12, 0), 24, MUTED, floor=0, align="centre")
        self.layer.cover(rect)

    def _card_states(self) -> dict[Die, CardState]:
        """Each card's state, worked out again only when something that it depends on has changed."""
        arena = self._arena
        basis = (
            arena.shown.supply.copy(),
            arena.shown.running,
            [
                (
                    panel.state.pool,
                    panel.state.credits,
                    panel.running_totals.shown,
                    controls.on_offer,
                    controls.card,
                )
                for panel, controls in zip(arena.panels, arena.controls, strict=True)
            ],
        )
        if basis != self._cards[0]:
            self._cards = basis, {die: self.card_state(die) for die in COLOURS}
        return self._cards[1]

    def card_state(self, die: Die, *, lit: bool = False) -> CardState:
        """How a card is shown. A `lit` one is there to be read, whoever can afford it."""
        arena = self._arena
        shoppers = (self._shopper(arena.panels[seat], die) for seat in arena.director.audience)
        if lit:
            shoppers = (replace(each, can_afford=True, has_in_focus=False) for each in shoppers)
        return CardState(arena.shown.supply[die], tuple(shoppers))

    def _shopper(self, panel: Panel, die: Die) -> Shopper:
        arena, totals = self._arena, panel.running_totals.shown
        controls = arena.controls[panel.seat]
        money = totals.coins + totals.credits + panel.state.credits * (not arena.shown.running)
        owned = sum(piece.die is die and not piece.borrowed for zone in panel.state.zones for piece in zone)
        can_afford = (
            money >= arena.setup.prices[die] if controls.on_offer is None else die in controls.on_offer
        )
        return Shopper(panel.seat, owned, can_afford, controls.card is die, controls.on_offer is not None)
