//! Screen modes, colours, sprites and pixels.

use crate::{Cases, code::*, names::*, rig::*, tests};

pub const ON_BUILTIN: Cases = tests![
    chgmod_sets_up_each_screen,
    set_calls_change_registers_but_not_vram,
    graphics_modes_lay_out_their_name_tables,
    font_is_loaded_through_cgpnt,
    totext_returns_to_the_last_text_mode,
    display_is_switched_from_rg1sav,
    wrtvdp_ignores_bit_7_of_c,
    chgclr_applies_the_colours,
    clrspr_resets_every_sprite,
    setrd_and_ldirmv_read_vram,
    grpprt_draws_at_any_pixel,
    grpprt_handles_carriage_return,
    pixel_cursor_crosses_cells_and_stops_at_the_edges,
    plotted_pixels_read_back,
    scans_ink_a_run_between_boundaries,
];

/// R0 to R6 of screens 0 to 3; `None` for a table that the mode does not have.
const MODES: [[Option<u8>; 7]; 4] = [
    [Some(0), Some(0xF0), Some(0), None, Some(1), None, None],
    [Some(0), Some(0xE0), Some(6), Some(0x80), Some(0), Some(0x36), Some(7)],
    [Some(2), Some(0xE0), Some(6), Some(0xFF), Some(3), Some(0x36), Some(7)],
    [Some(0), Some(0xE8), Some(2), None, Some(0), Some(0x36), Some(7)],
];

#[track_caller]
fn assert_mode(rig: &Rig, mode: usize) {
    let registers = rig.vdp_registers();
    for (number, expected) in MODES[mode].into_iter().enumerate() {
        assert!(
            expected.is_none_or(|value| value == registers[number]),
            "R{number} of screen {mode}: {registers:02X?}"
        );
    }
    assert_eq!(rig.bytes(RG0SAV, 8), registers);
}

fn chgmod_sets_up_each_screen(firmware: Firmware) {
    let mut rig = firmware.boot();
    for mode in [2, 0, 3, 1, 1] {
        // Hole in One Special counts on a rewrite of registers that it changed directly.
        rig.output(0x99, &[0x03, 0x80, 0x98, 0x81, 0x0F, 0x82]);
        rig.call(FILVRM, "A=55 HL=0 BC=4000");
        rig.call(CHGMOD, &format!("A={mode}"));
        assert_mode(&rig, mode);
        assert_eq!(usize::from(rig.byte(SCRMOD)), mode);
        if let Some(&(patterns, width)) = [(0x0800, 37), (0, 29)].get(mode) {
            assert_eq!(rig.byte(LINLEN), width);
            assert_eq!(rig.screen().concat().trim(), "");
            assert_same_bytes(&rig.vram(patterns, 255 * 8), &rig.bytes(FONT, 255 * 8), "font");
        }
    }
}

fn set_calls_change_registers_but_not_vram(firmware: Firmware) {
    let mut rig = firmware.boot();
    let vram = rig.vram(0, 0x4000);
    for (mode, entry) in [(2, SETGRP), (0, SETTXT), (3, SETMLT), (1, SETT32)] {
        rig.call(entry, "");
        assert_mode(&rig, mode);
    }
    assert_same_bytes(&rig.vram(0, 0x4000), &vram, "VRAM");
}

fn graphics_modes_lay_out_their_name_tables(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.call(INIGRP, "");
    let names: Vec<u8> = (0..=255).cycle().take(768).collect();
    assert_same_bytes(&rig.vram(0x1800, 768), &names, "names");
    assert_same_bytes(&rig.vram(0, 0x1800), &[0; 0x1800], "patterns");
    assert!(rig.vram(0x2000, 0x1800).iter().all(|colours| colours & 0x0F == 4));

    rig.call(INIMLT, "");
    let names: Vec<u8> =
        (0..24).flat_map(|row| (0..32).map(move |column| row / 4 * 32 + column)).collect();
    assert_same_bytes(&rig.vram(0x0800, 768), &names, "names");
    assert_same_bytes(&rig.vram(0, 0x600), &[0x44; 0x600], "blocks");
}

