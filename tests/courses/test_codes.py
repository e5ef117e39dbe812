import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations
from random import Random

import pytest

from game.bots import BOT_IDS
from game.cast import LEVELS, RIVALS, level_of, rival_of
from game.courses import codes, setups
from game.courses.codes import ALPHABET, SharedRace, daily_race, read_code, write_code
from game.courses.library import SHIPPED
from game.courses.setups import MOST_LAPS, SETUP_IDS, as_of, build_setup
from game.errors import InputError
from game.rules import CARDS, Numbers
from game.rules.revisions import under_revision

# A code outlives the version that made it: never change what these mean.
PINNED = {
    "100-000-0N6-TTY": (
        "race-1 nothing-goes-right",
        "smelly-cat rich-dog mr-soldier rock-on dugout rollosaurus reckless-cheese bob",
        "human normal normal",
        7,
    ),
    "AC2-ZZZ-ZX7-DZC": (
        "grand-finale still-waters-run-deep testing-the-waters",
        "smelly-cat dapper-doggie el-bandito rolling-stoned the-babe cubasaurus"
        " the-cheese-stands-alone stogie",
        "human human easy hard",
        2**32 - 1,
    ),
    "B00-004-M0J-TG8-SVP-3P7": (
        "random nothing-goes-right",
        "fat-cat dr-livingstone punch-guy pineapple-rocks batter-beaver shimmy-shimmy-dino"
        " reckless-cheese stogie",
        "human hard",
        2026,
    ),
    "000-000-0CZ-GPG-6G5-YEV": (
        "custom" + " still-waters-run-deep testing-the-waters" * 3,
        "schmutz dapper-doggie el-bandito rolling-stoned the-babe cubasaurus the-cheese-stands-alone bob",
        "baseline random human normal",
        -5,
    ),
    "D00-000-0ZP-F0C-MC": (
        "race-1 nothing-goes-right",
        "smelly-cat rich-dog mr-soldier rock-on dugout rollosaurus reckless-cheese bob",
        "human pip@hard master",
        7,
    ),
    "R02-Q00-006-XPJ-MJY-EWY-SRK-QW": (
        "random nothing-goes-right",
        "fat-cat dr-livingstone punch-guy pineapple-rocks batter-beaver shimmy-shimmy-dino"
        " reckless-cheese stogie",
        "bruno@master human ember@easy inky@normal",
        2026,
    ),
}
DAILY = {
    date(2027, 1, 1): (
        "random still-waters-run-deep",
        "schmutz wizard mr-soldier punk-fruit the-babe you-bet-jurassican reckless-cheese bob",
        "human sprocket@easy mochi@normal ember@hard",
        2941039056,
    ),
    date(2028, 2, 29): (
        "random ahead-of-the-curve",
        "fast-cat captain-bark champion keep-on-rollin mr-bats shimmy-shimmy-dino"
        " ledercheesen undercover-fish",
        "human ember@easy sprocket@normal bruno@hard",
        3082213914,
    ),
}
PAIR = ("human", "easy")


def described(race):
    setup = race.setup
    route = " ".join([setup.id, *(leg.id for leg in setup.legs)])
    return route, " ".join(card.id for card in setup.cards), " ".join(race.players), race.seed


def test_codes_and_daily_races_keep_their_meaning():
    assert {code: described(read_code(code)) for code in PINNED} == PINNED
    assert [write_code(read_code(code)) for code in PINNED] == list(PINNED)
    assert [read_code(code).setup.revision for code in PINNED] == [1, 1, 1, 1, 1, 2]
    assert {day: described(daily_race(day)) for day in DAILY} == DAILY


def test_every_race_that_the_game_offers_has_a_short_code():
    chance = Random(1)
    for _ in range(300):
        seed, changes = chance.getrandbits(32), {}
        if chance.random() < 0.6:
            changes = {
                "course": chance.choice([None, *SHIPPED]),
                "laps": chance.randint(1, MOST_LAPS),
                "cards": [chance.choice(family) for family in setups.PUBLISHED_CARDS],
            }
        setup = build_setup(chance.choice(SETUP_IDS), seed=seed, **changes)
        race = SharedRace(
            setup,
            tuple(chance.choices(["human", *sorted(set(BOT_IDS) - {"master"})], k=chance.randint(2, 4))),
            seed,
        )
        code = write_code(race)
        assert read_code(code) == race
        assert len(codes.tidied(code)) == (18 if setup.id in ("custom", "random") else 12) + len("R03")


@pytest.mark.parametrize("seed", [0, -1, 2**32, 2**64 - 1, 1 - 2**64])
def test_an_unusual_seed_makes_a_longer_code(seed):
    race = SharedRace(build_setup("grand-finale", laps=9), ("bruno@master",) * 4, seed)
    assert read_code(write_code(race)) == race


def test_a_code_from_another_process_gives_the_same_race():
    program = (
        "from game.courses.codes import *; from game.courses.setups import build_setup;"
        "print(write_code(SharedRace(build_setup('random', seed=99), ('human', 'easy'), 99)))"
    )
    code = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert read_code(code) == SharedRace(build_setup("random", seed=99), PAIR, 99)


