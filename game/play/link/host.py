"""The one authority over a race: it alone holds the rules, the seed and the record."""

import secrets
import time
from collections.abc import Callable, Collection
from concurrent.futures import CancelledError, Future
from typing import TYPE_CHECKING, assert_never

from game.bots.thinker import Thinker
from game.errors import InputError
from game.i18n import _
from game.play.link import messages
from game.play.link.bot_pace import BotPace
from game.play.link.bot_seats import BotSeats
from game.play.link.ending import is_idle_choice, no_tie_break_can_follow
from game.play.link.messages import Notice, Objection, Refused, Request
from game.play.link.questions import Questions
from game.play.link.seat_tags import note_hint, note_seats
from game.play.seats.authority import HostSeats
from game.play.seats.entrant import Presence
from game.records import Autosaver, Entry, Match, Record
from game.records.tags import SEASON_TAG, SECRET_SEED_BITS, has_a_guessable_seed
from game.rules import PASS, Action
from game.rules.events import Event, RoundBegan, TableEvent

if TYPE_CHECKING:
    from game.bots.advice import Advice

_PATIENCE_SECONDS = 8.0
"""How long bots wait for one screen while people at another PC wait for them."""
_RETRY_SECONDS = 1.0


class LocalLink:
    """A link in the host's own process. A poll gives the host its turn, so a paused window pauses bots."""

    def __init__(self, host: "Host", seat: int | None, drives: bool) -> None:
        self.seat = seat
        self._drives = drives
        self.inbox: list[Notice] = []
        self.seen: int | None = None
        self.hint: tuple[int, Future[Advice]] | None = None
        self.held: Request | None = None
        """An answer or an undo that waits for the disk."""
        self._host = host

    def send(self, request: Request) -> None:
        self._host.receive(self, request)

    def poll(self) -> list[Notice]:
        if self._drives:
            self._host.advance()
        notices, self.inbox = self.inbox, []
        return notices

    def close(self) -> None:
        self._host.drop(self)


