//! `debug --watch`, `--record` and `--replay`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use crate::folder::{Folder, cartridge};

/// Counts frames in a word at `counter`, in a routine after so many `nop`s.
fn build(folder: &Folder, nops: usize, counter: u16) -> Vec<u8> {
    let [low, high] = counter.to_le_bytes();
    // ld hl,0; loop: ld (counter),hl; ei; halt; the nops; tick: inc hl; jr loop
    let start = [0x21, 0, 0, 0x22, low, high, 0xFB, 0x76];
    folder.write("game.sym", format!("tick equ {}\ncounter equ {counter}\n", 0x4018 + nops));
    cartridge(&[&start, &vec![0; nops], &[0x23, 0x18, (-8 - nops as i8) as u8]])
}

#[test]
fn a_new_build_is_loaded_unasked_and_half_of_one_is_not() {
    let folder = Folder::new();
    folder.write("game.rom", build(&folder, 0, 0xC000));
    let mut command = folder.process("debug game.rom --headless --watch");
    let mut program = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (program.stdin.take().unwrap(), program.stdout.take().unwrap());
    let mut lines = BufReader::new(output).lines().map(Result::unwrap);
    let mut read_to = |text: &str| lines.find(|line| line.contains(text)).unwrap();

    writeln!(input, "break tick if peek16(counter) == 300\ncontinue").unwrap();
    read_to("<tick>  inc hl");
    let rom = build(&folder, 5, 0xC100);
    // This half has no code, and would lose the breakpoint.
    folder.write("game.rom", [&rom[..0x10], &[0; 0x1FF0]].concat());
    thread::sleep(Duration::from_millis(250));
    folder.write("game.rom", &rom);
    assert!(read_to("Back at breakpoint 1").starts_with("Reloaded"));
    writeln!(input, "assert pc == 0x401D && peek16(0xC100) == 300").unwrap();
    drop(input);
    assert!(program.wait().unwrap().success());
}

#[test]
fn there_must_be_a_file_to_watch_or_reload() {
    let folder = Folder::new();
    folder.refuses("debug --headless --watch", &["--watch needs a file"]);
    folder.write("script", "reload");
    folder.refuses("debug --headless --script script", &["no file has been loaded"]);
}

#[test]
fn a_recorded_session_is_a_replay_for_run_and_debug() {
    let folder = Folder::new();
    folder.write("script", "frames 30\ntap space\ntap right 20\nframes 30\nexport ram first.ram");
    folder.bytes("debug --headless --script script --record session.replay");
    folder.bytes("run --replay session.replay --dump-ram second.ram");
    folder.write("script", "frames 92\nexport ram third.ram");
    folder.bytes("debug --headless --script script --replay session.replay");
    assert!(
        ["second.ram", "third.ram"].map(|it| folder.read(it))
            == [(); 2].map(|()| folder.read("first.ram"))
    );

    folder.write("script", "frames 30\npoke 0xF000 1");
    folder.remarks("debug --headless --script script --record poked.replay", &["does not end as"]);
    folder.refuses("debug game.rom --headless --record game.rom", &["overwrite the input"]);
}
