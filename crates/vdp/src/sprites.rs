//! The sprite unit. During one line it scans for, and then fetches, the sprites of the next.

pub(crate) mod cloning;

use std::mem;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::Registers;
use crate::beam::{ACTIVE, LINE_SPAN, clip};
use crate::raster::DisplayInputs;

pub(crate) const COUNT: usize = 32;
pub(crate) const PER_LINE: usize = 4;
/// A sprite with this Y ends the scan.
pub(crate) const END_OF_TABLE: u8 = 208;
const EARLY_CLOCK: u8 = 0x80;

const FIFTH_SPRITE: u8 = 0x40;
const COLLISION: u8 = 0x20;

/// The pixel clock at which the scan reads a sprite's Y: eight before the active area, the rest
/// between the tiles, where every fourth turn is the CPU's.
const fn scan_slot(number: usize) -> usize {
    if number < 8 { 37 + 2 * number } else { 63 + 8 * (number - 8) + 8 * ((number - 8) / 3) }
}

/// For each pixel clock, how many sprites have been scanned before it.
static SCANNED_BEFORE: [u8; LINE_SPAN.end + 1] = {
    let mut table = [0; LINE_SPAN.end + 1];
    let (mut x, mut number) = (0, 0);
    while x <= LINE_SPAN.end {
        table[x] = number as u8;
        if number < COUNT && scan_slot(number) == x {
            number += 1;
        }
        x += 1;
    }
    table
};

/// For each of a line's four sprites, the pixel clocks at which its X, name, colour and the two
/// halves of its pattern are read. The CPU's slots around sync interrupt the third.
const FETCH_SLOTS: [[usize; 5]; PER_LINE] = [
    [315, 317, 319, 321, 323],
    [327, 329, 331, 333, 335],
    [339, 351, 353, 355, 357],
    [361, 363, 365, 367, 369],
];

/// The row of one sprite that shows on a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SpriteRow {
    #[serde(rename = "number")]
    pub number: u8,
    /// Lines from the sprite's top.
    #[serde(rename = "depth")]
    pub y_offset: u8,
    #[serde(rename = "x")]
    pub x: u8,
    #[serde(rename = "name")]
    pub name: u8,
    #[serde(rename = "attribute")]
    pub attribute: u8,
    #[serde(rename = "pattern")]
    pub pattern: [u8; 2],
}

impl SpriteRow {
    #[inline]
    pub fn colour(self) -> u8 {
        self.attribute & 0x0F
    }

    /// Pixels from the left edge of the active area, down to -32.
    #[inline]
    pub fn left(self) -> isize {
        isize::from(self.x) - if self.attribute & EARLY_CLOCK == 0 { 0 } else { 32 }
    }

    /// Its pixels, with the leftmost in the top bit.
    #[inline]
    pub fn pixels(self, magnified: bool) -> u32 {
        let mut bits = u32::from(u16::from_be_bytes(self.pattern));
        if !magnified {
            return bits << 16;
        }
        for (shift, mask) in
            [(8, 0x00FF_00FF), (4, 0x0F0F_0F0F), (2, 0x3333_3333), (1, 0x5555_5555)]
        {
            bits = (bits | bits << shift) & mask;
        }
        bits * 3
    }

    /// Reads the halves of its pattern that are due. `read` takes an offset in the pattern table.
    #[inline(always)]
    pub fn fetch_pattern(
        &mut self,
        registers: Registers,
        is_due: [bool; 2],
        read: impl Fn(usize) -> u8,
    ) {
        let row = self.y_offset >> u8::from(registers.magnified_sprites());
        let row_mask = if registers.large_sprites() { 15 } else { 7 };
        let offset = registers.sprite_pattern_offset(self.name) + usize::from(row & row_mask);
        if is_due[0] {
            self.pattern[0] = read(offset);
        }
        if is_due[1] && registers.large_sprites() {
            self.pattern[1] = read(offset + 16);
        }
    }

    /// Makes those of the five reads in [`FETCH_SLOTS`] that are due.
    #[inline(always)]
    fn fetch(&mut self, inputs: &DisplayInputs, is_due: [bool; 5]) {
        let DisplayInputs { registers, vram, .. } = *inputs;
        let entry = registers.sprite_attribute_table() + 4 * usize::from(self.number);
        for (offset, field) in
            [&mut self.x, &mut self.name, &mut self.attribute].into_iter().enumerate()
        {
            if is_due[offset] {
                *field = vram.get(entry + 1 + offset);
            }
        }
        let read = |offset| vram.get(registers.sprite_pattern_table() + offset);
        self.fetch_pattern(registers, [is_due[3], is_due[4]], read);
    }
}

/// The sprites of one line, front first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LineSprites {
    #[serde(rename = "count")]
    pub count: u8,
    #[serde(rename = "places")]
    pub rows: [SpriteRow; PER_LINE],
}

/// What the low five bits of the status register show while there is no fifth sprite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SpriteCounter {
    /// The sprite that is being scanned, as hap found on real chips.
    #[default]
    #[serde(rename = "Live")]
    Live,
    /// Where the last whole scan ended, as in openMSX. Use it to compare RAM with openMSX's.
    #[serde(rename = "PerLine")]
    PerLine,
}

