"""Playing by ear: the real Orca runs, and each check waits for what it says."""

import time
from contextlib import ExitStack

from harness.game import DEAF_FOR, Game, GameCase
from harness.orca import Orca

FIRST_BOARD = "Needle A: disks 3, 2, 1. Needle B: empty. Needle C: empty."
GOAL = "Goal: A: empty; B: empty; C: disks 3, 2, 1."


class WithOrca(GameCase):
    def begin(self, flags: str) -> Game:
        self.game = self.launch(flags)
        # Not before the game: AccessKit drops calls that come as it joins the bus, which they do on
        # a busy machine, and Orca then waits 15 seconds for an answer.
        self.orca = Orca(self.enterContext(ExitStack()))
        self.orca.hear("Start*button")
        return self.game

    def answer(self, key: str, words: str) -> None:
        self.game.press(key)
        self.orca.hear(words)

    def answer_only(self, key: str, words: str) -> None:
        """Nothing may come before the words: not a needle's name, nor the last news again."""
        self.game.press(key)
        self.assertEqual(self.orca.hear(words), "", f"said before {words!r}")

    def test_a_whole_game_from_the_goal_to_the_saved_score(self) -> None:
        game = self.begin("--disks 3 --level easy")
        self.answer("Return", f"{FIRST_BOARD} {GOAL}")
        self.orca.hear("R reads the board.")
        for key, words in (
            ("b", "Needle B has no disk to take. Needle B: empty"),
            ("Left", "Needle A: disks 3, 2, 1"),
            ("space", "Disk 1 lifted from A."),
            ("c", "Disk 1 moved from A to C. Needle C: disk 1"),
            ("a", "Disk 2 lifted from A. Needle A: disks 3, 2"),
            ("c", "Can't Cheat! Disk 2 is bigger than disk 1. Needle C: disk 1"),
            ("r", f"Needle A: disks 3, 2. Needle B: empty. Needle C: disk 1. {GOAL}"),
            ("r", f"Needle A: disks 3, 2. Needle B: empty. Needle C: disk 1. {GOAL}"),
        ):
            self.answer_only(key, words)
        for disk, move in zip("21312", ("AB", "CB", "AC", "BA", "BC"), strict=True):
            self.answer(move[0].lower(), f"Disk {disk} lifted from {move[0]}.")
            self.answer(move[1].lower(), f"Disk {disk} moved from {move[0]} to {move[1]}.")
        self.answer("a", "Disk 1 lifted from A.")
        win = "Won in 7 moves. Can't do better than that! Time: *. Points: *. Place: 1st."
        game.press("c")
        self.assertNotRegex(self.orca.hear(win), "Your name|Needle C")
        self.assertNotIn("Won in", self.orca.hear("Your name"))
        game.sign("Linh")
        self.orca.hear("Saved as Linh.")
        self.answer("space", f"{FIRST_BOARD} {GOAL}")

    def test_every_dialog_is_spoken_and_so_is_the_game_after_it(self) -> None:
        self.begin("--disks 3 --level easy")
        self.answer("Return", GOAL)
        for _ in range(2):
            self.answer("p", "Paused*Resume*The clock is stopped and the disks are hidden.")
            self.answer("p", f"{FIRST_BOARD} {GOAL}")
        self.answer("h", "Take a hint?*this game will not go on the leaderboard.")
        self.answer("h", "Disk 2 has to reach B")
        self.answer("h", "Move disk 1 from A to C.")

    def test_a_win_with_no_name_to_ask_for(self) -> None:
        self.begin("--disks 1 --level practice")
        self.answer("Return", "Goal: *")
        self.answer("a", "Disk 1 lifted from A.")
        self.answer("c", "Play again*Won in 1 move.*Points: 1. Not ranked: practice")

    def test_the_end_of_the_time(self) -> None:
        self.begin("--disks 1 --level hard")
        self.answer("Return", "Time's up. You were 1 move from the goal.")
        time.sleep(DEAF_FOR)
        self.answer("Tab", "Carry on unranked")

    def test_a_level_of_the_journey(self) -> None:
        game = self.begin("--disks 3 --level easy")
        game.reader.activate("Journey")
        self.orca.hear("Level 1: no stars")
        self.answer("Return", "Carry the disk to the flag.*Goal: A: empty; B: empty; C: disk 1.")
        self.answer("a", "Disk 1 lifted from A.")
        self.answer("c", "Next*3 stars. Solved in 1 move.")
        self.answer("Return", "The little one goes first. Needle A: disks 2, 1.")

    def test_a_sheet_of_problems(self) -> None:
        sheet = self.scratch / "sheet.toml"
        sheet.write_text("[[problem]]\ndisks = 1\n[[problem]]\ndisks = 2\n")
        self.begin(f"--problems {sheet} --participant P07")
        self.orca.hear("Problem 1 of 2.*Make the disks match the picture")
        self.answer("Return", "Needle A: disk 1.*Goal: A: empty; B: empty; C: disk 1.")
        self.answer("a", "Disk 1 lifted from A.")
        self.answer("c", "Problem 1 is solved. Problem 2 of 2.")

    def test_a_riddle_from_its_goal_through_a_miss_to_the_next(self) -> None:
        game = self.begin("--disks 3 --level easy")
        game.reader.activate("Riddles")
        self.orca.hear(
            "Riddle 1-1. Reach the picture in 3 moves. Needle A: disk 3. Needle B: disk 1. "
            "Needle C: disk 2. Goal: A: empty; B: disks 3, 1; C: disk 2."
        )
        for lift, drop, words in (
            ("b", "c", "Disk 1 moved from B to C. 2 moves left"),
            ("c", "a", "Disk 1 moved from C to A. 1 move left"),
            ("c", "b", "Try again*Out of moves."),
        ):
            self.answer(lift, f"lifted from {lift.upper()}.")
            self.answer(drop, words)
        self.answer("h", "Move 2 left the shortest way: disk 1 from C to A.*2 moves left")
        self.answer("a", "Disk 3 lifted from A.")
        self.answer("b", "Disk 3 moved from A to B. 1 move left")
        self.answer("c", "Disk 1 lifted from C.")
        self.answer("b", "Next*Solved in 3 moves.")
        time.sleep(DEAF_FOR)
        self.answer(
            "Return", "Riddle 1-2. Reach the picture in 3 moves.*Needle D: disks 3, 2. Goal:"
        )
