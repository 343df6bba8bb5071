//! The captures of a game in play. A failure ends the capture and never the game.

use std::mem;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use msx1_machine::Machine;

use super::{Capture, Kind, wav};
use crate::files::numbered;

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Captures")]
pub struct CaptureOptions {
    /// Record the picture as an animated GIF
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Record the sound: 44,100 Hz, 16 bits, mono
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Record the PSG's and SCC's music as a VGM log, gzipped if FILE ends in .vgz
    #[arg(long, value_name = "FILE")]
    vgm: Option<PathBuf>,
}

impl CaptureOptions {
    pub fn files(&self) -> impl Iterator<Item = (Kind, &Path)> {
        let all = [(Kind::Gif, &self.gif), (Kind::Wav, &self.wav), (Kind::Vgm, &self.vgm)];
        all.into_iter().filter_map(|(kind, path)| Some((kind, path.as_deref()?)))
    }
}

impl Kind {
    fn extension(self) -> &'static str {
        match self {
            Self::Gif => "gif",
            Self::Wav => "wav",
            Self::Vgm => "vgm",
        }
    }

    fn name(self) -> String {
        self.extension().to_uppercase()
    }

    fn failure(self, error: &anyhow::Error) -> String {
        format!("no {}: {error:#}", self.name())
    }
}

struct Take {
    kind: Kind,
    capture: Capture,
    /// With none, it gets the next free number.
    path: Option<PathBuf>,
}

/// At most one capture of each kind. The methods return messages for the player.
pub struct Captures {
    folder: PathBuf,
    stem: String,
    takes: Vec<Take>,
}

impl Captures {
    /// Starts those that `options` names. Later ones go in `folder`, as `STEM-NNNN`.
    pub fn new(
        options: &CaptureOptions,
        folder: &Path,
        stem: &str,
        machine: &mut Machine,
    ) -> Result<Self> {
        let mut captures = Self { folder: folder.into(), stem: stem.into(), takes: Vec::new() };
        for (kind, path) in options.files() {
            let capture = Capture::start(kind, path, machine)?;
            captures.takes.push(Take { kind, capture, path: Some(path.into()) });
        }
        captures.listen(machine);
        Ok(captures)
    }

    /// Whether every frame must be drawn.
    pub fn need_picture(&self) -> bool {
        self.has(Kind::Gif)
    }

    fn has(&self, kind: Kind) -> bool {
        self.takes.iter().any(|take| take.kind == kind)
    }

    /// Starts a capture, or saves the one of that kind.
    pub fn toggle(&mut self, kind: Kind, machine: &mut Machine) -> String {
        let message = match self.takes.iter().position(|take| take.kind == kind) {
            Some(index) => {
                let take = self.takes.remove(index);
                self.save(take)
            }
            None => {
                let beside = self.folder.join("capture").with_extension(kind.extension());
                match Capture::start(kind, &beside, machine) {
                    Ok(capture) => {
                        self.takes.push(Take { kind, capture, path: None });
                        format!("recording a {}", kind.name())
                    }
                    Err(error) => format!("no {}: {}", kind.name(), error.root_cause()),
                }
            }
        };
        self.listen(machine);
        message
    }

    /// Call it after each frame that is run and each step of rewinding.
    pub fn frame(&mut self, machine: &mut Machine) -> Vec<String> {
        let ports = machine.take_port_trace();
        let mut messages = Vec::new();
        self.takes.retain_mut(|take| {
            let outcome = take.capture.frame(machine, &ports);
            outcome.map_err(|error| messages.push(take.kind.failure(&error))).is_ok()
        });
        self.listen(machine);
        messages
    }

    /// Saves whatever is under way.
    pub fn finish(&mut self) -> Vec<String> {
        mem::take(&mut self.takes).into_iter().map(|take| self.save(take)).collect()
    }

    /// Done each frame, since loading a state may put another machine in this one's place.
    fn listen(&self, machine: &mut Machine) {
        machine.set_recording_rate(self.has(Kind::Wav).then_some(wav::SAMPLE_RATE));
        machine.set_port_trace(self.has(Kind::Vgm));
        machine.set_sound_log(self.has(Kind::Vgm));
    }

    fn save(&self, Take { kind, capture, path }: Take) -> String {
        let saved = match path {
            Some(path) => capture.save(&path).map(|()| path),
            None => numbered::create(&self.folder, &self.stem, kind.extension(), |path| {
                capture.save(path)
            }),
        };
        saved.map_or_else(|error| kind.failure(&error), |path| format!("saved {}", path.display()))
    }
}

#[cfg(test)]
mod tests;
