//! From power-on to a cartridge's INIT, and what happens when there is none.

use msx1_machine::{
    Action, Standard,
    slots::{Cartridge, SlotId},
};

use crate::{Cases, code::*, names::*, registers::Registers, rig::*, tests};

pub const ON_BOTH: Cases = tests![
    init_has_its_page_its_slot_id_and_a_stack,
    init_finds_screen_1_and_silence,
    cartridge_in_page_2_starts,
];

pub const ON_BUILTIN: Cases = tests![
    hooks_are_empty,
    lower_slot_starts_first_and_a_return_goes_on,
    h_stke_runs_after_every_init,
    h_runc_runs_after_every_init,
    init_comes_within_15_frames,
    init_comes_in_mode_1_with_most_of_a_frame_to_itself,
    fixed_bytes,
    work_area,
    work_area_is_rebuilt_by_a_restart,
    sprites_are_hidden,
    ram_of_any_size_is_found_in_any_slot,
    cartridge_is_found_in_any_slot,
    ram_test_leaves_ram_intact,
    slot_attributes_record_the_header,
    no_cartridge_is_reported_on_screen,
];

pub const ON_RELEASED: Cases =
    tests![no_cartridge_is_reported_on_screen, need_of_basic_is_reported_on_screen];

fn init_has_its_page_its_slot_id_and_a_stack(firmware: Firmware) {
    let rig = firmware.boot();
    let cpu = rig.machine.cpu();
    assert_eq!(rig.machine.peek_port(0xA8), 0xF4);
    Registers::of(cpu).assert("C=01 IX=4100");
    assert_eq!(cpu.iy >> 8, 1);
    assert!(!cpu.iff1);
    assert!((0xF000..0xF380).contains(&cpu.sp), "SP is {:04X}", cpu.sp);
    assert_eq!(cpu.r & 0x80, 0, "games take R for a 7-bit random number");
}

fn init_finds_screen_1_and_silence(firmware: Firmware) {
    let rig = firmware.boot();
    let registers = rig.vdp_registers();
    assert_eq!(registers[..7], [0x00, 0xE0, 0x06, 0x80, 0x00, 0x36, 0x07]);
    assert_eq!(registers[7] & 0x0F, 4);
    assert_eq!(rig.bytes(RG0SAV, 8), registers);
    // The last character belongs to the cursor.
    assert_same_bytes(&rig.vram(0, 255 * 8), &rig.bytes(FONT, 255 * 8), "font");
    assert_eq!(rig.machine.psg_registers()[7..=10], [0xB8, 0, 0, 0]);
    assert_eq!(rig.machine.psg_registers()[15] & 0x0F, 0x0F);
    assert_eq!(rig.machine.peek_port(0xAA) & 0x50, 0x50, "motor and CAPS lamp off");
}

fn hooks_are_empty(firmware: Firmware) {
    assert_same_bytes(&firmware.boot().bytes(H_KEYI, 560), &[RET; 560], "hooks");
}

fn boot_pair(firmware: Firmware, first: Cartridge, second: Cartridge) -> Rig {
    let mut config = firmware.config(Standard::Ntsc);
    config.cartridges = [Some(first), Some(second)];
    Rig::boot(config)
}

fn lower_slot_starts_first_and_a_return_goes_on(firmware: Firmware) {
    let mut rig = boot_pair(firmware, program(&code![spoil_registers(), [RET]]), program(&SPIN));
    assert_eq!(rig.machine.peek_port(0xA8), 0xF4);
    rig.run_to_cartridge(INIT);
    assert_eq!(rig.machine.peek_port(0xA8), 0xF8);
    assert_eq!(rig.machine.cpu().c, 2);
}

fn cartridge_in_page_2_starts(firmware: Firmware) {
    let mut config = firmware.config(Standard::Ntsc);
    config.cartridges[0] =
        Some(cartridge(0x8000, 1, &[(0x8000, &header(0x8100, 0, 0, 0)), (0x8100, &SPIN)]));
    let mut rig = Rig::power_on(config);
    rig.run_to_cartridge(0x8100);
    assert_eq!(rig.machine.peek_port(0xA8) & 0xF3, 0xD0);
    assert_eq!(rig.machine.cpu().c, 1);
}

fn h_stke_runs_after_every_init(firmware: Firmware) {
    let mut rig = boot_pair(firmware, program(&[RET]), program(&code![count(RESULT), [RET]]));
    rig.hook(H_STKE, &SPIN);
    rig.run_to(ROUTINE);
    assert_eq!(rig.word(RESULT), 1);
}

/// A disk ROM starts from this hook.
fn h_runc_runs_after_every_init(firmware: Firmware) {
    let mut rig = boot_pair(firmware, program(&[RET]), program(&code![count(RESULT), [RET]]));
    rig.hook(H_RUNC, &SPIN);
    rig.run_to(ROUTINE);
    assert_eq!(rig.word(RESULT), 1);
}

