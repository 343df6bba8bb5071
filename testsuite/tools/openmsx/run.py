"""What defines one start of openMSX."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

CPU_HZ = 3_579_545
FRAME_TSTATES = {"ntsc": 228 * 262, "pal": 228 * 313}
RECORDING = "recording.wav"
RECORDING_START = 100  # openMSX ejects a new tape that is given at T = 0
DRIVES = ("a", "b")


class ToolError(Exception):
    """A failure that is shown to the user as a message, without a traceback."""


@dataclass(frozen=True)
class Switch:
    """A key or joystick contact, as a replay event describes it."""

    event_type: str
    selector_xml: str
    mask: int


@dataclass(frozen=True)
class InputEvent:
    frame: int
    pressed: bool
    switch: Switch


@dataclass(frozen=True)
class Disk:
    drive: str
    image: Path
    write_protected: bool

    @property
    def name(self) -> str:
        """The name of its copy in the throw-away folder."""
        return f"{self.drive}.dsk"


@dataclass(frozen=True)
class Run:
    """Everything that defines one start of openMSX."""

    rom: Path | None
    mapper: str
    bios: Path | None
    machine: str
    frames: int
    events: Sequence[InputEvent] = ()
    typed: str = ""
    tape: Path | None = None
    record_tape: bool = False
    disk_rom: Path | None = None
    disks: Sequence[Disk] = ()
    trace: bool = False
    picture: bool = False
    live_renderer: str = "none"
    play_scale: int | None = None

    @property
    def frame_tstates(self) -> int:
        return FRAME_TSTATES[self.machine]

    @property
    def tstates(self) -> int:
        return self.frames * self.frame_tstates


def tape_name(tape: Path) -> str:
    """Return the name of a tape's copy in the throw-away folder."""
    return "tape.wav" if tape.suffix.lower() == ".wav" else "tape.cas"
