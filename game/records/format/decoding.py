"""JSON values back into the rules' values. Only classes that an annotation names are ever made."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import is_dataclass
from datetime import datetime
from types import UnionType
from typing import Any, get_args, get_origin

from game.records.errors import Flaw, Unknown
from game.records.format import limits
from game.records.format.shapes import DIE_NAMES, KIND, PIECE_NAMES, Slot, kinds_of, optional_of, slots_of
from game.rules import COLOURS, Die, Piece, Place, Setup
from game.rules.dice import Named
from game.rules.events import Gained
from game.rules.setup import MOST_SEATS
from game.rules.steps.paying import Offer
from game.rules.steps.step import Step

Decoder = Callable[[Any], Any]

_SEAT_FIELDS = ("seat", "start_seat", "rival", "rivals", "winner", "winners", "standings")
_CARD_COLOURS = {die.id: die for die in COLOURS}
_PAYERS = _CARD_COLOURS | {Die.START.id: Die.START}
_NAME = re.compile(r"[a-z][a-z0-9 _-]*")
_PIECES = {name: piece for piece, name in PIECE_NAMES.items()}


def _checked(is_sound: Callable[[Any], bool]) -> Decoder:
    def decode(value: Any) -> Any:
        if not is_sound(value):
            raise Flaw
        return value

    return decode


def unknown(name: object, *trail: str | int) -> Flaw:
    """The error for a name that this version lacks. One spelt as ours are may be a later version's."""
    return Unknown(*trail) if type(name) is str and _NAME.fullmatch(name) else Flaw(*trail)


def _one_of(choices: Mapping[str, Any]) -> Decoder:
    def decode(name: Any) -> Any:
        if type(name) is not str or name not in choices:
            raise unknown(name)
        return choices[name]

    return decode


def _time(text: Any) -> datetime:
    try:
        time = datetime.fromisoformat(text)
    except (TypeError, ValueError):
        raise Flaw from None
    if time.tzinfo is None or time.year not in limits.YEARS:
        raise Flaw
    return time


def _each(keyed: Iterable[tuple[Any, Any]], decode: Decoder) -> list[Any]:
    decoded = []
    for key, value in keyed:
        try:
            decoded.append(decode(value))
        except Flaw as flaw:
            flaw.trail.append(key)
            raise
    return decoded


_a_list = _checked(lambda value: type(value) is list)
_a_pair = _checked(lambda value: type(value) is list and len(value) == 2)
_an_object = _checked(lambda value: type(value) is dict)
_one_for_each_die = _checked(lambda value: type(value) is dict and value.keys() == set(DIE_NAMES))

_PLAIN: dict[Any, Decoder] = {
    bool: _checked(lambda value: type(value) is bool),
    float: _checked(lambda value: type(value) in (int, float) and abs(value) <= limits.COORDINATE),
    str: _checked(lambda value: type(value) is str),
    datetime: _time,
    dict[str, str]: _checked(lambda value: all(type(text) is str for text in _an_object(value).values())),
    Piece: _one_of(_PIECES),
}


class Reader:
    """Decodes stored values. A wrong type, or a seat or place that the race lacks, raises `Flaw`."""

    def __init__(self, seats: int = MOST_SEATS, setup: Setup | None = None) -> None:
        self._seats = seats
        self._setup = setup
        self._decoders: dict[tuple[Any, int | None], Decoder] = {}

    def read(self, annotation: Any, stored: Mapping[str, Any], key: str) -> Any:
        return _each([(key, stored.get(key))], self.decoder(annotation))[0]

    def decoder(self, annotation: Any, most: int | None = limits.NUMBER) -> Decoder:
        """The decoder for a type. `most` bounds its whole numbers; with None they may be anything."""
        if (annotation, most) not in self._decoders:
            self._decoders[annotation, most] = _PLAIN.get(annotation) or self._build(annotation, most)
        return self._decoders[annotation, most]

    def _build(self, annotation: Any, most: int | None) -> Decoder:
        if annotation is int:
            return _checked(lambda value: type(value) is int and (most is None or 0 <= value <= most))
        if annotation is Place:
            return self._place
        if inner := optional_of(annotation):
            present = self.decoder(inner, most)
            return lambda value: None if value is None else present(value)
        if annotation is Step or isinstance(annotation, UnionType):
            return self._kind_decoder(annotation)
        if (sequence := get_origin(annotation)) in (tuple, list):
            parts = [self.decoder(part, most) for part in get_args(annotation) if part is not ...]
            if len(parts) == 1:
                return lambda values: sequence(_each(enumerate(_a_list(values)), parts[0]))
            return lambda pair: tuple(part(value) for part, value in zip(parts, _a_pair(pair), strict=True))
        if is_dataclass(annotation):
            return self._object_decoder(annotation)
        assert issubclass(annotation, Named), f"a record cannot hold a {annotation}"
        return _one_of({member.id: member for member in annotation})

    def _place(self, stored: Any) -> Place:
        assert self._setup
        lap, space = map(self.decoder(int), _a_pair(stored))
        if lap > limits.LAPS or space >= len(self._setup.track.course(lap).spaces):
            raise Flaw
        return Place(lap, space)

    def _kind_decoder(self, annotation: Any) -> Decoder:
        decoder_of = _one_of({name: self.decoder(cls) for name, cls in kinds_of(annotation).items()})

        def decode(stored: Any) -> Any:
            values = dict(_an_object(stored))
            return decoder_of(values.pop(KIND, None))(values)

        return decode

    def _slot_decoder(self, cls: type, slot: Slot) -> Decoder:
        most = self._seats - 1 if slot.name in _SEAT_FIELDS else limits.most(cls, slot.name)
        if slot.name == "card":
            return _one_of(_PAYERS if cls in (Offer, Gained) else _CARD_COLOURS)
        if not slot.by_die:
            return self.decoder(slot.type, most)
        sequence, part = get_origin(slot.type), self.decoder(get_args(slot.type)[0], most)
        return lambda stored: sequence(_each(((d, _one_for_each_die(stored)[d]) for d in DIE_NAMES), part))

    def _object_decoder(self, cls: Any) -> Decoder:
        given = {slot.name: self._setup for slot in slots_of(cls) if slot.type is Setup}
        slots = [slot for slot in slots_of(cls) if slot.name not in given]
        decoders = {slot.name: self._slot_decoder(cls, slot) for slot in slots}
        required = {slot.name for slot in slots if not slot.may_omit}

        def decode(stored: Any) -> Any:
            values = dict(given)
            # A missing key comes first, since one that was garbled is both missing and unknown.
            if missing := required - _an_object(stored).keys():
                raise Flaw(min(missing))
            for name, value in stored.items():
                if name not in decoders:
                    raise unknown(name)
                try:
                    values[name] = decoders[name](value)
                except Flaw as flaw:
                    flaw.trail.append(name)
                    raise
            return cls(**values)

        return decode
