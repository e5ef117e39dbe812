"""What the host tells a page, and what it makes of a page's messages, with no browser."""

import itertools
import json
from dataclasses import dataclass, replace
from random import Random
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.bots import make_bot
from game.courses.setups import build_setup
from game.modes.cup.planning import bots_pick, offers, open_pick
from game.modes.cup.standings import Cup, Heat, cup_of
from game.modes.custom.drafting import begin_draft
from game.modes.custom.file import choice_from_json
from game.modes.custom.length import minutes
from game.modes.custom.preview import preview_of
from game.net.phone import narration
from game.net.phone import table as table_parts
from game.net.phone.gestures import Touch
from game.net.phone.handler import PageHandler
from game.net.protocol import Program
from game.net.room import unattended
from game.play.seats.lobby import fixed_lobby
from game.play.seats.requests import Cheer, Cheering, PickRace, Sit
from game.play.seats.seating import HouseRules, RacePick
from game.play.words.literal import literal
from game.records import check
from game.records.errors import Flaw
from game.records.tags import TABLE_RULES_TAG
from game.rules import Ask, Die, Face, Handicap, Zone
from game.rules.events import Rolled
from game.rules.perks import Knob, NewFace, Perk, Tweak
from tests.net.callers import waiting
from tests.net.guests import sprint
from tools.driving.own_setups import FULL_FRIDAY
from tools.driving.phones import sensible_touch
from tools.driving.recorded_races import new_match, play_bots
from tools.driving.situations import crowded, match_where


class Page:
    """In place of a connection."""

    def __init__(self, room, language="en"):
        self.room, self.member = room, room.door.enrol(f"token {len(room.members)}", Program.PAGE, None)
        self.member.connection, self.member.language = self, language
        self.number, self.heard, self.phone = 0, [], PageHandler(room, self.member)
        room.seats.enrol(self.member.device)
        room.seats.connect(self.member.device)
        self.connect()

    def connect(self):
        self.parts = {}
        self.phone.open()
        self.phone.advance()

    def send(self, text):
        self.heard.append(text)
        self.parts |= json.loads(text).get("parts", {})

    def look(self):
        self.room.advance()
        self.phone.advance()
        return self.parts

    def gesture(self, touch, index=0):
        self.number += 1
        return {
            "kind": "gesture",
            "number": self.number,
            "turn": self.look()["turn"],
            "touch": touch,
            "index": index,
        }

    def touch(self, touch, index=0):
        self.phone.handle(self.gesture(touch, index))
        return self.look()


@dataclass
class Screen:
    update_number: int
    events_shown: int
    ready: tuple[int, ...] = (0, 1, 2)

    def caught_up(self, seat):
        return seat in self.ready

    def lets_act(self, seat):
        return True

    def catch_up(self, host):
        self.update_number, self.events_shown = host.number, len(list(host.match.record.events()))


@pytest.fixture(autouse=True)
def rivals_are_told_at_once(monkeypatch):
    monkeypatch.setattr("game.net.phone.handler._BEAT_SECONDS", 1e-9)


@pytest.fixture
def pages(table):
    two = [Page(table.room), Page(table.room, "uk")]
    for page in two:
        page.touch("confirm")
    return two


def on_screen(table, host):
    screen = table.session.screen = Screen(0, 0)
    screen.catch_up(host)
    return screen


def actions_of(host, seat):
    return [entry.action for entry in host.match.record.entries if entry.seat == seat]


def test_nothing_of_a_roll_is_told_until_the_screen_has_shown_it(table, pages):
    host = table.start()
    screen, page = on_screen(table, host), pages[0]
    before = dict(page.look())
    screen.ready = ()
    rolling = page.touch("confirm")
    assert host.match.race.table.players[0].active
    assert rolling["felt"]["mood"] == "rolling" and len(rolling["felt"]["dice"]) == 9
    assert {name for name in rolling if rolling[name] != before.get(name)} == {
        "turn",
        "done",
        "felt",
        "sheet",
        "confirm",
        "tools",
    }
    assert (rolling["confirm"], rolling["sheet"]) == (None, None)
    page.phone.close()
    page.connect()
    assert page.look()["hits"] == before["hits"]
    screen.update_number, screen.ready = host.number, (0,)
    table.room.spectator().catch_up()
    page.phone.advance()
    assert len(page.parts["hits"]["dice"]) == len(host.match.race.table.players[0].active)
    assert page.parts["confirm"]["label"] == "Push"


