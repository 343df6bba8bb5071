//! The tools for a cartridge that has no source.

use msx1_machine::media::patch;

use crate::rig::{Rig, game, has};

#[test]
fn a_frozen_byte_or_word_is_put_back_until_it_is_let_go() {
    let mut rig = Rig::new();
    rig.ok("freeze score 7\nfreeze 0xE010 word 1234\nframes 9\nassert peek(score) <= 8");
    has(&rig.ok("freeze"), &["0xe000 <score> 0x07 (7)", "0xe011 <score+17> 0x04 (4)"]);
    rig.ok("unfreeze score\nframes 9\nassert peek(score) >= 16 && peek16(0xE010) == 1234");
    rig.ok("reverse-frames 10\nassert peek(score) <= 8");
    has(&rig.fails(&format!("freeze 0xE100 {}", "1 ".repeat(64)), 2), &["at most 64"]);
    has(&rig.fails("freeze 0xFFFF word 1", 2), &["only RAM"]);
}

#[test]
fn a_word_is_found_by_its_value_and_by_its_changes() {
    let mut rig = Rig::new();
    has(&rig.ok("poke 0xE100 word 1500\nfind word 1500"), &["1 candidate", "0xe100"]);
    rig.ok("poke 0xE100 word 250\nfind start word\npoke 0xE100 word 550");
    has(&rig.ok("find increased by 300"), &["1 candidate", "0xfa (250) -> 0x0226 (550)"]);
    has(&rig.fails("find start\nfind 550", 2), &["find word"]);
}

#[test]
fn a_changed_rom_runs_on_from_here_and_makes_a_patch_of_either_kind() {
    let mut rig = Rig::new();
    has(&rig.fails("patch a.ips", 2), &["no changes"]);
    rig.ok(
        "frames 5\nuntil bump\npoke score 9\npoke rom bump+3 0\nassemble double ld a,(ix-2); jr $",
    );
    has(&rig.ok("bt\nframes 9\nassert peek(score) == 9"), &["called 0x4020 <bump>"]);
    rig.ok("reverse-frames 5\nassert peek(bump + 3) == 0\npatch a.ips\npatch a.BPS");
    let mut expected = game();
    expected[0x23] = 0;
    expected[0x30..0x35].copy_from_slice(&[0xDD, 0x7E, 0xFE, 0x18, 0xFE]);
    for (name, magic) in [("a.ips", "PATCH"), ("a.BPS", "BPS1")] {
        let file = rig.host.get(name);
        assert!(
            file.starts_with(magic.as_bytes()) && patch::apply(&file, &game()).unwrap() == expected
        );
    }
    rig.ok("tbreak bump slot 1\nrun\nassert peek(bump + 3) == 0");
    has(&rig.ok("reload\nassert peek(bump + 3) == 0x34"), &["are gone"]);
}

#[test]
fn the_rom_is_reached_before_it_is_switched_in_and_in_any_bank() {
    let mut rig = Rig::with_code(&[0x76, 0x18, 0xFD], "--mapper ascii16");
    rig.ok("poke rom 0x8005 bank 1 \"xyz\"\npoke rom 0x4020 0xC9");
    let seen =
        rig.ok("x 0x8005 bank 1 3\nsearch rom \"xyz\"\ndisassemble rom 0x4010 2\nx rom 0x4020 1");
    has(&seen, &["|xyz|", "0x0005 into bank 1", "halt", "0x4020  c9"]);
    has(&rig.fails("poke rom 0xBFFF bank 1 1 2", 2), &["past the end"]);
    let mut plain = Rig::with_code(&[0x76], "--mapper plain");
    has(&plain.fails("poke rom 0xE000 1", 2), &["not in the cartridge"]);
}

#[test]
fn the_first_change_to_a_rom_with_a_battery_says_that_its_saves_are_not_kept() {
    let mut rig = Rig::with_code(&[0x76], "--mapper ascii16-sram2");
    let printed = rig.ok("poke rom 0x4020 1\npoke rom 0x4021 1");
    assert_eq!(printed.matches("no battery file").count(), 1, "{printed}");
    assert!(!Rig::new().ok("poke rom 0x4020 1").contains("battery"));
}

