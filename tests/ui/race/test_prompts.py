import re

import pytest

from game import i18n
from game.play.seats.devices import LEFT_KEYS, MOUSE
from game.play.words.terms import card_words, has_power
from game.rules import CARDS, COLOURS, PASS, Ask, Die, Face, Pick
from game.rules.revisions import under_revision
from game.ui.art.runners import runner_portrait
from game.ui.drawing import draw
from game.ui.input.intents import Command
from game.ui.race.help.topics import topics_for
from game.ui.race.parts import sheet as sheet_part
from game.ui.race.parts.sheet import arrange
from tools.driving import situations
from tools.driving.playing import act, asked, open_race, press
from tools.driving.situations import PUBLISHED, crowded, each_new_prompt, match_where, setup_that_asks, show


def facing(driver, ask, device):
    match = match_where(setup_that_asks(ask), [ask, None, None])
    driver.drawing = False
    scene = show(driver, match, [device, "human", "human"])
    return scene, match.record.entries, match.race.decision(0)


def use_largest_text(driver, language):
    driver.app.settings.text_size, driver.app.settings.language = 125, language
    driver.app.apply_settings()
    driver.drawing = False


def assert_readable(driver):
    written = driver.written()
    assert {item.text for item in written if not item.fits} == set()
    assert {item.text for item in written if draw.contrast(item.colour, item.behind) < 4.5} == set()
    assert min(item.px for item in written) >= 12
    if i18n.language() == "uk":
        assert {
            item.text for item in written if re.search(r"[A-Za-z]", re.sub(r"\[.*?\]", "", item.text))
        } == set()


@pytest.mark.parametrize("ask", Ask, ids=lambda ask: ask.id)
def test_every_kind_of_decision_is_answered_by_keys_and_by_mouse(driver, ask):
    for device in (LEFT_KEYS, MOUSE):
        scene, entries, decision = facing(driver, ask, device)
        before = len(entries)
        if decision.card is not None:
            name = scene.arena.setup.card(decision.card).name
            assert name in scene.arena.controls[0].sheet.title
        press(driver, scene, 0, device, Command.CONFIRM)
        (entry,) = entries[before:]
        assert entry.seat == 0
        assert entry.action in decision.options
        assert entry.action != PASS


@pytest.mark.parametrize("ask", [Ask.RESCUE, Ask.DISCARD, Ask.ROLL, Ask.STEP, Ask.REWARD, Ask.SHOP])
def test_the_second_button_declines(driver, ask):
    scene, entries, _ = facing(driver, ask, MOUSE)
    press(driver, scene, 0, MOUSE, Command.PASS)
    assert entries[-1].action == PASS


def test_adding_a_die_to_a_full_draw_drops_the_least_wanted(driver):
    keys = LEFT_KEYS
    scene, entries, _ = facing(driver, Ask.DRAW, keys)
    prompt = scene.desks[0].prompt
    default, worst = list(prompt.chosen), prompt.kinds[-1]
    assert worst not in default
    driver.press(keys, Command.LEFT, Command.UP, Command.CONFIRM)
    assert sorted(entries[-1].action.pieces) == sorted([*default[:-1], worst])


def test_a_draw_that_is_short_cannot_be_rolled_and_says_why(driver):
    scene, entries, _ = facing(driver, Ask.DRAW, MOUSE)
    before, chip = len(entries), scene.arena.arranged(0).chips[0]
    driver.click((chip.centerx, chip.bottom - 2))
    assert "Choose 1 more" in driver.words()
    press(driver, scene, 0, MOUSE, Command.CONFIRM)
    assert len(entries) == before
    driver.click(chip.center)
    press(driver, scene, 0, MOUSE, Command.CONFIRM)
    assert isinstance(entries[-1].action, Pick)


def test_one_press_does_not_lose_a_good_die_that_could_be_kept(driver):
    def only_good_dice(race):
        options = race.decision(0).options
        return options.may_decline and all(piece.die is not Die.LIGHT_GREY for piece in options.offered)

    keys, match = LEFT_KEYS, match_where(crowded("race-2"), [Ask.LOSE, None], fits=only_good_dice)
    show(driver, match, [keys, "human"])
    before = len(match.record.entries)
    driver.press(keys, Command.CONFIRM)
    assert len(match.record.entries) == before
    driver.press(keys, Command.RIGHT, Command.CONFIRM)
    assert isinstance(match.record.entries[-1].action, Pick)


def test_the_mouse_pages_to_the_last_of_many_faces(driver):
    scene, entries, _ = facing(driver, Ask.BORROW, MOUSE)
    choices = scene.desks[0].prompt.choices
    while len(choices) - 1 not in (at := scene.arena.arranged(0)).chips:
        driver.click(at.turns[max(at.turns)].center)
    driver.click(at.chips[len(choices) - 1].center)
    press(driver, scene, 0, MOUSE, Command.CONFIRM)
    assert entries[-1].action == choices[-1]


@pytest.mark.parametrize("language", i18n.languages())
def test_no_text_overflows_in_any_prompt_of_any_card(driver, language):
    use_largest_text(driver, language)
    seen = set()
    for setup_id in PUBLISHED:
        for scene, seat, _ in each_new_prompt(driver, crowded(setup_id), seen, [2], widest_names=True):
            desk, limit = scene.desks[seat], scene.arena.panels[seat].at.sheet
            for _ in range(8 if desk.prompt.asked.decision.ask is Ask.SHOP else 2):
                assert_readable(driver)
                sheet = scene.arena.arranged(seat)
                assert sheet is None or limit.contains(sheet.box)
                desk.prompt.steer(1, 0, 1)
                scene.resume()
    assert len({card for _, card, _ in seen} - {None}) >= len(CARDS) // 3
    assert len({ask for ask, _, _ in seen}) >= len(Ask) - 2


