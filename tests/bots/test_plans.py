"""Forced plans: `hard` follows them, and their measure takes out luck but not cost."""

import numpy as np
import pytest

from game.modes.tour.stops import STOPS
from game.rules import PASS, Buy, Die, MoveTo, Place
from tests.bots.racing import choice
from tests.rules.position import position
from tools.measure import plans
from tools.measure.shopping_lists import Planner

POOL = "light*5 dark*2"


def planned(wanted, me):
    return Planner(wanted).choose(me.race.view(0), me.decision)


def running(*, at=2, draw=POOL, **more):
    me = position(course=f"S{' .' * 29} F", draw=draw, at=at, **more)
    me.table.round = 3
    return me.run()


def test_every_stop_has_a_measured_plan_and_every_plan_has_its_cards():
    assert [plan.where for plan in plans.ADVISED] == list(STOPS)
    for plan in (*plans.ADVISED, *plans.NEGLECTED):
        assert plan.wanted.keys() <= {card.id for card in plans.setup_at(plan.where).cards}


@pytest.mark.parametrize(
    ("stated", "is_forced"), [({}, True), ({"draw": f"{POOL} orange*2"}, False), ({"at": 20}, False)]
)
def test_a_planner_buys_its_dice_until_it_has_them_or_it_is_too_late(stated, is_forced):
    me = running(active="light*7", **stated).stay()
    assert choice("hard", me) != Buy(Die.ORANGE)
    assert planned({"dugout": 2}, me) == (Buy(Die.ORANGE) if is_forced else choice("hard", me))


def test_a_planner_saves_for_a_dear_die_and_does_not_run_on_its_price():
    saving, able = running(credits=9).stay(), running(credits=12)
    assert planned({"rollosaurus": 1}, saving) == PASS != choice("hard", saving)
    assert planned({"rollosaurus": 1}, able) == MoveTo(Place(0, 2))


def test_luck_is_taken_out_of_a_plans_cost():
    lucks = np.random.default_rng(1).normal(size=(2, 20, 3)) + 1
    trials = [
        [plans.Trial(cost - 5 * luck[0], 2, luck) for luck in some]
        for cost, some in zip((0, 8), lucks, strict=True)
    ]
    assert np.array(plans.steps_behind(trials)) == pytest.approx(np.array([[0, 0], [8, 0]]), abs=1e-6)


@pytest.mark.parametrize(
    ("behind", "margin", "held", "verdict"),
    [
        (1, 2, 2, "works"),
        (6, 2, 2, "poor"),
        (6, 7, 2, "unclear"),
        (1, 9, 2, "unclear"),
        (1, 2, 0.2, "too dear"),
    ],
)
def test_a_verdict_needs_the_dice_and_an_interval_that_bears_it_out(behind, margin, held, verdict):
    assert plans.verdict(behind, margin, held) == verdict


def test_a_trial_plays_the_plan():
    assert plans.trial(plans.Plan("twist-1", {"bob": 1}), 1, 0).held > 0
