"""How `normal`, `hard` and `master` think.

Everything is measured in *worth*: minus the rounds that a runner still needs to finish, as a network
learned them by self-play. Higher is better, and 0.1 is a tenth of a round saved.
"""
