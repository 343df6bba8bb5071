//! What is on a tape or a disk.

use msx1_machine::Autostart;
use msx1_machine::media::disk::DirectoryEntry;
use msx1_machine::media::text::plural;
use msx1_player::setup::{LoadedDisk, LoadedTape, Medium};
use msx1_player::{duration_text, storage};

use super::{Fact, size};
use crate::storage::FileStorage;

pub fn facts(medium: &Medium) -> Vec<Fact> {
    match medium {
        Medium::Tape(tape) => tape_facts(tape),
        Medium::Disk(disk) => disk_facts(disk),
        _ => Vec::new(),
    }
}

fn tape_facts(loaded: &LoadedTape) -> Vec<Fact> {
    let start = match loaded.autostart() {
        Ok(Autostart::BasicTape) => "CLOAD, and then RUN".into(),
        Ok(Autostart::TextTape) => "RUN\"CAS:\"".into(),
        Ok(_) => "BLOAD\"CAS:\",R".into(),
        Err(cause) => format!("not at all: {cause}"),
    };
    let mut facts = vec![
        ("Tape:", loaded.name.clone()),
        ("Length:", duration_text(loaded.tape.length())),
        ("SHA-1:", loaded.tape.sha1().into()),
        ("Starts:", start),
    ];
    facts.extend(saves(loaded.tape.sha1(), "tape"));
    let files = loaded.tape.files().into_iter();
    facts.extend(list(files.map(|file| format!("{:>6}  {file}", duration_text(file.start)))));
    facts
}

fn disk_facts(loaded: &LoadedDisk) -> Vec<Fact> {
    let image = &loaded.image;
    let entries = image.directory().unwrap_or_default();
    let has = |name: &str| entries.iter().any(|entry| entry.name == name);
    let start = match () {
        _ if has("MSXDOS.SYS") && has("AUTOEXEC.BAT") => "DOS, and then AUTOEXEC.BAT",
        _ if has("MSXDOS.SYS") => "DOS",
        _ if has("AUTOEXEC.BAS") => "AUTOEXEC.BAS",
        _ if has("AUTOEXEC.BAT") => "DOS, and then AUTOEXEC.BAT",
        _ if image.has_boot_code() => "its boot sector, or if that returns, a list of its files",
        _ => "a list of its files, at BASIC's prompt",
    };
    let made = if loaded.is_made_up { " (made from files)" } else { "" };
    let (sides, tracks) = (plural(image.sides().into(), "side"), image.tracks());
    let mut facts = vec![
        ("Disk:", format!("{}{made}", loaded.name)),
        ("Size:", size(image.bytes().len())),
        ("Format:", format!("{sides}, {tracks} tracks of {} sectors", image.sectors_per_track())),
    ];
    facts.extend((!loaded.is_made_up).then(|| ("SHA-1:", loaded.key.clone())));
    facts.push(("Starts:", start.into()));
    facts.extend(saves(&loaded.key, if loaded.is_made_up { "files" } else { "dsk" }));
    let line = |DirectoryEntry { name, size, is_folder, .. }: &DirectoryEntry| match is_folder {
        true => format!("{name:12}  a folder"),
        false => format!("{name:12}{size:8}"),
    };
    facts.extend(list(entries.iter().map(line)));
    facts
}

/// Where the saves that are filed under `key` are, if there are any.
pub fn saves(key: &str, extension: &str) -> Option<Fact> {
    let path = storage::save_file(&FileStorage, key, extension).ok()?;
    path.exists().then(|| ("Saves:", path.display().to_string()))
}

fn list(lines: impl Iterator<Item = String>) -> impl Iterator<Item = Fact> {
    lines.enumerate().map(|(index, line)| (if index == 0 { "Contents:" } else { "" }, line))
}
