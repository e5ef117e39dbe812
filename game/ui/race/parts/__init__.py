"""What the race screen is drawn from."""
