"""An exhibit on a desktop, left to itself."""

import os
import subprocess
import sys
import time
from pathlib import Path

from harness.desktop import Box
from harness.game import GameCase, xdotool
from harness.processes import output_of, running, wait_for
from harness.reader import Reader

SAVER_SECONDS = 14


def is_on_bus(name: str) -> bool:
    ask = ["dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/"]
    return bool(output_of([*ask, "org.freedesktop.DBus.GetNameOwner", f"string:{name}"]))


class Exhibit(GameCase):
    def shows_a_picture(self) -> bool:
        return len(self.desktop.colours(Box(540, 300, 200, 200))) > 8

    def test_the_x_servers_screen_saver_covers_a_game_but_no_exhibit(self) -> None:
        self.addCleanup(subprocess.run, ["xset", "s", "default", "s", "reset"], check=True)
        subprocess.run(["xset", "s", "noblank", "s", str(SAVER_SECONDS)], check=True)
        game = self.launch("--kiosk")
        time.sleep(SAVER_SECONDS + 3)
        self.assertTrue(self.shows_a_picture())
        game.crash()
        self.launch()
        wait_for("the game", self.shows_a_picture)
        wait_for("the screen saver", lambda: not self.shows_a_picture())

    def test_the_desktops_screen_saver_is_held_off_while_it_runs(self) -> None:
        saver = [sys.executable, "-Wignore", str(Path(__file__).parent / "harness/screen_saver.py")]
        askers = self.scratch / "askers"
        with askers.open("wb") as log, running(saver, self.desktop.env, log):
            wait_for("the screen saver", lambda: is_on_bus("org.freedesktop.ScreenSaver"))
            self.assertEqual(self.launch().close_window(), 0)
            self.launch("--kiosk")
            wait_for("a request", askers.read_text)
            time.sleep(1)
            (asker,) = askers.read_text().split()
            self.assertTrue(is_on_bus(asker), "a request ends with its connection")

    def test_the_window_that_holds_each_frames_leavings_is_replaced_between_visits(self) -> None:
        (self.data / "settings.toml").write_text("[kiosk]\nidle_seconds = 10\n")
        game = self.launch("--kiosk", os.environ | {"HANOI_FRAMES_PER_WINDOW": "200"})
        search = ["xdotool", "search", "--all", "--pid", str(game.process.pid)]
        search += ["--name", "^Tower of Hanoi$"]
        wait_for("one new window", lambda: output_of(search) not in ("", game.window))
        self.assertNotIn(game.window, output_of(search).split())
        wait_for("its picture", self.shows_a_picture)

        reader = Reader(game.process.pid)
        self.addCleanup(reader.close)
        frame = reader.find("the window", lambda element: element.role == "frame")
        reader.expect("full screen", lambda: frame.box()[2:] == self.desktop.size)
        xdotool("mousemove", 640, 400, "click", 1)
        reader.see("Needle A: disks 3, 2, 1")
