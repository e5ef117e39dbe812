"""Players' files outlive the code. If a test here fails, mend the reader, and never a sample."""

import json

import pytest

from game.records import Match, check, read_record, write_record
from tests.records.playing import play
from tests.records.samples import HERE, KINDS, NAMES, kinds_in, sample_files, stored_names


def contents(path):
    """Without what format 1 leaves unsaid."""

    def plain(pairs):
        return {key: value for key, value in pairs if key != "version" and (key, value) != ("revision", 1)}

    return json.loads(path.read_bytes(), object_pairs_hook=plain)


@pytest.mark.parametrize("path", sample_files(), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_sample_opens_loses_nothing_and_can_be_finished(path, tmp_path):
    record = read_record(path)
    assert (record.winner is None) == path.stem.startswith("unfinished")
    write_record(record, tmp_path / "again.json")
    assert contents(tmp_path / "again.json") == contents(path)
    assert check(record).divergence is None
    assert play(Match.resume(record)).race.winner is not None


def test_the_finished_sample_ends_with_its_winner():
    record = read_record(HERE / "format-1" / "finished.json")
    assert list(record.events())[-1].winner == record.winner
    assert [runner.name for runner in record.runners] == ["Оля", ""]


def test_every_kind_of_step_action_and_event_has_a_sample():
    assert not KINDS.difference(*(kinds_in(read_record(path)) for path in sample_files()))


def test_no_stored_name_is_changed_or_added_unawares():
    assert stored_names() == set(NAMES.read_text().split()), "for a new name, run tests.records.samples"
