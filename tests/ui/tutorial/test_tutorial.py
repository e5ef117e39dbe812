from concurrent.futures import Future
from random import Random

import pygame
import pytest

from game import i18n
from game.commands import title as title_command
from game.errors import InputError
from game.play.link.messages import Weighed
from game.play.prompts.tips import Tips
from game.play.seats.devices import LEFT_KEYS, MOUSE, RIGHT_KEYS
from game.rules import PASS, Ask, Die, MoveTo
from game.ui.drawing import draw
from game.ui.input.bindings import COMMAND_NAMES
from game.ui.input.intents import Command
from game.ui.scenes.lobby.scene import LobbyScene
from game.ui.scenes.title import TitleScene
from game.ui.settings import Settings
from game.ui.tutorial.lessons import FINISH, LESSONS, LOST, WON
from game.ui.tutorial.pointing import rect_of
from game.ui.tutorial.practice import LEARNER, RIVAL, begin_practice
from game.ui.tutorial.scene import TutorialScene
from game.ui.tutorial.tasks import Alone, Tool
from game.ui.widgets.dialog import Dialog
from tools.driving.learning import READING_SECONDS, follow_cue, open_tutorial, walk, walk_to
from tools.driving.playing import asked, host_of, race_of, record_of, until
from tools.driving.screens import choose

WORDS_A_MINUTE, SECONDS_TO_ACT = 130, 3


@pytest.fixture
def driver(driver):
    driver.drawing = False
    driver.app.settings.reduced_motion = True
    return driver


def speak(driver, language):
    driver.app.settings.language = language
    driver.app.apply_settings()


def launch(driver, monkeypatch):
    """`cubitos` with no command, in the driver's window."""
    monkeypatch.setattr(title_command, "App", lambda _flow: driver.app)
    monkeypatch.setattr(driver.app, "run", driver.step)
    title_command.open_title()


def test_the_first_launch_offers_it_and_one_press_starts_it(driver, monkeypatch):
    launch(driver, monkeypatch)
    driver.press(RIGHT_KEYS, Command.CONFIRM)
    assert isinstance(driver.scene, TutorialScene)


@pytest.mark.parametrize("language", i18n.languages())
def test_the_offer_fits_at_the_largest_text(driver, monkeypatch, language):
    driver.app.settings.text_size = 125
    speak(driver, language)
    launch(driver, monkeypatch)
    assert i18n._("Teach me") in driver.words()
    assert [item.text for item in driver.written() if not item.fits] == []


def test_one_press_declines_it_for_good_and_it_stays_on_the_title(driver, monkeypatch):
    launch(driver, monkeypatch)
    assert isinstance(driver.scene, Dialog)
    driver.press(RIGHT_KEYS, Command.BACK)
    assert Settings.load().tutorial_offered
    launch(driver, monkeypatch)
    assert isinstance(driver.scene, TitleScene)
    driver.click("Tutorial")
    assert isinstance(driver.scene, TutorialScene)


@pytest.mark.parametrize("language", i18n.languages())
@pytest.mark.parametrize("kind", ["mouse", "keys", "pad"])
def test_doing_what_the_screen_points_at_leads_to_a_real_race(driver, home, kind, language):
    speak(driver, language)
    scene = open_tutorial(driver)
    device = driver.plug() if kind == "pad" else {"mouse": MOUSE, "keys": LEFT_KEYS}[kind]
    assert tuple(dict.fromkeys(walk(driver, scene, device))) == (*LESSONS, FINISH, WON)
    assert not scene.nudged
    assert race_of(scene).winner == LEARNER
    assert scene.arena.shown.seats[LEARNER].place == scene.arena.setup.track.finish
    follow_cue(driver, scene, device)
    assert isinstance(driver.scene, LobbyScene)
    assert [path.name for path in home.rglob("*.json")] == ["settings.json"]


@pytest.mark.parametrize("language", i18n.languages())
def test_every_lesson_fits_and_reads_at_the_largest_text_with_a_nudge(driver, language):
    driver.app.settings.text_size = 125
    speak(driver, language)
    scene = open_tutorial(driver)
    for lesson in walk(driver, scene, RIGHT_KEYS):
        scene.nudged = True
        written = driver.written()
        coached = [item for item in written if scene.coach.strip.contains(item.covered)]
        assert i18n._(lesson.sentence) in [item.text for item in coached]
        assert [item.text for item in written if not item.fits] == []
        assert [item.text for item in coached if draw.contrast(item.colour, item.behind) < 4.5] == []
        assert not (scene.cue and scene.cue.rect.colliderect(scene.coach.strip))


