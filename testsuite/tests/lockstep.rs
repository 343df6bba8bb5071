//! Our own cartridges, tapes and disks, on msx1 and on openMSX. Ignored where openMSX or C-BIOS is
//! missing.

mod common;

use std::fs;
use std::path::Path;
use std::process::Command;

use common::signal::{cas_file, text_file};
use libtest_mimic::{Arguments, Failed, Trial};
use msx1_machine::media::disk::{DiskFile, DiskImage};
use msx1_testsuite::cartridges::ALL;
use tempfile::NamedTempFile;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const PROGRAM: &str = env!("CARGO_BIN_EXE_lockstep");

/// Each runs for so many frames, at both rates and on both BIOSes.
const CARTRIDGES: &[(&str, &str)] = &[
    ("testsuite/bench/busy.rom", "200"),
    ("testsuite/bench/idle.rom", "200"),
    ("roms/tumble/tumble.rom", "1100"),
];

/// Tumble's other games, which its demos do not show. An input file beside its scripts plays each.
const GAMES: &[&str] = &["pyramid", "mini", "boxes"];

fn lockstep(rom: &Path, options: &[&str], status: i32, phrases: &[&str]) -> Result<(), Failed> {
    expect(Command::new(PROGRAM).arg(rom).args(options), status, phrases)
}

/// With our ROMs in both machines, they agree throughout, as `phrases` say.
fn agree(options: &[&str], phrases: &[&str]) -> Result<(), Failed> {
    expect(Command::new(PROGRAM).args(["--bios", "builtin"]).args(options), 0, phrases)
}

fn expect(command: &mut Command, status: i32, phrases: &[&str]) -> Result<(), Failed> {
    let output = command.output()?;
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let as_expected =
        output.status.code() == Some(status) && phrases.iter().all(|phrase| text.contains(phrase));
    if as_expected { Ok(()) } else { Err(text.into()) }
}

fn file_of(bytes: impl AsRef<[u8]>) -> Result<NamedTempFile, Failed> {
    let file = NamedTempFile::new()?;
    fs::write(&file, bytes)?;
    Ok(file)
}

fn path(file: &NamedTempFile) -> &str {
    file.path().to_str().expect("the temporary folder's name is UTF-8")
}

fn cartridge_of(code: &[u8]) -> Result<NamedTempFile, Failed> {
    let mut image = b"AB\x10\x40".to_vec();
    image.resize(16, 0);
    image.extend(code);
    image.resize(0x2000, 0xFF);
    file_of(image)
}

/// openMSX 18 takes 5 T-states over an undefined ED opcode, and a Z80 in an MSX takes 10.
fn a_difference_is_found_and_shown() -> Result<(), Failed> {
    let rom = cartridge_of(&[0xF3, 0xED, 0x00, 0xD3, 0x2E, 0x18, 0xFE])?;
    lockstep(
        rom.path(),
        &["--bios", "builtin", "--frames", "20"],
        1,
        &["They part", "4011  db 0xed,0x00", "4013  out (0x2e),a"],
    )
}

fn flags_3_and_5_are_excused_only_as_pushed() -> Result<(), Failed> {
    // di; xor a; cp 0x28; ccf; push af
    let push = [0xF3, 0xAF, 0xFE, 0x28, 0x3F, 0xF5];
    // pop hl; ld (0xC000),hl
    let store = [0xE1, 0x22, 0x00, 0xC0];
    let options = ["--bios", "builtin", "--frames", "20", "--per-line-sprite-counter"];
    let pushed = cartridge_of(&[&push[..], &[0x18, 0xFE]].concat())?;
    lockstep(pushed.path(), &options, 0, &["which follow Q: 1"])?;
    let stored = cartridge_of(&[&push[..], &store, &[0x18, 0xFE]].concat())?;
    lockstep(stored.path(), &options, 1, &["RAM that differ: 1; first at 0xc000"])
}

fn a_tape_loads() -> Result<(), Failed> {
    let tape = file_of(cas_file(&text_file("ANSWER", "10 PRINT \"Loaded\";6*7\r\n")))?;
    let options = ["--tape", path(&tape), "--type", "run\"cas:\"\n", "--frames", "700"];
    agree(&[&options[..], &["--expect-text", "Loaded 42"]].concat(), &[])
}

fn a_sampled_tape_differs_only_at_its_edges() -> Result<(), Failed> {
    let cartridge = ALL.iter().find(|it| it.name == "cassette").ok_or("no such cartridge")?;
    let (rom, tape) = (file_of(cartridge.rom())?, file_of(&cartridge.media_files()[0].1)?);
    let options = [path(&rom), "--tape", path(&tape), "--frames", "250"];
    agree(&[&options[..], &["--expect-text", "9 passed"]].concat(), &["Tape reads that differ"])
}

fn a_tape_is_recorded() -> Result<(), Failed> {
    let options = ["--record-tape", "--type", "1 rem\ncsave\"a\":?6*7\n", "--frames", "1000"];
    agree(&[&options[..], &["--expect-text", " 42 "]].concat(), &["The recorded tape is the same"])
}

/// The pause is long enough for the motor to stop.
fn a_disk_is_read_and_written() -> Result<(), Failed> {
    let program = "10 BLOAD\"A.BIN\":BSAVE\"B.BIN\",&HA000,&HBFFF\r\n\
        20 TIME=0\r\n\
        30 IF TIME<260 THEN 30\r\n\
        40 POKE &HBFFF,0:BLOAD\"B.BIN\":PRINT\"Copied\";PEEK(&HBFFF)\r\n";
    let mut binary = vec![0xFE, 0x00, 0xA0, 0xFF, 0xBF, 0x00, 0xA0];
    binary.extend((0..0x2000).map(|offset| (offset % 251) as u8));
    let files = [DiskFile::new("AUTOEXEC.BAS", program), DiskFile::new("A.BIN", binary)];
    let disk = file_of(DiskImage::from_files(&files)?.bytes())?;
    ["ntsc", "pal"].into_iter().try_for_each(|machine| {
        let options = ["--disk", path(&disk), "--machine", machine, "--frames", "900"];
        agree(&[&options[..], &["--expect-text", "Copied 159"]].concat(), &["The disk is the same"])
    })
}

fn main() {
    let mut trials = vec![
        Trial::test("a_difference_is_found_and_shown", a_difference_is_found_and_shown),
        Trial::test(
            "flags_3_and_5_are_excused_only_as_pushed",
            flags_3_and_5_are_excused_only_as_pushed,
        ),
        Trial::test("a_tape_loads", a_tape_loads),
        Trial::test(
            "a_sampled_tape_differs_only_at_its_edges",
            a_sampled_tape_differs_only_at_its_edges,
        ),
        Trial::test("a_tape_is_recorded", a_tape_is_recorded),
        Trial::test("a_disk_is_read_and_written", a_disk_is_read_and_written),
    ];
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
    let installed = common::is_openmsx_installed() && Path::new("/usr/share/cbios").exists();
    let trials = trials.into_iter().map(|trial| trial.with_ignored_flag(!installed)).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
