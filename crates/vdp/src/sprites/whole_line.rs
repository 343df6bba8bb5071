//! The sprite unit's work on a line in which nothing changes, without a thought of its slots.

use std::ops::Range;

use super::roster::members;
use super::{COUNT, PER_LINE, Roster, Sliver, Sprites, cloning};
use crate::Registers;
use crate::beam::WORK;
use crate::vdp::Scene;

/// The sprite tables, found once for a run of active lines.
pub(crate) struct Tables<'a> {
    attributes: &'a [[u8; 4]; COUNT],
    patterns: &'a [u8; 0x800],
    roster: &'a Roster,
    registers: Registers,
    is_cloning: bool,
}

impl<'a> Tables<'a> {
    /// `None` if the scene has no sprites.
    #[inline]
    pub fn of(scene: &Scene<'a>) -> Option<Self> {
        let Scene { registers, vram, roster, .. } = *scene;
        (!scene.mode.is_text()).then_some(Self {
            attributes: vram.0[registers.sprite_attribute_table()..].as_chunks().0.first_chunk()?,
            patterns: vram.0[registers.sprite_pattern_table()..].first_chunk()?,
            roster,
            registers,
            is_cloning: cloning::applies(scene),
        })
    }

    /// The sprites that the scan during `line` meets, were it not to stop at the fifth.
    #[inline(always)]
    pub(super) fn met(&self, line: u8) -> u32 {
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
    pub(super) fn next_meeting(&self, lines: &mut Range<u8>, sprites: u32) -> Option<u8> {
        if self.is_cloning {
            lines.find(|&line| self.met(line) & sprites != 0)
        } else {
            lines.find(|&line| self.roster.met(line) & sprites != 0)
        }
    }

    /// A sprite as the scan during `line` finds it, with no pixels yet.
    #[inline(always)]
    pub(super) fn place(&self, number: u8, line: u8) -> Sliver {
        let [y, x, name, attribute] = self.attributes[usize::from(number) % COUNT];
        let depth = if self.is_cloning {
            cloning::depth(self.registers, number, line, y)
        } else {
            line.wrapping_sub(y)
        };
        Sliver { number, depth, x, name, attribute, pattern: [0; 2] }
    }
}

impl Sprites {
    /// Starts an active line and does all its work.
    #[inline]
    pub fn run_whole_line(&mut self, scene: &Scene, tables: &Tables, line: u8, frame_flag: bool) {
        let registers = scene.registers;
        self.start_line(true);
        self.look_for_collision(scene, &WORK);

        let mut met = members(tables.met(line));
        let mut count = 0;
        while count < PER_LINE
            && let Some(number) = met.next()
        {
            let mut sliver = tables.place(number, line);
            let offset = sliver.pattern_offset(registers);
            sliver.pattern[0] = tables.patterns[offset % tables.patterns.len()];
            if registers.large_sprites() {
                sliver.pattern[1] = tables.patterns[(offset + 16) % tables.patterns.len()];
            }
            self.next.places[count] = sliver;
            count += 1;
        }
        self.next.count = count as u8;

        let fifth = met.next();
        let stops_at = fifth.or(scene.roster.first_end());
        self.scanning = stops_at.is_none();
        self.rest_on(stops_at.unwrap_or(COUNT as u8 - 1), fifth.is_some() && !frame_flag);
    }
}