fn init_comes_within_15_frames(firmware: Firmware) {
    for standard in [Standard::Ntsc, Standard::Pal] {
        // The second layout makes the longest search.
        for (cartridges, ram) in [
            ([SlotId::primary(1), SlotId::primary(2)], SlotId::primary(3)),
            ([SlotId::secondary(3, 3), SlotId::secondary(1, 0)], SlotId::secondary(2, 3)),
        ] {
            let mut config = firmware.config(standard);
            (config.cartridge_slots, config.ram_slot) = (cartridges, ram);
            let frame = Rig::boot(config).machine.frame();
            assert!(frame < 15, "frame {frame}");
        }
    }
}

/// Koronis Rift and Mirai enable interrupts before they are ready for one.
fn init_comes_in_mode_1_with_most_of_a_frame_to_itself(firmware: Firmware) {
    for standard in [Standard::Ntsc, Standard::Pal] {
        let mut rig = Rig::boot(firmware.config(standard));
        assert_eq!(rig.machine.cpu().im, 1);
        let began = rig.machine.time();
        rig.start(&[], Registers::MARKED, true);
        rig.run_to(KEYINT);
        let quiet = rig.machine.time() - began;
        assert!(quiet > standard.frame_length() * 9 / 10, "interrupted after {quiet} T-states");
    }
}

fn fixed_bytes(firmware: Firmware) {
    for (standard, rate_bit) in [(Standard::Ntsc, 0), (Standard::Pal, 0x80)] {
        let rig = Rig::power_on(firmware.config(standard));
        assert_eq!(rig.bytes(0, 2), [DI, 0xC3]);
        assert_eq!(rig.bytes(4, 4), [0xBF, 0x1B, 0x98, 0x98]);
        assert_eq!(rig.byte(0x2B) & 0x8F, rate_bit | 1);
        assert_eq!(rig.bytes(0x2C, 4), [0x11, 0, 0, 0]);
        // Some games read an entry's target out of its jump.
        for entry in (INITIO..NMI - 2).step_by(3).chain((NMI..=CALBAS).step_by(3)) {
            assert_eq!(rig.byte(entry), 0xC3, "entry {entry:04X}");
        }
        let glyph = |character: u8| rig.bytes(FONT + 8 * u16::from(character), 8);
        assert_eq!(glyph(b' '), [0; 8]);
        for character in b'!'..=b'~' {
            let columns = glyph(character).iter().fold(0, |columns, row| columns | row);
            assert!(columns != 0 && columns & 3 == 0, "{} on screen 0", char::from(character));
            assert!((b'!'..character).all(|other| glyph(other) != glyph(character)));
        }
    }
}

fn assert_initial_work_area(rig: &Rig) {
    let bytes: [(u16, &[u8]); 14] = [
        (0xF3AE, &[37, 29, 29, 24, 14]), // LINL40, LINL32, LINLEN, CRTCNT, CLMLST
        (0xF3DB, &[1, 1, 1]),            // CLIKSW, CSRY, CSRX
        (TRGFLG, &[0xF1]),
        (FORCLR, &[15, 4, 4]),
        (0xF3F2, &[15]),                           // ATRBYT
        (0xF3FC, &[0x53, 0x5C, 0x26, 0x2D, 0x0F]), // CS1200
        (0xF401, &[0x25, 0x2D, 0x0E, 0x16, 0x1F]), // CS2400
        (0xF406, &[0x53, 0x5C, 0x26, 0x2D, 0x0F]), // the rate in use
        (CGPNT, &[0, 0xBF, 0x1B]),
        (OLDKEY, &[0xFF; 22]),
        (SCRMOD, &[1, 1]),
        (GRPACX, &[0; 4]),
        (EXPTBL, &[0; 8]),
        (SLTATR, &[0; 64 + 128]),
    ];
    for (address, expected) in bytes {
        assert_eq!(rig.bytes(address, expected.len()), expected, "at {address:04X}");
    }
    let words: [(u16, &[u16]); 8] = [
        (0xF3B3, &[0, 0, 0x0800, 0, 0]),                // TXTNAM
        (0xF3BD, &[0x1800, 0x2000, 0, 0x1B00, 0x3800]), // T32NAM
        (0xF3C7, &[0x1800, 0x2000, 0, 0x1B00, 0x3800]), // GRPNAM
        (0xF3D1, &[0x0800, 0, 0, 0x1B00, 0x3800]),      // MLTNAM
        (PUTPNT, &[KEYBUF, KEYBUF]),
        (0xF672, &[0xF168, 0xF0A0]), // MEMSIZ, STKTOP
        (NAMBAS, &[0x1800, 0, 0x3800, 0x1B00]),
        (BOTTOM, &[0x8000, 0xF380]),
    ];
    for (start, expected) in words {
        for (address, &word) in (start..).step_by(2).zip(expected) {
            assert_eq!(rig.word(address), word, "at {address:04X}");
        }
    }
}

fn work_area(firmware: Firmware) {
    assert_initial_work_area(&firmware.boot());
}

