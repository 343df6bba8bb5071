//! Writes to VRAM that do not move the beam, since they cannot affect what it has yet to do.
//!
//! `the_shortcuts_give_what_the_plain_raster_does` in `tests.rs` holds it to the plain raster.

use super::FastRaster;
use super::backgrounds::Lines;
use crate::beam::{Dot, LINE_SPAN, dot_after};
use crate::ports::{ADDRESS_MASK, Core};
use crate::state::VramRequest;
use crate::{Position, Registers, State, Time};

/// Where the sprite unit reads, decoded once from the registers.
#[derive(Clone, Copy, Debug)]
pub(super) struct SpriteAddresses {
    attributes: usize,
    patterns: usize,
}

impl SpriteAddresses {
    pub fn new(registers: Registers) -> Self {
        Self {
            attributes: registers.sprite_attribute_table(),
            patterns: registers.sprite_pattern_table(),
        }
    }

    #[inline]
    fn contains(self, address: usize) -> bool {
        address & !0x7F == self.attributes || address & !0x7FF == self.patterns
    }

    /// Whether `address` is that of a sprite's Y.
    #[inline]
    fn is_y(self, address: usize) -> bool {
        address & !0x7C == self.attributes
    }
}

impl Core<FastRaster> {
    /// Does what [`write_data`](Self::write_data) does. In a stream of writes the previous one's slot
    /// has usually passed, and often it needs only to be stored.
    #[inline(always)]
    pub fn write_data_in_stream(&mut self, value: u8, at: Time) {
        match self.state.request {
            Some(VramRequest { slot, is_write: true })
                if slot < dot_after(at) && self.raster.schedule.is_valid_at(at) =>
            {
                if self.raster.affects_display(&self.state, slot) {
                    return self.serve_visible_write(value, at, slot);
                }
                self.state.vram.set(self.state.address.into(), self.state.data);
                self.take_next_write(value, at);
            }
            _ => self.write_data_out_of_line(value, at),
        }
    }

    /// Serves a write of a stream that the display can see, and takes the next.
    #[inline(never)]
    fn serve_visible_write(&mut self, value: u8, at: Time, slot: Dot) {
        let State { address, data, .. } = self.state;
        self.raster.change_vram(&mut self.state, slot, address.into(), data);
        self.take_next_write(value, at);
    }

    /// Takes the next write of a stream, once the previous one is in VRAM.
    #[inline(always)]
    fn take_next_write(&mut self, value: u8, at: Time) {
        let (state, slot) = (&mut self.state, self.raster.schedule.slot_for(at));
        state.address = (state.address + 1) & ADDRESS_MASK;
        state.request = Some(VramRequest { slot, is_write: true });
        (state.time, state.data, state.first_byte) = (at, value, None);
    }

    #[inline(never)]
    fn write_data_out_of_line(&mut self, value: u8, at: Time) {
        self.write_data(value, at);
    }
}

impl FastRaster {
    /// Whether the write that is served at `slot` changes a byte that is drawn or that sprites use.
    #[inline(always)]
    fn affects_display(&self, state: &State, slot: Dot) -> bool {
        let address = usize::from(state.address);
        let has_reader = self.plain.drawing
            || if slot > self.vblank_until {
                self.sprite_addresses.contains(address)
            } else {
                self.sprite_addresses.is_y(address)
            };
        has_reader && state.vram.get(address) != state.data
    }

    /// Changes a byte of VRAM at `dot`, sweeping only what must still see the old one.
    #[inline(always)]
    pub(super) fn change_vram(&mut self, state: &mut State, dot: Dot, address: usize, value: u8) {
        let readers = self.drawn_lines_reading(address);
        if dot > self.vblank_until {
            self.sweep_for_write(state, dot, address, readers.as_ref());
        }
        self.store(state, address, value, readers);
    }

    /// Changes a byte of VRAM wherever the beam is.
    pub fn poke(&mut self, state: &mut State, address: usize, value: u8) {
        self.store(state, address, value, self.drawn_lines_reading(address));
    }

    /// The lines whose tiles may depend on the byte at `address`, or `None` while drawing is off.
    #[inline]
    fn drawn_lines_reading(&self, address: usize) -> Option<Lines> {
        self.plain.drawing.then(|| self.backgrounds.lines_reading(address))
    }

    /// Sweeps whatever must still see the old byte at `address`, which changes at `dot`.
    #[inline(never)]
    fn sweep_for_write(
        &mut self,
        state: &mut State,
        dot: Dot,
        address: usize,
        readers: Option<&Lines>,
    ) {
        if self.sprite_addresses.contains(address) {
            self.sweep_in_whole_lines(state, dot);
        } else if let Some(readers) = readers {
            let Position { line, x } = state.standard.locate(dot, LINE_SPAN.start);
            let is_read = match state.display_at(dot) {
                Some(mode) if mode == state.registers.mode() => readers.contains(line),
                display => display.is_some(),
            };
            let end = if is_read { dot } else { dot.saturating_sub((x - LINE_SPAN.start) as Dot) };
            if end > self.plain.beam {
                self.sweep_in_whole_lines(state, end);
            }
        }
    }

    /// Changes a byte of VRAM, and what is kept of it.
    #[inline]
    fn store(&mut self, state: &mut State, address: usize, value: u8, readers: Option<Lines>) {
        if self.sprite_addresses.is_y(address) {
            self.sprite_index.move_sprite(state.registers, address, state.vram.get(address), value);
        }
        state.vram.set(address, value);
        if let Some(lines) = readers {
            self.backgrounds.invalidate(lines);
        }
    }
}
