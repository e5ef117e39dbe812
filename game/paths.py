"""Where the shipped files and the player's own files live."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel or a desktop build carries the files inside the package; a checkout keeps them beside it.
_SHIPPED = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _SHIPPED / "assets"
MAPS = _SHIPPED / "maps"


def _home_or(platform_folder: Path) -> Path:
    home = os.environ.get("CUBITOS_HOME")
    return Path(home) if home else platform_folder


@contextmanager
def scratch_home() -> Iterator[None]:
    """Use an empty home inside the block, with the default settings and none of the player's files."""
    before = os.environ.get("CUBITOS_HOME", "")
    with tempfile.TemporaryDirectory() as home:
        os.environ["CUBITOS_HOME"] = home
        try:
            yield
        finally:
            os.environ["CUBITOS_HOME"] = before


def settings_folder() -> Path:
    return _home_or(platformdirs.user_config_path("cubitos", appauthor=False))


def data_folder() -> Path:
    return _home_or(platformdirs.user_data_path("cubitos", appauthor=False))


def races_folder() -> Path:
    return data_folder() / "races"


def typed_path(text: str) -> Path:
    """A path as a person typed it, in which `~` is their home."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path.expanduser raises for an unknown user)


def courses_folder() -> Path:
    return data_folder() / "courses"


def setups_folder() -> Path:
    return data_folder() / "set-ups"


def sending_folder() -> Path:
    return data_folder() / "to-send"


def logs_folder() -> Path:
    return data_folder() / "logs"
