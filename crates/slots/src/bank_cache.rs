//! The part of the arena that holds copies of cartridges' ROM. A block is copied in when it is first
//! shown, so a large image is not held twice.
//!
//! `every_bank_of_a_large_image_shows_its_own_bytes` in `tests/slots/properties.rs` holds it to
//! the image itself.

use std::ops::Range;

use crate::{BLOCK, Cartridge};

/// The most blocks that are held. It is more than a game uses in a frame.
const MOST_BLOCKS: usize = 32;

/// There is no room for another block until [`BankCache::clear`].
pub(crate) struct Full;

#[derive(Clone)]
pub(crate) struct BankCache {
    /// For each cartridge and each block of its image, where the copy is in the arena.
    places: Vec<Vec<Option<u32>>>,
    room: Range<usize>,
    next: usize,
}

impl BankCache {
    /// Adds room for the blocks of these cartridges to the arena.
    pub fn new<'a>(cartridges: impl Iterator<Item = &'a Cartridge>, arena: &mut Vec<u8>) -> Self {
        let places: Vec<_> =
            cartridges.map(|it| vec![None; it.image().len().div_ceil(BLOCK)]).collect();
        let blocks = places.iter().map(Vec::len).sum::<usize>().min(MOST_BLOCKS);
        let room = arena.len()..arena.len() + blocks * BLOCK;
        arena.resize(room.end, 0);
        Self { places, next: room.start, room }
    }

    /// Where in the arena the block at `offset` of a cartridge's image is. `number` is the
    /// cartridge's place among those given to [`Self::new`].
    #[inline]
    pub fn load(
        &mut self,
        (number, cartridge): (usize, &Cartridge),
        offset: usize,
        arena: &mut [u8],
    ) -> Result<usize, Full> {
        let place = &mut self.places[number][offset / BLOCK];
        if let Some(start) = *place {
            return Ok(start as usize);
        }
        let start = self.next;
        let block = arena[..self.room.end].get_mut(start..start + BLOCK).ok_or(Full)?;
        cartridge.copy_block(offset, block);
        (*place, self.next) = (Some(start as u32), start + BLOCK);
        Ok(start)
    }

    #[cold]
    pub fn clear(&mut self) {
        self.places.iter_mut().for_each(|places| places.fill(None));
        self.next = self.room.start;
    }
}
