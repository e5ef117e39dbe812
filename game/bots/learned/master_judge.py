"""`master`'s judge, which also knows where its network is not to be trusted."""

from collections.abc import Sequence

import numpy as np

from game.bots.learned.arrays import Floats
from game.bots.learned.judge import Scores
from game.bots.learned.per_stop_judge import PerStopJudge
from game.rules import Action

_DOUBT_ABOUT_DRAWS = 0.3


class MasterJudge(PerStopJudge):
    def draw(self, actions: Sequence[Action]) -> Scores:
        """Self-play always draws the dearest dice, so another draw must look far better to be believed."""
        scores = np.array(super().draw(actions))
        believed: Floats = np.minimum(scores, np.maximum(scores[0], scores - _DOUBT_ABOUT_DRAWS))
        return believed
