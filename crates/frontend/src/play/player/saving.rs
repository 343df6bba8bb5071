//! What the player saves and loads: slots, recordings, and the place where the game was left.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use msx1_machine::{Machine, Replay};

use super::Player;
use super::replay_file::{self, ReplayFile};
use super::slots::{self, Slot};
use crate::files::{self, numbered};
use crate::{input, message};

/// A state, with the recording that leads to it if one was being made.
#[derive(Clone)]
pub struct Moment {
    state: Vec<u8>,
    recording: Option<Replay>,
}

/// How to take back the last save or load. Doing so is a save or load too, and can be taken back.
pub enum Undo {
    Save { number: u8, old: Option<Vec<u8>> },
    Load(Moment),
}

impl Player {
    fn moment(&self) -> Moment {
        let state = self.timeline.settled().save_state();
        Moment { state, recording: self.timeline.recording().cloned() }
    }

    fn machine_at(&self, state: &[u8]) -> Result<Machine> {
        let mut machine = self.timeline.machine().clone();
        machine.load_state(state)?;
        Ok(machine)
    }

    fn jump(&mut self, machine: Machine, playback: Option<Replay>) -> Result<()> {
        self.batteries.expect_jump(self.timeline.machine());
        self.station.rest();
        self.timeline.jump_to(machine, playback)?;
        // A state has no picture, so that of its next frame is shown.
        self.timeline.look_ahead(1);
        self.shows_scout = true;
        Ok(())
    }

