//! `msx1 test z80` as its users meet it, with a one-case suite in each format.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

const FUSE_IN: &str = "nop\n0 0 0 0 0 0 0 0 0 0 0 0 0\n00 00 0 0 0 0 1\n0000 00 -1\n-1\n";
const FUSE_EXPECTED: &str =
    "nop\n 0 MC 0000\n 4 MR 0000 00\n0 0 0 0 0 0 0 0 0 0 0 1 0\n00 01 0 0 0 0 4\n";

/// `out (98h),a` with A = 0.
fn vector() -> Value {
    let mut before = json!({"ram": [[0, 0xD3], [1, 0x98]]});
    for name in "pc sp a f b c d e h l i r ix iy af_ bc_ de_ hl_ wz q im iff1 iff2 ei p".split(' ')
    {
        before[name] = json!(0);
    }
    let mut after = before.clone();
    (after["pc"], after["r"], after["wz"]) = (json!(2), json!(1), json!(0x99));
    let mut cycles = vec![json!([null, null, "----"]); 11];
    (cycles[1], cycles[2]) = (json!([0, null, "r-m-"]), json!([0, 0xD3, "----"]));
    (cycles[5], cycles[6]) = (json!([1, null, "r-m-"]), json!([1, 0x98, "----"]));
    cycles[9] = json!([0x98, 0, "-w-i"]);
    let ports = json!([[0x98, 0, "w"]]);
    json!([{"name": "out", "initial": before, "final": after, "cycles": cycles, "ports": ports}])
}

/// Runs in a folder of `files`, and checks the status and that `words` are printed, spacing apart.
#[track_caller]
fn expect(files: &[(&str, &[u8])], options: &str, status: i32, words: &str) {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_msx1"));
    command.current_dir(&folder).args(["test", "z80"]).args(options.split_whitespace());
    let output = command.assert().code(status).get_output().clone();
    let text = String::from_utf8(if status == 2 { output.stderr } else { output.stdout }).unwrap();
    assert!(text.split_whitespace().collect::<Vec<_>>().join(" ").contains(words), "{text}");
}

#[test]
fn absent_suites_are_skipped_or_refused() {
    expect(&[], "", 0, "2 passed, 0 failed, 7 skipped");
    expect(&[], "--no-skip", 2, "no files for SingleStepTests, Fuse, zexdoc");
}

#[test]
fn vectors_are_found_in_every_layout_and_encoding() {
    let text = vector().to_string();
    let marked = format!("\u{FEFF}{text}\r\n");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [
        ("d3.json", text.as_bytes()),
        ("v1/D3.JSON", marked.as_bytes()),
        ("single-step/d3.json", &utf16),
    ] {
        expect(&[file], "--vectors .", 0, "SingleStepTests 1 1 passed");
    }
}

#[test]
fn a_failed_vector_names_the_first_difference() {
    for (pointer, value, words) in [
        ("/0/final/wz", 0x98, "out: MEMPTR is 0099h, expected 0098h"),
        ("/0/final/q", 1, "Q is 00h, expected 01h"),
        ("/0/final/ram/1/1", 7, "memory at 0001h is 98h, expected 07h"),
        ("/0/cycles/5/0", 2, "expected a read of 98h from 0002h on T-state 5"),
        ("/0/cycles/9/1", 3, "expected an output of 03h to port 0098h on T-state 9"),
        ("/0/ports/0/0", 0x99, "expected an output of 00h to port 0099h"),
    ] {
        let mut wrong = vector();
        *wrong.pointer_mut(pointer).unwrap() = json!(value);
        expect(&[("d3.json", wrong.to_string().as_bytes())], "--vectors .", 1, words);
    }
}

#[test]
fn fuse_cases_are_compared_with_their_events() {
    let fuse = |expected: &str, status, words| {
        let files = [("tests.in", FUSE_IN.as_bytes()), ("tests.expected", expected.as_bytes())];
        expect(&files, "--fuse .", status, words);
    };
    fuse(&FUSE_EXPECTED.replace('\n', "\r\n"), 0, "Fuse 1 1 passed");
    fuse(&FUSE_EXPECTED.replace("4 MR", "3 MR"), 1, "on T-state 4, expected a read");
    fuse(&FUSE_EXPECTED.replace("MR", "XX"), 2, "malformed or cut short at line 3");
    fuse(&FUSE_EXPECTED.replace("nop", "other"), 2, "not those of tests.in");
}

#[test]
fn unusable_folders_and_files_are_errors() {
    for option in ["--vectors", "--fuse", "--exercisers"] {
        expect(&[], &format!("{option} missing"), 2, "cannot use missing");
        expect(&[], &format!("{option} ."), 2, "none of the files");
    }
    for bytes in [&b""[..], b"[]", b"[{}]", b"\x1F\x8B\x08", b"\xC3\x28"] {
        expect(&[("00.json", bytes)], "--vectors .", 2, "00.json");
    }
    expect(&[("tests.in", FUSE_IN.as_bytes())], "--fuse .", 2, "pair is missing");
    expect(&[("ZEXALL.COM", b"\xC9")], "--exercisers .", 2, "ZEXALL.COM: it is damaged");
}
