"""Finished records whose events a test states, on a straight course.

    stated([[push(2), run(5)], [bust(3)]], [[run(1)], [run(2)]])

Each argument is a round, and holds a list of deeds for each seat. Whoever ends furthest has won.
"""

from dataclasses import replace

from game.courses.setups import build_setup
from game.records import Match, Participant
from game.rules import Die, Face, Gain, Piece, Place, Zone, events
from game.rules.movement import Gait, Stride
from game.rules.piece import START_DIE
from tests.rules.sketch import sketch

SETUP = replace(build_setup(), legs=(sketch("S" + " ." * 60 + " F"),))
FIGHT = object()
"""The deed of winning the round's sword fight."""
_MISS = Piece(Die.LIGHT_GREY, Zone.ROLL)


def rolled(*hits, misses=0):
    """A round's first roll. A hit is a die and its face."""
    pieces = (*(Piece(die, Zone.ACTIVE, face) for die, face in hits), *[_MISS] * misses)
    return lambda seat, _place: [events.Rolled(seat, pieces, False, False)]


def feet(count, misses=0):
    return rolled(*[(Die.DARK_GREY, Face.FOOT)] * count, misses=misses)


def push(misses):
    """A push at risk of so many light grey dice, of which one hits."""
    results = (Piece(Die.LIGHT_GREY, Zone.ACTIVE, Face.COIN), *[_MISS] * (misses - 1))
    return lambda seat, _place: [events.Rolled(seat, results, True, True)]


def bust(misses=1):
    return lambda seat, _place: [events.Rolled(seat, (_MISS,) * misses, True, True), events.Busted(seat)]


def run(steps, gait=Gait.RUN, *, jetpack=False, coins=0, card=None):
    def deed(seat, place):
        route = tuple(Stride(Place(0, place.space + n + 1), gait, jetpack and not n) for n in range(steps))
        return [events.Moved(seat, route, coins, card=card)]

    return deed


def gain(*, from_space=False, **amounts):
    return lambda seat, _place: [events.Gained(seat, Gain(**amounts), from_space=from_space)]


def buy(die, price=3, *, bought=True):
    return lambda seat, _place: [events.DieGained(seat, die, bought, price)]


def lose(*dice):
    return lambda seat, _place: [events.DiceLost(seat, tuple(Piece(die, Zone.DISCARD) for die in dice))]


def stated(*rounds, players=None, tags=None, setup=SETUP):
    seats = len(rounds[0])
    runners = [Participant(player) for player in players or ["human", *["easy"] * (seats - 1)]]
    record = Match.begin(setup, runners, 0, tags=tags).record
    places, happened = [setup.track.start] * seats, []
    for number, by_seat in enumerate(rounds, 1):
        happened.append(events.RoundBegan(number, 0, (events.Limit(9, 0, 0),) * seats, False))
        happened.append(events.DiceMoved(0, (START_DIE,), Zone.DISCARD))
        own = [[] for _ in by_seat]
        for seat, deeds in enumerate(by_seat):
            for event in (each for deed in deeds if deed is not FIGHT for each in deed(seat, places[seat])):
                own[seat].append(event)
                if isinstance(event, events.Moved) and event.route:
                    places[seat] = event.route[-1].place
        flat = [event for each in own for event in each]
        rolls = [event for event in flat if isinstance(event, events.Rolled | events.Busted)]
        happened += [*rolls, events.RunBegan()]
        if fighters := tuple(seat for seat, deeds in enumerate(by_seat) if FIGHT in deeds):
            happened.append(events.SwordsCounted(tuple(int(n in fighters) for n in range(seats)), fighters))
        happened += [event for event in flat if event not in rolls]
        for seat in range(seats):
            seen = [event.results for event in own[seat] if isinstance(event, events.Rolled)]
            held = [piece for results in seen for piece in results if piece.face or results is seen[-1]]
            happened += [events.DiceMoved(seat, tuple(held), Zone.DISCARD), events.TurnEnded(seat)]
    table = record.snapshot.table
    for player, place in zip(table.players, places, strict=True):
        player.place = place
    table.round, table.winner = len(rounds), table.standings()[0]
    record.opening = (*happened, events.RaceWon(table.winner, tuple(table.standings())))
    return record
