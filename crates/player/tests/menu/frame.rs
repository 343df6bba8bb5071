//! Opening, closing and moving about.

use msx1_player::KeyEvent::{Down, Up};
use msx1_player::machine::{Controller, Switch};
use msx1_player::settings::{PadButton, Settings};
use msx1_player::setup::Setup;
use msx1_player::{Key, PadEvent, sound_ring};

use crate::rig::{Rig, SIZES};

fn pressed(rig: &Rig) -> Vec<String> {
    let closed = Switch::all().filter(|&it| rig.player.machine().is_pressed(it));
    closed.map(|switch| switch.to_string()).collect()
}

/// Runs a few frames, in none of which anything may be pressed.
fn assert_nothing_is_pressed(rig: &mut Rig) {
    for _ in 0..8 {
        rig.run(1);
        assert_eq!(pressed(rig), [""; 0]);
    }
}

#[test]
fn a_key_a_button_or_a_right_click_opens_and_closes_it() {
    let ways: [fn(&mut Rig); 4] = [
        |rig| rig.key(Key::ScrollLock),
        |rig| rig.pad(PadButton::Mode),
        |rig| rig.pad(PadButton::R3),
        |rig| rig.click(1, [100.0, 100.0]),
    ];
    let mut rig = Rig::new();
    assert!(rig.player.interface().welcome().contains("Menu: ScrollLock or a right click"));
    for way in ways {
        way(&mut rig);
        assert!(rig.title().ends_with("(menu) - msx1 - msx1: Continue"), "{}", rig.title());
        way(&mut rig);
        assert!(!rig.player.is_menu_open());
    }
}

#[test]
fn its_key_can_be_changed() {
    let settings = Settings::parse("[keys]\nTab = 'menu'\nScrollLock = 'none'", &[]).unwrap();
    let mut rig = Rig::with(&Setup::empty(), settings, Default::default());
    assert!(rig.player.interface().welcome().contains("Menu: Tab or"));
    for (key, is_open) in [(Key::ScrollLock, false), (Key::Tab, true), (Key::Tab, false)] {
        rig.key(key);
        assert_eq!(rig.player.is_menu_open(), is_open);
    }
    assert_nothing_is_pressed(&mut rig);
}

#[test]
fn it_stops_the_game_and_its_sound() {
    let mut rig = Rig::new();
    let (writer, mut card) = sound_ring(48_000);
    rig.player.interface().connect_sound(writer);
    let mut loudest = |rig: &mut Rig, turns| {
        let blocks = (0..turns).map(|_| {
            rig.run(1);
            card.block(800).fold(0.0, |most, it: f32| it.abs().max(most))
        });
        blocks.fold(0.0, f32::max)
    };
    assert!(loudest(&mut rig, 300) > 0.01);
    rig.key(Key::ScrollLock);
    rig.shot("main");
    let time = rig.player.machine().time();
    loudest(&mut rig, 20);
    assert!(loudest(&mut rig, 20) < 0.001);
    assert_eq!(rig.player.machine().time(), time);
    rig.key(Key::Escape);
    assert!(rig.player.machine().time() > time);
}

#[test]
fn no_key_leaks_into_the_game_or_sticks_there() {
    let mut rig = Rig::new();
    rig.keys(&[Down(Key::A)]);
    rig.pad_event(PadEvent::Button(PadButton::DpadLeft, true));
    assert_eq!(pressed(&rig), ["a", "joy1-left"]);
    // All in one poll, as from a slow host.
    rig.keys(&[Down(Key::ScrollLock), Up(Key::ScrollLock), Down(Key::Down), Up(Key::Down)]);
    assert_ne!(rig.selected(), "Continue");
    rig.keys(&[Up(Key::A), Down(Key::Home), Down(Key::Enter)]);
    assert!(!rig.player.is_menu_open());
    rig.keys(&[Down(Key::Enter), Down(Key::Enter)]);
    assert_nothing_is_pressed(&mut rig);
    rig.keys(&[Up(Key::Enter), Down(Key::Enter)]);
    rig.run(3);
    assert_eq!(pressed(&rig), ["return"]);

    rig.go_to("Continue");
    rig.pad_event(PadEvent::Button(PadButton::South, true));
    assert_nothing_is_pressed(&mut rig);
}

