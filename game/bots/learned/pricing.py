"""What the dice in Active are worth, and what each face would add to them."""

from collections.abc import Sequence
from functools import cached_property
from math import comb
from typing import NamedTuple

import numpy as np

from game.bots.learned.arrays import Floats
from game.bots.learned.marginals import Marginals
from game.bots.learned.network import Network
from game.bots.learned.probe import Payout, Probe
from game.rules import Die, Face, Piece, View
from game.rules.dice import COINS_ON
from game.rules.state import Stage
from game.rules.steps.losing import GiveDie, LoseDice, LoseThis
from game.rules.steps.moving import RewardNearby, StepAtOnce
from game.rules.steps.rolling import Borrow, RollAll, RollChosen, RollFromDraw, ShowFace
from game.rules.steps.step import Step
from game.rules.steps.supply import GainDie
from game.rules.steps.swords import contest_winners, most_swords

MORE_FEET, MORE_COINS = 14, 20
"""How far beyond what is already in Active the table of worths goes."""
_ROLLS_TO_COME = 1.8
"""How often a die that joins Roll during the Roll phase is rolled."""
_SWORD_CHANCE = 0.4
"""That one of a rival's red dice shows a sword at the end of a round."""
_NEARBY_REWARD_IN_COINS = 3.5
_BEST_FACE_OVER_MEAN = 3.5


class PricedPayout(NamedTuple):
    feet: int
    coins: int
    credits: int
    other: float
    """The worth of all the rest."""


