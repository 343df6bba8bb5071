//! Recording replays to files, and playing them.

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use msx1_machine::Replay;
use msx1_media::text;

use super::Player;
use super::states::Undo;
use crate::error::{About, Error, Result};
use crate::storage::{PeriodicJob, Storage, numbered};

/// The most of a recording that is lost if the program is killed.
const INTERVAL: Duration = Duration::from_secs(5);

/// The file that a recording goes to.
pub struct ReplayFile {
    storage: Arc<dyn Storage>,
    path: PathBuf,
    job: PeriodicJob<Result>,
    is_failing: bool,
}

impl ReplayFile {
    fn new(storage: Arc<dyn Storage>, path: PathBuf) -> Self {
        Self { storage, path, job: PeriodicJob::new(INTERVAL), is_failing: false }
    }

    /// Call it often. Of a run of failures, it returns only the first.
    fn save_due(&mut self, replay: &Replay, now: Duration) -> Result {
        if self.job.is_due(now) {
            let (storage, path, replay) = (self.storage.clone(), self.path.clone(), replay.clone());
            self.job.start(&*self.storage, now, move || {
                storage.save(&path, replay.to_string().as_bytes())
            });
        }
        match self.job.poll() {
            Some(outcome) if !mem::replace(&mut self.is_failing, outcome.is_err()) => outcome,
            _ => Ok(()),
        }
    }

    /// Writes the file now.
    fn flush(&mut self, replay: &Replay) -> Result {
        self.job.wait();
        self.storage.save(&self.path, replay.to_string().as_bytes())
    }
}

impl Player {
    /// Whether a replay is being recorded, and so its file is still growing.
    pub fn is_recording_replay(&self) -> bool {
        self.replay_file.is_some()
    }

    pub(super) fn play_last_recording(&mut self) -> Result {
        self.stop_recording()?;
        let path = self.last_replay.clone().ok_or(Error::new("nothing has been recorded yet"))?;
        let file = self.session.storage.read(&path).about(path.display())?;
        self.play_replay(&file).about(path.display())
    }

    /// Plays the replay in a file, so that this can be undone. A file that is refused changes nothing.
    pub fn play_replay(&mut self, file: &[u8]) -> Result {
        let mut machine = self.timeline.at_frame_start();
        let replay = Replay::load(&text::decode(file), &mut machine).map_err(Error::new)?;
        self.stop_recording()?;
        self.undo = Some(Undo::Load(self.save_point()));
        self.jump(machine, Some(replay));
        self.is_paused = false;
        Ok(())
    }

    /// Records the input from the next frame on as a replay.
    pub fn record_to(&mut self, path: PathBuf) {
        self.timeline.start_recording();
        self.replay_file = Some(ReplayFile::new(self.session.storage.clone(), path));
    }

    pub(super) fn toggle_recording(&mut self) -> Result {
        if self.replay_file.is_some() {
            return self.stop_recording();
        }
        let empty = Replay::starting_at(&self.timeline.at_frame_start());
        let path = self.session.save_numbered("replay", empty.to_string().as_bytes())?;
        self.interface.flash(format!("recording {}", path.display()));
        self.record_to(path);
        Ok(())
    }

    /// If the file cannot be written, the recording goes on.
    pub(super) fn stop_recording(&mut self) -> Result {
        if let (Some(file), Some(recording)) = (&mut self.replay_file, self.timeline.recording()) {
            file.flush(recording).about("the replay is not saved")?;
            self.interface.tell_saved(Ok(file.path.clone()));
            self.last_replay = Some(file.path.clone());
        }
        self.replay_file = None;
        self.timeline.set_recording(None);
        self.slot_recordings.clear();
        if let Some(Undo::Load(point) | Undo::Paste(point)) = &mut self.undo {
            point.recording = None;
        }
        Ok(())
    }

    /// Saves a recording that does not lead to the state just loaded, beside the one that does.
    pub(super) fn set_aside(&mut self, recording: &Replay) {
        let Some(path) = self.replay_file.as_ref().map(|file| &file.path) else { return };
        let storage = &*self.session.storage;
        let write = |path: &Path| storage.save(path, recording.to_string().as_bytes());
        self.interface.tell(match numbered::create_beside(storage, path, "replay", write) {
            Ok(path) => format!("the recording starts again; what it had is in {}", path.display()),
            Err(error) => format!("the recording starts again; undo to keep it, since {error}"),
        });
    }

    /// Writes the recording so far, if there is one, and waits for that.
    pub(super) fn flush_recording(&mut self) -> Result {
        let open = self.replay_file.as_mut().zip(self.timeline.recording());
        open.map_or(Ok(()), |(file, recording)| file.flush(recording))
    }

    /// Starts writing the recording, if it is time to.
    pub(super) fn save_recording_due(&mut self, now: Duration) {
        if let (Some(file), Some(recording)) = (&mut self.replay_file, self.timeline.recording())
            && let Err(error) = file.save_due(recording, now)
        {
            self.interface.tell(format!("the replay is not saved, still trying: {error}"));
        }
    }
}
