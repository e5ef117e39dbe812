"""What each thing that this round can still bring is worth to one seat: a stop, a die, a fan, money."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple, assert_never

import numpy as np

from game.bots.learned import place_features
from game.bots.learned import position as at
from game.bots.learned.arrays import Floats, Ints
from game.bots.learned.gamble import SHORT_OF_FINISH
from game.bots.learned.network import Network
from game.bots.learned.position import KINDS
from game.rules import COLOURS, Die, Gain, Place, View
from game.rules.course import RewardKind
from game.rules.dice import DICE, OWNABLE
from game.rules.steps.supply import Shop
from game.rules.vocabulary import Measure

_CREDIT_LEVELS = np.array([0, 3, 6, 10, 15, 22, 32, 60])
_LOSS_ZONES = (at.DRAW, at.ROLL, at.DISCARD)
_EXTRA_DICE = 3
_NEAR_FEET, _FAR_FEET, _MOST_WATER_FEET = 13, 22, 4
"""The sizes of the searches for stops. Being fixed, they can be shared between rounds and races."""
_IMPOSSIBLE = -1e3
_ROLLS_TRIED = np.array([0, 0.5, 1, 1.6, 2.4, 3.5, 5, 8, 16])[:, None]


def _changes() -> Floats:
    """No change; a die more, a die fewer and a miss discarded, for each kind; then room for other changes."""
    changes = np.zeros((1 + 3 * KINDS + 3 + len(_CREDIT_LEVELS), at.COLUMNS), np.float32)
    for die in range(KINDS):
        changes[1 + die, at.DISCARD + die] = 1
        changes[1 + 2 * KINDS + die, [at.ROLL + die, at.DISCARD + die]] = -1, 1
    return changes


_CHANGES = _changes()
_FAN_ROW, _TOKEN_ROW, _EXTRA_ROW, _CREDIT_ROWS = range(1 + 3 * KINDS, 5 + 3 * KINDS)
_CHANGES[[_FAN_ROW, _TOKEN_ROW, _EXTRA_ROW], [at.FANS, at.HAND_TOKENS, at.EXTRA_DICE]] = 1, 1, _EXTRA_DICE


class LeavingRoll(NamedTuple):
    """What it does to the next hand that dice go from Roll to Discard."""

    counts: Floats
    worths: Floats
    """The worth of each of `counts` usual hits leaving."""
    by_kind: list[float]
    """What each kind adds to that."""
    after_bust: float
    """The worth of discarding the misses that are in the way."""


def marginals_for(
    network: Network, view: View, feet: int = 0, water_feet: int = 0, stop: Place | None = None
) -> "Marginals":
    """The marginals at `stop`, or else where `feet` would take the runner; but short of the finish."""
    table, me, track, price = view.table, view.me, view.setup.track, view.setup.numbers.foot_price
    row, shift = at.after_round(table, view.seat, network.sees_more), at.goal_shift(table)
    swum = min(water_feet, _MOST_WATER_FEET)
    feet += water_feet - swum
    is_slow = feet + me.money // price <= _NEAR_FEET // 2 + 1
    most_feet = (_NEAR_FEET if is_slow else _FAR_FEET) - swum
    if stop:
        row[at.PLACE :] = place_features.describe(track, stop)
    elif feet or water_feet:
        reach = place_features.reach(track, me.place, most_feet, swum, price)
        steps = reach.columns[: reach.feet.searchsorted(feet, "right"), place_features.STEPS] + shift
        row[at.PLACE :] = reach.columns[np.where(steps > 0, steps, np.inf).argmin()]
    if stop or feet or water_feet:
        row[at.STEPS] = max(1, row[at.STEPS] + shift)
    bought = next((step.bought for step in me.agenda if type(step) is Shop), ())
    owned = frozenset([piece.die for piece in me.pool])
    means = me.place, me.began_at, most_feet, swum, me.credits, me.fans, owned, table.lendable, bought
    return _shared(network, row.tobytes(), shift, *means)


@dataclass(eq=False)
class Marginals:
    """Asks the network once about many small changes, and from then on adds them up.

    It knows nothing of the table but its fields, so decisions that agree in those share one.
    """

    network: Network
    _row: bytes
    _goal_shift: int
    _place: Place
    _began_at: Place
    _most_feet: int
    water_feet: int
    _credits: int
    _fans: int
    _owned: frozenset[Die]
    _lendable: tuple[Die, ...]
    _bought: tuple[Die, ...]

    def __post_init__(self) -> None:
        self.setup, self.row = self.network.setup, np.frombuffer(self._row, np.float32)
        self._tables: dict[tuple[range, range, int], Floats] = {}

    def at_places(self, columns: Floats | Sequence[Sequence[float]]) -> Floats:
        rows = self.row[None].repeat(len(columns), axis=0)
        rows[:, at.PLACE :] = columns
        rows[:, at.STEPS] += self._goal_shift
        return rows

    @cached_property
    def _gains(self) -> list[float]:
        rows = self.row + _CHANGES
        held = self.row[: at.CREDITS].tolist()
        for die in OWNABLE:
            zone = next((zone for zone in _LOSS_ZONES if held[zone + die]), at.DISCARD)
            rows[1 + KINDS + die, zone + die] -= 1
        rows[_CREDIT_ROWS:, at.CREDITS] = _CREDIT_LEVELS
        np.maximum(rows[:_FAN_ROW, : at.CREDITS], 0, out=rows[:_FAN_ROW, : at.CREDITS])
        worth = self.network.worth(rows)
        gains: list[float] = (worth - worth[0]).tolist()
        return gains

    def gaining(self, die: Die) -> float:
        return self._gains[1 + die]

    def losing(self, die: Die) -> float:
        return self._gains[1 + KINDS + die]

    def discarding(self, die: Die) -> float:
        """The worth of a die leaving Roll, which makes room in the next hand."""
        return self._gains[1 + 2 * KINDS + die] if self.row[at.ROLL + die] and die is not Die.START else 0

    @cached_property
    def leaving_roll(self) -> LeavingRoll:
        """The worth of several dice leaving. It is no sum: one may let in a good die, the next a grey."""
        held = self.row[at.ROLL : at.DISCARD] * (np.arange(KINDS) != Die.START)
        misses = np.array(self.setup.blanks) / 6
        as_they_hit = held * (1 - misses**_ROLLS_TRIED)
        order = sorted(DICE, key=self.setup.prices.__getitem__)
        cheapest_first = np.repeat(np.eye(KINDS)[order], held[order].astype(int), axis=0).cumsum(axis=0)
        gone = np.vstack((as_they_hit, cheapest_first))
        rows = np.repeat(self.row[None], len(gone), axis=0)
        rows[:, at.ROLL : at.CREDITS] += np.hstack((-gone, gone))
        worth = self.network.worth(rows)
        gains, rates = worth - worth[0], held * (1 - misses)
        usual = rates @ list(map(self.discarding, DICE)) / max(rates.sum(), 1e-9)
        return LeavingRoll(
            as_they_hit.sum(axis=1),
            gains[: len(as_they_hit)],
            [self.discarding(die) - usual if held[die] else 0 for die in DICE],
            float(gains[len(as_they_hit) :].max(initial=0)),
        )

    def extra_dice(self, count: int) -> float:
        return max(0.0, self._gains[_EXTRA_ROW]) * min(count, 2 * _EXTRA_DICE) / _EXTRA_DICE

    @cached_property
    def next_fan(self) -> Gain:
        return self.setup.numbers.next_fan(self._fans)

    @cached_property
    def fan(self) -> float:
        """The worth of one fan, with its hand token but without its credits."""
        return max(0.0, self._gains[_FAN_ROW] + self.next_fan.hand_tokens * self._gains[_TOKEN_ROW])

    def best_loss(self, kinds: Iterable[Die]) -> float:
        return max((self.losing(die) for die in kinds if die is not Die.START), default=0)

    def best_gain(self, kinds: Iterable[Die]) -> float:
        return max((self.gaining(die) for die in kinds if die in self._lendable), default=0)

    @cached_property
    def baskets(self) -> list[tuple[Die, ...]]:
        """Every set of dice that could still be bought this round, money aside."""
        return _baskets(self._lendable, self._bought, self.setup.numbers.purchases)

    @cached_property
    def _shop(self) -> tuple[Ints, Floats, Floats]:
        """The price and worth of each basket that beats all the cheaper ones, and of each sum of credits."""
        prices, gains = self.setup.prices, self._gains
        cost, worth = prices.__getitem__, gains[1:].__getitem__
        offers = [(sum(map(cost, dice)), sum(map(worth, dice))) for dice in self.baskets]
        best = [(0, 0.0)]
        for price, gain in sorted(offers):
            if gain > best[-1][1]:
                best.append((price, gain))
        saved = np.maximum.accumulate(gains[_CREDIT_ROWS:])
        return np.array([price for price, _ in best]), np.array([gain for _, gain in best]), saved

    def shopping(self, money: Ints, credits: Ints | int) -> Floats:
        """The best use of some money in the shop. `credits` of it can be kept; a debt is impossible."""
        prices, gains, saved = self._shop
        left = money[..., None] - prices
        kept = np.interp(np.minimum(left, np.asarray(credits)[..., None]), _CREDIT_LEVELS, saved)
        best: Floats = np.where(left >= 0, gains + kept, _IMPOSSIBLE).max(axis=-1)
        return best

    @cached_property
    def coin(self) -> float:
        """What one more coin is usually worth."""
        credits = self._credits
        poor, rich = self.shopping(np.array([credits + 2, credits + 10]), credits + 3)
        return float(max(0.005, (rich - poor) / 8))

    def rewards(self, place: Place) -> tuple[int, float]:
        """The credits on a space, and the worth of its other rewards."""
        credits, worth = 0, 0.0
        if not (rewards := self.setup.track.space(place).rewards):
            return credits, worth
        for reward in rewards:
            match reward.kind:
                case RewardKind.CREDITS:
                    credits += reward.amount or 0
                case RewardKind.FAN:
                    credits += self.next_fan.credits
                    worth += self.fan
                case RewardKind.LOSE_DIE:
                    worth += max(0.0, (reward.amount or 1) * self.thinning)
                case RewardKind.GAIN_DIE:
                    worth += max(0.0, self._best_gain_up_to(reward.amount))
                case _:
                    assert_never(reward.kind)
        return credits + self._reward_bonus, worth

    @cached_property
    def _reward_bonus(self) -> int:
        """The money that perks add to any reward."""
        clauses = (clause for perk in self.setup.acting for clause in perk.clauses)
        return sum(each.amount for each in clauses if each.only_if is Measure.ON_A_REWARD)

    def reward_worth(self, place: Place) -> float:
        credits, worth = self.rewards(place)
        return worth + credits * self.coin

    def _best_gain_up_to(self, price: int | None) -> float:
        return self.best_gain([die for die in OWNABLE if price is None or self.setup.prices[die] <= price])

    @cached_property
    def thinning(self) -> float:
        return self.best_loss(self._owned)

    @cached_property
    def _by_feet(self) -> tuple[Floats, Floats]:
        """For each number of feet, the best stop short of the finish, and the best beyond it."""
        track, price = self.setup.track, self.setup.numbers.foot_price
        reach = place_features.reach(track, self._place, self._most_feet, self.water_feet, price)
        rows = self.at_places(reach.columns)
        worth, finished = self.network.worth(rows), rows[:, at.STEPS] <= 0
        prizes = np.array([self.reward_worth(place) for place in reach.prizes])[reach.prize_of]
        if self._began_at in reach.places:
            prizes[reach.places.index(self._began_at)] = 0
        last = np.searchsorted(reach.feet, np.arange(self._most_feet + 1), "right") - 1
        running = np.maximum.accumulate(np.where(finished, _IMPOSSIBLE, worth + prizes))
        return running[last], np.maximum.accumulate(np.where(finished, worth, _IMPOSSIBLE))[last]

    def running(self, feet: range, coins: range, credits: int) -> Floats:
        """`[feet, coins]`: the worth after the best move and the best shopping."""
        if (key := (feet, coins, credits)) not in self._tables:
            self._tables[key] = self._running(np.array(feet), np.array(coins), credits)
        return self._tables[key]

    def _running(self, feet: Ints, coins: Ints, credits: int) -> Floats:
        price = self.setup.numbers.foot_price
        short_of_finish, past_finish = self._by_feet
        money, most = coins + credits, self._most_feet
        bought = np.arange(min(most, int(money.max()) // price) + 1)
        moving = short_of_finish[np.minimum(feet[:, None] + bought, most)]
        shopping = self.shopping(np.arange(-1, money.max() + 1), credits)
        left = np.maximum(money[:, None] - bought * price, -1)
        carrying_on = np.minimum((moving[:, None] + shopping[left + 1]).max(axis=2), SHORT_OF_FINISH)
        all_out = feet[:, None] + money // price
        # Feet beyond the table still count for something, in a long race or in the run-out.
        beyond = 0.01 * np.maximum(0, all_out - most)
        best: Floats = np.maximum(carrying_on, past_finish[np.minimum(all_out, most)]) + beyond
        return best


_shared = lru_cache(maxsize=1024)(Marginals)


@lru_cache(maxsize=256)
def _baskets(lendable: tuple[Die, ...], bought: tuple[Die, ...], purchases: int) -> list[tuple[Die, ...]]:
    kinds = [die for die in COLOURS if die in lendable and die not in bought]
    return [basket for size in range(purchases - len(bought) + 1) for basket in combinations(kinds, size)]