def test_a_phone_reads_the_hosts_race_in_its_own_language_and_can_keep_it(table, pages, tmp_path):
    setup = replace(FULL_FRIDAY, course=sprint(tmp_path).legs[0]).build()
    table.seats.update(preview=preview_of(setup))
    english, ukrainian = (page.look()["join"]["race"] for page in pages)
    assert english["title"] == f"Friday · About {minutes(setup, 2)} minutes"
    assert english["rules"] == ["A [foot] costs 3[money], not 4."] != ukrainian["rules"]
    assert [(card["name"], card["text"]) for card in english["own"]] == [
        (literal("Turbo [dog]"), "Gain 2[foot].")
    ]
    assert len(english["cards"]) == 7
    match = new_match(setup, entrants := table.seats.state.entrants, 1)
    play_bots(match, [make_bot("baseline", 1, 0)] * len(entrants))
    match.record.tags = {TABLE_RULES_TAG: "no-undo clock-3600"}
    on_screen(table, table.hold(match, entrants))
    kept = pages[0].look()["result"]["keep"]
    choice = choice_from_json(json.loads(kept["text"]))
    assert (kept["file"], choice.build()) == ("friday.json", setup)
    assert choice.house_rules == HouseRules(undo=False, idle_seconds=600)


def test_a_second_tap_does_not_draft_a_second_card(table, pages):
    begin_draft(table.seats, FULL_FRIDAY, Random(1))
    page, other = sorted(pages, key=lambda each: not each.look()["draft"]["isOwnTurn"])
    turn, before = other.parts["turn"], table.seats.state.draft
    assert not any(card["button"] for colour in other.parts["draft"]["colours"] for card in colour["cards"])
    offers = [colour["cards"][0]["index"] for colour in page.parts["draft"]["colours"] if colour["isOpen"]]
    page.touch("pick-card", offers[0])
    assert other.look()["draft"]["isOwnTurn"] and other.parts["turn"] != turn
    taps = [other.gesture("pick-card", index) for index in offers[1:]]
    for tap in taps:
        other.phone.handle(tap)
    seats = [pick.seat for pick in table.seats.state.draft.picks[len(before.picks) :]]
    assert (seats.count(0), seats.count(1), other.look()["draft"]["isOwnTurn"]) == (1, 1, True)


def test_a_seated_phone_can_taunt_only_while_it_has_nothing_to_decide(table, pages):
    ann = pages[0]
    table.start()
    assert ann.look()["confirm"] and not ann.look().get("cheers")
    while not ann.look().get("waiting"):
        ann.touch("pass" if ann.parts.get("pass") else "confirm")
    _cheer, taunt = ann.look()["cheers"]
    assert taunt["label"] == "Feeling lucky?"
    assert ann.touch("cheer", taunt["index"])["cheers"][1]["label"] == "One more roll!"
    assert table.seats.take_signals() == [Cheering(Cheer.LUCKY, "", 0)]


def test_the_result_and_the_cups_points_wait_for_the_screen(table, pages):
    entrants, cup = table.room.seats.state.entrants, Cup.begin(2, [Handicap()] * 3)
    match = new_match(build_setup("race-1"), entrants, 1, cup.tags())
    play_bots(match, [make_bot("baseline", 1, seat) for seat in range(3)])
    screen = on_screen(table, table.hold(match, entrants))
    screen.events_shown, screen.ready = screen.events_shown - 1, ()
    parts = pages[0].look()
    assert not parts.get("result") and {each["points"] for each in parts["standings"]} == {
        "[trophy] 0 points"
    }
    screen.events_shown += 1
    parts = pages[0].look()
    assert parts["result"] and parts["header"]["line"] == "Race over · [trophy] 1 of 2"
    assert (parts["result"]["cup"]["rows"][0]["seat"], parts["result"]["cup"]["rows"][0]["points"]) == (
        match.race.winner,
        "5 points (+5)",
    )


