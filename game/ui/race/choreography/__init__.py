"""How each event looks and sounds. A script changes what is shown only once its cause has landed."""

from game.ui.race.choreography.scripts import script_for

__all__ = ["script_for"]
