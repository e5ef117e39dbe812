"""The pictures and tilesets of the four courses. The layouts live in the maps alone."""

from pathlib import Path

from tools.art.landscapes import tilesets
from tools.art.landscapes.tiles import Paving

MAPS = Path(__file__).resolve().parents[3] / "maps"
PAVINGS = {
    "meadow": Paving("#f3d9a0", "#b08a55", "#b9783f", "#4ab4ee"),
    "canyon": Paving("#fbe6c4", "#bd8f6c", "#a8553c", "#3fb9dd"),
    "beach": Paving("#eec48c", "#9c6b42", "#96603a", "#55c4f5", planks=True),
    "lagoon": Paving("#ffe2a8", "#c4935c", "#c47c48", "#45d3d6"),
}


def build() -> None:
    for name, paving in PAVINGS.items():
        folder = MAPS / name
        folder.mkdir(parents=True, exist_ok=True)
        tilesets.write_spaces(folder, paving)
        tilesets.write_slabs(folder, paving)
