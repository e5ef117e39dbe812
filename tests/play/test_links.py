"""Whole races through links whose every message is JSON."""

from concurrent.futures import Future
from contextlib import closing
from random import Random
from types import SimpleNamespace

import pytest

from game.bots import make_bot
from game.courses.setups import build_setup
from game.errors import InputError
from game.net.guest.own_copy import own_copy
from game.play.link.client import Client
from game.play.link.host import Host
from game.play.link.messages import Answer, Hinted, Objection, Refused, Seen, Undo, Update, Weighed
from game.play.seats.authority import HostSeats
from game.play.seats.devices import MOUSE
from game.play.seats.requests import Lend
from game.play.shown.state import Shown
from game.records import Match, Participant, check
from game.records.format.files import read_record
from game.records.saves.library import race_path
from game.records.tags import HINTED_TAG, STAND_IN_TAG, seats_in
from game.rules import PASS, PUSH, Ask, Handicap, MoveTo, Refusal
from tests.play.agreement import assert_agrees
from tests.play.links import JsonSource
from tests.rules.position import setup_with
from tools.driving.playing import seated
from tools.driving.situations import crowded, match_where

SEED = 918_273_645_546_372_819


def begin(people, bots=0, setup=None, seed=SEED, handicap=None):
    runners = [
        Participant(name, handicap=handicap or Handicap()) for name in ["human"] * people + ["easy"] * bots
    ]
    match = Match.begin(setup or build_setup("random", seed=seed), runners, seed, start_seat=0)
    return match, *seat_at(match, people)


def seat_at(match, people):
    source = JsonSource(match, seated(*["human"] * people, *["easy"] * (len(match.record.runners) - people)))
    return source, [Client(source.link(seat)) for seat in range(people)]


def poll(clients):
    """Until the host has nothing more to say."""
    notices = []
    for _ in range(3):
        while fresh := [notice for client in clients for notice in client.poll()]:
            notices += fresh
    return notices


def shown_by(client):
    return Shown.after(client.welcome.setup, client.welcome.handicaps, client.log.events)


def answer_as(bot, client, seed=0):
    client.answer(make_bot(bot, seed, 0).choose(client.view, client.decision))


@pytest.mark.parametrize(("people", "bots"), [(1, 2), (2, 0), (2, 1), (3, 1)])
def test_every_client_shows_what_the_host_holds_through_a_race_with_undos(people, bots):
    seed = SEED + 1002 + 10 * people + bots
    match, source, seats = begin(people, bots, seed=seed)
    clients, chance, undos = [*seats, Client(source.link())], Random(seed), 0
    while True:
        poll(clients)
        if match.race.winner is not None:
            break
        assert not any(str(seed) in text for text in source.heard)
        source.heard.clear()
        client = chance.choice(clients)
        assert client.table == match.race.table
        assert_agrees(shown_by(client), match.race.table)
        if (undoers := [each for each in seats if each.update.can_undo]) and chance.random() < 0.35:
            chance.choice(undoers).undo()
            undos += 1
        else:
            asked = chance.choice([each for each in seats if each.decision])
            answer_as(chance.choice(["baseline"] * 4 + ["random"]), asked, chance.getrandbits(30))
    assert undos > 5
    for client in [*clients, Client(source.link())]:
        assert client.log.events == list(match.record.events())
        assert_agrees(shown_by(client), match.race.table)
        assert (client.record.seed, client.record.entries) == (seed, match.record.entries)
    assert check(clients[0].record).winner == match.race.winner


def test_an_answer_sent_twice_is_played_once():
    match, _, (first, second) = begin(2)
    answer = Answer(first.decision_id, first.decision.options[0])
    first.link.send(answer)
    first.link.send(answer)
    assert Refused(Objection.STALE) in first.poll()
    assert len(match.record.entries) == 1
    assert all(isinstance(notice, Update) for notice in second.poll())


