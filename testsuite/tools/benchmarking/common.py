"""The cartridges and the programs that every section measures, and how it prints."""

import os
import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BENCH = ROOT / "testsuite/bench"
REFERENCE = ROOT / "testsuite/tools/reference"

FRAMES = 3000

Command = Sequence[str | Path]


class ToolError(Exception):
    """A failure that is reported in one message."""


@dataclass(frozen=True)
class Cartridge:
    """An image, and how both emulators are to run it."""

    rom: Path
    mapper: str
    input: Path | None = None

    @property
    def name(self) -> str:
        """The file's name, made safe for a table's cell."""
        return "`" + re.sub(r"[`|\s]", " ", self.rom.name) + "`"

    def arguments(self, frames: int) -> Command:
        keys: Command = ["--input", self.input] if self.input else []
        return [self.rom, "--mapper", self.mapper, "--frames", str(frames), *keys]


@dataclass(frozen=True)
class Setup:
    """What every section works with."""

    msx1: Path
    busy: Cartridge
    idle: Cartridge
    real: Sequence[Cartridge]
    rounds: int
    folder: Path

    @property
    def cartridges(self) -> Sequence[Cartridge]:
        return [self.busy, self.idle, *self.real]

    def run(self, cartridge: Cartridge, frames: int, *options: str) -> Command:
        return [self.msx1, "run", *cartridge.arguments(frames), "--bios", "cbios", *options]


def need(program: str, package: str) -> str:
    path = shutil.which(program)
    if not path:
        raise ToolError(f"{program} not found; install {package}")
    return path


def output(command: Command, environment: Mapping[str, str] | None = None) -> str:
    done = subprocess.run(
        command, env=environment, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode != 0:
        raise ToolError(f"{command[0]} ended with status {done.returncode}:\n{done.stderr.strip()}")
    return done.stdout


def speed(command: Command, environment: Mapping[str, str] | None = None) -> float:
    """Return the emulated seconds per CPU second that either program's --bench prints."""
    return float(output([*command, "--bench"], environment).split()[0])


def print_table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    head, *body = ("| " + " | ".join(row) + " |" for row in (heads, *rows))
    print(head, "|---" * len(heads) + "|", *body, "", sep="\n", flush=True)


def judged(figure: str, target: float, is_met: bool) -> str:
    return f"{figure} (target {target}{'' if is_met else ', **missed**'})"


def build(profile: str, *options: str) -> Path:
    """Build msx1 in the profile debug or release."""
    command = [need("cargo", "Rust"), "build", "--locked", "--package", "msx1", *options]
    command += ["--release"] if profile == "release" else []
    if subprocess.run(command, cwd=ROOT, check=False).returncode != 0:
        raise ToolError("the build failed")
    return ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / profile / "msx1"


def identify(msx1: Path, rom: Path) -> Cartridge:
    rom = rom.absolute()
    mapper = re.findall(r"^Mapper: +(\S+)", output([msx1, "info", rom]), re.MULTILINE)
    if not mapper:
        raise ToolError(f"{msx1} gave no mapper for {rom}")
    return Cartridge(rom, mapper[-1])
