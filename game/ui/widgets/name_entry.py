"""A name, typed on the keyboard or picked from letters on the screen."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game import i18n
from game.i18n import _, pgettext
from game.names import MAX_NAME_LENGTH, characters, clean_name, name_so_far
from game.play.seats.devices import Device, Kind
from game.ui.audio import Audio
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import CREAM, GOLD, MUTED, OUTLINE, WELL
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command, Intent
from game.ui.input.typing import TextField
from game.ui.widgets.focus import Focus
from game.ui.widgets.hints import Hint
from game.ui.widgets.text_line import draw_typed
from game.ui.widgets.widget import Button, Widget

ALPHABETS = ("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ’-.")


def entry_hints(device: Device) -> list[Hint]:
    if device.kind is Kind.PAD:
        return [(Command.PASS, _("Done")), (Command.BACK, _("Delete")), (Command.MENU, _("Cancel"))]
    return [(Command.MENU, _("Cancel"))]


class NameEntry:
    """A name field. Its scene passes on `layout`, `handle`, `draw` and, for typing, `text_field`.

    `on_done` gets the words; if the player gives up, it gets those that the entry began with.
    """

    def __init__(
        self, audio: Audio, words: str, on_done: Callable[[str], object], longest: int = MAX_NAME_LENGTH
    ) -> None:
        self._longest = longest
        self.words = self._first_words = words
        self.focus = Focus(audio)
        self._on_done = on_done
        self._alphabet = int(i18n.language() == "uk")

    def layout(self, area: Rect, metrics: Metrics, others: Sequence[Widget] = ()) -> None:
        """Place the field and its keys. `others` are the scene's own controls, which share the focus."""
        self._area, self._metrics, self._others = area, metrics, others
        is_low = area.width > 1.25 * area.height
        cells = metrics.grid(area, 9, 6, 3) if is_low else metrics.grid(area, 6, 9, 5)
        first = 9 if is_low else 6
        self._field = cells[0].union(cells[first - 1])
        # The rest of the cells hold the three tools, two cells each, and then Done.
        after = first + len(ALPHABETS[0])
        letters = [
            Button(cell, letter, partial(self._pick, letter), colour=WELL, size=28)
            for cell, letter in zip(cells[first:], ALPHABETS[self._alphabet], strict=False)
        ]
        other = ALPHABETS[1 - self._alphabet][:3].title()
        tools: list[tuple[str, Callable[[], None]]] = [
            (other, self._switch_alphabet),
            (pgettext("the key", "Space"), partial(self._add, " ")),
            ("[undo]", self._erase),
        ]
        is_first = not self.focus.widgets
        self.focus.place(
            [
                Button(cells[after + 6].union(cells[-1]), _("Done"), self._finish, colour=GOLD, size=28),
                *letters,
                *(
                    Button(
                        cells[at].union(cells[at + 1]), label, action, colour=MUTED, size=18 if is_low else 24
                    )
                    for at, (label, action) in zip(range(after, after + 6, 2), tools, strict=True)
                ),
                *others,
            ]
        )
        if is_first and not self.words:
            self.focus.move_to(letters[0])

    def text_field(self, typist: Device) -> TextField:
        return TextField(typist, self._field, self._type)

    def handle(self, intent: Intent) -> None:
        if self.focus.handle(intent):
            return
        if intent.command is Command.ERASE or (intent.command is Command.BACK and self.words):
            self._erase()
        elif intent.command is Command.PASS:
            self._finish()
        elif intent.command in (Command.MENU, Command.BACK):
            self._on_done(self._first_words)

    def draw(self, pen: Pen, composition: str) -> None:
        pen.panel(self._field, CREAM, 14, OUTLINE, 3)
        box = pen.inset(self._field, 12, 0)
        draw_typed(pen, box, pen.font_px(34), self.words, composition)
        self.focus.draw(pen)

    def _pick(self, letter: str) -> None:
        starts_a_word = self.words[-1:] in ("", " ", "-", ".")
        self._add(letter if starts_a_word else letter.lower())

    def _type(self, typed: str) -> None:
        self._add(typed)
        self.focus.index = 0

    def _add(self, typed: str) -> None:
        self.words = name_so_far(self.words + typed, self._longest)

    def _erase(self) -> None:
        self.words = "".join(characters(self.words)[:-1])

    def _switch_alphabet(self) -> None:
        self._alphabet = 1 - self._alphabet
        self.layout(self._area, self._metrics, self._others)

    def _finish(self) -> None:
        self._on_done(clean_name(self.words, self._longest))
