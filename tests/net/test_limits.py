"""Past a limit the sender is told why and dropped, and the race goes on."""

import json
from contextlib import suppress
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from game.net import limits
from game.net.protocol import Program
from game.net.room.game_handler import GameHandler
from game.play.link.messages import Answer
from game.play.link.wire import write_request
from game.play.seats.requests import Sit
from game.records import check
from game.records.errors import Flaw
from tests.net.callers import Table, answer_as_baseline


@pytest.fixture
def table():
    """Afterwards, the one who was racing all along plays on."""
    with Table("human", "human") as opened:
        opened.ann = opened.guest().sit()
        opened.bob = opened.guest().sit()
        opened.host = opened.start()
        yield opened
        client, entries = opened.ann.client(), opened.host.match.record.entries
        played = len(entries)
        opened.ann.until(lambda: answer_as_baseline(client) or len(entries) > played)
        assert opened.troubles == []


def test_a_message_of_16_kb_passes_and_one_byte_more_does_not(table):
    caller, padding = table.guest(), limits.MESSAGE_BYTES - len('{"kind": "ping", "x": ""}')
    assert caller.say("ping", x="x" * padding).hears("pong")
    assert caller.say("ping", x="x" * (padding + 1)).reason == "too-large"


def test_a_flood_is_dropped(table):
    caller = table.guest()
    with suppress(ConnectionClosed):
        for _ in range(20 * limits.MESSAGES_A_SECOND):
            caller.say("ping")
    assert caller.reason == "too-fast"
    assert sum(each["kind"] == "pong" for each in caller.heard) >= limits.MESSAGES_A_SECOND - 1


def test_the_33rd_connection_is_turned_away(table):
    others = [table.guest() for _ in range(limits.CONNECTIONS - 2)]
    assert table.call().hello().reason == "crowded"
    assert others[-1].say("ping").hears("pong")


def test_idle_watchers_and_silent_callers_give_way_to_a_seated_player(table, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 600)  # However slowly this runs, none may time out.
    table.bob.close()
    table.ann.until(lambda: table.member(table.bob).connection is None)
    watchers = [table.guest() for _ in range(limits.CONNECTIONS - 1)]
    silent = [table.call() for _ in range(limits.CONNECTIONS)]
    assert table.guest(token=table.bob.token).seat == 1
    assert (watchers[0].reason, silent[0].reason) == ("crowded", "crowded")
    assert table.call().hello(token=watchers[0].token).reason == "crowded"


def test_a_caller_who_gives_no_key_is_dropped(table, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
    assert table.call().reason == "no-hello"


def test_a_client_that_stops_reading_is_dropped(table):
    deaf = table.call(unread=1).hello()
    member = table.ann.until(lambda: table.room.members[2:])[0]
    for _ in range(2 * limits.UNSENT_MESSAGES):
        member.send(json.dumps({"kind": "pong", "x": "x" * 50_000}))
    table.ann.until(lambda: member.connection is None)
    assert not deaf.heard


@pytest.mark.parametrize("sent", ["", "[]", "{", '{"kind": 3}', '{"kind": "room"}', "[" * 9000, b"\x00"])
def test_nonsense_is_dropped(table, sent):
    caller = table.guest()
    caller.socket.send(sent)
    assert caller.reason == "nonsense"


def test_another_seats_decision_is_refused(table):
    theirs = table.ann.client()
    answer = Answer(theirs.decision_id, theirs.decision.options[0])
    for caller, objection in ((table.bob, "stale"), (table.guest(), "no-seat")):
        caller.client().link.send(answer)
        assert caller.until(lambda: caller.notices("refused"))[0]["objection"] == objection  # noqa: B023
    assert table.host.match.record.entries == []


_ODD = [
    None,
    True,
    -1,
    0,
    3,
    10**30,
    1.5,
    float("nan"),
    "",
    "x" * 999,
    "\ud800",
    "../a",
    [],
    [[]],
    {},
    [0, 9**9],
]


def _spoiled(value, chance):
    if isinstance(value, dict) and value and chance.random() < 0.85:
        key = chance.choice(list(value))
        rest = {other: each for other, each in value.items() if other != key}
        return rest if chance.random() < 0.1 else rest | {key: _spoiled(value[key], chance)}
    if isinstance(value, list) and value and chance.random() < 0.7:
        return [_spoiled(each, chance) if chance.random() < 0.5 else each for each in value]
    return chance.choice(_ODD)


def test_thousands_of_malformed_messages_leave_a_race_that_checks():
    with Table("human", "baseline") as table:
        member = table.room.door.enrol("token", Program.GAME, None)
        table.seats.enrol(member.device)
        table.seats.request(member.device, Sit())
        host, chance, sent = table.start(), Random(1), 0
        handler, race = GameHandler(table.room, member), host.match.race
        handler.advance()
        bot = host.bots.thinker
        while race.winner is None:
            table.room.advance()
            if (decision := host.decisions.get(0)) is None:
                continue
            answer = json.loads(
                write_request(Answer(decision, bot.choose("baseline", race.view(0)).result()))
            )
            sound = [
                {"kind": "request", "race": host.match.record.id, "request": answer},
                {"kind": "sit", "name": "Ann", "runner": "pip"},
                {"kind": "judge", "claimant": {"kind": "phone", "number": 1}, "agrees": True},
                {"kind": "choose-runner", "runner": "fox", "seat": 0},
                {"kind": "nudge", "seat": 0},
                {"kind": "cheer", "cheer": "clap"},
            ]
            for message in chance.choices(sound, [8, 1, 1, 1, 1, 1], k=50):
                with suppress(Flaw, ValueError):
                    handler.handle({"kind": message["kind"]} | _as_object(_spoiled(message, chance)))
                sent += 1
            handler.handle(sound[0])
            handler.advance()
        assert sent > 3000 and check(host.match.record).divergence is None


def _as_object(value):
    return {key: each for key, each in value.items() if key != "kind"} if isinstance(value, dict) else {}
