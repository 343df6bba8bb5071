#!/usr/bin/env python3
"""Make the expected pictures from openMSX and chip.py, never from msx1.

Each scene is run on openMSX, and a line says whether openMSX passes it. scenes.tsv says how its
picture is made:

  captured  It is openMSX's picture of a TMS9918A. chip.py has to reproduce it.
  drawn     It comes from chip.py, which applies the published rules to the port writes in
            openMSX's trace. So does every picture for another chip.

chip.py draws with the beam 3 pixels early, on time and 3 late, with a VRAM latency of 6, 7 and 9
pixels, and with both readings of the T6950's R3. A pixel that varies becomes index 16, which
matches anything.
"""

import argparse
import csv
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).resolve().parents[1] / "tools"))
from chip import GUESSES, HEIGHT, LEFT, WIDTH, Chip
from openmsx.screenshots import ACTIVE_LEFT, PALETTE, png_chunks, screenshot_rows

HERE = Path(__file__).resolve().parent
REFERENCE = HERE.parent / "tools" / "reference"
CHIPS = ("tms99xxa", "tms91xx", "t6950")
ANY = 16
FRAMES = 280  # C-BIOS's logo, the title, and half of the scene
FIRST_SCENE, SHOWING, NAME = 16, 0xE009, 0xE00A
COLOURS = [bytes.fromhex(rgb) for rgb in PALETTE.split()]


def run_openmsx(number: int, name: str) -> tuple[bytes, list[list[str]]]:
    """Return openMSX's picture of a scene, and the port accesses that led to it."""
    image = bytearray((HERE / "pictures.rom").read_bytes())
    image[FIRST_SCENE] = number
    with tempfile.TemporaryDirectory() as folder:
        rom, ram, trace, shot = (Path(folder, n) for n in ("a.rom", "ram", "trace", "a.png"))
        rom.write_bytes(image)
        outputs = ["--dump-ram", str(ram), "--trace-io", str(trace), "--screenshot", str(shot)]
        subprocess.run([str(REFERENCE), str(rom), "--frames", str(FRAMES), *outputs], check=True)
        memory = ram.read_bytes()
        if memory[SHOWING] != number or not memory[NAME:].startswith(name.encode() + b"\0"):
            sys.exit(f"{name} is not on show: do scenes.tsv and pictures.rom list the same scenes?")
        left = ACTIVE_LEFT - LEFT
        picture = bytes(
            COLOURS.index(row[3 * x : 3 * x + 3]) + 1
            for row in screenshot_rows(shot.read_bytes())
            for x in range(left, left + WIDTH)
        )
        return picture, [line.split() for line in trace.read_text().splitlines()]


def draw(kind: str, trace: list[list[str]]) -> bytes:
    pictures = [Chip(kind, guess, trace, FRAMES).picture() for guess in GUESSES]
    return bytes(p[0] if len(set(p)) == 1 else ANY for p in zip(*pictures, strict=True))


def differences(expected: bytes, actual: bytes) -> int:
    return sum(e not in (a, ANY) for e, a in zip(expected, actual, strict=True))


def scanlines(picture: bytes) -> bytes:
    return b"".join(b"\0" + picture[y * WIDTH : (y + 1) * WIDTH] for y in range(HEIGHT))


def encode(picture: bytes) -> bytes:
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", WIDTH, HEIGHT, 8, 3, 0, 0, 0),
        b"PLTE" + b"".join([COLOURS[0], *COLOURS, b"\xff\x00\xff"]),
        b"IDAT" + zlib.compress(scanlines(picture), 9),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks
    )


def stored(path: Path) -> bytes | None:
    """A file's scanlines, as zlib's output may change from release to release."""
    if not path.exists():
        return None
    chunks = png_chunks(path.read_bytes())
    return zlib.decompress(b"".join(raw[8:-4] for name, raw in chunks if name == b"IDAT"))


def update(path: Path, picture: bytes | None, check: bool) -> bool:
    """Make the file hold the picture, or not exist for None. Return whether all is well."""
    if stored(path) == (picture and scanlines(picture)):
        return True
    if check:
        print(f"{path} is out of date: run expect.py", file=sys.stderr)
    elif picture:
        path.write_bytes(encode(picture))
    else:
        path.unlink()
    return not check


def main() -> int:
    with (HERE / "scenes.tsv").open(newline="") as file:
        scenes = list(csv.DictReader(file, delimiter="\t"))
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--check", action="store_true", help="change nothing; fail on a difference")
    parser.add_argument("names", nargs="*", metavar="SCENE", help="default: all")
    args = parser.parse_args()
    if unknown := set(args.names) - {scene["name"] for scene in scenes}:
        parser.error(f"not in scenes.tsv: {', '.join(sorted(unknown))}")

    well = True
    for number, scene in enumerate(scenes, 1):
        name = scene["name"]
        if args.names and name not in args.names:
            continue
        captured, trace = run_openmsx(number, name)
        drawn = {kind: draw(kind, trace) for kind in CHIPS}
        usual = drawn[CHIPS[0]]
        wrong = differences(usual, captured)
        print(f"{name:24}openMSX {f'differs in {wrong} pixels' if wrong else 'passes'}", flush=True)
        if scene["picture"] == "captured" and wrong:
            print(f"{name}: openMSX and chip.py disagree; find out why", file=sys.stderr)
            well = False
            continue
        picture = captured if scene["picture"] == "captured" else usual
        well &= update(HERE / "expected" / f"{name}.png", picture, args.check)
        for kind in CHIPS[1:]:
            own = drawn[kind] if drawn[kind] != usual else None
            well &= update(HERE / "expected" / f"{name}.{kind}.png", own, args.check)
    return 0 if well else 1


if __name__ == "__main__":
    sys.exit(main())
