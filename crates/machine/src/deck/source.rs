//! Whether the deck plays the inserted tape or the saves, and how far each has come.
//!
//! On a real machine, somebody changes and rewinds cassettes when a program asks for a save. Here
//! that is done while a program *reads*, which is to poll the input as fast as a loader does. A motor
//! that is merely on says nothing, since many programs switch it by accident.
//!
//! To read is to poll at least every 128 T-states, on average over 256 polls. A *load* is reading
//! that begins after a second or more without any.
//!
//! - The first load after a save begins with the saves, and goes on into the tape from where that
//!   was last read.
//! - Any other load begins with the tape, unless the last one stopped between two blocks of a save.
//!   If the program reads past the tape's end, or there is no tape, the saves follow, and the tape
//!   goes back to where that load began.
//! - If the tape ran out while nothing read it, the next load takes it back to where it was last read.
//! - Inserting or winding a tape turns back from the saves to that tape.
//!
//! So a program that searches by name finds both its saves and its next level. One that takes the
//! next block unseen gets its newest save if the tape is at its end or ejected.

use serde::{Deserialize, Serialize};

use super::recordings::SavesTape;
use crate::{CLOCK_HZ, Time};

/// Polls are timed in groups of this many.
const POLLS_IN_GROUP: Time = 256;
/// A loader polls about every 40 T-states, and a loop that waits for a joystick through the BIOS
/// takes several times this.
const SLOWEST_POLL: Time = 128;
/// After so long with no reading, a new load begins.
const PAUSE_BETWEEN_LOADS: Time = CLOCK_HZ;
/// A program that reads for so long past the end has not found what it wants.
const SEARCH_PAST_END: Time = CLOCK_HZ / 2;

/// Where a tape is. It may be past the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Place {
    #[serde(rename = "position")]
    position: Time,
    /// Where it was when a program last read it.
    #[serde(rename = "last_read")]
    last_read: Time,
}

impl Place {
    fn at(position: Time) -> Self {
        Self { position, last_read: position }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Source {
    #[serde(rename = "tape")]
    tape: Place,
    /// Present while the saves are played instead of the tape.
    #[serde(rename = "saves")]
    saves: Option<Place>,
    /// Where the tape was as this load began. It goes back there if the search leaves it.
    #[serde(rename = "load_start")]
    load_start: Time,
    /// Whether the tape follows the saves. A search that has been through both ends there.
    #[serde(rename = "tape_follows")]
    tape_follows: bool,
    #[serde(rename = "polls")]
    polls_in_group: u8,
    #[serde(rename = "group_start")]
    group_start: Time,
    #[serde(rename = "read_at")]
    last_read_at: Option<Time>,
}

impl Source {
    pub fn is_on_saves(&self) -> bool {
        self.saves.is_some()
    }

    /// Whether a program has saved, and has not read since. The saves are silent until it does.
    pub fn waits_for_reader(&self) -> bool {
        self.is_on_saves() && self.last_read_at.is_none()
    }

    pub fn returns_to_tape(&self) -> bool {
        self.is_on_saves() && self.tape_follows
    }

    /// That of whichever is played.
    pub fn position(&self) -> Time {
        self.saves.unwrap_or(self.tape).position
    }

    pub fn tape_position(&self) -> Time {
        self.tape.position
    }

    fn place(&mut self) -> &mut Place {
        self.saves.as_mut().unwrap_or(&mut self.tape)
    }

    pub fn move_on(&mut self, distance: Time) {
        self.place().position = self.position().saturating_add(distance);
    }

    pub fn wind(&mut self, position: Time) {
        (self.tape, self.saves, self.load_start) = (Place::at(position), None, position);
    }

    pub fn start_motor(&mut self) {
        self.tape_follows = self.is_on_saves();
    }

    /// The tape has run while the program got ready to write, and that is undone.
    pub fn turn_to_new_save(&mut self) {
        self.tape = Place::at(self.tape.last_read);
        (self.saves, self.last_read_at) = (Some(Place::at(0)), None);
    }

    /// Returns whether the poll ends a group.
    #[inline]
    pub fn count_poll(&mut self) -> bool {
        self.polls_in_group = self.polls_in_group.wrapping_add(1);
        self.polls_in_group == 0
    }

    /// Whether the group that ends `now` was a program reading.
    pub fn polls_were_fast(&mut self, now: Time) -> bool {
        let start = std::mem::replace(&mut self.group_start, now);
        now.saturating_sub(start) <= POLLS_IN_GROUP * SLOWEST_POLL
    }

    /// Chooses what a program that is reading gets next, and returns whether that is a jump.
    /// `saves_tape` is given while the saves are played.
    pub fn serve_reader(
        &mut self,
        now: Time,
        tape_length: Time,
        has_saves: bool,
        saves_tape: Option<&SavesTape>,
    ) -> bool {
        let before = (self.is_on_saves(), self.position());
        let last_read_at = self.last_read_at.replace(now);
        if last_read_at.is_none_or(|then| now.saturating_sub(then) >= PAUSE_BETWEEN_LOADS) {
            self.begin_load(tape_length, saves_tape);
        }
        let is_past =
            |place: Place, length| place.position.saturating_sub(length) >= SEARCH_PAST_END;
        match self.saves.zip(saves_tape) {
            Some((saves, all)) if self.tape_follows && is_past(saves, all.tape.length()) => {
                (self.saves, self.tape_follows) = (None, false);
            }
            None if has_saves && is_past(self.tape, tape_length) => {
                (self.tape, self.saves) = (Place::at(self.load_start), Some(Place::at(0)));
            }
            _ => {}
        }
        *self.place() = Place::at(self.position());
        (self.is_on_saves(), self.position()) != before
    }

    fn begin_load(&mut self, tape_length: Time, saves_tape: Option<&SavesTape>) {
        let has_blocks_left = |&at: &Time| saves_tape.is_some_and(|it| it.save_goes_on_after(at));
        self.saves = self.saves.map(|saves| saves.last_read).filter(has_blocks_left).map(Place::at);
        if self.tape.position >= tape_length {
            // The motor was left on, and nobody heard the rest.
            self.tape.position = self.tape.last_read;
        }
        (self.load_start, self.tape_follows) = (self.tape.last_read, self.is_on_saves());
    }
}
