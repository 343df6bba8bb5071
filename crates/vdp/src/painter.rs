//! Fetches tiles and turns them, with the sprites, into pixels.
//!
//! A name, its colours and its pattern are each read in their own slot, ahead of the beam, so a
//! change in mid-line shows where it would on the chip. Nothing here can affect the CPU.

use std::ops::Range;

use crate::Mode;
use crate::beam::{ACTIVE, LINE_DOTS, VISIBLE, clip, events_in};
use crate::memory::Table;
use crate::sprites::Sliver;
use crate::vdp::Scene;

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

impl Grid {
    #[inline]
    fn fetched(&self, span: &Range<usize>, slot: usize) -> Range<usize> {
        events_in(span, slot, self.pitch, self.columns)
    }

    /// The columns that have a pixel in `span`.
    #[inline]
    fn shown(&self, span: &Range<usize>) -> Range<usize> {
        self.fetched(&(span.start + 1 - self.pitch..span.end), self.left)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Painter {
    names: [u8; TEXT.columns],
    colours: [u8; TILES.columns],
    patterns: [u8; TEXT.columns],
    /// The line by pixel clock, with room for sprites that stick out.
    canvas: [u8; LINE_DOTS + 32],
}

impl Painter {
    pub fn new() -> Self {
        Self { names: [0; _], colours: [0; _], patterns: [0; _], canvas: [0; _] }
    }

    /// Paints `span` of an active line into `row`.
    #[inline]
    pub fn paint(
        &mut self,
        scene: &Scene,
        line: usize,
        span: &Range<usize>,
        sprites: &[Sliver],
        row: &mut [u8],
    ) {
        let backdrop = scene.registers.backdrop();
        let grid = if scene.mode.is_text() {
            self.fetch(scene, line, span, &TEXT);
            self.paint_text(scene, span);
            &TEXT
        } else {
            self.fetch(scene, line, span, &TILES);
            self.paint_tiles(scene, span);
            self.paint_sprites(scene, sprites);
            &TILES
        };
        self.canvas[VISIBLE.start..grid.left].fill(backdrop);
        self.canvas[grid.left + grid.columns * grid.pitch..VISIBLE.end].fill(backdrop);
        let span = clip(span, VISIBLE);
        row[span.start - VISIBLE.start..span.end - VISIBLE.start]
            .copy_from_slice(&self.canvas[span]);
    }

    #[inline(always)]
    fn fetch(&mut self, scene: &Scene, line: usize, span: &Range<usize>, grid: &Grid) {
        let Scene { chip, registers, mode, vram } = *scene;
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

    #[inline]
    fn paint_tiles(&mut self, scene: &Scene, span: &Range<usize>) {
        let backdrop = scene.registers.backdrop();
        let opaque = |colour| eight_of(if colour == 0 { backdrop } else { colour });
        for column in TILES.shown(span) {
            let (pattern, colours) = if scene.mode.is_multicolour() {
                (HALF_AND_HALF, self.patterns[column])
            } else {
                (self.patterns[column], self.colours[column])
            };
            *self.eight_at(TILES.left + column * TILES.pitch) =
                blend(pattern, opaque(colours >> 4), opaque(colours & 0x0F));
        }
    }

    /// Each cell's two surplus pixels are covered by the next, or by the border.
    #[inline]
    fn paint_text(&mut self, scene: &Scene, span: &Range<usize>) {
        let backdrop = scene.registers.backdrop();
        let ink = match scene.registers.0[7] >> 4 {
            0 => backdrop,
            colour => colour,
        };
        for column in TEXT.shown(span) {
            let pattern =
                if scene.mode == Mode::Bars { HALF_AND_HALF } else { self.patterns[column] };
            *self.eight_at(TEXT.left + column * TEXT.pitch) =
                blend(pattern, eight_of(ink), eight_of(backdrop));
        }
    }

    #[inline]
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
