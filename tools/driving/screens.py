"""Every menu screen, opened as a player would open it. The walks and the text checks cover all in `SCREENS`.

To add one, write a function of a driver that shows the title, and of the pad that plays.
"""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

import pygame

from game import i18n, paths, storage
from game.cast import RUNNERS
from game.courses.generator import Recipe
from game.courses.library import SHIPPED, find_course
from game.courses.setups import SETUP_IDS, build_setup
from game.modes.cup.listing import keep_for_a_cup
from game.modes.cup.standings import Cup, Heat
from game.modes.custom.card_box import keep_card
from game.modes.custom.choice import RaceChoice
from game.modes.custom.file import choice_json
from game.modes.custom.shelf import keep_setup
from game.modes.custom.unsaved import for_the_settings
from game.modes.daily import tries
from game.modes.ghost.run import Ghost
from game.modes.season.planning import week_of
from game.modes.season.run import Season
from game.modes.tour.standing import HATS
from game.modes.tour.stops import STOPS
from game.net.protocol import Program
from game.net.transport.public_url import LONGEST_URL
from game.play.seats.authority import CLAIM_SECONDS
from game.play.seats.devices import LEFT_KEYS, RIGHT_KEYS, Device
from game.play.seats.entrant import Entrant, entrants_of
from game.play.seats.requests import FillTable, Ready, Rename, SetBot, SetHandicap, Sit, Stand
from game.records import Match, Record, write_record
from game.records.format.files import CourseName
from game.records.progress.file import Kept, progress_text
from game.records.progress.finishes import Finish, Placing
from game.records.progress.store import progress_path
from game.records.record import HUMAN, now
from game.records.saves.library import race_path
from game.records.tags import DAILY_TAG, HINTED_TAG, LATER_TRY_TAG, TOUR_TAG
from game.rules import Die, Handicap
from game.rules.own_cards import Design
from game.rules.revisions import REVISION
from game.simulate.card_trial import CardTrial
from game.simulate.fair_price import FairPrice
from game.ui.input.intents import Command
from game.ui.scenes.cup.scoreboard import ScoreboardScene
from game.ui.scenes.lobby.card_editor import CardEditorScene
from game.ui.scenes.lobby.card_editor.changes import first_design
from game.ui.scenes.lobby.card_editor.trial import TrialScene
from game.ui.scenes.lobby.draft import open_draft
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.race_code import CodeScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.title import TitleScene
from game.ui.scenes.unsaved import UnsavedScene
from game.ui.widgets.menu import MenuScene, PauseEntry
from tools.driving import seasons
from tools.driving.driver import Driver
from tools.driving.known_report import open_known_report
from tools.driving.own_setups import FRIDAY, FULL_FRIDAY, every_rule_changed, install_setups
from tools.driving.playing import finished_record, open_race, seated
from tools.driving.random_setups import random_choice
from tools.driving.wordy_cards import wordiest_design

WIDEST_NAME = "Щ" * 12

Opener = Callable[[Driver, Device], None]


def choose(driver: Driver, pad: Device, label: str) -> None:
    """Put the focus on the control with this English label, and confirm."""
    assert isinstance(driver.scene, MenuScene | TitleScene)
    focus = driver.scene.focus
    focus.move_to(next(widget for widget in focus.widgets if widget.label == i18n._(label)))
    driver.press(pad, Command.CONFIRM)


def through(*labels: str) -> Opener:
    def open_screen(driver: Driver, pad: Device) -> None:
        for label in labels:
            choose(driver, pad, label)

    return open_screen


def setups(driver: Driver, pad: Device) -> None:
    choose(driver, pad, "Race")
    driver.press(pad, Command.LEFT, Command.CONFIRM)


def custom_race(driver: Driver, pad: Device) -> None:
    setups(driver, pad)
    choose(driver, pad, "Custom race")


def card_editor(*labels: str, start: Design | Die = Die.BROWN) -> Opener:
    def open_screen(driver: Driver, pad: Device) -> None:
        driver.open(CardEditorScene(driver.app, start, RaceChoice(), lambda _design: None))
        through(*labels)(driver, pad)

    return open_screen


