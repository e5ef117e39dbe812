"""This PC at another's table. docs/online.md describes it."""
