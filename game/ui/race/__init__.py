"""A race on the screen: events become animation, and presses become actions."""
