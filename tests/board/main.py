"""Runs the checks on an emulated board, each on a new card. `.ci/board` runs this.

Usage: main.py FOLDER WORD, where the folder has the board's images, and a check is run if its
name has the word in it.
"""

import shutil
import sys
from pathlib import Path

import devices
import exhibit
import frames
import modes
import visits
import watchdog

CHECKS = (
    exhibit.four_days,
    frames.frame_cost,
    frames.stale_pixels,
    devices.keyboard,
    devices.mice,
    devices.displays,
    modes.display_mode,
    modes.late_display,
    watchdog.watchdog,
    visits.attract_and_counts,
    visits.sleep,
    visits.low_controls,
)

if __name__ == "__main__":
    folder, word = Path(sys.argv[1]), sys.argv[2]
    chosen = [check for check in CHECKS if word in check.__name__]
    if not chosen:
        sys.exit(f"no check has {word!r} in its name: {[check.__name__ for check in CHECKS]}")
    for check in chosen:
        print(f"== {check.__name__}: {check.__doc__}", flush=True)
        shutil.copyfile(folder / "new-data.img", folder / "data.img")
        check(folder)
    print(f"{len(chosen)} of the {len(CHECKS)} checks were run, and passed.")