def cup_race(table, last):
    """Hold a finished race, after which the seat `last` is last in the cup and one race is left."""
    places = [(1, 2), (2, 1)] * 2
    heats = tuple(Heat("race-1", 9, (*each[:last], 3, *each[last:])) for each in places)
    match = new_match(
        build_setup("race-1"), table.entrants, 1, Cup("test", 6, (Handicap(),) * 3, heats=heats).tags()
    )
    record = play_bots(match, [make_bot("baseline", 1, seat) for seat in range(3)])
    table.hold(match, table.entrants)
    return cup_of(record)


def test_the_last_in_a_cup_picks_once_on_their_phone_and_every_phone_is_told_of_an_overrule(table, pages):
    cup = cup_race(table, last=1)
    open_pick(cup, table.seats)

    def following(page):
        return page.look()["result"]["cup"]["next"]

    buttons = [[race["button"] for race in following(page)["races"]] for page in pages[:2]]
    assert buttons == [[None] * 3, ["Обрати цей забіг"] * 3]
    for page, offer in ((pages[0], 0), (pages[1], 3), (pages[1], 2), (pages[1], 1)):
        page.look()
        page.touch("pick-race", index=offer)
    assert table.seats.state.pick == RacePick(1, 2)
    assert [race["index"] for race in following(pages[0])["races"]] == [2]
    table.seats.update(pick=RacePick(1, 0, is_overruled=True, is_shown=True))
    for page, told in zip(pages, ("The host picks in place of", "Замість гравця"), strict=True):
        (race,) = following(page)["races"]
        assert [card["price"] for card in race["cards"]] == [
            card.price for card in offers(cup)[0].setup.cards
        ]
        assert following(page)["isFirst"] and following(page)["words"].startswith(told)


