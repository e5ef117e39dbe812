"""A Season from its screens, and that no kill earns a second try."""

import errno
import shutil
from dataclasses import replace
from datetime import date

import pygame
import pytest

from game import i18n, paths, storage
from game.cast import RUNNERS, runner_name
from game.cli import main
from game.modes.results import keep_results
from game.modes.season.career import begin, career_file, give_up, read_career
from game.modes.season.choices import BuyPerk, KeepDie, MoveOn, Restock, SellPerk, after, bonus_for, options
from game.modes.season.offers import offers, setup_of
from game.modes.season.perks import WARES
from game.modes.season.planning import new_season, with_record
from game.modes.season.run import LIVES, Stage
from game.modes.season.twists import FINAL_TWISTS, RACE_TWISTS, TIERS, rules_of
from game.modes.season.words import hint_cost, locked_words, rivals_perk_words, rule_words, shared_words
from game.play.words.cards import card_name
from game.play.words.perks import perk_name, perk_text
from game.play.words.terms import dice_marks
from game.records import write_record
from game.records.saves.library import race_path, saved_races
from game.rules import CARDS
from game.ui.drawing import text
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.scenes.results.season import SeasonResultsScene
from game.ui.scenes.season.briefing import RivalsPerk
from game.ui.scenes.season.chips import build_chips, status_chips
from game.ui.scenes.season.end import EndScene
from game.ui.scenes.season.home import HomeScene
from game.ui.scenes.season.keep import ComingPerk
from game.ui.scenes.season.kit import KitScene, draw_kit
from game.ui.scenes.season.parts import draw_prize
from game.ui.scenes.season.route import OfferTile, RouteScene
from game.ui.scenes.season.shop import PerkCard, ShopScene
from game.ui.scenes.title import TitleScene
from game.ui.widgets.dialog import Dialog
from tests.ui.scenes.launching import racing
from tools.driving import seasons
from tools.driving.playing import asked, host_of, play_until, record_of, until
from tools.driving.screens import choose


def saved():
    return read_career().seasons[-1]


def labels(driver):
    return [widget.label for widget in driver.scene.focus.widgets]


def pick(driver, pad, *path):
    for label in path:
        choose(driver, pad, label)
        driver.step(dt=0.5)


def go_on(driver, pad):
    driver.app.flow.title()
    pick(driver, pad, "Season", "Continue")


def kill(driver):
    """Start again from the files as they are now, without anything that leaving would write."""
    if host := driver.app.session.host:
        assert host.why_unsaved() is None
    folder = paths.data_folder()
    files = {path: path.read_bytes() for path in folder.rglob("*.*") if path.is_file()}
    driver.app.flow.title()
    shutil.rmtree(folder)
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    driver.app.flow.title()


def in_a_race(driver, pad, **changes):
    """In the first race, with its first roll made."""
    seasons.save(replace(seasons.racing(), **changes))
    go_on(driver, pad)
    scene = racing(driver)
    play_until(driver, scene, {0: pad}, lambda: any(each.seat == 0 for each in record_of(scene).entries))
    until(driver, lambda: asked(scene, 0) is not None)
    return scene


