"""Values in a file that a person may have typed. A wrong one gets a line that names its key."""

import difflib
import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from game.errors import InputError
from game.i18n import _
from game.names import characters, clean_name, name_key, printable

_T = TypeVar("_T")
_MOST_QUOTED, _MOST_LISTED = 40, 20


def _quoted(value: object) -> str:
    words = printable(json.dumps(value, ensure_ascii=False)[: 4 * _MOST_QUOTED])
    return words if len(words) <= _MOST_QUOTED else f"{words[:_MOST_QUOTED]}…"


def _spelling(word: str) -> str:
    """What `Light Grey`, `light_grey` and `light-grey` share."""
    return "-".join(name_key(word[: 4 * _MOST_QUOTED]).replace("_", " ").split())


def with_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A JSON object in which a repeated key is spelt with a space, so that `fields` can refuse it."""
    held: dict[str, Any] = {}
    for key, value in pairs:
        held[key + " " * (key in held)] = value
    return held


def _choices(given: object, choices: Collection[str]) -> str:
    nearest = difflib.get_close_matches(_spelling(given), choices, n=1) if isinstance(given, str) else []
    guess = _("Did you mean {word}?").format(word=nearest[0]) + " " if nearest else ""
    listed = ", ".join([*choices][:_MOST_LISTED] + ["…"] * (len(choices) > _MOST_LISTED))
    return guess + _("Choose from: {choices}.").format(choices=listed)


@dataclass(frozen=True)
class Value:
    """A JSON value, and the key that leads to it, such as `cards[2].run.feet`."""

    held: Any
    key: str = ""

    def wrong(self, why: str) -> InputError:
        return InputError(f"{self.key}: {why}" if self.key else why)

    def _must_be(self, what: str) -> InputError:
        return self.wrong(_("{given} is not {what}.").format(given=_quoted(self.held), what=what))

    def at(self, key: str, held: Any = None) -> "Value":
        return Value(held, f"{self.key}.{key}" if self.key else key)

    def number(self, allowed: range) -> int:
        """A whole number, which may be written as `3`, `3.0` or `"3"`."""
        with suppress(TypeError, ValueError, OverflowError):
            if not isinstance(self.held, bool) and (number := float(self.held)) in allowed:
                return int(number)
        words = _("a whole number from {least} to {most}") if len(allowed) > 1 else "{least}"
        raise self._must_be(words.format(least=allowed[0], most=allowed[-1]))

    def flag(self) -> bool:
        if not isinstance(self.held, bool):
            raise self._must_be(_("true or false"))
        return self.held

    def name(self, longest: int) -> str:
        name = clean_name(self.held, longest + 1) if isinstance(self.held, str) else ""
        if not 1 <= len(characters(name)) <= longest:
            raise self._must_be(_("a name of 1 to {most} characters").format(most=longest))
        return name

    def one_of(self, choices: Mapping[str, _T]) -> _T:
        by_spelling = {_spelling(word): choice for word, choice in choices.items()}
        if isinstance(self.held, str) and _spelling(self.held) in by_spelling:
            return by_spelling[_spelling(self.held)]
        words = _("{given} is not allowed here.").format(given=_quoted(self.held))
        raise self.wrong(f"{words} {_choices(self.held, choices)}")

    def items(self, allowed: range) -> list["Value"]:
        """The items of a list, counted from 1 in their keys."""
        if not isinstance(self.held, list):
            raise self._must_be(_("a list"))
        if len(self.held) not in allowed:
            words = _("The list has {count} items, and may have {least} to {most}.")
            raise self.wrong(words.format(count=len(self.held), least=allowed[0], most=allowed[-1]))
        return [Value(item, f"{self.key}[{number}]") for number, item in enumerate(self.held, 1)]

    def fields(self, keys: Collection[str], required: Collection[str] = ()) -> dict[str, "Value"]:
        """The values of an object, which may have only these keys. A null counts as left out."""
        if not isinstance(self.held, dict):
            raise self._must_be(_("an object with keys"))
        found: dict[str, Value] = {}
        known = {_spelling(key): key for key in keys}
        for written, held in self.held.items():
            if (key := known.get(_spelling(written))) is None:
                words = _("The key {given} is not allowed here.").format(given=_quoted(written))
                raise self.wrong(f"{words} {_choices(written, keys)}")
            if key in found:
                raise self.at(key).wrong(_("This key is given twice."))
            found[key] = self.at(key, held)
        found = {key: value for key, value in found.items() if value.held is not None}
        for key in required:
            if key not in found:
                raise self.at(key).wrong(_("This key is missing."))
        return found
