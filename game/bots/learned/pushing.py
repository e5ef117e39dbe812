"""What a push may lead to: the exact chance of a bust, then a fixed sample of how rolling can go on."""

from collections.abc import Sequence
from functools import cache, cached_property
from math import log

import numpy as np

from game.bots.learned.arrays import Floats, Ints
from game.bots.learned.gamble import Gamble, with_extra
from game.bots.learned.pricing import PricedPayout, Pricer
from game.bots.learned.risk import RiskAttitude
from game.rules import Die, Effect, Piece, Zone
from game.rules.dice import GREYS
from game.rules.odds import all_miss
from game.rules.state import Player
from game.rules.steps.roll_phase import kept_on_bust
from game.rules.steps.step import Step
from game.rules.stream import fair_sides

_SAMPLES, _PUSHES, _DICE = 252, 5, 24
_BOLDNESS = np.array([0.6, 1, 1.6, 4], np.float32)[:, None, None]
_AMBITION = [_SAMPLES * share // 10 for share in (3, 6, 8)]
"""The rules for when to stop: by the risk against the hope, or on reaching a worth."""
_FEET, _COINS, _OTHER, _COUNT, _FORCES, _PUSH_FEET, _PUSH_OTHER, _LOG_MISS, _MEAN = range(9)
_FOOT_DITHER, _COIN_DITHER, _RESCUE_DITHER = (np.arange(1, _SAMPLES + 1) * n**0.5 % 1 for n in (2, 3, 5))
"""Offsets spread evenly from 0 to 1, which turn a fraction into a whole in that share of the samples."""
_EVEN = np.full(_SAMPLES, 1 / _SAMPLES)


@cache
def _sample() -> tuple[Floats, Ints]:
    """Made-up rolls, by a die's hits, place and sample: whether it has hit by each push, and its side.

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

    def __init__(self, pricer: Pricer, player: Player, pending: Sequence[Step] = ()) -> None:
        self.pricer, self.player = pricer, player
        self.faces = pricer.view.setup.numbers.faces
        self._paid_by_active = pricer.pay(player.active, busted=player.busted)
        self.pay = pricer.with_steps(self._paid_by_active, pending)

    @cached_property
    def passing(self) -> Gamble:
        return self.pricer.outcome(self.pay)

    @cached_property
    def _after_bust(self) -> PricedPayout:
        pricer, player, marginals = self.pricer, self.player, self.pricer.marginals
        kinds = kept_on_bust(pricer.view.setup, player)
        kept = pricer.pay([piece for piece in player.active if piece.die in kinds], busted=True)
        return kept.plus(
            PricedPayout(
                credits=marginals.next_fan.credits, other=marginals.fan + marginals.leaving_roll.after_bust
            )
        )

    @property
    def busting(self) -> Gamble:
        return self.pricer.outcome(self._after_bust)

    def best(self, attitude: RiskAttitude) -> Gamble:
        """The better of pushing and passing."""
        if not self.player.roll:
            return self.passing
        pushing = self.pushing(attitude)
        return pushing if self.player.must_push else max(self.passing, pushing, key=attitude.of)

    def rescue(self, piece: Piece) -> tuple[float, float]:
        """The chance that a die's ability stops a bust, and what that does to the worth of Active."""
        pricer, ability = self.pricer, self.pricer.cards[piece.die].rescue
        if ability and ability.effect is Effect.ROLL_GREYS:
            greys = [other.die for other in self.player.pool if other.die in GREYS]
            rest = pricer.pay([other for other in self.player.active if other.die not in GREYS])
            change = pricer.roughly(rest.plus(self.pay, -1)) + sum(pricer.one_roll[die] for die in greys)
            return 1 - float(all_miss(greys, self.faces)), change
        return 1, 0 if piece.borrowed else pricer.marginals.losing(piece.die)

    def pushing(self, attitude: RiskAttitude) -> Gamble:
        """The gamble of pushing now, and going on by whichever rule does best over the sample."""
        player, pricer = self.player, self.pricer
        so_far, at_first = self._outcomes()
        stop, bust, income = self._endings(so_far)
        count = so_far[_COUNT]
        at_risk = player.at_risk | (len(player.active) + count >= pricer.view.setup.numbers.at_risk_from)
        risk = np.exp(at_first[_LOG_MISS] - so_far[_LOG_MISS]) * at_risk
        hope = at_first[_MEAN] - so_far[_MEAN] + (1 - risk) * income
        aims = np.append(np.sort(stop[2])[_AMBITION], 0)[:, None, None]
        wishes = np.concatenate((risk * (stop - bust) < _BOLDNESS * hope, stop < aims))
        forced = so_far[_FORCES] > 0
        forced[1:] = so_far[_FORCES, 1:] > so_far[_FORCES, :-1]
        goes_on = (wishes | forced | ~at_risk) & (count < len(player.roll))
        busts = at_risk[:-1] & (count[1:] == count[:-1])
        result = stop[-1]
        for push in reversed(range(_PUSHES - 1)):
            result = np.where(goes_on[:, push], np.where(busts[push], bust[push + 1], result), stop[push])

        miss, hit = float(np.exp(at_first[_LOG_MISS])), count[0] > 0
        if player.shielded or not player.at_risk or not hit.any():
            return Gamble(result[attitude.utility(result).sum(axis=1).argmax()], _EVEN)
        weights = hit / hit.sum()
        survived = Gamble(result[(attitude.utility(result) @ weights).argmax()], weights)
        return Gamble.mixed(((miss, Gamble(bust[0], _EVEN)), (1 - miss, survived)))

    def _endings(self, so_far: Floats) -> tuple[Floats, Floats, Floats]:
        """`[push, sample]`: the worth of passing after it and of a bust on it, and what the next one pays."""
        pricer, each_push = self.pricer, self.pricer.perks_each_push
        for piece in self.player.active:
            each_push = each_push.plus(pricer.each_push(piece))
        pays = so_far[_PUSH_FEET : _PUSH_OTHER + 1] + np.reshape(self._income(each_push), (2, 1, 1))
        feet, other = pays.cumsum(axis=1) - so_far[_PUSH_FEET : _PUSH_OTHER + 1]
        leaving = pricer.marginals.leaving_roll
        room = np.interp(so_far[_COUNT], leaving.counts, leaving.worths)
        stop = pricer.worths(
            self.pay,
            so_far[_FEET] + feet + _FOOT_DITHER,
            so_far[_COINS] + _COIN_DITHER,
            so_far[_OTHER] + other + room,
        )
        bust = pricer.worths(self._after_bust, feet - feet[0] + _FOOT_DITHER, _COIN_DITHER, other - other[0])
        for piece in self._unused:
            if pricer.cards[piece.die].rescue:
                chance, change = self.rescue(piece)
                before = np.vstack((pricer.worths(self.pay, _FOOT_DITHER, _COIN_DITHER, 0), stop[:-1]))
                bust = np.where(chance > _RESCUE_DITHER, np.maximum(bust, with_extra(before, change)), bust)
        abilities = [pricer.cards[piece.die].before_push for piece in self._unused]
        if shields := sum(ability is not None and ability.effect is Effect.SHIELD for ability in abilities):
            stop = stop[np.minimum(np.arange(_PUSHES) + shields, _PUSHES - 1)]  # Kept for the last pushes.
        return stop, bust, pays[0] * pricer.foot + pays[1]

    @property
    def _unused(self) -> list[Piece]:
        return [piece for piece in self.player.active if piece.is_symbol and not piece.used]

    def _income(self, each_push: PricedPayout) -> tuple[float, float]:
        """The feet that each push pays, and the worth of the rest."""
        return each_push.feet, self.pricer.roughly(each_push._replace(feet=0))

    def _sides(self, die: Die) -> list[list[float]]:
        """What each side of a die brings, hits first, in the order of the channels."""
        pricer = self.pricer
        hits = [Piece(die, Zone.ACTIVE, face) for face in self.faces[die] if face]
        leaving, before = pricer.marginals.leaving_roll.by_kind[die], self._paid_by_active
        adds = {hit: pricer.adds(hit, self.player.active, before) for hit in set(hits)}
        mean = sum(pricer.roughly(adds[hit]) + leaving for hit in hits) / 6
        log_miss = log(max(1e-9, 1 - len(hits) / 6))
        rows: list[list[float]] = []
        for hit in hits:
            feet, coins, credits, other = adds[hit]
            forces = hit.is_symbol and pricer.marginals.network.encoder.traits["must push"][die] > 0
            income = self._income(pricer.each_push(hit)) if hit.is_symbol else (0, 0)
            rows.append([feet, coins + credits, other + leaving, 1, forces, *income, log_miss, mean])
        return rows + [[0, 0, 0, 0, 0, 0, 0, log_miss, mean]] * (6 - len(hits))

    def _outcomes(self) -> tuple[Floats, Floats]:
        """`[channel, push, sample]`: the sums over the dice that have hit. Then the sums over all of Roll."""
        dice = sorted([piece.die for piece in self.player.roll])
        kinds = list(dict.fromkeys(dice))
        sides = np.array([self._sides(die) for die in kinds], np.float32)[[kinds.index(die) for die in dice]]
        has_hit, side = _sample()
        places = np.arange(len(dice))
        which = sides[:, :, _COUNT].sum(axis=1).astype(int), places % _DICE
        brings = sides.reshape(-1, sides.shape[2]).take(side[which].T + 6 * places, axis=0)
        so_far = has_hit[which].transpose(1, 2, 0) @ brings
        return np.ascontiguousarray(so_far.T), sides[:, 0].sum(axis=0)
