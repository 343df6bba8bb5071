//! Cheats, with nothing but a pad.

use std::sync::Arc;

use msx1_player::machine::{Action, FrozenByte, Replay};
use msx1_player::settings::PadButton::{DpadDown, DpadRight, DpadUp, East, L1, South, West};
use msx1_player::settings::{Hotkey, Settings};
use msx1_player::setup::{CartridgeChoices, Game, LoadedCartridge, Setup};
use msx1_player::storage::{MemoryStorage, Storage};
use msx1_player::{Interface, PadEvent, Player};

use crate::rig::Rig;

const FILE: &str = "data/cheats/bundled.txt";

/// `HERO_LIVES` in `hero_1`.
const LIVES: u16 = 0xE117;

fn tumble() -> Setup {
    let mut setup = Setup::empty();
    setup.cartridge = Some(LoadedCartridge::bundled(&CartridgeChoices::default()).unwrap());
    setup
}

fn with_file(text: &str) -> Rig {
    let storage = Arc::new(MemoryStorage::default());
    storage.write(FILE.as_ref(), &mut |file| file.write_all(text.as_bytes())).unwrap();
    Rig::with(&tumble(), Settings::default(), storage)
}

fn file(rig: &Rig) -> String {
    String::from_utf8(rig.storage.read(FILE.as_ref()).unwrap()).unwrap()
}

fn frozen(rig: &Rig) -> String {
    Vec::from_iter(rig.player.machine().frozen().map(|it| it.to_string())).join(" ")
}

fn play_on(rig: &mut Rig, frames: u32) {
    while rig.player.is_menu_open() {
        rig.pad(East);
    }
    rig.run(frames);
}

/// Strikes the keys at these rows and columns of the screen's keyboard, and then Done.
fn enter(rig: &mut Rig, keys: &[(usize, usize)]) {
    // From Done, down leads round to the first row, above its middle.
    rig.pad(DpadDown);
    let (mut row, mut column) = (0, 7);
    for &(wanted_row, wanted_column) in keys {
        (row..wanted_row).for_each(|_| rig.pad(DpadDown));
        (wanted_row..row).for_each(|_| rig.pad(DpadUp));
        (0..(wanted_column + 10 - column) % 10).for_each(|_| rig.pad(DpadRight));
        (row, column) = (wanted_row, wanted_column);
        rig.pad(South);
    }
    (column..9).for_each(|_| rig.pad(DpadRight));
    (0..=row).for_each(|_| rig.pad(DpadUp));
    rig.pad(South);
}

/// Hops up and to the left, off the board.
fn fall(rig: &mut Rig) {
    play_on(rig, 0);
    for _ in 0..3 {
        rig.pad_event(PadEvent::Stick { right: -0.7, up: 0.7 });
        rig.run(3);
        rig.pad_event(PadEvent::Stick { right: 0.0, up: 0.0 });
        rig.run(20);
    }
    rig.run(300);
}

#[test]
fn the_lives_are_found_held_named_and_kept() {
    let mut rig = Rig::new();
    for _ in 0..4 {
        rig.run(70);
        rig.pad(South);
    }
    rig.run(200);
    rig.choose("Cheats > Find a value");
    rig.shot("find-first");
    rig.choose("It is a number");
    rig.shot("find-number");
    enter(&mut rig, &[(0, 3)]);
    fall(&mut rig);
    assert_eq!(rig.player.machine().peek(LIVES), 2);
    rig.choose("Cheats > Find a value > It is less");
    let left = rig.menu().subtitle;
    rig.choose("It has changed");
    assert!(rig.title().contains("no address fits") && rig.menu().subtitle == left);
    rig.choose("It is a number");
    enter(&mut rig, &[(0, 2)]);
    rig.shot("find");
    rig.choose("Hold an address");
    rig.shot("find-addresses");
    rig.choose("0xE117");
    rig.go_to("Value");
    (0..3).for_each(|_| rig.pad(DpadRight));
    rig.choose("Name");
    rig.pad(DpadRight);
    rig.pad(DpadDown);
    rig.pad(DpadDown);
    rig.pad(South);
    [DpadUp, DpadUp, DpadRight, DpadRight, DpadRight, South].into_iter().for_each(|it| rig.pad(it));
    rig.shot("cheat");
    fall(&mut rig);
    assert_eq!(rig.player.machine().peek(LIVES), 5);
    assert_eq!(file(&rig), "msx1-cheats 1\n# tumble\non 0xE117=5 b\n");

    let mut again = with_file(&file(&rig));
    assert_eq!(frozen(&again), "0xE117=5");
    again.player.interface().welcome();
    assert!(again.title().ends_with("right click. 1 cheat on"));
}

#[test]
fn a_search_can_begin_with_no_number_go_back_a_clue_and_start_again() {
    let mut rig = Rig::new();
    rig.choose("Cheats > Find a value > It is not known");
    assert_eq!(rig.menu().subtitle, "65536 addresses left");
    rig.choose("Hold an address");
    assert!(rig.title().contains("too many"));
    play_on(&mut rig, 60);
    let mut count = 0;
    rig.choose("Cheats > Find a value");
    for clue in ["It is less", "It is more", "It is the same"] {
        rig.choose(clue);
        count += rig.menu().subtitle.split(' ').next().unwrap().parse::<u32>().unwrap();
        rig.choose("Take back");
    }
    assert_eq!(count, 65536);
    rig.choose("Start again");
    assert_eq!(rig.labels()[1], "It is not known");
}

