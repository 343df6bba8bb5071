"""A TMS9918A's picture, drawn from the published rules and a record of port accesses.

It shares nothing with the emulator. Time is in pixels from the sync before line 0.
"""

from bisect import bisect_right
from dataclasses import dataclass

WIDTH, HEIGHT, LEFT, TOP = 284, 240, 13, 24
LINE, FRAME, FIRST_LINE, FIRST_PIXEL = 342, 262 * 342, 42 * 342, 63
MODE_LATCH = 36
CPU_SLOTS = (1, 3, 5, 7, 29, 31, 33, 35, *range(55, 280, 32), 309, 311, 341, LINE + 1)
SPRITE_FETCHES = (313, 325, 337, LINE + 17)
REGISTERS = 0x4000  # they are kept after the VRAM


@dataclass(frozen=True)
class Guess:
    """A value for each thing that nobody has measured."""

    phase: int  # pixels between the CPU's writes and the beam
    latency: int  # pixels before a VRAM write can take a slot
    t6950_masks_tiles: bool  # whether R3's low bits still mask colours on a T6950


GUESSES = (Guess(0, 7, True), Guess(-3, 6, False), Guess(3, 9, True))


class Chip:
    """One kind of chip in the last frame of a 60 Hz run."""

    def __init__(self, kind: str, guess: Guess, trace: list[list[str]], frames: int) -> None:
        self.kind, self.guess = kind, guess
        self.before = bytearray(REGISTERS + 8)
        self.changes: dict[int, list[tuple[int, int]]] = {}
        address, first = 0, None
        for tstate, direction, port, *rest in trace:
            if port not in ("98", "99"):
                continue
            time = int(tstate) * 3 // 2 - (frames - 1) * FRAME - FIRST_LINE + guess.phase
            value = int(rest[0], 16)
            if direction == "r":
                first = None
            elif port == "98":
                line, x = divmod(time + guess.latency, LINE)
                self.store(address, value, line * LINE + next(s for s in CPU_SLOTS if s >= x))
                address = (address + 1) & 0x3FFF
            elif first is None:
                first = value
            else:
                if value & 0x80:
                    self.store(REGISTERS + (value & 7), first, time)
                address, first = (value & 0x3F) << 8 | first, None

    def store(self, place: int, value: int, time: int) -> None:
        if time < -FIRST_LINE:
            self.before[place] = value
        else:
            self.changes.setdefault(place, []).append((time, value))

    def load(self, place: int, time: int) -> int:
        changes = self.changes.get(place, ())
        past = bisect_right(changes, (time, 256))
        return changes[past - 1][1] if past else self.before[place]

    def register(self, number: int, time: int) -> int:
        return self.load(REGISTERS + number, time)

    def vram(self, address: int, time: int) -> int:
        if self.kind == "tms99xxa" and not self.register(1, time) & 0x80:
            address = address & 0x203F | (address & 0xFC0) << 1 | (address & 0x1000) >> 6
        return self.load(address, time)

    def picture(self) -> bytes:
        pixels = bytearray()
        for y in range(-TOP, HEIGHT - TOP):
            start = y * LINE + FIRST_PIXEL - LEFT
            row = [0] * LEFT + self.line(y) + [0] * (WIDTH - LEFT - 256)
            pixels += bytes(c or self.register(7, start + x) & 15 or 1 for x, c in enumerate(row))
        return bytes(pixels)

    def line(self, y: int) -> list[int]:
        latch = y * LINE + MODE_LATCH
        r1, thirds = self.register(1, latch), bool(self.register(0, latch) & 2)
        if not (0 <= y < 192 and r1 & 0x40):
            return [0] * 256
        if r1 & 0x10:
            cells = (self.text(y, column, thirds, bool(r1 & 8)) for column in range(40))
            return [0] * 6 + [c for cell in cells for c in cell] + [0] * 10
        row = [c for column in range(32) for c in self.tile(y, column, thirds, bool(r1 & 8))]
        self.draw_sprites(row, y, r1, thirds)
        return row

    def pattern(self, y: int, offset: int, thirds: bool, time: int, r3: int = 0xFF) -> int:
        base = (self.register(4, time) & 7) << 11
        if not thirds:
            return self.vram(base + offset, time)
        mask = base | 0x7FF
        if self.kind == "t6950":
            mask |= 0x1800
        if self.kind == "tms99xxa":
            mask &= 0x383F | r3 << 6
        return self.vram((0x2000 + (y >> 6 << 11) + offset) & mask, time)

    def name(self, offset: int, time: int) -> int:
        return self.vram(((self.register(2, time) & 15) << 10) + offset, time)

    def text(self, y: int, column: int, thirds: bool, bars: bool) -> list[int]:
        time = y * LINE + 59 + 6 * column
        name = self.name(y // 8 * 40 + column, time)
        bits = 0xF0 if bars else self.pattern(y, name * 8 + y % 8, thirds, time + 4)
        return [self.register(7, time) >> 4 if bits << i & 0x80 else 0 for i in range(6)]

    def tile(self, y: int, column: int, thirds: bool, multicolour: bool) -> list[int]:
        time = y * LINE + 53 + 8 * column
        name = self.name(y // 8 * 32 + column, time)
        r3, offset = self.register(3, time + 4), name * 8 + y % 8
        if multicolour:
            bits, colours = 0xF0, self.pattern(y, name * 8 + y // 4 % 8, thirds, time + 6)
        else:
            bits, mask = self.pattern(y, offset, thirds, time + 6, r3), r3 << 6 | 0x3F
            if self.kind == "t6950":
                mask |= 0x1800 if self.guess.t6950_masks_tiles else 0x1FFF
            masked = (0x2000 + (y >> 6 << 11) + offset) & mask
            colours = self.vram(masked if thirds else (r3 << 6) + name // 8, time + 4)
        return [colours >> 4 if bits << i & 0x80 else colours & 15 for i in range(8)]

    def cloned_rows(self, line: int, top: int, time: int) -> list[int]:
        """The rows that sprites 8-31 try in turn with M3 set, from hap's measurements."""
        r3, r4 = self.register(3, time), self.register(4, time)
        if line == 255:
            mask = 0x40 * (3 - (r4 & 3))
            return [255 - (top | mask) if r4 & 2 or r3 & 0x40 else 127 - (top | mask & 0x40)]
        if 64 <= line < 128 and not r4 & 1:
            return [line - 64 - top, line - (top if r3 & 0x20 else top | 0x40)]
        if line >= 128 and not r4 & 2:
            return [line - (top ^ 0x80)] + ([line - (top | 0x80)] if r3 & 0x40 else [])
        return [line - top]

    def draw_sprites(self, row: list[int], y: int, r1: int, thirds: bool) -> None:
        start, line = (y - 1) * LINE, (y - 1) & 255
        size, zoom = 16 if r1 & 2 else 8, r1 & 1
        table, hits = (self.register(5, start) & 0x7F) << 7, []
        for number in range(32):
            group, place = divmod(number - 8, 3)
            time = start + (37 + 2 * number if number < 8 else 63 + 32 * group + 8 * place)
            top = self.vram(table + 4 * number, time)
            if top == 208:
                break
            clones = thirds and number >= 8 and self.kind != "t6950"
            tries = self.cloned_rows(line, top, time) if clones else [line - top]
            hits += [(number, d % 256 >> zoom) for d in tries if d % 256 < size << zoom][:1]
        for (number, shape_row), slot in reversed(list(zip(hits, SPRITE_FETCHES, strict=False))):
            time = start + slot
            if slot == SPRITE_FETCHES[2]:  # CPU slots and the sync part its X from its name
                times = (time + 2, start + LINE + 9, start + LINE + 11)
            else:
                times = (time + 2, time + 4, time + 6)
            x, name, colour = (self.vram(table + 4 * number + 1 + i, times[i]) for i in range(3))
            shape = ((self.register(6, time) & 7) << 11) + (name & ~3 if r1 & 2 else name) * 8
            left, right = (self.vram(shape + shape_row + half, times[2] + 2) for half in (0, 16))
            x -= 32 if colour & 0x80 else 0
            for i in range(size << zoom):
                if colour & 15 and 0 <= x + i < 256 and (left << 8 | right) << (i >> zoom) & 0x8000:
                    row[x + i] = colour & 15
