"""The tutorial: a short race that begins with scripted dice, and a coach who explains it."""
