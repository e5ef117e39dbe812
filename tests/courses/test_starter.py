"""A new course is a copy of the starter."""

import errno
import shutil

import pytest

from game import paths
from game.courses import CourseError, load_course
from game.courses.library import SHIPPED, find_course
from game.courses.starter import STARTER, copy_starter
from tests.courses.maps import sketch, write


@pytest.mark.parametrize(
    ("name", "course_id"),
    [
        ("Big Bend", "big-bend"),
        ("Оля & <Їжак>", "оля-їжак"),
        ('../a/b: "c"?', "a-b-c"),
        ("🎲", "course"),
        ("Con", "con-course"),
        ("Surprise beach long 7", "surprise-beach-long-7-course"),
        ("Surprise beach long", "surprise-beach-long-course"),
    ],
)
def test_a_copy_has_its_name_and_all_that_it_needs_in_a_folder_of_its_own(name, course_id):
    path = copy_starter(name)
    loaded = find_course(course_id)
    assert path == loaded.path == paths.courses_folder() / course_id / f"{course_id}.tmx"
    assert (loaded.course.name, loaded.warnings) == (name, ())
    assert loaded.course.spaces == load_course(STARTER).course.spaces
    assert {file.parent for file in loaded.files} == {path.parent}


def test_a_name_that_is_taken_anywhere_gets_a_number():
    first = copy_starter("Loop")
    first.write_text("edited")
    write(sketch("stf"), paths.courses_folder() / "sent", "LOOP-2.tmx")
    (paths.courses_folder() / "Loop-3").mkdir()
    assert load_course(copy_starter("loop")).course.name == "loop 4"
    assert first.read_text() == "edited"
    assert copy_starter(SHIPPED[0]).stem == f"{SHIPPED[0]}-2"


def test_a_full_disk_leaves_no_half_of_a_course(monkeypatch):
    def fail(*_files):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfile", fail)
    with pytest.raises(CourseError, match="No space left"):
        copy_starter("Loop")
    assert not list(paths.courses_folder().iterdir())
