"""A room's seats, through drops, claims, restarts and rematches, with no window."""

import errno
import json
import threading
from datetime import date
from types import SimpleNamespace

import pytest

from game import storage
from game.bots import make_bot
from game.courses.setups import build_setup
from game.errors import InputError
from game.modes.cup.standings import Cup, cup_of
from game.modes.daily.tries import DailyTry
from game.net.room.file import kept_room
from game.play.link import host as host_module
from game.play.link.messages import Answer, Seen
from game.play.plan import RacePlan
from game.play.seats.authority import HostSeats
from game.play.seats.devices import Device, Kind
from game.play.seats.entrant import Presence
from game.play.seats.requests import Cheering, Nudge, Offer
from game.play.seats.seating import HouseRules
from game.records import Match, check, read_record
from game.records.saves.autosave import Autosaver
from game.records.saves.library import race_path, room_path
from game.records.tags import contenders
from game.rules import Handicap
from tests.net.callers import Table, answer_as_baseline
from tools.driving.playing import seated, think_at_once
from tools.driving.recorded_races import new_match, play_bots

SECRET_SEED = 2**63 + 1


@pytest.fixture
def table():
    """Ann and Bob in a saved race that counts."""
    with Table("human", "human") as opened:
        opened.ann, opened.bob = (opened.guest().sit(name=name) for name in ("Ann", "Bob"))
        opened.host = opened.start(SECRET_SEED, saved=True)
        yield opened


@pytest.fixture
def disk(monkeypatch):
    """Nothing can be written while `disk.is_full`."""
    disk, write = SimpleNamespace(is_full=False), storage.write_text

    def write_text(*arguments):
        if disk.is_full:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(*arguments)

    monkeypatch.setattr(storage, "write_text", write_text)
    monkeypatch.setattr("game.net.kept_file._RETRY_SECONDS", 0)
    monkeypatch.setattr(host_module, "_RETRY_SECONDS", 0)
    return disk


def drop(table, caller):
    member = table.member(caller)
    caller.close()
    while member.connection:
        table.room.advance()


def stand_ins(table):
    return [seat for seat, each in enumerate(table.entrants) if each.has_stand_in]


def rematch(table, seed=SECRET_SEED + 1):
    return think_at_once(table.session.start(RacePlan(build_setup(), table.entrants, seed)))


def test_an_answer_sent_twice_is_played_once(table):
    client = table.ann.client()
    for _ in range(2):
        table.ann.send(Answer(client.decision_id, client.decision.options[0]))
    table.ann.until(lambda: table.ann.notices("refused"))
    assert len(table.host.match.record.entries) == 1


def test_a_guest_sees_no_roll_that_the_save_lacks(table, monkeypatch):
    ann, host = table.ann, table.host
    client, disk, write = ann.client(), threading.Event(), Autosaver._write
    monkeypatch.setattr(Autosaver, "_write", lambda *draft: disk.wait(60) and write(*draft))
    answer_as_baseline(client)
    ann.until(lambda: host.number == 1)
    ann.say("ping").hears("pong")
    heard_too_soon = len(ann.notices("update")) > 1
    disk.set()
    ann.until(lambda: len(ann.notices("update")) == 2)
    assert not heard_too_soon and len(read_record(race_path(host.match.record.id)).entries) == 1


def test_a_full_disk_holds_the_race_and_says_so_until_it_is_freed(disk, table):
    (ann, bob), entries = (table.ann.client(), table.bob.client()), table.host.match.record.entries
    disk.is_full = True
    answer_as_baseline(ann)
    table.bob.until(lambda: table.bob.state.seating.is_stalled)
    answer_as_baseline(bob)
    table.bob.ask("stand", seat=0)
    assert len(entries) == len(table.ann.notices("update")) == len(table.bob.notices("update")) == 1
    assert table.troubles == ["The race cannot be saved: No space left on device. It waits until it can be."]
    disk.is_full = False
    table.bob.until(lambda: len(table.bob.notices("update")) == 3)
    assert [entry.seat for entry in entries] == [0, 1] and not table.bob.state.seating.is_stalled


