//! The pages for the picture, the sound and the controls. Only a key that is being bound is not
//! worked by pad.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use msx1_player::machine::Switch;
use msx1_player::settings::PadButton::{self, DpadLeft, DpadRight, East, South, West};
use msx1_player::settings::{GameNames, Look, Preferences, Settings};
use msx1_player::setup::{CartridgeChoices, LoadedCartridge, Setup};
use msx1_player::storage::{Fill, MemoryStorage, Storage};
use msx1_player::{Key, KeyEvent, Keystroke, PadEvent};

use crate::rig::Rig;

const FILE: &str = "config.toml";

/// Tumble, or else BASIC, with this settings file.
fn playing(is_tumble: bool, text: &str) -> Rig {
    let (mut setup, storage) = (Setup::empty(), Arc::new(MemoryStorage::default()));
    let tumble = || LoadedCartridge::bundled(&CartridgeChoices::default()).unwrap();
    setup.cartridge = is_tumble.then(tumble);
    storage.write(FILE.as_ref(), &mut |file| file.write_all(text.as_bytes())).unwrap();
    let preferences = Preferences::from_bytes(text.into()).unwrap();
    let names = GameNames::new("tumble", if is_tumble { "bundled" } else { "none" });
    let mut rig = Rig::with(&setup, preferences.settings(&names), storage.clone());
    rig.player.preferences = preferences.kept_in(storage, FILE.into());
    rig
}

fn file(rig: &Rig) -> String {
    String::from_utf8(rig.storage.read(FILE.as_ref()).unwrap()).unwrap()
}

fn leave(rig: &mut Rig) {
    while rig.player.is_menu_open() {
        rig.pad(East);
    }
}

/// The switches that are closed while something is held, with the menu closed.
fn closed_by(rig: &mut Rig, mut set: impl FnMut(&mut Rig, bool)) -> String {
    leave(rig);
    set(rig, true);
    let closed = Switch::all().filter(|&it| rig.player.machine().is_pressed(it));
    let closed = Vec::from_iter(closed.map(|it| it.to_string())).join(" ");
    set(rig, false);
    rig.run(4);
    closed
}

fn key(rig: &mut Rig, key: Key) -> String {
    let event = |is_down| if is_down { KeyEvent::Down(key) } else { KeyEvent::Up(key) };
    closed_by(rig, |rig, is_down| rig.keys(&[event(is_down)]))
}

fn button(rig: &mut Rig, button: PadButton) -> String {
    closed_by(rig, |rig, is_down| rig.pad_event(PadEvent::Button(button, is_down)))
}

fn bind(rig: &mut Rig, row: &str, key: Key) {
    rig.choose(row);
    rig.key(key);
}

#[test]
fn the_picture_and_the_sound_change_at_once_and_are_kept_among_the_comments() {
    let mut rig = playing(true, "# Mine\r\nVolume = 50 # quiet\r\n");
    rig.run(200);
    rig.choose("Settings > Picture");
    rig.shot("picture");
    let top = |rig: &mut Rig| rig.pixels((974, 729))[..974 * 200].to_vec();
    let sharp = top(&mut rig);
    rig.pad(DpadRight);
    assert!(top(&mut rig) != sharp);
    rig.choose("Keep changes for > Border");
    rig.pad(East);
    rig.choose("Sound");
    rig.pad(DpadLeft);
    rig.shot("sound");
    assert!(rig.player.interface().wants_sound());
    rig.choose("Mute");
    assert!(!rig.player.interface().wants_sound());
    let own = "[cartridge.bundled]  # tumble\nborder = false\nvolume = 45\nmute = true\n";
    let expected = format!("# Mine\nVolume = 50 # quiet\nlook = \"scanlines\"\n\n{own}");
    assert_eq!(file(&rig), expected.replace('\n', "\r\n"));

    rig.choose("Back to the defaults");
    rig.shot("defaults");
    rig.choose("Cancel");
    assert_eq!(rig.value("Volume"), "45%");
    rig.choose("Back to the defaults > Reset");
    assert_eq!([rig.value("Volume"), rig.value("Mute")], ["50%", "off"]);
    let kept = Settings::parse(&file(&rig), &["bundled"]).unwrap();
    assert_eq!((kept.look, kept.border, kept.mute), (Look::Scanlines, false, false));
}

