//! Rewind, slots, replays and the overlay, as a player works them.

use std::fs;

use msx1_machine::Standard;

use crate::desktop::{Desktop, SAMPLE_RATE, wait_for};
use crate::game::{Game, TONE_HZ};
use crate::playing::{A, W, expect_down, only, wait_for_title};

fn start<'a>(desktop: &'a Desktop, options: &[&str]) -> Game<'a> {
    Game::start(desktop, Standard::Ntsc, &[&["--mute", "--scale", "1"], options].concat())
}

pub fn press(game: &Game, keys: &str) {
    game.desktop.run(&format!("xdotool key {keys}"));
}

pub fn wait_for_exit(mut game: Game) {
    let status = wait_for("the end", || game.process.0.try_wait().unwrap());
    assert!(status.success(), "{}", game.messages());
}

pub fn quit(game: Game) {
    press(&game, "ctrl+shift+F10");
    wait_for_exit(game);
}

pub fn tap(game: &Game, key: &str, input: (usize, u8)) {
    expect_down(game, &format!("keydown {key}"), &[input]);
    expect_down(game, &format!("keyup {key}"), &[]);
}

/// Waits until the cartridge has, or has not, ever seen a key.
pub fn expect_seen(game: &Game, (row, bit): (usize, u8), is_seen: bool) {
    game.wait_until("the key's lamp", |panel| (panel.ever_down[row] >> bit & 1 == 1) == is_seen);
}

/// Pauses, and waits for the picture to stand.
pub fn pause(game: &Game) -> u16 {
    press(game, "F10");
    wait_for_title(game, "paused");
    // The title changes before the picture, so one more turn of the loop is waited for.
    press(game, "ctrl+shift+Prior");
    wait_for_title(game, "slot 2");
    game.wait_until("the panel", |_| true).frames
}

/// Holds the rewind key until `input` has never been pressed.
fn rewind_past(game: &Game, input: (usize, u8)) {
    game.desktop.run("xdotool keydown F11");
    expect_seen(game, input, false);
    game.desktop.run("xdotool keyup F11");
}

pub fn rewind_goes_back_and_puts_the_keys_right(desktop: &Desktop) {
    let game = start(desktop, &[]);
    expect_down(&game, "keydown a", &[A]);
    expect_down(&game, "keydown w", &[A, W]);
    expect_down(&game, "keyup w", &[A]);
    desktop.run("xdotool keydown F11 keyup a");
    expect_seen(&game, W, false);
    expect_down(&game, "keydown w keyup F11", &[W]);
}

pub fn frame_advance_runs_one_frame(desktop: &Desktop) {
    let game = start(desktop, &[]);
    let frames = pause(&game);
    press(&game, "shift+F10 shift+F10 ctrl+shift+Prior");
    wait_for_title(&game, "slot 3");
    assert_eq!(
        game.wait_until("later frames", |panel| panel.frames >= frames + 2).frames,
        frames + 2
    );
}

pub fn slow_motion_volume_and_mute_are_heard(desktop: &Desktop) {
    let card = desktop.plug_in_sound_card();
    let game = Game::start(desktop, Standard::Ntsc, &["--scale", "1"]);
    let swing = || {
        let recording = card.recording();
        let latest = recording.rchunks(SAMPLE_RATE / 10).next().unwrap();
        i32::from(*latest.iter().max().unwrap()) - i32::from(*latest.iter().min().unwrap())
    };
    card.wait_for_tone(TONE_HZ);
    let full = swing();
    press(&game, "shift+F9");
    card.wait_for_tone(TONE_HZ / 2.0);
    press(&game, &format!("shift+F9{}", " ctrl+shift+End".repeat(5)));
    wait_for("a quarter of the swing", || (full / 8..full / 3).contains(&swing()).then_some(()));
    press(&game, "ctrl+shift+Delete");
    wait_for("silence", || (swing() == 0).then_some(()));
}

pub fn a_save_or_load_can_be_undone(desktop: &Desktop) {
    let game = start(desktop, &[]);
    press(&game, "shift+F8");
    wait_for_title(&game, "slot 1 is empty");
    press(&game, "shift+F7");
    wait_for_title(&game, "saved slot 1");
    tap(&game, "a", A);
    press(&game, "shift+F7 ctrl+shift+BackSpace");
    wait_for_title(&game, "undid the save");
    // Paused, so that the picture has to come with the state.
    press(&game, "F10 shift+F8");
    expect_seen(&game, A, false);
    press(&game, "ctrl+shift+BackSpace");
    expect_seen(&game, A, true);
    press(&game, "ctrl+shift+Prior");
    wait_for_title(&game, "slot 2: empty");
}

