"""A desktop of the benchmark's own, and windows on it that are watched from outside."""

import atexit
import functools
import select
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from figure import require
from harness.processes import PATIENCE, running, wait_for
from harness.session import Session
from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext import damage
from Xlib.protocol.event import ClientMessage, Expose, VisibilityNotify

SMALL, LARGE = (800, 480), (1920, 1080)
# The side of a square at the centre of the screen, which lies inside each of the windows.
CENTRE = 200
# Only smoothed text or shapes have this many colours; an empty window has one.
COLOURS_OF_A_PICTURE = 8


class Screen(Session):
    """A session that hears of every repaint, and has no screen reader."""

    size = LARGE

    def __init__(self, stack: ExitStack) -> None:
        super().__init__(stack)
        self.display = Display(self.env["DISPLAY"])
        self.display.damage_query_version()
        self.root = self.display.screen().root
        self.root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self.root.damage_create(damage.DamageReportRawRectangles)
        # The server can put a damage event in the middle of a picture, so pictures get a connection
        # that asks for none.
        self._camera = Display(self.env["DISPLAY"])

    def display_options(self) -> list[str]:
        return ["-nocursor"]

    def events(self, seconds: float) -> list[Any]:
        """The next events, or none if the time passes without one."""
        self.display.flush()
        if not self.display.pending_events():
            select.select([self.display], [], [], seconds)
        return [self.display.next_event() for _ in range(self.display.pending_events())]

    def repaints(self, until_still_for: float = 0.2) -> list[Any]:
        """Waits until the picture is still, and gives the rectangles that were drawn."""
        drawn: list[Any] = []
        deadline = time.monotonic() + PATIENCE
        while events := self.events(until_still_for):
            drawn += filter(is_repaint, events)
            require(time.monotonic() < deadline, "the picture comes to rest")
        return drawn

    def pixels(self, x: int, y: int, width: int, height: int) -> bytes:
        root = self._camera.screen().root
        return bytes(root.get_image(x, y, width, height, X.ZPixmap, 0xFFFFFF).data)

    def centre(self) -> bytes:
        width, height = self.size
        return self.pixels((width - CENTRE) // 2, (height - CENTRE) // 2, CENTRE, CENTRE)

    def shows_a_picture(self) -> bool:
        return len(set(memoryview(self.centre()).cast("I"))) >= COLOURS_OF_A_PICTURE


def is_repaint(event: Any) -> bool:
    return bool(event.type == screen().display.extension_event.DamageNotify)


@functools.cache
def screen() -> Screen:
    """The one screen, which starts at the first call and ends with this process."""
    stack = ExitStack()
    atexit.register(stack.close)
    return Screen(stack)


class Window:
    """A program's window, painted and at rest."""

    def __init__(self, process: subprocess.Popen[bytes], launched: float) -> None:
        self.pid = process.pid
        self._display = screen().display
        while True:
            require(process.poll() is None, f"{process.args!r} keeps running")
            require(time.monotonic() < launched + PATIENCE, "the window is painted")
            if any(map(is_repaint, screen().events(1))) and screen().shows_a_picture():
                break
        self.seconds_to_paint = time.monotonic() - launched
        self.seconds_to_finish, shown = self.seconds_to_paint, screen().centre()
        while screen().events(0.3):
            require(time.monotonic() < launched + PATIENCE, "the picture comes to rest")
            if shown != (shown := screen().centre()):
                self.seconds_to_finish = time.monotonic() - launched
        wait_for("the window to take the focus", self._active)
        self._window = self._display.create_resource_object("window", self._active())

    @property
    def size(self) -> tuple[int, int]:
        geometry = self._window.get_geometry()
        return geometry.width, geometry.height

    def ask_for_size(self, width: int, height: int) -> None:
        self._window.configure(x=0, y=0, width=width, height=height)
        self._display.flush()

    def resize(self, size: tuple[int, int]) -> None:
        """Gives it a size, and waits until it is painted so. The large size is the full screen."""
        if size == LARGE:
            self.press("F11")
        else:
            self.ask_for_size(*size)
        wait_for("the new size", lambda: self.size == size)
        screen().repaints(0.4)

    def _active(self) -> int:
        atom = self._display.get_atom("_NET_ACTIVE_WINDOW")
        active = screen().root.get_full_property(atom, X.AnyPropertyType)
        return int(active.value[0]) if active else 0

    def press(self, key: str) -> None:
        code = self._display.keysym_to_keycode(XK.string_to_keysym(key))
        self._display.xtest_fake_input(X.KeyPress, code)
        self._display.xtest_fake_input(X.KeyRelease, code)
        self._display.flush()

    def point_at(self, x: int, y: int) -> None:
        place = screen().root.translate_coords(self._window, x, y)
        self._display.xtest_fake_input(X.MotionNotify, x=place.x, y=place.y)
        self._display.flush()

    def click(self, button: int = 1) -> None:
        self._display.xtest_fake_input(X.ButtonPress, button)
        self._display.xtest_fake_input(X.ButtonRelease, button)
        self._display.flush()

    def picture(self) -> bytes:
        corner = screen().root.translate_coords(self._window, 0, 0)
        return screen().pixels(corner.x, corner.y, *self.size)

    def uncover(self) -> None:
        """Tells it that it has come into view, after which the toolkit repaints everything."""
        window, (width, height) = self._window, self.size
        window.send_event(VisibilityNotify(window=window, state=X.VisibilityUnobscured))
        window.send_event(Expose(window=window, x=0, y=0, width=width, height=height, count=0))
        self._display.flush()

    def seconds_to_answer(self) -> float:
        """Pings it as a window manager does. The thread that draws is the one to answer."""
        protocols, ping = map(self._display.get_atom, ("WM_PROTOCOLS", "_NET_WM_PING"))
        data = (32, [ping, X.CurrentTime, self._window.id, 0, 0])
        asked = time.monotonic()
        self._window.send_event(
            ClientMessage(window=self._window, client_type=protocols, data=data)
        )
        while not any(
            event.type == X.ClientMessage and event.data[1][0] == ping
            for event in screen().events(1)
        ):
            require(time.monotonic() < asked + PATIENCE, "the window answers")
        return time.monotonic() - asked


@contextmanager
def opened(command: Sequence[str], env: Mapping[str, str] | None = None) -> Iterator[Window]:
    """Runs a program, alone on the screen and with an empty data folder unless it is given one."""
    wait_for("an empty screen", lambda: not screen().shows_a_picture())
    screen().repaints(0.05)
    with tempfile.TemporaryDirectory() as data:
        env = {**screen().env, "HANOI_DATA_DIR": data, **(env or {})}
        launched = time.monotonic()
        with running(command, env, screen().log) as process:
            yield Window(process, launched)
