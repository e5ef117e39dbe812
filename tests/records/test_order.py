"""Which race was played last, whatever the clock says and whatever befalls the files."""

import errno
import os
import shutil
import time
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from game import paths, storage
from game.modes import continuing
from game.modes.continuing import latest_unfinished, listed_races, search_for_unfinished
from game.modes.cup.standings import Cup, cup_of
from game.net.guest import own_copy
from game.net.guest.visit_file import KeptGuest, KeptVisit, VisitFile, visits_to_rejoin
from game.records import Autosaver, Match, Participant, read_record, saved_races, write_record
from game.records.record import new_id, now
from game.records.saves import autosave, index
from game.records.saves.index import MOST_RACES, index_path
from game.records.saves.library import race_path
from game.rules import Handicap
from tests.records.playing import as_new, autosaved, new_match, play
from tests.rules.position import setup_with

YEAR = 365 * 24


@pytest.fixture
def set_clock(monkeypatch):
    return lambda hours: monkeypatch.setattr(autosave, "now", lambda: now() + timedelta(hours=hours))


@pytest.fixture(scope="module")
def finished():
    """A short race, since it is written and read hundreds of times."""
    return play(Match.begin(setup_with(course="S . F"), [Participant("random")] * 3, 1)).record


def unfinished():
    return autosaved(play(new_match(), 2))


def copied_in(hours, record=None):
    """A file that the game did not put there, saved so many hours from now."""
    record = replace(record or new_match().record, id=new_id(), saved=now() + timedelta(hours=hours))
    write_record(record, race_path(record.id))
    return race_path(record.id)


def listed():
    return [race.path for race in listed_races()]


def title_offers_continue():
    return any(list(search_for_unfinished()))


@pytest.mark.parametrize("hours", [(0, -1, -1), (0, -1, -2), (YEAR, 0, 0), (0, YEAR, 0)])
def test_races_stay_in_the_order_of_play_and_show_the_clocks_time(set_clock, hours):
    played = []
    for each in hours:
        set_clock(each)
        played.insert(0, unfinished())
        race = latest_unfinished()
        assert race.path == played[0]
        assert abs(race.summary.saved - now() - timedelta(hours=each)) < timedelta(minutes=30)
    assert listed() == played
    autosaved(play(Match.resume(read_record(played[-1])), 1))
    assert latest_unfinished().path == played[-1]


def test_a_steady_clock_leaves_no_mark_on_a_record():
    assert [read_record(unfinished()).tags for _ in range(2)] == [{}, {}]


@pytest.mark.parametrize(
    "spoil",
    [
        Path.unlink,
        lambda path: path.write_text(""),
        lambda path: path.write_text("[]"),
        lambda path: path.write_text('{"latest": "soon", "races": 3}'),
        lambda path: path.write_text('{"names": "x", "races": ["", "..", "\\u0000"]}'),
    ],
)
def test_the_order_outlives_the_index(set_clock, spoil):
    first = unfinished()
    set_clock(-1)
    second = unfinished()
    spoil(index_path())
    third = unfinished()
    spoil(index_path())
    assert title_offers_continue()
    assert latest_unfinished().path == third
    assert listed() == [third, second, first]


def test_of_two_copies_of_the_game_the_last_to_act_is_continued_even_if_it_never_closes(set_clock):
    matches = [new_match(), new_match()]
    savers = [Autosaver(match, pytest.fail) for match in matches]
    for saver in savers:
        saver.flush()
    for hours, turn in enumerate((0, 1, 0)):
        set_clock(-hours)
        play(matches[turn], 1)
        savers[turn].save()
        savers[turn].flush()
        assert latest_unfinished().path == savers[turn].path
    for saver in savers:
        saver.close()
    assert latest_unfinished().path == savers[0].path


@pytest.mark.parametrize("release", ["1.0.0", "2.0.0"])
def test_a_new_race_comes_before_those_that_a_release_dated_ahead_of_the_clock(home, set_clock, release):
    shutil.copytree(Path(__file__).parents[1] / "released" / release, home)
    set_clock(-20 * YEAR)
    path = unfinished()
    assert latest_unfinished().path == listed()[0] == path


def test_a_file_that_is_copied_in_takes_its_place_by_its_date_until_another_is_played():
    own = unfinished()
    older = copied_in(-1)
    assert latest_unfinished().path == own
    ahead = copied_in(5)
    newest = unfinished()
    assert listed() == [newest, ahead, own, older]
    assert copied_in(6) == latest_unfinished().path


