//! Full screen, and what else the window manager is told.

use msx1_machine::Standard;

use crate::desktop::{Desktop, SCREEN_HEIGHT, SCREEN_WIDTH, wait_for};
use crate::game::Game;
use crate::hotkeys::press;
use crate::playing::{A, JOY1_B, expect_down, only};

pub const WHOLE_SCREEN: [usize; 4] = [0, 0, SCREEN_WIDTH, SCREEN_HEIGHT];

/// Where the picture is in that: 284 by 243 pixels, each 8/7 as wide as it is high.
const FULL_PICTURE: [usize; 4] = [0, 33, SCREEN_WIDTH, 958];

pub fn wait_for_area(game: &Game, area: [usize; 4]) {
    wait_for("the window's place", || (game.desktop.area(&game.window) == area).then_some(()));
}

/// Xvfb draws the pointer into its screen. This looks for its white edge under the full picture.
pub fn wait_for_pointer(desktop: &Desktop, is_seen: bool) {
    desktop.run("xdotool mousemove 20 1000");
    let has_white = |y| desktop.screen_line(y)[..60].contains(&0xFF_FFFF);
    wait_for("the pointer", || ((995..SCREEN_HEIGHT).any(has_white) == is_seen).then_some(()));
}

pub fn alt_enter_fills_the_screen_and_goes_back(desktop: &Desktop) {
    for has_manager in [false, true] {
        let _manager = has_manager.then(|| desktop.start_window_manager());
        let mut game = Game::start(desktop, Standard::Ntsc, &["--mute", "--scale", "2"]);
        let before = game.area;
        // The keys are held until they repeat, and while the focus goes and comes back.
        desktop.run("xdotool keydown Alt_L keydown Return");
        wait_for_area(&game, WHOLE_SCREEN);
        game.area = FULL_PICTURE;
        let root = desktop.run("xdotool search --maxdepth 0 --name ^$");
        desktop.run(&format!("xdotool windowfocus {root} windowfocus --sync {}", game.window));
        let frames = game.wait_until("the large panel", |_| true).frames;
        game.wait_until("the keys to repeat", |panel| panel.frames > frames + 60);
        desktop.run("xdotool keyup Return keyup Alt_L");
        wait_for_pointer(desktop, false);

        press(&game, "alt+Return");
        wait_for_area(&game, before);
        game.area = before;
        expect_down(&game, "keydown a", &[A]);
        expect_down(&game, "keyup a", &[]);
        // Alt is a fire button, which cannot wait to see whether Enter follows.
        let seen = game.wait_until("the panel", |_| true).ever_down;
        assert_eq!(seen, only(&[A, JOY1_B]), "Enter reached the MSX");
    }
}

pub fn the_option_fills_the_screen_and_the_window_manager_can_end_it(desktop: &Desktop) {
    let _manager = desktop.start_window_manager();
    let options = ["--mute", "--scale", "2", "--fullscreen"];
    let game = Game::open(desktop, Standard::Ntsc, &options);
    wait_for_area(&game, WHOLE_SCREEN);
    wait_for_pointer(desktop, false);

    desktop.run(&format!("wmctrl -i -r {} -b remove,fullscreen", game.window));
    let is_small = || desktop.area(&game.window)[2..] == [649, 486];
    wait_for("the first size", || is_small().then_some(()));
    press(&game, "alt+Return");
    wait_for_area(&game, WHOLE_SCREEN);
}

pub fn the_window_has_a_class_and_an_icon(desktop: &Desktop) {
    let game = Game::start(desktop, Standard::Ntsc, &["--mute", "--scale", "1"]);
    assert_eq!(desktop.property(&game.window, "WM_CLASS"), b"msx1\0msx1\0");
    let icons = desktop.property(&game.window, "_NET_WM_ICON");
    let mut words = icons.as_chunks().0.iter().map(|&word| u32::from_ne_bytes(word));
    for size in [32, 64, 128] {
        assert_eq!([words.next(), words.next()], [Some(size); 2]);
        let opaque = words.by_ref().take((size * size) as usize).filter(|it| it >> 24 == 0xFF);
        assert!((size * size / 2..size * size).contains(&(opaque.count() as u32)));
    }
    assert_eq!(words.next(), None);
}
