"""A bot of one's own: cubitos simulate --players examples/sprinter.py:Sprinter,baseline"""

from game.bots.baseline import BaselineBot
from game.rules import PUSH, Action, Ask, Decision, MoveTo, Stops, View


class Sprinter(BaselineBot):
    """Dares more while it has little to lose, and spends its money on feet near the finish."""

    def choose(self, view: View, decision: Decision) -> Action:
        if decision.ask is Ask.PUSH and PUSH in decision.options:
            gain = view.forecast().gain
            at_stake = gain.coins + 4 * gain.feet
            if at_stake * view.bust_chance() < 3:
                return PUSH
        near_the_finish = view.setup.track.steps_to_go(view.me.place) <= 12
        if isinstance(decision.options, Stops) and near_the_finish:
            return MoveTo(decision.options.ranked[0])
        return super().choose(view, decision)
