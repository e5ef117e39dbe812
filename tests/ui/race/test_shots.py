"""The screen follows the round."""

from itertools import groupby, permutations

import pytest

from game.courses.setups import build_setup
from game.play.seats.devices import LEFT_KEYS, MOUSE, RIGHT_KEYS
from game.play.shown.state import Status
from game.play.words.terms import card_words, position_words
from game.rules import COLOURS, PUSH, Ask, Die, Face, Zone
from game.rules.state import Stage
from game.ui.drawing.metrics import Metrics
from game.ui.input.intents import Command
from game.ui.race.laying_out.shots import lay_out
from game.ui.race.layout import Shot
from game.ui.race.seats.sides import columns_for
from game.ui.scenes.overview import OverviewScene
from tools.driving.playing import asked, open_race, play_until, race_of, record_of, seated, take_turn, until
from tools.driving.recorded_races import new_match
from tools.driving.situations import crowded, match_where, setup_that_asks, show

CAT, COIN, SWORD = (Die.WHITE, Face.SYMBOL), (Die.LIGHT_GREY, Face.COIN), (Die.RED, Face.SYMBOL)
TABLES = [
    (([0], []), 2),
    (([1], []), 4),
    (([0], [1]), 2),
    (([0], [1]), 4),
    (([0], [1, 2]), 4),
    (([0, 3], [1, 2]), 4),
    *(
        (columns, seats)
        for columns in (([0], []), ([0], [1]), ([0], [1, 2]), ([0, 3], [1, 2]))
        for seats in (5, 8)
    ),
    *((([], []), seats) for seats in range(2, 9)),
]


@pytest.mark.parametrize(("columns", "seats"), TABLES)
@pytest.mark.parametrize("size", [(1920, 1080), (1280, 800), (3440, 1440)])
def test_the_strip_and_the_big_buttons_never_move_and_no_parts_overlap(columns, seats, size):
    layouts = lay_out(Metrics(size), columns, seats).values()
    assert len({(tuple(at.top), *(tuple(panel.footer) for panel in at.panels)) for at in layouts}) == 1
    for at in layouts:
        parts = [at.top, at.course, *at.cards, at.story]
        for panel in filter(None, (*at.panels, at.middle)):
            assert Metrics(size).screen.contains(panel.whole) and panel.whole.contains(panel.name)
            parts += [panel.name, panel.counters, panel.hits, panel.totals, panel.tray, panel.footer]
            parts += [*panel.rows.values(), *panel.tools]
        assert [(a, b) for a, b in permutations(filter(None, parts), 2) if a.colliderect(b)] == []


def scripted(driver, *tosses):
    """One person, who throws these hits, against a bot. Each owns every kind of die."""
    match = new_match(crowded(limit=25), seated(LEFT_KEYS, "baseline"), seed=1)
    match.race.streams[0].script += tosses
    scene = open_race(driver, LEFT_KEYS, "baseline", match=match, speed=1)
    until(driver, lambda: scene.desks[0].prompt)
    return scene


def test_a_round_alone_is_roll_then_run_then_shop(blind):
    scene, shots = scripted(blind, (CAT, *[COIN] * 5)), []
    while scene.arena.shown.round == 1:
        shots.append(scene.arena.director.shot)
        if asked(scene, 0) is Ask.PUSH:
            blind.press(LEFT_KEYS, Command.PASS)
        take_turn(blind, scene, 0, LEFT_KEYS)
        blind.step(dt=0.05)
    assert [shot for shot, _ in groupby(shots)][:3] == [Shot.ROLL, Shot.RUN, Shot.SHOP]


def test_totals_count_up_as_hits_land_and_the_course_shows_their_reach(blind):
    scene, totals = scripted(blind, (CAT, CAT, COIN, COIN, COIN)), []
    blind.press(LEFT_KEYS, Command.CONFIRM)
    for _ in range(200):
        blind.step(dt=0.02)
        tally = scene.arena.panels[0].running_totals.shown
        assert tally.feet <= 2 * sum(piece.die is Die.WHITE for piece in scene.arena.shown.seats[0].active)
        totals.append(tally.feet)
    assert [feet for feet, _ in groupby(totals)] == [0, 1, 2, 3, 4]
    assert "4[foot] 3[coin]" in blind.words()
    track = scene.arena.setup.track
    assert min(map(track.steps_to_go, scene.arena.lights[0].prices)) == track.steps_to_go(track.start) - 4


