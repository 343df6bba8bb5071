//! What is in VRAM, as PNG files whose palette indices are the VDP's colours.

use msx1_machine::Machine;
use msx1_machine::vdp::{Mode, Registers, Vdp};

use crate::pictures::encode;

const WHITE: u8 = 15;
/// Two greys after the VDP's colours, which chequer the sprite sheet.
const CHEQUER: [[u8; 3]; 2] = [[48; 3], [72; 3]];
/// Four pixels of foreground and then background: a multicolour block, or a bar.
const HALF_AND_HALF: u8 = 0xF0;

/// All 256 names, 32 to a row, and again for each third of the screen if the mode has thirds.
///
/// A multicolour name looks different on four rows in turn, so its tile is 32 lines high.
pub fn tiles(machine: &Machine) -> Vec<u8> {
    let vdp = machine.vdp();
    let mode = Registers(vdp.registers()).mode();
    let (width, height) = (tile_width(mode), if mode.is_multicolour() { 32 } else { 8 });
    let thirds = if mode.has_thirds() { 3 } else { 1 };
    draw(vdp, 32 * width, thirds * 8 * height, |x, y| {
        let (third, row) = (y / height / 8, y / height % 8);
        tile_pixel(vdp, (32 * row + x / width) as u8, x % width, 64 * third + y % height)
    })
}

/// The screen that the name table makes, without sprites and even if the display is off.
pub fn names(machine: &Machine) -> Vec<u8> {
    let vdp = machine.vdp();
    let registers = Registers(vdp.registers());
    let width = tile_width(registers.mode());
    let columns = if registers.mode().is_text() { 40 } else { 32 };
    draw(vdp, columns * width, 192, |x, y| {
        let name = peek(vdp, registers.name_table() + y / 8 * columns + x / width);
        tile_pixel(vdp, name, x % width, y)
    })
}

/// Every sprite pattern at the present size, unmagnified, in white: 256 pixels to a row.
pub fn sprites(machine: &Machine) -> Vec<u8> {
    let vdp = machine.vdp();
    let registers = Registers(vdp.registers());
    let (size, names_each) = if registers.large_sprites() { (16, 4) } else { (8, 1) };
    draw(vdp, 256, 64, |x, y| {
        let (column, row) = (x / size, y / size);
        let pattern = registers.sprite_pattern(((row * 256 / size + column) * names_each) as u8);
        let byte = peek(vdp, pattern + x % size / 8 * 16 + y % size);
        if byte << (x % 8) & 0x80 != 0 { WHITE } else { 16 + ((column + row) % 2) as u8 }
    })
}

fn tile_width(mode: Mode) -> usize {
    if mode.is_text() { 6 } else { 8 }
}

fn peek(vdp: &Vdp, address: usize) -> u8 {
    vdp.peek(address as u16)
}

/// The colour of pixel `x` of `name`, were it on this line of the screen.
fn tile_pixel(vdp: &Vdp, name: u8, x: usize, line: usize) -> u8 {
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

fn draw(vdp: &Vdp, width: usize, height: usize, pixel: impl Fn(usize, usize) -> u8) -> Vec<u8> {
    let pixels: Vec<u8> = (0..width * height).map(|at| pixel(at % width, at / width)).collect();
    let palette = [vdp.chip().palette().as_slice(), &CHEQUER].concat();
    encode((width, height), &pixels, Some(&palette))
}
