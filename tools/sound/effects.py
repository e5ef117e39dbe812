"""The effects, played on the band's own instruments and in its key."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from game.ui.audio import CHAIN, Sound
from tools.sound import crowd
from tools.sound.instruments import (
    Instrument,
    bell,
    block,
    brassy,
    cymbal,
    dying,
    flute,
    glide,
    horn,
    kick,
    marimba,
    pluck,
    snare,
)
from tools.sound.notation import pitch
from tools.sound.studio import (
    Mixer,
    Wave,
    chance,
    clock,
    hertz,
    level,
    loudest_moment,
    noise,
    phase,
    ring,
    shaped,
)

Recipe = Callable[[Mixer], None]

# Levels in decibels: the more often a sound comes, the softer it is.
_FAINT, _SOFT, _PLAIN, _LOUD = -29.0, -23.0, -19.0, -15.5


def _run(
    instrument: Instrument, names: str, gap: float, at: float = 0.0, gain: float = 1.0, hold: float = 0.1
) -> Recipe:
    """Notes one after another, the last held; with no gap, a chord."""

    def recipe(mixer: Mixer) -> None:
        notes = names.split()
        for number, name in enumerate(notes):
            held = gap * 0.85 if gap and number < len(notes) - 1 else hold
            mixer.add(instrument(pitch(name), held), at + number * gap, gain)

    return recipe


def _one(wave: Callable[[], Wave], at: float = 0.0, gain: float = 1.0) -> Recipe:
    return lambda mixer: mixer.add(wave(), at, gain)


def _knock(name: str, frequency: float, decay: float) -> Wave:
    """Hard wood: a few unrelated modes that die at once, after a tick."""
    generator = chance(name)
    ratios = np.array((1, 1.47, 2.09, 2.83)) * generator.uniform(0.94, 1.06, 4)
    modes = [(ratio, generator.uniform(0.6, 1) / ratio, decay / ratio**0.5) for ratio in ratios.tolist()]
    tick = dying(noise(name, 0.1, frequency * 0.7, frequency * 3), decay / 3, 0.0002)
    return shaped(ring(frequency, 0.1, modes), 0.0003) + 1.2 * tick


def _whoosh(seconds: float, low: float, high: float) -> Wave:
    """Noise whose colour moves from one frequency to another as it swells and fades."""
    progress = clock(seconds) / seconds
    wave = np.zeros_like(progress)
    for place in np.linspace(0, 1, 7).tolist():
        centre = low * (high / low) ** place
        wave += noise(f"air {place}", seconds, centre * 0.8, centre * 1.25) * np.exp(
            -(((progress - place) / 0.16) ** 2)
        )
    return wave * np.sin(math.pi * progress) ** 1.5


def _rattle(mixer: Mixer) -> None:
    generator = chance("rattle")
    for number in range(9):
        knock = _knock(f"rattle {number}", generator.uniform(1000, 1700), 0.005)
        mixer.add(knock, number * 0.026 + generator.uniform(0, 0.016), generator.uniform(0.25, 0.6))


def _drum_roll(mixer: Mixer) -> None:
    for stroke in range(22):
        mixer.add(snare(stroke % 6), stroke * 0.036, 0.2 + 0.8 * (stroke / 21) ** 1.5, 0.2 * (-1) ** stroke)
    mixer.add(shaped(glide(98, 147, 0.85), 0.6, 0.08), gain=0.25)


def _sad_horn(names: str, at: float, hold: float) -> Recipe:
    """Muted notes that step down, the last held until it sags."""

    def recipe(mixer: Mixer) -> None:
        notes = names.split()
        for number, name in enumerate(notes):
            seconds = hold if number == len(notes) - 1 else 0.2
            time = clock(seconds)
            sag = 1 - 0.2 * time**2 + 0.03 * time * np.sin(math.tau * 7 * time)
            mute = 0.35 + 0.42 * np.sin(math.pi * (time / seconds) ** 0.6)
            wave = brassy(phase(hertz(pitch(name)) * sag), mute)
            mixer.add(shaped(wave, 0.02, seconds / 3), at + number * 0.22, 0.5)

    return recipe


def _spill(mixer: Mixer) -> None:
    """Coins that scatter, ever lower and further apart."""
    for number, name in enumerate(("C7", "A6", "F#6", "Eb6", "C6", "A5", "F#5")):
        mixer.add(dying(bell(pitch(name), 0), 0.08), 0.05 * number**1.25, 0.45, 0.5 * (-1) ** number)


def _blade(frequency: float, at: float, pan: float) -> Recipe:
    modes = [(1, 1, 0.16), (1.51, 0.7, 0.12), (2.32, 0.5, 0.09), (2.76, 0.4, 0.07), (4.1, 0.2, 0.04)]

    def recipe(mixer: Mixer) -> None:
        mixer.add(shaped(ring(frequency, 0.7, modes), 0.0005, 0.2), at, 0.5, pan)
        mixer.add(dying(noise("steel", 0.15, 2500, 8000), 0.02), at, 0.8, pan)

    return recipe


def _beep(name: str, seconds: float) -> Wave:
    """A starter's signal: steady, with odd partials that carry over the crowd."""
    modes = [(1, 1, 2.0), (2, 0.12, 1.0), (3, 0.22, 0.8), (5, 0.06, 0.4)]
    return shaped(ring(hertz(pitch(name)), seconds, modes), 0.004, seconds / 3)


