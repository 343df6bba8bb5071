"""RetroArch on an X server of its own, with the core behind the spy."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Self

WORK = Path(os.environ["WORK"])
MEDIA = WORK / "media"
TIMEOUT_SECONDS = 120


def wait_for(what: str, has_happened: Callable[[], object]) -> None:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not has_happened():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.02)


def config_lines(values: Mapping[str, object]) -> str:
    return "".join(f'{key} = "{value}"\n' for key, value in values.items())


class RetroArch:
    """One user's RetroArch, which can be started again with what it has saved."""

    def __init__(self) -> None:
        self.folder = tempfile.TemporaryDirectory(dir=WORK)
        self.home = Path(self.folder.name)
        # Its one socket is then an abstract one, which belongs to the tests' own network.
        server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nolisten", "unix", "-noreset"]
        self.server = subprocess.Popen(
            [*server, "-screen", "0", "640x480x24"], stdout=subprocess.PIPE
        )
        number = int(self.server.stdout.readline() if self.server.stdout else "")
        self.environment = {
            **{name: os.environ[name] for name in ("PATH", "MSX1_CORE")},
            **dict.fromkeys(("HOME", "TMPDIR", "XDG_RUNTIME_DIR"), str(self.home)),
            "DISPLAY": f":{number}",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_RENDER_DRIVER": "software",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }
        self.process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        if kind and self.process:
            print(self.log[-3000:])
        if self.process:
            self.process.kill()
            self.process.communicate()
        self.server.terminate()
        self.server.communicate()
        self.folder.cleanup()

    def set_options(self, **options: str) -> None:
        lines = config_lines({f"msx1_{key}": value for key, value in options.items()})
        (self.home / "options.cfg").write_text(lines)

    def start(self, content: str | None, *arguments: str, **settings: object) -> None:
        """Start it on a file of the media, or with no content."""
        for name in ("spy.log", "spy.pcm"):
            (self.home / name).write_bytes(b"")
        cores = WORK / "cores"
        folders = ("savefile_directory", "savestate_directory", "cheat_database_path")
        settings |= dict.fromkeys(folders, self.home)
        settings = {"libretro_directory": cores, "libretro_info_path": cores, **settings}
        usual = Path(__file__).with_name("retroarch.cfg").read_text()
        (self.home / "test.cfg").write_text(config_lines(settings) + usual)
        command = ["retroarch", "-v", "-c", "test.cfg", "-L", f"{cores}/msx1_libretro.so"]
        command += [*arguments, *([f"{MEDIA}/{content}"] if content else [])]
        with (self.home / "retroarch.log").open("w") as log:
            self.process = subprocess.Popen(
                command,
                cwd=self.home,
                env=self.environment,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
            )

    def finish(self) -> int:
        """Wait for it to end, and return its exit status."""
        assert self.process and self.process.stdin
        status = self.process.wait(TIMEOUT_SECONDS)
        self.process.stdin.close()
        self.process = None
        return status

    def run(self, content: str | None, frames: int, *arguments: str, **settings: object) -> None:
        self.start(content, f"--max-frames={frames}", *arguments, **settings)
        assert self.finish() == 0, self.log

    def command(self, line: str) -> None:
        """Give a command, and wait until it has had its effect."""
        self.send(line)
        self.wait_frames(4)

    def send(self, line: str) -> None:
        assert self.process and self.process.stdin
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()

    def quit(self) -> None:
        self.send("QUIT")
        assert self.finish() == 0, self.log

    def xdotool(self, *words: str) -> None:
        focus = ["search", "--sync", "--name", "RetroArch", "windowfocus", "--sync"]
        subprocess.run(["xdotool", *focus], env=self.environment, check=True, timeout=60)
        subprocess.run(["xdotool", *words], env=self.environment, check=True)

    def tap(self, key: str) -> None:
        for action in ("keydown", "keyup"):
            self.xdotool(action, key)
            self.wait_frames(6)

    def wait_frames(self, count: int) -> None:
        goal = len(self.frames) + count
        wait_for(f"{count} frames", lambda: len(self.frames) >= goal)

    @property
    def log(self) -> str:
        return (self.home / "retroarch.log").read_text(errors="replace")

    @property
    def calls(self) -> list[str]:
        return (self.home / "spy.log").read_text().split("\n")[:-1]

    @property
    def frames(self) -> list[tuple[int, int]]:
        """For each frame that was run, the count of panel.asm and a hash of the RAM."""
        runs = (call.split() for call in self.calls if call.startswith("run"))
        return [(int(count), int(ram)) for _, count, ram in runs]

    @property
    def sound(self) -> bytes:
        return (self.home / "spy.pcm").read_bytes()

    @property
    def last_state(self) -> Path:
        """The state that it saved as it ended."""
        return max(self.home.glob("*.state.auto"), key=lambda path: path.stat().st_mtime)
