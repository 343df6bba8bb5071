//! Fetches tiles and turns them, with the sprites, into pixels.
//!
//! A name, its colours and its pattern are each read in their own slot, ahead of the beam, so a
//! change in mid-line shows where it would on the chip. Nothing here can affect the CPU.

mod backgrounds;

use std::ops::Range;

use crate::Mode;
use crate::beam::{ACTIVE, LINE_DOTS, VISIBLE, WORK, clip, events_in};
use crate::memory::Table;
use crate::sprites::Sliver;
use crate::vdp::Scene;
use backgrounds::Backgrounds;
pub(crate) use backgrounds::Lines;

/// How a line divides into cells, with the pixel clocks of the first one's fetches and pixels.
struct Grid {
    columns: usize,
    pitch: usize,
    name_slot: usize,
    pattern_slot: usize,
    left: usize,
}

const TILES: Grid =
    Grid { columns: 32, pitch: 8, name_slot: 53, pattern_slot: 59, left: ACTIVE.start };
const TEXT: Grid =
    Grid { columns: 40, pitch: 6, name_slot: 59, pattern_slot: 63, left: ACTIVE.start + 6 };
const COLOUR_SLOT: usize = 57;

/// Four pixels of foreground and then background: a multicolour block, or a bar.
const HALF_AND_HALF: u8 = 0xF0;

/// For each pattern, eight bytes that are all ones where it has a pixel.
static PIXEL_MASKS: [u64; 256] = {
    let mut masks = [0; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (pattern, pixel) = (index / 8, index % 8);
        if pattern & 0x80 >> pixel != 0 {
            masks[pattern] |= 0xFF << (8 * pixel);
        }
        index += 1;
    }
    masks
};

#[inline]
fn eight_of(colour: u8) -> u64 {
    u64::from_le_bytes([colour; 8])
}

#[inline]
fn blend(pattern: u8, foreground: u64, background: u64) -> [u8; 8] {
    let mask = PIXEL_MASKS[usize::from(pattern)];
    (foreground & mask | background & !mask).to_le_bytes()
}

#[inline(always)]
fn tile(fills: &[u64; 16], pattern: u8, colours: u8) -> [u8; 8] {
    blend(pattern, fills[usize::from(colours >> 4)], fills[usize::from(colours & 0x0F)])
}

impl Grid {
    #[inline(always)]
    fn fetched(&self, span: &Range<usize>, slot: usize) -> Range<usize> {
        events_in(span, slot, self.pitch, self.columns)
    }

