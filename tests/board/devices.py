"""Keyboards and mice that are plugged in while the exhibit runs, and the choice of display."""

import time
from pathlib import Path

from machine import Machine, Point, boot, wait_until
from PIL import Image, ImageChops
from staff import PATIENT, configure, expect, journal, restart, service, turn
from visitor import FINGER_PACE, SOLUTION, Visitor, find_text

USB = ("-device", "qemu-xhci")
# What stops a program, reboots Linux or changes its console.
MISCHIEF = (
    "ctrl alt delete",
    "ctrl alt backspace",
    "alt sysrq b",
    "ctrl c",
    "ctrl q",
    "alt f4",
    "ctrl alt f3",
    "alt f2",
)


def input_devices(machine: Machine) -> int:
    """How many input devices the game has open."""
    return machine.run(f"ls -l /proc/{service(machine, 'MainPID')}/fd").count("/dev/input/")


def plug_in(machine: Machine, device: str) -> None:
    """Plug in one of QEMU's USB devices, and wait for the game to open it."""
    before = input_devices(machine)
    machine.command("device_add", driver=device, id=device)
    wait_until(f"the game opens {device}", lambda: input_devices(machine) > before)
    time.sleep(1)  # libinput asks a new device about itself before it listens.


def unplug(machine: Machine, device: str) -> None:
    """Pull a USB device out, and wait for the game to close it."""
    before = input_devices(machine)
    machine.command("device_del", id=device)
    wait_until(f"the game closes {device}", lambda: input_devices(machine) < before)


def press_keys(machine: Machine, *chords: str) -> None:
    """Press each chord, such as "ctrl c", and let it go."""
    for chord in chords:
        for down in (True, False):
            keys = ({"type": "qcode", "data": key} for key in chord.split())
            machine.send("key", *({"down": down, "key": key} for key in keys))
            time.sleep(FINGER_PACE)


def console(machine: Machine) -> str:
    """Which of the kernel's consoles is in front."""
    return machine.run("cat /sys/class/tty/tty0/active")


def keyboard(folder: Path) -> None:
    """A keyboard plays, and does nothing else."""
    with boot(folder, extra_options=[USB]) as machine:
        visitor = Visitor(machine, folder / "keyboard")
        configure(machine, *PATIENT)
        visitor.see("Start")
        process = service(machine, "MainPID")
        machine.run("echo 1 > /proc/sys/kernel/sysrq")
        machine.run("echo > /dev/tty2; echo > /dev/tty3")  # Keys reach only consoles that exist.
        plug_in(machine, "usb-kbd")
        # A reboot would end QEMU, and so this check.
        press_keys(machine, *MISCHIEF)
        visitor.press("Start")
        visitor.see("Hint")
        press_keys(machine, "f1")
        visitor.see("Drag a disk")
        press_keys(machine, "end")
        expect("Help lists no keys", find_text(visitor.still_screen("help"), "Full screen"), None)
        press_keys(machine, "esc")
        visitor.see("Hint")
        press_keys(machine, *(needle.lower() for move in SOLUTION for needle in move))
        visitor.see("Won in 7 moves")
        expect("no key stopped the game", service(machine, "MainPID"), process)
        expect("no key reached the console", console(machine), "tty1")

        restart(machine, "XKB_DEFAULT_LAYOUT=fr")
        visitor.press("Start")
        visitor.see("Hint")
        press_keys(machine, "q", "c", "q", "c")  # A French keyboard has A where others have Q.
        visitor.see("bigger than disk")
        print("ok: the keys follow XKB_DEFAULT_LAYOUT", flush=True)

        machine.run("systemctl stop hanoi")
        press_keys(machine, "alt f2")
        wait_until("the same key changes the console", lambda: console(machine) == "tty2")
        print("ok: without the game, the same key does reach it", flush=True)


def click(machine: Machine, down: bool) -> None:
    """Press or release the mouse's button."""
    machine.send("btn", {"down": down, "button": "left"})
    time.sleep(FINGER_PACE)


def point_at(machine: Machine, point: Point) -> None:
    """Have the absolute mouse report a point of the picture."""
    x, y = machine.on_panel(point)
    machine.send("abs", {"axis": "x", "value": x}, {"axis": "y", "value": y})
    time.sleep(FINGER_PACE)


