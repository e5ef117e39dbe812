import json
import re
from dataclasses import replace
from random import Random

import pytest

from game.errors import InputError
from game.records import (
    DamagedRecord,
    Match,
    NewerRecord,
    Participant,
    RecordError,
    Snapshot,
    check,
    read_record,
    write_record,
)
from game.records.format import limits
from game.records.format.decoding import Reader
from game.records.format.encoding import encode
from game.records.format.files import VERSION, read_summary
from game.rules import Numbers
from game.rules.revisions import REVISION
from tests.records.mutation import mutated, steps_in
from tests.records.playing import new_match, play
from tests.rules.random_races import random_action, random_race
from tests.rules.sketch import sketch


@pytest.fixture
def path(tmp_path):
    write_record(play(new_match(), 25).record, tmp_path / "race.json")
    return tmp_path / "race.json"


def test_names_are_only_ever_text(tmp_path, path):
    bot = tmp_path / "bot.py"
    bot.write_text("raise SystemExit('a record loaded a bot')")
    names = ["Ґудзик 🎲", '{0} "[{\n', "../..\\x", "\ud83d\0"]
    match = play(new_match(runners=[Participant(f"{bot}:Bot", name, name) for name in names]), 9)
    match.record.tags["{é}"] = names[3]
    write_record(match.record, path)
    assert Match.resume(read_record(path)).record == match.record
    assert read_summary(path).runners == match.record.runners


def test_a_record_keeps_its_own_course_numbers_and_prices(path):
    usual = new_match().record
    setup = replace(
        usual.setup,
        legs=(replace(usual.setup.legs[0], id="long-gone"),) * 2,
        cards=tuple(replace(card, price=1) for card in usual.setup.cards),
        numbers=Numbers(limit=5, foot_price=3),
    )
    write_record(play(Match.begin(setup, usual.runners, seed=-(10**30)), 60).record, path)
    assert read_record(path).setup == setup
    assert check(read_record(path)).divergence is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_an_editor_changes_nothing(path, encoding, indent):
    record, summary, text = read_record(path), read_summary(path), path.read_text()
    text = json.dumps(json.loads(text), indent=indent, sort_keys=True) if indent else text
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert (read_record(path), read_summary(path)) == (record, summary)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"cubitos-race"', '"chess"', "not the record of a race"),
        ('"summary":{"id":"', '"summary":{"id":"../', "summary.id"),
        ('{"seat":0,', '{"seat":3,', r"entries\.\d+\.seat"),
        ('"limits":[', '"limits":[{"base":9,"hand_tokens":0,"red_lines":0},', "beginning.events"),
        ('"foot_price":4', '"foot_price":0', "foot_price"),
        ('"neighbours":[', '"neighbours":[9999,', "setup.courses.0.spaces.0"),
        ('"light-grey":28', '"light-grey":29', "supply.light-grey"),
        ('"agenda":[', '"agenda":[{"is":"lose-this","piece":"start draw borrowed"},', "players"),
        ('"agenda":[', '"agenda":[{"is":"os.system"},', "agenda.0"),
        ('"entries":[', '"entries":' + "[" * limits.DEPTH, "16 levels"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(path, old, new, reason):
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(RecordError, match=reason):
        read_record(path)


def test_an_endless_file_is_refused(path):
    with path.open("ab") as file:
        file.truncate(limits.BYTES + 1)
    with pytest.raises(DamagedRecord, match="16 MB"):
        read_record(path)


def test_mutated_records_give_a_result_or_a_plain_message(path):
    random, texts, opened = Random(7), [], 0
    for seed in range(8):
        write_record(play(new_match(seed), 14 + 3 * seed).record, path)
        texts.append(path.read_text())
    steps = [step for text in texts for step in steps_in(text)]
    for _ in range(150):
        path.write_bytes(mutated(random.choice(texts), random, steps))
        try:
            read_summary(path)
            record = read_record(path)
        except RecordError as error:
            assert "\n" not in str(error)
        else:
            assert check(record).rounds == record.rounds
            assert len(play(Match.resume(record), 30).record.entries) > len(record.entries)
            opened += 1
    assert 0 < opened < 150


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r'"version":\d+', f'"version":{VERSION + 1}'),
        (r'"revision":\d+,"round"', f'"revision":{REVISION + 1},"round"'),
        (r'"revision":1},{"id"', f'"revision":{REVISION + 1}}},{{"id"'),
        (r'"revision":\d+}},', f'"revision":{REVISION + 1}}}}},'),
        (r'"cards":\[{"id":"', '"cards":[{"id":"new-'),
        ('"summary":{', '"summary":{"weather":"wet",'),
        ('"setup":{', '"weather":"wet","setup":{'),
        ('"table":{', '"table":{"weather":"wet",'),
        ('"is":"rolled",', '"is":"rolled","spin":2,'),
        ('"is":"rolled"', '"is":"juggled"'),
        ('"terrain":"track"', '"terrain":"ice"'),
    ],
)
def test_what_only_a_later_version_could_write_asks_for_an_update(path, old, new):
    path.write_text(re.sub(old, new, path.read_text(), count=1))
    with pytest.raises(NewerRecord, match="Update the game"):
        read_record(path)


@pytest.mark.parametrize(("old", "new"), [('"start_seat"', '"start_seet"'), ('"rolled"', '"r#lled"')])
def test_a_garbled_name_is_damage(path, old, new):
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(DamagedRecord):
        read_record(path)


def test_a_shortcut_on_a_course_of_thousands_of_spaces_is_read_back(path):
    course = sketch("S to1500m1 " + ". " * 1600 + "F")
    setup = replace(new_match().record.setup, legs=(course,))
    write_record(Match.begin(setup, [Participant("human")] * 2, seed=1).record, path)
    assert read_record(path).setup == setup


@pytest.mark.parametrize(
    ("change", "part"),
    [
        (lambda setup: {"legs": setup.legs * (limits.LAPS + 1)}, "setup.legs"),
        (lambda setup: {"numbers": Numbers(limit=limits.SMALL_NUMBER + 1)}, "setup.numbers.limit"),
        (lambda setup: {"cards": (replace(setup.cards[0], id="home-made"), *setup.cards[1:])}, "setup.cards"),
    ],
)
def test_what_could_not_be_read_is_not_written(path, change, part):
    usual, before = new_match().record, path.read_bytes()
    match = Match.begin(replace(usual.setup, **change(usual.setup)), usual.runners, seed=1)
    with pytest.raises(InputError, match=part):
        write_record(match.record, path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("seed", range(12))
def test_every_moment_of_an_outlandish_race_is_read_back(seed):
    setup, chance = random_race(seed).table.setup, Random(seed)
    match = Match.begin(setup, [Participant("human")] * 2, seed)
    while match.race.winner is None and match.race.round < 4:
        seat = chance.choice(match.race.waiting_seats())
        match.apply(seat, random_action(chance, match.race, seat))
        stored = json.loads(json.dumps(encode(match.record.snapshot)))
        assert Reader(2, setup).decoder(Snapshot)(stored) == match.record.snapshot
