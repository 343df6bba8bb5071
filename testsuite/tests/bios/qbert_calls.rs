//! The twelve entries that Konami's Q*bert calls, and what its code relies on in each.
//!
//! The needs come from antxiko's disassembly; several go beyond the official register lists.

use msx1_machine::{Direction, PortAccess, slots::SlotId};

use crate::{
    Cases,
    code::*,
    names::*,
    registers::Registers,
    rig::{Interrupts::*, *},
    tests,
};

pub const ON_BOTH: Cases = tests![
    enaslt_maps_page_2_with_interrupts_off,
    wrtvdp_keeps_c_d_and_hl,
    rdvrm_keeps_bc_de_and_hl,
    wrtvrm_keeps_a_bc_de_and_hl,
    setwrt_keeps_de_and_hl,
    filvrm_keeps_a_and_hl,
    ldirvm_returns_the_vram_start_and_the_source_end,
    wrtpsg_keeps_every_register,
    rdpsg_returns_the_register,
    rslreg_returns_the_slot_register_with_interrupts_off,
    rdvdp_returns_the_frame_flag_once,
    snsmat_keeps_b_and_e,
    vdp_commands_and_psg_writes_cannot_be_interrupted,
    block_transfers_let_interrupts_in,
    block_transfers_take_29_to_60_t_states_a_byte,
    stray_writes_leave_the_bios_intact,
];

/// Graphics II, with the display on.
pub const VDP_REGISTERS: [u8; 8] = [0x02, 0xE2, 0x0E, 0x7F, 0x07, 0x76, 0x03, 0xE4];

/// Start and length. Each length is an edge case of a loop built from two 8-bit counters.
const BLOCKS: [(usize, usize); 8] = [
    (0x3FFF, 1),
    (0x3B00, 4),
    (0x0008, 8),
    (0x10FF, 0xFF),
    (0x2080, 0x100),
    (0x07FE, 0x104),
    (0x3820, 0x2E0),
    (0, 0x4000),
];

/// Q*bert never blanks the screen, so VRAM is at its slowest.
fn boot_into_graphics(firmware: Firmware) -> Rig {
    let mut rig = firmware.boot();
    for (register, value) in (0x80..).zip(VDP_REGISTERS) {
        rig.output(0x99, &[value, register]);
    }
    rig
}

fn enaslt_maps_page_2_with_interrupts_off(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.check(ENASLT, "A=01 H=80", "", "AF BC DE HL", Off);
    let pages = [0x0000, 0x4000, 0x8000, 0xC000].map(|page| rig.machine.slots().slot_at(page));
    assert_eq!(pages, [0, 1, 1, 3].map(SlotId::primary));
}

fn wrtvdp_keeps_c_d_and_hl(firmware: Firmware) {
    let mut rig = firmware.boot();
    for (register, value) in VDP_REGISTERS.iter().enumerate() {
        rig.check(WRTVDP, &format!("B={value:X} C={register}"), "", "AF B", On);
    }
    assert_eq!(rig.vdp_registers(), VDP_REGISTERS);
    assert_eq!(rig.bytes(RG0SAV, 8), VDP_REGISTERS);
}

fn rdvrm_keeps_bc_de_and_hl(firmware: Firmware) {
    let mut rig = boot_into_graphics(firmware);
    // Enough reads to fall in the picture as well as in the border.
    let bytes = pattern(720);
    rig.load_vram(0x2F00, &bytes);
    for (address, byte) in (0x2F00..).zip(bytes) {
        rig.check(RDVRM, &format!("HL={address:X}"), &format!("A={byte:X}"), "AF", On);
    }
}

fn wrtvrm_keeps_a_bc_de_and_hl(firmware: Firmware) {
    let mut rig = boot_into_graphics(firmware);
    let bytes = pattern(720);
    for (address, byte) in (0x2F00..).zip(&bytes) {
        rig.check(WRTVRM, &format!("A={byte:X} HL={address:X}"), "", "F", On);
    }
    assert_same_bytes(&rig.vram(0x2F00, 720), &bytes, "VRAM");
}