def seconds_of_a_bust(driver, hits):
    scene = scripted(driver, hits, ())
    for command in (Command.CONFIRM,) * 2:
        until(driver, lambda: scene.desks[0].prompt)
        driver.wait(0.5)
        driver.press(LEFT_KEYS, command)
    assert [entry.action for entry in record_of(scene).entries if entry.seat == 0][-1] == PUSH
    until(driver, lambda: scene.arena.shown.seats[0].rounds[0].lost_to_a_bust, dt=0.02)
    frames = 0
    while scene.arena.shown.seats[0].zones[Zone.ACTIVE]:
        driver.step(dt=0.02)
        frames += 1
    return frames * 0.02


def test_a_bust_says_what_it_took_and_lasts_longer_the_more_that_is(blind):
    poor = seconds_of_a_bust(blind, (COIN,) * 3)
    assert "[bust] Bust! Lost 3[coin], won 1[fan]" in blind.words()
    assert seconds_of_a_bust(blind, (CAT, CAT, *[COIN] * 6)) > poor + 0.15


def test_a_tied_sword_fight_is_explained(blind):
    match = new_match(crowded(limit=25), seated(LEFT_KEYS, RIGHT_KEYS), seed=1)
    for stream in match.race.streams:
        stream.script.append((SWORD, COIN))
    scene = open_race(blind, LEFT_KEYS, RIGHT_KEYS, match=match, speed=1)
    for command in (Command.CONFIRM, Command.PASS):
        until(blind, lambda: all(desk.prompt for desk in scene.desks.values()))
        for device in (LEFT_KEYS, RIGHT_KEYS):
            blind.press(device, command)
    until(blind, lambda: scene.arena.shown.seats[0].swords is not None)
    verdict = f"A tie: Player {match.record.start_seat + 1} wins, being first in turn"
    assert any(words.startswith(verdict) for words in blind.words())


def test_bots_run_one_at_a_time_and_before_the_person_chooses(blind):
    scene, runs = open_race(blind, LEFT_KEYS, "baseline", "baseline", "baseline", speed=1), set()
    arena = scene.arena
    while arena.shown.round < 4:
        moving = [figure.seat for figure in arena.board.figures if figure.moving]
        assert moving in ([], list(arena.director.spotlight))
        runs.update(moving)
        if asked(scene, 0) is Ask.MOVE:
            assert all(seat.has_moved for seat in arena.shown.seats[1:])
        take_turn(blind, scene, 0, LEFT_KEYS)
        blind.step(dt=0.05)
    assert len(runs) > 2


def test_the_finish_is_announced_before_the_round_that_reaches_it(blind):
    scene, warned = open_race(blind, LEFT_KEYS, "baseline", "baseline", setup=build_setup()), {}

    def is_over():
        warned[scene.arena.shown.round] = bool(scene.arena.strip.could_finish)
        return scene.arena.shown.is_last_round

    play_until(blind, scene, {0: LEFT_KEYS}, is_over)
    assert warned[scene.arena.shown.round]
    assert not any(warned.get(number) for number in range(5))


@pytest.mark.parametrize("ask", Ask, ids=lambda ask: ask.id)
@pytest.mark.parametrize("others", [["baseline"] * 2, ["human"] * 3], ids=["alone", "four"])
def test_no_prompt_hides_the_seats_dice_the_course_or_the_cards(blind, ask, others):
    match = match_where(setup_that_asks(ask), [ask, *[None] * len(others)])
    scene = show(blind, match, [LEFT_KEYS, *others])
    until(blind, lambda: asked(scene, 0) is ask)
    arena, at = scene.arena, scene.arena.panels[0].at
    assert at.tray or None in at.rows
    assert {Zone.DRAW, Zone.DISCARD} <= at.rows.keys() or len(others) == 3
    if sheet := arena.arranged(0):
        is_of_dice = ask in (Ask.LOSE, Ask.GIVE, Ask.GAIN, Ask.BORROW)
        course = (is_of_dice and arena.at.minimap) or arena.at.course
        assert sheet.box.collidelist([at.hits, *at.rows.values(), course, *arena.at.cards]) == -1
        assert not at.tray or sheet.box.top - at.tray.top >= 24