def test_a_disk_that_is_full_at_the_start_gets_the_room_once_it_is_freed(disk):
    with Table("human", "human") as table:
        ann, _bob = table.guest().sit(), table.guest().sit()
        disk.is_full = True
        record, client = table.start(saved=True).match.record, ann.client()
        answer_as_baseline(client)
        ann.until(lambda: len(ann.notices("update")) == 2)
        assert kept_room(record.id) is None and sum("link" in each for each in table.troubles) == 1
        disk.is_full = False
        assert ann.until(lambda: kept_room(record.id)).members[0].token == ann.token


def test_a_saved_race_comes_back_with_each_guests_seat_and_its_closed_door(table):
    watcher = table.guest()
    table.seats.update(rules=HouseRules(hints=False), is_door_closed=True)
    table.room.advance()
    link, record = table.link, table.restart().match.record
    assert table.link == link and table.call().hello().reason == "door-closed"
    assert table.guest(token=watcher.token).seat is None
    state = table.guest(token=table.bob.token).state
    assert (state.seat, state.seating.rules.hints) == (1, False)
    assert [each.presence for each in state.seating.seats] == [Presence.AWAY, Presence.HERE]
    secrets = table.ann.token, table.bob.token, table.room.door.key
    assert not any(secret in race_path(record.id).read_text() for secret in secrets)


@pytest.mark.parametrize("damage", ["", "[]", '{"format": "cubitos-room", "version": 1, "room": 5}'])
def test_a_damaged_room_file_is_reported(damage):
    room_path("a").parent.mkdir(parents=True)
    room_path("a").write_text(damage)
    with pytest.raises(InputError, match="could not be read back"):
        kept_room("a")


def test_a_finished_races_room_file_goes_with_the_next_race(table):
    first = play_bots(table.host.match, [make_bot("baseline", 1, 0)] * 2)
    table.room.advance()
    assert room_path(first.id).exists()
    second = rematch(table).match.record
    table.room.advance()
    assert [path.stem for path in room_path(first.id).parent.iterdir()] == [second.id]


def test_a_cups_room_file_outlasts_another_race_and_goes_with_the_cups_next(table):
    cup = Cup.begin(2, [Handicap()] * 2)
    match = new_match(build_setup("race-1"), table.entrants, SECRET_SEED, cup.tags())
    first = play_bots(match, [make_bot("baseline", 1, 0)] * 2)
    for tags, is_kept in (({}, True), (cup_of(first).tags(), False)):
        for each in (match, new_match(build_setup("race-1"), table.entrants, SECRET_SEED, tags)):
            table.hold(each, table.entrants)
            table.room.advance()
        assert room_path(first.id).exists() == is_kept


def test_a_newcomer_claims_a_seat_after_ten_seconds_once_another_player_agrees(clock, table):
    drop(table, table.bob)
    again = table.guest()
    table.wait(9)
    assert again.offers == {} and again.ask("sit", seat=1).seat is None
    table.wait(1)
    assert again.offers == {1: Offer.CLAIM}
    verdict = {"claimant": again.ask("sit", seat=1, name="Eve").hears("room")["device"], "agrees": True}
    again.ask("judge", **verdict)
    table.guest().ask("judge", **verdict)
    assert again.ask("rename", name="Eve").seat is None
    table.ann.ask("judge", **verdict)
    assert table.ann.hears("reseated") == again.hears("reseated")
    assert (again.seat, table.entrants[1].name) == (1, "Bob")
    assert contenders(table.restart().match.record) == [0, 1]
    assert table.guest(token=again.token).seat == 1


def test_a_refused_claim_cannot_be_repeated_at_once_and_a_closed_door_offers_nothing(clock, table):
    drop(table, table.bob)
    eve = table.guest()
    table.wait(10)
    table.ann.ask("judge", claimant=eve.ask("sit", seat=1).hears("room")["device"])
    assert eve.offers == {} and eve.state.seating.claims == ()
    table.wait(10)
    assert eve.offers == {1: Offer.CLAIM}
    table.seats.update(is_door_closed=True)
    assert eve.offers == {}


