"""Generators of the pictures under assets/."""
