"""Keyboards other than the American one, and an input method."""

import os
import subprocess

from harness.game import THREE_DISKS, Game, GameCase, xdotool
from harness.processes import PATIENCE, output_of, running, wait_for

# X11's codes for the keys, by what an American keyboard has in their place.
PLACES = {
    **dict(zip("1234567890", range(10, 20), strict=True)),
    **dict(zip("qwertyuiop", range(24, 34), strict=True)),
    **dict(zip("asdfghjkl", range(38, 47), strict=True)),
    **dict(zip("zxcvbnm", range(52, 59), strict=True)),
}


def strike(places: str, held: str = "") -> None:
    xdotool("key", *(f"{held}{PLACES[place]}" for place in places))


class Layouts(GameCase):
    def launch_with(self, layout: str) -> Game:
        # The server gives xdotool's keyboard a layout of its own until that has been used.
        xdotool("key", "Shift_L")
        subprocess.run(["setxkbmap", layout], check=True)
        self.addCleanup(subprocess.run, ["setxkbmap", "us"], check=True)
        return self.launch()

    def await_name_field(self, game: Game) -> None:
        game.await_ending("Won in *")
        game.reader.see_focus("Your name")

    def test_russian_plays_by_place_and_signs_in_cyrillic(self) -> None:
        game = self.launch_with("ru")
        game.start()
        strike("ab")
        game.reader.see("Needle B: disk 1")
        strike("z", "ctrl+")
        game.reader.see("Needle B: empty")
        strike("".join(THREE_DISKS))
        self.await_name_field(game)
        strike("ac")
        strike("a", "ctrl+")
        strike("fyz")
        game.press("Return")
        self.expect_scores("аня,easy,3,classic,9,5")
        strike("n", "ctrl+")
        game.reader.see_focus("Start")
        strike("q", "ctrl+")
        self.assertEqual(game.process.wait(PATIENCE), 0)

    def test_azerty_has_digits_without_shift_and_keeps_its_letters(self) -> None:
        game = self.launch_with("fr")
        strike("6")
        game.reader.see("63 moves at best*")
        game.tab_to("Disks")
        strike("2")
        game.reader.see("3 moves at best*")
        game.start()
        # Its A is in the place of Q.
        strike("qb1323")
        self.await_name_field(game)
        strike("l2q")
        game.press("Return")
        self.expect_scores("léa,easy,2,classic,3,3")

    def test_the_name_dialog_switches_the_input_method_on_and_off(self) -> None:
        env = os.environ | {"XMODIFIERS": "@im=ibus"}
        ibus = ["ibus-daemon", "--xim", "--panel=disable", "--emoji-extension=disable"]
        self.enterContext(running(ibus, env, self.desktop.log))

        def is_ready() -> bool:
            output_of(["ibus", "engine", "Unikey"])
            servers = output_of(["xprop", "-root", "XIM_SERVERS"])
            return output_of(["ibus", "engine"]) == "Unikey" and "ibus" in servers

        wait_for("the Vietnamese input method", is_ready)
        game = self.launch("--disks 1 --level easy", env)
        game.start()
        # Each name ends while its last word is still being composed.
        for keys, name, use, control in (
            ("Vieetj", "Việt", game.press, "Return"),
            ("Lee Minh", "Lê Minh", game.click, "Save"),
        ):
            strike("ac")
            self.await_name_field(game)
            xdotool("type", "--delay", 100, keys)
            use(control)
            game.reader.see(f"Saved as {name}.")
            game.reader.see_focus("Play again")
            game.start()
        strike("ab")
        game.reader.see("Needle B: disk 1")
