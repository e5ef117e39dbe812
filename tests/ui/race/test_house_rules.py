"""House rules and a sprint in the window."""

from dataclasses import replace

from game.courses.setups import build_setup
from game.play.seats.devices import LEFT_KEYS
from game.rules import Ask, Die, Numbers
from game.ui.input.intents import Command
from game.ui.race.layout import Shot
from tools.driving.playing import asked, open_race, pause_for_thought, race_of, until

FRIDAY = replace(build_setup(), numbers=Numbers(foot_price=2, sprint=25), name="Friday")
CHEAP_FOOT = "A [foot] costs 2[money], not 4."


def test_a_sprint_tells_its_rules_and_opens_in_the_shop(driver):
    driver.drawing = False
    scene = open_race(driver, LEFT_KEYS, "baseline", setup=FRIDAY, speed=5)
    assert "Friday" in driver.words() and CHEAP_FOOT in " ".join(driver.words())
    until(driver, lambda: asked(scene, 0) is Ask.SHOP)
    assert scene.arena.director.shot is Shot.SHOP and not scene.is_loading
    pause_for_thought(driver)
    driver.press(LEFT_KEYS, Command.CONFIRM)
    until(driver, lambda: asked(scene, 0) is Ask.SHOP)
    driver.press(LEFT_KEYS, Command.PASS)
    until(driver, lambda: asked(scene, 0) is Ask.DRAW)
    assert race_of(scene).round == 1 and Die.PURPLE in scene.desks[0].prompt.dice_to_throw()

    driver.press(LEFT_KEYS, Command.MENU)
    assert "Friday" in driver.words() and CHEAP_FOOT in " ".join(driver.words())
    driver.click("Rules")
    assert "with 25[coin]" in " ".join(driver.words())
