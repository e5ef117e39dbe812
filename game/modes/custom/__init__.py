"""A table's own race: its rules, cards and course, and the file that holds them."""