#[test]
fn a_mouse_of_the_machine_keeps_its_right_button_and_gets_no_click_of_the_menus() {
    let mut setup = Setup::empty();
    setup.hardware.controllers[0] = Some(Controller::Mouse);
    let mut rig = Rig::with(&setup, Settings::default(), Default::default());
    rig.pointer.position = Some([60.0, 34.0]);
    rig.pointer.buttons = [false, true];
    rig.run(1);
    assert_eq!(pressed(&rig), ["joy1-b"]);
    rig.pointer.buttons = [false; 2];
    rig.key(Key::ScrollLock);
    rig.pointer.buttons = [true, false];
    assert_nothing_is_pressed(&mut rig);
    assert!(!rig.player.is_menu_open());
}

#[test]
fn a_held_stick_repeats_and_stops_at_the_end() {
    let mut rig = Rig::new();
    rig.choose("Hotkeys");
    rig.shot("hotkeys");
    rig.pad_event(PadEvent::Stick { right: 0.2, up: -0.9 });
    rig.pad_event(PadEvent::Stick { right: 0.2, up: -0.5 });
    rig.run(10);
    assert_eq!(rig.menu().selected, 1);
    rig.run(200);
    assert_eq!(rig.menu().selected, rig.menu().rows.len() - 1);
    rig.pad_event(PadEvent::Stick { right: 0.0, up: 0.0 });
    rig.pad(PadButton::DpadDown);
    assert_eq!(rig.menu().selected, 0);
}

#[test]
fn typing_jumps_and_the_mouse_points_scrolls_and_clicks() {
    let mut rig = Rig::new();
    rig.key(Key::ScrollLock);
    rig.type_text("HOT");
    assert_eq!(rig.selected(), "Hotkeys");
    rig.key(Key::Home);
    let y = (0..240_u8).map(f32::from).find(|&y| {
        rig.pointer.position = Some([60.0, y]);
        rig.run(1);
        rig.selected() == "Hotkeys"
    });
    (0..2).for_each(|_| rig.click(0, [60.0, y.unwrap()]));
    assert_eq!((&*rig.menu().title, rig.menu().selected), ("Hotkeys", 0));
    rig.turn(|input| input.wheel = -2.0);
    assert_eq!(rig.menu().selected, 6);
    rig.click(0, [20.0, 229.0]);
    assert_eq!(rig.menu().title, "msx1");
}

#[test]
fn it_is_drawn_only_when_it_changes_and_leaves_no_trace() {
    let mut rig = Rig::new();
    rig.key(Key::F10);
    let (size, mut pixels) = (SIZES[0], rig.pixels(SIZES[0]));
    let game = pixels.clone();
    let mut draws = |rig: &mut Rig, key: Option<Key>| {
        key.into_iter().for_each(|key| rig.key(key));
        rig.run(1);
        !rig.player.draw(&mut pixels, size).is_empty()
    };
    let keys = [Some(Key::ScrollLock), None, Some(Key::Down), None, Some(Key::Escape), None];
    assert_eq!(keys.map(|key| draws(&mut rig, key)), [true, false, true, false, true, false]);
    assert!(pixels == game);
}

/// Whatever is pressed, in a window of any size.
#[test]
fn nothing_makes_it_panic() {
    let (mut rig, mut random) = (Rig::new(), fastrand::Rng::with_seed(17));
    let keys = [Key::Up, Key::Down, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Enter];
    let rare = [Key::Escape, Key::Delete, Key::PageDown, Key::End, Key::Backspace, Key::Space];
    for _ in 0..1500 {
        if rig.player.is_over() {
            rig = Rig::new();
        }
        let position = [random.f32() * 330.0, random.f32() * 240.0];
        match random.u8(..12) {
            _ if !rig.player.is_menu_open() => rig.click(1, position),
            0 => rig.key(random.choice(rare).unwrap()),
            1 => rig.click(0, position),
            2 => rig.type_text(&random.char(..).to_string()),
            3 => rig.turn(|input| input.wheel = random.f32() * 8.0 - 4.0),
            4 => drop(rig.pixels((random.usize(1..700), random.usize(1..500)))),
            _ => rig.key(random.choice(keys).unwrap()),
        }
    }
}
