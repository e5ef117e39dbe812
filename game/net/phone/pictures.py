"""The names by which the page finds a picture: a sprite of its own sheet, or a file's address."""

from game.modes.tour.standing import HATS
from game.paths import ASSETS
from game.play.words.terms import shown_face
from game.rules import Card, Die, Face, Setup

MODEL = "frog"
"""The runner who poses for the rules."""


def face_sprite(die: Die, face: Face) -> str:
    return f"face-{die.id}-{face.id}"


def faces_of(setup: Setup, die: Die) -> list[str]:
    return [face_sprite(die, shown_face(setup, die, face)) for face in setup.numbers.faces[die]]


def portrait_sprite(runner: str, hat: str = "") -> str:
    return f"runner-{runner}-in-{hat}" if any(each.id == hat for each in HATS) else f"runner-{runner}"


def figure_sprite(runner: str, pose: str) -> str:
    return f"runner-{runner}-{pose}"


def card_file(card: Card) -> str:
    """A card with no picture of its own shows its colour's character."""
    own = f"cards/{card.picture_id}.svg"
    return f"assets/{own}" if (ASSETS / own).is_file() else f"assets/cards/families/{card.die.id}.svg"