def test_a_claim_lapses_when_the_seats_own_token_returns(table):
    drop(table, table.bob)
    table.wait(10)
    eve = table.guest().ask("sit", seat=1)
    assert table.guest(token=table.bob.token).state.seating.claims == ()
    table.ann.ask("judge", claimant=eve.hears("room")["device"], agrees=True)
    assert eve.ask("rename", name="").seat is None


def test_the_first_token_disowns_a_claim_even_after_a_restart_and_the_race_does_not_count(table):
    drop(table, table.bob)
    table.wait(10)
    eve = table.guest().ask("sit", seat=1)
    table.ann.ask("judge", claimant=eve.hears("room")["device"], agrees=True)
    table.restart()
    bob = table.guest(token=table.bob.token)
    assert (bob.seat, bob.offers) == (None, {1: Offer.TAKE_BACK})
    assert bob.ask("sit", seat=1).seat == 1
    assert contenders(table.restart().match.record) == [0]
    assert table.guest(token=eve.token).offers == {}


@pytest.mark.parametrize("rival", ["easy", "a guest's bot"])
def test_with_no_other_person_and_no_window_a_claim_needs_nobody(rival):
    with Table("human", "easy" if rival == "easy" else "human") as table:
        ann = table.guest().sit(name="Ann")
        table.guest(is_bot=True).ask("sit")
        table.start()
        drop(table, ann)
        table.wait(10)
        assert table.guest().ask("sit", seat=0).seat == 0


def test_two_people_who_have_both_lost_their_tokens_vouch_for_each_other(table):
    table.restart(port=0)
    table.wait(10)
    ann, eve = table.guest().ask("sit", seat=0), table.guest().ask("sit", seat=0)
    eve.ask("judge", claimant=ann.hears("room")["device"], agrees=True)
    assert ann.ask("rename", name="").seat is None
    bob = table.guest().ask("sit", seat=1)
    bob.ask("judge", claimant=ann.hears("room")["device"], agrees=True)
    ann.ask("judge", claimant=bob.hears("room")["device"], agrees=True)
    assert (ann.seat, bob.ask("rename", name="").seat, eve.ask("rename", name="").seat) == (0, 1, None)


def test_a_claimed_seat_loses_its_stand_in():
    with Table("human", "easy") as table:
        ann = table.guest().sit()
        table.start()
        drop(table, ann.ask("stand"))
        table.wait(10)
        assert stand_ins(table) == [0]
        assert table.guest().ask("sit", seat=0).seat == 0 and stand_ins(table) == []


def test_somebody_who_has_left_a_lobby_holds_up_the_start_and_gives_way_after_30_seconds(clock):
    with Table("human", "human") as table:
        drop(table, table.guest().sit(name="Gone"))
        table.guest().sit(name="Ann")
        table.wait(29)
        bob = table.guest().ask("sit", name="Bob")
        assert bob.seat is None and not table.seats.state.is_ready
        table.wait(1)
        assert bob.ask("sit", name="Bob").seat == 0 and table.seats.state.is_ready
        assert [each.name for each in table.entrants] == ["Bob", "Ann"]


@pytest.mark.parametrize("bot", ["pip@hard", "hard"])
def test_a_guests_runner_changes_no_bot(bot):
    with Table("human", bot) as table:
        ann = table.guest().sit(runner=table.entrants[1].runner)
        ann.ask("choose-runner", runner=table.entrants[1].runner)
        assert table.entrants[1].player == bot and len({each.runner for each in table.entrants}) == 2


def test_a_guest_acts_on_no_seat_but_their_own():
    with Table("human", "human") as table:
        ann, _bob = table.guest().sit(name="Ann"), table.guest().sit(name="Bob")
        before = table.entrants
        ann.ask("rename", name="Fool", seat=1).ask("stand", seat=1).ask(
            "choose-runner", runner="bull", seat=1
        )
        table.start()
        ann.ask("lend", is_lent=True, seat=1).ask("sit", seat=1)
        assert table.entrants == before


