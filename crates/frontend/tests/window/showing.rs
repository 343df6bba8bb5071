//! The two ways in which pixels get to the X server.

use std::fs;

use msx1_machine::Standard;

use crate::desktop::{Desktop, wait_for};
use crate::game::Game;
use crate::hotkeys::pause;

/// Xvfb's options for a server that shares no memory.
const UNSHARED: [&str; 2] = ["-extension", "MIT-SHM"];

fn shares_memory(game: &Game) -> bool {
    let maps = fs::read_to_string(format!("/proc/{}/maps", game.process.0.id())).unwrap();
    maps.contains("memfd:msx1")
}

pub fn shared_memory_shows_what_minifb_does(desktop: &Desktop) {
    let other = Desktop::start_with(&UNSHARED);
    fs::write(desktop.path("script"), "frames 300\npress a\nframes 9\nrelease a\nframes 9")
        .unwrap();
    fs::copy(desktop.path("script"), other.path("script")).unwrap();
    let options = ["--mute", "--script", "script", "--interactive"];
    let games = [desktop, &other].map(|it| Game::start_with(it, Standard::Ntsc, "debug", &options));
    assert_eq!(games.each_ref().map(shares_memory), [true, false]);

    for (width, height) in [(974, 729), (1100, 500), (333, 777)] {
        for Game { desktop, window, .. } in &games {
            let order =
                format!("windowmove {window} 0 0 windowsize --sync {window} {width} {height}");
            desktop.run(&format!("xdotool mousemove 1279 1023 {order}"));
        }
        wait_for("the same picture", || {
            let is_lit =
                desktop.screen_line(height / 2)[width / 2 - 100..].iter().any(|&it| it > 0);
            let is_same = |y| desktop.screen_line(y)[..width] == other.screen_line(y)[..width];
            (is_lit && (0..height).all(is_same)).then_some(())
        });
    }
}

pub fn a_still_picture_comes_back_when_it_is_uncovered(desktop: &Desktop) {
    for desktop in [desktop, &Desktop::start_with(&UNSHARED)] {
        let game = Game::start(desktop, Standard::Ntsc, &["--mute"]);
        let (frames, window) = (pause(&game), &game.window);
        desktop.run(&format!("xdotool windowunmap --sync {window}"));
        wait_for("the window to go", || game.panel().is_none().then_some(()));
        desktop.run(&format!("xdotool windowmap --sync {window}"));
        game.wait_until("the same panel", |panel| panel.frames == frames);
    }
}
