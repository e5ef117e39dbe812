"""Serves one phone. What it keeps outlasts the phone's sleep."""

import secrets
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.cast import RUNNERS
from game.i18n import _, speaking
from game.names import clean_name
from game.net import protocol
from game.net.phone import joining, racing, wording
from game.net.phone.announcer import Announcer
from game.net.phone.gestures import Gesture, Touch, read_gesture
from game.net.phone.seat import PhoneSeat
from game.net.phone.spectator import Spectator
from game.net.protocol import Json
from game.net.room.door import Member
from game.play.link.client import Client
from game.play.link.host import Host
from game.play.prompts.tips import Tips
from game.play.seats import requests, words
from game.play.seats.regulars import named
from game.play.seats.requests import Cheer, Offer, SeatRequest, Signal
from game.play.seats.seating import Seating
from game.rules.setup import MOST_SEATS

if TYPE_CHECKING:
    from game.net.room.room import Room

_BEAT_SECONDS = 0.3


def _cheer_buttons(cheers: Sequence[Cheer]) -> list[Json]:
    return [{"index": int(cheer), "label": _(words.CHEER_WORDS[cheer])} for cheer in cheers]


class PageHandler:
    def __init__(self, room: "Room", member: Member) -> None:
        self._room, self._member = room, member
        self.seat: PhoneSeat | None = None
        """The phone's seat in the race. Its half-made choice is what a tap that is sent again must mean."""
        self.done = 0
        """The number of the last gesture that was dealt with."""
        self.turn = secrets.randbits(48)
        """A count of questions. It starts at random, so that no turn of a restarted host is an old one."""
        self._question: object = None
        self._host: Host | None = None
        self._is_linked = False
        self._seating: Seating | None = None
        self._at: int | None = None
        self._offers: list[tuple[int, Offer]] = []
        """The phone's seat, and those on offer to it, as of `_seating`."""
        self._runner = ""
        """The runner that the person would like, until they sit down."""
        self._cheers = 0
        self._tips_seen: set[str] = set()
        self._announcer = Announcer()
        self.open()

    def open(self) -> None:
        self._sent: Json = {}
        self._own: Json = {}
        self._table: Json = {}
        self._own_basis: object = None
        self._table_basis: object = None
        self._beat = 0
        self._rivals_news: tuple[int, object] = 0, None
        self._announcer.open()

    def close(self) -> None:
        if self.seat:
            self.seat.client.link.close()
        self._is_linked = False

    def announce(self, signal: Signal) -> None:
        with speaking(self._member.language):
            if isinstance(signal, requests.Reseated):
                self._member.send(
                    {"kind": "news", "words": words.reseated_words(self._room.seats.state, signal)}
                )
            elif isinstance(signal, requests.Cheering):
                self._member.send(
                    {"kind": "cheer", "words": words.cheer_words(self._room.seats.state, signal)}
                )
            elif signal.seat == self._room.seat_of(self._member):
                self._member.send(protocol.write(signal))

    def handle(self, message: Json) -> None:
        gesture, has_hints = read_gesture(message), self._room.seats.state.rules.hints
        if gesture.number > self.done:
            self.done = gesture.number
            with speaking(self._member.language):
                self._follow()
                if not (gesture.touch.is_timeless or gesture.turn == self.turn):
                    return
                if request := self._seat_request(gesture):
                    self._room.seats.request(self._member.device, request)
                elif gesture.touch is Touch.AUTO_PUSH:
                    self._member.auto_push = bool(gesture.index)
                elif gesture.touch is Touch.AGAIN and self.seat and self._room.race_again:
                    self._room.race_again()
                elif self.seat and not self._is_lent and (gesture.touch is not Touch.HINT or has_hints):
                    self.seat.touch(gesture.touch, gesture.index)

    @property
    def _is_lent(self) -> bool:
        return self.seat is not None and self._room.seats.state.entrants[self.seat.seat].has_stand_in

    def _seat_request(self, gesture: Gesture) -> SeatRequest | None:
        """What a gesture asks of the seats, if anything."""
        member, seating, index = self._member, self._room.seats.state, gesture.index
        match gesture.touch:
            case Touch.NAME:
                if self.seat is None:
                    member.name, self._room.changes = clean_name(gesture.name), self._room.changes + 1
                return requests.Rename(gesture.name)
            case Touch.RUNNER if index < len(RUNNERS):
                self._runner = RUNNERS[index]
                return requests.ChooseRunner(self._runner)
            case Touch.REGULAR if named(seating.regulars, gesture.name):
                self._runner, is_seated = "", self._room.seat_of(member) is not None
                return requests.ChooseRegular(gesture.name) if is_seated else requests.Sit(None, gesture.name)
            case Touch.READY:
                return requests.Ready(bool(index))
            case Touch.CONFIRM if seating.is_lobby and self._room.seat_of(member) is not None:
                return requests.Ready(True)
            case Touch.CHEER if index < len(Cheer):
                self._cheers += 1
                seat = self.seat.seat if self.seat and seating.is_race else None
                return requests.Cheering(Cheer(index), member.name, seat)
            case Touch.NUDGE:
                return requests.Nudge(index)
            case Touch.PICK_RACE:
                return requests.PickRace(index)
            case Touch.PICK_CARD if seating.draft and index < len(seating.draft.cards):
                return requests.PickCard(list(seating.draft.cards)[index])
            case Touch.STAND:
                return requests.Stand()
            case Touch.SEAT:
                return requests.Sit(index, member.name)
            case Touch.AGREE | Touch.REFUSE:
                claimants = (each.claimant for each in seating.claims if each.claimant.number == index)
                return next((requests.Judge(each, gesture.touch is Touch.AGREE) for each in claimants), None)
            case Touch.CONFIRM if self.seat is None:
                return requests.Sit(
                    next(iter(seating.offers(member.device)), None), member.name, self._runner
                )
            case Touch.CONFIRM if self._is_lent:
                return requests.Lend(False)
        return None

    def _follow(self) -> None:
        """Bring the seat's prompt up to date, and count a new turn if the phone is asked something else."""
        session, seating = self._room.session, self._room.seats.state
        if seating is not self._seating:
            self._seating, self._at = seating, self._room.seat_of(self._member)
            self._offers = list(seating.offers(self._member.device).items())
        host, race, at = session.host, self._room.spectator(), self._at
        if self.seat and (self._host is not host or self.seat.seat != at):
            self.close()
            self.seat = None
        self._host = host
        if host and race and at is not None:
            names = race.names
            if self.seat is None:
                tips = Tips(self._tips_seen, 0, seating.entrants[at])
                self.seat = PhoneSeat(Client(host.link(at, drives=False)), names, tips)
            elif not self._is_linked:
                self.seat.resume(Client(host.link(at, drives=False)), names)
            self._is_linked, self.seat.names, self.seat.auto_push = True, names, self._member.auto_push
            self.seat.update(is_shown=session.has_shown(at), is_lent=self._is_lent, hints=seating.rules.hints)
        seat = self.seat
        # Others' picks in a draft are no new question, which would scroll away from the card being read.
        picking = seating.pick, seating.drafts_now(self._member.device) and seating.draft
        question = host, at, self._is_lent, self._offers, picking, seat and (seat.prompt, seat.choices)
        if question != self._question:
            self._question, self.turn = question, self.turn + 1

    def advance(self) -> None:
        with speaking(language := self._member.language):
            race = self._room.spectator()
            self._follow()
            self._keep_the_beat(race)
            is_own_news, is_table_news = self._renew_own(race), self._renew_table(race)
            if is_own_news or is_table_news:
                parts = wording.parts(language)
                if race:
                    parts = parts | racing.light_parts(race, self.seat, self._member.device)
                    if parts["waiting"] and not self._is_lent:
                        offered = requests.cheer_and_taunt(self._cheers, running=race.shown.running)
                        parts["cheers"] = _cheer_buttons(offered)
                self._send(parts | self._table | self._own)
            if lines := self._announcer.news(race, self.seat, self._sent):
                self._member.send({"kind": "said", "lines": lines})

    def _keep_the_beat(self, race: Spectator | None) -> None:
        """Note what rivals have done only on a beat, or each action would have every phone described anew.

        Each phone's beat is another, so that they fall in different frames.
        """
        beat = int(time.monotonic() / _BEAT_SECONDS + self._member.device.number / MOST_SEATS)
        if race and beat != self._beat:
            self._beat, self._rivals_news = beat, (race.version, self.seat and self.seat.table_basis)

    def _renew_own(self, race: Spectator | None) -> bool:
        seat = self.seat
        basis: list[object] = [self._room.changes, self.turn, self.done, race and race.shown.standings]
        if seat and race:
            seats = {seat.seat, race.watched_by(seat.seat)}
            basis += (
                seat.basis,
                self._rivals_news[1],
                [(at, race.versions[at], race.is_rolling(at)) for at in seats if at is not None],
            )
        if basis == self._own_basis:
            return False
        self._own_basis, self._own = basis, self._own_parts(race)
        return True

    def _renew_table(self, race: Spectator | None) -> bool:
        basis = self._room.changes, race, race and race.shown.standings, self._rivals_news[0]
        if basis == self._table_basis:
            return False
        self._table_basis = basis
        self._table = racing.table_parts(race, self.seat) if race else {}
        return True

    def _own_parts(self, race: Spectator | None) -> Json:
        seating, seat = self._room.seats.state, self.seat
        parts: Json = {"turn": self.turn, "done": self.done}
        if race is None:
            return parts | joining.lobby_parts(seating, self._member, self._runner)
        parts["claim"] = joining.claim_part(seating, self._member.device)
        parts["warning"] = _(words.STALLED) if seating.is_stalled else None
        if seat is None or race.shown.standings:
            parts["cheers"] = _cheer_buttons(requests.WATCHERS_CHEERS)
            parts["again"] = _("Race again") if seat and self._room.race_again else None
            parts["staying"] = (
                joining.staying_part(seating, self._member.device) if race.shown.standings else None
            )
            if self._is_lent:
                return parts | racing.lent_parts()
            return parts if seat else parts | joining.offer_parts(seating, self._member)
        tools = {
            "undo": seat.can_undo and not self._is_lent if seating.rules.undo else None,
            "hint": seat.prompt is not None if seating.rules.hints else None,
            "hinting": seat.is_hinting,
        }
        parts["autoPush"] = {"label": _("Push while safe"), "isOn": self._member.auto_push}
        return parts | {"tools": tools} | racing.own_parts(race, seat)

    def _send(self, parts: Json) -> None:
        """Send the parts that have changed, with null for one that has gone."""
        sent, self._sent = self._sent, parts
        changed = {
            name: parts.get(name)
            for name in sent.keys() | parts.keys()
            if parts.get(name) is not sent.get(name) and parts.get(name) != sent.get(name)
        }
        if changed:
            self._member.send({"kind": "screen", "whole": not sent, "parts": changed})