@pytest.mark.parametrize("device", [LEFT_KEYS, RIGHT_KEYS, MOUSE], ids=str)
def test_one_press_shows_the_course_and_the_cards_and_one_more_returns(blind, device):
    scene = show(blind, match_where(crowded(), [Ask.PUSH, None]), [device, "human"])
    played = len(record_of(scene).entries)
    for expected in (OverviewScene, type(scene)):
        blind.click(
            (scene.arena.at.top.right - 40, scene.arena.at.top.bottom - 14)
        ) if device == MOUSE else blind.press(device, Command.OVERVIEW)
        assert isinstance(blind.scene, expected)
        if expected is OverviewScene:
            assert {card_words(scene.arena.setup, die) for die in COLOURS} <= set(blind.words())
    assert len(record_of(scene).entries) == played


@pytest.mark.parametrize("count", [2, 3, 4])
def test_each_half_of_the_keyboard_gets_a_panel_on_its_own_side(count):
    for devices in permutations([RIGHT_KEYS, LEFT_KEYS, MOUSE, "human"], count):
        left, right = ([devices[seat] for seat in column] for column in columns_for(seated(*devices)))
        assert RIGHT_KEYS not in left
        assert LEFT_KEYS not in right


def test_a_resumed_race_still_warns_of_the_finish(blind):
    def is_near(race):
        return race.table.setup.track.steps_to_go(race.table.players[0].place) in (1, 2)

    match = match_where(build_setup(), [Ask.DRAW, None], from_round=7, fits=is_near, bots=["baseline"])
    scene = show(blind, match, [LEFT_KEYS, "human"])
    for _step in blind.app.chores[0]:
        pass
    assert 0 in scene.arena.strip.flagged
    scene.arena.shown.seats[0].status = Status.DONE
    assert 0 not in scene.arena.strip.flagged


def test_the_totals_stay_up_while_a_card_asks_before_the_hits_are_paid(blind):
    def is_before_the_count(race):
        return race.table.stage is not Stage.ROLL and race.view(0).forecast().gain.coins

    scene = show(
        blind,
        match_where(crowded("race-4"), [Ask.ROLL, None], fits=is_before_the_count),
        [LEFT_KEYS, "human"],
    )
    blind.wait(1)
    assert scene.arena.panels[0].running_totals.shown.coins == race_of(scene).view(0).forecast().gain.coins


def test_alone_the_dice_to_clear_out_are_large_name_their_zones_and_hide_no_rival(blind):
    def has_several_zones(race):
        return len({piece.zone for piece in race.decision(0).options.offered}) > 2

    match = match_where(crowded("race-2"), [Ask.LOSE, None, None, None], fits=has_several_zones)
    scene = show(blind, match, [LEFT_KEYS, *["baseline"] * 3])
    until(blind, lambda: asked(scene, 0) is Ask.LOSE)
    arena, sheet = scene.arena, scene.arena.arranged(0)
    assert sheet.box.collidelist([panel.at.whole for panel in arena.panels[1:]]) == -1
    assert min(chip.width for chip in sheet.chips.values()) >= arena.px(80)
    captions = [item for item in blind.written() if item.covered.collidelist(list(sheet.chips.values())) >= 0]
    assert len(captions) == len(sheet.chips)


def test_a_rival_who_has_passed_says_so_however_many_its_hits(blind):
    def has_passed_with_many(race):
        return 1 not in race.waiting_seats() and len(race.table.players[1].active) > 7

    show(blind, match_where(crowded(), [Ask.PUSH, None], fits=has_passed_with_many), [LEFT_KEYS, "baseline"])
    assert "Passed" in blind.words()


def test_a_panel_gives_the_same_place_as_the_strip_in_the_middle_of_a_run(blind):
    scene = open_race(blind, LEFT_KEYS, "baseline", "baseline", speed=1)
    arena = scene.arena

    def is_just_overtaken():
        return arena.strip.position_of(0) > max(0, arena.shown.position_of(0))

    play_until(blind, scene, {0: LEFT_KEYS}, is_just_overtaken)
    words = [item.text for item in blind.written() if arena.panels[0].at.counters.colliderect(item.covered)]
    assert position_words(arena.strip.position_of(0)) in words
