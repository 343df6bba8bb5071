"""The cost of playing in real time, on a private X server and sound server.

The programs take turns under one Xvfb and one PulseAudio, which are "the servers" of the table. Each
is timed for WINDOW_SECONDS, after WARM_UP_SECONDS, and the figures are medians over the rounds. Both
draw every frame and send their sound through ALSA. openMSX has its software renderer, with no blur
or scanlines; with a graphics card it may cost no more at any size than at its smallest.
"""

import os
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from .common import FRAMES, REFERENCE, Command, Setup, ToolError, judged, need, print_table

WARM_UP_SECONDS = 4
WINDOW_SECONDS = 6
WINDOW_TARGET = 0.5


@contextmanager
def background(command: Command, environment: Mapping[str, str]) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@dataclass(frozen=True)
class Desktop:
    """A private X server and sound server, and the environment that leads to them."""

    servers: Sequence[int]
    environment: Mapping[str, str]


@contextmanager
def desktop(home: Path) -> Iterator[Desktop]:
    socket = home / "sound"
    (home / ".asoundrc").write_text(f'pcm.!default {{ type pulse server "unix:{socket}" }}')
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
    environment["TMPDIR"] = str(home)
    screen = [need("Xvfb", "Debian's xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    screen += ["-screen", "0", "1280x1024x24"]
    sound = [need("pulseaudio", "Debian's pulseaudio and libasound2-plugins"), "-n"]
    sound += ["--exit-idle-time=-1", "--use-pid-file=no", "-L", "module-null-sink norewinds=1"]
    sound += ["-L", f"module-native-protocol-unix socket={socket}"]
    # PulseAudio must not look for the user's session bus.
    no_bus = {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}
    with background(screen, environment) as xvfb, background(sound, environment | no_bus) as pulse:
        number = xvfb.stdout.readline().strip() if xvfb.stdout else ""
        deadline = time.monotonic() + 20
        while not socket.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        if not number or not socket.exists():
            raise ToolError(f"{'PulseAudio' if number else 'Xvfb'} did not start")
        yield Desktop([xvfb.pid, pulse.pid], environment | {"DISPLAY": f":{number}"})


def cpu_seconds(pid: int) -> float:
    """Read the clock that clock_getcpuclockid names on Linux. It counts threads that have ended."""
    return time.clock_gettime(~pid << 3 | 2)


def playing_shares(command: Command, display: Desktop) -> tuple[float, float]:
    """Return the share of a core that an emulator takes, alone and with the servers."""
    with background(command, display.environment) as player:
        time.sleep(WARM_UP_SECONDS)
        # openMSX is the child of the reference.
        children = Path(f"/proc/{player.pid}/task/{player.pid}/children").read_text().split()
        pids = [int(children[0]) if children else player.pid, *display.servers]
        began, before = time.monotonic(), [cpu_seconds(pid) for pid in pids]
        time.sleep(WINDOW_SECONDS)
        used = [cpu_seconds(pid) - then for pid, then in zip(pids, before, strict=True)]
        seconds = time.monotonic() - began
        has_ended = player.poll() is not None
        player.terminate()
        complaint = player.communicate()[1].strip()
    if has_ended or complaint:
        raise ToolError(f"{command[0]} did not play with a window and sound:\n{complaint}")
    return used[0] / seconds, sum(used) / seconds


def window(setup: Setup) -> None:
    """CPU time of real-time play in the window (over two minutes)"""
    cartridge = setup.idle
    ours: Command = [setup.msx1, "play", cartridge.rom, "--bios", "cbios"]
    theirs: Command = [REFERENCE, *cartridge.arguments(FRAMES), "--play"]
    players = {
        "openMSX, 960x720": [*theirs, "3"],
        "msx1, default size, 974x729": ours,
        "The same with `--mute`": [*ours, "--mute"],
        "openMSX, 320x240": [*theirs, "1"],
        "msx1, `--scale 1`, 325x243": [*ours, "--scale", "1"],
    }
    with desktop(setup.folder) as display:
        rounds = [
            [playing_shares(command, display) for command in players.values()]
            for _ in range(setup.rounds)
        ]
    rows = []
    for index, name in enumerate(players):
        cells = [name]
        for column in (0, 1):
            share = median(shares[index][column] for shares in rounds)
            multiple = median(shares[index][column] / shares[0][column] for shares in rounds)
            figure = f"{multiple:.2f}"
            if (index, column) == (1, 0):
                figure = judged(figure, WINDOW_TARGET, multiple < WINDOW_TARGET)
            cells += [f"{share:.1%}", figure]
        rows.append(cells)
    heads = [f"Playing {cartridge.name}", "Share of a core", "Multiple of the first"]
    print_table([*heads, "Share with the servers", "Multiple"], rows)
