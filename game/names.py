"""People's names: what a name is, and when two are one person's."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

import regex

MAX_NAME_LENGTH = 12
"""In characters as a reader counts them, so that a flag is one."""
_LONGEST_CHARACTER = 10
"""In code points, as many as the longest emoji has. It bounds a name's size, and a pile of accents."""
_MOST_READ = 1000

_CHARACTER = regex.compile(r"\X")
# Joiners and the tags of a flag are unseen too, but they decide how their neighbours look.
_UNPRINTED = regex.compile(r"(?![\s\p{Join_Control}\p{Emoji_Component}])[\p{Cc}\p{Cf}\p{Cs}\p{Co}]")
_INK = regex.compile(r"[^\s\p{Mark}\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}]")
_APOSTROPHE = regex.compile(r"[\p{Quotation_Mark}\N{MODIFIER LETTER APOSTROPHE}`´]")
_LONGEST_STEM = 40
_DEVICE = regex.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]")
"""The names that no file may have on Windows."""
UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")
"""A code point with no shape of its own, such as a joiner or a soft hyphen."""


def characters(words: str) -> list[str]:
    """The characters that a reader sees, some of which take several code points."""
    return _CHARACTER.findall(words)


def printable(words: str) -> str:
    """One line, with no control characters."""
    return unicodedata.normalize("NFC", " ".join(_UNPRINTED.sub("", words).split()))


def _tidied(typed: str) -> str:
    """The words, in which whatever shows as a blank is a space."""
    seen = (each if _INK.match(each) else " " for each in characters(printable(typed[:_MOST_READ])))
    return printable("".join(each if len(each) <= _LONGEST_CHARACTER else each[0] for each in seen))


def name_so_far(typed: str, longest: int = MAX_NAME_LENGTH) -> str:
    """A name that is still being typed, and so may end in a space."""
    words = _tidied(typed)
    return "".join(characters(words + " " * bool(words and typed[-1].isspace()))[:longest])


@lru_cache(maxsize=1024)
def clean_name(typed: str, longest: int = MAX_NAME_LENGTH) -> str:
    """The name that these words are, wherever they come from. Empty if they show nothing."""
    return name_so_far(typed, longest).rstrip()


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """What all the spellings of a name share, whatever their case, apostrophes and encoding."""
    bare = _APOSTROPHE.sub("'", UNSEEN.sub("", _tidied(name)))
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", bare).casefold())


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def numbered_names(name: str, longest: int) -> Iterator[str]:
    """The name, and then the same with 2, 3 and so on after it, cut to make room."""
    yield name
    for number in count(2):
        yield f"{clean_name(name, longest - len(f' {number}'))} {number}"


def file_stem(name: str, kind: str) -> str:
    """The name's words, as a stem that a file may have on any system. `kind` stands in, or makes it safe."""
    stem = "-".join(regex.findall(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*", name.lower()))[:_LONGEST_STEM]
    return f"{stem}-{kind}" if _DEVICE.fullmatch(stem) else stem or kind
