"""Choosing a space: every lit one can be reached, by d-pad and by mouse."""

from copy import copy
from dataclasses import replace
from itertools import chain, islice
from random import Random

import pytest

from game.bots import make_bot
from game.courses import load_course
from game.courses.setups import build_setup
from game.play.prompts import Asked, prompt_for
from game.play.seats.devices import LEFT_KEYS, MOUSE
from game.rules import Ask, MoveTo, Place, Race
from game.ui.input.intents import DIRECTIONS, Command
from tests.courses import maps
from tests.rules.position import position
from tools.driving.playing import press
from tools.driving.situations import PUBLISHED, crowded, match_where, show


def routes(prompt):
    """The presses to each place. A run of like presses keeps its line, so whole prompts are followed."""
    found, seen, frontier = {prompt.cursor: []}, set(), [(prompt, [])]
    for at, presses in frontier:
        for command in [*DIRECTIONS, *[Command.PASS] * (copy(at).decline() is None)]:
            onward = copy(at)
            onward.decline() if command is Command.PASS else onward.steer(*DIRECTIONS[command], 1)
            if (onward.cursor, command) not in seen:
                seen.add((onward.cursor, command))
                found.setdefault(onward.cursor, [*presses, command])
                frontier.append((onward, [*presses, command]))
        if len(found) == len(prompt.prices):
            break
    return found


def prompts_of_a_race(setup, seed):
    race, chance = Race(setup, 2, seed), Random(seed)
    while race.winner is None and race.round < 12:
        seat = race.waiting_seats()[0]
        view, decision = race.view(seat), race.decision(seat)
        if decision.ask in (Ask.MOVE, Ask.STEP, Ask.REWARD):
            yield prompt_for(Asked(view, decision, "ab", lambda action: None, "en"))
        bot = make_bot(chance.choice(["baseline", "baseline", "random"]), chance.getrandbits(30), seat)
        race.apply(seat, bot.choose(view, decision))


@pytest.mark.parametrize("setup_id", PUBLISHED)
def test_a_d_pad_reaches_every_stop(setup_id):
    races = (prompts_of_a_race(crowded(setup_id, limit=9), seed) for seed in range(20))
    prompts = list(islice(chain.from_iterable(races), 8))
    assert len(prompts) == 8
    for prompt in prompts:
        assert routes(prompt).keys() == prompt.prices.keys()


GRIDS = {
    "squares": {},
    "pointed hexes": {"orientation": "hexagonal", "staggeraxis": "y", "tilewidth": 112, "tileheight": 128},
    "flat hexes": {"orientation": "hexagonal", "staggeraxis": "x", "tilewidth": 128, "tileheight": 112},
}


def courses_of(name, folder):
    if name not in GRIDS:
        return build_setup(name).legs[:1]
    grid = GRIDS[name] and GRIDS[name] | {"hexsidelength": 64, "staggerindex": "odd"}
    return [load_course(maps.write(maps.sketch(*["s" + "t" * 12 + "f"] * 9, **grid), folder)).course]


@pytest.mark.parametrize("name", [*PUBLISHED, *GRIDS])
def test_a_stop_takes_about_as_many_presses_as_it_is_spaces_away(name, tmp_path):
    (course,) = courses_of(name, tmp_path)
    race = position(course=course, active="dark:foot").run().race
    track = race.table.setup.track
    # The start and the finish are many cells wide, so a step through one is no measure of distance.
    inner = {Place(0, n) for n, cells in enumerate(course.geometry.centres) if len(cells) == 1}
    for origin in Random(name).sample(sorted(inner), 8):
        away, reached = {origin: 0}, [origin]
        for here in reached:
            for there in (
                inner.intersection(track.neighbours(here)).difference(away) if away[here] < 4 else ()
            ):
                away[there] = away[here] + 1
                reached.append(there)
        prompt = prompt_for(Asked(race.view(0), race.decision(0), "ab", lambda action: None, "en"))
        prompt.prices = dict.fromkeys(sorted(away), 0)
        prompt.aim(origin)
        presses = routes(prompt)
        for place, steps in away.items():
            # Four keys serve six neighbours, so a slant may take a press to the side for every two rows.
            assert len(presses[place]) <= steps + (steps + 1) // 2, (origin, place)
            assert len(presses[place]) != 1 or steps == 1 or len(track.neighbours(origin)) < 6, (
                "one is skipped"
            )