def fill_the_disk(monkeypatch):
    def refuse(*_arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(storage, "write_text", refuse)


def test_a_locked_tier_shows_its_rule_and_how_it_opens_and_only_an_open_one_begins(game, monkeypatch):
    driver, pad = game
    monkeypatch.setattr(
        "game.ui.scenes.season.kit.new_season",
        lambda runner, tier: replace(seasons.fresh(), runner=runner, tier=tier),
    )
    pick(driver, pad, "Season", "New Season")
    driver.press(pad, Command.DOWN, Command.RIGHT)
    assert f"[lock] {locked_words(RUNNERS[0], 2)}" in driver.words()
    assert rule_words(rules_of(2)[-1])[1] in driver.words()
    pick(driver, pad, "Begin the Season")
    assert isinstance(driver.scene, KitScene) and not read_career().seasons
    pick(driver, pad, "1", "Begin the Season")
    assert driver.showing(RouteScene).season == saved() == seasons.fresh()


def test_the_command_opens_the_seasons_home_over_the_title(driver, monkeypatch):
    monkeypatch.setattr("game.commands.title.App", lambda _flow: driver.app)
    monkeypatch.setattr(driver.app, "run", lambda: 0)
    assert main(["season"]) == 0
    assert [type(scene) for scene in driver.app.stack] == [TitleScene, HomeScene]


def test_a_race_that_is_picked_is_saved_before_it_is_seen(game):
    driver, pad = game
    seasons.save(seasons.fresh())
    go_on(driver, pad)
    pick(driver, pad, "An easy race", "Start")
    assert saved() == replace(seasons.racing(), record=record_of(racing(driver)).id)


def test_after_a_kill_every_way_in_leads_to_the_same_race_with_its_rolls_made(game):
    driver, pad = game
    record = record_of(in_a_race(driver, pad))
    early = record.copy()
    early.entries.clear()
    for way_in in (
        lambda: pick(driver, pad, "Continue"),
        lambda: pick(driver, pad, "Season", "Continue"),
        lambda: driver.app.flow.resume(early),
    ):
        played = list(record.entries)
        kill(driver)
        way_in()
        record = record_of(racing(driver))
        assert (record.id, record.entries[: len(played)]) == (early.id, played)
    assert len(saved_races()) == 1


def test_a_deleted_race_is_not_run_again_and_costs_a_life(game):
    driver, pad = game
    in_a_race(driver, pad)
    driver.app.flow.title()
    pick(driver, pad, "Saved races", "Delete")
    assert "costs a life" in driver.showing(Dialog).message
    pick(driver, pad, "Delete")
    go_on(driver, pad)
    assert labels(driver) == ["Not now", "Give the race up"]
    pick(driver, pad, "Give the race up")
    assert (saved().stage, saved().lives, saved().purse) == (Stage.SHOP, LIVES - 1, seasons.fresh().purse)


@pytest.mark.parametrize(("lives", "scene"), [(2, ShopScene), (1, EndScene)])
def test_giving_a_race_up_costs_a_life_and_its_record_cannot_be_played_on(game, lives, scene):
    driver, pad = game
    in_a_race(driver, pad, lives=lives).pause()
    assert "Race code" not in labels(driver)
    pick(driver, pad, "Give the race up")
    assert ("last life" in driver.showing(Dialog).message) == (lives == 1)
    pick(driver, pad, "Give the race up")
    ended = driver.showing(scene).season
    assert ended == saved() and ended.lives == lives - 1
    kill(driver)
    pick(driver, pad, "Saved races", "Continue" if ended.lives else "Watch")
    assert driver.app.session.host is None and saved() == ended


def test_a_hint_is_given_only_after_a_warning_and_its_mark_outlasts_the_record(game):
    driver, pad = game
    scene = in_a_race(driver, pad)
    driver.press(pad, Command.HINT)
    assert driver.showing(Dialog).message == hint_cost(saved())
    driver.press(pad, Command.CONFIRM)
    driver.wait(0.5)
    assert driver.scene is scene and not scene.desks[0].prompt.hint and not saved().is_hinted
    driver.press(pad, Command.HINT)
    pick(driver, pad, "Show the hint")
    until(driver, lambda: saved().is_hinted, frames=20)
    assert "With hints" in shared_words(saved())


def test_a_bot_takes_the_seat_only_after_a_warning(game):
    driver, pad = game
    scene = in_a_race(driver, pad)
    driver.press(pad, Command.MENU)
    pick(driver, pad, "Seats", "Let a bot play")
    assert driver.showing(Dialog).message == hint_cost(saved())
    driver.press(pad, Command.CONFIRM)
    assert not scene.seats.state.entrants[0].has_stand_in
    pick(driver, pad, "Let a bot play", "Let a bot play")
    assert scene.seats.state.entrants[0].has_stand_in
    pick(driver, pad, "Take it back from the bot")
    assert not scene.seats.state.entrants[0].has_stand_in


def test_every_rule_of_the_top_tier_is_read_in_type_that_follows_the_text_size(game):
    driver, pad = game
    pick(driver, pad, "Season", "New Season", str(TIERS[-1]))
    rules, heights = {rule_words(rule)[1] for rule in rules_of(TIERS[-1])}, {}
    for size in (100, 125):
        driver.app.settings.text_size, heights[size] = size, {}
        driver.app.apply_settings()
        for _page in range(3):
            heights[size] |= {item.text: item.px for item in driver.written() if item.text in rules}
            driver.press(pad, Command.SWITCH)
    assert all(heights[100][rule] < heights[125][rule] for rule in rules)


def test_a_tiers_rules_name_the_tier_that_adds_them_its_own_first(game):
    driver, pad = game
    pick(driver, pad, "Season", "New Season", "4")
    titles = [words for words in driver.words() if words.startswith("Tier") and "·" in words]
    assert titles == ["Tier 4 · Slipstream", "Tier 3 · Fickle Fans", "Tier 2 · Well Equipped"]
    tip = status_chips(driver.app.metrics, replace(seasons.fresh(), tier=4))["tier"].about
    assert [line.partition(".")[0] for line in tip.splitlines()] == titles


@pytest.mark.parametrize(("tier", "is_said"), [(4, False), (5, True)])
def test_a_dearer_shop_says_so(game, tier, is_said):
    driver, pad = game
    seasons.save(replace(seasons.shopping(), tier=tier))
    go_on(driver, pad)
    assert any("each costs 2[prize] more" in words for words in driver.words()) is is_said


def test_a_race_waits_for_a_full_disk_rather_than_show_rolls_that_a_restart_would_repeat(game, monkeypatch):
    driver, pad = game
    scene = in_a_race(driver, pad)
    host = host_of(scene)
    host.why_unsaved()
    fill_the_disk(monkeypatch)
    play_until(driver, scene, {0: pad}, lambda: host.why_unsaved())
    played = len(record_of(scene).entries)
    with pytest.raises(AssertionError, match="never came"):
        play_until(driver, scene, {0: pad}, lambda: len(record_of(scene).entries) > played, frames=20)


def test_a_finished_race_counts_once_and_its_podium_offers_no_second_try(game):
    driver, pad = game
    record = seasons.raced()
    seasons.save(replace(seasons.racing(), record=record.id))
    write_record(record, race_path(record.id))
    go_on(driver, pad)
    driver.showing(SeasonResultsScene)
    assert not {"Rematch", "Next race", "Race code"} & set(labels(driver))
    keep_results(driver.app.progress, record)
    pick(driver, pad, "Continue")
    assert driver.scene.season == saved() == with_record(seasons.racing(), record)
    assert len(saved().finishes) == 1
    driver.app.flow.ghost(record)
    assert "no ghosts" in driver.showing(Dialog).message


@pytest.mark.parametrize(
    "command", [("host", "--no-window", "--resume"), ("play", "--browser", "--resume"), ("play", "--ghost")]
)
def test_no_command_plays_a_copy_of_a_seasons_race(command, tmp_path, capsys):
    seasons.save(seasons.racing())
    write_record(seasons.raced(), path := tmp_path / "race.json")
    assert main([*command, str(path)]) == 2
    assert "Season" in capsys.readouterr().err


def test_a_die_comes_with_its_bonus_and_a_full_colour_says_why_it_cannot(game):
    driver, pad = game
    season = seasons.save(seasons.keeping())
    go_on(driver, pad)
    pick(driver, pad, card_name(CARDS[season.kept[-1]]))
    assert saved() == season and any("of this colour already" in each for each in driver.words())
    choice = KeepDie(max(season.keepable, key=lambda card: bonus_for(KeepDie(card))))
    assert f"+{bonus_for(choice)}[prize]" in driver.words()
    pick(driver, pad, card_name(CARDS[choice.card]))
    assert driver.showing(ShopScene).season == saved() == after(season, choice)


def test_each_purchase_outlasts_a_kill_and_a_double_press_buys_one_perk(game):
    driver, pad = game
    season = seasons.save(replace(seasons.shopping(), purse=99, perks=seasons.shopping().perks[:1]))
    sold, bought = season.perks[0], season.for_sale[1]
    name = perk_name(WARES[bought].perk)
    go_on(driver, pad)
    for choice, path in ((BuyPerk(bought), [name, name]), (Restock(), ["Restock"])):
        pick(driver, pad, *path)
        kill(driver)
        go_on(driver, pad)
        season = after(season, choice)
        assert driver.showing(ShopScene).season == season
    pick(driver, pad, perk_name(WARES[sold].perk))
    driver.press(pad, Command.RIGHT, Command.CONFIRM)
    assert saved() == after(season, SellPerk(sold))
    pick(driver, pad, "Next race")
    assert driver.showing(Dialog).title == "Leave your prize behind?"


def test_a_restock_that_cannot_be_saved_is_not_shown(game, monkeypatch):
    driver, pad = game
    season = seasons.save(replace(seasons.shopping(), purse=99))
    go_on(driver, pad)
    shop = driver.scene
    fill_the_disk(monkeypatch)
    pick(driver, pad, "Restock")
    assert "No space left" in driver.showing(Dialog).message
    assert shop.season == saved() == season


def test_a_screen_that_another_copy_has_left_behind_takes_nothing_back(game):
    driver, pad = game
    season = seasons.save(replace(seasons.shopping(), purse=99))
    go_on(driver, pad)
    ahead = seasons.save(after(season, Restock()))
    pick(driver, pad, perk_name(WARES[season.for_sale[1]].perk))
    assert driver.showing(ShopScene).season == saved() == ahead


def test_a_weekly_season_that_is_given_up_has_no_second_try(game, monkeypatch):
    driver, pad = game
    monkeypatch.setattr("game.modes.daily.tries.today", lambda: date(2027, 1, 1))
    pick(driver, pad, "Season", "Play this week’s", "Start", "Back", "Give up", "Give up")
    assert "Play this week’s" not in labels(driver) and "Copy the result" in labels(driver)
    assert saved().week in shared_words(saved()) and "With no hints" in shared_words(saved())


def test_a_damaged_career_is_named_and_left_as_it_is(game):
    driver, pad = game
    seasons.save(seasons.fresh())
    career_file().write_text("{}")
    pick(driver, pad, "Season")
    assert "damaged" in driver.showing(Dialog).message and career_file().read_text() == "{}"


@pytest.mark.parametrize("is_hinted", [False, True])
def test_the_end_says_whether_a_tier_has_opened(game, is_hinted):
    driver, _pad = game
    driver.app.flow.go_on_with(seasons.save(replace(seasons.past()[0], is_hinted=is_hinted)))
    words = " ".join(driver.words())
    assert ("Tier 2 is open" in words, "opens no tier" in words) == (not is_hinted, is_hinted)


def test_the_finals_are_named_for_their_lengths_and_the_champions_perks_are_written_out(game):
    driver, pad = game
    season = seasons.save(seasons.crowded(4))
    go_on(driver, pad)
    long, short = (setup_of(season, offer).track for offer in offers(season))
    assert long.steps_to_go(long.start) > short.steps_to_go(short.start)
    assert labels(driver)[:2] == ["The long final", "The short final"]
    pick(driver, pad, "The long final")
    words = " ".join(driver.words())
    for perk in offers(season)[0].opponents[0].perks:
        assert perk_name(perk) in words
        assert perk_text(perk) in words


def test_a_player_with_no_name_has_the_runners_and_is_told_that_the_race_is_saved(game):
    driver, pad = game
    scene = in_a_race(driver, pad)
    assert scene.entrants[0].display_name(0) == runner_name(saved().runner)
    driver.press(pad, Command.MENU)
    assert "The race is saved" in " ".join(driver.words())


def test_a_full_build_is_told_once_in_the_shop_and_a_toast_keeps_off_the_heading(game):
    driver, pad = game
    seasons.save(replace(seasons.shopping(), perks=seasons.crowded().perks))
    go_on(driver, pad)
    assert sum("You hold" in words for words in driver.words()) == 1
    driver.app.toast("News")
    driver.wait(0.5)
    places = {item.text: item.covered for item in driver.written()}
    assert not places["News"].colliderect(places["The shop"])


def test_each_die_to_keep_shows_the_shop_that_it_leads_to(game):
    driver, pad = game
    season = seasons.save(seasons.keeping())
    go_on(driver, pad)
    shops = set()
    for place, choice in enumerate(options(season)):
        widgets = driver.scene.focus.widgets
        driver.point(widgets[place + isinstance(choice, MoveOn)].rect.center)  # A full colour comes between.
        driver.step()
        shop = after(season, choice)
        shown = [each.label for each in driver.scene.focus.widgets if isinstance(each, ComingPerk)]
        assert shown == [perk_name(WARES[each].perk) for each in shop.for_sale]
        assert any(f"you take {shop.purse}[prize]" in words for words in driver.words())
        shops.add(shop.purse)
    assert len(shops) > 2 and saved() == season


def test_a_die_is_kept_by_a_press_that_comes_with_the_pointer(game):
    driver, pad = game
    season = seasons.save(seasons.keeping())
    go_on(driver, pad)
    spot = driver.scene.focus.widgets[1].rect.center
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.post(kind, pos=spot, button=pygame.BUTTON_LEFT)
    assert saved().kept[-1] == season.keepable[1]


def test_the_history_gives_the_day_on_which_a_season_began(game):
    driver, pad = game
    begun = begin(new_season(RUNNERS[0], 1))
    seasons.save(give_up(saved()))
    driver.app.flow.title()
    pick(driver, pad, "Season", "History")
    assert f"Season · {begun.began.astimezone().date()}" in driver.words()


def test_a_ghost_names_the_seasons_race(driver):
    driver.app.flow.title()
    driver.app.flow.ghost(seasons.raced())
    assert "Season · Race 1 of 5" in driver.words()


def test_the_build_names_the_dice_that_a_race_starts_with(driver):
    season = replace(seasons.fresh(), tier=TIERS[-1], greys_gone=1)
    setup = setup_of(season, replace(offers(season)[0], twist=None)).for_seat(0)
    assert dice_marks(setup.numbers.starting_dice) in build_chips(driver.app.metrics, season)["greys"].about


@pytest.mark.parametrize("language", i18n.languages())
def test_every_kit_perk_and_twist_fits_in_the_largest_text(driver, language):
    app, season = driver.app, seasons.fresh()
    app.settings.text_size, app.settings.language = 125, language
    app.apply_settings()
    pen, offer = Pen(app.window.surface, app.metrics), offers(season)[0]
    with text.recording() as written:
        for runner in RUNNERS:
            draw_kit(pen, pen.rect(0, 0, 644, 542), runner)
        for ware in WARES.values():
            PerkCard(pen.rect(0, 0, 344, 516), perk_name(ware.perk), None, 1, "", ware, "").draw(pen, False)
            about = rivals_perk_words("Sprocket", ware.perk)
            RivalsPerk(pen.rect(0, 0, 564, 146), perk_name(ware.perk), None, about, ware.perk).draw(
                pen, False
            )
            ComingPerk(pen.rect(0, 0, 130, 62), perk_name(ware.perk), None, perk_text(ware.perk)).explain(pen)
            draw_prize(pen, pen.rect(0, 0, 556, 116), ware.perk.id)
        for twist in (*RACE_TWISTS, *FINAL_TWISTS):
            OfferTile(pen.rect(0, 0, 584, 578), "", None, season, replace(offer, twist=twist)).draw(
                pen, False
            )
    assert {item.text for item in written if not item.fits} == set()


def test_a_race_on_offer_is_set_up_once_and_not_in_every_frame(driver, monkeypatch):
    season, set_up = seasons.fresh(), []
    monkeypatch.setattr(
        "game.ui.scenes.season.route.setup_of",
        lambda season, offer: set_up.append(offer) or setup_of(season, offer),
    )
    pen, offer = Pen(driver.app.window.surface, driver.app.metrics), offers(season)[0]
    tile = OfferTile(pen.rect(0, 0, 584, 578), "", None, season, offer)
    for focused in (False, True, False):
        tile.draw(pen, focused)
    assert set_up == [offer]
