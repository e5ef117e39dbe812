"""The page in real Chromium, as a guest meets it."""

import io
from contextlib import closing

import pytest
from PIL import Image, ImageChops
from websockets.protocol import Side

from game.play.plan import RacePlan
from game.play.seats.devices import MOUSE
from game.play.seats.entrant import Entrant
from game.play.seats.lobby import FIRST_LINEUP, usual_lobby
from game.play.seats.requests import Cheer, Cheering, FillTable, Nudge
from game.play.seats.seating import HouseRules
from game.records import check
from game.rules import Ask, Handicap, Pick
from game.ui.scenes.race import RaceScene
from game.ui.scenes.results.scene import ResultsScene
from tools.check.phone_soak import soak
from tools.driving.driver import Driver
from tools.driving.phone_screens import seat_in
from tools.driving.phones import SIDEWAYS, SIZES, TALL, Handset
from tools.driving.playing import host_of, record_of, take_turn, think_at_once
from tools.driving.rough_network import RoughProxy
from tools.driving.situations import crowded, match_where

MARKUP = "<b>[foot]&lt"


def seated(phone, *args, **options):
    guest = phone(*args, **options)
    guest.touch("confirm")
    return guest


def flick(guest, selector):
    (x, y), finger = guest.spot(selector), guest.context.new_cdp_session(guest.page)
    for step, (kind, points) in enumerate((("Start", [(x, y)]), ("Move", [(x, y - 70)]), ("End", []))):
        touch = {"touchPoints": [{"x": x, "y": y} for x, y in points], "timestamp": 1.8e9 + step / 20}
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", **touch})


def test_a_guest_chooses_a_name_that_stays_text_and_loads_little(table, phone):
    guest = phone()
    guest.page.fill("#name", MARKUP)
    guest.touch("runner", 4)
    guest.touch("confirm")
    assert (table.room.seats.state.entrants[0].name, table.room.seats.state.entrants[0].runner) == (
        MARKUP,
        "frog",
    )
    guest.touch("stand")
    assert table.room.seat_of(guest.member) is None
    guest.touch("confirm")
    table.start()
    guest.shows(MARKUP, "#header .name")
    assert guest.page.evaluate("document.querySelector('#header .name').childElementCount") == 0

    guest.tap("#open-cards")
    guest.until(lambda: guest.page.evaluate("[...document.images].every((image) => image.complete)"))
    files = guest.page.evaluate(
        "document.fonts.ready.then(() => performance.getEntries().map(e => e.toJSON()))"
    )
    files = [each for each in files if "transferSize" in each]
    assert all(each["name"].startswith(table.link.partition("#")[0]) for each in files)
    assert {each["responseStatus"] for each in files} == {200}
    assert 100_000 < sum(each["transferSize"] for each in files) < 300_000


def test_one_tap_seats_a_regular_in_her_hat_and_the_big_button_says_that_she_is_ready(table, phone):
    olya = Entrant("human", MARKUP, "bull", handicap=Handicap(4), hat="pirate")
    table.seats.regulars.kept = [olya]
    table.session.open_lobby(usual_lobby(FIRST_LINEUP, MOUSE))
    table.seats.request(MOUSE, FillTable())
    guest = phone()
    for _time in range(2):
        guest.touch("regular")
        assert table.entrants[1].to_json() == olya.to_json()
        assert guest.page.query_selector('.seats use[href="#sprite-runner-bull-in-pirate"]')
        assert not guest.spot('[data-touch="regular"]') and "Not ready" in guest.words(".seats")
        guest.touch("confirm")
        assert not table.seats.state.unready and not guest.spot("#confirm")
        guest.touch("ready")
        assert table.seats.state.unready == [1]
        guest.touch("stand")
    assert guest.faults() == []


