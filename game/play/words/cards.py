"""A card in words. Those of a player's own are made from its clauses, in any language."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

import regex

from game import i18n
from game.i18n import N_, _, ngettext
from game.play.words.literal import isolated, literal
from game.rules import Card, Die
from game.rules.vocabulary import Clause, Deed, Fight, Measure, When

MOMENTS_IN_ORDER = (When.NOW, When.USE, When.PUSH, When.RUN, When.AFTER_MOVE)
"""As they come in a round."""

_LONG_WORD = regex.compile(r"(?:(?!\s)\X){8}(?=(?:(?!\s)\X){5})")
_ICONS = {
    Deed.FEET: "[foot]",
    Deed.WATER_FEET: "[water-foot]",
    Deed.COINS: "[coin]",
    Deed.CREDITS: "[credit]",
    Deed.FANS: "[fan]",
}
_GREYS = "[die-light-grey]/[die-dark-grey]"


class _Words(NamedTuple):
    short: str
    full: str

    def say(self, short: bool, **values: object) -> str:
        return _(self.short if short else self.full).format(**values)


_MOMENTS = {
    When.NOW: _Words(N_("now: {effect}"), N_("at once, {effect}")),
    When.PUSH: _Words(N_("each push: {effect}"), N_("after each later push with no bust, {effect}")),
    When.AFTER_MOVE: _Words(N_("after moving: {effect}"), N_("after you move, {effect}")),
}
_FIGHTS = {
    Fight.MOST: _Words(
        N_("Most [sword]?"), N_("If you have most [sword], {effect}. A tie goes by turn order.")
    ),
    Fight.MOST_ALONE: _Words(N_("Most [sword], no tie?"), N_("If you alone have most [sword], {effect}.")),
    Fight.BEATS_A_RIVAL: _Words(
        N_("Beat a rival’s [sword]?"),
        N_("If a rival has fewer [sword] than you, {effect}. [power] face: 2[sword]."),
    ),
}
_DEEDS = {
    Deed.ROLL: _Words(N_("roll {count} more [die]"), N_("you may roll {count} [die] from Draw")),
    Deed.SHOW_FACE: _Words(
        N_("turn a miss to any face"), N_("you may turn a miss to a face that you choose")
    ),
    Deed.STEP: _Words(N_("step 1 space"), N_("you may step 1 space by land, for no reward")),
    Deed.REWARD: _Words(
        N_("a reward up to {count} away"),
        N_("you may take the reward of another space up to {count} away, even across water"),
    ),
    Deed.GAIN_DIE: _Words(N_("gain {die}"), N_("you may gain 1{die}")),
    Deed.LOSE_MISS: _Words(N_("may lose a miss"), N_("you may lose a die from Roll")),
    Deed.FREE_DICE: _Words(N_("draw {die} free"), N_("next round your {die} do not count toward your limit")),
    Deed.REROLL: _Words(
        N_("add it to a push"), N_("you may put this die back with your misses, and must then push")
    ),
    Deed.SHIELD: _Words(
        N_("use: next push cannot bust"), N_("use this die, and your next push this round cannot bust")
    ),
    Deed.RESCUE: _Words(
        N_("lose this die to stop a bust"), N_("when you would bust, you may lose this die instead")
    ),
    Deed.LOSE_THIS: _Words(N_("lose this [die]"), N_("lose this die")),
    Deed.GAIN_GREY: _Words(N_("must gain a grey"), N_("you must gain a grey die if any is left")),
    Deed.MUST_PUSH: _Words(N_("must push again"), N_("you must push once more if you can")),
}
_LOSE_A_RED = _Words(N_("lose [die-red]"), N_("lose a [die-red]"))
_EITHER_WAY = _Words(N_("always {effect}"), N_("either way, {effect}"))
_ANY_WIN = _Words(N_("any win: {effect}"), N_("on any win, {effect}"))
_YES_OR_NO = {
    Measure.POWER: _Words("[power]: {effect}", N_("on the [power] face, {effect}")),
    Measure.DIE_LOST: _Words(N_("lost a [die]? {effect}"), N_("if you lost a die this round, {effect}")),
}


class _Counted(NamedTuple):
    """The full words for a measure: per one, per several, and as a condition."""

    each: str
    every: str
    enough: str


_DICE = _Counted(
    N_("for each active {things}"),
    N_("for every {things} in Active"),
    N_("with {count} or more {things} active"),
)
_COUNTED = {
    Measure.HITS: _Counted(N_("for each hit"), N_("for every {things}"), N_("with {count} or more hits")),
    Measure.COLOURS: _Counted(
        N_("for each colour in Active"), _DICE.every, N_("with {count} or more colours in Active")
    ),
    Measure.FANS: _Counted(
        N_("for each of your [fan]"), N_("for every {things} that you have"), N_("with {count} or more [fan]")
    ),
    Measure.LINES_AHEAD: _Counted(
        N_("for each [red-line] ahead on this lap"),
        N_("for every {things}"),
        N_("with {count} or more [red-line] ahead on this lap"),
    ),
    Measure.RIVALS_AHEAD: _Counted(
        N_("for each rival ahead of you (up to 3)"), "", N_("with {count} or more rivals ahead of you")
    ),
    Measure.RIVALS_BEATEN: _Counted(
        N_("for each rival with fewer [sword] (up to 3)"), "", N_("with {count} or more rivals beaten")
    ),
}


def card_name(card: Card) -> str:
    """A card's name. In one of a player's own, a word that is longer than any published may be broken."""
    if not card.is_own:
        return _(card.name)
    return isolated(_LONG_WORD.sub("\\g<0>\N{ZERO WIDTH SPACE}", literal(card.name)))


def card_brief(card: Card) -> str:
    """What a card does, in two lines for the shop."""
    return _made(card.clauses, card.fight, i18n.language()).short if card.is_own else _(card.brief)


def card_text(card: Card) -> str:
    return _made(card.clauses, card.fight, i18n.language()).full if card.is_own else _(card.text)


def clause_text(die: Die, clause: Clause) -> str:
    """One clause as a sentence by itself."""
    return _capital(_moment([clause], die is Die.RED, short=False)) + "."


def dice_icons(die: Die | None) -> str:
    """The icon of a clause's kind of die. Light grey stands for both greys."""
    return f"[die-{die.id}]" if die else _GREYS


