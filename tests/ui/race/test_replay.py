import pygame
import pytest

from game.play.seats.devices import LEFT_KEYS
from game.ui.input.intents import Command
from game.ui.scenes.replay import ReplayScene
from tests.play.agreement import assert_agrees
from tools.driving.playing import finished_record, until


@pytest.fixture
def replay(blind):
    return blind.open(ReplayScene(blind.app, finished_record()))


def test_a_paused_replay_stands_still_until_it_is_played(blind, replay):
    blind.wait(2)
    blind.click("Pause")
    told = repr(replay.arena.shown.seats)
    blind.wait(5)
    assert repr(replay.arena.shown.seats) == told
    blind.press(LEFT_KEYS, Command.CONFIRM)
    blind.wait(5)
    assert repr(replay.arena.shown.seats) != told


def test_a_jump_takes_the_old_rounds_banner_away(blind, replay):
    until(blind, lambda: replay.arena.shown.round == 2, dt=0.05)
    blind.wait(0.7)
    blind.click("Pause")
    banner = pygame.Rect(replay.arena.at.stage.centerx, replay.arena.at.top.bottom + 20, 40, 20)
    with_banner = picture_of(blind, banner)
    replay.jump_to(2)
    assert picture_of(blind, banner) != with_banner


def test_a_jump_while_paused_shows_the_round_as_it_would_settle(blind, replay):
    blind.click("Pause")
    replay.jump_to(finished_record().rounds)
    blind.step()
    board, top = replay.arena.board, replay.arena.at.top
    strip, spots = picture_of(blind, top), [board.spot_of_runner(each.seat) for each in board.figures]
    for _ in range(30):
        replay.arena.update(0.1, 0, [1.0] * len(spots))
    assert picture_of(blind, top) == strip
    for figure, spot in zip(board.figures, spots, strict=True):
        assert board.spot_of_runner(figure.seat).distance_to(spot) < 2


def picture_of(driver, area):
    driver.app.render()
    return pygame.image.tobytes(driver.app.window.surface.subsurface(area), "RGB")


def seconds_for_round_one(driver, replay):
    replay.jump_to(1)
    frames = 0
    while replay.arena.shown.round == 1:
        driver.step(dt=0.02)
        frames += 1
    return frames * 0.02


def test_twice_the_speed_takes_half_the_time(blind, replay):
    normal = seconds_for_round_one(blind, replay)
    blind.click("Speed ×1")
    assert "Speed ×2" in blind.words()
    assert seconds_for_round_one(blind, replay) == pytest.approx(normal / 2, rel=0.1)


def test_keys_jump_to_any_round_and_the_replay_ends_as_the_race_did(blind, replay):
    record = finished_record()
    blind.press(LEFT_KEYS, Command.CONFIRM)
    replay.focus.index = 1
    for number in [*range(2, record.rounds + 1), 1]:
        blind.press(LEFT_KEYS, Command.RIGHT)
        assert replay.arena.shown.round == number
    blind.press(LEFT_KEYS, Command.LEFT)
    assert replay.arena.shown.round == record.rounds
    blind.click("Play")
    until(blind, lambda: replay.arena.timeline.idle, dt=1)
    assert_agrees(replay.arena.shown, record.snapshot.table)