def test_a_seat_flicks_asks_a_hint_nudges_undoes_and_lends_itself_to_a_bot(table, phone):
    guest = seated(phone)
    entries = table.start().match.record.entries

    def own():
        return [entry.action for entry in entries if entry.seat == 0]

    guest.tap(".tray")
    guest.settle()
    assert own() == []
    flick(guest, ".tray")
    assert [type(action) for action in guest.until(own)] == [Pick]
    guest.touch("hint")
    guest.shows("Chance to win", "#sheet")
    guest.touch("hint")
    guest.touch("pass")
    guest.touch("nudge", 1)
    assert table.seats.take_signals() == [Nudge(1)]
    guest.touch("undo")
    assert len(own()) == 1
    table.room.seats.update(rules=HouseRules(hints=False, undo=False))
    guest.until(lambda: guest.words("#tools") == "Dice Cards Race Help")

    guest.tap("#open-help")
    guest.touch("stand")
    guest.until(lambda: len(own()) > 1)
    guest.shows("Take my seat back", "#confirm")
    guest.touch("confirm")
    assert not table.entrants[0].has_stand_in


def test_a_swipe_neither_takes_a_risk_nor_answers_where_it_could_scroll(table, phone):
    guest = seated(phone)
    match = table.start().match
    guest.shows("Roll!", "#confirm")
    guest.resize(SIDEWAYS)
    guest.scale_text(2)
    guest.until(lambda: guest.page.is_visible("#more"))
    guest.page.evaluate("stage.scrollTop = 999")
    flick(guest, ".tray")
    guest.scale_text(1)
    guest.settle()
    assert guest.handler.done == 1

    guest.resize(TALL)
    while not guest.page.is_visible("#confirm.danger"):
        guest.touch("confirm")
    done = guest.handler.done
    flick(guest, ".tray")
    guest.settle()
    assert guest.handler.done == done and match.race.decision(0).ask is Ask.PUSH


def test_the_course_stays_still_under_a_finger_and_the_list_follows_it(table, phone):
    guest = phone()
    seat_in(table.room, guest, match_where(crowded(), [None, Ask.MOVE]), 1)
    corner = "scene.style.transform + course.getBoundingClientRect().top"
    assert guest.faults() == []
    before, texts = guest.page.evaluate(corner), set()
    for place in guest.prompt.prices:
        if guest.spot(space := f'[data-space="{place.space}"]'):
            guest.press(space)
            texts.add(guest.words("#sheet"))
            assert guest.faults() == [] and guest.page.evaluate(corner) == before
            assert guest.page.evaluate(
                "document.getElementById('stop').selectedIndex"
            ) == guest.prompt.in_order().index(place)
    assert len(texts) > 2
    guest.page.select_option("#stop", index=0)
    guest.until(lambda: guest.prompt.cursor == guest.prompt.in_order()[0])


def test_back_closes_a_panel_and_undo_waits_behind_it(table, phone):
    guest = seated(phone)
    table.start()
    for touch in ("confirm", "pass"):
        guest.touch(touch)
    for _time in range(2):
        guest.tap("#open-dice")
        guest.tap("#open-cards")
        assert guest.page.is_visible("#cards") and guest.spot("[data-touch=undo]") is None
        guest.page.evaluate("history.back()")
        guest.until(lambda: guest.spot("[data-touch=undo]"))
    assert guest.page.url == table.link


def test_forced_dark_mode_changes_no_colour(table, phone):
    guest = seated(phone)
    table.start()
    guest.tap("#open-cards")
    guest.until(lambda: guest.page.evaluate("[...document.images].every((image) => image.complete)"))
    assert guest.faults() == []

    def picture():
        return Image.open(io.BytesIO(guest.page.screenshot())).convert("L")

    def most_change():
        return ImageChops.difference(before, picture()).getextrema()[1]

    before = picture()
    guest.force_dark(True)
    assert most_change() < 16  # A picture's smoothed edges differ a little when it is drawn again.
    guest.page.evaluate("document.querySelector('[name=color-scheme]').remove()")
    assert most_change() > 128


@pytest.mark.parametrize("broken", ["**/keyboard.js", "socket"])
def test_a_page_that_cannot_start_or_connect_says_so(browser, table, broken):
    with closing(Handset(browser, table.room.advance)) as guest:
        guest.page.route(broken, lambda route: route.abort())
        guest.page.route_web_socket("**/socket", lambda socket: None)
        guest.page.goto(table.link)
        guest.page.evaluate("document.getAnimations().forEach((each) => each.finish())")
        guest.shows("The game does not answer", "#curtain")
        assert guest.page.is_visible("#stuck [lang=uk]")


