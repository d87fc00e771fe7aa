"""The real Orca on the private desktop, and what it says."""

import os
import re
import tempfile
from contextlib import ExitStack
from pathlib import Path

from .desktop import desktop
from .processes import eventually, running
from .synthesiser import synthesiser

# Another version can be tried by naming the program that starts it.
PROGRAM = os.environ.get("HANOI_ORCA", "orca")


class Orca:
    """Runs with its default settings until the stack is closed."""

    def __init__(self, stack: ExitStack) -> None:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self._utterances = stack.enter_context(synthesiser(folder / "speech"))
        self._heard = 0
        self._log = folder / "orca.log"
        env = {**desktop().env, "SPEECHD_ADDRESS": f"unix_socket:{folder / 'speech'}"}
        command = [PROGRAM, "--user-prefs", str(folder), "--disable", "braille"]
        log = stack.enter_context(self._log.open("wb"))
        self._process = stack.enter_context(running(command, env, log))
        # It heeds a request to end only after its next event.
        stack.callback(self._process.kill)
        self.hear("Screen reader on")

    def _speech(self) -> str:
        return " ".join(" ".join(self._utterances).split())

    def hear(self, words: str) -> str:
        """Waits for the words, in which `*` stands for any text, and gives what came before them."""
        pattern = re.compile(".*?".join(map(re.escape, words.split("*"))))
        eventually(
            lambda: pattern.search(self._speech(), self._heard) or self._process.poll() is not None
        )
        speech = self._speech()
        found = pattern.search(speech, self._heard)
        if not found:
            # Debian 12's library complains of each of AccessKit's cache messages.
            printed = re.sub(r"\n.*dbind-WARNING.*\n", "", self._log.read_text(errors="replace"))
            raise AssertionError(
                f"Orca did not say {words!r}\n  after: {speech[: self._heard][-200:]}\n"
                f"  it said: {speech[self._heard :]}\n  and printed: {printed}"
            )
        before, self._heard = speech[self._heard : found.start()], found.end()
        return before.strip()
