"""How a seat stands at any moment of a round."""

from game.bots.learned import position
from game.bots.learned.chances import Standing
from game.bots.learned.judge import Judge
from game.bots.learned.network import Network
from game.bots.learned.pushing import PushModel
from game.bots.learned.risk import RiskAttitude
from game.rules import Ask, Decision, View
from game.rules.state import Stage, Table
from game.rules.steps.moving import Move
from game.rules.steps.roll_phase import Draw, DrawFreely, PushOrPass, WouldBust
from game.rules.steps.run_phase import Count


def standings(network: Network, table: Table) -> list[Standing]:
    return [standing(network, View(table, seat), RiskAttitude()) for seat in range(len(table.players))]


def standing(network: Network, view: View, attitude: RiskAttitude) -> Standing:
    table, me = view.table, view.me
    ahead = set(map(type, me.agenda))
    if Draw in ahead or DrawFreely in ahead:
        worth = float(network.worth(position.before_round(table, view.seat)[None])[0])
        return Standing(worth + 1, -worth)
    judge = Judge(network, view, Decision(view.seat, Ask.PUSH, ()), attitude)
    if table.stage is Stage.RUN and Count not in ahead:
        worth = judge.running_on() if me.agenda else float(network.worth(judge.marginals.row[None])[0])
        return Standing(worth, 0 if table.is_last_round and Move not in ahead else -worth)
    rolling = PushModel(judge.pricer, me)
    worth = rolling.passing
    if WouldBust in ahead:
        worth = rolling.busting_unless_rescued()
    elif PushOrPass in ahead:
        worth = judge.rolling_on(me) + sum(map(judge.pricer.step, me.agenda))
    return Standing(worth, max(0, -worth) + attitude.luck_in_pushing * (worth > rolling.passing))
