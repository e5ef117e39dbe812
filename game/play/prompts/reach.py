"""Which of a move's stops are lit, and which show their price, on any screen."""

from collections.abc import Mapping

from game.play.prompts.controls import Lights
from game.rules import Place
from game.rules.track import Track

_WORTH_GOING_BACK = 2
"""The steps within which a reward behind the runner is lit."""


def way_forward(
    track: Track,
    origin: Place,
    prices: Mapping[Place, int],
    cursor: Place | None = None,
    route: tuple[Place, ...] = (),
) -> Lights:
    """The lights of a move. A stop that loses ground is lit only in focus, or for a reward that is near."""
    least = track.rank(origin)
    near = [at for at in track.within(origin, _WORTH_GOING_BACK) if track.space(at).rewards]
    lit = {
        place: price
        for place, price in prices.items()
        if track.rank(place) >= least or place == cursor or (place in near and not price)
    }
    behind = {place: price for place, price in prices.items() if cursor and place not in lit}
    return Lights(lit, cursor, route, behind)


def worth_a_tag(track: Track, lights: Lights) -> list[Place]:
    """The stops whose price is shown: the one in focus, the best that each sum buys, and then rewards."""
    prices, rank = lights.prices, track.rank
    best: list[Place] = []
    for place in sorted(prices, key=lambda at: (prices[at], -rank(at), not track.space(at).rewards, at)):
        if not best or rank(place) > rank(best[-1]):
            best.append(place)
    rewards = [place for place in prices if track.space(place).rewards]
    return [place for place in dict.fromkeys([lights.cursor, *best, *rewards]) if place and prices[place]]
