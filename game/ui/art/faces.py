"""Eyes and mouths, shared by the runners and the characters on the cards. Each is centred on its origin."""

from game.ui.art.svg import CORAL, GOLD, INK, WHITE, at, box, disc, flat, line, shape, star

_OPEN = (
    shape(disc(0, 0, 6, 7), WHITE, 1.8) + flat(disc(1, 0.4, 3.7, 4.7)) + flat(disc(-0.3, -1.6, 1.5), WHITE)
)
_SHOCKED = shape(disc(0, -1, 7, 8), WHITE, 1.8) + flat(disc(0.5, -1, 2))
_HAPPY = line("M-5 2Q0-6 5 2", 2.8)
_SHUT = line("M-5 0Q0 5 5 0", 2.6)
_SLY = shape("M-6.5-2H6.5A6.5 7 0 0 1-6.5-2Z", WHITE, 1.8) + flat("M-2-2H5A3.5 4.6 0 0 1-2-2Z")
_CROSSED = line("M-4-4L4 4M4-4L-4 4", 2.8)
_DIZZY = flat(disc(0, 0, 7), WHITE) + line("M0 0a2 2 0 0 1 3 1a3.4 3.4 0 0 1-6.6 0a5 5 0 0 1 9-3", 1.8)
_STARRY = shape(star(0, 0, 8), GOLD, 1.8)

# Left, then right.
EYES = {
    "open": (_OPEN, _OPEN),
    "shut": (_SHUT, _SHUT),
    "happy": (_HAPPY, _HAPPY),
    "wink": (_OPEN, _HAPPY),
    "sly": (_SLY, _SLY),
    "shocked": (_SHOCKED, _SHOCKED),
    "wild": (_SHOCKED, _OPEN),
    "crossed": (_CROSSED, _CROSSED),
    "dizzy": (_DIZZY, _DIZZY),
    "starry": (_STARRY, _STARRY),
    "keen": (_OPEN + line("M-6-9L6-5", 3), _OPEN + line("M6-9L-6-5", 3)),
    "sad": (_OPEN + line("M-7-6L4-10", 2.4), _OPEN + line("M7-6L-4-10", 2.4)),
    "tight": (line("M-4-4L4 0L-4 4", 2.8), line("M4-4L-4 0L4 4", 2.8)),
}

MOUTHS = {
    "smile": line("M-5-1Q0 4 5-1", 2.3),
    "smirk": line("M-4 1Q3 3 7-2", 2.3),
    "flat": line("M-4 1H4", 2.3),
    "frown": line("M-5 3Q0-3 5 3", 2.3),
    "wobble": line("M-7 2q2.3-4 4.6-1t4.7 0t4.7 1", 2),
    "laugh": shape("M-6-2H6Q6 7 0 7T-6-2Z", INK, 1.5) + flat(disc(0, 4.4, 3.5, 2.1), CORAL),
    "wail": shape("M-7 6Q-7-3 0-3T7 6Z", INK, 1.5) + flat(disc(0, 4, 3.5, 1.7), CORAL),
    "gasp": flat(disc(0, 2, 3.3, 4)),
    "grit": shape(box(-7, -2, 14, 6.5, 3), WHITE, 1.8) + line("M-2.4-2V4M2.4-2V4", 1.2),
    "tongue": shape("M-1 1V5A3.2 3.2 0 0 0 5.4 5V0Z", CORAL, 1.6) + line("M-6-1Q0 4 7-1", 2.3),
}


def eyes(mood: str, apart: float = 10) -> str:
    left, right = EYES[mood]
    return at(-apart, 0, left) + at(apart, 0, right)
