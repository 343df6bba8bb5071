//! Recordings of the picture and the sound, made frame by frame in bounded memory.

mod gif;
#[cfg(feature = "window")]
mod live;
mod reel;
mod vgm;
pub mod wav;

use std::path::Path;

use anyhow::{Context, Result};
use msx1_machine::{Machine, PortAccess, Time, samples_before};

use self::gif::Gif;
use crate::files::cannot_write;
#[cfg(feature = "window")]
pub use live::{CaptureOptions, Captures};
pub use reel::Reel;
use vgm::Vgm;
use wav::Wav;

/// A frame may be left a few instructions early or late.
const SLACK: Time = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Gif,
    #[cfg_attr(not(feature = "window"), expect(dead_code, reason = "`run` cuts its own to length"))]
    Wav,
    Vgm,
}

enum Recorder {
    Gif(Box<Gif>),
    Wav(Wav),
    Vgm(Box<Vgm>),
}

/// One recording under way. Its clock goes forward even when the machine's jumps.
pub struct Capture {
    recorder: Recorder,
    /// The machine's time after the last frame.
    time: Time,
}

impl Capture {
    /// Starts a recording to be saved at `path` or beside it.
    pub fn start(kind: Kind, path: &Path, machine: &mut Machine) -> Result<Self> {
        let mut start = || -> Result<Recorder> {
            let reel = Reel::for_file(path)?;
            Ok(match kind {
                Kind::Gif => Recorder::Gif(Gif::start(reel, machine)?.into()),
                Kind::Wav => Recorder::Wav(Wav::start(reel)),
                Kind::Vgm => Recorder::Vgm(Vgm::start(reel, machine)?.into()),
            })
        };
        let recorder = start().with_context(|| cannot_write(path))?;
        Ok(Self { recorder, time: machine.time() })
    }

    /// Adds the frame just run. A GIF needs it drawn, a WAV needs the recording rate set, and a VGM
    /// needs its port trace.
    pub fn frame(&mut self, machine: &mut Machine, ports: &[PortAccess]) -> Result<()> {
        let length = machine.config().standard.frame_length();
        let (before, now) = (self.time, machine.time());
        self.time = now;
        // After a jump, what the machine has logged is of another time.
        let jumped = now <= before || now - before > length + SLACK;
        match &mut self.recorder {
            Recorder::Gif(gif) => gif.frame(machine),
            Recorder::Wav(wav) => {
                let mut samples = machine.take_recorded_samples();
                if jumped {
                    samples = vec![0; samples_before(length, wav::SAMPLE_RATE).try_into()?];
                }
                wav.append(&samples)
            }
            Recorder::Vgm(vgm) if jumped => vgm.jump(machine, length),
            Recorder::Vgm(vgm) => vgm.frame(machine, before, ports),
        }
    }

    pub fn save(self, path: &Path) -> Result<()> {
        match self.recorder {
            Recorder::Gif(gif) => gif.save(path),
            Recorder::Wav(wav) => wav.save(path),
            Recorder::Vgm(vgm) => vgm.save(path),
        }
    }
}
