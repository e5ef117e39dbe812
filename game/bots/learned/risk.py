"""How a bot feels about risk."""

from collections.abc import Callable
from functools import cached_property, lru_cache

import numpy as np

from game.bots.learned import position
from game.bots.learned.arrays import Floats
from game.bots.learned.chances import WORTHS, ChanceModel
from game.bots.learned.gamble import Gamble
from game.bots.learned.network import Network, Weights
from game.rules import View


@lru_cache(maxsize=8)
def chance_model(weights: Weights, seats: int) -> ChanceModel:
    return ChanceModel(weights.spread, seats)


@lru_cache(maxsize=256)
def _chance_against(network: Network, model: ChanceModel, rivals: bytes) -> Floats:
    """The chance at each of `WORTHS`, against these rows. They stay the same through a Roll phase."""
    worths = network.worth(np.frombuffer(rivals, np.float32).reshape(-1, position.COLUMNS))
    return model.chance_by_worth(list(model.before_round(worths)))


class RiskAttitude:
    """Wants only to finish as soon as it can, on average."""

    def utility(self, worths: Floats) -> Floats:
        return worths

    def of(self, gamble: Gamble) -> float:
        return float(self.utility(gamble.worths) @ gamble.weights)


class ToWin(RiskAttitude):
    """Wants to finish first, and so takes more risks from behind and fewer from ahead."""

    worth_of_speed = 0.01
    """The weight of finishing sooner, which counts even in a race that is as good as lost or won."""

    def __init__(self, chance_by_worth: Callable[[], Floats]) -> None:
        """`chance_by_worth` gives the chance at each of `WORTHS`, and is called only if it is needed."""
        self._chance_by_worth = chance_by_worth

    @classmethod
    def as_round_began(cls, network: Network, view: View) -> "ToWin":
        """The attitude towards the rivals as the round began, whatever their dice have shown since."""
        table = view.table
        model = chance_model(network.weights, len(table.players))

        def chance_by_worth() -> Floats:
            seats = [seat for seat in range(len(table.players)) if seat != view.seat]
            rows = np.array([position.as_round_began(table, seat) for seat in seats])
            return _chance_against(network, model, rows.tobytes())

        return cls(chance_by_worth)

    @cached_property
    def _curve(self) -> Floats:
        return np.maximum.accumulate(self._chance_by_worth()) + self.worth_of_speed * WORTHS

    def utility(self, worths: Floats) -> Floats:
        return np.interp(worths, WORTHS, self._curve)


class OnlyToWin(ToWin):
    """Wants nothing but the win, for hints: a slim hope beats a safe second, and speed only breaks a tie."""

    worth_of_speed = 1e-5
