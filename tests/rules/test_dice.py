import pickle

import pytest

from game.rules import Die, Face, Numbers, Piece, Zone

BOX = {
    "light-grey": ("coin", 28),
    "dark-grey": ("coin foot", 12),
    "start": ("foot two-coins credit", 1),
    "white": ("symbol foot foot", 10),
    "brown": ("symbol three-coins", 10),
    "red": ("symbol power", 10),
    "green": ("symbol power foot", 10),
    "orange": ("symbol power", 10),
    "purple": ("symbol", 10),
    "yellow": ("symbol power", 10),
    "blue": ("symbol power two-coins", 10),
}


@pytest.mark.parametrize("die", Die, ids=lambda die: die.id)
def test_the_dice_are_those_in_the_box(die):
    faces = Numbers().faces[die]
    assert len(faces) == 6
    assert (" ".join(face.id for face in faces if face), Numbers().box[die]) == BOX[die.id]


def test_a_piece_is_the_same_object_after_pickling():
    piece = Piece(Die.GREEN, Zone.ACTIVE, Face.POWER, used=True, borrowed=True)
    assert pickle.loads(pickle.dumps(piece)) is piece
