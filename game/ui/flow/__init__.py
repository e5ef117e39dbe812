"""Which screen follows which. Scenes reach this as `app.flow`, and never import one another.

Each scene is imported when it is first opened, so that the title opens fast.
"""

from game.ui.flow.seasons import Seasons
from game.ui.flow.visiting import Visits


class Flow(Seasons, Visits):
    """Its parts build on one another: `Menus`, `AroundRaces`, and then `Races` and `Seasons`, or `Visits`."""