fn font_is_loaded_through_cgpnt(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.poke(BUFFER, &pattern(0x800));
    rig.poke(CGPNT, &code![[3], BUFFER.to_le_bytes()]);
    // The font must be fetched from its slot, not from whatever is mapped.
    rig.call(ENASLT, "A=2 H=80");
    rig.call(INIT32, "");
    assert_same_bytes(&rig.vram(0, 255 * 8), &pattern(255 * 8), "font");
}

fn totext_returns_to_the_last_text_mode(firmware: Firmware) {
    let mut rig = firmware.boot();
    for (mode, entry) in [(0, INITXT), (1, INIT32)] {
        for entry in [entry, INIGRP, TOTEXT] {
            rig.call(entry, "");
        }
        assert_mode(&rig, mode);
        rig.print("kept");
        rig.call(TOTEXT, "");
        assert_eq!(rig.screen()[0].trim(), "kept");
    }
}

fn display_is_switched_from_rg1sav(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.poke(RG0SAV + 1, &[0xE3]);
    for (entry, expected) in [(DISSCR, 0xA3), (ENASCR, 0xE3)] {
        rig.call(entry, "");
        assert_eq!([rig.vdp_registers()[1], rig.byte(RG0SAV + 1)], [expected; 2]);
    }
}

/// High Way Star sets it.
fn wrtvdp_ignores_bit_7_of_c(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.call(WRTVDP, "B=1D C=87").assert("C=87");
    assert_eq!([rig.vdp_registers()[7], rig.byte(RG0SAV + 7)], [0x1D; 2]);
}

fn chgclr_applies_the_colours(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.poke(FORCLR, &[10, 1, 6]);
    rig.call(CHGCLR, "");
    assert_eq!(rig.vdp_registers()[7] & 0x0F, 6);
    assert_eq!(rig.vram(0x2000, 32), [0xA1; 32]);
    rig.call(INITXT, "");
    rig.poke(FORCLR, &[3, 13, 6]);
    rig.call(CHGCLR, "");
    assert_eq!(rig.vdp_registers()[7], 0x3D);
}

fn clrspr_resets_every_sprite(firmware: Firmware) {
    for (r1, patterns_per_sprite) in [(0xE0, 1), (0xE2, 4)] {
        let mut rig = firmware.boot();
        rig.call(WRTVDP, &format!("B={r1:X} C=1"));
        rig.call(FILVRM, "A=55 HL=0 BC=4000");
        rig.poke(FORCLR, &[9]);
        rig.call(CLRSPR, "");
        assert_same_bytes(&rig.vram(0x3800, 0x800), &[0; 0x800], "sprite patterns");
        for (number, sprite) in (0..).zip(rig.vram(0x1B00, 128).chunks(4)) {
            assert_eq!([sprite[0], sprite[2], sprite[3]], [209, number * patterns_per_sprite, 9]);
        }
    }
}

fn setrd_and_ldirmv_read_vram(firmware: Firmware) {
    let mut rig = firmware.boot();
    let vram = pattern(0x4000);
    rig.load_vram(0, &vram);
    let read_data_port = [0xDB, 0x98];
    let result = rig.execute(&code![call(SETRD), read_data_port], "HL=D234");
    assert_eq!(result.get("A"), vram[0x1234].into());
    for (start, length) in [(0x3FFF, 1), (0x1234, 0x100), (0x20FE, 0x104), (0, 0x4000)] {
        rig.poke(BUFFER, &[0; 0x4001]);
        rig.call(LDIRMV, &format!("HL={start:X} DE={BUFFER:X} BC={length:X}"));
        assert_same_bytes(
            &rig.bytes(BUFFER, length + 1),
            &code![vram[start..][..length], [0]],
            "copy",
        );
    }
}

/// The address of a pixel's byte in screen 2, and its bit.
fn locate(x: usize, y: usize) -> (usize, u8) {
    (y / 8 * 256 + x / 8 * 8 + y % 8, 0x80 >> (x % 8))
}

