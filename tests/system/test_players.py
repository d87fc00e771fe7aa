"""Two players share one folder, in the real window."""

from harness.game import THREE_DISKS, GameCase
from harness.processes import wait_for


class Players(GameCase):
    def test_each_keeps_their_own_through_a_crash(self) -> None:
        for name, level, moves in (("Linh", 1, ["ac"]), ("Omar", 2, ["ac", "cb", "ac", "bc"])):
            game = self.launch(f"--player {name} --journey {level}", focus="Needle A: disk*")
            game.move_by_keys(moves)
            self.await_stars(level)
            game.crash()

        game = self.launch()
        game.click("Player: Guest")
        game.reader.see("Linh: 3 stars, *")
        game.click("Omar: 2 stars, *")
        game.reader.see("Player: Omar")
        game.start()
        game.move_by_keys(THREE_DISKS)
        game.reader.see("Your name")
        self.assertEqual(game.close_window(), 0)
        self.assertEqual(self.scores(), ["Omar,easy,3,classic,7,7"])

    def await_stars(self, level: int) -> None:
        path = self.data / "players.json"
        wait_for("the stars", lambda: path.exists() and f'"{level}":' in path.read_text())
