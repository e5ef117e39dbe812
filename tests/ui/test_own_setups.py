"""House rules, bans and named set-ups, as a player makes them in the lobby."""

from dataclasses import replace

import pygame
import pytest

from game import i18n, paths
from game.courses.library import SHIPPED, find_course
from game.courses.setups import PUBLISHED_CARDS, build_setup
from game.modes.custom import shelf
from game.modes.custom.choice import RaceChoice
from game.modes.custom.file import write_setup_file
from game.modes.custom.unsaved import from_the_settings
from game.modes.single import plan_rematch
from game.play.seats.devices import LEFT_KEYS
from game.play.seats.entrant import Entrant
from game.play.seats.seating import HouseRules
from game.records import read_record
from game.records.saves.library import race_path
from game.rules import COLOURS, Die, Gain, Numbers
from game.rules.house_rules import SPRINT_PURSE
from game.ui.input.intents import Command
from game.ui.scenes.lobby.card_picker import CardSlip
from game.ui.scenes.lobby.custom_race import CustomRaceScene
from game.ui.scenes.lobby.scene import LobbyScene
from game.ui.scenes.lobby.setups import SetupsScene
from game.ui.scenes.race import RaceScene
from game.ui.settings import Settings
from tools.driving.own_setups import FRIDAY, every_rule_changed
from tools.driving.playing import asked, open_race, until
from tools.driving.recorded_races import new_match
from tools.driving.screens import through

UP, DOWN, LEFT, RIGHT = Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT
A, B, X, Y = Command.CONFIRM, Command.BACK, Command.PASS, Command.EXPLAIN


class Player:
    """Somebody with a pad, in the lobby."""

    def __init__(self, driver, monkeypatch):
        self.driver, self.plans = driver, []
        monkeypatch.setattr("game.ui.flow.Flow.start", lambda _flow, plan: self.plans.append(plan))
        driver.drawing, driver.app.settings.reduced_motion = False, True
        driver.app.flow.title()
        self.pad = driver.plug()
        self.choose("Race")

    def press(self, *commands):
        self.driver.press(self.pad, *commands)

    def choose(self, *labels):
        through(*labels)(self.driver, self.pad)

    def browse(self, *labels):
        lobby = self.driver.showing(LobbyScene)
        lobby.focus.index = 1
        self.press(A)
        self.choose(*labels)

    def drop(self, path):
        self.driver.post(pygame.DROPFILE, file=str(path))

    def reads(self, words):
        return any(words in each for each in self.driver.words())

    def race(self):
        self.choose("Start")
        return self.plans[-1].setup


@pytest.fixture
def player(driver, monkeypatch):
    return Player(driver, monkeypatch)


def test_a_pad_alone_makes_friday_with_a_cheaper_foot_a_ban_and_a_new_card(player):
    player.press(LEFT, UP, A, DOWN, LEFT, X)
    player.press(RIGHT, A, A, RIGHT, A)
    player.press(RIGHT, A, X, X)
    player.press(RIGHT, RIGHT, RIGHT, A)
    player.driver.type("Friday")
    player.press(X)
    (saved,) = shelf.good_setups()
    assert (saved.name, saved.choice.numbers, saved.choice.bans) == (
        "Friday",
        Numbers(foot_price=3),
        {"smelly-cat"},
    )
    assert player.race() == saved.choice.build() and player.race().card(Die.WHITE).is_own
    assert player.reads("The table’s own card:")
    assert player.reads("Saved") and player.reads("A [foot] costs 3[money], not 4.")


