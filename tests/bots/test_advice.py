import pytest

from game.bots.advice import advise
from game.bots.baseline import BaselineBot
from game.bots.learned.players import MasterBot
from game.bots.learned.playouts import HastyMaster, Playouts
from game.bots.learned.rollouts import Origin, Policy
from game.bots.learned.win_estimator import WinEstimator
from game.courses.setups import as_of, build_setup
from game.estimates import LEAST_CHANCE
from game.rules import PASS, PUSH, MoveTo, Place, Race
from game.rules.state import Stage
from tests.bots.racing import chance_of, decisions, published
from tests.rules.position import position
from tools.measure.hints import near_the_finish

POOL = "light*7 dark*2"


def win_chances(table):
    return WinEstimator(table.setup, len(table.players)).chances(table).tolist()


@pytest.mark.parametrize("number", range(7))
def test_every_decision_gets_legal_advice_best_first(number):
    for race, decision, action in decisions(published(number), ["easy", "random"], seed=number):
        if race.round % 3 == number % 3:
            # Rollouts are slow, so only one of the races has any.
            advice = advise(race.view(decision.seat), decision, also=[action], work=int(number == 2))
            chances = [option.win_chance for option in advice.options]
            assert chances == sorted(chances, reverse=True)
            assert 0 <= chance_of(advice, action) <= advice.options[0].win_chance <= 1
            assert all(option.action in decision.options for option in advice.options)
            assert sum(win_chances(race.table)) == pytest.approx(1)
    assert win_chances(race.table) == [seat == race.winner for seat in range(2)]


def test_in_the_run_phase_the_advice_is_what_master_does():
    for race, decision, action in decisions(published(0), ["master", "master"], seed=1):
        if race.table.stage is Stage.RUN:
            assert advise(race.view(decision.seat), decision).options[0].action == action


@pytest.mark.parametrize("seats", [2, 3, 4, 8])
def test_a_race_begins_about_even(seats):
    assert win_chances(Race(published(0), seats, seed=1).table) == pytest.approx([1 / seats] * seats, abs=0.1)


def test_chances_grow_with_a_lead():
    tables = [
        position(new_round=True, draw=POOL, at=at, rivals=[{"draw": POOL, "at": 15}]).table
        for at in (5, 15, 25)
    ]
    behind, level, ahead = (win_chances(table)[0] for table in tables)
    assert behind < 0.3 < level < 0.7 < ahead


def test_a_silly_move_costs_chance():
    me = position(active="purple", draw=POOL, at=15, rivals=[{"draw": POOL, "at": 19}]).run()
    backwards = MoveTo(Place(0, 11))
    advice = advise(me.race.view(0), me.decision, also=[backwards])
    assert chance_of(advice, backwards) < advice.options[0].win_chance - 0.15


def test_advice_sees_that_a_rival_has_already_rolled_enough_to_win():
    rival = {"active": "purple", "draw": POOL, "at": 28}
    me = position(active="purple light*2", roll="purple", at=26, draw=POOL, rivals=[rival])
    advice = advise(me.race.view(0), me.decision)
    assert chance_of(advice, PASS) < 0.02
    assert chance_of(advice, PUSH) == pytest.approx(1 / 6, abs=0.03)


def test_a_bust_loses_the_water_feet_that_would_finish():
    rival = {"active": "dark:foot*2", "draw": POOL, "at": 28}
    me = position("undercover-fish", active="blue light*2", roll="light", at=29, draw=POOL, rivals=[rival])
    advice = advise(me.race.view(0), me.decision)
    assert chance_of(advice, PASS) > 0.98
    assert chance_of(advice, PUSH) == pytest.approx(1 / 6, abs=0.03)


def test_a_slim_hope_is_advised_over_a_safe_second_place():
    rival = {"active": "purple", "draw": POOL, "at": 28}
    me = position(active="purple*3", roll="purple*3", at=9, draw=POOL, rivals=[rival])
    advice = advise(me.race.view(0), me.decision)
    assert advice.options[0].action == PUSH
    assert chance_of(advice, PASS) < advice.options[0].win_chance == 0.02  # The least that a sample shows.


@pytest.mark.parametrize("at", [1, 10])
def test_a_seat_with_no_hope_is_advised_to_run_as_far_as_it_can(at):
    """From space 10 a push could reach the finish, but not pass the rival."""
    rival = {"active": "purple", "draw": POOL, "at": 28}
    me = position(active="purple*3", roll="purple*2", at=at, draw=POOL, rivals=[rival])
    assert advise(me.race.view(0), me.decision).options[0].action == PASS


