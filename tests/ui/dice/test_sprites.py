import itertools
import math

import numpy as np
import pygame
import pytest

from game.rules.dice import DICE, FACES, Die
from game.ui.dice import cube
from game.ui.dice.faces import face_picture, face_sprite
from game.ui.dice.shading import cast
from game.ui.dice.sprites import bank_for, paint
from game.ui.dice.tray import Tray

EVERY_FACE = [(die, face) for die in DICE for face in sorted(set(FACES[die]))]


def pixels(surface):
    return pygame.surfarray.array3d(pygame.transform.smoothscale(surface, (16, 16))).astype(float)


def test_every_face_differs_from_every_other_at_the_least_size():
    sprites = [pixels(face_sprite(die, face, 22)) for die, face in EVERY_FACE]
    assert min(np.abs(a - b).max() for a, b in itertools.combinations(sprites, 2)) > 50


@pytest.mark.parametrize("die", DICE)
def test_a_blank_bears_a_faint_mark(die):
    assert 10 < np.ptp(pixels(face_picture(die, FACES[die][-1])), axis=(0, 1)).max() < 90


def test_a_cube_at_rest_shows_its_face_the_right_way_up():
    size = 80
    for die in DICE:
        for side, face in enumerate(FACES[die]):
            sprite = bank_for(40).resting(die, side, 0, size)
            top = pygame.Rect(0, 0, size * 0.7, size * 0.66)
            top.center = sprite.width / 2, sprite.height / 2 - size * 0.163
            seen = pixels(sprite.subsurface(top))
            errors = {}
            for other in set(FACES[die]):
                printed = pixels(face_picture(die, other).subsurface(24, 24, 112, 112))
                errors[other, "mirrored"] = np.abs(seen - printed[::-1]).mean() + 0.5
                for quarter in range(4):
                    errors[other, quarter] = np.abs(seen - np.rot90(printed, quarter)).mean() + 0.5 * (
                        quarter > 0
                    )
            assert min(errors, key=errors.get) == (face, 0), die


def test_the_picture_does_not_jump_where_one_symmetry_gives_way_to_the_next():
    half_way = math.pi / 4 / cube.POSE_UNIT
    for axis in np.eye(3):
        early, late = cast(axis * half_way, 80), cast(-axis * half_way, 80)
        for symmetry, matrix in enumerate(cube.SYMMETRIES):
            following = cube.nearest_symmetries(cube.turn(axis * math.pi / 2) @ matrix)
            before = pixels(paint(early, 80, Die.BLUE, symmetry, 40))
            after = pixels(paint(late, 80, Die.BLUE, following, 40))
            assert np.abs(before - after).max() < 30


def test_warming_ends_and_a_spent_budget_returns_at_once():
    tray = Tray(0)
    assert not tray.warm(DICE, -1)
    assert tray.warm(DICE, 60)
    assert not bank_for(tray.die_size).bake_one()
