"""Draws a course: its scenery as Tiled shows it, and its marks above that."""