def test_the_phone_is_kept_awake_and_keeps_its_logo_when_the_host_has_gone(browser, table):
    with closing(Handset(browser, table.room.advance)) as guest:
        guest.page.add_init_script("WakeLock.prototype.request = async (kind) => (window.locked = kind)")
        guest.open(table.link)
        assert guest.page.evaluate("locked") == "screen"
        guest.context.set_offline(True)
        guest.page.evaluate("dispatchEvent(new Event('online'))")
        guest.shows("Looking for the game", "#curtain")
        assert guest.page.evaluate("curtain.querySelector('img').naturalWidth")


def test_a_second_browser_claims_its_seat_and_the_other_phone_agrees(table, phone):
    ann, bob = phone(), phone()
    ann.page.fill("#name", "Ann")
    for guest in (ann, bob):
        guest.touch("confirm")
    record = table.start().match.record
    ann.page.goto("about:blank")
    again = phone()
    again.shows("Ann is away", "#offer")
    assert again.sensible_button() is None
    table.wait(10)
    again.shows("I am Ann", "#confirm")
    again.touch("confirm")
    again.shows("Ask the host or another player", "#offer")
    bob.shows("Guest 3 says that they are Ann", "#notice")
    assert table.room.seat_of(again.member) is None
    bob.tap("#agree")
    again.shows("Roll!", "#confirm")
    bob.shows("Ann is back, on another device.", "#toast")
    assert bob.spot("#agree") is None and all(entry.seat == 2 for entry in record.entries)
    assert "stand-in" not in record.tags

    ann.open(table.link)
    ann.shows("this race does not count for you", "#offer")
    ann.touch("confirm")
    again.shows("In the stands")
    assert table.room.seat_of(ann.member) == 0 and record.tags["stand-in"] == "0"


def test_a_watcher_cheers_takes_a_free_seat_is_nudged_removed_and_let_in_again(table, phone):
    owners = [table.guest().sit(name=name) for name in ("Ann", "Bob")]
    table.start()
    guest = phone("uk")
    table.room.remove(table.member(owners[1]))
    guest.until(lambda: guest.spot("#confirm"))
    guest.touch("cheer", 1)
    assert table.seats.take_signals() == [Cheering(Cheer.HOORAY, "")] and guest.page.is_visible("#standings")
    guest.page.fill("#name", "Оля")
    guest.touch("confirm")
    assert (table.room.seat_of(guest.member), table.entrants[1].name) == (1, "Оля")
    table.start(seed=2)  # The stand-in has played the first round.
    guest.until(lambda: guest.prompt)
    owners[0].say("nudge", seat=1)
    guest.shows("На вас чекають!", "#toast")
    table.room.remove(guest.member)
    guest.shows("Господар", "#curtain")
    table.room.readmit(guest.member)
    guest.shows("Оля", "#header")
    guest.until(lambda: guest.page.is_hidden("#curtain"))
    guest.page.goto(table.link.partition("#")[0])
    guest.shows("бракує ключа", "#curtain")
    assert guest.sensible_button() is None


def test_a_phone_with_the_link_of_an_earlier_game_joins_when_that_is_continued(table, phone):
    guest, key = seated(phone), table.room.door.key
    table.room.door.key = "another"
    guest.page.reload()
    guest.shows("earlier game", "#curtain")
    table.room.door.key = key
    guest.until(lambda: guest.page.is_hidden("#curtain"))
    guest.shows("You are in")


def test_the_seat_outlasts_a_missed_heartbeat_and_a_second_tab(table, phone):
    with closing(RoughProxy(table.link)) as proxy:
        guest = seated(phone, link=proxy.link)
        table.start()
        guest.shows("Roll!", "#confirm")
        proxy.deafen(Side.SERVER)
        proxy.deafen(Side.CLIENT)
        guest.tap("#confirm")
        guest.page.evaluate("heartbeat(), heartbeat()")
        guest.shows("Push", "#confirm")

        first = guest.page
        guest.new_tab()
        guest.open(proxy.link)
        guest.shows("Push", "#confirm")
        second, guest.page = guest.page, first
        guest.shows("open somewhere else", "#curtain")
        guest.tap("#again")
        guest.touch("pass")
        guest.until(lambda: second.is_visible("#again"))
        assert len(table.room.members) == 1