def card_trial(driver: Driver, pad: Device) -> None:
    """With a result that is known, since a real trial takes many seconds."""
    found = CardTrial(3.4, 0.85, 10.2, 11.6, FairPrice(4.2, 0.3))
    with patch("game.ui.scenes.lobby.card_editor.trial.try_card", return_value=found):
        card_editor("Try it")(driver, pad)
    driver.showing(TrialScene).work.result()
    driver.step()


def card_line(driver: Driver, pad: Device) -> None:
    card_editor(start=wordiest_design(Die.BLUE))(driver, pad)
    driver.press(pad, Command.CONFIRM)


def with_every_rule(*labels: str) -> Opener:
    def open_screen(driver: Driver, pad: Device) -> None:
        driver.app.settings.last_race = for_the_settings(every_rule_changed())
        through("Race", *labels)(driver, pad)

    return open_screen


def card_picker(driver: Driver, pad: Device) -> None:
    """With a ban, and more own cards than a page holds."""
    for number in range(5):
        keep_card(replace(first_design(f"Turbo Dog {number}", Die.BROWN), price=number + 1))
    keep_card(wordiest_design(Die.BROWN))
    with_every_rule("Cards")(driver, pad)
    driver.press(pad, Command.DOWN, Command.CONFIRM)


def own_setups(driver: Driver, pad: Device) -> None:
    install_setups()
    driver.app.settings.last_race = choice_json(replace(FRIDAY, laps=2))
    setups(driver, pad)


def setup_menu(driver: Driver, pad: Device) -> None:
    keep_setup(FRIDAY)
    setups(driver, pad)
    choose(driver, pad, "More")


def surprise(driver: Driver, pad: Device) -> None:
    driver.app.settings.last_race = choice_json(RaceChoice(course=Recipe.of(1).id))
    setups(driver, pad)
    choose(driver, pad, "Surprise me")


def install_courses() -> None:
    """A course with no pictures, which gives warnings, and enough broken ones for a second page."""
    folder = paths.courses_folder()
    shutil.copytree(paths.MAPS / "meadow", folder / "meadow", ignore=shutil.ignore_patterns("*.png"))
    shutil.copy(paths.MAPS / "nothing-goes-right.tmx", folder / "a моя траса.tmx")
    for number in range(7):
        (folder / f"broken [foot] {{{number}}} {'w' * 60}.tmx").write_text("<map", encoding="utf-8")


def own_courses(driver: Driver, pad: Device) -> None:
    install_courses()
    setups(driver, pad)
    choose(driver, pad, "Your courses")


def course_naming(driver: Driver, pad: Device) -> None:
    setups(driver, pad)
    for label in ("Your courses", "New"):
        choose(driver, pad, label)


def new_course(driver: Driver, pad: Device) -> None:
    course_naming(driver, pad)
    driver.type("Щ" * 30)
    driver.press(pad, Command.PASS)


def full_lobby(driver: Driver, pad: Device) -> None:
    choose(driver, pad, "Race")
    for device in (LEFT_KEYS, RIGHT_KEYS):
        driver.press(device, Command.CONFIRM)
    seats, lost = driver.app.session.seats, driver.plug()
    for request in (Rename(WIDEST_NAME, 0), SetHandicap(Handicap(4, 2), 1), SetBot(None, 3), Stand(2)):
        seats.request(pad, request)
    seats.request(lost, Sit(2))
    driver.unplug(lost)


def naming(driver: Driver, pad: Device) -> None:
    full_lobby(driver, pad)
    driver.press(LEFT_KEYS, Command.DOWN, Command.CONFIRM)
    driver.type(WIDEST_NAME)


def regulars() -> list[Entrant]:
    """Sixteen people, with the widest names, and most with a hat and a head start."""
    names = [
        "Оля",
        "Sam",
        "[foot]{0}/🎲",
        *(letter * len(WIDEST_NAME) for letter in "ШЖЮФМWДЦЙЯБГК"),
    ]
    return [
        Entrant(
            HUMAN, name, RUNNERS[n % len(RUNNERS)], None, Handicap(n % 2 * 4, n % 3), HATS[n % len(HATS)].id
        )
        for n, name in enumerate(names)
    ]


def among_regulars(driver: Driver, pad: Device) -> None:
    """A newcomer is being offered the regulars."""
    driver.app.settings.regulars = regulars()
    choose(driver, pad, "Race")
    driver.press(LEFT_KEYS, Command.CONFIRM)


