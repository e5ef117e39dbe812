"""A perk in words, which are made from its data in any language."""

from collections.abc import Iterator, Sequence

from game.i18n import N_, _, ngettext
from game.play.shown.state import summed
from game.play.words.cards import counted
from game.play.words.literal import literal
from game.play.words.marks import MARKS
from game.play.words.terms import die_mark, gain_marks
from game.rules import Die, Face, Gain
from game.rules.dice import DICE, GREYS
from game.rules.numbers import pay_of
from game.rules.perks import Knob, NewFace, Perk, Tweak
from game.rules.vocabulary import Clause, Deed, Measure, When

_STATES = {
    Measure.BUSTED: N_("When you bust, {effect}."),
    Measure.FIGHT_WON: N_("When you win the sword fight, {effect}."),
    Measure.IN_THE_LEAD: N_("In each round that you begin in the lead, {effect}."),
    Measure.RIVALS_AHEAD: N_("In each round that you begin behind a rival, {effect}."),
    Measure.ON_A_REWARD: N_("When you run to a reward, {effect}."),
    Measure.IN_WATER: N_("When you end a run in [water], {effect}."),
}
_MOMENTS = {
    When.RUN: N_("Each round, {effect}."),
    When.PUSH: N_("After each risky push with no bust, {effect}."),
    When.AFTER_MOVE: N_("After you move, {effect}."),
}
_TWEAKS = {
    Knob.LIMIT: (N_("You draw {count}[die] fewer."), N_("You draw {count}[die] more.")),
    Knob.FOOT_PRICE: (
        N_("A [foot] costs you {count}[money] less."),
        N_("A [foot] costs you {count}[money] more."),
    ),
    Knob.PURCHASES: (
        N_("You may buy {count}[die] fewer each round."),
        N_("You may buy {count}[die] more each round."),
    ),
    Knob.STARTING_CREDITS: (
        N_("You start each race with {count}[credit] less."),
        N_("You start each race with {count}[credit]."),
    ),
    Knob.FAN_CREDITS: (
        N_("A [fan] that pays [credit] pays {count} less."),
        N_("A [fan] that pays [credit] pays {count} more."),
    ),
}
"""The words for lowering a number, and for raising it."""
_STARTING_GREYS = (
    N_("You start each race with {count} fewer {dice}."),
    N_("You start each race with {count} more {dice}."),
)
_STARTING_COLOURS = (
    N_("You start each race with {dice} fewer."),
    N_("You start each race with these dice as well as the greys: {dice}."),
)


def perk_name(perk: Perk) -> str:
    return literal(_(perk.name))


def perk_text(perk: Perk) -> str:
    """All that a perk does, as said to whoever has it."""
    return " ".join(_sentences(perk))


def paid_marks(paid: Sequence[Gain]) -> str:
    """The sum of some payouts, with a plus. Empty if it is nothing."""
    return (things := gain_marks(summed(paid))) and f"+{things}"


def payout_words(perk: Perk, paid: Sequence[Gain]) -> str:
    """What a perk has done in a race. Empty for one that only changes a number or a face."""
    if things := gain_marks(summed(paid)):
        return _("Paid {things}").format(things=things)
    if paid:
        return ngettext("Acted {count} time", "Acted {count} times", len(paid)).format(count=len(paid))
    return _("Has not acted") if perk.clauses or perk.keeps else ""


def grey_words(die: Die, count: int) -> str:
    """The name of a grey die, in the form that follows `count`."""
    if die is Die.LIGHT_GREY:
        return ngettext("light grey die", "light grey dice", count)
    return ngettext("dark grey die", "dark grey dice", count)


def _sentences(perk: Perk) -> Iterator[str]:
    yield from (_tweak_words(tweak) for tweak in perk.tweaks if tweak.die is None)
    changes = [(tweak.die, tweak.by) for tweak in perk.tweaks if tweak.die is not None]
    for is_more in (True, False):
        alike = [(die, abs(by)) for die, by in changes if (by > 0) is is_more]
        if dice := " ".join(f"{count}{die_mark(die)}" for die, count in alike if die not in GREYS):
            yield _(_STARTING_COLOURS[is_more]).format(dice=dice)
        for die, count in alike:
            if die in GREYS:
                yield _(_STARTING_GREYS[is_more]).format(count=count, dice=grey_words(die, count))
    yield from map(_face_words, perk.faces)
    if perk.keeps:
        kinds = "".join(map(die_mark, perk.keeps))
        dice = _("all your hits") if perk.keeps == DICE else _("your {dice} hits").format(dice=kinds)
        if perk.busts_kept == 1:
            yield _("In your first bust of each race, {dice} still pay.").format(dice=dice)
        elif perk.busts_kept:
            words = _("Up to bust {count} of each race, {dice} still pay.")
            yield words.format(dice=dice, count=perk.busts_kept)
        else:
            yield _("When you bust, {dice} still pay.").format(dice=dice)
    yield from map(_clause_words, perk.clauses)
    if any(Measure.COLOURS in (clause.per, clause.only_if) for clause in perk.clauses):
        yield _("The greys are one colour.")


def _tweak_words(tweak: Tweak) -> str:
    count = abs(tweak.by)
    if tweak.knob is Knob.AT_RISK_FROM:
        if tweak.by > 0:
            words = ngettext(
                "You are at risk {count} hit later.", "You are at risk {count} hits later.", count
            )
        else:
            words = ngettext(
                "You are at risk {count} hit sooner.", "You are at risk {count} hits sooner.", count
            )
        return words.format(count=count)
    return _(_TWEAKS[tweak.knob][tweak.by > 0]).format(count=count)


def _face_words(new: NewFace) -> str:
    symbol = f"[{MARKS[new.die]}]" + "[power]" * (new.face is Face.POWER)
    face = symbol if new.face >= Face.SYMBOL else gain_marks(pay_of(new.face))
    return _("Your {die} have {face} in place of a blank.").format(die=die_mark(new.die), face=face)


def _clause_words(clause: Clause) -> str:
    if clause.deed is Deed.LOSE_MISS:
        effect = _("you may lose a die from Roll")
    elif clause.deed is Deed.FANS:
        effect = _("gain {count}[fan], but not the [credit] that fans pay").format(count=clause.amount)
    else:
        paid = gain_marks(Gain(**{clause.deed.name.lower(): clause.amount}))
        if clause.per:
            paid = _("{gain} per {things}").format(gain=paid, things=counted(clause.per, clause.every))
        effect = _("gain {things}").format(things=paid)
    if clause.only_if is None:
        return _(_MOMENTS[clause.when]).format(effect=effect)
    if clause.only_if in _STATES:
        return _(_STATES[clause.only_if]).format(effect=effect)
    things = counted(clause.only_if, clause.at_least)
    return _("In each round with at least {things}, {effect}.").format(things=things, effect=effect)
