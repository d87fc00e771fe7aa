"""A mode that the kernel's command line sets, and a display that is connected late."""

from pathlib import Path

from machine import Machine, boot, wait_until
from staff import PATIENT, configure, expect, journal, restart, service
from visitor import Visitor

# The panel itself prefers 800x480.
WIDTH, HEIGHT = 1024, 600
STATUS = "/sys/class/drm/card0-Virtual-1/status"


def await_line(machine: Machine, line: str) -> None:
    """Wait for the journal to have the line."""
    wait_until(f"the journal says {line!r}", lambda: line in journal(machine))
    print(f"ok: the journal says {line!r}", flush=True)


def display_mode(folder: Path) -> None:
    """The mode that video= sets comes before the one that the panel prefers."""
    with boot(folder, command_line=f"video=Virtual-1:{WIDTH}x{HEIGHT}@60") as machine:
        machine.panel = (WIDTH, HEIGHT)
        visitor = Visitor(machine, folder / "mode")
        configure(machine, *PATIENT)
        await_line(machine, f"drawing on Virtual-1 at {WIDTH}x{HEIGHT}")
        visitor.press("Start")
        visitor.see("Hint")
        expect("the panel is driven at that size", machine.screen().size, (WIDTH, HEIGHT))


def late_display(folder: Path) -> None:
    """Started with its display unplugged, the game moves there when it is plugged in."""
    with boot(folder) as machine:
        visitor = Visitor(machine, folder / "late")
        configure(machine, *PATIENT)
        visitor.see("Start")
        usual = visitor.still_screen("usual")
        machine.run(f"systemctl stop hanoi; echo off > {STATUS}")
        restart(machine)
        await_line(machine, "drawing on /dev/fb0")
        process, before = service(machine, "MainPID"), journal(machine).count("on Virtual-1")

        machine.run(f"echo detect > {STATUS}")
        wait_until("it moves", lambda: journal(machine).count("on Virtual-1") > before)
        start = visitor.see("Start")
        expect("the whole picture is there", visitor.still_screen("late") == usual, True)
        visitor.tap(start)
        visitor.see("Hint")
        expect("the game was not restarted", service(machine, "MainPID"), process)
