"""A game that freezes."""

import time
from pathlib import Path

from machine import Machine, boot, wait_until
from staff import PATIENT, configure, expect, journal, restart, service
from visitor import Visitor

QUIET_SECONDS = 12  # Longer than from one feed of the watchdog to the next.


def wakes_at_rest(visitor: Visitor) -> int:
    """How often the interface's thread wakes in a while with nothing to do."""
    visitor.see("Start")
    visitor.still_screen("at rest")
    before = wakes(visitor.machine)
    time.sleep(QUIET_SECONDS)
    return wakes(visitor.machine) - before


def wakes(machine: Machine) -> int:
    """How often the interface's thread has slept and woken."""
    status = machine.run(f"cat /proc/{service(machine, 'MainPID')}/status")
    return int(status.split("\nvoluntary_ctxt_switches:")[1].split()[0])


def freeze_interface(machine: Machine) -> None:
    """Stop the interface's thread, as a hang would, and leave the game's other threads running."""
    group = f"/sys/fs/cgroup{service(machine, 'ControlGroup')}/frozen"
    error = machine.run(
        f"mkdir {group} && cd {group} && echo threaded > cgroup.type && "
        f"echo {service(machine, 'MainPID')} > cgroup.threads && echo 1 > cgroup.freeze"
    )
    expect("the interface's thread is frozen", error, "")


def watchdog(folder: Path) -> None:
    """A frozen game comes back by itself."""
    with boot(folder) as machine:
        visitor = Visitor(machine, folder / "watchdog")
        configure(machine, *PATIENT)
        expect("the interface's thread wakes to feed it", 1 <= wakes_at_rest(visitor) <= 4, True)
        visitor.press("Start")
        visitor.see("Hint")
        expect("a live game is left alone", service(machine, "NRestarts"), "0")

        freeze_interface(machine)
        frozen = time.monotonic()
        wait_until("systemd restarts it", lambda: service(machine, "NRestarts") == "1")
        print(f"ok: restarted {time.monotonic() - frozen:.0f} s after it froze", flush=True)
        expect("the journal says why", "Watchdog timeout" in journal(machine), True)
        visitor.press("Start")
        visitor.see("Hint")

        restart(machine, unit=("WatchdogSec=0",))
        expect("with no watchdog, nothing wakes it", wakes_at_rest(visitor), 0)
