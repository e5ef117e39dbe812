"""The strip keeps its markers apart, and in the order of the race."""

from itertools import combinations, product
from random import Random

import pytest

from game.courses.library import SHIPPED
from game.courses.setups import build_setup
from game.rules import Place
from game.ui.race.parts.strip import line_up


def dry_places(track):
    places = (Place(lap, space) for lap in (0, 1) for space in range(len(track.course(lap).spaces)))
    return [place for place in places if not track.is_water(place) and not track.is_stranded(place)]


@pytest.mark.parametrize("course", SHIPPED)
def test_eight_markers_stand_apart_in_the_order_of_their_steps_to_go(course):
    track, chance = build_setup(course=course).track, Random(1)
    everywhere = sorted(dry_places(track), key=track.rank)
    for first in range(0, len(everywhere), 3):
        places = tuple(chance.choices(everywhere[first : first + chance.choice([1, 12, 99])], k=8))
        *spots, flag = line_up(track, places)
        markers = list(zip(spots, map(track.steps_to_go, places), strict=False))
        assert all(0 < spot < 1280 for spot in (*spots, flag))
        assert all((spot > flag) == (to_go <= 0) for spot, to_go in markers)
        for (left, further), (right, nearer) in combinations(sorted(markers), 2):
            assert right - left >= 56 and nearer <= further


@pytest.mark.parametrize("course", SHIPPED)
def test_the_red_lines_between_two_markers_are_those_between_the_runners(course):
    track = build_setup(course=course).track
    kinds = {(track.steps_to_go(at), track.lines_behind(at)): at for at in dry_places(track) if not at.lap}
    for (first, leader), (second, chaser) in product(kinds.items(), repeat=2):
        if first != second and first[0] <= second[0] and first[1] >= second[1]:
            ahead, behind, *lines, _flag = line_up(track, (leader, chaser))
            assert sum(behind < line < ahead for line in lines) == first[1] - second[1]
