#!/usr/bin/env python3
"""Places the sections of the BIOS and BASIC between the fixed addresses, and writes places.inc.

Prints the bytes that each folder takes; with --files, those of each source file and each gap too.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

ROMS = Path(__file__).resolve().parent.parent
ROM_SIZE = 0x8000
PAGE_1 = 0x4000
SECTION_START = re.compile(r"^\s+(?:(?:\w+_)?section|jump_entry) (\w+)", re.MULTILINE)


@dataclass
class Section:
    name: str
    start: int
    size: int
    limit: int  # The address below which it must lie, or 0 if it is fixed.


def measure() -> dict[str, int]:
    """Assembles the sections one after another, and returns the symbols."""
    with tempfile.TemporaryDirectory() as scratch:
        symbols = Path(scratch, "symbols")
        options = "--alocal -I bios -I basic -I include --equ FRAME_RATE=60 --equ MEASURING=1 --bin"
        command = ["pasmo", *options.split(), "bios/main.asm", f"{scratch}/image", str(symbols)]
        if subprocess.run(command, cwd=ROMS, check=False).returncode:
            sys.exit(1)
        return {
            name: int(value, 16)
            for name, value in re.findall(r"(\w+)\s+EQU (\w+)H", symbols.read_text())
        }


def read_sections(symbols: dict[str, int]) -> list[Section]:
    names = [
        name.removeprefix("section_order_") for name in symbols if name.startswith("section_order_")
    ]
    names.sort(key=lambda name: symbols[f"section_order_{name}"])
    sections = []
    for name, following in pairwise(names):
        start = symbols[f"section_start_{name}"]
        size = symbols[f"previous_end_{following}"] - start
        sections.append(Section(name, start, size, symbols[f"section_limit_{name}"]))
    return sections


def check_entries(symbols: dict[str, int]) -> None:
    """Exits unless every entry of basic.inc is where it says."""
    for name, address in re.findall(
        r"^(\w+)\s+equ (0x\w+)", (ROMS / "include/basic.inc").read_text(), re.MULTILINE
    ):
        if symbols.get(name) != int(address, 16):
            sys.exit(f"include/basic.inc has {name} at {address}, but the ROM does not")


def find_gaps(sections: list[Section]) -> list[range]:
    fixed = sorted(
        (section for section in sections if not section.limit), key=lambda section: section.start
    )
    gaps = []
    for section, following in pairwise([*fixed, Section("the end", ROM_SIZE, 0, 0)]):
        end = section.start + section.size
        if end > following.start:
            sys.exit(
                f"section {section.name} runs {end - following.start} bytes into {following.name}"
            )
        gaps.append(range(end, following.start))
    return gaps


def best_fit(sections: list[Section], room: int) -> list[Section]:
    """The sections that fill `room` best, earlier ones for preference."""
    choices: dict[int, list[Section]] = {0: []}
    for section in sections:
        for total, chosen in list(choices.items()):
            if total + section.size <= room:
                choices.setdefault(total + section.size, [*chosen, section])
        if room in choices:
            break
    return choices[max(choices)]


def place(sections: list[Section], gaps: list[range]) -> list[range]:
    """Gives each floating section its address, and returns what is left of the gaps."""
    gaps = list(gaps)
    for limit in PAGE_1, ROM_SIZE:
        waiting = sorted(
            (section for section in sections if section.limit == limit),
            key=lambda section: -section.size,
        )
        gaps.sort(key=len)
        for index, gap in enumerate(gaps):
            address = gap.start
            for section in best_fit(waiting, min(gap.stop, limit) - address):
                section.start = address
                address += section.size
                waiting.remove(section)
            gaps[index] = range(address, gap.stop)
        if waiting:
            names = ", ".join(f"{section.name} ({section.size})" for section in waiting)
            sys.exit(f"no room below {limit:#x} for {names}")
    return gaps


def report(sections: list[Section], by_file: bool) -> None:
    sizes = {section.name: section.size for section in sections}
    totals: Counter[str] = Counter()
    for source in [*ROMS.glob("bios/*.asm"), *ROMS.glob("basic/**/*.asm")]:
        key = source if by_file else source.parent
        for name in SECTION_START.findall(source.read_text()):
            totals[str(key.relative_to(ROMS))] += sizes.get(name, 0)
    for name, size in sorted(totals.items()):
        print(f"{size:6} {name}")
    print(f"{ROM_SIZE - sum(sizes.values()):6} free")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", action="store_true", help="list every file and gap")
    parser.add_argument("--check", action="store_true", help="only check include/basic.inc")
    arguments = parser.parse_args()
    by_file: bool = arguments.files
    symbols = measure()
    check_entries(symbols)
    if arguments.check:
        return
    sections = read_sections(symbols)
    report(sections, by_file)
    gaps = place(sections, find_gaps(sections))
    if by_file:
        print(
            " ".join(
                f"{gap.start:04X}+{len(gap)}"
                for gap in sorted(gaps, key=lambda gap: gap.start)
                if gap
            )
        )
    lines = ["; Written by pack.py: where each section lies, and its size.\n"]
    for section in sorted(sections, key=lambda section: section.start):
        lines.append(
            f"place_of_{section.name} equ 0x{section.start:04X}\nsize_of_{section.name} equ {section.size}\n"
        )
    (ROMS / "basic/places.inc").write_text("".join(lines) + "size_of_end_of_rom equ 0\n")


if __name__ == "__main__":
    main()
