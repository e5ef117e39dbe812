"""The haul as it is counted, the sword fight, and cheers from the seats."""

from dataclasses import replace

import pytest

from game import i18n
from game.modes.ghost.run import Ghost, GhostRound
from game.play.seats.devices import LEFT_KEYS, MOUSE, RIGHT_KEYS
from game.play.shown.state import SeatRound
from game.play.words.remarks import REMARKS, Occasion
from game.rules import PASS, PUSH, Ask, Die, Face, Gain, Piece, Zone, events
from game.rules.interpreter import each_push
from game.rules.perks import Perk
from game.rules.vocabulary import Deed
from game.ui.audio import CHAIN, Sound
from game.ui.input.intents import Command
from game.ui.race.choreography.haul import beats_of
from game.ui.race.parts.duel import Duel
from game.ui.race.reactions import SPEECH_SECONDS
from tools.driving.moments import GREYS, MOMENTS, Moment, stage
from tools.driving.playing import act, asked, button_rect, open_race, race_of, record_of, until


@pytest.fixture
def heard(blind, monkeypatch):
    sounds = []
    monkeypatch.setattr(blind.app.audio, "play", lambda sound, *_mix: sounds.append(sound))
    return sounds


def watch(staged, seconds, look):
    """What `look` gives, each time that it changes."""
    seen = [look()]
    for _ in range(round(seconds * 30)):
        staged.play_for(1 / 30)
        if look() != seen[-1]:
            seen.append(look())
    return seen


@pytest.mark.parametrize("calm", [False, True])
def test_each_card_fires_before_its_payment_lands_and_the_notes_rise_to_a_jackpot(blind, heard, calm):
    blind.app.settings.reduced_motion = calm
    staged = stage(blind, replace(MOMENTS["haul"], hits=[MOMENTS["haul"].hits[0], *[GREYS] * 3]), 1)
    panel = staged.scene.arena.panels[0]
    seen = watch(staged, 2.6, lambda: (len(panel.haul.fired), panel.state.feet, panel.state.coins))
    assert seen == [(0, 0, 0), (1, 1, 2), (1, 7, 2), (2, 7, 2), (2, 7, 5), (3, 7, 5), (3, 15, 5)]
    assert "15[foot] 5[coin]" in blind.words()
    fired = [(each.card.name, each.tag) for each in panel.haul.fired]
    assert fired == [("Smelly Cat", "×3"), ("Rich Dog", ""), ("Rollosaurus", "×2")]
    assert [sound for sound in heard if sound in (*CHAIN, Sound.JACKPOT)] == [*CHAIN[:4], Sound.JACKPOT]


@pytest.mark.parametrize(("earlier_feet", "is_jackpot"), [(14, True), (17, False)])
def test_only_a_runners_best_haul_so_far_is_a_jackpot(blind, heard, earlier_feet, is_jackpot):
    staged = stage(blind, replace(MOMENTS["haul"], hits=[MOMENTS["haul"].hits[0], *[GREYS] * 3]), 1)
    state = staged.scene.arena.panels[0].state
    state.rounds.insert(0, SeatRound(state.place, [events.Gained(0, Gain(feet=earlier_feet))]))
    staged.play_for(2.6)
    assert (state.feet, Sound.JACKPOT in heard) == (15, is_jackpot)


def test_each_perk_fires_after_the_cards_with_its_amount_and_its_sound(blind, heard):
    staged = stage(blind, replace(MOMENTS["perks"], perks=(MOMENTS["perks"].perks[0], ())), 1)
    panel = staged.scene.arena.panels[0]
    seen = watch(staged, 2.4, lambda: (len(panel.haul.fired), panel.state.feet, panel.state.coins))
    assert seen[-5:] == [(1, 7, 2), (2, 7, 2), (2, 10, 2), (3, 10, 2), (3, 10, 4)]
    fired = [(each.card.name, each.tag) for each in panel.haul.fired]
    assert fired == [("Smelly Cat", "×3"), ("Catnip", "+3[foot]"), ("Palette", "+2[coin]")]
    assert heard.count(Sound.PERK) == 2


def test_a_perk_that_pays_for_a_push_is_heard_and_told(blind, heard):
    dare = Perk("dare", "Dare", (each_push(Deed.CREDITS, 1),))
    scene = stage(blind, Moment([GREYS] * 4, 0, lambda arena: True, perks=((dare,), ())), 1).scene
    until(blind, lambda: asked(scene, 0) is Ask.PUSH)
    race_of(scene).streams[0].script.append(((Die.LIGHT_GREY, Face.COIN),))
    act(scene, 0, PUSH)
    until(blind, lambda: Sound.PERK in heard, dt=0.03)
    assert "[perk]\N{NO-BREAK SPACE}Dare: gains 1[credit]" in blind.words()


def test_the_start_dies_credit_is_counted_with_the_faces_and_fires_no_card():
    faces, credit = events.Gained(0, Gain(coins=2)), events.Gained(0, Gain(credits=1), Die.START)
    cat = events.Gained(0, Gain(feet=2), Die.WHITE)
    assert [(beat.card, beat.gain) for beat in beats_of([faces, credit])] == [
        (None, Gain(coins=2, credits=1))
    ]
    assert [beat.card for beat in beats_of([cat, credit])] == [Die.WHITE, None]


def test_a_ghost_does_not_set_off_at_a_jackpot(blind):
    staged = stage(blind, replace(MOMENTS["haul"], hits=[MOMENTS["haul"].hits[0], *[GREYS] * 3]), 1)
    arena, start = staged.scene.arena, staged.scene.arena.setup.track.start
    run = GhostRound(tuple(arena.setup.track.neighbours(start))[:1])
    arena.add_ghost(Ghost(0, record_of(staged.scene).runners[0], (run,)))
    assert watch(staged, 1, lambda: arena.board.shown_ghost.figure.place) == [start]
    assert arena.director.spotlight == (0,)


