"""Saves and replays. docs/records.md describes the format and the folder."""

from game.records.autosave import Autosaver
from game.records.errors import DamagedRecord, NewerRecord
from game.records.files import Summary, read_record, write_record
from game.records.library import SavedRace, latest_unfinished, saved_races
from game.records.match import Match
from game.records.playback import Parting, Verdict, check, positions
from game.records.record import Entry, Record, Runner, Snapshot

__all__ = [
    "Autosaver",
    "DamagedRecord",
    "Entry",
    "Match",
    "NewerRecord",
    "Parting",
    "Record",
    "Runner",
    "SavedRace",
    "Snapshot",
    "Summary",
    "Verdict",
    "check",
    "latest_unfinished",
    "positions",
    "read_record",
    "saved_races",
    "write_record",
]
