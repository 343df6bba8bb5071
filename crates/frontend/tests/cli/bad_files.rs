//! Every option that reads a file refuses a useless one, naming it and the cause.

use std::fs::{self, File};

use crate::folder::Folder;

const READERS: [&str; 6] = [
    "",
    "info",
    "run --frames 1",
    "run --frames 1 --slot2",
    "run --frames 1 --bios",
    "run --frames 1 --input",
];

#[track_caller]
fn all_refuse(folder: &Folder, name: &str, cause: &str) {
    for reader in READERS {
        folder.refuses(&format!("{reader} {name}"), &[name, cause]);
    }
}

#[test]
fn missing_empty_and_huge_files_and_directories() {
    let folder = Folder::new();
    folder.write("zero.rom", "");
    File::create(folder.path("huge.rom")).unwrap().set_len((64 << 20) + 1).unwrap();
    fs::create_dir(folder.path("games")).unwrap();
    all_refuse(&folder, "absent.rom", "no such file");
    for reader in &READERS[..5] {
        folder.refuses(&format!("{reader} zero.rom"), &["zero.rom", "empty"]);
    }
    folder.msx1("run --frames 1 --input zero.rom").assert().success();
    all_refuse(&folder, "huge.rom", "larger than 64 MB");
    // Playing opens a folder in the menu.
    for reader in &READERS[1..] {
        folder.refuses(&format!("{reader} games"), &["games", "directory"]);
    }
}

#[test]
fn a_file_of_another_kind() {
    let folder = Folder::new();
    folder.write("letter.txt", "Dear reader,\n".repeat(100));
    for reader in &READERS[..4] {
        folder.refuses(&format!("{reader} letter.txt"), &["letter.txt", "cartridge"]);
    }
    folder.refuses("run --frames 1 --bios letter.txt", &["letter.txt", "BIOS"]);
    folder.refuses(
        "run --frames 1 --input letter.txt",
        &["letter.txt:1:", "FRAME press|release KEY"],
    );
    folder.refuses("run --frames 1 --input game.rom", &["game.rom:1:", "FRAME press|release KEY"]);
}

#[test]
fn a_name_cannot_command_the_terminal() {
    Folder::new().refuses("info \x1B[2J.rom", &[r"\u{1b}[2J.rom"]);
}

#[cfg(unix)]
#[test]
fn an_endless_file() {
    all_refuse(&Folder::new(), "/dev/zero", "larger than 64 MB");
}

#[cfg(unix)]
#[test]
fn a_pipe_works_only_if_it_has_a_writer() {
    let folder = Folder::new();
    folder.shell("mkfifo silent").assert().success();
    std::thread::scope(|scope| {
        for reader in READERS {
            let folder = &folder;
            scope.spawn(move || {
                folder.refuses(&format!("{reader} silent"), &["silent", "nothing is writing"])
            });
        }
    });
    folder.shell(r#""$0" run <(cat game.rom) --frames 20 --dump-ram ram"#).assert().success();
    assert_eq!(folder.read("ram")[0xC000], 0x5A);
}

#[cfg(target_os = "linux")]
#[test]
fn names_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let name = |bytes: &'static [u8]| std::ffi::OsStr::from_bytes(bytes);
    let (rom, bios, input, ram) =
        (name(b"\xE9.rom"), name(b"\xE9.bios"), name(b"\xE9.txt"), name(b"\xE9.ram"));
    let folder = Folder::new();
    folder.write(rom, folder.read("game.rom"));
    folder.write(bios, crate::folder::bios(&[crate::folder::STOP]));
    folder.write(input, "1 press a");
    folder.msx1("info").arg(rom).assert().success();
    folder.msx1("run --frames 1 --bios").arg(bios).arg("--input").arg(input).assert().success();
    folder.msx1("run --frames 20").arg(rom).arg("--dump-ram").arg(ram).assert().success();
    assert_eq!(folder.read(ram)[0xC000], 0x5A);
}
