"""The ways in to the tutorial. The race is imported only when it is chosen, so that the title opens fast."""

from functools import partial

from pygame import Surface

from game.i18n import _
from game.ui.app import App
from game.ui.art.runners import Pose, runner_sprite
from game.ui.widgets.dialog import Dialog

COACH = "frog"


class _Invitation(Dialog):
    def paint(self, surface: Surface) -> None:
        super().paint(surface)
        sprite = runner_sprite(COACH, Pose.IDLE, 0, self.metrics.px(340))
        surface.blit(
            sprite, sprite.get_rect(midbottom=(self.board.centerx, self.board.top + self.metrics.px(40)))
        )


def start_tutorial(app: App) -> None:
    from game.ui.tutorial.scene import TutorialScene

    app.reset(TutorialScene(app))


def offer_tutorial(app: App) -> None:
    """Ask over the title screen, at first launch only."""
    if app.settings.tutorial_offered:
        return
    app.settings.tutorial_offered = True
    app.apply_settings()
    message = _("I can teach you in a five-minute race.\nOr find me later, under Tutorial.")
    answers = [(_("Teach me"), partial(start_tutorial, app)), (_("Not now"), None)]
    app.push(_Invitation(app, _("New to Cubitos?"), message, answers))
