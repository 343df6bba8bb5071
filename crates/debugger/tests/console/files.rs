use msx1_debugger::pictures;

use crate::rig::{Rig, game, has};

#[test]
fn paths_are_relative_to_their_script() {
    let mut rig = Rig::new();
    rig.host.put("sub/my game.rom", game());
    rig.host.put("sub/my game.SYM", "other EQU 01234H\n");
    rig.host.put("sub/a.msxtest", "cartridge \"my game.rom\"\nexport 0x4000..0x4001 out.bin");
    rig.ok("source sub/a.msxtest\nassert other == 0x1234 && tstates == 0");
    assert_eq!(rig.host.get("sub/out.bin").len(), 2);
}

#[test]
fn a_state_comes_back_and_a_refused_one_changes_nothing() {
    let mut rig = Rig::new();
    rig.ok("frames 3\nsave a.state\nframes 3");
    let (saved, before) = (rig.host.get("a.state"), rig.state());
    rig.host.put("cut.state", &saved[..saved.len() - 1]);
    has(&rig.fails("load cut.state", 2), &["cut.state", "damaged"]);
    assert!(rig.state() == before);
    rig.ok("reverse-frames 5\nload a.state");
    assert!(rig.state() == saved);
}

#[test]
fn the_screen_is_compared_and_blessed() {
    let mut rig = Rig::new();
    has(&rig.fails("frames 3\nassert screen s.png", 1), &["there is no s.png", "--bless"]);
    rig.host.blesses = true;
    rig.ok("assert screen s.png");
    rig.host.blesses = false;
    rig.ok("assert screen s.png");
    let report = rig.fails("call WRTVDP b=0x18 c=7\nframes 2\nassert screen s.png", 1);
    has(&report, &["differs from s.png", "see s.diff.png"]);
    assert!(rig.host.get("s.diff.png").starts_with(b"\x89PNG"));
}

#[test]
fn a_screenshot_is_the_same_with_drawing_off() {
    let mut rig = Rig::new();
    let mut drawn = rig.console.machine().clone();
    drawn.set_drawing(true);
    rig.ok("frames 70\nscreenshot s.png");
    drawn.run_until(rig.console.machine().time());
    assert!(rig.host.get("s.png") == pictures::screenshot(&drawn));
}

#[test]
fn a_trace_has_a_line_for_each_step() {
    let mut rig = Rig::new();
    has(&rig.ok("until bump\ntrace t.txt\nstep 3\ntrace off\nstep"), &["Traced 3 steps"]);
    let trace = String::from_utf8(rig.host.get("t.txt")).unwrap();
    assert_eq!(trace.lines().count(), 3);
    has(trace.lines().nth(1).unwrap(), &["inc (hl)"]);
}
