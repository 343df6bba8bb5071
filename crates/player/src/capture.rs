//! Recordings of the picture and the sound, made frame by frame in bounded memory.

mod gif;
mod spool;
#[cfg(test)]
mod tests;
mod vgm;
mod wav;

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use msx1_machine::{Config, Machine, Outputs, PortAccess, Time, samples_before};

use self::gif::Gif;
use crate::Choice;
use crate::choice::choices;
use crate::error::{About, Error, Result};
use crate::storage::{Storage, numbered};
use spool::SpoolFile;
use vgm::Vgm;
pub use wav::SAMPLE_RATE as WAV_SAMPLE_RATE;
use wav::Wav;

choices! {
    /// A kind of recording. Its name is its file's extension.
    pub enum CaptureKind {
        Gif = "gif" => "The picture, animated",
        Wav = "wav" => "The sound",
        Vgm = "vgm" => "The writes to the sound chips",
    }
}

impl CaptureKind {
    /// Switches on the outputs that a capture of this kind is made from.
    pub(crate) fn require(self, outputs: &mut Outputs) {
        match self {
            Self::Gif => outputs.drawing = true,
            Self::Wav => outputs.recording_rate = Some(WAV_SAMPLE_RATE),
            Self::Vgm => (outputs.port_trace, outputs.sound_log) = (true, true),
        }
    }

    /// What messages call it.
    pub(crate) fn title(self) -> String {
        self.name().to_uppercase()
    }

    /// Words `cause` as the reason why there is no such capture.
    pub(crate) fn failure(self, cause: impl Display) -> Error {
        Error::new(format_args!("no {}: {cause}", self.title()))
    }
}

/// Where a capture is to be saved.
pub enum Destination {
    File(PathBuf),
    /// The first free `STEM-NNNN` in a folder.
    Numbered {
        folder: PathBuf,
        stem: String,
    },
}

enum Encoder {
    Gif(Box<Gif>),
    Wav(Wav),
    Vgm(Box<Vgm>),
}

/// One recording under way. Its clock goes forward even when the machine's jumps.
pub struct Capture {
    pub kind: CaptureKind,
    destination: Destination,
    encoder: Encoder,
    /// The machine's time and its count of jumps after the last frame.
    time: Time,
    jumps: u64,
}

impl Destination {
    /// The file, or one in the place where it will be.
    fn likely_path(&self, kind: CaptureKind) -> PathBuf {
        match self {
            Self::File(path) => path.clone(),
            Self::Numbered { folder, .. } => folder.join("capture").with_extension(kind.name()),
        }
    }
}

impl Capture {
    /// `end` is the time at which it will be saved, if that is known.
    pub fn start(
        kind: CaptureKind,
        destination: Destination,
        end: Option<Time>,
        storage: &dyn Storage,
        machine: &Machine,
    ) -> io::Result<Self> {
        let path = destination.likely_path(kind);
        let spool = || SpoolFile::new(storage, &path);
        let encoder = match kind {
            CaptureKind::Gif => Encoder::Gif(Gif::start(spool()?, machine)?.into()),
            CaptureKind::Wav => Encoder::Wav(Wav::start(storage, &path, machine, end)?),
            CaptureKind::Vgm => Encoder::Vgm(Vgm::start(spool()?, machine)?.into()),
        };
        Ok(Self { kind, destination, encoder, time: machine.time(), jumps: machine.jumps() })
    }

    /// Adds the frame just run, in which the CPU made these port accesses.
    pub fn add_frame(&mut self, machine: &mut Machine, ports: &[PortAccess]) -> Result {
        let length = machine.config().standard.frame_length();
        // After a jump, what the machine has logged is of another time.
        let (began, has_jumped) = (self.time, machine.jumps() != self.jumps);
        (self.time, self.jumps) = (machine.time(), machine.jumps());
        let added = match &mut self.encoder {
            Encoder::Gif(gif) => gif.frame(machine),
            Encoder::Wav(wav) => {
                let samples = machine.take_recorded_samples();
                let silence = || vec![0; samples_before(length, WAV_SAMPLE_RATE) as usize];
                wav.append(&if has_jumped { silence() } else { samples })
            }
            Encoder::Vgm(vgm) if has_jumped => vgm.jump(machine, length),
            Encoder::Vgm(vgm) => vgm.frame(machine, began, ports),
        };
        added.map_err(|cause| Error::cannot_write(&self.destination.likely_path(self.kind), cause))
    }

    /// Whether it can go on with the `new` machine in place of the `old`. If so, the next frame counts
    /// as a jump.
    pub fn follow(&mut self, [old, new]: [&Config; 2]) -> bool {
        self.jumps = u64::MAX;
        match self.kind {
            CaptureKind::Wav => true,
            CaptureKind::Gif => (old.standard, old.vdp) == (new.standard, new.vdp),
            CaptureKind::Vgm => (old.standard, &old.cartridges) == (new.standard, &new.cartridges),
        }
    }

    /// Whether it is going down a pipe whose reader has left.
    pub fn is_abandoned(&self) -> bool {
        matches!(&self.encoder, Encoder::Wav(wav) if wav.is_closed())
    }

    /// Returns the file's path.
    pub fn save(self, storage: &dyn Storage) -> Result<PathBuf> {
        let write = |path: &Path| {
            let saved = match self.encoder {
                Encoder::Gif(gif) => gif.save(storage, path),
                Encoder::Wav(wav) => wav.save(storage, path),
                Encoder::Vgm(vgm) => vgm.save(storage, path),
            };
            saved.writing(path)
        };
        match self.destination {
            Destination::File(path) if storage.is_protected(&path) => {
                numbered::create_beside(storage, &path, self.kind.name(), write)
            }
            Destination::File(path) => write(&path).map(|()| path),
            Destination::Numbered { folder, stem } => {
                numbered::create(storage, &folder, (&stem, self.kind.name()), write)
            }
        }
    }
}