def test_a_poor_haul_of_grey_dice_takes_no_time(blind, heard):
    arena = stage(blind, Moment([GREYS] * 4, 0), 1).scene.arena
    blind.step()
    assert (arena.panels[0].state.feet, arena.timeline.lanes[0].idle) == (1, True)
    assert not set(heard) & {*CHAIN, Sound.JACKPOT}


def test_the_cards_leave_when_the_seat_is_asked(blind):
    scene = stage(blind, Moment([(*GREYS, Die.WHITE), *[GREYS] * 3], 0), 4).scene
    haul = scene.arena.panels[0].haul
    until(blind, lambda: haul.fired, dt=0.02)
    until(blind, lambda: asked(scene, 0) is Ask.MOVE, dt=0.02)
    blind.step()
    assert not haul.fired


def test_what_the_fan_track_pays_is_part_of_the_beat_of_the_card_that_won_the_fan():
    fan, faces = events.Gained(0, Gain(fans=1), Die.BLUE), events.Gained(0, Gain(coins=2))
    paid = [fan, events.Gained(0, Gain(credits=2)), fan, events.Gained(0, Gain(hand_tokens=1)), faces]
    assert [(beat.card, beat.gain) for beat in beats_of(paid)] == [
        (Die.BLUE, Gain(credits=2, fans=2, hand_tokens=1)),
        (None, Gain(coins=2)),
    ]


def test_the_verdict_waits_for_the_last_blow_and_the_beaten_rival_answers(blind, heard):
    staged = stage(blind, MOMENTS["fight"], 1)
    arena, verdict = staged.scene.arena, "Player 1 has the most swords."
    staged.play_for(0.7)
    assert verdict not in blind.words() and not arena.shown.seats[0].rounds[-1].won_swords
    staged.play_for(0.4)
    assert verdict in blind.words() and arena.shown.seats[0].rounds[-1].won_swords
    assert [sound for sound in heard if sound in (Sound.CLASH, Sound.KNOCKOUT)] == [
        *[Sound.CLASH] * 2,
        Sound.KNOCKOUT,
    ]
    assert arena.panels[1].speech.words in REMARKS[Occasion.BEATEN]["sprocket"]


def test_a_tie_fells_neither_and_its_words_fit(blind, heard):
    blind.app.settings.text_size = 125
    blind.app.apply_settings()
    with i18n.speaking("uk"):
        staged = stage(blind, MOMENTS["tie"], 1)
        staged.play_for(1.2)
        assert [each.text for each in blind.written() if not each.fits] == []
    assert Sound.KNOCKOUT not in heard and not any(panel.speech for panel in staged.scene.arena.panels)


@pytest.mark.parametrize(
    ("swords", "winners", "losers"),
    [((2, 2, 1), (), [2]), ((2, 2, 0), (1,), [0, 2]), ((3, 2, 1), (0, 1), [2]), ((0, 1), (1,), [0])],
)
def test_who_falls_in_a_fight(swords, winners, losers):
    assert Duel("", "", "", [], [], swords, winners).losers == losers


def test_a_rival_answers_a_die_that_it_is_given_though_another_is_speaking(blind):
    arena = open_race(blind, MOUSE, "sprocket@easy", "pip@easy").arena
    until(blind, lambda: arena.controls[0].primary and arena.timeline.idle)
    arena.reactions.forget()
    arena.reactions.to_bust(1)
    arena.timeline.add([events.DieGiven(0, Piece(Die.LIGHT_GREY, Zone.DRAW), 2, Die.RED)])
    blind.step(2)
    assert [panel.speech and panel.speech.words for panel in arena.panels] == [
        None,
        None,
        "That will slow me down!",
    ]


def waiting_for_a_friend(driver, device):
    scene = open_race(driver, device, RIGHT_KEYS, "ember@easy")
    until(driver, lambda: scene.desks[0].prompt)
    driver.wait(1)
    driver.press(LEFT_KEYS, Command.UP)
    assert not scene.arena.controls[0].may_cheer and not scene.arena.panels[0].speech
    while scene.desks[0].client.decision:
        options = scene.desks[0].client.decision.options
        act(scene, 0, PASS if PASS in options else options[0])
    until(driver, lambda: scene.arena.controls[0].may_cheer)
    driver.wait(SPEECH_SECONDS)
    return scene


def test_someone_with_nothing_to_decide_cheers_by_a_key_but_not_by_hurrying_nor_twice_running(blind):
    waiting_for_a_friend(blind, LEFT_KEYS)
    blind.press(LEFT_KEYS, Command.CONFIRM, Command.PASS)
    assert {"Cheer", "Taunt"} <= set(blind.words()) and "Bravo!" not in blind.words()
    blind.press(LEFT_KEYS, Command.UP, Command.DOWN)
    assert "Bravo!" in blind.words()


def test_a_click_taunts_a_rival_answers_and_the_words_give_way_to_a_prompt(blind):
    scene = waiting_for_a_friend(blind, MOUSE)
    blind.click(button_rect(scene, 0, Command.DOWN).center)
    assert {"Feeling lucky?", "Want to bet?"} <= set(blind.words())
    while not scene.arena.controls[0].primary:
        if decision := scene.desks[1].client.decision:
            act(scene, 1, PASS if PASS in decision.options else decision.options[0])
        blind.step()
    blind.step()
    assert not scene.arena.panels[0].speech
