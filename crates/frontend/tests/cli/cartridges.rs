//! `msx1 test` with the self-checking cartridges.

use crate::folder::{Folder, STOP, bios};

fn failing(folder: &Folder, arguments: &str) -> String {
    let outcome = folder.msx1(arguments).assert().code(1);
    String::from_utf8_lossy(&outcome.get_output().stdout).into_owned()
}

#[test]
fn options_narrow_the_machines() {
    let folder = Folder::new();
    let both = folder.text("test ppi");
    assert!(both.contains("ntsc") && both.contains("pal"), "{both}");
    assert!(!folder.text("test ppi --machine pal").contains("ntsc"));
}

#[test]
fn a_cartridge_that_never_starts_fails() {
    let folder = Folder::new();
    folder.write("stop.rom", bios(&[STOP]));
    assert!(failing(&folder, "test ppi --bios stop.rom").contains("FAIL ppi (pal): did not start"));
}

#[test]
fn an_exported_cartridge_leaves_results_that_can_be_read() {
    let folder = Folder::new();
    assert!(folder.text("test vdp --export roms").contains("vdp-ports.rom\tplain"));
    folder.bytes("run roms/vdp-ports.rom --frames 200 --dump-ram ram");
    assert!(folder.text("test results ram").contains("pass The address wraps at 3FFF"));

    let mut ram = folder.read("ram");
    ram[0xC080] = 2;
    folder.write("ram", ram);
    assert!(failing(&folder, "test results ram").contains("FAIL All 16 KB hold their data"));
    folder.refuses("test results game.rom", &["game.rom", "no test results"]);
}

#[test]
fn the_vdp_suite_has_pictures_and_a_report() {
    let folder = Folder::new();
    assert!(
        folder.text("test vdp --machine ntsc --vdp tms99xxa --report out").contains("\npictures ")
    );
    assert!(String::from_utf8(folder.read("out/index.html")).unwrap().contains("cloning-r4-0"));
}
