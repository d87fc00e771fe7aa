"""A long log of games, in the terminal and in the window."""

import json
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from commands import in_turn
from figure import Figure, Programs, require
from long_list import FEW, MANY, SCORES_BUTTON, Watched, growth
from screen import SMALL, opened
from window import LAUNCHES

DISKS = 5
# In an 800×480 window.
PROGRESS_TAB = (720, 36)


def _solution(disks: int, source: str, goal: str, spare: str) -> list[str]:
    if disks == 0:
        return []
    before = _solution(disks - 1, source, spare, goal)
    return [*before, source + goal, *_solution(disks - 1, spare, goal, source)]


def _folder_with(games: int, parent: str) -> str:
    """A data folder whose games are all one player's, in one list."""
    dice, moves = random.Random(games), _solution(DISKS, "A", "C", "B")
    game = {"version": 1, "name": "anonymous", "date": "2026-01-01", "level": "easy"}
    game |= {"variant": "classic", "start": "A" * DISKS, "goal": "C" * DISKS, "ranked": True}
    folder = Path(parent, str(games))
    folder.mkdir()
    with (folder / "games.jsonl").open("w") as log:
        for _ in range(games):
            timed = " ".join(f"{move}{dice.randint(300, 1200)}" for move in moves)
            print(json.dumps(game | {"moves": timed}), file=log)
    return str(folder)


def _launch(programs: Programs, empty: str, full: str) -> Figure:
    times: dict[str, list[float]] = {empty: [], full: []}
    for _ in range(LAUNCHES):
        for folder, samples in times.items():
            with opened([programs.hanoi, "--data-dir", folder]) as window:
                samples.append(window.seconds_to_paint * 1000)
    without, with_log = map(median, times.values())
    detail = f"{with_log:.1f} ms; with none {without:.1f}"
    # Two medians of the same launch differ by a few per cent.
    return Figure("launch with 10,000 games", with_log / without, 1.05, "× none", detail)


def _progress(programs: Programs, folder: str) -> Figure:
    with opened([programs.hanoi, "--data-dir", folder, "--disks", str(DISKS)]) as window:
        window.resize(SMALL)
        game = Watched(window)
        window.point_at(*SCORES_BUTTON)
        window.click()
        game.linger(1)
        game.take_milliseconds()
        with game.changing_the_rows("Progress"):
            window.point_at(*PROGRESS_TAB)
            window.click()
        game.linger(1)
        with game.changing_the_rows("picking a game"):
            window.point_at(200, 350)
            window.click()
    return Figure("longest stall in Progress", game.take_milliseconds(), 50, "ms", "10,000 games")


def games(programs: Programs) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as parent:
        folders = [_folder_with(count, parent) for count in (0, FEW, MANY)]
        yield _launch(programs, folders[0], folders[1])
        yield _progress(programs, folders[1])
        listing = ["games", "--format", "csv"]
        none, few, many = in_turn([[programs.hanoi, "--data-dir", it, *listing] for it in folders])
    require(many.output.count("\n") == 1 + MANY, "every game is listed")
    yield from growth("replay and list 100,000 games", none, few, many)
