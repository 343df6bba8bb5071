//! Turns tiles and sprites into pixels. Nothing here can affect the CPU.

mod backgrounds;
mod pixels;
mod tiles;

use std::hint;
use std::ops::Range;

use crate::beam::{ACTIVE, VISIBLE, WORK, clip};
use crate::picture::Row;
use crate::sprites::Sliver;
use crate::vdp::Scene;
use crate::{Chip, Registers};
use backgrounds::Backgrounds;
use pixels::overlay;
use tiles::Tiles;

/// Where the active area is in a row of the picture.
const INSIDE: Range<usize> = ACTIVE.start - VISIBLE.start..ACTIVE.end - VISIBLE.start;

#[derive(Clone, Debug)]
pub(crate) struct Painter {
    pub backgrounds: Backgrounds,
    tiles: Tiles,
}

impl Painter {
    pub fn new(chip: Chip, registers: Registers) -> Self {
        Self { backgrounds: Backgrounds::new(chip, registers), tiles: Tiles::new() }
    }

    /// Paints `span` of an active line into `row`.
    #[inline]
    pub fn paint(
        &mut self,
        scene: &Scene,
        line: usize,
        span: &Range<usize>,
        sprites: &[Sliver],
        row: &mut Row,
    ) {
        // For the rest of a line after a change of mode, the old mode is still latched.
        if *span == WORK && scene.mode == scene.registers.mode() {
            return self.paint_line(scene, line, sprites, row);
        }
        let mut canvas = *row;
        let background = canvas[INSIDE].first_chunk_mut().expect("a row holds a background");
        self.tiles.paint(scene, line, span, background);
        finish(scene, sprites, &mut canvas);
        let span = clip(span, VISIBLE);
        let span = span.start - VISIBLE.start..span.end - VISIBLE.start;
        row[span.clone()].copy_from_slice(&canvas[span]);
    }

    /// Paints the whole of an active line, in the mode that the registers give.
    #[inline(always)]
    pub fn paint_line(&mut self, scene: &Scene, line: usize, sprites: &[Sliver], row: &mut Row) {
        let paint = |background: &mut _| self.tiles.paint_line(scene, line, background);
        row[INSIDE].copy_from_slice(self.backgrounds.get(line, paint));
        finish(scene, sprites, row);
    }
}

/// Adds the sprites and the borders to a row of tiles.
#[inline(always)]
fn finish(scene: &Scene, sprites: &[Sliver], row: &mut Row) {
    let magnified = scene.registers.magnified_sprites();
    let sprites = if scene.mode.is_text() { &[] } else { sprites };
    for sprite in sprites.iter().rev().filter(|sprite| sprite.colour() != 0) {
        let (mut left, mut pixels) = (sprite.left(), sprite.pixels(magnified));
        if left < 0 {
            hint::cold_path();
            (left, pixels) = (0, pixels.unbounded_shl(-left as u32));
        }
        let cells = row[INSIDE.start + left as usize..].as_chunks_mut().0;
        for (cell, pattern) in
            cells.iter_mut().zip(pixels.to_be_bytes()).take(if magnified { 4 } else { 2 })
        {
            *cell = overlay(pattern, sprite.colour(), *cell);
        }
    }
    row[..INSIDE.start].fill(scene.registers.backdrop());
    row[INSIDE.end..].fill(scene.registers.backdrop());
}
