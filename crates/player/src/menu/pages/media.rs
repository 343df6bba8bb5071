//! The cassette deck and the disk drives.

use msx1_machine::{Action, Drive};

use super::browser::{self, Purpose};
use super::open;
use crate::error::{Error, Result};
use crate::menu::{Icon, Next, Page, Row};
use crate::settings::Hotkey;
use crate::{Player, duration_text};

const EMPTY: &str = "empty";

pub fn page(player: &Player) -> Page {
    let mut rows = vec![Row::heading("Tape")];
    rows.extend(tape_rows(player));
    rows.push(Row::heading("Disks"));
    let first_drive = rows.len();
    rows.extend(disk_rows(player));
    let has_only_disks =
        player.machine().floppy().is_some() && player.machine().config().tapes.is_empty();
    Page::new("Tape and disks", rows).start_at(if has_only_disks { first_drive } else { 0 })
}

fn name_of(names: &[String], index: Option<u8>) -> &str {
    index.and_then(|index| names.get(usize::from(index))).map_or(EMPTY, String::as_str)
}

fn tape_rows(player: &Player) -> Vec<Row> {
    let (deck, names) = (player.machine().deck(), &player.session.media.tape_names);
    let with_tape =
        |row: Row| row.disabled_if(deck.inserted().is_none(), "There is no tape in the deck.");
    let export = |label, extension: &'static str, note| {
        let row = Row::action(label, move |player| export_tape(player, extension)).icon(Icon::Save);
        row.note(note).disabled_if(!deck.has_saves(), "This game has saved nothing to tape.")
    };
    let position =
        format!("{} of {}", duration_text(deck.position()), duration_text(deck.length()));
    let mut rows = vec![
        Row::page("Deck", |player| contents(player, Purpose::Tape))
            .icon(Icon::Tape)
            .value(name_of(names, deck.inserted()))
            .note("What a program saves is kept on a tape of its own, so none need be blank."),
        with_tape(
            Row::page("Wind", wind)
                .icon(Icon::Rewind)
                .value(deck.inserted().map_or(String::new(), |_| position)),
        ),
        export("Export the saves as .cas", "cas", "A small file for other emulators."),
        export("Export the saves as .wav", "wav", "Sound, to play to a real MSX."),
    ];
    // The hotkey goes through the disks if there are several.
    if names.len() > 1 && player.session.media.disk_names.len() < 2 {
        rows.insert(1, Row::hotkey("Next tape", Hotkey::NextMedium, Next::Stay).icon(Icon::Play));
    }
    rows
}

fn disk_rows(player: &Player) -> Vec<Row> {
    let (floppy, names) = (player.machine().floppy(), &player.session.media.disk_names);
    let [a, b] = Drive::ALL.map(|drive| floppy.and_then(|floppy| floppy.inserted(drive)));
    let drive = |drive, label, disk| {
        let row = Row::page(label, move |player| contents(player, Purpose::Disk(drive)));
        row.icon(Icon::Disk).value(name_of(names, disk))
    };
    if floppy.is_none() {
        let note = "The machine has no drive yet, and restarts to get one.";
        return vec![drive(Drive::A, "Drive A", a).note(note)];
    }
    let swap = move |player: &mut Player| {
        player.change_medium(Action::InsertDisk { drive: Drive::A, disk: b });
        player.change_medium(Action::InsertDisk { drive: Drive::B, disk: a });
        Ok(())
    };
    let export = |letter, disk: Option<u8>| {
        let label = format!("Export the disk in {letter}");
        let row = Row::action(label, move |player| export_disk(player, disk)).icon(Icon::Save);
        row.note("A new .dsk file, with all that has been saved on it.")
            .disabled_if(disk.is_none(), "The drive is empty.")
    };
    vec![
        drive(Drive::A, "Drive A", a),
        drive(Drive::B, "Drive B", b),
        Row::hotkey("Next disk", Hotkey::NextMedium, Next::Stay)
            .icon(Icon::Play)
            .disabled_if(names.len() < 2, "There is no other disk."),
        Row::action("Swap A and B", swap).icon(Icon::Reset).disabled_if(a == b, "Both are empty."),
        export('A', a),
        export('B', b),
    ]
}

