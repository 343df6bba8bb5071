//! `reload` and `run`.

use crate::rig::{Rig, game, has};

/// The same game with `bump` and `score` elsewhere, and with a delay before each call.
fn rebuild(rig: &mut Rig, symbols: &str) {
    let mut rom = game();
    rom[0x12..0x40].fill(0);
    let mut put = |at: usize, code: &[u8]| rom[at..][..code.len()].copy_from_slice(code);
    // nop; nop; call bump; jr wait
    put(0x12, &[0x00, 0x00, 0xCD, 0x00, 0x41, 0x18, 0xF8]);
    put(0x100, &[0x21, 0x40, 0xE0, 0x34, 0x7E, 0xC9]);
    rig.host.put("game.rom", rom);
    rig.host.put("game.sym", format!("main EQU 04010H\nwait EQU 04011H\n{symbols}"));
}

const MOVED: &str = "bump EQU 04100H\nscore EQU 0E040H\n";

#[test]
fn points_follow_code_and_data_that_have_moved_and_the_place_is_kept() {
    let mut rig = Rig::new();
    rig.ok("frames 5\npoke score 0\npress a\nbreak bump if peek(score) == 100\nwatch score if value == 150");
    rig.ok("commands 1 echo there\ncontinue");
    let frame = rig.console.machine().frame();
    rebuild(&mut rig, MOVED);
    let report = rig.ok("reload");
    has(
        &report,
        &["Breakpoint 1: 0x4100 <bump>", "write to 0xe040 <score>", "Back at breakpoint 1"],
    );
    rig.ok(&format!("assert pc == 0x4100 && frame == {frame} && peek(0xE040) == 100"));
    assert!(rig.console.machine().is_pressed("a".parse().unwrap()));
    has(&rig.ok("bt\ncontinue"), &["0x4014 <wait+3> called 0x4100 <bump>", "Watchpoint 2: 0xe040"]);
    has(&rig.ok("reverse-continue\nreverse-continue"), &["Breakpoint 1", "there"]);
}

#[test]
fn the_same_build_gives_the_same_machine() {
    let mut rig = Rig::new();
    rig.ok("tap a\nset hl = 21\ncall double\nfreeze 0xE100 5\nframes 20\nstep 9");
    let before = rig.state();
    rig.ok("reload");
    assert!(rig.state() == before);
}

#[test]
fn a_name_that_has_gone_is_reported_and_is_found_when_it_comes_back() {
    let mut rig = Rig::new();
    rig.ok("break bump\nbreak wait if peek(score) == 3\ncontinue\nwatch score");
    rebuild(&mut rig, "");
    has(
        &rig.ok("reload"),
        &["Breakpoint 1 is off", "\"bump\"", "Breakpoint 2 is off", "\"score\""],
    );
    has(&rig.ok("reload"), &["Watchpoint 3 is off"]);
    has(&rig.fails("enable\ncontinue", 1), &["no stop within the limit"]);
    rebuild(&mut rig, MOVED);
    has(&rig.ok("reload\ncontinue"), &["Breakpoint 1: 0x4100 <bump>\nAt"]);
}

#[test]
fn a_point_that_came_from_a_register_follows_the_nearest_name() {
    let mut rig = Rig::new();
    rig.ok("until bump\nbreak\nstep\nwatch hl");
    rebuild(&mut rig, MOVED);
    has(&rig.ok("reload\nbreakpoints"), &["1  0x4100 <bump>", "2  write to 0xe040 <score>"]);
}

#[test]
fn a_label_is_a_place_to_come_back_to_and_registers_are_not_set_again() {
    let mut rig = Rig::new();
    rig.ok("frames 5\ncall double\nframes 5\nuntil bump");
    rebuild(&mut rig, MOVED);
    has(&rig.ok("reload\nassert pc == bump"), &["is not repeated"]);
}

#[test]
fn a_build_that_cannot_be_used_changes_nothing() {
    let mut rig = Rig::new();
    rig.ok("break bump\ncontinue");
    let before = rig.state();
    rig.host.put("game.rom", "");
    has(&rig.fails("reload", 2), &["empty"]);
    assert!(rig.state() == before);
    has(&rig.ok("continue"), &["Breakpoint 1: 0x4020"]);
}

#[test]
fn a_run_goes_on_in_a_new_build() {
    let mut rig = Rig::new();
    rig.ok("frames 2\npoke score 0\nbreak bump if peek(score) == 50");
    rebuild(&mut rig, MOVED);
    rig.host.frames_to_build = Some(10);
    has(&rig.ok("continue\nassert pc == 0x4100 && peek(0xE040) == 50"), &["Reloaded"]);
}

#[test]
fn a_state_is_not_carried_into_other_code() {
    let mut rig = Rig::new();
    rig.ok("frames 9\nsave a.state\nload a.state\nframes 9");
    rebuild(&mut rig, MOVED);
    has(&rig.ok("reload\nassert tstates == 0"), &["starts afresh"]);
}

#[test]
fn cartridge_also_finds_the_points_again() {
    let mut rig = Rig::new();
    rig.ok("break bump slot 1");
    rebuild(&mut rig, MOVED);
    rig.ok("cartridge game.rom\ncontinue\nassert pc == 0x4100");
}

#[test]
fn run_starts_again_without_the_keys_that_were_pressed() {
    let mut rig = Rig::new();
    rig.ok("break bump slot 1\ncontinue");
    let first = rig.console.machine().time();
    rig.ok("press a\ncontinue\ncontinue\nrun");
    assert_eq!(rig.console.machine().time(), first);
    assert!(!rig.console.machine().is_pressed("a".parse().unwrap()));
}
