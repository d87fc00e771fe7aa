"""A private desktop session: a display, a session bus and a window manager, but no sound card."""

import os
import tempfile
from contextlib import ExitStack
from pathlib import Path

from .processes import running, wait_for


class Session:
    """Lasts until the stack is closed. What is started with `env` runs in it."""

    size = (1280, 800)

    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="hanoi-")))
        self.log = stack.enter_context((self.folder / "session.log").open("wb"))
        no_card, bus = self.folder / "alsa.conf", self.folder / "session-bus"
        no_card.write_text("pcm.!default { type hw card absent }\n")
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            "LANG": "C.UTF-8",
            "ALSA_CONFIG_PATH": str(no_card),
            "GSETTINGS_BACKEND": "memory",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={bus}",
        }
        number = next(filter(self._takes_display, range(80, 100)), None)
        if number is None:
            raise AssertionError("Xvfb could start none of the displays :80 to :99")
        self.env["DISPLAY"] = f":{number}"
        self._start("dbus-daemon", "--session", f"--address=unix:path={bus}")
        wait_for("the session bus", bus.exists)
        ready = self.folder / "openbox-ready"
        self._start("openbox", "--startup", f"touch '{ready}'")
        wait_for("the window manager", ready.exists)

    def display_options(self) -> list[str]:
        """More flags for Xvfb."""
        return []

    def _start(self, *command: str) -> None:
        self._stack.enter_context(running(command, self.env, self.log))

    def _takes_display(self, number: int) -> bool:
        command = ["Xvfb", f":{number}", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
        command += ["-screen", "0", "{}x{}x24".format(*self.size), *self.display_options()]
        output = self.folder / "display.log"
        with output.open("wb") as log:
            server = self._stack.enter_context(running(command, self.env, log))
        wait_for(
            "the display",
            lambda: server.poll() is not None or str(number) in output.read_text().splitlines(),
        )
        return server.poll() is None
