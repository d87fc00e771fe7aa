"""Someone at the exhibit, who has eyes and fingers and nothing else."""

import csv
import io
import itertools
import os
import subprocess
import time
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path

from machine import Machine, Point, wait_until
from PIL import Image, ImageChops, ImageFilter, ImageOps

FINGER_PACE = 0.2  # Seconds between one thing that a finger does and the next.
SOLUTION = [("A", "C"), ("A", "B"), ("C", "B"), ("A", "C"), ("B", "A"), ("B", "C"), ("A", "C")]
STILL_LOOKS = 5  # A screen is still once it has looked the same so many times.

# The on-screen keyboard, as ui/components/keyboard.slint lays it out.
KEY_LAYERS = [("qwertyuiop", "asdfghjkl", "zxcvbnm"), ("1234567890", "áàäéèëíóö", "úüñçß-'"), ()]
ROW_INDENTS = (0, 0.5, 1.5)
ROW_HEIGHT = 58
KEYBOARD_MARGIN = 8


def plain(text: str) -> str:
    """Only the letters and digits, in lower case and without accents, which are often misread."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", text.lower())))


def pages(screen: Image.Image) -> Iterator[Image.Image]:
    """The screen's light text, its dark text and its text in a ring, each as black on white."""
    grey = screen.convert("L")
    yield ImageOps.invert(grey)
    # Dark text is what goes when thin dark lines are filled in.
    filled = grey.filter(ImageFilter.MaxFilter(7)).filter(ImageFilter.MinFilter(7))
    yield ImageOps.invert(ImageChops.subtract(filled, grey))
    # Words in an outline are taken for a picture. The focus ring is gold, which has little blue.
    yield ImageOps.invert(screen.getchannel("B"))


def find_text(screen: Image.Image, text: str) -> Point | None:
    """Where the last word of the text is on the screen."""
    shrink = max(screen.size) / 800
    # Each enlargement misreads different words.
    for zoom, picture in itertools.product((2, 3), pages(ImageOps.scale(screen, 1 / shrink))):
        page = io.BytesIO()
        ImageOps.scale(picture, zoom).point([0] * 150 + [255] * 106).save(page, "PNG")
        table = subprocess.check_output(
            ["tesseract", "-", "-", "--psm", "11", "--dpi", "200", "tsv"],
            input=page.getvalue(),
            stderr=subprocess.DEVNULL,
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},
        )
        rows = csv.DictReader(table.decode().splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
        seen = ""
        for word in rows:
            seen += plain(word["text"])
            if seen.endswith(plain(text)):
                x = int(word["left"]) + int(word["width"]) / 2
                y = int(word["top"]) + int(word["height"]) / 2
                return x * shrink / zoom, y * shrink / zoom
    return None


class Visitor:
    """Reads the panel and touches it, keeping a screenshot of each thing read."""

    def __init__(self, machine: Machine, album: Path, reach: int = 0) -> None:
        self.machine = machine
        self.album = album
        self.reach = reach  # The highest row that is touched on the board.
        self.pictures = 0

    def next_picture(self, title: str) -> Path:
        """Where to keep the next screenshot."""
        self.pictures += 1
        return Path(f"{self.album}-{self.pictures}-{plain(title)}.png")

    def still_screen(self, title: str) -> Image.Image:
        """Wait for the screen to stop changing, and return it."""
        seen: list[Image.Image] = []

        def look() -> bool:
            seen.append(self.machine.screen())
            del seen[:-STILL_LOOKS]
            return seen.count(seen[-1]) == STILL_LOOKS

        wait_until("the screen is still", look)
        seen[-1].save(self.next_picture(title))
        return seen[-1]

    def see(self, text: str) -> Point:
        """Wait for the text to be on the screen, and return where it is."""
        picture = self.next_picture(text)
        last = None

        def look() -> Point | None:
            nonlocal last
            screen = self.machine.screen()
            if screen == last:  # Reading is slow.
                return None
            last = screen
            screen.save(picture)
            return find_text(screen, text)

        return wait_until(f"the screen says {text!r} (see {picture})", look)

    def touch(self, *steps: Mapping[int, Point | None]) -> None:
        """Move the fingers through these steps."""
        for fingers in steps:
            self.machine.touch(fingers)
            time.sleep(FINGER_PACE)

    def tap(self, *points: Point) -> None:
        """Tap each point in turn."""
        for point in points:
            self.touch({0: point}, {0: None})

    def press(self, label: str) -> None:
        """Tap the button with this label."""
        self.tap(self.see(label))

    def header_button(self, from_right: int) -> Point:
        """One of the icons in the top right corner of the small panel. The menu's is number 0."""
        return self.machine.width - 40 - 48 * from_right, 32

    def needle(self, letter: str) -> Point:
        """A point in the needle's column."""
        x = self.machine.width * ("ABC".index(letter) + 0.5) / 3
        return x, max(self.reach, self.machine.height / 2)

    def carry(self, source: str, target: str) -> None:
        """Drag the top disk over another needle, and keep hold of it."""
        (start, y), (end, _) = self.needle(source), self.needle(target)
        self.touch(*({0: (start + (end - start) * step / 3, y)} for step in range(4)))

    def drag(self, source: str, target: str) -> None:
        """Drag the top disk to another needle and let go."""
        self.carry(source, target)
        self.touch({0: None})

    def type(self, name: str) -> None:
        """Type a word on the on-screen keyboard, which makes the first letter a capital."""
        layer = 0
        for sign in name.lower():
            while sign not in "".join(KEY_LAYERS[layer]):
                self.tap(self.key(row=3, column=0))
                layer = (layer + 1) % len(KEY_LAYERS)
            for row, keys in enumerate(KEY_LAYERS[layer]):
                if sign in keys:
                    self.tap(self.key(row, ROW_INDENTS[row] + keys.index(sign)))

    def key(self, row: int, column: float) -> Point:
        """The middle of a key."""
        width, height = self.machine.width, self.machine.height
        key_width = width / (10 if height > width else 10.8)
        return width / 2 + (column - 4.5) * key_width, height - KEYBOARD_MARGIN - (
            3.5 - row
        ) * ROW_HEIGHT
