"""The card editor: a card's name, colour, price, picture and lines."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from game.errors import InputError
from game.i18n import N_, _
from game.modes.custom.card_box import delete_card, keep_card, read_box
from game.modes.custom.card_json import design_json
from game.modes.custom.choice import RaceChoice
from game.play.words.cards import card_name, clause_text
from game.rules import CARDS, COLOURS, Die
from game.rules.own_cards import LONGEST_NAME, PRICES, Design
from game.rules.vocabulary import CATCHES, MOST_CLAUSES, Clause
from game.ui.app import App
from game.ui.drawing import text
from game.ui.drawing.palette import CORAL, CREAM, GOLD, MUTED, WELL
from game.ui.drawing.pen import Pen
from game.ui.scenes.lobby.card_editor import changes, wording
from game.ui.scenes.lobby.card_editor.frame import EditingScene
from game.ui.scenes.lobby.card_editor.line import LineScene
from game.ui.scenes.lobby.card_editor.picking import PickingScene
from game.ui.scenes.lobby.card_editor.trial import TrialScene
from game.ui.widgets.card import fitting
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.naming import NamingScene
from game.ui.widgets.values import Chooser
from game.ui.widgets.widget import RADIUS, Button, Widget

_CAPTIONS = (N_("Card name"), N_("Colour"), N_("Price"), N_("Who wins the fight"))
_PRESETS = (
    (N_("Add a line"), "plus", changes.PLAIN_LINES, N_("Let the card do one more thing.")),
    (N_("Add power"), "power", changes.POWER_LINES, N_("Add a line that acts only on the [power] face.")),
    (
        N_("Add a catch"),
        "risk",
        changes.CATCH_LINES,
        N_("Add a drawback, so that a strong card can be cheap."),
    ),
)


class _Name(Button):
    def draw(self, pen: Pen, focused: bool) -> None:
        face, ink = self.draw_key(pen, focused)
        room = pen.inset(face, 14, 4)
        pen.label(fitting(pen, room, self.label, heavy=True), room, 30, ink, floor=0)


class _Line(Button):
    def draw(self, pen: Pen, focused: bool) -> None:
        face, ink = self.draw_key(pen, focused)
        pen.arrow(26, ink, (face.right - pen.px(28), face.centery))
        words = pen.inset(face, 20, 3).move_to(width=face.width - pen.px(72))
        pen.write(self.label, words, 30, ink, floor=0)


class CardEditorScene(EditingScene):
    """Edits `start`, or a new card of that colour, to be raced in `choice`.

    On Done the card goes into the player's box in place of `start`, the editor closes, and `on_done` gets it.
    """

    heading = N_("A card of your own")

    def __init__(
        self, app: App, start: Design | Die, choice: RaceChoice, on_done: Callable[[Design], object]
    ) -> None:
        super().__init__(app)
        self._choice, self._on_done, self._box = choice, on_done, read_box().cards
        self._replaces = start if isinstance(start, Design) else None
        self.design = (
            start if isinstance(start, Design) else changes.first_design(self._first_name(start), start)
        )
        self._untouched = self.design
        self._written = self.design
        """The design as its lines were last changed. Another colour starts from these, and so loses none."""

    def _first_name(self, die: Die) -> str:
        return changes.free_name(_(wording.CARD_NAMES[die]), [design.name for design in self._box])

    def build(self) -> list[Widget]:
        rect = self.metrics.rect
        trial = Button(rect(846, 882, 284, 92), _("Try it"), self._try, icon="bot", size=30)
        done = Button(rect(1150, 882, 230, 92), _("Done"), self.finish, colour=GOLD, icon="check", size=30)
        self.about = {
            **self._line_controls(),
            **self._card_controls(),
            trial: _("Bots race with the card, and find a fair price for it."),
            done: _("Put the card in this race, and keep it for others."),
        }
        if self._replaces and design_json(self._replaces) in map(design_json, self._box):
            ask = partial(self._ask_to_delete, self._replaces)
            delete = Button(rect(1620, 46, 240, 70), _("Delete"), ask, colour=WELL, icon="cross", size=28)
            self.about[delete] = _("Take the card out of your box for good.")
        return [*self.about]

    def _card_controls(self) -> dict[Widget, str]:
        rect, design = self.metrics.rect, self.design
        rows = [rect(84, 196 + 118 * row, 412, 74) for row in range(len(_CAPTIONS))]
        colours = {die: wording.colour_name(die) for die in COLOURS}
        prices = {price: f"{price}[money]" for price in PRICES}
        about: dict[Widget, str] = {
            _Name(rows[0], card_name(design.card()), self._rename): _("Give the card another name."),
            Chooser(rows[1], "", colours, design.die, self._recolour): _(
                "The card takes the place of this colour’s, and has its die, whose faces are on the card."
            ),
            Chooser(rows[2], "", prices, design.price, self._set_price): _(
                "What one such die costs in the shop. “Try it” finds a fair price."
            ),
        }
        if design.fight:
            fights = {fight: _(term.name) for fight, term in wording.FIGHTS.items()}
            chooser = Chooser(rows[3], "", fights, design.fight, lambda fight: self._change(fight=fight))
            about[chooser] = _(wording.FIGHTS[design.fight].about)
        picture = Button(rect(84, 654, 412, 78), _("Picture"), self._pick_picture, icon="hat", size=30)
        copy = Button(rect(84, 744, 412, 78), _("Copy a card"), self._pick_copy, icon="cards", size=30)
        return about | {
            picture: _("Choose the picture of any card."),
            copy: _("Start from a published card, or from another of your own."),
        }

    def _line_controls(self) -> dict[Widget, str]:
        design, metrics = self.design, self.metrics
        about: dict[Widget, str] = {
            _Line(cell, clause_text(design.die, line), partial(self._edit, index)): _(
                "Change when this line acts, and what it does."
            )
            for index, (cell, line) in enumerate(zip(self._slots, design.clauses, strict=False))
        }
        if len(design.clauses) == MOST_CLAUSES:
            return about
        cells = [self._slots[len(design.clauses)], *metrics.grid(metrics.rect(562, 670, 816, 84), 2, 1, 14)]
        for cell, (label, icon, presets, words) in zip(cells, _PRESETS, strict=True):
            line = changes.new_line(design, presets)
            add = partial(self._add, line, opens=presets is changes.PLAIN_LINES) if line else None
            colour = MUTED if presets is changes.PLAIN_LINES else CREAM
            button = Button(cell, _(label), add, colour=colour, icon=icon, size=30, centred=True)
            about[button] = _(words) if line else _("A card of this colour can take no more of these.")
        return about

    @property
    def _slots(self) -> list[Rect]:
        return self.metrics.grid(self.metrics.rect(562, 212, 816, 444), 1, MOST_CLAUSES, 10)

    def _notice(self) -> str:
        if left_out := [line for line in self._written.clauses if line not in self.design.clauses]:
            words = _("This colour cannot have “{line}” Choose another to get it back.")
            more = f" (+{len(left_out) - 1})" * (len(left_out) > 1)
            return words.format(line=clause_text(self._written.die, left_out[0]) + more)
        if all(line.deed in CATCHES for line in self.design.clauses):
            return _("This card has only a catch, so nobody will want it.")
        return ""

    def paint(self, pen: Pen) -> None:
        super().paint(pen)
        pen.board(pen.rect(60, 140, 460, 700))
        for row, caption in enumerate(_CAPTIONS if self.design.fight else _CAPTIONS[:-1]):
            pen.write(_(caption), pen.rect(88, 154 + 118 * row, 404, 42), 26, MUTED, heavy=True)
        pen.board(pen.rect(540, 140, 860, 700))
        pen.write(_("What it does"), pen.rect(566, 148, 800, 60), 36, GOLD, heavy=True)
        for slot in self._slots[len(self.design.clauses) + 1 :]:
            pen.outline(slot, WELL, RADIUS, 3)
        if len(self.design.clauses) == MOST_CLAUSES:
            most = _("A card has at most {count} lines.").format(count=MOST_CLAUSES)
            pen.write(most, pen.rect(562, 670, 816, 84), 26, MUTED, align="centre")
        pen.write(self._notice(), pen.rect(566, 758, 808, 76), 26, CORAL, floor=0)

    def _change(self, **fields: Any) -> None:
        self.design = replace(self.design, **fields)
        self.layout()

    def _set_price(self, price: int) -> None:
        self._change(price=price)

    def _recolour(self, die: Die) -> None:
        old = self.design
        name = self._first_name(die) if old.name == self._first_name(old.die) else old.name
        lines, fight = self._written.clauses, old.fight or self._written.fight
        self.design = changes.in_colour(replace(old, name=name, clauses=lines, fight=fight), die)
        self.layout()

    def _set_lines(self, lines: Sequence[Clause]) -> None:
        self.design = self._written = changes.with_lines(self.design, lines)

    def _edit(self, index: int) -> None:
        self.app.push(LineScene(self.app, self.design, index, self._set_lines))

    def _add(self, line: Clause, opens: bool) -> None:
        self._set_lines((*self.design.clauses, line))
        self.layout()
        self.focus.index = self.design.clauses.index(line)
        if opens:
            self._edit(self.focus.index)

    def _rename(self) -> None:
        typed = "" if self.design.name == self._first_name(self.design.die) else self.design.name
        self.app.push(
            NamingScene(
                self.app, _("Name your card"), lambda name: self._change(name=name), typed, LONGEST_NAME
            )
        )

    def _pick_picture(self) -> None:
        die = self.design.die
        cards = sorted(CARDS.values(), key=lambda card: card.die is not die)
        designs = [replace(self.design, picture=picture) for picture in (None, *(card.id for card in cards))]
        now = designs.index(self.design)
        self.app.push(
            PickingScene(self.app, N_("Picture"), designs, self._set_picture, whole=False, first=now)
        )

    def _set_picture(self, design: Design) -> None:
        self._change(picture=design.picture)

    def _pick_copy(self) -> None:
        published = [replace(Design.of(card), name=_(card.name)) for card in CARDS.values() if card.clauses]
        designs = sorted([*self._box, *published], key=lambda design: design.die is not self.design.die)
        taken = [design.name for design in designs]

        def copy(design: Design) -> None:
            named = replace(design, name=changes.free_name(design.name, taken))
            self.design = self._written = self._untouched = named
            self._replaces = None
            self.layout()

        def ask(design: Design) -> None:
            self._unless_changed(partial(copy, design))

        self.app.push(PickingScene(self.app, N_("Copy a card"), designs, ask, whole=True))

    def _try(self) -> None:
        self.app.push(TrialScene(self.app, self.design, self._choice, self._set_price))

    def _ask_to_delete(self, design: Design) -> None:
        title = _("Delete {name} for good?").format(name=card_name(design.card()))
        answers = [(_("Cancel"), None), (_("Delete"), partial(self._delete, design))]
        self.app.push(Dialog(self.app, title, _("Races and set-ups that have it will keep it."), answers))

    def _delete(self, design: Design) -> None:
        try:
            delete_card(design)
        except InputError as error:
            self.app.warn(error)
        else:
            self._leave()

    def _unless_changed(self, go_on: Callable[[], object]) -> None:
        if self.design == self._untouched:
            go_on()
            return
        answers = [(_("Stay"), None), (_("Drop the changes"), go_on)]
        how = _("To keep them, stay and choose Done.")
        self.app.push(Dialog(self.app, _("Drop your changes to this card?"), how, answers))

    def back(self) -> None:
        self._unless_changed(self._leave)

    def _leave(self) -> None:
        self._untouched = self.design
        self.app.pop()

    def close(self) -> None:
        """If the window closes in mid-edit, the card as it stands goes into the box, beside the old one."""
        if self.design != self._untouched:
            with suppress(InputError):
                keep_card(self.design)

    def finish(self) -> None:
        try:
            keep_card(self.design, self._replaces)
        except InputError as error:
            self.app.toast(
                _("The card is in this race, but not in your box.") + "\n" + text.quote(str(error))
            )
        self._leave()
        self._on_done(self.design)
