"""Capture the README's pictures from the real game: `python -m tools.generate.trailer`."""

import os
from contextlib import closing
from dataclasses import replace
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame
from PIL import Image

from game.courses.setups import build_setup
from game.modes.season.perks import WARES
from game.modes.season.run import Finish
from game.paths import scratch_home
from game.play.seats.devices import LEFT_KEYS, Device
from game.rules import Ask, Race
from game.rules.cards import FAMILIES
from game.ui.scenes.race import RaceScene
from tools.driving import playing, seasons, situations
from tools.driving.driver import Driver
from tools.driving.screens import in_a_season

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"
_SIZE, _STILL_SIZE, _SHOWN_SIZE = (1920, 1080), (1440, 810), (896, 504)
_RIVALS = "sprocket@easy", "pip@normal", "plum@hard"
_FRAME, _THINKING, _LONGEST = 0.08, 0.7, 20.0


def _picture(driver: Driver) -> Image.Image:
    return Image.frombytes("RGB", _SIZE, pygame.image.tobytes(driver.app.window.surface, "RGB"))


def _has_a_good_hand(race: Race) -> bool:
    player = race.table.players[0]
    colours = {piece.die for piece in player.draw + player.roll + player.active}
    is_early = all(race.table.setup.track.steps_to_go(each.place) > 14 for each in race.table.players)
    return is_early and (
        player.feet >= 5
        or (not player.busted and not player.active and len(colours) >= 4 and player.credits >= 4)
    )


def _start(driver: Driver, setup_id: str, asks: list[Ask | None], people: int, from_round: int) -> RaceScene:
    devices = [situations.four_devices(driver)[0], LEFT_KEYS][:people]
    match = situations.match_where(build_setup(setup_id), asks, from_round, _has_a_good_hand, bots=["normal"])
    players: list[Device | str] = [*devices, *_RIVALS[people - 1 :]]
    scene = playing.open_race(driver, *players, setup=match.record.setup, match=match, speed=1)
    for desk in scene.desks.values():
        desk.tips = None
    scene.resume()
    while driver.app.chores:
        for _step in driver.app.chores.popleft():
            pass
    driver.finish_work_ahead()
    return scene


def _one_round(driver: Driver) -> list[Image.Image]:
    scene = _start(driver, "race-1", [Ask.DRAW] * 4, people=1, from_round=5)
    driver.wait(0.3)
    pad = next(iter(driver.pads))
    playing.take_turn(driver, scene, 0, pad)
    # The first picture is all that some viewers show, so the dice are in the air already.
    driver.wait(0.8)
    frames: list[Image.Image] = []
    this_round, thought = scene.arena.shown.round, 0.0
    while scene.arena.shown.round == this_round and len(frames) * _FRAME < _LONGEST:
        driver.step(dt=_FRAME)
        driver.finish_work_ahead()
        frames.append(_picture(driver).resize(_SHOWN_SIZE, Image.Resampling.LANCZOS))
        thought = thought + _FRAME if scene.desks[0].prompt else 0
        if thought > _THINKING:
            playing.take_turn(driver, scene, 0, pad)
    return frames[:-1]


def _season_route(driver: Driver) -> None:
    """Open a Season before its third race."""
    season = seasons.fresh()
    finishes = Finish(1, 2, 11, 4), Finish(1, 1, 10, 5)
    perks, kept = tuple(season.shuffled("trailer", WARES)[:3]), (FAMILIES[0][0].id, FAMILIES[4][0].id)
    season = replace(season, perks=perks, kept=kept, purse=5, finishes=finishes)
    driver.app.flow.title()
    in_a_season(lambda: [season], "Continue")(driver, next(iter(driver.pads)))
    driver.finish_work_ahead()
    driver.wait(1)


def _save_still(driver: Driver, name: str) -> None:
    still = _picture(driver).resize(_STILL_SIZE, Image.Resampling.LANCZOS)
    still.save(IMAGES / name, quality=80, optimize=True)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with scratch_home(), closing(Driver(_SIZE, "en")) as driver:
        first, *rest = _one_round(driver)
        # With no key frames, each frame holds only what has changed.
        first.save(
            IMAGES / "race.webp",
            save_all=True,
            append_images=rest,
            duration=round(_FRAME * 1000),
            quality=45,
            method=4,
            kmax=0,
        )
        _start(driver, "race-4", [Ask.MOVE, Ask.SHOP, None, None], people=2, from_round=5)
        driver.wait(4)
        _save_still(driver, "two-people.jpg")
        _season_route(driver)
        _save_still(driver, "season.jpg")


if __name__ == "__main__":
    main()
