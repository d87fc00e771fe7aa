"""Four days in the life of an exhibit, each ended by cutting the power."""

import csv
import time
from pathlib import Path

from machine import Machine, boot, wait_until
from staff import DATA, expect, service
from visitor import Visitor, find_text

LIST_FILES = f"ls -ailR --full-time {DATA}"


def saved_scores(machine: Machine) -> dict[str, str]:
    """The moves of each name in the leaderboard's file."""
    rows = csv.DictReader(machine.run(f"cat {DATA}/leaderboard.csv").lstrip("\ufeff").splitlines())
    return {row["name"]: row["moves"] for row in rows}


def win(visitor: Visitor) -> None:
    """Win with three disks. If any stray touch made a move, it would not be in seven."""
    a, b, c = map(visitor.needle, "ABC")
    start = visitor.see("Start")
    files = visitor.machine.run(LIST_FILES)
    visitor.tap(start)
    visitor.see("Hint")
    visitor.drag("A", "C")

    # A second finger comes and goes while the disk is over the wrong needle.
    visitor.carry("A", "C")
    visitor.touch({1: b}, {1: None}, {0: b}, {0: None})

    visitor.tap(c, b)

    # A palm comes down on a needle while a disk is lifted, which puts the disk back.
    visitor.tap(b)
    visitor.touch({0: c, 1: (c[0] + 20, c[1] + 30)}, {0: None, 1: None})
    visitor.drag("A", "C")

    visitor.tap(b, a)
    visitor.drag("B", "C")
    expect("nothing is written during a game", visitor.machine.run(LIST_FILES), files)
    visitor.tap(a, c)
    visitor.see("Won in 7 moves")
    print("ok: won in 7 moves by drags and taps, through a second finger and a palm", flush=True)


def sign(visitor: Visitor, name: str) -> None:
    """Sign a win on the on-screen keyboard."""
    time.sleep(1)  # The dialog ignores its first half second.
    visitor.press("Your name")
    visitor.type(name)
    visitor.press("Save")
    visitor.see(f"Saved as {name}")


def first_day(folder: Path) -> None:
    """Upright, on a new card."""
    with boot(folder) as machine:
        visitor = Visitor(machine, folder / "1-upright")
        wait_until("the service runs", lambda: service(machine, "SubState") == "running")
        expect("the unit is sound", machine.run("systemd-analyze verify hanoi.service"), "")
        devices = machine.run("ls -d /dev/rtc* /dev/snd /sys/class/net/* 2> /dev/null")
        expect("there is no clock, sound card or network", devices, "/sys/class/net/lo")
        win(visitor)
        owner = machine.run(f"stat -c %U /proc/{service(machine, 'MainPID')}")
        expect("it runs unprivileged", owner, "hanoi")
        expect("it started at the first try and stayed up", service(machine, "NRestarts"), "0")
        complaints = machine.run("journalctl -u hanoi -o cat | busybox grep settings.toml")
        expect("the example settings are understood", complaints, "")
        sign(visitor, "Zoé")


def rotated_day(folder: Path) -> None:
    """In portrait."""
    with boot(folder, rotation=90) as machine:
        visitor = Visitor(machine, folder / "2-rotated")
        expect("the score outlives a power cut", saved_scores(machine), {"Zoé": "7"})
        win(visitor)
        sign(visitor, "Marta")
        visitor.press("Scores")
        visitor.see("Zoé")


def read_only_day(folder: Path) -> None:
    """In portrait the other way, with a data folder that cannot be written."""
    with boot(folder, rotation=270, data_mode="ro") as machine:
        visitor = Visitor(machine, folder / "3-read-only")
        win(visitor)
        sign(visitor, "Bruno")
        visitor.press("Scores")
        visitor.see("Marta")
        visitor.see("Bruno")
        expect("a read-only file is as it was", saved_scores(machine), {"Zoé": "7", "Marta": "7"})

        machine.run("systemctl kill --signal KILL hanoi")
        wait_until("systemd restarts it", lambda: service(machine, "NRestarts") == "1")
        visitor.see("Start")
        visitor.tap(visitor.header_button(1))
        visitor.see("Search by name")
        visitor.see("Marta")
        expect("an unsaved score goes with a restart", find_text(machine.screen(), "Bruno"), None)


def idle_day(folder: Path) -> None:
    """Upside down, with a visitor who walks away from the name dialog."""
    with boot(folder, rotation=180) as machine:
        visitor = Visitor(machine, folder / "4-idle")
        win(visitor)
        moves = wait_until("the exhibit resets", lambda: saved_scores(machine).get("anonymous"))
        expect("an unsigned win is saved", moves, "7")
        expect("a game left alone feeds the watchdog", service(machine, "NRestarts"), "0")
        visitor.see("Touch to play")
        visitor.tap(visitor.needle("B"))
        visitor.see("Riddles")

        machine.run(f"setpriv --reuid hanoi hanoi scores --data-dir {DATA} remove Marta")
        expect("staff can remove a name", sorted(saved_scores(machine)), ["Zoé", "anonymous"])


def four_days(folder: Path) -> None:
    """Four days on one card."""
    for day in (first_day, rotated_day, read_only_day, idle_day):
        print(f"-- {day.__doc__}", flush=True)
        day(folder)