    /// Goes to `moment`, so that it can be undone. A recording goes on from there.
    fn go_to(&mut self, moment: Moment) -> Result<()> {
        let (machine, left) = (self.machine_at(&moment.state)?, self.moment());
        self.jump(machine, None)?;
        match (&left.recording, moment.recording) {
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
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let write = |path: &Path| replay_file::write(path, recording);
        let news = match numbered::create(&path.with_file_name(""), &stem, "replay", write) {
            Ok(path) => format!("the recording starts again; what it had is in {}", path.display()),
            Err(error) => format!("the recording starts again; undo to keep it, since {error:#}"),
        };
        self.station.tell(news);
    }

    pub(super) fn choose_slot(&mut self, step: i8) {
        self.slot_number = slots::stepped(self.slot_number, step);
        let is_empty = self.slots.is_empty(Slot::Numbered(self.slot_number));
        let contents = if is_empty { "empty" } else { "saved" };
        self.station.flash(format!("slot {}: {contents}", self.slot_number));
    }

    pub(super) fn save_slot(&mut self) -> Result<()> {
        let (number, moment) = (self.slot_number, self.moment());
        let old = (self.slots.replace(Slot::Numbered(number), Some(&moment.state)))
            .with_context(|| format!("slot {number} is not saved"))?;
        self.undo = Some(Undo::Save { number, old });
        self.saved.insert(number, moment);
        self.station.flash(format!("saved slot {number}"));
        Ok(())
    }

    pub(super) fn load_slot(&mut self) -> Result<()> {
        let number = self.slot_number;
        let state = self.slots.read(Slot::Numbered(number))?;
        let state = state.with_context(|| format!("slot {number} is empty"))?;
        let known = self.saved.get(&number).filter(|moment| moment.state == state).cloned();
        self.station.flash(format!("loaded slot {number}"));
        (self.go_to(known.unwrap_or(Moment { state, recording: None })))
            .with_context(|| format!("slot {number} is not loaded"))
    }

    pub(super) fn undo(&mut self) -> Result<()> {
        match &self.undo {
            None => bail!("there is no save or load to undo"),
            Some(Undo::Load(moment)) => {
                self.station.flash("undid the load");
                self.go_to(moment.clone())?;
            }
            &Some(Undo::Save { number, ref old }) => {
                let old = self.slots.replace(Slot::Numbered(number), old.as_deref())?;
                self.undo = Some(Undo::Save { number, old });
                self.station.flash(format!("undid the save in slot {number}"));
            }
        }
        Ok(())
    }

    /// Goes on from where the cartridge was last left. If it cannot, it says why and stays.
    pub fn resume(&mut self) {
        if let Err(error) = self.try_to_resume() {
            self.station.tell(format!("not resumed: {error:#}"));
        }
    }

    fn try_to_resume(&mut self) -> Result<()> {
        let Some(state) = self.slots.read(Slot::Resume)? else { return Ok(()) };
        let machine = self.machine_at(&state)?;
        let batteries = |machine: &Machine| {
            machine.config().cartridge_slots.map(|slot| machine.slots().battery(slot))
        };
        ensure!(
            batteries(&machine) == batteries(self.timeline.machine()),
            "the battery save has changed since the game was left"
        );
        self.station.flash("resumed");
        self.go_to(Moment { state, recording: None })
    }

    pub(super) fn play_last_recording(&mut self) -> Result<()> {
        self.stop_recording()?;
        let path = self.last_replay.as_ref().context("nothing has been recorded yet")?;
        let (mut machine, left) = (self.timeline.machine().clone(), self.moment());
        let replay = input::load_replay(&mut machine, path)?;
        self.jump(machine, Some(replay))?;
        self.undo = Some(Undo::Load(left));
        self.is_paused = false;
        Ok(())
    }

    pub fn record_to(&mut self, path: PathBuf) {
        self.timeline.start_recording();
        self.replay_file = Some(ReplayFile::new(path));
    }

    pub(super) fn toggle_recording(&mut self) -> Result<()> {
        if self.replay_file.is_some() {
            return self.stop_recording();
        }
        let empty = Replay::starting_at(&self.timeline.settled());
        let write = |path: &Path| replay_file::write(path, &empty);
        let path = numbered::create(Path::new("."), self.station.name(), "replay", write)?;
        self.station.flash(format!("recording {}", path.display()));
        self.record_to(path);
        Ok(())
    }

    /// If the file cannot be written, the recording goes on.
    fn stop_recording(&mut self) -> Result<()> {
        if let (Some(file), Some(recording)) = (&mut self.replay_file, self.timeline.recording()) {
            file.flush(recording).context("the replay is not saved")?;
            self.station.tell(format!("saved {}", file.path().display()));
            self.last_replay = Some(file.path().into());
        }
        self.replay_file = None;
        self.timeline.set_recording(None);
        self.saved.clear();
        if let Some(Undo::Load(moment)) = &mut self.undo {
            moment.recording = None;
        }
        Ok(())
    }

    pub(super) fn keep_files_up(&mut self) {
        if let Some(news) = self.batteries.poll(self.timeline.machine()) {
            self.station.tell(news);
        }
        if let (Some(file), Some(recording)) = (&mut self.replay_file, self.timeline.recording())
            && let Err(error) = file.keep_up(recording)
        {
            self.station.tell(format!("the replay is not saved, still trying: {error:#}"));
        }
    }

    /// Writes all that is due at the end. One failure does not stop the other files.
    pub fn finish(&mut self, state_file: Option<&Path>, keeps_place: bool) -> Result<()> {
        let machine = self.timeline.settled();
        let state = machine.save_state();
        let outcomes = [
            self.batteries.flush(&machine),
            self.stop_recording(),
            state_file.map_or(Ok(()), |path| files::write_atomically(path, &state)),
        ];
        if keeps_place && let Err(error) = self.slots.replace(Slot::Resume, Some(&state)) {
            message::tell(format_args!("--resume will not find this game: {error:#}"));
        }
        self.captures.finish().into_iter().for_each(message::tell);
        let mut errors = outcomes.into_iter().filter_map(Result::err);
        let first = errors.next();
        errors.for_each(|error| message::tell(format_args!("{error:#}")));
        first.map_or(Ok(()), Err)
    }
}
