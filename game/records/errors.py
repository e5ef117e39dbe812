"""Why a record cannot be used."""

from pathlib import Path

from game.errors import InputError


class Flaw(Exception):
    """A value that no race could have written. `trail` gathers the keys that lead to it, innermost first."""

    def __init__(self, *trail: str | int) -> None:
        super().__init__()
        self.trail = list(trail)

    @property
    def where(self) -> str:
        return ".".join(map(str, reversed(self.trail)))


class Unknown(Flaw):
    """A name or a revision that this version lacks, and a later one may have."""


def require(is_sound: object, where: str) -> None:
    if not is_sound:
        raise Flaw(where)


class RecordError(InputError):
    """A file cannot be opened. `reason` says why in a sentence that does not name it."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(path, reason)
        self.path, self.reason = path, reason

    def __str__(self) -> str:
        return f"{self.path}: {self.reason}"


class DamagedRecord(RecordError):
    """The file was read, and holds no usable race."""


class NewerRecord(RecordError):
    """A later version of the game wrote the file, so it is left alone."""
