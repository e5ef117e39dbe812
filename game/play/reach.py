"""How far a seat could run if it passed now."""

from game.rules import Gain, Place, Setup, Stops
from game.rules.movement import find_stops


def reach_of(setup: Setup, place: Place, stake: Gain, money: int) -> Stops:
    return find_stops(setup.track, place, stake.feet, stake.water_feet, money, setup.numbers.foot_price)
