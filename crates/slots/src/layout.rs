//! What is plugged in where.

use std::{fmt, ops::Range, sync::Arc};

use crate::{BLOCK, BLOCKS, Cartridge, PAGE, board::Board};

/// A primary slot, or one of the four secondary slots of an expanded one. Prints as `1` or `3-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SlotId {
    primary: u8,
    secondary: Option<u8>,
}

impl SlotId {
    /// Primary slot 0 to 3. If another device makes it expanded, this is its secondary slot 0.
    pub const fn primary(primary: u8) -> Self {
        Self { primary, secondary: None }
    }

    /// Secondary slot 0 to 3 of primary slot 0 to 3.
    pub const fn secondary(primary: u8, secondary: u8) -> Self {
        Self { primary, secondary: Some(secondary) }
    }

    /// The number of the primary slot.
    pub const fn primary_number(self) -> u8 {
        self.primary
    }

    /// The number of the secondary slot, if it names one.
    pub const fn secondary_number(self) -> Option<u8> {
        self.secondary
    }

    /// The slot with a name such as `1` or `3-2`, if there can be one.
    pub fn from_name(name: &str) -> Option<Self> {
        match *name.trim().as_bytes() {
            [primary @ b'0'..=b'3'] => Some(Self::primary(primary - b'0')),
            [primary @ b'0'..=b'3', b'-' | b'.', secondary @ b'0'..=b'3'] => {
                Some(Self::secondary(primary - b'0', secondary - b'0'))
            }
            _ => None,
        }
    }

    pub(crate) fn indices(self) -> (usize, usize) {
        (self.primary.into(), self.secondary.unwrap_or(0).into())
    }
}

impl fmt::Display for SlotId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.secondary {
            Some(secondary) => write!(f, "{}-{secondary}", self.primary),
            None => write!(f, "{}", self.primary),
        }
    }
}

/// Something in a slot. ROM and RAM can share a slot if their addresses do not overlap.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Device {
    /// Built-in ROM, not mirrored.
    Rom {
        /// The contents, padded with 0xFF to a multiple of 8 KB.
        image: Arc<[u8]>,
        /// The first address, a multiple of 8 KB.
        base: u16,
    },
    /// RAM that ends at 0xFFFF and holds 0xFF at power-on.
    Ram {
        /// Bytes: a multiple of 8 KB, up to 64 KB.
        size: usize,
    },
    /// A cartridge, which takes the whole slot.
    Cartridge(Cartridge),
    /// A floppy interface of the Philips and Sony kind, which takes the whole slot. Its ROM is at
    /// 0x4000, and [its controller's registers](crate::Slots::disk_register) are left to the caller.
    DiskInterface {
        /// The contents of the ROM.
        rom: Arc<[u8; PAGE]>,
    },
}

impl Device {
    /// The 8 KB blocks of the address space that it takes.
    fn blocks(&self, slot: SlotId) -> Result<Range<usize>, LayoutError> {
        match *self {
            Self::Rom { ref image, base } => {
                let (start, size) = (usize::from(base), image.len());
                let blocks = start / BLOCK..(start + size).div_ceil(BLOCK);
                let fits = start % BLOCK == 0 && size > 0 && blocks.end <= BLOCKS;
                fits.then_some(blocks).ok_or(LayoutError::RomPlacement { slot, base, size })
            }
            Self::Ram { size } if size % BLOCK == 0 && (1..=BLOCKS).contains(&(size / BLOCK)) => {
                Ok(BLOCKS - size / BLOCK..BLOCKS)
            }
            Self::Ram { size } => Err(LayoutError::RamSize(size)),
            Self::Cartridge(_) | Self::DiskInterface { .. } => Ok(0..BLOCKS),
        }
    }
}

/// Why devices cannot be arranged as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// A slot number is above 3.
    #[error("there is no slot {0}: slots are numbered 0 to 3")]
    NoSuchSlot(SlotId),
    /// Two devices answer at the same address.
    #[error("two devices overlap in slot {0}; move one to another slot")]
    Overlap(SlotId),
    /// RAM cannot have this many bytes.
    #[error("RAM cannot have {0} bytes: use a multiple of 8 KB, from 8 to 64 KB")]
    RamSize(usize),
    /// A ROM is empty, misaligned or runs past 0xFFFF.
    #[error(
        "a ROM of {size} bytes cannot go at {base:#06X} in slot {slot}: \
         it must start on a multiple of 8 KB and end by 0xFFFF"
    )]
    RomPlacement {
        /// The slot asked for.
        slot: SlotId,
        /// The address asked for.
        base: u16,
        /// Bytes in the ROM.
        size: usize,
    },
}

