"""Makes the download for this system in dist/: `python tools/build.py`. It needs only Python.

The work is done by `tools.packaging`, in an environment of its own under build/.
"""

import sys
from pathlib import Path


def main(arguments: "list[str]") -> int:
    from tools.run import ROOT, SetupError, environment, hand_over

    try:
        python = environment(ROOT / "build" / "environment", "build")
    except SetupError as error:
        print(error, file=sys.stderr)
        return 2
    return hand_over([python, "-m", "tools.packaging", *arguments], ROOT)


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    sys.exit(main(sys.argv[1:]))
