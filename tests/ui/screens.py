"""Every menu screen, opened as a player would open it. The walks and the text checks cover all in `SCREENS`.

To add one, write a function of a driver that shows the title, and of the pad that plays.
"""

import shutil

from game import i18n, paths
from game.records import Match
from game.rules.cards import FAMILIES
from game.ui.input.intents import LEFT_KEYS, RIGHT_KEYS, Command
from game.ui.lineup import entrants_of
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.race_code import CodeScene
from game.ui.scenes.results import ResultsScene
from game.ui.widgets.menu import PauseEntry
from tests.records.results import install_progress
from tests.ui.race.playing import finished_record, open_race
from tests.ui.scenes.report.opening import open_known_report

WIDEST_NAME = "Щ" * 12


def choose(driver, pad, label):
    """Put the focus on the control with this English label, and confirm."""
    focus = driver.scene.focus
    focus.move_to(next(widget for widget in focus.widgets if widget.label == i18n._(label)))
    driver.press(pad, Command.CONFIRM)


def through(*labels):
    def open_screen(driver, pad):
        for label in labels:
            choose(driver, pad, label)

    return open_screen


def setups(driver, pad):
    choose(driver, pad, "Race")
    driver.press(pad, Command.LEFT, Command.CONFIRM)


def custom_race(driver, pad):
    setups(driver, pad)
    choose(driver, pad, "Custom race")


def install_courses():
    """A course with no pictures, which gives warnings, and enough broken ones for a second page."""
    folder = paths.courses_folder()
    shutil.copytree(paths.MAPS / "meadow", folder / "meadow", ignore=shutil.ignore_patterns("*.png"))
    shutil.copy(paths.MAPS / "nothing-goes-right.tmx", folder / "a моя траса.tmx")
    for number in range(7):
        (folder / f"broken [foot] {{{number}}} {'w' * 60}.tmx").write_text("<map", encoding="utf-8")


def own_courses(driver, pad):
    install_courses()
    setups(driver, pad)
    choose(driver, pad, "Your courses")


def full_lobby(driver, pad):
    choose(driver, pad, "Race")
    for device in (LEFT_KEYS, RIGHT_KEYS):
        driver.press(device, Command.CONFIRM)
    seating = driver.scene.seating
    seating.seats[0].name = WIDEST_NAME
    seating.seats[1].handicap_credits, seating.seats[1].handicap_hands = 4, 2
    seating.lose(RIGHT_KEYS)
    seating.give_to_bot(3, None)
    driver.scene.layout()


def naming(driver, pad):
    full_lobby(driver, pad)
    driver.press(LEFT_KEYS, Command.DOWN, Command.CONFIRM)
    driver.type(WIDEST_NAME)


def pause(driver, _pad):
    extra = PauseEntry(lambda: i18n._("Rules"), lambda: None)
    driver.open(PauseScene(driver.app, [extra] * 3, [family[2] for family in FAMILIES]))


def cards_of_a_race(driver, pad):
    pause(driver, pad)
    choose(driver, pad, "Cards")


def tour_under_way(driver, pad):
    install_progress()
    choose(driver, pad, "Tour")


def behind_the_tour(label, typed=""):
    def open_screen(driver, pad):
        tour_under_way(driver, pad)
        choose(driver, pad, label)
        if typed:
            driver.type(typed)

    return open_screen


def race_code(driver, _pad):
    driver.open(CodeScene(driver.app, "-".join(["WWW"] * 8) + "-W", has_head_starts=True))


def in_a_race(label):
    def open_screen(driver, pad):
        record = finished_record()
        scene = open_race(driver, pad, LEFT_KEYS, RIGHT_KEYS, "human", match=Match.retry(record, 150, seed=1))
        scene.entrants[0].name = WIDEST_NAME
        scene.seating.lend(2)
        driver.press(pad, Command.MENU)
        choose(driver, pad, label)

    return open_screen


def results(driver, _pad):
    entrants = entrants_of(finished_record())
    for entrant in entrants:
        entrant.name = WIDEST_NAME
    driver.open(ResultsScene(driver.app, finished_record(), entrants))
    driver.wait(1)


def replay(driver, pad):
    results(driver, pad)
    choose(driver, pad, "Watch again")
    driver.scene.jump_to(5)


def report(driver, _pad):
    open_known_report(driver, WIDEST_NAME)


SCREENS = {
    "title": through(),
    "lobby": through("Race"),
    "full-lobby": full_lobby,
    "setups": setups,
    "custom-race": custom_race,
    "own-courses": own_courses,
    "cards": cards_of_a_race,
    "rules": through("Rules"),
    "settings": through("Settings"),
    "controls": through("Settings", "Controls"),
    "rebinding": through("Settings", "Controls", "Hint"),
    "credits": through("About"),
    "licence": through("About", "Nunito"),
    "pause": pause,
    "seats": in_a_race("Seats"),
    "race-log": in_a_race("Race log"),
    "results": results,
    "replay": replay,
    "new-tour": through("Tour"),
    "tour": tour_under_way,
    "daily": behind_the_tour("Daily race"),
    "no-code": behind_the_tour("Enter a code"),
    "code": behind_the_tour("Enter a code", "000-000-0CZ-GPG-6G5-YEV"),
    "mistyped-code": behind_the_tour("Enter a code", "W" * 25),
    "records": behind_the_tour("Records"),
    "race-code": race_code,
    "report": report,
}

FOLLOW_FOCUS = ("tour", "setups", "custom-race", "own-courses", "settings")
"""The screens whose text changes with the focus. A custom race shows every card, in the narrowest frame."""
