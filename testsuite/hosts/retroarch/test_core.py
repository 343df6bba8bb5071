"""The core in RetroArch, beside the desktop's program. `run` prepares all that this needs."""

import os
import shutil
import signal
import subprocess
import time
import unittest
import zipfile
from itertools import pairwise
from pathlib import Path

from retroarch import MEDIA, WORK, RetroArch, config_lines, wait_for

COUNTER = "counter [ASCII8SRAM8].rom"

# In panel.asm's RAM: the keyboard's rows and the joysticks, with a 1 for all that was ever down.
EVER_DOWN = 0xC011
JOYSTICKS = EVER_DOWN + 11
NETPLAY_PORT = 55435


def desktop(option: str, *arguments: str | Path) -> bytes:
    """Return what `msx1 run` writes for an option."""
    result = WORK / "result"
    result.unlink(missing_ok=True)
    subprocess.run([os.environ["MSX1"], "run", *arguments, option, result], cwd=MEDIA, check=True)
    return result.read_bytes()


def from_state(state: Path, frames: int, option: str, *arguments: str) -> bytes:
    """Run the desktop from a state. It goes in as a replay, which makes no sound filter."""
    replay = WORK / "empty.replay"
    replay.write_text(f"# msx1 replay: 1\n# end: 0\n# state: {state.read_bytes().hex()}\n")
    return desktop(option, *arguments, "--replay", replay, "--frames", str(frames))


def at_end(retroarch: RetroArch, option: str, *arguments: str) -> bytes:
    return from_state(retroarch.last_state, 0, option, *arguments)


def pixels(png: bytes) -> bytes:
    return subprocess.run(["pngtopnm"], input=png, capture_output=True, check=True).stdout


