//! The tape and the disks that both machines are given.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use clap::Args;
use msx1_machine::media::disk::DiskImage;
use msx1_machine::media::tape::Tape;
use msx1_machine::media::{FileKind, TapeFormat};
use msx1_machine::{Config, DiskRom, Floppy, Recordings};

use crate::read;

/// The files in which `tools/reference` leaves what was written.
pub const WRITTEN_DISK: &str = "written.dsk";
pub const RECORDED_TAPE: &str = "recorded.wav";

#[derive(Args)]
pub struct Media {
    /// A .cas, .tsx or .wav file to play
    #[arg(long, value_name = "FILE")]
    tape: Option<PathBuf>,
    /// Record a tape, and compare the blocks that are on it at the end
    #[arg(long, conflicts_with = "tape")]
    record_tape: bool,
    /// A .dsk image for drive A, which is compared at the end; the file is never changed
    #[arg(long, value_name = "FILE")]
    disk: Option<PathBuf>,
    /// The disk ROM, in slot 2 [default: ours, if there is a disk]
    #[arg(long, value_name = "builtin|FILE")]
    disk_rom: Option<PathBuf>,
}

fn read_as<T, E>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, E>) -> Result<T>
where
    E: std::error::Error + Send + Sync + 'static,
{
    parse(&read(path)?).with_context(|| path.display().to_string())
}

/// Whether [`Tape::read`] takes a file for a .cas file, as it does any that has no other format.
fn is_cas(file: &[u8]) -> bool {
    !matches!(FileKind::of("", file), FileKind::Tape(TapeFormat::Wav | TapeFormat::Tsx))
}

impl Media {
    /// Puts the tape, the recorder and the disk in our machine.
    pub fn insert(&self, config: &mut Config) -> Result<()> {
        if let Some(path) = &self.tape {
            config.tapes = vec![read_as(path, Tape::read)?];
        }
        config.recordings = self.record_tape.then(Recordings::default);
        if self.disk.is_some() || self.disk_rom.is_some() {
            let image = self.disk.as_deref().map(|it| read_as(it, DiskImage::read)).transpose()?;
            let mut floppy = Floppy::new(image.iter().map(Floppy::disk_of).collect());
            if let Some(path) = self.disk_rom.as_ref().filter(|&path| path != Path::new("builtin"))
            {
                floppy.rom = read_as(path, |image| DiskRom::new(image))?;
            }
            config.floppy = Some(floppy);
        }
        Ok(())
    }

    /// The .cas file that is played, if it is one. Both machines make the same edges of that.
    fn cas(&self) -> Result<Option<Vec<u8>>> {
        let file = self.tape.as_deref().map(read).transpose()?;
        Ok(file.filter(|file| is_cas(file)))
    }

    /// Whether openMSX is given the tape as sound, in which it finds the edges for itself.
    pub fn is_tape_sampled(&self) -> Result<bool> {
        Ok(self.tape.is_some() && self.cas()?.is_none())
    }

    /// Gives `tools/reference` what [`insert`](Self::insert) put in `config`, as files in `folder`.
    pub fn pass_on(&self, config: &Config, folder: &Path, command: &mut Command) -> Result<()> {
        let mut give = |option: &str, name: &str, bytes: &[u8]| {
            command.arg(option).arg(folder.join(name));
            fs::write(folder.join(name), bytes)
        };
        if let Some(cas) = self.cas()? {
            give("--tape", "tape.cas", &cas)?;
        } else if let Some(tape) = config.tapes.first() {
            give("--tape", "tape.wav", &tape.to_wav())?;
        }
        if self.record_tape {
            give("--record-tape", RECORDED_TAPE, &[])?;
        }
        if let Some(floppy) = &config.floppy {
            give("--disk-rom", "disk.rom", floppy.rom.image())?;
            if let Some(disk) = floppy.disks.first() {
                give("--disk", "disk.dsk", disk.original())?;
                give("--export-disk", WRITTEN_DISK, &[])?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_cas_file_goes_to_openmsx_as_one() {
        assert!(is_cas(b"\x1F\xA6\xDE\xBA\xCC\x13\x7D\x74"));
        for start in [b"RIFF\0\0\0\0WAVE", b"RF64\0\0\0\0WAVE", b"ZXTape!\x1A\x01\x15\0\0"] {
            assert!(!is_cas(start), "{}", start.escape_ascii());
        }
    }
}
