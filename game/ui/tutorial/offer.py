"""The ways in to the tutorial. The race is imported only when it is chosen, so that the title opens fast."""

from functools import partial

from game.i18n import _
from game.ui.app import App
from game.ui.widgets.dialog import Dialog


def start_tutorial(app: App) -> None:
    from game.ui.tutorial.scene import TutorialScene

    app.reset(TutorialScene(app))


def offer_tutorial(app: App) -> None:
    """Ask over the title screen, at first launch only."""
    if app.settings.tutorial_offered:
        return
    app.settings.tutorial_offered = True
    app.apply_settings()
    message = _("Learn to play in a five-minute race with a coach. It stays on the title screen for later.")
    answers = [(_("Teach me"), partial(start_tutorial, app)), (_("Not now"), None)]
    app.push(Dialog(app, _("New to Cubitos?"), message, answers))