def seat_guests(driver: Driver, names: Sequence[str]) -> list[Device]:
    """Phones that have no connection, but count as being here."""
    opened = driver.app.hosting.open()
    assert opened
    guests = [opened.door.enrol(f"guest {len(opened.members)}", Program.PAGE).device for _name in names]
    for guest, name in zip(guests, names, strict=True):
        opened.seats.enrol(guest)
        opened.seats.connect(guest)
        opened.seats.request(guest, Sit(name=name))
    driver.step()
    return guests


def lobby_of_eight(driver: Driver, pad: Device) -> None:
    """With a seat of every kind."""
    among_regulars(driver, pad)
    seats = driver.app.session.seats
    ready, _unready, away = seat_guests(driver, ["Sam", WIDEST_NAME, "Оля"])
    seats.request(ready, Ready(True))
    seats.disconnect(away)
    for request in (FillTable(), SetBot("master", 5), SetHandicap(Handicap(4, 2), 5), SetBot(None, 7)):
        seats.request(pad, request)
    driver.step()


def naming_among_eight(driver: Driver, pad: Device) -> None:
    lobby_of_eight(driver, pad)
    choose(driver, pad, "Name")


def eight_guests(driver: Driver, pad: Device) -> None:
    through("Race")(driver, pad)
    driver.app.session.seats.request(pad, Stand(0))
    seat_guests(driver, [WIDEST_NAME] * 8)


def not_ready(driver: Driver, pad: Device) -> None:
    eight_guests(driver, pad)
    choose(driver, pad, "Start")


def room_of_eight(driver: Driver, pad: Device) -> None:
    eight_guests(driver, pad)
    choose(driver, pad, "Phones and friends")


def pause(driver: Driver, _pad: Device) -> None:
    extra = PauseEntry(lambda: i18n._("Rules"), lambda: None)
    driver.open(PauseScene(driver.app, [extra] * 3, build_setup("race-3")))


def cards_of_a_race(driver: Driver, pad: Device) -> None:
    pause(driver, pad)
    choose(driver, pad, "Cards")


def install_progress() -> None:
    """Medals of each kind, and records with the widest and the oddest names."""
    first, second, third, fourth = ((CourseName(name, find_course(name).course.name),) for name in SHIPPED)
    own = (CourseName("my map", "{name} [coin] and a very long way round", (("uk", "Моя траса"),)),)
    began = (datetime(2027, 1, 1, hour, tzinfo=UTC) for hour in range(24))

    def raced(name: str, position: int, *, head_start: bool = False) -> tuple[Placing, ...]:
        others = [("Sam", None), ("", "pip@hard"), ("", "easy")]
        places = [place for place in range(1, 5) if place != position]
        rivals = [Placing(n + 1, places[n], *other, elsewhere=not n) for n, other in enumerate(others)]
        return Placing(0, position, name, head_start=head_start, hinted=name == WIDEST_NAME), *rivals

    finishes = [
        Finish(next(began), 10, first, 1, raced("Оля", 1), tour="race-1"),
        Finish(next(began), 12, second, 1, raced(WIDEST_NAME, 1), tour="race-2"),
        Finish(next(began), 9, third, 1, raced("", 3), tour="race-3"),
        Finish(next(began), 13, fourth, 1, raced("", 1), daily="2027-01-01"),
        Finish(next(began), 7, first, 1, raced("Оля", 1, head_start=True)),
        Finish(next(began), 17, fourth + third, 2, raced("Оля", 4)),
        Finish(next(began), 21, own, 3, raced("[foot]{0}/🎲", 1)),
    ]
    # The race of two courses stays one of an old layout.
    finishes = [each if each.laps == 2 else replace(each, revision=REVISION) for each in finishes]
    storage.write_text(progress_path(), progress_text(Kept.of(finishes)))


def tour_under_way(driver: Driver, pad: Device) -> None:
    install_progress()
    choose(driver, pad, "Tour")


def behind_the_tour(label: str, typed: str = "") -> Opener:
    def open_screen(driver: Driver, pad: Device) -> None:
        tour_under_way(driver, pad)
        choose(driver, pad, label)
        if typed:
            driver.type(typed)

    return open_screen


