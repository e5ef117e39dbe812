from dataclasses import replace

import pytest

from game import paths
from game.courses import CourseError, load_course
from game.courses.library import SHIPPED, BrokenCourse, find_course, players_courses, source_of
from tests.courses.maps import sketch, write


def test_an_id_is_shipped_before_it_is_the_players_own():
    for name in (SHIPPED[0], "mine"):
        write(sketch("stf"), paths.courses_folder(), f"{name}.tmx")
    assert find_course(SHIPPED[0]).path.parent == paths.MAPS
    assert find_course("mine").path.parent == paths.courses_folder()


def test_an_unknown_id_names_the_choices():
    write(sketch("stf"), paths.courses_folder(), "mine.tmx")
    with pytest.raises(CourseError, match=f"{', '.join(SHIPPED)}, mine"):
        find_course("yours")


def test_a_broken_course_is_listed_with_its_reason_and_stops_nothing():
    folder = paths.courses_folder()
    assert players_courses() == []
    write(sketch("st."), folder, "a.tmx")
    write(sketch("stf"), folder / "own folder", "b.TMX")
    (folder / "tiles.json").write_text('{"type": "tileset"}')
    broken, sound = players_courses()
    assert isinstance(broken, BrokenCourse) and "no finish" in broken.reason
    assert sound.course.id == "b"


def test_a_course_is_loaded_again_only_when_one_of_its_files_changes(tmp_path):
    path = write(sketch("stf"), tmp_path)
    first = find_course(str(path))
    assert find_course(str(path)) is first
    (tmp_path / "spaces.png").unlink()
    assert find_course(str(path)).warnings


def test_a_saved_course_finds_its_file_until_that_is_edited_or_moved(tmp_path):
    path = write(sketch("stf"), tmp_path, "saved.tmx")
    saved = replace(find_course(str(path)).course)
    assert source_of(saved).path == path
    write(sketch("sttf"), tmp_path, "saved.tmx")
    assert source_of(saved) is None
    path.unlink()
    assert source_of(saved) is None
    moved = write(sketch("stf"), paths.courses_folder(), "saved.tmx")
    assert source_of(saved).path == moved


def test_a_race_saved_on_hexagons_rounded_to_even_sizes_keeps_the_scenery_that_fits_it():
    hexagons = {"orientation": "hexagonal", "tilewidth": 55, "tileheight": 63, "hexsidelength": 31}
    write(sketch("st", "tf", tiledversion="1.8.2", **hexagons), paths.courses_folder())
    saved = replace(find_course("course").course)
    write(sketch("st", "tf", tiledversion="1.11.2", **hexagons), paths.courses_folder())
    assert source_of(find_course("course").course).art.grid.pitch == (54, 47)
    assert source_of(saved).art.grid.pitch == (54, 46)


def test_a_map_that_is_saved_while_it_is_read_is_read_again(tmp_path, monkeypatch):
    def load_and_save(path):
        loaded = load_course(path)
        write(sketch("sttf"), tmp_path)
        return loaded

    path = write(sketch("stf"), tmp_path)
    monkeypatch.setattr("game.courses.library.load_course", load_and_save)
    assert [len(find_course(str(path)).course.spaces) for _look in range(2)] == [3, 4]