def test_the_lobbys_draft_offers_no_banned_card_and_its_picks_are_raced_under_the_tables_rules(player):
    app = player.driver.app
    app.settings.bans = frozenset({"smelly-cat"})
    player.choose("Sprint")
    assert app.session.seats.state.preview.setup == "race-1"
    player.choose("Draft")
    assert (
        len(app.session.seats.state.draft.cards) == 55
        and "smelly-cat" not in app.session.seats.state.draft.cards
    )
    for label in ("Draw the rest", "Use these cards"):
        player.driver.wait(0.5)
        picks = app.session.seats.state.draft.picks
        player.choose(label)
    setup = player.race()
    assert {card.id for card in setup.cards} == {pick.card_id for pick in picks} and setup.numbers.sprint
    assert app.session.seats.state.draft is None


def test_a_map_that_is_dropped_on_a_draft_leaves_nobody_picking(player):
    player.choose("Draft")
    player.drop(find_course(SHIPPED[1]).path)
    assert player.driver.showing(LobbyScene).seats.state.draft is None


def test_one_press_makes_a_sprint_which_outlasts_a_change_of_race(player):
    player.press(Y)
    player.browse("Race 3")
    assert player.race().numbers == Numbers(sprint=SPRINT_PURSE)
    player.press(Y)
    assert player.race() == build_setup("race-3")


def test_a_press_or_a_click_brings_back_the_boxs_value(player, driver):
    player.choose("House rules")
    player.press(DOWN, LEFT, DOWN, RIGHT, DOWN, RIGHT, Y)
    assert driver.scene.choice.numbers == Numbers(foot_price=3, limit=10)
    driver.click("[undo] 9[die]")
    player.press(B)
    assert player.race().numbers == Numbers(foot_price=3)


def test_the_dice_and_the_fan_track_are_entered_on_their_pages(player, driver):
    player.choose("House rules", "Starting dice")
    player.press(*[LEFT] * 6)
    assert "A player starts with 4 to 20 dice." in driver.app.toasts.messages
    player.press(X)
    player.choose("Supply")
    player.press(LEFT, X)
    player.choose("Fan track", "Remove step 1", "Add a step", "2")
    player.press(RIGHT, DOWN, RIGHT, X, X)
    numbers, usual = player.race().numbers, Numbers().fan_track
    assert numbers.starting_dice == (Die.LIGHT_GREY,) * 2 + (Die.DARK_GREY,) * 2
    assert {numbers.box[die] for die in COLOURS} == {9}
    assert numbers.fan_track == (usual[1], Gain(credits=4, hand_tokens=1), *usual[3:], usual[-1])


def test_hints_follow_the_set_up_and_do_not_reach_the_title(player, driver):
    seats, strict = driver.app.session.seats, HouseRules(hints=False)
    shelf.keep_setup(replace(FRIDAY, house_rules=strict))
    player.browse("Friday")
    assert seats.state.rules == strict
    player.press(B)
    assert seats.state.rules == HouseRules()
    player.choose("Race")
    assert seats.state.rules == strict
    player.browse("Race 1")
    assert seats.state.rules == HouseRules() and player.race() == build_setup()


def test_the_clock_runs_with_no_guests(driver, monkeypatch):
    driver.drawing = False
    scene = open_race(driver, LEFT_KEYS, "easy")
    driver.app.flow.house_rules()
    driver.press(LEFT_KEYS, DOWN, DOWN, RIGHT, X)
    seconds = iter(range(10**9, 2 * 10**9))
    monkeypatch.setattr("game.play.session.time", type("Clock", (), {"monotonic": lambda: next(seconds)}))
    driver.wait(8)
    assert scene.seats.state.entrants[0].has_stand_in


def test_the_table_sees_a_rule_change_while_the_screen_is_still_open(player, driver):
    player.choose("House rules")
    player.press(DOWN, LEFT)
    assert driver.app.session.seats.state.preview.numbers == Numbers(foot_price=3)
    assert from_the_settings(driver.app.settings.last_race).numbers == Numbers(foot_price=3)


