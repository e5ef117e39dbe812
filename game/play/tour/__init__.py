"""The two Tours with no screen: their stops, their feats, and what a player has won."""
