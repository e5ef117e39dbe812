"""Why a record cannot be used."""

from game.errors import InputError


class Flaw(Exception):
    """A value that no race could have written. `trail` gathers the keys that lead to it, innermost first."""

    def __init__(self, *trail: str | int) -> None:
        super().__init__()
        self.trail = list(trail)

    @property
    def where(self) -> str:
        return ".".join(map(str, reversed(self.trail)))


def require(is_sound: object, where: str) -> None:
    if not is_sound:
        raise Flaw(where)


class DamagedRecord(InputError):
    """The file was read, and holds no usable race."""


class NewerRecord(InputError):
    """A later version of the game wrote the file, so it is left alone."""