def install_both_tours() -> None:
    """Every stop is won but the last, with one feat at each."""
    course = (CourseName(SHIPPED[0], find_course(SHIPPED[0]).course.name),)
    finishes = [
        Finish(
            datetime(2027, 1, 1, hour, tzinfo=UTC),
            10,
            course,
            1,
            (Placing(0, 1, "", feats=(stop.feats[hour % 2].id,)),),
            tour=stop.id,
        )
        for hour, stop in enumerate(list(STOPS.values())[:-1])
    ]
    storage.write_text(progress_path(), progress_text(Kept.of(finishes)))


def on_the_second_tour(*labels: str) -> Opener:
    def open_screen(driver: Driver, pad: Device) -> None:
        install_both_tours()
        driver.app.settings.lineup = [Entrant(HUMAN, WIDEST_NAME, "fox", hat="pirate"), Entrant(HUMAN)]
        through("Tour", *labels)(driver, pad)

    return open_screen


def feats(driver: Driver, _pad: Device) -> None:
    driver.app.flow.feats(STOPS["twist-5"], four_people())


def four_people() -> Record:
    record = finished_record()
    return replace(record, runners=tuple(replace(each, player=HUMAN) for each in record.runners))


def tour_results(driver: Driver, _pad: Device) -> None:
    """With as many awards as people can have, new feats and new hats."""
    record = replace(four_people(), tags={TOUR_TAG: "race-7", HINTED_TAG: "0 1 2 3"})
    driver.app.progress.count(record, {0: [feat.id for feat in STOPS["race-7"].feats]})
    entrants = [
        replace(each, name=WIDEST_NAME, hat=hat.id)
        for each, hat in zip(entrants_of(record), HATS[1:], strict=False)
    ]
    driver.open(ResultsScene(driver.app, record, entrants))
    driver.wait(1)


def among_people(*labels: str) -> Opener:
    def open_screen(driver: Driver, pad: Device) -> None:
        install_progress()
        through("People", *labels)(driver, pad)

    return open_screen


def renaming(driver: Driver, pad: Device) -> None:
    among_people(WIDEST_NAME, "Rename")(driver, pad)
    driver.press(pad, *[Command.BACK] * len(WIDEST_NAME))


def own_record(tags: dict[str, str]) -> Record:
    """Of a finished race with a person in its first seat."""
    first, *others = finished_record().runners
    runners = replace(first, player="human", name=WIDEST_NAME), *others
    return replace(finished_record(), runners=runners, tags=tags)


def ghost(driver: Driver, _pad: Device) -> None:
    driver.app.flow.ghost(own_record({DAILY_TAG: str(tries.today()), HINTED_TAG: "0"}))


def ghost_from_tomorrow(driver: Driver, _pad: Device) -> None:
    driver.app.flow.ghost(own_record({DAILY_TAG: str(tries.today() + timedelta(days=1))}))


def podium_after_midnight(driver: Driver, _pad: Device) -> None:
    record = own_record({DAILY_TAG: str(tries.today() - timedelta(days=1))})
    driver.app.progress.count(record)
    driver.open(ResultsScene(driver.app, record, entrants_of(record)))
    driver.wait(1)


def ghost_results(driver: Driver, _pad: Device) -> None:
    record = own_record(replace(Ghost.of(finished_record(), 1), seat=0).tags())
    driver.open(ResultsScene(driver.app, record, entrants_of(record)))
    driver.wait(1)


def install_dailies() -> None:
    """Two months of days before today in every place, some with hints, and a few left unfinished."""
    course = (CourseName(SHIPPED[0], find_course(SHIPPED[0]).course.name),)
    days = {back: tries.today() - timedelta(back) for back in range(1, 60)}
    finishes = [
        Finish(
            now() - timedelta(back),
            10,
            course,
            1,
            (Placing(0, 1 + back % 4, "", hinted=not back % 3),),
            daily=str(day),
        )
        for back, day in days.items()
        if back % 13
    ]
    storage.write_text(progress_path(), progress_text(Kept.of(finishes, days.values())))


def calendar(driver: Driver, pad: Device) -> None:
    install_dailies()
    through("Tour", "Daily race", "Calendar")(driver, pad)
    driver.press(pad, Command.LEFT)


def daily_tried(driver: Driver, pad: Device) -> None:
    install_dailies()
    first = own_record({DAILY_TAG: str(tries.today()), HINTED_TAG: "0"})
    write_record(first, race_path(first.id))
    driver.app.progress.count(first)
    driver.app.progress.count(replace(first, began=now(), tags={**first.tags, LATER_TRY_TAG: "yes"}))
    through("Tour", "Daily race")(driver, pad)


