"""Records of more seats than the box has."""

import json
from datetime import UTC, datetime

import pytest

from game.records import DamagedRecord, Match, check, read_record
from game.records.format.files import CourseName, record_to_json
from game.records.progress.file import Kept, progress_text, read_progress
from game.records.progress.finishes import Finish, Placing
from game.rules import Numbers
from tests.records.playing import autosaved, new_match, play
from tests.records.samples import HERE

SAMPLE = HERE / "format-3" / "unfinished-1.json"


@pytest.mark.parametrize("seats", [5, 8])
def test_a_race_is_saved_opened_taken_back_and_played_on(seats):
    match = play(new_match(seats=seats), 40)
    while not any(map(match.can_undo, range(4, seats))):
        play(match, 1)
    again = Match.resume(read_record(autosaved(match)))
    seat, actions = max(filter(match.can_undo, range(seats))), len(match.record.entries)
    for each in (match, again):
        each.undo(seat)
    assert again.race.table == match.race.table and len(again.record.entries) == actions - 1
    record = read_record(autosaved(play(again, 40)))
    assert len(record.entries) == actions + 39 and check(record).divergence is None


@pytest.mark.parametrize(("seats", "version"), [(4, 2), (5, 3)])
def test_only_a_race_past_four_seats_needs_the_format_that_holds_them(seats, version):
    assert record_to_json(new_match(seats=seats).record)["version"] == version


@pytest.mark.parametrize("seats_of_the_supply", [4, 7, 9])
def test_the_supply_of_another_table_is_damage(tmp_path, seats_of_the_supply):
    stored, path = json.loads(SAMPLE.read_bytes()), tmp_path / "race.json"
    assert len(stored["summary"]["runners"]) == 8
    white = Numbers().box_for(seats_of_the_supply)[-1] - Numbers().box_for(8)[-1]
    stored["snapshot"]["table"]["supply"]["white"] += white
    path.write_text(json.dumps(stored))
    with pytest.raises(DamagedRecord, match=r"supply\.white"):
        read_record(path)


def test_a_ninth_runner_is_damage(tmp_path):
    stored, path = json.loads(SAMPLE.read_bytes()), tmp_path / "race.json"
    stored["summary"]["runners"].append(stored["summary"]["runners"][0])
    path.write_text(json.dumps(stored))
    with pytest.raises(DamagedRecord, match=r"summary\.runners"):
        read_record(path)


@pytest.mark.parametrize(("seat", "position", "version"), [(3, 4, 2), (4, 1, 3), (0, 5, 3)])
def test_only_a_placing_past_four_needs_the_progress_format_that_holds_it(seat, position, version):
    placings = (Placing(seat, position, "Ann"),)
    finish = Finish(datetime(2027, 1, 1, tzinfo=UTC), 10, (CourseName("a", "A"),), 1, placings)
    assert json.loads(progress_text(Kept.of([finish])))["version"] == version


def test_the_sample_of_progress_keeps_all_eight_runners():
    (finish,) = read_progress(HERE / "progress-3.json").in_order()
    assert [each.name for each in finish.placings] == ["Оля", "Sam", "Ann", "Bo", "", "", "", ""]
    assert max(each.position for each in finish.placings) > 4
