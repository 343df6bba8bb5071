//! Our own cartridges, on msx1 and on openMSX. Ignored where openMSX or C-BIOS is missing.

use std::fs;
use std::path::Path;
use std::process::Command;

use libtest_mimic::{Arguments, Failed, Trial};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// Each runs for so many frames, at both rates and on both BIOSes.
const CARTRIDGES: &[(&str, &str)] = &[
    ("testsuite/bench/busy.rom", "200"),
    ("testsuite/bench/idle.rom", "200"),
    ("roms/tumble/tumble.rom", "1100"),
];

/// Tumble's other games, which its demos do not show. An input file beside its scripts plays each.
const GAMES: &[&str] = &["pyramid", "mini", "boxes"];

fn lockstep(rom: &Path, options: &[&str], status: i32, phrases: &[&str]) -> Result<(), Failed> {
    let output = Command::new(env!("CARGO_BIN_EXE_lockstep")).arg(rom).args(options).output()?;
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let as_expected =
        output.status.code() == Some(status) && phrases.iter().all(|phrase| text.contains(phrase));
    if as_expected { Ok(()) } else { Err(text.into()) }
}

/// openMSX 18 takes 5 T-states over an undefined ED opcode, and a Z80 in an MSX takes 10.
fn a_difference_is_found_and_shown() -> Result<(), Failed> {
    let mut image = b"AB\x10\x40".to_vec();
    image.resize(16, 0);
    image.extend([0xF3, 0xED, 0x00, 0xD3, 0x2E, 0x18, 0xFE]);
    image.resize(0x2000, 0xFF);
    let rom = tempfile::NamedTempFile::new()?;
    fs::write(&rom, image)?;
    lockstep(
        rom.path(),
        &["--bios", "builtin", "--frames", "20"],
        1,
        &["They part", "4011  db 0xed,0x00", "4013  out (0x2e),a"],
    )
}

fn main() {
    let mut trials =
        vec![Trial::test("a_difference_is_found_and_shown", a_difference_is_found_and_shown)];
    for (rom, frames) in CARTRIDGES {
        for (machine, bios) in
            [("ntsc", "cbios"), ("pal", "cbios"), ("ntsc", "builtin"), ("pal", "builtin")]
        {
            let options = ["--frames", frames, "--machine", machine, "--bios", bios];
            let run = move || {
                lockstep(&Path::new(ROOT).join(rom), &options, 0, &["The picture is the same"])
            };
            trials.push(Trial::test(format!("{rom} {machine} {bios}"), run));
        }
    }
    for game in GAMES {
        for (machine, bios) in [("ntsc", "cbios"), ("pal", "builtin")] {
            let run = move || {
                let input = format!("{ROOT}/roms/tumble/tests/{game}.input");
                let options =
                    ["--frames", "1000", "--input", &input, "--machine", machine, "--bios", bios];
                let rom = Path::new(ROOT).join("roms/tumble/tumble.rom");
                lockstep(&rom, &options, 0, &["The picture is the same"])
            };
            trials.push(Trial::test(format!("tumble {game} {machine} {bios}"), run));
        }
    }
    let installed = Command::new("openmsx").arg("-v").output().is_ok()
        && Path::new("/usr/share/cbios").exists();
    let trials = trials.into_iter().map(|trial| trial.with_ignored_flag(!installed)).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