@pytest.mark.parametrize("language", i18n.languages())
def test_every_explanation_fits_a_small_panel_in_a_few_pages(driver, language):
    use_largest_text(driver, language)
    for setup_id in PUBLISHED:
        scene = open_race(driver, *situations.four_devices(driver), setup=crowded(setup_id))
        limit = scene.arena.panels[0].at.sheet
        for topic in topics_for(scene.arena, 0):
            at = arrange(topic.sheet, limit, scene.metrics)
            assert limit.contains(at.box)
            pages = at.body.pages if at.body else ()
            assert " ".join(pages).split() == topic.sheet.text.split()
            assert len(pages) <= 3, topic.sheet


@pytest.mark.parametrize("language", i18n.languages())
@pytest.mark.parametrize("people", [1, 2, 3])
def test_no_text_overflows_beside_bots(driver, language, people):
    use_largest_text(driver, language)
    players = [*situations.four_devices(driver)[:people], *["baseline"] * (4 - people)]
    scene = open_race(driver, *players, setup=crowded("race-6"), speed=5)
    for _ in range(25):
        for seat in range(people):
            if (prompt := scene.desks[seat].prompt) and (action := prompt.decline() or prompt.confirm()):
                act(scene, seat, action)
        driver.step(3, dt=0.1)
        assert_readable(driver)


def test_a_seat_on_the_other_course_chooses_in_its_own_panel(driver):
    match = situations.finale_on_both_courses()
    laps = [player.place.lap for player in match.race.table.players]
    seat = laps.index(0)
    players = situations.four_devices(driver)[:3]
    players.insert(seat, MOUSE)
    scene = show(driver, match, players)
    driver.wait(2)
    assert scene.arena.board.lap == 1
    inset = scene.arena.arranged(seat).inset
    assert scene.arena.panels[seat].at.whole.contains(inset)
    places = list(scene.desks[seat].prompt.prices)
    wanted = scene.arena.board.place_at(inset.center, places, seat)
    driver.click(inset.center)
    press(driver, scene, seat, MOUSE, Command.CONFIRM)
    assert match.record.entries[-1].action.place == wanted


@pytest.mark.parametrize("language", i18n.languages())
def test_the_overview_shows_every_card_in_full(driver, language):
    use_largest_text(driver, language)
    for setup_id in PUBLISHED:
        scene = open_race(driver, LEFT_KEYS, "baseline", setup=setup_id)
        driver.press(LEFT_KEYS, Command.OVERVIEW)
        assert_readable(driver)
        assert {card_words(scene.arena.setup, die) for die in COLOURS} - set(driver.words()) == set()


@pytest.mark.parametrize("language", i18n.languages())
def test_a_rival_to_choose_has_a_face_and_a_name_that_fits(driver, language, monkeypatch):
    use_largest_text(driver, language)
    faces = set()
    monkeypatch.setattr(
        sheet_part, "runner_portrait", lambda runner, size: faces.add(runner) or runner_portrait(runner, size)
    )
    match = match_where(setup_that_asks(Ask.RIVAL), [Ask.RIVAL, None, None, None])
    scene = show(driver, match, situations.four_devices(driver), widest_names=True)
    assert_readable(driver)
    rivals = [scene.desks[0].prompt.choices[chip].rival for chip in scene.arena.arranged(0).chips]
    assert len(rivals) > 1
    assert faces == {scene.arena.entrants[rival].runner for rival in rivals}


def test_the_window_s_totals_leave_out_a_payment_that_is_on_offer(blind):
    def offers_coins(race):
        return race.decision(0).options[0].gain.coins

    match = match_where(setup_that_asks(Ask.PAYMENT), [Ask.PAYMENT, None], fits=offers_coins)
    scene = show(blind, match, [LEFT_KEYS, "human"])
    blind.wait(1)
    assert scene.arena.panels[0].running_totals.shown.coins == match.race.table.players[0].coins


def test_a_power_face_that_does_nothing_is_not_offered(driver):
    scene, _, decision = facing(driver, Ask.SHOW, LEFT_KEYS)
    powers = {option.die for option in decision.options if option != PASS and option.face is Face.POWER}
    offered = {option.die for option in scene.desks[0].prompt.choices if option.face is Face.POWER}
    assert offered == {die for die in powers if has_power(scene.arena.setup, die)} != powers


def test_a_draw_that_another_follows_does_not_say_roll(blind):
    def has_no_limit(race):
        me = race.table.players[0]
        return me.no_limit and me.draw and me.discard and len(me.draw) + len(me.roll) > me.limit

    setup = under_revision(crowded(limit=6, cards=["champion"]), 1)
    scene = show(blind, match_where(setup, [Ask.DRAW, None], fits=has_no_limit), [LEFT_KEYS, "human"])
    labels = []
    while asked(scene, 0) is Ask.DRAW:
        labels.append(scene.arena.controls[0].primary.label)
        blind.press(LEFT_KEYS, Command.CONFIRM)
        blind.wait(1)
    assert labels == ["Draw these", "Roll!"]
