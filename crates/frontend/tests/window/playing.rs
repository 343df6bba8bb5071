//! What a player does, and what they should see and hear.

use std::fs;

use libtest_mimic::Trial;
use msx1_machine::Standard;

use crate::clipboard::*;
use crate::controls::*;
use crate::debugging::*;
use crate::desktop::{Desktop, missing_tools, wait_for};
use crate::endings::*;
use crate::full_screen::*;
use crate::game::{Game, Inputs, TONE_HZ};
use crate::hotkeys::*;
use crate::layouts::*;
use crate::menu::*;
use crate::showing::*;

/// A row of the panel's inputs and a bit in it.
type Input = (usize, u8);

const TWO: Input = (0, 2);
pub const A: Input = (2, 6);
pub const W: Input = (5, 4);
const SHIFT: Input = (6, 0);
const CTRL: Input = (6, 1);
const F1: Input = (6, 5);
const F5: Input = (7, 1);
const LEFT: Input = (8, 4);
const JOY1_UP: Input = (11, 0);
const JOY1_LEFT: Input = (11, 2);
pub const JOY1_B: Input = (11, 5);
const JOY2_B: Input = (12, 5);

pub fn trials() -> Vec<Trial> {
    macro_rules! named {
        ($($test:ident),* $(,)?) => { [$((stringify!($test), $test as fn(&Desktop))),*] };
    }
    let tests = named![
        keys_and_joysticks_change_the_picture,
        a_tap_shorter_than_a_frame_is_seen,
        no_key_sticks_when_focus_leaves,
        a_key_with_no_key_event_is_typed_by_character,
        the_pitch_is_right_at_60_hz,
        the_pitch_is_right_at_50_hz,
        the_game_outlives_the_sound_card_and_finds_the_next,
        a_missing_sound_card_is_mentioned_once,
        the_picture_keeps_its_shape_in_a_resized_window,
        shared_memory_shows_what_minifb_does,
        a_still_picture_comes_back_when_it_is_uncovered,
        hotkeys_pause_capture_reset_and_quit,
        with_no_display_the_error_points_to_run,
        keys_are_history_and_the_hotkey_breaks_in,
        the_hotkey_also_goes_on,
        a_click_in_a_live_view_breaks_in_and_asks_who,
        the_hotkey_reloads_and_the_game_goes_on,
        a_run_has_sound_and_ctrl_c_breaks_in,
        rewind_goes_back_and_puts_the_keys_right,
        frame_advance_runs_one_frame,
        a_cartridges_own_settings_choose_its_keys,
        text_is_typed_in_the_window,
        the_pointer_works_the_mouse,
        slow_motion_volume_and_mute_are_heard,
        a_save_or_load_can_be_undone,
        resume_goes_on_from_the_last_game,
        a_folder_that_cannot_be_written_does_not_stop_the_game,
        a_replay_ends_in_the_same_state_however_it_is_played,
        a_recording_made_by_hotkey_plays_back,
        help_looks_and_the_border_change_the_screen,
        every_way_of_ending_finishes_the_recordings,
        the_debugger_also_finishes_its_recordings,
        a_capture_on_standard_output_is_all_that_is_there,
        a_display_of_another_depth_plays_or_says_why_not,
        every_hotkey_works_on_every_layout,
        diagonals_and_digits_go_by_place_on_every_layout,
        right_shift_reaches_the_msx_with_select_and_stop,
        typing_twenty_characters_a_second_loses_none,
        alt_enter_fills_the_screen_and_goes_back,
        the_option_fills_the_screen_and_the_window_manager_can_end_it,
        the_window_has_a_class_and_an_icon,
        a_pasted_listing_runs_and_its_output_is_copied,
        a_clipboard_that_cannot_be_typed_gives_a_message,
        the_menu_alone_opens_saves_switches_loads_and_rebinds,
        the_pointer_works_the_menu_in_full_screen_beside_an_msx_mouse,
        captures_go_to_the_folder_that_is_named,
    ];
    let missing = missing_tools();
    if !missing.is_empty() {
        eprintln!("the window tests need {}", missing.join(", "));
    }
    let trial = |(name, test): (&str, fn(&Desktop))| {
        let run = move || {
            test(&Desktop::start());
            Ok(())
        };
        Trial::test(name, run).with_ignored_flag(!missing.is_empty())
    };
    tests.map(trial).into()
}

