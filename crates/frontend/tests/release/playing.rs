//! The release's settings and its place to resume from, as the player takes them.

use std::sync::Arc;
use std::time::Duration;

use msx1_machine::Switch;
use msx1_player::settings::{Hotkey, JoystickKeys, Look, PadButton, Settings};
use msx1_player::setup::{CartridgeChoices, Game, LoadedCartridge, Setup};
use msx1_player::storage::{MemoryStorage, Storage};
use msx1_player::{HostInput, Interface, Key, KeyEvent, PadEvent, Player};

fn settings(aliases: &[&str]) -> Settings {
    Settings::parse(include_str!("0.1.0/settings.toml"), aliases).unwrap()
}

fn tumble(storage: MemoryStorage) -> Player {
    let mut setup = Setup::empty();
    setup.cartridge = LoadedCartridge::bundled(&CartridgeChoices::default()).ok();
    let Game { machine, session, .. } = setup.start(Arc::new(storage)).unwrap();
    let interface = Interface::new(&machine, "tumble", settings(&[]));
    Player::new(machine, session, interface, None)
}

#[test]
fn the_settings_keep_their_meaning() {
    let general = settings(&[]);
    let numbers =
        [general.scale, general.volume, general.run_ahead, general.dead_zone, general.autofire];
    assert_eq!(numbers, [2, 55, 1, 20, 15]);
    assert!(general.integer_scaling && !general.border && general.mute && general.resume);
    assert_eq!((general.look, general.joystick_keys), (Look::Scanlines, Some(JoystickKeys::Apart)));
    let own = settings(&["Road Fighter"]);
    assert_eq!((own.look, own.joystick_keys), (Look::Composite, Some(JoystickKeys::Pair)));

    let mut player = tumble(MemoryStorage::default());
    let mut input = HostInput::from(&[Key::B, Key::F1].map(KeyEvent::Down)[..]);
    input.pads = vec![(0, PadEvent::Button(PadButton::West, true))];
    for input in [HostInput::default(), input] {
        let now = player.interface().next_frame_time();
        player.turn(now, &input);
    }
    let pressed = Switch::all().filter(|&switch| player.machine().is_pressed(switch));
    assert_eq!(pressed.map(|it| it.to_string()).collect::<Vec<_>>(), ["equals", "o", "joy1-left"]);
}

#[test]
fn tumble_resumes_where_the_release_left_it() {
    let (storage, state) =
        (MemoryStorage::default(), include_bytes!("0.1.0/data/msx1/states/bundled/resume.state"));
    storage
        .write("data/states/bundled/resume.state".as_ref(), &mut |file| file.write_all(state))
        .unwrap();
    let mut player = tumble(storage);
    let mut expected = player.machine().clone();
    expected.load_state(state).unwrap();
    player.resume();
    assert!(expected.frame() > 0 && player.machine().snapshot() == expected.snapshot());
}

#[test]
fn the_menu_shows_and_loads_a_slot_of_the_release() {
    let (storage, state) =
        (MemoryStorage::default(), include_bytes!("0.1.0/data/msx1/states/bundled/resume.state"));
    let slot = "data/states/bundled/slot-1.state";
    storage.write(slot.as_ref(), &mut |file| file.write_all(state)).unwrap();
    let mut player = tumble(storage);
    let choose = [KeyEvent::Down(Key::Enter), KeyEvent::Up(Key::Enter)];
    player.obey(Hotkey::Menu);
    player.turn(Duration::ZERO, &HostInput::from(&[KeyEvent::Char('l'), choose[0], choose[1]][..]));
    let mut pixels = vec![0; 974 * 729];
    player.draw(&mut pixels, (974, 729));
    // The magenta of Tumble's cubes, right of the menu's own art.
    assert!(pixels.chunks(974).any(|row| row[500..].contains(&0xC9_5BBA)));
    player.turn(Duration::ZERO, &HostInput::from(&choose[..]));
    assert!(!player.is_menu_open() && player.machine().frame() > 100);
}
