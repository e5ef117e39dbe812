"""The five pieces. All keep near C major, the key of the effects, so that the two never clash."""

from game.ui.audio import Music
from tools.sound.band import (
    Score,
    Section,
    Theme,
    backbeat,
    bouncing_bass,
    brushes,
    driving_bass,
    hooves,
    long_bass,
    march,
    offbeats,
    pad,
    picking,
    ripple,
    shaker,
    strum,
    twinkle,
    walking_bass,
)
from tools.sound.instruments import bell, flute, horn, marimba, pluck

_MARIMBA = ((marimba, 0, 0.5),)
_LOW_MARIMBA = ((marimba, -12, 0.5), (marimba, 0, 0.18))
_FLUTE = ((flute, 0, 0.46),)
_GUITAR = ((pluck, -12, 0.5), (pluck, 0, 0.22))
_BELLS = ((bell, 0, 0.42),)
_DUET = ((marimba, 0, 0.42), (flute, -12, 0.3))
_HORNS = ((horn, -12, 0.55), (bell, 0, 0.24))
_CHASE = ((marimba, 0, 0.45), (horn, -12, 0.34))

_TROT = Theme(
    "C | Em | F | C | Dm7 | Am | D7 | G",
    "E5 - G5 . A5 G5 E5 . | B4 - E5 . G5 - - . | A5 - C6 . A5 G5 F5 . | G5 - E5 . C5 - - . |"
    "D5 . F5 . A5 - G5 F5 | E5 - C5 . A4 - . C5 | D5 . F#5 . A5 - F#5 D5 | G5 - - - . . D5 .",
)
_TROT_HOME = Theme(
    "C | E7 | F | Fm | C Am | Dm7 G7 | C | C",
    "E5 - G5 . A5 G5 E5 . | B4 - E5 . G#5 - B5 . | C6 - A5 . F5 G5 A5 . | Ab5 - - G5 F5 - D5 . |"
    "E5 G5 . E5 C5 - A4 C5 | D5 - F5 E5 D5 - B4 . | C5 - - - . E5 D5 G4 | C5 - - - . . . .",
)
_MEADOW = Theme(
    "Fmaj7 | G | Em7 | Am | Dm7 | G | C | C7",
    "A4 - - C5 E5 - - - | D5 - - B4 G4 - A4 B4 | G5 - - E5 D5 - B4 - | C5 - - - - - . . |"
    "F5 - - E5 D5 - A4 - | B4 - - C5 D5 - G5 - | E5 - - - - - D5 C5 | Bb4 - - - C5 - . .",
)
_MEADOW_HOME = Theme(
    "Fmaj7 | G | E7 | Am | Dm7 | Em7 | F | Gsus G7",
    "A4 - - C5 E5 - - - | D5 - - B4 D5 - G5 - | G#5 - - E5 D5 - B4 - | C5 - E5 - A5 - - . |"
    "F5 - - E5 D5 - F5 - | G5 - - E5 B4 - E5 - | A5 - - G5 F5 - C5 - | D5 - - - - - . .",
)
_SCHEMING = Theme(
    "Am | G | F | E7 | Am | Dm | F E7 | Am",
    "A4 . C5 E5 . C5 E5 . | D5 . B4 G4 . B4 D5 . | C5 . A4 C5 F5 - E5 D5 | E5 - - . G#4 . B4 . |"
    "A4 . C5 E5 . A5 G5 E5 | F5 - D5 . A4 . D5 E5 | F5 . C5 . B4 . G#4 . | A4 - - - . . . .",
)
_CLOUDS = Theme(
    "Bb | F | C | C | Ab | Bb | Gsus | G",
    "F5 - - - D5 - F5 - | A5 - - - - - G5 F5 | G5 - - - E5 - - - | . . . . C5 - D5 - |"
    "Eb5 - - - Ab5 - G5 - | F5 - - - Bb5 - F5 - | G5 - - - D5 - C5 - | B4 - - - D5 - . .",
)
_STROLL = Theme(
    "Dm7 | G7 | Cmaj7 | Fmaj7 | Dm7 | E7 | Am D7 | Dm7 G7",
    ". . F5 E5 D5 . A4 . | B4 - . . . . . . | . . E5 D5 B4 . G4 . | A4 - . . . . . . |"
    ". . D5 E5 F5 . A5 . | G#5 - E5 . D5 . B4 . | C5 - E5 . F#5 - D5 . | F5 - A4 . B4 . D5 .",
)