def test_a_narrow_gap_between_push_and_pass_is_not_all_believed(monkeypatch):
    me = position(
        active="purple light*2", roll="light*4", at=10, draw=POOL, rivals=[{"draw": POOL, "at": 12}]
    )

    def gap():
        best, other = advise(me.race.view(0), me.decision).options
        return best.win_chance - other.win_chance

    believed = gap()
    monkeypatch.setattr("game.bots.learned.win_estimator._NETWORK_ERROR", 1e-9)
    assert 0 < believed < 0.9 * gap()


def test_a_pass_that_would_only_tie_is_no_sure_thing():
    rival = {"active": "purple", "draw": POOL, "at": 28}
    me = position(active="purple light*2", roll="light", at=28, draw=POOL, rivals=[rival])
    assert 0.1 < chance_of(advise(me.race.view(0), me.decision, work=400), PASS) < 0.9


def test_rollouts_do_not_recall_a_thrifty_move_when_it_is_the_last():
    master = MasterBot()
    policy, moves = Policy(master, master), []
    for rolled in ("dark:foot", "purple"):
        rival = {"active": rolled, "draw": POOL, "at": 27}
        me = position(active="dark:foot light*4", draw=POOL, at=1, rivals=[rival]).run()
        moves.append(policy.choose(me.race.view(0), me.decision))
    assert moves[0] != moves[1] == MoveTo(Place(0, 3))


def test_a_close_race_gets_more_playouts_than_one_that_is_lost():
    def count(at):
        rival = {"active": "purple", "draw": POOL, "at": 28}
        table = position(
            active="purple light*2", roll="purple*3", at=at, draw=POOL, rivals=[rival]
        ).race.table
        return Playouts(WinEstimator(table.setup, 2), table).samples([Origin(table, (0, PUSH))])[0].size

    assert count(27) > 2 * count(1)


def after_baseline_play(setup, seed, actions):
    race, bot = Race(as_of(build_setup(setup), 2), 3, seed), BaselineBot()
    for _ in range(actions):
        seat = race.waiting_seats()[0]
        race.apply(seat, bot.choose(race.view(seat), race.decision(seat)))
    seat = race.waiting_seats()[0]
    return race.view(seat), race.decision(seat)


@pytest.mark.parametrize(
    ("setup", "seed", "actions", "action", "master_wins", "error"),
    [
        ("race-7", 20, 594, PASS, 0, 0.05),
        ("race-3", 79, 189, PUSH, 0.705, 0.15),
        ("race-7", 118, 559, PASS, 0.415, 0.15),  # The next round decides it.
    ],
)
def test_near_the_finish_the_chance_is_what_master_wins(setup, seed, actions, action, master_wins, error):
    """The search alone calls each of these certain, and wrongly. `master_wins` is from 200 playouts."""
    advice = advise(*after_baseline_play(setup, seed, actions))
    assert chance_of(advice, action) == pytest.approx(master_wins, abs=error)


def test_a_hope_that_the_search_and_a_sample_both_miss_is_not_called_none():
    """`master` wins 14 of 300 playouts from here."""
    assert advise(*near_the_finish(624, 2027)).options[0].win_chance > LEAST_CHANCE


def test_a_pass_that_only_seems_to_win_is_not_advised():
    assert advise(*after_baseline_play("race-7", 20, 594), work=200).options[0].action == PUSH


def test_a_hint_near_the_finish_is_the_same_whatever_dice_are_to_come():
    view, decision = after_baseline_play("race-3", 79, 189)
    first, second = (advise(view.imagine(seed).view(view.seat), decision, work=1) for seed in (1, 2))
    assert first == second


def test_with_eight_seats_the_playouts_think_for_four(monkeypatch):
    thinkers, scores = set(), HastyMaster.scores
    monkeypatch.setattr(
        HastyMaster, "scores", lambda bot, view, *rest: thinkers.add(view.seat) or scores(bot, view, *rest)
    )
    rivals = [{"active": "light*3", "draw": POOL, "at": at} for at in (3, 25, 4, 26, 5, 27, 6)]
    table = position(active="purple light*2", roll="purple", at=2, draw=POOL, rivals=rivals).race.table
    Playouts(WinEstimator(table.setup, 8), table).samples([Origin(table, (0, PASS))], work=1)
    assert thinkers == {0, 2, 4, 6}
