"""The page in real Chromium, as a guest meets it."""

from contextlib import closing

from game.play.company import Cheer, Cheered, HouseRules
from game.play.devices import MOUSE
from game.records import check
from game.rules import Pick
from game.ui.scenes.race import RaceScene
from tools.driving.cutter import Cutter
from tools.driving.driver import Driver
from tools.driving.phones import SIZES, Handset
from tools.driving.playing import host_of, record_of, take_turn, think_at_once
from tools.phone_soak import soak

MARKUP = "<b>[foot]&lt"


def seated(phone, *args, **options):
    guest = phone(*args, **options)
    guest.touch("confirm")
    return guest


def test_the_first_load_is_small_and_all_from_the_host(table, phone):
    guest = seated(phone)
    table.start()
    guest.tap("#open-cards")
    guest.until(lambda: guest.page.evaluate("[...document.images].every((image) => image.complete)"))
    files = guest.page.evaluate(
        "document.fonts.ready.then(() => performance.getEntries().map(e => e.toJSON()))"
    )
    files = [each for each in files if "transferSize" in each]
    assert all(each["name"].startswith(table.link.partition("#")[0]) for each in files)
    assert {each["responseStatus"] for each in files} == {200}
    assert 100_000 < sum(each["transferSize"] for each in files) < 300_000


def test_a_name_and_a_runner_are_chosen_and_markup_stays_text(table, phone):
    guest = phone()
    guest.page.fill("#name", MARKUP)
    guest.touch("runner", 4)
    guest.touch("confirm")
    assert (table.room.entrants[0].name, table.room.entrants[0].runner) == (MARKUP, "frog")
    guest.touch("stand")
    assert table.room.seat_of(guest.member) is None
    guest.touch("confirm")
    table.start()
    guest.shows(MARKUP, "#header .name")
    assert guest.page.evaluate("document.querySelector('#header .name').childElementCount") == 0


def test_a_flick_throws_and_a_tap_on_the_felt_does_not(table, phone):
    guest = seated(phone)
    entries = table.start().match.record.entries
    guest.settle()
    guest.tap(".tray")
    guest.settle()
    assert [entry for entry in entries if entry.seat == 0] == []
    (x, y), finger = guest.spot(".tray"), guest.context.new_cdp_session(guest.page)
    for step, (kind, points) in enumerate((("Start", [(x, y)]), ("Move", [(x, y - 70)]), ("End", []))):
        touch = {"touchPoints": [{"x": x, "y": y} for x, y in points], "timestamp": 1.8e9 + step / 20}
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", **touch})
    (thrown,) = guest.until(lambda: [entry for entry in entries if entry.seat == 0])
    assert isinstance(thrown.action, Pick)


def test_undo_and_hint_work_until_the_house_rules_forbid_them(table, phone):
    guest = seated(phone)
    table.start()
    guest.touch("confirm")
    guest.touch("hint")
    guest.shows("Chance to win", "#sheet")
    guest.touch("hint")
    guest.touch("pass")
    guest.shows("Waiting for Player 2")
    guest.touch("undo")
    guest.shows("Push", "#confirm")
    table.room.rules = HouseRules(hints=False, undo=False)
    guest.until(lambda: guest.words("#tools") == "Cards Race Help")


def test_a_watcher_cheers_a_rival_nudges_and_a_latecomer_claims_a_seat(table, phone):
    first = seated(phone)
    table.start()
    late = phone("uk")
    late.shows("вільне місце")
    late.touch("confirm")
    assert table.room.seat_of(late.member) == 1
    watcher = phone()
    watcher.touch("cheer", 1)
    assert table.room.take_signals() == [Cheered(Cheer.HOORAY)] and watcher.sensible_button() is None
    first.touch("confirm")
    first.touch("pass")
    first.touch("nudge", 1)
    late.shows("На вас чекають!", "#toast")


def test_a_bot_stands_in_and_gives_the_seat_back(table, phone):
    guest = seated(phone)
    entries = table.start().match.record.entries
    guest.tap("#open-help")
    guest.touch("stand")
    guest.until(lambda: any(entry.seat == 0 for entry in entries))
    guest.shows("Take my seat back", "#confirm")
    guest.touch("confirm")
    assert not table.room.lent


def test_a_second_tab_takes_the_seat_and_the_first_can_ask_for_it_again(table, phone):
    guest = seated(phone)
    table.start()
    first = guest.page
    guest.new_tab()
    guest.open(table.link)
    guest.shows("Roll!", "#confirm")
    second, guest.page = guest.page, first
    guest.shows("open somewhere else", "#curtain")
    guest.tap("#again")
    guest.touch("confirm")
    guest.until(lambda: second.is_visible("#again"))
    assert len(table.room.members) == 1


def test_a_missed_heartbeat_brings_the_phone_back_with_its_tap(table, phone):
    with closing(Cutter(table.link)) as cutter:
        guest = seated(phone, link=cutter.link)
        table.start()
        guest.settle()
        cutter.mute(to_host=True)
        cutter.mute(to_host=False)
        guest.tap("#confirm")
        guest.shows("Push", "#confirm")


def test_each_goodbye_is_explained_in_the_phones_language(table, phone):
    guest = seated(phone, "uk")
    table.room.remove(guest.member)
    guest.shows("Господар", "#curtain")
    for link in (table.link + "x", table.link.partition("#")[0]):
        guest.new_tab()
        guest.page.goto(link)
        guest.shows("посилання", "#curtain")
        assert guest.sensible_button() is None
    assert not table.room.members


def test_no_tap_is_lost_or_played_twice(browser):
    tally = soak(browser, mishaps=15, seed=1, phones=2, to_the_finish=False)
    assert (tally["reload"], tally["double_tap"], tally["records_checked"]) == (3, 3, 1)


def test_a_phone_races_a_mouse_and_bots_in_the_window_to_the_finish(browser, monkeypatch):
    monkeypatch.setattr("game.net.limits.MESSAGES_A_SECOND", 10_000)
    with (
        closing(Driver()) as driver,
        closing(Handset(browser, lambda: driver.step(3, 0.1), size=SIZES[1])) as guest,
    ):
        driver.drawing, driver.app.settings.animation_speed = False, 50
        driver.app.flow.lobby()
        guest.open(driver.app.flow.rooms.open().entrances.links()[0])
        guest.tap("#confirm")
        guest.shows("You are in")
        driver.scene.start()
        think_at_once(host_of(scene := driver.showing(RaceScene)))

        def next_button():
            if driver.scene is scene:
                take_turn(driver, scene, 0, MOUSE)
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
        assert guest.words("#result h1") == title
        assert check(record).divergence is None and not guest.errors
