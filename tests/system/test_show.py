"""`hanoi check --show`, which puts a student's moves in the window."""

import os

from harness.game import GameCase, xdotool
from harness.processes import PATIENCE
from harness.reader import Reader


class Show(GameCase):
    def test_it_stops_at_the_first_illegal_move_and_ends_with_the_verdict(self) -> None:
        moves = self.scratch / "ada.txt"
        moves.write_text("Move A to C\nMove A to B\nMove A to B\nMove A to C\n")
        process = self.spawn(["check", str(moves), "--show"], os.environ)
        reader = Reader(process.pid)
        self.addCleanup(reader.close)
        reader.see("Move 3 is not allowed. Disk 3 is bigger than disk 2.")
        reader.see("Line 3: Move A to B")
        reader.activate("Step back")
        reader.see("Disk 2 moved from A to B.")
        xdotool("key", "ctrl+q")
        self.assertEqual(process.wait(PATIENCE), 1)
        verdict = self.log.read_text().splitlines()[0]
        self.assertEqual(verdict, "illegal move 3 (line 3): disk 3 is bigger than disk 2")
        self.log.write_text("")
