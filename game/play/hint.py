"""What the hard bot would do, and why."""

from collections.abc import Sequence
from typing import assert_never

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
    Pass,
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
            return _pick_words(ask).format(dice=dice_marks(piece.die for piece in pieces)).strip()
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
        case Pass():
            return _pass_words(ask)
        case _:
            assert_never(action)


def _pick_words(ask: Ask) -> str:
    match ask:
        case Ask.DRAW | Ask.ROLL | Ask.UNSETTLE:
            return _("Roll {dice}")
        case Ask.LOSE:
            return _("Lose {dice}")
        case Ask.GIVE:
            return _("Give {dice}")
        case Ask.DISCARD:
            return _("Discard {dice}")
        case Ask.PUSH | Ask.RESCUE | Ask.SHOW | Ask.BORROW | Ask.STEP | Ask.RIVAL:
            return ""
        case Ask.PAYMENT | Ask.GAIN | Ask.MOVE | Ask.REWARD | Ask.SHOP:
            return ""
        case _:
            assert_never(ask)


def _pass_words(ask: Ask) -> str:
    match ask:
        case Ask.PUSH:
            return _("Pass")
        case Ask.SHOP:
            return _("Buy nothing")
        case Ask.DISCARD:
            return _("Keep all")
        case Ask.RESCUE:
            return _("Bust")
        case Ask.DRAW | Ask.ROLL | Ask.UNSETTLE | Ask.SHOW | Ask.BORROW | Ask.STEP | Ask.RIVAL:
            return _("Skip")
        case Ask.GIVE | Ask.PAYMENT | Ask.GAIN | Ask.LOSE | Ask.MOVE | Ask.REWARD:
            return _("Skip")
        case _:
            assert_never(ask)


def hint_sheet(view: View, ask: Ask, options: Sequence[Weighed]) -> Sheet:
    lines: dict[str, float] = {}
    for option in options:
        lines.setdefault(action_words(view, ask, option.action), option.win_chance)
    best = list(lines.items())[:_MOST_LINES]
    text = "\n".join(
        f"{'[check]' if n == 0 else ''}{words}: {chance:.1%}" for n, (words, chance) in enumerate(best)
    )
    return Sheet(_("[hint] Your chance to win, as the hard bot sees it"), text=text)
