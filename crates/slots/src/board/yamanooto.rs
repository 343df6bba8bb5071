//! The Yamanooto: Konami's mappers and an SCC+ on 8 MB of flash, with an offset for bank numbers.
//!
//! The names of its registers and bits are those of its makers' "Programming the Yamanooto".
//!
//! It starts as a Konami SCC board. Its second PSG and the functions of its later FPGA cores are not
//! emulated.
//!
//! | Address | Register | Meaning |
//! |---|---|---|
//! | 0x7FFF | ENAR | Has [`REGEN`] and [`WREN`]. It can always be written |
//! | 0x7FFE | OFFR | Four times this is added to each bank number that is written later. A reset keeps it |
//! | 0x7FFD | CFGR | Has [`MDIS`], [`ROMDIS`], [`K4`] and [`SUBOFF`]. A reset clears it |

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Board, MODE_REGISTER};
use crate::{EVERY_BLOCK, Mapper, Time, mapper::Banks, sound::Sound};

const CFGR: u16 = 0x7FFD;
const OFFR: u16 = 0x7FFE;
const ENAR: u16 = 0x7FFF;

/// In ENAR: the registers can be read, and OFFR and CFGR written.
const REGEN: u8 = 0x01;
/// In ENAR: writes go to the flash chip, and not to the mapper or the SCC.
const WREN: u8 = 0x10;
/// In CFGR: the banks cannot be switched.
const MDIS: u8 = 0x01;
/// In CFGR: the flash chip is hidden.
const ROMDIS: u8 = 0x04;
/// In CFGR: the mapper is Konami's without the SCC.
const K4: u8 = 0x08;
/// In CFGR: two more bits of offset, in units of 8 KB.
const SUBOFF: u8 = 0x30;

/// The registers that the Yamanooto has besides those of an SCC+ cartridge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Yamanooto {
    #[serde(rename = "enable")]
    enable: u8,
    #[serde(rename = "offset")]
    offset: u8,
    #[serde(rename = "config")]
    config: u8,
    /// The bank numbers before the offset was added, which are what shows and hides the SCC.
    #[serde(rename = "written_banks")]
    written_banks: Banks,
}

impl Yamanooto {
    pub fn new() -> Self {
        let written_banks = Mapper::Yamanooto.wiring().banks_at_reset();
        Self { enable: 0, offset: 0, config: 0, written_banks }
    }

    /// OFFR outlasts a reset, so that a menu can tell which game was chosen. Clearing CFGR is a
    /// choice: it lets every menu start again.
    pub fn reset(&mut self) {
        *self = Self { offset: self.offset, ..Self::new() };
    }

    /// The addresses at which the registers hide the flash.
    pub fn register_addresses(&self) -> Option<RangeInclusive<u16>> {
        (self.enable & REGEN != 0).then_some(CFGR..=ENAR)
    }

    pub fn peek(&self, address: u16) -> Option<u8> {
        self.register_addresses().filter(|addresses| addresses.contains(&address))?;
        Some([self.config, self.offset, self.enable][usize::from(address - CFGR)])
    }

    pub fn hides_flash(&self) -> bool {
        self.config & ROMDIS != 0
    }

    /// The bank numbers that the SCC sees, unless the mapper is the one without it.
    pub fn scc_banks(&self) -> Option<&Banks> {
        (self.config & K4 == 0).then_some(&self.written_banks)
    }

    /// Returns whether the write reached one of the three registers.
    fn write_register(&mut self, address: u16, value: u8) -> bool {
        let register = match (address, self.enable & REGEN != 0) {
            (ENAR, _) => &mut self.enable,
            (OFFR, true) => &mut self.offset,
            (CFGR, true) => &mut self.config,
            _ => return false,
        };
        *register = value;
        true
    }

    /// The window that a write switches, and its bank in the flash. The offset counts as it is now,
    /// so each window can have another.
    fn write_bank(&mut self, address: u16, value: u8) -> Option<(usize, u16)> {
        let mapper = if self.config & K4 == 0 { Mapper::KonamiScc } else { Mapper::Konami };
        let window = mapper.wiring().register_at(address).filter(|_| self.config & MDIS == 0)?;
        self.written_banks[window] = value.into();
        let offset = 4 * u16::from(self.offset) + u16::from((self.config & SUBOFF) >> 4);
        Some((window, u16::from(value) + offset))
    }
}

impl Board {
    /// [`Board::write`] for a Yamanooto.
    pub(super) fn write_yamanooto(
        &mut self,
        address: u16,
        value: u8,
        at: Time,
        sound: &mut Sound,
    ) -> u8 {
        let Some(chip) = &mut self.registers.yamanooto else {
            return 0;
        };
        if chip.write_register(address, value) {
            EVERY_BLOCK
        } else if chip.enable & WREN != 0 {
            self.write_flash(address, value)
        } else if let Some((window, bank)) = chip.write_bank(address, value) {
            self.registers.banks[window] = bank;
            self.wiring.windows[window].blocks
        } else if address | 1 == MODE_REGISTER && chip.scc_banks().is_some() {
            self.set_mode(value, at, sound)
        } else {
            self.write_scc(address, value, at, sound);
            0
        }
    }
}
