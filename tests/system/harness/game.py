"""The real program on the private desktop, with a mouse and a keyboard."""

import csv
import os
import subprocess
import tempfile
import time
import unittest
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from .desktop import desktop
from .processes import PATIENCE, output_of, running, wait_for
from .reader import Reader

PROGRAM = str(Path(os.environ.get("HANOI_PROGRAM", "target/debug/hanoi")).resolve())
# The published shortest solution.
THREE_DISKS = ("ac", "ab", "cb", "ac", "ba", "bc", "ac")
# For how many seconds a control that has only just appeared may ignore a press.
DEAF_FOR = 0.5


def xdotool(*arguments: object) -> None:
    subprocess.run(["xdotool", *map(str, arguments)], check=True, timeout=PATIENCE)


class Game:
    """A window that has opened and has the keyboard."""

    def __init__(self, process: subprocess.Popen[bytes], reader: Reader, focus: str) -> None:
        self.process = process
        self.reader = reader
        search = [
            "xdotool",
            "search",
            "--all",
            "--onlyvisible",
            "--pid",
            str(process.pid),
        ]
        search += ["--name", "^Tower of Hanoi$"]
        wait_for("the window", lambda: process.poll() is not None or output_of(search))
        if process.poll() is not None:
            raise AssertionError(f"the game ended at once, with status {process.returncode}")
        self.window = output_of(search)
        self.bring_forward()
        reader.see_focus(focus)

    def bring_forward(self) -> None:
        def has_keyboard() -> bool:
            output_of(["xdotool", "windowactivate", self.window])
            return output_of(["xdotool", "getwindowfocus"]) == self.window

        wait_for("the window to take the keyboard", has_keyboard)

    def press(self, *keys: str) -> None:
        if "Return" in keys:
            time.sleep(DEAF_FOR)
        xdotool("key", *keys)

    def point_at(self, needle: str) -> None:
        geometry = output_of(["xdotool", "getwindowgeometry", "--shell", self.window])
        size = {key: int(value) for key, value in (line.split("=") for line in geometry.split())}
        x = size["WIDTH"] * (2 * "abc".index(needle) + 1) // 6
        xdotool("mousemove", "--window", self.window, x, size["HEIGHT"] // 2)

    def click(self, label: str) -> None:
        self.reader.see(label)
        time.sleep(DEAF_FOR)
        box = self.reader.see(label).box()
        xdotool("mousemove", box.x + box.width // 2, box.y + box.height // 2, "click", 1)

    def start(self) -> None:
        self.press("Return")
        self.reader.see("Moves: 0 / *")

    def move_by_keys(self, moves: Iterable[str]) -> None:
        self.press(*"".join(moves))

    def move_by_clicks(self, moves: Iterable[str]) -> None:
        for needle in "".join(moves):
            self.point_at(needle)
            xdotool("click", 1)

    def move_by_drags(self, moves: Iterable[str]) -> None:
        for move in moves:
            self.point_at(move[0])
            xdotool("mousedown", 1)
            self.point_at(move[1])
            xdotool("mouseup", 1)

    def await_ending(self, headline: str) -> None:
        """Waits until the end of the game is on show and takes input."""
        self.reader.see(headline)
        time.sleep(DEAF_FOR + 0.1)

    def sign(self, name: str) -> None:
        self.await_ending("Won in *")
        self.reader.see_focus("Your name")
        xdotool("type", name)
        self.press("Return")

    def tab_to(self, label: str) -> None:
        """Presses Tab until the control has the focus."""
        passed = [self.reader.focus()]
        while passed[-1].label != label:
            self.press("Tab")
            passed.append(self.reader.focus(other_than=passed[-1]))
            if passed[-1] in passed[:-1]:
                raise AssertionError(f"Tab never reaches {label!r}: {list(map(str, passed))}")

    def close_window(self) -> int:
        """Closes it as the title bar's button does, and gives the exit status."""
        subprocess.run(["wmctrl", "-i", "-c", self.window], check=True)
        return self.process.wait(PATIENCE)

    def crash(self) -> None:
        self.process.kill()
        self.process.wait(PATIENCE)


class GameCase(unittest.TestCase):
    """Gives each check an empty data folder, and fails it if the game prints what it should not.

    The desktop has no sound card, so every check also shows that ALSA's complaints are kept quiet.
    """

    def setUp(self) -> None:
        self.desktop = desktop()
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.data = self.scratch / "data"
        self.data.mkdir()
        self.log = self.scratch / "output.log"
        self.log.touch()
        self.may_complain = False
        self.addCleanup(self._check_output)

    def _check_output(self) -> None:
        lines = self.log.read_text(errors="replace").splitlines()
        if self.may_complain:
            lines = [line for line in lines if not line.startswith("hanoi: ") or "panic" in line]
        self.assertEqual(lines, [], "the game printed this")

    def spawn(
        self, flags: Sequence[str], env: Mapping[str, str], wrapper: Sequence[str] = ()
    ) -> subprocess.Popen[bytes]:
        command = [*wrapper, PROGRAM, "--data-dir", str(self.data), *flags]
        with self.log.open("ab") as log:
            return self.enterContext(running(command, env, log))

    def launch(
        self,
        flags: str = "--disks 3 --level easy",
        env: Mapping[str, str] = os.environ,
        wrapper: Sequence[str] = (),
        focus: str = "Start",
    ) -> Game:
        process = self.spawn(flags.split(), env, wrapper)
        reader = Reader(process.pid)
        self.addCleanup(reader.close)
        return Game(process, reader, focus)

    def scores(self) -> list[str]:
        """The leaderboard's rows, without the columns that vary: the time and the date."""
        path = self.data / "leaderboard.csv"
        rows = csv.DictReader(path.read_text("utf-8-sig").splitlines() if path.exists() else [])
        columns = ("name", "level", "disks", "variant", "moves", "points")
        return [",".join(row[column] for column in columns) for row in rows]

    def expect_scores(self, *rows: str) -> None:
        wait_for("a score in the file", self.scores)
        self.assertEqual(self.scores(), list(rows))
