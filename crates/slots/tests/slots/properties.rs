//! Seeded random programs against a plain model, and against themselves run in other ways.

use msx1_slots::{Cartridge, Device, Mapper, SlotId, Slots, State, Time};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use serde_json::{Value, json};

use crate::{KB, TAG, image, inserted, put};

#[derive(Clone, Copy, Debug)]
enum Op {
    Read(u16),
    Write(u16, u8),
    Select(u8),
    Wait(Time),
    Reset,
}

fn ops() -> impl Strategy<Value = Vec<Op>> {
    let address = || prop_oneof![4 => any::<u16>(), 1 => Just(0xFFFF), 2 => 0x9800..0x9900_u16];
    let op = prop_oneof![
        10 => address().prop_map(Op::Read),
        30 => (address(), any::<u8>()).prop_map(|(to, value)| Op::Write(to, value)),
        20 => (0x9880..0x9890_u16, any::<u8>()).prop_map(|(to, value)| Op::Write(to, value)),
        5 => Just(Op::Write(0x9000, 0x3F)),
        5 => prop_oneof![any::<u8>(), Just(0xD4)].prop_map(Op::Select),
        20 => (0..5000_u64).prop_map(Op::Wait),
    ];
    vec(prop_oneof![300 => op, 1 => Just(Op::Reset)], 0..300)
}

/// Bytes that depend on every bit of their offset.
fn noise(size: usize) -> Vec<u8> {
    (0..size as u32).map(|offset| (offset.wrapping_mul(0x9E37_79B1) >> 24) as u8).collect()
}

/// A cartridge in slot 1, 64 KB of RAM in slot 3-0 and 16 KB in slot 3-2.
fn machine(mapper: Mapper, size: usize) -> Slots {
    let cartridge = [size.min(64 * KB), 16 * KB]
        .into_iter()
        .find_map(|size| Cartridge::new(noise(size), Some(mapper)).ok())
        .unwrap();
    let mut slots = Slots::new([
        (SlotId::primary(1), Device::Cartridge(cartridge)),
        (SlotId::secondary(3, 0), Device::Ram { size: 64 * KB }),
        (SlotId::secondary(3, 2), Device::Ram { size: 16 * KB }),
    ])
    .unwrap();
    slots.select_primary(0xD4);
    slots
}

/// Returns the byte read, if any.
fn apply(slots: &mut Slots, now: &mut Time, op: Op) -> Option<u8> {
    match op {
        Op::Read(address) => return Some(slots.read(address, *now)),
        Op::Write(address, value) => slots.write(address, value, *now),
        Op::Select(value) => slots.select_primary(value),
        Op::Wait(duration) => *now += duration,
        Op::Reset => slots.reset(*now),
    }
    None
}

/// Returns the bytes read and the sorted steps, fetching sound after every `every` operations.
fn run(slots: &mut Slots, now: &mut Time, ops: &[Op], every: usize) -> (Vec<u8>, Vec<(Time, i32)>) {
    let (mut bytes, mut steps) = (Vec::new(), Vec::new());
    for chunk in ops.chunks(every) {
        let start = *now;
        bytes.extend(chunk.iter().filter_map(|&op| apply(slots, now, op)));
        slots.run_sound_until(*now, |time, delta| {
            assert!((start..=*now).contains(&time));
            steps.push((time, delta));
        });
    }
    steps.sort_unstable();
    (bytes, steps)
}

/// [`machine`] with 64 KB of ASCII8, decoded afresh on every access.
struct Model {
    rom: Vec<u8>,
    ram: Vec<u8>,
    primary: u8,
    secondary: u8,
    banks: [usize; 4],
}

impl Model {
    fn access(&mut self, address: u16, write: Option<u8>) -> u8 {
        let address = usize::from(address);
        let shift = address / 0x4000 * 2;
        let byte = match (self.primary >> shift & 3, self.secondary >> shift & 3, address) {
            (3, _, 0xFFFF) => {
                self.secondary = write.unwrap_or(self.secondary);
                return !self.secondary;
            }
            (3, 0, _) => &mut self.ram[address],
            (3, 2, 0xC000..) => &mut self.ram[address + 0x4000],
            (1, _, 0x4000..0xC000) => {
                if let (Some(value), 0x6000..0x8000) = (write, address) {
                    self.banks[(address - 0x6000) / 0x800] = usize::from(value % 8);
                }
                return self.rom[self.banks[address / 0x2000 - 2] * 0x2000 + address % 0x2000];
            }
            _ => return 0xFF,
        };
        *byte = write.unwrap_or(*byte);
        *byte
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1983),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_tables_agree_with_a_plain_decode(ops in ops()) {
        let mut slots = machine(Mapper::Ascii8, 64 * KB);
        let (rom, ram) = (noise(64 * KB), vec![0xFF; 80 * KB]);
        let mut model = Model { rom, ram, primary: 0xD4, secondary: 0, banks: [0; 4] };
        for op in ops {
            let read = apply(&mut slots, &mut 0, op);
            match op {
                Op::Read(address) => prop_assert_eq!(read, Some(model.access(address, None))),
                Op::Write(address, value) => _ = model.access(address, Some(value)),
                Op::Select(value) => model.primary = value,
                Op::Reset => (model.primary, model.secondary, model.banks) = (0, 0, [0; 4]),
                Op::Wait(_) => {}
            }
            for address in (0..=0xFFFF).step_by(0x1111) {
                prop_assert_eq!(slots.peek(address), model.access(address, None));
            }
        }
        prop_assert!(slots.ram() == model.ram);
    }