/// What can be put into the deck or a drive.
fn contents(player: &Player, place: Purpose) -> Page {
    let (machine, media) = (player.machine(), &player.session.media);
    let (title, names, inserted) = match place {
        Purpose::Disk(drive) => {
            let title = if drive == Drive::A { "Drive A" } else { "Drive B" };
            (title, &media.disk_names, machine.floppy().and_then(|floppy| floppy.inserted(drive)))
        }
        _ => ("Deck", &media.tape_names, machine.deck().inserted()),
    };
    let put = move |label: &str, index: Option<u8>| {
        Row::action(label, move |player| {
            player.change_medium(match place {
                Purpose::Disk(drive) => Action::InsertDisk { drive, disk: index },
                _ => Action::InsertTape(index),
            });
            Ok(Next::Back)
        })
    };
    let row = |(index, name): (u8, &String)| {
        put(name, Some(index)).icon(if inserted == Some(index) { Icon::Tick } else { Icon::Blank })
    };
    let mut rows = Vec::from_iter((0..).zip(names).map(row));
    let folder = open::folders(player).into_iter().next();
    rows.extend(folder.map(|folder| browser::link("Another file", folder, place)));
    if let (Purpose::Disk(drive), Ok(_)) = (place, player.games()) {
        let insert = move |player: &mut Player| {
            player.insert(vec![player.games()?.blank_disk()], drive, None).map(|()| Next::Close)
        };
        let note = "What this game saves on it is there the next time that you insert it.";
        rows.push(Row::action("A new blank disk", insert).icon(Icon::Disk).note(note));
    }
    rows.push(put("Eject", None).icon(Icon::Eject).disabled_if(inserted.is_none(), "It is empty."));
    Page::new(title, rows).start_at(inserted.map_or(0, usize::from))
}

/// The files on the tape.
fn wind(player: &Player) -> Page {
    let (machine, deck) = (player.machine(), player.machine().deck());
    let tape = deck.inserted().and_then(|index| machine.config().tapes.get(usize::from(index)));
    let place = |label: &str, position| {
        let wind = move |player: &mut Player| {
            player.change_medium(Action::WindTape(position));
            Ok(Next::Back)
        };
        Row::action(label, wind).value(duration_text(position)).icon(Icon::Tape)
    };
    let mut rows = vec![
        Row::hotkey("A file back", Hotkey::WindBack, Next::Stay).icon(Icon::Rewind),
        Row::hotkey("A file on", Hotkey::WindForward, Next::Stay).icon(Icon::Play),
        place("The start", 0),
    ];
    rows.extend(tape.into_iter().flat_map(|tape| tape.files()).map(|file| {
        let name = if file.name.is_empty() { "(no name)" } else { &file.name };
        let fault = file.fault.map(|fault| format!("; it {fault}")).unwrap_or_default();
        place(name, file.start).icon(Icon::Program).note(format!("{} bytes{fault}", file.size))
    }));
    rows.push(place("The end", deck.length()));
    Page::new("Wind", rows).subtitle(format!("at {}", duration_text(deck.position())))
}

fn export_tape(player: &mut Player, extension: &str) -> Result {
    let tape = player.machine().deck().recordings().cloned().unwrap_or_default().to_tape();
    let bytes = if extension == "cas" { tape.to_cas().map_err(Error::new)? } else { tape.to_wav() };
    export(player, extension, &bytes)
}

fn export_disk(player: &mut Player, index: Option<u8>) -> Result {
    let disks = player.machine().floppy().map_or(&[][..], |floppy| floppy.disks());
    let disk = index.and_then(|index| disks.get(usize::from(index)));
    let image = disk.ok_or(Error::new("the drive is empty"))?.image();
    export(player, "dsk", &image)
}

/// It gets a numbered name, as a screenshot does, and so replaces nothing.
fn export(player: &mut Player, extension: &str, bytes: &[u8]) -> Result {
    let path = player.session.save_numbered(extension, bytes)?;
    player.interface.tell_saved(Ok(path));
    Ok(())
}
