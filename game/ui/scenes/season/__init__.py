"""The Season's screens. `game/ui/flow/seasons.py` says which follows which."""
