"""How a race's rules differ from the box's, in words."""

from collections.abc import Iterator

from game.i18n import N_, _
from game.play.words.terms import dice_marks, die_mark, gain_marks
from game.rules import COLOURS, Die, Numbers
from game.rules.revisions import changed_numbers, find_numbers

_CHANGES = {
    "sprint": N_("Sprint: everyone first shops with {now}[coin]."),
    "limit": N_("You draw {now}[die], not {boxed}."),
    "at_risk_from": N_("You are at risk from hit {now}, not {boxed}."),
    "foot_price": N_("A [foot] costs {now}[money], not {boxed}."),
    "purchases": N_("You may buy {now}[die] a round, not {boxed}."),
    "starting_credits": N_("Everyone starts with {now}[credit]."),
}


def differences(numbers: Numbers) -> list[str]:
    """A sentence for each rule that is not the box's."""
    return list(_differences(numbers, find_numbers(numbers.revision)))


def _differences(numbers: Numbers, boxed: Numbers) -> Iterator[str]:
    changed = changed_numbers(numbers)
    for name, words in _CHANGES.items():
        if name in changed:
            yield _(words).format(now=changed[name], boxed=getattr(boxed, name))
    if "starting_dice" in changed:
        yield _("Everyone starts with {dice}.").format(dice=dice_marks(numbers.starting_dice))
    if "box" in changed:
        yield _("The supply has {dice}.").format(dice=_supply_words(numbers, boxed))
    if "fan_track" in changed:
        gifts = " · ".join(gain_marks(step) or "–" for step in numbers.fan_track)
        yield _("Fans pay in turn: {gifts}.").format(gifts=gifts)


def _supply_words(numbers: Numbers, boxed: Numbers) -> str:
    kinds, words = [die for die in Die if numbers.box[die] != boxed.box[die]], []
    if len({numbers.box[die] for die in COLOURS}) == 1 and COLOURS[0] in kinds:
        kinds = [die for die in kinds if die not in COLOURS]
        words = [_("{count} of each colour").format(count=numbers.box[COLOURS[0]])]
    return ", ".join(words + [f"{numbers.box[die]}{die_mark(die)}" for die in kinds])
