//! What the player saves and loads: slots, recordings, and the place where the game was left.

use std::path::{Path, PathBuf};
use std::time::Duration;

use msx1_machine::{Machine, Replay};
use msx1_media::text;

use super::Player;
use super::replay_file::ReplayFile;
use super::slots::{self, SaveSlot};
use crate::error::{About, Error, Result};
use crate::games::Recent;
use crate::session;
use crate::storage::numbered;

/// A state, with the recording that leads to it if one was being made.
#[derive(Clone)]
pub struct SavePoint {
    state: Vec<u8>,
    recording: Option<Replay>,
}

/// How to take back the last save or load. Doing so is a save or load too, and can be taken back.
pub enum Undo {
    Save { number: u8, old: Option<Vec<u8>> },
    Load(SavePoint),
    Paste(SavePoint),
}

impl SavePoint {
    pub fn without_recording(self) -> Self {
        Self { recording: None, ..self }
    }
}

impl Player {
    pub(super) fn save_point(&self) -> SavePoint {
        let state = self.timeline.at_frame_start().save_state();
        SavePoint { state, recording: self.timeline.recording().cloned() }
    }

    fn machine_at(&self, state: &[u8]) -> Result<Machine> {
        let mut machine = self.timeline.at_frame_start();
        machine.load_state(state).map_err(Error::new)?;
        Ok(machine)
    }

    /// A machine with the picture of a state, if that can be loaded.
    pub(crate) fn preview(&self, state: &[u8]) -> Result<Machine> {
        let fitted = || Some(self.games.as_ref()?.fit(state)?.1);
        let mut machine = self.machine_at(state).or_else(|error| fitted().ok_or(error))?;
        machine.set_drawing(true);
        machine.run_until(machine.time() + 2 * machine.config().standard.frame_length());
        Ok(machine)
    }

    /// As `machine_at`. If the menu has changed the machine since the state was saved, it is built as
    /// it was then.
    fn machine_fitted_to(&mut self, state: &[u8]) -> Result<Machine> {
        self.machine_at(state).or_else(|error| {
            let (setup, _) = self.games.as_ref().and_then(|games| games.fit(state)).ok_or(error)?;
            self.rebuild(setup, false, Some)?;
            self.machine_at(state)
        })
    }

    fn jump(&mut self, machine: Machine, playback: Option<Replay>) {
        self.interface.pause();
        self.timeline.jump_to(machine, playback);
        self.show_next_frame();
    }

    /// A state has no picture, so that of its next frame is shown.
    pub(super) fn show_next_frame(&mut self) {
        self.timeline.run_ahead(1);
    }

    /// Goes to `point`, so that it can be undone. A recording goes on from there.
    fn go_to(&mut self, point: SavePoint) -> Result {
        let mut left = self.save_point();
        let machine = self.machine_fitted_to(&point.state)?;
        left.recording.take_if(|_| self.replay_file.is_none());
        self.jump(machine, None);
        match (&left.recording, point.recording) {
            (None, _) => {}
            (Some(_), Some(recording)) => self.timeline.set_recording(Some(recording)),
            (Some(earlier), None) => {
                self.timeline.start_recording();
                self.set_aside(earlier);
            }
        }
        self.undo = Some(Undo::Load(left));
        Ok(())
    }

    /// Saves a recording that does not lead to the state just loaded, beside the one that does.
    fn set_aside(&mut self, recording: &Replay) {
        let Some(path) = self.replay_file.as_ref().map(ReplayFile::path) else { return };
        let (storage, stem) = (&*self.session.storage, path.file_stem().unwrap_or_default());
        let write = |path: &Path| storage.save(path, recording.to_string().as_bytes());
        let name = (&*stem.to_string_lossy(), "replay");
        self.interface.tell(
            match numbered::create(storage, &path.with_file_name(""), name, write) {
                Ok(path) => {
                    format!("the recording starts again; what it had is in {}", path.display())
                }
                Err(error) => format!("the recording starts again; undo to keep it, since {error}"),
            },
        );
    }

