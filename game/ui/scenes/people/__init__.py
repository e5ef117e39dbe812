"""Records by name, and renaming, merging and deleting people."""
