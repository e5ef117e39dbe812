"""Makes a new course from a seed, as an ordinary Tiled map.

A record names a generated course by its recipe alone, and finds its scenery by making it again. So a recipe
must give the same course for ever: the arithmetic here is exact or correctly rounded, nothing depends on
the order of a set, and a test pins the result.
"""

from game.courses.generator.landscapes import LANDSCAPES
from game.courses.generator.layout import LENGTHS
from game.courses.generator.recipe import SEEDS, USUAL_LENGTH, Recipe, bare_course, generate, keep

__all__ = ["LANDSCAPES", "LENGTHS", "SEEDS", "USUAL_LENGTH", "Recipe", "bare_course", "generate", "keep"]
