import shutil
from dataclasses import replace
from hashlib import sha256

import pytest

from game import paths
from game.courses import figures, load_course
from game.courses.art import TILE_BITS, SpriteLayer
from game.courses.codes import SharedRace, write_code
from game.courses.generator import LANDSCAPES, LENGTHS, Recipe, generate, keep
from game.courses.library import find_course, source_of
from game.courses.setups import build_setup
from game.errors import InputError
from game.records import Match, Participant, read_record, write_record
from game.rules.course import RewardKind
from tests.courses import tiled

PINNED = {
    "surprise-meadow-medium-1": "012f5bcedb57",
    "surprise-canyon-short-12": "c44f30824b5b",
    "surprise-beach-long-11": "0635c412524e",
    "surprise-lagoon-short-6": "78fc417dad38",
}
"""Records find their scenery by these ids. A generator that makes other courses needs ids of another form."""

every_course = pytest.mark.parametrize("recipe", list(map(Recipe.from_id, PINNED)), ids=list(PINNED))
RECIPE = Recipe.from_id(next(iter(PINNED)))


def sprites(loaded):
    return [
        (
            loaded.art.tiles[sprite.number & TILE_BITS].picture.path.name,
            sprite.centre,
            sprite.size,
            sprite.rotation,
        )
        for layer in loaded.art.layers
        if isinstance(layer, SpriteLayer)
        for sprite in layer.sprites
    ]


def digest(loaded):
    course = loaded.course
    props = [(name, round(x), round(y)) for name, (x, y), _size, _turn in sprites(loaded)]
    spaces = [
        (
            (space.terrain.id, space.neighbours, space.lines_behind, space.jetpack),
            [(reward.kind.id, reward.amount) for reward in space.rewards],
            [(shortcut.exit, shortcut.money, shortcut.feet) for shortcut in space.shortcuts],
        )
        for space in course.spaces
    ]
    drawn = course.geometry.centres, course.geometry.red_lines, props
    return sha256(repr((course.name, course.local_names, spaces, drawn)).encode()).hexdigest()[:12]


@every_course
def test_a_recipe_gives_the_same_course_on_every_system(recipe):
    assert digest(generate(recipe)) == PINNED[recipe.id]


def test_the_pinned_courses_are_of_every_kind():
    recipes = list(map(Recipe.from_id, PINNED))
    assert {each.length for each in recipes} == set(LENGTHS)
    assert {each.landscape for each in recipes} == set(LANDSCAPES)
    counts = [figures(generate(each)) for each in recipes]
    assert {(each["jetpacks"], each["shortcuts"]) for each in counts} == {(0, 0), (1, 0), (0, 1)}
    assert {any(name == "finish-gate.png" for name, *_ in sprites(generate(each))) for each in recipes} == {
        True,
        False,
    }


@every_course
def test_a_course_is_sound_and_its_rewards_lie_off_the_short_line(recipe):
    course, counts = generate(recipe).course, figures(generate(recipe))
    assert counts["warnings"] == [] and counts["water"] > 0
    assert counts["shortest_lap"] in LENGTHS[recipe.length].steps
    assert counts["red_lines"] == LENGTHS[recipe.length].red_lines
    out = course.distances([course.start], swimming=False)
    detours = {n: out[n] + course.steps_left[n] - out[course.finish] for n in range(len(out))}
    rewards = {n: space.rewards[0] for n, space in enumerate(course.spaces) if space.rewards}
    assert {reward.kind for reward in rewards.values()} == set(RewardKind)
    assert rewards.keys().isdisjoint(course.stranded)
    assert sum(detours[n] > 0 for n in rewards) >= 0.7 * len(rewards)
    for number, space in enumerate(course.spaces):
        assert not space.jetpack or detours[number] >= 6
        for shortcut in space.shortcuts:
            saved = out[course.finish] - out[number] - course.steps_left[shortcut.exit]
            assert saved < shortcut.money < 4 * saved


def test_a_record_finds_its_scenery_with_no_map_on_the_disk(tmp_path):
    match = Match.begin(build_setup(course=RECIPE.id), [Participant("baseline")] * 2, 1)
    write_record(match.record, tmp_path / "race.json")
    course = read_record(tmp_path / "race.json").setup.legs[0]
    assert sprites(source_of(course)) == sprites(generate(RECIPE))
    assert source_of(replace(course, laps=2)) is None
    assert not paths.courses_folder().exists() and not (paths.data_folder() / "maps-elsewhere.json").exists()


def test_a_kept_map_is_the_same_course_wherever_it_goes_and_after_tiled_has_saved_it(tmp_path):
    made, file = generate(RECIPE), tmp_path / "first" / f"{RECIPE.id}.tmx"
    file.parent.mkdir()
    keep(RECIPE, file)
    moved = file.parent.rename(tmp_path / "moved") / file.name
    assert all(used.is_relative_to(moved.parent) and used.exists() for used in load_course(moved).files)
    alone = tmp_path / file.name
    shutil.copy(moved, alone)
    tiled.run("tiled", "--export-map", moved, moved, folder=tmp_path)
    for loaded in map(load_course, (moved, alone)):
        assert (loaded.course, loaded.warnings, sprites(loaded)) == (made.course, (), sprites(made))


def test_a_map_that_is_named_like_a_surprise_does_not_take_its_place():
    paths.courses_folder().mkdir(parents=True)
    keep(RECIPE, paths.courses_folder() / f"{RECIPE.id}.tmx", "Mine")
    assert find_course(RECIPE.id) is generate(RECIPE)


def test_a_map_that_is_named_like_a_surprise_keeps_its_own_scenery(tmp_path):
    keep(RECIPE, file := tmp_path / f"{RECIPE.id}.tmx")
    file.write_text(
        file.read_text("utf-8").replace('name="scenery">', 'name="scenery" visible="0">'), "utf-8"
    )
    own = find_course(str(file))
    assert own.course == generate(RECIPE).course and sprites(own) != sprites(generate(RECIPE))
    assert source_of(own.course) is own


def test_a_surprise_has_no_code_until_it_is_kept():
    with pytest.raises(InputError, match="Keep it"):
        write_code(SharedRace(build_setup(course=RECIPE.id), ("human", "hard"), 1))


@pytest.mark.parametrize("name", ["surprise-meadow-medium-07", "surprise-moon-medium-7", "surprise-meadow-7"])
def test_an_id_that_is_nearly_a_recipe_is_no_course(name):
    with pytest.raises(InputError, match="There is no course"):
        find_course(name)
