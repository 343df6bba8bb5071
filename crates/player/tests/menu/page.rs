//! What a web page needs: controls on the screen, and saves that go out and come in.

use msx1_player::machine::Switch;
use msx1_player::settings::Hotkey;
use msx1_player::storage::Storage;
use msx1_player::{GameSource, KeyEvent};

use crate::library::{cartridge, zip};
use crate::rig::Rig;

/// No MSX has this colour.
const DIAGRAM_BACKGROUND: u32 = 0x0A_0A22;

#[test]
fn a_key_on_the_screen_is_the_msxs_own_whatever_the_joystick_keys() {
    let (mut rig, q) = (Rig::new(), "q".parse::<Switch>().unwrap());
    rig.keys(&[KeyEvent::Msx(q, true)]);
    assert_eq!(
        Vec::from_iter(Switch::all().filter(|&it| rig.player.machine().is_pressed(it))),
        [q]
    );
    rig.keys(&[KeyEvent::Unfocused]);
    rig.run(3);
    assert!(!rig.player.machine().is_pressed(q));
}

#[test]
fn a_button_on_the_screen_rewinds_while_it_is_held() {
    let mut rig = Rig::new();
    rig.run(60);
    rig.keys(&[KeyEvent::Hold(Hotkey::Rewind, true)]);
    rig.run(9);
    let earlier = rig.player.machine().frame();
    assert!((35..45).contains(&earlier), "{earlier}");
    rig.keys(&[KeyEvent::Hold(Hotkey::Rewind, false)]);
    assert!(rig.player.machine().frame() > earlier);
}

#[test]
fn a_player_with_no_window_of_its_own_cannot_quit() {
    let mut rig = Rig::new();
    rig.player.owns_window = false;
    rig.player.open(GameSource::Basic).unwrap();
    rig.player.obey(Hotkey::Quit);
    rig.go_to("Reset");
    assert!(!rig.player.is_over() && !rig.labels().contains(&"Quit".into()));
}

#[test]
fn the_bare_picture_has_the_machines_own_pixels() {
    let mut rig = Rig::new();
    rig.run(1000);
    let size = rig.player.bare_size().unwrap();
    let (pixels, machine) = (rig.pixels(size), rig.player.machine());
    let palette = machine.vdp().chip().palette().map(|[r, g, b]| u32::from_be_bytes([0, r, g, b]));
    assert!(machine.picture().pixels().iter().map(|&it| palette[usize::from(it)]).eq(pixels));
    rig.go_to("Open");
    assert_eq!(rig.player.bare_size(), None);
}

#[test]
fn the_diagram_of_keys_is_left_out_where_there_is_no_keyboard() {
    let [with_keys, without] = [false, true].map(|lacks_keyboard| {
        let mut rig = Rig::new();
        rig.turn(|input| input.lacks_keyboard = lacks_keyboard);
        let size = rig.player.bare_size().unwrap();
        rig.pixels(size).contains(&DIAGRAM_BACKGROUND)
    });
    assert!(with_keys && !without);
}

#[test]
fn opening_an_archive_of_several_titles_asks_which() {
    let both = zip(&[("one.rom", cartridge(1)), ("two.rom", cartridge(2))]);
    let mut rig = Rig::with_files(&[("both.zip", both)]);
    rig.player.open(GameSource::File("/games/both.zip".into())).unwrap();
    rig.choose("two.rom");
    rig.run_until(|machine| machine.peek(0x4020) == 2);
}

#[test]
fn an_uploaded_battery_save_takes_the_place_of_one_that_is_kept_as_a_backup() {
    let mut rig = Rig::new();
    let path = rig.player.saved_files()[0].path.clone();
    let sram = |rig: &Rig| {
        let machine = rig.player.machine();
        machine.slots().battery(machine.config().cartridge_slots[1]).unwrap()
    };
    for contents in [[1; 8192], [2; 8192]] {
        rig.player.replace_saved_file(&path, &contents).unwrap();
        assert!(sram(&rig) == contents && rig.storage.read(&path).unwrap() == contents);
    }
    assert!(rig.player.replace_saved_file(&path, &[3; 100]).is_err());
    assert!(rig.storage.read(&path).unwrap() == [2; 8192]);
    let backups = rig.files_ending("bak", "data");
    assert!(backups.iter().map(|it| rig.storage.read(it).unwrap()).eq([[1; 8192]]));
}

#[test]
fn a_replay_or_a_state_that_is_refused_leaves_a_recording_running() {
    let mut rig = Rig::new();
    rig.player.obey(Hotkey::RecordReplay);
    assert!(rig.player.play_replay(b"junk").is_err());
    assert!(rig.player.load_state(b"junk".into()).is_err());
    assert!(rig.player.is_recording_replay());
}

#[test]
fn a_slot_takes_only_a_state_of_its_own_game() {
    let mut rig = Rig::with_files(&[("other.rom", cartridge(1))]);
    let tumbles = rig.player.machine().save_state();
    rig.player.open(GameSource::File("/games/other.rom".into())).unwrap();
    rig.run(200);
    let own = rig.player.machine().save_state();
    let slot = rig.player.saved_files().into_iter().find(|it| it.label == "Slot 1").unwrap().path;
    assert!(rig.player.replace_saved_file(&slot, &tumbles).is_err());
    assert!(rig.storage.read(&slot).is_err());
    rig.player.replace_saved_file(&slot, &own).unwrap();
    let count = rig.player.machine().peek(0xE000);
    rig.run(50);
    rig.player.obey(Hotkey::LoadSlot);
    assert_eq!(rig.player.machine().peek(0xE000), count);
}
