"""A crowd, from many small voices: each is a buzz, coloured by the resonances of a vowel."""

import math

import numpy as np

from tools.sound.instruments import dying
from tools.sound.studio import RATE, Mixer, Wave, chance, clock, filtered, noise, phase, shaped

_VOWELS = ((800, 1250), (560, 1850), (480, 900), (370, 2200), (380, 820))
"""The first two formants of ah, eh, oh, ee and oo."""
_LOOP = 20.0


def _voice(pitches: Wave, vowel: tuple[int, int], generator: np.random.Generator) -> Wave:
    length = len(pitches)
    knots = np.arange(0, length + 900, 900)
    waver = np.interp(np.arange(length), knots, generator.normal(0, 0.014, len(knots)))
    buzz = phase(pitches * (1 + waver)) / math.pi % 2 - 1 + generator.normal(0, 0.35, length)
    size = 1 << length.bit_length()
    frequencies = np.fft.rfftfreq(size, 1 / RATE) / generator.uniform(0.92, 1.2)
    formants = ((vowel[0], 110, 1.0), (vowel[1], 160, 0.8), (2800, 300, 0.25))
    response = sum(gain / (1 + ((frequencies - centre) / width) ** 2) for centre, width, gain in formants)
    return np.fft.irfft(np.fft.rfft(buzz, size) * response)[:length]


def _shout(seconds: float, generator: np.random.Generator) -> Wave:
    progress = clock(seconds) / seconds
    arc = 0.78 + 0.3 * np.sin(math.pi * progress**0.55)
    voice = _voice(generator.uniform(190, 470) * arc, _VOWELS[generator.integers(3)], generator)
    return shaped(voice, 0.12, seconds * 0.6)


def _clap(mixer: Mixer, at: float, gain: float, generator: np.random.Generator) -> None:
    centre = generator.uniform(900, 2200)
    clap = dying(noise(f"clap {centre}", 0.08, centre * 0.7, centre * 1.6), 0.009, 0.0005)
    mixer.add(clap, at, gain * generator.uniform(0.3, 1), generator.uniform(-1, 1))


def cheer(mixer: Mixer) -> None:
    generator = chance("cheer")
    for _ in range(56):
        shout = _shout(generator.uniform(0.8, 1.8), generator)
        mixer.add(
            shout, generator.uniform(0, 0.55) ** 2, generator.uniform(0.1, 0.3), generator.uniform(-1, 1)
        )
    for at in generator.triangular(0.15, 0.8, 2.3, 170):
        _clap(mixer, at, 0.55, generator)
    for at, pan in ((0.25, -0.6), (0.7, 0.7)):
        whistle = np.sin(phase(1900 + 700 * np.sin(math.pi * clock(0.5) / 0.62)))
        mixer.add(shaped(whistle, 0.06, 0.2), at, 0.05, pan)


def ambience() -> Wave:
    """Chatter across a field, with a far shout and a patter of applause now and then."""
    generator = chance("ambience")
    mixer = Mixer(_LOOP, loop=True)
    for _ in range(36):
        pitch, pan, near = generator.uniform(105, 270), generator.uniform(-1, 1), generator.uniform(0.4, 1)
        for at in generator.uniform(0, _LOOP, 8):
            for syllable in range(generator.integers(4, 9)):
                seconds = generator.uniform(0.1, 0.24)
                pitches = pitch * generator.uniform(0.88, 1.2) * (1 - 0.5 * clock(seconds))
                voice = _voice(pitches, _VOWELS[generator.integers(len(_VOWELS))], generator)
                mixer.add(shaped(voice, 0.04, 0.07), at + syllable * 0.19, near, pan)
    for at in generator.uniform(0, _LOOP, 12):
        mixer.add(_shout(generator.uniform(0.7, 1.3), generator), at, 0.7, generator.uniform(-1, 1))
    for at in generator.normal((4.0, 13.5), 1.1, (50, 2)).ravel():
        _clap(mixer, at, 1.2, generator)
    mixer.add_room(1.1, 1.8)
    return filtered(mixer.mix, 160, 2400)
