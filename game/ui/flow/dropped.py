"""A dropped file that is a set-up, or plainly of no use."""

import re
from pathlib import Path

from game import storage
from game.courses import limits
from game.courses.tiled.files import WEB_PAGE, is_ordinary_file
from game.errors import InputError
from game.i18n import _
from game.modes.custom.shelf import read_named
from game.records.format.files import looks_like_a_record
from game.ui.app import App
from game.ui.drawing import text
from game.ui.widgets.dialog import explain
from game.ui.widgets.shelving import keep_on_shelf

_SETUP_WORDS = re.compile(rb'cubitos[-_ ]?set-?up|"(base|rules|bans)"\s*:', re.IGNORECASE)
_TILED_WORDS = re.compile(rb'"(tiledversion|tilewidth|layers)"|<map\b')


def _content(path: Path) -> bytes | None:
    """What a file holds, unless it is named as a map or cannot be read."""
    if path.suffix.lower() in (".tmx", ".tmj") or not is_ordinary_file(path):
        return None
    try:
        with storage.open_to_read(path) as file:
            # Without the zeros of UTF-16, and any byte-order mark.
            return file.read(limits.FILE_BYTES).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")
    except OSError:
        return None


def looks_like_a_setup(path: Path) -> bool:
    """Whether a file is meant as one, even if it is cut off or misspelt, so that its reader can say why."""
    content = _content(path) or b""
    is_another_kind = WEB_PAGE.match(content) or _TILED_WORDS.search(content) or looks_like_a_record(path)
    return bool(_SETUP_WORDS.search(content)) and not is_another_kind


def add_setup(app: App, path: Path, *, is_racing: bool) -> None:
    """Keep a dropped set-up. Only the screen on top may go to it, since any other would lose its work."""
    try:
        choice = read_named(path)
    except InputError as error:
        reason = InputError(str(error).replace(str(path), path.name))
        if is_racing:
            app.warn(reason)
        else:
            explain(app, _("That set-up cannot be added"), reason)
        return
    keep_on_shelf(app, choice, lambda saved: is_racing or app.scene.file_dropped(saved.path))


def why_useless(path: Path) -> str | None:
    """None for a file whose own reader can say more. A `.json` file is as likely a record as a map."""
    if (content := _content(path)) is None:
        return None
    if not content:
        message = _("“{file}” is empty. Download it or copy it again.")
    elif WEB_PAGE.match(content):
        message = _("“{file}” is a web page. Open the page, and download the file itself from there.")
    elif path.suffix.lower() == ".json" and not (_TILED_WORDS.search(content) or looks_like_a_record(path)):
        message = _("“{file}” is not the record of a race, a set-up or a map.")
    else:
        return None
    return message.format(file=text.quote(path.name, 80))
