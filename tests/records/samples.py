"""The kept samples of each format. `python -m tests.records.samples` adds new kinds and names."""

from dataclasses import is_dataclass, replace
from enum import Enum
from itertools import count
from pathlib import Path
from random import Random
from typing import get_args

from game.courses.setups import build_setup
from game.records import Entry, Match, Participant, Snapshot, Summary, read_record, write_record
from game.records.format.files import Beginning, record_to_json
from game.records.format.shapes import kinds_of, slots_of
from game.records.format.stored_setup import StoredSetup
from game.rules import Action, Numbers, Setup
from game.rules.cards import FAMILIES
from game.rules.events import Event
from game.rules.house_rules import SPRINT_PURSE
from game.rules.steps.step import Step
from tests.records.playing import play

HERE = Path(__file__).parent
NAMES = HERE / "names.txt"
KINDS = {cls for family in (Step, Action, Event) for cls in kinds_of(family).values()}


def sample_files():
    return sorted(HERE.glob("format-*/*.json"))


def stored_names():
    """Each class, field and enum member that a record can hold."""
    names, seen, waiting = set(), {Setup}, [Summary, StoredSetup, Beginning, Entry, Snapshot, *KINDS]
    while waiting:
        if (cls := waiting.pop()) in seen:
            continue
        seen.add(cls)
        waiting += get_args(cls)
        if is_dataclass(cls):
            names |= {cls.__name__, *(f"{cls.__name__}.{slot.name}" for slot in slots_of(cls))}
            waiting += [slot.type for slot in slots_of(cls)]
        elif isinstance(cls, type) and issubclass(cls, Enum):
            names |= {f"{cls.__name__}.{member.id}" for member in cls}
    return names


def kinds_in(record):
    steps = [step for player in record.snapshot.table.players for step in player.agenda]
    return set(map(type, [*steps, *record.events(), *(entry.action for entry in record.entries)]))


def _moments(missing, races):
    """From each race, the first moment that holds each different set of the missing kinds."""
    for seed in races:
        # A random set-up has only published cards, and the new kind may be a new card's.
        chance, seen = Random(seed), set()
        setup = build_setup(cards=[chance.choice(family).id for family in FAMILIES])
        setup = replace(setup, numbers=Numbers(sprint=SPRINT_PURSE * (seed % 2)))
        match = Match.begin(setup, [Participant("random")] * (2 + seed % 3), seed)
        while play(match, 1).race.winner is None:
            if (found := frozenset(kinds_in(match.record) & missing)) not in seen:
                seen.add(found)
                yield found, match.record.copy()


def _add_samples():
    missing = KINDS.difference(*(kinds_in(read_record(path)) for path in sample_files()))
    moments = list(_moments(missing, range(300)))
    while missing:
        found, record = max(moments, key=lambda each: (len(each[0] & missing), -len(each[1].entries)))
        if not found & missing:
            raise SystemExit(f"No race held {sorted(cls.__name__ for cls in missing)}.")
        folder = HERE / f"format-{record_to_json(record)['version']}"
        paths = (folder / f"unfinished-{number}.json" for number in count(1))
        write_record(record, next(path for path in paths if not path.exists()))
        missing -= found


if __name__ == "__main__":
    _add_samples()
    NAMES.write_text("".join(f"{name}\n" for name in sorted(stored_names() | {*NAMES.read_text().split()})))
