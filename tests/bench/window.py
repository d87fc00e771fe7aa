"""The window: how soon it opens, and what it uses at rest and with music."""

import contextlib
import io
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import usage
from figure import Figure, Programs, require
from harness.processes import wait_for
from screen import Window, opened, screen
from sound_capture import Server

LAUNCHES = 21
IDLE_SECONDS = 5
MUSIC_SECONDS = 20
TEN_DISKS = ("--disks", "10", "--level", "practice")


def _uncache(program: str) -> None:
    # Linux caches a file that has just been written in large blocks, and counts them whole.
    with opened([program]) as window:
        files = usage.mapped_files(window.pid)
    for file in files:
        usage.uncache(file)


def launch(programs: Programs) -> Iterator[Figure]:
    for program in programs:
        _uncache(program)
    samples: dict[str, list[tuple[float, ...]]] = {program: [] for program in programs}
    for _ in range(1 + LAUNCHES):
        for program in programs:
            with opened([program]) as window:
                times = (window.seconds_to_paint * 1000, window.seconds_to_finish * 1000)
                samples[program].append((*times, usage.resident_megabytes(window.pid)))

    for column, (what, most, unit) in enumerate(
        [
            ("launch to first paint", 1, "ms"),
            ("launch to the finished scene", 1.25, "ms"),
            ("resident memory at set-up", 1.25, "MB"),
        ]
    ):
        # The first round only warms the caches.
        ours, pegs = (median(row[column] for row in samples[it][1:]) for it in programs)
        detail = f"{ours:.1f} {unit}; Pegs {pegs:.1f}"
        yield Figure(what, ours / pegs, most, "× Pegs", detail)


def _stirrings(window: Window) -> int:
    # A sound device that has just been used is kept for a few seconds.
    screen().repaints(IDLE_SECONDS)
    before = usage.wake_ups(window.pid)
    repaints = screen().repaints(IDLE_SECONDS)
    after = usage.wake_ups(window.pid)
    return len(repaints) + sum(after[it] - before.get(it, 0) for it in after)


def idle(programs: Programs) -> Iterator[Figure]:
    with (
        _sound_server() as server,
        opened([programs.hanoi, "--disks", "10"], _sound_env(server)) as window,
    ):
        at_setup = _stirrings(window)
        window.press("Return")
        wait_for("the music", server.is_sounding)
        window.press("p")
        paused = _stirrings(window)
    detail = f"{at_setup} at set-up and {paused} in a paused game, {IDLE_SECONDS} s each"
    yield Figure("wake-ups and repaints at rest", at_setup + paused, 0, "", detail)


@contextlib.contextmanager
def _sound_server() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            with contextlib.redirect_stdout(io.StringIO()):
                server.start()
            yield server
        finally:
            server.stop()


def _sound_env(server: Server) -> dict[str, str]:
    names = ("ALSA_CONFIG_PATH", "PULSE_SERVER", "PULSE_COOKIE")
    return {name: server.env[name] for name in names}


def music(programs: Programs) -> Iterator[Figure]:
    with (
        _sound_server() as server,
        opened([programs.hanoi, *TEN_DISKS], _sound_env(server)) as window,
    ):
        window.press("Return")
        wait_for("the music", server.is_sounding)
        time.sleep(1)
        before = usage.cpu_seconds(window.pid)
        time.sleep(MUSIC_SECONDS)
        spent = usage.cpu_seconds(window.pid) - before
        require(server.is_sounding(), "the music is still playing")
    detail = f"{spent:.2f} s in {MUSIC_SECONDS} s, all threads"
    yield Figure("a game with music", 100 * spent / MUSIC_SECONDS, 2, "% CPU", detail)
