"""A card in words. Those of a player's own are made from its clauses, in any language."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import assert_never

from game import i18n
from game.i18n import N_, _, ngettext
from game.play.words.literal import isolated, literal
from game.rules import Card, Die
from game.rules.vocabulary import CATCHES, PAYMENTS, Clause, Deed, Fight, Measure, When

_ICONS = {
    Deed.FEET: "[foot]",
    Deed.WATER_FEET: "[water-foot]",
    Deed.COINS: "[coin]",
    Deed.CREDITS: "[credit]",
}
_GREYS = "[die-light-grey][die-dark-grey]"
_ORDER = (When.NOW, When.USE, When.PUSH, When.RUN, When.AFTER_MOVE)
_MOMENTS = {
    When.NOW: (N_("now: {effect}"), N_("at once, {effect}")),
    When.PUSH: (N_("each push: {effect}"), N_("after each later push with no bust, {effect}")),
    When.AFTER_MOVE: (N_("after moving: {effect}"), N_("after you move, {effect}")),
}
_FIGHTS = {
    Fight.MOST: (N_("Most [sword]?"), N_("The most [sword] win, and a tie goes by turn order.")),
    Fight.MOST_ALONE: (N_("Most [sword]?"), N_("The most [sword] win, and nobody wins a tie.")),
    Fight.BEATS_A_RIVAL: (
        N_("Beat a rival’s [sword]?"),
        N_("More [sword] than any one rival win. [power] face: 2[sword]."),
    ),
}
_DEEDS = {
    Deed.FANS: (N_("{count}[fan]"), N_("gain {count}[fan] with no [credit]")),
    Deed.ROLL: (N_("roll {count}[die]"), N_("you may roll {count}[die] from Draw")),
    Deed.SHOW_FACE: (N_("turn a miss"), N_("you may turn a miss to any face")),
    Deed.STEP: (N_("step 1 space"), N_("you may step 1 space by land, for no reward")),
    Deed.REWARD: (N_("reward within {count}"), N_("you may take the reward of another space within {count}")),
    Deed.GAIN_DIE: (N_("gain {die}"), N_("you may gain a die: {die}")),
    Deed.LOSE_MISS: (N_("may lose a miss"), N_("you may lose a die from Roll")),
    Deed.FREE_DICE: (N_("draw {die} free"), N_("next round {die} do not count toward your limit")),
    Deed.REROLL: (N_("add it to a push"), N_("you may put this die back, and must then push")),
    Deed.SHIELD: (N_("use: a safe push"), N_("use this die, and your next push cannot bust")),
    Deed.RESCUE: (N_("lose it to stop a bust"), N_("when you would bust, you may lose this die instead")),
    Deed.LOSE_THIS: (N_("lose this die"), N_("lose this die")),
    Deed.GAIN_GREY: (N_("must gain a grey"), N_("you must gain a grey die")),
    Deed.MUST_PUSH: (N_("must push"), N_("you must push once more")),
}
"""The short and the full words of each deed that is no plain payment."""


def card_name(card: Card) -> str:
    return isolated(literal(card.name)) if card.is_own else _(card.name)


def card_brief(card: Card) -> str:
    """What a card does, in the two lines that fit the shop."""
    return _made(card.clauses, card.fight, i18n.language())[0] if card.is_own else _(card.brief)


def card_text(card: Card) -> str:
    return _made(card.clauses, card.fight, i18n.language())[1] if card.is_own else _(card.text)


def dice_icons(die: Die | None) -> str:
    """The icon of a clause's kind of die."""
    return f"[die-{die.id}]" if die else _GREYS


def counted(measure: Measure, count: int, *, short: bool = False) -> str:
    """So many of something, such as “2 hits”. One of it has no number."""
    match measure:
        case Measure.POWER:
            return "[power]"
        case Measure.DIE_LOST:
            return _("lost a [die]")
        case Measure.HITS:
            words = ngettext("{count} hit", "{count} hits", count)
        case Measure.COLOURS:
            words = ngettext("{count} active colour", "{count} active colours", count)
        case Measure.FANS:
            words = "{count}[fan]"
        case Measure.LINES_AHEAD:
            words = _("{count}[red-line] ahead")
        case Measure.RIVALS_AHEAD:
            words = _("{count}[person] ahead") if short else _("{count}[person] ahead of you (up to 3)")
        case Measure.RIVALS_BEATEN:
            words = (
                _("{count}[person] beaten") if short else _("{count}[person] with fewer [sword] (up to 3)")
            )
        case Measure.GREY | Measure.WHITE | Measure.BROWN | Measure.RED | Measure.GREEN:
            words = _active(measure, short)
        case Measure.ORANGE | Measure.PURPLE | Measure.YELLOW | Measure.BLUE:
            words = _active(measure, short)
        case Measure.LATE_HITS:
            words = ngettext("{count} hit after your fifth", "{count} hits after your fifth", count)
        case Measure.CREDITS:
            words = _("{count}[credit] that you hold")
        case Measure.STEPS_RUN:
            words = ngettext("{count} step gained", "{count} steps gained", count)
        case Measure.LINES_CROSSED:
            words = _("{count}[red-line] crossed")
        case (
            Measure.BUSTED | Measure.FIGHT_WON | Measure.IN_THE_LEAD | Measure.ON_A_REWARD | Measure.IN_WATER
        ):
            raise ValueError(f"{measure.id} is a perk's state, and no number")
        case _:
            assert_never(measure)
    return words.format(count=count if count > 1 else "").strip()


