"""The Tour, and the screens behind it: the daily race, race codes and personal records."""
