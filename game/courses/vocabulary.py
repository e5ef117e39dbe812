"""The names that a course's maker types in Tiled."""

import difflib
from collections.abc import Iterable

from game.rules.course import Terrain

SPACES_LAYER = "spaces"
TERRAINS = {"track": Terrain.TRACK, "water": Terrain.WATER, "start": Terrain.START, "finish": Terrain.FINISH}
MARKS = {
    "credits": ("amount",),
    "fan": (),
    "lose-die": ("count",),
    "gain-die": ("max-price",),
    "jetpack": (),
    "shortcut": ("to", "money", "feet"),
    "red-line": (),
}
"""Each class of object, with its properties."""
MARK_PROPERTIES = frozenset(name for names in MARKS.values() for name in names)


def canonical(name: str) -> str:
    """One spelling for a name, whatever its case and spacing: " Lose_Die" is "lose-die"."""
    return "-".join(name.casefold().replace("_", " ").replace("-", " ").split())


def nearest(name: str, known: Iterable[str], likeness: float = 0.0) -> str | None:
    matches = difflib.get_close_matches(name[:40], known, n=1, cutoff=likeness)
    return matches[0] if matches else None
