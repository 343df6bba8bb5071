//! A cartridge in its slot: bank registers and sound chip.

use serde::{Deserialize, Serialize};

use crate::{BLOCK, BLOCKS, Cartridge, InvalidState, Mapper, Time, scc::Scc, sound::Sound};

/// Where the SCC's 256 registers repeat while it is switched in.
pub(crate) const SCC_ADDRESSES: std::ops::RangeInclusive<u16> = 0x9800..=0x9FFF;

/// Everything on a board that can change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Registers {
    mapper: Mapper,
    banks: [u8; 4],
    pub scc: Option<Scc>,
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    cartridge: Cartridge,
    /// Where the image is in the arena.
    start: usize,
    /// For each bank register, a bit for each block that it governs.
    windows: [u8; 4],
    pub registers: Registers,
}

impl Board {
    pub fn new(cartridge: Cartridge, start: usize) -> Self {
        let mapper = cartridge.mapper();
        let mut windows = [0; 4];
        for block in 0..BLOCKS {
            if let Some(window) = mapper.window_of(block) {
                windows[window] |= 1 << block;
            }
        }
        let scc = (mapper == Mapper::KonamiScc).then(Scc::new);
        let registers = Registers { mapper, banks: mapper.banks_at_reset(), scc };
        Self { cartridge, start, windows, registers }
    }

    pub fn reset(&mut self, at: Time, sound: &mut Sound) {
        self.registers.banks = self.registers.mapper.banks_at_reset();
        if let Some(scc) = &mut self.registers.scc {
            sound.access(scc, at, Scc::reset);
        }
    }

    /// Where in the arena a block starts, if it shows ROM.
    pub fn block_start(&self, block: usize) -> Option<usize> {
        Some(self.start + self.cartridge.block_offset(block, &self.registers.banks)?)
    }

    pub fn bank_at(&self, address: u16) -> Option<u16> {
        self.cartridge.bank(usize::from(address) / BLOCK, &self.registers.banks)
    }

    pub fn shows_scc(&self) -> bool {
        self.registers.scc.is_some() && self.registers.banks[2] & 0x3F == 0x3F
    }

    /// What a register at `address` holds, or `None` where there is only ROM.
    pub fn peek(&self, address: u16) -> Option<u8> {
        let scc = self.registers.scc.as_ref().filter(|_| self.is_scc_at(address))?;
        Some(scc.peek(address as u8))
    }

    /// As [`Self::peek`], with the side effects of a read.
    pub fn read(&mut self, address: u16, at: Time, sound: &mut Sound) -> Option<u8> {
        let scc = self.scc_at(address)?;
        Some(sound.access(scc, at, |scc| scc.read(address as u8)))
    }

    /// Returns a bit for each block that now shows something else.
    pub fn write(&mut self, address: u16, value: u8, at: Time, sound: &mut Sound) -> u8 {
        if let Some(register) = self.registers.mapper.register_at(address) {
            let old = std::mem::replace(&mut self.registers.banks[register], value);
            return if old == value { 0 } else { self.windows[register] };
        }
        if let Some(scc) = self.scc_at(address) {
            sound.access(scc, at, |scc| scc.write(address as u8, value));
        }
        0
    }

    /// Checks that this board could have produced `saved`.
    pub fn validate(&self, saved: &Registers) -> Result<(), InvalidState> {
        let ours = &self.registers;
        if saved.mapper != ours.mapper || saved.scc.is_some() != ours.scc.is_some() {
            return Err(InvalidState("it was saved with another mapper"));
        }
        if saved.mapper == Mapper::Konami && saved.banks[0] != 0 {
            return Err(InvalidState("a fixed bank has moved"));
        }
        saved.scc.as_ref().map_or(Ok(()), Scc::validate)
    }

    fn is_scc_at(&self, address: u16) -> bool {
        SCC_ADDRESSES.contains(&address) && self.shows_scc()
    }

    fn scc_at(&mut self, address: u16) -> Option<&mut Scc> {
        let selected = self.is_scc_at(address);
        self.registers.scc.as_mut().filter(|_| selected)
    }
}