@pytest.mark.parametrize(
    "typed",
    [
        "1000000n6tty",
        " 1 000\t000 N6T ty\r\n",
        "lOO–ooo—0n6_tty",
        "IOO-000-ОN6-ТТУ",
        "１００\u200b000\u00a00N6TTY",
    ],
)
def test_case_spacing_and_look_alikes_do_not_matter(typed):
    assert read_code(typed) == read_code("100-000-0N6-TTY")


def slips(code):
    for at in range(len(code)):
        yield code[:at] + code[at + 1 :]
        yield from (code[:at] + mark + code[at + 1 :] for mark in ALPHABET)
    for first, second in combinations(range(len(code)), 2):
        marks = list(code)
        marks[first], marks[second] = marks[second], marks[first]
        yield "".join(marks)


def test_any_wrong_missing_or_swapped_character_is_refused():
    longest = write_code(SharedRace(build_setup("race-3", laps=9), PAIR, 2**64 - 1))
    for code in map(codes.tidied, [*PINNED, longest]):
        for mistyped in set(slips(code)) - {code}:
            with pytest.raises(InputError, match=r"mistake|too short"):
                read_code(mistyped)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("", "too short"), ("100-000", "too short"), ("100?000", "only Latin"), ("1" * 10_000, "too long")],
    ids=["empty", "part", "mark", "long"],
)
def test_what_is_no_code_is_refused_with_the_reason(typed, reason):
    with pytest.raises(InputError, match=reason):
        read_code(typed)


@pytest.mark.parametrize("body", ["Z000000000", "RZZ1000000000", "R02Z000000000"])
def test_a_form_or_a_revision_from_a_later_version_says_so(body):
    with pytest.raises(InputError, match="Update the game"):
        read_code(body + codes._check(body))


def test_a_code_names_its_revision_after_the_first():
    races = [SharedRace(as_of(build_setup("race-3"), n), PAIR, 7) for n in (1, 2, 3)]
    written = list(map(write_code, races))
    assert written[:2] == ["300-000-0N5-9R4", "R02-300-000-0N5-92V"]
    assert written[2].startswith("R03-300-000-0N5-9")
    assert list(map(read_code, written)) == races


def test_a_layout_under_another_revision_is_a_course_of_ones_own():
    old = as_of(build_setup(), 2)
    for mixed in (under_revision(old, 3), under_revision(build_setup(), 2)):
        with pytest.raises(InputError, match="course of your own"):
            write_code(SharedRace(mixed, PAIR, 7))
        assert as_of(mixed, 3).legs == mixed.legs


def test_the_daily_race_has_todays_cards():
    assert all(card is CARDS[card.id] for card in daily_race(date(2028, 2, 29)).setup.cards)


def test_a_race_that_no_code_can_hold_says_why():
    setup = build_setup()
    [course], (white, *others) = setup.legs, setup.cards
    for unusual, seed, reason in [
        (replace(setup, legs=(replace(course, id="mine"),)), 1, "course of your own"),
        (replace(setup, legs=(replace(course, spaces=course.spaces[::-1]),)), 1, "course of your own"),
        (replace(setup, legs=(course,) * 10), 1, "laps, cards or prices"),
        (replace(setup, cards=(replace(white, price=1), *others)), 1, "laps, cards or prices"),
        (replace(setup, numbers=Numbers(foot_price=1)), 1, "house rules"),
        (replace(setup, id="random", numbers=Numbers(sprint=20)), 1, "house rules"),
        (setup, 2**64, "seed"),
    ]:
        with pytest.raises(InputError, match=reason):
            write_code(SharedRace(unusual, PAIR, seed))


def test_a_bot_of_ones_own_is_sent_as_the_normal_bot():
    code = write_code(SharedRace(build_setup(), ("human", "mine.py:Bot"), 1))
    assert read_code(code).players == ("human", "normal")


@pytest.mark.parametrize("player", ["master", *(r.at(level) for r in RIVALS.values() for level in LEVELS)])
def test_a_code_holds_the_master_and_every_rival_in_any_seat(player):
    for players in [(player, "human"), ("easy", player, "human"), (player,) * 4]:
        for setup_id, length in [("race-1", 14), ("random", 20)]:
            race = SharedRace(as_of(build_setup(setup_id, seed=1), 1), players, 2**32 - 1)
            code = write_code(race)
            assert (read_code(code), len(codes.tidied(code))) == (race, length)


def test_a_player_that_no_code_holds_is_refused_and_not_sent_as_another():
    with pytest.raises(InputError, match="a player that a code cannot hold"):
        write_code(SharedRace(build_setup(), ("human", "pip@baseline"), 1))


def test_each_day_has_a_race_of_its_own():
    races = [daily_race(date(2027, 1, 1) + timedelta(days)) for days in range(100)]
    assert len({race.seed for race in races}) == len({race.setup.cards for race in races}) == 100
    assert {race.setup.legs[0].id for race in races} == set(SHIPPED)
    for race in races:
        assert list(map(level_of, race.players)) == [None, "easy", "normal", "hard"]
        assert len(set(map(rival_of, race.players))) == 4
    assert {rival_of(race.players[3]) for race in races} == set(RIVALS.values())
