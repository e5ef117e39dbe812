"""What holds for every bot."""

import subprocess
import sys
from dataclasses import replace

import pytest

from game.bots import BOT_IDS, LEVELS, make_bot
from game.errors import InputError
from game.rules import Ask, MoveTo, Race
from game.rules.state import Stage
from game.rules.stream import Stream
from tests.bots.racing import PARK, decisions, published


@pytest.mark.parametrize("number", range(7))
def test_every_bot_plays_every_card_to_the_end_and_leaves_the_table_alone(number):
    players = ["master", *[BOT_IDS[(number + n) % len(BOT_IDS)] for n in range(1 + number % 3)]]
    for race, decision, _ in decisions(published(number), players, seed=number):
        before = race.table.copy()
        action = make_bot(players[decision.seat], 1, decision.seat).choose(race.view(decision.seat), decision)
        assert action in decision.options
        assert race.table == before
    assert race.winner is not None


@pytest.mark.parametrize("player", LEVELS)
def test_a_choice_does_not_change_when_only_the_hidden_rolls_do(player):
    for race, decision, action in decisions(published(0), [player, player], seed=5):
        other_dice = Race.resume(race.table.copy(), [Stream("other"), Stream("dice")])
        seat = decision.seat
        assert make_bot(player, 5, seat).choose(other_dice.view(seat), other_dice.decision(seat)) == action


@pytest.mark.parametrize("player", LEVELS)
def test_rolling_does_not_depend_on_how_far_a_rival_has_got(player):
    race = Race(published(1), 2, seed=3, quiet=True)
    bots = [make_bot(player, 3, seat) for seat in range(2)]

    def roll(race, seat):
        actions, this_phase = [], (race.round, Stage.ROLL)
        while (race.round, race.table.stage) == this_phase and (decision := race.decision(seat)):
            actions.append(bots[seat].choose(race.view(seat), decision))
            race.apply(seat, actions[-1])
        return actions

    while race.winner is None:
        if race.table.stage is Stage.ROLL:
            going_first = roll(race.copy(), 0)
            roll(race, 1)
            assert roll(race, 0) == going_first
        else:
            seat = race.waiting_seats()[0]
            race.apply(seat, bots[seat].choose(race.view(seat), race.decision(seat)))


@pytest.mark.parametrize("player", LEVELS)
def test_the_names_of_cards_and_courses_make_no_difference(player):
    setup = published(2)
    cards = tuple(replace(card, name=f"Card {n}") for n, card in enumerate(setup.cards))
    renamed = replace(setup, cards=cards, legs=(replace(PARK, id="other", name="Other"),))
    original, disguised = (
        [move[2] for move in decisions(s, [player, "baseline"], 2)] for s in (setup, renamed)
    )
    assert original == disguised


def test_random_never_stops_behind_its_own_space():
    track = published(0).track
    gains = [
        track.rank(action.place) - track.rank(race.table.players[decision.seat].place)
        for race, decision, action in decisions(published(0), ["random"] * 2, seed=1)
        if decision.ask in (Ask.MOVE, Ask.STEP) and isinstance(action, MoveTo)
    ]
    assert min(gains) == 0 < max(gains)


def test_an_unknown_bot_is_refused_with_the_nearest_name():
    with pytest.raises(InputError, match="Did you mean hard"):
        make_bot("hrad", 0, 0)


def test_numpy_waits_until_a_learned_bot_is_made():
    code = (
        "import sys, game.bots.thinker, game.simulate; game.bots.make_bot('easy', 0, 0); print(*sys.modules)"
    )
    assert "numpy" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_the_numbers_for_a_moment_are_the_same_for_a_bot_that_is_made_again():
    race = Race(published(0), 2, 1)
    moment, bot = (race.view(0), race.decision(0)), make_bot("random", 1, 0)
    first = bot.random_for(*moment).random()
    bot.random.random()
    assert first == bot.random_for(*moment).random() == make_bot("random", 1, 0).random_for(*moment).random()
    assert first != make_bot("random", 2, 0).random_for(*moment).random()
