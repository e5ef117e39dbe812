"""A race being played, with no screen and no socket: the host, a seat's link, prompts and words."""
