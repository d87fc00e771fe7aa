"""What the window's frames cost, and how soon it answers."""

import time
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

import usage
from figure import Figure, Programs, require
from long_list import Watched
from screen import LARGE, SMALL, Window, is_repaint, opened, screen
from window import TEN_DISKS

ROUNDS = 5
PRESSES = 5
RESIZE_STEPS = 60
# In seconds: long enough for a frame to be finished, and too short for the next to begin.
BETWEEN_FRAMES = 0.004
# The first moves of the shortest solution for ten disks.
OPENING = ("ab", "ac", "bc")


def _start_game(window: Window, size: tuple[int, int]) -> None:
    window.resize(size)
    window.press("Return")
    screen().repaints(0.5)


def _moving_frames(window: Window, key: str) -> list[float]:
    """The milliseconds of CPU for each frame of the flight that a key starts."""
    readings = []
    window.press(key)
    while any(map(is_repaint, screen().events(0.1))):
        screen().repaints(BETWEEN_FRAMES)
        readings.append(usage.drawing_seconds(window.pid))
    require(len(readings) > 5, "a disk is seen to move")
    return [(after - before) * 1000 for before, after in pairwise(readings)]


def _full_repaint(window: Window) -> float:
    before = usage.drawing_seconds(window.pid)
    window.uncover()
    sizes = [(it.area.width, it.area.height) for it in screen().repaints(0.1)]
    require(sizes == [window.size], f"the whole window is repainted once, not {sizes}")
    return (usage.drawing_seconds(window.pid) - before) * 1000


def _frame_costs(program: str, size: tuple[int, int]) -> tuple[float, float]:
    """One window's median moving frame and median full repaint."""
    moving, full = [], []
    with opened([program, "--mute", *TEN_DISKS]) as window:
        _start_game(window, size)
        for source, target in map(tuple, OPENING):
            window.press(source)
            screen().repaints(0.1)
            moving += _moving_frames(window, target)
            full += [_full_repaint(window) for _ in range(3)]
    return median(moving), median(full)


def frames(programs: Programs) -> Iterator[Figure]:
    for size in (SMALL, LARGE):
        rounds = [_frame_costs(programs.hanoi, size) for _ in range(ROUNDS)]
        for column, what in enumerate(["a moving disk's frame", "a full repaint"]):
            cost = median(costs[column] for costs in rounds)
            yield Figure(f"{what}, {size[0]}×{size[1]}", cost, None, "ms", "CPU time")


def _presses(program: str) -> list[float]:
    """The milliseconds from each click on a needle to its frame, in one new game."""
    waits = []
    with opened([program, "--mute", *TEN_DISKS]) as window:
        _start_game(window, LARGE)
        window.point_at(LARGE[0] // 6, LARGE[1] // 2)
        for _ in range(PRESSES):
            screen().repaints()
            pressed = time.monotonic()
            window.click()
            require(any(map(is_repaint, screen().events(1))), "a press is answered")
            waits.append((time.monotonic() - pressed) * 1000)
            window.press("Escape")
    return waits


def press(programs: Programs) -> Iterator[Figure]:
    games = [_presses(programs.hanoi) for _ in range(ROUNDS)]
    first, later = [game[0] for game in games], [wait for game in games for wait in game[1:]]
    for what, waits in (("a game's first press", first), ("a later press", later)):
        detail = f"the longest {max(waits):.1f}"
        yield Figure(f"{what} to its frame, 1920×1080", median(waits), 1000 / 60, "ms", detail)


def resize(programs: Programs) -> Iterator[Figure]:
    with opened([programs.hanoi, "--mute", *TEN_DISKS]) as window:
        _start_game(window, SMALL)
        watched = Watched(window)
        for step in (*range(RESIZE_STEPS), *range(RESIZE_STEPS, 0, -1)):
            window.ask_for_size(SMALL[0] + 18 * step, SMALL[1] + 9 * step)
            watched.linger(1 / 60)
        watched.linger(0.5)
    detail = "from 800×480 to 1880×1020 and back, with ten disks"
    yield Figure("longest stall while resizing", watched.take_milliseconds(), 50, "ms", detail)
