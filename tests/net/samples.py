"""Keep a conversation of today's protocol, and its room's file: `python -m tests.net.samples`.

A sample that is there already is never written again.
"""

import gzip
import json
import os
import shutil
from pathlib import Path

from game.net import limits
from game.net.protocol import PROTOCOL
from game.paths import scratch_home
from game.play.link.messages import Seen
from game.records.saves.library import room_path
from tests.net.callers import Table, answer_as_baseline

FOLDER = Path(__file__).parent / "frozen"


def conversation(number):
    """All that the guest said, and all that it heard."""
    return json.loads(gzip.decompress((FOLDER / f"protocol-{number}.json.gz").read_bytes()))


def _converse(table):
    ann = table.guest(party="home", languages=["uk"], name="Ann").sit(name="Ann", runner="frog")
    ann.ask("rename", name="Annie").ask("choose-runner", runner="bull")
    ann.ask("choose-regular", name="Nobody").ask("ready", is_ready=True).ask("pick-race", offer=0)
    ann.ask("pick-card", card_id="bob")
    bob = table.guest(is_bot=True).sit(name="Bob")
    record = table.start(seed=7).match.record
    client = ann.client()
    bob.close()
    ann.until(lambda: not table.seats.state.is_ready)
    table.wait(10)
    again = table.guest().ask("sit", seat=1)
    ann.ask("judge", claimant=again.hears("room")["device"], agrees=True)
    again.ask("stand")
    client.ask_hint()
    client.undo()
    ann.until(lambda: ann.notices("hinted"))
    ann.say("ping").say("cheer", cheer="clap", name="Annie").say("nudge", seat=0).say("stand").ask("lend")
    ann.send(Seen(10**6))
    while client.record is None:
        client.poll()
        if client.update.can_undo and not any("rewind" in each for each in ann.notices("update")):
            client.undo()
            ann.listen()
        answer_as_baseline(client)
    if not (FOLDER / "room-2.json").exists():
        shutil.copy(room_path(record.id), FOLDER / "room-2.json")
    table.room.close()
    assert ann.reason == "closed"
    return {"said": ann.said, "heard": ann.heard}


if __name__ == "__main__" and not (path := FOLDER / f"protocol-{PROTOCOL}.json.gz").exists():
    os.environ["CUBITOS_BIND"], limits.MESSAGES_A_SECOND = "127.0.0.1", 10_000
    FOLDER.mkdir(exist_ok=True)
    with scratch_home(), Table("human", "human") as opened:
        path.write_bytes(gzip.compress(json.dumps(_converse(opened)).encode(), mtime=0))
