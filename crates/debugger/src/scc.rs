//! The registers of a cartridge's SCC, most of which the CPU cannot read back.

use msx1_machine::Machine;
use msx1_machine::slots::SccRegister;

pub const CHANNELS: u8 = 5;
const WAVE_LENGTH: u8 = 32;

/// Where the registers are when the chip is an SCC, and when it is an SCC+.
const BASE: u16 = 0x9800;
const PLUS_BASE: u16 = 0xB800;

/// One register, by its offset in an SCC+, which has them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset(u8);

impl Offset {
    const PERIODS: u8 = 0xA0;
    const VOLUMES: u8 = 0xAA;
    pub const ENABLE: Self = Self(0xAF);

    pub fn sample(channel: u8, index: u8) -> Self {
        Self(channel * WAVE_LENGTH + index)
    }

    /// The low byte of a channel's period.
    pub fn period(channel: u8) -> Self {
        Self(Self::PERIODS + 2 * channel)
    }

    pub fn volume(channel: u8) -> Self {
        Self(Self::VOLUMES + channel)
    }

    pub fn at(address: u16) -> Option<Self> {
        match (address & 0xFF00, address as u8) {
            (BASE, offset @ ..0x80) | (PLUS_BASE, offset @ ..0xB0) => Some(Self(offset)),
            (BASE, offset @ 0x80..0x90) => Some(Self(offset + WAVE_LENGTH)),
            _ => None,
        }
    }

    /// Its address in an SCC, whose last two channels share a wave, and in an SCC+.
    pub fn addresses(self) -> [u16; 2] {
        let plain = if self.0 < 0x80 { self.0 } else { self.0 - WAVE_LENGTH };
        [BASE + u16::from(plain), PLUS_BASE + u16::from(self.0)]
    }

    /// The bits of a byte that it keeps.
    fn mask(self) -> u8 {
        match self.0 {
            Self::PERIODS..Self::VOLUMES if self.0 % 2 == 1 => 0x0F,
            ..Self::VOLUMES => 0xFF,
            _ if self == Self::ENABLE => 0x1F,
            _ => 0x0F,
        }
    }
}

pub struct Scc {
    registers: [u8; 0xB0],
    pub is_plus: bool,
}

impl Scc {
    /// The machine's first, if it has one.
    pub fn of(machine: &Machine) -> Option<Self> {
        let mut slots = machine.slots().clone();
        // A log opens with writes that set every register.
        slots.set_sound_log(true);
        let writes = slots.take_sound_log();
        let cartridge = writes.first()?.cartridge;
        let mut scc = Self { registers: [0; _], is_plus: false };
        for write in writes.iter().filter(|write| write.cartridge == cartridge) {
            let offset = match write.register {
                SccRegister::Wave(index) | SccRegister::PlusWave(index) => index,
                SccRegister::Period(index) => Offset::PERIODS + index,
                SccRegister::Volume(index) => Offset::VOLUMES + index,
                SccRegister::Enable => Offset::ENABLE.0,
                _ => continue,
            };
            scc.is_plus |= matches!(write.register, SccRegister::PlusWave(_));
            scc.registers[usize::from(offset)] = write.value;
        }
        if !scc.is_plus {
            scc.registers.copy_within(0x60..0x80, 0x80);
        }
        Some(scc)
    }

    pub fn get(&self, offset: Offset) -> u8 {
        self.registers[usize::from(offset.0)]
    }

    pub fn period(&self, channel: u8) -> u16 {
        let low = Offset::period(channel);
        u16::from_le_bytes([self.get(low), self.get(Offset(low.0 + 1))])
    }

    /// Whether the register is as a write of `value` leaves it.
    pub fn holds(&self, offset: Offset, value: u8) -> bool {
        (self.get(offset) ^ value) & offset.mask() == 0
    }
}