def sharing(driver: Driver, pad: Device) -> None:
    daily_tried(driver, pad)
    through("Share", "Save the record")(driver, pad)


def race_code(driver: Driver, _pad: Device) -> None:
    driver.open(CodeScene(driver.app, "-".join(["WWW"] * 8) + "-W", has_head_starts=True))


def in_a_race(label: str) -> Opener:
    def open_screen(driver: Driver, pad: Device) -> None:
        record = finished_record()
        scene = open_race(
            driver,
            pad,
            LEFT_KEYS,
            RIGHT_KEYS,
            "human",
            match=Match.retry(record, 150, seed=1),
            name=WIDEST_NAME,
        )
        scene.holders.lend(pad, 2, True)
        driver.press(pad, Command.MENU)
        choose(driver, pad, label)

    return open_screen


def room(driver: Driver, pad: Device) -> None:
    """With guests who have the longest names, and are all away."""
    through("Race")(driver, pad)
    opened = driver.app.hosting.open()
    assert opened
    for number, (client, party) in enumerate([(Program.PAGE, None), *[(Program.GAME, "one")] * 2]):
        guest = opened.door.enrol(str(number), client, party).device
        opened.seats.enrol(guest)
        opened.seats.request(guest, Sit(name=WIDEST_NAME))
    removed = opened.door.enrol("removed", Program.PAGE)
    removed.name = WIDEST_NAME
    opened.remove(removed)
    driver.app.flow.room()
    driver.step()


def seats_in_dispute(driver: Driver, pad: Device) -> None:
    """The Seats screen with a claim to judge, a seat to hand back and a free one."""
    opened = driver.app.hosting.open()
    assert opened
    seats = opened.seats
    claimant, *guests = (opened.door.enrol(f"seat {number}", Program.PAGE).device for number in range(4))
    for guest in (claimant, *guests):
        seats.enrol(guest)
    scene = open_race(driver, pad, *guests, name=WIDEST_NAME)
    seats.request(LEFT_KEYS, Sit(2))
    seats.remove(guests[2])
    seats.tick(CLAIM_SECONDS, {}, ())
    seats.request(claimant, Sit(1))
    driver.step()
    driver.app.flow.seats(scene.holders)


def seats_of_eight(driver: Driver, pad: Device) -> None:
    """The Seats screen with a full screen, a claim to judge and a seat to hand back."""
    opened = driver.app.hosting.open()
    assert opened
    seats = opened.seats
    claimant, *guests = (opened.door.enrol(f"eighth {number}", Program.PAGE).device for number in range(6))
    for guest in (claimant, *guests):
        seats.enrol(guest)
    scene = open_race(driver, pad, LEFT_KEYS, RIGHT_KEYS, *guests, name=WIDEST_NAME)
    seats.request(LEFT_KEYS, Sit(3))
    seats.tick(CLAIM_SECONDS, {}, ())
    seats.request(claimant, Sit(5))
    driver.step()
    driver.app.flow.seats(scene.holders)


def empty_room(driver: Driver, pad: Device) -> None:
    driver.app.hosting.close()
    driver.app.settings.public_url = ""
    through("Race")(driver, pad)
    driver.app.flow.room(online=True)
    driver.step(dt=60)


def public_room(driver: Driver, pad: Device) -> None:
    """With as long a public address as there can be."""
    empty_room(driver, pad)
    choose(driver, pad, "Public address")
    driver.type("https://example.org/".ljust(LONGEST_URL - 1, "w"))
    choose(driver, pad, "Done")


def public_address(driver: Driver, pad: Device) -> None:
    empty_room(driver, pad)
    choose(driver, pad, "Public address")


def in_the_browser(driver: Driver, _pad: Device) -> None:
    driver.key(pygame.KSCAN_B)


def unsaved(driver: Driver, _pad: Device) -> None:
    driver.open(UnsavedScene(driver.app, "No space left on device", driver.app.flow.title))


def results(driver: Driver, _pad: Device) -> None:
    entrants = [replace(each, name=WIDEST_NAME) for each in entrants_of(finished_record())]
    driver.open(ResultsScene(driver.app, finished_record(), entrants))
    driver.wait(1)


