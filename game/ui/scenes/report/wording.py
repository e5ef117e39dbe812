"""What decided a race, and its best and worst moves, in a player's words."""

from collections.abc import Sequence
from typing import assert_never

from game.estimates import estimate
from game.i18n import _, ngettext
from game.play.prompts.hint import action_words
from game.play.words.terms import (
    dice_marks,
    die_mark,
    die_name,
    die_title,
    face_marks,
    gain_marks,
    percent,
    reward_words,
    seat_mark,
)
from game.rules import (
    Accept,
    Action,
    Ask,
    Buy,
    GiveTo,
    MoveTo,
    Pass,
    Pick,
    Place,
    Push,
    Show,
    Stops,
    Take,
    TakeReward,
    Use,
)
from game.rules.course import Reward
from game.simulate.report import Choice, GoodMove, Mistake, Report
from game.simulate.report.figures import Cause, explain


def _rewards(choice: Choice, place: Place) -> Sequence[Reward]:
    return choice.view.setup.track.space(place).rewards if place != choice.view.me.began_at else ()


def _move_words(choice: Choice, place: Place) -> str:
    me, track, options = choice.view.me, choice.view.setup.track, choice.decision.options
    steps = track.steps_to_go(me.place) - track.steps_to_go(place)
    if place == me.place:
        words = _("Stay here")
    elif steps > 0:
        words = ngettext("Move {count} step", "Move {count} steps", steps).format(count=steps)
    else:
        words = _("Move back") if steps else _("Move sideways")
    if isinstance(options, Stops) and (price := options.prices[place]):
        words = _("{move}, paying {price}[money]").format(move=words, price=price)
    rewards = _rewards(choice, place)
    return f"{words}. {reward_words(rewards[0])}" if rewards else words


def _in_full(choice: Choice, action: Action, names: Sequence[str]) -> str:
    """The hint's few words, with what the player no longer has on the screen."""
    view, ask = choice.view, choice.ask
    match action:
        case Push() if risk := view.bust_chance():
            return _("Push at {chance} risk of a bust").format(chance=percent(risk))
        case Pass() if ask is Ask.PUSH and (held := gain_marks(view.forecast().gain)):
            return _("Pass with {things}").format(things=held)
        case Pick(pieces) if ask is Ask.DRAW and pieces:
            return _("Draw {dice}").format(dice=dice_marks(piece.die for piece in pieces))
        case Buy(die) | Take(die):
            words = _("Buy {die}") if isinstance(action, Buy) else _("Take {die}")
            return words.format(die=f"{die_mark(die)} {die_name(view.setup, die)}")
        case Show(die, face):
            words = _("Borrow {die} showing {face}") if ask is Ask.BORROW else _("Turn {die} to {face}")
            return words.format(die=die_mark(die), face=face_marks(view.setup, die, face))
        case MoveTo(place) if ask is Ask.MOVE:
            return _move_words(choice, place)
        case Accept(gain):
            return _("Take {things}").format(things=gain_marks(gain))
        case GiveTo(rival):
            return _("Give the die to {name}").format(name=f"{seat_mark(rival)} {names[rival]}")
        case Push() | Pass() | Pick() | Use() | MoveTo() | TakeReward():
            return action_words(view, ask, action, names)
        case _:
            assert_never(action)


def both_actions(choice: Mistake | GoodMove, names: Sequence[str]) -> tuple[str, str]:
    """What was done, and what it is compared with."""
    other = choice.better if isinstance(choice, Mistake) else choice.obvious
    chosen, instead = _in_full(choice, choice.chosen, names), _in_full(choice, other, names)
    if chosen != instead:
        return chosen, instead
    if choice.ask in (Ask.MOVE, Ask.STEP, Ask.REWARD):
        return chosen, _("Another space just like it")
    return chosen, _("Other dice of the same kinds")


def both_chances(choice: Mistake | GoodMove) -> tuple[str, str]:
    """The chances with each of `both_actions`, in tenths if whole numbers hide the gap."""
    other = choice.better_chance if isinstance(choice, Mistake) else choice.obvious_chance
    decimals = int(abs(other - choice.chance) < 0.01)
    return estimate(choice.chance, decimals), estimate(other, decimals)


def lesson(choice: Mistake | GoodMove) -> str:
    """What to take from a move, in a sentence. It says only how the two actions differ."""
    setup = choice.view.setup
    is_mistake = isinstance(choice, Mistake)
    match (choice.better, choice.chosen) if isinstance(choice, Mistake) else (choice.chosen, choice.obvious):
        case Push(), Pass():
            if choice.view.bust_chance():
                return _("The push was worth its risk.")
            return _("A push that cannot bust is a free roll.")
        case Pass(), Push():
            return _("A push had more to lose than to gain.")
        case Use(piece), _:
            return _("It was the moment to use {die}.").format(die=die_title(setup, piece.die))
        case _, Use(piece):
            return _("It was not the moment to use {die}.").format(die=die_title(setup, piece.die))
        case Buy(die) | Take(die), _:
            return _("{die} was the die to get.").format(die=die_title(setup, die))
        case Pass(), Buy() | Take():
            return _("Not every die is worth having.")
        case MoveTo(good), MoveTo(bad) if choice.ask is Ask.MOVE:
            return _move_lesson(choice, good, bad)
        case Pick(), Pick() if choice.ask in (Ask.DRAW, Ask.ROLL):
            return _("It matters which dice you roll.")
        case _:
            return _("There was a stronger choice.") if is_mistake else _("Better than the obvious choice.")


def _move_lesson(choice: Choice, good: Place, bad: Place) -> str:
    track, stops = choice.view.setup.track, choice.decision.options
    assert isinstance(stops, Stops)
    further, dearer = track.steps_to_go(bad) - track.steps_to_go(good), stops.prices[good] - stops.prices[bad]
    if further > 0:
        return (
            _("The extra steps were worth paying for.") if dearer > 0 else _("Distance mattered most here.")
        )
    if _rewards(choice, good) and not _rewards(choice, bad):
        return _("The reward was worth stopping for.")
    return _("The money was better kept.") if dearer < 0 else _("It matters where you stop.")


def verdict(report: Report, names: Sequence[str]) -> str:
    winner, explanation = report.winner, explain(report)
    assert winner is not None
    assert explanation
    name = names[winner]
    if names.count(name) > 1:  # Bots of one kind share a name.
        name = f"{seat_mark(winner)}{name}"
    words = _sentence(explanation.cause).format(winner=name)
    turn = _("The race turned in round {round}.").format(round=explanation.round)
    if report.accounts[winner].is_mostly_unexplained:
        words = _("{winner} won. Dice or choices? The report cannot explain most of it.").format(winner=name)
    return f"{words}\n{turn}"


def _sentence(cause: Cause) -> str:
    match cause:
        case Cause.DICE:
            return _("{winner} won by kinder dice.")
        case Cause.DICE_DESPITE_CHOICES:
            return _("{winner} won by kinder dice, despite costlier choices.")
        case Cause.CHOICES:
            return _("{winner} won by better choices.")
        case Cause.CHOICES_DESPITE_DICE:
            return _("{winner} won by better choices, despite the dice.")
        case Cause.BOTH:
            return _("{winner} won by both kinder dice and better choices.")
        case Cause.TOO_CLOSE:
            return _("{winner} won, and whether by dice or by choices is too close to call.")
        case _:
            assert_never(cause)