#[test]
fn one_is_entered_switched_off_and_deleted() {
    let mut rig =
        with_file("\u{FEFF}MSX1-cheats 1\r\non\u{A0}0xE117=9 Lives\r\nOff $E116=200 Star");
    rig.choose("Cheats > Enter a cheat");
    enter(&mut rig, &[(1, 2), (0, 0), (0, 0), (0, 0), (1, 7), (0, 7)]);
    play_on(&mut rig, 1);
    assert_eq!(frozen(&rig), "0xC000=7 0xE117=9");
    rig.choose("Cheats");
    rig.shot("cheats");
    rig.choose("Lives > Hold");
    rig.pad(East);
    rig.choose("Star > Delete > Keep it");
    rig.go_to("0xC000");
    rig.pad(West);
    rig.choose("Delete it");
    play_on(&mut rig, 1);
    assert_eq!(frozen(&rig), "");
    assert_eq!(file(&rig), "\u{FEFF}MSX1-cheats 1\r\noff 0xE117=9 Lives\r\nOff $E116=200 Star\r\n");
}

#[test]
fn rewinding_and_loading_leave_them_as_the_menu_shows_them() {
    let mut rig = with_file("msx1-cheats 1\non 0xC000=1 A\noff 0xC001=2 B\n");
    rig.run(30);
    rig.player.obey(Hotkey::SaveSlot);
    rig.choose("Cheats > A > Hold");
    rig.pad(East);
    rig.choose("B > Hold");
    play_on(&mut rig, 3);
    rig.pad_event(PadEvent::Button(L1, true));
    rig.run(5);
    assert_eq!(frozen(&rig), "0xC000=1", "the past is as it was");
    rig.pad_event(PadEvent::Button(L1, false));
    assert_eq!(frozen(&rig), "0xC001=2");
    rig.player.obey(Hotkey::LoadSlot);
    rig.run(2);
    assert_eq!(frozen(&rig), "0xC001=2");
}

#[test]
fn a_replay_has_its_own_and_ends_in_the_same_state() {
    let mut rig = with_file("msx1-cheats 1\non 0xE117=9 Lives\n");
    rig.player.record_to("run.replay".into());
    rig.run(20);
    rig.choose("Cheats > Lives");
    rig.go_to("Value");
    rig.pad(DpadRight);
    play_on(&mut rig, 20);
    rig.player.finish(Some("end.state".as_ref()), false).unwrap();
    let read = |rig: &Rig, name: &str| rig.storage.read(name.as_ref()).unwrap();

    let mut other = with_file("msx1-cheats 1\non 0xC000=1\n");
    let Game { mut machine, session, .. } = tumble().start(other.storage.clone()).unwrap();
    let text = String::from_utf8(read(&rig, "run.replay")).unwrap();
    let replay = Replay::load(&text, &mut machine).unwrap();
    let (end, interface) = (replay.end_frame(), Interface::new(&machine, "", Settings::default()));
    other.player = Player::new(machine, session, interface, Some(replay));
    while other.player.machine().frame() + 1 < end {
        other.run(1);
    }
    assert_eq!(frozen(&other), "0xE117=10");
    other.player.finish(Some("end.state".as_ref()), false).unwrap();
    assert!(read(&other, "end.state") == read(&rig, "end.state"));
    other.run(2);
    assert_eq!(frozen(&other), "0xC000=1");
}

#[test]
fn what_the_machine_starts_with_is_listed_and_not_kept() {
    let text = "msx1-cheats 1\noff 0xE117=9 Lives\n";
    let mut rig = with_file(text);
    let Game { mut machine, session, .. } = tumble().start(rig.storage.clone()).unwrap();
    machine.apply(Action::Freeze(FrozenByte { address: LIVES, value: 4 }));
    let interface = Interface::new(&machine, "", Settings::default());
    rig.player = Player::new(machine, session, interface, None);
    rig.run(3);
    rig.choose("Cheats");
    assert_eq!((rig.value("Lives"), frozen(&rig)), ("held at 4".into(), "0xE117=4".into()));
    assert_eq!(file(&rig), text);
}

#[test]
fn a_damaged_file_is_told_of_and_stays() {
    let mut rig = with_file("msx1-cheats 1\non lives");
    assert!(rig.player.interface().take_messages().concat().contains("bundled.txt: line 2"));
    rig.choose("Cheats > Enter a cheat");
    enter(&mut rig, &[(1, 2), (0, 0), (0, 0), (0, 0), (1, 7), (0, 7)]);
    assert!(rig.title().contains("not kept"));
    play_on(&mut rig, 1);
    assert_eq!((frozen(&rig), file(&rig)), ("0xC000=7".into(), "msx1-cheats 1\non lives".into()));
}