    pub(super) fn choose_slot(&mut self, step: i8) {
        self.slot_number = slots::stepped(self.slot_number, step);
        let is_empty = self.slots.read(SaveSlot::Numbered(self.slot_number)) == Ok(None);
        let contents = if is_empty { "empty" } else { "saved" };
        self.interface.flash(format!("slot {}: {contents}", self.slot_number));
    }

    pub(super) fn save_slot(&mut self) -> Result {
        let (number, point) = (self.slot_number, self.save_point());
        let old = (self.slots.replace(SaveSlot::Numbered(number), Some(&point.state)))
            .about(format_args!("slot {number} is not saved"))?;
        self.undo = Some(Undo::Save { number, old });
        self.saved.insert(number, point);
        self.interface.flash(format!("saved slot {number}"));
        Ok(())
    }

    pub(crate) fn load(&mut self, slot: SaveSlot) -> Result {
        let state = self.slots.read(slot)?;
        let state = state.ok_or_else(|| Error::new(format_args!("{slot} is empty")))?;
        let mut known = None;
        if let SaveSlot::Numbered(number) = slot {
            self.slot_number = number;
            known = self.saved.get(&number).filter(|point| point.state == state).cloned();
        }
        self.interface.flash(format!("loaded {slot}"));
        (self.go_to(known.unwrap_or(SavePoint { state, recording: None })))
            .about(format_args!("{slot} is not loaded"))
    }

    /// Goes to the state in a file, so that this can be undone.
    pub fn load_state(&mut self, state: Vec<u8>) -> Result {
        self.go_to(SavePoint { state, recording: None })?;
        self.close_menu();
        self.interface.flash("loaded the state");
        Ok(())
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.undo.is_some()
    }

    /// Whether a replay is being recorded, and so its file is still growing.
    pub fn is_recording_replay(&self) -> bool {
        self.replay_file.is_some()
    }

    /// A long text takes more of the machine's time than rewinding reaches, so it can be undone.
    pub(super) fn prepare_for_paste(&mut self) {
        self.timeline.stop_replay();
        self.undo = Some(Undo::Paste(self.save_point()));
    }

    pub(super) fn undo(&mut self) -> Result {
        match &self.undo {
            None => return Err(Error::new("there is no save or load to undo")),
            Some(Undo::Load(point)) => {
                self.interface.flash("undid the load");
                self.go_to(point.clone())?;
            }
            Some(Undo::Paste(point)) => {
                self.interface.flash("undid the paste");
                self.go_to(point.clone())?;
            }
            &Some(Undo::Save { number, ref old }) => {
                let old = self.slots.replace(SaveSlot::Numbered(number), old.as_deref())?;
                self.undo = Some(Undo::Save { number, old });
                self.interface.flash(format!("undid the save in slot {number}"));
            }
        }
        Ok(())
    }

    /// Goes on from where the game was last left. If it cannot, it says why and stays.
    pub fn resume(&mut self) {
        if let Err(error) = self.try_to_resume() {
            self.interface.tell(format!("not resumed: {error}"));
        }
    }

    fn try_to_resume(&mut self) -> Result {
        let Some(state) = self.slots.read(SaveSlot::Resume)? else { return Ok(()) };
        let left = self.machine_fitted_to(&state)?;
        let saves = |machine: &Machine| self.session.batteries.contents(machine);
        if saves(&left) != saves(self.timeline.machine()) {
            return Err(Error::new("the battery save has changed since the game was left"));
        }
        self.interface.flash("resumed; Reset, in the menu, starts afresh");
        self.go_to(SavePoint { state, recording: None })
    }

    pub(super) fn play_last_recording(&mut self) -> Result {
        self.stop_recording()?;
        let path = self.last_replay.clone().ok_or(Error::new("nothing has been recorded yet"))?;
        let file = self.session.storage.read(&path).about(path.display())?;
        self.play_replay(&file).about(path.display())
    }

