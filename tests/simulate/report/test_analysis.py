from dataclasses import replace

import pytest

from game.bots import make_bot
from game.courses.setups import build_setup
from game.records import Match, Runner, positions
from game.rules import PASS, Ask, Die, Face, MoveTo
from game.rules.stream import Stream
from game.simulate.report import choices
from game.simulate.report.analysis import analyse
from game.simulate.report.luck import luck_of
from tools.driving.recorded_races import play_bots, recorded, reported

ALL_HIT = ((Die.LIGHT_GREY, Face.COIN),) * 7 + ((Die.DARK_GREY, Face.FOOT),) * 2


def with_first_tosses(monkeypatch, hits_by_seat):
    """Whenever the race is played, each seat's first toss hits with just these dice."""

    def streams(seed, seats):
        return [Stream(f"{seed}:{seat}", script=[hits_by_seat[seat]]) for seat in range(seats)]

    monkeypatch.setattr("game.rules.race._streams", streams)
    match = Match.begin(build_setup("race-1"), [Runner("baseline")] * 2, 1)
    for seat in (0, 1):
        match.apply(seat, match.race.decision(seat).options[0])
    return match.record


@pytest.mark.parametrize("lucky", [0, 1])
def test_a_hand_that_all_hits_is_lucky_and_one_that_all_misses_is_not(monkeypatch, lucky):
    luck = luck_of(with_first_tosses(monkeypatch, {lucky: ALL_HIT, 1 - lucky: ()}))
    assert luck[lucky] > 0 > luck[1 - lucky]


def test_luck_averages_zero_over_many_opening_rolls():
    lucks = [luck_of(recorded("baseline", "baseline", seed=seed, actions=1))[0] for seed in range(150)]
    spread = (sum(luck**2 for luck in lucks) / len(lucks)) ** 0.5
    assert spread > 0.001
    assert abs(sum(lucks) / len(lucks)) < 3 * spread / len(lucks) ** 0.5


def test_each_round_has_its_chances_steps_and_dice():
    record, report = reported("human", "baseline")
    assert len(report.rounds) == record.rounds
    assert all(sum(moment.win_chance) == pytest.approx(1) for moment in report.moments)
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
    assert sum(costs) <= -report.choices[0]
    for mistake in report.costliest:
        entry, race = record.entries[mistake.entry], before[mistake.entry]
        assert (entry.seat, entry.action, race.round) == (0, mistake.chosen, mistake.round)
        assert race.refusal(0, mistake.better) is None


def test_with_only_bots_any_seats_decisions_are_shown():
    report = analyse(recorded("hard", "random", actions=40))
    assert {mistake.seat for mistake in report.costliest} == {1}
    assert report.choices[1] < report.choices[0] <= 0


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
    match = Match.retry(record, index, seed=1)
    match.apply(finishing.seat, MoveTo(match.race.view(winner).me.place))
    (blunder,) = choices.mistakes_among(choices.choices_of(match.record)[-1:])
    assert blunder.entry == index
    assert track.steps_to_go(blunder.better.place) <= 0


def test_one_rounds_rash_pushes_are_shown_once():
    worst = reported("human", "baseline")[1].costliest[0]
    milder = replace(worst, chance=worst.better_chance - worst.cost / 2)
    trifle = replace(
        worst, decision=replace(worst.decision, ask=Ask.RIVAL), chance=worst.better_chance - 1e-5
    )
    assert choices.costliest([milder, trifle, worst], [0]) == (worst,)


def test_a_long_race_weighs_the_peoples_decisions_first(monkeypatch):
    record, whole = reported("human", "baseline")
    everyones = choices.choices_of(record)
    peoples = sum(choice.view.seat == 0 for choice in everyones)
    monkeypatch.setattr(choices, "MOST_WEIGHED", peoples)
    report = analyse(record)
    assert (whole.unweighed, report.unweighed) == (0, len(everyones) - peoples)
    assert report.choices == (pytest.approx(whole.choices[0], rel=0.2), 0)
    assert report.luck == whole.luck


def test_passing_at_every_chance_is_put_down_to_choices():
    class Timid:
        def choose(self, view, decision):
            return PASS if PASS in decision.options else make_bot("baseline", 1, 0).choose(view, decision)

    match = Match.begin(build_setup("race-1"), [Runner("human"), Runner("hard")], 1)
    report = analyse(play_bots(match, [Timid(), make_bot("hard", 1, 1)], 30))
    assert report.choices[0] < report.choices[1] - 0.05
