"""The language in use. A language is one gettext catalogue, `assets/locale/CODE.po`."""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

import polib

from game.paths import ASSETS

CATALOGUES = ASSETS / "locale"
SOURCE_LANGUAGE = "en"

_language = SOURCE_LANGUAGE
_reader: ContextVar[str] = ContextVar("reader", default="")


def languages() -> list[str]:
    return [SOURCE_LANGUAGE, *sorted(path.stem for path in CATALOGUES.glob("*.po"))]


def language() -> str:
    return _reader.get() or _language


def set_language(code: str) -> None:
    global _language
    _language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use one reader's language inside the block, whatever the process or another thread is using."""
    token = _reader.set(code)
    try:
        yield
    finally:
        _reader.reset(token)


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    path = CATALOGUES / f"{code}.po"
    if not path.is_file():
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(polib.pofile(str(path)).to_binary()))


def _(message: str) -> str:
    return catalogue(language()).gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return catalogue(language()).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return catalogue(language()).pgettext(context, message)


def N_(message: str) -> str:
    """Mark a constant for the catalogue; `_` translates it when it is shown."""
    return message


def decimal(number: float, form: str) -> str:
    """A number in a `format` such as ".1f", with the language's decimal mark."""
    return format(number, form).replace(".", pgettext("the decimal mark", "."))
