"""The error that every layer above the rules raises for bad input."""

import difflib
from collections.abc import Iterable


class InputError(Exception):
    """Something that a person gave is wrong. The message is one or two plain lines that name the cause."""


def unknown(kind: str, given: str, valid: Iterable[str]) -> InputError:
    choices = list(valid)
    nearest = difflib.get_close_matches(given, choices, n=1)
    guess = f" Did you mean {nearest[0]}?" if nearest else ""
    return InputError(f"Unknown {kind} {given!r}.{guess}\nChoose from: {', '.join(choices)}.")
