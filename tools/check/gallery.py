"""Render every screen, course and prompt from the real game: `python -m tools.check.gallery`."""

import argparse
import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import product
from pathlib import Path

from game.modes.custom.choice import RaceChoice
from game.rules import Numbers
from game.rules.house_rules import SPRINT_PURSE
from game.ui.scenes.race import RaceScene
from game.ui.scenes.rules import RulesScene
from tools.driving import playing
from tools.driving.crowds import CROWDED_SCREENS

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame

from game import i18n
from game.commands.flags import whole_number
from game.courses.library import SHIPPED
from game.courses.setups import build_setup
from game.paths import scratch_home
from game.play.seats.devices import RIGHT_KEYS
from game.rules import Ask
from game.ui.settings import TEXT_SIZES
from tools.driving import learning, situations
from tools.driving.driver import Driver
from tools.driving.screens import SCREENS


def screen(name: str, driver: Driver) -> Iterator[str]:
    pad = situations.four_devices(driver)[0]
    driver.app.flow.title()
    SCREENS[name](driver, pad)
    driver.wait(1.5)
    yield name


def crowded_screen(name: str, seats: int, driver: Driver) -> Iterator[str]:
    driver.app.flow.title()
    CROWDED_SCREENS[name](driver, seats)
    yield f"{name}-{seats}"


def courses(driver: Driver) -> Iterator[str]:
    for number, course in enumerate(SHIPPED, start=1):
        setup = build_setup(f"race-{number}", course=course)
        match = situations.match_where(setup, [Ask.MOVE, None, None, None], from_round=7, bots=["normal"])
        situations.show(driver, match, [RIGHT_KEYS, "easy", "normal", "hard"])
        yield course


def prompts(driver: Driver) -> Iterator[str]:
    seen: set[object] = set()
    for setup_id in situations.PUBLISHED:
        for _, seat, (ask, card, _) in situations.each_new_prompt(driver, situations.crowded(setup_id), seen):
            yield f"{ask.id}-{card or setup_id}-seat-{seat + 1}"


def tutorial(driver: Driver) -> Iterator[str]:
    for number, _ in enumerate(learning.walk(driver, learning.open_tutorial(driver), RIGHT_KEYS), start=1):
        yield f"{number:02}"


def hardest(driver: Driver) -> Iterator[str]:
    for find in (situations.hardest_roll, situations.hardest_run, situations.finale_on_both_courses):
        situations.show(driver, find(), situations.four_devices(driver))
        yield find.__name__.replace("_", "-")


def tables(driver: Driver) -> Iterator[str]:
    """Each shot of the large tables and the broadcasts, named for their people, phones and rivals."""
    for mix, ask in product(situations.MIXES, (Ask.PUSH, Ask.MOVE, Ask.SHOP)):
        players = situations.mixed_table(driver, *mix)
        asks = [ask if seat < min(2, sum(mix[:2])) else None for seat in range(sum(mix))]
        situations.show(driver, situations.match_where(build_setup(), asks, 5, bots=["baseline"]), players)
        yield "{}-{}-{}-{ask}".format(*mix, ask=ask.id)


def house_rules(driver: Driver) -> Iterator[str]:
    """A sprint as it begins, and all that tells of rules that are as far from the box's as can be."""
    plain = RaceChoice(numbers=Numbers(sprint=SPRINT_PURSE)).build()
    devices = situations.four_devices(driver)
    for people, setup in ((1, plain), (2, plain), (4, situations.every_house_rule())):
        scene = playing.open_race(driver, *devices[:people], *["normal"] * (4 - people), setup=setup, speed=1)
        yield f"notice-{people}"
        playing.until(driver, partial(playing.asked, scene, 0))
        yield f"shop-{people}"
        playing.play_until(driver, scene, dict(enumerate(devices[:people])), partial(_is_to_draw, scene))
        yield f"draw-{people}"
    for name, show in (("pause", scene.pause), ("overview", partial(driver.app.flow.overview, scene.arena))):
        show()
        yield name
    rules = driver.open(RulesScene(driver.app, setup.numbers))
    for rules.pager.page in range(5):
        rules.layout()
        yield f"rules-{rules.pager.page + 1}"


def _is_to_draw(scene: RaceScene) -> bool:
    return playing.asked(scene, 0) is Ask.DRAW


PARTS: dict[str, list[Callable[[Driver], Iterator[str]]]] = {
    "screens": [partial(screen, name) for name in SCREENS],
    "crowds": [partial(crowded_screen, name, seats) for name in CROWDED_SCREENS for seats in (5, 6, 8)],
    **{part.__name__: [part] for part in (courses, prompts, tutorial, hardest, tables, house_rules)},
    "perks": [situations.perks_in_play],
}
"""Each walk gets a window and a home of its own, since a screen may leave results or a room behind."""


def _size(text: str) -> tuple[int, int]:
    width, _, height = text.partition("x")
    side = whole_number(1)
    return side(width), side(height)


def add_window_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", type=_size, default="1920x1080", help="the window, as WIDTHxHEIGHT")
    parser.add_argument("--language", choices=i18n.languages(), default=i18n.SOURCE_LANGUAGE)
    parser.add_argument("--text-size", type=int, choices=TEXT_SIZES, default=100, help="in percent")


@contextmanager
def window_for(args: argparse.Namespace) -> Iterator[Driver]:
    """A window as those flags ask, with a home of its own. It draws only when told to."""
    with scratch_home(), closing(Driver(args.size, args.language)) as driver:
        driver.drawing = False
        driver.app.settings.text_size, driver.app.settings.tutorial_offered = args.text_size, True
        driver.app.apply_settings()
        yield driver


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_window_flags(parser)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=list(PARTS))
    parser.add_argument("--out", type=Path, default=Path("gallery"))
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    for part, walk in [(each, walk) for each in args.only for walk in PARTS[each]]:
        with window_for(args) as driver:
            for name in walk(driver):
                driver.step(2, dt=0.3)
                driver.finish_work_ahead()
                driver.app.render()
                path = args.out / f"{part}-{name}.png"
                pygame.image.save(driver.app.window.surface, path)
                print(path)


if __name__ == "__main__":
    main()
