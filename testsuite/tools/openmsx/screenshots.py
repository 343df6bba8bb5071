"""Reading openMSX's screenshots, with the standard library alone."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

from .run import ToolError

# What openMSX draws for colours 1-15 at gamma 1. Colour 0 is as black as 1.
PALETTE = (
    "000800 00f003 35fb46 424cff 6e6eff ee4d20 07ffff ff4d22 "
    "ff7146 d3d300 e5dc3b 00d301 d94ed2 c1d4bf f4fff2"
)
SHOT_WIDTH, SHOT_HEIGHT = 320, 240
ACTIVE_LEFT, ACTIVE_TOP, ACTIVE_WIDTH, ACTIVE_HEIGHT = 32, 24, 256, 192
# openMSX 18 starts text 9 pixels into the active area, as a V9938 does. On a
# TMS9918A it is 6 (a left border of 19 pixels in place of 13).
TEXT_MODE_ERROR = 3


def png_chunks(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Yield each chunk's name and its bytes, from length to checksum."""
    offset = 8
    while offset < len(png):
        length, name = struct.unpack_from(">I4s", png, offset)
        yield name, png[offset : offset + length + 12]
        offset += length + 12


def without_timestamp(png: bytes) -> bytes:
    """Drop the text chunks, so that equal pictures are equal files."""
    return png[:8] + b"".join(raw for name, raw in png_chunks(png) if name != b"tEXt")


def png_prediction(kind: int, left: int, up: int, corner: int) -> int:
    """Return what a PNG filter of the given kind subtracted from a byte."""
    if kind == 4:
        estimate = left + up - corner
        return min((left, up, corner), key=lambda value: abs(estimate - value))
    return (0, left, up, (left + up) // 2)[kind]


def screenshot_rows(png: bytes) -> list[bytes]:
    """Decode one of openMSX's raw screenshots to rows of RGB bytes."""
    if struct.unpack_from(">IIBBBBB", png, 16) != (SHOT_WIDTH, SHOT_HEIGHT, 8, 2, 0, 0, 0):
        raise ToolError("the screenshot is not a 320x240 RGB image")
    data = zlib.decompress(b"".join(raw[8:-4] for name, raw in png_chunks(png) if name == b"IDAT"))
    stride = 1 + 3 * SHOT_WIDTH
    rows = []
    above = bytearray(3 + 3 * SHOT_WIDTH)  # each row has one black pixel in front
    for start in range(0, len(data), stride):
        row = bytearray(3) + data[start + 1 : start + stride]
        for i in range(3, len(row)):
            predicted = png_prediction(data[start], row[i - 3], above[i], above[i - 3])
            row[i] = (row[i] + predicted) & 0xFF
        rows.append(bytes(row[3:]))
        above = row
    return rows


def colour_indices(folder: Path) -> bytes:
    """Return the active area of a finished run's picture, one byte a pixel."""
    index_of = {bytes.fromhex(rgb): index for index, rgb in enumerate(PALETTE.split(), 1)}
    text_mode = (folder / "vdp.bin").read_bytes()[1] & 0x10
    left = ACTIVE_LEFT + (TEXT_MODE_ERROR if text_mode else 0)
    rows = screenshot_rows((folder / "screen.png").read_bytes())
    try:
        return bytes(
            index_of[row[3 * x : 3 * x + 3]]
            for row in rows[ACTIVE_TOP : ACTIVE_TOP + ACTIVE_HEIGHT]
            for x in range(left, left + ACTIVE_WIDTH)
        )
    except KeyError as error:
        raise ToolError(f"the screenshot has an unknown colour, {error.args[0].hex()}") from None
