"""The steps of which a seat's agenda is made. A half-resolved card is a few of these."""
