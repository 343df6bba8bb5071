//! `testsuite/qbert.msxtest`: on the owner's dump if there is one, and on what can stand in for it.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use libtest_mimic::{Arguments, Trial};
use tempfile::TempDir;

const SCRIPT: &str = "testsuite/qbert.msxtest";
const SYMBOLS: &str = "roms/qbert/qbert.sym";
const DUMP: &str = "roms/qbert.rom";

fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn test(path: &Path) -> Assert {
    Command::new(env!("CARGO_BIN_EXE_msx1")).arg("test").arg(path).assert()
}

fn output(outcome: &Assert) -> String {
    String::from_utf8_lossy(&outcome.get_output().stdout).into()
}

/// The script and its symbols, with Tumble in the place of the dump.
fn stand_in() -> TempDir {
    let folder = TempDir::new().unwrap();
    for (from, to) in [(SCRIPT, SCRIPT), (SYMBOLS, SYMBOLS), ("roms/tumble/tumble.rom", DUMP)] {
        let to = folder.path().join(to);
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(checkout(from), to).unwrap();
    }
    folder
}

fn the_dump_plays_as_documented() {
    assert!(output(&test(&checkout(SCRIPT)).success()).contains("1 passed"));
}

fn another_rom_fails_and_none_is_skipped() {
    let folder = stand_in();
    let (script, dump) = (folder.path().join(SCRIPT), folder.path().join(DUMP));
    test(&script).code(1);
    fs::copy(checkout("docs/tutorial/coins.rom"), &dump).unwrap();
    test(&script).code(1);
    fs::remove_file(dump).unwrap();
    assert!(output(&test(&script)).contains("0 passed, 0 failed, 0 unusable, 1 skipped"));
}

/// Each line becomes a script of its own, which may pass or fail but must not be unusable.
fn every_line_is_understood() {
    let folder = stand_in();
    let scripts = folder.path().join("lines");
    fs::create_dir(&scripts).unwrap();
    let text = fs::read_to_string(checkout(SCRIPT)).unwrap();
    let lines = (1..).zip(text.lines()).filter(|(_, line)| line.starts_with(char::is_alphabetic));
    for (number, line) in lines {
        let script = format!("symbols ../{SYMBOLS}\nframes 20\nlimit 1\n{line}\nassert 1\n");
        fs::write(scripts.join(format!("{number}.msxtest")), script).unwrap();
    }
    let report = output(&test(&scripts).code(1));
    assert!(report.ends_with("0 unusable, 0 skipped\n"), "{report}");
}

fn main() {
    let trial = |name, body: fn()| {
        Trial::test(name, move || {
            body();
            Ok(())
        })
    };
    let trials = vec![
        trial("the_dump_plays_as_documented", the_dump_plays_as_documented)
            .with_ignored_flag(!checkout(DUMP).exists()),
        trial("another_rom_fails_and_none_is_skipped", another_rom_fails_and_none_is_skipped),
        trial("every_line_is_understood", every_line_is_understood),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
