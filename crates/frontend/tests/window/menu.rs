//! Playing with the menu alone, as someone who has read nothing does.

use std::fs;

use msx1_machine::Standard;

use crate::desktop::{Desktop, wait_for};
use crate::full_screen::{WHOLE_SCREEN, wait_for_area, wait_for_pointer};
use crate::game::{Game, assemble_panel};
use crate::hotkeys::{expect_seen, press, tap, wait_for_exit};
use crate::playing::{A, W, expect_down, wait_for_title};

/// Fire is Space and the button of joystick 1 together, whichever a game reads.
const FIRE: [(usize, u8); 2] = [(8, 0), (11, 4)];

fn title(game: &Game) -> String {
    game.desktop.run(&format!("xdotool getwindowname {}", game.window))
}

/// Waits until the menu is on `page`, and returns the row that is selected there.
fn selected(game: &Game, page: &str) -> String {
    let place = format!("(menu) - msx1 - {page}: ");
    wait_for(&place, || Some(title(game).split_once(&place)?.1.to_owned()))
}

/// Goes down to a row, and chooses it. Returns the title that the window had there.
fn choose(game: &Game, page: &str, row: &str) -> String {
    let mut seen = vec![selected(game, page)];
    while let Some(last) = seen.last().filter(|it| *it != row) {
        assert!(seen.len() < 60, "{page} has no row {row}: {seen:?}");
        press(game, "--delay 0 Down");
        let next = wait_for("the next row", || Some(selected(game, page)).filter(|it| it != last));
        seen.push(next);
    }
    let title = title(game);
    press(game, "Return");
    title
}

/// Opens the menu, and chooses a row on each page in turn.
fn go(game: &Game, path: &[(&str, &str)]) {
    press(game, "Scroll_Lock");
    let mut left = String::new();
    for (page, row) in path {
        // A folder's page has the same name as the one before it.
        wait_for("the next page", || (title(game) != left).then_some(()));
        left = choose(game, page, row);
    }
}

fn wait_for_game(game: &Game, name: &str) {
    let is_in_play = |title: &String| title.starts_with(&format!("{name} - msx1"));
    wait_for(name, || Some(title(game)).filter(is_in_play));
}

fn close_menu(game: &Game) {
    press(game, "Scroll_Lock");
    wait_for_game(game, "panel");
}

/// A tape with a listing that prints a word.
fn tape() -> Vec<u8> {
    const HEADER: &[u8] = b"\x1F\xA6\xDE\xBA\xCC\x13\x7D\x74";
    let mut listing = b"10 PRINT \"FROM\";\"TAPE\"\r\n".to_vec();
    listing.resize(256, 0x1A);
    [HEADER, &[0xEA; 10], b"STORY ", HEADER, &listing].concat()
}

pub fn the_menu_alone_opens_saves_switches_loads_and_rebinds(desktop: &Desktop) {
    let _manager = desktop.start_window_manager();
    fs::create_dir(desktop.path("games")).unwrap();
    assemble_panel(desktop, "games/panel.rom");
    fs::write(desktop.path("games/story.cas"), tape()).unwrap();
    let home = desktop.path("").file_name().unwrap().to_str().unwrap().to_owned();
    let start = || Game::open(desktop, Standard::Ntsc, &["--mute", "--scale", "2"]);

    let game = start();
    go(&game, &[("msx1", "Open"), ("Open", &home), ("Open", "games"), ("Open", "panel.rom")]);
    wait_for_game(&game, "panel");
    tap(&game, "a", A);
    go(&game, &[("msx1", "Save"), ("Save", "Slot 2")]);
    wait_for_title(&game, "saved slot 2");
    close_menu(&game);
    tap(&game, "w", W);

    go(&game, &[("msx1", "Open"), ("Open", "games"), ("Open", "story.cas")]);
    wait_for("the tape's program", || {
        wait_for_game(&game, "story");
        go(&game, &[("msx1", "Copy the text")]);
        let text = desktop.try_run("xclip -selection clipboard -out");
        text.filter(|text| text.contains("FROMTAPE"))
    });

    wait_for_game(&game, "story");
    go(&game, &[("msx1", "Open"), ("Open", "panel.rom")]);
    wait_for_game(&game, "panel");
    expect_seen(&game, W, true);
    go(&game, &[("msx1", "Load"), ("Load", "Slot 2")]);
    expect_seen(&game, W, false);
    expect_seen(&game, A, true);

    let to_keys =
        [("msx1", "Settings"), ("Settings", "Controls"), ("Controls", "Keys of player 1")];
    go(&game, &to_keys);
    choose(&game, "Player 1", "Fire A");
    wait_for_title(&game, "Press the key for Fire A");
    press(&game, "x");
    wait_for_title(&game, "X is no longer MSX X");
    close_menu(&game);
    expect_down(&game, "keydown x", &FIRE);
    expect_down(&game, "keyup x", &[]);
    go(&game, &[("msx1", "Quit")]);
    wait_for_exit(game);

    let game = start();
    go(&game, &[("msx1", "Open"), ("Open", "panel.rom")]);
    wait_for_game(&game, "panel");
    expect_down(&game, "keydown x", &FIRE);
}

pub fn the_pointer_works_the_menu_in_full_screen_beside_an_msx_mouse(desktop: &Desktop) {
    let _manager = desktop.start_window_manager();
    let game = Game::start(desktop, Standard::Ntsc, &["--mute", "--port1", "mouse"]);
    go(&game, &[("msx1", "Full screen")]);
    wait_for_area(&game, WHOLE_SCREEN);
    close_menu(&game);
    wait_for_pointer(desktop, false);

    desktop.run("xdotool click 2");
    assert_eq!(selected(&game, "msx1"), "Continue");
    wait_for_pointer(desktop, true);
    // The second row.
    desktop.run("xdotool mousemove 300 184 click 1");
    selected(&game, "Open");
    desktop.run("xdotool click 3");
    assert_eq!(selected(&game, "msx1"), "Open");
    choose(&game, "msx1", "Hotkeys");
    let first = selected(&game, "Hotkeys");
    desktop.run("xdotool click 5");
    wait_for("the list to scroll", || (selected(&game, "Hotkeys") != first).then_some(()));

    close_menu(&game);
    go(&game, &[("msx1", "Open"), ("Open", "Tumble")]);
    wait_for_game(&game, "tumble");
    wait_for_pointer(desktop, false);
    assert_eq!(desktop.area(&game.window), WHOLE_SCREEN);
}
