"""The program without its window: its size, its solver, its checker, its hints and its riddles."""

import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from figure import Figure, Programs, require

RUNS = 9
DISKS = 26
# A move is two letters, a space and a line end.
SOLUTION_BYTES = 4 * (2**DISKS - 1)


class Run(NamedTuple):
    seconds: float
    peak_megabytes: float
    output: str


def run(command: Sequence[str], typed: str = "", piped: bool = False) -> Run:
    """Runs a command to its end. If it is `piped`, its output is only counted, by `wc`."""
    # A child of Python would start with Python's peak, so a small program takes the reading.
    command = ["/usr/bin/time", "--format=%M", *command]
    if piped:
        command = ["bash", "-o", "pipefail", "-c", '"$@" | wc -c', "bash", *command]
        # Between two cores, waking the other end can cost more than the writing, and would hide it.
        command = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0))), *command]
    began = time.monotonic()
    done = subprocess.run(command, input=typed, capture_output=True, text=True, check=False)
    seconds = time.monotonic() - began
    require(done.returncode == 0, f"{command} succeeds: {done.stderr}")
    return Run(seconds, int(done.stderr.split()[-1]) * 1024 / 1e6, done.stdout)


def typical(runs: Sequence[Run]) -> Run:
    seconds = median(it.seconds for it in runs)
    return Run(seconds, median(it.peak_megabytes for it in runs), runs[0].output)


def in_turn(commands: Sequence[Sequence[str]], piped: bool = False) -> list[Run]:
    """Each command's medians. They take turns, so that a busy moment falls on all alike."""
    rounds = [[run(it, piped=piped) for it in commands] for _ in range(RUNS)]
    return [typical(runs) for runs in zip(*rounds, strict=True)]


def size(programs: Programs) -> Iterator[Figure]:
    megabytes = Path(programs.hanoi).stat().st_size / 1e6
    yield Figure("stripped program", megabytes, None, "MB", "the size of the file")


def solve(programs: Programs) -> Iterator[Figure]:
    commands = [[programs.hanoi, "solve", "--disks", str(it)] for it in (DISKS, 16)]
    # Blocks the size of a pipe are the quickest way; `head` takes twice as long.
    count = [f"count={SOLUTION_BYTES}", "iflag=count_bytes"]
    commands.append(["dd", "if=/dev/zero", "bs=64K", *count, "status=none"])
    ours, short, zeros = in_turn(commands, piped=True)
    require(int(ours.output) == int(zeros.output) == SOLUTION_BYTES, "every byte is written")

    detail = f"{ours.seconds * 1000:.0f} ms; as many zeros {zeros.seconds * 1000:.0f}"
    ratio = ours.seconds / zeros.seconds
    yield Figure(f"solve --disks {DISKS} into a pipe", ratio, 8, "× zeros", detail)
    detail = f"{ours.peak_megabytes:.1f} MB; 16 disks {short.peak_megabytes:.1f}"
    ratio = ours.peak_megabytes / short.peak_megabytes
    yield Figure("its peak memory", ratio, 1.1, "× 16 disks", detail)


def check(programs: Programs) -> Iterator[Figure]:
    def mark(disks: int, separator: str) -> Run:
        count = ["--disks", str(disks)]
        moves = run([programs.hanoi, "solve", *count]).output.replace("\n", separator)
        return typical([run([programs.hanoi, "check", *count], moves) for _ in range(RUNS)])

    for layout, separator in (("one a line", "\n"), ("on one line", "; ")):
        ours, short = mark(20, separator), mark(16, separator)
        yield Figure(f"check a million moves, {layout}", ours.seconds, 2, "s", ours.output.strip())
        detail = f"{ours.peak_megabytes:.1f} MB; 16 disks {short.peak_megabytes:.1f}"
        ratio = ours.peak_megabytes / short.peak_megabytes
        yield Figure("its peak memory", ratio, 1.1, "× 16 disks", detail)


def hint(programs: Programs) -> Iterator[Figure]:
    command = [programs.hanoi, "console", "--variant", "four-needles", "--disks", "10"]
    hinted = typical([run(command, "hint\nhint\nquit\n") for _ in range(RUNS)])
    require("Hint: move from A" in hinted.output, f"there is a hint in {hinted.output}")
    what = "first hint, four needles, ten disks"
    yield Figure(what, hinted.seconds * 1000, 300, "ms", "a whole run of the console")


def riddles(programs: Programs) -> Iterator[Figure]:
    for grade in "12345":
        flags = ["--grade", grade, "--first", "9999", "--format", "csv"]
        found = typical([run([programs.hanoi, "riddles", *flags]) for _ in range(RUNS)])
        require(f"{grade}-9999," in found.output, f"there is a riddle in {found.output}")
        what = f"first riddle of grade {grade}"
        yield Figure(what, found.seconds * 1000, 100, "ms", "a whole run of the command")
