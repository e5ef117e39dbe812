"""A race under house rules: its words, its record and its results."""

from dataclasses import replace
from functools import cache
from random import Random
from statistics import median

import pytest

from game.bots import make_bot
from game.bots.advice import advise
from game.courses.setups import RANDOM, build_setup
from game.modes.custom.choice import RaceChoice
from game.modes.ghost.run import Ghost
from game.modes.single import plan_rematch
from game.modes.words import race_name
from game.play.prompts.tips import Tips
from game.play.seats.entrant import Entrant
from game.play.shown.deeds import deeds_of
from game.play.shown.purchases import winners_dice
from game.play.shown.state import Shown
from game.play.words.commentary import tell
from game.play.words.house_rules import differences, setup_differences
from game.play.words.literal import as_written
from game.play.words.rulebook import pages
from game.play.words.story import round_line, round_title
from game.records import Match, check, read_record, write_record
from game.records.progress.finishes import finish_of
from game.records.progress.results import Progress
from game.rules import PASS, Buy, Die, Gain, Numbers, Race, events
from game.rules.house_rules import SPRINT_PURSE
from game.simulate.report import effort
from game.simulate.report.analysis import analyse
from game.simulate.series import play_out
from tests.play.agreement import assert_agrees
from tools.driving.random_setups import random_design
from tools.driving.recorded_races import new_match, play_bots

SPRINT = RaceChoice(numbers=Numbers(sprint=SPRINT_PURSE)).build()
PAIR = [Entrant("human"), Entrant("random")]
OWN_CAT = replace(random_design(Random(1), Die.WHITE), name="Tom")


@cache
def won(setup, tour=None):
    match = new_match(setup, PAIR, 3, {"tour": tour} if tour else None)
    record = play_bots(match, [make_bot("baseline", 3, 0), make_bot("random", 3, 1)])
    assert record.winner == 0
    return record


def shown_of(record):
    return Shown.after(record.setup, [each.handicap for each in record.runners], record.events())


def test_a_sprint_takes_at_least_three_rounds_fewer():
    def rounds(setup, seed):
        race = Race(setup, 4, seed, quiet=True)
        play_out(race, [make_bot("baseline", seed, seat) for seat in range(4)])
        return race.round

    usual, short = (median(rounds(setup, seed) for seed in range(9)) for setup in (build_setup(), SPRINT))
    assert short <= usual - 3


@pytest.mark.parametrize("player", ["baseline", "easy", "normal", "hard", "master", "plum@hard", "inky@easy"])
def test_a_bot_spends_nearly_all_of_the_purse(player):
    race = Race(SPRINT, 4, 1)
    play_out(race, [make_bot(player, 1, seat) for seat in range(4)], max_rounds=0)
    assert race.round == 1
    assert all(
        sum(SPRINT.prices[p.die] for p in each.pool) >= SPRINT_PURSE - 4 for each in race.table.players
    )


def test_the_hint_buys_and_does_not_take_a_rivals_finished_shopping_for_a_lead():
    race, bot = Race(SPRINT, 2, 1), make_bot("master", 1, 1)
    while decision := race.decision(1):
        race.apply(1, bot.choose(race.view(1), decision))
    options = advise(race.view(0), race.decision(0)).options
    assert isinstance(options[0].action, Buy) and 0.35 < options[0].win_chance < 0.65
    assert options[-1].action == PASS and options[-1].win_chance < 0.2


def test_a_sprint_is_saved_shown_and_undone_in_the_middle_of_its_shopping(tmp_path):
    match = new_match(SPRINT, PAIR, 1)
    for seat, action in ((0, Buy(Die.WHITE)), (0, Buy(Die.WHITE)), (1, Buy(Die.WHITE)), (1, PASS)):
        match.apply(seat, action)
    write_record(match.record, tmp_path / "race.json")
    match = Match.resume(read_record(tmp_path / "race.json"))
    shown = shown_of(match.record)
    assert_agrees(shown, match.race.table)
    assert round_title(shown) == "Sprint shop"
    assert round_line(SPRINT, [], shown.seats[0].rounds[0]) == "Bought 2[die-white]."
    assert analyse(match.record).costliest == ()
    match.undo(0)
    assert [player.coins for player in match.race.table.players] == [SPRINT_PURSE - 5, 0]
    assert check(match.record).divergence is None


def test_the_shopping_is_no_round_for_a_ghost_a_feat_or_the_winners_dice():
    record = won(SPRINT)
    assert_agrees(shown_of(record), record.snapshot.table)
    assert len(Ghost.of(record, 0).rounds) == len(deeds_of(record)[0].rounds) == record.rounds
    dice = winners_dice(record)
    assert {len(each.payouts) for each in dice} == {record.rounds}
    assert sum(price for each in dice for number, price in each.purchases if not number) == 12 + 12 + 5