def _active(measure: Measure, short: bool) -> str:
    dice = "{count}" + (_GREYS if measure is Measure.GREY else f"[die-{measure.id}]")
    return dice if short else _("{dice} in Active").format(dice=dice)


def _payment(clause: Clause, short: bool) -> str:
    paid = f"{clause.amount}{_ICONS[clause.deed]}"
    if clause.per is None:
        return paid
    return _("{gain} per {things}").format(gain=paid, things=counted(clause.per, clause.every, short=short))


def _listed(things: Sequence[str], short: bool) -> str:
    if short or len(things) < 2:
        return ", ".join(things)
    return _("{some} and {last}").format(some=", ".join(things[:-1]), last=things[-1])


def _effect(clauses: Sequence[Clause], short: bool) -> str:
    """The deeds of clauses that act together: the payments, then the rest, with any catch last."""
    paid = _listed([_payment(clause, short) for clause in clauses if clause.deed in PAYMENTS], short)
    others = sorted((each for each in clauses if each.deed not in PAYMENTS), key=lambda c: c.deed in CATCHES)
    deeds = [
        _(_DEEDS[clause.deed][not short]).format(count=clause.amount, die=dice_icons(clause.die))
        for clause in others
    ]
    gain = paid if short else _("gain {things}").format(things=paid)
    return (", " if short else "; ").join([gain] * bool(paid) + deeds)


def _provided(clause: Clause, effect: str, short: bool) -> str:
    if clause.only_if is None:
        return effect
    things = counted(clause.only_if, clause.at_least, short=short)
    if short:
        return f"{things}: {effect}"
    if clause.only_if is Measure.POWER:
        words = _("on the [power] face, {effect}")
    elif clause.only_if is Measure.DIE_LOST:
        words = _("if you lost a die this round, {effect}")
    else:
        words = (
            _("with at least {things}, {effect}") if clause.at_least > 1 else _("with any {things}, {effect}")
        )
    return words.format(things=things, effect=effect)


def _groups(clauses: Iterable[Clause], key: Callable[[Clause], object]) -> list[list[Clause]]:
    groups: dict[object, list[Clause]] = {}
    for clause in clauses:
        groups.setdefault(key(clause), []).append(clause)
    return list(groups.values())


def _phrases(clauses: Sequence[Clause], short: bool) -> list[str]:
    """A phrase for each moment and condition, in the order of a round."""
    ordered = sorted(clauses, key=lambda clause: (_ORDER.index(clause.when), clause.only_if is not None))
    phrases = []
    for group in _groups(ordered, lambda clause: (clause.when, clause.only_if, clause.at_least)):
        first = group[0]
        phrase = _provided(first, _effect(group, short), short)
        if first.when in _MOMENTS:
            phrase = _(_MOMENTS[first.when][not short]).format(effect=phrase)
        elif first.when is When.RUN and not short and first is not ordered[0] and not first.only_if:
            phrase = _("when you run, {effect}").format(effect=phrase)
        phrases.append(phrase[0].upper() + phrase[1:])
    return phrases


@lru_cache(maxsize=128)
def _made(clauses: tuple[Clause, ...], fight: Fight | None, _language: str) -> tuple[str, str]:
    """The brief and the text of an own card."""
    short, full = _phrases(clauses, True), " ".join(f"{phrase}." for phrase in _phrases(clauses, False))
    if fight:
        question, rule = map(_, _FIGHTS[fight])
        return f"{question}\n{' · '.join(short)}", _("{rule} If you win: {effect}").format(
            rule=rule, effect=full
        )
    half = (len(short) + 1) // 2
    return "\n".join(" · ".join(line) for line in (short[:half], short[half:]) if line), full