@pytest.mark.parametrize(
    ("last", "picks"), [(1, True), (1, False), (2, False)], ids=["person", "absent", "bot"]
)
def test_with_no_window_a_cup_goes_on_whoever_is_last(table, pages, monkeypatch, last, picks):
    cup, clock, shown = cup_race(table, last), SimpleNamespace(now=0.0), []
    other = (bots_pick(cup) + 1) % 3

    def a_second_passes(_seconds):
        clock.now += 1
        shown.append(table.seats.state.pick)
        if picks and clock.now == 20:
            table.seats.request(table.entrants[last].device, PickRace(other))

    def start(plan):
        raise StopIteration(plan)

    monkeypatch.setattr(unattended, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(table.room.entrances.server, "wait", a_second_passes)
    monkeypatch.setattr(table.room.session, "start", start)
    with pytest.raises(StopIteration) as started:
        unattended.serve_to_the_end(table.room)
    offer, is_absent = other if picks else bots_pick(cup), last == 1 and not picks
    assert (started.value.value.setup, started.value.value.mode) == (offers(cup)[offer].setup, cup)
    assert shown[-30:] == [RacePick(last, offer, is_overruled=is_absent, is_shown=True)] * 30
    assert (clock.now > 120) == is_absent


def test_a_stand_in_can_be_sent_home_on_the_podium(table, pages):
    entrants = [replace(each, has_stand_in=each.is_human) for each in table.entrants]
    match = new_match(build_setup("race-1"), entrants, 1)
    play_bots(match, [make_bot("baseline", 1, seat) for seat in range(3)])
    table.hold(match, entrants)
    assert pages[0].look()["result"] and pages[0].parts["confirm"]["label"] == "Take my seat back"
    assert not pages[0].touch("confirm")["confirm"]
    assert [each.has_stand_in for each in table.entrants] == [False, True, False]


@pytest.fixture
def paced(table, pages, monkeypatch):
    """With no window, on a clock that runs only as `now` is raised."""
    clock = SimpleNamespace(now=1.0, monotonic=lambda: clock.now)
    monkeypatch.setattr("game.net.phone.spectator.time", clock)
    table.room.speed = 1
    for page in pages:
        table.room.handlers[page.member], table.room._callers[page] = page.phone, page.member
    return clock


def said(page):
    return [line["words"] for text in page.heard for line in json.loads(text).get("lines", ())]


def test_with_no_window_a_throw_is_seen_and_a_miss_is_named(table, pages, paced):
    host, page = table.start(seed=5), pages[0]
    missed = False
    page.touch("auto-push", 0)
    while not missed:
        assert page.touch("confirm")["felt"]["mood"] == "rolling" and not page.parts["confirm"]
        assert table.room.is_showing and not table.session.has_shown(0)
        paced.now += 0.51
        page.look()
        roll = [each for each in host.match.record.events() if isinstance(each, Rolled) and each.seat == 0][
            -1
        ]
        missed = all(piece.zone is Zone.ROLL for piece in roll.results)
        assert (
            page.parts["confirm"]
            and (page.parts["felt"] or {"words": "No hits"})["words"] == "No hits" * missed
        )
    assert said(page).count("No hits.") == 1


def test_a_phone_pushes_by_itself_while_safe_and_then_watches_whoever_still_rolls(table, pages):
    match = new_match(crowded(limit=25), table.entrants, seed=1)
    coin, foot = (Die.LIGHT_GREY, Face.COIN), (Die.DARK_GREY, Face.FOOT)
    match.race.streams[0].script += [(coin,), (), (coin, coin)]
    match.race.streams[1].script += [(foot, foot, coin)]
    table.hold(match, table.entrants)
    pages[1].touch("confirm")
    pages[0].touch("confirm")
    for _ in range(5):
        pages[0].look()
    assert len(match.race.table.players[0].active) == 3 and pages[0].parts["confirm"]["danger"]
    pages[0].touch("pass")
    felt = pages[0].look()["felt"]
    assert felt["words"].endswith("rolls: <1% to bust") and not felt["flicks"]
    assert felt["piles"] == ["Their stake: 2[foot] 1[coin]"]
    assert len(felt["dice"]) == len(match.race.table.players[1].roll)


def test_with_no_window_a_bot_is_seen_to_roll_and_waits_for_the_round_to_be_shown(table, pages, paced):
    host, page = table.start(), pages[0]
    for each in pages:
        each.touch("stand")
    seen = set()
    while host.match.race.round < 4:
        paced.now += 0.1
        bot = next(each for each in page.look()["standings"] if each["seat"] == 2)
        shown = table.room.spectator().shown
        seen.add((shown.round, bot["mark"], str(bot["stake"])))
        assert host.match.race.round - shown.round <= 1
    assert 8 < paced.now < 30
    assert len([each for each in seen if each[:2] == (1, "die")]) > 1


def test_the_rivals_last_round_stays_in_view_until_the_seat_rolls(table, pages):
    table.hold(match_where(build_setup("race-1"), [Ask.DRAW, None, None], 3), table.entrants)
    assert [each["seat"] for each in pages[0].look()["recap"]] == [1, 2]
    assert all(each["story"] for each in pages[0].parts["recap"])
    assert not pages[0].touch("confirm")["recap"]


def roll(page):
    """Until a push would be a risk."""
    page.touch("confirm")
    assert any(page.look().get("pass") for _frame in range(50))


@pytest.fixture
def eight(table):
    table.session.open_lobby(*fixed_lobby(waiting(*["human"] * 8)))
    phones = [Page(table.room) for _seat in range(8)]
    for page in phones:
        page.touch("confirm")
    return phones


@pytest.mark.parametrize(
    ("order", "seat", "rivals"),
    [
        ((3, 2, 1, 0), 0, [1, 2, 3]),
        ((7, 6, 5, 4, 3, 2, 1, 0), 3, [2, 4, 7]),
        ((7, 6, 5, 4, 3, 2, 1, 0), 7, [4, 5, 6]),
        ((7, 6, 5, 4, 3, 2, 1, 0), 0, [1, 2, 7]),
        ((7, 6, 5, 4, 3, 2, 1, 0), None, [4, 5, 6, 7]),
    ],
)
def test_the_rivals_that_matter_are_the_leader_and_the_nearest(order, seat, rivals):
    assert table_parts.rivals_that_matter(order, seat) == rivals


def test_of_seven_rivals_three_are_named_nudged_and_read_out_and_the_story_has_all(table, eight):
    table.start()
    page = eight[7]
    roll(page)
    page.touch("pass")
    assert page.parts["waiting"]["words"] == "Waiting for the others"
    assert [each["index"] for each in page.parts["waiting"]["nudges"]] == [0, 1, 2]
    for rival in eight[:7]:
        roll(rival)
        rival.touch("pass")
        if rival is eight[3]:
            assert page.look()["waiting"]["words"] == "Waiting for Player 5, Player 6 and Player 7"
    page.look()
    lines = [line for text in page.heard for line in json.loads(text).get("lines", ())]
    passes = {line["words"][:8]: "quiet" in line for line in lines if " passes" in line["words"]}
    assert passes == {f"Player {number}": number not in (1, 6, 7) for number in range(1, 8)}


def test_what_one_seat_does_is_put_into_words_once_for_eight_phones(table, eight, monkeypatch):
    table.start()
    page = eight[0]
    roll(page)
    for each in eight:
        each.look()
    rows, passes = Mock(wraps=table_parts.dice_marks), Mock(wraps=narration.gain_marks)
    monkeypatch.setattr(table_parts, "dice_marks", rows)
    monkeypatch.setattr(narration, "gain_marks", passes)
    page.touch("pass")
    assert {each.look()["standings"][0]["status"] for each in eight} == {"Passed"}
    assert all(any("Player 1 passes" in line for line in said(each)) for each in eight[1:])
    assert (rows.call_count, passes.call_count) == (1, 1)


def test_an_undo_is_told_to_those_who_heard_of_the_move_and_the_story_goes_on_truly(table, pages):
    table.start()
    page, watcher = pages[0], Page(table.room)
    for touch in ("confirm", "pass", "undo", "pass"):
        page.touch(touch)
        watcher.look()
    passed, undone, again = (line for line in said(watcher) if "Player 1" in line)
    assert passed == again and "passes with" in passed
    assert undone.endswith("takes a move back.") and undone in said(page)


def test_a_phone_that_comes_back_is_told_the_same_lines_and_nothing_anew(table, pages):
    table.start()
    page = pages[0]
    page.touch("confirm")
    before = said(page)
    page.heard.clear()
    page.phone.close()
    page.connect()
    assert said(page) == before and before[-3:][0].startswith("Draw 9 dice")


def test_no_seed_is_told_and_each_phone_has_its_own_language(table, pages):
    table.start(seed := 0x7AB1E5EED5)
    assert [page.look()["confirm"]["label"] for page in pages] == ["Roll!", "Кинути!"]
    assert str(seed) not in "".join(pages[0].heard)


def test_a_gesture_sent_twice_or_late_is_played_once(table, pages):
    host, page = table.start(), pages[0]
    first, late = page.gesture("confirm"), page.gesture("confirm")
    for gesture in (first, first, late):
        page.phone.handle(gesture)
    assert len(actions_of(host, 0)) == 1 and page.look()["done"] == late["number"]


def test_a_rivals_action_spoils_no_gesture_and_none_reaches_a_rivals_seat(table, pages):
    host, watcher = table.start(), Page(table.room)
    gesture = pages[0].gesture("confirm")
    pages[1].touch("confirm")
    watcher.phone.handle(gesture | {"seat": 0})
    assert actions_of(host, 0) == []
    pages[0].phone.handle(gesture)
    assert len(actions_of(host, 0)) == 1


def test_a_half_made_choice_outlasts_a_cut(table, pages):
    host = table.hold(
        match_where(build_setup("race-1"), [Ask.MOVE, None, None], 2), table.room.seats.state.entrants
    )
    page = pages[0]
    usual = page.look()["lights"]["cursor"]
    other = next(stop["space"] for stop in page.parts["lights"]["stops"] if stop["space"] != usual)
    page.touch("space", other)
    gesture = page.gesture("confirm")
    page.phone.close()
    page.connect()
    page.phone.handle(gesture)
    assert actions_of(host, 0)[-1].place.space == other


def test_a_race_on_two_large_courses_sends_a_piece_that_holds_every_stop(table, pages, monkeypatch):
    monkeypatch.setattr("game.net.phone.course.MOST_SPACES", 20)
    entrants, courses = table.room.seats.state.entrants[:2], set()
    race = table.hold(new_match(crowded("grand-finale"), entrants, 1), entrants).match.race
    for page in itertools.islice(itertools.cycle(pages), 2000):
        parts = page.look()
        if lights := parts.get("lights"):
            courses.add(parts["course"]["id"])
            assert {stop["space"] for stop in lights["stops"]} <= {
                each["number"] for each in parts["course"]["spaces"]
            }
        if touch := sensible_touch(parts):
            page.touch(touch)
        if race.winner is not None:
            break
    assert race.winner is not None and len(courses) == 2


def test_the_house_rules_hold_against_a_page_that_ignores_them(table, pages):
    host, page = table.start(), pages[0]
    table.room.seats.update(rules=HouseRules(hints=False, undo=False))
    page.touch("confirm")
    assert not page.touch("hint")["tools"]["hinting"]
    page.touch("pass")
    page.touch("undo")
    assert len(actions_of(host, 0)) == 2


def test_a_phone_stays_seated_through_the_lobby_and_a_rematch(table, pages):
    table.start()
    entrants = [replace(each) for each in table.room.seats.state.entrants]
    table.session.rest()
    assert "choosing" in pages[0].look()["join"]["title"] and not pages[0].parts.get("header")
    table.session.open_lobby(*fixed_lobby(entrants))
    assert "You are in" in pages[0].look()["join"]["title"]
    table.start(seed=2)
    assert pages[0].look()["header"]["seat"] == 0 and not pages[0].parts["join"]


ODD_VALUES = (
    None,
    True,
    -1,
    0,
    3,
    1.5,
    2**53,
    10**30,
    "",
    "\ud800",
    "<i>[foot]{0}",
    "x" * 999,
    [],
    [[]],
    {},
    {"a": 1},
)


def test_thousands_of_odd_messages_are_refused_or_harmless_and_the_race_goes_on(table, pages):
    chance, refused, everyone = Random(1), 0, [*pages, Page(table.room)]
    touches = [touch.value for touch in Touch if touch is not Touch.HINT] + ["confirm"] * 4 + ["pass"] * 2
    for count in range(3000):
        if count == 300:
            for page in pages:
                table.seats.request(page.member.device, Sit())
            host = table.start()
        page = chance.choice(everyone)
        message = page.gesture(
            chance.choice(touches), chance.choice((0, 1, 2, 7, 8, 99, chance.randrange(200)))
        )
        for key in chance.sample(
            ["kind", "turn", "touch", "index", "name", "number"], chance.choice((0, 1, 1, 2))
        ):
            message[key] = chance.choice(ODD_VALUES)
        try:
            page.phone.handle(message)
        except (Flaw, ValueError):
            refused += 1
    assert 1000 < refused < 2200
    assert host.match.race.round > 3 and check(host.match.record).divergence is None


def test_nonsense_from_a_page_gets_a_goodbye(table):
    caller = table.guest(client="page")
    caller.hears("screen")
    assert caller.say("gesture", touch="confirm").reason == "nonsense"


def test_each_page_has_its_own_seats_faces_numbers_and_perks(table, pages):
    odd = Perk("odd", "Odd", tweaks=(Tweak(Knob.FOOT_PRICE, 3),), faces=(NewFace(Die.PURPLE, Face.SYMBOL),))
    table.hold(new_match(replace(build_setup(), perks=((odd,), (), ())), table.entrants, 1), table.entrants)
    own, rivals = (page.look() for page in pages)
    assert [json.dumps(each["cards"]).count("face-purple-symbol") for each in (own, rivals)] == [2, 1]
    for part in ("glossary", "rules"):
        assert ["7[money]" in json.dumps(each[part]) for each in (own, rivals)] == [True, False]
    assert all("Odd" in json.dumps(each["glossary"]) for each in (own, rivals))
