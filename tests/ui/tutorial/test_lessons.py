"""The lessons against the rules alone."""

from random import Random

import pytest

from game.bots.advice import advise
from game.courses.library import SHIPPED, find_course
from game.play.shown.state import reach_of
from game.records import Participant
from game.rules import PASS, Ask, Decision, Die, Gain, MoveTo, Zone, events
from game.rules.course import RewardKind
from game.rules.movement import Gait
from game.ui.tutorial.lessons import LESSONS
from game.ui.tutorial.practice import COURSE_FILE, LEARNER, RIVAL, begin_practice, rival_action
from game.ui.tutorial.tasks import Alone, Choice, Tool
from tests.play.test_prompts import prompt_of

MOST_ACTIONS = 300


def facing(race, seat=LEARNER):
    return race.view(seat), race.decision(seat)


def as_told(task, race):
    return PASS if isinstance(task, Alone) else task.action(*facing(race))


def play_rival(match):
    for _ in range(MOST_ACTIONS):
        # As in the scene, it rolls after the learner.
        learner = match.race.decision(LEARNER)
        if not match.race.decision(RIVAL) or (learner and learner.ask is Ask.DRAW):
            return
        match.apply(RIVAL, rival_action(*facing(match.race, RIVAL)))
    raise AssertionError("the rival never stops")


def play(choose, seed=0, until="alone"):
    """The match as a lesson begins, and the events of each earlier lesson's action."""
    match, happened = begin_practice([Participant("human"), Participant("normal")], seed), {}
    for lesson in LESSONS:
        play_rival(match)
        if lesson.name == until:
            break
        if lesson.task is Tool.UNDO:
            match.undo(LEARNER)
        elif isinstance(lesson.task, Choice):
            happened[lesson.name] = match.apply(LEARNER, choose(lesson.task, match.race))
            while (decision := match.race.decision(LEARNER)) and (action := prompt_of(match.race).obvious()):
                assert decision.ask is Ask.PUSH
                happened[lesson.name] += match.apply(LEARNER, action)
        elif isinstance(lesson.task, Alone):
            for _ in range(MOST_ACTIONS):
                if match.race.round < lesson.task.until_round:
                    match.apply(LEARNER, choose(lesson.task, match.race))
    return match, happened


def only(happened, kind):
    (event,) = (event for event in happened if isinstance(event, kind))
    return event


def test_the_course_is_sound_and_is_not_offered_for_races():
    assert not find_course(str(COURSE_FILE)).warnings
    assert COURSE_FILE.stem not in SHIPPED


def test_what_the_coach_says_comes_true():
    happened = play(as_told)[1]
    before_the_refill = play(as_told, until="refill")[0].race.view(LEARNER).me
    assert not before_the_refill.draw
    assert {Die.WHITE, Die.RED} <= {piece.die for piece in before_the_refill.discard}
    assert any(isinstance(event, events.DiceMoved) and event.to is Zone.DRAW for event in happened["refill"])
    assert [event.push for event in happened["roll"] if isinstance(event, events.Rolled)] == [False, True]
    assert only(happened["push"], events.Rolled).could_bust
    assert play(as_told, until="saving")[0].race.view(LEARNER).me.coins == 1
    assert len(play(as_told, until="draw")[0].race.decision(LEARNER).options) > 1
    before, after = (play(as_told, until=name)[0].race.view(LEARNER) for name in ("optional", "safer"))
    assert after.bust_chance() < before.bust_chance()
    assert only(happened["risk"], events.Busted).seat == LEARNER
    assert only(happened["extra-foot"], events.Moved).credits == 4
    assert only(happened["free-die"], events.RoundBegan).limits[LEARNER] == events.Limit(9, 0, 3)
    assert only(happened["swords"], events.SwordsCounted).winners == (LEARNER,)
    assert Gait.SHORTCUT in [stride.gait for stride in only(happened["shortcut"], events.Moved).route]
    route = only(happened["jetpack"], events.Moved).route
    assert Gait.SWIM in [stride.gait for stride in route]
    assert any(stride.jetpack for stride in route)


def test_the_learner_stops_on_every_kind_of_reward():
    match, happened = play(as_told)
    moves = [event for each in happened.values() for event in each if isinstance(event, events.Moved)]
    stops = [match.record.setup.track.space(move.route[-1].place) for move in moves]
    assert {reward.kind for space in stops for reward in space.rewards} == set(RewardKind)


def test_the_hint_that_is_asked_for_agrees_with_the_coach():
    assert advise(*facing(play(as_told, until="hint")[0].race)).options[0].action == PASS


@pytest.mark.parametrize("seed", range(20))
def test_any_choice_that_a_lesson_allows_uses_up_the_script_and_takes_the_lead(seed):
    chance = Random(seed)

    def freely(task, race):
        view, decision = facing(race)
        is_free = isinstance(task, Alone)
        return chance.choice(
            [each for each in decision.options if is_free or task.allows(view, decision, each)]
        )

    race = play(freely)[0].race
    assert [race.table.setup.track.steps_to_go(player.place) for player in race.table.players] == [6, 8]
    assert [(stream.script, stream.tosses) for stream in race.streams] == [([], 0), ([], 0)]


def test_a_draw_that_leaves_out_a_coloured_die_is_not_allowed():
    race = play(as_told, until="draw")[0].race
    task = next(lesson.task for lesson in LESSONS if lesson.name == "draw")
    assert race.decision(LEARNER).ask is Ask.DRAW
    picks = race.decision(LEARNER).options
    verdicts = {
        ({Die.WHITE, Die.GREEN} <= {p.die for p in pick.pieces}, task.allows(*facing(race), pick))
        for pick in picks
    }
    assert verdicts == {(True, True), (False, False)}


def test_a_rival_who_stands_on_the_finish_with_no_feet_stays_there():
    view = play(as_told)[0].race.view(RIVAL)
    track = view.setup.track
    view.me.place, view.table.players[LEARNER].finished = track.finish, True
    stops = reach_of(view.setup, track.finish, Gain(), 0)
    assert rival_action(view, Decision(RIVAL, Ask.MOVE, stops)) == MoveTo(track.finish)


def timid(view, decision):
    """The rival's play, but that the learner takes the finish when the coach says so."""
    home = MoveTo(view.setup.track.finish)
    return home if view.seat == LEARNER and home in decision.options else rival_action(view, decision)


def test_a_learner_as_timid_as_the_rival_mostly_wins_in_a_few_rounds_of_real_luck():
    endings = []
    for seed in range(40):
        match = play(as_told, seed)[0]
        for _ in range(MOST_ACTIONS):
            for seat in match.race.waiting_seats()[:1]:
                match.apply(seat, timid(*facing(match.race, seat)))
        table = match.race.table
        assert table.winner is not None and table.players[table.winner].place == table.setup.track.finish
        endings.append((match.race.winner, match.race.round - 4))
    winners, rounds = zip(*endings, strict=True)
    assert None not in winners
    assert winners.count(LEARNER) >= 32
    assert len(set(rounds)) > 2
    assert 2 <= sorted(rounds)[20] <= 3
