"""Nothing that a decision needs is missing from its prompt, or from the totals beside it."""

import re
from dataclasses import astuple
from random import Random

import pytest

from game.modes.season.perks import WARES, perk
from game.play.link.ending import is_idle_choice
from game.play.link.messages import Weighed
from game.play.prompts import Asked, prompt_for
from game.play.shown.state import SeatRound, Shown
from game.play.words.story import bust_words, round_line
from game.rules import PASS, PUSH, Ask, Die, Gain, GiveTo, Handicap, MoveTo, Place, Race, events
from game.rules.interpreter import on_run
from game.rules.state import Stage
from game.rules.vocabulary import Deed, Measure
from tests.rules.position import position
from tests.rules.random_races import random_action
from tools.driving.situations import PUBLISHED, crowded, each_new_decision

NAMES = ("Ann", "Bob", "Cy", "Di")


def prompt_of(race, seat=0, **more):
    return prompt_for(Asked(race.view(seat), race.decision(seat), NAMES, lambda action: None, "en", **more))


def controls(me):
    return prompt_of(me.race, me.seat).controls()


@pytest.mark.parametrize(
    ("cards", "active", "roll", "follows"),
    [
        ("", "light*2", "light*5 white", True),
        ("", "light*3", "light*5", False),
        ("rock-on", "green", "light*5", False),
        ("the-cheese-stands-alone", "purple*2", "light*5 yellow", False),
        ("the-cheese-stands-alone", "purple*2", "light*5", True),
        ("stinky-cheese", "purple*2", "light*5 yellow", True),
        ("dugout", "light", "light*5 orange", True),
    ],
)
def test_a_push_follows_by_itself_only_with_no_risk_and_no_reason_to_stop(cards, active, roll, follows):
    me = position(cards=cards, active=active, roll=roll)
    assert prompt_of(me.race, me.seat).obvious() == (PUSH if follows else None)


def test_a_push_that_a_card_has_made_safe_waits_for_its_press():
    me = position(cards="pina-cubelada", active="green purple*2", roll="light*5")
    (use,) = prompt_of(me.race, me.seat).uses
    me.race.apply(me.seat, use)
    prompt = prompt_of(me.race, me.seat)
    assert not prompt.is_gamble(PUSH) and prompt.obvious() is None


def lines(sheet):
    return sheet.text.replace("\N{NO-BREAK SPACE}", " ").splitlines()


def watch(me):
    """A function that gives the position as a screen shows it. Call this before the first action."""
    shown = Shown.at_start(me.table.setup, [Handicap()] * len(me.table.players))
    shown.apply(events.RoundBegan(1, 0, (), False))
    for seat, player in zip(shown.seats, me.table.players, strict=True):
        seat.zones = tuple(zone.copy() for zone in (player.draw, player.roll, player.active, player.discard))
        seat.fans, seat.credits = player.fans, player.credits
        seat.rounds.append(SeatRound(player.place))
    applied = []

    def now():
        for event in me.seen(object)[len(applied) :]:
            shown.apply(event)
            applied.append(event)
        return shown

    return now


def doubling(red, *rivals, active="red*2 green:power"):
    return position(f"up-to-11 {red}", active=active, rivals=[{"active": each} for each in rivals])


@pytest.mark.parametrize(
    ("red", "rivals", "outcomes", "held"),
    [
        ("mr-soldier", ["red*3", ""], ("Bob wins", "you win the fight"), "Bob 3[sword], Cy 0[sword]"),
        ("punch-guy", ["red*4"], ("Bob wins", "nobody wins"), "Bob 4[sword]"),
        ("punch-guy", ["red green:power"], ("you win the fight",) * 2, "Bob 1[sword] (may double)"),
    ],
)
def test_a_doubling_says_who_would_win_and_what_each_rival_holds(red, rivals, outcomes, held):
    sheet = controls(doubling(red, *rivals).run()).sheet
    assert lines(sheet) == [
        "Now 2[sword]: {}. Doubled to 4[sword]: {}.".format(*outcomes),
        "If you then have most [sword], you lose a [die-red].",
        held,
    ]


