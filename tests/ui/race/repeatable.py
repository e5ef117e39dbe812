from random import Random

from game.records import Autosaver
from tools.driving.playing import InstantThinker


def make_repeatable(monkeypatch, seed=1):
    """Races that the menus start get seeded dice, and their bots wait for no process and no disk."""
    chance, save = Random(seed), Autosaver.save
    monkeypatch.setattr("secrets.randbits", chance.getrandbits)
    monkeypatch.setattr("game.play.host.Thinker", lambda _setup, seed: InstantThinker(seed))
    monkeypatch.setattr(Autosaver, "save", lambda saver: (save(saver), saver.flush()))
