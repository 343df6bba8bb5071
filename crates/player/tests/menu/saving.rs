//! Save slots, the rewind bar and recordings.

use msx1_player::settings::PadButton;
use msx1_player::storage::Storage;

use crate::rig::{Rig, SIZES};

#[test]
fn slots_show_their_pictures_and_a_save_can_be_undone() {
    let mut rig = Rig::new();
    rig.run(400);
    rig.choose("Save > Slot 2");
    assert_eq!([rig.value("Slot 1"), rig.value("Slot 2")], ["empty", "saved"]);
    rig.shot("save");
    rig.pad(PadButton::East);
    rig.choose("Load");
    rig.shot("load");
    assert_eq!(rig.selected(), "Slot 2");
    // Tumble's title has much of the MSX's medium red, and an empty slot none.
    let red = |rig: &mut Rig| rig.pixels(SIZES[1]).iter().filter(|&&it| it == 0xFC_5554).count();
    let with_picture = red(&mut rig);
    rig.choose("Slot 1");
    assert!(rig.title().ends_with("Nothing is saved here."));
    assert!(with_picture > red(&mut rig) + 500);
    rig.choose("Undo");
    assert_eq!(rig.value("Slot 2"), "empty");
}

#[test]
fn a_damaged_slot_is_listed_and_refused() {
    let mut rig = Rig::new();
    let path = "data/states/bundled/slot-1.state".as_ref();
    rig.storage.write(path, &mut |file| file.write_all(b"junk")).unwrap();
    rig.choose("Load > Slot 1");
    assert!(rig.title().ends_with("slot 1 is not loaded: this is not an msx1 state file"));
}

#[test]
fn the_rewind_bar_shows_the_past_and_only_goes_there_when_told() {
    let mut rig = Rig::new();
    rig.run(300);
    rig.go_to("Rewind");
    let top = |rig: &mut Rig| rig.pixels(SIZES[0])[320 * 20..320 * 150].to_vec();
    let now = rig.player.machine().frame();
    let go_back = |rig: &mut Rig| {
        rig.choose("Rewind");
        let present = top(rig);
        (0..10).for_each(|_| rig.pad(PadButton::DpadLeft));
        assert_eq!(rig.menu().rows[0].1, "-0:01.0");
        assert!(top(rig) != present);
        top(rig)
    };
    go_back(&mut rig);
    rig.shot("rewind");
    rig.pad(PadButton::East);
    assert_eq!(rig.player.machine().frame(), now);
    let shown = go_back(&mut rig);
    rig.turn(|input| {
        let tap = |button| [true, false].map(|it| (0, msx1_player::PadEvent::Button(button, it)));
        input.pads = [tap(PadButton::South), tap(PadButton::Mode)].concat();
    });
    assert_eq!(rig.player.machine().frame(), now - 60);
    rig.choose("Rewind");
    assert!(top(&mut rig) == shown);

    rig.click(0, [12.0, 188.0]);
    rig.choose("Play from here");
    assert!(rig.player.machine().frame() < 12);
}

#[test]
fn a_recording_has_a_lasting_sign_that_is_not_in_it() {
    let mut rig = Rig::new();
    let screenshot = |rig: &mut Rig| {
        rig.choose("Recordings > Screenshot");
        rig.storage.read(rig.files_ending("png", ".").last().unwrap()).unwrap()
    };
    let has_sign = |rig: &mut Rig| rig.pixels(SIZES[0])[320 * 5..][250..320].contains(&0xFC_5554);
    rig.run(300);
    rig.key(msx1_player::Key::F10);
    let plain = screenshot(&mut rig);
    rig.choose("GIF");
    rig.run(600);
    assert!(has_sign(&mut rig));
    rig.shot("sign");
    assert!(screenshot(&mut rig) == plain);
    rig.shot("recordings");
    rig.player.interface().current_folder = Some("home".into());
    rig.choose("GIF");
    assert!(rig.title().ends_with("tumble-0001.gif in home"), "{}", rig.title());
    assert!(rig.player.interface().take_messages().last().unwrap().ends_with("0001.gif"));
    rig.pad(PadButton::Mode);
    assert!(!has_sign(&mut rig));
}