def test_a_rivals_action_or_undo_leaves_a_decision_its_id():
    match = match_where(crowded(), [Ask.SHOP, Ask.MOVE])
    _, (shopper, runner) = seat_at(match, 2)
    asked, first_shop = runner.decision_id, shopper.decision_id
    shopper.answer(shopper.decision.options[0])
    shopper.undo()
    poll([shopper, runner])
    assert runner.decision_id == asked
    assert shopper.decision_id not in (None, first_shop)


def test_what_the_host_will_not_do_is_refused_with_its_reason():
    match, source, (first, second) = begin(2)
    watcher = Client(source.link())
    first.answer(PUSH)
    assert first.decision is None
    first.link.send(Answer(second.decision_id, second.decision.options[0]))
    first.undo()
    watcher.link.send(Undo())
    assert first.poll() == [
        Refused(Objection.ILLEGAL, Refusal.NOT_OFFERED),
        Refused(Objection.STALE),
        Refused(Objection.NOTHING_TO_UNDO),
    ]
    assert watcher.poll() == [Refused(Objection.NO_SEAT)]
    assert first.decision.ask is Ask.DRAW
    assert match.record.entries == []


def test_a_hint_comes_to_the_seat_that_asked():
    _, (asker, other) = seat_at(match_where(crowded(), [Ask.SHOP, None]), 2)
    asker.ask_hint()
    (hinted,) = asker.poll()
    assert isinstance(hinted, Hinted)
    assert hinted.decision == asker.decision_id
    assert all(option.action in asker.decision.options for option in hinted.options)
    assert other.poll() == []


def test_a_hint_for_which_no_process_can_start_is_refused(monkeypatch):
    source, (asker, _other) = seat_at(match_where(crowded(), [Ask.SHOP, None]), 2)
    (failed := Future()).set_exception(InputError("The hint could not be started."))
    monkeypatch.setattr(source.host.bots.thinker, "advise", lambda view: failed)
    asker.ask_hint()
    assert asker.poll() == [Refused(Objection.NO_HINT)]


def seats_of_two():
    seats = HostSeats()
    seats.begin_race(seated("human", "human"))
    return seats


def test_a_hinted_seat_is_marked_on_the_disk_before_it_is_told_and_stays_marked():
    match = match_where(crowded(), [Ask.SHOP, None])
    host = Host(match, seats_of_two(), pytest.fail)
    host.bots.thinker.advise = lambda view: advice
    advice, asker = Future(), Client(host.link(0))
    with closing(host):
        asker.ask_hint()
        assert asker.poll() == [] and HINTED_TAG not in match.record.tags
        advice.set_result(SimpleNamespace(options=[Weighed(PASS, 0.5)]))
        assert isinstance(asker.poll()[0], Hinted)
        assert seats_in(read_record(race_path(match.record.id)), HINTED_TAG) == {0}
        asker.answer(asker.decision.options[1])
        asker.undo()
    assert seats_in(Match.resume(read_record(race_path(match.record.id))).record, HINTED_TAG) == {0}
    assert seats_in(own_copy(match.record, [0]), HINTED_TAG) == {0}


def test_a_hint_that_comes_after_the_choice_is_neither_given_nor_marked():
    match = match_where(crowded(), [Ask.SHOP, None])
    host = Host(match, seats_of_two())
    host.bots.thinker.advise = lambda view: advice
    advice, asker = Future(), Client(host.link(0))
    with closing(host):
        asker.ask_hint()
        asker.answer(asker.decision.options[1])
        advice.set_result(SimpleNamespace(options=[Weighed(PASS, 0.5)]))
        assert not any(isinstance(notice, Hinted) for notice in asker.poll())
    assert HINTED_TAG not in match.record.tags


