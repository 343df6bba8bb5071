use msx1_machine::slots::{Cartridge, Mapper, SlotId};
use msx1_machine::z80::Step;
use msx1_machine::{Action, Bios, Config, Machine, Space, Standard};

use super::*;
use crate::symbols::Symbols;

fn machine_with(mut config: Config, code: &[u8]) -> Machine {
    let mut image = code.to_vec();
    image.resize(0x8000, 0);
    config.bios = Bios::new(image, None).unwrap();
    Machine::new(config).unwrap()
}

fn machine(code: &[u8]) -> Machine {
    machine_with(Config::new(Standard::Ntsc), code)
}

fn outs(writes: impl IntoIterator<Item = (u8, u8)>) -> Vec<u8> {
    writes.into_iter().flat_map(|(port, value)| [0x3E, value, 0xD3, port]).collect()
}

fn halted_after(config: Config, code: &[u8]) -> Machine {
    let mut machine = machine_with(config, &[code, &[0x76]].concat());
    machine.run_until(2000);
    machine
}

/// A machine that has set the VDP's registers and halted, with these bytes in VRAM.
pub(crate) fn video(registers: [u8; 8], vram: impl IntoIterator<Item = (u16, u8)>) -> Machine {
    let writes =
        registers.into_iter().zip(0x80..).flat_map(|(value, r)| [(0x99, value), (0x99, r)]);
    let mut machine = halted_after(Config::new(Standard::Ntsc), &outs(writes));
    for (address, value) in vram {
        machine.apply(Action::PokeVram { address, value });
    }
    machine
}

#[track_caller]
fn assert_shows(view: &str, expected: &[&str]) {
    let squeezed = view.split_whitespace().collect::<Vec<_>>().join(" ");
    for piece in expected {
        assert!(squeezed.contains(piece), "no {piece:?} in\n{view}");
    }
}

#[test]
fn t_states_are_zilogs_with_a_wait_for_each_opcode_fetch() {
    let cases: [(&[u8], &str); 15] = [
        (&[0x00], "5"),
        (&[0x76], "5"),
        (&[0xD3, 0x98], "12"),
        (&[0x20, 0xFE], "13/8"),
        (&[0x10, 0xFE], "14/9"),
        (&[0xCA, 0, 0], "11"),
        (&[0xFC, 0, 0], "18/11"),
        (&[0xE0], "12/6"),
        (&[0xED, 0xB0], "23/18"),
        (&[0xED, 0xB1], "23/18"),
        (&[0xED, 0xB3], "23/18"),
        (&[0xED, 0xA3], "18"),
        (&[0xDD, 0x7E, 1], "21"),
        (&[0xFD, 0xCB, 1, 0xC6], "25"),
        (&[0xDD], "5"),
    ];
    for (code, expected) in cases {
        assert_eq!(timing::t_states(code), expected, "{code:02x?}");
    }
}

#[test]
fn a_listing_names_addresses_but_not_counts() {
    let code = [0x01, 0x05, 0x00, 0x3A, 0x00, 0xC0, 0x20, 0xFB];
    let mut machine = machine(&[&[0; 0x4000][..], &code].concat());
    machine.cpu_mut().pc = 0x4000;
    let mut symbols = Symbols::default();
    symbols.load("lives EQU 5\nagain EQU 04003H\nscore EQU 0C000H\n").unwrap();
    let before = machine.cpu().clone();
    machine.step();
    let expected = "   0x4000  01 05 00     ld bc,0x0005                 ; 11
again:
=> 0x4003  3a 00 c0     ld a,(score)                 ; 14
   0x4006  20 fb        jr nz,again                  ; 13/8";
    assert_eq!(disassembly(&machine, &symbols, 0x4000, 3), expected);
    assert_eq!(location(&machine, &symbols), "0x4003 <again>  ld a,(score)");
    let starts = [0, 1, 2, 4].map(|count| start_before(&machine, 0x4008, count));
    assert_eq!(starts, [0x4008, 0x4006, 0x4003, 0x3FFF]);
    assert_eq!(start_before(&machine, 0, 3), 0);
    assert!(disassembly(&machine, &symbols, 0xFFFF, 2).contains("  0x0000  "), "it wraps round");
    let trace = trace_line(Step::Instruction, &before, &machine, &symbols);
    assert_shows(&trace, &["0 0x4000 ld bc,0x0005 bc=0x0005"]);
}

#[test]
fn registers_spell_out_flags_and_show_the_stack() {
    // ld sp,5; xor a; halt
    let machine = halted_after(Config::new(Standard::Ntsc), &[0x31, 5, 0, 0xAF, 0x76, 0x34, 0x12]);
    let flags = "s=0 z=1 h=0 p/v=1 n=0 c=0 (z nc pe p)";
    let view = registers(&machine, &Symbols::default());
    assert_shows(&view, &["af 0x0044", flags, "interrupts disabled, halted", "stack 0x1234"]);
}

