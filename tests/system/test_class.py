"""A teacher's job in the real window, with no terminal: a sheet, its table, and saving that."""

import sys
from pathlib import Path

from harness.game import Game, GameCase
from harness.processes import output_of, running, wait_for

SHEET = """title = "Week 3"
results = "results"
[[problem]]
disks = 1
[[problem]]
disks = 2
"""


class Class(GameCase):
    def setUp(self) -> None:
        super().setUp()
        self.answer = self.scratch / "answer"
        chooser = [sys.executable, str(Path(__file__).parent / "harness/chooser.py")]
        self.enterContext(running([*chooser, str(self.answer)], self.desktop.env, self.desktop.log))
        ping = ["dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/"]
        ping += ["org.freedesktop.DBus.GetNameOwner", "string:org.freedesktop.portal.Desktop"]
        wait_for("the file dialog", lambda: output_of(ping))

    def open(self, game: Game, *paths: Path) -> None:
        self.answer.write_text("\n".join(map(str, paths)))
        game.click("Menu")
        game.click("Open")

    def test_two_pupils_sit_a_sheet_and_their_table_is_saved(self) -> None:
        sheet, table = self.scratch / "week 3.toml", self.scratch / "marks.csv"
        sheet.write_text(SHEET)
        game = self.launch()
        for name, solutions in [("ann", ["ac", "abacbc"]), ("bo", ["hac", "accbacbc"])]:
            self.open(game, sheet)
            game.reader.see_focus("Your name")
            game.press(*name)
            game.click("Next")
            for number, keys in enumerate(solutions, 1):
                game.click("Start")
                game.reader.see("Needle A: disk*")
                game.press(*keys)
                game.reader.see(f"Problem {number} is solved.")
            game.click("Finish")
            game.reader.see("That is all. Thank you!")

        self.open(game, *(self.scratch / "results").iterdir())
        game.reader.see("ann. Solved: 2. Fewest: 2.")
        game.reader.see("Problem 1: With a hint")
        self.answer.write_text(str(table))
        game.click("Save")
        wait_for("the table", table.exists)
        rows = [row.split(",") for row in table.read_text("utf-8-sig").splitlines()[1:]]
        self.assertEqual(
            [",".join(row[:8] + row[10:]) for row in rows],
            ["Week 3,ann,2,2,2,0,0,0,fewest,fewest", "Week 3,bo,2,2,0,1,0,1,hinted,1 more"],
        )
