"""Playing without sight: by labels, actions and keys, hearing what happens."""

from harness.game import THREE_DISKS, GameCase


class ScreenReader(GameCase):
    def test_a_game_is_won_and_signed_by_labels_and_actions(self) -> None:
        game = self.launch("--disks 2 --level practice")
        reader = game.reader
        reader.activate("More disks")
        reader.activate("Easy")
        reader.see("7 moves at best*1:20 on the clock")
        reader.activate("Start")
        reader.hear("Needle A: disks 3, 2, 1. Needle B: empty. Needle C: empty. Goal: *")
        self.assertRegex(reader.see("Time left").description(), r"^\d:\d\d$")

        *moves, last = map(str.upper, THREE_DISKS)
        for disk, move in zip("121312", moves, strict=True):
            reader.activate(f"Needle {move[0]}: *")
            reader.hear(f"Disk {disk} lifted from {move[0]}.")
            reader.activate(f"Needle {move[1]}: *")
            reader.hear(f"Disk {disk} moved from {move[0]} to {move[1]}.")
        reader.activate(f"Needle {last[0]}: *")
        reader.hear("Disk 1 lifted from A.")
        reader.activate(f"Needle {last[1]}: *")
        win = "Won in 7 moves. Can't do better than that! Time: *. Points: 7. Place: 1st."
        self.assertEqual(reader.hear(win), [])

        game.await_ending("Won in *")
        reader.see_focus("Your name")
        self.assertEqual(reader.announcements(), [], "this talks over the win")
        game.press("L", "i", "n", "h")
        game.tab_to("Save")
        reader.activate("Save")
        reader.hear("Saved as Linh.")
        self.expect_scores("Linh,easy,3,classic,7,7")

    def test_every_turn_of_a_game_is_announced_once(self) -> None:
        game = self.launch("--disks 3 --level practice")
        game.start()
        game.reader.hear("Needle A: *")
        board = "Needle A: disks 3, 2. Needle B: empty. Needle C: disk 1. Goal: *"
        for key, sentence in (
            ("b", "Needle B has no disk to take."),
            ("a", "Disk 1 lifted from A."),
            ("c", "Disk 1 moved from A to C."),
            ("a", "Disk 2 lifted from A."),
            ("c", "Can't Cheat! Disk 2 is bigger than disk 1."),
            ("r", board),
            ("r", board),
            ("a", "Disk 2 lifted from A."),
            ("Escape", "Disk 2 put back on A."),
            ("h", "Disk * has to reach *"),
            ("h", "Move disk 2 from A to B."),
            ("ctrl+z", "Undone: disk 1 is back on A."),
            ("m", "Sound off."),
            ("m", "Sound on."),
        ):
            game.press(key)
            self.assertEqual(game.reader.hear(sentence), [], f"said before {sentence!r}")

    def test_the_time_is_announced_as_it_runs_out(self) -> None:
        game = self.launch("--disks 1 --level hard")
        game.press("Return")
        game.reader.hear("* seconds left.")
        game.reader.hear("Time's up. You were 1 move from the goal.")
        game.reader.see_focus("Try again")

    def test_a_pause_hides_the_disks(self) -> None:
        game = self.launch()
        game.start()
        # The refusal and the reading both name disks, and are still current at the pause.
        game.move_by_keys(["ac", "ac"])
        game.press("r")
        game.reader.hear("*Needle C: disk 1. Goal: *")
        game.press("p")
        game.reader.hear("The clock is stopped and the disks are hidden.")
        told = [label for label in game.reader.labels() if "Needle" in label or "Disk" in label]
        self.assertEqual(told, ["Needle A", "Needle B", "Needle C"])
        game.press("r")
        game.reader.hear("Paused")
        game.reader.activate("Resume")
        game.reader.see("Needle C: disk 1")
