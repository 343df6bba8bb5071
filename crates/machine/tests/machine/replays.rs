//! The replay file.

use msx1_machine::{Port, Replay, ReplayError, StateError, text};
use proptest::prelude::*;

use super::determinism::seeded;
use super::*;

fn machine(standard: Standard) -> Machine {
    Machine::new(Config::new(standard)).unwrap()
}

fn sample() -> Replay {
    let mut replay = Replay::starting_at(&machine(Standard::Ntsc));
    replay.record(2, &[Action::Press("a".parse().unwrap()), Action::Reset]);
    replay.record(5, &[Action::MoveMouse { port: Port::Two, right: -3, down: 4 }]);
    replay.record(9, &[]);
    replay
}

fn load(text: &str) -> Result<Replay, ReplayError> {
    Replay::load(text, &mut machine(Standard::Ntsc))
}

#[test]
fn a_replay_reads_back_however_it_was_saved() {
    let clean = sample().to_string();
    assert!(clean.contains("# start: 0\n# end: 10\n2 press a\n2 reset\n5 move mouse2 -3 4\n"));
    let untidy =
        format!("\u{FEFF}{}", clean.to_uppercase().replace(' ', " \t").replace('\n', " \r\n "));
    for saved in [clean, untidy] {
        assert!(load(&text::decode(saved.as_bytes())).unwrap() == sample());
    }
}

#[test]
fn a_line_added_after_the_end_moves_the_end() {
    assert_eq!(load(&format!("{}20 release a", sample())).unwrap().end_frame(), 21);
}

#[test]
fn a_refusal_gives_the_cause() {
    let text = sample().to_string();
    let cases = [
        ("1 press a".into(), "not a replay"),
        (text.replace("replay: 1", "replay: 2"), "format version 2"),
        (text.replace("# end", "# fin"), "no \"# end:\" line"),
        (text.replace("end: 10", "end: 99999999999999"), "expected a number up to"),
        (text.replace("machine: ntsc", "machine: pal"), "line 3: machine: expected ntsc"),
        (text.replace("press a", "press é"), "unknown key"),
        (text[..text.len() - 200].rsplit_once('\n').unwrap().0.into(), "cut short"),
    ];
    for (text, cause) in cases {
        let error = load(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let error = Replay::load(&text, &mut machine(Standard::Pal)).unwrap_err();
    assert!(
        matches!(error, ReplayError::State(StateError::Mismatch { part, .. }) if part == "machine")
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn an_altered_replay_is_refused_or_can_be_written_again(at in 0..400usize, noise in ".{0,6}") {
        let mut text = sample().to_string();
        text.replace_range(at..at + 1, &noise);
        if let Ok(replay) = load(&text) {
            prop_assert!(load(&replay.to_string()) == Ok(replay));
        }
    }
}
