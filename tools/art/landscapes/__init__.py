"""The pictures and tilesets of the four courses. The layouts live in the maps alone."""

from pathlib import Path

from tools.art.landscapes import beach, canyon, lagoon, meadow, tilesets
from tools.art.landscapes.landscape import Landscape

MAPS = Path(__file__).resolve().parents[3] / "maps"
LANDSCAPES = (meadow.LANDSCAPE, canyon.LANDSCAPE, beach.LANDSCAPE, lagoon.LANDSCAPE)


def paint(landscape: Landscape, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    tilesets.write_spaces(folder, landscape.paving)
    tilesets.write_slabs(folder, landscape.paving)
    tilesets.write_scenery(folder, "scenery", landscape.scenery())
    tilesets.write_scenery(folder, "extras", landscape.extra_scenery())


def build() -> None:
    for landscape in LANDSCAPES:
        paint(landscape, MAPS / landscape.name)
