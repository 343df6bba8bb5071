use msx1_machine::z80::Register;
use msx1_machine::{Bios, Config, Direction, Space, Standard};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const MAIN: u16 = 0x0050;
const COUNT: u16 = 0x0070;
const COUNTER: u16 = 0xC000;

/// Calls a routine, moves a block and halts, once a frame.
fn engine() -> Engine {
    // call COUNT; ld de,0xD000; ld bc,100; ldir; out (0x98),a; halt; jr MAIN
    engine_running(&[
        0xCD, 0x70, 0x00, 0x11, 0x00, 0xD0, 0x01, 100, 0, 0xED, 0xB0, 0xD3, 0x98, 0x76, 0x18, 0xF0,
    ])
}

fn engine_running(main: &[u8]) -> Engine {
    let mut image = vec![0; 0x8000];
    let mut put =
        |address: u16, code: &[u8]| image[address.into()..][..code.len()].copy_from_slice(code);
    // Switch in RAM, set SP, enable the frame interrupt, and jump to MAIN.
    put(
        0,
        &[0x3E, 0x82, 0xD3, 0xAB, 0x3E, 0xF0, 0xD3, 0xA8, 0x31, 0x00, 0xF0, 0x3E, 0xA0, 0xD3, 0x99],
    );
    put(15, &[0x3E, 0x81, 0xD3, 0x99, 0xFB, 0xC3, 0x50, 0x00]);
    // push af; in a,(0x99); pop af; ei; ret
    put(0x38, &[0xF5, 0xDB, 0x99, 0xF1, 0xFB, 0xC9]);
    put(MAIN, main);
    // ld hl,COUNTER; inc (hl); ret
    put(COUNT, &[0x21, 0x00, 0xC0, 0x34, 0xC9]);
    let mut config = Config::new(Standard::Ntsc);
    config.bios = Bios::new(image, None).unwrap();
    Engine::new(Machine::new(config).unwrap())
}

struct Unattended;

impl RunObserver for Unattended {
    fn frame_ended(&mut self, history: &mut History) {
        assert!(history.machine().frame() < 1000, "the run does not stop");
    }
    fn interrupted(&mut self) -> bool {
        false
    }
}

impl Engine {
    fn forward(&mut self, goal: Goal) -> u16 {
        self.run_forward(goal, &mut Unattended);
        self.machine().cpu().pc
    }

    fn backward(&mut self, goal: Goal) -> u16 {
        self.run_backward(goal, &mut Unattended);
        self.machine().cpu().pc
    }

    fn stop_on(&mut self, trigger: Trigger, condition: Option<&str>) {
        self.add_point(Point { condition: condition.map(parse), ..Point::new(trigger) });
    }
}

fn parse(text: &str) -> Expression {
    Expression::parse(text, (&crate::Symbols::default()).into()).unwrap()
}

fn at(address: u16) -> Trigger {
    Trigger::Execute { address, slot: None, bank: None }
}

fn write_to(space: Space, address: u16) -> Trigger {
    Trigger::Access {
        space,
        addresses: address..=address,
        bank: None,
        directions: &[Direction::Write],
    }
}

#[test]
fn a_breakpoint_stops_once_each_time_in_both_directions() {
    let mut engine = engine();
    engine.stop_on(at(MAIN + 14), None);
    for frame in 0..40 {
        assert_eq!(
            (engine.forward(Goal::Breakpoint), engine.machine().frame()),
            (MAIN + 14, frame)
        );
        assert!(!engine.machine().cpu().halted);
    }
    for frame in (0..39).rev() {
        assert_eq!(
            (engine.backward(Goal::Breakpoint), engine.machine().frame()),
            (MAIN + 14, frame)
        );
    }
    assert!(matches!(engine.run_backward(Goal::Breakpoint, &mut Unattended), Stop::StartOfHistory));
    assert_eq!(engine.machine().time(), 0);
}

#[test]
fn a_watchpoint_stops_after_the_write_and_backwards_before_it() {
    let mut engine = engine();
    engine.stop_on(write_to(Space::Memory, COUNTER), Some("value == 20 && old == 19"));
    assert_eq!((engine.forward(Goal::Breakpoint), engine.machine().peek(COUNTER)), (COUNT + 4, 20));
    engine.forward(Goal::Frames(100));
    assert_eq!(
        (engine.backward(Goal::Breakpoint), engine.machine().peek(COUNTER)),
        (COUNT + 3, 19)
    );
}

#[test]
fn points_inside_tight_loops_stop_at_their_own_pass() {
    // ld hl,0x2000; ld de,0xD000; ld bc,100; ldir; ld bc,0x6498; outi; jp nz,back; jr $
    let main = [
        &[0x21, 0x00, 0x20, 0x11, 0x00, 0xD0, 0x01, 100, 0, 0xED, 0xB0][..],
        &[0x01, 0x98, 100, 0xED, 0xA3, 0xC2, 0x5E, 0x00, 0x18, 0xFE],
    ];
    let read = |address| Trigger::Access {
        bank: None,
        space: Space::Memory,
        addresses: address..=address,
        directions: &[Direction::Read],
    };
    // HL after the stop, and after going back to it. The register write left the VRAM address at 0x1A0.
    let cases = [
        (write_to(Space::Memory, 0xD032), None, (0x2033, 0x2032)),
        (read(0x2070), None, (0x2071, 0x2070)),
        (write_to(Space::Vram, 0x01B0), None, (0x2075, 0x2074)),
        (write_to(Space::Port, 0x98), Some("b == 90"), (0x206E, 0x206D)),
        (at(MAIN + 9), Some("bc == 60"), (0x2028, 0x2028)),
        (at(MAIN + 16), Some("b == 60"), (0x208C, 0x208C)),
    ];
    for (trigger, condition, expected) in cases {
        let mut engine = engine_running(&main.concat());
        engine.stop_on(trigger, condition);
        engine.forward(Goal::Breakpoint);
        let after = engine.machine().cpu().hl();
        engine.forward(Goal::Frames(2));
        engine.backward(Goal::Breakpoint);
        assert_eq!((after, engine.machine().cpu().hl()), expected);
    }
}