def _chime(note: int, held: float) -> Wave:
    """A bell damped by the hand, so that several in a row stay apart."""
    return dying(bell(note, held), 0.09)


def _splash(mixer: Mixer) -> None:
    generator = chance("splash")
    mixer.add(dying(noise("splash", 0.5, 600, 4200), 0.09, 0.012))
    mixer.add(dying(glide(170, 520, 0.14), 0.05, 0.004), gain=0.6)
    for at in generator.uniform(0.04, 0.36, 11).tolist():
        start = generator.uniform(500, 1400)
        mixer.add(dying(glide(start, start * 1.8, 0.06), 0.018), at, 0.42 - at, generator.uniform(-0.5, 0.5))


def _burn(mixer: Mixer) -> None:
    flutter = 1 + 0.35 * np.sin(math.tau * 27 * clock(1.0))
    mixer.add(shaped(noise("burn", 1.0, 90, 750) * flutter, 0.04, 0.6))
    mixer.add(shaped(glide(196, 784, 0.9), 0.3, 0.4), gain=0.13)


def _shutter(mixer: Mixer) -> None:
    for at, frequency in ((0.0, 2100), (0.075, 1500)):
        mixer.add(_knock("shutter", frequency, 0.004), at)
        mixer.add(dying(noise("shutter", 0.08, 1500, 6500), 0.014), at)


