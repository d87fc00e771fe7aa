"""Measures the game, and prints each figure beside its target. `.ci/bench` runs it.

Usage: measure.py HANOI [PART…]
"""

import signal
import sys
import traceback

import commands
import drawing
import growth
import long_list
import long_log
import sheets
import study
import window
from figure import Figure, Programs, table

PARTS = {
    "size": commands.size,
    "launch": window.launch,
    "idle": window.idle,
    "frames": drawing.frames,
    "press": drawing.press,
    "resize": drawing.resize,
    "music": window.music,
    "solve": commands.solve,
    "check": commands.check,
    "hint": commands.hint,
    "riddles": commands.riddles,
    "scores": long_list.scores,
    "stalls": long_list.stalls,
    "games": long_log.games,
    "sheets": sheets.sheets,
    "study": study.times,
    "growth": growth.games,
}


def main() -> int:
    paths, names = sys.argv[1:2], sys.argv[2:] or [it for it in PARTS if it != "growth"]
    if not paths or not set(names) <= set(PARTS):
        print(f"{__doc__}Parts: {' '.join(PARTS)}", file=sys.stderr)
        return 2
    # Ending by an exception also ends the programs that were started.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))

    figures: list[Figure] = []
    unmeasured = []
    for name in names:
        print(f"Measuring: {name}", file=sys.stderr)
        try:
            figures += PARTS[name](Programs(*paths))
        except (AssertionError, OSError, SystemExit):
            traceback.print_exc()
            unmeasured.append(name)
    print(table(figures))
    if unmeasured:
        print(f"NOT MEASURED: {' '.join(unmeasured)}")
        return 2
    return 0 if all(figure.is_met() for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