#[test]
fn the_other_triggers_stop_where_they_say() {
    let cases = [
        (Trigger::Interrupt, "pc == 0x38 && line == 192"),
        (Trigger::Line(100), "line == 100 && tstates % 228 < 5"),
        (write_to(Space::VdpRegister, 1), "pc == 19"),
        (write_to(Space::Port, 0xA8), "pc == 8"),
        (write_to(Space::Vram, 0x01A2), "pc == 0x5D && frame == 1"),
    ];
    for (trigger, expected) in cases {
        let mut engine = engine();
        engine.stop_on(trigger, None);
        engine.forward(Goal::Breakpoint);
        assert_eq!(
            parse(expected).evaluate(&mut expression::Scope::new(engine.machine(), None)),
            Ok(1),
            "{expected}"
        );
    }
}

#[test]
fn next_passes_over_calls_block_moves_and_halts_and_comes_back() {
    let mut engine = engine();
    engine.forward(Goal::True(&parse("pc == 0x50")));
    let round = [3, 6, 9, 11, 13, 14, 0].map(|offset| MAIN + offset);
    let mut visited = vec![engine.machine().snapshot()];
    for pc in round {
        assert_eq!(engine.forward(Goal::Next), pc);
        visited.push(engine.machine().snapshot());
    }
    for snapshot in visited.iter().rev().skip(1) {
        engine.backward(Goal::Next);
        assert!(engine.machine().snapshot() == *snapshot);
    }
}

#[test]
fn the_backtrace_holds_after_going_back() {
    let mut engine = engine();
    engine.forward(Goal::Frames(50));
    engine.backward(Goal::True(&parse("pc == 0x73 && frame == 20")));
    let frames: Vec<_> = engine.backtrace().map(|frame| (frame.caller, frame.target)).collect();
    assert_eq!(frames, [(MAIN, COUNT)]);
    assert_eq!(engine.forward(Goal::Finish), MAIN + 3);
    engine.backward(Goal::Steps(1));
    assert_eq!(engine.backward(Goal::Finish), MAIN);
}

#[test]
fn who_finds_the_instruction_or_the_poke_and_moves_nothing() {
    let mut engine = engine();
    engine.forward(Goal::Frames(20));
    engine.apply(Action::Poke { address: 0xC800, value: 1 });
    engine.forward(Goal::Frames(20));
    let before = engine.machine().snapshot();
    let mut who = |space, address| engine.who(Byte::In(space, address), &mut Unattended).unwrap();
    assert!(matches!(
        who(Space::Memory, COUNTER),
        Some(Writer::Step(_, StepStart { pc: 0x73, .. }))
    ));
    assert!(matches!(who(Space::Vram, 0x01A1), Some(Writer::Step(_, StepStart { pc: 0x5B, .. }))));
    assert!(matches!(who(Space::Memory, 0xC800), Some(Writer::Poke(_))));
    assert!(who(Space::Memory, 0xC801).is_none());
    assert!(engine.machine().snapshot() == before);
}

/// 11 + 12 + 11 T-states by Zilog's tables and the M1 wait.
#[test]
fn a_call_costs_its_own_t_states_even_if_interrupted() {
    for (start, in_interrupts) in
        [("tstates > 50000", 0), ("tstates > 53370", 13 + 12 + 12 + 11 + 5 + 11)]
    {
        let mut engine = engine();
        engine.forward(Goal::True(&parse(start)));
        let pc = engine.machine().cpu().pc;
        let cost = engine.call(COUNT, None, &mut Unattended).unwrap();
        assert_eq!(
            (cost.own, cost.in_interrupts, engine.machine().cpu().pc),
            (34, in_interrupts, pc)
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(2017), failure_persistence: None, ..ProptestConfig::default() })]

    /// The program is random bytes, poked into RAM.
    #[test]
    fn back_and_forward_again_gives_the_identical_machine(
        code in prop::collection::vec(any::<u8>(), 200),
        keys in prop::collection::vec((1..3000u64, 0..88u8), 1..6),
        count in 1..6000u64,
    ) {
        let mut engine = engine();
        engine.forward(Goal::Frames(14));
        for (address, value) in (0xE000..).zip(code) {
            engine.apply(Action::Poke { address, value });
        }
        engine.apply(Action::SetRegister(Register::Pc, 0xE000));
        for (steps, key) in keys {
            engine.forward(Goal::Steps(steps));
            engine.apply(Action::Press(msx1_machine::Switch::key(key / 8, key % 8)));
        }
        let before = engine.machine().snapshot();
        engine.backward(Goal::Steps(count));
        prop_assert!(engine.machine().time() + 5 * count <= before.time());
        engine.forward(Goal::Steps(count));
        prop_assert!(engine.machine().snapshot() == before);
    }
}
