"""What is measured, and the table of results."""

from collections.abc import Sequence
from typing import NamedTuple


class Programs(NamedTuple):
    """The paths of the game and of what it is compared with."""

    hanoi: str
    release_1: str
    pegs: str = "/usr/games/sgt-pegs"


class Figure(NamedTuple):
    """A measured value, and the most that it may be."""

    what: str
    value: float
    most: float
    unit: str
    detail: str

    def is_met(self) -> bool:
        return self.value <= self.most


def require(holds: object, claim: str) -> None:
    """Stops the benchmark rather than report a figure for work that was not done."""
    if not holds:
        raise AssertionError(f"expected that {claim}")


def table(figures: Sequence[Figure]) -> str:
    rows = [("what", "measured", "at most", "met", "from")]
    for figure in figures:
        value, most = (f"{it:.3g} {figure.unit}" for it in (figure.value, figure.most))
        met = "yes" if figure.is_met() else "NO"
        rows.append((figure.what, value, most, met, figure.detail))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