fn setwrt_keeps_de_and_hl(firmware: Firmware) {
    let mut rig = boot_into_graphics(firmware);
    assert_eq!(rig.byte(0x0007), 0x98, "the data port for direct writes");
    for address in [0x0000, 0x1234, 0x3FFE, 0x6345, 0xC456] {
        rig.check(SETWRT, &format!("HL={address:X}"), "", "AF", On);
        rig.output(0x98, &[0x5A, 0xC3]);
        assert_eq!(rig.vram(address & 0x3FFF, 2), [0x5A, 0xC3], "at {address:04X}");
    }
}

fn filvrm_keeps_a_and_hl(firmware: Firmware) {
    let mut rig = boot_into_graphics(firmware);
    let lost = rig.machine.vdp().lost_accesses();
    for (value, (start, length)) in (0xA1..).zip(BLOCKS) {
        let mut expected = rig.vram(0, 0x4000);
        expected[start..][..length].fill(value);
        rig.check(FILVRM, &format!("A={value:X} HL={start:X} BC={length:X}"), "BC=0", "F BC", On);
        assert_same_bytes(
            &rig.vram(0, 0x4000),
            &expected,
            &format!("VRAM after {length:#X} bytes"),
        );
    }
    assert_eq!(rig.machine.vdp().lost_accesses(), lost);
}

fn ldirvm_returns_the_vram_start_and_the_source_end(firmware: Firmware) {
    let mut rig = boot_into_graphics(firmware);
    let lost = rig.machine.vdp().lost_accesses();
    let source = pattern(0x4000);
    rig.poke(BUFFER, &source);
    for (start, length) in BLOCKS {
        let mut expected = rig.vram(0, 0x4000);
        expected[start..][..length].copy_from_slice(&source[..length]);
        let inputs = format!("HL={BUFFER:X} DE={start:X} BC={length:X}");
        let outputs = format!("HL={start:X} DE={:X} B=0", usize::from(BUFFER) + length);
        rig.check(LDIRVM, &inputs, &outputs, "AF BC DE HL", On);
        assert_same_bytes(
            &rig.vram(0, 0x4000),
            &expected,
            &format!("VRAM after {length:#X} bytes"),
        );
    }
    assert_eq!(rig.machine.vdp().lost_accesses(), lost);
}

const PSG_VALUES: [u8; 14] =
    [0xFE, 1, 0x53, 2, 0xA9, 3, 0x1D, 0xBF, 0x0C, 0x0B, 0x10, 0x34, 0x12, 9];

fn wrtpsg_keeps_every_register(firmware: Firmware) {
    let mut rig = firmware.boot();
    for (register, value) in PSG_VALUES.iter().enumerate() {
        rig.check(WRTPSG, &format!("A={register:X} E={value:X}"), "", "", On);
    }
    assert_eq!(rig.machine.psg_registers()[..14], PSG_VALUES);
}

fn rdpsg_returns_the_register(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.press("joy1-up joy1-a joy2-right");
    for (port_b, contacts) in [(0xCF, 0b11_0111), (0x8F, 0b10_1110)] {
        rig.call(WRTPSG, &format!("A=F E={port_b:X}"));
        assert_eq!(rig.call(RDPSG, "A=E").get("A") & 0x3F, contacts);
    }
    rig.call(WRTPSG, "A=2 E=53");
    rig.call(WRTPSG, "A=4 E=A9");
    rig.check(RDPSG, "A=2", "A=53", "A", Untouched);
}

fn rslreg_returns_the_slot_register_with_interrupts_off(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.check(RSLREG, "", "A=F4", "A", Untouched);
    rig.output(0xA8, &[0xE4]);
    rig.check(RSLREG, "", "A=E4", "A", Untouched);
}

fn rdvdp_returns_the_frame_flag_once(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.run_frames(1);
    assert_eq!(rig.call(RDVDP, "").get("A") & 0x80, 0x80);
    assert_eq!(rig.call(RDVDP, "").get("A") & 0x80, 0);
    rig.check(RDVDP, "", "", "A", Untouched);
}