def test_a_doubling_that_wins_only_with_the_next_one_says_so_and_the_totals_follow_each():
    me = doubling("mr-soldier", "red*3", active="red green:power*2 light")
    shown = watch(me)
    assert lines(controls(me.run()).sheet)[0] == (
        "Now 1[sword]: Bob wins. Doubled to 2[sword]: Bob wins. Doubled to 4[sword]: you win the fight."
    )
    assert shown().totals_of(0, Ask.PAYMENT) == Gain(coins=1, swords=1)
    me.play(me.options[0])
    assert shown().totals_of(0, Ask.PAYMENT) == Gain(coins=1, swords=2)


def test_a_payment_says_what_is_held_and_what_it_would_make():
    me = position("mr-bats", active="orange light*6", fans=2, credits=3)
    shown = watch(me)
    assert shown().totals_of(0, Ask.PUSH).coins == 8
    assert controls(me.run()).sheet.other_texts == (
        "You have 6[coin]; this makes 8[coin].",
        "You have 3[credit]; this makes 4[credit].",
    )
    assert shown().totals_of(0, Ask.PAYMENT) == shown().totals_of(0, None) == Gain(coins=6, credits=3)
    me.play(me.options[1])
    assert shown().totals_of(0, None) == Gain(coins=6, credits=4)


def test_feet_that_were_declined_are_not_in_the_totals():
    me = position("fat-cat reliever-beaver", active="white orange", roll="light")
    shown = watch(me)
    assert lines(controls(me.run()).sheet)[0] == "You have 0[foot]; this makes 3[foot]."
    assert me.decline().asked is Ask.LOSE
    assert shown().totals_of(0, Ask.LOSE) == Gain(coins=1)


@pytest.mark.parametrize("setup_id", PUBLISHED)
def test_for_every_card_the_totals_and_the_money_to_shop_with_are_the_rules(setup_id):
    race, chance = Race(crowded(setup_id), 3, seed=1), Random(1)
    shown, happened = Shown.at_start(race.table.setup, [Handicap()] * 3), race.opening
    promised, kept = {}, 0
    while race.winner is None and race.round < 9:
        for event in happened:
            shown.apply(event)
        seat = chance.choice(race.waiting_seats())
        ask, me = race.decision(seat).ask, race.table.players[seat]
        action = random_action(chance, race, seat)
        if ask in (Ask.PAYMENT, Ask.GAIN, Ask.LOSE, Ask.MOVE) and race.table.stage is Stage.RUN:
            assert shown.totals_of(seat, ask) == Gain(me.feet, me.water_feet, me.coins, me.credits)
        if ask is Ask.MOVE:
            prompt = prompt_of(race, seat)
            prompt.select(action)
            promised[seat, race.round] = re.findall(r"Then (\d+)–?(\d*)", prompt.controls().sheet.text)
        elif ask is Ask.SHOP:
            for least, most in promised.pop((seat, race.round), ()):
                assert int(least) <= me.money <= int(most or least)
                kept += 1
        happened = race.apply(seat, action)
    assert kept


def test_a_miss_to_turn_says_how_many_there_are_and_where():
    me = position("pinch-eater", roll="orange light*3 dark", draw="light*2").push("orange")
    sheet = controls(me).sheet
    at = [chip.name for chip in sheet.chips].index("Light grey die, 1[coin]")
    assert sheet.chips[at].count == "×3"
    assert sheet.other_texts[at].replace("\N{NO-BREAK SPACE}", " ").endswith("Yours: Roll ×3, Draw ×2.")


def test_a_die_to_borrow_says_where_such_dice_are():
    me = position("broken-cow", active="white*2", discard="purple", supply={"purple": 4}).use("white")
    sheet = controls(me).sheet
    assert sheet.chips[0].name == "Rollosaurus, [dinosaur]"
    assert lines(sheet)[-1] == "Yours: Discard ×1. In the supply: 4."


