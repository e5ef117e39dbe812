"""A card of one's own as JSON. docs/set-ups.md describes it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations, groupby
from typing import Any, TypeVar

from game.i18n import _
from game.modes.custom.reading import Value
from game.rules import CARDS, COLOURS, Die
from game.rules.dice import Named
from game.rules.own_cards import LONGEST_NAME, PRICES, Design
from game.rules.vocabulary import MOST_CLAUSES, Clause, Deed, Fight, Measure, When, allowed, clash, fitted

_N = TypeVar("_N", bound=Named)
_QUALIFIERS = {"per": "per", "every": "every", "if": "only_if", "at_least": "at_least"}
"""The keys that bear on all the deeds beside them, and the field of each."""
_GREY = "grey"


def _key(member: Named) -> str:
    return member.name.lower()


def _by_id(members: Iterable[_N | None]) -> dict[str, _N]:
    known = (member for member in members if member is not None)
    return {_GREY if member is Die.LIGHT_GREY else member.id: member for member in known}


def read_design(value: Value) -> Design:
    moments = {_key(when): when for when in When}
    fields = value.fields(
        ("name", "colour", "price", "picture", "fight", *moments), ("name", "colour", "price")
    )
    die, fight = fields["colour"].one_of(_by_id(COLOURS)), None
    if die is Die.RED:
        fight = fields["fight"].one_of(_by_id(Fight)) if "fight" in fields else Fight.MOST
    elif "fight" in fields:
        raise fields["fight"].wrong(_("Only a red card has a sword fight."))
    found = [
        each
        for key, part in fields.items()
        if key in moments
        for each in _read_moment(die, moments[key], part)
    ]
    if not 1 <= len(found) <= MOST_CLAUSES:
        words = _("A card does 1 to {most} things, not {count}, under these keys: {keys}.")
        raise value.wrong(words.format(most=MOST_CLAUSES, count=len(found), keys=", ".join(moments)))
    for (one, first), (other, second) in combinations(found, 2):
        if clash(one, other):
            raise second.wrong(_("A card cannot have both this and {key}.").format(key=first.key))
    return Design(
        fields["name"].name(LONGEST_NAME),
        die,
        fields["price"].number(PRICES),
        tuple(clause for clause, _value in found),
        fight,
        fields["picture"].one_of({card: card for card in CARDS}) if "picture" in fields else None,
    )


def _read_moment(die: Die, when: When, value: Value) -> Iterator[tuple[Clause, Value]]:
    choices = allowed(die, Clause(when, Deed.FEET))
    if when not in choices["when"]:
        raise value.wrong(_("A red card acts only under {key}.").format(key=_key(When.RUN)))
    deeds = {_key(deed): deed for deed in choices["deed"]}
    for group in value.items(range(1, MOST_CLAUSES + 1)) if isinstance(value.held, list) else [value]:
        fields = group.fields((*deeds, *_QUALIFIERS))
        if not fields.keys() & deeds.keys():
            raise group.wrong(_("This does nothing. Add one of: {keys}.").format(keys=", ".join(deeds)))
        for key, given in fields.items():
            if key in deeds and given.held is not False:
                yield _read_clause(die, fitted(die, Clause(when, deeds[key])), given, fields), given


def _read_clause(die: Die, clause: Clause, given: Value, beside: dict[str, Value]) -> Clause:
    for key, name in _QUALIFIERS.items():
        if key in beside:
            values = allowed(die, clause)[name]
            if len(values) == 1 and beside[key].held != values[0]:
                raise beside[key].wrong(_("This cannot go with {key} as it stands.").format(key=given.key))
            chosen: Any = (
                beside[key].number(values)
                if isinstance(values, range)
                else beside[key].one_of(_by_id(values))
            )
            clause = replace(clause, **{name: chosen})
    choices = allowed(die, clause)
    if clause.at_least not in choices["at_least"]:
        raise beside["if"].wrong(
            _("This die is one itself, so add {key} of 2 or more.").format(key="at_least")
        )
    if clause.die is not None:
        return replace(clause, die=given.one_of(_by_id(choices["die"])))
    amounts = choices["amount"]
    assert isinstance(amounts, range)
    return clause if given.held is True else replace(clause, amount=given.number(amounts))


def design_json(design: Design) -> dict[str, Any]:
    stored: dict[str, Any] = {"name": design.name, "colour": design.die.id, "price": design.price}
    stored |= {"picture": design.picture} if design.picture else {}
    stored |= {"fight": design.fight.id} if design.fight else {}
    for when in dict.fromkeys(clause.when for clause in design.clauses):
        groups: list[dict[str, Any]] = []
        for qualifiers, alike in groupby((each for each in design.clauses if each.when is when), _qualifiers):
            group: dict[str, Any] = {}
            for clause in alike:
                if _key(clause.deed) in group:
                    groups, group = [*groups, group | qualifiers], {}
                group[_key(clause.deed)] = _deed_json(design.die, clause)
            groups.append(group | qualifiers)
        stored[_key(when)] = groups if len(groups) > 1 else groups[0]
    return stored


def _qualifiers(clause: Clause) -> dict[str, Any]:
    held = {key: getattr(clause, name) for key, name in _QUALIFIERS.items()}
    named = {key: value.id if isinstance(value, Measure) else value for key, value in held.items()}
    return {key: value for key, value in named.items() if value not in (None, 1)}


def _deed_json(die: Die, clause: Clause) -> object:
    if clause.die is not None:
        return next(iter(_by_id([clause.die])))
    return clause.amount if len(allowed(die, clause)["amount"]) > 1 else True
