use msx1_machine::{FrozenByte, History, Replay, input_file};

use super::*;

fn freeze(address: u16, value: u8) -> Action {
    Action::Freeze(FrozenByte { address, value })
}

/// RAM in pages 2 and 3, and then `LD A,(0xE000)`, `INC A` and `LD (0xE000),A` for ever.
fn counting() -> Machine {
    running(&repeating(&out(0xA8, 0xF0), &[0x3A, 0x00, 0xE0, 0x3C, 0x32, 0x00, 0xE0]))
}

/// The PPI starts with its ports as inputs.
fn out(port: u8, value: u8) -> Vec<u8> {
    [super::out(0xAB, 0x82), super::out(port, value)].concat()
}

#[test]
fn a_frozen_byte_is_put_back_as_each_frame_starts_until_it_is_unfrozen() {
    let mut machine = counting();
    machine.apply(freeze(0xE000, 7));
    for _ in 0..5 {
        machine.run_until(machine.time() + 1000);
        assert_ne!(machine.peek(0xE000), 7, "the program's writes go through");
        machine.run_frame();
        assert_eq!(machine.peek(0xE000), 7);
    }
    machine.apply(Action::Unfreeze(0xE000));
    machine.run_frame();
    assert_ne!(machine.peek(0xE000), 7);
    assert_eq!(machine.frozen().count(), 0);
}

#[test]
fn it_is_the_rams_byte_whichever_slot_is_selected() {
    let mut machine = running_with(&[], |config| config.ram_size = 0x4000);
    machine.apply(freeze(0xC000, 1));
    machine.apply(freeze(0xBFFF, 2));
    machine.run_frame();
    assert_eq!((machine.peek(0xC000), machine.ram_byte(0xC000)), (0xFF, Some(1)));
    assert_eq!(machine.ram_byte(0xBFFF), None);
}

#[test]
fn clearing_ram_with_ldir_does_not_spread_a_frozen_value() {
    // LD HL,0xC000; LD DE,0xC001; LD BC,0x1FFF; LD (HL),0; LDIR
    let clear = [0x21, 0x00, 0xC0, 0x11, 0x01, 0xC0, 0x01, 0xFF, 0x1F, 0x36, 0x00, 0xED, 0xB0];
    let mut machine = running(&[&out(0xA8, 0xF0)[..], &clear].concat());
    let mut trial = machine.clone();
    trial.run_frame();
    let next_to_be_copied = trial.cpu().hl();
    machine.apply(freeze(next_to_be_copied, 9));
    machine.run_until(5 * FRAME);
    let left: Vec<_> = (0xC000..0xE000).filter(|&address| machine.peek(address) != 0).collect();
    assert_eq!(left, [next_to_be_copied]);
}

#[test]
fn a_byte_that_hl_never_leaves_waits_only_one_frame() {
    // LD HL,0xE000, and then LD (HL),0 for ever.
    let start = [&out(0xA8, 0xF0)[..], &[0x21, 0x00, 0xE0]].concat();
    let mut machine = running(&repeating(&start, &[0x36, 0x00]));
    machine.apply(freeze(0xE000, 9));
    let seen = [(); 4].map(|()| {
        machine.run_frame();
        machine.peek(0xE000)
    });
    assert_eq!(seen, [0, 9, 0, 9]);
}

#[test]
fn the_bios_and_basic_find_all_ram_with_the_bytes_that_they_test_frozen() {
    const BOTTOM: u16 = 0xFC48;
    let mut machine = Machine::new(Config::new(Standard::Ntsc)).unwrap();
    (0x80..0xC0).for_each(|page| machine.apply(freeze(page << 8, 0)));
    machine.run_until(60 * FRAME);
    assert_eq!([machine.peek(BOTTOM), machine.peek(BOTTOM + 1)], [0x00, 0x80]);
}

#[test]
fn a_run_is_the_same_however_it_is_cut_or_rewound() {
    let script = "1 freeze 0xE000 5\n3 freeze $e001 0xFF\n3 FREEZE 57344 6\n6 unfreeze E000h";
    let events = input_file::parse(script, Standard::Ntsc).unwrap();
    let mut start = counting();
    start.plan_input(&events[..]);
    let mut whole = start.clone();
    whole.run_until(8 * FRAME);
    assert!(whole.frozen().eq([FrozenByte { address: 0xE001, value: 0xFF }]));

    for piece in [997, FRAME / 3, FRAME] {
        let mut machine = start.clone();
        for end in (0..8 * FRAME).step_by(piece as usize) {
            machine.run_until(end);
            if piece == FRAME {
                machine.load_state(&machine.save_state()).unwrap();
            }
        }
        machine.run_until(8 * FRAME);
        assert!(machine.snapshot() == whole.snapshot(), "pieces of {piece}");
    }
    let mut history = History::new(start);
    history.run_until(8 * FRAME);
    history.seek(2 * FRAME);
    assert!(history.machine().frozen().eq([FrozenByte { address: 0xE000, value: 5 }]));
    history.run_until(8 * FRAME);
    assert!(history.machine().snapshot() == whole.snapshot());
}

#[test]
fn a_replay_has_those_of_its_start_and_those_that_come_later() {
    let mut machine = counting();
    machine.apply(freeze(0xE000, 1));
    let mut replay = Replay::starting_at(&machine);
    replay.record(2, &[freeze(0xE123, 200), Action::Unfreeze(0xE000)]);
    let (text, mut other) = (replay.to_string(), counting());
    assert!(text.contains("\n2 freeze 0xE123 200\n2 unfreeze 0xE000\n"));
    assert_eq!(Replay::load(&text, &mut other).unwrap().events(), replay.events());
    assert!(other.frozen().eq(machine.frozen()));
}

#[test]
fn the_most_that_can_be_frozen_fit_in_a_quick_state() {
    let mut machine = counting();
    let mut state = vec![0; machine.quick_state_size()];
    (0xFF00..=0xFFFF).for_each(|address| machine.apply(freeze(address, 0xFF)));
    machine.save_quick_state(&mut state).unwrap();
    let mut other = counting();
    other.load_quick_state(&state).unwrap();
    assert_eq!(other.frozen().count(), FrozenByte::LIMIT);
}

#[test]
fn numbers_are_read_in_the_usual_spellings() {
    for text in ["0xE00A=16", "57354=0x10", " $e00a = $10", "&HE00A=&h10", "e00ah=10H", "E00A=16"] {
        assert_eq!(text.parse(), Ok(FrozenByte { address: 0xE00A, value: 16 }), "{text}");
    }
    for text in ["", "0xE000", "=1", "0x10000=1", "0xE000=256", "0xE000=-1", "lives=3", "1=2=3"] {
        assert!(text.parse::<FrozenByte>().is_err(), "{text}");
    }
}
