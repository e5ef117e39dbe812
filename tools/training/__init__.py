"""Learns the weights of `master` by self-play; `tools.train_bots` runs it."""