def test_a_continued_race_keeps_hints_undo_and_the_clock_until_its_menu_changes_them(driver):
    driver.drawing, seats, strict = False, driver.app.session.seats, HouseRules(False, False, 60)
    seats.update(rules=strict)
    scene = open_race(driver, LEFT_KEYS, "easy", saved=True)
    until(driver, lambda: asked(scene, 0) is not None)
    driver.press(LEFT_KEYS, A)
    for rules in (strict, HouseRules()):
        saved = race_path(driver.app.session.last_record.id)
        driver.app.flow.title()
        assert seats.state.rules == HouseRules()
        driver.app.flow.resume(read_record(saved))
        until(driver, lambda: isinstance(driver.scene, RaceScene))
        assert seats.state.rules == rules
        if rules is strict:
            driver.scene.pause()
            through("House rules", "Reset all", "Done")(driver, LEFT_KEYS)


def test_the_next_race_follows_the_one_just_raced_and_has_its_rules(player, driver):
    sprint = Numbers(sprint=SPRINT_PURSE)
    raced = RaceChoice("race-3", numbers=sprint).build()
    driver.app.session.last_record = new_match(raced, [Entrant("human"), Entrant("easy")], 1).record
    driver.app.flow.next_race(raced.id, driver.app.session.seats.state.entrants)
    player.press(A)
    assert player.plans[-1].setup == RaceChoice("race-4", numbers=sprint).build()


def test_a_rematch_of_a_random_race_keeps_the_bans_and_what_was_chosen(player, driver):
    driver.app.settings.bans = frozenset(PUBLISHED_CARDS[0][1:])
    shelf.keep_setup(RaceChoice("random", "testing-the-waters", 2, ("wizard",), name="Mix"))
    player.browse("Mix")
    assert player.reads("Testing the Waters · 2 laps") and player.reads("With Wizard.")
    first, plan, drawn = player.race(), player.plans[-1], set()
    for seed in range(4):
        plan = plan_rematch(plan.match().record, plan.entrants, seed)
        assert plan.setup.legs == first.legs and len(first.legs) == 2
        assert [plan.setup.card(die).id for die in COLOURS[:2]] == ["smelly-cat", "wizard"]
        drawn.add(plan.setup.cards)
    assert len(drawn) == 4


def test_a_custom_race_whose_map_has_gone_goes_on_with_the_course_that_it_shows(driver, tmp_path):
    driver.drawing, chosen = False, []
    driver.open(
        CustomRaceScene(driver.app, replace(FRIDAY, course=str(tmp_path / "gone.tmx")), chosen.append)
    )
    driver.press(LEFT_KEYS, X)
    assert chosen == [FRIDAY]


def test_ones_own_bans_are_no_change_to_a_friends_set_up(player, driver):
    driver.app.settings.bans = frozenset({"wizard"})
    shelf.keep_setup(FRIDAY)
    player.browse("More", "Edit", "Done")
    driver.showing(SetupsScene)


def test_a_ban_is_kept_and_told_and_leaves_a_card_of_each_colour(player, driver):
    player.choose("Cards", "Smelly Cat")
    player.press(RIGHT, *[A, DOWN] * 7, B, B)
    assert Settings.load().bans == set(PUBLISHED_CARDS[0][:-1])
    assert player.reads("Smelly Cat is banned: Schmutz stands in.")
    player.browse("Random race")
    assert player.race().card(Die.WHITE).id == "schmutz"


def test_bans_in_the_settings_that_make_no_sense_are_passed_over():
    assert Settings.from_json({"bans": [*PUBLISHED_CARDS[0], "bob", "nobody", ["bob"]]}).bans == {"bob"}


@pytest.mark.parametrize("language", i18n.languages())
def test_every_card_reads_in_the_picker(player, driver, language):
    driver.app.settings.text_size, driver.app.settings.language = 125, language
    driver.app.apply_settings()
    player.choose("Cards", "Smelly Cat")
    for _colour in COLOURS:
        for slip in [each for each in driver.scene.focus.widgets if isinstance(each, CardSlip)]:
            driver.scene.focus.move_to(slip)
            assert [item.text for item in driver.written() if not item.fits] == []
        player.press(Command.SWITCH)


