"""What both releases wrote on each course before it was redrawn. If a test fails, never mend a file.

Each save stops where the start die shows its coin. Its code has the same seed.
"""

import json
from itertools import product
from pathlib import Path

import pygame
import pytest

from game import paths
from game.courses import elsewhere
from game.courses.codes import read_code, write_code
from game.courses.library import SHIPPED, find_course, source_of
from game.courses.loader import load_course
from game.courses.setups import build_setup
from game.modes.ghost.planning import plan_against
from game.modes.ghost.run import Ghost
from game.modes.single import plan_rematch
from game.play.seats.entrant import entrants_of
from game.records import Match, check, read_record
from game.records.progress.finishes import finish_of
from game.records.progress.results import Progress
from game.rules import Die, Face, Race
from game.ui.course.scenery import Scenery
from tests.records.playing import play
from tests.records.results import progress_in
from tests.released.test_first_release import ending

HERE = Path(__file__).parent

every_save = pytest.mark.parametrize(("release", "course_id"), list(product(("1.0.0", "2.0.0"), SHIPPED)))


def saved(release, course_id):
    return read_record(HERE / release / "courses" / f"{course_id}.json")


def results(release, course_id):
    return json.loads((HERE / release / "courses.json").read_text())[course_id]


@every_save
def test_a_save_keeps_its_start_die_and_ends_as_it_would_have(release, course_id):
    record = saved(release, course_id)
    active = [piece for player in record.snapshot.table.players for piece in player.active]
    assert [piece.face for piece in active if piece.die is Die.START] == [Face.COIN]
    assert check(record).divergence is None
    match = Match.resume(record)
    assert ending(match.race, match.apply) == results(release, course_id)["from_the_save"]


@every_save
def test_a_code_keeps_its_rules_layout_and_result(release, course_id):
    released = results(release, course_id)
    shared = read_code(released["code"])
    assert (shared.setup, write_code(shared)) == (saved(release, course_id).setup, released["code"])
    race = Race(shared.setup, 2, shared.seed)
    assert ending(race, race.apply) == released["from_the_start"]


@every_save
def test_a_save_finds_the_map_that_it_was_raced_on(release, course_id):
    (course,) = saved(release, course_id).setup.legs
    source = source_of(course)
    assert course != find_course(course_id).course
    assert (source.path.parent.name, source.warnings, elsewhere.remembered()) == ("revision-2", (), [])


@pytest.mark.parametrize("course_id", SHIPPED)
def test_a_save_looks_as_it_did(course_id):
    """The picture is the one that version 2.0.0 drew, at this scale."""
    then = pygame.image.load(HERE / "2.0.0" / "courses" / f"{course_id}.png")
    now = Scenery(saved("2.0.0", course_id).setup.legs[0]).render(1 / 16, then.get_rect())
    assert abs(pygame.surfarray.array3d(now).astype(int) - pygame.surfarray.array3d(then)).max() <= 16


def test_a_race_on_the_released_starter_finds_its_map():
    course = read_record(HERE / "2.0.0" / "courses" / "starter.json").setup.legs[0]
    assert course != load_course(paths.MAPS / "starter" / "starter.tmx").course
    assert source_of(course).warnings == ()


def test_a_ghost_is_raced_as_it_ran_and_a_rematch_as_things_are_today():
    record = play(Match.resume(saved("1.0.0", "testing-the-waters"))).record
    entrants = entrants_of(record)
    against = plan_against(record, Ghost.of(record, 0), entrants, None)
    assert (against.setup, against.seed) == (record.setup, record.seed)
    assert plan_rematch(record, entrants, 1).setup == build_setup("race-3")


def test_rounds_on_an_old_layout_are_no_record_on_the_new_one():
    old = play(Match.resume(saved("2.0.0", "ahead-of-the-curve"))).record
    new = play(Match.begin(build_setup("race-2"), old.runners, 1)).record
    stored = progress_in(HERE / "1.0.0" / "progress.json").results[0]
    finished_today, today = Progress.of([finish_of(old), finish_of(new)]).results
    assert stored.route == finished_today.route == (("ahead-of-the-curve",), 1, 2)
    assert today.route == (("ahead-of-the-curve",), 1, 0)
