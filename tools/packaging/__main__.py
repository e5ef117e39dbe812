"""Freeze the game, prove that it plays, and only then pack it."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from tools.packaging import BuildError, archive, smoke
from tools.run import ROOT

WORK = ROOT / "build"
SPEC = Path(__file__).with_name("cubitos.spec")


def freeze() -> Path:
    """The folder that a player gets."""
    frozen, work, folder = WORK / "frozen", WORK / "pyinstaller", WORK / archive.FOLDER_NAME
    for old in (frozen, work, folder):
        if old.exists():
            shutil.rmtree(old)
    options = ["--log-level=WARN", f"--distpath={frozen}", f"--workpath={work}"]
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, SPEC]):
        raise BuildError("PyInstaller stopped; it says why above.")
    archive.lay_out(frozen, work / SPEC.stem / "licences", folder)
    return folder


def main() -> int:
    argparse.ArgumentParser(
        "tools/build.py", description="Make this system's download in dist/."
    ).parse_args()
    destination = ROOT / "dist" / archive.file_name()
    destination.unlink(missing_ok=True)
    try:
        print("Freezing the game...", flush=True)
        folder = freeze()
        smoke.test(archive.program_in(folder))
        archive.pack(folder, destination)
    except BuildError as error:
        print(f"The build failed: {error}", file=sys.stderr)
        return 1
    print(f"Made {destination.relative_to(ROOT)}, {destination.stat().st_size / 1e6:.1f} MB.")
    print(archive.requirement(folder))
    return 0


if __name__ == "__main__":
    sys.exit(main())
