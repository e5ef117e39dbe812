"""The names that a course's maker types in Tiled."""

import difflib
from collections.abc import Collection, Iterable

from game.i18n import _
from game.rules.course import Terrain

SPACES_LAYER = "spaces"
MARKS_LAYER = "marks"
STAMPS = "stamps"
"""The property of a tileset whose tiles count as marks and zones on a tile layer too."""
ZONE = "zone"
RED_LINES_EVERY = "red-lines-every"
TERRAINS = {"track": Terrain.TRACK, "water": Terrain.WATER, "start": Terrain.START, "finish": Terrain.FINISH}
MARKS = {
    "credits": ("amount",),
    "fan": (),
    "lose-die": ("count",),
    "gain-die": ("max-price",),
    "jetpack": (),
    "shortcut": ("to", "money", "feet", "pair"),
    "shortcut-exit": ("pair",),
    "red-line": (),
}
"""Each class of object, with its properties."""
MARK_PROPERTIES = frozenset(name for names in MARKS.values() for name in names)

_LIKENESS = 0.75
"""How alike a misspelling must be: enough to take “trak” for “track”, but not “rock”."""


def canonical(name: str) -> str:
    """One spelling for a name, whatever its case and spacing: " Lose_Die" is "lose-die"."""
    return "-".join(name.casefold().replace("_", " ").replace("-", " ").split())


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is a misspelling of, if any."""
    matches = difflib.get_close_matches(name[:40], known, n=1, cutoff=_LIKENESS)
    return matches[0] if matches else None


def hint(kind: str, known: Collection[str]) -> str:
    """A sentence to follow a message about an unknown class."""
    if meant := nearest(kind, known):
        return _("Did you mean “{nearest}”?").format(nearest=meant)
    return _("The game knows: {classes}.").format(classes=", ".join(known))
