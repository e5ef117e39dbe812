"""Random legal play. CUBITOS_SWEEP=20 plays twenty times as many races."""

import os
import pickle
import random
from collections import Counter

import pytest

from game.rules import (
    PASS,
    PUSH,
    Ask,
    Buy,
    Die,
    GiveTo,
    IllegalAction,
    MoveTo,
    Pick,
    Place,
    Race,
    Take,
    Use,
    Zone,
    events,
)
from game.rules.state import Stage
from tests.rules.random_races import random_action, random_race

SWEEP = int(os.environ.get("CUBITOS_SWEEP", "1"))
MOST_ROUNDS = 12
MOST_ACTIONS_IN_A_ROUND = 1000
STRAY_ACTIONS = (PUSH, PASS, Pick(), GiveTo(0), MoveTo(Place(0, 3)), *map(Buy, Die), *map(Take, Die))


def moments(race, rng, choose=random_action):
    """A seat and its action, with seats interleaved at random, until the race ends or has run long enough."""
    actions = Counter()
    while race.winner is None and race.round <= MOST_ROUNDS:
        actions[race.round] += 1
        assert actions[race.round] < MOST_ACTIONS_IN_A_ROUND
        assert race.waiting_seats(), "an unfinished race has nobody to ask"
        seat = rng.choice(race.waiting_seats())
        yield seat, choose(rng, race, seat)


def state(race):
    return race.table.copy(), [stream.copy() for stream in race.streams]


def asked(race):
    """What each seat is asked or is waiting for, in a form that compares."""
    questions = []
    for seat in range(len(race.streams)):
        if decision := race.decision(seat):
            options = decision.options
            questions.append((decision.ask, decision.card, len(options), options[0], options[-1]))
        questions.append(race.held_up(seat))
    return questions


def assert_sound(table):
    held = Counter(piece.die for player in table.players for piece in player.pool if not piece.borrowed)
    assert tuple(held[die] + table.supply[die] + table.lost[die] for die in Die) == tuple(
        table.setup.numbers.box_for(len(table.players))
    )
    assert min(table.supply) >= 0
    assert Die.START in [piece.die for piece in table.players[table.start_seat].pool]
    for player in table.players:
        assert min(player.coins, player.credits, player.feet, player.water_feet, player.fans) >= 0
        for zone in Zone:
            assert all(p.zone is zone and bool(p.face) is (zone is Zone.ACTIVE) for p in player.zone(zone))
        if table.stage is Stage.RUN and not player.agenda:
            assert not (player.active or player.coins or any(piece.borrowed for piece in player.pool))


@pytest.mark.parametrize("seed", range(60 * SWEEP))
def test_dice_are_conserved_and_a_quiet_race_equals_a_loud_one(seed):
    race, quiet = random_race(seed), random_race(seed, quiet=True)
    for seat, action in moments(race, random.Random(seed)):
        race.apply(seat, action)
        assert quiet.apply(seat, action) == []
        assert_sound(race.table)
        assert (quiet.table.players, quiet.table.triggered) == (race.table.players, race.table.triggered)
    assert quiet.table == race.table


@pytest.mark.parametrize("seed", range(-20 * SWEEP, 0))
def test_offered_options_are_legal_and_others_change_nothing(seed):
    race, rng = random_race(f"options {seed}"), random.Random(seed)
    for seat, action in moments(race, rng):
        before, questions, options = state(race), asked(race), race.decision(seat).options
        for index in rng.sample(range(len(options)), min(3, len(options))):
            twin = race.copy()
            twin.apply(seat, options[index])
            assert_sound(twin.table)
        for other in range(len(race.streams)):
            stray = rng.choice(STRAY_ACTIONS)
            if race.refusal(other, stray):
                with pytest.raises(IllegalAction):
                    race.apply(other, stray)
        assert (state(race), asked(race)) == (before, questions)
        race.apply(seat, action)


@pytest.mark.parametrize("seed", range(20 * SWEEP))
def test_a_copy_and_a_resumed_race_play_on_identically(seed):
    race, rng = random_race(f"copies {seed}"), random.Random(seed)
    copy = race.copy()
    for seat, action in moments(race, rng):
        resumed = Race.resume(
            *(pickle.loads(pickle.dumps(state(race))) if rng.random() < 0.02 else state(race))
        )
        assert (asked(resumed), resumed.opening) == (asked(race), ())
        copy = copy.copy()
        assert race.apply(seat, action) == copy.apply(seat, action) == resumed.apply(seat, action)
        assert state(race) == state(copy) == state(resumed)


def never_stopping(rng, race, seat):
    """Use every ability, and pass only when nothing else is offered."""
    decision = race.decision(seat)
    if decision.ask is Ask.PUSH:
        return rng.choice([o for o in decision.options if isinstance(o, Use)] or decision.options[:1])
    action = random_action(rng, race, seat)
    return decision.options[0] if action == PASS and decision.ask is not Ask.STEP else action


@pytest.mark.parametrize("seed", range(40 * SWEEP))
def test_no_cards_let_a_player_go_on_for_ever(seed):
    race = random_race(f"loops {seed}", quiet=True)
    for seat, action in moments(race, random.Random(seed), never_stopping):
        race.apply(seat, action)
    assert race.winner is not None or race.round > MOST_ROUNDS


def by_taste(race, seat):
    """A choice that depends on the player's own position alone, and not on when it is made."""
    decision, player = race.decision(seat), race.table.players[seat]
    if decision.ask in (Ask.SHOP, Ask.GAIN):
        # Everyone wants the same dice, so the last ones are fought over.
        taste = random.Random(race.round).sample(list(Die), len(Die))
        return min((o for o in decision.options if o != PASS), key=lambda o: taste.index(o.die))
    rng = random.Random(f"{seat} {race.round} {race.streams[seat].tosses} {sorted(player.active)}")
    if decision.ask is Ask.MOVE and rng.random() < 0.5:
        return decision.options[0]
    return random_action(rng, race, seat)


def outcome(race, choose_seat):
    while race.winner is None and race.round <= 4:
        seat = choose_seat(race.waiting_seats())
        race.apply(seat, by_taste(race, seat))
    table = race.table
    assert_sound(table)
    return table.supply, [(sorted(p.pool), p.place, p.credits, p.fans) for p in table.players]


@pytest.mark.parametrize("seats", [(2, 4), (5, 8)])
@pytest.mark.parametrize("seed", range(50 * SWEEP))
def test_the_order_of_presses_never_changes_who_gets_a_die(seed, seats):
    race = random_race(f"presses {seed}", quiet=True, seats=seats)
    first, *others = (outcome(race.copy(), choose) for choose in (min, max, random.Random(seed).choice))
    assert others == [first, first]


def test_random_races_reach_every_decision_and_every_event():
    seen = set()
    wanted = {*Ask, *events.Event.__args__}
    for seed in range(200):
        race = random_race(seed)
        for seat, action in moments(race, random.Random(seed)):
            seen |= {race.decision(seat).ask, *map(type, race.apply(seat, action))}
        if seen == wanted:
            break
    assert seen == wanted
