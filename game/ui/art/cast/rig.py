"""Puts a creature together for one frame. Its parts share the coordinates of `game.ui.art.cube`."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from game.ui.art.cast.hats import DRAWINGS
from game.ui.art.cast.motion import Motion, Pose, Posture, posture, sample
from game.ui.art.cube import cube
from game.ui.art.faces import MOUTHS, eyes
from game.ui.art.svg import (
    GOLD,
    INK,
    ORANGE,
    RED,
    SKY,
    STEEL,
    WHITE,
    at,
    box,
    disc,
    document,
    flat,
    line,
    lit,
    shape,
    tube,
)

CANVAS = 122
GROUND = 0.9 * CANVAS
OUTLINE = 3
LEG = 15

_WATER = "#49b4f0"
CHEEKS = flat(disc(-13, -14, 4, 2.6) + disc(21, -14, 3.6, 2.6), "#ff5f8f", 0.5)
RUBBER_RING = tube("M-33-17Q-4 0 29-11", 9, WHITE, 2.4) + line("M-22-11.8l5 1.7M6-7.4l6-.3", 8, RED)
GOGGLES = line("M-32-31L-20-25H-13", 3.4) + tube(disc(-5, -24, 8.6) + disc(15, -24, 8.6), 2, SKY, 1.3)
SNORKEL = tube("M-4-9Q-20-6-20-24V-62l-6-5", 4, GOLD, 2.2)


@dataclass(frozen=True)
class Parts:
    behind: str = ""
    markings: str = ""
    """What is drawn on the cube, under its outline."""
    before: str = ""
    headwear: str = ""
    """What is worn on top, unless a hat takes its place."""


@dataclass(frozen=True)
class Creature:
    colour: str
    parts: Callable[[Posture], Parts]
    motions: Mapping[Pose, Motion]
    shoes: str = RED
    arm: str = ""
    """The arm, hanging from its shoulder. Left empty, it is a plain arm with a round hand."""
    legs: Callable[[Posture], str] | None = None
    """Draws what it has in place of two legs in running shoes."""
    swimwear: str = ""
    hat_at: tuple[float, float, float, float] = (-3, -50, -6, 1)
    """Where a hat sits, its tilt and its scale."""


def _body(creature: Creature, now: Posture, side_shade: float, hat: str = "") -> str:
    parts, (x, y, tilt, scale) = creature.parts(now), creature.hat_at
    on_top = at(x, y, DRAWINGS[hat], turn=tilt, scale=scale) if hat in DRAWINGS else parts.headwear
    return parts.behind + cube(creature.colour, parts.markings, side_shade) + parts.before + on_top


def _arm(creature: Creature, angle: float) -> str:
    """An arm at an angle. A raised one reaches further, or it would be lost against the cube."""
    raised = max(0, min(1, (angle - 60) / 70))
    if creature.arm:
        return at(-3 * raised, -7 * raised, creature.arm, turn=angle)
    reach = 14 + 8 * raised
    hand = shape(disc(0, reach, 4.6), lit(creature.colour), 2.4)
    return at(-3 * raised, -5 * raised, line(f"M0 0Q-3 8 0 {reach:.1f}", 4.4), hand, turn=angle)


def _legs(creature: Creature, motion: Motion, phase: float, hip: float) -> str:
    shoe = shape("M-6 0V-5Q-6-8-2-8H2Q4-5 8-5Q12-4 11 0Z", creature.shoes, 2.4) + line(
        "M-4.4-1.8H9.2", 1.8, WHITE
    )
    legs = []
    for x, offset in ((11, 0 if motion.hops else math.pi), (-12, 0)):
        angle = math.tau * phase * motion.strides + offset
        foot_x = x - motion.stride * math.cos(angle)
        foot_y = -motion.knees * max(0, math.sin(angle))
        knee = f"{(x + foot_x) / 2 - foot_y / 2:.1f} {(hip + foot_y) / 2 - 3:.1f}"
        legs.append(line(f"M{x} {hip - 6:.1f}Q{knee} {foot_x:.1f} {foot_y - 5:.1f}", 5))
        legs.append(at(foot_x, foot_y, shoe, turn=2.2 * motion.stride * math.cos(angle)))
    return "".join(legs)


def _jetpack(phase: float) -> str:
    reach = 27 + 5 * math.sin(3 * math.tau * phase)
    return at(
        -36,
        -20,
        shape(f"M-6 7Q-11 17 0 {reach + 4:.1f}Q11 17 6 7Z", ORANGE, 2),
        flat(f"M-3.5 7Q-6 15 0 {reach - 4:.1f}Q6 15 3.5 7Z", "#fff3a8"),
        shape(box(-8, -16, 16, 24, 3), STEEL, 2.6),
        shape("M-8-14Q-8-24 0-28Q8-24 8-14Z", RED, 2.6),
        line("M-3-9V2", 2.4, WHITE),
    )


def _waves(phase: float) -> str:
    swell = 4 * math.sin(math.tau * phase)
    crest = f"M-45-12q11 {swell:.1f} 22 1t23 0t23 0t22-1"
    return (
        flat(crest + "Q42 7 0 7T-45-12Z", _WATER)
        + line(crest, 3, WHITE)
        + line("M-22-2h10M8 0h14", 2, "#b9e7ff")
    )


def figure(creature: Creature, pose: Pose, phase: float, facing_left: bool, hat: str = "") -> str:
    motion = creature.motions[pose]
    now = posture(motion, phase)
    lift, shift, stretch = (sample(keys, phase) for keys in (motion.lift, motion.shift, motion.stretch))
    swimming = pose is Pose.SWIM
    hip = -7 - lift if swimming else -LEG - min(0, lift)
    height = 0 if swimming else max(0, lift)
    torso = at(
        0,
        hip,
        at(26, -21, _arm(creature, sample(motion.far_arm, phase)), scale=-1, tall=1),
        # The light stays at the top left, so the side is darker when it is turned to the right.
        _body(creature, now, 0.34 if facing_left else 0.2, hat),
        creature.swimwear if swimming else "",
        _jetpack(phase) if pose is Pose.JETPACK else "",
        at(-27, -21, _arm(creature, sample(motion.near_arm, phase))),
        turn=sample(motion.lean, phase),
        scale=stretch**-0.5,
        tall=stretch,
    )
    if swimming:
        ground, legs = flat(disc(0, -10, 47, 14), _WATER), ""
    else:
        ground = "".join(
            flat(disc(shift, 0, wide - height / 2, wide / 4.5), INK, 0.1) for wide in (33, 29, 25)
        )
        legs = creature.legs(now) if creature.legs else _legs(creature, motion, phase, hip)
    twirl = sample(motion.twirl, phase)
    whole = at(
        shift + 2,
        -height - 38,
        at(0, 38, legs, torso, scale=math.copysign(max(0.45, min(1, abs(twirl))), twirl), tall=1),
        turn=sample(motion.roll, phase),
    )
    around = (_waves(phase) if swimming else "") + (motion.effect(phase) if motion.effect else "")
    scene = at(CANVAS / 2, GROUND, ground, whole, around, scale=-1 if facing_left else 1, tall=1)
    return document(CANVAS, CANVAS, OUTLINE, scene)


def portrait(creature: Creature, hat: str = "") -> str:
    still = Posture(0, "open", "smile", 0, 0)
    return document(100, 100, OUTLINE, at(52, 88, _body(creature, still, 0.2, hat)))


def hat_alone(hat: str) -> str:
    return document(64, 64, OUTLINE, at(32, 43, DRAWINGS[hat]))


def sweatband(colour: str) -> str:
    return flat("M-33-47L-20-39H27V-33H-20L-33-41Z", colour)


def face(now: Posture, eye_height: float = -24, mouth_height: float = -10) -> str:
    return at(5, eye_height, eyes(now.eyes)) + at(5, mouth_height, MOUTHS[now.mouth])
