//! The chip as the CPU meets it: the data and control ports, and the reset pin.

use crate::beam::{Dot, LINE_SPAN, dot_after};
use crate::frame_flag::FrameFlag;
use crate::raster::Raster;
use crate::state::VramRequest;
use crate::{State, Time, VRAM_SIZE};

pub(crate) const ADDRESS_MASK: u16 = VRAM_SIZE as u16 - 1;
const TO_REGISTER: u8 = 0x80;
const FOR_WRITING: u8 = 0x40;

/// A whole chip: its state, and the raster that shares VRAM with the ports.
#[derive(Clone, Debug)]
pub(crate) struct Core<R> {
    pub state: State,
    pub raster: R,
}

impl<R: Raster> Core<R> {
    /// Does all that the chip does up to and including `time`.
    #[inline]
    pub fn run_until(&mut self, time: Time) {
        self.serve_request(time);
        self.raster.sweep_to(&mut self.state, dot_after(time));
    }

    /// Clears R0, R1 and the flags.
    pub fn reset(&mut self, at: Time) {
        self.run_until(at);
        self.write_register(0, 0);
        self.write_register(1, 0);
        self.state.first_byte = None;
        self.state.frame_flag = FrameFlag::new(self.state.standard, at);
        self.state.sprites.clear_flags();
    }

    /// Reads the data port: the byte that was fetched ahead, if its slot has come.
    #[inline]
    pub fn read_data(&mut self, at: Time) -> u8 {
        self.serve_request(at);
        self.request(false);
        self.state.data
    }

    /// Writes to the data port. The byte waits in the latch for its slot.
    #[inline]
    pub fn write_data(&mut self, value: u8, at: Time) {
        self.serve_request(at);
        self.state.data = value;
        self.request(true);
    }

    /// Reads the status register, which clears its flags.
    pub fn read_status(&mut self, at: Time) -> u8 {
        self.run_until(at);
        let status = self.state.status();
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
            self.raster.sweep_to(&mut self.state, dot_after(at));
            self.write_register(usize::from(value & 7), first_byte);
        } else if value & FOR_WRITING == 0 {
            self.request(false);
        }
    }

    /// Sets a register. The caller must first have run the beam to the present.
    fn write_register(&mut self, number: usize, value: u8) {
        let state = &mut self.state;
        let last_dot = dot_after(state.time) - 1;
        state.latched_display = state.display_at(last_dot);
        state.next_latch =
            last_dot + (LINE_SPAN.end - state.standard.locate(last_dot, LINE_SPAN.start).x) as Dot;
        let old = state.registers;
        state.registers.set(number, value);
        if state.registers.is_16k() != old.is_16k() && state.chip.has_4k_mode() {
            state.vram.rewire(!old.is_16k());
        }
        if state.registers != old {
            self.raster.registers_changed(state, old);
        }
    }

    /// Asks for a VRAM transfer. There is no queue: one that is still waiting loses its slot to this.
    /// Nobody has measured which of the two is served, so that is a choice.
    #[inline(always)]
    fn request(&mut self, is_write: bool) {
        let slot = match self.state.request {
            Some(overtaken) => {
                self.state.lost_accesses += 1;
                overtaken.slot
            }
            None => self.raster.next_cpu_slot(&self.state),
        };
        (self.state.request, self.state.first_byte) = (Some(VramRequest { slot, is_write }), None);
    }

    /// Moves the clock to `time`, and makes the waiting transfer if its slot has come.
    #[inline(always)]
    pub fn serve_request(&mut self, time: Time) {
        let state = &mut self.state;
        state.time = time;
        let Some(request) = state.request.take_if(|request| request.slot < dot_after(time)) else {
            return;
        };
        let address = usize::from(state.address);
        if request.is_write {
            self.raster.write_vram(state, request.slot, address, state.data);
        } else {
            state.data = state.vram.get(address);
        }
        state.address = (state.address + 1) & ADDRESS_MASK;
    }
}
