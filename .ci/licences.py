"""Prints the licence file of a built package: its terms, then the notices of each crate in it.

Usage: licences.py FEATURE TARGET...
"""

import json
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

TERMS = """\
Tower of Hanoi

This program is built with Slint and is distributed, as a whole, under the GNU
General Public License, version 3, which follows. It comes with no warranty.
Its source, with that of its libraries, is published beside this package as
hanoi-VERSION-source.tar.gz; the project's own files there are under the MIT
licence.

After the two licences come the libraries in the program and their notices.
"""

# A crate must offer one of these, all of which may be combined with GPL-3.0.
COMPATIBLE = {
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "GPL-3.0-only",
    "ISC",
    "MIT",
    "MPL-2.0",
    "OFL-1.1",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
}

# The build copies a typeface out of each of these and into the program.
TYPEFACES = {"damascene-fonts-inter", "damascene-fonts-jetbrains-mono"}

NOTICE_NAME = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)


@dataclass(frozen=True, order=True)
class Crate:
    """A library that is linked into the program."""

    name: str
    version: str
    licence: str
    authors: str
    folder: Path

    def notices(self) -> list[Path]:
        """The licence files that it ships, less Slint's commercial terms, which are not used."""
        paths = [*self.folder.iterdir(), *self.folder.glob("fonts/*")]
        entries = [path for path in paths if NOTICE_NAME.match(path.name)]
        files = [file for path in entries for file in (path.iterdir() if path.is_dir() else [path])]
        return sorted(file for file in files if not file.name.startswith("LicenseRef-Slint"))


def cargo(*arguments: str) -> str:
    """What a cargo command prints, for the versions in Cargo.lock."""
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def linked_crates(feature: str, targets: list[str]) -> list[Crate]:
    """The crates in that build. Tools that only run while it is compiled are left out."""
    features = ["--no-default-features", "--features", feature]
    tree = cargo(
        *["tree", "--edges", "normal,no-proc-macro", "--prefix", "none", *features],
        *[f"--target={target}" for target in targets],
    )
    linked = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    metadata = cargo(
        *["metadata", "--format-version", "1", *features],
        *[f"--filter-platform={target}" for target in targets],
    )
    return sorted(
        Crate(
            package["name"],
            package["version"],
            package["license"] or "no stated licence",
            ", ".join(package["authors"]),
            Path(package["manifest_path"]).parent,
        )
        for package in json.loads(metadata)["packages"]
        if package["name"] in TYPEFACES
        or (package["source"] and (package["name"], package["version"]) in linked)
    )


def is_compatible(expression: str) -> bool:
    """Whether each part of an SPDX expression like `(A OR B) AND C` offers a known licence."""
    return all(
        COMPATIBLE.intersection(re.findall(r"[\w.+-]+", part)) for part in expression.split(" AND ")
    )


def read(path: Path) -> str:
    """A licence file's text, with Unix line ends."""
    return path.read_text(encoding="utf-8", errors="replace").strip("\n")


def sections(crates: list[Crate]) -> list[str]:
    """The parts of the file. A text that several crates share stands once."""
    slint = next(crate for crate in crates if crate.name == "slint")
    gpl = read(slint.folder / "LICENSES" / "GPL-3.0-only.txt")
    listing = ["The Rust standard library: MIT OR Apache-2.0\n    The Rust Project Developers"]
    users: dict[str, list[str]] = {}
    for crate in crates:
        title = f"{crate.name} {crate.version}"
        listing.append(f"{title}: {crate.licence}\n    {crate.authors}".rstrip())
        for text in map(read, crate.notices()):
            if text != gpl:
                users.setdefault(text, []).append(title)
    notices = ["\n".join(titles) + "\n\n" + text for text, titles in users.items()]
    return [TERMS, gpl, read(Path("LICENSE")), "\n".join(listing), *notices]


def main() -> None:
    """Refuses a crate whose licence is not known to be compatible, else prints the file."""
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    crates = linked_crates(sys.argv[1], sys.argv[2:])
    for crate in crates:
        if not is_compatible(crate.licence):
            sys.exit(f"{crate.name}: {crate.licence} is not known to be compatible with GPL-3.0")
    rule = "\n\n" + "=" * 79 + "\n\n"
    sys.stdout.buffer.write((rule.join(sections(crates)) + "\n").encode())


if __name__ == "__main__":
    main()
