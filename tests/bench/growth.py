"""What the real window gains in many games. It takes half an hour, so it runs only by name."""

import json
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import usage
from figure import Figure, Programs, require
from screen import opened, screen

GAMES, SETTLED_AFTER = 1200, 600
# In seconds: new controls take no press for a moment, and a win's wait for its disk to land.
AFTER_WIN, AFTER_SAVE = 0.9, 0.5


def games(programs: Programs) -> Iterator[Figure]:
    sizes = {}
    flags = ["--mute", "--kiosk", "--disks", "2"]
    with (
        tempfile.TemporaryDirectory() as folder,
        opened([programs.hanoi, *flags, "--data-dir", folder]) as window,
    ):
        window.press("Return")
        for game in range(1, GAMES + 1):
            for key in "abacbc":
                window.press(key)
            # The first saves the win, and the second plays again.
            for pause in (AFTER_WIN, AFTER_SAVE):
                time.sleep(pause)
                window.press("Return")
                require(screen().events(1), "the window answers")
            if game % 200 == 0:
                sizes[game] = usage.allocated_megabytes(window.pid)
                print(f"{game} games: {sizes[game]:.2f} MB", file=sys.stderr)
        lines = Path(folder, "usage.jsonl").read_text().splitlines()
    # The last five minutes of them are not written yet.
    wins = sum(json.loads(line)["wins"] for line in lines)
    require(wins >= GAMES - 300, f"the games are won, not just {wins}")
    detail = ", ".join(f"{size:.1f}" for size in sizes.values()) + " MB after each 200 games"
    growth = sizes[GAMES] - sizes[SETTLED_AFTER]
    yield Figure(f"memory gained from game {SETTLED_AFTER} to {GAMES}", growth, 3, "MB", detail)
