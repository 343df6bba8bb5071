//! Code maps, coverage and listings that need no assembler; `tests/listings.rs` has the rest.

use crate::folder::{Folder, STOP, cartridge};

/// Reaches its last routine only through a register, which following the flow cannot.
fn indirect() -> Vec<u8> {
    cartridge(&[
        &[0xCD, 0x5F, 0x00], // call CHGMOD
        &[0x21, 0x22, 0x40, 0xE9],
        b"Hello there",
        &[0x3A, 0x17, 0x40],
        STOP,
    ])
}

fn statements(listing: &str) -> Vec<String> {
    let words = |line: &str| {
        line.split(';').next().unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    };
    listing.lines().map(words).filter(|line| !line.is_empty()).collect()
}

#[test]
fn a_map_finds_code_that_the_flow_does_not() {
    let folder = Folder::new();
    folder.write("game.rom", indirect());
    folder.write("names.sym", "greeting equ 0x4017\n");
    assert!(!folder.text("disasm game.rom").contains("ld a,"));

    folder.bytes("run game.rom --frames 300 --code-map game.map");
    let whole = folder.read("game.map");
    folder.bytes("run game.rom --frames 1 --code-map game.map");
    assert_eq!(folder.read("game.map"), whole, "a shorter run takes nothing away");

    let listing = folder.text("disasm game.rom --code-map game.map --symbols names.sym");
    let expected = "CHGMOD equ 0x005f|org 0x4000|db \"AB\"|dw L4010|dw 0x0000|dw 0x0000|dw 0x0000|\
        db 0x00,0x00,0x00,0x00,0x00,0x00|L4010:|call CHGMOD|ld hl,L4022|jp (hl)|greeting:|\
        db \"Hello there\"|L4022:|ld a,(greeting)|di|L4026:|jr L4026|ds 16344,0xff";
    assert_eq!(statements(&listing).join("|"), expected);
    assert!(folder.text("disasm game.rom --code-map game.map").contains("ld a,(D4017)"));
}

#[test]
fn a_map_that_does_not_fit_is_refused_and_left_alone() {
    let folder = Folder::new();
    folder.write("other.rom", indirect());
    let of_other = folder.text("run other.rom --frames 1 --code-map -");
    let ours = folder.text("run game.rom --frames 1 --code-map -");
    let cases = [
        (of_other, "another ROM"),
        (ours.replacen("map 1", "map 7", 1), "newer"),
        (ours[..ours.rfind("end").unwrap()].into(), "cut short"),
        ("main equ 0x4010\n".into(), "not a code map"),
    ];
    for (text, cause) in cases {
        folder.write("seen", &text);
        folder.refuses("run game.rom --frames 1 --code-map seen", &["seen: ", cause]);
        folder.refuses("disasm game.rom --code-map seen", &["seen: ", cause]);
        assert_eq!(folder.read("seen"), text.as_bytes());
    }
}

#[test]
fn no_output_replaces_an_input() {
    let folder = Folder::new();
    folder.write("game.sym", "main equ 0x4010\n");
    for arguments in [
        "disasm game.rom -o game.rom",
        "disasm game.rom -o game.sym",
        "run game.rom --frames 1 --code-map game.rom",
    ] {
        folder.refuses(arguments, &["would overwrite"]);
    }
    folder.refuses("run game.rom --frames 1 --coverage out", &["source lines", "--lines"]);
}
