//! The ROM in openMSX: its screens, and its tapes in a recorder that shares no code with ours.

use std::{ffi::OsStr, fs, path::Path, process::Command};

use msx1_machine::{Recordings, Standard};

use crate::{
    common::{deck::Deck, path, session::Session, signal::*, trials::Tests},
    tape::{LISTING, PROGRAM},
    tests,
};

pub const TESTS: Tests = tests![
    every_screen_mode_gets_the_same_vram,
    cas_files_of_each_type_load,
    recordings_load_back,
    recordings_from_our_deck_load
];

/// Types the lines of `text`, and returns the VRAM at `seconds` after power-on.
fn vram_after(text: &str, options: &[&OsStr], seconds: u32) -> Vec<u8> {
    let vram = tempfile::NamedTempFile::new().unwrap();
    let output = Command::new(path("tools/reference"))
        .args([
            "--frames",
            &(seconds * 60).to_string(),
            "--type",
            &format!("{text}\n").replace('\n', "\\n"),
        ])
        .arg("--bios")
        .arg(path("../roms/bios/bios-ntsc.rom"))
        .args(["--dump-vram".as_ref(), vram.path()])
        .args(options)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    fs::read(vram).unwrap()
}

/// Types the lines of `text` with a tape in the deck, and returns the rows of screen 0.
fn screen_after(text: &str, option: &str, tape: &Path, seconds: u32) -> Vec<String> {
    let names = vram_after(text, &[option.as_ref(), tape.as_ref()], seconds);
    names[..23 * 40].chunks(40).map(|row| String::from_utf8_lossy(row).trim().into()).collect()
}

#[track_caller]
fn assert_shows(screen: &[String], rows: &[&str]) {
    assert!(screen.windows(rows.len()).any(|part| part == rows), "{}", screen.join("\n"));
}

/// openMSX, like the real VDP, loses a write that comes too soon after another.
fn every_screen_mode_gets_the_same_vram() {
    const TEXT: &str = "FOR I=1 TO 40:?USING\"##.###\";SQR(I);:?RND(1);HEX$(I):NEXT:LIST";
    const PICTURE: &str = "CIRCLE(128,96),70,8:PAINT(128,96),8:LINE(0,0)-(255,191),3:\
        LINE(9,9)-(70,50),7,BF:DRAW\"BM200,20C11R30F20L50U20\":OPEN\"GRP:\"AS1:PRESET(9,150):\
        ?#1,\"MSX\":SPRITE$(1)=\"ABCDEFGH\":PUT SPRITE 0,(50,60),9,1:A$=INPUT$(1)";
    for (mode, statements) in [TEXT, TEXT, PICTURE, PICTURE].into_iter().enumerate() {
        let program = format!("1 SCREEN {mode}:{statements}\nRUN");
        let mut session = Session::basic(Standard::Ntsc);
        program.lines().for_each(|line| session.enter(line));
        let theirs = vram_after(&program, &[], 60);
        let difference = session.machine.vdp().vram().iter().zip(theirs).position(|(&a, b)| a != b);
        assert_eq!(difference, None, "the first address that differs in screen {mode}");
    }
}

fn cas_files_of_each_type_load() {
    // The code types RUN, for when CLOAD has ended: ld hl,text; ld de,KEYBUF; ld (GETPNT),de;
    // ld bc,4; ldir; ld (PUTPNT),de; ret
    let code =
        b"\x21\x14\xC0\x11\xF0\xFB\xED\x53\xFA\xF3\x01\x04\0\xED\xB0\xED\x53\xF8\xF3\xC9RUN\r";
    let files = [
        text_file("TEXT", "10 BLOAD\"CODE\",R:CLOAD\r\n"),
        binary_file("OTHER", 0xC000, 0xC000, &[0xC7]),
        binary_file("CODE", 0xC000, 0xC000, code),
        tokenised_file("BASIC", PROGRAM),
    ];
    let tape = tempfile::NamedTempFile::new().unwrap();
    fs::write(&tape, cas_file(&files.concat())).unwrap();
    let screen = screen_after("RUN\"CAS:\"", "--tape", tape.path(), 50);
    assert_shows(&screen, &["Found:TEXT", "Ok", "RUN", "Hi", "Ok"]);
}

fn recordings_load_back() {
    for speed in [1, 2] {
        let tape = tempfile::NamedTempFile::with_suffix(".wav").unwrap();
        let saving = format!("{LISTING}\nSCREEN,,,{speed}:BSAVE\"F\",&H1BBF,&H1CBE:SAVE\"P\"");
        screen_after(&saving, "--record-tape", tape.path(), 45);
        let loading = "BLOAD\"F\",&HA441:FOR I=0 TO 255:N=N-(PEEK(&HC000+I)=PEEK(&H1BBF+I)):\
            NEXT:?N:RUN\"P\"";
        let screen = screen_after(loading, "--tape", tape.path(), 55);
        assert_shows(&screen, &["Found:F", "256", "Found:P", "Hi", "Ok"]);
    }
}

fn recordings_from_our_deck_load() {
    let mut deck = Deck::new(Vec::new(), Recordings::default());
    deck.enter(
        "1 BLOAD\"F\",&HA441:FOR I=0 TO 255:N=N-(PEEK(&HC000+I)=PEEK(&H1BBF+I)):NEXT:?\"Same:\"N\n\
         2 END\n3 SAVE\"P\"\nRUN 3\nSCREEN,,,2:BSAVE\"F\",&H1BBF,&H1CBE",
    );
    let (tape, folder) = (deck.recordings().to_tape(), tempfile::tempdir().unwrap());
    for (name, bytes) in [("tape.wav", tape.to_wav()), ("tape.cas", tape.to_cas().unwrap())] {
        let tape = folder.path().join(name);
        fs::write(&tape, bytes).unwrap();
        assert_shows(&screen_after("RUN\"P\"", "--tape", &tape, 50), &["Same: 256"]);
    }
}
