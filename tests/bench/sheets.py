"""Checking a long sheet, and summing up many results."""

import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from commands import in_turn
from figure import Figure, Programs, require

FEW, MANY = 300, 3000
PROBLEMS = 12
HEADER = (
    "participant,problem,variant,start,goal,minimum,outcome,moves,refused,undos,first_move_seconds,"
    "seconds,sheet,id,attempt,started,practice,hints,planning_seconds,away_seconds,version\n"
)


def _folder_with(files: int, parent: str) -> str:
    """The trials of so many participants, each in a file of their own."""
    dice, folder = random.Random(files), Path(parent, str(files))
    folder.mkdir()
    for number in range(files):
        rows = (
            f"P{number},{problem},classic,AAA,CCC,7,solved,{dice.randint(7, 12)},0,0,3.000,"
            f"{dice.uniform(9, 60):.3f},Week 3,,1,2026-12-11T09:{problem:02}:00+01:00,no,0,"
            "2.000,0.000,1.2.0\n"
            for problem in range(1, PROBLEMS + 1)
        )
        (folder / f"P{number}-trials.csv").write_text(HEADER + "".join(rows), "utf-8-sig")
    return str(folder)


def _long_sheet(parent: str) -> str:
    """No two problems share a start or a goal, so no search can serve twice."""
    dice, sheet = random.Random(0), Path(parent, "sheet.toml")
    ends = [["".join(dice.choices("ABCD", k=10)) for _ in range(2)] for _ in range(100)]
    problem = "[[problem]]\nvariant = 'four-needles'\nfrom = '{}'\nto = '{}'\n"
    sheet.write_text("".join(problem.format(*it) for it in ends))
    return str(sheet)


def sheets(programs: Programs) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as parent:
        folders = [_folder_with(it, parent) for it in (1, FEW, MANY)]
        commands = [[programs.hanoi, "results", it] for it in folders]
        commands.append([programs.hanoi, "problems", _long_sheet(parent)])
        least, few, many, check = in_turn(commands)
    require(len(many.output.splitlines()) == 1 + MANY, "every participant has a row")
    require(len(check.output.splitlines()) == 1 + 100, "every problem has a row")
    # The cost of starting would flatter the ratio.
    small, large = ((it.seconds - least.seconds) * 1000 for it in (few, many))
    detail = f"{large:.0f} ms; 300 take {small:.0f}"
    yield Figure("3,000 files of results", large / small, 15, "× 300", detail)
    yield Figure("checking 100 problems of ten disks", check.seconds, 1, "s", "on four needles")