_WELCOME = Theme(
    "C | F | C | G | Am | F | C G | C",
    "G4 C5 E5 G5 - E5 G5 . | A5 - F5 A5 - C6 A5 . | G5 - E5 C5 - E5 G5 . | D5 - - . G4 A4 B4 D5 |"
    "C5 E5 A5 C6 - B5 A5 . | A5 - F5 C5 - F5 A5 . | G5 - E5 . D5 - G5 . | C5 - - - . . . .",
)
_BUNTING = Theme(
    "F | G | Em | A7 | Dm | Fm | C D7 | G7",
    "C5 - F5 - A5 - - G5 | G5 - D5 - B4 - - . | B4 - E5 - G5 - - F5 | E5 - C#5 - A4 - - . |"
    "D5 - F5 - A5 - F5 - | Ab5 - - - F5 - D5 - | E5 - G5 - F#5 - A5 - | G5 - - - F5 - D5 .",
)

_SPRINT = Theme(
    "Am | Am | F | G | Am | Am | F | E7",
    "A4 . A4 C5 E5 . A5 . | G5 E5 . C5 E5 - . . | F5 . F5 A5 C6 . A5 . | B5 G5 . D5 G5 - . . |"
    "A4 . A4 C5 E5 . A5 . | C6 B5 . A5 E5 - . . | F5 G5 A5 . C6 . A5 F5 | G#5 - E5 . B4 . D5 .",
)
_HOME_STRAIGHT = Theme(
    "F | G | C | Am | Dm | Em | F | E7",
    "A5 - - F5 - - C5 . | B5 - - G5 - - D5 . | C6 - B5 - G5 - E5 G5 | A5 - - - E5 - . . |"
    "D5 F5 A5 . D5 F5 A5 . | E5 G5 B5 . E5 G5 B5 . | F5 A5 C6 . A5 . C6 . | B5 - - - G#5 - E5 .",
)

_LAURELS = Theme(
    "C | F C | Am | G | C C7 | F Dm | C G7 | C",
    "C5 - - G4 C5 - E5 - | F5 - A5 - G5 - - . | E5 - - C5 E5 - A5 - | G5 - - - D5 - - . |"
    "E5 - - G5 C6 - Bb5 - | A5 - F5 - D5 - F5 - | E5 - G5 - F5 - D5 - | C5 - - - - - . .",
)
_LAP_OF_HONOUR = Theme(
    "F | C | Dm7 G | C | F | Em Am | D7 | G7",
    "A5 - - G5 F5 - A5 - | G5 - - F5 E5 - C5 - | D5 - F5 - B4 - D5 - | E5 - - - C5 - . . |"
    "A5 - - B5 C6 - A5 - | G5 - E5 - A5 - E5 - | F#5 - - G5 A5 - F#5 - | G5 - - - B4 - D5 -",
)

_PADDOCK = Theme(
    "Am7 | Dm7 | G7 | Cmaj7 | Fmaj7 | Dm7 | Esus | E7",
    "E5 - . C5 . A4 C5 E5 | F5 - - - . . D5 E5 | F5 - . D5 . B4 D5 F5 | E5 - - - . . . . |"
    "A5 - . E5 . C5 E5 A5 | F5 - E5 - D5 - A4 - | B4 - - - A4 - B4 - | G#4 - - - . . . .",
)
_LANTERNS = Theme(
    "Fmaj7 | Em7 | Dm7 | Cmaj7 | Fmaj7 | Em7 Am | Dm7 | Gsus G7",
    ". . A4 C5 E5 - G5 - | G5 - - E5 D5 - - - | . . F4 A4 C5 - E5 - | E5 - - C5 B4 - - - |"
    ". . C5 E5 A5 - G5 - | G5 - E5 - C5 - E5 - | F5 - - E5 D5 - A4 - | C5 - - - B4 - . .",
)

