import math
from collections import Counter

import pygame
import pytest

from game.rules.dice import DICE, Die, Face
from game.rules.revisions import find_numbers
from game.ui.dice import painter, sprites, stills
from game.ui.dice.tray import Tray
from tests.ui.dice.rolls import roll

RECT = pygame.Rect(40, 30, 370, 190)
SMALLEST = pygame.Rect(10, 10, 250, 90)
SOLO, QUARTER = pygame.Rect(0, 0, 1376, 540), pygame.Rect(0, 0, 690, 190)


def tray_with(rolled, rect=RECT, slow=False):
    tray = Tray(seed=5)
    tray.resize(rect)
    tray.toss(rolled, slow=slow)
    return tray


def run(tray, dt):
    impacts, frames = [], 0
    while not tray.settled:
        impacts += tray.update(dt)
        frames += 1
    return impacts, frames * dt


def picture(tray):
    surface = pygame.Surface((1000, 700))
    tray.draw(surface)
    return pygame.image.tobytes(surface, "RGB")


def take_all(tray, rolled):
    return [tray.take(die, face) for die, face in rolled]


def assert_apart_inside(points, rect, size):
    assert all(rect.inflate(-size, -size).collidepoint(point) for point in points)
    assert all(math.dist(a, b) > 1.25 * size for i, a in enumerate(points) for b in points[:i])


def test_a_toss_takes_about_a_second_and_a_slow_one_half_a_second_more():
    _, usual = run(tray_with(roll(9, 1)), 1 / 60)
    _, slow = run(tray_with(roll(9, 1), slow=True), 1 / 60)
    assert 0.9 < usual < 1.25
    assert 0.4 < slow - usual < 0.7


def test_dice_strike_each_other_and_the_walls():
    impacts, _ = run(tray_with(roll(12, 2)), 1 / 60)
    assert {impact.on_wall for impact in impacts} == {True, False}
    assert all(0 < impact.strength <= 1 for impact in impacts)
    assert len({impact.strength for impact in impacts}) > 10


def test_the_frame_rate_changes_nothing():
    rolled = roll(14, 3)
    pictures, sounds = set(), set()
    for dt in (1 / 240, 1 / 60, 1 / 17, 1000, math.inf):
        tray = tray_with(rolled)
        impacts, _ = run(tray, dt)
        tray.finish()
        pictures.add(picture(tray))
        if dt < 1:
            sounds.add(tuple(sorted(impacts)))
        else:
            assert not impacts
    hurried = tray_with(rolled)
    hurried.finish()
    assert pictures == {picture(hurried)}
    assert len(sounds) == 1


@pytest.mark.parametrize(
    ("count", "rect", "least"),
    [
        (3, SOLO, 220),
        (9, SOLO, 155),
        (25, SOLO, 110),
        (9, QUARTER, 65),
        (25, QUARTER, 46),
        (9, RECT, 45),
        (25, RECT, 32),
        (25, SMALLEST, 19),
        (80, SMALLEST, 9),
    ],
)
def test_dice_are_as_large_as_fits(count, rect, least):
    rolled = roll(count, 4)
    tray = tray_with(rolled, rect)
    tray.finish()
    assert tray.die_size >= least
    assert_apart_inside(take_all(tray, rolled), rect, tray.die_size)


def test_a_resize_in_mid_toss_leaves_dice_apart_in_the_new_tray(display):
    rolled = roll(20, 5)
    tray = tray_with(rolled)
    tray.update(0.5)
    tall = pygame.Rect(500, 100, 200, 420)
    tray.resize(tall)
    tray.draw(display)
    assert not tray.settled
    run(tray, 1 / 30)
    assert_apart_inside(take_all(tray, rolled), tall, tray.die_size)


def test_nothing_is_drawn_outside_the_tray():
    surface = pygame.Surface((500, 300), pygame.SRCALPHA)
    tray = Tray(1)
    tray.resize(RECT)
    tray.set_dice(DICE)
    tray.toss(roll(15, 6), slow=True)
    for _ in range(50):
        tray.update(1 / 25)
        tray.draw(surface)
    assert surface.get_bounding_rect() == RECT
    assert surface.get_clip() == surface.get_rect()


def shown(tray):
    """What lies under a grid of points."""
    points = [(x, y) for x in range(RECT.left, RECT.right, 12) for y in range(RECT.top, RECT.bottom, 12)]
    return {point: found for point in points if (found := tray.die_at(point))}


def test_dice_that_stay_keep_their_places_and_show_blanks():
    tray = tray_with([(Die.RED, Face.POWER), (Die.BLUE, Face.BLANK)])
    tray.finish()
    red = [point for point, (die, _) in shown(tray).items() if die is Die.RED]
    tray.set_dice([Die.GREEN, Die.RED])
    assert {tray.die_at(point) for point in red} == {(Die.RED, Face.BLANK)}
    assert set(shown(tray).values()) == {(Die.RED, Face.BLANK), (Die.GREEN, Face.BLANK)}


def test_a_toss_picks_up_its_kinds_and_leaves_the_others_lying():
    tray = tray_with([])
    tray.set_dice([Die.RED, Die.RED, Die.BLUE])
    tray.toss([(Die.RED, Face.SYMBOL), (Die.WHITE, Face.FOOT)])
    tray.finish()
    left = Counter(die for die in DICE for _ in range(3) if tray.take(die, Face.BLANK) != RECT.center)
    assert left == {Die.RED: 2, Die.BLUE: 1, Die.WHITE: 1}