def test_a_die_to_gain_says_how_many_are_left():
    me = position("llama-shaman", active="blue", supply={"red": 2}).run()
    assert lines(controls(me).sheet)[-1] == "You have none. In the supply: 2."


def test_dice_to_lose_are_counted_and_named_with_their_zones():
    me = position("benchwarmer", active="orange dark dark:foot", discard="light*3").run()
    assert [(chip.name, chip.count) for chip in controls(me).sheet.chips] == [
        ("Light grey die, Discard", "×3"),
        ("Dark grey die, Active", "×2"),
    ]


@pytest.mark.parametrize("setup_id", PUBLISHED)
def test_every_chip_can_be_told_from_the_others_by_ear(setup_id):
    for match, seat, kind in each_new_decision(crowded(setup_id), set(), [0]):
        sheet = prompt_of(match.race, seat).controls().sheet
        looks = {(chip.face, chip.badge, chip.label) for chip in sheet.chips} if sheet else set()
        names = {chip.name if chip.face else chip.label for chip in sheet.chips} if sheet else set()
        assert "" not in names and len(names) >= len(looks), kind


def at_risk_with_a_rescue():
    return position("rolling-stoned", active="green brown:three-coins light*4", roll="light*2")


def test_a_chance_that_counts_a_rescue_says_so():
    me = at_risk_with_a_rescue()
    push = controls(me).primary
    assert (push.detail, push.brief) == (
        "23% to bust, counting the rescue (69% without)",
        "23% bust, with rescue",
    )
    assert "%" not in str(prompt_of(me.race, show_odds=False).controls())
    for action in (PUSH, PASS):
        prompt = prompt_of(me.race)
        prompt.show_hint((Weighed(action, 0.5),))
        assert lines(prompt.controls().sheet)[0].endswith("That counts the rescue.")


def test_a_rescue_that_fails_does_not_hide_what_the_bust_cost():
    me = at_risk_with_a_rescue()
    shown = watch(me)
    asked = controls(me.push("miss"))
    assert (asked.primary.detail, asked.secondary.detail) == ("67% to save you", "Lose 7[coin], win 1[fan]")
    assert "%" not in str(prompt_of(me.race, show_odds=False).controls())
    assert me.use("green", "miss").busted
    assert bust_words(shown().seats[0]) == "[bust] Bust! Lost 7[coin], won 1[fan]"


def test_hits_that_a_card_keeps_are_not_called_lost():
    me = position("punk-fruit", active="green brown:three-coins light*4", roll="light*2")
    shown = watch(me)
    assert controls(me).primary.detail == "69% to bust and lose 3[coin]"
    me.push("miss")
    assert bust_words(shown().seats[0]) == "[bust] Bust! Lost 3[coin], won 1[fan]"


@pytest.mark.parametrize(
    ("cards", "active", "space", "money"),
    [
        ("schmutz rich-dog", "white brown", ".", "13"),
        ("schmutz rich-dog", "white*2 brown", "c2", "18"),
        ("schmutz", "white", ".", "7"),
        ("schmutz", "white", "lose", "7–10"),
        ("schmutz", "white", "fan", "9"),
        ("schmutz batter-beaver", "white orange", "c2", "7–12"),
        ("schmutz bob", "white blue", ".", "7–11"),
    ],
)
def test_the_money_to_shop_with_counts_what_is_paid_after_the_move(cards, active, space, money):
    me = position(
        cards, course=f"S {space} . c4 . . . . F", active=active, draw="light dark", credits=7
    ).run()
    prompt = prompt_of(me.race)
    prompt.select(MoveTo(Place(0, 1)))
    assert lines(prompt.controls().sheet)[-1] == f"Then {money}[money] is left, for up to 2 dice."


@pytest.mark.parametrize(
    ("space", "told"),
    [("c2", ["[perk] Metal Detector +3[credit], Autograph +1[fan]"]), (".", [])],
)
def test_a_stop_names_the_perks_that_it_would_set_off(space, told):
    perks = [WARES[each].perk for each in ("metal-detector", "autograph")]
    me = position(course=f"S {space} . . F", active="dark:foot", perks=perks).run()
    prompt = prompt_of(me.race)
    prompt.select(MoveTo(Place(0, 1)))
    assert [line for line in lines(prompt.controls().sheet) if "[perk]" in line] == told


