from dataclasses import fields
from itertools import groupby
from pathlib import Path

import pytest

from game.rules import PASS, PUSH, Buy, Die, MoveTo, Pick, Place, Zone
from game.rules.revisions import under_revision
from tests.bots.racing import choice, decisions, published
from tests.rules.position import pieces, position

GOLDEN = Path(__file__).with_name("golden")


def _word(value):
    if isinstance(value, Place):
        return f"{value.lap}.{value.space}"
    if isinstance(value, tuple):
        return ",".join(piece.die.id for piece in value)
    return getattr(value, "id", None) or str(value).replace(", swords=0", "")


def transcript(number):
    """A line for each seat's turn at a stage."""
    played = [
        (f"round {race.round} seat {decision.seat}:", decision.ask.id, action)
        for race, decision, action in decisions(
            under_revision(published(number), 1), ["baseline"] * (2 + number % 3), seed=number
        )
    ]
    lines = []
    for heading, moves in groupby(played, key=lambda move: move[0]):
        words = [
            f"{ask}="
            + (" ".join(_word(getattr(action, f.name)) for f in fields(action)) or type(action).__name__)
            for _, ask, action in moves
        ]
        lines.append(" ".join([heading, *words]))
    return lines


@pytest.mark.parametrize("number", range(7))
def test_it_plays_the_golden_transcript(number):
    assert transcript(number) == (GOLDEN / f"cards-{number + 1}.txt").read_text("utf-8").splitlines()


def test_it_draws_its_dearest_dice_and_dark_grey_before_light():
    me = position(new_round=True, roll="light*6", draw="light*3 dark brown purple")
    assert sorted(choice("baseline", me).pieces) == sorted(pieces("purple brown dark", Zone.DRAW))


@pytest.mark.parametrize(
    ("active", "roll", "expected"),
    [
        ("light*3", "light*7", PUSH),
        ("light*3", "light*6", PASS),
        ("light*3", "white dark", PASS),  # Exactly 1 in 3.
        ("light*2", "light", PUSH),
    ],
)
def test_it_pushes_unless_at_risk_of_one_in_three(active, roll, expected):
    assert choice("baseline", position(active=active, roll=roll)) == expected


def test_it_keeps_its_misses_after_a_bust():
    assert choice("baseline", position(active="light*3", roll="light*2").push("miss")) == PASS


def test_it_leaves_dice_in_active():
    assert choice("baseline", position("rock-on", active="green light*2", roll="light")) == PASS


@pytest.mark.parametrize(("roll", "lost"), [("dark light", "light"), ("dark", None)])
def test_it_chooses_to_lose_only_light_greys(roll, lost):
    me = position("reliever-beaver", active="orange", roll=roll).run()
    assert choice("baseline", me) == (Pick(tuple(pieces(lost, Zone.ROLL))) if lost else PASS)


@pytest.mark.parametrize(("at", "stop"), [(20, (0, 21)), (28, (1, 0))])
def test_it_buys_feet_only_to_finish(at, stop):
    me = position(active="dark:foot", credits=8, at=at).run()
    assert choice("baseline", me) == MoveTo(Place(*stop))


def test_it_prefers_a_reward_among_equally_far_stops():
    me = position(course="S . . .\nc1 . . F", active="dark:foot").run()
    assert choice("baseline", me) == MoveTo(Place(0, 4))


@pytest.mark.parametrize(("owned", "bought"), [("", Die.WHITE), ("white", Die.BLUE)])
def test_it_buys_the_dearest_die_and_between_equals_the_rarer(owned, bought):
    me = position(active="light*5", draw=owned).run().stay()
    assert choice("baseline", me) == Buy(bought)