    /// The image has eight times as many banks as the arena has room for.
    #[test]
    fn every_bank_of_a_large_image_shows_its_own_bytes(switches in vec((0..4_u16, any::<u8>()), 0..200)) {
        let (mut slots, mut banks) = (inserted(image(2048 * KB, &[]), Some(Mapper::Ascii8)), [0; 4]);
        for (window, bank) in switches {
            slots.write(0x6000 + window * 0x800, bank, 0);
            banks[usize::from(window)] = u16::from(bank);
            for (window, bank) in (0..).zip(banks) {
                let tag = [0, 1].map(|byte| slots.read(0x4000 + window * 0x2000 + TAG + byte, 0));
                prop_assert_eq!(u16::from_le_bytes(tag), bank * 8);
            }
        }
    }

    #[test]
    fn code_and_words_are_what_single_reads_would_give(mapper in select(Mapper::ALL), pc in any::<u16>(), ops in ops()) {
        let mut slots = machine(mapper, 64 * KB);
        for op in ops {
            apply(&mut slots, &mut 0, op);
            for start in [pc, 0x7FFC, 0x7FFD, 0x97FC, 0x97FD, 0x9800, 0xFEFD, 0xFFFC] {
                let bytes = [0, 1, 2, 3].map(|offset| slots.peek(start.wrapping_add(offset)));
                prop_assert!(slots.plain_code(start).is_none_or(|code| code == bytes));
                prop_assert!(slots.seek_code(start).is_none_or(|code| code == bytes));
                let (address, word) = (start.wrapping_add(2), [bytes[2], bytes[3]]);
                prop_assert!(slots.plain_read(address).is_none_or(|read| read == word));
                prop_assert!(slots.plain_ram(address).is_none_or(|ram| *ram == word));
            }
        }
    }

    #[test]
    fn a_restored_state_continues_the_same(
        mapper in prop_oneof![select(Mapper::ALL), Just(Mapper::KonamiScc)],
        size in 1..80 * KB,
        before in ops(),
        after in ops(),
    ) {
        let (mut first, mut second) = (machine(mapper, size), machine(mapper, size));
        first.set_listening(true);
        second.set_listening(true);
        let mut now = 0;
        run(&mut first, &mut now, &before, 50);
        for &op in &after {
            apply(&mut second, &mut 77, op);
        }
        second.restore(&first.state()).unwrap();
        // The restored tables are built from nothing, so this also checks the piecemeal updates.
        prop_assert!((0..=0xFFFF).step_by(0x55).all(|at| first.peek(at) == second.peek(at)));
        prop_assert_eq!(first.sound_level(), second.sound_level());
        let expected = run(&mut first, &mut { now }, &after, 50);
        prop_assert_eq!(run(&mut second, &mut now, &after, 50), expected);
        prop_assert!(first.state() == second.state());
    }

    #[test]
    fn sound_is_the_same_however_it_is_fetched(ops in ops()) {
        let [often, seldom, deaf] = [(true, 1), (true, 1000), (false, 7)].map(|(listening, every)| {
            let mut slots = machine(Mapper::KonamiScc, 64 * KB);
            slots.set_listening(listening);
            let (bytes, steps) = run(&mut slots, &mut 0, &ops, every);
            (steps, (bytes, slots.sound_level(), slots.state()))
        });
        prop_assert!(often == seldom);
        prop_assert!(often.1 == deaf.1 && deaf.0.is_empty());
        prop_assert_eq!(often.0.iter().map(|step| step.1).sum::<i32>(), often.1.1);
    }

    #[test]
    fn an_accepted_image_shows_its_header_to_the_bios(
        size in prop_oneof![0..40_usize, 0..140 * KB],
        offset in select(&[0, 0x4000, 0x8000][..]),
        pointers in any::<[u8; 8]>(),
    ) {
        let mut rom = image(140 * KB, &[(offset, 0)]);
        put(&mut rom, offset + 2, &pointers);
        rom.truncate(size);
        if Cartridge::new(rom.clone(), None).is_ok() {
            let slots = inserted(rom, None);
            let found = |at| [slots.peek(at), slots.peek(at + 1)] == *b"AB";
            prop_assert!(found(0x4000) || found(0x8000));
        }
    }
}

#[test]
fn a_damaged_state_is_refused_and_changes_nothing() {
    let mut slots = machine(Mapper::KonamiScc, 64 * KB);
    let saved = serde_json::to_value(slots.state()).unwrap();
    slots.write(0xC000, 1, 0);
    slots.write(0x5000, 1, 0);
    let current = slots.state();
    let damage = [
        ("/ram", json!([0])),
        ("/secondary/1", json!(1)),
        ("/boards", json!([])),
        ("/boards/0/mapper", json!("Ascii8")),
        ("/boards/0/written", json!({"0": [1]})),
        ("/boards/0/scc/mode", json!("Plus")),
        ("/boards/0/scc", Value::Null),
        ("/boards/0/scc/enabled", json!(0x20)),
        ("/boards/0/scc/rotating_since", json!(1)),
        ("/boards/0/scc/channels/0/position", json!(32)),
        ("/boards/0/scc/channels/1/volume", json!(16)),
        ("/boards/0/scc/channels/2/period", json!(0x1000)),
        ("/boards/0/scc/channels/4/elapsed", json!(0xFFFF)),
    ];
    for (path, value) in damage {
        let mut damaged = saved.clone();
        *damaged.pointer_mut(path).unwrap() = value;
        let state: State = serde_json::from_value(damaged).unwrap();
        assert!(slots.restore(&state).is_err(), "{path}");
        assert!(slots.state() == current, "{path}");
    }
    assert_eq!(slots.restore(&serde_json::from_value(saved).unwrap()), Ok(()));
}
