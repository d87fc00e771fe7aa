"""An arm64 board in QEMU, with a multitouch panel and no network, clock or sound card."""

import json
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

from PIL import Image

SMALL_PANEL = (800, 480)
LARGE_PANEL = (1920, 1080)
PATIENCE = 150  # Seconds. Emulation on a busy machine is slow.
SHELL_PATIENCE = 600  # The first answer waits for the whole boot.
END_OF_OUTPUT = "end-of-output"
FRAME_EVENT = "virtio_gpu_cmd_res_flush"

Point = tuple[float, float]
Found = TypeVar("Found")


def wait_until(what: str, look: Callable[[], Found | None], pause: float = 0.5) -> Found:
    """Return the first true value that `look` gives, or fail with what was waited for."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting until {what}")
        time.sleep(pause)
    return found


class Connection:
    """Lines of text to and from one of QEMU's sockets."""

    def __init__(self, path: Path) -> None:
        self.socket = socket.socket(socket.AF_UNIX)
        wait_until(f"QEMU opens {path.name}", lambda: self.socket.connect_ex(str(path)) == 0)
        self.socket.settimeout(SHELL_PATIENCE)
        self.lines = self.socket.makefile(encoding="utf-8")

    def ask(self, line: str, is_last: Callable[[str], bool]) -> list[str]:
        """Send a line, and return the lines of the answer."""
        self.socket.sendall(f"{line}\n".encode())
        answer = []
        for reply in self.lines:
            answer.append(reply)
            if is_last(reply):
                return answer
        raise ConnectionError("QEMU has stopped")


class Machine:
    """A running board. Points and pictures are as a visitor sees them, whatever the rotation."""

    def __init__(self, sockets: Path, panel: tuple[int, int], rotation: int) -> None:
        self.monitor = Connection(sockets / "monitor")
        self.shell = Connection(sockets / "shell")
        self.dump = sockets / "screen.ppm"
        self.trace = sockets / "trace"
        self.panel = panel
        self.rotation = rotation
        self.command("qmp_capabilities")

    @property
    def width(self) -> int:
        """The width of the picture."""
        return self.panel[self.rotation // 90 % 2]

    @property
    def height(self) -> int:
        """The height of the picture."""
        return self.panel[1 - self.rotation // 90 % 2]

    def command(self, name: str, **arguments: object) -> None:
        """Have QEMU carry out a command of its monitor."""
        request = json.dumps({"execute": name, "arguments": arguments})
        *_, reply = self.monitor.ask(request, lambda line: line.startswith(('{"return', '{"error')))
        if "error" in json.loads(reply):
            raise RuntimeError(f"{name}: {reply}")

    def run(self, script: str) -> str:
        """The output of a shell command run in the guest."""
        request = f"({script}) < /dev/null; echo; echo {END_OF_OUTPUT}"
        *output, _ = self.shell.ask(request, lambda line: line.strip() == END_OF_OUTPUT)
        return "".join(output).strip()

    def screen(self) -> Image.Image:
        """What the panel shows now."""
        self.command("screendump", filename=str(self.dump))
        with Image.open(self.dump) as picture:
            return picture.convert("RGB").rotate(self.rotation, expand=True)

    def frames(self) -> int:
        """How many frames the panel has been given."""
        return self.trace.read_text().count(FRAME_EVENT)

    def send(self, kind: str, *events: Mapping[str, object]) -> None:
        """Have a keyboard or a mouse report these events of one kind, all at one instant."""
        self.command("input-send-event", events=[{"type": kind, "data": data} for data in events])

    def touch(self, fingers: Mapping[int, Point | None]) -> None:
        """Put each numbered finger at its point, or lift it for None, all at one instant."""
        events: list[object] = []
        for finger, point in fingers.items():
            if point is None:
                events.append(multitouch("end", finger))
            else:
                x, y = self.on_panel(point)
                events.append(multitouch("update", finger))
                events.append(multitouch("data", finger, "x", x))
                events.append(multitouch("data", finger, "y", y))
        self.command("input-send-event", events=events)

    def on_panel(self, point: Point) -> tuple[int, int]:
        """The panel's own reading for a point of the picture."""
        x, y = point[0] / self.width, point[1] / self.height
        for _ in range(self.rotation // 90):
            x, y = 1 - y, x
        return round(x * 32767), round(y * 32767)


def multitouch(kind: str, finger: int, axis: str = "x", value: int = 0) -> object:
    """One multitouch event, as QEMU's monitor takes it."""
    tracking_id = -1 if kind == "end" else finger
    data = {"type": kind, "slot": finger, "tracking-id": tracking_id, "axis": axis, "value": value}
    return {"type": "mtt", "data": data}


@contextmanager
def boot(
    folder: Path,
    rotation: int = 0,
    data_mode: str = "rw",
    panel: tuple[int, int] = SMALL_PANEL,
    extra_options: Sequence[tuple[str, ...]] = (),
    command_line: str = "",
) -> Iterator[Machine]:
    """Switch on the board whose images are in the folder, and cut its power afterwards."""
    with ExitStack() as cleanup:
        sockets = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        kernel_options = (
            "console=ttyAMA0 quiet initcall_blacklist=pl031_driver_init "
            "systemd.mask=serial-getty@ttyAMA0.service systemd.mask=getty-static.service "
            f"systemd.journald.forward_to_console=1 rotation={rotation} data_mode={data_mode} "
            + command_line
        )
        options = [
            ("-machine", "virt"),
            ("-cpu", "cortex-a53"),
            ("-m", "512"),
            ("-nic", "none"),
            ("-display", "none"),
            ("-kernel", "kernel"),
            ("-initrd", "initramfs"),
            ("-append", kernel_options),
            ("-drive", "file=system.img,format=raw,if=virtio,snapshot=on"),
            ("-drive", "file=data.img,format=raw,if=virtio"),
            ("-device", f"virtio-gpu-pci,xres={panel[0]},yres={panel[1]}"),
            ("-device", "virtio-multitouch-pci"),
            ("-device", "virtio-serial-pci"),
            ("-device", "virtserialport,chardev=shell,name=shell"),
            ("-chardev", f"socket,id=shell,path={sockets}/shell,server=on,wait=off"),
            ("-chardev", "file,id=console,path=console.log,append=on"),
            ("-serial", "chardev:console"),
            ("-qmp", f"unix:{sockets}/monitor,server=on,wait=off"),
            ("-trace", f"enable={FRAME_EVENT},file={sockets}/trace"),
            ("-no-reboot",),
            *extra_options,
        ]
        arguments = [word for option in options for word in option]
        qemu = subprocess.Popen(["qemu-system-aarch64", *arguments], cwd=folder)
        cleanup.enter_context(qemu)
        cleanup.callback(qemu.kill)
        yield Machine(sockets, panel, rotation)
