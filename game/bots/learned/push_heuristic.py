"""Push or pass by a rule of thumb: is the next roll worth more than the share of Active that it risks?

It is many times quicker than `pushing`, which is why self-play uses it, and somewhat worse.
"""

from game.bots.learned.probe import Probe
from game.bots.learned.traits import Traits
from game.rules import Die, View
from game.rules.steps.losing import LoseThis

# In feet.
_FIRST_COIN, _LAST_COIN = 0.65, 0.25
_FAN_IN_COINS = 3
_SWORD_IN_COINS = 1.5
_ABILITY_IN_COINS = 2.5
_SMALL_RISK = 0.06
_LONG_WAY = 28


def is_worth_pushing(view: View, traits: Traits) -> bool:
    risk, me = float(view.bust_chance()), view.me
    if risk < _SMALL_RISK:
        return True
    payout = Probe(view.table, view.seat).run_phase(me.active)
    feet, money = payout.feet + payout.water_feet, payout.coins + payout.credits
    # Money buys dice early in a race, and only feet near its end; a fan fades likewise.
    ahead = min(1, max(0, view.setup.track.steps_to_go(me.place) - feet - me.credits / 4) / _LONG_WAY)
    coin = _LAST_COIN + (_FIRST_COIN - _LAST_COIN) * ahead
    abilities = sum(type(step) is not LoseThis for step in payout.steps) + payout.fans
    swords = sum(piece.die is Die.RED for piece in me.active)
    stake = feet + coin * (money + _SWORD_IN_COINS * swords + ahead * _ABILITY_IN_COINS * abilities)
    stake -= coin * _FAN_IN_COINS * (0.3 + 0.7 * ahead) if ahead else 0
    symbols = [piece for piece in me.active if piece.is_symbol]
    stake *= 1 - 0.6 * any(view.setup.card(piece.die).keeps_on_bust for piece in symbols)
    one_roll = traits.one_roll(view, 1, coin)
    hope = sum([one_roll[piece.die] for piece in me.roll])
    hope += (1 - risk) * sum([_each_push(traits, piece.die, coin) for piece in symbols])
    return hope > risk * stake


def _each_push(traits: Traits, die: Die, coin: float) -> float:
    money = traits["push money"][die] + traits["push rolls"][die]
    return float((traits["push feet"][die] + coin * money) / (2 * traits["symbols"][die]))
