//! Battery saves, and what becomes of saves and states when things go wrong.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::folder::{Folder, STOP, cartridge};

const SIZE: usize = 2048;

/// Page 2 to slot 1, and the SRAM into it.
const OPEN_SRAM: &[u8] =
    &[0xDB, 0xA8, 0xE6, 0xCF, 0xF6, 0x10, 0xD3, 0xA8, 0x3E, 0x10, 0x32, 0x00, 0x70];

/// Fills the SRAM with one more than its first byte: `ld hl,0x8000`, `inc (hl)`, and an `ldir`.
const COUNT: &[u8] = &[0x21, 0x00, 0x80, 0x34, 0x11, 0x01, 0x80, 0x01, 0xFF, 0x07, 0xED, 0xB0];

const ONCE: &str = "once.rom --mapper ascii16-sram2";
const ALWAYS: &str = "always.rom --mapper ascii16-sram2";

/// With a cartridge that counts once, and one that never stops counting.
fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("once.rom", cartridge(&[&[0xF3], OPEN_SRAM, COUNT, STOP]));
    folder.write("always.rom", cartridge(&[&[0xF3], OPEN_SRAM, COUNT, &[0x18, 0xF2]]));
    folder
}

fn names(folder: &Folder, inner: &str) -> Vec<String> {
    let entries = fs::read_dir(folder.path(inner)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// A console that has been given `commands` and waits for more.
fn console(folder: &Folder, options: &str, commands: &str) -> Child {
    let mut program = folder.process(&format!("debug --headless {options}"));
    let piped = program.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "{commands}").unwrap();
    child
}

fn wait_for(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(120), "it never happened");
        sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_named_battery_goes_on_from_run_to_run() {
    let folder = folder();
    folder.bytes(&format!("run {ONCE} --frames 30"));
    assert!(!folder.path("data").exists(), "a run keeps nothing unless it is told to");
    for count in [0, 1] {
        folder.bytes(&format!("run {ONCE} --frames 30 --battery b"));
        assert_eq!(folder.read("b"), [count; SIZE]);
    }
    assert!(!folder.path("b.1.bak").exists());
}

#[test]
fn a_named_file_that_does_not_fit_is_refused() {
    let folder = folder();
    folder.write("b", "precious");
    folder.refuses(&format!("run {ONCE} --frames 30 --battery b"), &["b: ", "8 bytes", "2048"]);
    folder.refuses("run game.rom --frames 30 --battery b", &["no cartridge here has a battery"]);
    folder.refuses(&format!("run {ONCE} --frames 1 --battery c --wav c"), &["two outputs"]);
    assert_eq!(folder.read("b"), b"precious");
}

#[cfg(feature = "window")]
#[test]
fn a_damaged_save_in_the_data_folder_becomes_a_backup() {
    let folder = folder();
    let play = || {
        let outcome = folder.msx1(&format!("debug {ONCE}")).write_stdin("frames 30").assert();
        String::from_utf8_lossy(&outcome.success().get_output().stderr).into_owned()
    };
    play();
    play();
    let save = format!("data/msx1/batteries/{}", names(&folder, "data/msx1/batteries")[0]);
    assert_eq!(folder.read(&save), [1; SIZE]);
    folder.write(&save, "cut short");
    assert!(play().contains("the battery starts blank"));
    assert_eq!(folder.read(&save), [0; SIZE]);
    assert_eq!(folder.read(save + ".1.bak"), b"cut short");
}

#[test]
fn going_back_keeps_the_newer_save() {
    let ways = ["save s\nframes 30\nload s", "frames 30\nreverse-frames 30"];
    for commands in ways {
        let folder = folder();
        folder.write("b", [4; SIZE]);
        let arguments = format!("debug --headless {ONCE} --battery b");
        folder.msx1(&arguments).write_stdin(commands).assert().success();
        assert_eq!((folder.read("b"), folder.read("b.1.bak")), (vec![4; SIZE], vec![5; SIZE]));
    }
    let folder = folder();
    folder.bytes(&format!("run {ONCE} --frames 30 --save-state old"));
    folder.write("b", [9; SIZE]);
    folder.msx1(&format!("run {ONCE} --frames 1 --load-state old --battery b")).assert().success();
    assert_eq!((folder.read("b"), folder.read("b.1.bak")), (vec![0; SIZE], vec![9; SIZE]));
}

#[test]
fn a_failing_disk_is_reported_once_and_tried_again() {
    let folder = folder();
    let mut child = console(&folder, &format!("{ONCE} --battery later/b"), "frames 30");
    let mut messages = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(messages.next().unwrap().contains("not saved, still trying: cannot write later/b"));
    sleep(Duration::from_millis(600));
    fs::create_dir(folder.path("later")).unwrap();
    assert!(messages.next().unwrap().contains("written now"));
    assert_eq!(folder.read("later/b"), [0; SIZE]);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_save_by_another_program_is_kept() {
    let folder = folder();
    let mut child = console(&folder, &format!("{ONCE} --battery b"), "frames 30");
    wait_for(|| fs::read(folder.path("b")).is_ok_and(|save| save == [0; SIZE]));
    folder.write("b", [7; SIZE]);
    writeln!(child.stdin.as_mut().unwrap(), "reset\nframes 30").unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!((folder.read("b"), folder.read("b.1.bak")), (vec![1; SIZE], vec![7; SIZE]));
}

#[test]
fn only_abandoned_drafts_are_swept() {
    let folder = folder();
    for name in [".msx1-dead.draft", ".msx1-live.draft", ".msx1-notes"] {
        folder.write(name, "half");
    }
    let live = fs::File::open(folder.path(".msx1-live.draft")).unwrap();
    live.lock().unwrap();
    folder.bytes("run --frames 1 --save-state s");
    assert_eq!(names(&folder, ".")[..2], [".msx1-live.draft", ".msx1-notes"]);
}

/// Each run loads the state and the battery, runs a frame and saves both, so it is mostly saving.
#[cfg(unix)]
#[test]
fn two_hundred_kills_damage_nothing() {
    let folder = folder();
    folder.bytes(&format!("run {ALWAYS} --frames 30 --save-state s --battery b"));
    let run = format!("run {ALWAYS} --frames 1 --load-state s --save-state s --battery b");
    let drafts = || names(&folder, ".").into_iter().filter(|name| name.ends_with(".draft"));

    let mut seed = 6_u32;
    let mut lifetime = Duration::from_millis(20);
    let (mut kills, mut kills_in_a_write, mut changes) = (0, 0, 0);
    while kills < 200 {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let (state, old_drafts) = (folder.read("s"), drafts().collect::<Vec<_>>());
        let mut child = folder.process(&run).stderr(Stdio::null()).spawn().unwrap();
        sleep(lifetime.mul_f64(0.5 + f64::from(seed) / f64::from(u32::MAX) / 2.0));
        child.kill().unwrap();
        let status = child.wait().unwrap();
        assert!(matches!(status.code(), None | Some(0)), "{status}");
        // The moments close in on the end of a run, however fast this computer is.
        lifetime = lifetime.mul_f64(if status.success() { 0.9 } else { 1.05 });
        kills += usize::from(!status.success());
        kills_in_a_write += usize::from(drafts().any(|name| !old_drafts.contains(&name)));
        changes += usize::from(!status.success() && folder.read("s") != state);

        folder.bytes(&format!("run {ALWAYS} --frames 0 --load-state s"));
        let backups = names(&folder, ".").into_iter().filter(|name| name.ends_with(".bak"));
        for save in backups.chain(["b".into()]).map(|name| folder.read(name)) {
            // A frame may end in the middle of a fill.
            let steps = save.windows(2).filter(|pair| pair[0] != pair[1]).count();
            assert!(save.len() == SIZE && steps <= 1, "after {kills} kills: {save:?}");
        }
    }
    println!("{kills_in_a_write} kills left a draft; {changes} came after the state was replaced");
    assert!(kills_in_a_write > 0, "no kill came in the middle of a write");
    folder.msx1(&run).assert().success();
    assert!(drafts().all(|name| folder.read(name).is_empty()), "drafts are swept");
}
