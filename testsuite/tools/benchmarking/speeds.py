"""Speed with no window: against openMSX, and against another build of msx1.

Both programs run 3,000 frames at 60 Hz from power-on, on C-BIOS, and synthesise sound. Times are
CPU time without start-up. Debian's openMSX 18 is built with assertions, and draws nothing in either
column. The two take turns on one core, and a multiple is the median over the rounds.
"""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import geometric_mean, median

from .common import FRAMES, REFERENCE, Cartridge, Setup, judged, print_table, speed

# Multiples of openMSX's speed, with nothing drawn and with every frame drawn.
BUSY_TARGETS = (4, 2.5)
IDLE_TARGETS = (10, 3)
REAL_TARGETS = (6, 2.5)

Timer = Callable[[], float]


@dataclass(frozen=True)
class Speeds:
    """Medians over the rounds: of a rival's speed, of ours in each way, and of their ratios."""

    rival: float
    ours: Sequence[float]
    multiples: Sequence[float]


@contextmanager
def on_one_core() -> Iterator[None]:
    """Keep child processes on one core, since a virtual machine's cores can differ in speed."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def compare(rounds: int, rival: Timer, *ours: Timer) -> Speeds:
    """Time ours before and after each run of the rival, so that a change of load reaches both."""
    with on_one_core():
        rows, rivals = [[timer() for timer in ours]], []
        for _ in range(rounds):
            rivals.append(rival())
            rows.append([timer() for timer in ours])
    columns = list(zip(*rows, strict=True))
    multiples = [
        median(geometric_mean(column[n : n + 2]) / theirs for n, theirs in enumerate(rivals))
        for column in columns
    ]
    return Speeds(median(rivals), [median(column) for column in columns], multiples)


def native_timer(setup: Setup, cartridge: Cartridge, draws: bool) -> Timer:
    return lambda: speed(setup.run(cartridge, FRAMES, *(["--draw"] if draws else [])))


def against_openmsx(setup: Setup, cartridge: Cartridge) -> Speeds:
    """Return our speeds with nothing drawn and with every frame drawn."""
    print(f"timing {cartridge.rom.name}", file=sys.stderr)
    ours = [native_timer(setup, cartridge, draws) for draws in (False, True)]
    return compare(setup.rounds, lambda: speed([REFERENCE, *cartridge.arguments(FRAMES)]), *ours)


def table(setup: Setup) -> None:
    """speed as a multiple of openMSX's"""
    busy, idle, *real = results = [against_openmsx(setup, each) for each in setup.cartridges]

    def row(name: str, group: Sequence[Speeds], targets: Sequence[float]) -> list[str]:
        cells = [name]
        for column, target in enumerate(targets):
            mean = geometric_mean(speeds.multiples[column] for speeds in group)
            cells.append(judged(f"{mean:.2f}", target, mean >= target))
        return cells

    rows = [row("`busy.asm`", [busy], BUSY_TARGETS), row("`idle.asm`", [idle], IDLE_TARGETS)]
    rows.append(row(f"Real cartridges, geometric mean of {len(real)}", real, REAL_TARGETS))
    print_table(["Multiple of openMSX drawing nothing", "Nothing drawn", "Every frame drawn"], rows)

    rows = []
    for cartridge, speeds in zip(setup.cartridges, results, strict=True):
        pairs = zip(speeds.ours, speeds.multiples, strict=True)
        cells = [f"{ours:.0f} ({multiple:.1f}x)" for ours, multiple in pairs]
        rows.append([cartridge.name, f"{speeds.rival:.0f}", *cells])
    print_table(["Times real time", "openMSX", "msx1, nothing drawn", "msx1, all drawn"], rows)


def beside(setup: Setup, program: Path) -> None:
    """Print every speed as a multiple of that of another build of msx1."""
    other, rows = replace(setup, msx1=program), []
    for cartridge in setup.cartridges:
        print(f"timing {cartridge.rom.name}", file=sys.stderr)
        cells = [cartridge.name]
        for draws in (False, True):
            timers = (native_timer(each, cartridge, draws) for each in (other, setup))
            speeds = compare(setup.rounds, *timers)
            cells.append(f"{speeds.multiples[0]:.2f} ({speeds.ours[0]:.0f} / {speeds.rival:.0f})")
        rows.append(cells)
    print_table([f"Multiple of `{program.name}`", "Nothing drawn", "Every frame drawn"], rows)
