//! What survives going to another state, and the quick state.

use msx1_machine::slots::{Cartridge, Mapper};
use msx1_machine::{
    Controller, History, Outputs, Part, Port, RamFill, Replay, RollbackStates, StateError, vdp,
};

use super::media_states::{altered, value_of};
use super::*;

fn machine(change: impl FnOnce(&mut Config)) -> Machine {
    let mut config = Config::new(Standard::Ntsc);
    change(&mut config);
    Machine::new(config).unwrap()
}

/// Plays the SCC, the PSG and the key click at once, and keeps changing all three.
fn noisy() -> Machine {
    let psg = |register, value| [out(0xA0, register), out(0xA1, value)].concat();
    let scc = [(0x9000, 0x3F), (0x9801, 0x7F), (0x9809, 0x90), (0x988A, 15), (0x988F, 1)];
    let start = [out(0xAB, 0x82), out(0xA8, 0xD0), psg(7, 0xB6), psg(8, 15), out(0xA0, 0)].concat();
    // `inc c`, `ld a,c`, and A to the PSG's period, the SCC's and the click; `djnz $`; again.
    let changing = [0x0C, 0x79, 0xD3, 0xA1, 0x32, 0x80, 0x98, 0xD3, 0xAA, 0x10, 0xFE, 0x18, 0xF3];
    let mut code =
        [start, scc.map(|(at, value)| store(at, value)).concat(), changing.into()].concat();
    code.resize(0x8000, 0);
    machine(|config| {
        config.bios = Bios::new(code, None).unwrap();
        config.cartridges[0] = Cartridge::new(vec![0; 0x20000], Some(Mapper::KonamiScc)).ok();
    })
}

fn sound_of_a_frame(machine: &mut Machine) -> [Vec<i16>; 2] {
    let mut live = Vec::new();
    machine.run_frame();
    machine.take_samples(&mut live);
    [live, machine.take_recorded_samples()]
}

#[test]
fn sound_across_a_quick_state_is_exact() {
    let [mut plain, mut ahead] = [noisy(), noisy()];
    let mut state = vec![0xEE; ahead.quick_state_size()];
    let ram = ahead.slots().ram().as_ptr();
    for frame in 0..40 {
        for machine in [&mut plain, &mut ahead] {
            machine.set_sample_rate(Some(47_900 + 7 * frame));
            machine.set_recording_rate(Some(44_100));
        }
        let sound = sound_of_a_frame(&mut plain);
        assert!(sound[0].iter().any(|&sample| sample.abs() > 1000));
        assert!(sound_of_a_frame(&mut ahead) == sound, "frame {frame}");
        if frame % 9 == 5 {
            plain.apply(Action::Reset);
            ahead.apply(Action::Reset);
        }
        ahead.save_quick_state(&mut state).unwrap();
        sound_of_a_frame(&mut ahead);
        sound_of_a_frame(&mut ahead);
        ahead.load_quick_state(&state).unwrap();
    }
    assert!(ahead.snapshot() == plain.snapshot());
    assert_eq!((ahead.quick_state_size(), ahead.slots().ram().as_ptr()), (state.len(), ram));
}

#[test]
fn a_quick_state_has_no_stale_bytes_and_is_only_for_its_own_machine() {
    let mut machine = noisy();
    machine.run_frame();
    let [zeros, ones] = [0, 0xFF].map(|filler| {
        let mut state = vec![filler; machine.quick_state_size()];
        machine.save_quick_state(&mut state).unwrap();
        state
    });
    assert!(zeros == ones);
    machine.set_sample_rate(Some(48_000));
    let mut reused = ones;
    machine.save_quick_state(&mut reused).unwrap();
    assert!(reused != zeros);
    machine.set_sample_rate(None);
    let [mut fresh, mut reused] = [vec![0xFF; zeros.len()], reused];
    [&mut fresh, &mut reused].into_iter().for_each(|it| machine.save_quick_state(it).unwrap());
    assert!(fresh == reused, "a shorter state clears the end of a longer one");
    assert!(machine.save_quick_state(&mut [0; 9000]).is_err());
    assert!(matches!(running(&[]).load_quick_state(&zeros), Err(StateError::Damaged(_))));
    assert!(matches!(machine.load_quick_state(&zeros[..5000]), Err(StateError::Damaged(_))));
    assert_eq!(machine.load_quick_state(&machine.save_state()), Err(StateError::NotAState));
}

#[test]
fn a_rollback_state_loads_as_the_state_file_of_that_instant_does() {
    let [mut saved, mut from_rollback, mut from_file] = [(); 3].map(|()| {
        let mut machine = noisy();
        machine.set_sample_rate(Some(48_000));
        machine
    });
    let states = RollbackStates::new(&saved);
    let mut state = vec![0; states.size()];
    saved.run_until(3 * FRAME);
    states.save(&saved, [0; 16], &mut state).unwrap();

    from_rollback.load_state(&state).unwrap();
    from_file.load_state(&saved.save_state()).unwrap();
    assert!(from_rollback.save_state() == saved.save_state());
    assert!(sound_of_a_frame(&mut from_rollback) == sound_of_a_frame(&mut from_file));
    assert!(matches!(running(&[]).part_needed_for(&state), Some(Part::Cartridge(..))));
    assert!(matches!(from_file.load_state(&state[..20_000]), Err(StateError::Damaged(_))));
}

