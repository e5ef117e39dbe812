"""The cards of one colour, with their names: to pick one, ban some, or make one's own."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect

from game.i18n import N_, _
from game.modes.custom.card_box import read_box
from game.modes.custom.choice import RaceChoice, card_of, chosen_as, unbanned
from game.play.words.cards import card_name
from game.rules import COLOURS, Card, Die, Face
from game.rules.cards import FAMILIES
from game.rules.own_cards import Design
from game.ui.app import App
from game.ui.dice.faces import face_sprite
from game.ui.drawing import text
from game.ui.drawing.palette import CORAL, GOLD, MINT, MUTED, WELL
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command, Intent
from game.ui.scenes.lobby.card_editor import CardEditorScene
from game.ui.scenes.lobby.choosing import under_bans
from game.ui.widgets.card import draw_card, draw_card_summary, draw_corner_mark
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.widget import Button, Widget

_ROWS = max(map(len, FAMILIES))
_COLOUR_TURNS = {Command.HINT: -1, Command.SWITCH: 1}


@dataclass(eq=False)
class CardButton(Button):
    """A button that is about a card, which is shown in full while it has the focus."""

    card: Card


@dataclass(eq=False)
class CardSlip(CardButton):
    badge: str = ""

    def draw(self, pen: Pen, focused: bool) -> None:
        draw_card_summary(pen, self.rect, self.card)
        if self.badge:
            pen.outline(self.rect, MINT if self.badge == "check" else CORAL, 16, 5)
            draw_corner_mark(pen, self.rect, self.badge)


@dataclass(eq=False)
class _ColourTab(Button):
    die: Die

    def draw(self, pen: Pen, focused: bool) -> None:
        face, _ink = self.draw_key(pen, focused)
        pen.centred(face_sprite(self.die, Face.SYMBOL, pen.px(52)), face.center)


class CardPickerScene(MenuScene):
    """`on_change` hears of each pick and each lifted ban. A pick closes the picker."""

    heading = N_("Choose a card")

    def __init__(
        self, app: App, choice: RaceChoice, die: Die, on_change: Callable[[RaceChoice], object]
    ) -> None:
        super().__init__(app)
        self._choice, self.die, self._on_change = choice, die, on_change
        self._box = read_box()
        self._shown: Card | None = None

    @property
    def _bans(self) -> frozenset[str]:
        return under_bans(self.app, self._choice).bans

    def resume(self) -> None:
        self._box = read_box()
        super().resume()

    def layout(self) -> None:
        is_first = not self.focus.widgets
        super().layout()
        slips = [each for each in self.focus.widgets if isinstance(each, CardSlip)]
        ticked = next((each for each in slips if each.badge == "check"), slips[0])
        if is_first:
            self.focus.move_to(ticked)
        if not any(each.card == self._shown for each in slips):
            self._shown = ticked.card

    def build(self) -> list[Widget]:
        metrics, rect, die = self.metrics, self.metrics.rect, self.die
        self._in_race = in_race(self.app, self._choice).get(die)
        widgets: list[Widget] = []
        rows = metrics.grid(rect(60, 232, 664, 768), 1, _ROWS, 8)
        for row, card in zip(rows, FAMILIES[COLOURS.index(die)], strict=False):
            is_banned = card.id in self._bans
            label, colour = (_("Allow"), CORAL) if is_banned else (_("Ban"), WELL)
            slip, side = self._split(row, 160)
            ban = CardButton(side, label, partial(self._switch_ban, card), card, colour=colour, size=24)
            widgets += [self._slip(slip, card), ban]
        new, *cells, bar = metrics.grid(rect(748, 232, 648, 768), 1, _ROWS, 8)
        make = partial(self._edit, die)
        widgets.append(Button(new, _("New card"), make, colour=MINT, icon="plus", centred=True))
        designs = dict.fromkeys([*self._choice.designs, *self._box.cards])
        own = [design.card() for design in designs if design.die is die]
        self._has_own = bool(own)
        slips = [self._split(cell, 120)[0] for cell in cells]
        for widget in self.pager.widgets(own, slips, self._slip, metrics.inset(bar, 0, 14)):
            widgets.append(widget)
            if isinstance(widget, CardSlip):
                side = self._split(cells[slips.index(widget.rect)], 120)[1]
                edit = partial(self._edit, Design.of(widget.card))
                widgets.append(CardButton(side, _("Edit"), edit, widget.card, colour=WELL, size=24))
        tabs = metrics.grid(rect(60, 140, 1336, 78), len(COLOURS), 1, 10)
        return [*widgets, *map(self._tab, tabs, COLOURS)]

    def _split(self, row: Rect, side: int) -> tuple[Rect, Rect]:
        px = self.metrics.px
        return row.move_to(width=row.width - px(side + 6)), row.move_to(width=px(side), right=row.right)

    def _slip(self, rect: Rect, card: Card) -> Widget:
        badge = "check" if card == self._in_race else "cross" * (card.id in self._bans)
        return CardSlip(rect, card_name(card), partial(self._pick, card), card, badge)

    def _tab(self, rect: Rect, die: Die) -> Widget:
        return _ColourTab(
            rect, die.id, partial(self._turn_to, die), die, colour=GOLD if die is self.die else WELL
        )

    def _turn_to(self, die: Die) -> None:
        self.die, self.pager.page = die, 0
        self.layout()

    def _change(self, choice: RaceChoice) -> None:
        self._choice = choice
        self._on_change(choice)

    def _pick(self, card: Card) -> None:
        if card.id in self._bans and card != self._in_race:
            self.app.refuse(_("{card} is banned. Allow it first.").format(card=card_name(card)))
            return
        if card != self._in_race:
            self._change(self._choice.with_card(chosen_as(card)))
        self.back()

    def _switch_ban(self, card: Card) -> None:
        settings = self.app.settings
        if card.id in self._bans:
            settings.bans -= {card.id}
            self._change(replace(self._choice, bans=self._choice.bans - {card.id}))
        elif all(unbanned(card.die, bans | {card.id}) for bans in (self._bans, settings.bans)):
            settings.bans |= {card.id}
            self.app.toast(
                _("This ban holds in all your lobby’s races, and goes into any set-up that you save.")
            )
        else:
            self.app.refuse(_("One card of each colour must stay."))
        self.app.apply_settings()
        self.layout()

    def _edit(self, start: Design | Die) -> None:
        def take(design: Design) -> None:
            others = tuple(card for card in self._choice.cards if card != start)
            self._change(replace(self._choice, cards=others).with_card(design))
            self.back()

        self.app.push(CardEditorScene(self.app, start, under_bans(self.app, self._choice), take))

    def hints(self) -> list[Hint]:
        return [(Command.CONFIRM, _("Choose")), (Command.SWITCH, _("Next colour")), (Command.BACK, _("Back"))]

    def handle(self, intent: Intent) -> None:
        if turn := _COLOUR_TURNS.get(intent.command):
            self._turn_to(COLOURS[(COLOURS.index(self.die) + turn) % len(COLOURS)])
        else:
            super().handle(intent)

    def paint(self, pen: Pen) -> None:
        if isinstance(self.focus.current, CardButton):
            self._shown = self.focus.current.card
        if self._shown:
            draw_card(pen, pen.rect(1420, 146, 440, 850), self._shown)
        if not self._has_own:
            words = text.quote(self._box.trouble) or _(
                "Your own cards of this colour will stand here.\n\n"
                "A banned card stays out of every race that you choose in the lobby, until you allow it."
            )
            board = pen.board(pen.rect(748, 343, 648, 657))
            pen.write(words, pen.inset(board, 40), 30, MUTED, floor=20, align="centre")


def in_race(app: App, choice: RaceChoice) -> dict[Die, Card]:
    """The cards that are settled. A random race has only those that were picked for it."""
    choice = under_bans(app, choice)
    cards = map(card_of, choice.cards) if choice.is_random else choice.build_or_first().cards
    return {card.die: card for card in cards}