    /// Plays the replay in a file, so that this can be undone.
    pub fn play_replay(&mut self, file: &[u8]) -> Result {
        self.stop_recording()?;
        let (mut machine, left) = (self.timeline.at_frame_start(), self.save_point());
        let replay = Replay::load(&text::decode(file), &mut machine).map_err(Error::new)?;
        self.jump(machine, Some(replay));
        self.undo = Some(Undo::Load(left));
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
            self.interface.tell(session::saved(file.path()));
            self.last_replay = Some(file.path().into());
        }
        self.replay_file = None;
        self.timeline.set_recording(None);
        self.saved.clear();
        if let Some(Undo::Load(point) | Undo::Paste(point)) = &mut self.undo {
            point.recording = None;
        }
        Ok(())
    }

    pub(super) fn save_due(&mut self, now: Duration) {
        self.interface.save_due(&mut self.session, self.timeline.machine());
        if let (Some(file), Some(recording)) = (&mut self.replay_file, self.timeline.recording())
            && let Err(error) = file.save_due(recording, now)
        {
            self.interface.tell(format!("the replay is not saved, still trying: {error}"));
        }
    }

    /// Writes the place to resume from, and puts the game first among the recent ones. One that has
    /// not begun leaves the place that was kept before.
    pub(super) fn keep_place(&mut self) -> Result {
        let machine = self.timeline.machine();
        if machine.time() == 0 {
            return Ok(());
        }
        if machine.autostart_keys().last().is_none_or(|&(time, _)| time < machine.time()) {
            let state = self.timeline.at_frame_start().save_state();
            self.slots
                .replace(SaveSlot::Resume, Some(&state))
                .about("this game cannot be resumed")?;
        }
        if let Some(games) = &self.games {
            let picture = self.timeline.shown().picture().active_area();
            let add = |recent: &mut Recent| recent.add_game(&games.current.source, picture);
            if let Err(error) = Recent::update(&*self.session.storage, add) {
                self.interface.tell(format!("this game is not listed as recent: {error}"));
            }
        }
        Ok(())
    }

    /// Writes the battery saves, the replay so far and the place to [resume](Self::resume) from, and
    /// goes on. It is for a host that may be ended without being told.
    pub fn save_all(&mut self) -> Result {
        let saved = self.session.save_batteries(&self.timeline.at_frame_start());
        let recorded = match (&mut self.replay_file, self.timeline.recording()) {
            (Some(file), Some(recording)) => file.flush(recording),
            _ => Ok(()),
        };
        saved.and(recorded).and(self.keep_place())
    }

    /// Writes all that is due at the end: battery saves, recordings, the state if it has a
    /// `state_file`, and the place to [resume](Self::resume) from if it `keeps_place` or the menu has
    /// opened the game.
    ///
    /// One failure does not stop the other files. The first is returned, and the rest are messages.
    pub fn finish(&mut self, state_file: Option<&Path>, keeps_place: bool) -> Result {
        let machine = self.timeline.at_frame_start();
        let state = machine.save_state();
        let outcomes = [
            self.session.save_batteries(&machine),
            self.stop_recording(),
            state_file.map_or(Ok(()), |path| self.session.storage.save(path, &state)),
        ];
        if (keeps_place || self.is_own_game())
            && let Err(error) = self.keep_place()
        {
            self.interface.tell(error.to_string());
        }
        self.session.finish_captures().into_iter().for_each(|message| self.interface.tell(message));
        self.session.take_messages().into_iter().for_each(|message| self.interface.tell(message));
        let mut errors = outcomes.into_iter().filter_map(Result::err);
        let first = errors.next();
        errors.for_each(|error| self.interface.tell(error.to_string()));
        first.map_or(Ok(()), Err)
    }
}
