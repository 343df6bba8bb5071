//! The chip's public interface.
//!
//! What the hardware does is in `ports.rs` and `raster.rs`, and in the modules that they use. The
//! shortcuts are all in `fast/`.

use crate::beam::dot_after;
use crate::fast::FastRaster;
use crate::ports::Core;
use crate::raster::Raster;
use crate::{Chip, InvalidState, Picture, SpriteCounter, Standard, State, Time, VRAM_SIZE};

/// A video display processor with 16 KB of VRAM.
///
/// Times must not go backwards. What `&self` methods show is as of the last [`run_until`].
///
/// [`run_until`]: Self::run_until
#[derive(Clone, Debug)]
pub struct Vdp {
    core: Core<FastRaster>,
}

impl Vdp {
    /// A chip at power-on, in vertical sync, with zero in its registers and VRAM.
    pub fn new(chip: Chip, standard: Standard) -> Self {
        let state = State::new(chip, standard);
        Self { core: Core { raster: FastRaster::new(&state), state } }
    }

    /// Pulses /RESET, which clears R0, R1 and the flags.
    ///
    /// The beam keeps its phase. The chip would restart it, which is the same thing at a multiple
    /// of the frame length.
    pub fn reset(&mut self, at: Time) {
        self.core.reset(at);
    }

    /// Does all that the chip does up to and including `time`.
    #[inline]
    pub fn run_until(&mut self, time: Time) {
        self.core.run_until(time);
    }

    /// Makes the waiting transfer if its slot has come by `time`. Unlike [`Vdp::run_until`], it may
    /// leave the beam behind, so only the address, the data latch and VRAM are up to date.
    #[doc(hidden)]
    #[inline(always)]
    pub fn serve_request(&mut self, time: Time) {
        self.core.serve_request(time);
    }

    /// Reads the data port: the byte that was fetched ahead, if its slot has come.
    #[inline]
    pub fn read_data(&mut self, at: Time) -> u8 {
        self.core.read_data(at)
    }

    /// Writes to the data port.
    #[inline(always)]
    pub fn write_data(&mut self, value: u8, at: Time) {
        self.core.write_data_in_stream(value, at);
    }

    /// Reads the status register, which clears its flags.
    pub fn read_status(&mut self, at: Time) -> u8 {
        self.core.read_status(at)
    }

    /// Writes to the control port. A pair of bytes sets the address or a register.
    pub fn write_control(&mut self, value: u8, at: Time) {
        self.core.write_control(value, at);
    }

    /// The first T-state, `from` or later, on which /INT is low if no port is touched before.
    #[inline]
    pub fn next_interrupt(&self, from: Time) -> Option<Time> {
        self.core
            .state
            .frame_flag
            .next_interrupt(from, self.core.state.registers.interrupt_enabled())
    }

    /// Turns drawing on or off; it starts on. Not drawing is quicker and changes nothing else.
    pub fn set_drawing(&mut self, drawing: bool) {
        let Core { state, raster } = &mut self.core;
        raster.sweep_to(state, dot_after(state.time));
        raster.set_drawing(state, drawing);
    }

    /// Whether it is drawing.
    pub fn is_drawing(&self) -> bool {
        self.core.raster.is_drawing()
    }

    /// Chooses how the sprite number reads. The choice is part of the [`State`].
    pub fn set_sprite_counter(&mut self, counter: SpriteCounter) {
        self.core.state.sprites.counter = counter;
    }

    /// What has been drawn.
    pub fn picture(&self) -> &Picture {
        self.core.raster.picture()
    }

    /// The kind of chip.
    pub fn chip(&self) -> Chip {
        self.core.state.chip
    }

    /// Its television standard.
    pub fn standard(&self) -> Standard {
        self.core.state.standard
    }

    /// R0 to R7. [`Registers`](crate::Registers) decodes them.
    pub fn registers(&self) -> [u8; 8] {
        self.core.state.registers.0
    }

    /// The status register, without the effects of reading it.
    pub fn status(&self) -> u8 {
        self.core.state.status()
    }

    /// What a read of the data port would return.
    pub fn data_latch(&self) -> u8 {
        self.core.state.data
    }

    /// The VRAM address of the next transfer.
    pub fn address(&self) -> u16 {
        self.core.state.address
    }

    /// VRAM, by the addresses that reach it under the present 4K/16K setting.
    pub fn vram(&self) -> &[u8; VRAM_SIZE] {
        &self.core.state.vram.0
    }

    /// A byte of VRAM, counting a write that still waits for its slot as done.
    pub fn peek(&self, address: u16) -> u8 {
        let State { request, address: target, data, vram, .. } = &self.core.state;
        let waiting = request.is_some_and(|request| request.is_write);
        if waiting && usize::from(address) % VRAM_SIZE == usize::from(*target) {
            *data
        } else {
            vram.get(address.into())
        }
    }

    /// The first of a pair of bytes to the control port, while the second is awaited.
    pub fn first_byte(&self) -> Option<u8> {
        self.core.state.first_byte
    }

    /// Changes a byte of VRAM at once, without using the ports or an access slot.
    pub fn poke(&mut self, address: u16, value: u8) {
        self.core.raster.poke(&mut self.core.state, usize::from(address) % VRAM_SIZE, value);
    }

    /// How many VRAM transfers were lost, because the CPU asked for the next before their slot came.
    pub fn lost_accesses(&self) -> u64 {
        self.core.state.lost_accesses
    }

    /// A copy of the state.
    pub fn state(&self) -> State {
        self.core.state.clone()
    }

    /// Whether [`restore`](Self::restore) would take `state`.
    pub fn accepts(&self, state: &State) -> Result<(), InvalidState> {
        let same_kind = (state.chip, state.standard) == (self.chip(), self.standard());
        if same_kind && state.is_plausible() { Ok(()) } else { Err(InvalidState) }
    }

    /// Restores a state of the same kind of chip. The picture stays until it is drawn over.
    pub fn restore(&mut self, state: &State) -> Result<(), InvalidState> {
        self.accepts(state)?;
        self.core.state.clone_from(state);
        self.core.raster.restart(state);
        Ok(())
    }

    /// The time that the chip has been run to.
    pub fn time(&self) -> Time {
        self.core.state.time
    }
}
