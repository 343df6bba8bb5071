//! However time is cut up, and with drawing on or off, the chip does the same.

use std::hash::{DefaultHasher, Hash, Hasher};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

#[derive(Clone, Debug)]
enum Access {
    Register(u8, u8),
    Write(u16, Vec<u8>),
    Read,
    Status,
}

fn access() -> impl Strategy<Value = (Time, Access)> {
    let address = prop_oneof![
        0..0x4000u16,
        0x1800..0x1B00u16,
        0x2000..0x2020u16,
        ATTRIBUTES..ATTRIBUTES + 128,
        SPRITE_PATTERNS..SPRITE_PATTERNS + 64
    ];
    let access = prop_oneof![
        1 => (0..8u8, any::<u8>()).prop_map(|(number, value)| Access::Register(number, value)),
        1 => (0..32u8).prop_map(|bits| Access::Register(1, DISPLAY_ON | bits & 0x0B)),
        4 => (address, prop::collection::vec(any::<u8>(), 1..40)).prop_map(|(at, bytes)| Access::Write(at, bytes)),
        1 => Just(Access::Read),
        4 => Just(Access::Status),
    ];
    (prop_oneof![4 => 12..300 as Time, 4 => 12..6_000 as Time, 2 => 12..2 * FRAME], access)
}

/// Returns what the CPU read, and a digest of the picture after each write. With `stepping`, the
/// chip is woken on every T-state, and forgets all but its state before each access.
fn play(vdp: &mut Vdp, accesses: &[(Time, Access)], stepping: bool) -> (Vec<u8>, Vec<u64>) {
    let (mut read, mut pictures) = (Vec::new(), Vec::new());
    let wait = |vdp: &mut Vdp, length: Time| {
        let (start, end) = (vdp.time(), vdp.time() + length);
        (start..end).filter(|_| stepping).for_each(|time| vdp.run_until(time));
        if stepping {
            vdp.restore(&vdp.state()).unwrap();
        }
        end
    };
    for (delay, access) in accesses {
        let at = wait(vdp, *delay);
        match access {
            Access::Register(number, value) => set_register(vdp, *number, *value, at),
            Access::Write(address, bytes) => {
                set_write_address(vdp, *address, at);
                for &byte in bytes {
                    let at = wait(vdp, 12 + Time::from(byte % 32));
                    vdp.write_data(byte, at);
                }
                let mut caught_up = vdp.clone();
                caught_up.run_until(vdp.time() + 50);
                let mut hasher = DefaultHasher::new();
                caught_up.picture().pixels().hash(&mut hasher);
                pictures.push(hasher.finish());
            }
            Access::Read => read.push(vdp.read_data(at)),
            Access::Status => read.push(vdp.read_status(at)),
        }
    }
    let end = wait(vdp, 50);
    vdp.run_until(end);
    (read, pictures)
}

proptest! {
    #![proptest_config(Config { cases: 120, rng_seed: RngSeed::Fixed(9918), failure_persistence: None, ..Config::default() })]

    #[test]
    fn in_pieces_equals_at_once_equals_not_drawn(
        seed in any::<u32>(),
        chip in prop::sample::select(&[Chip::Tms99xxA, Chip::Tms91xx, Chip::T6950][..]),
        (r0, r1, r4) in (0..4u8, 0..32u8, 0..8u8),
        sprite_count in 0..40u16,
        accesses in prop::collection::vec(access(), 1..80),
    ) {
        let mut at_once = set_up(chip, r0, DISPLAY_ON | r1);
        set_register(&mut at_once, 4, r4, 0);
        let mut noise = seed | 1;
        for address in 0..0x4000 {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            at_once.poke(address, (noise >> 24) as u8);
        }
        at_once.poke(ATTRIBUTES + 4 * sprite_count, 208);
        let (mut in_pieces, mut blind) = (at_once.clone(), at_once.clone());
        blind.set_drawing(false);

        let read = play(&mut in_pieces, &accesses, true);
        prop_assert_eq!(&play(&mut at_once, &accesses, false), &read);
        prop_assert_eq!(&play(&mut blind, &accesses, false).0, &read.0);
        prop_assert!(at_once.picture() == in_pieces.picture());
        prop_assert!(at_once.state() == in_pieces.state());
        prop_assert!(blind.state() == in_pieces.state());
        prop_assert_eq!(blind.restore(&at_once.state()), Ok(()));
    }
}
