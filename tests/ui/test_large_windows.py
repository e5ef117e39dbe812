"""A very large window is drawn smaller, and each pixel is shown as a block."""

import pygame
import pytest
from pygame import Rect


@pytest.mark.parametrize(
    ("size", "drawn"),
    [
        ((2560, 1440), (2560, 1440)),
        ((5120, 1440), (5120, 1440)),
        ((3024, 1964), (3024, 1964)),
        ((3840, 2160), (1920, 1080)),
        ((3841, 2051), (1920, 1025)),
        ((5120, 2880), (2560, 1440)),
    ],
)
def test_what_is_drawn_and_where_the_mouse_points(driver, size, drawn):
    window, times = driver.app.window, size[0] // drawn[0]
    window.native.size = size
    assert window.surface.size == drawn
    assert window.to_pixels((1900 * times, 1000 * times)) == (1900, 1000)
    assert window.to_points(Rect(10, 20, 30, 40)) == Rect([times * n for n in (10, 20, 30, 40)])


def test_only_the_changed_parts_are_enlarged_and_they_stay_sharp(driver):
    window = driver.app.window
    window.native.size = 3841, 2161
    window.surface.fill("blue")
    window.show([window.surface.get_rect()])
    window.surface.fill("red")
    window.surface.set_at((1911, 1071), "white")
    window.show([Rect(1910, 1070, 50, 50), Rect(-20, -20, 5, 5)])
    real = window.native.get_surface()
    colours = [pygame.Color(name) for name in ("blue", "red", "red", "white", "white", "red")]
    assert [real.get_at((3819 + n, 2139 + n)) for n in range(6)] == colours
    assert real.get_at((3839, 2159)) == pygame.Color("red")
