//! The file that a recording goes to.

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Result;
use msx1_machine::Replay;

use crate::files;

/// The most of a recording that is lost if the program is killed.
const INTERVAL: Duration = Duration::from_secs(5);

pub struct ReplayFile {
    path: PathBuf,
    written: Instant,
    /// Waiting for the disk would break the sound.
    writer: Option<JoinHandle<Result<()>>>,
    is_failing: bool,
}

pub fn write(path: &Path, replay: &Replay) -> Result<()> {
    files::write_atomically(path, replay.to_string().as_bytes())
}

impl ReplayFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path, written: Instant::now(), writer: None, is_failing: false }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Call it often. Of a run of failures, it returns only the first.
    pub fn keep_up(&mut self, replay: &Replay) -> Result<()> {
        if let Some(writer) = self.writer.take_if(|writer| writer.is_finished()) {
            let outcome = writer.join().unwrap_or(Ok(()));
            if !std::mem::replace(&mut self.is_failing, outcome.is_err()) {
                outcome?;
            }
        }
        if self.writer.is_none() && self.written.elapsed() >= INTERVAL {
            self.written = Instant::now();
            let (path, replay) = (self.path.clone(), replay.clone());
            self.writer = Some(thread::Builder::new().spawn(move || write(&path, &replay))?);
        }
        Ok(())
    }

    /// Writes the file now.
    pub fn flush(&mut self, replay: &Replay) -> Result<()> {
        self.writer.take().map(JoinHandle::join);
        write(&self.path, replay)
    }
}
