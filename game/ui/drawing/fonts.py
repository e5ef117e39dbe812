"""The game's typeface, and the system's fonts that stand in for the letters of a name that it lacks."""

import unicodedata
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter

import pygame
import regex
from bidi import get_display
from pygame.font import Font

from game.paths import ASSETS

_FALLBACKS = (
    # Linux
    *("DejaVu Sans", "Noto Sans", "Noto Sans Hebrew", "Noto Sans Arabic", "Noto Sans Thai"),
    *("Noto Sans Devanagari", "Noto Sans CJK JP", "Noto Sans CJK SC", "WenQuanYi Micro Hei"),
    *("WenQuanYi Zen Hei", "Droid Sans Fallback"),
    # Windows
    *(
        "Segoe UI",
        "Microsoft YaHei",
        "Yu Gothic",
        "MS Gothic",
        "Malgun Gothic",
        "Nirmala UI",
        "Leelawadee UI",
    ),
    # macOS
    *("Arial", "Hiragino Sans GB", "Apple SD Gothic Neo", "Arial Unicode MS", "Arial Unicode"),
)
# HarfBuzz joins and reorders letters only if it is told their script. The keys begin Unicode's names.
_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "TAMIL": "Taml",
    "THAI": "Thai",
}
_RIGHT_TO_LEFT = ("Arab", "Hebr")
_NO_LETTER = "\ufdd0"
_DIRECTION_MARK = regex.compile(r"\p{Bidi_Control}")
_BETWEEN_LETTERS = regex.compile(r"[ \p{Join_Control}]")


@dataclass(frozen=True)
class Fallback:
    file: str
    script: str | None


@lru_cache(maxsize=128)
def font(px: int, heavy: bool = False, fallback: Fallback | None = None) -> Font:
    pygame.font.init()
    if fallback is None:
        return Font(ASSETS / "fonts" / f"Nunito-{'Black' if heavy else 'Bold'}.ttf", px)
    face = Font(fallback.file, px)
    if fallback.script:
        face.set_script(fallback.script)
    if fallback.script in _RIGHT_TO_LEFT:
        face.set_direction(pygame.DIRECTION_RTL)
    return face


def _holds(face: Font, character: str) -> bool:
    # A font measures every character that it lacks as its one "missing" box.
    measured, missing = face.metrics(character + _NO_LETTER)
    return measured is not None and measured != missing


@cache
def has_glyph(character: str) -> bool:
    """Whether the game's own typeface has it."""
    return _holds(font(400), character)


@cache
def is_plain(character: str) -> bool:
    """Whether it is simply set after the one before, in the game's own typeface."""
    return has_glyph(character) and unicodedata.category(character)[0] not in "CM"


@cache
def _system_files() -> list[str]:
    """The files of the system's fallback fonts. It is slow, so it waits for a name that needs it."""
    with warnings.catch_warnings(action="ignore"):  # A system may have no list of its fonts.
        found = (pygame.font.match_font(name, bold=True) for name in _FALLBACKS)
        return [file for file in dict.fromkeys(found) if file]


@cache
def fallback_for(character: str) -> Fallback | None:
    """The system's font for a character. None if the game's typeface has it, or if no font does."""
    if has_glyph(character) or character.isspace() or unicodedata.category(character) in ("Cc", "Cf", "Co"):
        return None
    for file in _system_files():
        try:
            if _holds(font(400, fallback=Fallback(file, None)), character):
                return Fallback(file, _SCRIPTS.get(unicodedata.name(character, "").partition(" ")[0]))
        except (pygame.error, OSError):
            continue
    return None


def stretches(words: str) -> Iterator[tuple[str, Fallback | None]]:
    """A line cut where the font changes, from left to right. SDL_ttf shapes a stretch, but orders none."""
    words = _DIRECTION_MARK.sub("", str(get_display(words, base_dir="L")))
    faces = list(map(fallback_for, words))
    for index in range(1, len(words) - 1):
        if faces[index - 1] == faces[index + 1] and _BETWEEN_LETTERS.match(words[index]):
            faces[index] = faces[index - 1]
    for fallback, letters in groupby(zip(words, faces, strict=True), key=itemgetter(1)):
        stretch = "".join(letter for letter, _face in letters)
        # Such a font joins letters in the order of reading, and turns them round itself.
        yield stretch[::-1] if fallback and fallback.script in _RIGHT_TO_LEFT else stretch, fallback