class Pricer:
    def __init__(self, network: Network, view: View) -> None:
        self.view, self.me, self.cards = view, view.me, view.setup.card_of
        self._probe = Probe(view.table, view.seat)
        self._traits = network.encoder.traits
        payout = self._probe.run_phase(self.me.active)
        self.marginals = Marginals(network, view, payout.feet + 1, payout.water_feet)
        self._tables: dict[int, Floats] = {}
        self._first = payout

    def table(self, credits: int) -> Floats:
        """`[feet, coins]`: the worth of ending the Roll phase with them, and with these credits on top."""
        if credits not in self._tables:
            feet, coins = np.arange(self._first.feet + MORE_FEET), np.arange(self._first.coins + MORE_COINS)
            self._tables[credits] = self.marginals.running(feet, coins, self.me.credits + credits)
        return self._tables[credits]

    def worth(self, pay: PricedPayout) -> float:
        table = self.table(pay.credits)
        feet, coins = min(max(0, pay.feet), len(table) - 1), min(pay.coins, table.shape[1] - 1)
        return float(table[feet, coins]) + pay.other + self.foot * min(0, pay.feet)

    @cached_property
    def foot(self) -> float:
        """What one more foot is usually worth."""
        payout = self._first
        ahead = self.table(payout.credits)[payout.feet :, payout.coins]
        return max(0.02, float(ahead[4] - ahead[0]) / 4)

    def pay(self, active: Sequence[Piece], *, busted: bool = False) -> PricedPayout:
        """What these dice pay in the Run phase. The table of worths already counts today's water feet."""
        payout = self._probe.run_phase(active, busted=busted)
        other = self._others(payout)
        if any(piece.die is Die.RED for piece in active):
            chance = self._contest_chance()
            won = self._probe.run_phase(active, won_swords=True, busted=busted)
            other += chance * (self._roughly(won) - self._roughly(payout))
        return PricedPayout(
            payout.feet + payout.water_feet - self.marginals.water_feet, payout.coins, payout.credits, other
        )

    def contest(self, swords: int) -> float:
        """What the red card is worth with this many swords, if rivals who may still double do so."""
        table, seat = self.view.table, self.view.seat
        counts = [most_swords(table, each) if each.agenda else each.swords for each in table.players]
        counts[seat] = swords
        if seat not in contest_winners(table, counts):
            return 0
        won = self._probe.run_phase(self.me.active, won_swords=True)
        return self._roughly(won) - self._roughly(self._first)

    def adds(self, piece: Piece, active: Sequence[Piece], before: PricedPayout) -> PricedPayout:
        """What one more die in Active would add, with what it does at once."""
        if not piece.is_symbol and not self._minds_company:
            return PricedPayout(piece.face is Face.FOOT, COINS_ON[piece.face], 0, 0)
        after = self.pay([*active, piece])
        other = after.other - before.other
        if piece.is_symbol and (now := self.cards[piece.die].now):
            other += self._roughly(self._probe.hook(now, piece))
        return PricedPayout(
            after.feet - before.feet, after.coins - before.coins, after.credits - before.credits, other
        )

    def each_push(self, piece: Piece) -> float:
        """What a die in Active pays for every push that does not bust."""
        after_push = self.cards[piece.die].after_push if piece.is_symbol else None
        return self._roughly(self._probe.hook(after_push, piece)) if after_push else 0

    def roughly(self, pay: PricedPayout) -> float:
        return pay.feet * self.foot + (pay.coins + pay.credits) * self.marginals.coin + pay.other

    @cached_property
    def _minds_company(self) -> bool:
        return any(piece.is_symbol and self._traits.company[piece.die].any() for piece in self.me.active)

    @cached_property
    def one_roll(self) -> list[float]:
        """What one roll of each kind of die is usually worth."""
        return self._traits.one_roll(self.view, self.foot, self.marginals.coin)

    def _roughly(self, payout: Payout) -> float:
        return self.roughly(
            PricedPayout(payout.feet + payout.water_feet, payout.coins, payout.credits, self._others(payout))
        )

    def _others(self, payout: Payout) -> float:
        worth = sum(map(self.step, payout.steps), 0.0)
        if payout.fans:
            worth += payout.fans * self.marginals.fan
        if payout.free_dice or payout.no_limit:
            free = sum(
                payout.no_limit or piece.die in payout.free_dice for piece in self.me.draw + self.me.roll
            )
            worth += self.marginals.extra_dice(free)
        return worth

    def step(self, step: Step) -> float:
        """What an ability's unfinished business is worth."""
        marginals, me = self.marginals, self.me
        match step:
            case LoseThis():
                return 0 if step.piece.borrowed else marginals.losing(step.piece.die)
            case LoseDice():
                loss = marginals.best_loss(p for p in me.pool if p.die in step.kinds and p.zone in step.zones)
                loss += marginals.losing(step.along_with.die) if step.along_with else 0
                return loss if step.must else max(0, loss)
            case GiveDie():
                return max(0, marginals.thinning) + marginals.coin
            case GainDie():
                return (
                    marginals.best_gain(step.kinds) if step.must else max(0, marginals.best_gain(step.kinds))
                )
            case RewardNearby():
                return _NEARBY_REWARD_IN_COINS * marginals.coin
            case StepAtOnce():
                return self.foot
            case RollFromDraw():
                return _ROLLS_TO_COME * self._rolling(me.draw or me.discard, step.count)
            case RollAll():
                pieces = [p for p in me.pool if p.die in step.kinds and p.zone in step.zones]
                return step.times * self._rolling(pieces, len(pieces))
            case RollChosen():
                pieces = [
                    p for p in me.draw + me.roll + me.discard if p.die in step.kinds and p.zone in step.zones
                ]
                return self._rolling(list(set(pieces)) if step.different_colours else pieces, step.most)
            case ShowFace():
                return _BEST_FACE_OVER_MEAN * self._rolling(me.roll, 1)
            case Borrow():
                return _BEST_FACE_OVER_MEAN * max(self.one_roll[die] for die in step.kinds)
        return 0

    def _rolling(self, pieces: Sequence[Piece], count: int) -> float:
        return sum(sorted([self.one_roll[piece.die] for piece in pieces], reverse=True)[:count])

    def _contest_chance(self) -> float:
        """That the swords just probed win. Rivals are judged by the red dice they own, not by their rolls."""
        turn, table, red = self._probe.turn, self.view.table, self.cards[Die.RED]
        assert red.contest
        turn.player.swords = mine = most_swords(table, turn.player)
        if table.stage is Stage.RUN:
            return self.me.won_swords
        beats = []
        for seat, rival in enumerate(table.players):
            if seat != self.view.seat:
                first = table.order.index(self.view.seat) < table.order.index(seat)
                wins_tie = first and bool(red.contest([1, 1]))
                reds = sum(piece.die is Die.RED and not piece.borrowed for piece in rival.pool)
                fewer = range(min(reds + 1, round(2 * mine / (1 + red.power_sword) + 0.1) + wins_tie))
                beats.append(
                    sum(comb(reds, n) * _SWORD_CHANCE**n * (1 - _SWORD_CHANCE) ** (reds - n) for n in fewer)
                )
        chance = np.mean(beats) if len(red.contest([2, 1, 0])) > 1 else np.prod(beats)
        return float(chance)
