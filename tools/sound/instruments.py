"""The toy band. A pitched instrument takes a MIDI pitch and the seconds for which the note is held."""

import math
from collections.abc import Callable
from functools import cache

import numpy as np

from tools.sound.studio import RATE, Wave, clock, hertz, noise, phase, ring, shaped

Instrument = Callable[[int, float], Wave]


@cache
def marimba(pitch: int, held: float) -> Wave:
    decay = 0.26 * 2 ** ((72 - pitch) / 24)
    modes = [(1, 1, decay), (2, 0.06, decay / 2), (3.99, 0.3, decay / 5), (9.8, 0.08, 0.012)]
    return shaped(ring(hertz(pitch), held + 0.7, modes), 0.0015, 0.3)


@cache
def bell(pitch: int, held: float) -> Wave:
    modes = [(1, 0.62, 0.45), (1.003, 0.15, 0.6), (2, 0.16, 0.25), (3, 0.06, 0.12), (5.4, 0.06, 0.04)]
    return shaped(ring(hertz(pitch), held + 1.0, modes), 0.001, 0.6)


@cache
def pluck(pitch: int, held: float) -> Wave:
    """A nylon string, plucked near a fifth of its length; its high partials die first."""
    modes = [(n * (1 + 0.00006 * n * n), math.sin(n * 0.68) / n**1.15, 0.6 / n**0.8) for n in range(1, 15)]
    return shaped(ring(hertz(pitch), held + 0.16, modes), 0.002, 0.15) * 1.15


@cache
def bass(pitch: int, held: float) -> Wave:
    modes = [(1, 0.8, 0.55), (2, 0.5, 0.3), (3, 0.24, 0.16), (4, 0.12, 0.1), (5, 0.06, 0.06), (7, 0.03, 0.03)]
    return shaped(ring(hertz(pitch), held + 0.04, modes), 0.006, 0.08)


def _sung(pitch: int, time: Wave, scoop: float) -> Wave:
    """The phase of a blown note, which slides up to its pitch and then gains vibrato."""
    vibrato = 0.005 * np.sin(math.tau * 5.2 * time) * np.clip((time - 0.18) / 0.3, 0, 1)
    return phase(hertz(pitch) * (1 + vibrato - scoop * np.exp(-time / 0.025)))


@cache
def flute(pitch: int, held: float) -> Wave:
    time = clock(held + 0.06)
    angle = _sung(pitch, time, 0.012)
    tone = np.sin(angle) + 0.2 * np.sin(2 * angle) + 0.09 * np.sin(3 * angle)
    breath = noise("breath", held + 0.06, 1200, 3800) * (0.03 + 0.12 * np.exp(-time / 0.05))
    return shaped((tone + breath) * (0.36 + 0.12 * np.exp(-time / 0.3)), 0.035, 0.11)


def brassy(angle: Wave, brightness: Wave) -> Wave:
    wave = np.zeros_like(angle)
    for n in range(1, 10):
        wave += brightness ** (n - 1) * np.sin(n * angle)
    return wave


@cache
def horn(pitch: int, held: float) -> Wave:
    time = clock(held + 0.05)
    brightness = (1 - np.exp(-time / 0.025)) * (0.46 + 0.2 * np.exp(-time / 0.18))
    return shaped(brassy(_sung(pitch, time, 0.025), brightness), 0.02, 0.09) * 0.42


@cache
def reeds(pitch: int, held: float) -> Wave:
    """Two slightly detuned voices that swell, to lie under the rest."""
    modes = [(n * detune, 0.3 / n**1.8, 6.0) for n in (1, 2, 3, 4) for detune in (0.998, 1.002)]
    return shaped(ring(hertz(pitch), held + 0.3, modes), 0.3, 0.45)


def glide(start: float, end: float, seconds: float) -> Wave:
    """A pure tone that slides between two frequencies."""
    return np.sin(phase(start * (end / start) ** (clock(seconds) / seconds)))


def dying(wave: Wave, decay: float, attack: float = 0.001) -> Wave:
    return shaped(wave * np.exp(-np.arange(len(wave)) / (decay * RATE)), attack)


@cache
def kick() -> Wave:
    return dying(np.sin(phase(54 + 70 * np.exp(-clock(0.3) / 0.025))), 0.07, 0.002)


@cache
def brush(take: int) -> Wave:
    return dying(noise(f"brush {take}", 0.3, 900, 5500), 0.06, 0.005)


@cache
def shaker(take: int) -> Wave:
    return dying(noise(f"shaker {take}", 0.12, 4500, 9000), 0.022, 0.012)


@cache
def snare(take: int) -> Wave:
    skin = ring(185, 0.25, [(1, 0.5, 0.04), (1.6, 0.3, 0.03)])
    return shaped(skin) + dying(noise(f"snare {take}", 0.25, 1000, 6000), 0.05)


@cache
def block(frequency: float) -> Wave:
    return shaped(ring(frequency, 0.14, [(1, 1, 0.02), (1.58, 0.4, 0.012), (2.9, 0.2, 0.006)]), 0.0006)


@cache
def cymbal() -> Wave:
    return dying(noise("cymbal", 2.2, 3200, 9000), 0.42, 0.004)