def test_a_stand_in_goes_on_through_a_resume_and_a_rematch_until_the_seat_is_taken_back(table):
    drop(table, table.bob.ask("stand"))
    table.restart()
    assert stand_ins(table) == [1]
    host, bob = rematch(table), table.guest(token=table.bob.token)
    bob.until(lambda: host.match.record.entries)
    assert stand_ins(table) == [1] and contenders(host.match.record) == [0]
    bob.ask("lend")
    assert stand_ins(table) == []


def test_a_removed_guest_stays_out_through_a_restart_until_let_in_to_their_seat(table):
    table.room.remove(table.member(table.bob))
    table.room.advance()
    table.restart()
    assert table.call().hello(token=table.bob.token).reason == "removed" and stand_ins(table) == [1]
    table.room.readmit(table.member(table.bob))
    assert table.guest(token=table.bob.token).seat == 1


def test_whoever_takes_a_freed_seat_races_under_their_own_name_and_for_no_result(table):
    cy = table.guest()
    table.room.remove(table.member(table.bob))
    assert cy.offers == {1: Offer.FREE} and cy.ask("sit", seat=1, name="Cy").seat == 1
    record = table.restart().match.record
    assert (record.runners[1].name, contenders(record), stand_ins(table)) == ("Cy", [0], [])
    record = rematch(table).match.record
    assert (record.runners[1].name, contenders(record)) == ("Cy", [0, 1])


def pass_time(table, clock, seconds):
    for _ in range(seconds):
        clock.now += 1
        table.room.advance()


def test_the_clock_calls_a_stand_in_only_for_whoever_is_idle(clock, table):
    table.seats.update(rules=HouseRules(idle_seconds=30))
    client = table.ann.client()
    pass_time(table, clock, 20)
    answer_as_baseline(client)
    table.ann.until(lambda: table.host.saved_number == 1)
    pass_time(table, clock, 10)
    assert stand_ins(table) == []
    pass_time(table, clock, 1)
    assert stand_ins(table) == [1]


def test_the_clock_stands_while_the_host_sleeps_and_while_a_claim_waits(clock, table):
    table.seats.update(rules=HouseRules(idle_seconds=30))
    drop(table, table.bob)
    clock.now += 3600
    pass_time(table, clock, 10)
    assert stand_ins(table) == []
    table.guest().ask("sit", seat=1)
    pass_time(table, clock, 60)
    assert stand_ins(table) == [0]


def test_with_a_clock_a_claim_does_not_wait_for_ever_for_a_judge_who_has_left(table):
    table.seats.update(rules=HouseRules(idle_seconds=30))
    for guest in (table.ann, table.bob):
        drop(table, guest)
    table.wait(10)
    ann = table.guest().ask("sit", seat=0)
    table.seats.tick(29, {}, ())
    assert table.seats.state.claims
    table.seats.tick(2, {}, ())
    assert ann.ask("rename", name="").seat == 0 and stand_ins(table) == [1]


def test_in_a_window_the_clock_waits_for_a_guest_who_has_not_found_the_continued_race():
    seats, phone = HostSeats(), Device(Kind.PHONE, 1)
    seats.enrol(phone)
    seats.begin_race(seated(phone, "easy"))
    seats.update(rules=HouseRules(idle_seconds=30))
    seats.tick(31, {0: 1}, [0])
    assert not seats.state.entrants[0].has_stand_in
    seats.connect(phone)
    seats.disconnect(phone)
    seats.tick(31, {0: 1}, [0])
    assert seats.state.entrants[0].has_stand_in


def test_house_rules_hold_at_the_host_whatever_a_guest_shows(table):
    table.seats.update(rules=HouseRules(hints=False, undo=False))
    ann, client = table.ann, table.ann.client()
    client.ask_hint()
    client.undo()
    ann.until(lambda: len(ann.notices("refused")) == 2)
    assert [each["objection"] for each in ann.notices("refused")] == ["no-hint", "nothing-to-undo"]


