"""Saying why a fifth person cannot play at this PC, wherever they ask."""

from typing import TYPE_CHECKING

from game.i18n import _
from game.play.seats.words import full_screen_words

if TYPE_CHECKING:
    from game.ui.app import App


def room_label(app: "App") -> str:
    """What the button that shows the link is called now."""
    is_first = app.hosting.room is None and app.session.seats.state.is_lobby
    return _("Play on phones") if is_first else _("Phones and friends")


def refuse_a_fifth(app: "App") -> None:
    app.refuse(full_screen_words("" if app.visiting.visit else room_label(app)))
