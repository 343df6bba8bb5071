//! `run --replay`.

use msx1_machine::slots::Cartridge;
use msx1_machine::{Action, Config, Machine, Replay, Standard};

use crate::folder::{Folder, mystery_cartridge};

/// A folder with `game.replay`, which runs from frame 3 to 10 and presses Space on frame 5.
fn recorded() -> Folder {
    let folder = Folder::new();
    let mut config = Config::new(Standard::Pal);
    config.cartridges[0] = Some(Cartridge::new(folder.read("game.rom"), None).unwrap());
    let mut machine = Machine::new(config).unwrap();
    (0..3).for_each(|_| machine.run_frame());
    let mut replay = Replay::starting_at(&machine);
    replay.record(5, &[Action::Press("space".parse().unwrap())]);
    replay.record(9, &[]);
    folder.write("game.replay", replay.to_string());
    folder
}

#[test]
fn a_replay_needs_no_frame_count_and_is_an_input_file_too() {
    let folder = recorded();
    let state = |options: &str| {
        folder
            .msx1(&format!("run game.rom --machine pal {options} --state end"))
            .assert()
            .success();
        folder.read("end")
    };
    assert_eq!(state("--replay game.replay"), state("--input game.replay --frames 10"));
    assert_eq!(state("--replay game.replay --frames 4"), state("--input game.replay --frames 7"));
}

#[test]
fn a_replay_that_does_not_fit_is_refused_with_the_way_out() {
    let folder = recorded();
    folder.write("other.rom", mystery_cartridge());
    folder.write("keys.txt", "1 press a");
    let cases = [
        ("game.rom --replay game.replay", "give --machine pal"),
        ("other.rom --machine pal --replay game.replay", "as the cartridge ROM"),
        ("game.rom --replay keys.txt", "--input"),
        ("game.rom --machine pal --replay game.replay --state game.replay", "overwrite"),
    ];
    for (options, cause) in cases {
        let output = folder.msx1(&format!("run {options}")).assert().code(2).get_output().clone();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(cause), "{message}");
    }
}
