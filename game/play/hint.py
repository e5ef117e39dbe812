"""What the hard bot would do, and why."""

from collections.abc import Sequence

from game.i18n import _
from game.play.controls import Sheet
from game.play.marks import REWARD_ICONS
from game.play.messages import Weighed
from game.play.words import dice_marks, die_mark, die_title, face_marks, gain_marks, seat_mark
from game.rules import (
    Accept,
    Action,
    Ask,
    Buy,
    GiveTo,
    MoveTo,
    Pick,
    Push,
    Setup,
    Show,
    Take,
    TakeReward,
    Use,
    View,
)
from game.rules.course import RewardKind
from game.rules.track import Place

_MOST_LINES = 3


def _reward_marks(setup: Setup, place: Place) -> str:
    return "".join(
        f" {reward.amount if reward.kind is RewardKind.CREDITS else ''}[{REWARD_ICONS[reward.kind]}]"
        for reward in setup.track.space(place).rewards[:2]
    )


def action_words(view: View, ask: Ask, action: Action) -> str:
    """An action in a few words, for the position before it."""
    setup = view.setup
    match action:
        case Push():
            return _("Push")
        case Use(piece):
            return _("Use {die}").format(die=die_mark(piece.die))
        case Pick(pieces):
            dice = dice_marks(piece.die for piece in pieces)
            verbs = {Ask.LOSE: _("Lose {dice}"), Ask.GIVE: _("Give {dice}"), Ask.DISCARD: _("Discard {dice}")}
            return verbs.get(ask, _("Roll {dice}")).format(dice=dice).strip()
        case Show(die, face):
            return die_mark(die) + face_marks(die, face)
        case Buy(die) | Take(die):
            return die_title(setup, die)
        case MoveTo(place):
            ahead = setup.track.steps_to_go(view.me.place) - setup.track.steps_to_go(place)
            words = _("Stay here") if place == view.me.place else _("Move {steps:+d}").format(steps=ahead)
            return words if place == view.me.began_at else words + _reward_marks(setup, place)
        case TakeReward(place):
            return _("Take") + _reward_marks(setup, place)
        case Accept(gain):
            return gain_marks(gain)
        case GiveTo(rival):
            return seat_mark(rival)
    passes = {
        Ask.PUSH: _("Pass"),
        Ask.SHOP: _("Buy nothing"),
        Ask.DISCARD: _("Keep all"),
        Ask.RESCUE: _("Bust"),
    }
    return passes.get(ask, _("Skip"))


def hint_sheet(view: View, ask: Ask, options: Sequence[Weighed]) -> Sheet:
    lines: dict[str, float] = {}
    for option in options:
        lines.setdefault(action_words(view, ask, option.action), option.win_chance)
    best = list(lines.items())[:_MOST_LINES]
    text = "\n".join(
        f"{'[check]' if n == 0 else ''}{words}: {chance:.1%}" for n, (words, chance) in enumerate(best)
    )
    return Sheet(_("[hint] Your chance to win, as the hard bot sees it"), text=text)
