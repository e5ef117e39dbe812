"""Saves and replays. docs/records.md describes the format and the folder."""

from game.records.autosave import Autosaver
from game.records.errors import DamagedRecord, NewerRecord, RecordError
from game.records.files import Summary, read_record, read_setup, write_record
from game.records.library import SavedRace, latest_unfinished, saved_races
from game.records.match import Match
from game.records.record import Entry, Record, Runner, Snapshot
from game.records.rerun import Divergence, Verdict, check, positions

__all__ = [
    "Autosaver",
    "DamagedRecord",
    "Divergence",
    "Entry",
    "Match",
    "NewerRecord",
    "Record",
    "RecordError",
    "Runner",
    "SavedRace",
    "Snapshot",
    "Summary",
    "Verdict",
    "check",
    "latest_unfinished",
    "positions",
    "read_record",
    "read_setup",
    "saved_races",
    "write_record",
]
