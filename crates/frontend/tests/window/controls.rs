//! Rebound keys, diagonals, typed text and the mouse in the real window.

use std::fs;

use msx1_machine::Standard;

use crate::desktop::{Desktop, wait_for};
use crate::game::Game;
use crate::playing::{A, W, expect_down};

const JOY1: usize = 11;
const JOY2: usize = 12;

pub fn a_cartridges_own_settings_choose_its_keys(desktop: &Desktop) {
    let settings = "[cartridge.Panel]\r\njoystick_keys = 'diagonal'\r\nkeys.B = 'a'\r\n";
    fs::write(desktop.path("own.toml"), settings).unwrap();
    let game = Game::start(desktop, Standard::Ntsc, &["--mute", "--config", "own.toml"]);
    expect_down(&game, "keydown Up keydown z", &[(JOY1, 0), (JOY1, 3), (JOY2, 1), (JOY2, 2)]);
    expect_down(&game, "keydown o keyup Up keyup z keydown b", &[(JOY1, 0), (JOY1, 3), A]);
}

pub fn text_is_typed_in_the_window(desktop: &Desktop) {
    let game = Game::start(desktop, Standard::Ntsc, &["--mute", "--type", "aw"]);
    game.wait_until("the text", |panel| {
        [A, W].iter().all(|&(row, bit)| panel.ever_down[row] == 1 << bit)
    });
}

pub fn the_pointer_works_the_mouse(desktop: &Desktop) {
    let options = ["--mute", "--port1", "mouse", "--record", "mouse.replay"];
    let game = Game::start(desktop, Standard::Ntsc, &options);
    for (x, y, button, triggers) in [(30, 60, 1, 0b01), (90, 30, 3, 0b11)] {
        let window = &game.window;
        desktop.run(&format!("xdotool mousemove --window {window} {x} {y} mousedown {button}"));
        game.wait_until("the button", |panel| panel.down[JOY1] >> 4 == triggers);
    }
    desktop.run("xdotool mouseup 1 mouseup 3 key ctrl+shift+F10");
    let replay = || fs::read_to_string(desktop.path("mouse.replay")).ok();
    let replay = wait_for("the whole replay", || replay().filter(|it| it.contains("press joy1-b")));
    // The window is 729 pixels high, so 60 right and 30 up are 19.75 and 9.88 counts.
    let last = replay.lines().rev().find_map(|line| line.split_once(" move mouse1 ")).unwrap().1;
    assert!(["19 -9", "19 -10", "20 -9", "20 -10"].contains(&last), "{last}");
}
