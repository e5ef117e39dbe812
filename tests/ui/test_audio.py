import os
import time

import numpy as np
import pygame
import pytest

from game.ui import audio as audio_module
from game.ui.audio import CROWD, DIE_CLICKS, SOUNDS, WALL_CLICKS, Audio, Music, Sound, sound_file
from tools.sound import effects
from tools.sound.studio import RATE, decibels, loudest_moment

EFFECTS = [*(sound.stem for sound in Sound), *DIE_CLICKS, *WALL_CLICKS]
LOOPS = [*(track.stem for track in Music), CROWD]


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def audio(clock):
    pygame.mixer.quit()
    player = Audio(clock)
    player.wait_for_thread()
    yield player
    player.close()


@pytest.fixture(scope="module")
def measure():
    """Decodes a shipped file, as the game does, to two rows of samples."""

    def decode(stem):
        pygame.mixer.init(RATE, channels=2, allowedchanges=0)
        return pygame.sndarray.array(pygame.mixer.Sound(sound_file(stem))).T / np.float32(32768)

    pygame.mixer.quit()
    yield decode
    pygame.mixer.quit()


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def use_everything(audio):
    audio.set_volumes(0.5, 2, -1)
    audio.music(Music.TITLE)
    audio.crowd(1)
    audio.play(Sound.WIN, pan=-3)
    audio.click(1, True)
    audio.pause()
    audio.music(Music.RACE)
    audio.resume()
    audio.music(None)


def test_with_no_device_the_game_plays_on(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    silent = Audio()
    use_everything(silent)
    assert not silent.available
    silent.close()


def test_missing_files_are_silent(monkeypatch, tmp_path):
    pygame.mixer.quit()
    monkeypatch.setattr(audio_module, "SOUNDS", tmp_path)
    player = Audio()
    player.wait_for_thread()
    use_everything(player)
    assert not playing()
    player.close()


def test_one_sound_from_four_seats_plays_once(audio, clock):
    for _ in range(4):
        audio.play(Sound.WIN)
    assert len(playing()) == 1
    clock.now += 0.1
    audio.play(Sound.WIN)
    assert len(playing()) == 2


def test_clicks_vary_and_are_thinned_out(audio, clock, monkeypatch):
    started = []
    monkeypatch.setattr(audio, "_start", lambda stem, volume, pan: started.append(stem))
    for _ in range(1000):
        audio.click(1, on_wall=False)
        clock.now += 0.001
    assert 30 < len(started) < 50
    assert set(started) == set(DIE_CLICKS)


def test_each_volume_silences_only_its_own_sounds(audio):
    audio.set_volumes(music=0, effects=0, crowd=1)
    audio.music(Music.RACE)
    audio.play(Sound.WIN)
    assert not playing()
    assert pygame.mixer.music.get_volume() == 0
    audio.crowd(0.5)
    audio.play(Sound.CHEER)
    assert len(playing()) == 2


def test_music_chosen_during_a_pause_waits_for_its_end(audio):
    audio.music(Music.TITLE)
    assert pygame.mixer.music.get_busy()
    audio.pause()
    audio.music(Music.RACE)
    assert not pygame.mixer.music.get_busy()
    audio.resume()
    assert pygame.mixer.music.get_busy()


def test_the_folder_holds_just_the_sounds_that_the_game_plays():
    assert {path.stem for path in SOUNDS.iterdir()} == {*EFFECTS, *LOOPS}
    assert sum(path.stat().st_size for path in SOUNDS.iterdir()) < 6_000_000


@pytest.mark.parametrize("stem", EFFECTS)
def test_an_effect_is_level_unclipped_and_ends_in_silence(stem, measure):
    wave = measure(stem)
    assert np.abs(wave).max() < 0.8
    assert -30 < loudest_moment(wave) < -15
    assert np.abs(wave[:, -20:]).max() < 0.005


@pytest.mark.parametrize(("small", "great"), [(Sound.SAFE, Sound.BIG_SAFE), (Sound.BUST, Sound.BIG_BUST)])
def test_a_great_stake_sounds_louder_and_longer(small, great, measure):
    lesser, greater = measure(small.stem), measure(great.stem)
    assert loudest_moment(greater) > loudest_moment(lesser) + 3
    assert greater.shape[1] > 1.25 * lesser.shape[1]


@pytest.mark.parametrize("stem", LOOPS)
def test_a_loop_is_level_unclipped_and_seamless(stem, measure):
    wave = measure(stem)
    assert np.abs(wave).max() < 0.8
    assert decibels(wave) == pytest.approx(-29 if stem == CROWD else -22, abs=0.7)
    assert np.abs(wave[:, 0] - wave[:, -1]).max() < 0.02
    assert wave.shape[1] / RATE > (180 if stem == Music.RACE.stem else 15)


@pytest.mark.parametrize("sound", [Sound.CONFIRM, Sound.BUST, Sound.WIN])
def test_a_shipped_effect_is_what_its_recipe_makes(sound, measure):
    made, shipped = effects.render(sound), measure(sound.stem)
    assert made.shape == shipped.shape
    assert decibels(made - shipped) < decibels(made) - 15


def test_stereo_is_not_given_up_for_the_devices_own_channels(monkeypatch):
    asked = []
    pygame.mixer.quit()
    monkeypatch.setattr(pygame.mixer, "init", lambda *_rate, **options: asked.append(options))
    Audio().close()
    assert asked[0]["channels"] == 2
    assert not asked[0]["allowedchanges"] & pygame.AUDIO_ALLOW_CHANNELS_CHANGE


def test_sound_comes_with_a_late_device_and_returns_when_that_has_failed(monkeypatch, tmp_path, request):
    """SDL's disk driver plays into a pipe, which can be missing, and can break."""
    if not hasattr(os, "mkfifo"):
        pytest.skip("no named pipes")
    pygame.mixer.quit()
    pipe = tmp_path / "late" / "speaker"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(pipe))
    monkeypatch.setattr(audio_module, "_LOOK_SECONDS", 0.01)
    driver = request.getfixturevalue("driver")
    driver.drawing = False
    driver.app.flow.title()
    driver.step()
    assert not driver.app.audio.available
    pipe.parent.mkdir()

    def hears_music(speaker):
        for _ in range(3000):
            driver.step()
            time.sleep(0.01)
            if any(speaker.read(2**16) or b""):
                return True
        return False

    for _device in range(2):
        os.mkfifo(pipe)
        with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as speaker:
            assert hears_music(speaker)
            pipe.unlink()