def replay(driver: Driver, pad: Device) -> None:
    results(driver, pad)
    choose(driver, pad, "Watch again")
    driver.showing(ReplayScene).jump_to(5)


def cup_screen(races_run: int, last_player: str, *labels: str) -> Opener:
    """Of a cup of seven, in which the first two seats are level after an even number of races."""

    def open_screen(driver: Driver, pad: Device) -> None:
        finishes = [(1, 2, 3, 4), (2, 1, 3, 4)] * 3 + [(3, 2, 1, 4)]
        heats = [Heat(race, 12, places) for race, places in zip(SETUP_IDS[3:], finishes, strict=False)]
        entrants = seated("human", "sprocket@easy", "pip@hard", last_player)
        entrants[::3] = [replace(each, name=WIDEST_NAME) for each in entrants[::3]]
        driver.app.flow.scoreboard(Cup("shown", 7, (Handicap(),) * 4, True, (*heats[:races_run],)), entrants)
        driver.wait(8, dt=1)
        for label in labels:
            choose(driver, pad, label)
            driver.wait(8, dt=1)

    return open_screen


def next_race(driver: Driver, pad: Device) -> None:
    """In place of a bot's pick."""
    cup_screen(1, "plum@easy")(driver, pad)
    driver.press(pad, Command.RIGHT if driver.showing(ScoreboardScene).standing_offer == 0 else Command.LEFT)
    driver.press(pad, Command.CONFIRM)
    choose(driver, pad, "Overrule")
    driver.wait(1)


def cup_list(driver: Driver, pad: Device) -> None:
    keep_setup(replace(FULL_FRIDAY, name=WIDEST_NAME * 2))
    driver.app.settings.cup_length = 7
    through("Race")(driver, pad)
    driver.app.flow.cup_choice(FULL_FRIDAY, print)
    choose(driver, pad, "The next race")


def listed_cup(*labels: str) -> Opener:
    def open_screen(driver: Driver, pad: Device) -> None:
        wide = replace(random_choice(3), setup_id="race-1", name=WIDEST_NAME * 2)
        heats, listed = (Heat("custom", 9, (1, 2), name=wide.name),), (keep_for_a_cup(wide),) * 3
        driver.app.flow.scoreboard(
            Cup("shown", 3, (Handicap(),) * 2, heats=heats, listed=listed), seated("human", "easy")
        )
        for label in (*labels, None):
            driver.wait(8, dt=1)
            if label:
                choose(driver, pad, label)

    return open_screen


def draft(*labels: str) -> Opener:
    def open_screen(driver: Driver, pad: Device) -> None:
        full_lobby(driver, pad)
        open_draft(driver.app, FULL_FRIDAY, FULL_FRIDAY.build(), print)
        driver.wait(0.5)
        through(*labels)(driver, pad)

    return open_screen


def report(driver: Driver, _pad: Device) -> None:
    open_known_report(driver, WIDEST_NAME)


def report_details(driver: Driver, pad: Device) -> None:
    report(driver, pad)
    choose(driver, pad, "Details")


def in_a_season(career: Callable[[], list[Season]], *labels: str) -> Opener:
    def open_screen(driver: Driver, pad: Device) -> None:
        if saved := career():
            seasons.save(*saved)
        for label in ("Season", *labels):
            choose(driver, pad, label)
            driver.step(dt=0.5)

    return open_screen


def weekly_played() -> Season:
    return replace(seasons.past()[0], id="weekly", week=week_of(tries.today()))


def season_podium(driver: Driver, _pad: Device) -> None:
    seasons.save(seasons.racing())
    driver.app.flow.results(seasons.raced(), entrants_of(seasons.raced()))
    driver.wait(1)


def season_end(driver: Driver, _pad: Device) -> None:
    driver.app.flow.go_on_with(seasons.save(seasons.past()[0]))
    driver.step(dt=1)


