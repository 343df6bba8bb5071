//! Going to a saved state, and taking that back.

use msx1_machine::{Machine, Replay};

use super::Player;
use super::slots::SaveSlot;
use crate::error::{Error, Result};

/// A state, with the recording that leads to it if one was being made.
#[derive(Clone)]
pub struct SavePoint {
    pub state: Vec<u8>,
    pub recording: Option<Replay>,
}

/// How to take back the last save or load. Doing so is a save or load too, and can be taken back.
pub enum Undo {
    Save { number: u8, old: Option<Vec<u8>> },
    Load(SavePoint),
    Paste(SavePoint),
}

impl SavePoint {
    /// One that no known recording leads to.
    pub fn of(state: Vec<u8>) -> Self {
        Self { state, recording: None }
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
    pub(super) fn machine_fitted_to(&mut self, state: &[u8]) -> Result<Machine> {
        self.machine_at(state).or_else(|error| {
            let (setup, _) = self.games.as_ref().and_then(|games| games.fit(state)).ok_or(error)?;
            self.rebuild(setup, false, Some)?;
            self.machine_at(state)
        })
    }

    pub(super) fn jump(&mut self, machine: Machine, playback: Option<Replay>) {
        self.interface.pause();
        self.timeline.jump_to(machine, playback);
        self.show_next_frame();
    }

    /// A state has no picture, so that of its next frame is shown.
    pub(super) fn show_next_frame(&mut self) {
        self.timeline.run_ahead(1);
    }

    /// Goes to `point`, so that it can be undone. A recording goes on from there.
    pub(super) fn go_to(&mut self, point: SavePoint) -> Result {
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

    /// Goes to the state in a file, so that this can be undone.
    pub fn load_state(&mut self, state: Vec<u8>) -> Result {
        self.go_to(SavePoint::of(state))?;
        self.close_menu();
        self.interface.flash("loaded the state");
        Ok(())
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.undo.is_some()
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
}