pub fn only(inputs: &[Input]) -> Inputs {
    let mut rows = Inputs::default();
    for &(row, bit) in inputs {
        rows[row] |= 1 << bit;
    }
    rows
}

fn start_muted(desktop: &Desktop) -> Game<'_> {
    Game::start(desktop, Standard::Ntsc, &["--mute", "--scale", "2"])
}

/// Gives xdotool its orders and waits until just these inputs are down.
pub fn expect_down(game: &Game, orders: &str, inputs: &[Input]) {
    game.desktop.run(&format!("xdotool {orders}"));
    game.wait_until(orders, |panel| panel.down == only(inputs));
}

pub fn wait_for_title(game: &Game, part: &str) {
    let get_title = format!("xdotool getwindowname {}", game.window);
    wait_for(part, || game.desktop.run(&get_title).contains(part).then_some(()));
}

fn keys_and_joysticks_change_the_picture(desktop: &Desktop) {
    let game = start_muted(desktop);
    let cases: [(&str, &[Input]); 7] = [
        ("w", &[W]),
        ("F1", &[F1]),
        ("F5", &[F5]),
        ("Control_L+a", &[CTRL, A]),
        ("Left", &[LEFT, JOY1_LEFT]),
        ("End", &[JOY1_B]),
        ("KP_Enter", &[JOY2_B]),
    ];
    for (key, inputs) in cases {
        expect_down(&game, &format!("keydown {key}"), inputs);
        expect_down(&game, &format!("keyup {key}"), &[]);
    }
    desktop.run("xdotool key shift+F11");
    wait_for_title(&game, "IJKL");
    expect_down(&game, "keydown i keydown Left", &[JOY1_UP, LEFT]);
}

fn a_tap_shorter_than_a_frame_is_seen(desktop: &Desktop) {
    let game = start_muted(desktop);
    // Stopping the program makes sure that each press and its release come in the same frame.
    let id = game.process.0.id();
    let signal = |name| {
        let kill = format!("kill -{name} {id}");
        assert!(desktop.command("sh").args(["-c", &kill]).status().unwrap().success());
    };
    signal("STOP");
    desktop.run("xdotool key --delay 0 a F1 End");
    signal("CONT");
    game.wait_until("the taps", |panel| {
        panel.ever_down == only(&[A, F1, JOY1_B]) && panel.down == only(&[])
    });
}

fn no_key_sticks_when_focus_leaves(desktop: &Desktop) {
    let game = start_muted(desktop);
    expect_down(&game, "keydown a keydown Left", &[A, LEFT, JOY1_LEFT]);
    let root = desktop.run("xdotool search --maxdepth 0 --name ^$");
    let leave = format!("mousemove 0 0 windowfocus {root} keyup a keyup Left");
    expect_down(&game, &leave, &[]);
    let come_back = format!("windowfocus --sync {} keydown w", game.window);
    expect_down(&game, &come_back, &[W]);
}

fn a_key_with_no_key_event_is_typed_by_character(desktop: &Desktop) {
    desktop.run("setxkbmap fr");
    let game = start_muted(desktop);
    // Key code 11 is é, and 2 with Shift.
    expect_down(&game, "keydown Shift_L", &[SHIFT]);
    desktop.run("xdotool key 11");
    game.wait_until("a 2", |panel| panel.ever_down == only(&[SHIFT, TWO]));
    expect_down(&game, "keyup Shift_L", &[]);
}

fn the_pitch_is_right_at_60_hz(desktop: &Desktop) {
    check_pitch(desktop, Standard::Ntsc);
}

fn the_pitch_is_right_at_50_hz(desktop: &Desktop) {
    check_pitch(desktop, Standard::Pal);
}

