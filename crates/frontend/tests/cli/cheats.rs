//! `--cheat`.

use crate::folder::{Folder, cartridge};

/// For ever `ld a,(0xC000)`, `inc a`, `ld (0xC000),a`, `ld (0xC001),a`, `ei`, `halt`.
const COUNTER: &[u8] =
    &[0x3A, 0x00, 0xC0, 0x3C, 0x32, 0x00, 0xC0, 0x32, 0x01, 0xC0, 0xFB, 0x76, 0x18, 0xF2];

fn counting() -> Folder {
    let folder = Folder::new();
    folder.write("game.rom", cartridge(&[COUNTER]));
    folder
}

#[test]
fn the_game_reads_the_held_value_in_every_frame() {
    let cheats = "--cheat 0xC000=1 --cheat $D000=0x22 --cheat 49152=40";
    let ram = counting().bytes(&format!("run game.rom --frames 90 {cheats} --dump-ram -"));
    assert_eq!([ram[0xC000], ram[0xC001], ram[0xD000]], [40, 41, 0x22]);
}

#[test]
fn a_run_in_pieces_equals_the_unbroken_one_with_or_without_the_option_again() {
    let folder = counting();
    let whole = folder.bytes("run game.rom --frames 90 --cheat C000=7 --save-state -");
    folder.text("run game.rom --frames 50 --cheat C000=7 --save-state half");
    for again in ["", "--cheat C000=7"] {
        let rest = format!("run game.rom --frames 40 --load-state half {again} --save-state -");
        assert!(folder.bytes(&rest) == whole, "{again}");
    }
}

#[test]
fn scripts_and_the_debugger_take_it_too() {
    let folder = counting();
    let check = "frames 90\nassert peek(0xC001) == 8";
    folder.write("own.msxtest", format!("cartridge game.rom --cheat 0xC000=7\n{check}"));
    folder.write("given.msxtest", check);
    folder.text("test own.msxtest");
    folder.text("test given.msxtest --cartridge game.rom --cheat 0xC000=7");
    folder.text("debug game.rom --cheat 0xC000=7 --headless --script given.msxtest");
}

#[test]
fn a_cheat_that_cannot_work_is_refused() {
    let too_many: String = (0..65).map(|it| format!("--cheat {}=0 ", 0xC000 + it)).collect();
    let cases = [
        ("--cheat 0xC000", "ADDR=VALUE"),
        ("--cheat 0xC000=256", "from 0 to 255"),
        ("--cheat lives=9", "an address"),
        ("--cheat 0x8000=1 --ram 16", "starts at 0xC000"),
        ("--cheat 0xC000=1 --replay game.replay", "--replay"),
        (&too_many, "at most 64"),
    ];
    for (options, cause) in cases {
        Folder::new().refuses(&format!("run game.rom --frames 1 {options}"), &[cause]);
    }
}
