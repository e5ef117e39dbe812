"""The draft, at the host's PC and at a guest's: the eight colours, and the cards of one in full."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from pygame import Rect

from game.i18n import _
from game.modes.custom.choice import RaceChoice
from game.modes.custom.drafting import begin_draft, drafted, latest_picks, picker_name, turn_words
from game.play.seats.devices import Device
from game.play.seats.draft import Draft
from game.play.seats.requests import PickCard
from game.play.seats.seating import Seats
from game.play.words.cards import card_name
from game.play.words.terms import die_mark
from game.rules import COLOURS, Card, Die, Setup
from game.ui.app import App
from game.ui.audio import Sound
from game.ui.drawing.palette import CREAM, DICE, GOLD, MINT, MUTED, OUTLINE, PANEL, WELL
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command, Intent
from game.ui.scenes.lobby.choosing import under_bans
from game.ui.widgets.card import draw_card_slip, draw_card_tile
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import DEAF_SECONDS, MenuScene
from game.ui.widgets.pager import PAGE_TURNS
from game.ui.widgets.widget import RADIUS, Button, Widget


@dataclass(eq=False)
class _ColourTab(Button):
    die: Die
    card: Card | None
    """The one that has been picked. The `label` then says by whom."""
    is_new: bool

    def draw(self, pen: Pen, focused: bool) -> None:
        pen.panel(self.rect, self.colour, RADIUS, DICE[self.die], 4)
        part = partial(pen.part, self.rect)
        if self.card is None:
            pen.label(die_mark(self.die), part(8, 8, 200, 80), 56, fixed=True)
            pen.label(self.label, part(8, 86, 200, 44), 26, floor=16)
            return
        draw_card_tile(pen, part(8, 8, 84, 76), self.card)
        who, name = part(96, 8, 114, 76), part(8, 84, 200, 48)
        pen.label(pen.shorten(self.label, who, 16), who, 22, MINT if self.is_new else MUTED, floor=0)
        pen.label(pen.shorten(card_name(self.card), name, 16), name, 24, GOLD, floor=0)


@dataclass(eq=False)
class _CardSlip(Button):
    card: Card

    def draw(self, pen: Pen, focused: bool) -> None:
        draw_card_slip(pen, self.rect, self.card)


class DraftScene(MenuScene):
    """It closes when its `seats` have no draft. Only the host's has `on_done`, which takes the cards."""

    def __init__(self, app: App, seats: Seats, on_done: Callable[[Draft], object] | None = None) -> None:
        super().__init__(app)
        assert seats.state.draft
        self._seats, self._on_done = seats, on_done
        self._seating, self._draft = seats.state, seats.state.draft
        self._colour = self._first_open() or COLOURS[0]
        self._seconds = 0.0

    @property
    def still(self) -> bool:
        return self._seconds > DEAF_SECONDS

    def _first_open(self) -> Die | None:
        return next((die for die in COLOURS if die not in self._draft.picked), None)

    def build(self) -> list[Widget]:
        draft, grid, rect = self._draft, self.metrics.grid, self.metrics.rect
        tabs = map(self._tab, grid(rect(60, 136, 1800, 140), len(COLOURS), 1, 10), COLOURS)
        if draft.is_over:
            cards = [draft.cards[draft.picked[die].card_id] for die in COLOURS]
        elif pick := draft.picked.get(self._colour):
            cards = [draft.cards[pick.card_id]]
        else:
            cards = draft.of_colour(self._colour)
        cells = grid(rect(60, 292, 1800, 708), 2, max(4, -(-len(cards) // 2)), 12)
        slips = (
            _CardSlip(cell, card_name(card), partial(self._pick, card), card)
            for cell, card in zip(cells, cards, strict=False)
        )
        buttons = self._hosts_buttons()
        return [*buttons, *tabs, *slips] if draft.is_over else [*tabs, *slips, *buttons]

    def _tab(self, cell: Rect, die: Die) -> _ColourTab:
        pick, is_shown = self._draft.picked.get(die), die is self._colour and not self._draft.is_over
        return _ColourTab(
            cell,
            picker_name(self._seating, pick.seat) if pick else _("To pick"),
            partial(self._enter, die),
            die,
            self._draft.cards[pick.card_id] if pick else None,
            pick in latest_picks(self._seating),
            colour=WELL if is_shown else PANEL,
        )

    def _hosts_buttons(self) -> list[Widget]:
        rect, seats = self.metrics.rect, self.app.session.seats
        if self._on_done is None:
            return []
        if self._draft.is_over:
            return [Button(rect(1440, 40, 420, 82), _("Use these cards"), self._finish, colour=GOLD, size=30)]
        return [
            Button(rect(1400, 40, 210, 82), _("Skip the turn"), seats.skip_turn, colour=WELL, size=24),
            Button(rect(1622, 40, 238, 82), _("Draw the rest"), seats.finish_draft, colour=WELL, size=24),
        ]

    def _focus_on(self, kind: type[Widget], number: int = 0) -> None:
        self.focus.move_to([each for each in self.focus.widgets if isinstance(each, kind)][number])

    def focus_first(self) -> None:
        if not self._draft.is_over:
            self._focus_on(_ColourTab, COLOURS.index(self._colour))

    def _show(self, die: Die) -> None:
        self._colour = die
        self.layout()
        self._focus_on(_ColourTab, COLOURS.index(die))

    def _enter(self, die: Die) -> None:
        self._show(die)
        self._focus_on(_CardSlip, COLOURS.index(die) * self._draft.is_over)

    def _pick(self, card: Card) -> None:
        if not self.still:
            return
        device = self.app.devices.last
        if self._seats.allows(device, PickCard(card.id)):
            self._seats.request(device, PickCard(card.id))
        elif self._draft.is_open(card.id):
            self.app.refuse(turn_words(self._seating))
        else:
            self.app.refuse(_("This colour’s card is picked already."))

    def _finish(self) -> None:
        if self._on_done and self.still:
            self._on_done(self._draft)

    def handle(self, intent: Intent) -> None:
        if intent.command in PAGE_TURNS:
            self._show(COLOURS[(COLOURS.index(self._colour) + PAGE_TURNS[intent.command]) % len(COLOURS)])
        else:
            super().handle(intent)

    def back(self) -> None:
        if self._on_done is None:
            super().back()
            return
        answers: list[Answer] = [
            (_("Go on"), None),
            (_("Drop the draft"), partial(self.app.session.seats.update, draft=None)),
        ]
        self.app.push(
            Dialog(self.app, _("Drop the draft?"), _("The race keeps the cards that it had."), answers)
        )

    def close(self) -> None:
        """However the host leaves it, nobody is left picking."""
        if self._on_done:
            self.app.session.seats.update(draft=None)

    def hints(self) -> list[Hint]:
        return [(Command.CONFIRM, _("Choose")), (Command.SWITCH, _("Next colour")), (Command.BACK, _("Back"))]

    def hinted_device(self) -> Device:
        seat, last = self._seating.drafter, self.app.devices.last
        picker = None if seat is None else self._seating.seats[seat]
        is_awaited = picker and picker.is_local and not self._seating.drafts_now(last)
        return (picker and is_awaited and picker.device) or last

    def update(self, dt: float) -> None:
        self._seconds += dt
        seating, before = self._seats.state, self._draft
        if seating.draft is None:
            self.app.pop()
        elif seating is not self._seating:
            self._seating, self._draft = seating, seating.draft
            self.layout()
            if self._draft != before:
                self._follow_a_pick()

    def _follow_a_pick(self) -> None:
        self.app.audio.play(Sound.JOIN)
        self._seconds = 0.0
        if (colour := self._first_open()) is None:
            self.focus.index = 0
        elif self._colour in self._draft.picked:
            self._show(colour)

    def paint(self, pen: Pen) -> None:
        seat = self._seating.drafter
        picker = None if seat is None else self._seating.seats[seat]
        colour = GOLD if picker and picker.is_local else CREAM
        pen.label(
            turn_words(self._seating), pen.rect(280, 34, 1100, 94), 54, colour, floor=20, outline=OUTLINE
        )


def open_draft(app: App, choice: RaceChoice, setup: Setup, on_choose: Callable[[RaceChoice], None]) -> None:
    """Begin a draft in the host's lobby, whose `choice` has built `setup`. `on_choose` gets its result."""
    seats = app.session.seats
    begin_draft(seats, under_bans(app, choice), Random())
    app.push(DraftScene(app, seats, lambda draft: on_choose(drafted(choice, setup, draft))))
