"""The GPU renderer against the software one, in a build that has both. `.ci/opengl` runs this."""

import os
import time
import unittest
from pathlib import Path

from harness.game import THREE_DISKS, Game, GameCase, xdotool
from harness.processes import wait_for
from PIL import Image, ImageChops, ImageFilter

SCREENSHOTS = Path("target/screenshots").resolve()
# With no vendor's library, OpenGL cannot start.
NO_DRIVER = {"__EGL_VENDOR_LIBRARY_FILENAMES": "none", "__GLX_VENDOR_LIBRARY_NAME": "none"}
# Each renderer smooths edges and places letters in its own way, so the pictures are blurred first.
BLUR = 3
MOST_LEVELS = 32
# A caret blinks.
MOST_UNLIKE = 0.002
# Where a win shows its time, which differs from game to game.
TIME_OF_WIN = (280, 55, 520, 115)


def unlike_share(one: Image.Image, other: Image.Image) -> float:
    """The share of the pixels that differ plainly."""
    blurred = (it.filter(ImageFilter.GaussianBlur(BLUR)) for it in (one, other))
    counts = ImageChops.difference(*blurred).convert("L").histogram()
    return sum(counts[MOST_LEVELS:]) / sum(counts)


class Renderers(GameCase):
    def still_picture(self, game: Game) -> Image.Image:
        x, y, width, height = game.reader.find("the window", lambda it: it.role == "frame").box()
        xdotool("mousemove", 0, 0)
        seen: list[Image.Image] = []

        def is_still() -> bool:
            time.sleep(0.5)
            screen = Image.frombytes("RGB", self.desktop.size, self.desktop.pixels(), "raw", "BGRX")
            seen.append(screen.crop((x, y, x + width, y + height)))
            return len(seen) > 2 and unlike_share(seen[-3], seen[-1]) < MOST_UNLIKE / 4

        wait_for("a still picture", is_still)
        return seen[-1]

    def tour(self, on_gpu: bool) -> dict[str, Image.Image]:
        """Visits the main screens and wins a game."""
        self.data = self.scratch / f"data-{on_gpu}"
        env = os.environ | ({} if on_gpu else NO_DRIVER)
        pictures = {}
        for label in ("Journey", "Scores", "Watch", "Start"):
            game = self.launch("--disks 3 --level practice", env)
            maps = Path(f"/proc/{game.process.pid}/maps")
            pictures["setup"] = self.still_picture(game)
            self.assertEqual("softbuffer" not in maps.read_text(), on_gpu)
            game.click(f"{label}*")
            if label == "Watch":
                game.press("End")
            pictures[label.lower()] = self.still_picture(game)
            if label == "Start":
                game.move_by_drags(THREE_DISKS)
                game.await_ending("Won in 7 moves*")
                pictures["win"] = self.still_picture(game)
                pictures["win"].paste("black", TIME_OF_WIN)
            self.assertEqual(game.close_window(), 0)
        return pictures

    def test_the_main_screens_look_the_same_and_a_game_is_won_on_each(self) -> None:
        gpu, software = self.tour(on_gpu=True), self.tour(on_gpu=False)
        for name in gpu:
            with self.subTest(name):
                gpu[name].save(SCREENSHOTS / f"{name}-gpu.png")
                software[name].save(SCREENSHOTS / f"{name}-software.png")
                self.assertLess(unlike_share(gpu[name], software[name]), MOST_UNLIKE)


if __name__ == "__main__":
    unittest.main()
