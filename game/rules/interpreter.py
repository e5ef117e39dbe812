"""Turns the clauses of the vocabulary into the hooks of a card or a perk."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import product
from typing import Any, assert_never

from game.rules.actions import Effect
from game.rules.card import Ability, Card, Contest, Hook
from game.rules.decisions import Cost
from game.rules.dice import GREYS, OWNABLE, Die, Zone
from game.rules.perks import Perk
from game.rules.steps.losing import LoseDice
from game.rules.track import Place
from game.rules.turn import Turn, gain_of
from game.rules.vocabulary import PAYMENTS, Clause, Deed, Fight, Measure, When

A_RED_DIE = Cost("If you then have most [sword], you lose a [die-red].", lose_one_of=(Die.RED,))
ROLL_AGAIN = Ability(Effect.REROLL, Turn.return_to_roll)
EARLY_HITS = 5

on_run, at_once, each_push, after_move, on_use = (partial(Clause, when) for when in When)


def most_first_wins_tie(swords: Sequence[int]) -> list[int]:
    return [swords.index(max(swords))]


def most_outright(swords: Sequence[int]) -> list[int]:
    return most_first_wins_tie(swords) if swords.count(max(swords)) == 1 else []


def more_than_a_rival(swords: Sequence[int]) -> list[int]:
    return [position for position, held in enumerate(swords) if held > min(swords)]


_CONTESTS: dict[Fight, Contest] = {
    Fight.MOST: most_first_wins_tie,
    Fight.MOST_ALONE: most_outright,
    Fight.BEATS_A_RIVAL: more_than_a_rival,
}


def _has_moved(turn: Turn) -> bool:
    return turn.player.place != turn.player.began_at


def _change(turn: Turn, figure: Callable[[Place], int]) -> int:
    """How a figure of the runner's place has changed since the round began."""
    return figure(turn.player.place) - figure(turn.player.began_at)


def _counter(measure: Measure) -> Callable[[Turn], int]:
    match measure:
        case Measure.POWER:
            return lambda turn: turn.power
        case Measure.GREY:
            return lambda turn: len(turn.active(*GREYS))
        case Measure.HITS:
            return lambda turn: len(turn.player.active)
        case Measure.COLOURS:
            return Turn.active_colours
        case Measure.FANS:
            return lambda turn: turn.player.fans
        case Measure.LINES_AHEAD:
            return Turn.lines_ahead
        case Measure.RIVALS_AHEAD:
            return Turn.rivals_ahead
        case Measure.RIVALS_BEATEN:
            return Turn.rivals_with_fewer_swords
        case Measure.DIE_LOST:
            return lambda turn: turn.player.lost_a_die
        case Measure.LATE_HITS:
            return lambda turn: max(0, len(turn.player.active) - EARLY_HITS)
        case Measure.CREDITS:
            return lambda turn: turn.player.credits
        case Measure.BUSTED:
            return lambda turn: turn.player.busted
        case Measure.FIGHT_WON:
            return lambda turn: turn.player.won_swords
        case Measure.IN_THE_LEAD:
            return lambda turn: not turn.rivals_ahead() and turn.player.began_at != turn.track.start
        case Measure.STEPS_RUN:
            return lambda turn: max(0, -_change(turn, turn.track.steps_to_go))
        case Measure.LINES_CROSSED:
            return lambda turn: max(0, _change(turn, turn.track.lines_behind))
        case Measure.ON_A_REWARD:
            return lambda turn: _has_moved(turn) and bool(turn.track.space(turn.player.place).rewards)
        case Measure.IN_WATER:
            return lambda turn: _has_moved(turn) and turn.track.is_water(turn.player.place)
    colour = Die[measure.name]
    return lambda turn: len(turn.active(colour))


def _condition(clause: Clause) -> Callable[[Turn], bool] | None:
    if clause.only_if is None:
        return None
    count, least = _counter(clause.only_if), clause.at_least
    return lambda turn: count(turn) >= least


def _gain_fans(turn: Turn, count: int) -> None:
    for _ in range(count):
        turn.gain_fan_without_credits()


def _shield(turn: Turn) -> None:
    turn.use()
    turn.shield_next_push()


def _next_push_could_bust(turn: Turn) -> bool:
    return turn.player.at_risk and not turn.player.shielded and bool(turn.player.roll)


def _sacrifice(turn: Turn) -> bool:
    turn.affect(Effect.SACRIFICE, turn.card)
    turn.lose([turn.piece], turn.card)
    return True


_ABILITIES = {
    Deed.REROLL: {"before_push": ROLL_AGAIN},
    Deed.SHIELD: {"before_push": Ability(Effect.SHIELD, _shield, when=_next_push_could_bust)},
    Deed.RESCUE: {"rescue": Ability(Effect.SACRIFICE, _sacrifice)},
}


