"""The machine as a WebAssembly module in node.

The module is the machine alone, built for speed, whereas the page is built for size. It takes turns
with the native program at the runs that speeds.py describes.
"""

import json
import subprocess
import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from .common import (
    BENCH,
    FRAMES,
    ROOT,
    Cartridge,
    Setup,
    ToolError,
    judged,
    need,
    output,
    print_table,
)
from .speeds import compare, native_timer

CBIOS = [Path(f"/usr/share/cbios/cbios_{part}_msx1.rom") for part in ("main", "logo")]

# The share of native speed for busy.asm, with every frame drawn.
BUSY_TARGET = 0.4


def build_module() -> Path:
    cargo = [str(ROOT / "testsuite/tools/cargo-for"), "wasm32-unknown-unknown", "build"]
    cargo += ["--release", "--locked"]
    cargo += ["--package", "wasm-bench", "--message-format", "json-render-diagnostics"]
    done = subprocess.run(cargo, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode != 0:
        raise ToolError("the WebAssembly build failed")
    files = (json.loads(line).get("filenames", []) for line in done.stdout.splitlines())
    return next(Path(name) for names in files for name in names if name.endswith(".wasm"))


@dataclass(frozen=True)
class Run:
    """The result of running a cartridge in node."""

    speed: float
    ram: bytes


def run_in_node(
    module: Path, folder: Path, cartridge: Cartridge, frames: int, draws: bool, *options: str
) -> Run:
    """Run a cartridge on C-BIOS. The options are node's."""
    mapper, keys, ram = (folder / name for name in ("mapper.txt", "wasm.input", "wasm.ram"))
    mapper.write_text(cartridge.mapper)
    keys.write_text(cartridge.input.read_text() if cartridge.input else "")
    node = [need("node", "Debian's nodejs"), *options, str(BENCH / "wasm/run.mjs")]
    files = [*CBIOS, cartridge.rom, mapper, keys]
    printed = output([*node, module, str(frames), str(int(draws)), ram, *files])
    return Run(float(printed), ram.read_bytes())


def wasm(setup: Setup) -> None:
    """speed in WebAssembly as a share of native speed"""
    module, rows = build_module(), []

    def time_in_node(cartridge: Cartridge, draws: bool) -> float:
        # Without the quick first compiler, no compiling goes on in the background of the timing.
        return run_in_node(module, setup.folder, cartridge, FRAMES, draws, "--no-liftoff").speed

    for cartridge in setup.cartridges:
        print(f"timing {cartridge.rom.name}", file=sys.stderr)
        cells = [cartridge.name]
        for draws in (False, True):
            in_node = partial(time_in_node, cartridge, draws)
            speeds = compare(setup.rounds, in_node, native_timer(setup, cartridge, draws))
            share = 1 / speeds.multiples[0]
            figure = f"{share:.2f}"
            if cartridge == setup.busy and draws:
                figure = judged(figure, BUSY_TARGET, share >= BUSY_TARGET)
            cells.append(f"{figure}, {speeds.rival:.0f} times real time")
        rows.append(cells)
    print_table(["WebAssembly's share of native speed", "Nothing drawn", "Every frame drawn"], rows)
