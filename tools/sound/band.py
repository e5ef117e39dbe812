"""Plays a score: the tune as written, and an accompaniment made from its chords."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.sound import instruments as play
from tools.sound.instruments import Instrument
from tools.sound.notation import QUAVERS, Chord, harmony, melody
from tools.sound.studio import Mixer, Wave, chance, delayed


@dataclass(frozen=True)
class Theme:
    chords: str
    tune: str


@dataclass(frozen=True)
class Section:
    theme: Theme
    lead: tuple[tuple[Instrument, int, float], ...]
    """Who plays the tune: each one's instrument, semitones up and loudness."""
    backing: tuple["Part", ...]


@dataclass(frozen=True)
class Score:
    tempo: int
    swing: float
    """How late each off-beat comes, in quavers."""
    sections: tuple[Section, ...]


class Pulse:
    """The players' shared sense of time, a little loose, as hands are."""

    def __init__(self, score: Score) -> None:
        self._quaver = 30 / score.tempo
        self._swing = score.swing
        self._chance = chance(f"pulse {score.tempo}")
        self.start = 0
        quavers = sum(len(harmony(section.theme.chords)) for section in score.sections)
        self.mixer = Mixer(quavers * self._quaver, loop=True)

    def hit(self, wave: Wave, quaver: float, gain: float, pan: float = 0.0) -> None:
        late = self._swing if quaver % 2 == 1 else 0.0
        at = (self.start + quaver + late) * self._quaver + self._chance.uniform(0.002, 0.011)
        self.mixer.add(wave, at, gain * self._chance.uniform(0.86, 1.08), pan)

    def note(
        self, instrument: Instrument, pitch: int, quaver: float, length: float, gain: float, pan: float
    ) -> None:
        self.hit(instrument(pitch, length * self._quaver * 0.92), quaver, gain, pan)


Part = Callable[[Pulse, list[Chord]], None]


def perform(score: Score) -> Wave:
    pulse = Pulse(score)
    for section in score.sections:
        chords = harmony(section.theme.chords)
        for seat, (instrument, shift, gain) in enumerate(section.lead):
            for quaver, pitch, length in melody(section.theme.tune):
                accent = 1.0 if quaver % 2 == 0 else 0.84
                pulse.note(instrument, pitch + shift, quaver, length, gain * accent, 0.3 * seat - 0.1)
        for part in section.backing:
            part(pulse, chords)
        pulse.start += len(chords)
    pulse.mixer.add_room(0.3, 1.5)
    return pulse.mixer.mix


def _bass_line(*bar: tuple[int, int, float]) -> Part:
    """From each note's quaver in the bar, chord tone and length."""

    def part(pulse: Pulse, chords: list[Chord]) -> None:
        for start in range(0, len(chords), QUAVERS):
            for offset, degree, length in bar:
                quaver = start + offset
                fresh = offset == 4 and chords[quaver] != chords[start]
                pulse.note(
                    play.bass, chords[quaver].tone(0 if fresh else degree, 36), quaver, length, 0.52, 0
                )

    return part


long_bass = _bass_line((0, 0, 4), (4, 2, 3.5))
bouncing_bass = _bass_line((0, 0, 2), (3, 0, 1), (4, 2, 2), (6, 1, 1))
walking_bass = _bass_line((0, 0, 2), (2, 1, 2), (4, 2, 2), (6, 1, 2))
driving_bass = _bass_line((0, 0, 1), (2, 0, 1), (3, 2, 1), (4, 0, 1), (6, 0, 1), (7, 2, 1))


def _strumming(*bar: tuple[int, float]) -> Part:
    def part(pulse: Pulse, chords: list[Chord]) -> None:
        for start in range(0, len(chords), QUAVERS):
            for offset, length in bar:
                strings = chords[start + offset].voicing(55)
                for order, pitch in enumerate(strings[::-1] if offset % 2 else strings):
                    string = play.pluck(pitch, length * 0.22)
                    pulse.hit(
                        delayed(string, order * 0.011), start + offset, 0.25 / len(strings) ** 0.5, -0.5
                    )

    return part


backbeat = _strumming((2, 0.6), (6, 0.6))
strum = _strumming((0, 1.6), (2, 0.7), (3, 1.5), (5, 0.7), (6, 1.4))
offbeats = _strumming((1, 0.3), (3, 0.3), (5, 0.3), (7, 0.3))


def _arpeggio(instrument: Instrument, lowest: int, figure: str, gain: float, pan: float) -> Part:
    """`figure` counts up the chord's notes, a character to a quaver, and repeats."""

    def part(pulse: Pulse, chords: list[Chord]) -> None:
        for quaver, chord in enumerate(chords):
            step = figure[quaver % len(figure)]
            if step != ".":
                notes = chord.voicing(lowest) + chord.voicing(lowest + 12)
                pulse.note(instrument, notes[int(step)], quaver, 2, gain, pan)

    return part


picking = _arpeggio(play.pluck, 52, "0213243.02132312", 0.22, -0.45)
ripple = _arpeggio(play.marimba, 55, "0.21.3.20.21.312", 0.2, 0.5)
twinkle = _arpeggio(play.bell, 76, "2..1..0.........1..2..3.........", 0.16, 0.4)


def pad(pulse: Pulse, chords: list[Chord]) -> None:
    for quaver, chord in enumerate(chords):
        if quaver % QUAVERS == 0 or chord != chords[quaver - 1]:
            length = chords[quaver : quaver - quaver % QUAVERS + QUAVERS].count(chord)
            for seat, pitch in enumerate(chord.voicing(55)):
                pulse.note(play.reeds, pitch, quaver, length, 0.13, 0.6 * (-1) ** seat)


def shaker(pulse: Pulse, chords: list[Chord]) -> None:
    for quaver in range(len(chords)):
        pulse.hit(play.shaker(quaver % 5), quaver, 0.11 if quaver % 2 else 0.17, 0.4)


def brushes(pulse: Pulse, chords: list[Chord]) -> None:
    for quaver in range(0, len(chords), 4):
        pulse.hit(play.kick(), quaver, 0.3)
        pulse.hit(play.brush(quaver % 3), quaver + 2, 0.2, -0.15)
    for quaver in (-3, -1):
        pulse.hit(play.brush(3), len(chords) + quaver, 0.17, -0.15)


def hooves(pulse: Pulse, chords: list[Chord]) -> None:
    for quaver in range(len(chords)):
        if quaver % QUAVERS in (2, 5, 6):
            pulse.hit(play.block(784 if quaver % 2 else 1047), quaver, 0.13, 0.55)


def march(pulse: Pulse, chords: list[Chord]) -> None:
    pulse.hit(play.cymbal(), 0, 0.15, 0.3)
    for start in range(0, len(chords), QUAVERS):
        for offset in (0, 4):
            pulse.hit(play.kick(), start + offset, 0.42)
        fill = (4.5, 5, 5.5, 6.5) if start // QUAVERS % 4 == 3 else ()
        for take, beat in enumerate((2, 6, 7, 7.5, *fill)):
            pulse.hit(play.snare(take), start + beat, 0.2 if take < 2 else 0.1, -0.2)
