//! Tapes, disks and the machine's own choices.

use msx1_player::machine::slots::Mapper;
use msx1_player::machine::{Drive, RamFill, Standard};
use msx1_player::settings::PadButton;
use msx1_player::storage::Storage;

use crate::library::{cartridge, disk, tape};
use crate::rig::Rig;

fn drives(rig: &Rig) -> [Option<u8>; 2] {
    Drive::ALL.map(|drive| rig.player.machine().floppy().unwrap().inserted(drive))
}

#[test]
fn another_tape_goes_into_a_running_machine_and_can_be_wound() {
    let mut rig =
        Rig::with_files(&[("one.cas", tape(1)), ("two.cas", tape(2)), ("x.dsk", disk(""))]);
    rig.choose("Open > games > one.cas");
    rig.run_until(|machine| machine.peek(0xD000) == 1);
    rig.choose("Tape and disks > Deck > Another file > Show the other > x.dsk");
    assert!(rig.title().ends_with("x.dsk: this is not a tape"));
    rig.choose("two.cas");
    assert_eq!(rig.player.machine().peek(0xD000), 1);

    rig.choose("Tape and disks > Wind");
    rig.shot("wind");
    rig.choose("The end");
    assert_eq!(rig.value("Deck"), "two.cas");
    let deck = rig.player.machine().deck();
    assert_eq!(deck.position(), deck.length());
    rig.choose("Wind > GAME");
    rig.shot("tape");
    rig.pad(PadButton::Mode);
    rig.type_line(r#"BLOAD"CAS:",R:CSAVE"X""#);
    rig.run_until(|machine| machine.peek(0xD000) == 2);
    rig.run_until(|machine| {
        !machine.deck().recordings().unwrap().is_empty() && !machine.deck().is_motor_on()
    });
    rig.choose("Tape and disks > Export the saves as .cas");
    assert_eq!(rig.files_ending("cas", ".").len(), 1);
}

#[test]
fn disks_are_added_swapped_and_exported_and_a_slot_finds_them_again() {
    let game =
        r#"POKE&HD000,1:A$=INPUT$(1):OPEN"B:S"FOR OUTPUT AS 1:PRINT#1,"BEST":CLOSE:POKE&HD000,2"#;
    let mut rig = Rig::with_files(&[("one.dsk", disk(game)), ("two.dsk", disk("REM"))]);
    rig.choose("Open > games > one.dsk");
    rig.run_until(|machine| machine.peek(0xD000) == 1);
    rig.choose("Save > Slot 1");
    rig.pad(PadButton::East);
    rig.choose("Tape and disks > Drive A > Another file > two.dsk");
    rig.choose("Tape and disks > Drive B > A new blank disk");
    assert_eq!(drives(&rig), [Some(1), Some(2)]);
    rig.type_line("");
    rig.run_until(|machine| machine.peek(0xD000) == 2);
    rig.choose("Tape and disks > Swap A and B > Export the disk in A");
    assert_eq!([rig.value("Drive A"), rig.value("Drive B")], ["a blank disk", "two.dsk"]);
    let exported = rig.storage.read(&rig.files_ending("dsk", ".")[0]).unwrap();
    assert!(exported.windows(4).any(|bytes| bytes == b"BEST"));
    rig.go_to("Drive A");
    rig.shot("disks");
    rig.choose("Drive A");
    rig.shot("drive");
    rig.player.finish(None, true).unwrap();

    let mut rig = Rig::again(&rig);
    rig.choose("Open > one.dsk");
    assert_eq!(drives(&rig), [Some(2), Some(1)]);
    assert!(rig.player.machine().floppy().unwrap().disks()[2].image() == exported);
    rig.choose("Load > Slot 1");
    assert_eq!((drives(&rig), rig.player.machine().peek(0xD000)), ([Some(0), None], 1));
}

#[test]
fn basic_restarts_to_get_a_drive_and_that_can_be_undone() {
    let mut rig = Rig::new();
    rig.choose("Open > BASIC");
    rig.run(200);
    rig.choose("Tape and disks > Drive A > A new blank disk");
    assert_eq!(drives(&rig), [Some(0), None]);
    rig.choose("Load > Undo");
    assert!(rig.player.machine().floppy().is_none() && rig.player.machine().frame() >= 200);
}

#[test]
fn the_machines_choices_are_kept_and_what_was_saved_before_them_still_loads() {
    let mut rig = Rig::with_files(&[("one.rom", cartridge(1)), ("two.rom", cartridge(2))]);
    let choices = |rig: &Rig| {
        let config = rig.player.machine().config();
        let [first, second] =
            config.cartridges.each_ref().map(|it| it.as_ref().map(|it| it.mapper()));
        (config.standard, first, second, config.ram_fill)
    };
    rig.choose("Open > games > one.rom");
    rig.run(100);
    let usual = choices(&rig);
    rig.choose("Save > Slot 1");
    rig.pad(PadButton::East);
    rig.choose("Settings > Machine > Television > 50 Hz > Mapper > konami-scc > RAM > 00");
    rig.choose("Second slot > SCC+");
    let chosen = (Standard::Pal, Some(Mapper::KonamiScc), Some(Mapper::SccPlus), RamFill::Zeros);
    assert_eq!((choices(&rig), rig.player.machine().time()), (chosen, 0));
    rig.go_to("Television");
    rig.shot("machine");
    rig.pad(PadButton::Mode);
    rig.choose("Load > Slot 1");
    let (standard, first, second, _) = choices(&rig);
    assert_eq!((standard, first, second), (usual.0, usual.1, usual.2));
    assert!(rig.player.machine().frame() >= 100);

    let mut rig = Rig::again(&rig);
    rig.choose("Open > games > two.rom");
    assert_eq!(choices(&rig), (chosen.0, usual.1, chosen.2, chosen.3));
    rig.choose("Settings > Machine > Second slot > A cartridge > one.rom");
    assert_eq!(choices(&rig).2, chosen.1);
}
