//! The 8255 that selects slots and scans the keyboard. The MSX has no use for its strobed modes.

use serde::{Deserialize, Serialize};

const MODE_WORD: u8 = 0x80;
const A_IS_INPUT: u8 = 0x10;
const UPPER_C_IS_INPUT: u8 = 0x08;
const B_IS_INPUT: u8 = 0x02;
const LOWER_C_IS_INPUT: u8 = 0x01;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ppi {
    /// The output latches of ports A, B and C.
    #[serde(rename = "latches")]
    latches: [u8; 3],
    #[serde(rename = "mode")]
    mode: u8,
}

impl Ppi {
    /// After reset every port is an input.
    pub fn new() -> Self {
        Self {
            latches: [0; 3],
            mode: MODE_WORD | A_IS_INPUT | UPPER_C_IS_INPUT | B_IS_INPUT | LOWER_C_IS_INPUT,
        }
    }

    /// Port A. While it is an input, slot 0 is in every page.
    pub fn primary_slots(self) -> u8 {
        if self.mode & A_IS_INPUT == 0 { self.latches[0] } else { 0 }
    }

    /// A half that is an input floats high.
    fn port_c(self) -> u8 {
        let floating = |input: u8, half: u8| if self.mode & input == 0 { 0 } else { half };
        self.latches[2] | floating(UPPER_C_IS_INPUT, 0xF0) | floating(LOWER_C_IS_INPUT, 0x0F)
    }

    pub fn keyboard_row(self) -> u8 {
        self.port_c() & 0x0F
    }

    pub fn is_tape_motor_on(self) -> bool {
        self.port_c() & 0x10 == 0
    }

    pub fn tape_output(self) -> bool {
        self.port_c() & 0x20 != 0
    }

    pub fn caps_lamp(self) -> bool {
        self.port_c() & 0x40 == 0
    }

    /// The level of the one-bit DAC, which is silent until something drives it.
    pub fn click(self) -> bool {
        self.mode & UPPER_C_IS_INPUT == 0 && self.latches[2] & 0x80 != 0
    }

    /// `keys` is the selected row of the keyboard.
    pub fn read(self, register: u8, keys: u8) -> u8 {
        match register {
            0 => self.primary_slots(),
            1 if self.mode & B_IS_INPUT != 0 => keys,
            1 => self.latches[1],
            2 => self.port_c(),
            _ => self.mode,
        }
    }

    /// Whether it differs from `other` in nothing but the keyboard's row.
    pub fn differs_only_in_row(self, other: Self) -> bool {
        let without_row = |Self { latches: [a, b, c], mode }| (a, b, c & 0xF0, mode);
        without_row(self) == without_row(other)
    }

    /// Data sheets differ on whether a mode word clears the latches. As in openMSX, it does not.
    pub fn write(&mut self, register: u8, value: u8) {
        match self.latches.get_mut(usize::from(register)) {
            Some(latch) => *latch = value,
            None if value & MODE_WORD != 0 => self.mode = value,
            None => {
                let bit = value >> 1 & 7;
                self.latches[2] = self.latches[2] & !(1 << bit) | (value & 1) << bit;
            }
        }
    }
}