def test_the_money_to_shop_with_is_known_while_a_rival_has_yet_to_give_a_die():
    rival = {"active": "red", "draw": "light"}
    me = position("schmutz crabby", course="S lose . . F", active="white", credits=3, rivals=[rival]).run()
    assert me.rival().asked is Ask.GIVE
    assert lines(controls(me).sheet)[-1] == "Then 3–6[money] is left, for up to 2 dice."


def test_rivals_are_chosen_by_face_and_name():
    me = position("crabby", active="red", draw="light", rivals=[{"at": 4, "draw": "light*9"}, {}]).run()
    asked = controls(me)
    assert [(chip.seat, chip.label) for chip in asked.sheet.chips] == [(1, "Bob"), (2, "Cy")]
    assert (asked.primary.detail, asked.sheet.text) == ("Bob", "Bob: 1st · 26 to go · 9 dice")
    prompt = prompt_of(me.race)
    prompt.show_hint((Weighed(GiveTo(2), 0.5),))
    assert prompt.controls().sheet.title.endswith("Cy")
    assert controls(me.play(GiveTo(2))).sheet.title.endswith("give which die to Cy?")


def test_a_card_s_roll_says_how_often_it_is_made_and_that_it_is_safe():
    twice = controls(position("chilly-mcchillster", active="blue", roll="light*4").run())
    assert twice.sheet.title.endswith("roll 4 dice twice")
    assert twice.primary.detail == "4 dice twice, at no risk"
    once = controls(position("dugout", roll="orange", draw="light*4").push("orange"))
    assert (once.primary.detail, once.sheet.text) == (
        "3 dice, at no risk",
        "Light grey die, now in [draw]Draw",
    )


@pytest.mark.parametrize(
    ("rival", "stop"),
    [
        ({"at": 30, "finished": True}, 5),
        ({"at": 29, "active": "dark:foot"}, 5),
        ({"at": 29, "credits": 4}, 5),
        ({"at": 28, "active": "dark:foot"}, 1),
    ],
)
def test_the_first_stop_offered_spends_the_money_once_the_race_is_ending(rival, stop):
    me = position(active="dark:foot", coins=17, rivals=[rival]).run()
    assert prompt_of(me.race).confirm() == MoveTo(Place(0, stop))
    assert ("Bob can finish" in controls(me).sheet.text) == (rival["at"] == 29)


def test_a_rival_who_stopped_short_of_the_finish_leaves_the_money_for_the_shop():
    me = position(active="dark:foot", coins=17, rivals=[{"at": 29, "credits": 4}]).run()
    assert me.rival().stay().asked is Ask.SHOP
    assert prompt_of(me.race).confirm() == MoveTo(Place(0, 1))


def test_money_that_buys_no_further_step_is_kept_for_a_tie_break():
    course = """S to6m3 .  . . F
                # #     c1 # # #"""
    me = position(course=course, active="dark:foot", credits=3, rivals=[{"at": 5, "finished": True}]).run()
    assert (me.stops[1], me.stops[6], me.decision.options.furthest) == (0, 3, Place(0, 6))
    assert prompt_of(me.race).confirm() == MoveTo(Place(0, 1))


@pytest.mark.parametrize(
    ("rival", "words"),
    [
        ({"active": "dark:foot"}, "Finish and win!"),
        ({"active": "dark:foot*2"}, "Finish, but only tie"),
        ({"active": "dark:foot*3"}, "Finish, but lose"),
        ({"active": "dark:foot", "roll": "dark"}, "Finish, ahead so far"),
        ({"active": "dark:foot*2", "roll": "dark"}, "Finish, level so far"),
        ({"active": "dark:foot*3", "roll": "dark"}, "Finish, behind so far"),
    ],
)
def test_a_pass_that_finishes_says_whether_it_wins(rival, words):
    me = position(active="dark:foot*2", roll="light", at=29, rivals=[{"at": 29, **rival}])
    assert f"[finish] {words}" in astuple(controls(me).secondary)


