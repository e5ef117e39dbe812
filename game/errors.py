"""The error that every layer above the rules raises for bad input."""


class InputError(Exception):
    """Something that a person gave is wrong. The message is one or two plain lines that name the cause."""
