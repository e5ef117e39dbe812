"""Dice on the screen: flat faces, and the tray in which they are tossed."""
