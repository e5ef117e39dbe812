from dataclasses import replace
from itertools import permutations
from unittest.mock import Mock

import numpy as np
import pytest

from game.bots import make_bot
from game.bots.learned.rollouts import Origin, Policy, Rollouts
from game.bots.learned.win_estimator import WinEstimator
from game.courses.setups import build_setup
from game.records import Match, Participant, positions
from game.records.record import Entry
from game.rules import PASS, PUSH, Ask, Die, Face, MoveTo, Place
from game.rules.stream import Stream
from game.simulate.report import analysis, choices, effort
from game.simulate.report.analysis import analyse
from game.simulate.report.choices import sample
from game.simulate.report.figures import Account, RoundStats, explain
from tests.rules.position import position
from tools.driving.recorded_races import play_bots, recorded, reported

POOL = "light*7 dark*2"
ALL_HIT = ((Die.LIGHT_GREY, Face.COIN),) * 7 + ((Die.DARK_GREY, Face.FOOT),) * 2


@pytest.fixture
def hasty(monkeypatch):
    """Few rollouts, for tests in which luck need not be exact."""
    monkeypatch.setattr(effort, "WORK", 100)


def rollouts_of(table):
    appraiser = WinEstimator(table.setup, len(table.players))
    return Rollouts(appraiser, Policy.quick(appraiser, exact_pushes=True), table, 36, seed=0)


def with_first_tosses(monkeypatch, hits_by_seat):
    """Whenever the race is played, each seat's first toss hits with just these dice."""

    def streams(seed, seats):
        return [Stream(f"{seed}:{seat}", script=[hits_by_seat[seat]]) for seat in range(seats)]

    monkeypatch.setattr("game.rules.race._streams", streams)
    match = Match.begin(build_setup("race-1"), [Participant("baseline")] * 2, 1)
    for seat in (0, 1):
        match.apply(seat, match.race.decision(seat).options[0])
    return match.record


@pytest.mark.parametrize("lucky", [0, 1])
def test_a_hand_that_all_hits_is_luck_for_its_seat_and_bad_luck_for_the_rival(monkeypatch, lucky):
    accounts = analyse(with_first_tosses(monkeypatch, {lucky: ALL_HIT, 1 - lucky: ()})).accounts
    assert accounts[lucky].own_luck > 0.1
    assert accounts[1 - lucky].own_luck == pytest.approx(0)  # It may roll them all again, with no risk.
    assert accounts[1 - lucky].rivals_luck == pytest.approx(-accounts[lucky].own_luck)


def test_luck_averages_zero_even_for_a_bot_that_plays_nothing_like_the_rollouts(monkeypatch):
    monkeypatch.setattr(effort, "WORK", 30)
    records = [recorded("random", "baseline", seed=seed, actions=4) for seed in range(80)]
    lucks = np.array([analyse(record).accounts[0].own_luck for record in records])
    assert lucks.std() > 0.001
    assert abs(lucks.mean()) < 3 * lucks.std() / len(lucks) ** 0.5


def test_what_one_seat_gains_the_others_lose():
    accounts = reported("human", "human", "human", "baseline")[1].accounts
    for part in ("luck", "choices", "unexplained"):
        assert sum(getattr(account, part) for account in accounts) == pytest.approx(0, abs=1e-6)


def test_the_accounts_and_the_verdict_are_the_same_whoever_is_marked_as_a_person(hasty):
    marked, unmarked = (analyse(recorded(first, "baseline")) for first in ("human", "baseline"))
    assert (marked.accounts, explain(marked)) == (unmarked.accounts, explain(unmarked))


def test_luck_is_the_same_however_the_seats_took_turns_at_rolling(hasty):
    record = recorded("baseline", "baseline", actions=30)
    match, left = Match.begin(record.setup, record.runners, record.seed), list(record.entries)
    match.apply(1, left.pop(next(n for n, entry in enumerate(left) if entry.seat == 1)).action)
    for entry in left:
        match.apply(entry.seat, entry.action)
    lucks = [[account.own_luck for account in analyse(each).accounts] for each in (record, match.record)]
    assert lucks[0] == pytest.approx(lucks[1])


def test_a_race_that_was_tried_again_with_fresh_dice_is_followed(hasty):
    match = Match.retry(recorded("baseline", "baseline"), 2, seed=9)
    report = analyse(play_bots(match, [make_bot("baseline", 1, seat) for seat in range(2)], 20))
    assert all(account.own_luck for account in report.accounts)


@pytest.mark.parametrize(
    ("chances", "turn"), [((0.5, 0.9, 0.3, 0.7, 0.8), 3), ((0.5, 0.6, 0.9, 0.95), 2), ((0.5, 0.1, 0.2), 3)]
)
def test_a_race_turns_in_the_winners_best_round_once_it_is_ahead_for_good(chances, turn):
    report = reported("human", "baseline")[1]
    *rounds, end = (replace(report.end, win_chance=(chance, 1 - chance)) for chance in (*chances, 1))
    assert explain(replace(report, rounds=tuple(rounds), end=end, winner=0)).round == turn


