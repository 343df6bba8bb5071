//! What keeps the timing of release 0.1.0, against whose BIOS scripts and input files are written.

use msx1_machine::{Action, Config, Standard, slots::SlotId};

use crate::{Cases, code::*, names::*, registers::Registers, rig::*, tests};

pub const ON_BUILTIN: Cases = tests![
    start_up_ends_at_the_same_moment_in_the_same_state,
    a_reset_takes_the_same_time,
    routines_take_the_same_time,
    hooks_of_the_interrupt_come_at_the_same_time,
    a_round_of_idle_interrupts_takes_the_same_time,
];

/// The machine of `config` with today's BIOS, and with the released one.
fn boot_both(config: Config) -> [Rig; 2] {
    let mut released = config.clone();
    released.bios = Firmware::Released.config(config.standard).bios;
    [config, released].map(Rig::boot)
}

/// The T-states and the steps of R that `run` takes.
fn cost(rig: &mut Rig, run: impl FnOnce(&mut Rig)) -> (u64, u8) {
    let (time, r) = (rig.machine.time(), rig.machine.cpu().r);
    run(rig);
    (rig.machine.time() - time, rig.machine.cpu().r.wrapping_sub(r) & 0x7F)
}

fn start_up_ends_at_the_same_moment_in_the_same_state(firmware: Firmware) {
    let (primary, secondary) = (SlotId::primary, SlotId::secondary);
    for standard in [Standard::Ntsc, Standard::Pal] {
        for (cartridges, ram) in [
            ([primary(1), primary(2)], primary(3)),
            ([primary(2), primary(1)], primary(3)),
            ([primary(1), primary(3)], primary(2)),
            ([primary(1), primary(2)], secondary(3, 0)),
            ([primary(1), primary(2)], secondary(3, 2)),
            ([secondary(1, 1), primary(2)], primary(3)),
            ([secondary(3, 3), secondary(1, 0)], secondary(2, 3)),
        ] {
            for kilobytes in [8, 16, 32, 48, 64] {
                let mut config = firmware.config(standard);
                (config.cartridge_slots, config.ram_slot) = (cartridges, ram);
                config.ram_size = kilobytes * 1024;
                let [today, released] = boot_both(config).map(|rig| {
                    let machine = &rig.machine;
                    (
                        machine.time(),
                        machine.cpu().r,
                        machine.cpu().sp,
                        Registers::of(machine.cpu()),
                    )
                });
                assert_eq!(
                    today, released,
                    "{standard:?}, {cartridges:?}, {kilobytes} KB in {ram:?}"
                );
            }
        }
    }
}

fn a_reset_takes_the_same_time(firmware: Firmware) {
    let [today, released] = boot_both(firmware.config(Standard::Ntsc)).map(|mut rig| {
        rig.machine.apply(Action::Reset);
        rig.run_to_cartridge(INIT);
        (rig.machine.time(), rig.machine.cpu().r)
    });
    assert_eq!(today, released);
}

fn routines_take_the_same_time(firmware: Firmware) {
    let mut rigs = boot_both(firmware.config(Standard::Ntsc));
    for rig in &mut rigs {
        rig.call(WRTVDP, "B=C0 C=1"); // no frame interrupts
        rig.call(RDVDP, "");
    }
    for (entry, inputs) in [
        (RDSLT, "A=1 HL=4001"),
        (WRSLT, "A=3 HL=8000"),
        (ENASLT, "A=3 HL=8000"),
        (DCOMPR, ""),
        (INIFNK, ""),
        (DISSCR, ""),
        (ENASCR, ""),
        (WRTVDP, "B=4 C=7"),
        (RDVRM, ""),
        (WRTVRM, ""),
        (SETRD, ""),
        (SETWRT, ""),
        (FILVRM, "BC=0123"),
        (LDIRMV, "BC=0123 DE=8000"),
        (LDIRVM, "BC=0123"),
        (INIGRP, ""),
        (CHGCLR, ""),
        (INIMLT, ""),
        (INITXT, ""),
        (CHGCLR, ""),
        (INIT32, ""),
        (CHGCLR, ""),
        (CHPUT, "A=41"),
        (CHPUT, "A=0D"),
        (CHPUT, "A=0A"),
        (CHPUT, "A=0C"),
        (WRTPSG, "A=0"),
        (RDPSG, "A=0"),
        (CHSNS, ""),
        (ISCNTC, ""),
        (GTSTCK, "A=0"),
        (GTSTCK, "A=1"),
        (GTTRIG, "A=0"),
        (GTTRIG, "A=2"),
        (SNSMAT, "A=8"),
        (KILBUF, ""),
    ] {
        let [today, released] = rigs.each_mut().map(|rig| {
            let end = rig.start(&call(entry), Registers::MARKED.with(inputs), false);
            cost(rig, |rig| rig.run_to(end))
        });
        assert_eq!(today, released, "entry {entry:04X} with {inputs}");
    }
}

fn hooks_of_the_interrupt_come_at_the_same_time(firmware: Firmware) {
    for hook in [H_KEYI, H_TIMI] {
        let [today, released] = boot_both(firmware.config(Standard::Ntsc)).map(|mut rig| {
            rig.start(&[], Registers::MARKED, true);
            rig.run_to(KEYINT);
            cost(&mut rig, |rig| rig.run_to(hook))
        });
        assert_eq!(today, released, "hook {hook:04X}");
    }
}

/// The keyboard is scanned in every third frame.
fn a_round_of_idle_interrupts_takes_the_same_time(firmware: Firmware) {
    let [today, released] = boot_both(firmware.config(Standard::Ntsc)).map(|mut rig| {
        let end = rig.start(&[], Registers::MARKED, true);
        (0..3).fold((0, 0), |(time, r), _| {
            rig.run_to(KEYINT);
            let frame = cost(&mut rig, |rig| rig.run_to(end));
            (time + frame.0, (r + frame.1) & 0x7F)
        })
    });
    assert_eq!(today, released);
}
