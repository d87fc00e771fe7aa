"""What is measured, and the table of results."""

from collections.abc import Sequence
from typing import NamedTuple


class Programs(NamedTuple):
    """The paths of the game and of what it is compared with."""

    hanoi: str
    pegs: str = "/usr/games/sgt-pegs"


class Figure(NamedTuple):
    """A measured value, and the most that it may be. With no most, it is only reported."""

    what: str
    value: float
    most: float | None
    unit: str
    detail: str

    def is_met(self) -> bool:
        return self.most is None or self.value <= self.most


def require(holds: object, claim: str) -> None:
    """Stops the benchmark rather than report a figure for work that was not done."""
    if not holds:
        raise AssertionError(f"expected that {claim}")


def table(figures: Sequence[Figure]) -> str:
    rows = [("what", "measured", "at most", "met", "from")]
    for figure in figures:
        most, met = "", ""
        if figure.most is not None:
            most, met = f"{figure.most:.3g} {figure.unit}", "yes" if figure.is_met() else "NO"
        rows.append((figure.what, f"{figure.value:.3g} {figure.unit}", most, met, figure.detail))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