#[test]
fn the_assembler_writes_ram_and_says_what_is_wrong() {
    let mut rig = Rig::new();
    rig.ok("assemble 0xE100 ld hl,score + 1; LD (HL),','; ret\ncall 0xE100\nassert peek(score + 1) == 44");
    has(&rig.ok("assemble bump nop"), &["leaves 2 bytes"]);
    has(&rig.fails("assemble 0xE100 nop; ld a,scor", 2), &["\"scor\" is no"]);
    has(&rig.fails("assemble 0xE100 nop; jr main", 2), &["does not reach"]);
    rig.ok("assert peek(0xE100) == 0x21");
}

#[test]
fn a_symbol_called_rom_is_still_a_symbol() {
    let mut rig = Rig::new();
    rig.host.put("more.sym", "rom equ 0xE200");
    rig.ok("symbols more.sym\npoke rom 5 6\nassert peek16(0xE200) == 0x0605");
}

#[test]
fn labels_are_kept_beside_the_rom_with_the_users_own_lines() {
    let mut rig = Rig::with_code(&[0x76, 0x18, 0xFD], "--mapper ascii16");
    rig.host.put("other.labels", "\u{FEFF}; my notes\r\nold equ 0xE300\r\n");
    rig.ok("label lives 0xE050\nlabel 0x8010 bank 1 far\nlabel lives 0xE051\nunlabel old");
    let text = String::from_utf8(rig.host.get("other.labels")).unwrap();
    assert_eq!(text, "; msx1 labels: 1\n; my notes\n01h:8010h far\nlives equ 0E051h\n");
    has(
        &rig.ok("cartridge other.rom --mapper ascii16\nassert lives == 0xE051\nbreak far"),
        &["2 labels", "bank 1"],
    );
    for line in ["label hl 5", "label 9lives", "unlabel old", "label \"a b\" 5"] {
        rig.fails(line, 2);
    }
    rig.host.put("other.labels", "; msx1 labels: 2\n");
    has(&rig.fails("label more 5", 2), &["newer msx1"]);
}

#[test]
fn references_are_found_in_code_that_only_a_computed_jump_reaches() {
    // ld hl,0x4018; jp (hl); four bytes of data; ld (0xE050),a; jr $
    let code = [0x21, 0x18, 0x40, 0xE9, 0x32, 0x50, 0xE0, 0, 0x32, 0x50, 0xE0, 0x18, 0xFE];
    let mut rig = Rig::with_code(&code, "");
    assert_eq!(
        rig.ok("frames 20\nxref 0xE050").split_once("Found").unwrap().1,
        " in 1 place.\n  0x4018  ld (0xe050),a\n"
    );
}

#[test]
fn a_message_is_printed_with_its_values_each_time_that_it_is_passed() {
    let message = |kind: u8, rest: &[u8]| {
        [&[0x52, 0x18, 4 + rest.len() as u8, b'd', b'd', kind, 0], rest].concat()
    };
    let text = b"%ZEROCLKS%B is %B%, 5%% of %peek(0x4000)%";
    // ld b,2; the message; djnz; one by pointer; ld d,d; jr $
    let mut code =
        [&[0x06, 2][..], &message(0, text), &[0x10, (-9 - text.len() as i8) as u8]].concat();
    code.extend([&message(1, &[0x80, 0x40, 0, 0])[..], &[0x52, 0x18, 0xFE]].concat());
    code.resize(0x70, 0);
    code.extend(b"took %LASTCLKS%\0");
    let output = Rig::with_code(&code, "").ok("frames 20\nreverse-frames 1");
    // From LD D,D to LD D,D: JR, a DJNZ that falls through, and the second LD D,D, with M1 waits.
    let expected = "B is 0x02 (2), 5%% of 0x41 (65)\nB is 0x01 (1), 5%% of 0x41 (65)\ntook 27\nAt";
    assert!(output.starts_with(expected), "{output}");
}
