"""Every screen and dialog by keyboard alone."""

from harness.desktop import Box
from harness.game import THREE_DISKS, Game, GameCase
from harness.processes import PATIENCE

HELP_PAGE = "Rules, Scoring, Keys"


class Keyboard(GameCase):
    game: Game

    def setUp(self) -> None:
        super().setUp()
        self.game = self.launch()
        self.reader = self.game.reader

    def choose(self, label: str) -> None:
        self.game.tab_to(label)
        self.game.press("Return")

    def expect_stops(self, stops: list[str], dialog: str | None = None) -> None:
        """The first has the focus, and Tab and Shift+Tab go round these and no others."""
        self.reader.see_focus(stops[0], dialog)
        for key, order in (("Tab", stops[1:]), ("shift+Tab", stops[:0:-1])):
            for label in (*order, stops[0]):
                self.game.press(key)
                self.reader.see_focus(label, dialog)

    def leave_to(self, label: str, dialog: str | None = None) -> None:
        self.game.press("Escape")
        self.reader.see_focus(label, dialog)

    def test_set_up(self) -> None:
        self.expect_stops(
            [
                "Start",
                "Puzzle: Classic",
                "Player: Guest",
                "Scores",
                "Menu",
                "Journey",
                "Riddles",
                "Disks",
                "Easy",
                "Watch",
            ]
        )
        self.game.tab_to("Disks")
        self.game.press("5", "Tab", "Right")
        self.reader.see_focus("Medium")
        self.reader.see("31 moves at best*2:15 on the clock")

    def test_the_puzzle_chooser(self) -> None:
        self.choose("Puzzle: Classic")
        self.expect_stops(
            ["Classic", "Scrambled", "Four needles", "Cyclic", "Adjacent", "Close"],
            "Choose a puzzle",
        )
        self.leave_to("Puzzle: Classic")
        self.game.press("Return")
        self.reader.see_focus("Classic", "Choose a puzzle")
        self.choose("Four needles")
        self.reader.see_focus("Puzzle: Four needles")
        self.reader.see("Needle D*")

    def test_the_menu_help_and_about(self) -> None:
        self.choose("Menu")
        buttons = ["Help", "New game", "Open", "Data folder", "Settings", "Full screen"]
        buttons += ["About", "Quit"]
        self.expect_stops([*buttons, "Mute", "Next track", "Music", "Effects", "Close"], "Menu")
        self.choose("Help")
        self.expect_stops([HELP_PAGE, "Close"], "Help")
        self.leave_to("Help", "Menu")
        self.choose("About")
        self.reader.see_focus("Close", "About")
        self.reader.see("*Édouard Lucas*")
        # Close is its only control, so Tab must leave the focus there for Enter to find.
        self.game.press("Tab", "Return")
        self.reader.see_focus("About", "Menu")
        self.leave_to("Menu")

    def test_help_scrolls_to_its_last_line(self) -> None:
        self.game.press("F1")
        page = self.reader.see_focus(HELP_PAGE, "Help").box()
        self.reader.see("F11: Full screen")
        self.game.press("End")
        self.reader.expect("the top to go out of view", lambda: "Rules" not in self.reader.labels())
        # A page that stops short has a line cut in two where its bottom margin should be.
        margin = Box(page.x + 16, page.y + page.height - 8, page.width // 2, 7)
        self.reader.expect("a blank margin", lambda: len(self.desktop.colours(margin)) == 1)

    def test_settings_and_the_language_chooser(self) -> None:
        self.choose("Menu")
        self.reader.see_focus("Help", "Menu")
        self.choose("Settings")
        self.expect_stops(
            ["System", "Scenery", "Normal text", "Full motion", "Pace bar", "Language", "Close"],
            "Settings",
        )
        self.game.press("Right")
        self.assertTrue(self.reader.see_focus("Dark", "Settings").checked)
        self.choose("Language")
        self.expect_stops(
            ["English", "Español", "Français", "Deutsch", "Tiếng Việt", "Close"],
            "Language",
        )
        self.leave_to("Language", "Settings")
        self.leave_to("Settings", "Menu")
        self.leave_to("Menu")

    def test_play_and_its_questions(self) -> None:
        self.game.start()
        self.game.move_by_keys(["ac"])
        board = "Needle C: disk 1"
        self.expect_stops([board, "Undo", "Hint", "Solve", "Restart", "Pause", "Menu"])
        for key, dialog, stops in (
            ("p", "Paused", ["Resume", "Close", "New game"]),
            ("h", "Take a hint?", ["Show a hint", "Close", "Keep playing"]),
            ("F1", "Help", [HELP_PAGE, "Close"]),
            ("ctrl+n", "Leave this game?", ["Keep playing", "Leave", "Close"]),
        ):
            self.game.press(key)
            self.expect_stops(stops, dialog)
            self.leave_to(board)
        self.choose("Solve")
        self.expect_stops(["Show the solution", "Close", "Keep playing"], "See the solution?")
        self.leave_to("Solve")
        self.game.press("ctrl+n")
        self.reader.see_focus("Keep playing", "Leave this game?")
        self.choose("Leave")
        self.reader.see_focus("Start")

    def test_watch(self) -> None:
        self.choose("Watch")
        self.reader.see("How it is solved")
        self.game.press("Home")
        self.reader.see("Needle A: disks 3, 2, 1")
        self.game.press("End")
        self.reader.see("Needle C: disks 3, 2, 1")
        self.game.press("Left")
        self.reader.see("Needle A: disk 1")
        transport = [
            "Play",
            "Step forward",
            "Step over a sub-tower",
            "Seek",
            "Speed: *",
        ]
        tools = ["Step by line", "* the code", "Menu"]
        self.expect_stops([*transport, "Take over", "Back", *tools, "Step back"])
        self.leave_to("Start")

    def test_the_journey(self) -> None:
        self.choose("Journey")
        self.reader.see_focus("Level 1: no stars, Next")
        self.game.press("Return")
        board = "Needle A: disk 1"
        self.expect_stops([board, "Undo", "Hint", "Back", "Restart", "Menu"])
        self.game.move_by_keys(["ac"])
        self.expect_stops(["Next", "Back", "Restart", "Menu"])
        self.leave_to("Level 2: no stars, Next")
        self.game.press("Down", "Down", "Right", "Right", "Right", "Right", "Right")
        self.reader.see_focus("Level 31: no stars")
        self.game.press("Return")
        blanks = ["Line 2, from: empty", "Line 2, to: empty"]
        tools = ["Back", "Hint", "Restart", "Menu"]
        self.expect_stops(["Run", *tools, *blanks, "from", "to", "spare", "Step"])
        self.game.press("1", "2", "s", "s")
        self.reader.hear("Line 1 calls solve() to take 1 disk from A to B.")
        self.game.press("End")
        self.reader.hear("Solved in 3 moves.")
        self.reader.see_focus("Next")

    def test_a_win_its_review_and_the_scores(self) -> None:
        self.game.start()
        self.game.move_by_keys(["ab", "bc", *THREE_DISKS[1:4], "bc", "ca", *THREE_DISKS[5:]])
        self.game.await_ending("Won in 9 moves*")
        self.expect_stops(["Your name", "On-screen keyboard", "Save", "Stay anonymous", "Restart"])
        self.game.sign("Ada")
        self.reader.see("Saved as Ada.")
        self.expect_stops(["Play again", "One more disk", "Review", "Scores", "New game"])

        self.choose("Review")
        self.expect_stops(["Move 1: disk 1 to B.*", "Try from here", "Back", "Export"])
        self.game.press("Down")
        self.reader.see_focus("Move 6: disk 1 to C.*")
        self.leave_to("*")
        self.reader.see("Won in 9 moves*")

        self.choose("Scores")
        search = ["Search by name", "On-screen keyboard", "Disks", "Easy"]
        self.expect_stops([*search, "1st, Ada, *", "Back", "Puzzle: Classic", "Ranking"])
        self.game.press("Escape")
        self.reader.see("Won in 9 moves*")
        self.leave_to("Start")

    def test_the_review_of_a_shortest_game(self) -> None:
        self.game.start()
        self.game.move_by_keys(THREE_DISKS)
        self.game.await_ending("Won in 7 moves*")
        self.game.sign("Ada")
        self.reader.see("Saved as Ada.")
        self.choose("Review")
        self.reader.hear("No move was wasted.")
        self.expect_stops(["Back", "Export"])

    def test_the_scores_from_set_up(self) -> None:
        self.choose("Scores")
        self.reader.see_focus("Search by name")
        self.game.press("m", "r")
        self.reader.hear("No score under that name in this list.")
        self.leave_to("Start")

    def test_quitting(self) -> None:
        self.game.press("ctrl+q")
        self.assertEqual(self.game.process.wait(PATIENCE), 0)
