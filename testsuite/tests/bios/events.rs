//! The STOP key, and the events that the BIOS marks for BASIC's traps (The MSX Red Book, KEYINT).

use crate::{Cases, code::*, names::*, registers::Registers, rig::*, tests};

pub const ON_BUILTIN: Cases = tests![
    intcnt_falls_in_every_frame_and_restarts_from_intval,
    a_mark_depends_on_the_state_of_the_trap,
    each_button_marks_its_own_trap_once,
    overlapping_sprites_mark_their_trap,
    trapped_function_key_types_nothing_in_a_program,
    breakx_returns_0x10_while_stop_is_up,
    breakx_takes_the_press_and_empties_the_buffer,
    stop_pauses_iscntc_with_a_cursor,
    ctrl_stop_marks_its_trap_unless_the_program_is_in_rom,
    keyboard_scan_is_at_0d12,
];

const ON: u8 = 1;
const STOPPED: u8 = 2;
const PENDING: u8 = 4;
const STOP: u16 = 10;
const SPRITE: u16 = 11;
const STRIG: u16 = 12;
const INTERVAL: u16 = 17;

fn trap(number: u16) -> u16 {
    TRPTBL + 3 * number
}

/// A running program whose 18 traps are all on, each with a handler.
fn with_traps(firmware: Firmware) -> Rig {
    let mut rig = firmware.boot();
    rig.poke(TRPTBL, &[ON, 0x01, 0x80].repeat(18));
    rig.poke(CURLIN, &[10, 0]);
    rig
}

fn pending(rig: &Rig) -> Vec<u16> {
    let marked: Vec<_> = (0..18).filter(|&number| rig.byte(trap(number)) & PENDING != 0).collect();
    assert_eq!(usize::from(rig.byte(ONGSBF)), marked.len(), "ONGSBF");
    marked
}

fn intcnt_falls_in_every_frame_and_restarts_from_intval(firmware: Firmware) {
    let mut rig = with_traps(firmware);
    rig.idle(1);
    rig.poke(INTVAL, &[0x01, 0x01, 3, 0]);
    for (count, traps) in [(2, &[][..]), (1, &[]), (0x101, &[INTERVAL]), (0x100, &[INTERVAL])] {
        rig.idle(1);
        assert_eq!((rig.word(INTCNT), pending(&rig).as_slice()), (count, traps));
    }
    rig.idle(1);
    assert_eq!(rig.word(INTCNT), 0xFF);
}

fn a_mark_depends_on_the_state_of_the_trap(firmware: Firmware) {
    for (before, after, due) in [
        (0, 0, 0),
        (ON, ON | PENDING, 1),
        (ON | STOPPED, ON | STOPPED | PENDING, 0),
        (ON | PENDING, ON | PENDING, 0),
    ] {
        let mut rig = firmware.boot();
        rig.poke(trap(INTERVAL), &[before]);
        rig.poke(INTVAL, &[1, 0, 1, 0]);
        rig.idle(4);
        assert_eq!([rig.byte(trap(INTERVAL)), rig.byte(ONGSBF)], [after, due], "from {before}");
    }
}

fn each_button_marks_its_own_trap_once(firmware: Firmware) {
    for (number, button) in (STRIG..).zip(["space", "joy1-a", "joy2-a", "joy1-b", "joy2-b"]) {
        let mut rig = with_traps(firmware);
        rig.press(button);
        rig.idle(4);
        assert_eq!(pending(&rig), [number]);
        rig.poke(trap(number), &[ON]);
        rig.idle(9);
        assert_eq!(rig.byte(trap(number)), ON, "{button} is only being held");
    }
}

fn overlapping_sprites_mark_their_trap(firmware: Firmware) {
    let mut rig = with_traps(firmware);
    rig.load_vram(0x3800, &[0xFF; 8]);
    for (x, traps) in [(58, &[][..]), (57, &[SPRITE])] {
        rig.load_vram(0x1B00, &[50, 50, 0, 15, 50, x, 0, 15]);
        rig.idle(3);
        assert_eq!(pending(&rig), traps);
    }
}

fn trapped_function_key_types_nothing_in_a_program(firmware: Firmware) {
    for (keys, flag, line, traps) in [
        ("f2", 1, 10_u16, &[1][..]),
        ("shift f5", 1, 10, &[9]),
        ("f2", 0, 10, &[]),
        ("f2", 1, 0xFFFF, &[]),
    ] {
        let mut rig = with_traps(firmware);
        rig.poke(FNKFLG, &[flag; 10]);
        rig.poke(CURLIN, &line.to_le_bytes());
        rig.tap(keys);
        assert_eq!(pending(&rig), traps);
        rig.call(CHSNS, "").assert(if traps.is_empty() { "Z=0" } else { "Z=1" });
    }
}

fn breakx_returns_0x10_while_stop_is_up(firmware: Firmware) {
    firmware.boot().call(BREAKX, "").assert("A=10 CY=0");
}

fn breakx_takes_the_press_and_empties_the_buffer(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.tap("a");
    rig.press("ctrl stop");
    rig.call(BREAKX, "").assert("CY=1");
    rig.idle(60);
    rig.call(CHSNS, "").assert("Z=1");
    assert_eq!(rig.byte(INTFLG), 0);
}

fn stop_pauses_iscntc_with_a_cursor(firmware: Firmware) {
    let has_cursor = |rig: &Rig| rig.screen()[0].contains('\u{FF}');
    for entry in [ISCNTC, CKCNTC] {
        let mut rig = firmware.boot();
        rig.tap("stop");
        let end = rig.start(&call(entry), Registers::MARKED, true);
        rig.run_frames(20);
        assert!(has_cursor(&rig));
        rig.press("stop");
        rig.finish(end).assert_same_except(Registers::MARKED, "AF");
        assert!(!has_cursor(&rig));
    }
}

fn ctrl_stop_marks_its_trap_unless_the_program_is_in_rom(firmware: Firmware) {
    for (in_rom, traps, buffer) in [(0, &[STOP][..], "Z=1"), (1, &[], "Z=0")] {
        let mut rig = with_traps(firmware);
        rig.poke(BASROM, &[in_rom]);
        rig.tap("ctrl stop");
        rig.call(ISCNTC, "");
        assert_eq!(pending(&rig), traps);
        rig.call(CHSNS, "").assert(buffer);
    }
}

/// Tape games with an interrupt handler of their own call it.
fn keyboard_scan_is_at_0d12(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.call(0x0D12, "").assert("Z=1");
    rig.press("g");
    rig.call(0x0D12, "").assert("Z=0");
    assert!(!rig.machine.cpu().iff1);
    rig.call(CHGET, "").assert("A=67");
}