def _action(clause: Clause) -> Hook:
    amount, kinds = clause.amount, (clause.die,) if clause.die else GREYS
    match clause.deed:
        case Deed.FANS:
            return lambda turn: _gain_fans(turn, amount)
        case Deed.ROLL:
            return lambda turn: turn.roll_from_draw(amount)
        case Deed.SHOW_FACE:
            return Turn.show_a_face
        case Deed.STEP:
            return Turn.step_at_once
        case Deed.REWARD:
            return lambda turn: turn.take_reward_within(amount)
        case Deed.GAIN_DIE:
            return lambda turn: turn.gain_die(kinds)
        case Deed.LOSE_MISS:
            return lambda turn: turn.may_lose_from(Zone.ROLL)
        case Deed.FREE_DICE:
            return lambda turn: turn.free_next_round(*kinds)
        case Deed.LOSE_THIS:
            return Turn.must_lose_this
        case Deed.GAIN_GREY:
            return lambda turn: turn.gain_die(GREYS, must=True)
        case Deed.MUST_PUSH:
            return Turn.call_for_push
        case (
            Deed.FEET | Deed.WATER_FEET | Deed.COINS | Deed.CREDITS | Deed.REROLL | Deed.SHIELD | Deed.RESCUE
        ):
            raise ValueError(f"{clause.deed.id} is a payment or an ability")
        case _:
            assert_never(clause.deed)


def _payer(clauses: Sequence[Clause]) -> Callable[[Turn], list[int]]:
    """What works out the amount of each of `PAYMENTS` that the clauses come to."""
    fixed, varying = [0] * len(PAYMENTS), []
    for clause in clauses:
        if clause.deed in PAYMENTS and (clause.per or clause.only_if):
            count = _counter(clause.per) if clause.per else None
            varying.append((PAYMENTS.index(clause.deed), clause, count, _condition(clause)))
        elif clause.deed in PAYMENTS:
            fixed[PAYMENTS.index(clause.deed)] += clause.amount

    def amounts(turn: Turn) -> list[int]:
        paid = fixed.copy()
        for at, clause, count, holds in varying:
            if holds is None or holds(turn):
                paid[at] += clause.amount * (count(turn) // clause.every if count else 1)
        return paid

    return amounts


def _card_hook(clauses: Sequence[Clause]) -> Hook | None:
    """What a card's clauses of one moment do: all their payments as one, and then the rest in order."""
    amounts = _payer(clauses)
    actions = [(_condition(clause), _action(clause)) for clause in clauses if clause.deed not in PAYMENTS]

    def hook(turn: Turn) -> None:
        feet, water_feet, coins, credits = amounts(turn)
        turn.gain(feet=feet, water_feet=water_feet, coins=coins, credits=credits)
        for holds, act in actions:
            if holds is None or holds(turn):
                act(turn)

    return hook if clauses else None


PERK_ACTIONS: dict[Deed, Hook] = {
    Deed.FANS: lambda turn: turn.add_fan(credits=False),
    Deed.LOSE_MISS: lambda turn: turn.then(LoseDice(OWNABLE, zones=(Zone.ROLL,))),
}
"""What a perk can do besides paying. It has no die of its own, which the other deeds need."""


def _perk_hook(perk_id: str, clauses: Sequence[Clause]) -> Hook:
    amounts = _payer(clauses)
    actions = [(_condition(each), PERK_ACTIONS[each.deed]) for each in clauses if each.deed not in PAYMENTS]

    def hook(turn: Turn) -> None:
        paid, due = amounts(turn), [act for holds, act in actions if holds is None or holds(turn)]
        if due or any(paid):
            turn.pay_out(gain_of(*paid), perk=perk_id)
        for act in due:
            act(turn)

    return hook


def perk_hooks(perks: Sequence[Perk]) -> dict[When, list[Hook]]:
    hooks: dict[When, list[Hook]] = {}
    for perk, when in product(perks, When):
        if clauses := [clause for clause in perk.clauses if clause.when is when]:
            hooks.setdefault(when, []).append(_perk_hook(perk.id, clauses))
    return hooks


@cache  # So that cards with the same clauses are equal.
def _hooks(clauses: tuple[Clause, ...], fight: Fight | None) -> dict[str, Any]:
    def at(when: When) -> list[Clause]:
        return [clause for clause in clauses if clause.when is when]

    run = at(When.RUN)
    # Any red die can pay for a won fight, which a player may then wish to lose.
    costs = [clause for clause in run if fight and clause.deed is Deed.LOSE_THIS]
    fans = [clause for clause in run if clause.deed is Deed.FANS]
    hooks: dict[str, Any] = {
        "now": _card_hook(at(When.NOW)),
        "after_push": _card_hook(at(When.PUSH)),
        "fans": _card_hook(fans),
        "run": _card_hook([clause for clause in run if clause not in costs + fans]),
        "after_move": _card_hook(at(When.AFTER_MOVE)),
        "after_move_when": next(map(_condition, at(When.AFTER_MOVE)), None),
        "takes_dice": sum(clause.deed in (Deed.GAIN_DIE, Deed.GAIN_GREY, Deed.REWARD) for clause in clauses),
        "contest": fight and _CONTESTS[fight],
        "power_sword": 1 + (fight is Fight.BEATS_A_RIVAL),
        "cost": A_RED_DIE if costs else None,
    }
    for clause in at(When.USE):
        hooks |= _ABILITIES[clause.deed]
    return hooks


def written(die: Die, *clauses: Clause, fight: Fight | None = None, **about: Any) -> Card:
    """The card that these clauses describe. `about` has its id, name, price and words."""
    return Card(die, clauses=clauses, fight=fight, **_hooks(clauses, fight), **about)
