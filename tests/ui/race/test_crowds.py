"""Five to eight seats, and the screen on which nobody decides."""

from itertools import combinations

import pytest
from pygame import Vector2

from game.courses.setups import build_setup
from game.play.seats.devices import LEFT_KEYS, Device, Kind
from game.play.words.terms import card_words, seat_mark
from game.rules import PASS, PUSH, Ask, Die, Face, events
from game.rules.movement import Stride
from game.ui.race.board import sprites
from game.ui.race.layout import Shot
from game.ui.race.seats.sides import columns_for
from tools.driving.moments import MOMENTS, stage
from tools.driving.playing import host_of, open_race, seated, until
from tools.driving.recorded_races import decision_of, new_match
from tools.driving.situations import crowded, mixed_table, show

PHONE, OTHER_PC = Device(Kind.PHONE), Device(Kind.OTHER_PC)
COIN, FOOT, CREDIT = (Die.LIGHT_GREY, Face.COIN), (Die.DARK_GREY, Face.FOOT), (Die.START, Face.CREDIT)


def rolled(*hits, then=()):
    """A match in which each seat has rolled these hits, and will roll `then` if it pushes."""
    match = new_match(crowded(limit=25), seated(*["human"] * len(hits)), seed=1)
    for seat, each in enumerate(hits):
        match.race.streams[seat].script += [each, then]
        while (decision := decision_of(match.race, seat)).ask is not Ask.PUSH:
            match.apply(seat, decision.options[0])
    return match


def words_in(driver, area):
    return " ".join(item.text for item in driver.written() if area.contains(item.covered.clip(item.box)))


@pytest.mark.parametrize(
    ("players", "with_panels"),
    [
        ([LEFT_KEYS, PHONE, OTHER_PC, "easy"], [0, 1]),
        ([LEFT_KEYS, PHONE, OTHER_PC, "easy", "easy"], [0]),
        ([PHONE, "easy"], []),
        (["easy", "easy"], []),
        (["human"] * 5, []),
    ],
)
def test_who_has_a_panel(players, with_panels):
    left, right = columns_for(seated(*players))
    assert sorted([*left, *right]) == with_panels


def test_each_tile_has_its_runners_name_shape_and_total(blind):
    match = rolled(*[(COIN,) * (3 + seat % 4) for seat in range(8)])
    arena = show(blind, match, mixed_table(blind, 1, 7, 0)).arena
    written = blind.written()
    assert all(item.fits for item in written)
    for seat, tile in enumerate(arena.panels[1:], start=1):
        words = " ".join(item.text for item in written if tile.at.whole.contains(item.box))
        assert all(each in words for each in (tile.name, seat_mark(seat), f"{3 + seat % 4}[coin]"))


def test_a_broadcast_gives_the_middle_to_the_boldest_then_to_the_last_and_shows_the_cards_to_shoppers(blind):
    match = rolled(*[(COIN,) * 3 + (FOOT,) * feet for feet in (1, 1, 1, 0, 0, 2)])
    scene = show(blind, match, mixed_table(blind, 0, 6, 0))
    arena, host = scene.arena, host_of(scene)
    assert "Player 6 rolls" in words_in(blind, arena.at.middle.whole)
    for seat in (0, 1, 3, 4, 5):
        host._play(seat, PASS)
    blind.step(2)
    assert "Player 3 rolls" in words_in(blind, arena.at.middle.whole)
    host._play(2, PASS)
    until(blind, lambda: arena.controls[5].ask is Ask.MOVE and arena.controls[4].ask is Ask.SHOP)
    assert arena.director.shot is Shot.RUN
    host._play(0, match.race.decision(0).options[0])
    until(blind, lambda: arena.controls[0].ask is Ask.SHOP)
    assert card_words(arena.setup, Die.WHITE) in blind.words()


