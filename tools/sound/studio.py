"""The means of making sound: oscillators, noise, filters, a mixer and a room."""

import math
import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100
CEILING = 0.7
"""No sample is louder, which leaves room for the encoder's overshoot."""

Wave = NDArray[np.float64]
"""Samples: one row for a voice, or two rows for stereo."""


def chance(name: str) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(name.encode()))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def phase(frequencies: Wave) -> Wave:
    return np.cumsum(frequencies) * (math.tau / RATE)


def shaped(wave: Wave, attack: float = 0.002, release: float = 0.02) -> Wave:
    """Fade both ends, so that neither clicks."""
    time = np.arange(wave.shape[-1]) / RATE
    return wave * np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)


def delayed(wave: Wave, seconds: float) -> Wave:
    return np.pad(wave, (round(seconds * RATE), 0))


def filtered(wave: Wave, low: float, high: float) -> Wave:
    """A gentle band-pass. It wraps round, so a loop stays seamless."""
    frequencies = np.fft.rfftfreq(wave.shape[-1], 1 / RATE) + 1e-6
    response = ((1 + (low / frequencies) ** 6) * (1 + (frequencies / high) ** 6)) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave) * response, wave.shape[-1])


def noise(name: str, seconds: float, low: float, high: float) -> Wave:
    hiss = filtered(chance(name).standard_normal(round(seconds * RATE)), low, high)
    return hiss / (3 * float(hiss.std()))


def ring(frequency: float, seconds: float, modes: Sequence[tuple[float, float, float]]) -> Wave:
    """A struck object. Each mode is a ratio to `frequency`, a loudness and seconds to fall to 1/e."""
    time = clock(seconds)
    wave = np.zeros_like(time)
    for ratio, loudness, decay in modes:
        if frequency * ratio < 12000:
            wave += loudness * np.sin(math.tau * frequency * ratio * time) * np.exp(-time / decay)
    return wave


class Mixer:
    """A stereo mix of a fixed length. On a loop, what runs over the end comes in at the start."""

    def __init__(self, seconds: float, loop: bool = False) -> None:
        self.mix: Wave = np.zeros((2, round(seconds * RATE)))
        self._loop = loop

    def add(self, wave: Wave, at: float = 0.0, gain: float = 1.0, pan: float = 0.0) -> None:
        angle = (pan + 1) * math.pi / 4
        stereo = wave * np.array([[math.cos(angle)], [math.sin(angle)]]) * gain
        self._lay(stereo, round(at * RATE))

    def add_room(self, wet: float, seconds: float = 1.2) -> None:
        time = clock(seconds)
        fade = np.exp(-6.5 * time / seconds) * np.clip((time - 0.012) / 0.02, 0, 1)
        echo = np.array([noise(side, seconds, 220, 4200) * fade for side in ("left", "right")])
        echo *= wet / np.sqrt((echo**2).sum(axis=1, keepdims=True))
        size = 1 << (4 * len(time)).bit_length()
        block = size - len(time)
        response = np.fft.rfft(echo, size)
        dry = self.mix.mean(axis=0)
        for start in range(0, len(dry), block):
            part = dry[start : start + block]
            self._lay(np.fft.irfft(np.fft.rfft(part, size) * response)[:, : len(part) + len(time)], start)

    def _lay(self, stereo: Wave, start: int) -> None:
        length = self.mix.shape[1]
        if self._loop:
            start %= length
        fits = min(stereo.shape[1], max(0, length - start))
        self.mix[:, start : start + fits] += stereo[:, :fits]
        if self._loop and fits < stereo.shape[1]:
            self._lay(stereo[:, fits:], 0)


def decibels(wave: Wave) -> float:
    return 10 * math.log10(float(np.mean(wave**2)))


def loudest_moment(wave: Wave) -> float:
    """The level, in decibels, of the loudest tenth of a second: how loud a short sound seems."""
    window = RATE // 10
    energy = np.cumsum(np.pad((wave**2).mean(axis=0), window))
    return 10 * math.log10(float((energy[window:] - energy[:-window]).max()) / window)


def level(wave: Wave, target: float, measured: float | None = None) -> Wave:
    """Bring a wave from its `measured` level (by default its mean) to `target`, rounding off any peaks."""
    gain = 10 ** ((target - (decibels(wave) if measured is None else measured)) / 20)
    scaled = wave * gain / CEILING
    limited: Wave = CEILING * scaled / np.sqrt(np.sqrt(1 + np.square(scaled * scaled)))
    return limited