def test_a_rematch_keeps_the_table_and_drops_what_was_meant_for_the_last_race(table):
    ann, first = table.ann, table.host.match.record
    ann.client()
    second = table.hold(Match.begin(first.setup, first.runners, 2), table.entrants).match.record
    ann.until(lambda: ann.state.race == second.id and len(ann.notices("update")) == 2)
    ann.say("request", race=first.id, request={"is": "undo"}).say("request", request={"is": "undo"})
    ann.say("cheer", cheer="clap").hears("cheer")
    assert ann.seat == 0 and not ann.notices("refused")


def test_cheers_and_nudges_cannot_be_rained_on_the_table(clock, table):
    watcher = table.guest()
    for _ in range(3):
        watcher.ask("cheer", cheer="clap").ask("nudge", seat=0)
        table.ann.ask("nudge", seat=1)
    assert [type(each) for each in table.seats.take_signals()] == [Cheering, Nudge]


def test_a_crowd_of_watchers_cannot_drown_a_seat_and_nobody_cheers_for_another(clock, table):
    table.ann.ask("cheer", cheer="dust", seat=1)
    for _ in range(5):
        table.guest().ask("cheer", cheer="lucky", seat=0).ask("cheer", cheer="clap")
    table.ann.ask("cheer", cheer="dust", seat=0)
    heard = [(each.cheer.id, each.seat) for each in table.seats.take_signals()]
    assert heard == [*[("clap", None)] * 3, ("dust", 0)]


def test_bots_wait_for_a_players_screen_but_not_for_ever_and_never_for_a_watchers(table, monkeypatch):
    monkeypatch.setattr(host_module, "_PATIENCE_SECONDS", 3600)
    host, watcher = table.host, table.guest()
    watcher.client().link.send(Seen(0))
    watcher.ask("stand")
    table.bob.ask("stand")
    table.ann.ask("stand").until(lambda: host.match.race.round == 2)
    table.ann.send(Seen(host.number))
    table.ann.until(lambda: host.waits_for_a_screen and host.saved_number == host.number)
    number = host.number
    for _ in range(3):
        table.ann.ask("stand")
    assert host.number == number
    monkeypatch.setattr(host_module, "_PATIENCE_SECONDS", 0)
    table.ann.until(lambda: host.number > number)


def test_a_guest_is_told_no_tag_that_gives_the_seed_away(table):
    plan = RacePlan(build_setup(), table.entrants, 5, DailyTry(date(2027, 1, 1), True))
    host = table.session.start(plan)
    table.ann.until(lambda: table.ann.state.race == host.match.record.id)
    assert "2027-01-01" not in json.dumps(table.ann.heard) and host.match.record.fresh_dice == ()


def test_a_short_seed_is_replaced_when_a_guest_comes_and_the_race_still_counts():
    with Table("human", "baseline") as table:
        match = new_match(build_setup(), table.entrants, seed=7)
        host = think_at_once(table.session.hold(match, table.entrants))
        for _ in range(5):
            table.room.advance()
        assert match.record.fresh_dice == ()
        table.guest()
        ((entry, seed),) = [(each.entry, each.seed) for each in match.record.fresh_dice]
        assert seed >= 2**63 and not any(str(7) == each.key.partition(":")[0] for each in match.race.streams)
        host.close()
        saved = read_record(race_path(match.record.id))
        assert saved.fresh_dice[0].entry == entry and contenders(saved) == [0]
        assert check(play_bots(Match.resume(saved), [make_bot("baseline", 1, 0)] * 2)).divergence is None


def test_a_pages_token_does_not_admit_a_game():
    with Table("human", "human") as table:
        page = table.guest(client="page")
        page.say("gesture", number=1, turn=page.last("screen")["parts"]["turn"], touch="confirm")
        page.until(lambda: table.entrants[0].device)
        game = table.guest(token=page.token)
        assert game.token != page.token and game.seat is None and not page.is_closed
