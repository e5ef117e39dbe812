from itertools import groupby

import pygame
import pytest
from pygame import Rect

from game.courses import load_course
from game.courses.library import SHIPPED, find_course
from game.play.words.signs import heading
from game.ui.course.marks import render_marks
from game.ui.course.picture import extent, fit, preview
from game.ui.drawing import palette, text
from tests.courses.maps import mark, red_line, sketch, write


@pytest.fixture
def course_of(tmp_path):
    return lambda root: load_course(write(root, tmp_path)).course


def test_every_mark_and_number_looks_different_without_colour(course_of):
    looks = set()
    spaces = [
        [],
        *([(kind, {})] for kind in ("fan", "lose-die", "gain-die", "jetpack")),
        *([("credits", {"amount": amount})] for amount in (1, 12)),
        [("lose-die", {"count": 2})],
        [("gain-die", {"max_price": 5})],
        [("fan", {}), ("fan", {})],
        [("fan", {}), ("jetpack", {}), ("gain-die", {})],
        *(
            [("shortcut", {"to": 1, **price})]
            for price in ({"money": 3}, {"feet": 3}, {"money": 3, "feet": 3})
        ),
    ]
    for marks in spaces:
        root = sketch("stttf")
        mark(root, "", 3, 0)
        for kind, properties in marks:
            mark(root, kind, 1, 0, **properties)
        picture = render_marks(course_of(root), 5, Rect(50, 0, 50, 50))
        looks.add(pygame.image.tobytes(pygame.transform.grayscale(picture), "RGBA"))
    assert len(looks) == len(spaces)


def test_numbers_are_never_under_twelve_pixels(monkeypatch):
    sizes, render = [], text.render
    monkeypatch.setattr(
        text, "render", lambda words, px, *a, **k: sizes.append(px) or render(words, px, *a, **k)
    )
    course = find_course(SHIPPED[-1]).course
    render_marks(course, *fit(extent(course), (311, 311)))
    assert min(sizes) == 12


def test_a_red_line_is_dashed_along_its_edge(course_of):
    root = sketch("sttf")
    red_line(root, "20,0 20,10")
    picture = render_marks(course_of(root), 6, Rect(100, 0, 40, 60))
    along = [picture.get_at((20, y)) == (*palette.RED_LINE, 255) for y in range(60)]
    assert sum(red for red, _ in groupby(along)) == 3
    assert picture.get_at((30, 12)).a == 0


def test_chevrons_follow_the_dry_way_round(course_of):
    course = course_of(sketch("stt", ".wt", "ftt"))
    assert [heading(course, number) for number in range(8)] == [0, 0, 90, None, 90, None, 180, 180]


@pytest.mark.parametrize("size", [(320, 180), (90, 200), (1, 1)])
def test_a_preview_fills_its_box_and_holds_every_space(size):
    course = find_course(SHIPPED[0]).course
    assert preview(course, size).size == size
    scale, area = fit(extent(course), size)
    assert all(
        area.inflate(2, 2).collidepoint(x * scale, y * scale) for [(x, y), *_] in course.geometry.centres
    )


@pytest.mark.parametrize("numbered", [False, True])
def test_credits_have_none_of_a_coins_gold(course_of, numbered):
    root = sketch("sttf")
    mark(root, "credits", 1, 0, amount=3)
    picture = render_marks(course_of(root), 10, Rect(100, 0, 100, 100), numbered=numbered)
    gold, mint = (pygame.mask.from_threshold(picture, ink, (30,) * 3) for ink in (palette.GOLD, palette.MINT))
    assert mint.count() and not gold.count()
