//! Files that pass between Disk BASIC and mtools, which shares no code with this project.

use std::{fs, process::Command};

use crate::{
    common::{
        disk::{disk, mtools},
        trials::Tests,
    },
    disks::{self, TOKENISED},
    tests,
};

pub const TESTS: Tests = tests![mtools_reads_each_kind_of_file_written_on_its_disk];

pub fn is_installed() -> bool {
    Command::new("mtools").arg("--version").output().is_ok()
}

fn mtools_reads_each_kind_of_file_written_on_its_disk() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("IN.BAS"), TOKENISED).unwrap();
    mtools(folder, "mformat", &["-C", "-f", "720", "::"]);
    mtools(folder, "mcopy", &["IN.BAS", "::"]);

    // In drive B, as its boot sector is for a PC.
    let disk = disk(fs::read(folder.join("disk.dsk")).unwrap());
    let mut session = disks::start(vec![disks::with_files(&[]), disk]);
    for line in [
        "LOAD\"B:IN.BAS\"",
        "SAVE\"B:OUT.BAS\":SAVE\"B:OUT.ASC\",A",
        "OPEN\"B:T\"FOR OUTPUT AS1:FOR I=1 TO 300:?#1,\"line\"I:NEXT:CLOSE",
        "OPEN\"B:R\"AS1LEN=3:FIELD1,3ASA$:RSETA$=\"x\":PUT1:LSETA$=\"y\":PUT1:CLOSE",
        "BSAVE\"B:B\",&H8005,&H8007,258:COPY\"B:T\"TO\"B:U\":KILL\"B:T\":NAME\"B:U\"AS\"V\"",
    ] {
        session.enter(line);
    }

    fs::write(folder.join("disk.dsk"), session.image(1)).unwrap();
    let lines: String = (1..=300).map(|number| format!("line {number} \r\n")).collect();
    let expected: [(&str, &[u8]); 6] = [
        ("IN.BAS", TOKENISED),
        ("OUT.BAS", TOKENISED),
        ("OUT.ASC", b"10 PRINT\"TOKENS\"\r\n20 A=1234\r\n\x1A"),
        ("R", b"  xy  "),
        ("B", b"\xFE\x05\x80\x07\x80\x02\x01\x91\"T"),
        ("V", &[lines.as_bytes(), b"\x1A"].concat()),
    ];
    for (name, bytes) in expected {
        assert_eq!(mtools(folder, "mtype", &[&format!("::{name}")]), bytes, "{name}");
    }
    // Five files of one cluster and one of four: nothing else may have taken any.
    let listing = String::from_utf8(mtools(folder, "mdir", &["::"])).unwrap().replace(' ', "");
    assert!(listing.contains("6files"), "{listing}");
    assert!(listing.contains(&format!("{}bytesfree", (713 - 9) * 1024)), "{listing}");
}
