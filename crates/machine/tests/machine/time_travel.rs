//! History, and saving at any T-state.

use msx1_machine::History;
use msx1_machine::z80::Register;
use proptest::prelude::*;

use super::determinism::{program, seeded};
use super::*;

fn action() -> impl Strategy<Value = Action> {
    let switch = || prop::sample::select(Switch::all().collect::<Vec<_>>());
    prop_oneof![
        4 => switch().prop_map(Action::Press),
        2 => switch().prop_map(Action::Release),
        2 => (0xC000..0xC200u16, any::<u8>()).prop_map(|(address, value)| Action::Poke { address, value }),
        1 => any::<(u16, u8)>().prop_map(|(address, value)| Action::PokeVram { address, value }),
        2 => any::<u16>().prop_map(|value| Action::SetRegister(Register::De, value)),
        1 => Just(Action::Reset),
    ]
}

fn sound_of(machine: &mut Machine, end: Time) -> Vec<i16> {
    let mut samples = Vec::new();
    machine.take_samples(&mut samples);
    samples.clear();
    machine.run_until(end);
    machine.take_samples(&mut samples);
    samples
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_moment_comes_back_as_it_was(
        code in program(),
        script in prop::collection::vec((1..6 * FRAME, action()), 1..12),
        order in prop::collection::vec(any::<prop::sample::Index>(), 8),
    ) {
        let mut history = History::new(running(&code));
        let mut moments = Vec::new();
        for (wait, action) in script {
            history.run_until(history.machine().time() + wait);
            history.apply(action);
            moments.push((history.machine().snapshot(), history.machine().picture().clone()));
        }
        for index in order {
            let (snapshot, picture) = index.get(&moments);
            history.seek(snapshot.time());
            prop_assert!(history.machine().snapshot() == *snapshot);
            prop_assert!(snapshot.time() < FRAME || history.machine().picture() == picture);
        }
    }

    #[test]
    fn a_loaded_state_goes_on_like_the_unbroken_run(code in program(), time in 0..2 * FRAME) {
        let (mut unbroken, mut loaded) = (running(&code), running(&code));
        unbroken.set_sample_rate(Some(44_100));
        loaded.set_sample_rate(Some(44_100));
        unbroken.run_until(time);
        loaded.load_state(&unbroken.save_state()).unwrap();
        prop_assert!(sound_of(&mut loaded, 4 * FRAME) == sound_of(&mut unbroken, 4 * FRAME));
        prop_assert!(loaded.save_state() == unbroken.save_state());
        prop_assert!(loaded.picture() == unbroken.picture());
    }
}

#[test]
fn changing_the_past_forgets_what_was_done_later_but_not_what_was_planned() {
    let mut machine = running(&[]);
    machine.schedule(50 * FRAME, Action::Press(switch("a")));
    let mut history = History::new(machine);
    history.run_until(20 * FRAME);
    history.apply(Action::Press(switch("b")));
    history.run_until(60 * FRAME);
    history.seek(10 * FRAME);
    history.apply(Action::Press(switch("c")));
    history.seek(60 * FRAME);
    assert_eq!(
        ["a", "b", "c"].map(|key| history.machine().is_pressed(switch(key))),
        [true, false, true]
    );
}

#[test]
fn old_checkpoints_are_thinned_and_the_first_is_kept() {
    let mut machine = running(&[]);
    machine.set_drawing(false);
    let mut history = History::new(machine);
    history.run_until(20_000 * FRAME);
    let checkpoints_in = |frames: std::ops::Range<u64>| {
        let mut times: Vec<Time> =
            frames.map(|frame| history.checkpoint_for(frame * FRAME)).collect();
        times.dedup();
        times.len()
    };
    assert_eq!(history.start(), 0);
    assert!(checkpoints_in(0..20_000) <= 500);
    assert!(checkpoints_in(19_000..20_000) > 4 * checkpoints_in(0..1_000));
}

#[test]
fn forgetting_the_far_past_keeps_the_near_past_exact() {
    let mut history = History::new(running(&[0xDB, 0xA9, 0x4F, 0x09, 0x18, 0xFA]));
    let first = history.machine().frame() + 1;
    let mut moments = Vec::new();
    for frame in first..first + 100 {
        let action = if frame % 2 == 0 { Action::Press } else { Action::Release };
        history.schedule(frame * FRAME, action("0".parse().unwrap()));
        history.run_until(frame * FRAME + 100);
        history.forget_before(frame.saturating_sub(30) * FRAME);
        moments.push(history.machine().snapshot());
    }
    assert!(history.start() > 50 * FRAME && history.actions().count() <= 45);
    for moment in moments.iter().rev().take(30) {
        history.seek(moment.time());
        assert!(history.machine().snapshot() == *moment);
    }
}
