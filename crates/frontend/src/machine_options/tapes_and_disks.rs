//! The options that insert tapes and disks, and the reading of any medium.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use msx1_machine::media::{Image, Wanted};
use msx1_machine::{Bios, DiskRom};
use msx1_player::Files;
use msx1_player::setup::{LoadedDisk, LoadedTape, Media, Medium};

use super::images;
use crate::host_files::{HostFiles, HostFolder};

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Tapes and disks")]
pub struct MediaOptions {
    /// A tape for the deck: .cas, .tsx, .wav, or a set in a zip or .m3u
    #[arg(long, value_name = "FILE")]
    tape: Option<PathBuf>,
    /// A disk for drive A: an image, a set in a zip or .m3u, or a folder
    #[arg(long, value_name = "FILE|FOLDER")]
    pub disk: Option<PathBuf>,
    /// A disk for drive B
    #[arg(long, value_name = "FILE|FOLDER")]
    pub disk_b: Option<PathBuf>,
    /// Our own disk ROM, or a dump of one for a WD2793 at 0x7FF8 [default: builtin, with a disk]
    #[arg(long, value_name = "builtin|FILE")]
    disk_rom: Option<PathBuf>,
    /// Stay at BASIC's prompt, instead of starting the tape or the disk
    #[arg(long)]
    no_autostart: bool,
}

/// What a file that the user names turns out to be.
pub enum Opened {
    /// Anything that is no tape, disk or program. It may yet be refused.
    Cartridge(Image),
    /// One tape or disk, or a set.
    Media(Vec<Medium>),
}

impl MediaOptions {
    /// Whether they put in something to start.
    pub fn has_medium(&self) -> bool {
        self.tape.is_some() || self.disk.is_some() || self.disk_b.is_some()
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let media = [&self.tape, &self.disk, &self.disk_b].into_iter().filter_map(Option::as_deref);
        media.chain(self.disk_rom_file())
    }

    fn disk_rom_file(&self) -> Option<&Path> {
        self.disk_rom.as_deref().filter(|word| !word.as_os_str().eq_ignore_ascii_case("builtin"))
    }

    /// These options, with paths from `folder`, and with `defaults` for those that are not given.
    pub fn in_folder_or(self, folder: &Path, defaults: Self) -> Self {
        let joined = |path: Option<PathBuf>| path.map(|path| folder.join(path));
        Self {
            disk_rom: joined(self.disk_rom_file().map(Into::into))
                .or(self.disk_rom)
                .or(defaults.disk_rom),
            tape: joined(self.tape).or(defaults.tape),
            disk: joined(self.disk).or(defaults.disk),
            disk_b: joined(self.disk_b).or(defaults.disk_b),
            no_autostart: self.no_autostart || defaults.no_autostart,
        }
    }

    /// Reads their files, and puts them after `first`, which came of the command's own file.
    pub fn load(&self, first: Vec<Medium>, bios: &Bios) -> Result<Media> {
        let mut media = Media::default();
        first.into_iter().for_each(|medium| media.add(medium));
        if let Some(path) = &self.tape {
            media.tapes.extend(tapes(path, bios)?);
        }
        if let Some(path) = &self.disk {
            media.disks.extend(disks(path, bios)?);
        }
        if let Some(path) = &self.disk_b {
            media.disks_b = disks(path, bios)?;
        }
        media.disk_rom = match self.disk_rom_file() {
            Some(path) => {
                let image = images::read(path, Wanted::Cartridge, "a 16 KB disk ROM")?;
                Some(DiskRom::new(image.bytes).with_context(|| path.display().to_string())?)
            }
            None => self.disk_rom.as_ref().map(|_| DiskRom::builtin()),
        };
        media.stays_at_prompt = self.no_autostart;
        Ok(media)
    }
}

fn tapes(path: &Path, bios: &Bios) -> Result<Vec<LoadedTape>> {
    let tape = |medium| match medium {
        Medium::Tape(tape) => Ok(tape),
        _ => bail!("{}: this is not a tape; give it without --tape", path.display()),
    };
    open_media(path, bios)?.into_iter().map(tape).collect()
}

fn disks(path: &Path, bios: &Bios) -> Result<Vec<LoadedDisk>> {
    let disk = |medium| match medium {
        Medium::Disk(disk) => Ok(disk),
        _ => bail!("{}: this is not a disk; give it without --disk", path.display()),
    };
    let media =
        if path.is_dir() { vec![open_folder(path, bios)?] } else { open_media(path, bios)? };
    media.into_iter().map(disk).collect()
}

pub fn open_folder(path: &Path, bios: &Bios) -> Result<Medium> {
    let (name, folder) = (path.display().to_string(), HostFolder::open(path)?);
    let medium = Medium::Disk(LoadedDisk::of_folder(&name, &folder, bios).context(name)?);
    HostFiles::ANY_MEDIUM.loaded(path, &medium);
    Ok(medium)
}

fn open_media(path: &Path, bios: &Bios) -> Result<Vec<Medium>> {
    match open(path, bios)? {
        Opened::Media(media) => Ok(media),
        Opened::Cartridge(image) => {
            bail!("{}: this is {}, not a tape or a disk", path.display(), image.kind())
        }
    }
}

/// Reads a file of any kind, and says what may keep a tape or a disk in it from working.
pub fn open(path: &Path, bios: &Bios) -> Result<Opened> {
    ensure!(!path.is_dir(), "{}: this is a directory; --disk makes a disk of one", path.display());
    match msx1_player::Opened::from_path(&HostFiles::ANY_MEDIUM, path, bios)? {
        msx1_player::Opened::Cartridge(image) => Ok(Opened::Cartridge(image)),
        msx1_player::Opened::Media(set) => Ok(Opened::Media(set)),
        _ => bail!("{}: this is not one cartridge, tape or disk", path.display()),
    }
}
