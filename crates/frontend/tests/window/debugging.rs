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

pub fn a_click_in_a_live_view_breaks_in_and_asks_who(desktop: &Desktop) {
    let game = start(desktop);
    let find_view = || desktop.try_run("xdotool search --onlyvisible --name memory.view");
    enter(&game, "view memory\ncontinue");
    let view = wait_for("the view", find_view);
    // The third byte is the count of frames.
    desktop.run(&format!(
        "xdotool windowmove --sync {view} 600 0 mousemove --window {view} 158 38 click 1"
    ));
    let output = || fs::read_to_string(desktop.path("stdout")).unwrap();
    wait_for("the answer", || output().contains("ld (0xc002),hl").then_some(()));
    wait_for_title(&game, "stopped");

    desktop.close_window(&view);
    wait_for("the view to go", || find_view().is_none().then_some(()));
    enter(&game, "view memory");
    wait_for("the view", find_view);
    enter(&game, "view off");
    wait_for("the view to go", || find_view().is_none().then_some(()));
    enter(&game, "quit");
    expect_success(game);
}

pub fn the_hotkey_reloads_and_the_game_goes_on(desktop: &Desktop) {
    let game = start(desktop);
    enter(&game, "continue");
    expect_down(&game, "keydown a", &[A]);
    expect_down(&game, "keyup a", &[]);
    let mut rom = fs::read(desktop.path("panel.rom")).unwrap();
    *rom.last_mut().unwrap() = 0x42;
    fs::write(desktop.path("panel.rom"), rom).unwrap();
    desktop.run("xdotool key ctrl+shift+9");
    let output = || fs::read_to_string(desktop.path("stdout")).unwrap();
    wait_for("the reload", || output().contains("Reloaded").then_some(()));
    expect_down(&game, "keydown w", &[W]);
    desktop.run("xdotool keyup w key F10");
    // The lamp of a key that has ever been down shows that the input was replayed.
    enter(&game, "assert peek(0x5FFF) == 0x42 && peek(0xC013) & 0x40\nquit");
    expect_success(game);
}
