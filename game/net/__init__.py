"""The same link over a socket, and what serves the phone's page. docs/protocol.md describes what is sent."""
