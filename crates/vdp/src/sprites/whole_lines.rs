//! The sprite unit's work on a run of active lines in which nothing changes, without a thought of
//! its slots.

use std::ops::Range;

use super::roster::members;
use super::{COUNT, PER_LINE, Sprites, Tables};
use crate::beam::WORK;
use crate::vdp::Scene;

impl Sprites {
    /// Does all the work of `lines`, and hands each with its sprites to `show`. If there is none,
    /// it passes over the lines that can raise no flag.
    #[inline(always)]
    pub fn run_whole_lines(
        &mut self,
        scene: &Scene,
        lines: Range<u8>,
        frame_flag: bool,
        mut show: Option<impl FnMut(u8, &Self)>,
    ) {
        let (tables, last) = (Tables::of(scene), lines.end - 1);
        let mut line = lines.start;
        self.start_line(true);
        // Which sprites are shown, and whether they are near enough to collide.
        let (mut shown, mut are_close) = (None, true);
        loop {
            if are_close {
                self.look_for_collision(scene, &WORK);
            }
            if let Some(show) = &mut show {
                show(line, self);
            } else if line + 1 < last {
                // The last two lines leave their mark on the state, flags or not.
                line = self.first_eventful(&tables, line..last - 1, frame_flag);
            }
            self.number_at_line_start = self.number;
            let met = tables.met(line);
            let fifth = members(met).nth(PER_LINE);
            let stops_at = fifth.or(scene.roster.first_end());
            self.scanning = stops_at.is_none();
            self.rest_on(stops_at.unwrap_or(COUNT as u8 - 1), fifth.is_some() && !frame_flag);
            if line == last {
                return tables.fetch(met, line, &mut self.next);
            }
            tables.fetch(met, line, &mut self.shown);
            if shown.replace(met) != Some(met) {
                are_close = !self.collision && tables.are_close(met);
            }
            line += 1;
        }
    }

    /// The first of `lines` whose scan finds sprites that may raise a flag, or else their end.
    #[inline(always)]
    fn first_eventful(&self, tables: &Tables, mut lines: Range<u8>, frame_flag: bool) -> u8 {
        let may_overflow = !self.fifth && !frame_flag;
        // Sprites that were harmless together still are when some have ended.
        let mut harmless = 0;
        while (may_overflow || !self.collision)
            && let Some(line) = tables.next_meeting(&mut lines, !harmless)
        {
            let met = tables.met(line);
            let overflows = members(met).nth(PER_LINE).is_some();
            if may_overflow && overflows || !self.collision && tables.are_close(met) {
                return line;
            }
            harmless = if overflows { 0 } else { met };
        }
        lines.end
    }
}
