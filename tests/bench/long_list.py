"""A long leaderboard, in the terminal and in the window."""

import random
import string
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import usage
from commands import Run, in_turn
from figure import Figure, Programs, require
from harness.processes import PATIENCE
from screen import SMALL, Window, opened

FEW, MANY = 10_000, 100_000
HEADER = "name,seconds,level,disks,variant,moves,points,date\n"
# The name in the last place.
SLOWEST = "tortoise"
# Places in an 800×480 window.
SCORES_BUTTON, A_ROW = (712, 32), (400, 250)
WHEEL_UP = 4


def _folder_with(rows: int, parent: str) -> Path:
    """A data folder whose scores are all in one list, in no order."""
    dice = random.Random(rows)
    scores = [(SLOWEST, 5000.0)] * min(rows, 1)
    for _ in range(rows - 1):
        name = "".join(dice.choices(string.ascii_letters, k=12))
        scores.append((name, dice.uniform(10, 1000)))
    lines = (f"{name},{it:.2f},easy,1,classic,1,1,2026-01-01\n" for name, it in scores)
    folder = Path(parent, str(rows))
    folder.mkdir()
    (folder / "leaderboard.csv").write_text(HEADER + "".join(lines))
    return folder


def scores(programs: Programs) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as parent:
        folders = [_folder_with(rows, parent) for rows in (1, FEW, MANY)]
        # Each run works on a fresh copy, as a saved file is already sorted.
        script = 'cp "$1/leaderboard.csv" "$1/copy"; exec "$0" --data-dir "$1/copy" "${@:2}"'
        rename = ["scores", "rename", SLOWEST, "hare"]
        for folder in folders:
            (folder / "copy").mkdir()
        one, few, many = in_turn(
            [["bash", "-c", script, programs.hanoi, str(it), *rename] for it in folders]
        )
        saved = (folders[-1] / "copy/leaderboard.csv").read_text().splitlines()
    require(len(saved) == 1 + MANY and saved[-1].startswith("hare,"), "all is saved")
    yield from growth("load and save 100,000 rows", one, few, many)


def growth(what: str, least: Run, few: Run, many: Run) -> Iterator[Figure]:
    """How time and memory grow from FEW to MANY. The cost of starting would flatter the ratios."""
    small, large = ((it.seconds - least.seconds) * 1000 for it in (few, many))
    yield Figure(what, large / small, 15, "× 10,000", f"{large:.0f} ms; 10,000 take {small:.0f}")
    small, large = (it.peak_megabytes - least.peak_megabytes for it in (few, many))
    detail = f"{large:.1f} MB; 10,000 take {small:.1f}"
    yield Figure("its peak memory", large / small, 15, "× 10,000", detail)


class Watched:
    """A window that is pinged without a break while it is used."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.longest_wait = 0.0

    def until(self, what: str, done: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while True:
            self.longest_wait = max(self.longest_wait, self.window.seconds_to_answer())
            if done():
                return
            require(time.monotonic() < deadline, what)
            time.sleep(0.002)

    def linger(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self.until("time passes", lambda: time.monotonic() > end)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.window.press(key)
            self.linger(0.05)

    @contextmanager
    def changing_the_rows(self, what: str) -> Iterator[None]:
        """Waits for the lower half of the window to change, where no caret blinks."""

        def rows() -> bytes:
            picture = self.window.picture()
            return picture[len(picture) // 2 :]

        before = rows()
        yield
        self.until(f"{what} changes the rows", lambda: rows() != before)

    def take_milliseconds(self) -> float:
        longest, self.longest_wait = self.longest_wait, 0.0
        return longest * 1000


def stalls(programs: Programs) -> Iterator[Figure]:
    waits: dict[str, float] = {}
    with tempfile.TemporaryDirectory() as parent:
        folder = _folder_with(MANY, parent)
        file = folder / "leaderboard.csv"
        command = [programs.hanoi, "--data-dir", str(folder), "--mute", "--disks", "1"]
        with opened(command) as window:
            window.resize(SMALL)
            game = Watched(window)
            game.linger(1)
            read = usage.bytes_read(window.pid) + file.stat().st_size
            window.point_at(*SCORES_BUTTON)
            window.click()
            game.until("Scores opens", lambda: usage.bytes_read(window.pid) >= read)
            game.linger(1)
            waits["load"] = game.take_milliseconds()

            with game.changing_the_rows("a search"):
                game.press(*SLOWEST)
            waits["search"] = game.take_milliseconds()

            for _ in range(20):
                with game.changing_the_rows("Page Up"):
                    game.press("Prior")
            for _ in range(20):
                with game.changing_the_rows("the wheel"):
                    window.point_at(*A_ROW)
                    window.click(WHEEL_UP)
                    game.linger(0.05)
            waits["scroll"] = game.take_milliseconds()

            game.press("Escape", "Return", "a", "c")
            game.linger(1.2)
            game.press(*"hare")
            unsaved = file.stat().st_ino
            game.press("Return")
            game.until("the win is saved", lambda: file.stat().st_ino != unsaved)
            game.linger(1)
            waits["save"] = game.take_milliseconds()
        saved = file.read_text().splitlines()
    require(len(saved) == 2 + MANY and saved[1].startswith("hare,"), "the win is first")
    detail = "; ".join(f"{what} {wait:.0f}" for what, wait in waits.items())
    yield Figure("longest stall with 100,000 rows", max(waits.values()), 50, "ms", detail)
