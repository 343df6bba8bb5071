//! Browsing, opening and switching games, with the pad alone unless typing is the point.

use std::path::Path;

use msx1_player::machine::Standard;
use msx1_player::settings::{Hotkey, PadButton};
use msx1_player::storage::Storage;
use msx1_player::{GameSource, Key};

use crate::library::{cartridge, disk, tape, zip};
use crate::rig::Rig;

fn mark(rig: &Rig) -> u8 {
    rig.player.machine().config().cartridges[0].as_ref().unwrap().image()[0x20]
}

#[test]
fn a_game_is_opened_saved_left_for_a_tape_and_found_again_as_it_was() {
    let mut rig = Rig::with_files(&[("one.rom", cartridge(1)), ("tapes/two.cas", tape(42))]);
    rig.run(300);
    rig.choose("Open > games > one.rom");
    assert!(rig.title().starts_with("one - msx1"), "{}", rig.title());
    rig.run(200);
    rig.choose("Save > Slot 3");
    let saved = rig.player.machine().peek(0xE000);
    rig.pad(PadButton::Mode);
    rig.run(50);

    rig.go_to("Open");
    let left = rig.player.machine().time();
    rig.choose("Open > games > tapes > two.cas");
    rig.run_until(|machine| machine.peek(0xD000) == 42);
    assert_eq!(rig.player.machine().config().standard, Standard::Pal);

    rig.choose("Open");
    assert_eq!(
        rig.labels(),
        ["Recent", "one.rom", "Folders", "tapes", "games", "Built in", "Tumble", "BASIC"]
    );
    rig.go_to("Tumble");
    rig.shot("open");
    rig.choose("one.rom");
    assert!(rig.player.machine().time().abs_diff(left) < 200_000);
    rig.choose("Load > Slot 3");
    assert!(rig.player.machine().peek(0xE000).wrapping_sub(saved) <= 2);
    assert_eq!(mark(&rig), 1);

    rig.player.finish(None, true).unwrap();
    let mut rig = Rig::again(&rig);
    rig.choose("Open");
    assert_eq!(rig.labels()[..3], ["Recent", "one.rom", "two.cas"]);
    rig.pad(PadButton::West);
    assert_eq!(rig.labels()[..3], ["Recent", "two.cas", "Folders"]);
}

#[test]
fn what_a_game_has_written_and_what_is_being_recorded_survive_a_switch() {
    let writes = r#"OPEN"SCORE"FOR OUTPUT AS 1:PRINT#1,"BEST 77":CLOSE:POKE&HD000,7"#;
    let mut rig = Rig::with_files(&[("game.dsk", disk(writes)), ("tape.cas", tape(1))]);
    rig.choose("Open > games > game.dsk");
    rig.run_until(|machine| machine.peek(0xD000) == 7);
    for kind in ["GIF", "WAV", "VGM", "Replay"] {
        rig.choose(&format!("Recordings > {kind}"));
    }
    rig.choose("Open > games > tape.cas");
    let saved = rig.storage.read(&rig.files_ending("dsk", "data")[0]).unwrap();
    assert!(saved.windows(7).any(|bytes| bytes == b"BEST 77"));
    let written =
        |rig: &Rig| ["gif", "wav", "vgm", "replay"].map(|it| rig.files_ending(it, ".").len());
    assert_eq!(written(&rig), [1, 0, 1, 1]);
    rig.go_to("Recordings");
    assert_eq!(rig.value("Recordings"), "WAV");
    rig.player.finish(None, true).unwrap();
    assert_eq!(written(&rig), [1, 1, 1, 1]);
}

#[test]
fn what_cannot_be_opened_gives_a_message_and_leaves_the_game_running() {
    let files = [
        ("locked/one.rom", cartridge(1), "permission denied"),
        ("cut.zip", zip(&[("one.rom", cartridge(1))])[..90].into(), "the archive"),
        ("cut.cas", tape(1)[..12].into(), "cut.cas: "),
        ("notes.rom", b"Dear diary".into(), "this is text"),
        ("junk.bin", [0x93; 999].into(), "no whole cartridge, tape or disk"),
    ];
    let mut rig = Rig::with_files(&files.clone().map(|(name, bytes, _)| (name, bytes)));
    rig.choose("Recordings > Replay");
    rig.choose("Open > games");
    let state = rig.player.machine().save_state();
    for (name, _, cause) in files {
        rig.choose(name.split('/').next().unwrap());
        assert!(rig.title().contains(cause), "{}", rig.title());
        assert_eq!(rig.menu().subtitle, "/games");
    }
    rig.shot("refusal");
    assert!(rig.player.open(GameSource::File("/games/gone.rom".into())).is_err());
    assert!(rig.player.machine().save_state() == state);
    rig.pad(PadButton::Mode);
    assert!(rig.title().starts_with("tumble (recording)"), "{}", rig.title());
}

