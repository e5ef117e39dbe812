"""Between the races of a cup, and after them. Each screen needs only a `Cup` and who sits where."""
