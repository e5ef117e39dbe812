"""Parts that several creatures share."""

from game.ui.art.cast.motion import Posture
from game.ui.art.faces import MOUTHS, eyes
from game.ui.art.svg import GOLD, RED, SKY, WHITE, at, disc, flat, line, tube

CHEEKS = flat(disc(-13, -14, 4, 2.6) + disc(21, -14, 3.6, 2.6), "#ff5f8f", 0.5)
RUBBER_RING = tube("M-33-17Q-4 0 29-11", 9, WHITE, 2.4) + line("M-22-11.8l5 1.7M6-7.4l6-.3", 8, RED)
GOGGLES = line("M-32-31L-20-25H-13", 3.4) + tube(disc(-5, -24, 8.6) + disc(15, -24, 8.6), 2, SKY, 1.3)
SNORKEL = tube("M-4-9Q-20-6-20-24V-62l-6-5", 4, GOLD, 2.2)


def sweatband(colour: str) -> str:
    return flat("M-33-47L-20-39H27V-33H-20L-33-41Z", colour)


def face(now: Posture, eye_height: float = -24, mouth_height: float = -10) -> str:
    return at(5, eye_height, eyes(now.eyes)) + at(5, mouth_height, MOUTHS[now.mouth])
