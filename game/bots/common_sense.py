"""Rules out the options that no person would pick, for the bots of every level."""

from collections.abc import Sequence

from game.bots.learned.probe import Payout, Probe
from game.rules import PASS, PUSH, Action, Ask, Decision, Die, Effect, MoveTo, Setup, Stops, Use, View
from game.rules.movement import find_stops
from game.rules.state import Player, Table
from game.rules.steps.moving import Move

_WORTH_A_RESCUE = 6
"""The least payout that is worth saving from a bust, in coins. A foot counts as two."""
_TIME_TO_START, _FIRST_STEPS = 6, 3
"""The round from which a runner stops at least so many steps from the start, if it can."""
_OUT_OF_SIGHT = 20
"""The steps from the finish at which a rival is no threat in this round."""


def sensible(view: View, decision: Decision, actions: Sequence[Action]) -> Sequence[Action]:
    """The given actions, less those that no person would pick."""
    if decision.ask is Ask.PUSH and len(actions) > 1:
        if _is_far_ahead(view) and banks_the_finish(view, decision):
            return [PASS]
        if _has_nothing_to_lose(view, decision):
            return [action for action in actions if action != PASS]
    if decision.ask is Ask.RESCUE and _is_worth_a_rescue(view):
        return [action for action in actions if action != PASS]
    if isinstance(decision.options, Stops):
        return _sensible_stops(view, decision.options, actions)
    return actions


def _sensible_stops(view: View, stops: Stops, actions: Sequence[Action]) -> Sequence[Action]:
    track = view.setup.track
    if is_last_move(view.table):
        furthest = max(map(track.rank, stops.prices))
        return [MoveTo(place) for place in stops.prices if track.rank(place) == furthest]
    if view.table.round >= _TIME_TO_START:
        enough = max(track.steps_to_go(track.start) - _FIRST_STEPS, track.steps_to_go(stops.furthest))
        far_enough = {MoveTo(place) for place in stops.prices if track.steps_to_go(place) <= enough}
        return [action for action in actions if action in far_enough] or [MoveTo(stops.furthest)]
    return actions


def nearest_sensible(view: View, decision: Decision, liked: Action) -> Action:
    """The `liked` action if it is sensible, else one that is. The options must be few enough to list."""
    options = sensible(view, decision, decision.options)
    if liked in options:
        return liked
    shields = [option for option in options if type(option) is Use and option.effect is Effect.SHIELD]
    return (shields or options)[0]


def banks_the_finish(view: View, decision: Decision) -> bool:
    """Whether a pass would finish the race while a push could bust. It takes no notice of the rivals."""
    me = view.me
    at_risk = decision.ask is Ask.PUSH and me.at_risk and not me.shielded
    return at_risk and PASS in decision.options and _passing_finishes(view)


def _payout(view: View) -> Payout:
    return Probe(view.table, view.seat).run_phase(view.me.active)


def _can_finish(setup: Setup, player: Player, feet: int, water_feet: int, money: int) -> bool:
    track, price = setup.track, setup.numbers.foot_price
    return find_stops(track, player.place, feet, water_feet, money, price).reaches_finish()


def is_last_move(table: Table) -> bool:
    """Whether somebody is over the finish, or has the feet and the money to get there."""
    return table.is_last_round or any(
        _can_finish(table.setup.for_seat(seat), player, player.feet, player.water_feet, player.money)
        for seat, player in enumerate(table.players)
        if Move() in player.agenda
    )


def _passing_finishes(view: View) -> bool:
    """Whether a pass would pay enough to reach the finish, which counts for nothing in a tie-break."""
    me = view.me
    if view.table.tie_break:
        return False
    gain = view.forecast().gain  # Unlike a payout, it leaves out what comes after the move.
    return _can_finish(view.setup, me, gain.feet, gain.water_feet, me.credits + gain.coins + gain.credits)


def _is_far_ahead(view: View) -> bool:
    steps = view.setup.track.steps_to_go
    rivals = [rival for rival in view.table.players if rival is not view.me]
    return all(steps(rival.began_at) >= _OUT_OF_SIGHT for rival in rivals)


def _has_nothing_to_lose(view: View, decision: Decision) -> bool:
    me, options = view.me, decision.options
    if PUSH not in options:
        return False
    if me.shielded or not me.at_risk or any(type(o) is Use and o.effect is Effect.SHIELD for o in options):
        return True
    if any(not piece.is_symbol or piece.die is Die.RED for piece in me.active):
        return False
    return not any(_payout(view))


def _is_worth_a_rescue(view: View) -> bool:
    payout = _payout(view)
    return 2 * (payout.feet + payout.water_feet) + payout.coins + payout.credits >= _WORTH_A_RESCUE
