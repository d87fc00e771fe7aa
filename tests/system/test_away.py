"""The player goes to another window, or the display itself goes."""

import os
from pathlib import Path

from harness.game import THREE_DISKS, Game, GameCase, xdotool
from harness.processes import PATIENCE, running, wait_for


class Away(GameCase):
    def test_another_window_pauses_a_scramble_which_stays_ranked(self) -> None:
        game = self.launch("--disks 1 --level easy --variant scrambled")
        game.start()
        start = game.reader.see("Needle *: disk 1").label[len("Needle ")].lower()
        self.spawn([], os.environ)
        game.reader.see("Paused")
        self.resume(game)
        game.move_by_keys([f"{start}c"])
        game.sign("Ada")
        self.expect_scores("Ada,easy,1,scrambled,1,1")

    def test_another_workspace_pauses_a_game(self) -> None:
        game = self.launch()
        game.start()
        game.move_by_keys(THREE_DISKS[:1])
        game.reader.see("Needle C: disk 1")
        self.addCleanup(xdotool, "set_desktop", 0)
        xdotool("set_desktop", 1)
        game.reader.see("Paused")
        self.resume(game)
        game.reader.see("Needle C: disk 1")

    def resume(self, game: Game) -> None:
        game.bring_forward()
        game.reader.see_focus("Resume", "Paused")
        game.press("Return")
        game.reader.see_focus("Needle *")

    def test_a_lost_display_ends_it_with_a_message_and_loses_nothing(self) -> None:
        self.may_complain = True
        sheet = self.scratch / "sheet.toml"
        sheet.write_text("[[problem]]\ndisks = 3\n")
        # At rest Xlib is the first to notice. In a window that is being resized, winit often is.
        for name, resizes in (("resting", 0), ("busy", 30)):
            with self.subTest(name):
                self.log.write_text("")
                game = self.launch(f"--problems {sheet} --participant {name}")
                game.press("Return")
                game.reader.see("Needle A: disks 3, 2, 1")
                resizing = [
                    word
                    for width in range(700, 700 + resizes)
                    for word in ("windowsize", game.window, width, 500, "sleep", 0.01)
                ]
                xdotool(*resizing, "windowkill", game.window)
                self.assertEqual(game.process.wait(PATIENCE), 2)
                self.assertEqual(
                    self.log.read_text(), "hanoi: the connection to the display was lost\n"
                )
                (trials,) = self.data.glob(f"results/*_{name}_*-trials.csv")
                self.assertIn(",interrupted,", trials.read_text())

    def test_a_lost_wayland_compositor_ends_it_with_the_same_message(self) -> None:
        self.may_complain = True
        weston = ["weston", "--backend=headless-backend.so", "--socket=compositor"]
        with running([*weston, "--shell=kiosk-shell.so"], self.desktop.env, self.desktop.log):
            wait_for("the compositor", (self.desktop.folder / "compositor").exists)
            game = self.spawn([], os.environ | {"WAYLAND_DISPLAY": "compositor"})
            memory = Path(f"/proc/{game.pid}/maps")
            wait_for("a frame", lambda: "memfd:softbuffer" in memory.read_text())
        self.assertEqual(game.wait(PATIENCE), 2)
        self.assertIn("hanoi: the connection to the display was lost\n", self.log.read_text())
        self.assertNotIn("panic", self.log.read_text())
        self.log.write_text("")  # Wayland's own library complains too.
