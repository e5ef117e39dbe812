"""Keeping a set-up among the player's own, from any screen."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from game.errors import InputError
from game.i18n import _
from game.modes.custom.choice import RaceChoice
from game.modes.custom.preview import choice_to_keep
from game.modes.custom.shelf import SavedSetup, keep_setup
from game.play.words.literal import given_name
from game.rules import Setup
from game.ui.widgets.dialog import explain

if TYPE_CHECKING:
    from game.ui.app import App


def keep_on_shelf(
    app: "App",
    choice: RaceChoice,
    on_saved: Callable[[SavedSetup], object] | None = None,
    instead_of: SavedSetup | None = None,
) -> None:
    try:
        saved = keep_setup(choice, instead_of)
    except InputError as error:
        explain(app, _("The set-up was not saved"), error)
        return
    app.toast(_("“{name}” is among your set-ups.").format(name=given_name(saved.name)))
    if on_saved:
        on_saved(saved)


def keep_raced(app: "App", setup: Setup, tags: Mapping[str, str]) -> None:
    """Keep the set-up of the race with these tags."""
    keep_on_shelf(app, choice_to_keep(setup, tags))