def test_push_while_safe_stays_off_when_the_host_restarts(table, phone):
    guest = seated(phone)
    table.start(saved=True)
    guest.tap("#open-help")
    guest.touch("auto-push")
    table.restart()
    guest.step = table.room.advance
    guest.page.reload()
    guest.tap("#open-help")
    assert guest.page.get_attribute("[data-touch=auto-push]", "aria-pressed") == "false"
    assert table.room.handlers[table.room.members[0]].seat.auto_push is False


def test_no_tap_is_lost_or_played_twice(browser):
    tally = soak(browser, mishaps=5, seed=1, phones=2)
    assert (tally["reload"], tally["double_tap"], tally["records_checked"]) == (1, 1, 1)


def test_a_phone_races_a_pad_and_bots_in_the_window_to_the_finish(browser, monkeypatch):
    """With many dice, so that it is short."""
    monkeypatch.setattr("game.net.limits.MESSAGES_A_SECOND", 10_000)
    with (
        closing(Driver()) as driver,
        closing(Handset(browser, lambda: driver.step(3, 0.1), size=SIZES[1])) as guest,
    ):
        driver.drawing, driver.app.settings.animation_speed = False, 50
        driver.app.flow.title()
        driver.app.devices.last = pad = driver.plug()
        driver.app.flow.lobby()
        guest.open(driver.app.hosting.open().entrances.links()[0])
        guest.tap("#confirm")
        guest.shows("You are in")
        driver.app.flow.start(
            RacePlan(crowded(), driver.app.session.seats.state.entrants, 1, has_known_dice=True)
        )
        think_at_once(host_of(scene := driver.showing(RaceScene)))

        def next_button():
            if driver.scene is scene:
                take_turn(driver, scene, 0, pad)
            return guest.sensible_button() or guest.page.is_visible("#result")

        while (button := guest.until(next_button)) is not True:
            guest.page.evaluate("button => document.querySelector(button).click()", button)
        record = record_of(scene)
        winner = scene.entrants[record.winner]
        title = (
            "You win!"
            if winner.is_human and not winner.is_local
            else f"{winner.display_name(record.winner)} wins!"
        )
        assert guest.words("#result h2") == title
        assert scene.entrants[0].device == pad
        guest.until(lambda: isinstance(driver.scene, ResultsScene))
        guest.tap("[data-touch=cheer]")
        guest.until(lambda: "Player 2: Bravo!" in driver.app.toasts.messages)
        guest.shows("Bravo!", "#said")
        assert check(record).divergence is None and not guest.errors


def test_a_link_that_a_chat_has_changed_leads_back_to_the_same_seat(table, phone):
    guest, (address, key) = seated(phone), table.link.split("/#")
    for link in (
        *(table.link + end for end in (".", ")", "%29%2C", "%20See%20you")),
        table.link.upper(),
        *(f"{address}/{middle}{key}" for middle in ("", "%23", "?from=chat#", "?from=chat%23")),
        f"{address}/{key.upper()}).",
        f"{address}/#{key[:5]}\u200b{key[5:]}",
    ):
        guest.page.goto("about:blank")
        guest.open(link)
        assert table.room.members == [guest.member], link
    assert guest.page.evaluate("Object.keys(localStorage)") == [f"token/{key}"]


def test_a_link_with_no_key_says_so_in_the_phones_language(table, phone):
    guest = phone("uk")
    for path in ("/", "/#", "/)", "/%23"):
        guest.page.goto("about:blank")
        guest.page.goto(table.link.partition("/#")[0] + path)
        guest.shows("У посиланні бракує ключа", "#curtain")


def test_the_name_field_counts_whole_characters(table, phone):
    guest, name = phone(), "Ann Lee 👩\u200d🚀🇺🇦🇺🇦🇺🇦"
    guest.page.focus("#name")
    guest.page.keyboard.insert_text(name + "🇵🇱")
    assert guest.page.input_value("#name") == name
    guest.touch("confirm")
    assert table.room.seats.state.entrants[0].name == name