def test_the_report_blames_a_purse_that_was_thrown_away(monkeypatch):
    monkeypatch.setattr(effort, "WORK", 200)
    match = new_match(SPRINT, PAIR, 1)
    match.apply(0, PASS)
    report = analyse(play_bots(match, [make_bot("baseline", 1, 0)] * 2, actions=6))
    worst = report.costliest[0]
    assert (worst.seat, worst.round, worst.chosen, len(report.rounds)) == (0, 0, PASS, 1)
    assert worst.cost > 0.25 and 0.35 < report.accounts[0].start < 0.65


def test_the_tip_of_a_sprints_shop_is_its_own():
    race, tips, said = Race(SPRINT, 2, 1), Tips(set(), 0, PAIR[0]), []
    tips.note_taught()
    while words := tips.for_decision(race.view(0), race.decision(0)):
        said.append(words)
        tips.note_seen(race.view(0), race.decision(0))
    assert "round 1" in said[0] and not any("Discard" in words for words in said)


def test_no_tip_tells_of_a_refill_when_there_is_nothing_to_refill_from():
    race, tips = Race(RaceChoice(numbers=Numbers(limit=15)).build(), 2, 1), Tips(set(), 0, PAIR[0])
    tips.note_seen(race.view(0), race.decision(0))
    assert tips.for_decision(race.view(0), race.decision(0)) == ""


def test_an_empty_step_of_the_fan_track_is_not_told_as_a_gain():
    assert tell(SPRINT, [], events.Gained(0, Gain())) == ""


def test_the_rulebook_has_the_races_own_numbers():
    def book(numbers):
        return " ".join(f"{point.title}: {point.words}" for page in pages(numbers) for point in page.points)

    numbers = Numbers(11, 5, 7, 4, (Die.RED,) * 6, fan_track=(Gain(),) * 21, sprint=33)
    stated = (
        "Draw 11",
        "11 at first",
        "held 5[die]",
        "Every 7[money]",
        "up to 4[die]",
        "6[die-red]",
        "up to 21",
    )
    assert [words for words in (*stated, "33[coin]") if words not in book(numbers)] == []
    assert [words for words in (*stated, "Shop first") if words in book(Numbers())] == []


@pytest.mark.parametrize(
    ("numbers", "words"),
    [
        (Numbers(fan_track=(Gain(),)), "Each fan pays nothing, and you can have 1[fan] at most."),
        (
            Numbers(fan_track=(Gain(), Gain(credits=1, hand_tokens=2))),
            "Fans pay in turn: – · 1[credit]+2[hand].",
        ),
        (
            Numbers().with_starting_dice({Die.DARK_GREY: 0, Die.RED: 1}),
            "Everyone starts with 7[die-light-grey] [die-red], not 7[die-light-grey] 2[die-dark-grey].",
        ),
    ],
)
def test_a_difference_in_words(numbers, words):
    assert differences(numbers) == [words]


def test_the_differences_name_the_tables_own_cards():
    assert setup_differences(build_setup()) == []
    [line] = setup_differences(RaceChoice(cards=(OWN_CAT,)).build())
    assert line == "The table’s own card: [die-white]\N{NO-BREAK SPACE}Tom."


def test_a_name_is_never_read_as_an_icon():
    name = race_name("custom", {"retry": "1"}, "[die] {0} on Friday night")
    assert "[" not in name and as_written(name) == "[die] {0} on Friday night, tried again"


@pytest.mark.parametrize(
    ("setup", "tour", "is_a_record"),
    [
        (replace(build_setup(), name="Friday"), None, True),
        (SPRINT, None, False),
        (replace(SPRINT, id=RANDOM), None, False),
        (SPRINT, "twist-1", True),
    ],
)
def test_a_win_under_house_rules_counts_but_sets_no_record_unless_they_are_a_twist(setup, tour, is_a_record):
    progress = Progress.of([finish_of(won(setup, tour))])
    assert (progress.wins, bool(progress.fastest_win()), bool(progress.best())) == (1, *[is_a_record] * 2)


@pytest.mark.parametrize("base", ["race-2", RANDOM])
def test_a_rematch_keeps_the_rules_the_own_cards_and_the_name(base):
    setup = RaceChoice(base, cards=(OWN_CAT,), numbers=Numbers(foot_price=2), name="Friday").build(1)
    again = plan_rematch(new_match(setup, PAIR, 1).record, PAIR, 2).setup
    assert (again.numbers, again.name, again.card(Die.WHITE)) == (setup.numbers, "Friday", OWN_CAT.card())
    assert (again.cards != setup.cards) == (base == RANDOM)
