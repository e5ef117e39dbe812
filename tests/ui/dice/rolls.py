import random

from game.rules.dice import DICE, FACES


def roll(count, seed):
    chance = random.Random(seed)
    return [(die, chance.choice(FACES[die])) for die in chance.choices(DICE, k=count)]
