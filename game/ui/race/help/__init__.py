"""What each thing on the race screen is, for whoever asks."""
