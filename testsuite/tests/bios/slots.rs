//! Reading, writing, calling and selecting across slots.

use msx1_machine::{Standard, slots::SlotId};

use crate::{
    Cases,
    code::*,
    names::*,
    registers::{ALTERNATES, Registers},
    rig::{Interrupts::*, *},
    tests,
};

pub const ON_BUILTIN: Cases = tests![
    rdslt_reads_another_cartridge,
    wrslt_reaches_hidden_ram,
    calslt_passes_registers_both_ways,
    enaslt_keeps_slttbl_true,
    ram_under_the_bios_is_reachable,
    callf_takes_its_target_from_the_code,
    calslt_reaches_page_0_of_the_bios,
    enaslt_leaves_subslots_alone_without_bit_7,
    ram_routines_switch_and_switch_back,
];

const SIGNATURE: &[u8] = b"signed";
const FAR_ROUTINE: u16 = 0x8100;

/// Where the second cartridge and the RAM go, with their slot IDs.
fn layouts() -> [[(SlotId, u8); 2]; 3] {
    [
        [(SlotId::primary(2), 0x02), (SlotId::primary(3), 0x03)],
        [(SlotId::secondary(2, 1), 0x86), (SlotId::secondary(3, 2), 0x8B)],
        [(SlotId::secondary(3, 3), 0x8F), (SlotId::secondary(3, 1), 0x87)],
    ]
}

/// Runs `check` with the slot IDs of a second cartridge and of the RAM, in each layout, and
/// requires that it leaves the mapping as it was.
fn in_each_layout(firmware: Firmware, check: impl Fn(&mut Rig, u8, u8)) {
    for [(other_slot, other), (ram_slot, ram)] in layouts() {
        let mut config = firmware.config(Standard::Ntsc);
        config.cartridges[1] = Some(cartridge(
            0x4000,
            2,
            &[
                (0x4000, &header(0x4010, 0, 0, 0)),
                (0x4010, &[RET]),
                (FAR_ROUTINE, &[0x3C, 0x03, 0x13, 0x23, 0x37, RET]), // inc a; inc bc; inc de; inc hl; scf
                (0xBFFA, SIGNATURE),
            ],
        ));
        (config.cartridge_slots[1], config.ram_slot) = (other_slot, ram_slot);
        let mut rig = Rig::boot(config);
        let mapping = |rig: &Rig| {
            [0x0000, 0x4000, 0x8000, 0xC000].map(|page| rig.machine.slots().slot_at(page))
        };
        let before = mapping(&rig);
        check(&mut rig, other, ram);
        assert_eq!(mapping(&rig), before);
        if ram & 0x80 != 0 {
            assert_eq!(rig.byte(SLTTBL + 3), !rig.byte(0xFFFF), "SLTTBL");
        }
    }
}

/// Konami's games know each other by their last six bytes.
fn rdslt_reads_another_cartridge(firmware: Firmware) {
    in_each_layout(firmware, |rig, other, _| {
        for (address, byte) in (0xBFFA..).zip(SIGNATURE).chain([(0x4001, &b'B')]) {
            rig.check(
                RDSLT,
                &format!("A={other:X} HL={address:X}"),
                &format!("A={byte:X}"),
                "AF BC DE",
                Off,
            );
        }
    });
}

fn write_and_read_back(rig: &mut Rig, ram: u8, address: usize) {
    rig.check(WRSLT, &format!("A={ram:X} HL={address:X} E=6D"), "", "AF BC D", Off);
    assert_eq!(rig.machine.slots().ram()[address], 0x6D, "at {address:04X} in slot {ram:02X}");
    rig.check(RDSLT, &format!("A={ram:X} HL={address:X}"), "A=6D", "AF BC DE", Off);
}

fn wrslt_reaches_hidden_ram(firmware: Firmware) {
    in_each_layout(firmware, |rig, _, ram| {
        for address in [0x4000, 0x7FFF, 0x9234, 0xC000] {
            write_and_read_back(rig, ram, address);
        }
    });
}

fn ram_under_the_bios_is_reachable(firmware: Firmware) {
    in_each_layout(firmware, |rig, _, ram| {
        write_and_read_back(rig, ram, 0x0123);
        for (address, byte) in [(0x0200, 0x3C), (0x0201, RET)] {
            // inc a
            rig.call(WRSLT, &format!("A={ram:X} HL={address:X} E={byte:X}"));
        }
        rig.call(CALSLT, &format!("IY={ram:X}00 IX=0200 A=7")).assert("A=8");
    });
}

const FAR_INPUTS: &str = "A=1 BC=10 DE=20 HL=30 CY=0";
const FAR_OUTPUTS: &str = "A=2 BC=11 DE=21 HL=31 CY=1";

fn calslt_passes_registers_both_ways(firmware: Firmware) {
    in_each_layout(firmware, |rig, other, _| {
        rig.call(CALSLT, &format!("IY={other:X}00 IX={FAR_ROUTINE:X} {FAR_INPUTS}"))
            .assert(FAR_OUTPUTS);
    });
}

fn callf_takes_its_target_from_the_code(firmware: Firmware) {
    in_each_layout(firmware, |rig, other, _| {
        let far_call = code![call(CALLF), [other], FAR_ROUTINE.to_le_bytes()];
        let end = rig.start(&far_call, Registers::MARKED.with(FAR_INPUTS), true);
        let expected = Registers::MARKED.with(FAR_OUTPUTS);
        let after = rig.finish(end);
        after.assert(FAR_OUTPUTS);
        after.assert_same_except(expected, &format!("F IX IY {ALTERNATES}"));
        assert!(!rig.machine.cpu().iff1);
    });
}

fn calslt_reaches_page_0_of_the_bios(firmware: Firmware) {
    in_each_layout(firmware, |rig, _, _| {
        let bios = rig.byte(EXPTBL);
        rig.call(CALSLT, &format!("IY={bios:X}00 IX={RDPSG:X} A=7")).assert("A=B8");
    });
}

fn enaslt_keeps_slttbl_true(firmware: Firmware) {
    in_each_layout(firmware, |rig, other, ram| {
        rig.call(ENASLT, &format!("A={other:X} H=BF"));
        assert_eq!(rig.bytes(0xBFFA, 6), SIGNATURE);
        assert_eq!(rig.byte(SLTTBL + u16::from(other & 3)) >> 4 & 3, other >> 2 & 3);
        rig.call(ENASLT, &format!("A={ram:X} H=80"));
    });
}

fn enaslt_leaves_subslots_alone_without_bit_7(firmware: Firmware) {
    in_each_layout(firmware, |rig, other, ram| {
        rig.call(ENASLT, &format!("A={other:X} H=80"));
        rig.call(ENASLT, "A=1 H=80");
        rig.call(ENASLT, &format!("A={:X} H=80", other & 3 | 0x08));
        assert_eq!(rig.bytes(0xBFFA, 6), SIGNATURE);
        rig.call(ENASLT, &format!("A={ram:X} H=80"));
    });
}

/// RDPRIM and WRPRIM take the new slot register in A, the old one in D, and the byte in E.
fn ram_routines_switch_and_switch_back(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.call(WRPRIM, "A=FF D=F4 HL=1234 E=6D");
    assert_eq!(rig.machine.slots().ram()[0x1234], 0x6D);
    rig.call(RDPRIM, "A=FF D=F4 HL=1234").assert("E=6D");
    assert_eq!(rig.machine.peek_port(0xA8), 0xF4);
}
