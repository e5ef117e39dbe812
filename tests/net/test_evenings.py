"""Random evenings at a real room with real saves, and what must hold at every step of them.

The sockets are left out, so that an evening follows from its seed. `CUBITOS_TRIALS` runs more of them.
"""

import json
import os
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from types import SimpleNamespace

import pytest

from game import __version__
from game.bots import make_bot
from game.cast import RUNNERS
from game.modes.custom.drafting import begin_draft
from game.net import protocol
from game.net.guest.bounds import checked_room
from game.net.room.file import kept_room
from game.net.room.room import Room
from game.net.transport.addresses import Address
from game.play.link.client import Client
from game.play.plan import RacePlan
from game.play.seats import requests
from game.play.seats.devices import LEFT_KEYS, MOUSE, RIGHT_KEYS, Device, Kind
from game.play.seats.draft import Pick
from game.play.seats.entrant import Entrant, Presence
from game.play.seats.lobby import fixed_lobby, usual_lobby
from game.play.seats.regulars import MOST_OFFERED
from game.play.seats.requests import Offer
from game.play.seats.seating import MOST_AT_ONE_SCREEN, HouseRules
from game.play.session import Session
from game.records import Match, read_record
from game.records.saves.library import race_path
from game.records.tags import contenders
from game.rules import Handicap
from tests.net.callers import waiting
from tests.rules.position import setup_with
from tools.driving.own_setups import FULL_FRIDAY
from tools.driving.playing import InstantThinker

EVENINGS, STEPS = int(os.environ.get("CUBITOS_TRIALS", 16)), 400
CLOCK = 20
NAMES = "Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"
ANN = Entrant("human", "Ann", "bull", handicap=Handicap(2), hat="top")


@dataclass(eq=False)
class Browser:
    """One token of one person, and its connection while it has one."""

    person: str
    client: str
    token: str | None = None
    line: object = None
    gestures: int = 0


class Line:
    language = "en"

    def __init__(self, browser):
        self.browser, self.parts = browser, {}

    def send(self, text):
        if text.startswith(('{"kind": "admitted"', '{"kind": "screen"')):
            message = json.loads(text)
            self.browser.token = message.get("token", self.browser.token)
            self.parts |= message.get("parts", {})

    def dismiss(self, reason):
        if self.browser.line is self:
            self.browser.line = None


