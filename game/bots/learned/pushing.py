"""What a push is worth: the exact chance of a bust, then a fixed sample of how rolling can go on."""

from collections.abc import Callable
from functools import cache

import numpy as np

from game.bots.learned.arrays import Floats, Ints
from game.bots.learned.pricing import PricedPayout, Pricer
from game.rules import Die, Effect, Piece, Zone
from game.rules.dice import GREYS
from game.rules.odds import all_miss
from game.rules.state import Player
from game.rules.stream import fair_sides

Utility = Callable[[Floats], Floats]

_SAMPLES, _PUSHES, _DICE = 252, 5, 24
_BOLDNESS = np.array([0.6, 1, 1.6, 4], np.float32)[:, None, None]
"""Each is a rule for when to stop; the one that does best over the sample is taken."""
_FEET, _COINS, _OTHER, _COUNT, _FORCES, _INCOME, _LOG_MISS, _MEAN = range(8)


@cache
def _sample() -> tuple[Floats, Ints]:
    """For a die with so many hits, in each place and sample: whether it has hit by each push, and its side.

    Every side comes up equally often. The sample is the same in every race, and unrelated to the real dice.
    """
    shuffle = np.frombuffer(fair_sides("sample", 6 * _DICE * _SAMPLES * _PUSHES), np.uint8).reshape(6, -1)
    keys = (6 ** np.arange(6) @ shuffle).reshape(_DICE, _SAMPLES, _PUSHES)
    sides = keys.argsort(axis=1, kind="stable") % 6
    hits = sides < np.arange(7)[:, None, None, None]
    first_hit = np.take_along_axis(sides[None], hits.argmax(axis=3)[..., None], axis=3)[..., 0]
    return np.logical_or.accumulate(hits, axis=3).astype(np.float32), first_hit


