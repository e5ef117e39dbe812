"""What the dice in Active are worth, and what each face would add to them."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import comb, prod
from typing import NamedTuple

import numpy as np

from game.bots.learned.arrays import Floats
from game.bots.learned.gamble import SHORT_OF_FINISH, Gamble, with_extra
from game.bots.learned.marginals import Marginals, marginals_for
from game.bots.learned.network import Network
from game.bots.learned.position import reds_of
from game.bots.learned.probe import Payout, Probe
from game.rules import Die, Face, Piece, View, Zone
from game.rules.dice import COINS_ON
from game.rules.numbers import BOX_SEATS
from game.rules.state import Player, Stage, Table
from game.rules.steps.losing import GiveDie, LoseDice, LoseThis
from game.rules.steps.moving import RewardNearby, StepAtOnce
from game.rules.steps.roll_phase import Draw, DrawFreely
from game.rules.steps.rolling import Borrow, RollAll, RollChosen, RollFromDraw, ShowFace
from game.rules.steps.step import Step
from game.rules.steps.supply import GainDie
from game.rules.steps.swords import contest_winners, most_swords
from game.rules.vocabulary import When

MORE_FEET, MORE_COINS = 14, 20
"""How far beyond what is already in Active the table of worths goes."""
_ROLLS_TO_COME = 1.8
"""How often a die that joins Roll during the Roll phase is rolled."""
_SWORD_CHANCE = 0.4
"""The chance that one of a rival's red dice shows a sword at the end of a round."""
_NEARBY_REWARD_IN_COINS = 3.5
_BEST_FACE_OVER_MEAN = 3.5


class PricedPayout(NamedTuple):
    """A payout as feet, money and the worth of the rest, which finishes no race. Means may be fractions."""

    feet: float = 0
    coins: float = 0
    credits: int = 0
    other: float = 0
    """The worth of all the rest."""

    def plus(self, more: "PricedPayout", times: float = 1) -> "PricedPayout":
        """This payout and `times` another. Credits that are not sure count as coins."""
        credits = more.credits * int(times) if times in (1, -1) else 0
        coins = self.coins + (more.coins + more.credits) * times - credits
        return PricedPayout(
            self.feet + more.feet * times, coins, self.credits + credits, self.other + more.other * times
        )


NOTHING = PricedPayout()


def has_drawn(player: Player) -> bool:
    return not any(type(step) in (Draw, DrawFreely) for step in player.agenda)


def swords_so_far(table: Table, player: Player) -> tuple[int, int]:
    """A player's swords, and the red dice that may yet add to them."""
    to_roll = (
        (player.roll if player.agenda and not player.busted else []) if has_drawn(player) else player.pool
    )
    return most_swords(table, player), sum(piece.die is Die.RED for piece in to_roll)


