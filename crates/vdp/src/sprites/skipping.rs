//! Passing over lines that nobody sees and that cannot change the status register.

use std::ops::Range;

use super::roster::members;
use super::{Lineup, PER_LINE, Sliver, Sprites, Tables};
use crate::vdp::Scene;

/// Whether any two of some sprites share a column.
#[inline]
fn are_close(scene: &Scene, slivers: impl Iterator<Item = Sliver>) -> bool {
    let width = usize::from(scene.registers.sprite_height());
    let mut lefts = [0; PER_LINE];
    slivers.take(PER_LINE).enumerate().any(|(count, sliver)| {
        lefts[count] = sliver.left();
        lefts[..count].iter().any(|left| left.abs_diff(sliver.left()) < width)
    })
}

impl Sprites {
    /// From the start of the first of `lines`, skips as many as can raise no flag, and says how
    /// many. Two more lines must then be scanned in earnest to put the rest of the state right.
    #[inline]
    pub fn skip_uneventful(
        &mut self,
        scene: &Scene,
        tables: &Tables,
        lines: Range<u8>,
        frame_flag: bool,
    ) -> usize {
        let fetched = self.next.places.into_iter().take(self.next.count.into());
        if !self.collision && are_close(scene, fetched) {
            return 0;
        }
        let place = |number| tables.place(number, 0);
        let may_overflow = !self.fifth && !frame_flag;
        let is_eventful = |met: u32| {
            may_overflow && members(met).nth(PER_LINE).is_some()
                || !self.collision && are_close(scene, members(met).map(place))
        };
        let mut end = lines.end;
        if may_overflow || !self.collision {
            // Sprites that were harmless together still are when some have ended.
            let (mut rest, mut harmless) = (lines.clone(), 0);
            while let Some(line) = tables.next_meeting(&mut rest, !harmless) {
                let met = tables.met(line);
                if is_eventful(met) {
                    end = line;
                    break;
                }
                harmless = if members(met).nth(PER_LINE).is_none() { met } else { 0 };
            }
        }
        let skipped = (lines.start..end).len();
        if skipped > 0 {
            self.next = Lineup::default();
        }
        skipped
    }
}
