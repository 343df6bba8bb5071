"""Start-up time and memory, and how they grow with the run and the ROM.

Every figure is of the whole process, with no window and every frame drawn. The time to the first
frame is by the clock, and is the median of STARTS starts. With no --mapper, it includes the 30
frames for which an unknown image is run to see whether it needs an MSX2. The scaling is that of
busy.rom, padded with noise to an ASCII16 image.
"""

import os
import random
import re
import resource
import time
from statistics import median

from .common import FRAMES, Cartridge, Command, Setup, ToolError, judged, need, output, print_table

STARTS = 21

START_TARGET_MS = 20
TRIALS_TARGET_MS = 150
MEMORY_TARGET_MB = 12
LARGE_ROM_MEMORY_TARGET_MB = 13


def elapsed_ms(command: Command) -> float:
    began = time.perf_counter()
    output(command)
    return (time.perf_counter() - began) * 1000


def cpu_ms(command: Command) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output(command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000


def peak_mb(setup: Setup, command: Command) -> float:
    # A program that has just been linked is cached in large pieces, which count whole once touched.
    # So it is dropped from the cache, and read afresh from disk.
    with setup.msx1.open("rb") as program:
        os.fsync(program)
        os.posix_fadvise(program.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    # A child's peak begins at its parent's size, so the parent must be smaller than Python.
    report = setup.folder / "peak.txt"
    output([need("time", "Debian's time"), "-f", "%M", "-o", report, *command])
    return int(report.read_text()) / 1024


def first_frame_ms(setup: Setup, cartridge: Cartridge) -> float:
    return median(elapsed_ms(setup.run(cartridge, 1, "--draw")) for _ in range(STARTS))


def start(setup: Setup) -> None:
    """time from start to the first frame"""
    worst = max(first_frame_ms(setup, each) for each in setup.cartridges)
    cell = judged(f"{worst:.1f}", START_TARGET_MS, worst < START_TARGET_MS)
    print(f"Milliseconds to start, draw a frame and exit, slowest cartridge: {cell}.\n")


def detection(setup: Setup) -> None:
    """time to the first frame when the mapper has to be chosen"""
    busy = setup.busy.rom.read_bytes()
    stores = b"".join(b"\x32\x00" + bytes([high]) for high in (0x50, 0x90, 0xB0)) * 4
    noise = random.Random(0).randbytes(512 * 1024 - len(busy) - len(stores))
    # The busy program never switches banks or waits, so each of its trials is the longest possible.
    cases = [
        ("A clear vote, 512 KB", busy + stores + noise, False),
        ("Trials of a repeated image, 128 KB", busy * 8, True),
        ("Trials with no vote, 512 KB", busy + noise.replace(b"\x32", b"\x33") + bytes(36), True),
    ]
    cases += [(each.name, each.rom.read_bytes(), False) for each in setup.real]
    rom, rows = setup.folder / "untagged.rom", []
    for name, image, must_have_trials in cases:
        rom.write_bytes(image)
        trials = len(re.findall(r"^Trial:", output([setup.msx1, "info", rom]), re.MULTILINE))
        if must_have_trials and not trials:
            raise ToolError(f"{name}: no trials were run")
        command: Command = [setup.msx1, "run", rom, "--frames", "1", "--draw"]
        first = median(elapsed_ms(command) for _ in range(STARTS))
        target = TRIALS_TARGET_MS if trials else START_TARGET_MS
        rows.append([name, str(trials), judged(f"{first:.1f}", target, first < target)])
    print_table(["Image", "Mappers tried", "First frame, ms"], rows)


def memory(setup: Setup) -> None:
    """peak memory with no window"""
    worst = max(
        peak_mb(setup, setup.run(cartridge, FRAMES, "--bench", "--draw"))
        for cartridge in setup.cartridges
    )
    cell = judged(f"{worst:.1f}", MEMORY_TARGET_MB, worst < MEMORY_TARGET_MB)
    print(f"Peak resident megabytes with no window, largest of any cartridge: {cell}.\n")


def scaling(setup: Setup) -> None:
    """cost at ten times the run length and ten times the ROM size"""
    rows = []
    for frames, kilobytes in ((FRAMES, 400), (10 * FRAMES, 400), (FRAMES, 4000)):
        rom = setup.folder / "padded.rom"
        code = setup.busy.rom.read_bytes()
        rom.write_bytes(code + random.Random(0).randbytes(kilobytes * 1024 - len(code)))
        cartridge = Cartridge(rom, "ascii16")
        command = setup.run(cartridge, frames, "--bench", "--draw")
        cpu = median(cpu_ms(command) for _ in range(setup.rounds))
        first, peak = first_frame_ms(setup, cartridge), peak_mb(setup, command)
        size = f"{peak:.1f}"
        if kilobytes == 4000:
            size = judged(size, LARGE_ROM_MEMORY_TARGET_MB, peak < LARGE_ROM_MEMORY_TARGET_MB)
        rows.append([f"{frames:,}", f"{kilobytes:,}", f"{cpu:.0f}", f"{first:.1f}", size])
    print_table(["Frames", "ROM, KB", "CPU time, ms", "First frame, ms", "Peak memory, MB"], rows)