class Pricer:
    def __init__(self, network: Network, view: View, *, sees_rolls: bool = False) -> None:
        """Prices one seat's dice. Unless it `sees_rolls`, it judges rivals by the red dice that they own."""
        self.view, self.me, self.cards = view, view.me, view.setup.card_of
        self._sees_rolls = sees_rolls
        self._probe = Probe(view.table, view.seat)
        self._traits = network.encoder.traits
        payout = self._probe.run_phase(self.me.active)
        self.marginals = marginals_for(network, view, payout.feet + 1, payout.water_feet)
        self._first = payout

    def table(self, credits: int) -> Floats:
        """`[feet, coins]`: the worth of ending the Roll phase with them, and with these credits on top."""
        feet, coins = range(self._first.feet + MORE_FEET), range(self._first.coins + MORE_COINS)
        return self.marginals.running(feet, coins, self.me.credits + credits)

    def worths(self, pay: PricedPayout, feet: Floats, coins: Floats, other: Floats | float) -> Floats:
        """The worths of ending the Roll phase with `pay` and each of these on top. Fractions are dropped."""
        table, feet = self.table(pay.credits), feet + pay.feet
        rows = np.minimum(np.maximum(feet, 0), len(table) - 1).astype(int)
        columns = np.minimum(np.maximum(coins + pay.coins, 0), table.shape[1] - 1).astype(int)
        worths = table[rows, columns]
        # Fewer than no feet means that a bust took the water feet which the table counts on.
        worths = np.where(feet < 0, np.minimum(worths, SHORT_OF_FINISH), worths)
        return with_extra(worths, other + pay.other + self.foot * np.minimum(feet, 0))

    def outcome(self, pay: PricedPayout) -> Gamble:
        """The gamble of passing with `pay`. A fraction of a foot is the chance of a whole one."""
        part = pay.feet % 1
        worths = self.worths(pay, np.arange(2.0), np.array(0.5), 0)
        return Gamble(worths, np.array((1 - part, part)))

    @cached_property
    def foot(self) -> float:
        """What one more foot is usually worth."""
        payout = self._first
        ahead = self.table(payout.credits)[payout.feet :, payout.coins]
        return max(0.02, float(ahead[4] - ahead[0]) / 4)

    def pay(self, active: Sequence[Piece], *, busted: bool = False) -> PricedPayout:
        """What these dice pay in the Run phase. The table of worths already counts today's water feet."""
        pay = self._priced(self._probe.run_phase(active, busted=busted))
        if any(piece.die is Die.RED for piece in active):
            chance = self._contest_chance()
            won = self._priced(self._probe.run_phase(active, won_swords=True, busted=busted))
            pay = pay.plus(won.plus(pay, -1), chance)
        return pay._replace(feet=pay.feet - self.marginals.water_feet)

    def contest(self, swords: int) -> float:
        """What the red card is worth with this many swords, if rivals who may still double do so."""
        table, seat = self.view.table, self.view.seat
        counts = [most_swords(table, each) if each.agenda else each.swords for each in table.players]
        counts[seat] = swords
        if seat not in contest_winners(table, counts):
            return 0
        lost = self._priced(self._first)
        prize = self._priced(self._probe.run_phase(self.me.active, won_swords=True)).plus(lost, -1)
        lost = lost._replace(feet=lost.feet - self.marginals.water_feet)
        return self.outcome(lost.plus(prize)).mean - self.outcome(lost).mean

    def adds(self, piece: Piece, active: Sequence[Piece], before: PricedPayout) -> PricedPayout:
        """What one more die in Active would add, with what it does at once."""
        if not piece.is_symbol and not self._has_synergy:
            return PricedPayout(piece.face is Face.FOOT, COINS_ON[piece.face], piece.face is Face.CREDIT)
        added = self.pay([*active, piece]).plus(before, -1)
        if piece.is_symbol and (now := self.cards[piece.die].now):
            added = added.plus(self._priced(self._probe.hook(now, piece)))
        return added

    def each_push(self, piece: Piece) -> PricedPayout:
        """What a die in Active pays for every push that does not bust."""
        after_push = self.cards[piece.die].after_push if piece.is_symbol else None
        return self._priced(self._probe.hook(after_push, piece)) if after_push else NOTHING

    @cached_property
    def perks_each_push(self) -> PricedPayout:
        pay = NOTHING
        for hook in self.view.setup.perk_hooks.get(When.PUSH, ()):
            pay = pay.plus(self._priced(self._probe.perk(hook)))
        return pay

    def face_worth(self, piece: Piece) -> float:
        """What a die in Active adds to the others there."""
        rest = self.me.active.copy()
        rest.remove(piece)
        return self.roughly(self.pay(self.me.active).plus(self.pay(rest), -1).plus(self.each_push(piece)))

    def cost_of_rolling(self, piece: Piece) -> float:
        return (self.face_worth(piece) if piece.face else 0) - self.one_roll[piece.die]

    def roughly(self, pay: PricedPayout) -> float:
        return pay.feet * self.foot + (pay.coins + pay.credits) * self.marginals.coin + pay.other

    @cached_property
    def _has_synergy(self) -> bool:
        if When.RUN in self.view.setup.perk_hooks:
            return True
        return any(piece.is_symbol and self._traits.synergy[piece.die].any() for piece in self.me.active)

    @cached_property
    def one_roll(self) -> list[float]:
        """What one roll of each kind of die is usually worth."""
        return self._traits.one_roll(self.view, self.foot, self.marginals.coin)

    @cached_property
    def _feet_in_a_roll(self) -> list[float]:
        return self._traits.one_roll(self.view, 1, 0)

    def _priced(self, payout: Payout) -> PricedPayout:
        other = payout.fans * self.marginals.fan if payout.fans else 0
        if payout.free_dice or payout.no_limit:
            pool = self.me.pool
            extra = (
                len(pool) - self.me.limit if payout.no_limit else sum(p.die in payout.free_dice for p in pool)
            )
            other += self.marginals.extra_dice(max(0, min(extra, len(pool) - self.me.limit)))
        pay = PricedPayout(payout.feet + payout.water_feet, payout.coins, payout.credits, other)
        return self.with_steps(pay, payout.steps)

    def with_steps(self, pay: PricedPayout, steps: Iterable[Step]) -> PricedPayout:
        """Adds what abilities have left to do."""
        for step in steps:
            pay = pay.plus(self._step(step))
        return pay

    def _step(self, step: Step) -> PricedPayout:
        me = self.me
        match step:
            case StepAtOnce():
                return PricedPayout(feet=1)
            case RollFromDraw():
                return self.rolling(me.draw or me.discard, step.count, _ROLLS_TO_COME)
            case RollAll():
                pieces = [p for p in me.pool if p.die in step.kinds and p.zone in step.zones]
                return self.rolling(pieces, len(pieces), step.times**0.8)
            case RollChosen():
                pieces = [
                    p for p in me.draw + me.roll + me.discard if p.die in step.kinds and p.zone in step.zones
                ]
                return self.rolling(list(set(pieces)) if step.different_colours else pieces, step.most)
            case ShowFace():
                return self.rolling(me.roll, 1, _BEST_FACE_OVER_MEAN)
            case Borrow():
                return self.rolling([Piece(die, Zone.ROLL) for die in step.kinds], 1, _BEST_FACE_OVER_MEAN)
        return PricedPayout(other=lasting_worth(step, me, self.marginals))

    def rolling(self, pieces: Sequence[Piece], count: int, times: float = 1) -> PricedPayout:
        """What the best few of some dice usually bring."""
        dice = sorted([piece.die for piece in pieces], key=self.one_roll.__getitem__, reverse=True)[:count]
        feet = times * sum([self._feet_in_a_roll[die] for die in dice])
        return PricedPayout(feet, other=times * sum([self.one_roll[die] for die in dice]) - feet * self.foot)

    def _contest_chance(self) -> float:
        """The chance that the swords just probed win."""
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
                held, reds = 0, reds_of(rival)
                if self._sees_rolls or table.stage is not Stage.ROLL:
                    held, reds = swords_so_far(table, rival)
                fewer = range(
                    min(reds + 1, round(2 * (mine - held) / (1 + red.power_sword) + 0.1) + wins_tie)
                )
                beats.append(
                    sum(comb(reds, n) * _SWORD_CHANCE**n * (1 - _SWORD_CHANCE) ** (reds - n) for n in fewer)
                )
        if len(red.contest([2, 1, 0])) == 1:
            return prod(beats)
        # Such a card pays for each rival that is beaten, but counts no more than the box seats.
        return min(1, sum(beats) / min(len(beats), BOX_SEATS - 1))


def lasting_worth(step: Step, me: Player, marginals: Marginals) -> float:
    """What a step that gains, gives or loses dice is worth. Any other counts for nothing here."""
    match step:
        case LoseThis():
            return 0 if step.piece.borrowed else marginals.losing(step.piece.die)
        case LoseDice():
            loss = marginals.best_loss(p.die for p in me.pool if p.die in step.kinds and p.zone in step.zones)
            loss += marginals.losing(step.along_with.die) if step.along_with else 0
            return loss if step.must else max(0, loss)
        case GiveDie():
            return max(0, marginals.thinning) + marginals.coin
        case GainDie():
            gain = marginals.best_gain(step.kinds)
            return gain if step.must else max(0, gain)
        case RewardNearby():
            return _NEARBY_REWARD_IN_COINS * marginals.coin
    return 0
