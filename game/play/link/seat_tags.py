"""What a race's record keeps of its seats."""

import re
from collections.abc import Mapping
from dataclasses import replace

from game.play.seats.authority import HostSeats
from game.play.seats.seating import HouseRules
from game.records import Record
from game.records.tags import (
    ELSEWHERE_TAG,
    HINTED_TAG,
    LENT_TAG,
    STAND_IN_TAG,
    TABLE_RULES_TAG,
    seats_in,
    with_seats,
    with_words,
)


def note_seats(record: Record, seats: HostSeats) -> bool:
    """Bring an unfinished record's names and tags up to date. Returns whether it has changed."""
    entrants, before = list(enumerate(seats.state.entrants)), (record.tags, record.runners)
    renamed = {seat for seat, each in entrants if each.is_human and each.name != record.runners[seat].name}
    record.runners = tuple(
        replace(record.runners[seat], name=each.name) if seat in renamed else record.runners[seat]
        for seat, each in entrants
    )
    if void := (seats.void | renamed) - (known := seats_in(record, STAND_IN_TAG)):
        record.tags = with_seats(record.tags, STAND_IN_TAG, void | known)
    record.tags = with_seats(record.tags, ELSEWHERE_TAG, [at for at, each in entrants if each.is_at_other_pc])
    record.tags = with_seats(record.tags, LENT_TAG, [at for at, each in entrants if each.has_stand_in])
    rules = seats.state.rules
    words = ["no-hints"] * (not rules.hints) + ["no-undo"] * (not rules.undo)
    words += [f"clock-{rules.idle_seconds}"] * bool(rules.idle_seconds)
    record.tags = with_words(record.tags, TABLE_RULES_TAG, words)
    return (record.tags, record.runners) != before


def noted_rules(tags: Mapping[str, str]) -> HouseRules | None:
    """A race's hints, undo and clock, unless they are the usual ones."""
    words = tags.get(TABLE_RULES_TAG, "")
    clock = re.search(r"clock-([0-9]{1,5})\b", words)
    rules = HouseRules("no-hints" not in words, "no-undo" not in words, int(clock[1]) if clock else 0)
    return None if rules == HouseRules() else rules


def note_hint(record: Record, seat: int) -> bool:
    """Mark a person's seat as one that has been given a hint. Returns whether the record has changed."""
    hinted = seats_in(record, HINTED_TAG)
    if seat in hinted or not record.runners[seat].is_human:
        return False
    record.tags = with_seats(record.tags, HINTED_TAG, {*hinted, seat})
    return True