def slide(machine: Machine, *points: Point) -> None:
    """Put a finger on a panel that presents as a mouse, move it through the points, and lift it."""
    point_at(machine, points[0])
    click(machine, True)
    for point in points[1:]:
        point_at(machine, point)
    click(machine, False)


def find_cursor(visitor: Visitor, bare: Image.Image) -> tuple[int, int]:
    """The tip of the arrow, which must be all that has changed on the screen."""
    box = ImageChops.difference(bare, visitor.still_screen("cursor")).getbbox()
    left, top, right, bottom = box or (0, 0, 0, 0)
    expect("there is one upright arrow", 10 < right - left < bottom - top < 25, True)
    return left, top


def mice(folder: Path) -> None:
    """A mouse, and a panel that presents as an absolute mouse."""
    with boot(folder, rotation=90, extra_options=[USB]) as machine:
        visitor = Visitor(machine, folder / "mouse")
        configure(machine, *PATIENT)
        visitor.see("Start")
        bare = visitor.still_screen("bare")
        plug_in(machine, "usb-mouse")
        machine.send("rel", {"axis": "x", "value": 5})
        x, y = find_cursor(visitor, bare)
        machine.send("rel", {"axis": "y", "value": -60})
        new_x, new_y = find_cursor(visitor, bare)
        expect("it goes up when the mouse does", (new_x, new_y < y), (x, True))
        unplug(machine, "usb-mouse")
        expect("it goes with the mouse", visitor.still_screen("unplugged") == bare, True)

        plug_in(machine, "usb-tablet")
        for rotation in (90, 180, 270):
            turn(machine, rotation)
            slide(machine, visitor.see("Start"))
            visitor.see("Hint")
            for move in SOLUTION:
                slide(machine, *map(visitor.needle, move))
            visitor.see("Won in 7 moves")
            print(f"ok: won on an absolute mouse at {rotation} degrees", flush=True)


def displays(folder: Path) -> None:
    """The variables that choose the display and the size, and a board with no KMS."""
    with boot(folder) as machine:
        visitor = Visitor(machine, folder / "display")
        configure(machine, *PATIENT)
        visitor.see("Start")
        usual = visitor.still_screen("usual")

        def restart_and_read(line: str, *variables: str, unit: tuple[str, ...] = ()) -> None:
            before = journal(machine).count(line)
            restart(machine, *variables, unit=unit)
            wait_until(f"the journal says {line!r}", lambda: journal(machine).count(line) > before)
            print(f"ok: the journal says {line!r}", flush=True)

        restart_and_read(
            "`HDMI-A-9`, which is no connected display; the board has Virtual-1 (connected)",
            "SLINT_DRM_OUTPUT=HDMI-A-9",
        )
        wait_until("it fails", lambda: service(machine, "ExecMainStatus") != "0")

        restart_and_read("drawing on Virtual-1 at 800x480", "SLINT_DRM_OUTPUT=Virtual-1")
        visitor.see("Start")
        expect("the right name shows the game", visitor.still_screen("named") == usual, True)

        restart(machine, 'HANOI_OPTIONS="--mute"')
        visitor.see("Start")
        visitor.tap(visitor.header_button(0))
        visitor.see("Unmute")

        restart_and_read("scaled by 1.25", "SLINT_SCALE_FACTOR=1.25")
        visitor.see("Scores")
        expect("a scale factor changes the picture", visitor.still_screen("scaled") != usual, True)
        restart_and_read("SLINT_SCALE_FACTOR is ignored", "SLINT_SCALE_FACTOR=0")

        restart_and_read("no font is installed", unit=("InaccessiblePaths=/usr/share/fonts",))

        # The console's cursor would blink through.
        machine.run("echo 0 > /sys/class/graphics/fbcon/cursor_blink")
        restart_and_read("drawing on /dev/fb0 at 800x480", unit=("InaccessiblePaths=/dev/dri",))
        start = visitor.see("Start")
        expect("a framebuffer shows the same", visitor.still_screen("framebuffer") == usual, True)
        visitor.tap(start)
        visitor.see("Hint")