class Evening:
    def __init__(self, seed, clock):
        self.chance, self.clock, self.has_window = Random(seed), clock, seed % 2 == 0
        self.is_large, self.names, self.unstuck = seed % 8 in (2, 3, 6), {}, set()
        self.browsers, self.met, self.is_paused = [], Counter(), False
        self.drafting = Random(-seed)
        self.setup = setup_with(course="S . . F")
        self.open_room()
        self.open_lobby()

    seats = property(lambda self: self.session.seats)
    state = property(lambda self: self.session.seats.state)
    record = property(lambda self: self.session.host.match.record)

    # The host's screen
    update_number = property(lambda self: self.session.host.number)
    events_shown = property(lambda self: sum(1 for _event in self.record.events()))

    def caught_up(self, seat):
        return True

    def lets_act(self, seat):
        return not self.is_paused

    def open_room(self):
        self.mail = []
        server = SimpleNamespace(take=lambda: [self.mail.pop(0) for _ in range(len(self.mail))])
        entrances = SimpleNamespace(
            address=Address("key", "127.0.0.1", 1), server=server, reach=None, close=lambda: None
        )
        self.session = Session(pytest.fail, lambda record: None, has_window=self.has_window)
        self.seats.regulars.kept = [ANN]
        self.room = Room(entrances, self.session, pytest.fail)

    def device(self, browser):
        return self.room.door.members[browser.token].device

    def person(self, device):
        return next(each.person for each in self.browsers if each.token and self.device(each) == device)

    def some(self, choices):
        choices = list(choices)
        return self.chance.choice(choices) if choices else None

    def online(self):
        return [each for each in self.browsers if each.line]

    def ask(self, browser, request):
        """As a game would ask, or by the touch that means it on a page."""
        message = json.loads(protocol.write(request))
        if browser.client == "page":
            browser.gestures += 1
            touch, index = "stand", 0
            if isinstance(request, requests.Sit):
                touch, index = ("confirm", 0) if request.seat is None else ("seat", request.seat)
            elif isinstance(request, requests.Judge):
                touch, index = "agree" if request.agrees else "refuse", request.claimant.number
            elif isinstance(request, requests.Lend):
                touch = "confirm"
            elif isinstance(request, requests.Ready):
                touch, index = "ready", int(request.is_ready)
            elif isinstance(request, requests.ChooseRunner):
                touch, index = "runner", RUNNERS.index(request.runner)
            elif isinstance(request, requests.ChooseRegular):
                touch = "regular"
            elif isinstance(request, requests.PickCard):
                touch, index = "pick-card", list(self.state.draft.cards).index(request.card_id)
            turn = browser.line.parts["turn"]
            message = {
                "kind": "gesture",
                "number": browser.gestures,
                "turn": turn,
                "touch": touch,
                "index": index,
                "name": browser.person,
            }
        self.mail.append((browser.line, message))

    # What can happen. Each notes what it excuses.

    def scan(self):
        self.browsers.append(browser := Browser(self.some(NAMES), self.some(["page", "game"])))
        self.connect(browser)

    def connect(self, browser=None):
        if browser := browser or self.some(each for each in self.browsers if each.token and not each.line):
            hello = {"kind": "hello", "protocol": protocol.PROTOCOL, "key": "key", "version": __version__}
            browser.line = Line(browser)
            self.mail.append(
                (
                    browser.line,
                    hello | {"client": browser.client, "token": browser.token, "name": browser.person},
                )
            )

    def drop(self):
        if browser := self.some(self.online()):
            self.mail.append((browser.line, None))
            browser.line = None

    def sit(self):
        browser = self.some(each for each in self.online() if self.state.seat_of(self.device(each)) is None)
        if browser and self.state.is_lobby:
            self.ask(browser, requests.Sit(name=browser.person))
            self.asked.add((self.device(browser), None))
            self.note_name(browser)
        elif browser and (offer := self.some(self.state.offers(self.device(browser)).items())):
            seat, how = offer
            self.ask(browser, requests.Sit(seat, browser.person))
            self.asked.add((self.device(browser), seat))
            self.note_name(browser)
            self.met[how.name] += 1
            held = self.state.entrants[seat]
            if how is Offer.FREE or (how is Offer.TAKE_BACK and (held.is_remote or len(held.former) > 1)):
                self.excused.add(seat)

    def note_name(self, browser):
        """A page sits down under the name in its field, which is that of its last seat."""
        member = self.room.door.members[browser.token]
        self.names[member.device] = member.name if browser.client == "page" else browser.person

    def seated(self):
        return self.some(each for each in self.online() if self.state.held_by(self.device(each)))

    def say_ready(self):
        if browser := self.seated():
            self.ask(browser, request := requests.Ready(self.chance.random() < 0.8))
            self.said_ready |= {self.device(browser)} if request.is_ready else set()

    def choose(self):
        """A runner, or to be a regular."""
        if browser := self.seated():
            request = requests.ChooseRunner(self.some(RUNNERS))
            if self.chance.random() < 0.4 and browser.person in (each.name for each in self.state.regulars):
                request, device = requests.ChooseRegular(browser.person), self.device(browser)
                self.before = [
                    replace(e, name=browser.person) if e.device == device else e for e in self.before
                ]
            self.ask(browser, request)

    def rearrange(self):
        """The host's PC changes the size of the table, or one more person sits down at it."""
        if self.has_window and self.is_large and self.state.is_lobby:
            pad = Device(Kind.PAD, self.chance.getrandbits(30))
            seat = self.some(at for at, each in enumerate(self.state.seats) if not (each and each.is_human))
            self.seats.request(
                pad, self.some([requests.FillTable(), requests.ShrinkTable(), *[requests.Sit(seat)] * 6])
            )
            self.asked.add((pad, None))

    def draft(self):
        """The host begins a draft or steps into one; or anybody tries a pick, on their turn or not."""
        draft, chance = self.state.draft, self.drafting
        if draft is None:
            begin_draft(self.seats, FULL_FRIDAY, chance)
        elif chance.random() < 0.2 or draft.is_over:
            drop = partial(self.seats.update, draft=None)
            chance.choice([self.seats.skip_turn, self.seats.finish_draft, drop])()
        else:
            due = [each for each in self.online() if self.state.drafts_now(self.device(each))]
            browser = chance.choice([*due * 6, *self.online(), None, None])
            card = chance.choice(list(draft.cards))
            device, seat = self.device(browser) if browser else MOUSE, self.state.drafter
            picker = self.state.seats[seat]
            is_legal = draft.is_open(card) and (picker.device == device if browser else picker.is_local)
            request = requests.PickCard(card)
            self.ask(browser, request) if browser else self.seats.request(device, request)
            self.advance()
            assert self.state.draft.picks[len(draft.picks) :][:1] == (Pick(card, seat),) * is_legal
            self.met[f"drafted by {browser.client if browser else 'host'}"] += is_legal

    def judge(self):
        browser = self.some([*self.online(), *[None] * self.has_window])
        device = self.device(browser) if browser else LEFT_KEYS
        if (browser or self.has_window) and (claim := self.some(self.state.claims_to_judge(device))):
            verdict = requests.Judge(claim.claimant, self.chance.random() < 0.8)
            self.ask(browser, verdict) if browser else self.seats.request(device, verdict)
            self.met["judged"] += 1

    def lend(self):
        browser = self.some(self.online())
        if browser and self.state.is_race and (seat := self.state.seat_of(self.device(browser))) is not None:
            is_lent = self.state.entrants[seat].has_stand_in
            self.ask(browser, requests.Lend() if is_lent else requests.Stand())
            self.may_have_a_bot |= set() if is_lent else {seat}

    def remove(self):
        if self.has_window and (member := self.some(self.room.members)):
            self.may_have_a_bot |= set(self.state.held_by(member.device))
            (self.room.readmit if member.is_removed else self.room.remove)(member)

    def take_over(self):
        people = [seat for seat, each in enumerate(self.state.entrants) if each.is_human and seat]
        if self.has_window and self.state.is_race and (seat := self.some(people)):
            entrant = self.state.entrants[seat]
            self.asked |= {(RIGHT_KEYS, seat), *((guest, seat) for guest in entrant.former[-1:])}
            self.excused |= {seat} if entrant.presence is Presence.VACANT else set()
            self.seats.request(
                RIGHT_KEYS, requests.HandBack(seat) if entrant.is_local else requests.Sit(seat)
            )

    def pause(self):
        self.is_paused = self.has_window and not self.is_paused

    def set_rules(self):
        is_closed = self.has_window and self.chance.random() < 0.2
        self.seats.update(rules=HouseRules(idle_seconds=self.some([0, CLOCK])), is_door_closed=is_closed)

    def wait(self):
        """Some seconds pass; or the PC sleeps, which is one."""
        for seconds in [1] * self.some([3, 11, 31]) if self.chance.random() < 0.8 else [3600]:
            self.clock.now += seconds
            for seat, decision in self.session.host.decisions.items() if self.session.host else ():
                if self.state.entrants[seat].is_at_other_pc or not self.is_paused:
                    self.thought[decision] += 1
                if self.state.rules.idle_seconds and self.thought[decision] > CLOCK:
                    self.may_have_a_bot.add(seat)
                    self.met["clock"] += 1
            # With no window, the clock also runs for somebody who is away while a claim waits for their word.
            is_judging = self.state.claims and self.state.rules.idle_seconds and not self.has_window
            for seat, each in enumerate(self.state.entrants):
                is_awaited = is_judging and each.presence is not Presence.HERE
                self.thought["claim", seat] = self.thought["claim", seat] + 1 if is_awaited else 0
                self.may_have_a_bot |= {seat} if self.thought["claim", seat] > CLOCK else set()
            self.advance()

    def play(self):
        for _ in range(12):
            for seat in self.session.host.decisions if self.session.host else ():
                entrant = self.state.entrants[seat]
                if entrant.presence is Presence.HERE and not entrant.is_played_by_bot:
                    client = Client(self.session.host.link(seat, drives=False))
                    if client.decision:
                        client.answer(make_bot("baseline", 0, seat).choose(client.view, client.decision))
                    client.link.close()
            self.advance()

    def kill(self):
        if not self.session.host:
            return
        race_id, before = self.record.id, self.state.entrants
        people = [self.person(each.device) if each.is_remote else None for each in before]
        self.session.host.close()  # Every save has been written; nothing else is told.
        self.open_room()
        for browser in self.browsers:
            browser.line = None
        record = read_record(race_path(race_id))
        self.session.hold(Match.resume(record), self.room.restore(kept_room(race_id), record))
        self.attach_screen()
        after = self.state.entrants
        assert [self.person(each.device) if each.is_remote else None for each in after] == people
        # A stand-in for one of this PC's people is kept in the record, which does not change once it is won.
        assert [each.has_stand_in for each in after if each.is_remote] == [
            each.has_stand_in for each in before if each.is_remote
        ]
        assert [each.name for each in after if each.is_remote] == [
            each.name for each in before if each.is_remote
        ]
        self.before = after
        self.asked = set()
        self.met["kill"] += 1

    def next_race(self):
        state = self.state
        if state.is_lobby and not (self.has_window or state.is_ready):
            return
        if state.is_lobby or self.session.host.is_over:
            if state.is_race and self.has_window and self.chance.random() < 0.4:
                self.open_lobby()
                return
            self.excused, self.said_ready = set(), set()
            self.may_have_a_bot = {seat for seat, each in enumerate(state.entrants) if each.has_stand_in}
            self.session.start(RacePlan(self.setup, state.entrants, 2**63 + self.chance.getrandbits(32)))
            self.attach_screen()
            assert [each.has_stand_in for each in self.state.entrants] == [
                each.has_stand_in for each in state.entrants
            ]
            self.before = self.state.entrants
            self.met["race"] += 1
            self.met["eight"] += len(state.entrants) == 8

    def open_lobby(self):
        if self.has_window:
            bots = self.some([3, 7]) if self.is_large else 3
            lineup = self.seats.with_guests([Entrant("human", "Host"), *[Entrant("easy")] * bots])
            self.session.open_lobby(usual_lobby(lineup, LEFT_KEYS))
        else:
            others = [self.some(["human", "baseline"]) for _ in range(6 if self.is_large else 1)]
            self.session.open_lobby(*fixed_lobby(waiting("human", "human", *others)))
        self.before, self.asked, self.excused, self.may_have_a_bot = self.state.entrants, set(), set(), set()
        self.thought, self.said_ready = Counter(), set()

    def attach_screen(self):
        self.session.screen = self if self.has_window else None

    def advance(self):
        self.room.advance()
        if self.session.host:
            self.session.host.why_unsaved()  # It waits for the disk, so that bots do not.
            self.room.advance()

    # What must hold

    def check(self):
        state = self.state
        self.check_the_table()
        self.check_the_draft()
        # A lobby's seats can close up, so there each person is followed by their device.
        earlier = {each.device: each for each in self.before if each.device}
        before = [earlier.get(each.device, Entrant("easy")) for each in state.entrants]
        for seat, (was, now) in enumerate(
            zip(before if state.is_lobby else self.before, state.entrants, strict=True)
        ):
            if now.device and now.device != was.device and not (was.is_local and now.is_local):
                assert (now.device, None if state.is_lobby else seat) in self.asked, "put in a seat unasked"
            is_new_person = now.device != was.device and (state.is_lobby or was.presence is Presence.VACANT)
            if now.is_human and is_new_person:
                assert now.name == (self.names[now.device] if now.is_remote else ""), "a name changed hands"
            elif now.is_human:
                assert now.name == was.name, "a name was lost"
            if now.has_stand_in and not was.has_stand_in:
                assert seat in self.may_have_a_bot, "a bot took a seat"
        self.before = state.entrants
        if host := self.session.host:
            people = {seat for seat, each in enumerate(self.record.runners) if each.is_human}
            assert people - set(contenders(self.record)) <= self.excused | self.may_have_a_bot, "voided"
            for seat in (seat for seat in host.decisions if (state, seat) not in self.unstuck):
                self.unstuck.add((state, seat))
                entrant = state.entrants[seat]
                assert (
                    entrant.presence is Presence.HERE or entrant.is_played_by_bot or self.can_be_claimed(seat)
                )

    def check_the_table(self):
        state, people = self.state, [each for each in self.state.entrants if each.is_human]
        assert len({each.runner for each in state.entrants}) == len(state.entrants), "a runner is shared"
        assert not self.has_window or sum(each.is_local for each in people) <= MOST_AT_ONE_SCREEN
        self.met["full screen"] += self.has_window and state.is_screen_full
        offered, seated = {each.name for each in state.regulars}, {p.name for p in people if not p.gives_way}
        assert len(offered) == len(state.regulars) <= MOST_OFFERED * state.is_lobby and not offered & seated
        assert not state.is_lobby or "Ann" in offered | seated, "a regular was forgotten"
        is_asked = self.has_window and (state.is_lobby or self.session.host.is_over)
        for each in people:
            assert (each.says_ready is not None) <= (is_asked and each.is_remote), "asked in vain"
            assert not each.says_ready or each.device in self.said_ready, "ready unasked"
            self.met["ready" if state.is_lobby else "staying"] += bool(each.says_ready)
            self.met["regular"] += each.hat == ANN.hat
            assert each.name == "Ann" or (each.hat, each.handicap) == ("", Handicap()) or state.is_race

    def check_the_draft(self):
        state = self.state
        if (draft := state.draft) is None:
            return
        room = protocol.RoomState(state, Device(Kind.OTHER_PC, 999))
        assert checked_room(room).seating.draft == draft, "a guest would refuse it"
        if not draft.is_over:
            picker = state.seats[state.drafter]
            assert picker.is_human and not (picker.is_remote and picker.presence is Presence.GONE), "stuck"

    def can_be_claimed(self, seat):
        """Whether those who are away, coming back on new devices, would be able to get this seat going."""
        hook, self.seats.on_signal = self.seats.on_signal, None
        seats, self.seats.on_signal = deepcopy(self.seats), hook
        seats.update(is_door_closed=False)  # Only a host with a window closes it, and can open it.
        seats.tick(10, {}, ())
        newcomers = {at: Device(Kind.PHONE, 1000 + at) for at in range(len(self.state.seats))}
        for at, newcomer in newcomers.items():
            seats.enrol(newcomer)
            seats.connect(newcomer)
            if seats.state.offers(newcomer).get(at) is Offer.CLAIM:
                seats.request(newcomer, requests.Sit(at))
        present = [
            each.device for each in seats.state.entrants if each.is_remote and each.presence is Presence.HERE
        ]
        for judge in [LEFT_KEYS] if self.has_window else [*present, *newcomers.values()]:
            seats.request(judge, requests.Judge(newcomers[seat], True))
        return seats.state.entrants[seat].presence is Presence.HERE

    def run(self):
        weights = {
            **{self.scan: 3, self.connect: 4, self.drop: 5, self.sit: 10, self.judge: 5, self.lend: 1},
            **{self.remove: 1, self.take_over: 1, self.pause: 1, self.set_rules: 1, self.wait: 3},
            **{self.play: 2, self.kill: 1, self.next_race: 2},
            **{self.say_ready: 3, self.choose: 2, self.rearrange: 3},
        }
        try:
            for happen in self.chance.choices(list(weights), list(weights.values()), k=STEPS):
                happen()
                self.advance()
                if self.has_window and self.state.is_lobby and self.drafting.random() < 0.3:
                    self.draft()
                    self.advance()
                self.check()
        finally:
            self.session.close()
        return self.met


def test_no_evening_sticks_or_wrongs_anybody(monkeypatch, clock):
    monkeypatch.setattr("game.play.link.host.Thinker", lambda _setup, seed: InstantThinker(seed))
    monkeypatch.setattr("game.play.link.bot_seats.STAND_IN", "baseline")
    monkeypatch.setattr("os.fsync", lambda file: None)
    met = sum((Evening(seed, clock).run() for seed in range(EVENINGS)), Counter())
    assert met.keys() == {
        *("CLAIM", "TAKE_BACK", "FREE", "judged", "clock", "kill", "race"),
        *("eight", "full screen", "ready", "staying", "regular"),
        *("drafted by page", "drafted by game", "drafted by host"),
    }
    assert met["race"] > 2 * EVENINGS
