"""What is marked on a space, wherever a course is drawn."""

import cmath
import math
from collections import Counter
from collections.abc import Iterator

from game.rules.course import Course, Reward, RewardKind, Terrain
from game.rules.track import Place, Track


def heading(course: Course, number: int) -> int | None:
    """The way on from a space, in degrees clockwise from the right. None where there is no dry way."""
    if course.spaces[number].terrain not in (Terrain.TRACK, Terrain.START) or number in course.stranded:
        return None
    centres = course.geometry.centres
    here = sum(complex(*centre) for centre in centres[number]) / len(centres[number])
    ways = [
        min((complex(*centre) - here for centre in centres[there]), key=abs)
        for there in course.spaces[number].neighbours
        if course.steps_left[there] < course.steps_left[number]
        and course.spaces[there].terrain is not Terrain.WATER
    ]
    if not ways:
        return None
    way = sum(ways)
    return round(math.degrees(cmath.phase(way if abs(way) > 1e-6 else ways[0]))) % 360


def shortest_way(track: Track, place: Place) -> Iterator[Place]:
    """The places after `place` on a shortest dry way to the last finish."""
    while track.steps_to_go(place) > 0:
        onward = min(track.neighbours(place), key=lambda there: (track.is_water(there), -track.rank(there)))
        if track.rank(onward) <= track.rank(place):
            return
        yield (place := onward)


def merged_rewards(rewards: tuple[Reward, ...]) -> list[Reward]:
    """Rewards of one kind add up, but for dice to gain, which each have a price."""
    totals: Counter[RewardKind] = Counter()
    for reward in rewards:
        if reward.kind is not RewardKind.GAIN_DIE:
            totals[reward.kind] += reward.amount or 1
    dice = [reward for reward in rewards if reward.kind is RewardKind.GAIN_DIE]
    return [*(Reward(kind, total) for kind, total in totals.items()), *dice]
