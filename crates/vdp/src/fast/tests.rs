//! Holds the shortcuts to the plain raster, on random use of the ports.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::ports::Core;
use crate::raster::PlainRaster;
use crate::{Chip, LINE_LENGTH, Registers, Standard, State, Time, VRAM_SIZE, Vdp};

#[derive(Clone, Debug)]
enum Step {
    Register(u8, u8),
    /// Bytes for a table, which each come with the T-states to wait first.
    Stream {
        table: fn(Registers) -> usize,
        offset: usize,
        bytes: Vec<(Time, u8)>,
    },
    ReadData,
    ReadStatus,
    Reset,
    Compare,
    /// Turns the second chip's drawing on or off.
    Draw(bool),
}

fn step() -> impl Strategy<Value = Step> {
    let tables: &[fn(Registers) -> usize] = &[
        Registers::name_table,
        Registers::colour_table,
        Registers::pattern_table,
        Registers::sprite_attribute_table,
        Registers::sprite_pattern_table,
    ];
    let offset = prop_oneof![0..16usize, 0..128usize, 0..1024usize, 0..VRAM_SIZE];
    let bytes = prop::collection::vec((12..60 as Time, any::<u8>()), 1..40);
    let shown = |bits: u8| Step::Register(1, 0xC0 | bits);
    prop_oneof![
        8 => (0..8u8, any::<u8>()).prop_map(|(number, value)| Step::Register(number, value)),
        6 => (0..4u8).prop_map(shown),
        2 => (0..32u8).prop_map(shown),
        30 => (prop::sample::select(tables), offset, bytes)
            .prop_map(|(table, offset, bytes)| Step::Stream { table, offset, bytes }),
        3 => Just(Step::ReadData),
        16 => Just(Step::ReadStatus),
        1 => Just(Step::Reset),
        16 => Just(Step::Compare),
        2 => any::<bool>().prop_map(Step::Draw),
    ]
}

/// A plain chip, a fast one that draws, and a fast one that mostly does not.
struct Chips {
    plain: Core<PlainRaster>,
    fast: [Vdp; 2],
    time: Time,
}

impl Chips {
    fn new(state: State) -> Self {
        let mut fast = [(); 2].map(|()| Vdp::new(state.chip, state.standard));
        fast.iter_mut().for_each(|vdp| vdp.restore(&state).unwrap());
        fast[1].set_drawing(false);
        Self { time: state.time, plain: Core { raster: PlainRaster::new(&state), state }, fast }
    }

    /// Does the same to each chip, and checks that they answer alike.
    fn each<T: PartialEq + std::fmt::Debug>(
        &mut self,
        plain: impl Fn(&mut Core<PlainRaster>, Time) -> T,
        fast: impl Fn(&mut Vdp, Time) -> T,
    ) {
        let expected = plain(&mut self.plain, self.time);
        self.fast.iter_mut().for_each(|vdp| assert_eq!(fast(vdp, self.time), expected));
    }

    fn write_control(&mut self, bytes: [u8; 2]) {
        for byte in bytes {
            self.each(|it, at| it.write_control(byte, at), |it, at| it.write_control(byte, at));
        }
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Register(number, value) => self.write_control([value, 0x80 | number]),
            Step::Stream { table, offset, bytes } => {
                let address = (table(self.plain.state.registers) + offset) % VRAM_SIZE;
                self.write_control((0x4000 | address as u16).to_le_bytes());
                for (wait, byte) in bytes {
                    self.time += wait;
                    self.each(|it, at| it.write_data(byte, at), |it, at| it.write_data(byte, at));
                }
            }
            Step::ReadData => self.each(Core::read_data, Vdp::read_data),
            Step::ReadStatus => self.each(Core::read_status, Vdp::read_status),
            Step::Reset => self.each(Core::reset, Vdp::reset),
            Step::Draw(drawing) => self.fast[1].set_drawing(drawing),
            Step::Compare => {
                self.each(Core::run_until, Vdp::run_until);
                assert!(self.fast.iter().all(|vdp| vdp.state() == self.plain.state));
                assert!(*self.fast[0].picture() == self.plain.raster.picture);
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 512, rng_seed: RngSeed::Fixed(9929), failure_persistence: None, max_shrink_iters: 200, ..ProptestConfig::default() })]

    #[test]
    fn the_shortcuts_give_what_the_plain_raster_does(
        chip in prop::sample::select(Chip::ALL),
        standard in prop::sample::select(Standard::ALL),
        registers in any::<[u8; 8]>(),
        noise in prop::collection::vec(any::<u8>(), 1021),
        steps in prop::collection::vec((prop_oneof![2 => 12..300 as Time, 2 => 12..6_000 as Time, 1 => 12..100_000 as Time], step()), 1..60),
    ) {
        let mut state = State::new(chip, standard);
        state.vram.0.iter_mut().zip(noise.iter().cycle()).for_each(|(byte, noise)| *byte = *noise);
        let mut chips = Chips::new(state);
        (0..).zip(registers).for_each(|(number, value)| chips.take(Step::Register(number, value)));
        chips.take(Step::Register(1, 0xC0 | registers[1] & 3));
        // Most sprites get the first pattern, so that writes meet the fetches of it.
        let attributes = chips.plain.state.registers.sprite_attribute_table();
        for address in (attributes + 2..).step_by(4).take(28) {
            chips.plain.state.vram.set(address, 0);
            chips.fast.iter_mut().for_each(|vdp| vdp.poke(address as u16, 0));
        }
        for (wait, step) in steps {
            chips.time += wait;
            chips.take(step);
        }

        // A whole frame shows whether anything that was kept is out of date. The line in which
        // drawing begins has missed some fetches, so it is drawn twice.
        chips.take(Step::Draw(true));
        chips.time += standard.frame_length() + LINE_LENGTH;
        chips.take(Step::Compare);
        prop_assert!(*chips.fast[1].picture() == chips.plain.raster.picture);
    }
}