def test_bots_do_not_run_on_past_what_a_screen_has_shown():
    match, source, _ = begin(0, 2)
    screen = Client(source.link())
    screen.link.send(Seen(screen.update.number))
    poll([screen])
    held_at = len(match.record.entries)
    assert match.race.round <= 2
    screen.link.send(Seen(screen.update.number))
    poll([screen])
    assert len(match.record.entries) > held_at


def test_a_lent_seat_is_played_by_a_bot_until_it_is_taken_back():
    match, source, clients = begin(2)
    source.seats.request(MOUSE, Lend(True, 0))
    poll(clients)
    assert {entry.seat for entry in match.record.entries} == {0}
    assert STAND_IN_TAG in match.record.tags
    source.seats.request(MOUSE, Lend(False, 0))
    played = len(match.record.entries)
    while not clients[0].decision:
        answer_as("baseline", clients[1])
        poll(clients)
    assert {entry.seat for entry in match.record.entries[played:]} == {1}


def play_to(clients, ask, seat=0):
    while poll(clients) is None or not (clients[seat].decision and clients[seat].decision.ask is ask):
        answer_as("baseline", next(each for each in clients if each.decision))


def test_a_move_that_spends_everything_and_ends_the_round_can_be_undone():
    match, _, (person,) = begin(1, 2, build_setup(), handicap=Handicap(credits=12))
    play_to([person], Ask.MOVE)
    prices = person.decision.options.prices
    match.race.table.players[0].coins = 0
    person.answer(MoveTo(next(place for place in prices if prices[place] == 12)))
    poll([person])
    assert (match.race.round, person.update.can_undo) == (2, True)
    person.undo()
    poll([person])
    assert (match.race.round, person.decision.ask) == (1, Ask.MOVE)


def at_the_last_moves(credits=(40, 40)):
    """People whose dice all miss, with this much money each. 8 of it reaches the finish."""
    runners = [Participant("human", handicap=Handicap(credits=each)) for each in credits]
    match = Match.begin(setup_with(course="S . F"), runners, SEED, start_seat=0)
    for stream in match.race.streams:
        stream.script.append(())
    _, clients = seat_at(match, len(credits))
    while poll(clients) is None or (
        behind := [each for each in clients if each.decision and each.decision.ask is not Ask.MOVE]
    ):
        behind[0].answer(PASS if PASS in behind[0].decision.options else behind[0].decision.options[0])
    return match, clients, match.race.table.setup.track.finish


def test_shopping_is_passed_for_people_once_no_tie_break_can_follow():
    match, clients, finish = at_the_last_moves()
    clients[0].answer(MoveTo(finish))
    poll(clients)
    assert clients[0].decision.ask is Ask.SHOP, "the rival can still draw level"
    clients[1].answer(clients[1].decision.options[0])
    poll(clients)
    assert match.race.winner == 0
    assert check(match.record).winner == 0


def test_people_still_shop_before_a_tie_break():
    _, clients, finish = at_the_last_moves()
    for client in clients:
        client.answer(MoveTo(finish))
    poll(clients)
    assert [client.decision.ask for client in clients] == [Ask.SHOP] * 2


def test_nothing_can_be_undone_once_the_host_has_passed_a_shop():
    _, clients, finish = at_the_last_moves(credits=(40, 40, 4))
    leader, rival, _straggler = clients
    rival.answer(rival.decision.options[0])
    poll(clients)
    assert rival.update.can_undo
    leader.answer(MoveTo(finish))
    poll(clients)
    assert [(each.decision, each.update.can_undo) for each in (leader, rival)] == [(None, False)] * 2
    rival.undo()
    assert rival.poll() == [Refused(Objection.NOTHING_TO_UNDO)]


def test_a_race_that_is_resumed_at_its_last_shop_is_counted():
    match, clients, finish = at_the_last_moves()
    match.apply(0, MoveTo(finish))
    match.apply(1, clients[1].decision.options[0])
    source, counted = JsonSource(match), []
    source.host.on_finish = counted.append
    Client(source.link())
    assert [record.winner for record in counted] == [0]
