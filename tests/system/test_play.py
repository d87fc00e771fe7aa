"""Whole games with a real mouse and keyboard."""

import csv
import re
import time
from pathlib import Path

from harness.desktop import Box
from harness.game import THREE_DISKS, Game, GameCase, xdotool


def shortest(disks: int, source: str = "a", goal: str = "c", spare: str = "b") -> list[str]:
    if disks == 0:
        return []
    before, after = (
        shortest(disks - 1, source, spare, goal),
        shortest(disks - 1, spare, goal, source),
    )
    return [*before, source + goal, *after]


def disk_colours() -> list[bytes]:
    """The theme's colours from disk 1 up, as blue, green and red."""
    theme = (Path(__file__).parents[2] / "ui/theme.slint").read_text()
    [line] = [line for line in theme.splitlines() if "> disks:" in line]
    return [bytes.fromhex(code)[::-1] for code in re.findall(r"#(\w{6})", line)]


class Play(GameCase):
    def sign_a_perfect_game(self, game: Game, name: str) -> None:
        game.reader.see("Won in 7 moves. Can't do better than that! *")
        game.sign(name)
        game.reader.see(f"Saved as {name}.")
        self.expect_scores(f"{name},easy,3,classic,7,7")

    def disks_drawn(self, column: Box) -> str:
        """The numbers of the disks whose flat colours are drawn there."""
        drawn = self.desktop.colours(column)
        return "".join(str(disk) for disk, it in enumerate(disk_colours(), 1) if it in drawn)

    def test_dragging_wins(self) -> None:
        game = self.launch()
        game.click("Start")
        game.reader.see("Moves: 0 / 7")
        game.move_by_drags(THREE_DISKS)
        self.sign_a_perfect_game(game, "Dragger")

    def test_a_drag_from_set_up_begins_the_game_and_may_leave_the_window(self) -> None:
        game = self.launch()
        game.click("Needle B: empty")
        game.reader.see("Needle A: disks 3, 2, 1")
        game.point_at("a")
        xdotool("mousedown", 1)
        game.reader.see("Moves: 0 / 7")
        game.point_at("b")
        xdotool("mousemove", "--window", game.window, 900, 200, "sleep", 0.1, "mouseup", 1)
        game.reader.see("Needle C: disk 1")

    def test_clicking_wins(self) -> None:
        game = self.launch()
        game.start()
        game.move_by_clicks(THREE_DISKS)
        self.sign_a_perfect_game(game, "Clicker")

    def test_letters_digits_and_arrows_win(self) -> None:
        game = self.launch()
        game.start()
        game.press("space", "Right", "Right", "space")
        game.move_by_keys(["12", "32", *THREE_DISKS[3:]])
        # Its letters are all keys of the game.
        self.sign_a_perfect_game(game, "Abraham P")

    def test_an_illegal_drag_is_refused_and_not_counted(self) -> None:
        game = self.launch()
        game.start()
        game.move_by_drags(["ac", "ac"])
        game.reader.see("Can't Cheat! Disk 2 is bigger than disk 1.")
        for label in ("Moves: 1 / 7", "Needle A: disks 3, 2", "Needle C: disk 1"):
            game.reader.see(label)

    def test_the_picture_follows_the_moves(self) -> None:
        (self.data / "settings.toml").write_text("high_contrast = true")
        game = self.launch("--from AAACCCC --level practice")
        game.start()
        first, middle = (game.reader.see(f"Needle {letter}*").box() for letter in "AB")

        def expect(*drawn: str) -> None:
            game.reader.expect(
                f"disks drawn on A and B: {drawn}",
                lambda: (self.disks_drawn(first), self.disks_drawn(middle)) == drawn,
            )

        expect("567", "")
        game.move_by_keys(["ab", *shortest(4, "c", "b", "a"), "ac"])
        expect("7", "12345")

    def test_thirty_moves_a_second_all_count(self) -> None:
        game = self.launch("--disks 7 --level easy")
        game.start()
        xdotool("type", "--delay", 1000 // 60, "".join(shortest(7)))
        game.await_ending("Won in 127 moves*")
        game.press("Escape")
        self.expect_scores("anonymous,easy,7,classic,127,127")

    def test_twenty_attempts_take_one_key_each_and_every_win_is_kept(self) -> None:
        game = self.launch()
        game.start()
        for attempt in range(20):
            game.move_by_keys(["ab", "ac"] if attempt % 4 else THREE_DISKS)
            if attempt % 4 == 0:
                game.await_ending("Won in 7 moves*")
                xdotool("type", "Linh")
            game.press("F2")
        game.reader.see("Your best: *")
        self.assertEqual(game.close_window(), 0)
        self.assertEqual(self.scores(), ["Linh,easy,3,classic,7,7"])
        self.assertEqual((self.data / "games.jsonl").read_text().count('"name":"Linh"'), 5)

    def test_minimising_stops_the_clock(self) -> None:
        game = self.launch()
        began = time.monotonic()
        game.start()
        xdotool("windowminimize", "--sync", game.window)
        game.reader.see("Paused")
        hidden = 2
        time.sleep(hidden)
        game.bring_forward()
        game.reader.see_focus("Resume", "Paused")
        game.press("Return")
        game.move_by_keys(THREE_DISKS)
        game.reader.see("Won in 7 moves*")
        taken = time.monotonic() - began
        self.sign_a_perfect_game(game, "Away")
        (row,) = csv.DictReader((self.data / "leaderboard.csv").read_text("utf-8-sig").splitlines())
        self.assertLess(float(row["seconds"]), taken - hidden)
