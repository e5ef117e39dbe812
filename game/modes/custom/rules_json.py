"""House rules as JSON. docs/set-up-files.md describes them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.i18n import _
from game.modes.custom.reading import Value
from game.play.seats.seating import HouseRules
from game.rules import COLOURS, Die, Gain, Numbers
from game.rules import house_rules as limits
from game.rules.revisions import changed_numbers

CLOCK_SECONDS = range(601)
_OF_THE_TABLE = ("hints", "undo", "clock")


def read_rules(value: Value) -> tuple[Numbers, HouseRules | None]:
    fields = value.fields((*limits.RANGES, "starting_dice", "supply", "fan_track", *_OF_THE_TABLE))
    if "sprint" in fields and isinstance(is_on := fields["sprint"].held, bool):
        fields["sprint"] = replace(fields["sprint"], held=limits.SPRINT_PURSE * is_on)
    plain: dict[str, Any] = {
        key: fields[key].number(span) for key, span in limits.RANGES.items() if key in fields
    }
    numbers = Numbers(**plain)
    if dice := fields.get("starting_dice"):
        numbers = numbers.with_starting_dice(_counts(dice, limits.STARTING_DICE))
        if (count := len(numbers.starting_dice)) not in (pool := limits.STARTING_POOL):
            words = _(
                "That makes {count} dice, with the kinds not named. A player starts with {least} to {most}."
            )
            raise dice.wrong(words.format(count=count, least=pool[0], most=pool[-1]))
    if supply := fields.get("supply"):
        if isinstance(supply.held, dict):
            numbers = limits.with_supply(numbers, _counts(supply, limits.SUPPLY))
        else:
            numbers = limits.with_supply(numbers, {die: supply.number(limits.SUPPLY[die]) for die in COLOURS})
    if track := fields.get("fan_track"):
        numbers = replace(numbers, fan_track=tuple(map(_gift, track.items(limits.FAN_STEPS))))
    if not fields.keys() & _OF_THE_TABLE:
        return numbers, None
    hints, undo = (key not in fields or fields[key].flag() for key in ("hints", "undo"))
    return numbers, HouseRules(hints, undo, fields["clock"].number(CLOCK_SECONDS) if "clock" in fields else 0)


def _counts(value: Value, ranges: Mapping[Die, range]) -> dict[Die, int]:
    kinds = {die.id: die for die in ranges}
    return {kinds[key]: count.number(ranges[kinds[key]]) for key, count in value.fields(kinds).items()}


def _gift(step: Value) -> Gain:
    gifts = step.fields(limits.FAN_GIFTS)
    return Gain(**{key: amount.number(limits.FAN_GIFTS[key]) for key, amount in gifts.items()})


def rules_json(numbers: Numbers, table: HouseRules | None) -> dict[str, Any]:
    """The rules that differ from the box's, and those of the table if there are any."""
    changed, boxed = changed_numbers(numbers), Numbers()
    stored = {key: value for key, value in changed.items() if key in limits.RANGES}
    if "starting_dice" in changed:
        held = Counter(numbers.starting_dice)
        stored["starting_dice"] = {die.id: held[die] for die in sorted({*held, *boxed.starting_dice})}
    if "box" in changed:
        stored["supply"] = {die.id: numbers.box[die] for die in Die if numbers.box[die] != boxed.box[die]}
    if "fan_track" in changed:
        stored["fan_track"] = [
            {key: getattr(step, key) for key in limits.FAN_GIFTS if getattr(step, key)}
            for step in numbers.fan_track
        ]
    return stored | ({"hints": table.hints, "undo": table.undo, "clock": table.idle_seconds} if table else {})
