"""The `baseline` bot, which the others are measured against. It must never get better or worse."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import TypeVar, assert_never

from game.bots.bot import Bot
from game.rules import (
    PASS,
    PUSH,
    Accept,
    Action,
    Ask,
    Buy,
    Decision,
    DiceOptions,
    Die,
    Effect,
    GiveTo,
    MoveTo,
    Pick,
    Piece,
    Push,
    Show,
    Stops,
    Take,
    TakeReward,
    Use,
    View,
    Zone,
)
from game.rules.course import Reward, RewardKind
from game.rules.dice import DICE

_T = TypeVar("_T")
_LIGHT = Die.LIGHT_GREY
_COSTS_A_DIE = (Effect.REROLL, Effect.SACRIFICE)
_ACQUIRING = (Buy, Take)
_ONLY_FORCED = Pick()
_LOSE_FIRST = (Zone.DRAW, Zone.ROLL, Zone.DISCARD, Zone.ACTIVE)


def _of_type(options: Iterable[Action], kind: type[_T]) -> list[_T]:
    return [option for option in options if isinstance(option, kind)]


def _dearest_first(view: View) -> Callable[[Die], tuple[int, bool, int, int]]:
    prices, owned = view.setup.prices, [0] * len(DICE)
    for piece in view.me.pool:
        owned[piece.die] += 1
    return lambda die: (-prices[die], die is _LIGHT, owned[die], die)


def _cheapest_first(view: View, pieces: Iterable[Piece]) -> list[Piece]:
    prices, owned = view.setup.prices, [piece.die for piece in view.me.pool]
    return sorted(
        pieces,
        key=lambda p: (
            prices[p.die],
            p.die is not _LIGHT,
            owned.count(p.die),
            p.die,
            _LOSE_FIRST.index(p.zone),
        ),
    )


@lru_cache(maxsize=256)
def _by_price(offered: tuple[Piece, ...], prices: tuple[int, ...]) -> tuple[tuple[Piece, ...], bool]:
    """The blank dice, dearest first, and whether two that differ cost the same."""
    worths = {piece: (-prices[piece.die], piece.die is _LIGHT) for piece in set(offered) if not piece.face}
    blanks = sorted(filter(worths.__contains__, offered), key=worths.__getitem__)
    return tuple(blanks), len(set(worths.values())) < len(worths)


def _roll_dearest(view: View, decision: Decision) -> Action:
    options = decision.options
    assert isinstance(options, DiceOptions)
    if not options.offered:
        return _ONLY_FORCED
    candidates, tied = _by_price(options.offered, view.table.setup.prices)
    if tied:  # Only a tie needs the pool to be counted, which is slow.
        order = _dearest_first(view)
        candidates = tuple(sorted(candidates, key=lambda piece: order(piece.die)))
    if options.different_colours:
        chosen: list[Piece] = []
        for piece in candidates:
            if options.can_add(chosen, piece):
                chosen.append(piece)
        candidates = tuple(chosen)
    return Pick(candidates[: options.most]) if len(candidates) >= options.least else PASS


def _push(view: View, decision: Decision) -> Action:
    options, me = decision.options, view.table.players[view.seat]
    for option in options:
        if type(option) is Use and option.effect not in _COSTS_A_DIE:
            return option
    if type(options[0]) is not Push:
        return PASS
    if not me.at_risk or me.shielded or me.must_push:
        return PUSH
    blanks, misses = view.setup.blanks, 1
    for piece in me.roll:
        misses *= blanks[piece.die]
    return PUSH if 3 * misses < 6 ** len(me.roll) else PASS


def _give_up_cheapest(view: View, decision: Decision) -> Action:
    options = decision.options
    assert isinstance(options, DiceOptions)
    cheapest = _cheapest_first(view, options.offered)
    if not options.may_decline or decision.ask is Ask.GIVE:
        return Pick(tuple(cheapest[: options.least]))
    greys = [piece for piece in cheapest if piece.die is _LIGHT][: options.most]
    return Pick(tuple(greys)) if greys and not options.forced else PASS


def _show_best_face(view: View, decision: Decision) -> Action:
    order, trial = _dearest_first(view), View(view.table.copy(only=view.seat), view.seat)

    def worth(option: Show) -> tuple[object, ...]:
        trial.me.active = [*view.me.active, Piece(option.die, Zone.ACTIVE, option.face)]
        gain = trial.forecast().gain
        return -gain.feet - gain.water_feet, -gain.coins - gain.credits, order(option.die)

    return min(_of_type(decision.options, Show), key=worth)


def _take_dearest(view: View, decision: Decision) -> Action:
    prices, highest = view.table.setup.prices, -1
    dearest: list[Buy | Take] = []
    for option in decision.options:
        if isinstance(option, _ACQUIRING) and (price := prices[option.die]) >= highest:
            dearest, highest = [option] if price > highest else [*dearest, option], price
    if len(dearest) == 1:
        return dearest[0]
    pool = [piece.die for piece in view.me.pool]
    return min(dearest, key=lambda option: (option.die is _LIGHT, pool.count(option.die), option.die))


def _accept_most(view: View, decision: Decision) -> Action:
    return max(
        _of_type(decision.options, Accept),
        key=lambda option: (
            option.gain.feet + option.gain.water_feet,
            option.gain.coins + option.gain.credits,
        ),
    )


def _move(view: View, decision: Decision) -> Action:
    stops = decision.options
    assert isinstance(stops, Stops)
    track = view.table.setup.track
    can_finish = stops.reaches_finish() and track.rank(stops.furthest) >= track.rank(track.finish)
    return MoveTo(stops.furthest if can_finish else stops.best_free)


def _step(view: View, decision: Decision) -> Action:
    track = view.setup.track
    safe = [option for option in _of_type(decision.options, MoveTo) if not track.is_stranded(option.place)]
    best = max(safe, key=lambda option: track.rank(option.place), default=None)
    return best if best and track.rank(best.place) >= track.rank(view.me.place) else PASS


def _best_reward(view: View, decision: Decision) -> Action:
    setup, supply = view.setup, view.table.supply
    next_fan = setup.numbers.next_fan(view.me.fans)

    def money(reward: Reward) -> int:
        if reward.kind is RewardKind.FAN:
            return next_fan.credits
        return (reward.amount or 0) if reward.kind is RewardKind.CREDITS else 0

    def dearest_die(reward: Reward) -> int:
        if reward.kind is not RewardKind.GAIN_DIE:
            return -1
        prices = [price for die, price in enumerate(setup.prices) if supply[die]]
        return max((price for price in prices if reward.amount is None or price <= reward.amount), default=-1)

    def worth(option: TakeReward) -> tuple[int, int]:
        rewards = setup.track.space(option.place).rewards
        return sum(map(money, rewards)), max(map(dearest_die, rewards))

    return max(_of_type(decision.options, TakeReward), key=worth)


def _first_clockwise(view: View, decision: Decision) -> Action:
    seats = len(view.table.players)
    return min(_of_type(decision.options, GiveTo), key=lambda option: (option.rival - view.seat) % seats)


def _rescue(view: View, decision: Decision) -> Action:
    return next((use for use in _of_type(decision.options, Use) if use.effect not in _COSTS_A_DIE), PASS)


def _keep_misses(view: View, decision: Decision) -> Action:
    return PASS


@cache  # Matching an enum's members is slow.
def _policy(ask: Ask) -> Callable[[View, Decision], Action]:
    match ask:
        case Ask.DRAW | Ask.ROLL:
            return _roll_dearest
        case Ask.PUSH:
            return _push
        case Ask.RESCUE:
            return _rescue
        case Ask.DISCARD:
            return _keep_misses
        case Ask.UNSETTLE | Ask.GIVE | Ask.LOSE:
            return _give_up_cheapest
        case Ask.SHOW | Ask.BORROW:
            return _show_best_face
        case Ask.STEP:
            return _step
        case Ask.RIVAL:
            return _first_clockwise
        case Ask.PAYMENT:
            return _accept_most
        case Ask.GAIN | Ask.SHOP:
            return _take_dearest
        case Ask.MOVE:
            return _move
        case Ask.REWARD:
            return _best_reward
        case _:
            assert_never(ask)


class BaselineBot(Bot):
    """Rolls and buys its dearest dice, pushes below a one-in-three risk, and runs as far as is free."""

    def choose(self, view: View, decision: Decision) -> Action:
        return _policy(decision.ask)(view, decision)
