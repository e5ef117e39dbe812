"""What the dice gave, against what they owed."""

from collections.abc import Sequence

from game.bots.learned.network import Network
from game.bots.learned.pricing import Pricer
from game.bots.learned.pushing import PushModel
from game.rules import View
from game.rules.events import Rolled
from game.rules.odds import all_miss


def worth_of_luck(network: Network, view: View, rolls: Sequence[Rolled]) -> float:
    """Every face and the bust are priced before the roll, so the mean is zero whatever the prices' errors."""
    pricer, faces = Pricer(network, view), view.setup.numbers.faces
    rolling = PushModel(pricer, view.me)
    luck = 0.0
    for roll in rolls:
        for result in roll.results:
            worth = {
                face: pricer.roughly(pricer.adds(result.showing[face], view.me.active, rolling.pay))
                if face
                else 0
                for face in set(faces[result.die])
            }
            luck += worth[result.face] - sum(worth[face] for face in faces[result.die]) / 6
        if roll.could_bust:
            missed = not any(result.face for result in roll.results)
            surprise = missed - float(all_miss((result.die for result in roll.results), faces))
            luck += surprise * (rolling.busting_unless_rescued() - rolling.passing)
    return luck
