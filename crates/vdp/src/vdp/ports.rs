//! The data and control ports.

use super::{Request, Vdp};
use crate::beam::{Dot, WORK, dot_after};
use crate::sprites::Roster;
use crate::{Time, VRAM_SIZE, schedule};

const ADDRESS_MASK: u16 = VRAM_SIZE as u16 - 1;
const TO_REGISTER: u8 = 0x80;
const FOR_WRITING: u8 = 0x40;

impl Vdp {
    /// Reads the data port: the byte that was fetched ahead, if its slot has come.
    #[inline]
    pub fn read_data(&mut self, at: Time) -> u8 {
        self.serve_request(at);
        self.request(false);
        self.state.data
    }

    /// Writes to the data port.
    #[inline(always)]
    pub fn write_data(&mut self, value: u8, at: Time) {
        self.serve_request(at);
        self.state.data = value;
        self.request(true);
    }

    /// Reads the status register, which clears its flags.
    pub fn read_status(&mut self, at: Time) -> u8 {
        self.run_until(at);
        let status = self.status();
        let state = &mut self.state;
        state.frame_flag.clear(state.standard, at, state.registers.interrupt_enabled());
        state.sprites.clear_flags();
        state.first_byte = None;
        status
    }

    /// Writes to the control port. A pair of bytes sets the address or a register.
    pub fn write_control(&mut self, value: u8, at: Time) {
        self.serve_request(at);
        // Both bytes go straight into the address, even those of a register write.
        let Some(first_byte) = self.state.first_byte.take() else {
            self.state.first_byte = Some(value);
            self.state.address = self.state.address & 0xFF00 | u16::from(value);
            return;
        };
        self.state.address = u16::from_be_bytes([value, first_byte]) & ADDRESS_MASK;
        if value & TO_REGISTER != 0 {
            self.sweep_to(dot_after(at));
            self.write_register(usize::from(value & 7), first_byte);
        } else if value & FOR_WRITING == 0 {
            self.request(false);
        }
    }

    /// The beam must have caught up.
    pub(super) fn write_register(&mut self, number: usize, value: u8) {
        let state = &mut self.state;
        let last_dot = self.beam - 1;
        state.latched_display = state.display_at(last_dot);
        state.next_latch =
            last_dot + (WORK.end - state.standard.locate(last_dot, WORK.start).x) as Dot;
        let old = state.registers;
        state.registers.set(number, value);
        if state.registers.is_16k() != old.is_16k() && state.chip.has_4k_mode() {
            state.vram.rewire(!old.is_16k());
        }
        if state.registers != old {
            self.painter.backgrounds.forget_all();
        }
        if Roster::is_outdated_by(old, state.registers) {
            self.roster = Roster::new(state.registers, &state.vram);
        }
    }

    /// There is no queue: a request that finds another waiting takes over its slot.
    #[inline(always)]
    fn request(&mut self, is_write: bool) {
        let state = &mut self.state;
        state.first_byte = None;
        let slot = match state.request {
            Some(overtaken) => {
                state.lost_accesses += 1;
                overtaken.slot
            }
            None if dot_after(state.time) < self.resting_until => {
                schedule::slot_while_blank(state.time)
            }
            None => schedule::slot_for(state.time, state.chip, state.standard, |dot| {
                state.display_at(dot)
            }),
        };
        state.request = Some(Request { slot, is_write });
    }

    /// Makes the waiting transfer if its slot has come by `time`. Unlike [`Vdp::run_until`], it may
    /// leave the beam behind, so only the address, the data latch and VRAM are up to date.
    #[inline(always)]
    pub fn serve_request(&mut self, time: Time) {
        self.state.time = time;
        let Some(request) = self.state.request.take_if(|request| request.slot < dot_after(time))
        else {
            return;
        };
        let address = usize::from(self.state.address);
        let stored = self.state.vram.get(address);
        if !request.is_write {
            self.state.data = stored;
        } else if self.state.data != stored {
            if request.slot > self.resting_until {
                self.sweep_for_write(request.slot, address);
            }
            self.store(address, self.state.data);
        }
        self.state.address = (self.state.address + 1) & ADDRESS_MASK;
    }
}
