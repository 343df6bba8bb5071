use msx1_machine::Standard;

use super::*;
use crate::testing::machine_with;

/// Reads the keyboard without a break into a checksum, which it also plays and shows as the border.
/// So it matters on which T-state a key changes.
fn machine() -> Machine {
    #[rustfmt::skip]
    let code = [
        0xF3, 0x3E, 0x08, 0xD3, 0xAA,       // di; select the row of Space
        0xD3, 0xA0,                         // and the PSG's volume A
        0xDB, 0xA9, 0x4F, 0x09,             // loop: in a,(0A9h); ld c,a; add hl,bc
        0x7C, 0xD3, 0xA1, 0xD3, 0x99,       // H to the PSG,
        0x3E, 0x87, 0xD3, 0x99, 0x18, 0xF1, // and to the VDP's register 7; jr loop
    ];
    let mut machine = machine_with(&code, Standard::Ntsc);
    while !(0x4017..0x4025).contains(&machine.cpu().pc) {
        machine.run_frame();
    }
    machine
}

fn timeline() -> Timeline {
    Timeline::new(machine(), None)
}

fn run(timeline: &mut Timeline, frames: u64) {
    (0..frames).for_each(|_| timeline.run_frame());
}

fn hammer(timeline: &mut Timeline, frames: usize) {
    for action in [Action::Press, Action::Release].iter().cycle().take(frames) {
        timeline.input(action(Switch::SPACE));
        timeline.run_frame();
    }
}

#[test]
fn a_recording_with_rewinds_and_a_reset_ends_alike_however_it_is_played() {
    let mut live = timeline();
    hammer(&mut live, 5);
    live.start_recording();
    hammer(&mut live, 3);
    live.input(Action::Reset);
    run(&mut live, machine().frame());
    hammer(&mut live, 101);
    assert!(live.rewind(38));
    hammer(&mut live, 200);
    let (text, expected) =
        (live.recording().unwrap().to_string(), live.at_frame_start().save_state());
    assert!(text.contains(" reset\n"));

    let mut plain = machine();
    let replay = Replay::load(&text, &mut plain).unwrap();
    let mut again = Timeline::new(plain.clone(), Some(replay.clone()));
    replay.events().iter().for_each(|&(time, action)| plain.schedule(time, action));
    plain.run_until(replay.end_frame() * Standard::Ntsc.frame_length());
    assert!(plain.save_state() == expected, "as an input file");

    hammer(&mut again, 150);
    assert!(again.rewind(77));
    while again.is_replaying() {
        again.run_frame();
        again.run_ahead(2);
    }
    assert!(again.at_frame_start().save_state() == expected, "with rewind and run-ahead");
}

#[test]
fn rewinding_gives_each_frame_back_with_its_picture_down_to_the_first() {
    let mut timeline = timeline();
    let mut frames = Vec::new();
    for _ in 0..40 {
        hammer(&mut timeline, 1);
        frames.push((timeline.machine().snapshot(), timeline.machine().picture().clone()));
    }
    for (index, (snapshot, picture)) in frames.iter().enumerate().rev().skip(1) {
        assert!(timeline.rewind(1));
        assert!(timeline.machine().snapshot() == *snapshot, "{index}");
        assert!(index == 0 || timeline.machine().picture() == picture, "{index}");
    }
    assert!(!timeline.rewind(1));
}

#[test]
fn keys_are_as_the_player_holds_them_after_a_rewind() {
    for (then, now) in [(true, false), (false, true)] {
        let mut timeline = timeline();
        for is_down in [then, now] {
            timeline.input(if is_down { Action::Press } else { Action::Release }(Switch::SPACE));
            run(&mut timeline, 10);
        }
        timeline.rewind(15);
        assert_eq!(timeline.machine().is_pressed(Switch::SPACE), then);
        timeline.run_frame();
        assert_eq!(timeline.machine().is_pressed(Switch::SPACE), now);
    }
}

#[test]
fn rewinding_stops_at_the_start_of_a_recording() {
    let mut timeline = timeline();
    run(&mut timeline, 30);
    let start = timeline.frame();
    timeline.start_recording();
    run(&mut timeline, 30);
    timeline.rewind(1000);
    assert_eq!(timeline.recording().unwrap().end_frame(), start + 1);
    assert_eq!(timeline.frame(), start + 1);
}

#[test]
fn run_ahead_shows_the_future_and_leaves_state_and_sound_alone() {
    let [mut plain, mut ahead] = [timeline(), timeline()];
    let mut sounds = [Vec::new(), Vec::new()];
    for (timeline, sound) in [&mut plain, &mut ahead].into_iter().zip(&mut sounds) {
        timeline.machine_mut().set_sample_rate(Some(48_000));
        hammer(timeline, 3);
        timeline.machine_mut().take_samples(sound);
    }
    ahead.run_ahead(2);
    let foreseen = ahead.shown().picture().clone();
    for (timeline, sound) in [&mut plain, &mut ahead].into_iter().zip(&mut sounds) {
        run(timeline, 2);
        timeline.machine_mut().take_samples(sound);
    }
    assert!(foreseen == *plain.at_frame_start().picture() && ahead.future().is_none());
    assert!(ahead.machine().snapshot() == plain.machine().snapshot());
    assert!(sounds[0] == sounds[1] && sounds[0].iter().any(|&sample| sample != 0));
}