class Host:
    def __init__(
        self,
        match: Match,
        seats: HostSeats,
        on_trouble: Callable[[str], object] | None = None,
        scripted: Collection[int] = (),
    ) -> None:
        """With no `on_trouble`, nothing is saved. The `scripted` bots' seats are played through links."""
        self.match, self.seats = match, seats
        self.bots = BotSeats(seats, Thinker(match.record.setup, match.record.seed), scripted)
        self.pace = BotPace(match)
        self.on_finish: Callable[[Record], object] | None = None
        """Called as soon as the rules name the winner."""
        self.on_marked: Callable[[Record], object] | None = None
        """Called when a hint or a change of seats has been saved in the record, before anybody is told."""
        self.on_bot_failure: Callable[[InputError], object] | None = None
        self.number = 0
        """The number of the last update."""
        self._on_trouble = on_trouble
        self._seating = seats.state
        self._questions = Questions(match.race)
        self._links: list[LocalLink] = []
        self._saved_number = -1
        self._last_beat = 0
        """The number of the last update that concerned the whole table."""
        self._last_beat_at = self._retry_at = 0.0
        self._is_closed = False
        if not self.is_over:
            note_seats(match.record, seats)
        self._saver: Autosaver | None = None
        if on_trouble:
            self._saver = Autosaver(match, self._warn)

    @property
    def is_over(self) -> bool:
        return self.match.race.winner is not None

    @property
    def is_stalled(self) -> bool:
        """Whether the race waits for the disk, since a restart must repeat no roll of a guest or a Season."""
        if not (self._saver and self._saver.is_behind) or self.is_over:
            return False
        return SEASON_TAG in self.match.record.tags or any(
            each.is_remote and each.presence is not Presence.VACANT for each in self._seating.entrants
        )

    @property
    def saved_number(self) -> int:
        """The number of the last update that would survive a kill."""
        if not self._saver or (self._saver.caught_up and not self.is_stalled):
            self._saved_number = self.number
        return self._saved_number

    @property
    def is_busy(self) -> bool:
        """Whether something will happen soon that no request sets off."""
        bots_are_due = any(seat in self.bots.seats for seat in self.match.race.waiting_seats())
        is_thinking = bots_are_due and not self._round_can_be_undone()
        is_due = is_thinking or self.saved_number < self.number or any(link.hint for link in self._links)
        return is_due and not self.is_stalled

    @property
    def waits_for_a_screen(self) -> bool:
        return any(link.seen is not None and link.seen < self._last_beat for link in self._links)

    @property
    def decisions(self) -> dict[int, int]:
        """The id of what each seat is being asked."""
        return self._questions.ids

    def hide_dice(self) -> None:
        """Draw the coming rolls afresh, if a guest could work them out from those so far."""
        if has_a_guessable_seed(self.match.record) and not self.is_over:
            self._finish_saving()
            self.match.rekey(secrets.randbits(SECRET_SEED_BITS) | 1 << SECRET_SEED_BITS - 1)
            self._publish(None, (), None)

    def link(self, seat: int | None = None, *, drives: bool = True) -> LocalLink:
        """A new link to a seat, or with no seat, to watch. If it `drives`, each poll calls `advance`."""
        record, link = self.match.record, LocalLink(self, seat, drives)
        handicaps = tuple(runner.handicap for runner in record.runners)
        link.inbox.append(messages.Welcome(seat, record.setup, handicaps))
        self._links.append(link)
        self._tell([link], tuple(record.events()), None, record.entries)
        return link

    def why_unsaved(self) -> str | None:
        return self._saver.save_again() if self._saver else None

    def drop(self, link: LocalLink) -> None:
        if link in self._links:
            self._links.remove(link)
            _forget_hint(link)

    def close(self) -> None:
        self._is_closed = True
        try:
            if self._saver:
                self._saver.close()
        finally:
            self.bots.thinker.close()

    def receive(self, link: LocalLink, request: Request) -> None:
        if self._is_closed:
            return
        refused = None
        if not isinstance(request, messages.Seen):
            self._follow_seats()
            self._finish_saving()
        if isinstance(request, messages.Seen):
            link.seen = request.update
        elif (seat := link.seat) is None:
            refused = Refused(Objection.NO_SEAT)
        elif self.is_stalled and not isinstance(request, messages.AskHint):
            link.held = request
        elif isinstance(request, messages.Answer):
            refused = self._answer(seat, request)
        elif isinstance(request, messages.Undo):
            refused = self._undo(seat)
        elif isinstance(request, messages.AskHint):
            refused = self._ask_hint(link, seat, request.decision)
        else:
            assert_never(request)
        if refused:
            link.inbox.append(refused)

    def advance(self) -> None:
        """Deliver the hints that are ready, and let the bots play. It never blocks."""
        if self._is_closed:
            return
        self._follow_seats()
        if self._waits_for_the_disk():
            return
        for link in self._links:
            if link.hint and link.hint[1].done():
                self._give_hint(link, *link.hint)
                link.hint = None
            if held := link.held:
                link.held = None
                self.receive(link, held)
        self._pass_idle_choices()
        if self._bots_must_wait():
            return
        try:
            if answered := self.bots.answer():
                seat, answer = answered
                if self._seating.entrants[seat].is_human and answer.decision == self._questions.id_for(seat):
                    self.seats.void.add(seat)
                    note_seats(self.match.record, self.seats)
                self._answer(seat, answer)
        except InputError as error:
            self.bots.has_failed = True
            if self.on_bot_failure:
                self.on_bot_failure(error)
        self.bots.ask(self.match.race, self._questions, self._waits_for_people)

    def _waits_for_people(self, seat: int) -> bool:
        is_shown = any(link.seen is not None for link in self._links)
        return is_shown and self.pace.holds(seat, self.bots.seats)

    def _warn(self, trouble: str) -> None:
        assert self._on_trouble
        self._on_trouble(
            f"{trouble} {_('It waits until it can be.') if self.is_stalled else _('You can play on.')}"
        )

    def _follow_seats(self) -> None:
        before, self._seating = self._seating, self.seats.state
        if before is self._seating or self.is_over:
            return
        if note_seats(self.match.record, self.seats):
            self._save_tags()
        if self._seating.rules.undo != before.rules.undo:
            self._publish(None, (), None)

    def _save_tags(self) -> None:
        """Call before anybody is told, so that a kill cannot make a result count for more than it should."""
        if self._saver:
            self._saver.save()
            self._saver.flush()
        if self.on_marked:
            self.on_marked(self.match.record)

    def _give_hint(self, link: LocalLink, decision: int, advice: "Future[Advice]") -> None:
        """Deliver a hint and mark the seat, unless the seat has chosen without it."""
        assert link.seat is not None
        if decision != self._questions.id_for(link.seat):
            return
        notice = _hinted(decision, advice)
        if isinstance(notice, messages.Hinted) and note_hint(self.match.record, link.seat):
            self._save_tags()
        link.inbox.append(notice)

    def _waits_for_the_disk(self) -> bool:
        """Whether the race is stalled. If so, the seats are told, and the save is tried again."""
        is_stalled = self.is_stalled
        self.seats.update(is_stalled=is_stalled)
        if is_stalled and self._saver and time.monotonic() >= self._retry_at:
            self._retry_at = time.monotonic() + _RETRY_SECONDS
            self._saver.save()
        return is_stalled

    def _bots_must_wait(self) -> bool:
        others_wait = any(each.is_at_other_pc for each in self._seating.entrants)
        if (
            others_wait
            and self.waits_for_a_screen
            and time.monotonic() - self._last_beat_at > _PATIENCE_SECONDS
        ):
            for link in self._links:
                link.seen = None
        return self.waits_for_a_screen or self.saved_number < self.number or self._round_can_be_undone()

    def _round_can_be_undone(self) -> bool:
        """Whether a person ended the last round with a choice that a bot's first roll would make final."""
        entries = self.match.record.entries
        if not entries or entries[-1].seat in self.bots.seats or not self._seating.rules.undo:
            return False
        return any(isinstance(event, RoundBegan) for event in entries[-1].events) and self.match.can_undo(
            entries[-1].seat
        )

    def _answer(self, seat: int, answer: messages.Answer) -> Refused | None:
        if answer.decision != self._questions.id_for(seat):
            return Refused(Objection.STALE)
        if rule := self.match.race.refusal(seat, answer.action):
            return Refused(Objection.ILLEGAL, rule)
        self._play(seat, answer.action)
        return None

    def _pass_idle_choices(self) -> None:
        race = self.match.race
        for seat, runner in enumerate(self.match.record.runners):
            while runner.is_human and is_idle_choice(race, seat):
                self._play(seat, PASS)

    def _can_undo(self, seat: int) -> bool:
        """Whether the seat may undo. Not once shops may have been passed: another move could bring a tie."""
        return (
            self._seating.rules.undo
            and self.match.can_undo(seat)
            and not no_tie_break_can_follow(self.match.race)
        )

    def _undo(self, seat: int) -> Refused | None:
        if not self._can_undo(seat):
            return Refused(Objection.NOTHING_TO_UNDO)
        self._take_back(seat)
        return None

    def _ask_hint(self, link: LocalLink, seat: int, decision: int) -> Refused | None:
        if decision != self._questions.id_for(seat):
            return Refused(Objection.STALE)
        if not self._seating.rules.hints:
            return Refused(Objection.NO_HINT)
        if not (link.hint and link.hint[0] == decision):
            _forget_hint(link)
            link.hint = decision, self.bots.thinker.advise(self.match.race.view(seat))
        return None

    def _play(self, seat: int, action: Action) -> None:
        self._finish_saving()
        events = self.match.apply(seat, action)
        # Before the save: after a kill between the two, the last action is played again, not the result lost.
        if self.on_finish and self.match.race.winner is not None:
            self.on_finish(self.match.record)
        self._publish(seat, tuple(events), None)

    def _take_back(self, seat: int) -> None:
        record = self.match.record
        rewind = messages.Rewind.of(seat, record.opening, record.entries)
        self._finish_saving()
        self.match.undo(seat)
        self._publish(seat, (), rewind)

    def _finish_saving(self) -> None:
        # Two people can press in one frame; a kill must still lose one action at most.
        if self._saver and self.saved_number < self.number:
            self._saver.flush()
            self._saved_number = self.saved_number

    def _publish(self, mover: int | None, events: tuple[Event, ...], rewind: messages.Rewind | None) -> None:
        if self._saver:
            self._saver.save()
        self._questions.follow(self.match.race, mover)
        self.number += 1
        if any(isinstance(event, TableEvent) for event in events):
            self._last_beat, self._last_beat_at = self.number, time.monotonic()
        self._tell(
            self._links, events, rewind, [] if rewind or mover is None else self.match.record.entries[-1:]
        )

    def _tell(
        self,
        links: list[LocalLink],
        events: tuple[Event, ...],
        rewind: messages.Rewind | None,
        entries: list[Entry],
    ) -> None:
        race = self.match.race
        played = tuple(messages.Played(entry.seat, entry.action) for entry in entries)
        table, deciding = race.table.copy(), tuple(race.waiting_seats())
        for link in links:
            decision = None if link.seat is None else self._questions.id_for(link.seat)
            can_undo = link.seat is not None and self._can_undo(link.seat)
            link.inbox.append(
                messages.Update(self.number, table, events, rewind, deciding, decision, can_undo, played)
            )
            if race.winner is not None:
                link.inbox.append(messages.Ended(self.match.record))


def _forget_hint(link: LocalLink) -> None:
    """Cancel a hint that nobody waits for, so that it does not queue up ahead of the bots."""
    if link.hint:
        link.hint[1].cancel()
        link.hint = None


def _hinted(decision: int, advice: "Future[Advice]") -> Notice:
    try:
        options = advice.result().options
    except (InputError, CancelledError):
        return Refused(Objection.NO_HINT)
    return messages.Hinted(decision, tuple(messages.Weighed(o.action, o.win_chance) for o in options))
