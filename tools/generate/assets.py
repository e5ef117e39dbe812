"""Rebuilds the generated files in assets/ and maps/: `python3 tools/generate/assets.py [PART ...]`.

The sounds need `oggenc`. A Python that lacks the libraries passes the work to the clone's `.venv`.
"""

import argparse
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path


def _parts() -> dict[str, Callable[[], None]]:
    from game.paths import MAPS
    from tools import sound
    from tools.art import badges, brand, cards, icons, landscapes, page, starter

    return {
        "icons": icons.build,
        "cards": cards.build,
        "badges": badges.build,
        "brand": brand.build,
        "page": page.build,
        "landscapes": landscapes.build,
        "starter": lambda: starter.write(MAPS / "starter"),
        "sound": sound.build,
    }


def main(arguments: list[str]) -> int:
    from game.errors import InputError, unknown
    from tools.run import ROOT, SetupError, environment, hand_over

    try:
        if not all(find_spec(library) for library in ("PIL", "pygame", "pytmx")):
            python = environment(ROOT / ".venv", "dev")
            if Path(sys.prefix).resolve() != ROOT / ".venv":
                return hand_over([python, __file__, *arguments])
        parts = _parts()
        parser = argparse.ArgumentParser(description="Rebuild the generated pictures, maps and sounds.")
        parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(parts)} (default: all)")
        names = parser.parse_args(arguments).parts or list(parts)
        if strangers := [name for name in names if name not in parts]:
            raise unknown("part", strangers[0], parts)
        for name in names:
            print(name, flush=True)
            parts[name]()
    except (InputError, SetupError) as error:
        print(f"assets: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[2])
    sys.exit(main(sys.argv[1:]))
