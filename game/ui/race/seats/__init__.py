"""From a press to an answer: who holds each seat, and what their presses do."""
