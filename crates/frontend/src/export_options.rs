//! The options that write out a disk or the saves on tape, the same for `play`, `debug` and `run`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use msx1_machine::Machine;
use msx1_machine::fdc::Disk;

use crate::exports::{is_image_of, write_back, write_disk, write_tape};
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
            let path = path.filter(|path| path.is_dir() || is_image_of(disk, path)).context(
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
        let tape = record_tape.iter().map(|path| match machine.deck().has_saves() {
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
