"""A line of text, typed on the keyboard or picked from letters on the screen."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Surface

from game import i18n
from game.i18n import _, pgettext
from game.ui import draw, text
from game.ui.audio import Audio
from game.ui.input.intents import RIGHT_KEYS, Command, Intent
from game.ui.metrics import Metrics, grid
from game.ui.palette import CREAM, GOLD, MUTED, OUTLINE, WELL
from game.ui.widgets.focus import Focus
from game.ui.widgets.widget import Button

ALPHABETS = ("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ’-.")

# While one types, letters are letters: only these keys still give commands, whatever the bindings.
TYPING_KEYS = {
    pygame.KSCAN_UP: Command.UP,
    pygame.KSCAN_DOWN: Command.DOWN,
    pygame.KSCAN_LEFT: Command.LEFT,
    pygame.KSCAN_RIGHT: Command.RIGHT,
    pygame.KSCAN_RETURN: Command.CONFIRM,
    pygame.KSCAN_KP_ENTER: Command.CONFIRM,
    pygame.KSCAN_BACKSPACE: Command.BACK,
    pygame.KSCAN_ESCAPE: Command.MENU,
}


class NameEntry:
    """Part of a scene, which passes on `layout`, `handle`, `draw` and, for typing, `intercept`.

    `on_done` gets the words; if the player gives up, it gets those that the entry began with.
    """

    def __init__(self, audio: Audio, words: str, limit: int, on_done: Callable[[str], object]) -> None:
        self.words = self._first_words = words
        self.focus = Focus(audio)
        self._limit, self._on_done = limit, on_done
        self._alphabet = int(i18n.language() == "uk")
        pygame.key.start_text_input()

    def layout(self, area: Rect, metrics: Metrics) -> None:
        self._area, self._metrics = area, metrics
        cells = grid(area, 6, 9, metrics.px(5))
        self._field = cells[0].union(cells[5])
        letters = [
            Button(cell, letter, partial(self._pick, letter), colour=WELL, size=28)
            for cell, letter in zip(cells[6:], ALPHABETS[self._alphabet], strict=False)
        ]
        other = ALPHABETS[1 - self._alphabet][:3].title()
        tools: list[tuple[str, Callable[[], None]]] = [
            (other, self._switch_alphabet),
            (pgettext("the key", "Space"), partial(self._add, " ")),
            ("[undo]", self._erase),
        ]
        self.focus.place(
            [
                Button(cells[48].union(cells[53]), _("Done"), self._finish, colour=GOLD, size=28),
                *letters,
                *(
                    Button(cells[first].union(cells[first + 1]), label, action, colour=MUTED, size=24)
                    for first, (label, action) in zip((42, 44, 46), tools, strict=True)
                ),
            ]
        )

    def intercept(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self._add(event.text)
            self.focus.index = 0
        elif event.type == pygame.KEYDOWN and event.scancode in TYPING_KEYS:
            self.handle(Intent(RIGHT_KEYS, TYPING_KEYS[event.scancode]))
        return event.type in (pygame.TEXTINPUT, pygame.KEYDOWN)

    def handle(self, intent: Intent) -> None:
        if self.focus.handle(intent):
            return
        if intent.command is Command.BACK and self.words:
            self._erase()
        elif intent.command is Command.PASS:
            self._finish()
        elif intent.command is Command.MENU or (
            intent.command is Command.BACK and intent.device != RIGHT_KEYS
        ):
            self._on_done(self._first_words)

    def draw(self, surface: Surface) -> None:
        metrics = self._metrics
        draw.panel(surface, self._field, CREAM, metrics.px(14), OUTLINE, metrics.px(3))
        box, px = metrics.inset(self._field, 12, 0), metrics.font_px(34)
        words = text.literal(self.words) + "\u00a0" * self.words.endswith(" ")
        end = text.write(
            surface, words, box, px, OUTLINE, floor=metrics.px(20), heavy=True, align="centre"
        ).right
        surface.fill(
            OUTLINE, Rect(0, 0, metrics.px(3), box.height * 0.6).move_to(midleft=(end + 1, box.centery))
        )
        self.focus.draw(surface, metrics)

    def _pick(self, letter: str) -> None:
        starts_a_word = self.words[-1:] in ("", " ", "-", ".")
        self._add(letter if starts_a_word else letter.lower())

    def _add(self, typed: str) -> None:
        self.words = (self.words + typed).lstrip()[: self._limit]

    def _erase(self) -> None:
        self.words = self.words[:-1]

    def _switch_alphabet(self) -> None:
        self._alphabet = 1 - self._alphabet
        self.layout(self._area, self._metrics)

    def _finish(self) -> None:
        self._on_done(self.words.strip())
