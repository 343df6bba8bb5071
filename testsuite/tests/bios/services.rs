//! Sound, the lamp, the motor, and entries that only serve hooks.

use crate::{Cases, code::*, names::*, rig::*, tests};

pub const ON_BUILTIN: Cases = tests![
    psg_initialisers_leave_silence,
    beep_is_audible,
    lamp_click_and_motor_change_one_bit_each,
    clrspr_sends_the_sprite_size_from_rg1sav,
    a_save_without_a_recorder_succeeds,
    wslreg_writes_the_slot_register,
    hook_entries_call_their_hooks,
    synchr_steps_over_the_expected_character,
    music_queue_fills_up,
];

fn psg_initialisers_leave_silence(firmware: Firmware) {
    let mut rig = firmware.boot();
    for entry in [INITIO, GICINI, BEEP] {
        for inputs in ["A=7 E=87", "A=8 E=F", "A=9 E=10", "A=A E=7"] {
            rig.call(WRTPSG, inputs);
        }
        rig.call(entry, "");
        assert_eq!(rig.machine.psg_registers()[7..=10], [0xB8, 0, 0, 0], "entry {entry:04X}");
    }
}

fn beep_is_audible(firmware: Firmware) {
    let mut rig = firmware.boot();
    let mut samples = Vec::new();
    rig.machine.set_sample_rate(Some(44_100));
    rig.call(BEEP, "");
    rig.machine.take_samples(&mut samples);
    let edges = samples.windows(3).filter(|run| run[0].abs_diff(run[2]) > 100).count();
    assert!(edges > 20, "{edges} edges in {} samples", samples.len());
}

fn lamp_click_and_motor_change_one_bit_each(firmware: Firmware) {
    let mut rig = firmware.boot();
    for (entry, inputs, port_c) in [
        (CHGCAP, "A=0", 0x10),
        (CHGCAP, "A=1", 0x50),
        (CHGSND, "A=1", 0xD0),
        (CHGSND, "A=0", 0x50),
        (STMOTR, "A=1", 0x40),
        (STMOTR, "A=0", 0x50),
        (STMOTR, "A=FF", 0x40),
        (STMOTR, "A=FF", 0x50),
    ] {
        rig.call(entry, inputs);
        assert_eq!(rig.machine.peek_port(0xAA) & 0xF0, port_c, "entry {entry:04X} with {inputs}");
    }
}

/// As andete/zerobas measured it on the original.
fn clrspr_sends_the_sprite_size_from_rg1sav(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.poke(RG0SAV + 1, &[0xE3]);
    rig.call(CLRSPR, "");
    assert_eq!(rig.vdp_registers()[1], 0xE3);
}

/// After a failure Dice Quest leaves out TAPOOF, and so would wait with interrupts off.
fn a_save_without_a_recorder_succeeds(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.call(TAPOON, "A=0").assert("CY=0");
    rig.call(TAPOUT, "A=55").assert("CY=0");
}

fn wslreg_writes_the_slot_register(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.call(WSLREG, "A=D8");
    assert_eq!(rig.machine.peek_port(0xA8), 0xD8);
}

fn hook_entries_call_their_hooks(firmware: Firmware) {
    for (entry, hook) in [(NMI, H_NMI), (PHYDIO, H_PHYD), (FORMAT, H_FORM)] {
        let mut rig = firmware.boot();
        rig.hook(hook, &store_a(RESULT));
        rig.call(entry, "A=6D");
        assert_eq!(rig.byte(RESULT), 0x6D, "entry {entry:04X}");
    }
}

fn synchr_steps_over_the_expected_character(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.poke(BUFFER, b"( 5");
    rig.execute(&code![call(SYNCHR), b"("], "HL=8000").assert("A=35 HL=8002 CY=1");
}

/// A voice's queue is a ring of 128 bytes.
fn music_queue_fills_up(firmware: Firmware) {
    let mut rig = firmware.boot();
    for free in (1..=127).rev() {
        assert_eq!(rig.call(LFTQ, "A=1").get("HL"), free);
        rig.call(PUTQ, "A=1").assert("Z=0");
    }
    rig.call(PUTQ, "A=1").assert("Z=1");
    rig.call(LFTQ, "A=2").assert("HL=7F");
}
