"""What draws visitors in, what the exhibit does between them, and what it counts."""

import csv
import time
from pathlib import Path

from devices import USB, plug_in, press_keys
from machine import LARGE_PANEL, Machine, boot, wait_until
from PIL import Image, ImageChops, ImageFilter
from staff import DATA, PATIENT, configure, expect
from visitor import SOLUTION, Visitor
from watchdog import QUIET_SECONDS

TITLE = "The Tower of the Monks"
WELCOME = "Try it here in room four"
IDLE_SECONDS = 30
WARNING_SECONDS = 10
HAND_COLOUR = "#fffaf0"


def shows_hand(screen: Image.Image) -> bool:
    """Whether there is a patch of the guiding hand's colour, which otherwise only thin lines have."""
    distance = ImageChops.difference(screen, Image.new("RGB", screen.size, HAND_COLOUR))
    patches = distance.convert("L").point([255] + [0] * 255).filter(ImageFilter.MinFilter(9))
    return patches.getbbox() is not None


def lines_of_usage(machine: Machine) -> int:
    """How often the counts have been written."""
    return len(machine.run(f"cat {DATA}/usage.jsonl 2> /dev/null").splitlines())


def two_visits(folder: Path) -> None:
    """One visitor is drawn in and wins, and one only chooses a language."""
    with boot(folder) as machine:
        visitor = Visitor(machine, folder / "attract")
        words = (f'title = "{TITLE}"', f'welcome = "{WELCOME}"')
        configure(machine, *words, f"idle_seconds = {IDLE_SECONDS}")
        time.sleep(IDLE_SECONDS + WARNING_SECONDS)
        for text in ("Touch to play", TITLE, WELCOME, "Legend says", "Español", "Français"):
            visitor.see(text)
        german = visitor.see("Deutsch")
        print("ok: the attract screen has the operator's words, legend and languages", flush=True)
        before = machine.screen()
        wait_until("the tower solves itself", lambda: machine.screen() != before)
        expect("it has no guiding hand", shows_hand(before), False)

        visitor.tap(visitor.needle("B"))
        wait_until("a hand shows the first move", lambda: shows_hand(machine.screen()))
        machine.screen().save(visitor.next_picture("hand"))
        visitor.drag(*SOLUTION[0])
        wait_until("the hand goes", lambda: not shows_hand(machine.screen()))
        for source, target in SOLUTION[1:]:
            visitor.drag(source, target)
        expect("no count is written during a short visit", lines_of_usage(machine), 0)
        visitor.see("Won in 7 moves")
        print("ok: a hand guides the first move, and the disks lift without Start", flush=True)
        wait_until("the visit is counted", lambda: lines_of_usage(machine) == 1)

        visitor.see("Touch to play")
        visitor.tap(german)
        visitor.see("Rangliste")
        wait_until("the visit is counted", lambda: lines_of_usage(machine) == 2)
        # Long enough for a write that was flushed, and far too short for one left to the kernel.
        time.sleep(2)


def attract_and_counts(folder: Path) -> None:
    """The attract screen, the guiding hand, and counts that outlive a power cut."""
    two_visits(folder)
    with boot(folder, extra_options=[USB]) as machine:
        listing = machine.run(f"hanoi usage --data-dir {DATA} --format csv")
        days = list(csv.DictReader(listing.lstrip("\ufeff").splitlines()))
        counts = [sum(int(day[name]) for day in days) for name in ("visits", "games", "wins")]
        expect("visits, games and wins outlive a power cut", counts, [2, 1, 1])

        visitor = Visitor(machine, folder / "operator")
        configure(machine, *PATIENT, 'pin = "2580"')
        title = visitor.see("Tower")
        plug_in(machine, "usb-kbd")
        visitor.touch({0: title})
        visitor.see("Delete")
        visitor.touch({0: None})
        press_keys(machine, *"2580", "ret")
        visitor.press("Usage")
        visitor.see("Visits")
        print("ok: the operator's page has the table of use", flush=True)


def power(machine: Machine) -> str:
    """Whether the kernel has the display On or Off."""
    return machine.run("cat /sys/class/drm/*-Virtual-1/dpms")


def sleep(folder: Path) -> None:
    """The display is switched off, and the touch that wakes it does nothing else."""
    with boot(folder) as machine:
        visitor = Visitor(machine, folder / "sleep")
        configure(machine, "idle_seconds = 10", "sleep_minutes = 1")
        began = time.monotonic()
        expect("the display is on", power(machine), "On")
        wait_until("the display is off", lambda: power(machine) == "Off", pause=2)
        expect("it is off after a minute, and no sooner", time.monotonic() - began > 55, True)
        frames = machine.frames()
        time.sleep(QUIET_SECONDS)
        expect("nothing is drawn while it is off", machine.frames(), frames)

        visitor.tap(visitor.needle("B"))
        wait_until("a touch switches it on", lambda: power(machine) == "On")
        woken = time.monotonic()
        visitor.see("Touch to play")
        # Had the touch begun a visit, set-up would be there until the reset.
        wait_until("it sleeps again", lambda: power(machine) == "Off", pause=2)
        expect("it stays on for another minute", time.monotonic() - woken > 55, True)
        expect("the touch that woke it began no visit", lines_of_usage(machine), 0)


def low_controls(folder: Path) -> None:
    """On an upright panel of 1080x1920, a game is played in the lower half."""
    with boot(folder, rotation=90, panel=LARGE_PANEL) as machine:
        middle = machine.height // 2
        visitor = Visitor(machine, folder / "low", reach=middle + 100)
        configure(machine, *PATIENT, "low_controls = true")
        for label in ("Journey", "Riddles", "Watch", "Start"):
            expect(f"{label} is in the lower half", visitor.see(label)[1] > middle, True)
        visitor.press("Start")
        expect("Hint is in the lower half", visitor.see("Hint")[1] > middle, True)
        for source, target in SOLUTION:
            visitor.drag(source, target)
        expect("the game is won there", visitor.see("Won in 7 moves")[1] > middle, True)
