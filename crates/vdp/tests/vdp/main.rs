//! The VDP through its ports. Expected values are from TI's data manual unless a test says more.

mod catching_up;
mod modes;
mod ports;
mod sprites;
mod status;

use msx1_vdp::{Chip, LINE_LENGTH, Standard, Time, Vdp};

const FRAME: Time = Standard::Ntsc.frame_length();
const DISPLAY_ON: u8 = 0xC0;
const ATTRIBUTES: u16 = 0x1B00;
const SPRITE_PATTERNS: u16 = 0x3800;

/// When `line` starts in the first NTSC frame.
const fn line(line: u64) -> Time {
    (42 + line) * LINE_LENGTH
}

/// A chip with the usual tables, a dark blue backdrop, white text and no sprites.
fn set_up(chip: Chip, r0: u8, r1: u8) -> Vdp {
    let mut vdp = Vdp::new(chip, Standard::Ntsc);
    let (r3, r4) = if r0 == 0 { (0x80, 0) } else { (0xFF, 3) };
    for (number, value) in (0..).zip([r0, r1, 0x06, r3, r4, 0x36, 0x07, 0xF4]) {
        set_register(&mut vdp, number, value, 0);
    }
    load(&mut vdp, ATTRIBUTES, &[208]);
    vdp
}

fn set_register(vdp: &mut Vdp, number: u8, value: u8, at: Time) {
    vdp.write_control(value, at);
    vdp.write_control(0x80 | number, at);
}

fn set_write_address(vdp: &mut Vdp, address: u16, at: Time) {
    vdp.write_control(address as u8, at);
    vdp.write_control(0x40 | (address >> 8) as u8, at);
}

fn load(vdp: &mut Vdp, start: u16, bytes: &[u8]) {
    for (address, &byte) in (start..).zip(bytes) {
        vdp.poke(address, byte);
    }
}

/// Ends the first frame and returns a row of its active area.
fn row(vdp: &mut Vdp, y: usize) -> Vec<u8> {
    vdp.run_until(FRAME);
    vdp.picture().active_area()[y * 256..][..256].to_vec()
}