@pytest.mark.parametrize("size", [(1280, 720), (1280, 800), (1720, 720)])
def test_what_a_lesson_speaks_of_is_in_view_and_what_it_names_is_selected(driver, size):
    scene = open_tutorial(driver)
    driver.resize(size)
    for lesson in walk(driver, scene, RIGHT_KEYS):
        sheet = scene.arena.arranged(LEARNER)
        for spot in lesson.about:
            rect = rect_of(spot, scene.arena)
            assert rect and not (sheet and sheet.box.colliderect(rect)), (lesson.name, spot)
        assert isinstance(lesson.task, Alone) or not scene.cue.steer, lesson.name


def test_a_slow_reader_has_raced_a_round_in_two_minutes_and_is_on_their_own_in_six(driver):
    """In the game's own time: every animation at its normal speed, and each sentence read, then acted on."""
    scene, spent, begun_at = open_tutorial(driver, speed=1), [], {}
    advance = driver.app.advance
    driver.app.advance = lambda dt: (spent.append(dt), advance(dt))
    for lesson in walk(driver, scene, RIGHT_KEYS):
        if lesson.name not in begun_at:
            begun_at[lesson.name] = sum(spent)
            spent.append(len(lesson.sentence.split()) * 60 / WORDS_A_MINUTE)
        spent.append(SECONDS_TO_ACT)
    assert begun_at["refill"] < 2 * 60
    assert begun_at["alone"] < 6 * 60


def test_another_choice_gets_a_nudge_and_the_right_one_is_made_ready(driver):
    scene = open_tutorial(driver)
    walk_to(driver, scene, LEFT_KEYS, "buying")
    moves = scene.desk.choices
    driver.press(LEFT_KEYS, Command.RIGHT)
    assert scene.cue.rect == scene.arena.card_rect(Die.WHITE)
    driver.press(LEFT_KEYS, Command.CONFIRM)
    assert scene.desk.choices == moves
    assert "Let’s do this first!" in driver.words()
    driver.press(LEFT_KEYS, Command.CONFIRM)
    until(driver, lambda: scene.cue)
    assert scene.lesson.name == "undo"
    assert "Let’s do this first!" not in driver.words()


def test_an_undo_goes_back_to_the_lesson_that_it_undid(driver):
    scene = open_tutorial(driver)
    walk_to(driver, scene, LEFT_KEYS, "second-die")
    driver.press(LEFT_KEYS, Command.BACK, Command.BACK)
    assert next(walk(driver, scene, LEFT_KEYS)).name == "credits"


def test_a_purchase_that_ended_the_round_can_be_taken_back_until_the_next_roll(driver):
    scene = open_tutorial(driver)
    for name, undone in (("refill", "second-die"), ("draw", "saving")):
        walk_to(driver, scene, LEFT_KEYS, name)
        driver.wait(3)
        driver.press(LEFT_KEYS, Command.BACK)
        assert next(walk(driver, scene, LEFT_KEYS)).name == undone


def test_the_hint_stays_to_be_read(driver):
    scene = open_tutorial(driver)
    walk_to(driver, scene, LEFT_KEYS, "swords")
    assert scene.desk.prompt.hint


def test_a_hint_that_differs_from_the_lesson_is_not_pointed_at(driver):
    scene = open_tutorial(driver)
    walk_to(driver, scene, LEFT_KEYS, "risk")
    scene.desk.prompt.show_hint((Weighed(PASS, 0.5),))
    assert scene.cue.command is Command.HINT
    walk_to(driver, scene, LEFT_KEYS, "bust")


def test_the_coach_waits_for_a_slow_hint_and_goes_on_if_it_fails(driver, monkeypatch):
    scene, advice = open_tutorial(driver), Future()
    monkeypatch.setattr(host_of(scene).bots.thinker, "advise", lambda view: advice)
    walk_to(driver, scene, LEFT_KEYS, "hint")
    driver.press(LEFT_KEYS, Command.HINT)
    assert scene.cue is None
    advice.set_exception(InputError("no hint"))
    assert next(walk(driver, scene, LEFT_KEYS)).name == "swords"


def test_a_lesson_that_is_done_leaves_the_bubble_while_the_rival_runs(driver):
    scene = open_tutorial(driver, speed=1)
    walk_to(driver, scene, LEFT_KEYS, "pass")
    done = scene.sentence
    driver.press(LEFT_KEYS, Command.PASS)
    assert scene.sentence != done
    until(driver, lambda: scene.arena.board.figures[RIVAL].is_running)
    assert "Your rival runs first: watch!" in driver.words()


def test_redrawing_leaves_no_mark_of_an_earlier_lesson(driver):
    driver.app.settings.reduced_motion = False
    scene = open_tutorial(driver)
    for lesson in walk(driver, scene, RIGHT_KEYS):
        driver.app.paint()
        if lesson.name == "undo":
            break
    mended = pygame.image.tobytes(driver.app.window.surface, "RGB")
    driver.app.render()
    assert mended == pygame.image.tobytes(driver.app.window.surface, "RGB")


