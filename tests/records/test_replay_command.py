import json

import pytest

from game.cli import main
from game.records import write_record
from game.ui.scenes.replay import ReplayScene
from tests.records.playing import autosaved, new_match, play


@pytest.mark.parametrize("actions", [20, 10_000])
def test_check_reports_the_winner_and_the_rounds(actions, tmp_path, capsys):
    match = play(new_match(), actions)
    write_record(match.record, tmp_path / "race.json")
    assert main(["replay", str(tmp_path / "race.json"), "--check", "--json"]) == 0
    expected = {"ok": True, "winner": match.race.winner, "rounds": match.race.round, "parting": None}
    assert json.loads(capsys.readouterr().out) == expected


def test_check_says_where_the_record_and_the_rules_part(capsys):
    path = autosaved(play(new_match(), 20))
    path.write_text(path.read_text().replace('"push":false', '"push":true', 1))
    assert main(["replay", str(path), "--check"]) == 1
    assert "part in round 1" in capsys.readouterr().out
    assert main(["replay", str(path), "--check", "--json"]) == 1
    parting = json.loads(capsys.readouterr().out)["parting"]
    assert (parting["entry"], parting["recorded"]["push"], parting["today"]["push"]) == (0, True, False)


def test_without_a_flag_the_race_is_shown(monkeypatch):
    shown = []

    def close_the_window(scene, _surface):
        shown.append(scene)
        scene.app.quit()

    monkeypatch.setattr(ReplayScene, "draw", close_the_window)
    assert main(["replay", str(autosaved(play(new_match(), 20)))]) == 0
    assert shown


def test_a_damaged_file_gets_one_line_and_is_not_moved(capsys):
    path = autosaved(new_match())
    path.write_text(path.read_text()[:-50])
    assert main(["replay", str(path), "--check", "--json"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert f"{path}: The file is damaged or cut off" in err
    assert path.exists()
