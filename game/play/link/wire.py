"""A link's messages as JSON text. Values are spelled as in a record."""

import json
from collections import deque
from dataclasses import replace
from typing import Any

from game.play.link.messages import Ended, Hinted, Notice, Objection, Refused, Request, Update, Welcome
from game.records.errors import require
from game.records.format.decoding import Reader
from game.records.format.encoding import encode, encoder
from game.records.format.files import record_from_json, record_to_json
from game.records.format.shapes import KIND
from game.records.format.stored_setup import StoredSetup
from game.rules import Handicap, Refusal
from game.rules.setup import MOST_SEATS
from game.rules.state import Table

_Plain = Update | Hinted
"""The notices that hold nothing but the rules' own values."""


def write_request(request: Request) -> str:
    return json.dumps(encoder(Request)(request))


def write_notice(notice: Notice) -> str:
    stored: dict[str, Any]
    match notice:
        case Welcome(seat, setup, handicaps):
            stored = {KIND: "welcome", "seat": seat, "setup": encode(StoredSetup.of(setup))}
            stored["handicaps"] = [encode(handicap) for handicap in handicaps]
        case Refused(objection, rule):
            stored = {KIND: "refused", "objection": objection.id, "rule": rule and rule.name}
        case Ended(record):
            stored = {KIND: "ended", "record": record_to_json(record)}
        case _:
            plain: _Plain = notice
            stored = encoder(_Plain)(plain)
    return json.dumps(stored)


class NoticeWriter:
    """Writes for all the links of a host. What their updates share, the table above all, is written once."""

    def __init__(self) -> None:
        self._written: deque[tuple[Table, str]] = deque(maxlen=2 * MOST_SEATS)
        """The latest updates, each known by its own copy of the table. Every seat may act in one frame."""

    def write(self, notice: Notice) -> str:
        if not isinstance(notice, Update):
            return write_notice(notice)
        shared = next((text for table, text in self._written if table is notice.table), None)
        if shared is None:
            shared = write_notice(replace(notice, decision=None, can_undo=False)).removesuffix("}")
            self._written.appendleft((notice.table, shared))
        decision = "" if notice.decision is None else f', "decision": {notice.decision}'
        return shared + decision + ', "can_undo": true' * notice.can_undo + "}"


class MessageReader:
    """Reads one link's messages, which make sense only after its welcome. Raises `Flaw` or `ValueError`."""

    def __init__(self) -> None:
        self._reader: Reader | None = None

    def follow(self, welcome: Welcome) -> None:
        self._reader = Reader(len(welcome.handicaps), welcome.setup)

    def request(self, text: str) -> Request:
        request: Request = self._read(Request, json.loads(text))
        return request

    def notice(self, text: str) -> Notice:
        stored, plain = json.loads(text), Reader()
        require(type(stored) is dict, KIND)
        match stored.get(KIND):
            case "welcome":
                welcome = Welcome(
                    plain.read(int | None, stored, "seat"),
                    plain.read(StoredSetup, stored, "setup").setup(),
                    plain.read(tuple[Handicap, ...], stored, "handicaps"),
                )
                self.follow(welcome)
                return welcome
            case "refused":
                rule = Refusal.__members__.get(plain.read(str | None, stored, "rule"))
                return Refused(plain.read(Objection, stored, "objection"), rule)
            case "ended":
                return Ended(record_from_json(stored.get("record")))
        notice: Notice = self._read(_Plain, stored)
        return notice

    def _read(self, annotation: Any, stored: Any) -> Any:
        require(self._reader, "welcome")
        assert self._reader
        return self._reader.decoder(annotation)(stored)
