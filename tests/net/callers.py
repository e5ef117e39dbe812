"""A room on loopback, and a bare client that speaks the protocol as docs/dev/protocol.md gives it."""

import json
import time
from contextlib import ExitStack, closing, suppress
from dataclasses import replace

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game import __version__
from game.bots import make_bot
from game.courses.setups import build_setup
from game.net import protocol
from game.net.protocol import PROTOCOL
from game.net.room.file import kept_room
from game.play.link.client import Client
from game.play.link.wire import MessageReader, write_request
from game.play.seats.entrant import Entrant, Presence, with_runners
from game.play.seats.lobby import fixed_lobby
from game.records import Match, read_record
from game.records.saves.library import race_path
from tools.driving.phones import hold, sensible_touch, unattended_room
from tools.driving.recorded_races import new_match

PATIENCE = 30


class Caller:
    """It is a `Link` too. `pump` gives the host its turn."""

    def __init__(self, link, pump=lambda: None, unread=None, **options):
        place, _, self.key = link.removeprefix("http://").partition("/#")
        self.socket = connect(
            f"ws://{place}/socket", proxy=None, max_size=None, max_queue=unread, **options
        ).__enter__()
        self.pump, self.said, self.heard, self.is_closed = pump, [], [], False
        self._reader, self._polled = MessageReader(), 0

    def say(self, kind, **values):
        self.said.append({"kind": kind, **values})
        self.socket.send(json.dumps(self.said[-1]))
        return self

    def hello(self, **changes):
        usual = {"protocol": PROTOCOL, "key": self.key, "client": "game", "version": __version__}
        return self.say("hello", **usual | changes)

    def listen(self):
        self.pump()
        # `recv` must not do the waiting. In Python 3.11, `SimpleQueue.get` waits for ever if its timeout
        # runs out before it blocks, which a short one can on a busy machine.
        time.sleep(0.002)
        try:
            while True:
                self.heard.append(json.loads(self.socket.recv(0)))
        except TimeoutError:
            pass
        except ConnectionClosed:
            self.is_closed = True

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline and not self.is_closed, self.heard[-1:]
            self.listen()
        return found

    def last(self, kind):
        return next((each for each in reversed(self.heard) if each["kind"] == kind), None)

    def hears(self, kind):
        return self.until(lambda: self.last(kind))

    def notices(self, kind):
        return [each["notice"] for each in self.heard if each.get("notice", {}).get("is") == kind]

    @property
    def token(self):
        return self.hears("admitted")["token"]

    @property
    def reason(self):
        """Why the host sent it away."""
        self.until(lambda: self.is_closed)
        return self.last("goodbye")["reason"]

    def sit(self, **values):
        self.say("sit", **values).until(lambda: self.seat is not None)
        return self

    def ask(self, kind, **values):
        """Make a request of the seats, and wait until it has been dealt with."""
        self.say(kind, **values)
        count = sum(each["kind"] not in ("hello", "ping", "request") for each in self.said)
        self.until(lambda: self.state.answered == count)
        return self

    @property
    def state(self):
        return protocol.read(protocol.RoomState, self.hears("room"))

    @property
    def seat(self):
        return self.state.seat

    @property
    def offers(self):
        return self.ask("rename", name="").state.seating.offers(self.state.device)

    def client(self):
        """Once the race has come, for the seat that it has now."""
        seat = self.hears("room").get("seat")
        self.until(lambda: self.notices("welcome") and self.notices("welcome")[-1].get("seat") == seat)
        self.until(lambda: self.last("notice")["notice"]["is"] != "welcome")
        self._polled = 0
        return Client(self)

    def send(self, request):
        self.say("request", race=self.hears("room").get("race"), request=json.loads(write_request(request)))

    def poll(self):
        self.listen()
        fresh, self._polled = self.heard[self._polled :], len(self.heard)
        return [self._reader.notice(json.dumps(each["notice"])) for each in fresh if each["kind"] == "notice"]

    def close(self):
        self.socket.close_timeout = 0.2
        self.socket.close()


class PageCaller(Caller):
    """What the phone's page says, with no browser."""

    def __init__(self, link, pump=lambda: None):
        super().__init__(link, pump)
        self.parts, self.number = {}, 0
        self.hello(client="page").until(lambda: self.parts)

    def listen(self):
        known = len(self.heard)
        super().listen()
        for each in self.heard[known:]:
            self.parts |= each.get("parts", {})

    def touch(self, touch):
        self.number += 1
        with suppress(ConnectionClosed):
            self.say("gesture", number=self.number, turn=self.parts["turn"], touch=touch)
        self.until(lambda: self.parts["done"] == self.number or self.is_closed)

    def play(self, until):
        while self.until(lambda: until() or sensible_touch(self.parts)) and not until():
            self.touch(sensible_touch(self.parts))


def answer_as_baseline(client):
    client.poll()
    if decision := client.decision:
        client.answer(make_bot("baseline", 0, client.view.seat).choose(client.view, decision))


def waiting(*players):
    """Entrants, of whom each person's seat is vacant."""
    presence = {"human": Presence.VACANT}
    return with_runners([Entrant(each, presence=presence.get(each, Presence.HERE)) for each in players])


class Table(ExitStack):
    """A room with no window."""

    def __init__(self, *players):
        super().__init__()
        self.troubles = []
        self.callback(lambda: (self.session.close(), self.room.close()))
        self.room = unattended_room(self.troubles.append)
        self.link = self.room.entrances.links()[0]
        if players:
            self.session.open_lobby(*fixed_lobby(waiting(*players)))

    session = property(lambda self: self.room.session)
    seats = property(lambda self: self.room.seats)
    entrants = property(lambda self: self.room.seats.state.entrants)

    def call(self, **options):
        return self.enter_context(closing(Caller(self.link, lambda: self.room.advance(), **options)))

    def guest(self, **hello):
        caller = self.call().hello(**hello)
        caller.hears("room" if hello.get("client", "game") == "game" else "screen")
        return caller

    def member(self, caller):
        return self.room.door.members[caller.token]

    def start(self, seed=1, saved=False):
        return self.hold(new_match(build_setup("race-1"), self.entrants, seed), self.entrants, saved)

    def hold(self, match, entrants, saved=False):
        return hold(self.room, match, entrants, is_saved=saved)

    def wait(self, seconds):
        """Let the seats' time pass, with nobody able to answer."""
        self.room.advance()
        self.seats.tick(seconds, {}, ())
        self.room.advance()

    def restart(self, port=None):
        """Stop the host, and go on from its files."""
        race_id, port = (
            self.session.last_record.id,
            self.room.entrances.address.port if port is None else port,
        )
        self.session.close()
        self.room.close()
        kept, record = kept_room(race_id), read_record(race_path(race_id))
        self.room = unattended_room(self.troubles.append, replace(kept.address, port=port))
        self.link = self.room.entrances.links()[0]
        return self.hold(Match.resume(record), self.room.restore(kept, record), saved=True)
