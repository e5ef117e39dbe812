"""The page by keyboard and by ear."""

import re

from game.courses.setups import build_setup
from game.records import check
from game.rules import Ask, events
from tools.driving.listener import Listener
from tools.driving.phone_screens import seat_in
from tools.driving.playing import seated
from tools.driving.recorded_races import new_match
from tools.driving.situations import crowded, match_where


def test_a_race_is_finished_by_keys_and_the_accessibility_tree_and_each_thing_is_said_once(table, phone):
    guest = phone()
    player = Listener(guest)
    player.go_to("textbox Your name")
    guest.page.keyboard.type("Ann")
    player.go_to("button Take a seat")
    player.press("Enter")
    guest.until(lambda: table.entrants[0].name == "Ann" and table.room.seat_of(guest.member) == 0)
    entrants = [table.entrants[0], *seated("baseline", "baseline")[1:]]
    record = table.hold(new_match(crowded(), entrants, 2), entrants).match.record
    while player.wait_for_a_question():
        player.answer()

    assert record.winner is not None and check(record).divergence is None
    said, happened = player.transcript, list(record.events())

    def times(pattern):
        return sum(bool(re.search(pattern, line)) for line in said)

    def count(kind, seat):
        return sum(isinstance(each, kind) and each.seat == seat for each in happened)

    rounds = [int(found[1]) for line in said if (found := re.match(r"Round (\d+)\.", line))]
    assert rounds == [each.round for each in happened if isinstance(each, events.RoundBegan)]
    assert times(r"\d hits? of \d|No hits\.") == count(events.Rolled, 0) > len(rounds)
    assert times(r"bot passes") == count(events.Passed, 1) and times(r"% to bust")
    assert times(r"bot: .*(to go|past the line|Finish!)\.?$") == count(events.TurnEnded, 1) > 1
    assert not times(r"[\[\]]|undefined|-grey")


def test_keys_step_through_the_shop_and_a_panel_gives_the_focus_back(table, phone):

    guest = phone()
    seat_in(table.room, guest, match := match_where(build_setup("race-1"), [None, Ask.SHOP], from_round=4), 1)
    player, entries = Listener(guest), len(match.record.entries)
    player.go_to("button Smelly Cat, white die, 5 money. Gain 2 feet. You own 0")
    player.go_to("button Buy")
    before = guest.prompt.card
    player.press("ArrowRight")
    guest.until(lambda: guest.prompt.card is not before)
    guest.until(lambda: player.transcript[-1].startswith("Rich Dog, brown die, 2 money."))
    player.press("d")
    assert player.focus[0] == "main" and "Discard:" in guest.words("#dice")
    player.press("Escape")
    guest.until(lambda: player.focus == ("button", "Buy Rich Dog for 2 money", True))
    for _repeat in range(5):
        guest.page.keyboard.down("Enter")
        guest.settle()
    assert len(match.record.entries) == entries + 1