/// The mixer would make room for all the samples up to the chip's next step.
#[test]
fn a_state_whose_scc_is_ahead_of_the_cpu_is_refused() {
    let mut machine = noisy();
    let state = altered(&machine.save_state(), |message| {
        let scc = value_of(message, "scc");
        let time = scc + value_of(&message[scc..][..8], "time");
        message.splice(time..=time, [0xCF].into_iter().chain((1_u64 << 37).to_be_bytes()));
    });
    assert!(matches!(machine.load_state(&state), Err(StateError::Damaged(_))));
}

#[test]
fn outputs_survive_every_jump_and_each_is_counted() {
    let mut outputs = Outputs::NONE;
    (outputs.sample_rate, outputs.recording_rate) = (Some(48_000), Some(44_100));
    (outputs.port_trace, outputs.sound_log) = (true, true);
    let (snapshot, state) = (noisy().snapshot(), noisy().save_state());
    let ways: [&dyn Fn(&mut History); 4] = [
        &|history| history.machine_mut().restore(&snapshot).unwrap(),
        &|history| history.machine_mut().load_state(&state).unwrap(),
        &|history| history.seek(FRAME),
        &|history| history.replace_machine(running(&[])),
    ];
    for jump in ways {
        let mut history = History::new(noisy());
        history.machine_mut().set_outputs(outputs);
        history.run_until(3 * FRAME);
        assert_eq!(history.machine().jumps(), 0);
        jump(&mut history);
        assert_eq!((history.machine().outputs(), history.machine().jumps()), (outputs, 1));
    }
}

#[test]
fn planned_input_survives_replacing_the_machine() {
    let (a, b) = (switch("a"), switch("b"));
    let mut planned = running(&[]);
    let power_on = planned.save_state();
    planned.plan_input([(0, Action::Press(a)), (5 * FRAME, Action::Press(b))]);
    let mut history = History::new(planned);
    let ways: [&dyn Fn(&Machine) -> Machine; 2] = [&|_| running(&[]), &|machine| {
        let mut loaded = machine.clone();
        loaded.load_state(&power_on).unwrap();
        loaded
    }];
    for replacement in ways {
        history.run_until(9 * FRAME);
        history.replace_machine(replacement(history.machine()));
        assert!(history.machine().is_pressed(a) && !history.machine().is_pressed(b));
        assert_eq!(history.actions().count(), 1);
        history.run_until(5 * FRAME);
        assert!(history.machine().is_pressed(b));
    }
}

#[test]
fn a_run_in_pieces_equals_the_unbroken_run_for_every_source_of_input() {
    let moved = Action::MoveMouse { port: Port::One, right: 10, down: 0 };
    let events = [(2 * FRAME, Action::Reset), (30 * FRAME, moved), (30 * FRAME, moved)];
    let piece = |state: Option<&[u8]>, end: u64| {
        let mut machine = machine(|config| config.controllers[0] = Controller::Mouse);
        state.inspect(|state| machine.load_state(state).unwrap());
        machine.plan_typing("ab", Some(25)).unwrap();
        machine.plan_input(events);
        machine.run_until(end * FRAME);
        machine.save_state()
    };
    let whole = piece(None, 60);
    for seam in [2, 24, 25, 27, 30, 50] {
        assert!(piece(Some(&piece(None, seam)), 60) == whole, "frame {seam}");
    }
}

#[test]
fn a_state_names_the_part_that_it_needs() {
    type Change = fn(&mut Config);
    let cases: [(Change, Part); 3] = [
        (
            |it| it.controllers[1] = Controller::Mouse,
            Part::Controller(Port::Two, Controller::Mouse),
        ),
        (|it| it.ram_size = 0x4000, Part::RamSize(0x4000)),
        (
            |it| it.sprite_counter = vdp::SpriteCounter::PerLine,
            Part::SpriteCounter(vdp::SpriteCounter::PerLine),
        ),
    ];
    for (change, part) in cases {
        let (saved, mut usual) = (machine(change), machine(|_| {}));
        let replay = Replay::starting_at(&saved).to_string();
        assert!(matches!(usual.load_state(&saved.save_state()), Err(StateError::Mismatch { .. })));
        assert_eq!(usual.part_needed_for(&saved.save_state()), Some(part.clone()));
        assert_eq!(Replay::part_needed_for(&replay, &usual), Some(part));
        assert!(saved.part_needed_for(&usual.save_state()).is_some());
    }
}

#[test]
fn a_state_overrides_a_detected_mapper_but_not_a_chosen_one() {
    let with = |mapper| {
        let image = [&b"AB\x10\x40"[..], &[0; 0x1FFFC]].concat();
        machine(|config| config.cartridges[0] = Some(Cartridge::new(image, mapper).unwrap()))
    };
    let state = with(Some(Mapper::KonamiScc)).save_state();
    let mut detected = with(None);
    detected.load_state(&state).unwrap();
    assert_eq!(detected.config().cartridges[0].as_ref().unwrap().mapper(), Mapper::KonamiScc);
    assert!(with(Some(Mapper::Ascii16)).load_state(&state).is_err());
    assert!(with(None).load_state(&with(Some(Mapper::Ascii8Sram8)).save_state()).is_err());
}

#[test]
fn ram_is_filled_as_asked() {
    let ram = |name: &str| {
        let fill: RamFill = name.parse().unwrap();
        assert_eq!(fill.to_string(), name);
        machine(|config| config.ram_fill = fill).ram_dump()
    };
    assert!(ram("ff") == [0xFF; 0x10000] && ram("00") == [0; 0x10000]);
    assert!(ram("random:1") == ram("random:1") && ram("random:1") != ram("random:2"));
    // The SHA-1 of sixteen zero bytes.
    assert_eq!(ram("random:0")[..4], [0xE1, 0x29, 0xF2, 0x7C]);
    assert!("random".parse::<RamFill>().is_err());
}