#[test]
fn an_interrupt_is_pending_once_the_frame_has_ended() {
    let mut machine = video([0, 0xA0, 0, 0, 0, 0, 0, 0], []);
    assert!(!registers(&machine, &Symbols::default()).contains("pending"));
    machine.run_frame();
    assert_shows(&registers(&machine, &Symbols::default()), &["disabled, one pending"]);
    assert_shows(&vdp(&machine), &["frame ended"]);
}

#[test]
fn dumps_wrap_round_and_print_no_control_characters() {
    let machine = video([0; 8], [(0x3FFF, b'A'), (0, 0x1B)]);
    assert_shows(&dump(&machine, Space::Vram, 0x3FFF, 17), &["0x3fff 41 1b 00", "|A..", "0x000f"]);
    assert_shows(&dump(&machine, Space::Memory, 0xFFFF, 2), &["0xffff ff 3e |.>|"]);
}

#[test]
fn graphics_two_shows_its_thirds_and_masks() {
    let cases = [
        (0xFF, 3, "patterns 0x0000 0x0800 0x1000 by third colours 0x2000 0x2800 0x3000 by third"),
        (0x7F, 7, "patterns 0x2000 0x2800 0x3000 by third colours 0x0000 0x0800 0x1000 by third"),
        (0x9F, 0, "patterns 0x0000 0x0000 0x0000 by third colours 0x2000 0x2000 0x2000 by third"),
        (0xEF, 3, "colours 0x2000 0x2800 0x3000 by third, names masked with 0x7f"),
    ];
    for (r3, r4, expected) in cases {
        let view = vdp(&video([2, 0xC2, 6, r3, r4, 0x36, 7, 0xF4], []));
        let sprites = "16x16, attributes 0x1b00, patterns 0x3800";
        assert_shows(&view, &[expected, "Graphics II, display on", "4 dark blue", sprites]);
    }
}

#[test]
fn the_sprite_table_ends_at_208() {
    let table = (0x1B00..).zip([190, 7, 4, 0x8F, 191, 0, 0, 1, 249, 0, 0, 2, 208]);
    let view = sprites(&video([0, 0xC0, 6, 0, 0, 0x36, 7, 0], table));
    let first = "0 0x1b00 7 190 0x04 15 white early clock 1";
    assert_shows(&view, &[first, "1 black off screen", "2 medium green 3 0x1b0c 208 ends"]);
    assert!(view.ends_with("ends the table"));
}

#[test]
fn text_rows_are_as_wide_as_the_mode() {
    for (r1, columns) in [(0xD0, 40), (0xC0, 32)] {
        let view = text_screen(&video([0, r1, 2, 0, 0, 0, 0, 0], [(0x800 + columns, b'X')]));
        assert_eq!(view.find('X'), Some(usize::from(columns) + 1));
    }
}

#[test]
fn the_psg_shows_pitches_and_times() {
    let values =
        [(0, 0xFE), (7, 0xAE), (8, 12), (9, 16), (11, 0xE8), (12, 3), (13, 11), (15, 0x8F)];
    let code = outs(values.into_iter().flat_map(|(r, value)| [(0xA0, r), (0xA1, value)]));
    let view = psg(&halted_after(Config::new(Standard::Ntsc), &code));
    let (a, b) = ("A 0x0fe 440.4 Hz A4 +2c on off 12", "B 0x000 111860.8 Hz - off on envelope");
    assert_shows(&view, &[a, b, "143.0 ms a ramp, shape 11: falls, then full", "held: nothing"]);
}

#[test]
fn slots_show_subslots_and_banks() {
    let mut config = Config::new(Standard::Ntsc);
    let image = (0..16).flat_map(|bank| [bank; 0x2000]).collect();
    config.cartridges[0] = Some(Cartridge::new(image, Some(Mapper::Ascii8)).unwrap());
    (config.ram_slot, config.ram_size) = (SlotId::secondary(3, 2), 0x2000);
    let stores = [0x3E, 0x80, 0x32, 0xFF, 0xFF, 0x3E, 5, 0x32, 0x00, 0x68];
    let code = [&outs([(0xAB, 0x82), (0xA8, 0xC4)])[..], &stores].concat();
    let expected = [
        "0 0x0000-0x3fff 0 BIOS",
        "1 0x6000-0x7fff 1 cartridge bank 5",
        "3 0xc000-0xdfff 3-2 nothing 3 0xe000-0xffff 3-2 RAM",
        "(port 0xa8): 0xc4 subslots of slot 3 (0xffff): 0x80",
        "128 KB cartridge, mapper ascii8",
    ];
    assert_shows(&slots(&halted_after(config, &code)), &expected);
}

#[test]
fn the_beam_passes_through_each_area() {
    let mut machine = machine(&[]);
    let areas = [(0, 20, "horizontal"), (1, 35, "left"), (191, 99, "active"), (192, 99, "bottom")];
    for (line, offset, area) in areas.into_iter().chain([(216, 0, "vertical"), (235, 0, "top")]) {
        machine.run_until(Standard::Ntsc.next_start_of(line, machine.time()) + offset);
        assert_shows(&beam(&machine), &[&format!("line {line},"), area]);
    }
}
