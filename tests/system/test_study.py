"""A study in the real window: a scripted participant, and the tables that they leave."""

import csv
import time

from harness.game import Game, GameCase, xdotool

SHEET = """study = true
[[problem]]
disks = 2
[[problem]]
from = "AB"
seconds = 2
[[problem]]
disks = 3
"""


def timed(game: Game, key: str, label: str) -> tuple[float, float]:
    """Presses a key, and gives the earliest and the latest moment at which it can have acted."""
    before = time.monotonic()
    game.press(*(["space"] if key == " " else key))
    game.reader.see(label)
    return before, time.monotonic()


class Study(GameCase):
    def begin(self) -> Game:
        sheet = self.scratch / "sheet.toml"
        sheet.write_text(SHEET)
        return self.launch(f"--problems {sheet} --participant P07")

    def table(self, name: str) -> list[list[str]]:
        [path] = self.data.glob(f"results/*{name}.csv")
        return list(csv.reader(path.read_text("utf-8-sig").splitlines()))[1:]

    def test_known_delays_a_refusal_and_a_time_out_are_in_the_tables_after_a_crash(self) -> None:
        game = self.begin()
        time.sleep(1)
        shown = timed(game, " ", "Needle A: disks 2, 1")
        script = [
            (1.0, "ab", "Needle B: disk 1"),
            (0.0, "ab", "Disk 2 is bigger than disk 1."),
            (0.5, "ac", "Needle C: disk 2"),
            (0.0, "bc", "Problem 1 is solved."),
        ]
        moments = []
        for delay, keys, label in script:
            time.sleep(delay)
            moments.append(timed(game, keys, label))
        game.reader.see("Problem 2 of 3")
        game.reader.see_focus("Start")
        game.press("Return")
        game.reader.see("Problem 3 of 3")
        game.crash()

        trials, moves = self.table("trials"), self.table("moves")
        self.assertEqual(
            [",".join(row[:12]) for row in trials],
            [
                f"P07,1,classic,AA,CC,3,solved,3,1,0,{moves[1][3]},{moves[4][3]}",
                "P07,2,classic,AB,CC,2,out-of-time,0,0,0,,2.000",
            ],
        )
        self.assertEqual(
            [",".join(row[:3] + row[4:10]) for row in moves],
            [
                "P07,1,0,start,,,,AA,3",
                "P07,1,1,move,1,A,B,AB,2",
                "P07,1,1,refused,2,A,B,AB,2",
                "P07,1,2,move,2,A,C,CB,1",
                "P07,1,3,move,1,B,C,CC,0",
                "P07,2,0,start,,,,AB,2",
            ],
        )
        for row, (earliest, latest) in zip(moves[1:5], moments, strict=True):
            times = [earliest - shown[1], float(row[10]), float(row[3]), latest - shown[0]]
            self.assertEqual(times, sorted(times))

    def test_closing_the_window_records_the_problem_as_interrupted(self) -> None:
        game = self.begin()
        timed(game, " ", "Needle A: disks 2, 1")
        timed(game, "ab", "Needle B: disk 1")
        self.assertEqual(game.close_window(), 0)
        self.assertEqual([row[6:8] for row in self.table("trials")], [["interrupted", "1"]])

    def test_time_spent_minimised_is_told_apart(self) -> None:
        game = self.begin()
        timed(game, " ", "Needle A: disks 2, 1")
        time.sleep(1)
        left = time.monotonic()
        xdotool("windowminimize", "--sync", game.window)
        time.sleep(2)
        game.bring_forward()
        most = time.monotonic() - left
        time.sleep(1)
        self.assertEqual(game.close_window(), 0)
        [trial] = self.table("trials")
        self.assertTrue(1.5 < float(trial[19]) < most + 0.5, trial)

    def test_results_that_cannot_be_saved_make_the_exit_status_2(self) -> None:
        self.may_complain = True
        game = self.begin()
        (self.data / "results").rmdir()
        (self.data / "results").touch()
        timed(game, " ", "Needle A: disks 2, 1")
        self.assertEqual(game.close_window(), 2)
        self.assertIn("the results were not saved", self.log.read_text())
