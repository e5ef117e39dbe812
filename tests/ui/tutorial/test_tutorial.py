from random import Random

import pytest

from game import i18n
from game.commands import title as title_command
from game.rules import PUSH
from game.ui import draw
from game.ui.input.bindings import COMMAND_NAMES
from game.ui.input.intents import LEFT_KEYS, MOUSE, RIGHT_KEYS, Command
from game.ui.race.seats.tips import Tips
from game.ui.scenes.lobby.scene import LobbyScene
from game.ui.scenes.title import TitleScene
from game.ui.settings import Settings
from game.ui.tutorial.lessons import LESSONS
from game.ui.tutorial.practice import LEARNER, begin_practice
from game.ui.tutorial.scene import TutorialScene
from game.ui.widgets.dialog import Dialog
from tools.driving.learning import READING_SECONDS, follow_cue, open_tutorial, walk, walk_to
from tools.driving.playing import race_of, record_of, until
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
def test_doing_what_the_screen_points_at_wins_and_leads_to_a_real_race(driver, home, kind, language):
    speak(driver, language)
    scene = open_tutorial(driver)
    device = driver.plug() if kind == "pad" else {"mouse": MOUSE, "keys": LEFT_KEYS}[kind]
    assert tuple(walk(driver, scene, device)) == LESSONS
    assert race_of(scene).winner == LEARNER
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
        assert not scene.cue.rect.colliderect(scene.coach.strip)


def test_a_slow_reader_is_done_in_six_minutes(driver):
    """In the game's own time: every animation at its normal speed, and each sentence read, then acted on."""
    scene, waited = open_tutorial(driver, speed=1), []
    advance = driver.app.advance
    driver.app.advance = lambda dt: (waited.append(dt), advance(dt))
    words = [len(lesson.sentence.split()) for lesson in walk(driver, scene, RIGHT_KEYS)]
    seconds = sum(waited) + sum(words) * 60 / WORDS_A_MINUTE + SECONDS_TO_ACT * len(words)
    assert seconds < 6 * 60


def test_another_choice_gets_a_nudge_and_the_right_one_is_made_ready(driver):
    scene = open_tutorial(driver)
    walk_to(driver, scene, LEFT_KEYS, "buying")
    moves = scene.desk.choices
    driver.press(LEFT_KEYS, Command.CONFIRM)
    assert scene.desk.choices == moves
    assert "Let’s do this first!" in driver.words()
    driver.press(LEFT_KEYS, Command.CONFIRM)
    until(driver, lambda: scene.cue)
    assert scene.lesson.name == "second-die"
    assert "Let’s do this first!" not in driver.words()


def test_an_undo_goes_back_to_the_lesson_that_it_undid(driver):
    scene = open_tutorial(driver)
    walk_to(driver, scene, LEFT_KEYS, "second-die")
    driver.press(LEFT_KEYS, Command.BACK, Command.BACK)
    assert next(walk(driver, scene, LEFT_KEYS)).name == "rewards"


def test_a_press_that_hurries_the_dice_does_not_skip_the_next_sentence(driver):
    scene = open_tutorial(driver)
    walk_to(driver, scene, LEFT_KEYS, "roll")
    driver.press(LEFT_KEYS, Command.CONFIRM)
    until(driver, lambda: scene.cue, dt=0.01)
    driver.press(LEFT_KEYS, Command.CONFIRM)
    assert scene.lesson.name == "hits"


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
    walk_to(driver, scene, MOUSE, "hits")
    driver.click("Leave")
    assert "Seats" not in driver.words()
    choose(driver, RIGHT_KEYS, entry)
    assert isinstance(driver.scene, scene_type)
    assert not Settings.load().tips_seen


def test_tips_are_off_inside_it_and_count_as_seen_after_it(driver):
    scene = open_tutorial(driver)
    race = begin_practice(list(record_of(scene).runners)).race

    def first_tip(settings):
        tips = Tips(settings, LEARNER, scene.entrants[LEARNER])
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
    while driver.scene is not scene:
        driver.press(pad, Command.BACK)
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
        if scene.syllabus.lesson is LESSONS[-1] and scene.lesson:
            break
        if turn % 7 == 6 and upsets:
            upsets.pop()()
        for _ in range(chance.randrange(9)):
            if scene.syllabus.lesson is not LESSONS[-1]:
                stray(driver, scene, chance, pad)
        until(driver, lambda: scene.cue)
        driver.step(dt=READING_SECONDS)
        if scene.lesson is not LESSONS[-1]:
            follow_cue(driver, scene, chance.choice([MOUSE, LEFT_KEYS, pad]))
    assert race_of(scene).winner == LEARNER
    assert [stream.tosses for stream in race_of(scene).streams] == [0, 0]
    assert sum(entry.action == PUSH for entry in record_of(scene).entries) == 2
