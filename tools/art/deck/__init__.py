"""The drawings on the cards."""
