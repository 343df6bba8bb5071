//! Paints whole lines in which nothing changes.
//!
//! `the_shortcuts_give_what_the_plain_raster_does` in `tests.rs` holds it to the plain raster.

use super::backgrounds::BackgroundCache;
use crate::beam::LINE_SPAN;
use crate::memory::{TileTable, Vram};
use crate::painter::tiles::{TEXT, TILES, paint_text_margins};
use crate::painter::{Background, INSIDE, Tiles, add_sprites_and_borders};
use crate::picture::Row;
use crate::raster::DisplayInputs;
use crate::sprites::SpriteRow;
use crate::{Mode, VRAM_SIZE};

/// Paints active lines from the cache of their tiles.
pub(super) struct LinePainter<'a> {
    pub backgrounds: &'a mut BackgroundCache,
    pub tiles: &'a mut Tiles,
    pub rows: &'a mut [Row],
}

impl LinePainter<'_> {
    #[inline(always)]
    pub fn paint(&mut self, inputs: &DisplayInputs, line: u8, sprites: &[SpriteRow]) {
        let line = usize::from(line);
        let background = self.backgrounds.get(line, |it| paint_tiles(self.tiles, inputs, line, it));
        self.rows[line][INSIDE].copy_from_slice(background);
        add_sprites_and_borders(inputs, sprites, &mut self.rows[line]);
    }
}

/// In the usual modes, it fetches and paints each tile in one step.
#[inline(never)]
fn paint_tiles(
    tiles: &mut Tiles,
    inputs: &DisplayInputs,
    line: usize,
    background: &mut Background,
) {
    let DisplayInputs { chip, registers, mode, vram } = *inputs;
    let patterns = TileTable::patterns(chip, registers, mode, line);
    let palette = &mut tiles.palette;
    palette.set_backdrop(registers.backdrop());
    match mode {
        Mode::Graphics1 => {
            let names = names::<{ TILES.columns }>(inputs, line);
            let pattern = reader(vram, patterns, names);
            for (column, name) in names.into_iter().enumerate() {
                let colours = vram.get(registers.colour_group(name));
                *TILES.cell(column, background) = palette.tile(pattern(column), colours);
            }
        }
        Mode::Graphics2 => {
            let names = names::<{ TILES.columns }>(inputs, line);
            let pattern = reader(vram, patterns, names);
            let colours = reader(vram, TileTable::colours(chip, registers, line), names);
            for column in 0..TILES.columns {
                *TILES.cell(column, background) = palette.tile(pattern(column), colours(column));
            }
        }
        Mode::Text => {
            let pattern = reader(vram, patterns, names::<{ TEXT.columns }>(inputs, line));
            for column in 0..TEXT.columns {
                *TEXT.cell(column, background) = palette.tile(pattern(column), registers.0[7]);
            }
            paint_text_margins(inputs, background);
        }
        _ => tiles.paint(inputs, line, &LINE_SPAN, background),
    }
}

#[inline(always)]
fn names<const COLUMNS: usize>(inputs: &DisplayInputs, line: usize) -> [u8; COLUMNS] {
    let first = inputs.registers.name_table() + line / 8 * COLUMNS;
    *inputs.vram.0[first..].first_chunk().expect("the name table is within VRAM")
}

/// Returns a quick way to read a table's byte for each column.
#[inline(always)]
fn reader<const COLUMNS: usize>(
    vram: &Vram,
    table: TileTable,
    mut names: [u8; COLUMNS],
) -> impl Fn(usize) -> u8 {
    let first = table.address(0) % VRAM_SIZE;
    let tiles = &vram.0.as_chunks::<8>().0[first / TileTable::SIZE * 256..][..256];
    names.iter_mut().for_each(|name| *name &= (table.mask >> 3) as u8);
    move |column| tiles[usize::from(names[column])][first % 8]
}
