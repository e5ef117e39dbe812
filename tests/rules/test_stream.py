from collections import Counter
from itertools import pairwise

from game.rules import Die, Face, Piece, Zone
from game.rules.dice import FACES
from game.rules.piece import outcomes_of
from game.rules.stream import Stream, fair_sides, seeded_number

OUTCOMES = outcomes_of(FACES)
BLUES = [Piece(Die.BLUE, Zone.ROLL)] * 12


def chi_squared(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_sides_are_even():
    # Enough to show the bias of taking a byte modulo 6. A fair source passes 999 times in 1,000.
    assert chi_squared(Counter(fair_sides("even", 1_000_000)), 6) < 20.5


def test_one_toss_says_nothing_about_the_next():
    firsts = [fair_sides(f"7:0:{toss}", 1)[0] for toss in range(20_000)]
    assert chi_squared(Counter(pairwise(firsts)), 36) < 66.6


def test_each_face_comes_up_as_often_as_it_is_printed():
    stream = Stream("faces")
    faces = Counter(piece.face for _ in range(2000) for piece in stream.toss(BLUES, OUTCOMES))
    for face, printed in Counter(FACES[Die.BLUE]).items():
        assert abs(faces[face] / faces.total() - printed / 6) < 0.01


def test_a_key_gives_the_same_numbers_everywhere():
    """Saves and replays depend on it."""
    assert list(fair_sides("7:0:1", 9)) == [3, 4, 5, 5, 0, 3, 3, 0, 1]
    assert seeded_number("7:start", 1000) == 256


def test_a_copy_rolls_the_same_without_disturbing_the_original():
    stream = Stream("copy", script=[((Die.BLUE, Face.POWER),)])
    twin = stream.copy()
    assert [twin.toss(BLUES, OUTCOMES) for _ in range(3)] == [stream.toss(BLUES, OUTCOMES) for _ in range(3)]
