"""The checks' session, with an accessibility bus and a screen that can be read."""

import atexit
import functools
import os
import signal
import struct
from contextlib import ExitStack
from typing import NamedTuple

from .processes import output_of, wait_for
from .session import Session


class Box(NamedTuple):
    """A part of the screen, in pixels."""

    x: int
    y: int
    width: int
    height: int


class Desktop(Session):
    """Replaces this process's environment, so that nothing it starts meets the user's desktop."""

    def __init__(self, stack: ExitStack) -> None:
        super().__init__(stack)
        os.environ.clear()
        os.environ.update(self.env)
        # Programs publish their controls only while a screen reader is announced.
        announce = [
            "dbus-send",
            "--print-reply",
            "--dest=org.a11y.Bus",
            "/org/a11y/bus",
        ]
        announce += ["org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status"]
        announce += ["string:IsEnabled", "variant:boolean:true"]
        wait_for("the accessibility bus", lambda: output_of(announce))

    def display_options(self) -> list[str]:
        return ["-fbdir", str(self.folder)]

    def pixels(self) -> bytes:
        """The screen, row after row, with four bytes a pixel: blue, green, red and one unused."""
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        # An XWD file: a header, then a palette of 12 bytes an entry.
        header = struct.unpack_from(">20I", dump)
        return dump[header[0] + 12 * header[19] :]

    def colours(self, box: Box) -> set[bytes]:
        """The colours on show in a part of the screen, as blue, green and red."""
        pixels = self.pixels()
        return {
            pixels[at : at + 3]
            for y in range(box.y, box.y + box.height, 2)
            for x in range(box.x, box.x + box.width, 2)
            for at in [4 * (y * self.size[0] + x)]
        }


@functools.cache
def desktop() -> Desktop:
    """The one desktop, which starts at the first call and ends with this process."""
    stack = ExitStack()
    atexit.register(stack.close)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    return Desktop(stack)
