//! Disks that are missing, protected, full or damaged.

use msx1_machine::{Action, Drive};

use crate::{
    common::{disk::disk, session::Session, trials::Tests},
    disks::{self, with_files},
    tests,
};

pub const TESTS: Tests = tests![
    an_empty_drive_is_offline,
    a_protected_disk_refuses_every_write,
    a_full_disk_refuses_every_write,
    a_full_disk_fails_one_close,
    a_text_save_to_a_full_disk_fails_once,
    a_full_directory_is_too_many_files,
    a_chain_that_loops_is_a_bad_fat,
    a_write_is_repeated_when_the_disk_is_back,
    a_file_is_not_closed_onto_another_disk,
];

const WRITES: [&str; 5] = [
    "SAVE\"B:N\"",
    "BSAVE\"B:N\",0,9",
    "OPEN\"B:N\"FOR OUTPUT AS1:?#1,SPACE$(99)SPACE$(99)SPACE$(99)",
    "OPEN\"B:N\"AS1:PUT1",
    "COPY\"F\"TO\"B:N\"",
];

/// All but the last cluster of a disk.
const NEARLY_ALL: usize = 712 * 1024;

fn with_drive_b(disk: msx1_machine::fdc::Disk) -> Session {
    disks::start(vec![with_files(&[("F", b"text")]), disk])
}

fn full_disk() -> Session {
    with_drive_b(with_files(&[("F", b"text"), ("REST", &vec![0; NEARLY_ALL])]))
}

/// Each statement must raise the error, in such a way that ON ERROR traps it.
fn assert_each_fails<'a>(
    session: &Session,
    statements: impl IntoIterator<Item = &'a str>,
    error: u8,
) {
    for statement in statements {
        let lines = [format!("1 ON ERROR GOTO 2:{statement}:END"), "2 ?ERR:ON ERROR GOTO 3".into()];
        let rows =
            session.clone().run(&[&lines[..], &["3 RESUME 4".into(), "4 '".into()]].concat());
        assert_eq!(rows, [format!(" {error}")], "{statement}");
    }
}

fn an_empty_drive_is_offline() {
    let session = disks::start(vec![with_files(&[("F", b"text")])]);
    let reads = ["FILES\"B:\"", "LOAD\"B:F\"", "BLOAD\"B:F\"", "?DSKF(2)", "?DSKI$(2,0)"];
    assert_each_fails(&session, reads.into_iter().chain(WRITES), 70);
}

fn a_protected_disk_refuses_every_write() {
    let session = with_drive_b(with_files(&[("F", b"text")]).with_write_protection(true));
    let changes = ["KILL\"B:F\"", "NAME\"B:F\"AS\"G\"", "DSKO$2,20", "SAVE\"B:N\",A"];
    assert_each_fails(&session, changes.into_iter().chain(WRITES), 68);
    let mut session = session;
    assert_eq!(session.run_line("KILL\"B:F\""), ["Disk write protected in 1"]);
    let reading = "OPEN\"B:F\"AS1LEN=4:FIELD1,4ASA$:GET1:CLOSE:?A$";
    assert_eq!(session.run_line(reading), ["text"]);
}

fn a_full_disk_refuses_every_write() {
    assert_each_fails(&full_disk(), WRITES, 66);
}

fn a_full_disk_fails_one_close() {
    let mut session = full_disk();
    assert_eq!(session.run_line("OPEN\"B:N\"FOR OUTPUT AS1:?#1,1:CLOSE"), ["Disk full in 1"]);
    let step = "> ?PEEK(VARPTR(#1)):CLOSE:?LOF(1)".to_owned();
    assert_eq!(session.run(&[step])[1..], [" 2", "File not OPEN"]);
}

fn a_text_save_to_a_full_disk_fails_once() {
    for length in [1, 240] {
        let mut session = full_disk();
        let lines = [format!("2 '{}", "x".repeat(length)), "1 SAVE\"B:N\",A".into()];
        assert_eq!(session.run(&lines), ["Disk full in 1"]);
    }
}

fn a_full_directory_is_too_many_files() {
    let names: Vec<_> = (0..112).map(|number| format!("F{number}")).collect();
    let files: Vec<_> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    assert_each_fails(&with_drive_b(with_files(&files)), WRITES, 67);
}

fn a_chain_that_loops_is_a_bad_fat() {
    let mut image = with_files(&[("F", &[0xFE; 3000])]).image();
    for fat in [512, 4 * 512] {
        image[fat + 3] = 2; // cluster 2 leads to itself
    }
    assert_each_fails(&with_drive_b(disk(image)), ["BLOAD\"B:F\"", "LOAD\"B:F\""], 60);
}

fn insert(session: &mut Session, disk: Option<u8>) {
    session.machine.apply(Action::InsertDisk { drive: Drive::B, disk });
    session.run_frames(10);
}

fn a_write_is_repeated_when_the_disk_is_back() {
    let mut session = with_drive_b(with_files(&[("F", b"text")]));
    session.enter("OPEN\"B:F\"FOR APPEND AS1:?#1,\"more\";");
    insert(&mut session, None);
    assert_eq!(session.run(&["> CLOSE".into()]), ["CLOSE", "Disk offline"]);
    insert(&mut session, Some(1));
    assert_eq!(session.run(&["> CLOSE".into()]), ["CLOSE"]);
    assert_eq!(session.file(1, "F"), b"textmore\x1A");
}

fn a_file_is_not_closed_onto_another_disk() {
    let other = with_files(&[("G", b"other")]);
    let mut session = disks::start(vec![with_files(&[]), with_files(&[]), other.clone()]);
    session.enter("OPEN\"B:F\"FOR OUTPUT AS1:FOR I=1 TO 9:?#1,SPACE$(99):NEXT");
    insert(&mut session, Some(2));
    assert_eq!(session.run(&["> CLOSE".into()]), ["CLOSE", "Disk I/O error"]);
    session.enter("CLOSE");
    assert_eq!(session.run(&["> ?LOF(1)".into()]), ["?LOF(1)", "File not OPEN"]);
    assert!(session.image(2) == other.image());
}