#[test]
fn a_file_that_cannot_be_written_gives_a_message_and_the_choice_still_acts() {
    struct ReadOnly;
    impl Storage for ReadOnly {
        fn data_folder(&self) -> io::Result<PathBuf> {
            Ok("data".into())
        }
        fn read(&self, _: &Path) -> io::Result<Vec<u8>> {
            Ok(Vec::new())
        }
        fn write(&self, path: &Path, _: Fill) -> io::Result<()> {
            self.remove(path)
        }
        fn create_new(&self, path: &Path) -> io::Result<()> {
            self.remove(path)
        }
        fn remove(&self, _: &Path) -> io::Result<()> {
            Err(ErrorKind::PermissionDenied.into())
        }
        fn list(&self, _: &Path) -> io::Result<Vec<String>> {
            Ok(Vec::new())
        }
    }
    let mut rig = playing(false, "");
    rig.player.preferences = Preferences::default().kept_in(Arc::new(ReadOnly), FILE.into());
    rig.choose("Settings > Controls > Keys of player 2");
    bind(&mut rig, "Fire A", Key::Z);
    let messages = rig.player.interface().take_messages().concat();
    assert!(messages.contains("cannot write config.toml: permission denied"), "{messages}");
    assert!(rig.title().contains("not kept"));
    assert_eq!(key(&mut rig, Key::Z), "joy2-a");
}

#[test]
fn fire_moves_to_another_key_with_the_space_bar_that_goes_with_it() {
    let mut rig = playing(false, "");
    rig.choose("Settings > Controls > Keys of player 1 > Fire A");
    rig.shot("press-the-key");
    rig.key(Key::X);
    bind(&mut rig, "Fire A", Key::Z);
    assert_eq!(rig.value("Fire A"), "Z");
    rig.shot("keys");
    assert_eq!(file(&rig), "[keys.shared]\nSpace = \"space\"\nZ = [\"space\", \"joy1-a\"]\n");
    for mut rig in [playing(false, &file(&rig)), rig] {
        let seen = [Key::Z, Key::X, Key::Space].map(|it| key(&mut rig, it));
        assert_eq!(seen, ["space joy1-a", "x", "space"]);
        rig.choose("Settings > Controls > Joystick keys > off");
        assert_eq!(key(&mut rig, Key::Z), "z", "the keyboard is free for typing again");
    }
}

#[test]
fn a_joystick_never_loses_a_direction_to_another() {
    let mut rig = playing(false, "joystick_keys = 'pair'");
    rig.choose("Settings > Controls > Keys of player 1");
    bind(&mut rig, "Up", Key::W);
    assert!(rig.title().ends_with("W was for Up of player 2, which is now on Up"));
    assert_eq!([Key::W, Key::Up].map(|it| key(&mut rig, it)), ["joy1-up", "joy2-up"]);
    rig.choose("Settings > Controls > Keys of player 1");
    bind(&mut rig, "Up", Key::Up);
    assert_eq!(Settings::parse(&file(&rig), &[]), Settings::parse("joystick_keys = 'pair'", &[]));
}

#[test]
fn a_hotkey_takes_its_modifiers_and_says_what_it_displaces() {
    let mut rig = playing(false, "[keys.shared]\nF9 = 'joy2-b'\n");
    rig.choose("Settings > Controls > Hotkeys > Pause");
    rig.keys(&[KeyEvent::Down(Key::LeftCtrl), KeyEvent::Down(Key::P)]);
    rig.keys(&[KeyEvent::Up(Key::LeftCtrl), KeyEvent::Up(Key::P)]);
    assert_eq!(rig.value("Pause"), "Ctrl+P");
    bind(&mut rig, "Mute", Key::F11);
    assert!(rig.title().ends_with("F11 was for Rewind (hold), which now has none"));
    rig.shot("hotkeys");
    bind(&mut rig, "Mute", Key::F9);
    assert_eq!((rig.value("Rewind"), rig.value("Mute")), ("F11".into(), "F9".into()));
    assert_eq!(key(&mut rig, Key::F10), "");
    assert!(!rig.title().contains("paused"));
    key(&mut rig, Key::F9);
    assert!(!rig.player.interface().wants_sound());
}

#[test]
fn asking_for_a_key_can_be_cancelled() {
    let mut rig = playing(false, "");
    rig.choose("Settings > Controls > Keys of player 1");
    bind(&mut rig, "Up", Key::Escape);
    rig.pad(South);
    rig.pad(East);
    assert_eq!((rig.menu().title.as_str(), file(&rig).as_str()), ("Player 1", ""));
}

#[test]
fn nothing_shuts_the_menu_for_good() {
    let mut rig = playing(false, "");
    rig.choose("Settings > Controls > Hotkeys");
    let keys = rig.value("Menu");
    rig.pad(West);
    bind(&mut rig, "Pause", Key::ScrollLock);
    assert!(rig.title().contains("has to stay"));
    bind(&mut rig, "Menu", Key::F13);
    assert_eq!(rig.value("Menu"), format!("F13, {keys}"));
    rig.pad(East);
    rig.choose("Gamepad 1 > Fire A");
    rig.pad(PadButton::Mode);
    assert_eq!(rig.value("Fire A"), "South (A)");

    // The user's own file has left the menu one button.
    let mut rig = playing(false, "[pad]\nmode = 'none'\nr3 = 'none'\nl2 = 'menu'\n");
    rig.pad(PadButton::L2);
    rig.choose("Settings > Controls > Gamepad 1 > Fire A");
    rig.pad(PadButton::L2);
    rig.choose("Hotkeys");
    rig.pad(West);
    assert_eq!(rig.value("Menu"), "L2");
}

