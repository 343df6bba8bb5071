//! What is in VRAM, as PNG files whose palette indices are the VDP's colours.

use msx1_machine::Machine;
use msx1_machine::vdp::{Registers, Vdp};

use crate::pictures::encode;
use crate::tiles::{self, peek, tile_pixel, tile_width};

const WHITE: u8 = 15;
/// Two greys after the VDP's colours, which chequer the sprite sheet.
const CHEQUER: [[u8; 3]; 2] = [[48; 3], [72; 3]];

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
    let columns = tiles::columns(registers.mode());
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
        let name = ((row * 256 / size + column) * names_each) as u8;
        let byte = peek(vdp, tiles::sprite_byte(registers, name, x % size, y % size));
        if byte << (x % 8) & 0x80 != 0 { WHITE } else { 16 + ((column + row) % 2) as u8 }
    })
}

fn draw(vdp: &Vdp, width: usize, height: usize, pixel: impl Fn(usize, usize) -> u8) -> Vec<u8> {
    let pixels: Vec<u8> = (0..width * height).map(|at| pixel(at % width, at / width)).collect();
    let palette = [vdp.chip().palette().as_slice(), &CHEQUER].concat();
    encode((width, height), &pixels, Some(&palette))
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;
    use crate::views::tests::video;

    fn rows(file: Vec<u8>) -> Vec<Vec<u8>> {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        pixels.chunks(frame.line_size).map(Vec::from).collect()
    }

    #[test]
    fn the_name_sheet_is_what_the_chip_shows_in_every_mode() {
        let noise = (0..0x4000u16).map(|at| (at, (u32::from(at).pow(2) / 37) as u8));
        for (r0, mode) in [0, 2].into_iter().flat_map(|r0| [0, 8, 16, 24].map(|mode| (r0, mode))) {
            for (r3, r4) in [(0xFF, 3), (0x4B, 5)] {
                let vram = noise.clone().chain([(0x1B00, 208)]);
                let mut machine = video([r0, 0xC0 | mode, 6, r3, r4, 0x36, 7, 0xA4], vram);
                machine.run_frame();
                let shown = machine.picture().active_area();
                let columns = if mode < 16 { 0..256 } else { 6..246 };
                let shown: Vec<_> = shown.chunks(256).map(|row| &row[columns.clone()]).collect();
                assert!(rows(names(&machine)) == shown, "R0 {r0}, mode {mode}, R3 {r3}");
            }
        }
    }

    #[test]
    fn tiles_are_laid_out_by_name_and_third() {
        let third =
            rows(tiles(&video([2, 0x80, 6, 0xFF, 3, 0, 0, 4], [(0x110A, 0x80), (0x310A, 0x90)])));
        assert_eq!((third.len(), &third[128 + 8 + 2][7..10]), (192, &[4, 9, 4][..]));
        let blocks = rows(tiles(&video([0, 0x88, 6, 0, 0, 0, 0, 4], [(0x000F, 0x23)])));
        assert_eq!((blocks.len(), &blocks[28][11..13]), (256, &[2, 3][..]));
        let text = rows(tiles(&video([0, 0x90, 6, 0, 0, 0, 0, 0xF4], [(0x0008, 0x07)])));
        assert_eq!((text[0].len(), &text[0][10..13]), (192, &[4, 15, 4][..]));
    }

    #[test]
    fn a_large_sprite_is_four_small_ones_left_half_first() {
        for (r1, (x, y)) in [(0x80, (6 * 8, 1)), (0x82, (16 + 8, 1))] {
            let sheet = rows(sprites(&video([0, r1, 0, 0, 0, 0, 7, 0], [(0x3831, 0x80)])));
            assert_eq!(sheet.concat().iter().position(|&pixel| pixel == WHITE), Some(256 * y + x));
        }
    }
}