class Core(unittest.TestCase):
    def setUp(self) -> None:
        self.retroarch = self.enterContext(RetroArch())

    def test_with_no_content_it_shows_the_desktops_picture_of_tumble(self) -> None:
        shot = self.retroarch.home / "shot.png"
        self.retroarch.run(None, 150, "--max-frames-ss", f"--max-frames-ss-path={shot}")
        frames = str(len(self.retroarch.frames))
        self.assertTrue(
            pixels(shot.read_bytes()) == pixels(desktop("--screenshot", "--frames", frames))
        )

    def test_a_replay_ends_in_the_desktops_state(self) -> None:
        self.retroarch.set_options(replay="enabled")
        self.retroarch.run("tumble.rom", 260)
        frames = len(self.retroarch.frames)
        expected = desktop("--save-state", "--replay", "tumble.replay", "--frames", str(frames))
        untouched = from_state(MEDIA / "start.state", frames, "--save-state")
        self.assertTrue(at_end(self.retroarch, "--save-state") == expected != untouched)

    def test_it_goes_on_from_a_state_of_the_desktop(self) -> None:
        shutil.copy(MEDIA / "start.state", self.retroarch.home / "tumble.state.auto")
        self.retroarch.run("tumble.rom", 30, savestate_auto_load="true")
        since = self.retroarch.calls[self.retroarch.calls.index("load") :]
        frames = sum(call.startswith("run") for call in since)
        expected = from_state(MEDIA / "start.state", frames, "--save-state")
        self.assertTrue(at_end(self.retroarch, "--save-state") == expected)

    def assert_frames_repeat(self, least: int) -> None:
        """Check that so many frames were run again, and that each gave the same RAM."""
        frames = [frame for frame in self.retroarch.frames if 0 < frame[0] < 0xFFFF]
        self.assertGreaterEqual(len(frames) - len(dict(frames)), least)
        self.assertEqual(len(set(frames)), len(dict(frames)))

    def test_a_state_is_saved_and_loaded(self) -> None:
        self.retroarch.start("panel.rom")
        self.retroarch.wait_frames(90)
        self.retroarch.command("SAVE_STATE")
        self.retroarch.wait_frames(30)
        self.retroarch.command("LOAD_STATE")
        wait_for("the load", lambda: "load" in self.retroarch.calls)
        self.retroarch.wait_frames(30)
        self.retroarch.quit()
        self.assert_frames_repeat(30)

    def test_it_rewinds(self) -> None:
        self.retroarch.start("panel.rom", rewind_enable="true")
        self.retroarch.wait_frames(150)
        self.retroarch.xdotool("keydown", "F9")
        self.retroarch.wait_frames(30)
        self.retroarch.quit()
        counts = [count for count, _ in self.retroarch.frames]
        self.assertGreater(sum(now == before - 1 for before, now in pairwise(counts)), 20)
        self.assert_frames_repeat(20)

    def test_running_ahead_gives_the_exact_sound(self) -> None:
        self.retroarch.run("tumble.rom", 200)
        plain = self.retroarch.sound
        self.assertGreater(len(set(plain)), 200)
        ahead = {"run_ahead_enabled": "true", "run_ahead_frames": 2}
        # One instance plays the frame that it has run ahead to, and so starts two frames early.
        for second, skipped in (("false", 1472 * 4), ("true", 0)):
            with self.subTest(second_instance=second):
                self.retroarch.run("tumble.rom", 180, **ahead, run_ahead_secondary_instance=second)
                sound = self.retroarch.sound
                self.assertGreater(len(self.retroarch.frames), 350)
                self.assertGreater(len(sound), 170 * 735 * 4)
                self.assertTrue(plain[skipped:].startswith(sound))

    def test_pads_and_keys_reach_the_msx(self) -> None:
        self.retroarch.set_options(diagonals="enabled")
        self.retroarch.start("panel.rom", input_player1_up="end", input_player2_b="f10")
        self.retroarch.wait_frames(90)
        for key in ("End", "F10", "g"):
            self.retroarch.tap(key)
        self.retroarch.quit()
        ever_down = at_end(self.retroarch, "--dump-ram", "panel.rom")[EVER_DOWN : JOYSTICKS + 2]
        self.assertEqual(list(ever_down), [0, 0, 0, 1 << 4, *[0] * 7, 0b1001, 0b10000])

    def test_the_mouse_reaches_the_msx(self) -> None:
        self.retroarch.set_options(port1="mouse")
        self.retroarch.start("mouse.rom")
        self.retroarch.wait_frames(90)
        self.retroarch.xdotool("getwindowfocus", "mousemove", "--window", "%1", "100", "100")
        self.retroarch.wait_frames(60)
        self.retroarch.command("RESET")
        self.retroarch.wait_frames(90)
        for words in ("mousemove_relative -- -20 8", "mousedown 1", "mouseup 1"):
            self.retroarch.xdotool(*words.split())
            self.retroarch.wait_frames(20)
        self.retroarch.quit()
        ram = at_end(self.retroarch, "--dump-ram", "mouse.rom", "--port1", "mouse")
        leftwards, upwards, never_down = ram[0xC000:0xC003]
        self.assertEqual((leftwards, upwards, never_down & 0x30), (20, 256 - 8, 0x20))

    def test_the_sram_is_kept_as_the_desktop_keeps_it(self) -> None:
        for word in (b"RUN A", b"RUN B"):
            self.retroarch.run(COUNTER, 100, rewind_enable="true")
            self.assertIn(word, at_end(self.retroarch, "--dump-text", COUNTER))
        (save,) = self.retroarch.home.glob("*.srm")
        self.assertIn(
            b"RUN C", desktop("--dump-text", COUNTER, "--battery", save, "--frames", "100")
        )

    def test_a_tape_in_an_archive_starts_within_a_second(self) -> None:
        with zipfile.ZipFile(MEDIA / "two.zip", "w") as archive:
            archive.write(MEDIA / "panel.rom", "panel.rom")
            archive.write(MEDIA / "story.cas", "story.cas")
        self.retroarch.run("two.zip#story.cas", 50)
        self.assertIn(b"FROMTAPE", at_end(self.retroarch, "--dump-text", "story.cas"))

    def test_a_disk_of_a_set_is_changed(self) -> None:
        self.retroarch.start("set.m3u")
        self.retroarch.wait_frames(20)
        for command in ("DISK_EJECT_TOGGLE", "DISK_NEXT", "DISK_EJECT_TOGGLE", "RESET"):
            self.retroarch.command(command)
        self.retroarch.wait_frames(200)
        self.retroarch.quit()
        self.assertIn(b"FROMTWO", at_end(self.retroarch, "--dump-text", "set.m3u"))

    def test_both_kinds_of_cheat_hold(self) -> None:
        by_core = {"cheat0_code": "D000:2A", "cheat0_enable": "true", "cheat0_handler": 0}
        by_memory_map = {"address": 0xD001, "value": 43, "enable": "true", "handler": 1}
        by_memory_map |= {"cheat_type": 1, "memory_search_size": 3}
        cheats = {"cheats": 2, **by_core, **{f"cheat1_{k}": v for k, v in by_memory_map.items()}}
        (self.retroarch.home / "msx1").mkdir()
        (self.retroarch.home / "msx1/panel.cht").write_text(config_lines(cheats))
        self.retroarch.run("panel.rom", 90, apply_cheats_after_load="true")
        self.assertEqual(
            at_end(self.retroarch, "--dump-ram", "panel.rom")[0xD000:0xD002], b"\x2a\x2b"
        )

    def test_a_file_that_is_no_game_is_refused_with_the_cause(self) -> None:
        (MEDIA / "cut.zip").write_bytes(b"PK\x03\x04 and no more")
        self.retroarch.start("cut.zip", "--max-frames=5")
        self.assertEqual(self.retroarch.finish(), 1)
        self.assertRegex(self.retroarch.log, r"libretro WARN.*cut\.zip: .*damaged")

    def test_netplay_rolls_back_and_keeps_the_same_ram(self) -> None:
        host, guest = self.retroarch, self.enterContext(RetroArch())
        # With no checks, RetroArch cannot mend a difference by sending the host's state.
        shared = (f"--port={NETPLAY_PORT}", "--check-frames=0")
        host.start("panel.rom", "--host", "--nick=host", *shared)
        host.wait_frames(70)
        guest.start("panel.rom", "--connect=127.0.0.1", "--nick=guest", *shared)
        wait_for("the guest", lambda: "joined as player 2" in host.log)
        guest.wait_frames(30)
        first = guest.frames[-1][0]
        turns = [(host, guest, "Right"), (guest, host, "Up"), (host, guest, "Left")]
        for side, other, key in turns * 2:
            # The other side runs on meanwhile, and has to guess that no key is down.
            for action in ("keydown", "keyup"):
                assert side.process
                side.process.send_signal(signal.SIGSTOP)
                side.xdotool(action, key)
                time.sleep(0.1)
                side.process.send_signal(signal.SIGCONT)
                other.wait_frames(20)
        last = min(side.frames[-1][0] for side in (host, guest))
        host.wait_frames(60)
        guest.quit()
        host.quit()

        ours, theirs = (
            [it for it in side.frames if first < it[0] <= last] for side in (host, guest)
        )
        self.assertEqual(dict(ours), dict(theirs))
        self.assertGreater(len(dict(ours)), 100)
        for frames in (ours, theirs):
            self.assertGreater(len(set(frames)), len(dict(frames)), "no frame was put right")
        ram = at_end(host, "--dump-ram", "panel.rom")
        self.assertEqual(list(ram[JOYSTICKS : JOYSTICKS + 2]), [0b1100, 0b0001])


if __name__ == "__main__":
    unittest.main()