fn check_pitch(desktop: &Desktop, standard: Standard) {
    let card = desktop.plug_in_sound_card();
    let _game = Game::start(desktop, standard, &["--scale", "1"]);
    card.wait_for_tone(TONE_HZ);
    desktop.run("xdotool keydown space");
    card.wait_for_tone(2.0 * TONE_HZ);
}

fn the_game_outlives_the_sound_card_and_finds_the_next(desktop: &Desktop) {
    let card = desktop.plug_in_sound_card();
    let game = Game::start(desktop, Standard::Ntsc, &["--scale", "1"]);
    card.wait_for_tone(TONE_HZ);
    drop(card);
    wait_for("the message", || game.messages().contains("silently").then_some(()));
    expect_down(&game, "keydown a", &[A]);
    desktop.plug_in_sound_card().wait_for_tone(TONE_HZ);
    assert_eq!(game.messages().lines().count(), 1, "{}", game.messages());
}

fn a_missing_sound_card_is_mentioned_once(desktop: &Desktop) {
    fs::write(desktop.path(".asoundrc"), "pcm.!default { type hw card absent }").unwrap();
    let game = Game::start(desktop, Standard::Ntsc, &["--scale", "1"]);
    wait_for("the message", || game.messages().contains("silently").then_some(()));
    game.wait_until("a second try at the card", |panel| panel.frames > 180);
    assert_eq!(game.messages().lines().count(), 1, "{}", game.messages());
}

fn the_picture_keeps_its_shape_in_a_resized_window(desktop: &Desktop) {
    let mut game = start_muted(desktop);
    // 284 by 243 pixels, each 8/7 as wide as it is high.
    assert_eq!(game.area[2..], [649, 486]);
    let window = &game.window;
    desktop.run(&format!("xdotool windowmove {window} 0 0 windowsize {window} 1200 600"));
    game.area = [199, 0, 801, 600];
    game.wait_until("the larger panel", |_| true);
    wait_for("the border's edges", || {
        let line = desktop.screen_line(500);
        let lit: Vec<usize> = (0..1200).filter(|&x| line[x] != 0).collect();
        (lit.first() == Some(&199) && lit.last() == Some(&999)).then_some(())
    });
}

fn hotkeys_pause_capture_reset_and_quit(desktop: &Desktop) {
    let mut game = start_muted(desktop);
    desktop.run("xdotool keydown F9");
    wait_for_title(&game, "fast-forward");
    desktop.run("xdotool keyup F9 key F10");
    wait_for_title(&game, "paused");

    fs::write(desktop.path("panel-0001.png"), "precious").unwrap();
    let screenshot = |name| {
        desktop.run("xdotool key F12");
        wait_for(name, || game.messages().contains(name).then_some(()));
        fs::read(desktop.path(name)).unwrap()
    };
    let first = screenshot("panel-0002.png");
    assert!(first.starts_with(b"\x89PNG"));
    assert!(first == screenshot("panel-0003.png"), "the frame counter ran on");
    assert_eq!(fs::read(desktop.path("panel-0001.png")).unwrap(), b"precious");

    assert_eq!(game.panel().unwrap().ever_down, only(&[]), "a hotkey reached the MSX");
    expect_down(&game, "key F10 keydown a", &[A]);
    expect_down(&game, "keyup a", &[]);
    desktop.run("xdotool key ctrl+shift+F12");
    game.wait_until("a fresh start", |panel| panel.ever_down[A.0] == 0);

    desktop.run("xdotool key ctrl+shift+F10");
    let status = wait_for("the end", || game.process.0.try_wait().unwrap());
    assert!(status.success());
}

fn with_no_display_the_error_points_to_run(desktop: &Desktop) {
    drop(start_muted(desktop)); // leaves the cartridge behind
    let mut command = desktop.command(env!("CARGO_BIN_EXE_msx1"));
    let output = command.arg("panel.rom").env_remove("DISPLAY").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("msx1 run"));
}
