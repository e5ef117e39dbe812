"""The Season: a solo run of five races, in which every choice lasts. docs/season.md describes it."""
