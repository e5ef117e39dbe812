"""Strips of frames of the race's big moments, from stated positions: `python -m tools.check.strips`."""

import argparse
import os
from itertools import product
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame
from pygame import Surface

from game.commands.flags import whole_number
from game.rules.numbers import BOX_SEATS
from game.rules.setup import MOST_SEATS
from tools.check.gallery import add_window_flags, window_for
from tools.driving.driver import Driver
from tools.driving.moments import MOMENTS, Moment, stage

_ACROSS = 4


def frames_of(driver: Driver, moment: Moment, people: int, seats: int, count: int) -> list[Surface]:
    """So many frames, evenly spread over the moment."""
    staged, frames = stage(driver, moment, people, seats), []
    for _ in range(count):
        staged.play_for(moment.seconds / count)
        driver.finish_work_ahead()
        driver.app.render()
        frames.append(driver.app.window.surface.copy())
    return frames


def strip_of(frames: list[Surface]) -> Surface:
    """The frames in rows, each a third of its size."""
    width, height = (side // 3 for side in frames[0].size)
    strip = Surface((width * _ACROSS, height * -(-len(frames) // _ACROSS)))
    for n, frame in enumerate(frames):
        small = pygame.transform.smoothscale(frame, (width - 4, height - 4))
        strip.blit(small, (n % _ACROSS * width, n // _ACROSS * height))
    return strip


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_window_flags(parser)
    parser.add_argument("--only", choices=MOMENTS, nargs="+", default=list(MOMENTS))
    parser.add_argument("--people", type=int, choices=range(1, 5), nargs="+", default=[1, 2, 4])
    parser.add_argument("--seats", type=int, choices=range(BOX_SEATS, MOST_SEATS + 1), default=BOX_SEATS)
    parser.add_argument("--frames", type=whole_number(1), default=12, help="in each strip")
    parser.add_argument("--out", type=Path, default=Path("gallery", "strips"))
    args = parser.parse_args()
    for name, people in product(args.only, args.people):
        with window_for(args) as driver:
            frames = frames_of(driver, MOMENTS[name], people, args.seats, args.frames)
            folder = args.out / f"{name}-{people}"
            folder.mkdir(parents=True, exist_ok=True)
            for number, frame in enumerate(frames, start=1):
                pygame.image.save(frame, folder / f"{number:02}.png")
            pygame.image.save(strip_of(frames), folder.with_suffix(".png"))
            print(folder.with_suffix(".png"))


if __name__ == "__main__":
    main()
