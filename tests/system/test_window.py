"""The window on its desktop: its size, and what the system asks of it."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from harness.desktop import Box
from harness.game import Game, GameCase, xdotool
from harness.processes import output_of, running, wait_for


def box_of(game: Game) -> Box:
    return game.reader.find("the window", lambda element: element.role == "frame").box()


class Window(GameCase):
    def test_it_opens_at_the_size_that_it_was_given_but_not_at_full_screen(self) -> None:
        game = self.launch()
        self.assertEqual(box_of(game)[2:], (800, 480))
        xdotool("windowsize", "--sync", game.window, 500, 700)
        wait_for("the size to be saved", (self.data / "settings.toml").exists)
        game.press("F11")
        game.reader.expect("full screen", lambda: box_of(game).width == 1280)
        self.assertEqual(game.close_window(), 0)
        self.assertEqual(box_of(self.launch())[2:], (500, 700))

    def test_it_follows_the_systems_high_contrast_and_large_text(self) -> None:
        def looks(game: Game) -> tuple[bool, int]:
            left_edge = box_of(game)._replace(width=8)
            plain = len(self.desktop.colours(left_edge)) == 1
            return plain, game.reader.see("Puzzle: Classic").box().width

        game = self.launch()
        game.reader.expect("the scenery", lambda: not looks(game)[0])
        usual_width = looks(game)[1]
        self.assertEqual(game.close_window(), 0)

        portal = [sys.executable, str(Path(__file__).parent / "harness/portal.py")]
        ping = ["dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/"]
        ping += ["org.freedesktop.DBus.GetNameOwner", "string:org.freedesktop.portal.Desktop"]
        with running(portal, self.desktop.env, self.desktop.log):
            wait_for("the portal", lambda: output_of(ping))
            game = self.launch()
            game.reader.expect("a plain look", lambda: looks(game)[0])
            self.assertGreater(looks(game)[1], usual_width + 5)

    def test_no_thread_wakes_at_rest(self) -> None:
        """Fails with release 1.7.0 of the library `blocking`, which Cargo.lock holds back."""
        threads = Path(f"/proc/{self.launch().process.pid}/task")

        def wake_ups() -> list[str]:
            statuses = "".join(status.read_text() for status in threads.glob("*/status"))
            return [line for line in statuses.splitlines() if line.startswith("voluntary")]

        def is_at_rest() -> bool:
            with suppress(OSError):  # A thread has just ended.
                before = wake_ups()
                time.sleep(3)
                return wake_ups() == before
            return False

        wait_for("three seconds in which nothing wakes", is_at_rest)

    def test_lc_messages_comes_before_lang(self) -> None:
        game = self.launch(env=os.environ | {"LANG": "de_DE.UTF-8", "LC_MESSAGES": "C"})
        game.reader.see("Scores")
