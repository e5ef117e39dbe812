"""Putting words on the system's clipboard."""

import pygame

from game.i18n import _
from game.ui.app import App


def copy_text(app: App, words: str, done: str) -> None:
    """`done` is what the player is told."""
    try:
        pygame.scrap.put_text(words)
    except pygame.error:
        app.toast(_("The clipboard does not work here."))
    else:
        app.toast(done)
