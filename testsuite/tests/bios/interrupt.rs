//! The interrupt routine and its hooks.

use crate::{Cases, code::*, names::*, registers::Registers, rig::*, tests};

pub const ON_BOTH: Cases = tests![
    h_keyi_runs_before_the_status_is_read,
    hooks_may_spoil_every_register,
    h_timi_gets_the_status_and_jiffy_counts_frames,
    frame_work_is_skipped_when_h_keyi_takes_the_flag,
    register_restoring_tail_is_at_0d02,
];

pub const ON_BUILTIN: Cases = tests![an_interrupt_moves_r_by_an_odd_amount];

fn h_keyi_runs_before_the_status_is_read(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.hook(H_KEYI, &[]);
    rig.start(&[], Registers::MARKED, true);
    rig.run_to(ROUTINE);
    assert!(!rig.machine.cpu().iff1);
    assert_eq!(rig.machine.vdp().status() & 0x80, 0x80);
}

fn hooks_may_spoil_every_register(firmware: Firmware) {
    for hook in [H_KEYI, H_TIMI] {
        let mut rig = firmware.boot();
        rig.idle(1);
        rig.hook(hook, &code![count(RESULT), spoil_registers()]);
        // Idling checks the registers.
        rig.idle(12);
        assert_eq!(rig.word(RESULT), 12);
    }
}

fn h_timi_gets_the_status_and_jiffy_counts_frames(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.idle(1);
    rig.hook(H_TIMI, &store_a(RESULT));
    rig.poke(JIFFY, &[0xFA, 0x00]);
    rig.poke(STATFL, &[0]);
    rig.idle(10);
    assert_eq!(rig.word(JIFFY), 0x0104);
    assert_eq!(rig.byte(RESULT) & 0x80, 0x80);
    assert_eq!(rig.byte(STATFL), rig.byte(RESULT));
}

fn frame_work_is_skipped_when_h_keyi_takes_the_flag(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.hook(H_TIMI, &count(RESULT));
    rig.poke(H_KEYI, &jp(RDVDP));
    let jiffy = rig.word(JIFFY);
    rig.tap("a");
    assert_eq!([rig.word(RESULT), rig.word(JIFFY)], [0, jiffy]);
    assert_eq!(rig.word(PUTPNT), rig.word(GETPNT));
}

/// Hacker drops the hook's return address and jumps there.
fn register_restoring_tail_is_at_0d02(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.idle(1);
    let pop_hl = [0xE1];
    rig.hook(H_KEYI, &code![call(RDVDP), count(RESULT), pop_hl, spoil_registers(), jp(0x0D02)]);
    rig.idle(5);
    assert_eq!(rig.word(RESULT), 5);
    // Star Force enters at 0x0D0E: pop de; pop hl; ei; ret.
    assert_eq!(rig.bytes(0x0D0E, 4), [0xD1, 0xE1, EI, RET]);
}

/// Rise Out draws its random numbers from R, and an even step would starve it of half of them.
fn an_interrupt_moves_r_by_an_odd_amount(firmware: Firmware) {
    let mut rig = firmware.boot();
    let end = rig.start(&[], Registers::MARKED, true);
    for frame in 0..9 {
        rig.run_to(KEYINT);
        // The acknowledge has already counted as one fetch.
        let before = rig.machine.cpu().r.wrapping_sub(1);
        rig.run_to(end);
        assert_eq!(rig.machine.cpu().r.wrapping_sub(before) & 1, 1, "frame {frame}");
    }
}