pub fn resume_goes_on_from_the_last_game(desktop: &Desktop) {
    let game = start(desktop, &["--resume"]);
    tap(&game, "a", A);
    quit(game);
    let game = start(desktop, &["--resume"]);
    expect_seen(&game, A, true);
    game.wait_until("the quit keys to be let go", |panel| panel.down == only(&[]));
}

pub fn a_folder_that_cannot_be_written_does_not_stop_the_game(desktop: &Desktop) {
    fs::write(desktop.path(".local"), "a file where the folder should be").unwrap();
    let game = start(desktop, &[]);
    press(&game, "shift+F7");
    wait_for("the message", || game.messages().contains("slot 1 is not saved").then_some(()));
    tap(&game, "a", A);
    quit(game);
}

pub fn a_replay_ends_in_the_same_state_however_it_is_played(desktop: &Desktop) {
    let game =
        start(desktop, &["--record", "game.replay", "--save-state", "live", "--run-ahead", "1"]);
    tap(&game, "a", A);
    press(&game, "ctrl+shift+F12");
    expect_seen(&game, A, false);
    press(&game, "shift+F7");
    tap(&game, "w", W);
    press(&game, "shift+F8");
    expect_seen(&game, W, false);
    tap(&game, "w", W);
    rewind_past(&game, W);
    tap(&game, "a", A);
    let frames = game.wait_until("the panel", |_| true).frames;
    game.wait_until("time to press a key during the replay", |panel| panel.frames > frames + 120);
    quit(game);
    let replay = fs::read_to_string(desktop.path("game.replay")).unwrap();
    assert!(replay.contains("# start: 0\n") && replay.contains(" reset\n"));
    let assert_same = |name: &str| {
        let read = |name| fs::read(desktop.path(name)).unwrap();
        assert!(read(name) == read("live"), "{name}");
    };

    let mut run = desktop.command(env!("CARGO_BIN_EXE_msx1"));
    run.args(["run", "panel.rom", "--replay", "game.replay", "--save-state", "windowless"]);
    assert!(run.status().unwrap().success());
    assert_same("windowless");

    let replay = |name, options: &[&str]| {
        let common = ["--replay", "game.replay", "--quit-after-replay", "--save-state", name];
        start(desktop, &[&common, options].concat())
    };
    wait_for_exit(replay("normal", &[]));
    assert_same("normal");

    let game = replay("hurried", &["--run-ahead", "2"]);
    desktop.run("xdotool keydown F11");
    wait_for_title(&game, "no further back");
    desktop.run("xdotool keydown F9 keyup F11");
    wait_for_exit(game);
    assert_same("hurried");
}

pub fn a_recording_made_by_hotkey_plays_back(desktop: &Desktop) {
    let game = start(desktop, &[]);
    press(&game, "ctrl+shift+4");
    wait_for_title(&game, "(recording)");
    tap(&game, "a", A);
    press(&game, "ctrl+shift+4");
    wait_for_title(&game, "saved ./panel-0001.replay");
    tap(&game, "w", W);
    press(&game, "ctrl+shift+5");
    expect_seen(&game, W, false);
    expect_seen(&game, A, true);
}

pub fn captures_go_to_the_folder_that_is_named(desktop: &Desktop) {
    let home = fs::canonicalize(desktop.path("")).unwrap().display().to_string();
    let game = start(desktop, &[]);
    press(&game, "F12");
    wait_for_title(&game, &format!("saved ./panel-0001.png in {home}"));
    quit(game);
    assert!(fs::read_to_string(desktop.path("stderr")).unwrap().ends_with("./panel-0001.png\n"));

    let game = start(desktop, &["--captures", "new/shots"]);
    press(&game, "F12");
    wait_for_title(&game, &format!("saved {home}/new/shots/panel-0001.png"));
    assert!(desktop.path("new/shots/panel-0001.png").exists());
}

pub fn help_looks_and_the_border_change_the_screen(desktop: &Desktop) {
    let game = Game::start(desktop, Standard::Ntsc, &["--mute", "--integer-scaling"]);
    let [left, top, width, height] = game.area;
    assert_eq!((width, height), (284 * 3, 243 * 3));
    let pixel = |x, y| desktop.screen_line(top + y)[left + x];
    let expect = |what, holds: &dyn Fn() -> bool| wait_for(what, || holds().then_some(()));
    let border = pixel(0, 300);
    assert!(border != 0 && pixel(0, 302) == border);

    press(&game, "ctrl+shift+F9");
    expect("a scanline", &|| pixel(0, 302) < border && pixel(0, 300) == border);
    press(&game, "ctrl+shift+F11");
    expect("no border", &|| pixel(0, 300) == 0);
    press(&game, "shift+F12");
    let has_key_names = || (100..200).any(|y| desktop.screen_line(top + y).contains(&0xE6_CE80));
    expect("the help", &has_key_names);
    press(&game, "shift+F12");
    expect("the game", &|| !has_key_names());
}
