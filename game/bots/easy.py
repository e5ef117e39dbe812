"""The beginner."""

from game.bots.baseline import BaselineBot
from game.rules import PASS, PUSH, Action, Ask, Buy, Decision, MoveTo, Stops, View

_STOPPING_RISK = (0.12, 0.6)
"""The bust chance at which it stops is anywhere in this range, whatever is at stake."""
_IMPULSE_BUYS = 0.4
_DETOURS = 0.5


class EasyBot(BaselineBot):
    """Has the rules of thumb of `baseline`, but pushes by mood, buys on impulse and chases rewards."""

    def choose(self, view: View, decision: Decision) -> Action:
        usual, options = super().choose(view, decision), decision.options
        if decision.ask is Ask.PUSH and usual in (PUSH, PASS) and PUSH in options and PASS in options:
            return (
                PUSH
                if view.bust_chance() < self.random_for(view, decision).uniform(*_STOPPING_RISK)
                else PASS
            )
        if decision.ask is Ask.SHOP and (random := self.random_for(view, decision)).random() < _IMPULSE_BUYS:
            return random.choice([option for option in options if isinstance(option, Buy)])
        if isinstance(options, Stops) and self.random_for(view, decision).random() < _DETOURS:
            assert isinstance(usual, MoveTo)
            return _with_a_reward(view, options, usual)
        return usual


def _with_a_reward(view: View, stops: Stops, usual: MoveTo) -> MoveTo:
    """A free stop with a reward, if one lies ahead and no more than a step short of the usual one."""
    track = view.setup.track
    least = max(track.rank(usual.place) - 1, track.rank(view.me.place) + 1)
    if track.steps_to_go(usual.place) > 0:
        for place in stops.ranked:
            if track.rank(place) >= least and not stops.prices[place] and track.space(place).rewards:
                return MoveTo(place)
    return usual
