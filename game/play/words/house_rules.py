"""How a race's rules differ from the box's, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.i18n import N_, _
from game.play.words.literal import given_name
from game.play.words.terms import dice_marks, die_mark, die_title, gain_marks, gift_words
from game.rules import COLOURS, Die, Gain, Numbers, Setup
from game.rules.revisions import changed_numbers, find_numbers

_CHANGES = {
    "sprint": N_("Sprint: everyone first shops with {now}[coin], and starts with those dice."),
    "limit": N_("You draw {now}[die], not {boxed}."),
    "at_risk_from": N_("You are at risk from hit {now}, not {boxed}."),
    "foot_price": N_("A [foot] costs {now}[money], not {boxed}."),
    "purchases": N_("You may buy {now}[die] a round, not {boxed}."),
    "starting_credits": N_("Everyone starts with {now}[credit]."),
}


def differences(numbers: Numbers) -> list[str]:
    """A sentence for each rule that is not the box's."""
    return list(_differences(numbers, find_numbers(numbers.revision)))


def setup_differences(setup: Setup) -> list[str]:
    """As `differences`, and a sentence that names the table's own cards."""
    own = [die_title(setup, card.die) for card in setup.cards if card.is_own]
    words = _("The table’s own cards: {cards}.") if own[1:] else _("The table’s own card: {cards}.")
    return differences(setup.numbers) + [words.format(cards=", ".join(own))] * bool(own)


def differences_title(setup: Setup) -> str:
    return given_name(setup.name) or _("House rules")


def bulleted(lines: Iterable[str]) -> str:
    return "\n".join(f"• {line}" for line in lines)


def _differences(numbers: Numbers, boxed: Numbers) -> Iterator[str]:
    changed = changed_numbers(numbers)
    for name, words in _CHANGES.items():
        if name in changed:
            yield _(words).format(now=changed[name], boxed=getattr(boxed, name))
    if "starting_dice" in changed:
        yield _starting_dice_words(Counter(numbers.starting_dice), Counter(boxed.starting_dice))
    if "box" in changed:
        yield _("The supply has {dice}.").format(dice=_supply_words(numbers, boxed))
    if "fan_track" in changed:
        yield _fan_track_words(numbers.fan_track, boxed.fan_track)


def _starting_dice_words(dice: Counter[Die], boxed: Counter[Die]) -> str:
    if dice > boxed:
        return _("Everyone also starts with {dice}.").format(dice=dice_marks((dice - boxed).elements()))
    words = _("Everyone starts with {dice}, not {boxed}.")
    return words.format(dice=dice_marks(dice.elements()), boxed=dice_marks(boxed.elements()))


def _fan_track_words(track: tuple[Gain, ...], boxed: tuple[Gain, ...]) -> str:
    if track == tuple(replace(step, credits=2 * step.credits) for step in boxed):
        return _("Fans pay twice the [credit].")
    if len(set(track)) == 1:
        words = _("Each fan pays {gift}, and you can have {most}[fan] at most.")
        return words.format(gift=gift_words(track[0]), most=len(track))
    gifts = " · ".join(gain_marks(step).replace(" ", "+") or "–" for step in track)
    return _("Fans pay in turn: {gifts}.").format(gifts=gifts)


def _supply_words(numbers: Numbers, boxed: Numbers) -> str:
    kinds, words = [die for die in Die if numbers.box[die] != boxed.box[die]], []
    if len({numbers.box[die] for die in COLOURS}) == 1 and COLOURS[0] in kinds:
        kinds = [die for die in kinds if die not in COLOURS]
        words = [_("{count} of each colour").format(count=numbers.box[COLOURS[0]])]
    return ", ".join(words + [f"{numbers.box[die]}{die_mark(die)}" for die in kinds])
