"""Stands in for Speech Dispatcher, and keeps what it is asked to say."""

import html
import re
import socketserver
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# The replies that have to carry a value. Any other command is simply agreed to.
REPLIES = {
    "HISTORY": "245-1\r\n245 OK",
    "GET": "251-0\r\n251 OK",
    "CHAR": "225-1\r\n225 OK",
    "KEY": "225-1\r\n225 OK",
}


@contextmanager
def synthesiser(socket: Path) -> Iterator[list[str]]:
    """Serves the socket for the length of the block. The list grows by each utterance."""
    utterances: list[str] = []

    class Client(socketserver.StreamRequestHandler):
        def reply(self, text: str) -> None:
            self.wfile.write(f"{text}\r\n".encode())

        def handle(self) -> None:
            lines = (line.decode().rstrip("\r\n") for line in self.rfile)
            for line in lines:
                command = line.split(" ")[0].upper()
                if command == "SPEAK":
                    self.reply("230 OK")
                    marked_up = " ".join(iter(lambda: next(lines, "."), "."))
                    utterances.append(html.unescape(re.sub("<[^>]*>", "", marked_up)))
                    self.reply("225-1\r\n225 OK")
                else:
                    self.reply(REPLIES.get(command, "200 OK"))

    class Server(socketserver.ThreadingUnixStreamServer):
        daemon_threads = True

    with Server(str(socket), Client) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield utterances
        finally:
            server.shutdown()
            socket.unlink()
