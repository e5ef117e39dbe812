"""The real Tiled, run without a display."""

import os
import subprocess

from game.paths import MAPS
from tests.programs import require

EVERY_MAP = sorted(MAPS.rglob("*.tmx"))


def run(program, *arguments, folder):
    require(program)
    private = {name: str(folder) for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")}
    environment = os.environ | private | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(
        [program, *map(str, arguments)], env=environment, check=True, capture_output=True, timeout=120
    )
