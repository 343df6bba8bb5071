//! `msx1 debug` with no window and no terminal.

use assert_cmd::assert::Assert;

use crate::folder::{Folder, STOP, cartridge};

const DEBUG: &str = "debug game.rom --headless";

fn piped(folder: &Folder, arguments: &str, commands: impl Into<Vec<u8>>) -> Assert {
    folder.msx1(arguments).write_stdin(commands).assert()
}

fn errors(outcome: Assert) -> String {
    String::from_utf8_lossy(&outcome.get_output().stderr).into_owned()
}

#[test]
fn a_script_and_a_pipe_give_the_same_statuses() {
    let folder = Folder::new();
    for (commands, status) in [
        ("watch 0xC000 if value == 0x5A\ncontinue\nassert pc == 0x4015\n", 0),
        ("frames 1\nassert 1 == 2\n", 1),
        ("frames 1\nuntil 0\n", 1),
        ("frames 1\nfrobnicate\n", 2),
        ("frames 1\nprint 1 +\n", 2),
    ] {
        folder.write("script", commands);
        let by_script =
            errors(folder.msx1(&format!("{DEBUG} --script script")).assert().code(status));
        let by_pipe = errors(piped(&folder, DEBUG, commands).code(status));
        assert_eq!(by_script.starts_with("script:2:"), status != 0, "{by_script}");
        assert_eq!(by_pipe.starts_with("standard input:2:"), status != 0, "{by_pipe}");
    }
}

#[test]
fn a_pipe_gets_only_the_replies_however_its_text_was_saved() {
    let folder = Folder::new();
    folder.write("script", "step\nprint 6 * 7\n");
    let replies = folder.bytes(&format!("{DEBUG} --script script"));
    assert!(String::from_utf8_lossy(&replies).contains("42"));
    let text = "\u{FEFF}STEP\r\n\r\nprint\t6 * 7";
    for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()] {
        piped(&folder, DEBUG, bytes).success().stdout(replies.clone()).stderr("");
    }
}

#[test]
fn only_an_interactive_session_goes_on_after_its_script() {
    let folder = Folder::new();
    folder.write("script", "frames 3\n");
    let script = format!("{DEBUG} --script script");
    piped(&folder, &script, "assert 0\n").success();
    piped(&folder, &format!("{script} --interactive"), "assert frame == 3\n").success();
    piped(&folder, &format!("{script} --interactive"), "assert frame == 4\n").code(1);
    piped(&folder, DEBUG, "quit\nassert 0\n").success();
}

#[test]
fn symbols_come_from_beside_the_rom_and_from_the_option() {
    let folder = Folder::new();
    folder.write("game.sym", "start EQU 04010H\n");
    folder.write("more symbols.txt", "score EQU 0C000H\n");
    let mut command = folder.msx1(DEBUG);
    command.args(["--symbols", "more symbols.txt"]);
    command.write_stdin("assert start == 0x4010 && score == 0xC000\n").assert().success();
    folder.refuses("debug --headless --symbols absent.sym", &["absent.sym"]);
    folder.refuses(&format!("{DEBUG} --script absent.txt"), &["absent.txt", "no such file"]);
}

#[test]
fn states_and_input_are_those_of_run() {
    let folder = Folder::new();
    folder.write("keys", "100 press space\n");
    folder.bytes("run game.rom --frames 50 --save-state early");
    let commands = "assert frame == 50\nframes 70\nsave late\n";
    piped(&folder, &format!("{DEBUG} --load-state early --input keys"), commands).success();
    let outputs = "--dump-ram - --state - ";
    assert!(
        folder.bytes(&format!("run game.rom --frames 130 --input keys {outputs}"))
            == folder.bytes(&format!("run game.rom --frames 10 --load-state late {outputs}"))
    );
}

#[test]
fn no_command_overwrites_a_rom() {
    let folder = Folder::new();
    folder.write("other.rom", cartridge(&[STOP]));
    let roms = || [folder.read("game.rom"), folder.read("other.rom")];
    let before = roms();
    for commands in ["save game.rom", "trace game.rom", "cartridge other.rom\nsave ./other.rom"] {
        let message = errors(piped(&folder, DEBUG, commands).code(2));
        assert!(message.contains("would overwrite"), "{message}");
    }
    assert!(roms() == before);
}

#[cfg(all(target_os = "linux", feature = "window"))]
#[test]
fn with_no_display_it_says_so_and_goes_on() {
    let message = errors(piped(&Folder::new(), "debug game.rom", "assert 1\n").success());
    assert!(message.contains("cannot open a window") && message.contains("headless"), "{message}");
}
