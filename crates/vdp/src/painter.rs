//! Turns tiles and sprites into pixels. Nothing here can affect the CPU.

mod pixels;
pub(crate) mod tiles;

use std::hint;
use std::ops::Range;

use crate::beam::{ACTIVE, VISIBLE, clip};
use crate::picture::Row;
use crate::raster::DisplayInputs;
use crate::sprites::SpriteRow;
use pixels::overlay;
pub(crate) use tiles::Tiles;

/// Where the active area is in a row of the picture.
pub(crate) const INSIDE: Range<usize> = ACTIVE.start - VISIBLE.start..ACTIVE.end - VISIBLE.start;

/// The active part of a line, without sprites.
pub(crate) type Background = [u8; ACTIVE.end - ACTIVE.start];

/// Paints `span` of an active line into `row`.
#[inline]
pub(crate) fn paint(
    tiles: &mut Tiles,
    inputs: &DisplayInputs,
    line: usize,
    span: &Range<usize>,
    sprites: &[SpriteRow],
    row: &mut Row,
) {
    let mut canvas = *row;
    let background = canvas[INSIDE].first_chunk_mut().expect("a row holds a background");
    tiles.paint(inputs, line, span, background);
    add_sprites_and_borders(inputs, sprites, &mut canvas);
    row[columns(span)].copy_from_slice(&canvas[columns(span)]);
}

/// The part of a row of the picture that `span` draws.
#[inline]
pub(crate) fn columns(span: &Range<usize>) -> Range<usize> {
    let visible = clip(span, VISIBLE);
    visible.start - VISIBLE.start..visible.end - VISIBLE.start
}

/// Finishes a row that has its tiles.
#[inline(always)]
pub(crate) fn add_sprites_and_borders(
    inputs: &DisplayInputs,
    sprites: &[SpriteRow],
    row: &mut Row,
) {
    let magnified = inputs.registers.magnified_sprites();
    let sprites = if inputs.mode.is_text() { &[] } else { sprites };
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
    row[..INSIDE.start].fill(inputs.registers.backdrop());
    row[INSIDE.end..].fill(inputs.registers.backdrop());
}