def counted(measure: Measure, count: int) -> str:
    """So many of something, such as “2 active colours”, to stand in any sentence. One has no number."""
    words = {
        Measure.COLOURS: ngettext("{count} active colour", "{count} active colours", count),
        Measure.RIVALS_AHEAD: _("{count}[person] ahead of you (up to 3)"),
        Measure.LATE_HITS: ngettext("{count} hit after your fifth", "{count} hits after your fifth", count),
        Measure.CREDITS: _("{count}[credit] that you hold"),
        Measure.STEPS_RUN: ngettext("{count} step gained", "{count} steps gained", count),
        Measure.LINES_CROSSED: _("{count}[red-line] crossed"),
    }.get(measure)
    if words:
        return words.format(count=count if count > 1 else "").strip()
    things = _things(measure, count)
    return things if measure in _COUNTED else _("{dice} in Active").format(dice=things)


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]


def _things(measure: Measure, count: int, more: str = "") -> str:
    """So many of something, in short: “hit”, “2 hits” or “2+ hits”."""
    words = {
        Measure.HITS: ngettext("{count} hit", "{count} hits", count),
        Measure.COLOURS: ngettext("{count} colour", "{count} colours", count),
        Measure.FANS: "{count}[fan]",
        Measure.LINES_AHEAD: _("{count}[red-line] ahead on this lap"),
        Measure.RIVALS_AHEAD: _("{count}[person] ahead"),
        Measure.RIVALS_BEATEN: _("{count}[person] beaten"),
        Measure.GREY: "{count}" + _GREYS,
    }.get(measure, f"{{count}}[die-{measure.id}]")
    return words.format(count=f"{count}{more}" if count > 1 else "").strip()


def _payment(clause: Clause, short: bool) -> str:
    paid = f"{clause.amount}{_ICONS[clause.deed]}"
    if clause.per is None:
        return (
            paid
            if short or clause.deed is not Deed.FANS
            else _("{fans} (pays no [credit])").format(fans=paid)
        )
    things, counted = _things(clause.per, clause.every), _COUNTED.get(clause.per, _DICE)
    if short:
        return _("{gain} per {things}").format(gain=paid, things=things)
    return f"{paid} {_(counted.every if clause.every > 1 else counted.each).format(things=things)}"


def _payments(clauses: Sequence[Clause], short: bool, is_extra: bool) -> str:
    """The fixed payments, and then each that is paid per something, set apart so that it counts alone."""
    fixed = [_payment(clause, short) for clause in clauses if clause.per is None]
    if short:
        fixed = [" ".join(fixed)] * bool(fixed)
    elif fixed[1:]:
        fixed = [_("{some} and {last}").format(some=", ".join(fixed[:-1]), last=fixed[-1])]
    parts = fixed + [_payment(clause, short) for clause in clauses if clause.per]
    if short:
        return "+" * is_extra + ", +".join(parts)
    things = reduce(lambda some, more: _("{some}, plus {more}").format(some=some, more=more), parts)
    return (_("also gain {things}") if is_extra else _("gain {things}")).format(things=things)


