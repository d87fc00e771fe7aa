"""What the staff see and do through the board's shell, and how a check is reported."""

import shlex
import sys

from machine import Machine

DATA = "/var/lib/hanoi"
# Settings under which nothing happens by itself, however slow the emulation is.
PATIENT = ("idle_seconds = 3600", 'level = "practice"')


def expect(what: str, found: object, expected: object) -> None:
    """Report one check, and stop if it failed."""
    if found != expected:
        sys.exit(f"FAILED: {what}: expected {expected!r}, found {found!r}")
    print(f"ok: {what}", flush=True)


def service(machine: Machine, name: str) -> str:
    """A property of the systemd service."""
    return machine.run(f"systemctl show --value -p {name} hanoi")


def journal(machine: Machine) -> str:
    """What the game and systemd have said of the service since the board was switched on."""
    return machine.run("journalctl -b -u hanoi -o cat")


def write(machine: Machine, path: str, *lines: str) -> None:
    """Replace a file in the guest."""
    text = shlex.join(lines)
    error = machine.run(f"mkdir -p $(dirname {path}) && printf '%s\\n' {text} > {path}")
    if error:
        raise RuntimeError(error)


def restart(machine: Machine, *variables: str, unit: tuple[str, ...] = ()) -> None:
    """Start the game afresh, with these lines in /etc/default/hanoi and these added to its unit."""
    machine.run("systemctl stop hanoi")
    write(machine, "/etc/default/hanoi", *variables)
    write(machine, "/run/systemd/system/hanoi.service.d/check.conf", "[Service]", *unit)
    machine.run("systemctl daemon-reload && systemctl start hanoi")


def configure(machine: Machine, *settings: str) -> None:
    """Start the game afresh, with only these lines under [kiosk] in its settings."""
    machine.run("systemctl stop hanoi")
    write(machine, f"{DATA}/settings.toml", "[kiosk]", *settings)
    machine.run("systemctl start hanoi")


def turn(machine: Machine, degrees: int) -> None:
    """Mount the panel another way up."""
    restart(machine, f'HANOI_OPTIONS="--rotate {degrees}"')
    machine.rotation = degrees
