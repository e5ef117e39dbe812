from fractions import Fraction

import pytest

from game import i18n
from game.play.shown.awards import AwardKind, awards_of
from game.play.shown.deeds import deeds_of
from game.records import Participant, positions
from game.rules import PUSH, Die, events
from tests.play.stated import FIGHT, bust, buy, feet, gain, push, run, stated
from tests.records.playing import new_match, play
from tools.driving.recorded_races import recorded


def given(record):
    return {award.kind: (award.seat, award.moment.round, award.detail) for award in awards_of(record)}


def test_the_boldest_push_is_the_likeliest_bust_that_did_not_come():
    record = stated(
        [[feet(3, misses=4), push(4), run(3)], [feet(3, misses=1), bust(1)]],
        [[run(1)], [feet(3, misses=2), push(2), run(1)]],
    )
    assert given(record)[AwardKind.BOLDEST_PUSH] == (1, 2, "Pushed at 69% risk, and hit")


def test_the_cruellest_bust_weighs_the_loss_by_how_safe_it_looked():
    record = stated(
        [[feet(6, misses=1), bust(1)], [feet(4, misses=6), bust(6)]],
        [[feet(3, misses=7), bust(7)], [run(1)]],
    )
    assert given(record)[AwardKind.CRUELLEST_BUST] == (1, 1, "Lost 4[foot] at 33% risk")


def test_a_bust_that_cost_nothing_is_not_cruel():
    assert AwardKind.CRUELLEST_BUST not in given(stated([[feet(6, misses=1), push(1)], [bust(1)]]))


def test_the_longest_run_is_the_most_steps_of_one_round():
    record = stated([[run(5)], [run(2)]], [[run(5)], [run(7)]])
    assert given(record) == {
        AwardKind.LONGEST_RUN: (1, 2, "7 steps gained in a round"),
        AwardKind.FRONT_RUNNER: (0, 1, "2 rounds in the lead"),
    }


def test_a_comeback_is_a_gap_that_was_closed():
    record = stated(
        [[run(9)], [run(3)], []],
        [[run(1)], [run(5)], [run(1)]],
        [[run(1)], [run(3)], [run(9)]],
        [[run(2)], [], []],
    )
    assert given(record)[AwardKind.BEST_COMEBACK] == (1, 3, "Closed a gap of 6 steps")


def test_a_gap_of_two_is_no_comeback():
    assert AwardKind.BEST_COMEBACK not in given(stated([[run(2)], []], [[], [run(3)]]))


@pytest.mark.parametrize(
    ("deeds", "kind", "detail"),
    [
        ([feet(3, misses=6), push(6), push(5)], AwardKind.HOT_STREAK, "2 risky pushes in a row"),
        ([FIGHT], AwardKind.DUELLIST, "1 fight won"),
        ([gain(fans=3)], AwardKind.CROWD_PLEASER, "3 fans won"),
        ([buy(Die.WHITE, 5), buy(Die.RED, 3)], AwardKind.BIG_SPENDER, "8[money] spent on dice"),
        ([], AwardKind.STEADY_HAND, "2 rounds with no bust"),
        ([feet(3, misses=1), bust(1)], AwardKind.BEST_ROUND, "1 hit in a round"),
    ],
)
def test_a_person_who_is_outdone_in_the_first_four_still_gets_something_true(deeds, kind, detail):
    rival = [feet(9, misses=2), push(2), bust(1), buy(Die.BROWN, 2), run(9)]
    record = stated([deeds, rival], [[feet(1)], [run(1)]])
    assert [(each.kind, each.detail) for each in awards_of(record) if each.seat == 0] == [(kind, detail)]


def test_nobody_is_called_best_at_what_a_rival_did_better():
    record = stated([[gain(fans=2), buy(Die.RED, 3)], [gain(fans=3), buy(Die.WHITE, 5), run(1)]])
    assert set(given(record)) == {AwardKind.LONGEST_RUN, AwardKind.STEADY_HAND}


def test_between_equal_claims_a_person_comes_first():
    record = stated([[run(4)], [run(1)]], [[run(1)], [run(4)]], [[run(1)], []], players=["easy", "human"])
    assert given(record)[AwardKind.LONGEST_RUN][0] == 1


@pytest.mark.parametrize("seed", range(6))
def test_in_a_real_race_every_person_has_an_award_and_the_figures_are_those_of_the_rules(seed):
    record = play(new_match(seed, runners=[Participant("human")] * (2 + seed % 3))).record
    awards, table = awards_of(record), record.snapshot.table
    assert {award.seat for award in awards} == set(range(len(table.players)))
    chances = [[] for _ in table.players]
    for race, entry in zip(positions(record), record.entries, strict=True):
        if entry.action == PUSH and any(getattr(event, "could_bust", False) for event in entry.events):
            chances[entry.seat].append(race.view(entry.seat).bust_chance())
    for deeds, player in zip(deeds_of(record), table.players, strict=True):
        assert [gamble.chance for gamble in deeds.gambles] == chances[deeds.seat]
        assert (deeds.busts, deeds.fans, deeds.won) == (
            player.busts,
            player.fans,
            deeds.seat == record.winner,
        )
    assert max(max(each, default=0) for each in chances) > Fraction(1, 4)
    happened = list(record.events())
    assert isinstance(happened[awards[0].moment.last], events.Rolled)


def test_an_unfinished_race_has_no_awards():
    assert awards_of(recorded("human", "easy", actions=80)) == []


def test_the_words_follow_their_reader():
    award = awards_of(stated([[run(5)], []]))[0]
    with i18n.speaking("uk"):
        assert (award.title, award.detail) == ("Найдовший ривок", "+5 кроків за раунд")
