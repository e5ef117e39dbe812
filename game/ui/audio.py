"""Effects, dice clicks, the crowd and the music. With no sound device, it is silence until one comes."""

import logging
import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path

import pygame

from game.paths import ASSETS
from game.ui.desktop import sdl

SOUNDS = ASSETS / "sounds"
CROWD = "crowd"
DIE_CLICKS = tuple(f"click-die-{number}" for number in range(6))
WALL_CLICKS = tuple(f"click-wall-{number}" for number in range(4))

_CHANNELS = 24
_FADE_MS = 600
_CLICK_GAP = 0.022
"""Seconds between clicks: any closer and they add up to a buzz instead of a rattle."""
_REPEAT_GAP = 0.045
"""Seconds before a sound may repeat, so that one which four seats cause at once is no louder."""
_HEADROOM = 0.7
_MUSIC_GAIN = 0.42
"""The music's volume. It stays under the effects, and the two together under full scale."""
_LOOK_SECONDS, _LONGEST_LOOK_SECONDS = 2.0, 60.0
"""Seconds between looks for a device. They grow while one is listed but will not open, which is slow."""

_log = logging.getLogger(__name__)


class _Sample(Enum):
    @property
    def stem(self) -> str:
        return self.name.lower().replace("_", "-")


class Sound(_Sample):
    FOCUS = auto()
    CONFIRM = auto()
    BACK = auto()
    REFUSE = auto()
    JOIN = auto()
    TOSS = auto()
    HIT = auto()
    SUSPENSE = auto()
    SAFE = auto()
    BUST = auto()
    CHEER = auto()
    FAN = auto()
    COIN = auto()
    CREDIT = auto()
    BUY = auto()
    LOSE_DIE = auto()
    ABILITY = auto()
    SWORDS = auto()
    STEP = auto()
    SPLASH = auto()
    JETPACK = auto()
    SHORTCUT = auto()
    OVERTAKE = auto()
    ROUND = auto()
    LAST_ROUND = auto()
    PHOTO = auto()
    WIN = auto()
    COUNT = auto()
    GO = auto()
    TALLY = auto()
    BIG_SAFE = auto()
    BIG_BUST = auto()
    CLASH = auto()
    WARNING = auto()
    KNOCKOUT = auto()
    JACKPOT = auto()
    TAUNT = auto()
    PERK = auto()
    BUY_PERK = auto()
    KEEP_DIE = auto()
    LIFE_LOST = auto()
    SEASON_WON = auto()
    SEASON_LOST = auto()
    CHAIN_1 = auto()
    CHAIN_2 = auto()
    CHAIN_3 = auto()
    CHAIN_4 = auto()
    CHAIN_5 = auto()
    CHAIN_6 = auto()


CHAIN = tuple(sound for sound in Sound if sound.name.startswith("CHAIN"))
"""The notes of a haul's payments, each higher than the last."""


class Music(_Sample):
    TITLE = auto()
    RACE = auto()
    FINAL = auto()
    PODIUM = auto()
    SEASON = auto()

    @property
    def stem(self) -> str:
        return f"music-{super().stem}"


def sound_file(stem: str) -> Path:
    return SOUNDS / f"{stem}.ogg"


def _unit(value: float) -> float:
    return min(1.0, max(0.0, value))


def _open_device() -> bool:
    try:
        if not pygame.mixer.get_init():
            # Panning and each effect's volume need stereo, which SDL then converts for any other speakers.
            pygame.mixer.init(
                44100, channels=2, buffer=1024, allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE
            )
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(1)  # for the crowd
    except (pygame.error, NotImplementedError) as error:
        _log.info("No sound: %s", error)
        return False
    return True


@contextmanager
def _no_sound_ending() -> Iterator[None]:
    """Let no sound end inside the block. pygame's music pause and unpause hold Python's lock and wait for
    the mixer's. A sound that ends then takes the two in the other order, and the game would freeze.
    """
    pygame.mixer.pause()
    pygame.mixer.music.get_busy()  # This one lets go of Python's lock, so a sound that is ending can finish.
    try:
        yield
    finally:
        pygame.mixer.unpause()


