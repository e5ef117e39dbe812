"""Synthesises every effect and piece of music in assets/sounds. Needs `oggenc` (vorbis-tools)."""

import shutil
import subprocess
from collections.abc import Iterator

import numpy as np

from game.errors import InputError
from game.ui.audio import CROWD, DIE_CLICKS, SOUNDS, WALL_CLICKS, Sound, sound_file
from tools.sound import band, crowd, effects, scores
from tools.sound.studio import RATE, Wave, level

MUSIC_DB = -22.0
CROWD_DB = -29.0


def build() -> None:
    if not shutil.which("oggenc"):
        raise InputError("building the sounds needs oggenc, from vorbis-tools")
    SOUNDS.mkdir(parents=True, exist_ok=True)
    for stem, wave, quality in _render():
        _encode(stem, wave, quality)


def _render() -> Iterator[tuple[str, Wave, int]]:
    for sound in Sound:
        yield sound.stem, effects.render(sound), 4
    for stems, on_wall in ((DIE_CLICKS, False), (WALL_CLICKS, True)):
        for variant, stem in enumerate(stems):
            yield stem, effects.click(variant, on_wall), 4
    yield CROWD, level(crowd.ambience(), CROWD_DB), 1
    for track, score in scores.SCORES.items():
        yield track.stem, level(band.perform(score), MUSIC_DB), 1


def _encode(stem: str, wave: Wave, quality: int) -> None:
    samples = np.round(wave.T * 32767).astype("<i2")
    # A fixed serial number makes the file the same on every run.
    options = ["--quiet", "--raw", f"--raw-rate={RATE}", "--raw-chan=2", "--serial=1", f"--quality={quality}"]
    subprocess.run(["oggenc", *options, "-o", sound_file(stem), "-"], input=samples.tobytes(), check=True)
