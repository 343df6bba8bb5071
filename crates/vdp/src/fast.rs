//! The shortcuts. [`FastRaster`] gives the same status, VRAM and pixels as the [`PlainRaster`] that
//! it wraps, and leaves to it whatever no shortcut covers.

mod backgrounds;
mod line_painter;
mod schedule;
mod sprite_index;
mod sprite_lines;
mod sprite_tables;
#[cfg(test)]
mod tests;
mod whole_lines;
mod writes;

use crate::beam::{Dot, dot_after};
use crate::raster::{PlainRaster, Raster};
use crate::{Picture, Registers, State};
use backgrounds::BackgroundCache;
use schedule::CachedSchedule;
use sprite_index::SpriteIndex;
use writes::SpriteAddresses;

/// The plain raster, and what is kept in order not to work it out again.
#[derive(Clone, Debug)]
pub(crate) struct FastRaster {
    plain: PlainRaster,
    /// The display reads no VRAM between the beam and this pixel clock, in vertical blanking.
    vblank_until: Dot,
    schedule: CachedSchedule,
    sprite_addresses: SpriteAddresses,
    sprite_index: SpriteIndex,
    /// It is not kept up to date while drawing is off.
    backgrounds: BackgroundCache,
}

impl FastRaster {
    pub fn new(state: &State) -> Self {
        Self {
            plain: PlainRaster::new(state),
            vblank_until: 0,
            schedule: CachedSchedule::EXPIRED,
            sprite_addresses: SpriteAddresses::new(state.registers),
            sprite_index: SpriteIndex::new(state.registers, &state.vram),
            backgrounds: BackgroundCache::new(state.chip, state.registers),
        }
    }

    /// Goes on from another state, keeping only the picture.
    pub fn restart(&mut self, state: &State) {
        (self.plain.beam, self.vblank_until) = (dot_after(state.time), 0);
        self.schedule = CachedSchedule::EXPIRED;
        self.sprite_addresses = SpriteAddresses::new(state.registers);
        self.sprite_index = SpriteIndex::new(state.registers, &state.vram);
        self.backgrounds.reset(state.chip, state.registers);
    }

    pub fn picture(&self) -> &Picture {
        &self.plain.picture
    }

    pub fn is_drawing(&self) -> bool {
        self.plain.drawing
    }

    pub fn set_drawing(&mut self, state: &State, drawing: bool) {
        if drawing && !self.plain.drawing {
            self.backgrounds.reset(state.chip, state.registers);
        }
        self.plain.drawing = drawing;
    }

    /// Finds the schedule in force, and keeps it unless the mode is about to change.
    #[cold]
    fn find_cpu_slot(&mut self, state: &State) -> Dot {
        if state.display_at(dot_after(state.time) - 1) != state.registers.display() {
            return self.plain.next_cpu_slot(state);
        }
        self.schedule = CachedSchedule::new(state);
        self.schedule.slot_for(state.time)
    }
}

impl Raster for FastRaster {
    #[inline]
    fn sweep_to(&mut self, state: &mut State, end: Dot) {
        self.sweep_in_whole_lines(state, end);
    }

    #[inline(always)]
    fn write_vram(&mut self, state: &mut State, dot: Dot, address: usize, value: u8) {
        if state.vram.get(address) != value {
            self.change_vram(state, dot, address, value);
        }
    }

    #[inline(always)]
    fn next_cpu_slot(&mut self, state: &State) -> Dot {
        if self.schedule.is_valid_at(state.time) {
            self.schedule.slot_for(state.time)
        } else {
            self.find_cpu_slot(state)
        }
    }

    fn registers_changed(&mut self, state: &State, old: Registers) {
        self.schedule = CachedSchedule::EXPIRED;
        self.sprite_addresses = SpriteAddresses::new(state.registers);
        if self.plain.drawing {
            self.backgrounds.reset(state.chip, state.registers);
        }
        if SpriteIndex::is_outdated_by(old, state.registers) {
            self.sprite_index = SpriteIndex::new(state.registers, &state.vram);
        }
    }
}