class PushModel:
    """The Roll phase of a player, who may be the real one or a copy that has just used an ability."""

    def __init__(self, pricer: Pricer, player: Player) -> None:
        self.pricer, self.player = pricer, player
        self.faces = pricer.view.setup.numbers.faces
        self.pay = pricer.pay(player.active)
        self.passing = pricer.worth(self.pay)

    def busting(self) -> float:
        pricer, player, marginals = self.pricer, self.player, self.pricer.marginals
        kinds = [
            die for piece in player.active if piece.is_symbol for die in pricer.cards[piece.die].keeps_on_bust
        ]
        kept = pricer.pay([piece for piece in player.active if piece.die in kinds], busted=True)
        cleared = sum(max(0, marginals.discarding(piece.die)) for piece in player.roll)
        credits, other = kept.credits + marginals.next_fan.credits, kept.other + marginals.fan + cleared
        return pricer.worth(kept._replace(credits=credits, other=other))

    def busting_unless_rescued(self) -> float:
        return float(self._after_rescues(np.array(self.busting()), np.array(self.passing)))

    def rescue(self, piece: Piece) -> tuple[float, float]:
        """The chance that a die's ability stops a bust, and what that does to the worth of Active."""
        pricer, ability = self.pricer, self.pricer.cards[piece.die].rescue
        if ability and ability.effect is Effect.ROLL_GREYS:
            greys = [other.die for other in self.player.pool if other.die in GREYS]
            rest = pricer.pay([other for other in self.player.active if other.die not in GREYS])
            change = (
                pricer.roughly(rest) - pricer.roughly(self.pay) + sum(pricer.one_roll[die] for die in greys)
            )
            return 1 - float(all_miss(greys, self.faces)), change
        return 1, 0 if piece.borrowed else pricer.marginals.losing(piece.die)

    def sides(self, die: Die) -> list[list[float]]:
        """What each hit of a die brings, in the order of the channels."""
        pricer = self.pricer
        hits = [Piece(die, Zone.ACTIVE, face) for face in self.faces[die] if face]
        leaving = pricer.marginals.discarding(die)
        adds: dict[Piece, PricedPayout] = {
            hit: pricer.adds(hit, self.player.active, self.pay) for hit in set(hits)
        }
        mean = sum(pricer.roughly(adds[hit]) + leaving for hit in hits) / 6
        log_miss = np.log(max(1e-9, 1 - len(hits) / 6))
        rows: list[list[float]] = []
        for hit in hits:
            feet, coins, credits, other = adds[hit]
            forces = hit.is_symbol and pricer.marginals.network.encoder.traits["must push"][die] > 0
            rows.append(
                [feet, coins + credits, other + leaving, 1, forces, pricer.each_push(hit), log_miss, mean]
            )
        return rows + [[0, 0, 0, 0, 0, 0, log_miss, mean]] * (6 - len(hits))

    def pushing(self, utility: Utility) -> float:
        """The expected utility of pushing now, and of going on for as long as is wise."""
        player, pricer = self.player, self.pricer
        so_far, at_first = self._outcomes()
        income = sum(map(pricer.each_push, player.active))
        earned = (income + so_far[_INCOME]).cumsum(axis=0) - so_far[_INCOME]
        stop = self._stopping(so_far) + earned
        before = np.vstack((np.full_like(stop[:1], self.passing), stop[:-1]))
        bust = self._after_rescues(self.busting() + earned - earned[0], before)
        shields = self._unused(Effect.SHIELD)
        if shields:  # A shield is best kept for one last push.
            stop = stop[np.minimum(np.arange(_PUSHES) + shields, _PUSHES - 1)]
        stop_utility, bust_utility = utility(np.array((stop, bust)))

        count = so_far[_COUNT]
        at_risk = player.at_risk | (len(player.active) + count >= pricer.view.setup.numbers.at_risk_from)
        risk = np.exp(at_first[_LOG_MISS] - so_far[_LOG_MISS]) * at_risk
        hope = at_first[_MEAN] - so_far[_MEAN] + (1 - risk) * (income + so_far[_INCOME])
        forced = np.diff(so_far[_FORCES], axis=0, prepend=0) > 0
        goes_on = (forced | (risk * (stop - bust) < _BOLDNESS * hope)) & (count < len(player.roll))
        busts = at_risk[:-1] & (count[1:] == count[:-1])
        result = stop_utility[-1]
        for push in reversed(range(_PUSHES - 1)):
            onward = np.where(busts[push], bust_utility[push + 1], result)
            result = np.where(goes_on[:, push], onward, stop_utility[push])

        miss, hit = float(np.exp(at_first[_LOG_MISS])), count[0] > 0
        if player.shielded or not player.at_risk or not hit.any():
            return float(result.mean(axis=1).max())
        return float(miss * bust_utility[0, 0] + (1 - miss) * result[:, hit].mean(axis=1).max())

    def _outcomes(self) -> tuple[Floats, Floats]:
        """`[channel, push, sample]`: the sums over the dice that have hit. Then the sums over all of Roll."""
        dice = sorted([piece.die for piece in self.player.roll])
        kinds = list(dict.fromkeys(dice))
        sides = np.array([self.sides(die) for die in kinds], np.float32)[[kinds.index(die) for die in dice]]
        has_hit, side = _sample()
        places = np.arange(len(dice))
        which = sides[:, :, _COUNT].sum(axis=1).astype(int), places % _DICE
        brings = sides.reshape(-1, sides.shape[2]).take(side[which].T + 6 * places, axis=0)
        so_far = has_hit[which].transpose(1, 2, 0) @ brings
        return np.ascontiguousarray(so_far.T), sides[:, 0].sum(axis=0)

    def _stopping(self, so_far: Floats) -> Floats:
        table = self.pricer.table(self.pay.credits)
        feet = np.clip(so_far[_FEET].astype(int) + self.pay.feet, 0, table.shape[0] - 1)
        coins = np.clip(so_far[_COINS].astype(int) + self.pay.coins, 0, table.shape[1] - 1)
        worth: Floats = table[feet, coins] + so_far[_OTHER] + self.pay.other
        return worth

    def _after_rescues(self, bust: Floats, before: Floats) -> Floats:
        for piece in self.player.active:
            if piece.is_symbol and not piece.used and self.pricer.cards[piece.die].rescue:
                chance, change = self.rescue(piece)
                bust = bust + chance * np.maximum(0, before + change - bust)
        return bust

    def _unused(self, effect: Effect) -> int:
        symbols = [piece for piece in self.player.active if piece.is_symbol and not piece.used]
        abilities = [self.pricer.cards[piece.die].before_push for piece in symbols]
        return sum(ability is not None and ability.effect is effect for ability in abilities)
