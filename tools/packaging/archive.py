"""The folder that a player gets on each system, and the archive that carries it."""

import platform
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from game import __version__, licences
from tools.packaging import BuildError
from tools.packaging.contents import ICON

FILES = Path(__file__).with_name("files")
FOLDER_NAME = f"cubitos-{__version__}"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
LARGEST_LINUX_ARCHIVE = 60_000_000

_PROGRAMS = {"linux": "cubitos", "windows": "cubitos.com", "macos": "Cubitos.app/Contents/MacOS/cubitos"}
_HOW_TO_START = {
    "linux": "Run `cubitos`. To put the game in your desktop's menu, run `add-to-menu.sh`.",
    "windows": "Unpack everything, then double-click cubitos.exe. In a terminal, type `.\\cubitos --help`.",
    "macos": "Drag Cubitos into Applications, then open it.",
}
_WITH_DEBUG_SYMBOLS = ("libpython3*", "python3*/lib-dynload/*.so", "pymunk/*.so", "iroh/*.so")
"""Not the libraries that wheels bring along: they were patched after linking, and `strip` can spoil those."""
_LIBRARIES = {"linux": "_internal", "windows": "_internal", "macos": "Cubitos.app/Contents/Frameworks"}


def file_name() -> str:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    return f"{FOLDER_NAME}-{SYSTEM}-{machine}.{'tar.gz' if SYSTEM == 'linux' else 'zip'}"


def program_in(folder: Path) -> Path:
    """The program to give commands to."""
    return folder / _PROGRAMS[SYSTEM]


def oldest_glibc(folder: Path) -> str:
    """The newest glibc version that any binary in `folder` asks for."""
    binaries = (file.read_bytes() for file in folder.rglob("*") if file.is_file() and not file.is_symlink())
    versions = {
        int(minor)
        for content in binaries
        if content.startswith(b"\x7fELF")
        for minor in re.findall(rb"\0GLIBC_2\.(\d+)(?:\.\d+)?(?=\0)", content)
    }
    return f"2.{max(versions)}"


def requirement(folder: Path) -> str:
    if SYSTEM == "linux":
        return f"It needs Linux with glibc {oldest_glibc(folder)} or later."
    if SYSTEM == "macos":
        return f"It was made for macOS {platform.mac_ver()[0].partition('.')[0]} or later."
    return "It was made for Windows 10 or later."


def _strip(libraries: Path) -> None:
    """A Python that was compiled from source carries a fifth of the download in debug symbols."""
    files = [file for pattern in _WITH_DEBUG_SYMBOLS for file in libraries.glob(pattern)]
    if files and subprocess.call(["strip", "--strip-unneeded", *files]):
        raise BuildError("`strip` stopped; it says why above.")


def lay_out(frozen: Path, notices: Path, folder: Path) -> None:
    """Turn what PyInstaller left in `frozen` into the player's `folder`."""
    if SYSTEM == "macos":
        folder.mkdir()
        (frozen / "Cubitos.app").rename(folder / "Cubitos.app")
    else:
        (frozen / "cubitos").rename(folder)
    if SYSTEM == "windows":
        # A terminal tries .com before .exe: `cubitos simulate` prints and waits, yet the game has no console.
        (folder / "console.exe").rename(program_in(folder))
    if SYSTEM == "linux":
        _strip(folder / _LIBRARIES[SYSTEM])
        shutil.copyfile(ICON, folder / "cubitos.png")
        for name, mode in (("cubitos.desktop", 0o644), ("add-to-menu.sh", 0o755)):
            shutil.copyfile(FILES / name, folder / name).chmod(mode)
    shutil.copytree(notices, folder / "licences", ignore=shutil.ignore_patterns(licences.INDEX))
    template = (FILES / "README.txt").read_text(encoding="utf-8")
    readme = template.format(
        version=__version__,
        start=_HOW_TO_START[SYSTEM],
        requirement=requirement(folder),
        libraries=_LIBRARIES[SYSTEM],
    )
    (folder / "README.txt").write_text(readme, encoding="utf-8")


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Without the builder's name or umask."""
    member.uid, member.gid, member.uname, member.gname = 0, 0, "root", "root"
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


def pack(folder: Path, destination: Path) -> None:
    """Leaves a whole archive, or none."""
    destination.parent.mkdir(exist_ok=True)
    try:
        _compress(folder, destination)
    except (OSError, subprocess.CalledProcessError) as error:
        destination.unlink(missing_ok=True)
        raise BuildError(f"{destination.name} could not be written: {error}") from error
    if SYSTEM == "linux" and (size := destination.stat().st_size) >= LARGEST_LINUX_ARCHIVE:
        destination.unlink()
        raise BuildError(f"the archive is {size:,} bytes, and must be under {LARGEST_LINUX_ARCHIVE:,}.")


def _compress(folder: Path, destination: Path) -> None:
    if SYSTEM == "windows":
        shutil.make_archive(str(destination.with_suffix("")), "zip", folder.parent, folder.name)
    elif SYSTEM == "macos":
        # Python's zip would lose the links inside the app, and with them its signature.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, destination], check=True)
    else:
        with tarfile.open(destination, "w:gz", compresslevel=6) as tar:
            tar.add(folder, folder.name, filter=_for_anyone)
