"""The rivals' styles. A style says how many rounds of its race a rival would give up to take an action.

None looks at what the others have done this round, so a code or a daily race is the same at any pace.
"""

from collections.abc import Callable, Sequence

from game.bots.bot import Bot
from game.bots.common_sense import banks_the_finish, sensible
from game.bots.learned.players import LearnedBot
from game.bots.learned.shortlist import shortlist
from game.bots.learned.traits import traits_of
from game.rules import COLOURS, Action, Ask, Buy, Decision, Die, MoveTo, Pick, Push, Stops, Take, Use, View
from game.rules.course import Reward, RewardKind

Style = Callable[[View, Decision, Action], float]

_THRILL, _THRILLING_RISK, _BIG_HAUL = 0.6, 1 / 3, 12
_DREAD = 3.2
_EARLY_STEP, _EARLY_BUST, _EARLY_ROUNDS, _LEAD_IN_STEPS = 0.55, 0.3, 5, 4
_CREDIT_FOR_DICE, _CREDIT_FOR_FEET, _FULL_PURSE, _THRIFTY_FROM = 0.056, 0.095, 16, 3
_REWARD = 0.7
_FAN, _FAN_DIE, _SMALL_HAUL = 0.85, 0.3, 8
_NEW_COLOUR = 0.42
_RED_DIE, _SEVERAL = 0.48, 4
"""The styles' sizes. Each costs `hard` about half a round in a race: see `tools.measure.rivals`."""
_OPEN_TO_STYLE = (Ask.PUSH, Ask.MOVE, Ask.SHOP, Ask.GAIN, Ask.LOSE, Ask.GIVE)
_LAST_ROUND = -1
"""The worth from which the finish is in reach, and style no longer matters."""


def _daredevil(view: View, decision: Decision, action: Action) -> float:
    """Likes a risky push with something to lose. A liking that grew on with the risk would never pass."""
    risk = min(_risk(view, action), _THRILLING_RISK)
    return risk and _THRILL * risk * min(1, _haul(view) / _BIG_HAUL)


def _safe_hand(view: View, decision: Decision, action: Action) -> float:
    return -_DREAD * _risk(view, action) ** 2


def _sprinter(view: View, decision: Decision, action: Action) -> float:
    """Shuns an early bust, and likes each early step until it is well past where the others began."""
    if view.table.round > _EARLY_ROUNDS:
        return 0
    if not isinstance(action, MoveTo):
        return -_EARLY_BUST * _risk(view, action)
    to_go = view.setup.track.steps_to_go
    leader = min(to_go(player.began_at) for player in view.table.players if player is not view.me)
    return -_EARLY_STEP * max(to_go(action.place), leader - _LEAD_IN_STEPS)


def _miser(view: View, decision: Decision, action: Action) -> float:
    """Keeps its credits for the finish. It grudges feet from the start, and dice once it has a few."""
    if decision.ask is Ask.SHOP and view.table.round < _THRIFTY_FROM:
        return 0
    me = view.me
    found = sum(reward.amount or 0 for reward in _rewards(view, action) if reward.kind is RewardKind.CREDITS)
    kept = min(me.credits, me.money - price_of(view, decision, action)) + found
    each = _CREDIT_FOR_FEET if isinstance(action, MoveTo) else _CREDIT_FOR_DICE
    return each * (min(kept, _FULL_PURSE) - min(me.credits, _FULL_PURSE))


def _treasure_hunter(view: View, decision: Decision, action: Action) -> float:
    return _REWARD * bool(_rewards(view, action))


def _darling(view: View, decision: Decision, action: Action) -> float:
    """Likes whatever wins fans. A bust wins one too, and with little in Active it comes cheap."""
    if isinstance(action, Push):
        return _FAN * _risk(view, action) * (_haul(view) <= _SMALL_HAUL)
    if isinstance(action, Buy | Take):
        return _FAN_DIE * bool(traits_of(view.setup)["fans"][action.die])
    return _FAN * any(reward.kind is RewardKind.FAN for reward in _rewards(view, action))


