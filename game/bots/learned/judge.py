"""Scores the actions of any decision. Only the differences between the scores of one decision matter."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import assert_never

import numpy as np

from game.bots.learned import place_features
from game.bots.learned import position as at
from game.bots.learned.arrays import Floats, Ints
from game.bots.learned.gamble import SHORT_OF_FINISH, Gamble
from game.bots.learned.marginals import Marginals, marginals_for
from game.bots.learned.network import Network
from game.bots.learned.pricing import Pricer, lasting_worth
from game.bots.learned.probe import Probe
from game.bots.learned.risk import RiskAttitude
from game.bots.learned.roll_judge import RollJudge
from game.bots.learned.sprint_baskets import worth_of_baskets
from game.rules import (
    Accept,
    Action,
    Ask,
    Buy,
    Cost,
    Decision,
    DiceOptions,
    Die,
    GiveTo,
    MoveTo,
    Pick,
    Piece,
    Show,
    Stops,
    Take,
    TakeReward,
    View,
    Zone,
)
from game.rules.state import Stage
from game.rules.steps.moving import Move, RewardNearby
from game.rules.steps.paying import Offer
from game.rules.steps.run_phase import Count
from game.rules.steps.swords import most_swords

Scores = Floats | list[float]

_SLIGHT, _TIE_BREAK = 0.004, 1e-4


class Judge:
    def __init__(
        self,
        network: Network,
        view: View,
        decision: Decision,
        attitude: RiskAttitude,
        *,
        sees_rolls: bool = False,
    ) -> None:
        self.network, self.view, self.decision, self.attitude = network, view, decision, attitude
        self._sees_rolls = sees_rolls
        self.me = view.me

    def scores(self, actions: Sequence[Action]) -> list[float]:
        return [float(score) for score in self._scorer(self.decision.ask)(actions)]

    def _scorer(self, ask: Ask) -> Callable[[Sequence[Action]], Scores]:
        match ask:
            case Ask.DRAW:
                return self.draw
            case Ask.PUSH | Ask.RESCUE:
                return self.push
            case Ask.DISCARD:
                return self.discard
            case Ask.ROLL | Ask.UNSETTLE:
                return self.roll
            case Ask.SHOW | Ask.BORROW:
                return self.show
            case Ask.STEP:
                return self.step
            case Ask.RIVAL:
                return self.rival
            case Ask.GIVE | Ask.LOSE:
                return self.lose
            case Ask.PAYMENT:
                return self.payment
            case Ask.GAIN:
                return self.gain
            case Ask.MOVE:
                return self.move
            case Ask.REWARD:
                return self.reward
            case Ask.SHOP:
                return self.shop
            case _:
                assert_never(ask)

    @cached_property
    def pricer(self) -> Pricer:
        return Pricer(self.network, self.view, sees_rolls=self._sees_rolls)

    @cached_property
    def marginals(self) -> Marginals:
        if isinstance(self.decision.options, Stops):
            return marginals_for(self.network, self.view, stop=self.decision.options.best_free)
        if self.decision.ask is Ask.DISCARD:
            return marginals_for(self.network, self.view, stop=self.me.place)
        if self.view.table.stage is not Stage.RUN or self._awaits(Count):
            return self.pricer.marginals
        return marginals_for(self.network, self.view, self.me.feet, self.me.water_feet)

    def _awaits(self, step: type) -> bool:
        return step in map(type, self.me.agenda)

    def _dice(self, action: Action) -> tuple[Piece, ...]:
        options = self.decision.options
        assert isinstance(options, DiceOptions)
        return options.forced + action.pieces if isinstance(action, Pick) else ()

    def _with_dice_moved(self, row: Floats, actions: Sequence[Action], to: int | None) -> Floats:
        rows = np.repeat(row[None], len(actions), axis=0)
        for changed, action in zip(rows, actions, strict=True):
            for piece in self._dice(action):
                if not piece.borrowed:
                    changed[at.column_of(piece)] -= 1
                    if to is not None:
                        changed[to + piece.die] += 1
        return rows

    # The Roll phase

    def draw(self, actions: Sequence[Action]) -> Scores:
        rows = self._with_dice_moved(at.before_round(self.view.table, self.view.seat), actions, at.ROLL)
        rows[:, at.EXTRA_DICE] = 0
        refilled = rows[:, : at.ROLL].sum(axis=1) == 0
        if not self.me.draws_freely and any(piece.zone is Zone.DISCARD for piece in self._dice(actions[0])):
            rows[refilled, : at.ROLL] = rows[refilled, at.DISCARD : at.CREDITS]
            rows[refilled, at.DISCARD : at.CREDITS] = 0
        return self.network.worth(rows)

    @cached_property
    def rolls(self) -> RollJudge:
        return RollJudge(self.pricer, self.attitude)

    def push(self, actions: Sequence[Action]) -> Scores:
        """Scores pushes, passes and abilities, as utilities. All other scores are worths."""
        return [self.attitude.of(self.rolls.gamble(self.decision.ask, action)) for action in actions]

    def discard(self, actions: Sequence[Action]) -> Scores:
        prices = self.view.setup.prices
        regret = [sum(1 + prices[piece.die] for piece in self._dice(action)) for action in actions]
        worth = self.network.worth(self._with_dice_moved(self.marginals.row, actions, at.DISCARD))
        return list(worth - _TIE_BREAK * np.array(regret))

    def roll(self, actions: Sequence[Action]) -> Scores:
        dice = list(map(self._dice, actions))
        costs = {piece: self.pricer.cost_of_rolling(piece) for piece in set().union(*dice)}
        return [-sum(costs[piece] for piece in pieces) for pieces in dice]

    def show(self, actions: Sequence[Action]) -> Scores:
        pricer, borrowed = self.pricer, self.decision.ask is Ask.BORROW
        before = pricer.pay(self.me.active)

        def score(action: Action) -> float:
            if not isinstance(action, Show):
                return pricer.outcome(before).mean
            piece = Piece(action.die, Zone.ACTIVE, action.face, borrowed=borrowed)
            total = before.plus(pricer.adds(piece, self.me.active, before)).plus(pricer.each_push(piece))
            return pricer.outcome(total).plus(0 if borrowed else self.marginals.discarding(action.die)).mean

        return list(map(score, actions))

    def step(self, actions: Sequence[Action]) -> Scores:
        """Scores each place with the feet that will follow, as the best may lie towards a reward."""
        track, pay = self.view.setup.track, self.pricer.pay(self.me.active)
        feet, coins, scores = max(0, round(pay.feet)), max(0, round(pay.coins)), []
        for action in actions:
            view = View(self.view.table.copy(), self.view.seat)
            view.me.place = action.place if isinstance(action, MoveTo) else self.me.place
            ahead = marginals_for(self.network, view, feet + 1)
            worth = ahead.running(range(feet, feet + 4), range(coins, coins + 1), self.me.credits).mean()
            scores.append(worth - _SLIGHT * track.steps_to_go(view.me.place))
        return scores

    # The Run phase

    def rival(self, actions: Sequence[Action]) -> Scores:
        track, players = self.view.setup.track, self.view.table.players
        return [
            _SLIGHT + 0.1 / max(1, track.steps_to_go(players[action.rival].began_at))
            if isinstance(action, GiveTo)
            else 0
            for action in actions
        ]

    def lose(self, actions: Sequence[Action]) -> Scores:
        scores = self.network.worth(self._with_dice_moved(self.marginals.row, actions, None))
        for n, pieces in enumerate(map(self._dice, actions)):
            if self._awaits(Count):
                scores[n] -= sum(self.pricer.face_worth(piece) for piece in pieces if piece.face)
            if self.decision.ask is Ask.GIVE:
                scores[n] -= sum(self.marginals.gaining(piece.die) for piece in pieces)
        return scores

    def payment(self, actions: Sequence[Action]) -> Scores:
        marginals, me = self.marginals, self.me
        if any(isinstance(option, Accept) and option.gain.swords for option in self.decision.options):
            return self._doubling(actions)

        def score(action: Action) -> float:
            feet, coins, credits, other = me.feet, me.coins, 0, 0.0
            if isinstance(action, Accept):
                gain = action.gain
                feet, coins = feet + gain.feet + gain.water_feet, coins + gain.coins
                credits = gain.credits + gain.fans * marginals.next_fan.credits
                other = gain.fans * marginals.fan + sum(map(self._cost, self.decision.costs_of(action)))
            return other + self._spending(feet, coins, me.credits + credits)

        return list(map(score, actions))

    def _cost(self, cost: Cost) -> float:
        gained = self.marginals.best_gain(cost.gain_one_of) if cost.gain_one_of else 0
        return gained + self.marginals.thinning * bool(cost.lose_one_of)

    def _doubling(self, actions: Sequence[Action]) -> Scores:
        """Scores each doubling of swords with the best of those that could follow it."""
        held, most = self.me.swords, most_swords(self.view.table, self.me)
        doubled = max(self.pricer.contest(swords) for swords in range(2 * held, most + 1, 2 * held))
        return [doubled if isinstance(action, Accept) else self.pricer.contest(held) for action in actions]

    def _spending(self, feet: int, coins: int, credits: int) -> float:
        if self._awaits(Move):
            feet += self.me.water_feet - self.marginals.water_feet
            return float(
                self.marginals.running(range(feet, feet + 1), range(coins, coins + 1), credits)[0, 0]
            )
        here = self.network.worth(self.marginals.row[None])[0]
        return float(here + self.marginals.shopping(np.array(coins + credits), credits))

    def running_on(self) -> float:
        """The worth of a seat whose Active has been counted."""
        if not self.view.table.round:
            return max(self._baskets.values())
        me = self.me
        feet, coins, credits = me.feet, me.coins, me.credits
        for step in me.agenda:
            if type(step) is Offer:
                gain = step.gains[0]
                feet, coins, credits = feet + gain.feet, coins + gain.coins, credits + gain.credits
        pending = sum(lasting_worth(step, me, self.marginals) for step in me.agenda)
        return Gamble.sure(self._spending(feet, coins, credits)).plus(pending).mean

    def gain(self, actions: Sequence[Action]) -> Scores:
        return [self.marginals.gaining(action.die) if isinstance(action, Take) else 0 for action in actions]

    def move(self, actions: Sequence[Action]) -> Scores:
        stops, marginals, me, track = self.decision.options, self.marginals, self.me, self.view.setup.track
        assert isinstance(stops, Stops)
        places = [action.place for action in actions if isinstance(action, MoveTo)]
        rows = marginals.at_places([place_features.describe(track, place) for place in places])
        won, other = np.array([marginals.rewards(p) if p != me.began_at else (0, 0) for p in places]).T
        left = me.money - np.array([stops.prices[place] for place in places])
        credits = np.minimum(left, me.credits) + won.astype(int)
        after = other + self.shopping_at(rows, left + won.astype(int), credits)
        for steps in self._reaches():
            after += [max(map(marginals.reward_worth, track.within(place, steps))) for place in places]
        worth = self.network.worth(rows)
        return np.where(
            rows[:, at.STEPS] > 0, np.minimum(worth + after, SHORT_OF_FINISH + 0.001 * (after - 1)), worth
        )

    def shopping_at(self, stops: Floats, money: Ints, credits: Ints) -> Floats:
        """What the best use of the money that is left adds at each stop."""
        return self.marginals.shopping(money, credits)

    def _reaches(self) -> list[int]:
        """How far away each ability that takes a reward after the move can reach."""
        if not self.me.after_move:
            return []
        steps = Probe(self.view.table, self.view.seat).run_phase(self.me.after_move).steps
        return [step.steps for step in steps if isinstance(step, RewardNearby)]

    def reward(self, actions: Sequence[Action]) -> Scores:
        me, marginals = self.me, self.marginals
        prizes = [marginals.rewards(a.place) if isinstance(a, TakeReward) else (0, 0) for a in actions]
        credits = np.array([credits for credits, _ in prizes])
        scores: Floats = marginals.shopping(me.money + credits, me.credits + credits) + [w for _, w in prizes]
        return scores

    def shop(self, actions: Sequence[Action]) -> Scores:
        """Scores each purchase with the best of those that could follow it."""
        best: dict[Die | None, float] = {}
        for worth, dice in sorted((worth, dice) for dice, worth in self._baskets.items()):
            best.update(dict.fromkeys(dice or [None], worth - _TIE_BREAK * len(dice)))
        return [best[action.die if isinstance(action, Buy) else None] for action in actions]

    @cached_property
    def _baskets(self) -> dict[tuple[Die, ...], float]:
        """The worth after each set of dice that could be bought now."""
        if not self.view.table.round:
            return worth_of_baskets(self.network, self.view)
        offered = {option.die for option in self.decision.options if isinstance(option, Buy)}
        baskets = [
            dice
            for dice in self.marginals.baskets
            if self._price(dice) <= self.me.money and offered.issuperset(dice)
        ]
        return dict(zip(baskets, self.after_buying(baskets).tolist(), strict=True))

    def after_buying(self, baskets: Sequence[tuple[Die, ...]]) -> Floats:
        rows = np.repeat(self.marginals.row[None], len(baskets), axis=0)
        for row, dice in zip(rows, baskets, strict=True):
            row[at.CREDITS] = min(self.me.credits, self.me.money - self._price(dice))
            for die in dice:
                row[at.DISCARD + die] += 1
        return self.network.worth(rows)

    def _price(self, dice: tuple[Die, ...]) -> int:
        prices = self.view.setup.prices
        return sum([prices[die] for die in dice])
