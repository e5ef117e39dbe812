"""What a host puts up with. Past a limit the sender is told why and dropped, and the race goes on."""

from game.rules.setup import MOST_SEATS

MESSAGE_BYTES = 16 * 1024
MESSAGES_A_SECOND = 30
CONNECTIONS = 32
HELLO_SECONDS = 5.0

UNSENT_MESSAGES = 500
"""A client with more than this waiting for it has stopped reading."""
SEND_SECONDS = 15.0
SLOWEST_BYTES_A_SECOND = 20_000
"""One message may take `SEND_SECONDS`, and what its size needs at this rate."""

FILES_AT_ONCE = 20
"""What one page may be fetching. Through a proxy that speaks HTTP/2, a browser asks for all at once."""
SOCKETS = CONNECTIONS + MOST_SEATS * FILES_AT_ONCE
"""Including those that fetch the page's files, or have said nothing yet. macOS allows 256 open files."""
MEMBERS = 2 * CONNECTIONS
"""Past this many, the first-come of the watchers who have gone is forgotten."""

NOTICE_BYTES = 17 * 2**20
"""What a guest puts up with in one message: the largest record, and a little more."""

LAST_PORT = 65535