def test_naming_the_dice_in_the_air_does_not_cut_the_toss_short():
    tray = tray_with([(Die.RED, Face.POWER)])
    tray.set_dice([Die.RED])
    assert not tray.settled


def test_take_removes_the_die_that_shows_the_face():
    tray = tray_with([(Die.RED, Face.BLANK), (Die.RED, Face.POWER), (Die.RED, Face.SYMBOL)])
    tray.finish()
    before = shown(tray), picture(tray)
    point = tray.take(Die.RED, Face.POWER)
    assert before[0][min(before[0], key=lambda near: math.dist(near, point))] == (Die.RED, Face.POWER)
    assert set(shown(tray).values()) == {(Die.RED, Face.BLANK), (Die.RED, Face.SYMBOL)}
    assert picture(tray) != before[1]
    assert tray.take(Die.BLUE, Face.POWER) == RECT.center


def test_a_face_that_the_die_lacks_is_refused():
    with pytest.raises(ValueError, match="purple die has no foot face"):
        tray_with([(Die.PURPLE, Face.FOOT)])


@pytest.mark.parametrize("rect", [(0, 0, 0, 0), (0, 0, 900, 30), (0, 0, 40, 600)])
def test_an_absurd_tray_still_plays(rect, display):
    tray = tray_with(roll(30, 7), rect)
    for _ in range(8):
        tray.update(0.2)
        tray.draw(display)
    assert tray.settled


@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA])
def test_repainting_gives_what_drawing_does_and_touches_only_what_it_names(flags):
    def ground():
        surface = pygame.Surface((440, 240), flags)
        surface.fill((90, 20, 70, 128))
        return surface

    rolled = roll(12, 8)
    tray, twin = tray_with([]), tray_with([])
    script = {
        2: lambda tray: tray.set_dice(DICE[:3]),
        12: lambda tray: tray.set_dice(DICE),
        25: lambda tray: tray.toss(rolled, slow=True),
        85: lambda tray: tray.take(*rolled[0]),
        88: lambda tray: tray.toss(rolled[1:3]),
        100: Tray.finish,
        104: lambda tray: tray.set_dice(DICE[4:6]),
    }
    mended, screen = ground(), ground()
    for frame in range(120):
        for each in (tray, twin):
            if frame in script:
                script[frame](each)
            each.update(1 / 30)
        for patch in tray.repaint(mended):
            assert RECT.contains(patch)
            pygame.surfarray.pixels2d(screen.subsurface(patch))[:] = pygame.surfarray.pixels2d(
                mended.subsurface(patch)
            )
        whole = ground()
        twin.draw(whole)
        assert screen.get_buffer().raw == whole.get_buffer().raw, frame


def test_a_still_tray_repaints_nothing_and_one_die_only_its_own_place(display):
    rolled = roll(9, 9)
    tray = tray_with(rolled)
    tray.finish()
    tray.draw(display)
    tray.update(1)
    assert tray.repaint(display) == []
    centre = tray.take(*rolled[0])
    [patch] = tray.repaint(display)
    assert patch.collidepoint(centre)
    assert max(patch.size) < 2.2 * tray.die_size
    tray.resize(RECT.move(5, 5))
    assert tray.repaint(display) == [RECT.move(5, 5)]


def test_a_plain_kind_shows_its_symbol_for_its_power_on_every_side(monkeypatch, display):
    printed = set()
    for module, name in ((sprites, "_turned_prints"), (painter, "still")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *key, real=real: printed.add(key[:2]) or real(*key))
    tray = Tray(3, plain=frozenset({Die.RED}))
    tray.toss([(Die.RED, Face.POWER), (Die.BLUE, Face.POWER)], slow=True)
    while not tray.settled:
        tray.update(0.05)
        tray.draw(display)
    assert {(Die.RED, Face.SYMBOL), (Die.BLUE, Face.POWER)} <= printed
    assert (Die.RED, Face.POWER) not in printed
    assert (Die.RED, Face.POWER) in shown(tray).values()


@pytest.mark.parametrize(("revision", "face"), [(2, Face.COIN), (3, Face.CREDIT)])
def test_the_start_die_is_printed_as_its_revision_has_it(monkeypatch, display, revision, face):
    printed = set()
    for module, name in ((sprites, "_turned_prints"), (painter, "still")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *key, real=real: printed.add(key[:2]) or real(*key))
    tray = Tray(3, faces=find_numbers(revision).faces)
    tray.toss([(Die.START, face)], slow=True)
    while not tray.settled:
        tray.update(0.05)
        tray.draw(display)
    assert {shown for die, shown in printed if die is Die.START} & {Face.COIN, Face.CREDIT} == {face}


def test_a_warmed_tray_casts_no_more_rays(monkeypatch, display):
    tray = tray_with([], QUARTER)
    assert list(tray.warm())
    for module in (sprites, stills):
        monkeypatch.delattr(module, "casting")
    for count in (1, 5, 9, 17, 25):
        tray.toss(roll(count, count), slow=True)
        while not tray.settled:
            tray.update(0.1)
            tray.repaint(display)
