"""Where a race is made ready: who sits where, and which race they run."""
