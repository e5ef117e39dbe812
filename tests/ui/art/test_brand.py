import pygame
import pytest

from game.ui.art import brand


@pytest.mark.parametrize("size", [(640, 400), (641, 359), (1280, 360)])
def test_the_backdrop_has_sky_at_the_top_and_track_at_the_bottom_from_edge_to_edge(size):
    picture = brand.backdrop(size)
    assert picture.get_size() == size
    for x in (0, size[0] // 2, size[0] - 1):
        sky = picture.get_at((x, 0))
        assert sky.b > 200 > sky.r
        for y in (round(size[1] * 0.82), size[1] - 1):
            track = picture.get_at((x, y))
            assert track.r > 190 and track.b < 120


def test_the_logo_and_the_clouds_come_at_the_width_asked_for():
    for picture in (brand.logo(333), *(brand.cloud(index, 333) for index in range(brand.CLOUDS + 1))):
        assert picture.get_width() == 333
        assert picture.get_bounding_rect().width > 220


def test_the_icon_file_shows_the_icon():
    shipped = pygame.image.load(brand.BRAND_FOLDER / "icon.png")
    assert shipped.get_size() == (512, 512)
    drawn = pygame.transform.average_color(brand.app_icon(512))
    assert pygame.transform.average_color(shipped) == pytest.approx(drawn, abs=1)