def _collector(view: View, decision: Decision, action: Action) -> float:
    """Wants red least, as one red die wins most fights, and it would be taken for the duellist."""
    colours = set(_dice_after(view, action)) & set(COLOURS)
    return _NEW_COLOUR * (len(colours) - (Die.RED in colours) / 2)


def _duellist(view: View, decision: Decision, action: Action) -> float:
    """Likes each red die until it has several, and a move that leaves it the price of one."""
    reds = _dice_after(view, action).count(Die.RED)
    if isinstance(action, MoveTo):
        reds += view.me.money - price_of(view, decision, action) >= view.setup.prices[Die.RED]
    return _RED_DIE * min(reds, _SEVERAL)


STYLES: dict[str, Style] = {
    "ember": _daredevil,
    "sprocket": _safe_hand,
    "pip": _sprinter,
    "plum": _miser,
    "puddle": _treasure_hunter,
    "mochi": _darling,
    "inky": _collector,
    "bruno": _duellist,
}


def _risk(view: View, action: Action) -> float:
    return float(view.bust_chance()) if isinstance(action, Push) else 0


def price_of(view: View, decision: Decision, action: Action) -> int:
    """The money that a move or a purchase takes."""
    if isinstance(action, MoveTo) and isinstance(decision.options, Stops):
        return decision.options.prices[action.place]
    return view.setup.prices[action.die] if isinstance(action, Buy) else 0


def _rewards(view: View, action: Action) -> tuple[Reward, ...]:
    if isinstance(action, MoveTo) and action.place != view.me.began_at:
        return view.setup.track.space(action.place).rewards
    return ()


def _haul(view: View) -> int:
    """What Active would pay, in money."""
    gain = view.forecast().gain
    return (gain.feet + gain.water_feet) * view.setup.numbers.foot_price + gain.coins + gain.credits


def _dice_after(view: View, action: Action) -> list[Die]:
    """The runner's own dice once it has gained one, or parted with those that it picks."""
    dice = [piece.die for piece in view.me.pool if not piece.borrowed]
    if isinstance(action, Buy | Take):
        dice.append(action.die)
    for piece in action.pieces if isinstance(action, Pick) else ():
        if not piece.borrowed and piece.die in dice:
            dice.remove(piece.die)
    return dice


class StyledBot(Bot):
    """Plays as its level does, unless it likes another action by more than that would cost."""

    def __init__(self, level: Bot, style: Style) -> None:
        super().__init__(level.seed)
        self._level, self._style = level, style
        self._adviser = level if isinstance(level, LearnedBot) else LearnedBot()

    def choose(self, view: View, decision: Decision) -> Action:
        usual = self._level.choose(view, decision)
        if decision.ask not in _OPEN_TO_STYLE or isinstance(usual, Use):
            return usual
        as_usual = self._style(view, decision, usual)
        likings = {
            action: liking
            for action in sensible(view, decision, shortlist(view, decision))
            if not isinstance(action, Use) and (liking := self._style(view, decision, action) - as_usual) > 0
        }
        if not likings or banks_the_finish(view, decision):
            return usual
        actions = [usual, *likings]
        scores = self._scores(view, decision, actions, [0, *likings.values()])
        return actions[scores.index(max(scores))]

    def _scores(
        self, view: View, decision: Decision, actions: Sequence[Action], likings: Sequence[float]
    ) -> list[float]:
        judge = self._adviser.judge(view, decision)
        if decision.ask is Ask.PUSH:
            gambles = [judge.rolls.gamble(Ask.PUSH, action) for action in actions]
            return [
                judge.attitude.of(each.plus(liking)) for each, liking in zip(gambles, likings, strict=True)
            ]
        if judge.network.worth(judge.marginals.row[None])[0] > _LAST_ROUND:
            return [0]
        worths = judge.scores(actions)
        # A style never mends a weak level's choice: no action counts as better than the usual one.
        return [min(worth, worths[0]) + liking for worth, liking in zip(worths, likings, strict=True)]
