//! Leaving a game with nothing lost, and going on from where it was left.

use std::path::Path;

use msx1_machine::Machine;

use super::Player;
use super::slots::SaveSlot;
use super::states::SavePoint;
use crate::error::{About, Error, Result};
use crate::games::Recent;

impl Player {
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
        self.go_to(SavePoint::of(state))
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
        saved.and(self.flush_recording()).and(self.keep_place())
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
        self.interface.tell_all(self.session.finish_captures());
        self.interface.tell_all(self.session.take_messages());
        let mut errors = outcomes.into_iter().filter_map(Result::err);
        let first = errors.next();
        errors.for_each(|error| self.interface.tell(error.to_string()));
        first.map_or(Ok(()), Err)
    }
}