/// What answers in one 8 KB block of one slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum BlockContent {
    #[default]
    Empty,
    /// ROM at this place in the arena.
    Rom(usize),
    /// RAM at this place in the arena.
    Ram(usize),
    /// The board with this index.
    Board(usize),
    /// ROM at this place in the arena, under a disk controller's registers in the last eight bytes.
    DiskRegisters(usize),
}

/// Which device answers in each slot. It never changes.
#[derive(Clone, Debug, Default)]
pub(crate) struct SlotLayout {
    /// Indexed by primary slot, secondary slot and block.
    pub contents: [[[BlockContent; BLOCKS]; 4]; 4],
    pub expanded: [bool; 4],
    /// The arena holds all RAM, one block of 0xFF, the built-in ROMs and the bank cache.
    pub ram_size: usize,
}

impl SlotLayout {
    /// The index of the board in a slot.
    pub fn board_in(&self, slot: SlotId) -> Option<usize> {
        let (primary, secondary) = slot.indices();
        match self.contents.get(primary)?.get(secondary)?[0] {
            BlockContent::Board(index) => Some(index),
            _ => None,
        }
    }

    /// Places the devices. Returns the layout, the arena and the cartridges.
    pub fn build(
        devices: Vec<(SlotId, Device)>,
    ) -> Result<(Self, Vec<u8>, Vec<Board>), LayoutError> {
        let mut layout = Self::default();
        for (slot, device) in &devices {
            if let Device::Ram { .. } = device {
                layout.ram_size += device.blocks(*slot)?.len() * BLOCK;
            }
        }
        let mut arena = vec![0xFF; layout.ram_size + BLOCK];
        let mut boards = Vec::new();
        let mut next_ram = 0;
        for (slot, device) in devices {
            let (primary, secondary) = slot.indices();
            if primary > 3 || secondary > 3 {
                return Err(LayoutError::NoSuchSlot(slot));
            }
            layout.expanded[primary] |= slot.secondary.is_some();
            let contents = &mut layout.contents[primary][secondary][device.blocks(slot)?];
            if contents.iter().any(|&content| content != BlockContent::Empty) {
                return Err(LayoutError::Overlap(slot));
            }
            match device {
                Device::Rom { image, .. } => {
                    fill(contents, append(&mut arena, &image), BlockContent::Rom)
                }
                Device::Ram { size } => {
                    fill(contents, next_ram, BlockContent::Ram);
                    next_ram += size;
                }
                Device::Cartridge(cartridge) => {
                    contents.fill(BlockContent::Board(boards.len()));
                    boards.push(Board::new(cartridge, boards.len()));
                }
                Device::DiskInterface { rom } => {
                    let (start, open_bus) = (append(&mut arena, &*rom), layout.ram_size);
                    contents.fill(BlockContent::Rom(open_bus));
                    contents[0x4000 / BLOCK] = BlockContent::Rom(start);
                    contents[0x6000 / BLOCK] = BlockContent::DiskRegisters(start + BLOCK);
                    contents[0xA000 / BLOCK] = BlockContent::DiskRegisters(open_bus);
                }
            }
        }
        Ok((layout, arena, boards))
    }
}

fn fill(contents: &mut [BlockContent], start: usize, kind: fn(usize) -> BlockContent) {
    for (index, content) in contents.iter_mut().enumerate() {
        *content = kind(start + index * BLOCK);
    }
}

/// Adds an image, padded to whole blocks, and returns where it starts.
fn append(arena: &mut Vec<u8>, image: &[u8]) -> usize {
    let start = arena.len();
    let padded = image.len().next_multiple_of(BLOCK);
    arena.reserve_exact(padded);
    arena.extend_from_slice(image);
    arena.resize(start + padded, 0xFF);
    start
}
