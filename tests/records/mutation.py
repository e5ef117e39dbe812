"""Damage for records: to their bytes, and to their values in ways that still look like a record."""

import json
from copy import deepcopy

ODD_VALUES = (
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    7,
    99,
    999,
    10**6,
    10**30,
    0.5,
    float("nan"),
    "",
    "\ud83d{0}",
    [],
    {},
)
_PARTS = ("summary", "setup", "beginning", "entries", "snapshot", "snapshot", "snapshot", "agenda", "agenda")


def slots(value):
    """Each container within a JSON value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def some_slot(value, random):
    """By a walk from the top, so that a lone field is as likely to be met as a long list."""
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if value[key] and isinstance(value[key], dict | list) and random.random() < 0.85:
        return some_slot(value[key], random)
    return value, key


def _change_a_value(stored, random, steps):
    part = random.choice(_PARTS)
    if part == "agenda":
        agenda = random.choice(stored["snapshot"]["table"]["players"])["agenda"]
        agenda.insert(random.randint(0, len(agenda)), deepcopy(random.choice(steps)))
        return
    holder, key = some_slot(stored[part], random)
    match random.randrange(5):
        case 0:
            del holder[key]
        case 1 if isinstance(holder, list):
            holder.append(holder[key])
        case 2:
            holder[key] = random.choice(ODD_VALUES)
        case _:
            source = stored[random.choice([part, "snapshot"])]
            alike = [other[at] for other, at in slots(source) if type(other[at]) is type(holder[key])]
            holder[key] = deepcopy(random.choice(alike or ODD_VALUES))


def steps_in(text):
    return [step for player in json.loads(text)["snapshot"]["table"]["players"] for step in player["agenda"]]


def mutated(text, random, steps):
    """The bytes of a record with one fault. `steps` are stored steps, to put where they do not belong."""
    data, at = text.encode(), random.randrange(len(text))
    match random.randrange(12):
        case 0:
            return data[:at]
        case 1:
            return data[:at] + random.randbytes(1) + data[at + 1 :]
    stored = json.loads(text)
    _change_a_value(stored, random, steps)
    return json.dumps(stored).encode()
