"""How long one person waits on animation in each round against three bots: `python -m tools.waiting`.

The person takes the defaults at once and never hurries anything. Time is simulated, so load changes nothing.
"""

import os
import statistics
from collections import Counter

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from game.paths import scratch_home
from game.ui.input.intents import LEFT_KEYS
from tools.driving import playing
from tools.driving.driver import FRAME, Driver
from tools.driving.playing import race_of
from tools.driving.situations import PUBLISHED


def waits(driver: Driver, setup_id: str, seed: int) -> list[float]:
    """Up to the winner's ceremony."""
    scene = playing.open_race(driver, LEFT_KEYS, "easy", "normal", "hard", setup=setup_id, seed=seed, speed=1)
    frames: Counter[int] = Counter()
    while race_of(scene).winner is None or not all(lane.idle for lane in scene.arena.timeline.lanes):
        if scene.desks[0].prompt:
            playing.take_turn(driver, scene, 0, LEFT_KEYS)
        else:
            frames[max(1, scene.arena.shown.round)] += 1
        driver.step()
    return [count * FRAME for count in frames.values()]


def main() -> None:
    with scratch_home():
        driver = Driver()
        driver.drawing = False
        seconds = [wait for seed, name in enumerate(PUBLISHED) for wait in waits(driver, name, seed)]
        driver.close()
    print(f"{len(seconds)} rounds: mean {statistics.mean(seconds):.1f} s, longest {max(seconds):.1f} s")
    print(f"{sum(wait >= 15 for wait in seconds)} of 15 s or more")


if __name__ == "__main__":
    main()