/// The state of the sprite unit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sprites {
    #[serde(rename = "counter")]
    pub counter: SpriteCounter,
    #[serde(rename = "shown")]
    pub shown: LineSprites,
    #[serde(rename = "next")]
    pub next: LineSprites,
    #[serde(rename = "scanning")]
    scanning: bool,
    /// The sprite that the scan has reached or stopped at. It does not change while `fifth` is set.
    /// In text mode or with the display blanked it stays as it was, which is a choice.
    #[serde(rename = "number")]
    number: u8,
    #[serde(rename = "number_at_line_start")]
    number_at_line_start: u8,
    #[serde(rename = "fifth")]
    pub fifth: bool,
    #[serde(rename = "collision")]
    pub collision: bool,
}

impl Sprites {
    /// Bits 0 to 6 of the status register.
    pub fn status(&self) -> u8 {
        let is_live = self.fifth || self.counter == SpriteCounter::Live;
        let number = if is_live { self.number } else { self.number_at_line_start };
        (u8::from(self.fifth) * FIFTH_SPRITE) | (u8::from(self.collision) * COLLISION) | number
    }

    pub fn clear_flags(&mut self) {
        (self.fifth, self.collision) = (false, false);
    }

    pub fn is_plausible(&self) -> bool {
        usize::from(self.shown.count.max(self.next.count)) <= PER_LINE
            && usize::from(self.number.max(self.number_at_line_start)) < COUNT
    }

    #[inline]
    pub fn shown(&self) -> &[SpriteRow] {
        &self.shown.rows[..usize::from(self.shown.count)]
    }

    /// Moves the sprites that were fetched into the shift registers.
    #[inline]
    pub fn start_line(&mut self, scanning: bool) {
        self.shown = mem::take(&mut self.next);
        self.start_scan(scanning);
    }

    /// Notes where the last scan ended, and whether this line has one.
    #[inline]
    pub fn start_scan(&mut self, scanning: bool) {
        self.scanning = scanning;
        self.number_at_line_start = self.number;
    }

    /// Does the work that falls within `span` of `line`, which is 255 for the one before line 0.
    #[inline(always)]
    pub fn run(&mut self, inputs: &DisplayInputs, line: u8, span: &Range<usize>, frame_flag: bool) {
        self.look_for_collision(inputs, span);
        if self.scanning {
            self.scan(inputs, line, span, frame_flag);
        }
        if span.end > FETCH_SLOTS[0][0] {
            let rows = self.next.rows.iter_mut().take(self.next.count.into());
            for (row, slots) in rows.zip(FETCH_SLOTS) {
                row.fetch(inputs, slots.map(|slot| span.contains(&slot)));
            }
        }
    }

    /// Tests the sprites whose Y is read within `span`, and notes those that are on the next line.
    #[inline(always)]
    fn scan(&mut self, inputs: &DisplayInputs, line: u8, span: &Range<usize>, frame_flag: bool) {
        let due = SCANNED_BEFORE[span.start]..SCANNED_BEFORE[span.end];
        if due.is_empty() {
            return;
        }
        let (registers, is_cloning) = (inputs.registers, cloning::applies(inputs));
        let (last, mut fifth, mut table_end) = (due.end - 1, None, None);
        for number in due {
            let y = inputs.vram.get(registers.sprite_attribute_table() + 4 * usize::from(number));
            if y == END_OF_TABLE {
                table_end = Some(number);
                break;
            }
            let y_offset = cloning::y_offset(is_cloning, registers, number, line, y);
            if y_offset < registers.sprite_height() {
                let Some(row) = self.next.rows.get_mut(usize::from(self.next.count)) else {
                    fifth = Some(number);
                    break;
                };
                *row = SpriteRow { number, y_offset, ..SpriteRow::default() };
                self.next.count += 1;
            }
        }
        self.scanned_to(last, fifth, table_end, frame_flag);
    }

    /// Takes the scan as far as sprite `last`, unless a fifth sprite on the line or the end of the
    /// table stops it. The status shows where it got to, until the fifth-sprite flag freezes that.
    /// That flag does not rise while the frame flag is set.
    #[inline(always)]
    pub fn scanned_to(
        &mut self,
        last: u8,
        fifth: Option<u8>,
        table_end: Option<u8>,
        frame_flag: bool,
    ) {
        let stop = fifth.or(table_end);
        self.scanning = stop.is_none();
        if !self.fifth {
            (self.number, self.fifth) = (stop.unwrap_or(last), fifth.is_some() && !frame_flag);
        }
    }

    #[inline(always)]
    pub fn look_for_collision(&mut self, inputs: &DisplayInputs, span: &Range<usize>) {
        if !self.collision && self.shown.count > 1 {
            self.collision = self.collide(inputs, span);
        }
    }

    /// Whether two sprites have a pixel in the same place within `span`, whatever their colours.
    #[inline(always)]
    fn collide(&self, inputs: &DisplayInputs, span: &Range<usize>) -> bool {
        let magnified = inputs.registers.magnified_sprites();
        let span = clip(span, ACTIVE);
        let overlap = |one: &SpriteRow, other: &SpriteRow| {
            let (first, second) =
                if one.left() <= other.left() { (one, other) } else { (other, one) };
            // The pixels of `first` that come at or after the pixel clock `x`.
            let from = |x: usize| {
                let skipped = x as isize - ACTIVE.start as isize - first.left();
                u32::MAX.unbounded_shr(skipped.max(0) as u32)
            };
            let beside =
                second.pixels(magnified).unbounded_shr((second.left() - first.left()) as u32);
            first.pixels(magnified) & beside & from(span.start) & !from(span.end) != 0
        };
        let shown = self.shown();
        let mut collides = false;
        for (index, one) in shown.iter().enumerate() {
            for other in &shown[..index] {
                collides |=
                    one.left().abs_diff(other.left()) < u32::BITS as usize && overlap(one, other);
            }
        }
        collides
    }
}
