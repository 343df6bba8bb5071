//! The options that write out a disk or the saves on tape, the same for `play`, `debug` and `run`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use msx1_machine::fdc::Disk;
use msx1_machine::media::disk::{DiskFile, DiskImage, short_name};
use msx1_machine::{Drive, Machine};
use msx1_player::setup::Folder;

use crate::files::{self, cannot_write};
use crate::host_files::HostFolder;
use crate::machine_options::MachineOptions;
use crate::{message, output};

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Written at the end")]
pub struct ExportOptions {
    /// What programs have saved to tape: a .cas file if FILE ends so, and otherwise a .wav file
    #[arg(long, value_name = "FILE")]
    record_tape: Option<PathBuf>,
    /// The disk in drive A as a .dsk image, or its files into a folder, where none is replaced
    #[arg(long, value_name = "FILE|FOLDER")]
    export_disk: Option<PathBuf>,
    /// Write what has changed on the disks back to their own .dsk files or folders
    #[arg(long)]
    write_disk: bool,
}

/// What [`ExportOptions`] ask for, checked against the machine.
#[derive(Default)]
pub struct Exports {
    options: ExportOptions,
    /// The disks to write back: each with its index, as it was read, and where from.
    sources: Vec<(usize, Disk, PathBuf)>,
}

impl ExportOptions {
    /// The files among them.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.record_tape
            .as_deref()
            .into_iter()
            .chain(self.export_disk.as_deref().filter(|it| !it.is_dir()))
    }

    /// Refuses before the work whatever would be refused after it.
    pub fn check(&self, machine: &Machine, options: &MachineOptions) -> Result<Exports> {
        output::check(&self.paths().collect::<Vec<_>>(), &[])?;
        let disks = machine.floppy().map_or(&[][..], |floppy| floppy.disks());
        ensure!(
            !disks.is_empty() || self.export_disk.is_none() && !self.write_disk,
            "--export-disk and --write-disk need a disk"
        );
        let mut sources = Vec::new();
        for (index, disk) in disks.iter().enumerate().filter(|_| self.write_disk) {
            let path = options.disk_paths().into_iter().rev().nth(disks.len() - 1 - index);
            let is_plain = |path: &&Path| {
                path.is_dir()
                    || files::read_raw(path).is_ok_and(|bytes| *bytes == **disk.original())
            };
            let path = path.filter(is_plain).context(
                "--write-disk needs each disk to be a whole .dsk file or a folder; use --export-disk",
            )?;
            sources.push((index, disk.clone(), path.into()));
        }
        Ok(Exports { options: self.clone(), sources })
    }
}

impl Exports {
    /// Writes them. One failure does not stop the others, and the first is returned.
    pub fn write(&self, machine: &Machine) -> Result<()> {
        let ExportOptions { record_tape, export_disk, .. } = &self.options;
        let tape = record_tape.iter().map(|path| match has_tape_saves(machine) {
            true => write_tape(machine, path),
            false => {
                message::tell(format_args!(
                    "nothing was saved to tape, so {} is not written",
                    path.display()
                ));
                Ok(())
            }
        });
        let disk = export_disk.iter().map(|path| write_disk(machine, path));
        let sources = self.sources.iter().map(|(index, read, path)| {
            let now = machine.floppy().and_then(|floppy| floppy.disks().get(*index));
            let now = now.filter(|now| now.original() == read.original());
            write_back(now.context("--write-disk: the machine has another disk now")?, path)
        });
        tape.chain(disk).chain(sources).fold(Ok(()), Result::and)
    }
}

pub fn has_tape_saves(machine: &Machine) -> bool {
    machine.deck().recordings().is_some_and(|saves| !saves.is_empty())
}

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
fn write_back(disk: &Disk, path: &Path) -> Result<()> {
    if path.is_dir() {
        let [before, now] = [&**disk.original(), &disk.image()].map(files_on);
        let (before, mut now) = (before?, now.with_context(|| cannot_write(path))?);
        now.retain(|file| !before.contains(file));
        return write_files(&now, path, |name| before.iter().any(|file| file.name == name));
    }
    if disk.is_changed() {
        let is_as_read = files::read_raw(path).is_ok_and(|bytes| *bytes == **disk.original());
        ensure!(is_as_read, "{}: another program has changed it", cannot_write(path));
        output::replace(path, |file| file.write_all(&disk.image()))
            .with_context(|| cannot_write(path))?;
    }
    Ok(())
}

fn files_on(image: &[u8]) -> Result<Vec<DiskFile>> {
    Ok(DiskImage::read(image)?.files()?)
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