def test_a_custom_race_survives_choosing_another(player):
    player.choose("Cards", "Rich Dog", "Wizard", "Done")
    custom = player.race()
    player.browse("Race 2")
    player.browse("Custom race (not saved)")
    assert player.race() == custom != build_setup()


def test_saving_asks_before_it_replaces_a_namesake(player):
    shelf.keep_setup(FRIDAY)
    player.browse("Friday")
    player.choose("Sprint")
    assert player.reads("Friday (not saved)")
    player.choose("Save", "Done", "Cancel")
    assert [each.choice.numbers.sprint for each in shelf.good_setups()] == [0]
    player.choose("Save", "Done", "Replace")
    assert [each.choice.numbers.sprint for each in shelf.good_setups()] == [SPRINT_PURSE]


@pytest.mark.parametrize(("opened", "names"), [("Friday", ["Friday"]), ("Race 2", ["Friday", "Friday 2"])])
def test_only_the_set_up_that_was_opened_is_replaced_by_default(player, driver, opened, names):
    shelf.keep_setup(FRIDAY)
    player.browse(opened)
    player.choose("Sprint", "Save")
    assert driver.scene.focus.current.label == ("Done" if opened == "Friday" else "A")
    driver.scene.entry.words = "Friday"
    player.choose("Done")
    player.press(A)
    assert sorted(each.name for each in shelf.good_setups()) == names


def test_the_lobby_names_a_ban_that_changes_no_card_of_its_race(player):
    shelf.keep_setup(RaceChoice(bans=frozenset({"wizard"}), name="Friday"))
    player.browse("Friday")
    assert player.reads("Banned: Wizard.")


def test_a_saved_set_up_is_edited_renamed_shown_and_deleted(player, driver):
    shelf.keep_setup(FRIDAY)
    player.browse("More", "Edit", "Rich Dog", "Wizard", "Done", "Save")
    player.browse("More", "Rename")
    driver.type(" night")
    player.press(X)
    (saved,) = shelf.saved_setups()
    assert player.race() == saved.choice.build()
    assert (saved.name, saved.choice.cards) == ("Friday night", ("wizard",))
    player.browse("More", "Show the file", "Close", "More", "Delete", "Cancel")
    assert driver.commands[-1][-1] == str(paths.setups_folder()) and saved.path.exists()
    player.choose("More", "Delete", "Delete")
    assert shelf.saved_setups() == []


def test_a_dropped_set_up_is_kept_with_its_course_and_its_rules_go_to_any_other(player, driver, tmp_path):
    theirs = every_rule_changed()
    write_setup_file(theirs, sent := tmp_path / "sent.json")
    player.press(B)
    player.drop(sent)
    sent.unlink()
    assert [each.choice for each in shelf.good_setups()] == [theirs]
    player.press(B)
    driver.app.settings = Settings.load()
    player.choose("Race", "Cards", "Done")
    assert player.race() == theirs.build()
    player.browse("Surprise me", "Race on it")
    setup = player.race()
    assert (setup.cards, setup.numbers) == (theirs.build().cards, theirs.numbers) and setup.legs[
        0
    ].id != "theirs"


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ('{"format": "cubitos-setup", "version": 1, "rules": {"limit": 99}}', "rules.limit: 99 is not"),
        ('{"format": "cubitos-setup", "vers', "cut off"),
        ('{"name": "Friday", "rules": {}}', "must be “cubitos-setup”"),
    ],
)
def test_a_bad_dropped_set_up_gets_its_reason(player, tmp_path, content, reason):
    (tmp_path / "bad.json").write_text(content)
    player.drop(tmp_path / "bad.json")
    assert player.reads("That set-up cannot be added") and player.reads(reason)
    assert shelf.saved_setups() == []
