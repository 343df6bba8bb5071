//! The levels of Tumble's Boxes, from one run of the program to the next.

use crate::folder::Folder;

const TUMBLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../roms/tumble");
const SIZE: usize = 8192;
const SPARE: usize = 0x200;
const STORE_SIZE: usize = 450;

/// Opens the editor with the battery `b`, and goes on with `commands`.
fn edit(folder: &Folder, commands: &str) {
    let commands = commands.replace("STEPS", &format!("{TUMBLE}/tests/steps"));
    folder
        .write("script", format!("source \"{TUMBLE}/tests/steps/boxes-editor.steps\"\n{commands}"));
    folder.bytes("debug --headless --script script --battery b");
}

const ADD: &str = "source \"STEPS/boxes-add-pair.steps\"\n";

/// With a battery that holds 13 levels.
fn edited() -> Folder {
    let folder = Folder::new();
    edit(&folder, ADD);
    folder
}

#[test]
fn a_level_is_stored_as_documented_and_played_after_power_off() {
    let folder = edited();
    let sram = folder.read("b");
    assert_eq!(sram[..8], *b"TUMBLE\x01\x0D");
    assert_eq!(sram[8 + 11..][..11], [0, 0, 0, 0, 0x10, 0x10, 0, 0, 0, 0x46, 0xFF]);
    assert_eq!(sram[..STORE_SIZE], sram[SPARE..][..STORE_SIZE]);
    edit(
        &folder,
        "tap right\ntap space\n\
         source \"STEPS/down-right.steps\"\nsource \"STEPS/up-left.steps\"\nuntil boxes_cleared",
    );
}

#[test]
fn the_spare_copy_stands_in_for_a_damaged_one() {
    let folder = edited();
    let mut sram = folder.read("b");
    sram[8 + 11 + 5] ^= 0x10;
    folder.write("b", sram);
    edit(&folder, "tap right\nassert peek(level_count) == 13 && peek(cells_left) == 2");
}

#[test]
fn sram_that_is_not_blank_or_ours_is_left_alone_until_it_is_formatted() {
    let folder = edited();
    let altered = |mut sram: Vec<u8>, at: usize| {
        sram[at] ^= 3;
        sram[SPARE + at] ^= 3;
        sram
    };
    let another_games = altered(vec![0xFF; SIZE], SIZE - SPARE - 1);
    let (later_version, damaged) = (altered(folder.read("b"), 6), altered(folder.read("b"), 20));
    for sram in [another_games, later_version, damaged] {
        folder.write("b", &sram);
        edit(&folder, &format!("assert peek(sram_slot) == NO_SRAM\n{ADD}tap f\ntap esc"));
        assert!(folder.read("b") == sram);
        edit(&folder, &format!("{ADD}tap f\ntap return\nuntil level_list"));
        edit(&folder, "assert peek(sram_slot) == 2 && peek(level_count) == 13");
    }
}

#[test]
fn tumble_brings_sram_unless_a_run_names_its_file_or_the_slot_is_taken() {
    let folder = Folder::new();
    folder.write("t.rom", std::fs::read(format!("{TUMBLE}/tumble.rom")).unwrap());
    folder.bytes("run --frames 1 --save-state with");
    folder.bytes("run t.rom --frames 1 --save-state without");
    folder.refuses("run t.rom --frames 1 --load-state with", &["--slot2 sram"]);
    folder.bytes("run t.rom --frames 1 --load-state with --slot2 sram");
    folder.refuses("run --frames 1 --load-state without", &["--slot2 none"]);
    folder.bytes("run --frames 1 --load-state without --slot2 none");
    folder.bytes("run --frames 1 --ram-slot 2");
    assert!(!folder.path("data").exists());
}
