"""Seeded courses, races and choices for the property tests."""

import random
from dataclasses import replace

from game.courses.library import SHIPPED, find_course
from game.rules import COLOURS, Ask, Face, Handicap, MoveTo, Numbers, Race, Setup
from game.rules.cards import FAMILIES
from game.rules.dice import FACES
from game.rules.numbers import BOX_SEATS
from tests.rules.sketch import sketch

_MARKS = [*".........", *"~~~~", "c2", "~+c3", "fan", "lose2", "gain", "gain5+fan", "gain+gain4"]
_LUCKY_FACES = tuple((*faces[:5], faces[0]) if Face.SYMBOL in faces else faces for faces in FACES)


def random_course(rng, name="random"):
    """A small field of any marks, with one dry row from the start to the finish."""
    width, height = rng.randint(4, 8), rng.randint(1, 3)
    cells = [rng.choice(_MARKS) for _ in range(width * height)]
    cells[:width] = ["S", *(word.replace("~", ".") for word in cells[2:width]), "F"]
    for _ in range(rng.randrange(4)):
        price = rng.choice(["m1", "m5", "f1", "f3", "m3f2"])
        cells[rng.randrange(1, width - 1) + width * rng.randrange(height)] += "+" + rng.choice(
            ["J", f"to{rng.randrange(len(cells))}{price}"]
        )
    rows = [cells[at : at + width] for at in range(0, len(cells), width)]
    for column in sorted(rng.sample(range(1, width), 3), reverse=True):
        rows[0].insert(column, "|")
    return sketch("\n".join(map(" ".join, rows)), name)


def _rich_numbers(rng, seats):
    """Large pools of lucky dice and a nearly empty supply, so that rare combinations come up."""
    pool = (
        *Numbers().starting_dice[rng.randrange(10) :],
        *COLOURS,
        *rng.choices(COLOURS, k=rng.randrange(12)),
    )
    box = [pool.count(die) * min(seats, BOX_SEATS) + rng.randrange(4) for die in range(len(FACES))]
    box[2] = 1
    return replace(Numbers(), starting_dice=pool, box=tuple(box), faces=_LUCKY_FACES)


def random_race(seed, *, quiet=False, seats=(2, 4)):
    rng = random.Random(seed)
    seats = rng.randint(*seats)
    if rng.random() < 0.25:
        legs = (find_course(rng.choice(SHIPPED)).course,)
    else:
        legs = tuple(random_course(rng, f"leg-{n}") for n in range(rng.randint(1, 2))) * rng.randint(1, 3)
    numbers = _rich_numbers(rng, seats) if rng.random() < 0.8 else Numbers()
    setup = Setup("custom", legs, tuple(map(rng.choice, FAMILIES)), numbers)
    handicaps = [Handicap(rng.choice([0, 0, 9]), rng.choice([0, 0, 4])) for _ in range(seats)]
    return Race(setup, seats, seed, handicaps=handicaps, quiet=quiet)


def random_action(rng, race, seat):
    """Any legal action, except that a runner neither goes back nor strands itself, so that races end."""
    decision = race.decision(seat)
    if decision.ask not in (Ask.MOVE, Ask.STEP):
        return rng.choice(decision.options)
    track, here = race.table.setup.track, race.table.players[seat].place

    def is_sensible(place):
        return place == here or (track.rank(place) >= track.rank(here) and not track.is_stranded(place))

    return rng.choice([o for o in decision.options if not isinstance(o, MoveTo) or is_sensible(o.place)])
