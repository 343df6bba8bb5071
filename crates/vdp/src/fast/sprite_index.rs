//! Which sprites each line's scan has to look at. It is derived from the sprites' Y bytes, and
//! saves testing all 32 on every line.
//!
//! The test `it_agrees_with_testing_every_sprite`, below, holds it to each sprite's Y.

use crate::Registers;
use crate::memory::Vram;
use crate::sprites::{COUNT, END_OF_TABLE};

/// The sprites on each line. A set of sprites has a bit for each, with sprite 0 in bit 0.
#[derive(Clone, Debug)]
pub(super) struct SpriteIndex {
    /// The sprites that the scan during each line finds.
    hits: [u32; 256],
    /// The sprites whose Y ends the table.
    ends: u32,
}

impl SpriteIndex {
    pub fn new(registers: Registers, vram: &Vram) -> Self {
        let mut sprite_index = Self { hits: [0; _], ends: 0 };
        for number in 0..COUNT {
            let y = vram.get(registers.sprite_attribute_table() + 4 * number);
            sprite_index.toggle(number, [y], registers.sprite_height());
            sprite_index.ends |= u32::from(y == END_OF_TABLE) << number;
        }
        sprite_index
    }

    /// Whether a change from one set of registers to another calls for a new index.
    pub fn is_outdated_by(old: Registers, new: Registers) -> bool {
        let inputs = |it: Registers| (it.sprite_attribute_table(), it.sprite_height(), it.is_16k());
        inputs(old) != inputs(new)
    }

    /// Changes the Y at `address`. A short move affects only the lines that the sprite's top and
    /// bottom edges cross.
    #[inline(never)]
    pub fn move_sprite(&mut self, registers: Registers, address: usize, from: u8, to: u8) {
        let number = address / 4 % COUNT;
        let (height, top, distance) = (registers.sprite_height(), from.min(to), from.abs_diff(to));
        let (firsts, count) = if distance < height {
            ([top, top.wrapping_add(height)], distance)
        } else {
            ([from, to], height)
        };
        self.toggle(number, firsts, count);
        self.ends = self.ends & !(1 << number) | u32::from(to == END_OF_TABLE) << number;
    }

    /// Adds a sprite to, or takes it from, `count` lines from each of `firsts`.
    #[inline]
    fn toggle<const N: usize>(&mut self, number: usize, firsts: [u8; N], count: u8) {
        for offset in 0..count {
            for first in firsts {
                self.hits[usize::from(first.wrapping_add(offset))] ^= 1 << number;
            }
        }
    }

    /// The sprite that ends the table.
    #[inline]
    pub fn first_end(&self) -> Option<u8> {
        sprite_numbers(self.ends).next()
    }

    /// The sprites on the line after `line`, up to the end of the table. There may be over four.
    #[inline]
    pub fn on_line(&self, line: u8) -> u32 {
        self.hits[usize::from(line)] & !self.ends & self.ends.wrapping_sub(1)
    }
}

/// The numbers of the sprites in a set, from the lowest.
#[inline]
pub(super) fn sprite_numbers(mut set: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(32), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_agrees_with_testing_every_sprite(
            size in 0..4u8,
            writes in prop::collection::vec((0..COUNT, prop_oneof![9 => any::<u8>(), 1 => Just(END_OF_TABLE)]), 0..200),
        ) {
            let (registers, mut vram) = (Registers([0, size, 0, 0, 0, 0, 0, 0]), Vram::new());
            let mut sprite_index = SpriteIndex::new(registers, &vram);
            for (number, value) in writes {
                let address = 4 * number;
                sprite_index.move_sprite(registers, address, vram.get(address), value);
                vram.set(address, value);
            }
            for line in 0..=255u8 {
                let y = |number: &u8| vram.get(4 * usize::from(*number));
                let is_hit = |number: &u8| line.wrapping_sub(y(number)) < registers.sprite_height();
                prop_assert_eq!(sprite_index.first_end(), (0..32).find(|it| y(it) == END_OF_TABLE));
                prop_assert!(sprite_numbers(sprite_index.on_line(line)).eq((0..32).take_while(|it| y(it) != END_OF_TABLE).filter(is_hit)));
            }
        }
    }
}
