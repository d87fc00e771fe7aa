"""How true the times are that a study records."""

import csv
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from figure import Figure, Programs, require
from screen import LARGE, is_repaint, opened, screen

PROBLEMS = 20


def times(programs: Programs) -> Iterator[Figure]:
    """Compares the recorded times with those at which the display and the keys were seen to act."""
    seen = []
    with tempfile.TemporaryDirectory() as folder:
        sheet = Path(folder, "sheet.toml")
        sheet.write_text("study = true\n" + '[[problem]]\nfrom = "CCCA"\n' * PROBLEMS)
        flags = ["--data-dir", folder, "--problems", str(sheet), "--participant", "P"]
        with opened([programs.hanoi, "--mute", *flags]) as window:
            window.resize(LARGE)
            for _ in range(PROBLEMS):
                window.press("Return")
                require(any(map(is_repaint, screen().events(1))), "the disks are shown")
                shown, keys = time.monotonic(), []
                for key in "ac":
                    time.sleep(0.4)
                    keys.append(time.monotonic() - shown)
                    window.press(key)
                seen.append(keys)
                screen().repaints(1)
        [table] = Path(folder).glob("results/*moves.csv")
        rows = [it for it in csv.DictReader(table.read_text().splitlines()) if it["disk"]]

    onsets, gaps = [], []
    for row, (lift, drop) in zip(rows, seen, strict=True):
        lifted, dropped = float(row["lifted_seconds"]), float(row["seconds"])
        onsets.append((lifted - lift) * 1000)
        gaps.append((dropped - lifted - (drop - lift)) * 1000)
    for what, errors in [("the disks to a lift", onsets), ("a lift to its drop", gaps)]:
        detail = f"median {median(errors):+.1f}, from {min(errors):+.1f} to {max(errors):+.1f}"
        yield Figure(f"error in the time from {what}", max(map(abs, errors)), 10, "ms", detail)
