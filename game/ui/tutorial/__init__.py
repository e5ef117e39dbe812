"""The tutorial: a short race with scripted dice, and a coach who explains it."""
