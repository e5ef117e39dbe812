import errno
import json
import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from game import storage
from game.lock import Lock
from game.records import DamagedRecord, NewerRecord, write_record
from game.records.format import limits
from game.records.progress import file
from game.records.progress.results import Progress, result_of
from game.records.progress.store import ProgressStore, last_good_path, progress_path
from game.records.record import FreshDice
from game.rules import Handicap
from tests.records.results import FORMAT_1, FORMAT_2, finished_race, install_progress, progress_in

SAMPLE = progress_in(FORMAT_1)


@pytest.fixture(scope="module")
def win():
    return finished_race(tags={"tour": "race-1"})


@pytest.fixture
def said():
    return []


@pytest.fixture
def store(said):
    return ProgressStore(said.append)


def again(record, seconds=1):
    return replace(record, began=record.began + timedelta(seconds=seconds))


def after_a_restart():
    return ProgressStore(pytest.fail).sync()


def test_a_file_of_format_1_gives_its_medals_and_records():
    assert (len(SAMPLE.results), SAMPLE.wins) == (8, 5)
    assert [SAMPLE.best_at(f"race-{n}").medal for n in (1, 2, 3)] == ["gold", "gold", "bronze"]
    assert SAMPLE.best_on(date(2027, 1, 1)).rounds == 13
    assert SAMPLE.best_on(date(2027, 1, 2)) is None
    fastest = {route: each.fastest_win() for route, each in SAMPLE.by_route().items()}
    assert fastest[("nothing-goes-right",), 1, 2].rounds == 10, "the win in 7 had a head start"
    assert fastest[("testing-the-waters",), 1, 2] is None
    assert fastest[("my map",), 3, 0].name == "[foot]{0}/🎲"


def test_a_stop_keeps_its_best_result(win):
    gold = result_of(win)
    silver, last = replace(gold, position=2), replace(gold, position=4)
    assert Progress((last,)).best_at("race-1").medal is None
    assert Progress((silver, gold, last)).best_at("race-1") is gold


def test_the_result_is_that_of_the_best_placed_person():
    assert result_of(finished_race(("easy", "human"))).position == 2
    result = result_of(finished_race(("human", "human"), name="Оля", handicap=Handicap(credits=2)))
    assert (result.name, result.won, result.head_start, result.tour) == ("Оля", True, True, None)


def test_some_races_earn_nothing(win, store, home):
    unfinished = win.copy()
    unfinished.snapshot.table.winner = None
    for record in (
        unfinished,
        replace(win, tags={"tour": "race-1", "retry": "yes"}),
        replace(win, fresh_dice=(FreshDice(3, 1),)),
        replace(win, tags={"tour": "race-1", "stand-in": "played"}),
        finished_race(("easy", "easy")),
    ):
        store.count(record)
    assert store.sync() == Progress()
    assert not home.exists()


def test_a_race_counts_once_whichever_copy_of_the_game_finishes_it(win, store):
    store.count(win)
    store.count(win)
    ProgressStore(pytest.fail).count(replace(win, id="another id"))
    assert after_a_restart().results == (result_of(win),)


def test_tags_that_make_no_sense_give_an_ordinary_result(win, store):
    store.count(replace(win, tags={"tour": "Race 9", "daily": "31.01.2027"}))
    [result] = after_a_restart().results
    assert (result.tour, result.daily) == (None, None)


@pytest.mark.parametrize(("right", "wrong"), [('"2027-01-01"', '"01.01.2027"'), ('"race-2"', '"Race 2"')])
def test_a_misspelt_date_or_stop_is_not_passed_over(tmp_path, right, wrong):
    path = tmp_path / "progress.json"
    path.write_bytes(FORMAT_1.read_bytes().replace(right.encode(), wrong.encode()))
    with pytest.raises(DamagedRecord):
        progress_in(path)


def test_a_result_with_a_later_versions_field_is_not_damage(tmp_path):
    path = tmp_path / "progress.json"
    path.write_bytes(FORMAT_1.read_bytes().replace(b'"position"', b'"weather":"wet","position"', 1))
    with pytest.raises(NewerRecord):
        progress_in(path)


@pytest.mark.parametrize("name", ["Оля", "🎲\ud83d", '{0}[foot]"\\\n', "../../x"])
def test_a_name_is_only_text(win, store, name):
    store.count(replace(win, runners=(replace(win.runners[0], name=name), win.runners[1])))
    assert after_a_restart().results[0].name == name