def test_a_learner_who_stands_still_loses_kindly_and_is_led_to_a_real_race(driver):
    scene = open_tutorial(driver)
    walk_to(driver, scene, LEFT_KEYS, "alone")
    for _ in walk(driver, scene, LEFT_KEYS):
        if asked(scene, LEARNER) is Ask.MOVE:
            scene.desk.select(MoveTo(scene.desk.client.view.me.place))
    assert (scene.lesson, race_of(scene).winner) == (LOST, RIVAL)
    follow_cue(driver, scene, LEFT_KEYS)
    assert isinstance(driver.scene, LobbyScene)


def test_a_press_that_hurries_the_dice_does_not_skip_the_next_sentence(driver):
    scene = open_tutorial(driver)
    walk_to(driver, scene, LEFT_KEYS, "risk")
    driver.press(LEFT_KEYS, Command.CONFIRM)
    until(driver, lambda: scene.cue, dt=0.01)
    driver.press(LEFT_KEYS, Command.CONFIRM)
    assert scene.lesson.name == "bust"


def test_the_instruction_follows_the_device_in_use(driver):
    scene = open_tutorial(driver)
    walk_to(driver, scene, LEFT_KEYS, "pass")
    assert "Press" in driver.words()
    driver.click((1, 1))
    assert "Click “Pass”" in driver.words()


@pytest.mark.parametrize(
    ("entry", "scene_type"), [("Skip to a real race", LobbyScene), ("Leave the race", TitleScene)]
)
def test_it_can_be_left_and_the_tips_are_then_still_to_come(driver, entry, scene_type):
    scene = open_tutorial(driver)
    walk_to(driver, scene, MOUSE, "push")
    driver.click("Leave")
    assert "Seats" not in driver.words()
    choose(driver, RIGHT_KEYS, entry)
    assert isinstance(driver.scene, scene_type)
    assert not Settings.load().tips_seen


def test_tips_are_off_inside_it_and_count_as_seen_after_it(driver):
    scene = open_tutorial(driver)
    race = begin_practice(list(record_of(scene).runners), 0).race

    def first_tip(settings):
        tips = Tips(settings.tips_seen, LEARNER, scene.entrants[LEARNER])
        return tips.for_decision(race.view(LEARNER), race.decision(LEARNER))

    walk_to(driver, scene, LEFT_KEYS, "roll")
    tip = first_tip(driver.app.settings)
    assert tip
    assert tip not in driver.words()
    walk_to(driver, scene, LEFT_KEYS, "won")
    driver.press(LEFT_KEYS, Command.PASS)
    assert isinstance(driver.scene, TitleScene)
    assert first_tip(Settings.load()) == ""


def stray(driver, scene, chance, pad):
    """Anything but leaving."""
    roll, width, height = chance.random(), *driver.app.metrics.size
    if roll < 0.66:
        driver.press(chance.choice([LEFT_KEYS, RIGHT_KEYS, pad]), chance.choice([*COMMAND_NAMES]))
    elif roll < 0.92:
        driver.click((chance.randrange(width), chance.randrange(height)), chance.choice([1, 1, 3]))
    elif roll < 0.96:
        driver.wheel(chance.choice([-1, 1]))
    else:
        driver.press(pad, Command.MENU)
    for _ in range(5):
        if driver.scene is not scene:
            driver.press(pad, Command.BACK)
    assert driver.scene is scene
    driver.step(dt=chance.choice([0.01, 0.1, 0.4]))


@pytest.mark.parametrize("seed", range(3))
def test_stray_input_never_derails_it(driver, seed):
    chance = Random(seed)
    scene = open_tutorial(driver, speed=(1, 3, 50)[seed % 3])
    pad = driver.plug()
    upsets = [
        lambda: driver.resize((1400, 900)),
        lambda: speak(driver, i18n.languages()[-1]),
        lambda: driver.unplug(driver.plug()),
    ]
    for turn in range(400):
        if turn % 7 == 6 and upsets:
            upsets.pop()()
        for _ in range(chance.randrange(9)):
            if scene.syllabus.lesson.task is not Tool.LEAVE:
                stray(driver, scene, chance, pad)
        until(driver, lambda: scene.lesson)
        driver.step(dt=READING_SECONDS)
        if scene.lesson.task is Tool.LEAVE:
            break
        if scene.lesson not in (LESSONS[-1], FINISH):
            assert [stream.tosses for stream in race_of(scene).streams] == [0, 0]
        follow_cue(driver, scene, chance.choice([MOUSE, LEFT_KEYS, pad]))
    assert scene.lesson is (WON if race_of(scene).winner == LEARNER else LOST)