def test_a_sample_is_right_on_average_and_takes_the_largest_for_sure():
    sizes, values = np.array([1, 50, 2, 3, 1, 4, 2.0]), np.array([3, 1, 4, 1, 5, 9, 2])
    samples = [sample(sizes, 3, offset) for offset in np.arange(0.0005, 1, 0.001)]
    assert all(len(taken) == 3 and taken[1] == 1 for taken in samples)
    sums = [sum(values[place] * times for place, times in taken.items()) for taken in samples]
    assert np.mean(sums) == pytest.approx(values.sum(), rel=0.01)


def test_each_round_has_its_chances_steps_and_dice():
    record, report = reported("human", "baseline")
    assert len(report.rounds) == record.rounds
    assert all(sum(moment.win_chance) == pytest.approx(1) for moment in report.stats)
    assert (report.rounds[0].dice, report.rounds[0].steps_to_go[0]) == (
        (9, 9),
        report.rounds[0].steps_to_go[1],
    )
    assert report.end.win_chance[record.winner] == 1
    assert report.end.steps_to_go[record.winner] <= 0 < report.rounds[0].steps_to_go[0]
    assert min(report.end.dice) > 9


def test_the_costliest_decisions_are_the_peoples_and_point_at_their_entries():
    record, report = reported("human", "baseline")
    before = list(positions(record))
    costs = [mistake.cost for mistake in report.costliest]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    assert sum(costs) <= -report.accounts[0].own_choices
    for mistake in report.costliest:
        entry, race = record.entries[mistake.entry], before[mistake.entry]
        assert (entry.seat, entry.action, race.round) == (0, mistake.chosen, mistake.round)
        assert race.refusal(0, mistake.better) is None


def test_with_only_bots_any_seats_decisions_are_shown(hasty):
    report = analyse(recorded("master", "random", actions=40))
    assert {mistake.seat for mistake in report.costliest} == {1}
    assert report.accounts[1].own_choices < report.accounts[0].own_choices <= 0


def test_throwing_away_a_winning_move_is_a_mistake():
    record, _report = reported("human", "baseline")
    track, winner = record.setup.track, record.winner
    index, finishing = next(
        (index, entry)
        for index, entry in enumerate(record.entries)
        if entry.seat == winner
        and isinstance(entry.action, MoveTo)
        and track.steps_to_go(entry.action.place) <= 0
    )
    race = list(positions(record))[index]
    staying = replace(finishing, action=MoveTo(race.view(winner).me.place))
    blunder, changes = choices.weigh(choices.doubt_about(index, race, staying), rollouts_of(race.table))
    assert changes[winner] == pytest.approx(-blunder.cost) == -changes[1 - winner]
    assert blunder.entry == index
    assert track.steps_to_go(blunder.better.place) <= 0


def test_a_doubt_is_a_mistake_only_if_the_rollouts_bear_it_out():
    me = last_hope()
    wise, unwise = (
        choices.Doubt(0, me.race.view(0), me.decision, *pair) for pair in permutations((PUSH, PASS))
    )
    rollouts = rollouts_of(me.table)
    assert choices.weigh(wise, rollouts) is None
    assert choices.weigh(unwise, rollouts)[0].cost == pytest.approx(1 / 6, abs=0.03)


def test_the_choices_cost_no_more_than_the_chance_that_they_lost():
    """With no dice left to fall, a gap is exact but for the network's error, so some of it is doubted."""
    me = position(active="purple", draw=POOL, at=15, rivals=[{"draw": POOL, "at": 19}]).run()
    near, far = MoveTo(Place(0, 17)), MoveTo(Place(0, 19))
    rollouts = rollouts_of(me.table)
    gap = np.subtract(*(rollouts.chances(Origin(me.table, (0, move)))[0] for move in (far, near)))
    mistake, _changes = choices.weigh(choices.Doubt(0, me.race.view(0), me.decision, near, far), rollouts)
    assert gap / 2 < mistake.cost < gap * 0.95


def test_one_rounds_rash_pushes_are_shown_once():
    worst = reported("human", "baseline")[1].costliest[0]
    milder = replace(worst, chance=worst.better_chance - worst.cost / 2)
    trifle = replace(
        worst, decision=replace(worst.decision, ask=Ask.RIVAL), chance=worst.better_chance - 1e-5
    )
    assert choices.costliest([milder, trifle, worst], [0]) == (worst,)


def test_a_long_races_sample_is_scaled_and_leaves_no_seat_unjudged(hasty, monkeypatch):
    record = recorded("random", "random", actions=160)
    whole = analyse(record)
    monkeypatch.setattr(choices, "MOST_WEIGHED", 60)
    report = analyse(record)
    assert whole.unweighed == 0 < report.unweighed
    for sampled, full in zip(report.accounts, whole.accounts, strict=True):
        assert sampled.own_choices == pytest.approx(full.own_choices, rel=0.4)
        assert sampled.luck == full.luck