def test_what_a_finish_comes_to_follows_a_rival_who_rolls_on():
    rival = {"at": 29, "active": "dark:foot*2", "roll": "dark"}
    me = position(active="dark:foot*2", roll="light", at=29, rivals=[rival])
    prompt = prompt_of(me.race)
    assert "[finish] Level" in astuple(prompt.controls().secondary)
    me.rival().push(rolling="dark:foot")
    prompt.asked = prompt_of(me.race).asked
    assert "[finish] Lose" in astuple(prompt.controls().secondary)


@pytest.mark.parametrize(
    ("perks", "drawn"),
    [
        ([], {Die.WHITE}),
        (["home-run"], {Die.ORANGE}),
        (["home-run", "catnip"], {Die.WHITE}),
        (["colours"], {Die.WHITE, Die.ORANGE}),
    ],
)
def test_a_draw_opens_on_the_dice_that_the_perks_count(perks, drawn):
    colours = perk("colours", "Colours", on_run(Deed.FEET, 1, Measure.COLOURS))
    held = [WARES[each].perk if each in WARES else colours for each in perks]
    dice = {"draw": "light*7", "discard": "white*2 orange*2"}
    me = position("fat-cat pinch-eater", perks=held, new_round=True, start_seat=1, **dice)
    assert {piece.die for piece in prompt_of(me.race).confirm().pieces} == drawn


def test_the_shop_opens_on_a_die_that_a_perk_counts():
    for perks, die in (([], Die.WHITE), ([WARES["home-run"].perk], Die.ORANGE)):
        supply = dict.fromkeys(("brown", "red", "green", "yellow", "blue"), 0)
        me = position("fat-cat pinch-eater", perks=perks, credits=5, supply=supply).run().stay()
        assert controls(me).card is die


def swept(course):
    me = position(course=course, perks=[WARES["broom"].perk], active="dark:foot*2", roll="light").run()
    me.race.apply(0, MoveTo(Place(0, 2)))
    return me


def test_a_perk_that_asks_names_itself_and_is_idle_once_the_race_is_won():
    me = swept("S . . . F")
    assert controls(me).sheet.title == "[perk] Broom: clear out a miss?"
    assert not is_idle_choice(me.race, 0)
    won = swept("S . F").race
    assert won.decision(0).ask is Ask.LOSE and is_idle_choice(won, 0)


def test_pass_lists_all_that_it_would_pay():
    me = position(active="dark:foot light:coin red blue", roll="light", cards="undercover-fish")
    assert controls(me).secondary.brief == "1[foot] 2[water-foot] 1[coin] 1[sword]"


@pytest.mark.parametrize(
    ("course", "active", "stop", "cause", "means"),
    [
        ("S to6f1 . . . . . . F", "dark:foot*2", 6, "The shortcut", "by shortcut"),
        ("S . ~ . F\n# . # . #\n# . . . #", "dark:foot*2 blue", 3, "Crossing water", "across water"),
    ],
)
def test_a_run_that_saves_steps_says_how(course, active, stop, cause, means):
    me = position("undercover-fish", course=course, active=active).run()
    prompt, move = prompt_of(me.race), MoveTo(Place(0, stop))
    prompt.select(move)
    assert f"{cause} makes that" in prompt.controls().sheet.text
    moved = events.Moved(0, tuple(prompt.stops.route(move.place)))
    for short in (False, True):
        assert means in round_line(me.table.setup, NAMES, SeatRound(Place(0, 0), [moved]), short=short)


def test_a_name_that_ends_a_sentence_brings_its_own_stop():
    told = SeatRound(Place(0, 0), [events.DieGained(0, Die.RED, True, 8)])
    assert (
        round_line(position("supah-general").table.setup, NAMES, told, short=True) == "Bought Supah General!"
    )