fn work_area_is_rebuilt_by_a_restart(firmware: Firmware) {
    let mut rig = firmware.boot();
    let rubbish = pattern(0x10000 - usize::from(RDPRIM));
    rig.poke(RDPRIM, &rubbish);
    rig.start(&jp(CHKRAM), Registers::MARKED, false);
    rig.run_to_cartridge(INIT);
    assert_initial_work_area(&rig);

    rig.poke(RDPRIM, &rubbish);
    rig.machine.apply(Action::Reset);
    rig.run_to_cartridge(INIT);
    assert_initial_work_area(&rig);
}

fn sprites_are_hidden(firmware: Firmware) {
    for sprite in firmware.boot().vram(0x1B00, 128).chunks(4) {
        assert_eq!(sprite[0], 209);
    }
}

fn ram_of_any_size_is_found_in_any_slot(firmware: Firmware) {
    for (kilobytes, bottom) in [(8, 0xE000), (16, 0xC000), (32, 0x8000), (48, 0x8000), (64, 0x8000)]
    {
        for (slot, expanded) in [
            (SlotId::primary(2), [0; 4]),
            (SlotId::secondary(2, 0), [0, 0, 0x80, 0]),
            (SlotId::secondary(2, 3), [0, 0, 0x80, 0]),
        ] {
            let mut config = firmware.config(Standard::Ntsc);
            config.cartridge_slots[1] = SlotId::primary(3);
            (config.ram_slot, config.ram_size) = (slot, kilobytes * 1024);
            let rig = Rig::boot(config);
            let layout = format!("{kilobytes} KB in {slot}");
            assert_eq!([rig.word(BOTTOM), rig.word(HIMEM)], [bottom, 0xF380], "{layout}");
            assert_eq!(rig.machine.slots().slot_at(bottom), slot, "{layout}");
            assert_eq!(rig.machine.slots().slot_at(0xFFFE), slot, "{layout}");
            assert_eq!(rig.bytes(EXPTBL, 4), expanded, "{layout}");
        }
    }
}

fn cartridge_is_found_in_any_slot(firmware: Firmware) {
    for primary in 1..=3 {
        // In slot 3 the cartridge shares its subslot register with the RAM.
        for secondary in [0, 1, 3] {
            let mut config = firmware.config(Standard::Ntsc);
            config.cartridge_slots =
                [SlotId::secondary(primary, secondary), SlotId::secondary(primary % 2 + 1, 2)];
            config.ram_slot = SlotId::secondary(3, 2);
            let rig = Rig::boot(config);
            let id = 0x80 | secondary << 2 | primary;
            assert_eq!([rig.machine.cpu().c, (rig.machine.cpu().iy >> 8) as u8], [id, id]);
            assert_eq!(rig.byte(EXPTBL + u16::from(primary)), 0x80);
            assert_eq!(
                rig.byte(SLTTBL + u16::from(primary)) & 0x0C,
                secondary << 2,
                "slot ID {id:02X}"
            );
            assert_eq!(rig.byte(SLTTBL + 3), !rig.byte(0xFFFF), "slot ID {id:02X}");
        }
    }
    let mut config = firmware.config(Standard::Ntsc);
    config.cartridges.swap(0, 1);
    assert_eq!(Rig::boot(config).machine.cpu().c, 2);
}

fn ram_test_leaves_ram_intact(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.poke(0x8000, &pattern(0x7000));
    rig.machine.apply(Action::Reset);
    rig.run_to_cartridge(INIT);
    assert_same_bytes(&rig.bytes(0x8000, 0x7000), &pattern(0x7000), "RAM from 8000");
}

fn slot_attributes_record_the_header(firmware: Firmware) {
    for (statement, device, attributes) in [(INIT, 0, 0x20), (0, INIT, 0x40), (INIT, INIT, 0x60)] {
        let extension =
            cartridge(0x4000, 1, &[(0x4000, &header(INIT, statement, device, 0)), (INIT, &[RET])]);
        let mut rig = boot_pair(firmware, extension, program(&SPIN));
        rig.run_to_cartridge(INIT);
        // Sixteen bytes a slot, four a subslot, one a page.
        let mut expected = [0; 64];
        expected[16 + 1] = attributes;
        assert_eq!(rig.bytes(SLTATR, 64), expected);
    }
}

/// The words on the screen a second after power-on, in small letters.
fn message(firmware: Firmware, cartridge: Option<Cartridge>) -> String {
    let mut config = firmware.config(Standard::Ntsc);
    config.cartridges[0] = cartridge;
    let mut rig = Rig::power_on(config);
    rig.run_frames(60);
    assert_eq!(rig.vdp_registers()[1] & 0x40, 0x40, "display on");
    rig.screen().join(" ").split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

fn no_cartridge_is_reported_on_screen(firmware: Firmware) {
    for cartridge in [None, Some(program(&[RET]))] {
        let message = message(firmware, cartridge);
        assert!(message.contains("cartridge") && !message.contains("needs basic"), "{message}");
    }
}

fn need_of_basic_is_reported_on_screen(firmware: Firmware) {
    let basic_program = cartridge(0x8000, 1, &[(0x8000, &header(0, 0, 0, 0x8010))]);
    let text = message(firmware, Some(basic_program));
    assert!(text.contains("basic"), "{text}");
    assert_ne!(text, message(firmware, None));
}
