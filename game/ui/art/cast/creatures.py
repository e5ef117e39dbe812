"""The eight runners, by id."""

from game.ui.art.cast import bull, chick, elephant, fox, frog, octopus, rabbit, robot

CREATURES = {
    "fox": fox.CREATURE,
    "robot": robot.CREATURE,
    "chick": chick.CREATURE,
    "elephant": elephant.CREATURE,
    "frog": frog.CREATURE,
    "rabbit": rabbit.CREATURE,
    "octopus": octopus.CREATURE,
    "bull": bull.CREATURE,
}