def across_both_courses():
    def straddles(race):
        return len({place.lap for place in race.decision(0).options.prices}) == 2

    return match_where(crowded("grand-finale"), [Ask.MOVE, None], from_round=2, fits=straddles)


def on_a_large_map(folder):
    """Seat 0 trails so far behind that the camera cannot frame its move."""
    rows = ["s" + "t" * 118 + "f"] * 5
    course = load_course(maps.write(maps.sketch(*rows), folder)).course

    def is_spread_out(race):
        first, second = (race.table.setup.track.rank(player.place) for player in race.table.players)
        return second - first > 20

    setup = replace(crowded(), legs=(course,))
    return match_where(setup, [Ask.MOVE, Ask.MOVE], from_round=4, fits=is_spread_out)


@pytest.fixture(params=["two courses", "large map"])
def far_move(request, tmp_path):
    return across_both_courses() if request.param == "two courses" else on_a_large_map(tmp_path)


def is_on_screen(scene, place):
    """Whether some point of the course or of seat 0's inset would pick this place."""
    arena, inset = scene.arena, scene.arena.arranged(0).inset
    areas = [arena.board.rect, *[inset] * bool(inset)]
    points = ((x, y) for a in areas for x in range(a.left, a.right, 9) for y in range(a.top, a.bottom, 9))
    return next((point for point in points if arena.board.place_at(point, [place], 0) == place), None)


def offered(scene):
    lights = scene.arena.controls[0].lights
    return {**lights.behind, **lights.prices}


def test_the_cursor_stays_in_sight_on_its_way_to_the_furthest_choices(blind, far_move):
    scene = show(blind, far_move, [LEFT_KEYS, "human"])
    paths = routes(scene.desks[0].prompt)
    assert paths.keys() == offered(scene).keys()
    place = max(paths, key=lambda place: len(paths[place]))
    for command in paths[place]:
        blind.press(LEFT_KEYS, command)
        blind.app.render()
        blind.step(dt=1)
        assert is_on_screen(scene, scene.arena.controls[0].lights.cursor)
    blind.press(LEFT_KEYS, Command.CONFIRM)
    assert far_move.record.entries[-1].action == MoveTo(place)


def test_the_wheel_reaches_every_lit_space_and_the_button_takes_it(blind, far_move):
    scene = show(blind, far_move, [MOUSE, "human"])
    prices, visited = offered(scene), set()
    blind.point(scene.arena.at.course.center)
    for notch in [-1] * len(prices) + [1] * len(prices):
        blind.wheel(notch)
        visited.add(cursor := scene.arena.controls[0].lights.cursor)
    assert visited == prices.keys()
    press(blind, scene, 0, MOUSE, Command.CONFIRM)
    assert far_move.record.entries[-1].action == MoveTo(cursor)


def test_the_other_course_stays_chosen_while_the_mouse_goes_to_the_button(blind):
    match = across_both_courses()
    scene = show(blind, match, [MOUSE, "human"])
    lap = scene.arena.controls[0].lights.cursor.lap
    blind.click("Other course")
    press(blind, scene, 0, MOUSE, Command.CONFIRM)
    assert match.record.entries[-1].action.place.lap == 1 - lap


def test_a_click_chooses_a_space_and_only_the_button_runs(blind):
    match = match_where(crowded(), [Ask.MOVE, None])
    scene = show(blind, match, [MOUSE, "human"])
    blind.wait(1)
    lights, before = scene.arena.controls[0].lights, len(match.record.entries)
    other = next(each for each in lights.prices if each != lights.cursor)
    blind.point(map(round, scene.arena.board.spot_of(other)))
    assert scene.arena.controls[0].lights.cursor == lights.cursor
    blind.click(map(round, scene.arena.board.spot_of(other)))
    assert (scene.arena.controls[0].lights.cursor, len(match.record.entries)) == (other, before)
    press(blind, scene, 0, MOUSE, Command.CONFIRM)
    assert match.record.entries[-1].action == MoveTo(other)


def test_the_wheel_does_nothing_away_from_the_course(blind):
    scene = show(blind, match_where(crowded(), [Ask.MOVE, None]), [MOUSE, "human"])
    cursor = scene.arena.controls[0].lights.cursor
    blind.point(scene.arena.panels[1].at.line.center)
    for notch in (1, 1, -1):
        blind.wheel(notch)
        assert scene.arena.controls[0].lights.cursor == cursor
