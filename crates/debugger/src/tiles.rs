//! The pixels of tiles and sprites, as the tables in VRAM give them.

use msx1_machine::vdp::{Mode, Registers, Vdp};

/// Four pixels of foreground and then background: a multicolour block, or a bar.
const HALF_AND_HALF: u8 = 0xF0;

pub fn tile_width(mode: Mode) -> usize {
    if mode.is_text() { 6 } else { 8 }
}

/// The names in a row of the screen.
pub fn columns(mode: Mode) -> usize {
    if mode.is_text() { 40 } else { 32 }
}

pub fn peek(vdp: &Vdp, address: usize) -> u8 {
    vdp.peek(address as u16)
}

/// The colour of pixel `x` of `name`, were it on this line of the screen.
pub fn tile_pixel(vdp: &Vdp, name: u8, x: usize, line: usize) -> u8 {
    let registers = Registers(vdp.registers());
    let byte = peek(vdp, vdp.pattern_address(name, line));
    let (pattern, colours) = match (registers.mode(), vdp.colour_address(name, line)) {
        (_, Some(address)) => (byte, peek(vdp, address)),
        (Mode::Bars, _) => (HALF_AND_HALF, registers.0[7]),
        (mode, _) if mode.is_multicolour() => (HALF_AND_HALF, byte),
        _ => (byte, registers.0[7]),
    };
    let colour = if pattern << x & 0x80 != 0 { colours >> 4 } else { colours & 0x0F };
    if colour == 0 { registers.backdrop() } else { colour }
}

/// The address of the byte that holds a pixel of a sprite. A large one has its left half first.
pub fn sprite_byte(registers: Registers, name: u8, x: usize, y: usize) -> usize {
    registers.sprite_pattern(name) + x / 8 * 16 + y
}