#[test]
fn an_archive_of_several_titles_is_a_folder() {
    let archive = zip(&[("a/one.rom", cartridge(1)), ("b/one.rom", cartridge(2))]);
    let mut rig =
        Rig::with_files(&[("all.zip", archive), ("one.zip", zip(&[("x.rom", cartridge(3))]))]);
    rig.choose("Open > games > all.zip");
    assert_eq!(rig.labels(), ["..", "a/one.rom", "b/one.rom"]);
    rig.choose("b/one.rom");
    assert_eq!(mark(&rig), 2);
    rig.choose("Open > games > one.zip");
    assert_eq!(mark(&rig), 3);
    rig.choose("Open > one.rom");
    assert_eq!(mark(&rig), 2);
}

#[test]
fn names_are_sorted_as_people_would_and_any_script_can_be_typed() {
    let long = "A very long name, as collections have them (1986)(Somebody)(JP)[a][RC-000] (Disk 2 of 3).dsk";
    let names = [
        "game 10.rom",
        "Game 2.CAS",
        "Éclair.dsk",
        "ゲーム集.zip",
        "Игра.bas",
        "게임.rom",
        "لعبة.rom",
        "เกมส์.tsx",
        "🎮\n.rom",
        long,
        "readme.txt",
        ".hidden.rom",
        "zoo/a.rom",
    ];
    let mut rig = Rig::with_files(&names.map(|name| (name, cartridge(1))));
    rig.player.browse(Path::new("/games")).unwrap();
    assert_eq!(rig.labels()[..6], ["..", "zoo", long, "Éclair.dsk", "Game 2.CAS", "game 10.rom"]);
    assert_eq!(rig.value("Show the other files"), "2");
    for (typed, name) in [("ecl", "Éclair.dsk"), ("иг", "Игра.bas"), ("somebody", long)] {
        rig.type_text(typed);
        assert_eq!(rig.selected(), name);
        rig.run(90);
    }
    rig.shot("browser");
    rig.choose("Show the other files > ..");
    assert_eq!((rig.menu().subtitle, rig.selected()), ("/".into(), "games".into()));
    rig.player.browse(Path::new("/games/zoo")).unwrap();
    rig.pad(PadButton::East);
    assert_eq!(rig.labels()[..3], ["Folders", "zoo", "games"]);
}

#[cfg(unix)]
#[test]
fn names_that_are_not_utf8_are_told_apart_opened_and_remembered() {
    let mut rig = Rig::new();
    for mark in [0xE8, 0xE9] {
        let name: std::ffi::OsString = std::os::unix::ffi::OsStringExt::from_vec(
            [&b"/games/caf"[..], &[mark], b".rom"].concat(),
        );
        rig.storage.write(name.as_ref(), &mut |file| file.write_all(&cartridge(mark))).unwrap();
    }
    for path in ["Open > games > caf<E9>.rom", "Open > BASIC", "Open > caf<E9>.rom"] {
        rig.choose(path);
    }
    assert_eq!(mark(&rig), 0xE9);
}

#[test]
fn a_pad_gets_through_ten_thousand_files() {
    let names = Vec::from_iter(
        (0..10_000).map(|n| format!("{} {n}.rom", char::from(b'a' + (n % 26) as u8))),
    );
    let mut rig = Rig::with_files(&Vec::from_iter(names.iter().map(|name| (&**name, vec![0]))));
    rig.player.browse(Path::new("/games")).unwrap();
    [PadButton::DpadRight; 3].into_iter().for_each(|button| rig.pad(button));
    assert_eq!(rig.selected(), "d 3.rom");
    rig.pad(PadButton::R2);
    assert_eq!(rig.selected(), "z 9983.rom");
    rig.key(Key::Left);
    assert_eq!(rig.selected(), "z 25.rom");
}

#[test]
fn a_game_that_never_ran_keeps_its_old_place_and_the_volume_follows_a_switch() {
    let mut rig = Rig::with_files(&[("one.rom", cartridge(1))]);
    rig.player.finish(None, true).unwrap();
    let place = &rig.files_ending("state", "data")[0];
    let kept = rig.storage.read(place).unwrap();
    let mut rig = Rig::unstarted(rig.storage.clone());
    rig.player.obey(Hotkey::VolumeDown);
    rig.player.browse(Path::new("/games")).unwrap();
    rig.choose("one.rom");
    assert!(rig.storage.read(place).unwrap() == kept);
    rig.player.obey(Hotkey::VolumeDown);
    assert!(rig.title().ends_with("volume 80%"));
}

#[test]
fn the_list_of_recent_games_is_read_in_version_1_and_spared_in_a_later_one() {
    let with_list = |list: &[u8]| {
        let mut rig = Rig::with_files(&[("one.rom", cartridge(1))]);
        rig.storage.write("data/recent.list".as_ref(), &mut |file| file.write_all(list)).unwrap();
        rig.choose("Open > games > one.rom");
        rig.choose("Open > BASIC");
        rig.choose("Open");
        (rig.labels(), rig.storage.read("data/recent.list".as_ref()).unwrap())
    };
    let version_1 = include_bytes!("fixtures/version-1.list");
    assert_eq!(with_list(version_1).0[..3], ["Recent", "one.rom", "ゲーム.cas"]);
    assert_eq!(with_list(&version_1[..40]).0[..3], ["Recent", "one.rom", "Folders"]);
    assert_eq!(with_list(b"MSX1LAST\x02\0\0\0new").1, b"MSX1LAST\x02\0\0\0new");
}
