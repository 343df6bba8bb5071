//! VRAM, and the addresses at which the display finds its data.

use serde::{Deserialize, Serialize};

use crate::{Chip, Mode, Registers, Vdp};

/// Bytes of VRAM.
pub const VRAM_SIZE: usize = 0x4000;

/// The bytes in the order of their addresses under the present 4K/16K setting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Vram(#[serde(with = "boxed_bytes")] pub Box<[u8; VRAM_SIZE]>);

/// `serde_bytes` would pass the array by value, and so copy it several times.
mod boxed_bytes {
    use serde::de::Error;
    use serde::{Deserializer, Serializer};

    use super::VRAM_SIZE;

    pub fn serialize<S: Serializer>(bytes: &[u8; VRAM_SIZE], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(bytes)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Box<[u8; VRAM_SIZE]>, D::Error> {
        let bytes: Vec<u8> = serde_bytes::deserialize(from)?;
        bytes.try_into().map_err(|it: Vec<u8>| Error::invalid_length(it.len(), &"all of VRAM"))
    }
}

impl Vram {
    /// Zeros at power-on are a choice.
    pub fn new() -> Self {
        Self(Box::new([0; VRAM_SIZE]))
    }

    #[inline]
    pub fn get(&self, address: usize) -> u8 {
        self.0[address % VRAM_SIZE]
    }

    #[inline]
    pub fn set(&mut self, address: usize, value: u8) {
        self.0[address % VRAM_SIZE] = value;
    }

    /// Reorders the bytes for a change of the 4K/16K setting.
    ///
    /// The two settings split an address differently into the DRAM's row and column: in 4K mode,
    /// bits 6-11 come out as 7-12 and bit 12 as 6. So a change moves blocks of 64 bytes about.
    pub fn rewire(&mut self, to_16k: bool) {
        const BLOCK: usize = 64;
        let old = self.0.clone();
        for in_4k in (0..VRAM_SIZE).step_by(BLOCK) {
            let in_16k = in_4k & 0x2000 | (in_4k & 0x0FC0) << 1 | (in_4k & 0x1000) >> 6;
            let (from, to) = if to_16k { (in_4k, in_16k) } else { (in_16k, in_4k) };
            self.0[to..][..BLOCK].copy_from_slice(&old[from..][..BLOCK]);
        }
    }
}

/// Finds a name's byte in the pattern or the colour table, for one line of the screen.
#[derive(Clone, Copy)]
pub(crate) struct TileTable {
    offset: usize,
    pub mask: usize,
}

impl TileTable {
    /// The bytes that 256 names cover.
    pub const SIZE: usize = 0x800;

    #[inline]
    pub fn patterns(chip: Chip, registers: Registers, mode: Mode, line: usize) -> Self {
        let row = if mode.is_multicolour() { line >> 2 & 7 } else { line & 7 };
        if !mode.has_thirds() {
            return Self { offset: registers.pattern_table() | row, mask: !0 };
        }
        let mut mask = registers.pattern_table() | 0x07FF;
        if mode == Mode::Graphics2 && chip.masks_patterns_with_r3() {
            mask &= registers.colour_table() | 0x383F;
        }
        Self::in_thirds(chip, line, row, mask)
    }

    /// The colour table of Graphics II.
    #[inline]
    pub fn colours(chip: Chip, registers: Registers, line: usize) -> Self {
        Self::in_thirds(chip, line, line & 7, registers.colour_table() | 0x003F)
    }

    /// A table with a part for each third of the screen. The register's bits are ANDed with the
    /// address that the chip forms, whose top bit is set.
    #[inline]
    fn in_thirds(chip: Chip, line: usize, row: usize, mask: usize) -> Self {
        let mask = if chip.has_table_masks() { mask } else { mask | 0x1FFF };
        Self { offset: 0x2000 | (line >> 6) << 11 | row, mask }
    }

    #[inline]
    pub fn address(self, name: u8) -> usize {
        (self.offset | usize::from(name) << 3) & self.mask
    }
}

impl Vdp {
    /// Where the display finds the pattern byte of `name` on an active `line`, masks applied.
    pub fn pattern_address(&self, name: u8, line: usize) -> usize {
        let registers = Registers(self.registers());
        TileTable::patterns(self.chip(), registers, registers.mode(), line).address(name)
    }

    /// Where the display finds the colour byte of `name` on an active `line`, in the modes that have
    /// a colour table.
    pub fn colour_address(&self, name: u8, line: usize) -> Option<usize> {
        let registers = Registers(self.registers());
        match registers.mode() {
            Mode::Graphics1 => Some(registers.colour_group(name)),
            Mode::Graphics2 => Some(TileTable::colours(self.chip(), registers, line).address(name)),
            _ => None,
        }
    }
}