class Audio:
    """The game's sound. Effects are decoded on a thread; one asked for before it is ready is skipped.

    A `pan` runs from -1 (left) to 1 (right).
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._variety = random.Random(0)
        self._samples: dict[str, pygame.mixer.Sound] = {}
        self._last_played: dict[Sound | None, float] = {}
        self._music_volume = self._effects_volume = self._crowd_volume = 1.0
        self._crowd_level = 0.0
        self._crowd_playing = False
        self._track: Music | None = None
        self._paused = False
        self.available = False
        self._look_seconds, self._look_at = _LOOK_SECONDS, 0.0
        self._sees_device = False
        self._open()
        # Closing the mixer under a thread that is decoding would crash.
        pygame.register_quit(self.wait_for_thread)

    def wait_for_thread(self) -> None:
        """Wait for the thread that decodes the effects or, with no device, looks for one."""
        self._thread.join()

    def close(self) -> None:
        was_available, self.available = self.available, False
        self.wait_for_thread()
        self._samples, self._crowd_playing = {}, False
        if was_available:
            pygame.mixer.quit()

    def device_lost(self) -> None:
        self.close()
        self._look_at = 0.0

    def update(self) -> None:
        """Look for a device if there is none, since SDL then announces no new one. Call it often."""
        if self.available or self._thread.is_alive():
            return
        if self._sees_device:
            self._open()
            longer = min(2 * self._look_seconds, _LONGEST_LOOK_SECONDS)
            self._look_seconds = _LOOK_SECONDS if self.available else longer
        elif self._clock() >= self._look_at:
            self._begin(self._look)

    def _open(self) -> None:
        self._sees_device, self.available = False, _open_device()
        self._begin(self._load)
        if self.available:
            self._change_track()

    def _begin(self, work: Callable[[], None]) -> None:
        self._look_at = self._clock() + self._look_seconds
        self._thread = threading.Thread(target=work, name="sounds")
        self._thread.start()

    def _look(self) -> None:
        self._sees_device = sdl.lists_a_sound_device()

    def play(self, sound: Sound, volume: float = 1.0, pan: float = 0.0) -> None:
        if self._is_due(sound, _REPEAT_GAP):
            self._start(sound.stem, volume, pan)

    def click(self, strength: float, on_wall: bool, pan: float = 0.0) -> None:
        """Play a die striking another die or the tray's rim, with a `strength` from 0 to 1."""
        if self._is_due(None, _CLICK_GAP):
            stem = self._variety.choice(WALL_CLICKS if on_wall else DIE_CLICKS)
            self._start(stem, 0.15 + 0.85 * _unit(strength), pan)

    def music(self, track: Music | None) -> None:
        """Fade out what is playing, then loop `track`."""
        if track is not self._track:
            self._track = track
            if self._is_open():
                self._change_track()

    def crowd(self, level: float) -> None:
        self._crowd_level = _unit(level)
        self._tune_crowd()

    def set_volumes(self, music: float, effects: float, crowd: float) -> None:
        self._music_volume, self._effects_volume, self._crowd_volume = map(_unit, (music, effects, crowd))
        if self._is_open():
            pygame.mixer.music.set_volume(self._music_volume * _MUSIC_GAIN)
        self._tune_crowd()

    def pause(self) -> None:
        """Hold the music and the crowd. Effects still play, for the menus."""
        self._paused = True
        if self._is_open():
            with _no_sound_ending():
                pygame.mixer.music.pause()
        self._tune_crowd()

    def resume(self) -> None:
        self._paused = False
        if self._is_open():
            with _no_sound_ending():
                pygame.mixer.music.unpause()
        self._tune_crowd()

    def _is_open(self) -> bool:
        return self.available and pygame.mixer.get_init() is not None

    def _load(self) -> None:
        for stem in (*(sound.stem for sound in Sound), *DIE_CLICKS, *WALL_CLICKS, CROWD):
            if not self._is_open():
                return
            try:
                self._samples[stem] = pygame.mixer.Sound(sound_file(stem))
            except (pygame.error, OSError) as error:
                _log.info("Cannot load the sound %s: %s", stem, error)
        self._tune_crowd()

    def _is_due(self, key: Sound | None, gap: float) -> bool:
        now = self._clock()
        if key in self._last_played and now - self._last_played[key] < gap:
            return False
        self._last_played[key] = now
        return True

    def _start(self, stem: str, volume: float, pan: float) -> None:
        slider = self._crowd_volume if stem == Sound.CHEER.stem else self._effects_volume
        gain = _unit(volume) * slider * _HEADROOM
        if gain and stem in self._samples and self._is_open():
            channel = self._samples[stem].play()
            if channel is not None:
                channel.set_volume(gain * _unit(1 - pan), gain * _unit(1 + pan))

    def _change_track(self) -> None:
        player = pygame.mixer.music
        try:
            if self._paused:
                player.stop()
            elif player.get_busy():
                # Loading during a fade would block until the fade ends; queueing does not.
                player.fadeout(_FADE_MS)
                if self._track:
                    player.queue(sound_file(self._track.stem), loops=-1)
            if self._track and not player.get_busy():
                player.load(sound_file(self._track.stem))
                player.set_volume(self._music_volume * _MUSIC_GAIN)
                player.play(loops=-1)
                if self._paused:
                    with _no_sound_ending():
                        player.pause()
        except (pygame.error, OSError) as error:
            _log.info("Cannot play the music %s: %s", self._track, error)

    def _tune_crowd(self) -> None:
        if CROWD not in self._samples or not self._is_open():
            return
        gain = 0.0 if self._paused else self._crowd_level * self._crowd_volume * _HEADROOM
        sample, channel = self._samples[CROWD], pygame.mixer.Channel(0)
        if gain:
            sample.set_volume(gain)
            if not self._crowd_playing:
                channel.play(sample, loops=-1, fade_ms=_FADE_MS)
        elif self._crowd_playing:
            channel.fadeout(_FADE_MS // 2)
        self._crowd_playing = gain > 0
