"""Eight guests and their watchers, who may all come from one address."""

import socket
from contextlib import closing, suppress

from game.courses.setups import build_setup
from game.net import limits
from game.net.transport.page_files import page_files
from game.play.link.client import Client
from game.records import check
from game.rules.setup import MOST_SEATS
from tests.courses.maps import sketch, write
from tests.net.callers import Table
from tests.net.guests import Party


def test_two_pcs_of_four_finish_a_race_through_a_restart_and_a_ninth_guest_watches(tmp_path):
    with Party(*["human"] * MOST_SEATS) as party:
        pcs = [party.seated(name=name) for name in "AB"]
        for visit in pcs:
            for _other in range(3):
                visit.add_guest()
        party.until(lambda: party.seats.state.is_ready)
        ninth = party.visit(name="C")
        party.until(lambda: ninth.state)
        devices = [each.device for each in party.entrants]
        course = write(sketch("stttf"), tmp_path, "short.tmx")
        host = party.race(build_setup(course=str(course)), saved=True)
        clients = [Client(visit.race.link(seat)) for visit in pcs for seat in visit.race.seats.own]
        assert sorted(each.view.seat for each in clients) == list(range(MOST_SEATS))
        party.until(lambda: len(host.match.record.entries) > MOST_SEATS, *clients, play=True)
        record = party.restart().match.record
        while record.winner is None:  # Each action has the whole of the patience, on a busy machine too.
            actions = len(record.entries)
            party.until(lambda: len(record.entries) > actions, *clients, play=True)  # noqa: B023
        party.until(lambda: all(each.record for each in clients) and ninth.race.record, *clients)
        assert ninth.state.seat is None and ninth.state.seating.watchers == 1
        assert [each.device for each in party.entrants] == devices
        assert all(visit.race.record.entries == record.entries for visit in party.visits)
        assert check(record).divergence is None and party.troubles == []


def test_a_guest_accepts_a_table_at_which_one_rival_runs_twice():
    with Party("human", "pip@easy", "pip@hard") as party:
        assert not party.seated().failure


def test_eight_phones_fetch_the_page_at_once_beside_every_guest_but_one_socket_more_is_cut(monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 600)  # However slowly this runs, none may time out.
    scripts_and_styles = sum(path.suffix in (".js", ".css") for path in page_files().values())
    with Table("human", "human") as table:
        address = "127.0.0.1", table.room.entrances.address.port

        def call():
            return table.enter_context(closing(socket.create_connection(address, timeout=30)))

        def answer(caller):
            with suppress(ConnectionError):
                caller.sendall(b"GET /main.js HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
                return caller.recv(12)
            return b""

        honest = [call() for _ in range(limits.CONNECTIONS + MOST_SEATS * scripts_and_styles)]
        for _more in range(limits.SOCKETS - len(honest)):
            call()
        assert answer(call()) == b""
        assert {answer(caller) for caller in honest} == {b"HTTP/1.1 200"}
