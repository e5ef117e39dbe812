"""Words from a player or a file, made safe to place in the game's own text."""

import regex

from game.names import clean_name, printable

# Private-use characters stand in for the marks that would otherwise be read as an icon or a placeholder.
_HIDE = str.maketrans("[]{}", "\ue000\ue001\ue002\ue003")
_SHOW = {hidden: mark for mark, hidden in _HIDE.items()}
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")


def literal(words: str) -> str:
    """The words on one line, escaped so that they are never read as an icon or a placeholder."""
    return printable(words).translate(_HIDE)


def isolated(words: str) -> str:
    """The words, fenced in if they run from right to left, so that they pull no neighbour along."""
    if not _RIGHT_TO_LEFT.search(words):
        return words
    return f"\N{FIRST STRONG ISOLATE}{words}\N{POP DIRECTIONAL ISOLATE}"


def shown_name(name: str) -> str:
    """A person's name, to place in any text. Empty if it is no name."""
    return isolated(clean_name(name).translate(_HIDE))


def given_name(name: str | None) -> str:
    """What a table has called its set-up, to place in any text. Empty if it gave no name."""
    return isolated(literal(name or ""))


def as_written(text: str) -> str:
    """Gives `literal` words their brackets back, once icons have been picked out."""
    return text.translate(_SHOW)
