"""A loopback TCP proxy that can fail as a phone's network does: silently."""

import socket
import threading
from contextlib import suppress


def _close(ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()


class Proxy:
    def __init__(self, port):
        self._target = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._ends = []
        self._dead = set()
        self._down = False
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        _close([self._listener, *self._ends])

    def unplug(self):
        """Open connections close, and new ones fail."""
        self._down = True
        _close(self._ends)

    def cut(self):
        """Open connections carry nothing ever again, not even a close. New ones fail."""
        self._down = True
        self._dead.update(self._ends)

    def mend(self):
        self._down = False

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if self._down:
                    near.close()
                    continue
                far = socket.create_connection(self._target)
                self._ends += [near, far]
                for way in [(near, far), (far, near)]:
                    threading.Thread(target=self._forward, args=way, daemon=True).start()

    def _forward(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._dead:
                    sink.sendall(data)
            if source not in self._dead:
                sink.shutdown(socket.SHUT_WR)
