"""Music as text. A bar is eight quavers: a note such as `F#5`, `-` to hold it, or `.` for a rest."""

import re
from dataclasses import dataclass

QUAVERS = 8
_NAME = r"([A-G])([#b]?)"
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus": (0, 5, 7),
}


@dataclass(frozen=True)
class Chord:
    root: int
    intervals: tuple[int, ...]

    def tone(self, degree: int, lowest: int) -> int:
        """The root (0), third (1), fifth (2) or seventh (3), in the octave from the pitch `lowest`."""
        return lowest + (self.root + self.intervals[degree] - lowest) % 12

    def voicing(self, lowest: int) -> list[int]:
        """All within one octave, so that each voice moves little from chord to chord."""
        return sorted(self.tone(degree, lowest) for degree in range(len(self.intervals)))


def _named(text: str, suffix: str) -> tuple[int, str]:
    match = re.fullmatch(f"{_NAME}({suffix})", text)
    if not match:
        raise ValueError(f"cannot read {text!r} as a note or a chord")
    return _LETTERS[match[1]] + _ACCIDENTALS[match[2]], match[3]


def pitch(name: str) -> int:
    semitone, octave = _named(name, r"\d")
    return semitone + 12 * (int(octave) + 1)


def melody(text: str) -> list[tuple[int, int, int]]:
    """Each note's first quaver, pitch and length."""
    bars = [bar.split() for bar in text.split("|")]
    if any(len(bar) != QUAVERS for bar in bars):
        raise ValueError(f"a bar lacks its {QUAVERS} quavers in {text!r}")
    notes: list[tuple[int, int, int]] = []
    for quaver, token in enumerate(token for bar in bars for token in bar):
        if token == "-":
            start, held, length = notes.pop()
            notes.append((start, held, length + 1))
        elif token != ".":
            notes.append((quaver, pitch(token), 1))
    return notes


def harmony(text: str) -> list[Chord]:
    """The chord on each quaver, from bars of one chord or two."""
    chords = []
    for bar in text.split("|"):
        for name in bar.split():
            root, quality = _named(name, "|".join(_QUALITIES))
            chords += [Chord(root, _QUALITIES[quality])] * (QUAVERS // len(bar.split()))
    return chords