def test_a_file_that_is_copied_in_during_a_race_is_found():
    match = new_match()
    saver = Autosaver(match, pytest.fail)
    saver.flush()
    copy = copied_in(-1)
    play(match)
    saver.save()
    saver.close()
    assert title_offers_continue()
    assert latest_unfinished().path == copy


def test_files_that_come_and_go_by_hand_are_noticed_at_once(finished):
    copied_in(0, finished)
    for _ in range(3):
        assert not title_offers_continue()
        copy = copied_in(-1)
        assert title_offers_continue()
        copy.unlink()


def test_a_race_is_found_behind_more_finished_ones_than_the_index_holds(finished):
    path = unfinished()
    for _ in range(MOST_RACES + 1):
        autosaved(as_new(finished))
    assert title_offers_continue()
    assert latest_unfinished().path == path


def test_a_race_that_could_not_be_read_is_offered_once_it_can_be():
    path = unfinished()
    text = path.read_bytes()
    path.write_bytes(text.replace(b'"version":', b'"version":9'))
    assert not (listed_races()[0].goes_on or title_offers_continue())
    path.write_bytes(text)
    assert title_offers_continue()


def test_a_home_that_cannot_be_written_keeps_its_order(set_clock, monkeypatch):
    def refuse(*_arguments, **_options):
        raise OSError(errno.EROFS, "Read-only file system")

    first = unfinished()
    set_clock(-1)
    second = unfinished()
    index_path().unlink()
    for name in ("os.utime", "game.lock.Lock.take", "pathlib.Path.write_text"):
        monkeypatch.setattr(name, refuse)
    assert title_offers_continue()
    assert (latest_unfinished().path, listed()) == (second, [second, first])


@pytest.mark.parametrize("order", ["", "soon", "9999-12-31T23:59:59.999999+00:00", "2999-01-01"])
def test_an_order_that_makes_no_sense_is_passed_over(order):
    odd = copied_in(-1, replace(new_match().record, tags={"order": order}))
    assert [unfinished(), odd] == listed()


def test_a_guests_copy_is_listed_first_though_the_hosts_clock_is_behind(finished):
    own = unfinished()
    own_copy.keep(record := replace(finished, id=new_id(), saved=now() - timedelta(hours=1)))
    assert [race.path for race in saved_races()] == [race_path(record.id), own]


def test_rejoin_offers_the_last_visit_when_the_clock_is_set_back():
    for number in range(20):
        file = VisitFile()
        file.keep(KeptVisit(f"http://127.0.0.1:1/#{'a' * 26}", (KeptGuest(f"Guest {number}", "fox"),)))
        file.close()
        assert visits_to_rejoin()[0].names == [f"Guest {number}"]
        if not number:
            path = paths.data_folder() / "visits" / f"{file.party}.json"
            os.utime(path, (time.time() + 3600,) * 2)


@pytest.mark.parametrize("seed", range(2))
def test_the_index_agrees_with_a_scan_through_any_evening(set_clock, monkeypatch, finished, seed):
    """Races and cups are played, copied in, deleted and damaged at random, under a clock that jumps."""
    monkeypatch.setattr(index, "MOST_RACES", 3)
    chance, begun, cups = Random(seed), new_match().record, []
    for number in range(60):
        set_clock(chance.uniform(-5, 5))
        files = sorted(paths.races_folder().glob("*.json"))
        match chance.choice(["race", "race", "cup", "cup", "copy", "delete", "delete", "damage"]):
            case "race":
                record = chance.choice([begun, finished, finished])
                path = autosaved(as_new(record))
                assert next(race for race in saved_races() if race.summary).path == path
            case "cup":
                cup = cups.pop() if cups else Cup(f"cup-{number}", 3, (Handicap(),) * len(finished.runners))
                autosaved(as_new(record := replace(finished, tags=cup.tags())))
                cups += [after for after in [cup_of(record)] if not after.is_over]
            case "copy":
                copied_in(chance.uniform(-5, 5), chance.choice([begun, finished]))
            case "delete" if offered := latest_unfinished():
                offered.path.unlink()
            case "damage" if files:
                path = chance.choice(files)
                storage.write_text(path.with_name(f"{new_id()}.json"), path.read_text()[:-99])
        if chance.random() < 0.6:
            is_offered, offered = title_offers_continue(), latest_unfinished()
            with monkeypatch.context() as patch:
                patch.setattr(continuing, "index_races", lambda *_found: None)
                patch.setattr(continuing, "stamp_folder", str)
                expected = next((race for race in listed_races() if race.goes_on), None)
            assert (is_offered, offered) == (bool(expected), expected)
