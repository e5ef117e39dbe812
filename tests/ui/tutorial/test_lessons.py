"""The lessons against the rules alone."""

from random import Random

import pytest

from game.courses.library import SHIPPED, find_course
from game.records import Runner
from game.rules import Ask, Die, events
from game.rules.movement import Gait
from game.ui.tutorial.lessons import LESSONS
from game.ui.tutorial.practice import COURSE_FILE, LEARNER, RIVAL, begin_practice, rival_action
from game.ui.tutorial.tasks import Choice, Tool


def play(choose):
    """The finished match, and the events of each lesson's action."""
    match, happened = begin_practice([Runner("human"), Runner("normal")]), {}
    for lesson in LESSONS:
        while decision := match.race.decision(RIVAL):
            match.apply(RIVAL, rival_action(match.race.view(RIVAL), decision))
        if lesson.task is Tool.UNDO:
            match.undo(LEARNER)
        elif isinstance(lesson.task, Choice):
            happened[lesson.name] = match.apply(LEARNER, choose(lesson.task, match.race))
    return match, happened


def facing(race):
    return race.view(LEARNER), race.decision(LEARNER)


def as_told(task, race):
    return task.action(*facing(race))


def only(happened, kind):
    (event,) = (event for event in happened if isinstance(event, kind))
    return event


def test_the_course_is_sound_and_is_not_offered_for_races():
    assert not find_course(str(COURSE_FILE)).warnings
    assert COURSE_FILE.stem not in SHIPPED


def test_what_the_coach_says_comes_true():
    match, happened = play(as_told)
    assert only(happened["risk"], events.Busted).seat == LEARNER
    assert only(happened["extra-foot"], events.Moved).credits == 4
    assert only(happened["extra-foot"], events.RoundBegan).limits[LEARNER] == events.Limit(9, 0, 2)
    assert only(happened["swords"], events.SwordsCounted).winners == (LEARNER,)
    assert Gait.SHORTCUT in [stride.gait for stride in only(happened["shortcut"], events.Moved).route]
    assert Gait.SWIM in [stride.gait for stride in only(happened["water"], events.Moved).route]
    assert any(stride.jetpack for stride in only(happened["jetpack"], events.Moved).route)
    assert match.race.winner == LEARNER


@pytest.mark.parametrize("seed", range(20))
def test_any_choice_that_a_lesson_allows_ends_in_a_win_on_scripted_dice(seed):
    chance = Random(seed)

    def freely(task, race):
        return chance.choice(
            [each for each in race.decision(LEARNER).options if task.allows(*facing(race), each)]
        )

    race = play(freely)[0].race
    assert race.winner == LEARNER
    assert [(stream.script, stream.tosses) for stream in race.streams] == [([], 0), ([], 0)]


def test_a_draw_that_leaves_out_the_llama_is_not_allowed():
    refused = []

    def look(task, race):
        decision = race.decision(LEARNER)
        if decision.ask is Ask.DRAW and race.round == 4:
            refused.extend(pick for pick in decision.options if not task.allows(*facing(race), pick))
        return task.action(*facing(race))

    play(look)
    assert any(Die.BLUE not in [piece.die for piece in pick.pieces] for pick in refused)
