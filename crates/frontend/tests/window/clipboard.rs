//! Pasting from another program, and copying to it.

use std::fs;
use std::process::Stdio;

use msx1_machine::Standard;

use crate::desktop::{Desktop, Process, wait_for};
use crate::game::Game;
use crate::hotkeys::press;
use crate::playing::wait_for_title;

const READ: &str = "xclip -selection clipboard -out";

/// Has another program hold `text` on the clipboard.
fn offer(desktop: &Desktop, text: &str) -> Process {
    fs::write(desktop.path("offered"), text).unwrap();
    let mut command = desktop.command("xclip");
    command.args(["-selection", "clipboard", "-quiet", "offered"]);
    let owner = Process::spawn(command.stdout(Stdio::null()).stderr(Stdio::null()));
    wait_for("the clipboard", || desktop.try_run(READ).filter(|it| it == text.trim()));
    owner
}

fn start_basic(desktop: &Desktop) -> Game<'_> {
    Game::open(desktop, Standard::Ntsc, &["--no-cartridge", "--mute", "--scale", "1"])
}

pub fn a_pasted_listing_runs_and_its_output_is_copied(desktop: &Desktop) {
    let (_manager, game) = (desktop.start_window_manager(), start_basic(desktop));
    let sums: String = (1..=300).map(|it| format!("{it}\tS=S+{it}\r\n")).collect();
    let _owner = offer(desktop, &format!("{sums}400 CLS:KEY OFF:?“Sum ♥é”;S\r\nRUN\r\n"));
    // Ctrl and Shift stay down, as fingers leave them.
    desktop.run("xdotool keydown Control_L keydown Shift_L key v");
    wait_for_title(&game, "pasted");
    wait_for("the program's output", || {
        desktop.run("xdotool key c");
        desktop.try_run(READ).filter(|text| text == "Sum ♥é 45150\nOk")
    });
}

pub fn a_clipboard_that_cannot_be_typed_gives_a_message(desktop: &Desktop) {
    let game = start_basic(desktop);
    press(&game, "ctrl+shift+v");
    wait_for_title(&game, "the clipboard has no text");
    for (text, message) in [("5€".into(), "? stands for '€'"), ("x".repeat(3 << 20), "over 256 KB")]
    {
        let _owner = offer(desktop, &text);
        press(&game, "ctrl+shift+v");
        wait_for_title(&game, message);
    }
}
