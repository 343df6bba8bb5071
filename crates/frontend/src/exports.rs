//! Writing a disk, or the saves on tape, as files for other programs.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use msx1_machine::fdc::Disk;
use msx1_machine::media::disk::{DiskFile, files_on, short_name};
use msx1_machine::{Drive, Machine};
use msx1_player::setup::Folder;

use crate::files::{self, cannot_write};
use crate::host_files::HostFolder;
use crate::output;

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

pub fn write_tape(machine: &Machine, path: &Path) -> Result<()> {
    let tape = machine.deck().recordings().cloned().unwrap_or_default().to_tape();
    let bytes = if has_extension(path, "cas") { tape.to_cas() } else { Ok(tape.to_wav()) };
    output::write(path, &bytes.with_context(|| cannot_write(path))?)
}

/// Writes the disk in drive A, or else the first, as an image or as files in a folder.
pub fn write_disk(machine: &Machine, path: &Path) -> Result<()> {
    let floppy = machine.floppy().context("there is no disk")?;
    let disk = floppy.disks().get(floppy.inserted(Drive::A).map_or(0, usize::from));
    let image = disk.context("there is no disk")?.image();
    if !path.is_dir() {
        return output::write(path, &image);
    }
    write_files(&files_on(&image).with_context(|| cannot_write(path))?, path, |_| false)
}

/// Writes the changes of a disk to the image or the folder that it was read from.
pub fn write_back(disk: &Disk, path: &Path) -> Result<()> {
    if path.is_dir() {
        let [before, now] = [&**disk.original(), &disk.image()].map(files_on);
        let (before, mut now) = (before?, now.with_context(|| cannot_write(path))?);
        now.retain(|file| !before.contains(file));
        return write_files(&now, path, |name| before.iter().any(|file| file.name == name));
    }
    if disk.is_changed() {
        ensure!(is_image_of(disk, path), "{}: another program has changed it", cannot_write(path));
        output::replace(path, |file| file.write_all(&disk.image()))
            .with_context(|| cannot_write(path))?;
    }
    Ok(())
}

/// Whether the file is the disk as it was inserted, byte for byte.
pub fn is_image_of(disk: &Disk, path: &Path) -> bool {
    files::read_raw(path).is_ok_and(|bytes| *bytes == **disk.original())
}

/// Writes each file under the name that the folder has for it, if it has one.
fn write_files(
    files: &[DiskFile],
    folder: &Path,
    may_replace: impl Fn(&str) -> bool,
) -> Result<()> {
    let mut host_files = HostFolder::open(folder)?.files();
    host_files.sort();
    let write = |file: &DiskFile| {
        // A short name has no separator, so it cannot lead out of the folder.
        let name = short_name(&file.name).context("a file on the disk has no name")?;
        let is_it = |(host_name, _): &&(String, u64)| short_name(host_name).as_ref() == Some(&name);
        let path = folder.join(host_files.iter().find(is_it).map_or(&name, |found| &found.0));
        match fs::symlink_metadata(&path) {
            Ok(found) if found.is_file() && fs::read(&path).is_ok_and(|it| it == file.bytes) => {
                return Ok(());
            }
            Ok(found) if !found.is_file() => {
                bail!("{}: it is a link or a folder", cannot_write(&path))
            }
            Ok(_) if !may_replace(&file.name) => {
                bail!(
                    "{}: it would replace another file; export to an empty folder",
                    cannot_write(&path)
                )
            }
            _ => {}
        }
        output::replace(&path, |it| it.write_all(&file.bytes)).with_context(|| cannot_write(&path))
    };
    files.iter().map(write).fold(Ok(()), Result::and)
}
