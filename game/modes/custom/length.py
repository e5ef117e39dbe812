"""About how long a race takes, with no racing. docs/set-ups.md gives the error."""

import json
import math
from functools import cache
from typing import Any

from game import paths
from game.bots.learned.usual_counts import usual_clauses
from game.rules import COLOURS, Card, Die, Face, Setup
from game.rules.course import RewardKind
from game.rules.vocabulary import Deed

LENGTH_FILE = paths.ASSETS / "bots" / "length.json"
"""The features' weights, and how the decisions grow with the people: see `tools.measure.length`."""
WAIT_SECONDS = 9.5
"""What a round's animations take, from docs/dev/performance.md."""
DECISION_SECONDS = 4
"""A guess: no person has been timed."""
_USUAL_STEPS, _EARLY_FANS = 32, 6
_PLACE_IN_THE_POOL = 2
"""What any die costs beside its price."""


@cache
def _fitted() -> dict[str, Any]:
    fitted: dict[str, Any] = json.loads(LENGTH_FILE.read_text(encoding="utf-8"))
    return fitted


def _bargain(card: Card, setup: Setup) -> float:
    """Roughly the feet that an own card's die pays for its price."""
    worth = {Deed.FEET: 1, Deed.WATER_FEET: 1, Deed.COINS: 1 / setup.numbers.foot_price}
    feet = sum(times * clause.amount * worth.get(clause.deed, 0) for clause, times in usual_clauses(card))
    symbols = 1 if card.fight else sum(face >= Face.SYMBOL for face in setup.numbers.faces[card.die])
    return feet * symbols / (card.price + _PLACE_IN_THE_POOL)


def features(setup: Setup) -> dict[str, float]:
    """What the logarithms of a race's rounds and decisions are weighted sums of."""
    numbers, track, course = setup.numbers, setup.track, setup.legs[0]
    steps = math.log(max(1, track.steps_to_go(track.start)) / _USUAL_STEPS)
    limit, foot, dice = math.log(numbers.limit / 9), math.log(numbers.foot_price / 4), numbers.starting_dice
    coloured = math.log1p(sum(die in COLOURS for die in dice))
    purse = math.log1p((numbers.sprint + numbers.starting_credits) / 10)
    fans = [numbers.next_fan(fans) for fans in range(_EARLY_FANS)]
    rewards = [reward for space in course.spaces for reward in space.rewards]
    credits = sum(reward.amount or 0 for reward in rewards if reward.kind is RewardKind.CREDITS)
    return {
        "base": 1,
        "steps": steps,
        "steps squared": steps**2,
        "laps": math.log(len(setup.legs)),
        "jetpacks": bool(track.jetpacks),
        "shortcuts": any(space.shortcuts for space in course.spaces),
        "credits on the course": min(1, credits / len(course.spaces)),
        "limit": limit,
        "limit below": min(0, limit),
        "risk": math.log(numbers.at_risk_from / 3),
        "foot": foot,
        "foot below": min(0, foot),
        "one purchase": numbers.purchases == 1,
        "few dice": math.log(min(len(dice), numbers.limit) / numbers.limit),
        "many dice": math.log(max(len(dice), numbers.limit) / numbers.limit),
        "dark grey dice": dice.count(Die.DARK_GREY) / len(dice),
        "coloured dice": coloured,
        "supply": math.log1p(sum(min(numbers.box[die], 10) for die in COLOURS) / len(COLOURS)) - math.log(11),
        "fan credits": math.log1p(sum(step.credits for step in fans) / _EARLY_FANS),
        "fan tokens": sum(step.hand_tokens for step in fans) / _EARLY_FANS,
        "sprint": math.log1p(numbers.sprint / 10),
        "purse": purse,
        "purse by steps": purse * steps,
        "purse by foot": purse * foot,
        "purse by coloured dice": purse * coloured,
        "own bargain": math.log1p(
            max((_bargain(card, setup) for card in setup.cards if card.is_own), default=0)
        ),
        **{f"card {card.id}": 1 for card in setup.cards if not card.is_own},
    }


def _estimate(figure: str, found: dict[str, float]) -> float:
    weights = _fitted()[figure]
    return math.exp(sum(weights.get(name, 0) * value for name, value in found.items()))


def rounds(setup: Setup) -> float:
    """About how many rounds four `normal` bots take."""
    return max(1, _estimate("rounds", features(setup)))


def minutes_by_people(setup: Setup) -> tuple[int, ...]:
    """About how long no people take, then one, and so on. Each round waits for the busiest of them."""
    found = features(setup)
    waiting = _estimate("rounds", found) * WAIT_SECONDS
    deciding = _estimate("decisions", found) * DECISION_SECONDS
    return tuple(max(1, round((waiting + deciding * share) / 60)) for share in _fitted()["by people"])


def minutes(setup: Setup, people: int) -> int:
    return minutes_by_people(setup)[people]