def test_passing_at_every_chance_is_put_down_to_choices(hasty):
    class Timid:
        def choose(self, view, decision):
            return PASS if PASS in decision.options else make_bot("baseline", 1, 0).choose(view, decision)

    match = Match.begin(build_setup("race-1"), [Participant("human"), Participant("hard")], 1)
    report = analyse(play_bots(match, [Timid(), make_bot("hard", 1, 1)], 30))
    assert report.accounts[0].choices < -0.05


@pytest.mark.parametrize(
    ("chance", "better", "shown"), [(0.002, 0.008, 0), (0.992, 0.998, 0), (0.002, 0.02, 1), (0.98, 0.998, 1)]
)
def test_a_mistake_is_not_shown_if_its_chances_would_read_the_same(chance, better, shown):
    me = position(active="purple", roll="light")
    mistake = choices.Mistake(0, me.race.view(0), me.decision, PUSH, PASS, chance, better)
    assert len(choices.costliest([mistake], [0])) == shown


def last_hope():
    """The rival has rolled enough to win, so a push at 5 to 1 against is all that is left."""
    rival = {"active": "purple", "draw": POOL, "at": 28}
    return position(active="purple light*2", roll="purple", at=26, draw=POOL, rivals=[rival])


def test_a_move_is_good_if_the_obvious_one_was_clearly_worse():
    me = last_hope()
    move = choices.good_move(choices.trap_avoided(0, me.race, Entry(0, PUSH, ())), rollouts_of(me.table))
    assert (move.chosen, move.obvious, move.obvious_chance) == (PUSH, PASS, pytest.approx(0))
    assert move.gain == pytest.approx(1 / 6, abs=0.03)


def test_a_move_that_is_unusual_but_no_better_is_not_praised():
    me = position(active="purple", draw=POOL, at=15, rivals=[{"draw": POOL, "at": 19}]).run()
    trap = choices.trap_avoided(0, me.race, Entry(0, MoveTo(Place(0, 17)), ()))
    assert trap.chosen == MoveTo(Place(0, 19))
    assert choices.good_move(trap, rollouts_of(me.table)) is None


@pytest.mark.parametrize(
    ("misses", "action", "is_a_choice"),
    [(1, PASS, False), (5, PASS, True), (7, PUSH, True), (12, PUSH, False)],
)
def test_an_obvious_push_or_pass_is_no_real_choice(misses, action, is_a_choice):
    me = position(active="purple light*2", roll=f"light*{misses}")
    assert bool(choices.trap_avoided(0, me.race, Entry(0, action, ()))) == is_a_choice


@pytest.mark.parametrize("is_borne_out", [True, False])
def test_a_best_move_must_be_borne_out_by_fresh_dice(is_borne_out):
    me = last_hope()
    trap, first = choices.trap_avoided(0, me.race, Entry(0, PUSH, ())), rollouts_of(me.table)
    level = Mock(chances=lambda _origin: np.array([0.5, 0.5]))
    plan = Mock(rollouts=lambda _count, _dice: first if is_borne_out else level)

    def steps():
        yield (yield from analysis._best_moves([trap], [plan], [first]))

    *_shares, best = steps()
    assert list(best) == [0] * is_borne_out


def test_each_person_is_reviewed_on_their_own_moves():
    record, report = reported("human", "human", "human", "baseline")
    assert [review.seat for review in report.reviews] == [0, 1, 2]
    assert report.costliest[0] in [review.worst for review in report.reviews]
    for review in report.reviews:
        for move in filter(None, (review.best, review.worst)):
            entry = record.entries[move.entry]
            assert (entry.seat, entry.action) == (review.seat, move.chosen)


@pytest.mark.parametrize(
    ("luck", "rivals_choices", "end", "says_so"),
    [(1.43, 0, 0, True), (0.2, 0, 1, True), (0.2, 0.1, 1, False), (-0.6, 0.5, 0, True), (0, 0, 0.5, False)],
)
def test_an_account_knows_when_it_leaves_more_unexplained_than_explained(luck, rivals_choices, end, says_so):
    assert Account(0.5, luck, 0, 0, rivals_choices, end).is_mostly_unexplained == says_so


def test_progress_only_rises_and_in_small_steps(hasty):
    shares = []
    analyse(recorded("human", "baseline", actions=60), shares.append)
    assert shares == sorted(shares)
    assert 0 == shares[0] < 0.75 < shares[-1] < 1
    assert max(np.diff(shares)) < 0.2


def test_a_table_of_eight_gets_as_many_rollouts_as_one_of_four():
    def count(seats):
        began = RoundStats((1 / seats,) * seats, (20,) * seats, (9,) * seats)
        return effort.shared_out([effort.Need(began, 5, False, 2 * seats)] * 10)[0]

    assert count(8) == count(4) == 12
