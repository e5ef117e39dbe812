"""The pictures that stand on a space: its rewards, its jetpack and its shortcuts' prices."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

import pygame
from pygame import Rect, Surface, Vector2

from game.i18n import language
from game.play.words.marks import REWARD_ICONS
from game.play.words.signs import merged_rewards
from game.play.words.terms import shortcut_price
from game.rules.course import Reward, RewardKind, Shortcut, Space
from game.ui.art.icons import icon
from game.ui.drawing import draw, text
from game.ui.drawing.metrics import SMALLEST_FONT
from game.ui.drawing.palette import CREAM, OUTLINE

_MOST_ON_A_SPACE = 8
_REWARD_SCALE = 1.15

Where = TypeVar("Where")


def has_badges(space: Space) -> bool:
    return bool(space.rewards or space.jetpack or space.shortcuts)


def draw_badges(
    target: Surface, space: Space, centre: tuple[float, float], cell: float, numbered: bool
) -> None:
    """Draw a space's badges. One fills its middle; several stand in a ring."""
    rewards = merged_rewards(space.rewards)
    count = min(_MOST_ON_A_SPACE, len(rewards) + space.jetpack + bool(space.shortcuts))
    size = max(3, round(cell * {1: 0.66, 2: 0.5, 3: 0.45}.get(count, 0.4)))
    badges = [_shadowed("shortcut", round(size * 1.1))] if space.shortcuts else []
    badges += [_jetpack(size)] if space.jetpack else []
    badges += [_reward(reward, size, numbered) for reward in rewards[: count - len(badges)]]
    radius = 0 if count == 1 else cell * (0.2 + 0.02 * count)
    lift = cell * 0.1 if space.shortcuts and numbered else 0
    for index, badge in enumerate(badges):
        angle = math.tau * (index + 0.5) / count + math.pi / 2
        draw.centred(
            target, badge, (centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle) - lift)
        )
    if numbered:
        target.fblits(shortcut_tags(space, centre, cell))


def shortcut_tags(space: Space, centre: tuple[float, float], cell: float) -> list[tuple[Surface, Rect]]:
    """The prices of a space's shortcuts, and where they hang below it."""
    x, y = map(math.floor, centre)  # So that one drawn again lies exactly on the first.
    top, tags = y + cell * 0.14, []
    for index, shortcut in enumerate(space.shortcuts[:_MOST_ON_A_SPACE]):
        tag = _price_tag(shortcut, cell, language())
        top = top if index else min(top, y + cell * 0.7 - tag.height)
        tags.append((tag, tag.get_rect(midtop=(x, top // 1))))
        top += tag.height
    return tags


def shortcuts_last(marked: Iterable[tuple[Space, Where]]) -> list[tuple[Space, Where]]:
    """Spaces in the order to draw their badges, since a price reaches into the spaces below."""
    return sorted(marked, key=lambda each: bool(each[0].shortcuts))


def figures_box(space: Space, centre: Vector2, cell: float) -> Rect | None:
    """Where numbers hang below a space's badges, if any do."""
    is_capped = any(reward.kind is RewardKind.GAIN_DIE and reward.amount for reward in space.rewards)
    if not (space.shortcuts or space.jetpack or is_capped):
        return None
    size = Vector2(1.3 if space.shortcuts else 0.8, 0.36) * cell
    return Rect(centre + Vector2(-size.x / 2, cell * 0.14), size)


@lru_cache(maxsize=64)
def _shadowed(name: str, size: int) -> Surface:
    """An icon in the middle of a square twice its size, which leaves room for a number at its corner."""
    picture = icon(name, size)
    shadow = picture.copy()
    shadow.fill((0, 0, 0, 80), special_flags=pygame.BLEND_RGBA_MULT)
    side = size + 2 * max(size // 2, SMALLEST_FONT)
    badge = Surface((side, side), pygame.SRCALPHA)
    draw.centred(badge, shadow, (side / 2 + size * 0.05, side / 2 + size * 0.08))
    draw.centred(badge, picture, (side / 2, side / 2))
    return badge


@lru_cache(maxsize=256)
def _jetpack(size: int) -> Surface:
    badge = _shadowed("jetpack", round(size * 0.9)).copy()
    x, y = badge.get_rect().center
    draw.centred(badge, _chip("[foot]×2", size * 0.28), (x, y + size * 0.36))
    return badge


def _reward(reward: Reward, size: int, numbered: bool) -> Surface:
    is_printed = numbered and reward.kind is RewardKind.CREDITS
    name = "blank-credit" if is_printed else REWARD_ICONS[reward.kind]
    badge = _shadowed(name, round(size * _REWARD_SCALE)).copy()
    x, y = badge.get_rect().center
    if not numbered or reward.amount is None:
        return badge
    if reward.kind is RewardKind.CREDITS:
        # The value is printed on the note. Anything round or gold would be read as a coin.
        px = max(SMALLEST_FONT, round(size * 0.56))
        draw.centred(badge, _ink(str(reward.amount), px), (x, y + size * 0.05))
    elif reward.kind is RewardKind.GAIN_DIE:
        # Neither gold nor a bare number, which would be read as coins to gain or to pay.
        draw.centred(badge, _chip(f"≤{reward.amount}", size * 0.38), (x + size * 0.3, y + size * 0.48))
    elif reward.amount > 1:
        draw.centred(badge, _chip(f"×{reward.amount}", size * 0.38), (x - size * 0.28, y - size * 0.3))
    return badge


def _ink(words: str, px: int) -> Surface:
    """Words with no room round them, so that they centre truly."""
    label = text.render(words, px, OUTLINE, heavy=True)
    return label.subsurface(label.get_bounding_rect())


def _chip(words: str, px: float) -> Surface:
    px = max(SMALLEST_FONT, round(px))
    ink = _ink(words, px)
    height = round(px * 1.2)
    return _pill(ink, (max(height, ink.width + height * 2 // 5), height), height // 2)


@lru_cache(maxsize=64)
def _price_tag(shortcut: Shortcut, cell: float, _language: str) -> Surface:
    """A shortcut's price. Two stand side by side, or stacked where that would cover a neighbour."""
    px = max(SMALLEST_FONT, round(cell * 0.26))
    words = shortcut_price(shortcut)
    if text.measure(words, px, heavy=True)[0] > cell * 1.3:
        words = shortcut_price(shortcut, "\n")
    label = text.render(words, px, OUTLINE, heavy=True, align="right")
    return _pill(label, (label.width + px * 2 // 3, label.height + px // 4), px * 2 // 3)


def _pill(label: Surface, size: tuple[int, int], radius: int) -> Surface:
    pill = Surface(size, pygame.SRCALPHA)
    edge = max(1, round(radius / 6))
    draw.rounded(pill, pill.get_rect(), OUTLINE, radius)
    draw.rounded(pill, pill.get_rect().inflate(-2 * edge, -2 * edge), CREAM, radius - edge)
    draw.centred(pill, label, pill.get_rect().center)
    return pill
