//! Saving and restoring.

use serde::{Deserialize, Serialize};

use super::Slots;
use crate::{BLOCK, EVERY_BLOCK, Time, board::Registers};

// Upper bounds on the bytes of MessagePack, with named fields, that are not memory.
/// The slot registers, and the names and lengths around the rest.
const SLOTS_OVERHEAD: usize = 128;
/// A board's registers and its SCC.
const BOARD_OVERHEAD: usize = 2048;
/// A sector's number and length.
const SECTOR_OVERHEAD: usize = 8;

/// What changes as the machine runs: RAM, slot and bank registers, sound chips, SRAM and the
/// changed sectors of flash, but no ROM.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    #[serde(rename = "ram", with = "serde_bytes")]
    ram: Vec<u8>,
    #[serde(rename = "primary")]
    primary: u8,
    #[serde(rename = "secondary")]
    secondary: [u8; 4],
    #[serde(rename = "boards")]
    boards: Vec<Registers>,
}

/// A [`State`] that is damaged, or comes from other hardware.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the state of the slots does not fit this machine: {0}")]
pub struct InvalidState(pub(crate) &'static str);

impl State {
    /// The latest time that a sound chip in it had been run to, or 0.
    pub fn sound_time(&self) -> Time {
        self.boards.iter().map(Registers::sound_time).max().unwrap_or(0)
    }
}

impl Slots {
    /// Takes a snapshot. Sound chips are saved as far as they have run, so call
    /// [`Self::run_sound_until`] first, listening or not.
    pub fn state(&self) -> State {
        State { ram: self.ram().to_vec(), ..self.state_without_ram() }
    }

    /// For a caller that stores [`Self::ram`] itself, and so spares a copy of it.
    #[doc(hidden)]
    pub fn state_without_ram(&self) -> State {
        State {
            ram: Vec::new(),
            primary: self.primary,
            secondary: self.secondary,
            boards: self.boards.iter().map(|board| board.registers().clone()).collect(),
        }
    }

    /// The most bytes that a [`State`] of these slots can take as MessagePack, with or without
    /// field names. It allows for every byte of SRAM and flash to have been written.
    pub fn max_state_size(&self) -> usize {
        let board_size =
            |memory: usize| BOARD_OVERHEAD + memory + memory.div_ceil(BLOCK) * SECTOR_OVERHEAD;
        let boards = self.boards.iter().map(|board| board_size(board.writable_size()));
        SLOTS_OVERHEAD + self.layout.ram_size + boards.sum::<usize>()
    }

    /// Returns to a snapshot, dropping any sound not yet reported. [`Self::ram`] stays at the same
    /// address in the host's memory.
    ///
    /// # Errors
    ///
    /// The state is damaged or was taken with other devices. Nothing has then changed.
    pub fn restore(&mut self, state: &State) -> Result<(), InvalidState> {
        self.restore_with_ram(state, None)
    }

    /// As [`Self::restore`], with `ram` in place of the state's own if it is given.
    #[doc(hidden)]
    pub fn restore_with_ram(
        &mut self,
        state: &State,
        ram: Option<&[u8]>,
    ) -> Result<(), InvalidState> {
        let ram = ram.unwrap_or(&state.ram);
        self.validate(state, ram)?;
        self.arena[..ram.len()].copy_from_slice(ram);
        self.primary = state.primary;
        self.secondary = state.secondary;
        for (board, saved) in self.boards.iter_mut().zip(&state.boards) {
            board.restore(saved);
            board.log_sound_registers(&mut self.sound);
        }
        self.sound.forget_unreported();
        self.remap(EVERY_BLOCK);
        Ok(())
    }

    fn validate(&self, state: &State, ram: &[u8]) -> Result<(), InvalidState> {
        if ram.len() != self.layout.ram_size {
            return Err(InvalidState("the size of RAM differs"));
        }
        if state.boards.len() != self.boards.len() {
            return Err(InvalidState("the number of cartridges differs"));
        }
        if (0..4).any(|slot| state.secondary[slot] != 0 && !self.layout.expanded[slot]) {
            return Err(InvalidState("it selects within a slot that is not expanded"));
        }
        self.boards.iter().zip(&state.boards).try_for_each(|(board, saved)| board.validate(saved))
    }
}