def test_few_of_a_broadcasts_trays_tumble_at_once_but_every_push_is_told(blind):
    scene = show(blind, rolled(*[(COIN,) * 3] * 8, then=(FOOT,)), mixed_table(blind, 0, 8, 0))
    arena, blind.app.speed_override = scene.arena, 1
    for seat in range(8):
        host_of(scene)._play(seat, PUSH)
    blind.step(3)
    assert sum(not panel.tray.settled for panel in arena.in_view) == 4
    assert sum(panel.tray.is_rattling for panel in arena.panels) == 5
    until(blind, lambda: arena.timeline.idle)
    assert [(panel.stake.feet, panel.has_landed) for panel in arena.panels] == [(1, True)] * 8


def test_a_crowd_runs_together_and_only_its_longest_run_has_the_camera(blind):
    setup = build_setup()
    arena = show(blind, new_match(setup, seated(*["human"] * 8), 1), mixed_table(blind, 1, 7, 0)).arena
    blind.app.speed_override, track, way = 1, setup.track, [setup.track.start]
    for _ in range(7):
        way.append(max((at for at in track.neighbours(way[-1]) if not track.is_water(at)), key=track.rank))
    steps = {1: 2, 2: 6, 3: 7, 4: 7, 5: 1, 6: 3, 7: 2}
    arena.timeline.add(
        events.Moved(seat, tuple(map(Stride, way[1 : count + 1]))) for seat, count in steps.items()
    )
    together, watched = 0, set()
    while not arena.timeline.idle:
        blind.step(dt=0.05)
        together = max(together, sum(figure.moving for figure in arena.board.figures))
        watched.update(arena.director.spotlight)
    assert together >= 6 and watched == {3}
    assert [figure.place for figure in arena.board.figures[1:]] == [way[count] for count in steps.values()]


def test_the_sword_fight_gives_all_eight_counts(blind):
    staged = stage(blind, MOMENTS["fight"], 1, seats=8)
    staged.play_for(1.2)
    written = [
        item for item in blind.written() if item.text.endswith("[sword]") and "[foot]" not in item.text
    ]
    assert sorted(item.text[-8] for item in written) == sorted("32012012")
    assert all(item.fits for item in written)


def test_eight_marks_on_one_space_of_the_small_map_leave_each_face_in_sight(blind):
    board = open_race(blind, *mixed_table(blind, 1, 7, 0)).arena.board
    for figure in board.figures:
        figure.at = board.figures[0].at
    spots = [Vector2(x, y) for _seat, x, y in sprites.marks_on_map(board._camera.now, board.figures, 34)]
    assert min(one.distance_to(other) for one, other in combinations(spots, 2)) > 34 * 0.6


def test_credits_at_stake_are_told_from_those_in_the_purse(blind):
    first = new_match(crowded(limit=25), seated("human", "human"), seed=1).record.start_seat
    match = rolled(*[(COIN, COIN, CREDIT if seat == first else COIN) for seat in range(2)])
    arena = show(blind, match, mixed_table(blind, 2, 0, 0)).arena
    assert "+1[credit]" in words_in(blind, arena.panels[first].at.totals)
    for seat in range(2):
        host_of(blind.scene)._play(seat, PASS)
    blind.wait(1)
    assert " 1[credit]" in words_in(blind, arena.panels[first].at.totals)


def test_after_a_bust_the_bright_dice_are_those_that_are_kept(blind):
    match = rolled((COIN,) * 3, (COIN,) * 3)
    match.apply(0, PUSH)
    while decision_of(match.race, 0).ask is not Ask.DISCARD:
        match.apply(0, PASS)
    chips = show(blind, match, [LEFT_KEYS, "human"]).arena.controls[0].sheet.chips
    assert {chip.face[0] for chip in chips if chip.dim} == {Die.LIGHT_GREY, Die.DARK_GREY}
    assert all(chip.caption.startswith("Discard" if chip.dim else "Keep") for chip in chips)