fn grpprt_draws_at_any_pixel(firmware: Firmware) {
    for (left, top) in [(16, 8), (101, 61)] {
        let mut rig = firmware.boot();
        rig.call(INIGRP, "");
        rig.poke(GRPACX, &[left, 0, top, 0]);
        rig.call(GRPPRT, "A=52");
        let mut expected = vec![0; 0x1800];
        for (y, row) in (usize::from(top)..).zip(rig.bytes(FONT + 0x52 * 8, 8)) {
            for column in (0..8).filter(|column| row << column & 0x80 != 0) {
                let (address, bit) = locate(usize::from(left) + column, y);
                expected[address] |= bit;
                assert_eq!(rig.vram(0x2000 + address, 1), [0xF4]);
            }
        }
        assert_same_bytes(&rig.vram(0, 0x1800), &expected, "patterns");
        assert_eq!(rig.bytes(GRPACX, 4), [left + 8, 0, top, 0]);
    }
}

/// Bokosuka Wars starts its lines this way.
fn grpprt_handles_carriage_return(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.call(INIGRP, "");
    rig.poke(GRPACX, &[40, 0, 16, 0]);
    rig.call(GRPPRT, "A=0D");
    assert_eq!([rig.word(GRPACX), rig.word(GRPACY)], [0, 24]);
    assert_same_bytes(&rig.vram(0, 0x1800), &[0; 0x1800], "patterns");
}

fn pixel_cursor_crosses_cells_and_stops_at_the_edges(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.call(INIGRP, "");
    for (entry, (x, y), to, flags) in [
        (RIGHTC, (7, 9), (8, 9), ""),
        (LEFTC, (8, 9), (7, 9), ""),
        (UPC, (20, 64), (20, 63), ""),
        (DOWNC, (20, 63), (20, 64), ""),
        (TUPC, (20, 1), (20, 0), "CY=0"),
        (TUPC, (20, 0), (20, 0), "CY=1"),
        (TDOWNC, (255, 190), (255, 191), "CY=0"),
        (TDOWNC, (255, 191), (255, 191), "CY=1"),
    ] {
        rig.call(MAPXYC, &format!("BC={x:X} DE={y:X}"));
        rig.call(entry, "").assert(flags);
        let (address, bit) = locate(to.0, to.1);
        rig.call(FETCHC, "").assert(&format!("HL={address:X} A={bit:X}"));
    }
    rig.call(STOREC, "HL=1234 A=08");
    rig.call(FETCHC, "").assert("HL=1234 A=08");
}

fn plotted_pixels_read_back(firmware: Firmware) {
    for mode in [INIGRP, INIMLT] {
        let mut rig = firmware.boot();
        rig.call(mode, "");
        rig.call(SETATR, "A=9");
        rig.call(MAPXYC, "BC=15 DE=22");
        rig.call(SETC, "");
        rig.call(MAPXYC, "BC=15 DE=23");
        rig.call(NSETCX, "HL=14");
        for (x, y, colour) in [
            (20, 34, 4),
            (21, 34, 9),
            (22, 34, 4),
            (20, 35, 4),
            (21, 35, 9),
            (40, 35, 9),
            (41, 35, 4),
        ] {
            rig.call(MAPXYC, &format!("BC={x:X} DE={y:X}"));
            assert_eq!(rig.call(READC, "").get("A"), colour, "at {x}, {y} after {mode:04X}");
        }
    }
}

/// The bytes are those that andete/zerobas recorded from a Philips VG-8020.
fn scans_ink_a_run_between_boundaries(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.call(INIGRP, "");
    rig.call(SETATR, "A=7");
    rig.call(PNTINI, "A=7");
    for x in [20, 60] {
        rig.call(MAPXYC, &format!("BC={x:X} DE=0"));
        rig.call(SETC, "");
    }
    rig.call(MAPXYC, "BC=1E DE=0");
    rig.call(SCANR, "B=0 DE=1").assert("HL=1E DE=1");
    assert_eq!(rig.vram(0x2020, 1), [0x04], "a scan with B = 0 inks nothing");
    rig.call(MAPXYC, "BC=1E DE=0");
    rig.call(SCANL, "").assert("HL=9");
    let cells = [8, 16, 24, 48, 56].map(|x| [rig.vram(x, 1)[0], rig.vram(0x2000 + x, 1)[0]]);
    assert_eq!(cells, [[0, 0x04], [0x0F, 0x74], [0, 0x07], [0, 0x07], [0xF8, 0x74]]);
}
