//! The sprite tables, found once for a run of active lines.

use std::ops::Range;

use super::roster::members;
use super::{COUNT, Lineup, PER_LINE, Roster, Sliver, cloning};
use crate::Registers;
use crate::vdp::Scene;

pub(super) struct Tables<'a> {
    attributes: &'a [[u8; 4]; COUNT],
    patterns: &'a [u8; 0x800],
    roster: &'a Roster,
    registers: Registers,
    is_cloning: bool,
}

impl<'a> Tables<'a> {
    #[inline]
    pub fn of(scene: &Scene<'a>) -> Self {
        let Scene { registers, vram, roster, .. } = *scene;
        let attributes = vram.0[registers.sprite_attribute_table()..].as_chunks().0.first_chunk();
        let patterns = vram.0[registers.sprite_pattern_table()..].first_chunk();
        let (attributes, patterns) = attributes.zip(patterns).expect("the tables are within VRAM");
        Self { attributes, patterns, roster, registers, is_cloning: cloning::applies(scene) }
    }

    /// The sprites that the scan during `line` meets, were it not to stop at the fifth.
    #[inline(always)]
    pub fn met(&self, line: u8) -> u32 {
        if !self.is_cloning {
            return self.roster.met(line);
        }
        let shifted = cloning::SHIFTS.map(|shift| self.roster.met(line.wrapping_sub(shift)));
        members(shifted.into_iter().fold(0, |all, set| all | set))
            .filter(|&number| self.place(number, line).depth < self.registers.sprite_height())
            .fold(0, |met, number| met | 1 << number)
    }

    /// Takes `lines` up to the first on which any of `sprites` is met.
    #[inline(always)]
    pub fn next_meeting(&self, lines: &mut Range<u8>, sprites: u32) -> Option<u8> {
        if self.is_cloning {
            lines.find(|&line| self.met(line) & sprites != 0)
        } else {
            lines.find(|&line| self.roster.met(line) & sprites != 0)
        }
    }

    /// A sprite as the scan during `line` finds it, with no pixels yet.
    #[inline(always)]
    fn place(&self, number: u8, line: u8) -> Sliver {
        let [y, x, name, attribute] = self.attributes[usize::from(number) % COUNT];
        let depth = if self.is_cloning {
            cloning::depth(self.registers, number, line, y)
        } else {
            line.wrapping_sub(y)
        };
        Sliver { number, depth, x, name, attribute, pattern: [0; 2] }
    }

    /// Fetches the first four of the sprites that were `met` during `line`.
    #[inline(always)]
    pub fn fetch(&self, met: u32, line: u8, lineup: &mut Lineup) {
        *lineup = Lineup::default();
        for (place, number) in lineup.places.iter_mut().zip(members(met)) {
            let mut sliver = self.place(number, line);
            let offset = sliver.pattern_offset(self.registers);
            sliver.pattern[0] = self.patterns[offset % self.patterns.len()];
            if self.registers.large_sprites() {
                sliver.pattern[1] = self.patterns[(offset + 16) % self.patterns.len()];
            }
            *place = sliver;
            lineup.count += 1;
        }
    }

    /// Whether any two of the first four of `sprites` share a column.
    #[inline(always)]
    pub fn are_close(&self, sprites: u32) -> bool {
        let width = usize::from(self.registers.sprite_height());
        let mut lefts = [0; PER_LINE];
        members(sprites).take(PER_LINE).enumerate().any(|(count, number)| {
            lefts[count] = self.place(number, 0).left();
            lefts[..count].iter().any(|left| left.abs_diff(lefts[count]) < width)
        })
    }
}
