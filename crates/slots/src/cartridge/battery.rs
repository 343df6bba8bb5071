//! What a cartridge keeps while the power is off, as the bytes of a file.
//!
//! SRAM is saved as its plain bytes. A flash save holds only the 8 KB blocks that were changed; a copy
//! of the whole chip is read too. Its numbers have 16 bits, low byte first.
//!
//! | Bytes | Contents |
//! |---|---|
//! | 8 | `MSX1FLSH` |
//! | 2 | Format version: 1 |
//! | 2 | The number of blocks |
//! | each block | Its number, a length, and that many bytes; the rest of the block is 0xFF |

use super::Cartridge;
use crate::{BLOCK, mapper::Extra, sectors::Sectors};

const MAGIC: &[u8] = b"MSX1FLSH";
const VERSION: u16 = 1;

/// Why saved bytes cannot go into a cartridge. The message leaves naming the file to the caller.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BatteryError {
    /// The board has neither SRAM nor flash.
    #[error("this cartridge has no memory to save in; name a mapper with SRAM if it should")]
    NoBattery,
    /// The bytes are not as many as the SRAM has.
    #[error("the save has {found} bytes, but this cartridge's SRAM has {expected}")]
    Size {
        /// Bytes given.
        found: usize,
        /// Bytes of SRAM.
        expected: usize,
    },
    /// A flash save has a format with this number, which a later release wrote.
    #[error("the save has format {0}, which needs a newer msx1")]
    Version(u16),
    /// The bytes are no flash save, or only part of one.
    #[error("the save is damaged, or is not of this cartridge's flash memory")]
    Damaged,
}

impl Cartridge {
    /// The size of its SRAM, or the most bytes that a save of its flash can have; `None` if it
    /// keeps nothing.
    pub fn battery_size(&self) -> Option<usize> {
        match self.wiring().extra {
            Extra::Sram(sram) => Some(sram.size),
            Extra::Flash | Extra::Yamanooto => Some(MAGIC.len() + 4 + self.blocks * (4 + BLOCK)),
            _ => None,
        }
    }

    /// A copy of the cartridge that powers on with a save from
    /// [`Slots::battery`](crate::Slots::battery). For flash, a copy of the whole chip will do too.
    ///
    /// # Errors
    ///
    /// The cartridge keeps nothing, or the bytes are not what it keeps.
    pub fn with_battery(&self, bytes: &[u8]) -> Result<Self, BatteryError> {
        let saved = match self.wiring().extra {
            Extra::Sram(sram) if bytes.len() == sram.size => Sectors::difference(bytes, &[]),
            Extra::Sram(sram) => {
                return Err(BatteryError::Size { found: bytes.len(), expected: sram.size });
            }
            Extra::Flash | Extra::Yamanooto => match bytes.strip_prefix(MAGIC) {
                Some(rest) => self.parse_flash(rest)?,
                None if bytes.len() == self.writable_size() => {
                    Sectors::difference(bytes, self.original())
                }
                None => return Err(BatteryError::Damaged),
            },
            _ => return Err(BatteryError::NoBattery),
        };
        Ok(Self { saved, ..self.clone() })
    }

    pub(crate) fn battery_bytes(&self, sectors: &Sectors) -> Option<Vec<u8>> {
        match self.wiring().extra {
            Extra::Sram(sram) => Some((0..sram.size).map(|at| sectors.get(at, &[])).collect()),
            Extra::Flash | Extra::Yamanooto => {
                let mut bytes = MAGIC.to_vec();
                bytes.extend(VERSION.to_le_bytes());
                bytes.extend((sectors.iter().count() as u16).to_le_bytes());
                for (index, sector) in sectors.iter() {
                    bytes.extend(index.to_le_bytes());
                    bytes.extend((sector.len() as u16).to_le_bytes());
                    bytes.extend(sector);
                }
                Some(bytes)
            }
            _ => None,
        }
    }

    fn parse_flash(&self, mut rest: &[u8]) -> Result<Sectors, BatteryError> {
        let version = take_word(&mut rest)?;
        if version != VERSION {
            return Err(BatteryError::Version(version));
        }
        let mut sectors = Sectors::default();
        for _ in 0..take_word(&mut rest)? {
            let (index, length) = (take_word(&mut rest)?, take_word(&mut rest)?);
            let sector = rest.split_off(..usize::from(length)).ok_or(BatteryError::Damaged)?;
            sectors.replace(index.into(), sector, self.original());
        }
        let whole = rest.is_empty() && sectors.fit(self.writable_size());
        whole.then_some(sectors).ok_or(BatteryError::Damaged)
    }
}

fn take_word(bytes: &mut &[u8]) -> Result<u16, BatteryError> {
    let word = bytes.split_off(..2).ok_or(BatteryError::Damaged)?;
    Ok(u16::from_le_bytes([word[0], word[1]]))
}
