//! Uses of the PSG's ports that only some machines forgive.

use msx1_machine::ports::PSG_SELECT;
use msx1_machine::{Access, Direction};

use super::Fault;
use crate::psg::MIXER;

/// An MSX needs port A as an input and port B as an output.
const PORT_A_OUTPUT: u8 = 0x40;
const PORT_B_OUTPUT: u8 = 0x80;

#[derive(Clone, Default)]
pub struct Psg {
    pub selected: Option<u8>,
}

impl Psg {
    /// Judges an access to the port that selects a register or to the one that writes it.
    pub fn access(&mut self, Access { direction, address, value, .. }: Access) -> Option<Fault> {
        let port = address as u8;
        match direction {
            // Some machines decode these ports without /RD, so a read writes whatever is on the bus.
            Direction::Read => Some(Fault::PsgRead { port }),
            Direction::Write if port == PSG_SELECT => {
                self.selected = Some(value);
                None
            }
            Direction::Write if self.selected != Some(MIXER as u8) => None,
            Direction::Write if value & PORT_A_OUTPUT != 0 => Some(Fault::PsgPortAOutput { value }),
            Direction::Write => {
                (value & PORT_B_OUTPUT == 0).then_some(Fault::PsgPortBInput { value })
            }
        }
    }
}