SCREENS: dict[str, Opener] = {
    "title": through(),
    "lobby": through("Race"),
    "full-lobby": full_lobby,
    "regulars": among_regulars,
    "lobby-of-eight": lobby_of_eight,
    "setups": setups,
    "surprise": surprise,
    "custom-race": custom_race,
    "new-card": card_editor(),
    "wordiest-card": card_editor(start=wordiest_design(Die.RED)),
    "card-line": card_line,
    "card-trial": card_trial,
    "card-picture": card_editor("Picture"),
    "card-copy": card_editor("Copy a card"),
    "changed-lobby": with_every_rule(),
    "house-rules": with_every_rule("House rules"),
    "starting-dice": through("Race", "House rules", "Starting dice"),
    "supply": with_every_rule("House rules", "Supply"),
    "fan-track": with_every_rule("House rules", "Fan track"),
    "card-picker": card_picker,
    "own-setups": own_setups,
    "setup-menu": setup_menu,
    "own-courses": own_courses,
    "course-naming": course_naming,
    "new-course": new_course,
    "room": room,
    "room-of-eight": room_of_eight,
    "seats-in-dispute": seats_in_dispute,
    "seats-of-eight": seats_of_eight,
    "empty-room": empty_room,
    "public-address": public_address,
    "public-room": public_room,
    "in-the-browser": in_the_browser,
    "online": through("Online"),
    "join": through("Online", "Join"),
    "cards": cards_of_a_race,
    "rules": through("Rules"),
    "settings": through("Settings"),
    "controls": through("Settings", "Controls"),
    "rebinding": through("Settings", "Controls", "Hint"),
    "credits": through("About"),
    "licence": through("About", "Nunito"),
    "pause": pause,
    "unsaved": unsaved,
    "seats": in_a_race("Seats"),
    "race-log": in_a_race("Race log"),
    "results": results,
    "replay": replay,
    "cup-choice": through("Race", "Make it a cup"),
    "cup-list": cup_list,
    "listed-scoreboard": listed_cup(),
    "listed-next-race": listed_cup(WIDEST_NAME * 2),
    "draft": draft("Skip the turn"),
    "drafted": draft("Draw the rest"),
    "scoreboard": cup_screen(2, "human"),
    "bots-pick": cup_screen(6, "plum@easy"),
    "next-race": next_race,
    "last-scoreboard": cup_screen(7, "human"),
    "ceremony": cup_screen(7, "human", "Ceremony"),
    "new-tour": through("Tour"),
    "tour": tour_under_way,
    "stop": on_the_second_tour("The Last Word"),
    "riders": on_the_second_tour("The Last Word", "With friends"),
    "feats": feats,
    "tour-results": tour_results,
    "hats": on_the_second_tour("Hats"),
    "daily": behind_the_tour("Daily race"),
    "no-code": behind_the_tour("Enter a code"),
    "code": behind_the_tour("Enter a code", "000-000-0CZ-GPG-6G5-YEV"),
    "mistyped-code": behind_the_tour("Enter a code", "W" * 25),
    "records": behind_the_tour("Records"),
    "daily-tried": daily_tried,
    "calendar": calendar,
    "podium-after-midnight": podium_after_midnight,
    "ghost-from-tomorrow": ghost_from_tomorrow,
    "sharing": sharing,
    "ghost": ghost,
    "ghost-results": ghost_results,
    "nobody": through("People"),
    "people": among_people(),
    "merging": among_people("Merge"),
    "merging-question": among_people(WIDEST_NAME, "Merge", "Оля"),
    "renaming": renaming,
    "race-code": race_code,
    "first-season": in_a_season(list),
    "season-home": in_a_season(lambda: [*seasons.past(), weekly_played(), seasons.crowded()]),
    "season-kit": in_a_season(seasons.past, "New Season"),
    "season-route": in_a_season(lambda: [seasons.crowded()], "Continue"),
    "season-briefing": in_a_season(lambda: [seasons.crowded()], "Continue", "A tough race"),
    "season-final": in_a_season(lambda: [seasons.crowded(4)], "Continue"),
    "season-champion": in_a_season(lambda: [seasons.crowded(4)], "Continue", "The long final"),
    "season-podium": season_podium,
    "season-keep": in_a_season(lambda: [seasons.keeping()], "Continue"),
    "season-shop": in_a_season(lambda: [seasons.shopping()], "Continue"),
    "season-end": season_end,
    "season-history": in_a_season(seasons.past, "History"),
    "season-collection": in_a_season(seasons.past, "Collection"),
    "report": report,
    "report-details": report_details,
}

FOLLOW_FOCUS = (
    "wordiest-card",
    "card-line",
    "tour",
    "setups",
    "own-setups",
    "house-rules",
    "own-courses",
    "settings",
)
"""The screens whose text changes with the focus."""
