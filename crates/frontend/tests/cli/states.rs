//! `--save-state` and `--load-state`.

use crate::folder::{Folder, STOP, bios, cartridge, out};

const WAV_HEADER: usize = 44;
const OUTPUTS: &str = "--wav wav --trace-io trace --dump-ram ram --dump-vram vram \
                       --screenshot png --state json";

/// A BIOS that plays a tone and noise under an envelope, and for ever copies keyboard row 8 and a
/// counter to RAM, VRAM and the backdrop colour.
fn restless_bios() -> Vec<u8> {
    let set = |register, value| [out(0xA0, &[register]), out(0xA1, &[value])].concat();
    let sound = [set(0, 77), set(6, 9), set(7, 0xB6), set(8, 16), set(12, 3), set(13, 14)];
    let ppi = [out(0xAB, &[0x82]), out(0xA8, &[0xC0]), out(0xAA, &[8])];
    // `in a,(0xA9)`, `inc l`, `add a,l`, `ld h,0xC0`, `ld (hl),a`, `out (0x98),a`, `out (0x99),a`.
    let copy: &[u8] = &[0xDB, 0xA9, 0x2C, 0x85, 0x26, 0xC0, 0x77, 0xD3, 0x98, 0xD3, 0x99];
    bios(&[&sound.concat(), &ppi.concat(), copy, &out(0x99, &[0x87]), &[0x18, 0xEF]])
}

#[test]
fn a_run_in_pieces_equals_the_unbroken_run() {
    let folder = Folder::new();
    folder.write("bios.rom", restless_bios());
    let key = |frame: usize| format!("{frame} {} space\n", ["press", "release"][frame % 2]);
    folder.write("keys", (0..60).map(key).collect::<String>());
    let run = |more: &str| {
        folder.bytes(&format!("run --bios bios.rom --input keys {OUTPUTS} {more}"));
        (folder.read("wav").split_off(WAV_HEADER), folder.read("trace"))
    };
    let ending = || ["ram", "vram", "json", "png"].map(|name| folder.read(name));
    let (whole, whole_ending) = (run("--frames 62"), ending());
    assert!(whole.0.iter().any(|&byte| byte != 0));

    // So many seams that some fall just before a sample, and some within a read of the keyboard.
    let (mut sound, mut trace) = run("--frames 1 --save-state state");
    for frames in [1; 59].into_iter().chain([2]) {
        let piece = run(&format!("--frames {frames} --load-state state --save-state state"));
        sound.extend(piece.0);
        trace.extend(piece.1);
    }
    assert!(sound == whole.0, "the sound differs");
    assert!(trace == whole.1, "the trace differs");
    assert!(ending() == whole_ending);
}

#[test]
fn sound_goes_on_from_a_run_that_recorded_none() {
    let folder = Folder::new();
    folder.write("bios.rom", restless_bios());
    let whole = folder.bytes("run --bios bios.rom --frames 9 --wav -");
    folder.bytes("run --bios bios.rom --frames 4 --save-state state");
    let rest = folder.bytes("run --bios bios.rom --frames 5 --load-state state --wav -");
    assert!(rest.len() > 7000 && whole.ends_with(&rest[WAV_HEADER..]));
}

#[test]
fn input_counts_from_power_on_and_earlier_events_are_dropped() {
    let folder = Folder::new();
    folder.write("bios.rom", restless_bios());
    folder.bytes("run --bios bios.rom --frames 5 --save-state state");
    folder.write("keys", "4 press space\n5 press home\n");
    let trace =
        folder.text("run --bios bios.rom --frames 1 --load-state state --input keys --trace-io -");
    let reads: Vec<_> = trace.lines().filter(|line| line.contains("r a9")).collect();
    assert!(reads.len() > 100 && reads.iter().all(|line| line.ends_with("fd")));
}

#[test]
fn a_refusal_names_the_file_the_cause_and_the_remedy() {
    let folder = Folder::new();
    folder.write("other.rom", cartridge(&[STOP]));
    folder.write("bios.rom", bios(&[STOP]));
    folder.bytes("run game.rom --frames 1 --save-state good");
    for (options, cause, remedy) in [
        ("other.rom", "cartridge ROM", "give that ROM"),
        ("game.rom --machine pal", "not pal", "--machine ntsc"),
        ("game.rom --mapper ascii8", "not ascii8", "--mapper "),
        ("game.rom --bios bios.rom", "BIOS", "--bios builtin"),
        ("game.rom --slot2 other.rom", "second cartridge", "--slot2 none"),
        ("game.rom --vdp t6950", "not t6950", "--vdp tms99xxa"),
        ("game.rom --psg ym2149", "not ym2149", "--psg ay8910"),
    ] {
        for command in ["run --frames 1", "play"] {
            let arguments = format!("{command} {options} --load-state good");
            folder.refuses(&arguments, &["good: ", cause, remedy]);
        }
    }
    let good = folder.read("good");
    folder.write("short", &good[..good.len() / 2]);
    folder.write("newer", [b"MSX1STAT\x63\0\0\0", &good[12..]].concat());
    for (file, cause) in [
        ("short", "damaged"),
        ("newer", "newer msx1"),
        ("other.rom", "not an msx1 state"),
        ("absent", "no such file"),
    ] {
        let arguments = format!("run game.rom --frames 1 --load-state {file} --save-state good");
        folder.refuses(&arguments, &[file, cause]);
    }
    folder.refuses("run game.rom --frames 1 --load-state good --wav good", &["overwrite"]);
    folder.refuses("run game.rom --frames 1 --save-state game.rom", &["overwrite"]);
    assert!(folder.read("good") == good);
}
