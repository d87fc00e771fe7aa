"""A machine that lacks something gets a plain message, or a game that carries on."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from harness.game import PROGRAM, THREE_DISKS, Game, GameCase
from harness.processes import PATIENCE, output_of, wait_for

# Root ignores a folder's permissions until it gives up the right to.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
RUBBISH = bytes(range(256)) * 4


def as_on_a_share(trace: Path) -> list[str]:
    """Put before a command, it makes every lock and flush fail."""
    refusing = ["strace", "--daemonize", "-f", "--seccomp-bpf", "-qq", "-o", str(trace)]
    refusing += ["--trace=flock,fsync", "--inject=flock:error=ENOLCK"]
    return [*refusing, "--inject=fsync:error=EOPNOTSUPP"]


class Failures(GameCase):
    def setUp(self) -> None:
        super().setUp()
        self.may_complain = True

    def expect_refusal(self, env: Mapping[str, str], cause: str) -> None:
        self.assertEqual(self.spawn([], env).wait(PATIENCE), 2)
        self.assertIn(cause, self.log.read_text())

    def win_as_ada(self, game: Game) -> None:
        game.start()
        game.move_by_keys(THREE_DISKS)
        game.sign("Ada")

    def test_no_display(self) -> None:
        env = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
        self.expect_refusal(env, "display")

    def test_a_display_that_is_not_there(self) -> None:
        gone = {"WAYLAND_DISPLAY": str(self.scratch / "no-such-socket")}
        self.expect_refusal(os.environ | gone, "cannot connect to the display")

    def test_a_missing_library(self) -> None:
        # The toolkit reports the first, and would panic at the second.
        for library in ("libXcursor.so.1", "libxkbcommon-x11.so.0"):
            with self.subTest(library):
                self.log.write_text("")
                folder = self.scratch / library
                folder.mkdir()
                for name in (library, library.rpartition(".")[0]):
                    (folder / name).touch()
                env = os.environ | {"LD_LIBRARY_PATH": str(folder)}
                self.expect_refusal(env, "a system library is missing")

    def test_no_font(self) -> None:
        empty = self.scratch / "fonts.conf"
        empty.write_text("<fontconfig></fontconfig>\n")
        self.expect_refusal(os.environ | {"FONTCONFIG_FILE": str(empty)}, "font")

    def test_a_read_only_folder_is_named_and_the_save_can_be_tried_again(self) -> None:
        self.data.chmod(0o555)
        game = self.launch(wrapper=AS_A_USER)
        self.win_as_ada(game)
        game.reader.see("Not saved: the data folder is read-only.")
        self.data.chmod(0o755)
        game.reader.see_focus("Try again")
        game.press("Return")
        game.reader.see("Saved as Ada.")
        self.expect_scores("Ada,easy,3,classic,7,7")

    def test_a_file_in_place_of_the_folder_is_left_alone(self) -> None:
        self.data.rmdir()
        self.data.write_text("mine")
        game = self.launch()
        self.win_as_ada(game)
        game.reader.see_focus("Try again")
        game.reader.see("Not saved*")
        self.assertEqual(game.close_window(), 0)
        self.assertEqual(self.data.read_text(), "mine")

    def test_a_network_folder_with_no_locks_and_no_flush_keeps_a_win_in_its_own_file(self) -> None:
        trace = self.scratch / "trace"
        game = self.launch(wrapper=as_on_a_share(trace))
        self.win_as_ada(game)
        game.reader.see("Saved as Ada.")
        self.assertEqual(self.scores(), [])
        wait_for("the new player's file", lambda: list(self.data.glob("player-edit-*.json")))
        self.assertFalse((self.data / "players.json").exists())
        for command in ("scores", "games", "players"):
            self.assertIn("Ada", output_of([PROGRAM, command, "--data-dir", str(self.data)]))
        for call in ("flock", "fsync"):
            self.assertRegex(trace.read_text(), rf"{call}.*INJECTED")

    def test_with_no_locks_a_player_is_renamed_everywhere_or_nowhere(self) -> None:
        files = ("leaderboard.csv", f"unsigned-{1:016}.csv", f"unsigned-{2:016}.csv")
        for file, name, disks in zip(files, ("Ada", "Ada", "Bo"), "345", strict=True):
            (self.data / file).write_text(f"name,seconds,level,disks\n{name},9,easy,{disks}\n")
        command = [*as_on_a_share(self.scratch / "trace"), str(PROGRAM), "scores", "rename"]
        for old, status, cause in (("Ada", 2, "no locks"), ("Bo", 0, "")):
            arguments = [old, "Cy", "--data-dir", str(self.data)]
            run = subprocess.run(command + arguments, capture_output=True, text=True, check=False)
            self.assertEqual(run.returncode, status, run.stderr)
            self.assertIn(cause, run.stderr)
        rows = [(self.data / file).read_text().splitlines()[1] for file in files]
        self.assertEqual([row.split(",")[0] for row in rows], ["Ada", "Ada", "Cy"])

    def test_damaged_files_are_reported_and_kept(self) -> None:
        names = (
            "leaderboard.csv",
            "settings.toml",
            "saved-game.json",
            "unsigned-1.csv",
        )
        for name in names:
            (self.data / name).write_bytes(name.encode() + RUBBISH)
        game = self.launch()
        game.reader.see("*could not be*")
        self.win_as_ada(game)
        game.reader.see("Not saved.*UTF-8*")
        self.assertEqual(game.close_window(), 0)
        kept = [path.read_bytes() for path in self.data.iterdir() if path.is_file()]
        self.assertTrue(any(b"\nAda," in content for content in kept), "the win was lost")
        for name in names:
            self.assertTrue(name.encode() + RUBBISH in kept, f"{name} was destroyed")
