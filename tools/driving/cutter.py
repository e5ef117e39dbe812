"""A proxy on loopback that loses what it carries when it is told to."""

import socket
import threading
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit


@dataclass
class _Wire:
    source: socket.socket
    sink: socket.socket
    to_host: bool
    is_mute: bool = False

    def carry(self) -> None:
        with suppress(OSError):
            while data := self.source.recv(65536):
                if not self.is_mute:
                    self.sink.sendall(data)
            if not self.is_mute:
                self.sink.shutdown(socket.SHUT_WR)


class Cutter:
    def __init__(self, link: str) -> None:
        port = self._port = urlsplit(link).port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.link = link.replace(f":{port}/", f":{self._listener.getsockname()[1]}/")
        self._wires: list[_Wire] = []
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                guest, _address = self._listener.accept()
                host = socket.create_connection(("127.0.0.1", self._port))
                for wire in (_Wire(guest, host, to_host=True), _Wire(host, guest, to_host=False)):
                    self._wires.append(wire)
                    threading.Thread(target=wire.carry, daemon=True).start()

    def mute(self, *, to_host: bool) -> None:
        """The present connections look open, and carry nothing that way."""
        for wire in self._wires.copy():
            wire.is_mute |= wire.to_host == to_host

    def cut(self) -> None:
        wires, self._wires = self._wires, []
        for wire in wires:
            with suppress(OSError):
                wire.source.shutdown(socket.SHUT_RDWR)
            wire.source.close()

    def close(self) -> None:
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.cut()