_EFFECTS: dict[Sound, tuple[float, list[Recipe]]] = {
    Sound.FOCUS: (_FAINT, [_one(partial(block, 1047))]),
    Sound.CONFIRM: (_SOFT, [_run(marimba, "G5 C6", 0.06)]),
    Sound.BACK: (_SOFT, [_run(marimba, "E5 C5", 0.06)]),
    Sound.REFUSE: (_SOFT, [_run(pluck, "Eb3 D3", 0.11, hold=0.05), _one(partial(block, 262), gain=0.5)]),
    Sound.JOIN: (_PLAIN, [_run(marimba, "C5 E5 G5", 0.07), _run(bell, "C6", 0, 0.21)]),
    Sound.TOSS: (_SOFT, [_rattle, _one(partial(_whoosh, 0.28, 500, 1800), 0.16, 0.5)]),
    Sound.HIT: (
        _SOFT,
        [_one(lambda: dying(glide(420, 1050, 0.06), 0.03)), _run(marimba, "G5", 0, 0.03, 0.6)],
    ),
    Sound.SUSPENSE: (_PLAIN, [_drum_roll]),
    Sound.SAFE: (_PLAIN, [_run(marimba, "G4 C5 E5", 0.05), _run(bell, "G5 C6 E6", 0, 0.15, 0.6)]),
    Sound.BUST: (_PLAIN, [_one(kick), _one(partial(snare, 0), gain=0.6), _sad_horn("A3 Ab3 G3", 0.08, 0.75)]),
    Sound.CHEER: (_PLAIN, [crowd.cheer]),
    Sound.FAN: (_PLAIN, [_run(flute, "G5 C6", 0.08, hold=0.16), _run(bell, "E6 G6 C7", 0.06, 0.14, 0.35)]),
    Sound.COIN: (_SOFT, [_run(bell, "G6 C7", 0.055)]),
    Sound.CREDIT: (_SOFT, [_run(bell, "D6 A6", 0.07), _run(marimba, "D5", 0, gain=0.5)]),
    Sound.BUY: (_PLAIN, [_rattle, _run(pluck, "C4 G4", 0.08), _run(bell, "E6 G6 C7", 0.04, 0.14, 0.7)]),
    Sound.LOSE_DIE: (
        _SOFT,
        [_one(lambda: dying(glide(880, 220, 0.3), 0.14)), _one(partial(_whoosh, 0.35, 2400, 500))],
    ),
    Sound.ABILITY: (
        _PLAIN,
        [_run(pluck, "C5 D5 E5 G5 A5", 0.035, hold=0.2), _run(bell, "D6 G6", 0.06, 0.17, 0.5)],
    ),
    Sound.SWORDS: (
        _PLAIN,
        [_one(partial(_whoosh, 0.14, 900, 3500), gain=0.6), _blade(1319, 0.1, -0.3), _blade(1568, 0.25, 0.3)],
    ),
    Sound.STEP: (
        _FAINT,
        [_one(partial(block, 330)), _one(lambda: dying(noise("step", 0.1, 300, 1800), 0.018))],
    ),
    Sound.SPLASH: (_SOFT, [_splash]),
    Sound.JETPACK: (_PLAIN, [_one(kick, gain=0.6), _burn, _one(partial(_whoosh, 0.9, 600, 3800), gain=0.5)]),
    Sound.SHORTCUT: (
        _PLAIN,
        [
            _one(lambda: shaped(glide(392, 1568, 0.32), 0.04, 0.08), gain=0.4),
            _run(marimba, "G5 C6", 0.05, 0.32),
        ],
    ),
    Sound.OVERTAKE: (
        _SOFT,
        [_one(partial(_whoosh, 0.4, 3000, 600)), _run(horn, "G4 C5", 0.1, 0.1, 0.7, 0.14)],
    ),
    Sound.ROUND: (_PLAIN, [_run(marimba, "C4 G4 C5", 0.12), _run(bell, "G5 C6", 0.12, 0.12, 0.5)]),
    Sound.LAST_ROUND: (
        _LOUD,
        [
            _run(bell, "E6 E6 E6 E6 E6 E6", 0.12, gain=0.5),
            _run(horn, "E4 E4 A4 E5", 0.16, 0.24, hold=0.6),
            _run(horn, "A3 C5", 0, 0.72, 0.6, 0.6),
        ],
    ),
    Sound.PHOTO: (_PLAIN, [_shutter, _run(bell, "E6 B6", 0.03, 0.16, 0.2)]),
    Sound.WIN: (
        _LOUD,
        [
            _run(horn, "G4 C5 E5 G5", 0.13, hold=0.24),
            _run(horn, "F4 A4 F5", 0, 0.72, 0.6, 0.16),
            _run(horn, "G4 B4 G5", 0, 0.94, 0.6, 0.16),
            _run(horn, "C4 G4 E5 C6", 0, 1.16, 0.55, 1.1),
            _run(bell, "C6 E6 G6 C7", 0.08, 1.2, 0.4),
            _one(kick, 1.16),
            _one(cymbal, 1.16, 0.4),
        ],
    ),
    Sound.COUNT: (_PLAIN, [_one(partial(_beep, "C5", 0.2))]),
    Sound.GO: (
        _LOUD,
        [
            _one(partial(_beep, "C6", 0.7), gain=0.6),
            _run(horn, "C4 G4 E5", 0, 0, 0.5, 0.5),
            _one(kick),
            _one(cymbal, gain=0.25),
        ],
    ),
    Sound.TALLY: (_FAINT, [_one(lambda: dying(marimba(pitch("E6"), 0), 0.025))]),
    Sound.BIG_SAFE: (
        _LOUD,
        [
            _run(marimba, "C4 G4 C5 E5 G5", 0.045),
            _run(horn, "C4 G4 E5 G5", 0, 0.22, 0.6, 0.45),
            _run(bell, "C6 E6 G6 C7 E7", 0.06, 0.22, 0.5),
            _one(kick, 0.22),
            _one(cymbal, 0.22, 0.3),
        ],
    ),
    Sound.BIG_BUST: (
        _LOUD,
        [
            _one(kick),
            _one(lambda: dying(glide(150, 45, 0.6), 0.22), gain=0.7),
            _one(cymbal, gain=0.6),
            _spill,
            _sad_horn("G3 F#3 F3 E3", 0.34, 1.1),
        ],
    ),
    Sound.CLASH: (_PLAIN, [_blade(1175, 0, -0.4), _blade(1661, 0.012, 0.4), _one(partial(block, 220))]),
    Sound.KNOCKOUT: (
        _LOUD,
        [
            _blade(1047, 0, -0.3),
            _blade(1568, 0.01, 0.3),
            _one(kick),
            _run(horn, "G4 C5 E5", 0.1, 0.2, 0.6, 0.35),
        ],
    ),
    Sound.JACKPOT: (
        _LOUD,
        [
            _one(kick),
            _one(cymbal, gain=0.4),
            _run(horn, "C5 C5 E5 G5 C6", 0.09, hold=0.6),
            _run(horn, "C4 G4 E5", 0, 0.36, 0.5, 0.6),
            _run(bell, "C6 E6 G6 C7 E6 G6 C7 E7 G6 C7 E7 G7", 0.07, 0.1, 0.4),
            _one(kick, 0.36),
        ],
    ),
    Sound.TAUNT: (_SOFT, [_run(flute, "G5 E5 A5 G5 E5", 0.13, hold=0.2)]),
    **{
        sound: (_SOFT + step, [_run(marimba, notes, 0.05), _run(bell, notes, 0.05, gain=0.4)])
        for step, (sound, notes) in enumerate(
            zip(CHAIN, ("G4 C5", "C5 E5", "E5 G5", "G5 C6", "C6 E6", "E6 G6"), strict=True)
        )
    },
    Sound.WARNING: (
        _PLAIN,
        [
            *(_one(kick, at, 0.9) for at in (0, 0.16, 0.6, 0.76)),
            _run(horn, "D4 G4", 0.16, hold=0.26),
            _run(horn, "F4 B4", 0.16, 0.6, hold=0.5),
            _run(bell, "G5 B5", 0.6, 0.16, 0.35),
        ],
    ),
    Sound.PERK: (
        _SOFT,
        [_one(lambda: dying(glide(523, 1319, 0.07), 0.04), gain=0.6), _run(_chime, "A5 E6", 0.05, 0.03)],
    ),
    Sound.BUY_PERK: (
        _PLAIN,
        [
            _one(partial(block, 392), gain=0.7),
            _one(partial(_knock, "till", 1900, 0.006), 0.07, 0.5),
            _run(pluck, "C4 E4 G4", 0.02, 0.14, 0.6, 0.3),
            _run(bell, "A6 C7", 0, 0.14, 0.6),
        ],
    ),
    Sound.KEEP_DIE: (
        _PLAIN,
        [
            _one(partial(_knock, "kept", 1300, 0.006), gain=0.6),
            _one(partial(block, 262), 0.09, 0.8),
            _run(marimba, "F4 A4 C5", 0.06, 0.16, 0.7),
            _run(flute, "E5 G5", 0, 0.36, 0.4, 0.3),
            _run(bell, "C6", 0, 0.36, 0.4),
        ],
    ),
    Sound.LIFE_LOST: (
        _PLAIN,
        [
            *(_one(kick, at, gain) for at, gain in ((0, 0.9), (0.17, 0.6))),
            _one(partial(_knock, "crack", 2300, 0.012), 0.42, 0.6),
            _run(flute, "E5 C5 A4", 0.17, 0.46, 0.6, 0.45),
            _run(pluck, "A2 E3 C4", 0.02, 0.8, 0.5, 0.5),
        ],
    ),
    Sound.SEASON_WON: (
        _LOUD,
        [
            _run(horn, "G4 G4 G4 C5", 0.11, hold=0.3),
            _run(horn, "Ab3 Eb4 C5 Eb5", 0, 0.72, 0.5, 0.32),
            _run(horn, "Bb3 F4 D5 F5", 0, 1.12, 0.5, 0.1),
            _run(horn, "Bb3 F4 D5 F5", 0, 1.32, 0.5, 0.16),
            _run(horn, "C4 G4 E5 G5 C6", 0, 1.56, 0.5, 1.4),
            _run(bell, "C6 E6 G6 C7 G6 C7 E7 G7", 0.09, 1.6, 0.4),
            *(_one(kick, at) for at in (0.33, 0.72, 1.12, 1.56)),
            *(_one(partial(snare, take), 1.24 + take * 0.053, 0.3) for take in range(6)),
            _one(cymbal, 1.56, 0.45),
        ],
    ),
    # It ends at home in the major, to invite another try.
    Sound.SEASON_LOST: (
        _PLAIN,
        [
            _run(flute, "C6 A5 Ab5 F5 E5", 0.34, hold=1.0),
            _run(pluck, "F3 C4 A4", 0.04, gain=0.6, hold=0.55),
            _run(pluck, "F3 C4 Ab4", 0.04, 0.68, 0.6, 0.55),
            _run(pluck, "C3 G3 E4 C5", 0.06, 1.36, 0.6, 1.0),
        ],
    ),
}


def render(sound: Sound) -> Wave:
    loudness, recipes = _EFFECTS[sound]
    mixer = Mixer(4.0)
    for recipe in recipes:
        recipe(mixer)
    mixer.add_room(0.6 if sound is Sound.CHEER else 0.16, 0.7)
    return _mastered(mixer.mix, loudness)


def click(variant: int, on_wall: bool) -> Wave:
    """One die on another, or the duller knock of a die on the tray."""
    mixer = Mixer(0.3)
    if on_wall:
        mixer.add(_knock(f"wall {variant}", 520 + 75 * variant, 0.009))
        mixer.add(block(190 + 14 * variant), gain=0.5)
    else:
        mixer.add(_knock(f"die {variant}", 1450 + 150 * variant, 0.0055))
    mixer.add_room(0.12, 0.2)
    return _mastered(mixer.mix, -26.0)


def _mastered(mix: Wave, loudness: float) -> Wave:
    """Cut off the silence at the end, and set the level."""
    envelope = np.abs(mix).max(axis=0)
    end = int(np.flatnonzero(envelope > envelope.max() * 0.004)[-1])
    return level(shaped(mix[:, :end], 0.0002, 0.02), loudness, loudest_moment(mix))
