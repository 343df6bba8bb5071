"""The Tcl script that drives a run. It calls the procedures of procedures.tcl."""

from __future__ import annotations

from pathlib import Path

from .run import CPU_HZ, RECORDING, RECORDING_START, Run, tape_name

PROCEDURES = Path(__file__).with_name("procedures.tcl")


def build_script(run: Run) -> str:
    """Return the Tcl script that drives the run."""
    live = run.live_renderer != "none"
    settings = [
        "set save_settings_on_exit off",
        "set sound_driver null",
        "set too_fast_vram_access real",
        "set limitsprites on",
        # Unthrottled, openMSX draws ten frames a second whatever the frame skip.
        f"set throttle {'on' if live else 'off'}",
    ]
    if live or run.picture:
        settings += ["set gamma 1.0", "set minframeskip 0", "set maxframeskip 0"]
        settings += ["set scale_factor 1", "set renderer SDL"]
    if run.play_scale:
        settings += [f"set scale_factor {run.play_scale}", "set blur 0", "set scanline 0"]
        settings += ["set sound_driver sdl"]
    settings += [f"disk{disk.drive} [file normalize {disk.name}]" for disk in run.disks]
    start: list[str] = []
    stop = ["save_state"]
    # The deck is set up first, as a replay that is playing refuses commands.
    if run.tape or run.record_tape:
        start += ["set autoruncassettes off", "plug cassetteport cassetteplayer"]
    if run.tape:
        start.append(f"cassetteplayer insert [file normalize {tape_name(run.tape)}]")
    if run.events:
        start.append("play_input")
    elif run.record_tape:
        start.append(f"at_tstate {RECORDING_START} {{cassetteplayer new ./{RECORDING}}}")
    if run.record_tape:
        stop += ["reverse stop", "cassetteplayer eject"]
    if run.typed:
        text = f"[encoding convertfrom utf-8 [binary format H* {run.typed.encode().hex()}]]"
        start.append(f"at_tstate {CPU_HZ} {{type_via_keyboard -release {text}}}")
    if run.trace:
        start.append("start_trace")
        stop.append("stop_trace")
    if run.picture:
        # No frame is skipped while a video is being recorded.
        before_last_frame = run.tstates - run.frame_tstates * 3 // 2
        record = "record start -videoonly [file normalize last.avi]"
        start.append(f"at_tstate {before_last_frame} {{{record}}}")
        stop += ["screenshot -raw [file normalize screen.png]", "record stop"]
    finish = "; ".join([*stop, "exit"])
    start.append(f"at_tstate {run.tstates} {{{finish}}}" if run.frames else finish)
    # "after boot" comes at T = 0, once the renderer has been switched.
    boot = f"after boot {{guarded {{{'; '.join(start)}}}}}"
    body = "\n".join([*settings, boot, "set power on"])
    constants = f"set cpu_hz {CPU_HZ}\nset frame_tstates {run.frame_tstates}"
    return f"{constants}\n{PROCEDURES.read_text()}\nguarded {{\n{body}\n}}\n"