fn snsmat_keeps_b_and_e(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.press("e s ctrl select up");
    for (row, keys) in [(3, 0xFB), (4, 0xFF), (5, 0xFE), (6, 0xFD), (7, 0xBF), (8, 0xDF)] {
        rig.check(SNSMAT, &format!("A={row}"), &format!("A={keys:X}"), "AF C", On);
    }
    for upper_half in [0x50, 0xA0] {
        rig.output(0xAA, &[upper_half]);
        rig.call(SNSMAT, "A=8");
        assert_eq!(rig.machine.peek_port(0xAA) & 0xF0, upper_half);
    }
}

/// Looks at every instruction boundary between the two halves of a pair.
fn vdp_commands_and_psg_writes_cannot_be_interrupted(firmware: Firmware) {
    let mut rig = boot_into_graphics(firmware);
    rig.machine.set_port_trace(true);
    for (entry, inputs) in [
        (WRTVDP, "B=E0 C=7"),
        (RDVRM, "HL=1000"),
        (WRTVRM, "HL=1000"),
        (SETRD, "HL=1000"),
        (SETWRT, "HL=1000"),
        (FILVRM, "HL=1000 BC=104"),
        (LDIRMV, "HL=1000 DE=8000 BC=104"),
        (LDIRVM, "HL=8000 DE=1000 BC=104"),
        (WRTPSG, "A=0"),
    ] {
        rig.call(RDVDP, "");
        rig.machine.take_port_trace();
        let end = rig.start(&call(entry), Registers::MARKED.with(inputs), true);
        let (mut halves, mut was_enabled) = (0, true);
        rig.run_until(|machine| {
            let is_half = |access: &&PortAccess| {
                access.direction == Direction::Write && matches!(access.port, 0x99 | 0xA0 | 0xA1)
            };
            halves += machine.take_port_trace().iter().filter(is_half).count();
            let cpu = machine.cpu();
            // EI takes effect one instruction late.
            let is_open = was_enabled && cpu.iff1;
            assert!(halves % 2 == 0 || !is_open, "entry {entry:04X} is open at {:04X}", cpu.pc);
            was_enabled = cpu.iff1;
            cpu.pc == end
        });
        assert!(halves >= 2, "entry {entry:04X} sent nothing");
    }
}

const WHOLE_VRAM_TRANSFERS: [(u16, &str); 3] =
    [(FILVRM, "HL=0 BC=4000"), (LDIRVM, "HL=8000 DE=0 BC=4000"), (LDIRMV, "HL=0 DE=8000 BC=4000")];

fn block_transfers_let_interrupts_in(firmware: Firmware) {
    let mut rig = boot_into_graphics(firmware);
    for (entry, inputs) in WHOLE_VRAM_TRANSFERS {
        rig.hook(H_KEYI, &code![call(RDVDP), count(RESULT), spoil_registers()]);
        rig.call(entry, inputs);
        // 16 KB at 29 T-states a byte is nearly eight frames.
        assert!(rig.word(RESULT) >= 7, "entry {entry:04X} let {} in", rig.word(RESULT));
    }
}

/// Any faster and the VDP may lose a byte; much slower and the game drops frames.
fn block_transfers_take_29_to_60_t_states_a_byte(firmware: Firmware) {
    let mut rig = boot_into_graphics(firmware);
    rig.machine.set_port_trace(true);
    for (entry, inputs) in WHOLE_VRAM_TRANSFERS {
        rig.call(entry, inputs);
        let trace = rig.machine.take_port_trace();
        let times: Vec<_> =
            trace.iter().filter(|access| access.port == 0x98).map(|access| access.time).collect();
        assert_eq!(times.len(), 0x4000);
        let shortest = times.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap();
        let mean = (times[0x3FFF] - times[0]) / 0x3FFF;
        assert!(
            shortest >= 29 && mean <= 60,
            "entry {entry:04X}: shortest {shortest}, mean {mean}"
        );
    }
}

/// Taking the green ball writes to these two addresses.
fn stray_writes_leave_the_bios_intact(firmware: Firmware) {
    let mut rig = firmware.boot();
    let before = rig.bytes(0x00BA, 3);
    rig.execute(&store_a(0x00BA), "A=00");
    rig.execute(&store_a(0x00BC), "A=E0");
    assert_eq!(rig.bytes(0x00BA, 3), before);
}
