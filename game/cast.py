"""The eight runners. Their ids are stored in records and settings."""

from game.i18n import N_, _

_NAMES = {
    "fox": N_("Ember"),
    "robot": N_("Sprocket"),
    "chick": N_("Pip"),
    "elephant": N_("Plum"),
    "frog": N_("Puddle"),
    "rabbit": N_("Mochi"),
    "octopus": N_("Inky"),
    "bull": N_("Bruno"),
}
RUNNERS: tuple[str, ...] = tuple(_NAMES)


def runner_name(runner: str) -> str:
    return _(_NAMES[runner])
