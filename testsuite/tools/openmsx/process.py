"""Starting openMSX, and timing it."""

from __future__ import annotations

import os
import resource
import shutil
import statistics
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

from .machine import prepare
from .run import CPU_HZ, Run, ToolError

BENCH_RUNS = 5


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def execute(run: Run, folder: Path) -> float:
    """Run openMSX in an empty folder; return its user + system CPU seconds."""
    program = shutil.which("openmsx")
    if not program:
        raise ToolError("openmsx not found; install Debian's openmsx and cbios")
    command = [program, *prepare(run, folder)]
    environment = {
        "HOME": str(folder),
        "TMPDIR": str(folder),
        "OPENMSX_HOME": str(folder),
        "OPENMSX_SYSTEM_DATA": str(folder / "share"),  # no stock scripts or database
        "ALSA_CONFIG_PATH": os.devnull,
        "SDL_AUDIODRIVER": "dummy",
        "SDL_VIDEODRIVER": "dummy",
    }
    if run.live_renderer == "x11":
        if "DISPLAY" not in os.environ:
            raise ToolError("a window needs a display; try xvfb-run")
        environment |= {k: os.environ[k] for k in ("DISPLAY", "XAUTHORITY") if k in os.environ}
        # Hand X a plain image, or a software OpenGL would be timed as well.
        environment |= {"SDL_VIDEODRIVER": "x11", "SDL_RENDER_DRIVER": "software"}
        environment |= {"SDL_FRAMEBUFFER_ACCELERATION": "0"}
    if run.play_scale:
        del environment["ALSA_CONFIG_PATH"]
        environment |= {"SDL_AUDIODRIVER": "alsa", "HOME": str(Path.home())}
    before = children_cpu_seconds()
    with (
        (folder / "log.txt").open("w") as log,
        # openMSX quits when its standard input closes, so it cannot outlive us.
        subprocess.Popen(
            command, cwd=folder, env=environment, stdin=subprocess.PIPE, stdout=log, stderr=log
        ) as process,
    ):
        status = process.wait()
    if status != 0 or not (folder / "tstates.txt").exists():
        error = folder / "error.txt"
        reason = (error if error.exists() else folder / "log.txt").read_text(errors="replace")
        raise ToolError(f"openMSX failed with status {status}:\n{reason.strip()}")
    return children_cpu_seconds() - before


def median_cpu_seconds(run: Run) -> float:
    samples = []
    for _ in range(BENCH_RUNS):
        with tempfile.TemporaryDirectory() as folder:
            samples.append(execute(run, Path(folder)))
    return statistics.median(samples)


def bench(run: Run) -> str:
    """Time the run against one of no frames and describe the result."""
    start_up = median_cpu_seconds(replace(run, frames=0))
    cpu = median_cpu_seconds(run) - start_up
    if cpu < start_up:
        raise ToolError("the run is too short to time; give more --frames")
    emulated = run.tstates / CPU_HZ
    drawing = "nothing drawn" if run.live_renderer == "none" else "every frame drawn"
    return (
        f"{emulated / cpu:.1f} emulated seconds per CPU second ({drawing}, sound synthesised; "
        f"{emulated:.1f} s in {cpu:.3f} s after {start_up:.3f} s of start-up; "
        f"medians of {BENCH_RUNS})"
    )
