//! The views of tiles, names and sprites. Each returns its title.

use msx1_machine::vdp::{Registers, Vdp};

use super::canvas::{Canvas, GREY, ORIGIN, SHADE, Target, WHITE};
use crate::font::CELL;
use crate::tiles::{self, peek, tile_pixel, tile_width};
use crate::views::END_OF_SPRITES;

/// Where a picture of the screen's size has its corner.
const SCREEN: (usize, usize) = (ORIGIN.0 + 32, ORIGIN.1);

fn rgb(vdp: &Vdp, colour: u8) -> u32 {
    let [red, green, blue] = vdp.chip().palette()[usize::from(colour)];
    u32::from_be_bytes([0, red, green, blue])
}

fn vram(address: usize) -> String {
    format!("vram {address:#06x}")
}

pub fn tiles(canvas: &mut Canvas, vdp: &Vdp) -> String {
    let mode = Registers(vdp.registers()).mode();
    let (width, thirds) = (tile_width(mode), if mode.has_thirds() { 3 } else { 1 });
    // A multicolour name has eight bytes for 32 lines, so each is shown on one.
    let line_of =
        |third: usize, y: usize| 64 * third + if mode.is_multicolour() { 4 * y } else { y };
    for (third, name) in (0..thirds).flat_map(|third| (0..=255).map(move |name| (third, name))) {
        let (column, row) = (usize::from(name % 32), usize::from(name / 32));
        let rect = (SCREEN.0 + column * width, SCREEN.1 + 68 * third + 8 * row, width, 8);
        canvas.paint(rect, |x, y| Some(rgb(vdp, tile_pixel(vdp, name, x, line_of(third, y)))));
        if column == 0 && row % 2 == 0 {
            canvas.text((ORIGIN.0 + 2 * CELL.0, rect.1), &format!("{name:02x}"), GREY);
        }
        canvas.offer(rect, |_, y| {
            let line = line_of(third, y);
            let (pattern, colours) =
                (vdp.pattern_address(name, line), vdp.colour_address(name, line));
            let part = if mode.has_thirds() { format!(" of third {third}") } else { String::new() };
            let mut description =
                format!("tile {name:#04x} ({name}){part}, row {y}\npattern at {pattern:#06x}");
            description.extend(colours.map(|at| format!(", colours (right) at {at:#06x}")));
            Target { description, bytes: [pattern].into_iter().chain(colours).map(vram).collect() }
        });
    }
    format!("Tiles, {mode}")
}

pub fn names(canvas: &mut Canvas, vdp: &Vdp) -> String {
    let registers = Registers(vdp.registers());
    let (width, columns) = (tile_width(registers.mode()), tiles::columns(registers.mode()));
    for (row, column) in (0..24).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let address = registers.name_table() + row * columns + column;
        let (name, rect) =
            (peek(vdp, address), (SCREEN.0 + column * width, SCREEN.1 + 8 * row, width, 8));
        canvas.paint(rect, |x, y| Some(rgb(vdp, tile_pixel(vdp, name, x, 8 * row + y))));
        if column == 0 && row % 4 == 0 {
            canvas.text((ORIGIN.0 + 2 * CELL.0, rect.1), &format!("{row:2}"), GREY);
        }
        canvas.offer(rect, |_, y| {
            let pattern = vdp.pattern_address(name, 8 * row + y);
            let description = format!(
                "column {column}, row {row}: name {name:#04x} ({name}) at {address:#06x}\npattern (right) at {pattern:#06x}"
            );
            Target { description, bytes: vec![vram(address), vram(pattern)] }
        });
    }
    format!("Names at {:#06x}", registers.name_table())
}

pub fn sprites(canvas: &mut Canvas, vdp: &Vdp) -> String {
    const FIELDS: [&str; 4] = ["y", "x", "pattern", "colour"];
    const SIDE: usize = 32;
    let registers = Registers(vdp.registers());
    let (zoom, mut has_ended) = (if registers.large_sprites() { 2 } else { 4 }, false);
    for number in 0..32 {
        let entry = registers.sprite_attribute_table() + 4 * number;
        let bytes @ [y, _, name, attribute] = [0, 1, 2, 3].map(|field| peek(vdp, entry + field));
        has_ended |= y == END_OF_SPRITES;
        let rect = (ORIGIN.0 + 4 + 40 * (number % 8), ORIGIN.1 + 53 * (number / 8), SIDE, SIDE);
        let byte_at = |x, y| tiles::sprite_byte(registers, name, x / zoom, y / zoom);
        // One that is not shown is dim, and so is one with no colour.
        let colour = match attribute & 0x0F {
            colour @ 1.. if !has_ended => rgb(vdp, colour),
            _ => 0x50_5868,
        };
        let is_set = |x, y| peek(vdp, byte_at(x, y)) << (x / zoom % 8) & 0x80 != 0;
        let behind = if attribute & 0x0F == 1 && !has_ended { GREY } else { SHADE };
        canvas.paint(rect, |x, y| Some(if is_set(x, y) { colour } else { behind }));
        let ended = if has_ended { ", after the table's end" } else { "" };
        canvas.offer(rect, |x, y| Target {
            description: format!(
                "sprite {number} at {entry:#06x}{ended}\npattern {name:#04x}, this byte at {:#06x}",
                byte_at(x, y)
            ),
            bytes: vec![vram(byte_at(x, y))],
        });
        for (field, byte) in bytes.into_iter().enumerate() {
            let corner = (rect.0 + 1 + 18 * (field % 2), rect.1 + SIDE + 2 + 9 * (field / 2));
            let place =
                canvas.text(corner, &format!("{byte:02x}"), if has_ended { GREY } else { WHITE });
            canvas.offer(place, |_, _| Target {
                description: format!(
                    "sprite {number}{ended}\n{} {byte:#04x} ({byte}) at {:#06x}",
                    FIELDS[field],
                    entry + field
                ),
                bytes: vec![vram(entry + field)],
            });
        }
    }
    "Sprites: y x, pattern colour".into()
}
