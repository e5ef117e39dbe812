"""The recorded motion of hundreds of seeded tosses."""

import random

import numpy as np
import pytest

from game.rules.dice import FACES
from game.ui.dice import cube
from game.ui.dice.floor import Floor
from game.ui.dice.piece import TrayPiece
from game.ui.dice.toss import Toss
from game.ui.dice.views import CAMERA, VIEWS
from tests.ui.dice.rolls import roll

CORNER = 0.64
"""From a rounded die's centre to its corner, seen from above."""


@pytest.fixture(scope="module")
def tosses():
    made = []
    for seed in range(360):
        chance = random.Random(seed)
        count = 1 + seed % 30 if seed % 40 else 64
        floor = Floor.for_dice(count, chance.choice((0.8, 1.5, 2.0, 2.7, 3.8, 4.5)))
        rolled = roll(count, seed)
        pieces = [
            TrayPiece(die, FACES[die], FACES[die].index(face), chance.choice(cube.REST_YAWS))
            for die, face in rolled
        ]
        thrown = count if seed % 3 else chance.randint(1, count)
        places = floor.spread(floor.free_places(np.empty((0, 2)), count - thrown, chance))
        for piece, place in zip(pieces[thrown:], places, strict=True):
            piece.spot = tuple(place / floor.size)
        toss = Toss(floor, pieces[:thrown], pieces[thrown:], seed % 4 == 0, seed)
        made.append((floor, rolled[:thrown], toss.animation))
    return made


def degrees_between(first, second):
    return np.degrees(np.arccos(np.clip(((first * second).sum(axis=(-1, -2)) - 1) / 2, -1, 1)))


def test_dice_stay_in_the_tray_once_they_have_landed(tosses):
    for floor, _, animation in tosses:
        places = animation.tracks[17:, :, :2] * floor.size
        assert (places >= CORNER).all()
        assert (places <= floor.size - CORNER).all()


def test_dice_come_to_rest_apart_and_on_the_felt(tosses):
    for floor, _, animation in tosses:
        places = animation.tracks[-1, :, :2] * floor.size
        gaps = np.linalg.norm(places[:, None] - places, axis=-1) + 9 * np.eye(len(places))
        assert gaps.min() >= 2 * CORNER
        assert np.abs((animation.tracks[-1] - animation.tracks[-2])[:, :2] * floor.size).max() < 0.08
        assert np.abs(animation.tracks[-1, :, 2]).max() < 1e-6


def test_the_rolled_face_ends_on_top_and_nearly_upright(tosses):
    for _, rolled, animation in tosses:
        for (die, face), orientation in zip(rolled, animation.tumble.orientations[-1], strict=True):
            sides = orientation @ cube.SIDES
            top = sides[:, 2, 2].argmax()
            assert FACES[die][top] is face
            assert sides[top, 2, 2] == pytest.approx(1)
            assert degrees_between(sides[top], np.eye(3)) < 12.5


def test_dice_tumble_and_no_frame_jumps(tosses):
    for floor, _, animation in tosses:
        turns = degrees_between(animation.tumble.orientations[1:], animation.tumble.orientations[:-1])
        assert turns.max() < 33
        assert turns.sum(axis=0).min() > 270
        assert np.abs(np.diff(animation.tracks[17:, :, :2], axis=0) * floor.size).max() < 0.8


def test_the_drawn_attitude_keeps_close_to_the_true_orientation(tosses):
    for _, rolled, animation in tosses[:90]:
        view, symmetry, degrees, _, _ = np.moveaxis(animation.attitudes, -1, 0)
        drawn = cube.turn(-np.radians(degrees)[..., None] * cube.UP) @ VIEWS[view] @ cube.SYMMETRIES[symmetry]
        errors = degrees_between(drawn, CAMERA @ animation.tumble.orientations)
        assert errors.max() < (9 if len(rolled) < 5 else 40 if len(rolled) < 14 else 70)
        assert errors[-1].max() < 4


def test_in_a_slow_toss_one_die_stands_on_its_corner_after_the_rest_have_stopped(tosses):
    for _, _, animation in tosses[::4]:
        upward = np.abs(animation.tumble.orientations[60, :, 2])
        assert np.isclose(upward, 3**-0.5).all(axis=-1).sum() == 1
        assert np.isclose(upward.max(axis=-1), 1).sum() == len(upward) - 1