SCORES = {
    Music.TITLE: Score(
        118,
        0.12,
        (
            Section(_WELCOME, _MARIMBA, (bouncing_bass, strum, shaker)),
            Section(_BUNTING, _FLUTE, (walking_bass, backbeat, ripple, brushes, shaker)),
            Section(_WELCOME, _HORNS, (bouncing_bass, strum, brushes, shaker, hooves)),
            Section(_BUNTING, _BELLS, (long_bass, picking, pad)),
        ),
    ),
    # The tunes take turns with passages that have none, so that they do not wear thin.
    Music.RACE: Score(
        104,
        0.22,
        (
            Section(_STROLL, (), (bouncing_bass, backbeat, ripple, shaker)),
            Section(_TROT, _MARIMBA, (bouncing_bass, backbeat, brushes, shaker)),
            Section(_TROT_HOME, _MARIMBA, (bouncing_bass, strum, brushes, shaker)),
            Section(_MEADOW, _FLUTE, (long_bass, picking, shaker)),
            Section(_MEADOW_HOME, _FLUTE, (walking_bass, picking, pad, brushes)),
            Section(_STROLL, _GUITAR, (walking_bass, ripple, brushes)),
            Section(_SCHEMING, _LOW_MARIMBA, (bouncing_bass, offbeats, hooves)),
            Section(_SCHEMING, _FLUTE, (bouncing_bass, backbeat, ripple, hooves, brushes)),
            Section(_CLOUDS, _BELLS, (long_bass, picking, pad)),
            Section(_MEADOW, (), (long_bass, picking, pad, twinkle)),
            Section(_MEADOW_HOME, _GUITAR, (long_bass, ripple, shaker)),
            Section(_STROLL, _MARIMBA, (walking_bass, backbeat, brushes, shaker)),
            Section(_CLOUDS, _FLUTE, (bouncing_bass, strum, pad, brushes)),
            Section(_TROT, _GUITAR, (walking_bass, ripple, brushes, shaker)),
            Section(_TROT_HOME, _DUET, (bouncing_bass, strum, brushes, shaker, hooves)),
        ),
    ),
    Music.FINAL: Score(
        148,
        0.0,
        (
            Section(_SPRINT, _MARIMBA, (driving_bass, offbeats, brushes, shaker)),
            Section(_HOME_STRAIGHT, _FLUTE, (driving_bass, offbeats, ripple, march, shaker)),
            Section(_SCHEMING, _GUITAR, (bouncing_bass, ripple, hooves, shaker)),
            Section(_SPRINT, _CHASE, (driving_bass, offbeats, march, shaker)),
            Section(_HOME_STRAIGHT, _HORNS, (driving_bass, strum, pad, march, shaker)),
        ),
    ),
    Music.PODIUM: Score(
        110,
        0.0,
        (
            Section(_LAURELS, _HORNS, (long_bass, backbeat, pad, march)),
            Section(_LAP_OF_HONOUR, _FLUTE, (walking_bass, picking, brushes)),
            Section(_LAURELS, _DUET, (bouncing_bass, strum, shaker, brushes)),
            Section(_LAP_OF_HONOUR, _BELLS, (long_bass, picking, pad)),
        ),
    ),
    # Slow and thin, since one reads and thinks over it.
    Music.SEASON: Score(
        92,
        0.26,
        (
            Section(_PADDOCK, _LOW_MARIMBA, (walking_bass, backbeat, shaker)),
            Section(_LANTERNS, _FLUTE, (long_bass, picking, brushes)),
            Section(_PADDOCK, (), (long_bass, picking, pad, twinkle)),
            Section(_LANTERNS, _GUITAR, (walking_bass, ripple, brushes)),
        ),
    ),
}
