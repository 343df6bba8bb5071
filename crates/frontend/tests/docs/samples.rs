//! The files that the manual's examples take a reader to have.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::symlink;
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::checkout;

/// These make `game.cas` and `game.dsk`, once the other files are there.
pub const COMMANDS: [&str; 2] = [
    r#"msx1 run --no-cartridge --type '10 PRINT 42\nCSAVE"GAME"\n' --frames 1200 --record-tape game.cas"#,
    "msx1 run --disk work --frames 1 --export-disk game.dsk",
];

/// Makes `folder` with the files in it, and the checkout beside it as `msx1`.
pub fn create(folder: &Path) {
    let read = |name| fs::read(checkout().join("docs/tutorial").join(name)).unwrap();
    let (rom, symbols) = (read("coins.rom"), read("coins.sym"));
    let files: [(&str, &[u8]); 8] = [
        ("coins.rom", &rom),
        ("coins.sym", &symbols),
        ("game.rom", &rom),
        ("game.sym", &symbols),
        ("qbert.rom", &rom),
        ("games/game.rom", &rom),
        ("work/autoexec.bas", b"10 PRINT 42\r\n"),
        ("lives.ips", b"PATCH\x00\x3F\xFF\x00\x01\x09EOF"),
    ];
    for (name, bytes) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), bytes).unwrap();
    }
    let mut archive = ZipWriter::new(File::create(folder.join("games.zip")).unwrap());
    for (name, bytes) in [("ace.rom", &rom[..]), ("tumble.rom", msx1_roms::TUMBLE)] {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap();
    symlink(checkout(), folder.with_file_name("msx1")).unwrap();
}
