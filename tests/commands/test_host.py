import json
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from game.modes.custom.file import write_setup_file
from game.play.link.messages import Seen
from game.records import check, saved_races
from game.records.tags import may_count
from tests.net.callers import Caller, answer_as_baseline
from tests.net.guests import sprint
from tools.driving.own_setups import FULL_FRIDAY

_UNTHROTTLED = "import sys; from game import cli; from game.net import limits\n"
_UNTHROTTLED += "limits.MESSAGES_A_SECOND = 10**4; sys.exit(cli.main())"


@contextmanager
def hosting(*flags):
    command = [sys.executable, "-c", _UNTHROTTLED, "host", "--exit-after-race", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as host:
        try:
            yield host, json.loads(host.stdout.readline())["link"]
        finally:
            host.kill()


def test_a_killed_host_goes_on_under_the_same_link_to_the_finish():
    with (
        hosting("--no-window", "--port", "0", "--players", "baseline,remote") as (_host, link),
        closing(Caller(link).hello().sit()) as ann,
    ):
        client = ann.client()
        ann.until(lambda: answer_as_baseline(client) or client.table.round == 3)
    seen = client.log.events
    with hosting("--no-window", "--resume", str(saved_races()[0].path)) as (host, same_link):
        with closing(Caller(link).hello(token=ann.token)) as ann:
            client = ann.client()
            ann.until(lambda: answer_as_baseline(client) or client.record)
            ann.send(Seen(client.update.number))  # Or the host would wait for its record to arrive.
        record = client.record
        assert json.loads(host.stdout.read()) == {"winner": record.winner, "rounds": record.rounds}
        assert host.wait() == 0
    assert same_link == link and client.log.events[: len(seen)] == seen
    assert check(record).divergence is None and record.seed >= 2**32


def test_a_set_up_file_sets_the_rules_of_a_race_that_goes_on_without_it(tmp_path):
    choice, path = replace(FULL_FRIDAY, course=sprint(tmp_path).legs[0]), tmp_path / "friday.json"
    write_setup_file(choice, path)
    flags = "--no-window", "--port", "0", "--players", "remote,baseline", "--idle-seconds", "90"
    with hosting(*flags, "--setup", str(path)) as (_host, link), closing(Caller(link).hello()) as ann:
        lobby = ann.hears("room")["seating"]
        ann.sit().client()
    path.unlink()
    with hosting("--no-window", "--resume", str(saved_races()[0].path)), closing(Caller(link)) as again:
        rules = again.hello(token=ann.token).hears("room")["seating"]["rules"]
        assert again.client().view.setup == choice.build()
    assert (lobby["preview"]["name"], lobby["rules"]) == ("Friday", rules)
    assert rules == {"hints": False, "undo": True, "idle_seconds": 90}


def test_a_public_url_makes_the_link_until_a_resume_drops_it():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    flags = "--no-window", "--port", str(port)
    with hosting(*flags, "--players", "remote,easy", "--public-url", "https://Example.org/go") as (
        _host,
        link,
    ):
        public, key = link.split("#")
        with closing(Caller(direct := f"http://127.0.0.1:{port}/#{key}").hello().sit()) as ann:
            ann.client()
    assert public == "https://example.org/go/"
    for more, meant in ([], link), (["--public-url", ""], direct):
        with hosting("--no-window", "--resume", str(saved_races()[0].path), *more) as (_host, again):
            assert again == meant


def test_a_window_waits_for_its_guests_and_a_race_on_a_given_seed_earns_nothing():
    with (
        hosting("--port", "0", "--players", "remote,human", "--seed", "0") as (_host, link),
        closing(Caller(link).hello()) as ann,
    ):
        assert "race" not in ann.hears("room")
        assert ann.sit().client().view.seat == 0
    assert not may_count(saved_races()[0].opened())


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--no-window", "--players", "human,remote"], "Use `remote`"),
        (["--players", "remot,easy"], "remote"),
        (["--port", "70000"], "from 0 to 65535"),
        (["--idle-seconds", "1000001"], "from 0 to 1000000"),
        (["--bind", "my-pc"], "not an IP address"),
        (["--public-url", "example.org/cubitos"], "begins with https://"),
        (["--resume", "gone.json"], "gone.json"),
        (["--resume", "gone.json", "--seed", "1"], "leave out --seed"),
        (["--resume", "gone.json", "--sprint"], "leave out --sprint"),
    ],
)
def test_bad_flags_are_named(cubitos, flags, words):
    status, output, error = cubitos("host", *flags)
    assert (status, output) == (2, "") and words in error


def test_a_port_in_use_is_named(cubitos):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        status, _output, error = cubitos("host", "--no-window", "--port", str(port))
    assert status == 2 and f"Port {port} is in use" in error
