"""A bot that the smoke test hands to a build, to look at it from the inside as it loads."""

import json
import os
from importlib import import_module
from pathlib import Path

import pygame

from game import i18n, licences, paths
from game.bots.baseline import BaselineBot


def _inspect(modules: list[str], replaceable: list[str]) -> None:
    for name in modules:
        import_module(name)
    for name in replaceable:
        file = Path(import_module(name).__file__ or "")
        if file.suffix != ".py" or not file.is_file():
            raise RuntimeError(f"{name} is sealed in the program, where nobody can replace it")
    # The game plays on in silence if it cannot decode a sound, so a race would not show it.
    pygame.mixer.init()
    pygame.mixer.Sound(min((paths.ASSETS / "sounds").rglob("*.ogg")))
    pygame.mixer.quit()
    for code in i18n.languages():
        i18n.catalogue(code)
    for component in licences.catalogue():
        component.text()


class Inspector(BaselineBot):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        _inspect(**json.loads(os.environ["CUBITOS_INSPECT"]))
