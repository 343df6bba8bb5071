//! Machines with disks, and the two disks that the cases use.

use std::cell::OnceCell;

use msx1_machine::fdc::Disk;

use crate::common::{
    disk::{config, disk, image_of},
    session::Session,
};

/// `10 PRINT"TOKENS"` and `20 A=1234`, as SAVE writes them from 0x8001.
pub const TOKENISED: &[u8] =
    b"\xFF\x0F\x80\x0A\x00\x91\"TOKENS\"\0\x19\x80\x14\x00A\xEF\x1C\xD2\x04\0\0\0";

/// Adds one to the byte at 0xD000: ld hl,0xD000; inc (hl); ret
pub const COUNTER: &[u8] = b"\x21\x00\xD0\x34\xC9";

/// A file for BLOAD.
pub fn binary(first: u16, entry: u16, bytes: &[u8]) -> Vec<u8> {
    let last = first + (bytes.len() - 1) as u16;
    [&[0xFE], &[first, last, entry].map(u16::to_le_bytes).concat()[..], bytes].concat()
}

pub fn with_files(files: &[(&str, &[u8])]) -> Disk {
    disk(image_of(files))
}

pub fn start(disks: Vec<Disk>) -> Session {
    Session::start(config(disks))
}

/// Starts a disk of these files, and of an AUTOEXEC.BAS that is `program`.
pub fn run_autoexec(program: &str, files: &[(&str, &[u8])]) -> Session {
    start(vec![with_files(&[&[("AUTOEXEC.BAS", program.as_bytes())], files].concat())])
}

/// A machine with the disks that `disk_basic/README.md` lists.
pub fn at_prompt() -> Session {
    thread_local!(static STARTED: OnceCell<Session> = const { OnceCell::new() });
    STARTED.with(|started| started.get_or_init(|| start(vec![disk_a(), disk_b()])).clone())
}

fn disk_a() -> Disk {
    with_files(&[
        ("HI.TXT", b"Hello, disk\r\n12 34\r\n\x1A"),
        ("COUNT.BIN", &binary(0xC000, 0xC001, &[b"\x76", COUNTER].concat())),
        ("TOKENS.BAS", TOKENISED),
        ("TEXT.BAS", b"10 PRINT\"TEXT\"\r\n30 END\r\n\x1A"),
        ("PLAIN", &[b'x'; 512]),
    ])
}

fn disk_b() -> Disk {
    let mut bad_links = TOKENISED.to_vec();
    bad_links[1..3].copy_from_slice(b"\x34\x12");
    bad_links[15..17].copy_from_slice(b"\x01\x00");
    let long_line = |number| format!("{number} REM{}\r\n", "x".repeat(240));
    let long_text: String = (1..20).map(long_line).collect();
    with_files(&[
        ("LF.BAS", b"10 PRINT 1\n\n20 PRINT 2\n"),
        ("CR.BAS", b"10 PRINT 1\r20 PRINT 2"),
        ("BOM.BAS", b"\xEF\xBB\xBF10 PRINT 1\r\n20 PRINT 2\r\n"),
        ("FOLDED.BAS", b"10 PRINT 1\r\n20 PRINT\n 2\r\n\x1A30 JUNK"),
        ("DIRECT.BAS", b"10 PRINT 1\r\nPRINT 2\r\n"),
        ("EMPTY", b""),
        ("MARK.BAS", b"\xFF"),
        ("LINKS.BAS", &bad_links),
        ("CUT.BAS", &TOKENISED[..23]),
        ("CODE.BAS", &[TOKENISED, b"\x07\x08\x09"].concat()),
        ("HUGE.BAS", &[0xFF; 40_000]),
        ("LONG.BAS", long_text.as_bytes()),
        ("CLAIMS.BIN", b"\xFE\x00\xC0\xFF\xFF\x00\xC0\x05"),
        ("SHORT.BIN", b"\xFE\x00\xC0"),
        ("LONGFILE.BAS", b"10 PRINT\"LONG\""),
    ])
}