    /// The columns that have a pixel in `span`.
    #[inline(always)]
    fn shown(&self, span: &Range<usize>) -> Range<usize> {
        self.fetched(&(span.start + 1 - self.pitch..span.end), self.left)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Painter {
    pub backgrounds: Backgrounds,
    names: [u8; TEXT.columns],
    colours: [u8; TILES.columns],
    patterns: [u8; TEXT.columns],
    /// Eight pixels of each colour, with the backdrop for colour 0.
    fills: [u64; 16],
    /// The line by pixel clock, with room for sprites that stick out.
    canvas: [u8; LINE_DOTS + 32],
}

impl Painter {
    pub fn new() -> Self {
        let fills = std::array::from_fn(|colour| eight_of(colour as u8));
        Self {
            backgrounds: Backgrounds::new(),
            fills,
            names: [0; _],
            colours: [0; _],
            patterns: [0; _],
            canvas: [0; _],
        }
    }

    /// Paints `span` of an active line into `row`.
    #[inline(always)]
    pub fn paint(
        &mut self,
        scene: &Scene,
        line: usize,
        span: &Range<usize>,
        sprites: &[Sliver],
        row: &mut [u8],
    ) {
        let backdrop = scene.registers.backdrop();
        // For the rest of a line after a change of mode, the old mode is still latched.
        let is_usual = *span == WORK && scene.mode == scene.registers.mode();
        if let Some(kept) = self.backgrounds.get(line).filter(|_| is_usual) {
            self.canvas[ACTIVE].copy_from_slice(kept);
        } else {
            self.paint_background(scene, line, span);
            if is_usual {
                self.backgrounds.keep(line, &self.canvas[ACTIVE]);
            }
        }
        if !scene.mode.is_text() {
            self.paint_sprites(scene, sprites);
        }
        self.canvas[VISIBLE.start..ACTIVE.start].fill(backdrop);
        self.canvas[ACTIVE.end..VISIBLE.end].fill(backdrop);
        let span = clip(span, VISIBLE);
        row[span.start - VISIBLE.start..span.end - VISIBLE.start]
            .copy_from_slice(&self.canvas[span]);
    }

    #[inline(always)]
    fn paint_background(&mut self, scene: &Scene, line: usize, span: &Range<usize>) {
        self.fills[0] = eight_of(scene.registers.backdrop());
        if scene.mode.is_text() {
            self.fetch(scene, line, span, &TEXT);
            self.paint_text(scene, span);
        } else if *span == WORK && !scene.mode.is_multicolour() {
            self.paint_whole_line(scene, line);
        } else {
            self.fetch(scene, line, span, &TILES);
            self.paint_tiles(scene, span);
        }
    }

    #[inline(always)]
    fn fetch(&mut self, scene: &Scene, line: usize, span: &Range<usize>, grid: &Grid) {
        let Scene { chip, registers, mode, vram, .. } = *scene;
        let names = registers.name_table() + line / 8 * grid.columns;
        for column in grid.fetched(span, grid.name_slot) {
            self.names[column] = vram.get(names + column);
        }
        let coloured = TILES.fetched(span, COLOUR_SLOT);
        if mode == Mode::Graphics1 {
            for column in coloured {
                self.colours[column] = vram.get(registers.colour_group(self.names[column]));
            }
        } else if mode == Mode::Graphics2 {
            let colours = Table::colours(chip, registers, line);
            for column in coloured {
                self.colours[column] = vram.get(colours.address(self.names[column]));
            }
        }
        let patterns = Table::patterns(chip, registers, mode, line);
        for column in grid.fetched(span, grid.pattern_slot) {
            self.patterns[column] = vram.get(patterns.address(self.names[column]));
        }
    }

    /// With no change in mid-line, the fetches need not be kept apart from the painting.
    #[inline(never)]
    fn paint_whole_line(&mut self, scene: &Scene, line: usize) {
        let Scene { chip, registers, mode, vram, .. } = *scene;
        let names = &vram.0[registers.name_table() + line / 8 * TILES.columns..][..TILES.columns];
        let (patterns, colours) =
            (Table::patterns(chip, registers, mode, line), Table::colours(chip, registers, line));
        for (cell, &name) in self.canvas[ACTIVE].as_chunks_mut().0.iter_mut().zip(names) {
            let colours = vram.get(if mode == Mode::Graphics2 {
                colours.address(name)
            } else {
                registers.colour_group(name)
            });
            *cell = tile(&self.fills, vram.get(patterns.address(name)), colours);
        }
    }

    #[inline(always)]
    fn paint_tiles(&mut self, scene: &Scene, span: &Range<usize>) {
        for column in TILES.shown(span) {
            let (pattern, colours) = if scene.mode.is_multicolour() {
                (HALF_AND_HALF, self.patterns[column])
            } else {
                (self.patterns[column], self.colours[column])
            };
            *self.eight_at(TILES.left + column * TILES.pitch) = tile(&self.fills, pattern, colours);
        }
    }

    /// Each cell's two surplus pixels are covered by the next, or by the border.
    #[inline(always)]
    fn paint_text(&mut self, scene: &Scene, span: &Range<usize>) {
        let (ink, backdrop) = (self.fills[usize::from(scene.registers.0[7] >> 4)], self.fills[0]);
        for column in TEXT.shown(span) {
            let pattern =
                if scene.mode == Mode::Bars { HALF_AND_HALF } else { self.patterns[column] };
            *self.eight_at(TEXT.left + column * TEXT.pitch) = blend(pattern, ink, backdrop);
        }
        self.canvas[ACTIVE.start..TEXT.left].fill(backdrop as u8);
        self.canvas[TEXT.left + TEXT.columns * TEXT.pitch..ACTIVE.end].fill(backdrop as u8);
    }

    #[inline(always)]
    fn paint_sprites(&mut self, scene: &Scene, sprites: &[Sliver]) {
        let magnified = scene.registers.magnified_sprites();
        for sprite in sprites.iter().rev().filter(|sprite| sprite.colour() != 0) {
            let left = ACTIVE.start.wrapping_add_signed(sprite.left());
            let bytes = sprite.pixels(magnified).to_be_bytes();
            for (index, &pattern) in bytes[..if magnified { 4 } else { 2 }].iter().enumerate() {
                let pixels = self.eight_at(left + 8 * index);
                *pixels = blend(pattern, eight_of(sprite.colour()), u64::from_le_bytes(*pixels));
            }
        }
    }

    #[inline]
    fn eight_at(&mut self, x: usize) -> &mut [u8; 8] {
        self.canvas[x..].first_chunk_mut().expect("the canvas has a margin")
    }
}
