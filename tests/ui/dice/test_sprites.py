import itertools

import numpy as np
import pygame
import pytest

from game.rules.dice import COLOURS, DICE, FACES, Die, Face
from game.ui.dice import cube, views
from game.ui.dice.faces import face_picture, face_sprite
from game.ui.dice.sprites import bank_for, portrait
from game.ui.dice.stills import still
from game.ui.drawing import palette

EVERY_FACE = [(die, face) for die in DICE for face in sorted(set(FACES[die]))]


def pixels(surface):
    return pygame.surfarray.array3d(pygame.transform.smoothscale(surface, (16, 16))).astype(float)


def printed_on(die, face):
    """Which pixels of a face differ from the die's own colour."""
    return (
        np.abs(pygame.surfarray.array3d(face_picture(die, face, 100)) - np.array(palette.DICE[die])).max(-1)
        > 12
    )


def test_every_face_differs_from_every_other_at_the_least_size():
    sprites = [pixels(face_sprite(die, face, 22)) for die, face in EVERY_FACE]
    assert min(np.abs(a - b).max() for a, b in itertools.combinations(sprites, 2)) > 40


@pytest.mark.parametrize(("die", "face"), EVERY_FACE)
def test_a_hit_fills_its_face_and_a_miss_is_bare_but_for_one_corner(die, face):
    printed = printed_on(die, face)
    if face is Face.BLANK:
        assert 0 < printed.sum() == printed[:35, :35].sum() < 500
    else:
        assert printed.sum() > 2000


def test_misses_differ_by_kind_without_colour():
    marks = [printed_on(die, Face.BLANK) for die in DICE]
    assert min((a ^ b).sum() for a, b in itertools.combinations(marks, 2)) > 80


@pytest.mark.parametrize("yaw", cube.REST_YAWS)
def test_a_die_at_rest_looks_as_the_cube_does_when_it_stops(yaw):
    for die in COLOURS:
        faces = sorted(set(FACES[die]))
        stills = {face: pixels(still(die, face, yaw, 80)) for face in faces}
        for side, face in enumerate(FACES[die]):
            seen = pixels(portrait(die, cube.lying(side, yaw), 80))[3:-3, 3:10]
            assert min(faces, key=lambda other: np.abs(stills[other][3:-3, 3:10] - seen).mean()) is face


@pytest.mark.parametrize("smooth", [False, True])
def test_a_tumbling_sprite_looks_like_a_cube_cast_in_that_very_orientation(smooth):
    def framed(sprite):
        ground = pygame.Surface((120, 120))
        ground.blit(sprite, sprite.get_rect(center=(60, 60)))
        return pixels(ground)

    orientations = cube.turn(np.random.default_rng(1).normal(0, 2, (40, 3)))
    exact = [framed(portrait(Die.BLUE, orientation, 68)) for orientation in orientations]
    for number, attitude in enumerate(views.attitudes(orientations).tolist()):
        drawn = framed(bank_for(68).moving(Die.BLUE, FACES[Die.BLUE], views.Attitude(*attitude), 68, smooth))
        errors = [np.abs(drawn - other).mean() for other in exact]
        assert np.argmin(errors) == number