def _deeds(group: Sequence[Clause], is_red: bool, short: bool, is_extra: bool = False) -> list[str]:
    paid = [clause for clause in group if clause.deed in _ICONS]
    words = {**_DEEDS, Deed.LOSE_THIS: _LOSE_A_RED} if is_red else _DEEDS
    others = [
        words[clause.deed].say(short, count=clause.amount, die=dice_icons(clause.die))
        for clause in group
        if clause not in paid
    ]
    return [_payments(paid, short, is_extra), *others] if paid else others


def _provided(clause: Clause, effect: str, short: bool) -> str:
    measure, count = clause.only_if, clause.at_least
    if measure is None:
        return effect
    if measure in _YES_OR_NO:
        return _YES_OR_NO[measure].say(short, effect=effect)
    if short:
        words = "{things}: {effect}" if count > 1 or effect[0] == "+" else _("with {things}: {effect}")
        return words.format(things=_things(measure, count, "+"), effect=effect)
    is_one_die = count == 1 and measure not in _COUNTED
    words = _("with {things} active") if is_one_die else _(_COUNTED.get(measure, _DICE).enough)
    return f"{words.format(count=count, things=_things(measure, 1))}, {effect}"


def _condition(clause: Clause) -> tuple[Measure | None, int]:
    return clause.only_if, clause.at_least


def _groups(clauses: Sequence[Clause], is_red: bool) -> list[list[Clause]]:
    """A moment's clauses by their condition. Payments lead, and other deeds keep the order of play."""
    # These two are not done in their turn, and always apply.
    aside = [each for each in clauses if each.deed is (Deed.LOSE_THIS if is_red else Deed.MUST_PUSH)]
    paid = [each for each in clauses if each.deed in _ICONS]
    paid.sort(key=lambda clause: clause.only_if is not None)
    groups: list[list[Clause]] = []
    first_open = 0
    for clause in paid + [each for each in clauses if each not in paid + aside]:
        alike = (
            at for at in range(first_open, len(groups)) if _condition(groups[at][0]) == _condition(clause)
        )
        if (at := next(alike, len(groups))) == len(groups):
            groups.append([])
        groups[at].append(clause)
        first_open = 0 if clause in paid else at
    if groups and groups[0][0].only_if is None:
        return [groups[0] + aside, *groups[1:]]
    return [aside, *groups] if aside else groups


def _phrases(clauses: Sequence[Clause], is_red: bool, short: bool, *, joined: bool) -> list[str]:
    """A phrase for each condition of one moment. If they are to be `joined`, none seems to rule the next."""
    pays_anyway = any(clause.deed in _ICONS and clause.only_if is None for clause in clauses)
    phrases: list[str] = []
    for group in _groups(clauses, is_red):
        is_plain = group[0].only_if is None
        deeds = _deeds(group, is_red, short, pays_anyway and not is_plain)
        if short and is_plain and not joined:
            phrases += deeds
            continue
        effect = ", ".join(deeds) if short else reduce(_then, deeds)
        if is_plain and joined and phrases:
            effect = (_ANY_WIN if is_red else _EITHER_WAY).say(short, effect=effect)
        phrases.append(_provided(group[0], effect, short))
    return phrases


def _then(one: str, other: str) -> str:
    return _("{one}, then {other}").format(one=one, other=other)


def _moment(clauses: Sequence[Clause], is_red: bool, short: bool) -> str:
    """All the clauses of one moment as one phrase, which names the moment once."""
    effect, when = "; ".join(_phrases(clauses, is_red, short, joined=True)), clauses[0].when
    return _MOMENTS[when].say(short, effect=effect) if when in _MOMENTS else effect


def _sentences(clauses: Sequence[Clause], short: bool) -> list[str]:
    """A card's phrases in the order of a round. One that names no moment is of the Run phase."""
    phrases: list[str] = []
    for when in MOMENTS_IN_ORDER:
        if not (now := [clause for clause in clauses if clause.when is when]):
            continue
        if when is not When.RUN:
            phrases.append(_moment(now, False, short))
            continue
        first, *rest = _phrases(now, False, short, joined=False)
        phrases += [
            _("when you run, {effect}").format(effect=first) if phrases and not short else first,
            *rest,
        ]
    return [_capital(phrase) for phrase in phrases]


@lru_cache(maxsize=128)
def _made(clauses: tuple[Clause, ...], fight: Fight | None, _language: str) -> _Words:
    if fight:
        words = _FIGHTS[fight]
        brief = f"{words.say(True)}\n{_capital(_moment(clauses, True, short=True))}"
        return _Words(brief, words.say(False, effect=_moment(clauses, True, short=False)))
    short = _sentences(clauses, True)
    lines = (short[: len(short) // 2], short[len(short) // 2 :])
    return _Words(
        "\n".join(" · ".join(line) for line in lines if line),
        " ".join(f"{sentence}." for sentence in _sentences(clauses, False)),
    )
