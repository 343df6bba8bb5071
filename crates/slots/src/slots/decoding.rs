//! Finding what answers at an address: through the tables, or else slot by slot.

use super::Slots;
use crate::{BLOCK, BLOCKS, EVERY_BLOCK, Time, bank_cache::Full, layout::BlockContent};

/// Where an expanded slot has its secondary slot register.
const SECONDARY_REGISTER: u16 = 0xFFFF;
/// Where in its block a disk controller's first register is.
const FIRST_DISK_REGISTER: usize = BLOCK - 8;

impl Slots {
    /// A read by the CPU at T-state `at`.
    #[inline(always)]
    pub fn read(&mut self, address: u16, at: Time) -> u8 {
        match self.plain_read(address) {
            Some([byte]) => byte,
            None => {
                self.read_device(address, at).unwrap_or_else(|| self.arena[self.index(address)])
            }
        }
    }

    /// A write by the CPU at T-state `at`.
    #[inline(always)]
    pub fn write(&mut self, address: u16, value: u8, at: Time) {
        match self.plain_ram(address) {
            Some([byte]) => *byte = value,
            None => self.write_slowly(address, value, at),
        }
    }

    /// What a read would give, without its side effects.
    #[inline]
    pub fn peek(&self, address: u16) -> u8 {
        match self.plain_read(address) {
            Some([byte]) => byte,
            None => self.peek_device(address).unwrap_or_else(|| self.arena[self.index(address)]),
        }
    }

    /// The little-endian word at `address`, as [`peek`](Self::peek) gives its bytes.
    pub fn peek_word(&self, address: u16) -> u16 {
        u16::from_le_bytes([address, address.wrapping_add(1)].map(|at| self.peek(at)))
    }

    /// The number, 0 to 7, of the disk controller's register that shows at `address`, if one does.
    /// They are at 0x7FF8 and 0xBFF8 in the slot of a [`DiskInterface`](crate::Device::DiskInterface).
    ///
    /// The caller has the controller, and asks this before a read or a write. Here, such an address
    /// reads as the ROM under it and ignores writes.
    #[inline]
    pub fn disk_register(&self, address: u16) -> Option<u8> {
        let register = (usize::from(address) % BLOCK).checked_sub(FIRST_DISK_REGISTER)?;
        matches!(self.content(block_of(address)), BlockContent::DiskRegisters(_))
            .then_some(register as u8)
    }

    /// What a read of a register or of a cartridge's writable memory gives, if one is at `address`.
    #[inline(never)]
    pub(super) fn read_device(&mut self, address: u16, at: Time) -> Option<u8> {
        self.board_at(address)
            .and_then(|index| self.boards[index].read(address, at, &mut self.sound))
            .or_else(|| self.peek_device(address))
    }

    #[cold]
    #[inline(never)]
    fn write_slowly(&mut self, address: u16, value: u8, at: Time) {
        if self.is_secondary_register(address) {
            let old = std::mem::replace(&mut self.secondary[field(self.primary, 3)], value);
            self.remap(blocks_switched(old, value));
        } else if let Some(index) = self.board_at(address) {
            let switched = self.boards[index].write(address, value, at, &mut self.sound);
            self.remap(switched);
        } else {
            self.poke(address, value);
        }
    }

    fn peek_device(&self, address: u16) -> Option<u8> {
        if self.is_secondary_register(address) {
            // The inversion is how the BIOS tells the register from RAM.
            return Some(!self.secondary[field(self.primary, 3)]);
        }
        self.boards[self.board_at(address)?].peek(address)
    }

    /// Where in the arena the byte is that shows at `address` unless a device does.
    pub(super) fn index(&self, address: u16) -> usize {
        self.reads.block(block_of(address)).start + usize::from(address) % BLOCK
    }

    /// Rewrites the tables for each block whose bit is set.
    pub(super) fn remap(&mut self, mut blocks: u8) {
        while blocks != 0 {
            if self.map(blocks.trailing_zeros() as usize).is_ok() {
                blocks &= blocks - 1;
            } else {
                self.banks.clear();
                blocks = EVERY_BLOCK;
            }
        }
    }

    fn map(&mut self, block: usize) -> Result<(), Full> {
        let (content, open_bus) = (self.content(block), self.layout.ram_size);
        let (start, trapped) = match content {
            BlockContent::Empty => (open_bus, None),
            BlockContent::Rom(start) | BlockContent::Ram(start) => (start, None),
            BlockContent::DiskRegisters(start) => {
                let first = (block * BLOCK + FIRST_DISK_REGISTER) as u16;
                (start, Some(first..=first + 7))
            }
            BlockContent::Board(index) => match self.boards[index].locate(block) {
                (Some(offset), trapped) => {
                    let cartridge = (index, &self.boards[index].cartridge);
                    (self.banks.load(cartridge, offset, &mut self.arena)?, trapped)
                }
                (None, trapped) => (open_bus, trapped),
            },
        };
        self.reads.map(block, Some(start));
        self.writes.map(block, matches!(content, BlockContent::Ram(_)).then_some(start));
        if let Some(addresses) = trapped {
            self.reads.trap(addresses);
        }
        if block == BLOCKS - 1 && self.is_secondary_register(SECONDARY_REGISTER) {
            self.reads.trap(SECONDARY_REGISTER..=SECONDARY_REGISTER);
            self.writes.trap(SECONDARY_REGISTER..=SECONDARY_REGISTER);
        }
        Ok(())
    }

    /// The primary and secondary slot of a block.
    pub(super) fn selected(&self, block: usize) -> (usize, usize) {
        let primary = field(self.primary, block / 2);
        (primary, field(self.secondary[primary], block / 2))
    }

    pub(super) fn content(&self, block: usize) -> BlockContent {
        let (primary, secondary) = self.selected(block);
        self.layout.contents[primary][secondary][block]
    }

    pub(super) fn board_at(&self, address: u16) -> Option<usize> {
        match self.content(block_of(address)) {
            BlockContent::Board(index) => Some(index),
            _ => None,
        }
    }

    pub(super) fn is_secondary_register(&self, address: u16) -> bool {
        address == SECONDARY_REGISTER && self.layout.expanded[field(self.primary, 3)]
    }
}

pub(super) fn block_of(address: u16) -> usize {
    usize::from(address) / BLOCK
}

/// A page's two bits of a slot register.
fn field(register: u8, page: usize) -> usize {
    usize::from(register >> (2 * page) & 3)
}

/// A bit for each block whose slot differs. A page has two blocks, as it has two register bits.
pub(super) fn blocks_switched(old: u8, new: u8) -> u8 {
    let changed = old ^ new;
    ((changed | changed >> 1) & 0x55) * 3
}