#[test]
fn a_pads_buttons_are_rebound_and_reset_with_the_pad_alone() {
    let mut rig = playing(false, "[cartridge.none]\npad.east = 'f2' # mine\n");
    rig.choose("Settings > Controls > Gamepad 1 > Fire A");
    rig.pad(East);
    rig.shot("pad");
    rig.choose("MSX keys > RETURN");
    rig.pad(PadButton::Start);
    rig.shot("pad-msx-keys");
    for mut rig in [playing(false, &file(&rig)), rig] {
        let seen = [East, South, PadButton::Start].map(|it| button(&mut rig, it));
        assert_eq!(seen, ["joy1-a", "", "return"]);
        rig.choose("Settings > Controls > Back to the defaults > Reset");
        assert_eq!([East, South].map(|it| button(&mut rig, it)), ["joy1-b", "joy1-a"]);
        assert!(file(&rig).contains("# mine"));
    }
}

#[test]
fn keys_are_named_and_rebound_by_what_their_caps_show() {
    let french = [(Key::Q, 'a'), (Key::A, 'q'), (Key::W, 'z'), (Key::Z, 'w')];
    let mut rig = playing(true, "");
    rig.labels = french.into_iter().collect();
    rig.choose("Settings > Controls > Keys of player 2");
    assert_eq!([rig.value("Up-left"), rig.value("Down-left")], ["A, G", "W, H"]);
    rig.shot("diagonals-french");
    let stroke = |place, label| {
        KeyEvent::Stroke(Keystroke { place, label: Some(label), character: Some(label) })
    };
    rig.choose("Up-left");
    rig.keys(&[stroke(Key::A, 'q'), KeyEvent::Up(Key::A)]);
    let seen = [(Key::A, 'q'), (Key::Q, 'a')].map(|(place, label)| {
        let event = |is_down| if is_down { stroke(place, label) } else { KeyEvent::Up(place) };
        closed_by(&mut rig, |rig, is_down| rig.keys(&[event(is_down)]))
    });
    assert_eq!(seen, ["joy2-up joy2-left", "a"]);
}

#[test]
fn the_diagram_shows_for_a_while_with_the_diagonal_keys_and_follows_them() {
    let picture = |text: &str, frames| {
        let mut rig = playing(true, text);
        rig.run(frames);
        rig.pixels((320, 240))
    };
    let (plain, rebound) = ("joystick_keys = 'pair'", "keys.A = ['joy1-up', 'joy1-left']");
    assert!(picture("", 100) != picture(plain, 100) && picture("", 100) != picture(rebound, 100));
    assert!(picture("", 1000) == picture(plain, 1000));

    let mut rig = playing(true, "");
    rig.player.interface().welcome();
    rig.run(200);
    rig.shot("start");
    rig.pad(PadButton::Mode);
    rig.shot("main-with-diagram");
    rig.choose("Settings > Controls");
    rig.shot("controls");
}

#[test]
fn tumbles_hero_hops_the_way_that_the_menu_and_his_readme_say() {
    /// Of his sprite: `OBJ_Y` and `OBJ_X` in `hero_1`.
    const PLACE: [u16; 2] = [0xE109, 0xE10A];
    let cases = [
        ("Up-left", Key::Left, [-1, -1]),
        ("Up-right", Key::Up, [-1, 1]),
        ("Down-left", Key::Down, [1, -1]),
        ("Down-right", Key::Right, [1, 1]),
    ];
    let readme = include_str!("../../../../roms/tumble/README.md");
    assert!(readme.contains("| Up-left | Up-right | Down-left | Down-right |"));
    assert!(readme.contains("| Player 1 | Left or I | Up or O | Down or K | Right or L |"));
    for (row, hop, way) in cases {
        let mut rig = playing(true, "");
        for _ in 0..4 {
            rig.run(70);
            key(&mut rig, Key::Space);
        }
        rig.run(200);
        rig.shot("first-stage");
        let place = |rig: &Rig| PLACE.map(|it| i32::from(rig.player.machine().peek(it)));
        let before = place(&rig);
        key(&mut rig, hop);
        rig.run(12);
        assert_eq!([0, 1].map(|axis| (place(&rig)[axis] - before[axis]).signum()), way, "{row}");
        rig.choose("Settings > Controls > Keys of player 1");
        assert!(rig.value(row).starts_with(&format!("{hop:?},")), "{row}");
    }
}
