//! The window beside the console.

use std::fs;
use std::io::Write;

use msx1_machine::Standard;

use crate::desktop::{Desktop, wait_for};
use crate::game::{Game, TONE_HZ};
use crate::playing::{A, W, expect_down, only, wait_for_title};

/// Leaves the machine at the prompt, with the panel on the screen.
fn start(desktop: &Desktop) -> Game<'_> {
    fs::write(desktop.path("script"), "frames 300\n").unwrap();
    let options = ["--scale", "2", "--script", "script", "--interactive"];
    let game = Game::start_with(desktop, Standard::Ntsc, "debug", &options);
    wait_for_title(&game, "stopped");
    game
}

fn enter(game: &Game, commands: &str) {
    writeln!(game.process.0.stdin.as_ref().unwrap(), "{commands}").unwrap();
}

fn expect_success(mut game: Game) {
    let status = wait_for("the end", || game.process.0.try_wait().unwrap());
    assert!(status.success(), "{}", game.messages());
}

pub fn keys_are_history_and_the_hotkey_breaks_in(desktop: &Desktop) {
    let game = start(desktop);
    enter(&game, "continue");
    expect_down(&game, "keydown a", &[A]);
    expect_down(&game, "keyup a", &[]);
    desktop.run("xdotool key F10");
    wait_for_title(&game, "stopped");

    // Only history can bring back a picture in which the key is down.
    enter(&game, "reverse-until peek(0xC006) == 0x40");
    game.wait_until("the past", |panel| panel.down == only(&[A]));
    enter(&game, "continue");
    expect_down(&game, "keydown w", &[W]);
    desktop.run("xdotool keyup w key ctrl+shift+F10");
    expect_success(game);
}

pub fn the_hotkey_also_goes_on(desktop: &Desktop) {
    let game = start(desktop);
    desktop.run("xdotool key F10");
    expect_down(&game, "keydown a", &[A]);
    desktop.run("xdotool key F10");
    wait_for_title(&game, "stopped");
    enter(&game, "assert frame > 300\nquit");
    expect_success(game);
}

pub fn a_run_has_sound_and_ctrl_c_breaks_in(desktop: &Desktop) {
    let card = desktop.plug_in_sound_card();
    let game = start(desktop);
    enter(&game, "continue");
    card.wait_for_tone(TONE_HZ);
    let interrupt = format!("kill -INT {}", game.process.0.id());
    assert!(desktop.command("sh").args(["-c", &interrupt]).status().unwrap().success());
    wait_for_title(&game, "stopped");
    enter(&game, "assert frame > 300\nquit");
    expect_success(game);
}
