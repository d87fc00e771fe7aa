"""What a frame costs, and whether drawing only what changed leaves anything behind."""

from functools import reduce
from pathlib import Path

from machine import LARGE_PANEL, Machine, boot, wait_until
from PIL import Image, ImageChops
from staff import PATIENT, configure, expect, service, turn
from visitor import Visitor

LARGE_SCALE = 1.5
# How far Pause is from the top right corner, before scaling.
PAUSE = (104, 40)

# Slint smooths a rounded corner a little differently where the edge of a repainted area cuts it.
CORNER_PIXELS = 8
CORNER_LEVELS = 16

DRAG_STEPS = 60
# The guest's clock then counts a nanosecond for each instruction, however busy the host is.
COUNT_INSTRUCTIONS = ("-icount", "shift=0")


def cpu_time(machine: Machine) -> float:
    """The milliseconds that the game's threads have run for, in the program and in the kernel."""
    threads = machine.run(f"cat /proc/{service(machine, 'MainPID')}/task/*/schedstat")
    return sum(int(thread.split()[0]) for thread in threads.splitlines()) / 1e6


def dragged_frame(visitor: Visitor) -> float:
    """The CPU time of a frame, on average, while a disk is carried from the first needle to the last."""
    machine = visitor.machine
    visitor.press("Start")
    visitor.see("Hint")
    (start, y), (end, _) = visitor.needle("A"), visitor.needle("C")
    visitor.touch({0: (start - 40, y)}, {0: (start, y)})
    lifted = visitor.still_screen("lifted")

    cpu, frames = cpu_time(machine), machine.frames()
    for step in range(1, DRAG_STEPS + 1):
        drawn = machine.frames()
        machine.touch({0: (start + (end - start) * step / DRAG_STEPS, y)})
        wait_for_frame(machine, drawn)
    cpu, frames = cpu_time(machine) - cpu, machine.frames() - frames
    print(f"{frames} frames for {DRAG_STEPS} steps took {cpu:.0f} ms", flush=True)

    expect("the disk was carried", visitor.still_screen("carried") != lifted, True)
    visitor.touch({0: None})
    return cpu / frames


def wait_for_frame(machine: Machine, drawn: int) -> None:
    """Wait until there have been more frames than this."""
    wait_until("a frame is drawn", lambda: machine.frames() > drawn, pause=0.02)


def frame_cost(folder: Path) -> None:
    """A dragged disk at 1920x1080 leaves half of each refresh free."""
    with boot(folder, panel=LARGE_PANEL, extra_options=[COUNT_INSTRUCTIONS]) as machine:
        configure(machine, *PATIENT)  # With no clock, every frame is the disk's.
        cost = dragged_frame(Visitor(machine, folder / "frames"))
        print(f"a frame takes {cost:.2f} ms of the guest's CPU time", flush=True)
        expect("a frame takes at most half of a sixtieth of a second", cost <= 1000 / 120, True)


def differences(one: Image.Image, other: Image.Image) -> tuple[int, int]:
    """How many pixels differ, and the most by which any of their channels does."""
    counts = reduce(ImageChops.lighter, ImageChops.difference(one, other).split()).histogram()
    return sum(counts[1:]), max(level for level, count in enumerate(counts) if count)


def stale_pixels(folder: Path) -> None:
    """At 1920x1080 and each rotation, the picture after some moves is what a full repaint gives."""
    with boot(folder, panel=LARGE_PANEL) as machine:
        configure(machine, *PATIENT)
        for rotation in (0, 90, 180, 270):
            turn(machine, rotation)
            visitor = Visitor(machine, folder / f"stale-{rotation}")
            visitor.press("Start")
            visitor.see("Hint")
            begun = visitor.still_screen("begun")
            visitor.drag("A", "C")
            visitor.tap(visitor.needle("A"), visitor.needle("B"))
            visitor.drag("B", "C")  # Refused, as the disk is too large.
            visitor.drag("C", "B")
            patched = visitor.still_screen("patched")
            expect(f"disks move at {rotation} degrees", patched != begun, True)

            visitor.tap((machine.width - PAUSE[0] * LARGE_SCALE, PAUSE[1] * LARGE_SCALE))
            resume = visitor.see("Resume")
            covered = ImageChops.difference(patched, visitor.still_screen("paused"))
            expect("pausing repaints it all", covered.getbbox(), (0, 0, *patched.size))
            visitor.tap(resume)
            visitor.see("Hint")
            count, levels = differences(patched, visitor.still_screen("repainted"))
            print(
                f"{count} pixels differ from a full repaint, by up to {levels} levels", flush=True
            )
            is_clean = count <= CORNER_PIXELS and levels <= CORNER_LEVELS
            expect(f"no pixel is stale at {rotation} degrees", is_clean, True)
