"""Learns the weights of `normal` and `hard` by self-play; `tools.train_bots` runs it."""
