//! Input from files, sessions as replays, and missed frames.

use crate::rig::{Rig, has};

fn is_down(rig: &Rig, key: &str) -> bool {
    rig.console.machine().is_pressed(key.parse().unwrap())
}

#[test]
fn an_input_file_stays_due_through_later_changes_and_a_restart() {
    let mut rig = Rig::new();
    rig.host.put("keys.txt", "1 press q\r\n30 PRESS a\r\n40 release a\r\n");
    has(&rig.ok("input keys.txt"), &["Scheduled 2 events, up to frame 40; left out 1"]);
    rig.ok("poke score 1\nuntil frame == 35");
    assert!(is_down(&rig, "a") && !is_down(&rig, "q"));
    rig.ok("break wait if frame == 35\nrun");
    assert!(is_down(&rig, "a"));
    rig.host.put("bad.txt", "5 press a\n6 hold b\n");
    has(&rig.fails("input bad.txt", 2), &["bad.txt: line 2"]);
}

#[test]
fn an_input_file_is_played_whole_again_after_a_change_to_the_rom() {
    let mut rig = Rig::new();
    rig.host.put("keys.txt", "30 press a\n40 release a\n");
    rig.ok("input keys.txt\nuntil frame == 35\npress b\npoke rom double 0");
    rig.ok("break wait if frame == 36\nrun");
    assert!(is_down(&rig, "a") && !is_down(&rig, "b"));
}

#[test]
fn a_recorded_session_plays_to_the_same_machine() {
    let mut rig = Rig::with_code(&[0xFB, 0x76, 0x18, 0xFD], "");
    rig.ok("frames 20\ntap a\npress b\nframes 9\nrelease b\nframes 9\ntap c\nreverse-frames 9");
    let ((replay, is_exact), ram) = (rig.console.replay(), rig.console.machine().ram_dump());
    assert!(is_exact && replay.end_frame() == 45 && replay.events().len() == 4, "{replay}");
    rig.host.put("session.replay", replay.to_string());
    rig.ok("frames 99\ninput session.replay\nassert tstates == 0\nframes 45");
    assert!(rig.console.machine().ram_dump() == ram);

    // Another build takes its keys, and a poke is not in it.
    rig.ok("cartridge game.rom\ninput session.replay\nframes 30\npoke score 1");
    assert!(is_down(&rig, "b") && !rig.console.replay().1);
}

#[test]
fn a_frame_with_no_time_to_spare_fails_the_assertion_unless_it_is_of_the_start_up() {
    // Counting BC down from 0x1400 takes 2.6 frames.
    let delay = [0x01, 0x00, 0x14, 0x0B, 0x78, 0xB1, 0x20, 0xFB];
    // The delay; loop: ei; halt; ld a,(0xE000); or a; jr nz,loop; dec a; ld (0xE000),a; jr to the delay
    let rest = [0xFB, 0x76, 0x3A, 0x00, 0xE0, 0xB7, 0x20, 0xF8, 0x3D, 0x32, 0x00, 0xE0, 0x18, 0xEA];
    let mut rig = Rig::with_code(&[&delay[..], &rest].concat(), "");
    has(&rig.fails("frames 7\nassert no-missed-frames", 1), &["not yet"]);
    rig.ok("frames 43\nassert no-missed-frames");
    let failure = rig.fails("poke 0xE000 0\nframes 20\nassert no-missed-frames", 1);
    has(&failure, &["2 frames had no time to spare: 50, 51"]);
    rig.ok("assert no-missed-frames since 54");
    rig.fails("assert no-missed-frames since 51", 1);
}
