import json
from dataclasses import replace
from itertools import pairwise, product

import pytest

from game.modes.cup.standings import LONGEST_TAG, Cup, Heat, cup_before, cup_of
from game.records.errors import Flaw
from game.records.tags import CUP_TAG
from game.rules import Handicap
from tools.driving.recorded_races import recorded

SAMPLE = (
    '{"id":"5f0c2a9be1d34c77","length":3,"handicaps":[{},{"credits":2}],"head_starts":true,'
    '"heats":[{"setup_id":"race-1","rounds":11,"positions":[1,2]}]}'
)
"""The tag as it was first written."""


def cup(*finishes, length=7, head_starts=False):
    heats = tuple(Heat("race-1", 10, positions) for positions in finishes)
    return Cup("test", length, (Handicap(),) * len(finishes[0]), head_starts, heats)


def test_points_go_by_place_and_level_runners_share_the_better():
    assert cup((2, 4, 1, 3)).points == [3, 1, 5, 2]
    assert cup((2, 4, 1, 3), (1, 2, 2, 4)).points == [8, 4, 8, 3]


@pytest.mark.parametrize("seats", range(4, 9))
def test_at_any_table_every_place_counts_a_win_most_and_one_last_place_earns_two_credits(seats):
    after_one = cup(tuple(range(1, seats + 1)), head_starts=True)
    gaps = [better - worse for better, worse in pairwise([*after_one.points, 0])]
    assert min(gaps) == 1 and gaps[0] == max(gaps) == 2
    assert [after_one.head_start(seat) for seat in (0, seats - 1)] == [0, 2]
    assert cup_before(after_one.tags()) == after_one


def test_two_and_three_seats_have_the_first_points_and_the_head_starts_of_four():
    assert (cup((1, 2)).points, cup((1, 2, 3)).points) == ([5, 3], [5, 3, 2])
    assert cup((1, 2), head_starts=True).head_start(1) == 1


def test_a_tie_goes_to_more_wins_and_then_to_the_latest_race():
    more_wins = cup((1, 2, 3, 4), (4, 2, 3, 1))
    assert more_wins.points == [6, 6, 4, 6]
    assert more_wins.standings == [3, 0, 1, 2]
    assert cup((1, 2), (2, 1), length=2).winner == 1


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_cup_of_two_has_one_winner(seats):
    orders = product(range(seats), repeat=seats)
    finishes = {tuple(1 + sum(other < each for other in order) for each in order) for order in orders}
    for pair in product([each for each in finishes if each.count(1) == 1], repeat=2):
        over = cup(*pair, length=2)
        assert [seat for seat in over.seats if over.position(seat) == 1] == [over.winner]


def test_the_last_in_the_cup_picks_and_not_the_last_in_the_race():
    assert cup((1, 3, 2), (1, 3, 2), (3, 2, 1)).picker == 1


def test_head_starts_grow_with_the_gap_and_come_on_top_of_the_lobbys():
    after_one = cup((1, 2, 3, 4), head_starts=True)
    assert list(map(after_one.head_start, range(4))) == [0, 1, 1, 2]
    assert cup(*[(1, 2, 3, 4)] * 5, head_starts=True).head_start(3) == 4
    assert cup((1, 2, 3, 4)).head_start(3) == 0
    assert replace(after_one, handicaps=(Handicap(4, 2),) * 4).handicap(3) == Handicap(6, 2)


def test_a_record_carries_the_cup_and_its_finish_adds_the_points():
    before = cup_before({CUP_TAG: SAMPLE})
    assert before.tags() == {CUP_TAG: SAMPLE}
    assert cup_of(recorded("baseline", "random", actions=20, tags=before.tags())) == before
    record = recorded("baseline", "random", tags=before.tags())
    assert record.winner == 0
    assert cup_of(record).heats[1:] == (Heat("race-1", record.rounds, (1, 2)),)
    assert cup_of(recorded("baseline", "random", "random", actions=1, tags=before.tags())) is None


@pytest.mark.parametrize(
    "change",
    [
        {"id": "../up"},
        {"length": 1},
        {"length": 8},
        {"length": True},
        {"handicaps": [{}]},
        {"handicaps": [{}, {"credits": 100}]},
        {"head_starts": "no"},
        {"seed": 1},
        *(
            {"heats": [{"setup_id": "race-1", "rounds": 9, "positions": each}]}
            for each in ([1, 1], [1, 5], [1])
        ),
        {"heats": [{"setup_id": "[foot]", "rounds": 9, "positions": [1, 2]}]},
        {"heats": [{"setup_id": "race-1", "rounds": 9, "positions": [1, 2]}] * 4},
    ],
    ids=str,
)
def test_a_cup_that_makes_no_sense_is_refused(change):
    stored = json.loads(SAMPLE) | change
    with pytest.raises(Flaw):
        Cup.from_json(stored)
    assert cup_before({CUP_TAG: json.dumps(stored)}) is None


@pytest.mark.parametrize("tag", ["", "null", "[" * 4000, SAMPLE[:-1], SAMPLE + " " * LONGEST_TAG], ids=len)
def test_a_garbled_tag_leaves_a_single_race(tag):
    assert cup_before({CUP_TAG: tag}) is None
