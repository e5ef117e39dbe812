"""Rebuilds the generated files in assets/ and maps/: `python tools/make_assets.py [PART ...]`.

Run it with the Python of an environment that has the project installed. The sounds need `oggenc`.
"""

import argparse
import sys

from game.errors import InputError, unknown
from game.paths import MAPS
from tools import sound
from tools.art import brand, cards, icons, landscapes, starter

PARTS = {
    "icons": icons.build,
    "cards": cards.build,
    "brand": brand.build,
    "landscapes": landscapes.build,
    "starter": lambda: starter.write(MAPS / "starter"),
    "sound": sound.build,
}


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description="Rebuild the generated pictures, maps and sounds.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    names = parser.parse_args(arguments).parts or list(PARTS)
    try:
        for name in names:
            if name not in PARTS:
                raise unknown("part", name, PARTS)
        for name in names:
            print(name, flush=True)
            PARTS[name]()
    except InputError as error:
        print(f"make_assets: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
