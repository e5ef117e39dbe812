"""One seat on the screen. A person's panel has a tray and buttons; a rival's has its hits and its round."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.i18n import N_, _
from game.play.prompts.controls import Lights, Sheet
from game.play.prompts.reach import way_forward
from game.play.seats.entrant import Entrant, names_of
from game.play.shown.perks import payouts_in
from game.play.shown.state import Shown, ShownSeat, Status, reach_of
from game.play.words.commentary import tell
from game.play.words.story import STATUS_WORDS, bust_words, round_line, round_name
from game.play.words.terms import gain_marks, has_power, seat_mark
from game.play.words.watching import roller_words
from game.rules import COLOURS, Die, Gain, Piece, Zone
from game.rules.events import SeatEvent
from game.rules.perks import Perk
from game.ui.app import App
from game.ui.dice.tray import Tray
from game.ui.drawing import text
from game.ui.drawing.palette import CREAM, FELT, MUTED, NIGHT, PANEL, SEATS, WELL, mix
from game.ui.drawing.pen import Pen
from game.ui.race.effects import Effects
from game.ui.race.layer import Layer
from game.ui.race.layout import PanelLayout
from game.ui.race.parts import header, hits, pool
from game.ui.race.parts.buttons import draw_footer, draw_tools
from game.ui.race.parts.controls import PanelControls
from game.ui.race.parts.haul import Haul
from game.ui.race.parts.perks import Shelf
from game.ui.race.parts.speech import Speech

_TOTALS_IN_A_LINE = 3
_RISK_WELL = mix(WELL, (200, 40, 60), 0.38)


class Panel:
    is_tile = False

    def __init__(self, app: App, seat: int, entrants: list[Entrant], shown: Shown, has_tray: bool) -> None:
        self.app, self.seat, self.shown = app, seat, shown
        plain = frozenset(die for die in COLOURS if not has_power(shown.setup, die))
        self.setup = shown.setup.for_seat(seat)
        self.tray = Tray(seat, plain, self.setup.numbers.faces) if has_tray else None
        self._shelf = Shelf(shown.setup, seat)
        self.effects = Effects(seat)
        self.haul = Haul(app)
        self.running_totals = hits.RunningTotals()
        self.leaving: list[Piece] = []
        """Dice that are in the air, and so not drawn where they lie."""
        self.news: SeatEvent | None = None
        """The last thing worth telling since this seat's last roll."""
        self.speech: Speech | None = None
        """A remark or a cheer. For a moment it replaces the round's line or, beneath a tray, the status."""
        self.sheet_age = 0.0
        """How long the prompt's words have shown, so that long ones begin on their first page."""
        self.watched: Panel | None = None
        """The roller whose dice the tray and the hits show, once this seat has stopped rolling."""
        self.at: PanelLayout
        self._sheet: Sheet | None = None
        self._entrants = entrants

    @property
    def entrant(self) -> Entrant:
        return self._entrants[self.seat]

    @property
    def state(self) -> ShownSeat:
        return self.shown.seats[self.seat]

    @property
    def name(self) -> str:
        return self.entrant.display_name(self.seat)

    @property
    def stake(self) -> Gain:
        return self.shown.stake_of(self.seat)

    @property
    def subject(self) -> "Panel":
        """The panel whose dice are in this one's tray and among its hits."""
        return self.watched if self.watched and not self.shown.running else self

    @property
    def shows_cards(self) -> bool:
        """Whether there is room to show each card as it pays."""
        return self.tray is not None

    @property
    def has_landed(self) -> bool:
        """Whether the seat's toss has come to rest in a tray of its own."""
        return bool(self.tray and self.tray.settled and not self.tray.is_rattling)

    def stop_tossing(self) -> None:
        if self.tray:
            self.tray.finish()
        self.sync_tray()

    def watch(self, roller: "Panel | None") -> None:
        if self.tray and roller is not self.watched:
            self.watched = roller
            self.tray.set_dice(())
            self.sync_tray()

    def show_for(self, dt: float, sheet: Sheet | None) -> None:
        self.sheet_age, self._sheet = self.sheet_age + dt if sheet == self._sheet else 0.0, sheet

    def reach(self) -> Lights | None:
        """The stops that the hits so far, and the money, would pay for."""
        stake, setup = self.stake, self.setup
        money = self.state.credits + stake.credits + stake.coins
        if not stake.feet + stake.water_feet and money < setup.numbers.foot_price:
            return None
        return way_forward(
            setup.track, self.state.place, reach_of(setup, self.state.place, stake, money).prices
        )

    def pieces(self, zone: Zone) -> list[Piece]:
        pieces = self.state.zones[zone].copy()
        for piece in self.leaving:
            if piece in pieces:
                pieces.remove(piece)
        return pieces

    def dice(self, zone: Zone | None) -> tuple[Die, ...]:
        """The dice in a zone or, with no zone, all that the seat owns."""
        if zone is not None:
            return tuple(piece.die for piece in self.pieces(zone))
        return tuple(sorted(p.die for p in self.state.pool if not p.borrowed and p.die is not Die.START))

    def sync_tray(self) -> None:
        if self.tray:
            self.tray.faces = self.subject.setup.numbers.faces
            if not self.tray.is_rattling:
                self.tray.set_dice(self.subject.dice(Zone.ROLL))

    def zone_rect(self, zone: Zone) -> Rect:
        """Where a zone is. A rival's panel shows its hits at most, and other dice go to its name."""
        at = self.at
        if zone is Zone.ACTIVE:
            return at.hits or at.name
        return at.rows.get(zone) or at.tray or at.rows.get(None) or at.name

    def counter_rects(self) -> dict[str, Rect]:
        return header.counter_rects(self.app.metrics, self.at.counters)

    def shelf_cells(self) -> list[tuple[Perk, Rect]]:
        own, theirs = self._shelf.cells(self.app.metrics, self.at.perks)
        return theirs + own

    def perk_cells(self) -> dict[Perk, Rect]:
        """For a perk that the rival has too, the seat's own cell."""
        return dict(self.shelf_cells())

    def hit_slots(self, arriving: tuple[Piece, ...] = ()) -> list[hits.HitSlot]:
        pieces = [*self.subject.pieces(Zone.ACTIVE), *arriving]
        return hits.hit_slots(self.app.metrics, self.at.hits, pieces) if self.at.hits else []

    def spot_of(self, piece: Piece) -> tuple[float, float]:
        """Where a die lies in this panel, or would."""
        area = self.zone_rect(piece.zone)
        if piece.zone is Zone.ACTIVE:
            slots = self.hit_slots((piece,) * (piece not in self.subject.state.active))
            return next((rect.center for rect, held, _ in slots[::-1] if held is piece), area.center)
        return area.center if area == self.at.tray else (area.left + area.width * 0.36, area.centery)

    def paint_ground(self, pen: Pen) -> None:
        pen.panel(self.at.whole, PANEL, 20, SEATS[self.seat], 4 if self.tray else 3)

    def paint(self, layer: Layer, controls: PanelControls, position: int) -> None:
        """Paint all but the tray. `position` is as the race strip has it."""
        at = self.at
        self._paint_header(layer, controls, position)
        if at.perks:
            happened = (event for each in self.state.rounds[-1:] for event in each.happened)
            acted = frozenset(payouts_in(self.setup, happened))
            layer.part(at.perks, acted, partial(self._shelf.paint, area=at.perks, acted=acted), PANEL)
        if at.hits:
            layer.part(at.hits.union(at.totals), self._well_look, self._paint_well, PANEL)
        for zone, row in at.rows.items():
            dice = self.dice(zone)
            layer.part(row, dice, partial(pool.paint_row, row=row, zone=zone, dice=dice), PANEL)
        if at.line:
            self._paint_round(layer, controls)
        if at.footer:
            self._paint_controls(layer, controls)

    def _paint_round(self, layer: Layer, controls: PanelControls) -> None:
        """Paint the seat's round in words. With no footer, an absence or a remark takes its place."""
        at = self.at
        if controls.is_away and not at.footer:
            layer.part(at.line, controls.status, partial(self._paint_absence, controls.status), PANEL)
        elif not self._paint_speech(layer, at.line):
            ground = PANEL if at.whole.contains(at.line) else NIGHT
            layer.part(at.line, self._line_look, self._paint_line, ground)

    @property
    def _well_look(self) -> tuple[object, ...]:
        subject, totals = self.subject, self.subject.running_totals
        standing = subject.state.status, subject.state.at_risk
        return subject.seat, tuple(subject.pieces(Zone.ACTIVE)), *standing, totals.shown, totals.glows

    @property
    def _line_look(self) -> tuple[object, ...]:
        told = (len(each.happened) for each in self.state.rounds[-1:])
        return self.shown.round, self.shown.running, self.state.status, *told

    def _paint_header(self, layer: Layer, controls: PanelControls, position: int) -> None:
        at, state, subject = self.at, self.state, self.subject
        has_start_die = self.shown.start_seat == self.seat and bool(self.shown.round)
        who = self.seat, self.entrant.runner, self.name, controls.mark
        figures = position, state.limit.total, state.credits, state.fans
        roller = None if subject is self else self._roller_basis()

        def paint(pen: Pen) -> None:
            if roller:
                header.paint_roller(
                    pen,
                    at.name.union(at.counters),
                    subject.seat,
                    subject.entrant.runner,
                    self._roller_words(),
                )
            else:
                header.paint_name(pen, at.name, *who)
                header.paint_counters(pen, at.counters, figures, has_start_die)

        layer.part(at.name.union(at.counters), (who, figures, has_start_die, roller), paint, PANEL)

    def _roller_basis(self) -> tuple[object, ...]:
        """What the words on a roller depend on. Their odds copy the table, so they wait for a change."""
        subject, state = self.subject, self.subject.state
        standing = state.status, state.at_risk, state.shielded, *state.pool
        return subject.seat, subject.entrant.runner, subject.name, self.app.settings.show_odds, *standing

    def _roller_words(self) -> str:
        subject, show_odds = self.subject, self.app.settings.show_odds
        px, room = self.app.metrics.px, self.at.whole.width * 0.36
        name = text.shorten(subject.name, px(22), round(room), heavy=True)
        return roller_words(self.shown, subject.seat, name, show_odds=show_odds)

    def _paint_speech(self, layer: Layer, area: Rect) -> bool:
        """Paint the remark if it belongs in `area`, and return whether it does."""
        if self.speech is None or area != (self.at.footer or self.at.line):
            return False
        layer.part(area, self.speech, partial(self.speech.paint, area), PANEL)
        return True

    def _paint_controls(self, layer: Layer, controls: PanelControls) -> None:
        at, looks = self.at, (controls.primary, controls.secondary, controls.status)
        news = None if any(looks) else (self.state.status, self.news)
        if self.haul.covers(at, at.footer):
            layer.part(at.footer, None, lambda pen: None, PANEL)
        elif not self._paint_speech(layer, at.footer):
            layer.part(
                at.footer, (looks, news, controls.device), partial(self._paint_footer, controls), PANEL
            )
        if not at.tools:
            return
        tools = controls.tools, controls.can_undo, controls.can_hint, controls.is_hinting, controls.device
        area = at.tools[0].union(at.tools[-1])
        layer.part(
            area,
            (tools, controls.may_cheer),
            lambda pen: draw_tools(pen, self.app, at.tools, controls),
            PANEL,
        )

    def _paint_footer(self, controls: PanelControls, pen: Pen) -> None:
        if not (controls.status or controls.primary or controls.secondary):
            is_busy = self.state.status not in (Status.PASSED, Status.DONE) and self.subject is self
            news = (
                tell(self.shown.setup, names_of(self._entrants), self.news) if self.news and is_busy else ""
            )
            controls = replace(
                controls,
                status=news
                or _(STATUS_WORDS[self.state.status] if self.shown.has_begun else N_("Get ready…")),
            )
        draw_footer(pen, self.app, self.at.footer, self.seat, controls)

    def paint_tray(self, layer: Layer, sheet: Rect | None) -> None:
        """Paint the tray. `sheet` is what the seat's prompt covers."""
        tray, area = self.tray, self.at.tray
        if not (tray and area):
            return
        if sheet and sheet.colliderect(area):
            misses = self.dice(Zone.ROLL)
            layer.part(
                area,
                (sheet.top, misses),
                partial(self._paint_folded_tray, sheet.top, misses),
                PANEL,
                urgent=True,
            )
        elif not layer.part(area, tray, lambda pen: tray.draw(pen.surface), PANEL, urgent=True):
            layer.cover(*tray.repaint(layer.surface))

    def _paint_folded_tray(self, down_to: int, misses: tuple[Die, ...], pen: Pen) -> None:
        """Paint the tray's dice in a strip, above a prompt that has taken most of its place."""
        area = self.at.tray
        pen.rounded(area, FELT, 16)
        strip = pen.inset(area.move_to(height=down_to - area.top), 14, 2)
        if misses:
            pool.paint_misses(pen, strip, misses)

    def _paint_well(self, pen: Pen) -> None:
        at, state = self.at, self.subject.state
        is_at_risk = state.at_risk and state.status is Status.ROLLING
        is_red = is_at_risk or state.status is Status.BUSTED
        well, slots = at.hits.union(at.totals), self.hit_slots()
        pen.rounded(well, _RISK_WELL if is_red else WELL, 12)
        if self.subject is not self:
            pen.outline(well, SEATS[self.subject.seat], 12, 3)
        hits.paint_hits(pen, self.shown.setup, slots)
        size = 34 if well.height > pen.px(80) else 22 if self.is_tile else 26
        if state.status is Status.BUSTED and not slots:
            pen.write(
                bust_words(state, short=self.is_tile), pen.inset(well, 12, 0), size, floor=0, heavy=True
            )
            return
        if self.tray is None and not self.is_tile:
            self._paint_rivals_totals(pen, is_at_risk)
            return
        left = slots[-1][0].right if slots else at.hits.left
        spare = pen.inset(at.hits.move_to(left=left, width=at.hits.right - left), 10, 0)
        spare = spare.move_to(
            height=min(spare.height, text.line_height(pen.font_px(size))), centery=spare.centery
        )
        mark = ""
        if (words := self._well_words(bool(slots))) and text.fit(
            words, spare.size, pen.font_px(size), pen.px(20)
        ):
            pen.write(words, spare, size, CREAM if slots else MUTED, floor=20)
        elif is_at_risk and spare.width >= pen.px(24) and not self.is_tile:
            pen.icon("risk", 26, spare.center)
        elif is_at_risk and not self.is_tile:
            mark = "[risk]"
        always = ("coins",) if state.has_moved else ("feet", "coins")
        self._paint_totals(pen, at.totals, always, mark)

    def _paint_totals(self, pen: Pen, area: Rect, always: tuple[str, ...], mark: str = "") -> None:
        totals = self.subject.running_totals
        shown = replace(totals.shown, fans=0, hand_tokens=0) if self.is_tile else totals.shown
        hits.paint_totals(pen, area, shown, totals.glows, always, is_stake=not self.shown.running, mark=mark)

    def _paint_rivals_totals(self, pen: Pen, is_at_risk: bool) -> None:
        """Paint what a rival is doing, and its totals beneath that. Many totals take both lines."""
        status, totals, always = self.state.status, self.running_totals, ("feet", "coins")
        if len(hits.listed_totals(totals.shown, always)) > _TOTALS_IN_A_LINE:
            hits.paint_totals(
                pen, self.at.totals, totals.shown, totals.glows, always, mark="[risk]" * is_at_risk
            )
            return
        above, below = pen.grid(self.at.totals, 1, 2)
        words = _("[risk] At risk") if is_at_risk else _(STATUS_WORDS[status])
        ink = MUTED if status is Status.ROLLING and not is_at_risk else CREAM
        pen.write(words, pen.inset(above, 7, 0), 22, ink, floor=0, fixed=True, heavy=True, align="right")
        below = below.inflate(0, pen.px(6)).move(0, -pen.px(3))
        # These are only ever a stake, so they need no plus.
        hits.paint_totals(pen, below, totals.shown, totals.glows, always)

    def _well_words(self, has_hits: bool) -> str:
        state = self.subject.state
        if self.is_tile:
            return ""
        if state.status is Status.ROLLING and state.at_risk:
            return _("[risk] At risk")
        if has_hits or self.subject is not self or self.shown.running or not self.shown.round:
            return ""
        return _("Your hits go here, to Active")

    def _paint_absence(self, words: str, pen: Pen) -> None:
        pen.write(words, self.at.line, 26, floor=0, valign="top")

    def _paint_line(self, pen: Pen) -> None:
        """Paint the seat's round in words: this one once there is something to tell, else the last."""
        rect, rounds = self.at.line, self.state.rounds
        is_past = not self.shown.running and not (rounds and rounds[-1].began_at != self.state.place)
        told = rounds[-1 - is_past :][:1] if len(rounds) > is_past else []
        for short in (False, True):
            words = "".join(
                round_line(self.shown.setup, names_of(self._entrants), each, short=short) for each in told
            )
            if words and is_past:
                words = f"{round_name(told[0].number)}: {words}"
            if words and not self.at.whole.contains(rect):
                words = f"{seat_mark(self.seat)} {words}"
            if text.fit(words, rect.size, pen.font_px(26), pen.px(24)):
                break
        if not words and not is_past and not self.tray and (things := gain_marks(self.stake)):
            words, is_past = _("Ready to run with {things}").format(things=things), True
        colour = MUTED if is_past else CREAM
        pen.write(words, rect, 26, colour, floor=0, valign="middle" if self.at.footer else "top")