def test_copies_of_the_game_that_save_at_once_keep_all_results(win, tmp_path):
    write_record(win, tmp_path / "win.json")
    program = """
import sys, datetime, pathlib
from game.records import read_record
from game.records.progress.store import ProgressStore
record, store = read_record(pathlib.Path(sys.argv[1])), ProgressStore(sys.exit)
print(flush=True), input()
for _ in range(20):
    record.began += datetime.timedelta(**{sys.argv[2]: 1})
    store.count(record)
"""
    command = [sys.executable, "-c", program, str(tmp_path / "win.json")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    copies = [subprocess.Popen([*command, unit], **pipes) for unit in ("days", "seconds")]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        print(file=copy.stdin, flush=True)
    for copy in copies:
        copy.communicate()
    assert [copy.returncode for copy in copies] == [0, 0]
    assert progress_in(progress_path()).races == 40


def test_a_result_waits_while_another_copy_holds_the_file(win, store, said, home, monkeypatch):
    monkeypatch.setattr("game.lock._TRIES", 2)
    lock = Lock.take(home / ".progress.lock")
    store.count(win)
    assert "another copy" in said[0]
    assert not progress_path().exists()
    lock.release()
    store.sync()
    assert after_a_restart().wins == 1


@pytest.mark.parametrize(
    "damage", [b"", b'{"format":"cubitos-progress","vers', b"[]", b"\xff\x00\xfe", b"[" * 99]
)
@pytest.mark.parametrize("path", [progress_path, last_good_path])
def test_a_damaged_file_is_kept_aside_and_the_good_copy_is_used(win, store, said, home, damage, path):
    ProgressStore(pytest.fail).count(win)
    path().write_bytes(damage)
    assert store.sync().wins == 1
    [kept] = home.glob("*.damaged-*")
    assert kept.read_bytes() == damage
    [message] = said
    assert "last good copy" in message
    assert str(kept) in message
    assert after_a_restart().wins == progress_in(path()).races == 1


def test_with_no_good_copy_the_player_is_told_and_begins_again(win, store, said, home):
    home.mkdir()
    progress_path().write_text("{")
    assert store.sync() == Progress()
    assert "no good copy" in said[0]
    store.count(win)
    assert after_a_restart().wins == 1


def test_a_file_from_a_newer_version_is_never_overwritten(win, store, said, home):
    home.mkdir()
    newer = json.dumps({"format": "cubitos-progress", "version": 4, "results": {"a": 1}})
    progress_path().write_text(newer)
    store.count(win)
    store.count(again(win))
    assert store.sync().wins == 2
    assert progress_path().read_text() == newer
    [message] = said
    assert "newer version" in message


def test_a_file_that_cannot_be_read_is_left_alone(win, store, said):
    progress_path().mkdir(parents=True)
    store.count(win)
    assert progress_path().is_dir()
    assert "cannot be read" in said[0]


def test_a_read_only_folder_warns_once_and_the_results_are_saved_when_they_can_be(
    win, store, said, monkeypatch
):
    def refuse(_path, _text):
        raise OSError(errno.EROFS, "Read-only file system")

    install_progress()
    with monkeypatch.context() as patch:
        patch.setattr(storage, "write_text", refuse)
        store.count(win)
        store.count(again(win))
        assert store.sync().wins == SAMPLE.wins + 2
    assert said == ["Your progress cannot be saved: Read-only file system. You can play on."]
    store.sync()
    assert after_a_restart().wins == SAMPLE.wins + 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editors_way_of_saving_changes_nothing(home, encoding):
    home.mkdir()
    text = json.dumps(json.loads(FORMAT_1.read_bytes()), indent="\t", sort_keys=True, ensure_ascii=False)
    progress_path().write_text(text, encoding=encoding, newline="\r\n")
    assert after_a_restart() == SAMPLE


@pytest.mark.parametrize(("sample", "key"), [(FORMAT_1, "results"), (FORMAT_2, "races")])
def test_a_file_with_any_value_changed_is_read_or_called_damaged(tmp_path, sample, key):
    chance, path, refused = Random(1), tmp_path / "progress.json", 0
    for _ in range(400):
        stored = json.loads(sample.read_bytes())
        race = chance.choice(stored[key])
        holder = chance.choice([stored, race, race, race["courses"][0], *race.get("placings", [])[:1]])
        holder[chance.choice(list(holder))] = chance.choice(
            [None, -1, 0, 1, 10**30, 1.5, "", "x", [], {}, True]
        )
        path.write_text(json.dumps(stored))
        try:
            results = progress_in(path).results
        except DamagedRecord:
            refused += 1
        else:
            assert all(each.medal in ("gold", "silver", "bronze", None) and each.courses for each in results)
    assert 200 < refused < 400


def test_a_disk_that_fills_again_warns_again(win, store, said, monkeypatch):
    def full_disk(_descriptor):
        raise OSError(28, "No space left on device")

    for count in (1, 2):
        with monkeypatch.context() as patch:
            patch.setattr("os.fsync", full_disk)
            store.count(again(win, count))
            store.sync()
        assert len(said) == len(store.sync().results) == len(after_a_restart().results) == count


def test_a_record_stays_with_whoever_set_it_first_when_the_clock_is_set_back(win, store):
    later = replace(again(win, -3600), runners=(replace(win.runners[0], name="Late"), win.runners[1]))
    store.count(win)
    ProgressStore(pytest.fail).count(later)
    for progress in (store.sync(), after_a_restart()):
        assert [result.began for result in progress.results] == [win.began, later.began]
        assert progress.fastest_win() == progress.best_at("race-1") == result_of(win)


def test_the_first_try_is_the_first_to_be_stored_when_the_clock_is_set_back(win, store):
    first = replace(win, tags={"daily": "2027-01-01"})
    store.count(first)
    store.count(again(first, -3600))
    assert after_a_restart().first_try(date(2027, 1, 1)) == result_of(first)


def test_results_are_decoded_once_until_another_copy_changes_them(win, store, monkeypatch):
    ProgressStore(pytest.fail).count(win)
    decoded, decode = [], file._decode
    monkeypatch.setattr(file, "_decode", lambda stored: decoded.append(stored) or decode(stored))
    for seconds in range(1, 4):
        store.count(again(win, seconds))
    assert (store.sync().races, len(decoded)) == (4, 1)
    ProgressStore(pytest.fail).count(again(win, 9))
    assert store.sync().races == 5


def test_at_the_size_limit_the_player_is_told_and_no_stored_result_is_lost(win, store, said, monkeypatch):
    store.count(win)
    monkeypatch.setattr(limits, "BYTES", progress_path().stat().st_size)
    store.count(again(win))
    assert said == ["Your progress cannot be saved: the file would be too large. You can play on."]
    assert (store.sync().races, after_a_restart().races) == (2, 1)
