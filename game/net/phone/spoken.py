"""The names of the page's pictures, for a screen reader."""

from collections.abc import Callable

from game.cast import RUNNERS, runner_name
from game.i18n import _, ngettext, pgettext
from game.net.phone.pictures import face_sprite, portrait_sprite
from game.net.protocol import Json
from game.play.words.marks import MARKS
from game.play.words.terms import die_mark, gain_marks
from game.rules import Die, Face
from game.rules.numbers import pay_of
from game.rules.revisions import every_face
from game.rules.setup import MOST_SEATS

_COUNTS = {"one": 1, "few": 2, "many": 5}
"""A count of each of the kinds that a browser's plural rules tell apart."""

_COUNTED: dict[str, Callable[[int], str]] = {
    "foot": lambda n: ngettext("foot", "feet", n),
    "water-foot": lambda n: ngettext("water foot", "water feet", n),
    "coin": lambda n: ngettext("coin", "coins", n),
    "credit": lambda n: ngettext("credit", "credits", n),
    "sword": lambda n: ngettext("sword", "swords", n),
    "fan": lambda n: ngettext("fan", "fans", n),
    "hand": lambda n: ngettext("die in hand", "dice in hand", n),
    "red-line": lambda n: ngettext("red line", "red lines", n),
    "die": lambda n: ngettext("die", "dice", n),
    "die-light-grey": lambda n: ngettext("light grey die", "light grey dice", n),
    "die-dark-grey": lambda n: ngettext("dark grey die", "dark grey dice", n),
    "die-start": lambda n: ngettext("start die", "start dice", n),
    "die-white": lambda n: ngettext("white die", "white dice", n),
    "die-brown": lambda n: ngettext("brown die", "brown dice", n),
    "die-red": lambda n: ngettext("red die", "red dice", n),
    "die-green": lambda n: ngettext("green die", "green dice", n),
    "die-orange": lambda n: ngettext("orange die", "orange dice", n),
    "die-purple": lambda n: ngettext("purple die", "purple dice", n),
    "die-yellow": lambda n: ngettext("yellow die", "yellow dice", n),
    "die-blue": lambda n: ngettext("blue die", "blue dice", n),
}


def sprite_names() -> Json:
    """Each sprite's name, or its names by count. They may hold icons. A sprite with none is a decoration."""
    names: Json = dict.fromkeys(MARKS.values(), _("symbol"))
    names |= {icon: {kind: name(n) for kind, n in _COUNTS.items()} for icon, name in _COUNTED.items()}
    names |= {
        "money": pgettext("after a count", "money"),
        "power": _("power"),
        "jetpack": _("jetpack"),
        "shortcut": _("shortcut"),
    }
    names |= {portrait_sprite(runner): runner_name(runner) for runner in RUNNERS}
    names |= {f"seat-{n}": _("seat {number}").format(number=n) for n in range(1, MOST_SEATS + 1)}
    for die in Die:
        for face in {*every_face(die), Face.SYMBOL}:
            names[face_sprite(die, face)] = f"{die_mark(die)}: {_face_name(die, face)}"
    return names


def _face_name(die: Die, face: Face) -> str:
    if face >= Face.SYMBOL:
        return "[power]" if face is Face.POWER else f"[{MARKS[die]}]"
    return gain_marks(pay_of(face)) or _("blank")
