"""A guest at a mock host that sends what no host should."""

import json
import os
import time
from contextlib import closing
from copy import deepcopy
from random import Random

import pytest

from game.net import limits, protocol
from game.net.guest.destination import read_destination
from game.net.guest.visit import Visit
from game.net.protocol import Reason
from game.paths import races_folder, scratch_home
from game.play.link.client import Client
from game.play.shown.state import Shown
from game.records import check, read_record
from tests.net.callers import PATIENCE
from tests.net.guests import mock_host, spoilt, sprint, tape_of

TRIALS = int(os.environ.get("CUBITOS_TRIALS", 200))
THE_END = protocol.goodbye(Reason.REMOVED)
REFUSED = "The host sent something that the game cannot accept, so you have left."


@pytest.fixture(scope="module")
def tape(tmp_path_factory):
    with scratch_home():
        return tape_of(sprint(tmp_path_factory.mktemp("course")))


@pytest.fixture
def ending():
    """Gives the words with which a guest leaves, having used all that it took of some texts."""
    texts = []

    def listen_to(sent):
        texts[:] = [*sent, THE_END]
        deadline, clients = time.monotonic() + PATIENCE, {}
        with closing(Visit(read_destination(link), pytest.fail)) as visit:
            while not visit.failure:
                assert time.monotonic() < deadline
                visit.wait(0.1)
                visit.advance()
                if (race := visit.race) and race not in clients:
                    clients[race] = Client(race.link(next(iter(race.seats.own), None)))
        for race, client in clients.items():
            client.poll()
            shown = Shown.after(race.setup, client.welcome.handicaps, client.log.events)
            assert [seat.place for seat in shown.seats] == [player.place for player in client.table.players]
            assert (client.decision is None) == (client.decision_id is None)
            assert all(each.display_name(0) for each in race.seats.state.entrants)
        return visit.failure

    with mock_host(lambda: list(texts)) as link:
        yield listen_to


def test_an_honest_tape_is_taken_whole(tape, ending):
    assert ending(map(json.dumps, tape)) == Reason.REMOVED.words
    (kept,) = races_folder().iterdir()
    assert check(read_record(kept)).divergence is None


def test_spoilt_messages_end_in_plain_words_or_change_nothing_that_matters(tape, ending):
    texts, refusals = list(map(json.dumps, tape)), 0
    for trial in range(TRIALS):
        random = Random(trial)
        # The early messages are the most varied, and the cheapest to reach.
        at = int(len(tape) * random.random() ** 3) if trial % 20 else len(tape) - 1
        words = ending([*texts[:at], spoilt(tape[at], random), *texts[at + 1 : at + 3]])
        assert words in (REFUSED, Reason.REMOVED.words), trial
        refusals += words == REFUSED
    assert refusals > TRIALS / 2
    assert all(check(read_record(kept)).divergence is None for kept in races_folder().glob("*"))


def first(tape, kind):
    return next(each["notice"] for each in tape if each.get("notice", {}).get("is") == kind)


def course(tape):
    return first(tape, "welcome")["setup"]["courses"][0]


def an_update(tape):
    return next(each["notice"] for each in tape if each.get("notice", {}).get("played"))


LIES = {
    "money from nowhere": lambda tape: an_update(tape)["table"]["players"][1].update(credits=9),
    "an event left out": lambda tape: an_update(tape)["events"].pop(),
    "a gap in the numbers": lambda tape: an_update(tape).update(number=99),
    "a roll taken back": lambda tape: an_update(tape).update(rewind={"seat": 0, "first": 0, "count": 1}),
    "another seed": lambda tape: first(tape, "ended")["record"]["beginning"].update(seed=6),
    "rules of its own": lambda tape: first(tape, "welcome")["setup"]["numbers"].update(limit=900),
    "a vast map": lambda tape: course(tape)["geometry"].update(size=[1e8, 1e8]),
    "a cell like a needle": lambda tape: course(tape)["geometry"].update(
        cell_outline=[[-1, -900], [1, -900], [1, 900], [-1, 900]]
    ),
    "an endless line": lambda tape: course(tape)["geometry"].update(red_lines=[[[0, 0], [9e6, 0]]]),
    "an endless name": lambda tape: course(tape).update(name="W" * 10_000),
}


@pytest.mark.parametrize("lie", LIES)
def test_a_well_formed_lie_is_refused(tape, ending, lie):
    LIES[lie](tape := deepcopy(tape))
    assert ending(map(json.dumps, tape)) == REFUSED
    assert not races_folder().exists()


def test_a_message_past_the_limit_is_not_read(ending):
    assert "too large" in ending([" " * (limits.NOTICE_BYTES + 1)])


def test_a_flood_is_taken_a_little_at_a_time(tape):
    flood = [*map(json.dumps, tape[:1]), *[json.dumps(tape[1])] * 2000, THE_END]
    with mock_host(lambda: flood) as link, closing(Visit(read_destination(link), pytest.fail)) as visit:
        while not visit.failure:
            before = visit.changes
            visit.wait(0.1)
            assert len(visit.guests[0].line.news) <= 201
            visit.advance()
            assert visit.changes - before <= 41
    assert visit.changes > 2000
