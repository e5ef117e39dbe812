"""Perks in the window: the shelf, the count, and each seat's own numbers and faces."""

from dataclasses import replace

import pytest
from pygame import Surface

from game.courses.setups import build_setup
from game.modes.season.perks import perk
from game.play.seats.devices import LEFT_KEYS
from game.rules import Ask, Die, Face, Gain, events
from game.rules.interpreter import each_push, on_run
from game.rules.perks import Knob, NewFace, Tweak
from game.rules.vocabulary import Deed
from game.ui.input.intents import DIRECTIONS, Command
from game.ui.race.choreography.haul import show_perks
from game.ui.race.help.topics import topic_at, topics_for
from game.ui.race.parts.perks import Shelf
from game.ui.scenes.race import RaceScene
from game.ui.widgets.focus import nearest
from tests.ui.race.test_prompts import assert_readable, use_largest_text
from tools.driving import situations
from tools.driving.moments import GREYS, Moment, stage
from tools.driving.playing import asked, until

ODD = perk(
    "odd",
    "Odd",
    Tweak(Knob.FOOT_PRICE, -3),
    Tweak(Knob.AT_RISK_FROM, 2),
    Tweak(Knob.FAN_CREDITS, 5),
    NewFace(Die.LIGHT_GREY, Face.FOOT),
)
DARE = perk("dare", "Dare", each_push(Deed.CREDITS, 1))


def asked_to_push(driver, own, rivals=()):
    scene = stage(driver, Moment([GREYS] * 4, 0, lambda arena: True, perks=(own, rivals)), 1).scene
    until(driver, lambda: asked(scene, 0) is Ask.PUSH)
    return scene


def test_the_reach_explain_and_the_menu_go_by_the_seats_own_numbers(blind):
    scene = asked_to_push(blind, (ODD,), (DARE,))
    arena, track = scene.arena, scene.arena.setup.track
    reach = [min(map(track.steps_to_go, panel.reach().prices)) for panel in arena.panels[:2]]
    assert reach == [25, 29]  # Two coins buy two feet, which a jetpack doubles.
    assert "Your next [fan] brings 7[credit]" in blind.words()
    told = " ".join(topic.sheet.text for topic in topics_for(arena, 0))
    for words in ("1[money] buys one more", "With 5 or more", "Next: 7[credit]", "costs you 3[money] less"):
        assert words in told
    assert "Your rivals’ rule, not yours: “After each risky push" in told
    assert "[perk] Dare: “After" in topic_at(arena, arena.panels[1].at.name.center).sheet.text
    assert topic_at(arena, arena.panels[0].perk_cells()[ODD].center).sheet.title == "[perk] Odd"

    blind.press(LEFT_KEYS, Command.MENU)
    assert "[foot] costs" not in " ".join(blind.words())  # A perk is no house rule.
    blind.click("Perks")
    assert "Odd" in blind.words()
    blind.press(LEFT_KEYS, Command.RIGHT)
    assert "Dare" in blind.words() and "Odd" not in blind.words()


@pytest.mark.parametrize(("seats", "shown"), [(2, [DARE]), (3, [])])
def test_a_perk_that_a_lone_rival_has_too_is_shown_for_both_and_a_twist_once(seats, shown):
    shelf = Shelf(replace(build_setup(), perks=((DARE,),) * seats), 0)
    assert (shelf.own, shelf.rivals) == ([DARE], shown)


def test_a_watched_rival_throws_its_own_faces(blind):
    scene = asked_to_push(blind, (), (ODD,))
    own, rival = scene.arena.panels[:2]
    own.watch(rival)
    own.tray.toss([(Die.LIGHT_GREY, Face.FOOT)])
    own.watch(None)
    with pytest.raises(ValueError, match="no foot face"):
        own.tray.toss([(Die.LIGHT_GREY, Face.FOOT)])


def test_a_race_with_the_most_perks_fits_and_the_ring_reaches_each(blind):
    use_largest_text(blind, "uk")
    for _name in situations.perks_in_play(blind):
        assert_readable(blind)
        if isinstance(blind.scene, RaceScene):
            panel, rects = (
                blind.scene.arena.panels[0],
                [each.rect for each in topics_for(blind.scene.arena, 0)],
            )
            found = [rects.index(panel.at.totals)]
            for at in found:
                found += {nearest(rects[at], rects, way) for way in DIRECTIONS.values()} - {None, *found}
            assert {rects.index(cell) for cell in panel.perk_cells().values()} < set(found)


def test_a_rivals_totals_fit_however_many_kinds_its_perks_pay(blind):
    kinds = (Deed.FEET, Deed.WATER_FEET, Deed.COINS, Deed.CREDITS)
    asked_to_push(blind, (), (perk("all", "All", *(on_run(deed, 10) for deed in kinds)),))
    blind.wait(3)
    assert_readable(blind)
    assert any(words.startswith("11[foot] 10[water-foot]") for words in blind.words())


def test_stamps_and_the_banner_cover_no_badge_story_counter_or_question(blind):
    arena = asked_to_push(blind, (DARE, ODD), (DARE,)).arena
    screen, (own, rival) = Surface(blind.app.metrics.size), arena.panels[:2]
    for panel, room in ((own, own.perk_cells()[DARE]), (rival, rival.at.name)):
        arena.effects.clear()
        show_perks(arena, panel, [events.Gained(panel.seat, Gain(credits=10), perk=DARE.id)])
        arena.effects.update(0.5)
        (drawn,) = arena.effects.draw(screen)
        assert room.contains(drawn)
    assert not arena.at.news.colliderect(own.at.counters)

    own.effects.clear()
    own.effects.stamp(Surface((9, 9)), own.at.tray.center, 1)
    own.effects.lift_stamps(own.at.name)
    assert own.effects.draw(screen)
    own.effects.lift_stamps(own.at.tray)
    assert not own.effects.draw(screen)
