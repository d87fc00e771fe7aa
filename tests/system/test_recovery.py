"""Nothing is lost to a crash or a closed window."""

import signal

from harness.game import THREE_DISKS, Game, GameCase, xdotool
from harness.processes import PATIENCE, wait_for

ANONYMOUS_WIN = "anonymous,easy,3,classic,7,7"


class Recovery(GameCase):
    def play(self, moves: int) -> Game:
        game = self.launch()
        game.start()
        game.move_by_keys(THREE_DISKS[:moves])
        return game

    def continue_after_two_moves(self) -> None:
        game = self.launch("")
        self.assertIn("3 disks, 2 moves made", game.reader.see("Continue").description())
        game.click("Continue")
        for label in (
            "Moves: 2 / 7",
            "Needle A: disk 3",
            "Needle B: disk 2",
            "Needle C: disk 1",
        ):
            game.reader.see(label)
        game.move_by_keys(THREE_DISKS[2:])
        game.reader.see("Not ranked: the game was continued from an earlier sitting.")
        self.assertEqual(game.close_window(), 0)
        self.assertEqual(self.scores(), [])
        self.assertFalse((self.data / "saved-game.json").exists())

    def test_a_game_survives_a_crash(self) -> None:
        saved = self.data / "saved-game.json"
        game = self.play(1)
        wait_for("the first move to be saved", saved.exists)
        first = saved.read_bytes()
        game.move_by_keys(THREE_DISKS[1:2])
        wait_for("the second move to be saved", lambda: saved.read_bytes() != first)
        game.crash()
        self.continue_after_two_moves()

    def test_the_journeys_stars_survive_a_crash(self) -> None:
        game = self.launch()
        game.click("Journey")
        game.click("Level 1: *")
        game.reader.see("Needle A: disk 1")
        game.move_by_keys(["ac"])
        game.reader.see_focus("Next")
        game.crash()
        game = self.launch()
        game.click("Journey")
        game.reader.see("Level 1: 3 stars")

    def test_a_game_survives_a_closed_window(self) -> None:
        game = self.play(2)
        game.reader.see("Moves: 2 / 7")
        self.assertEqual(game.close_window(), 0)
        self.continue_after_two_moves()

    def test_a_crash_at_the_name_dialog_ends_as_anonymous(self) -> None:
        game = self.play(7)
        game.reader.see_focus("Your name")
        wait_for("the win to be kept", lambda: list(self.data.glob("unlogged-*.jsonl")))
        game.crash()
        self.assertEqual(self.scores(), [])
        game = self.launch()
        game.reader.see("*your best *")
        self.expect_scores(ANONYMOUS_WIN)
        wait_for("the game to be logged", (self.data / "games.jsonl").exists)
        self.assertNotIn("Continue", game.reader.labels())

    def test_closing_the_window_at_the_name_dialog_ends_as_anonymous(self) -> None:
        game = self.play(7)
        game.reader.see_focus("Your name")
        self.assertEqual(game.close_window(), 0)
        self.assertEqual(self.scores(), [ANONYMOUS_WIN])

    def test_a_signal_closes_the_game_and_keeps_the_name_that_was_typed(self) -> None:
        for stop in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            game = self.play(7)
            game.await_ending("Won in *")
            xdotool("type", stop.name)
            game.reader.see("Your name")
            game.tab_to("Save")
            game.process.send_signal(stop)
            self.assertEqual(game.process.wait(PATIENCE), 0)
            self.assertIn(f"{stop.name},easy,3,classic,7,7", self.scores())
