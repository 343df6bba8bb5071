//! Input that belongs to a whole run, and so outlives the loading of a state: an input file's
//! events, text to type, and the keys that start a tape.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::action::Fingerprint;
use crate::typing::{Keymap, Untypable};
use crate::{Action, Machine, Time};

/// Each list is in order of time.
#[derive(Clone, Default)]
pub(crate) struct PlannedInput {
    events: Arc<[(Time, Action)]>,
    keystrokes: Arc<[(Time, Action)]>,
    pub text: Option<TypedText>,
    autostart: Arc<[(Time, Action)]>,
    /// When the autostart has set its load going.
    pub autostart_end: Time,
}

/// Tells a run that goes on from a state how far the same text has been typed.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct TypedText {
    #[serde(rename = "crc32")]
    checksum: u32,
    #[serde(rename = "frame")]
    first_frame: u64,
}

impl Machine {
    /// Schedules the events of an input file, which are in order of time, from those of the present
    /// frame on. They are scheduled again whenever a state is loaded.
    ///
    /// If the machine has had this frame's events already, they do not act twice. So a run that is
    /// cut into pieces by saved states equals the unbroken run.
    pub fn plan_input(&mut self, events: impl Into<Arc<[(Time, Action)]>>) {
        self.planned.events = events.into();
        self.schedule_from_this_frame(&self.planned.events.clone());
    }

    /// Types `text`, from `frame` or else once the machine is [ready](Self::ready_frame), and no
    /// earlier than the next frame. If the machine has come from a state in which this text was being
    /// typed, it goes on.
    pub fn plan_typing(&mut self, text: &str, frame: Option<u64>) -> Result<(), Untypable> {
        let keystrokes = Keymap::of(&self.config).actions(text)?;
        let checksum = crc32fast::hash(text.as_bytes());
        let is_due_later = frame.is_some_and(|frame| frame > self.frame());
        let begun = self.planned.text.filter(|typed| typed.checksum == checksum && !is_due_later);
        let first_frame = match begun {
            Some(typed) => typed.first_frame,
            None => frame.unwrap_or_else(|| self.ready_frame()).max(self.frame() + 1),
        };
        let length = self.config.standard.frame_length();
        let time_of = |frame: u64| first_frame.saturating_add(frame).saturating_mul(length);
        self.planned.text = Some(TypedText { checksum, first_frame });
        self.planned.keystrokes =
            keystrokes.into_iter().map(|(frame, action)| (time_of(frame), action)).collect();
        self.schedule_from_this_frame(&self.planned.keystrokes.clone());
        Ok(())
    }

    /// The keys that [`plan_autostart`](Self::plan_autostart) has planned, timed from power-on.
    pub fn autostart_keys(&self) -> &[(Time, Action)] {
        &self.planned.autostart
    }

    pub(crate) fn plan_autostart_keys(&mut self, events: Arc<[(Time, Action)]>, end: Time) {
        self.schedule_from_this_frame(&events);
        (self.planned.autostart, self.planned.autostart_end) = (events, end);
    }

    /// Takes over the autostart of the machine whose state it has loaded. One with other media must not.
    pub(crate) fn inherit_autostart(&mut self, other: &PlannedInput) {
        self.plan_autostart_keys(other.autostart.clone(), other.autostart_end);
    }

    /// Forgets every action that is scheduled or planned.
    pub fn cancel_input(&mut self) {
        self.planned = PlannedInput { text: self.planned.text, ..PlannedInput::default() };
        self.board.controls.scheduled.clear();
    }

    /// Takes over the input that was planned for `other`, where it has none of that kind itself.
    pub(crate) fn inherit_input(&mut self, other: &PlannedInput) {
        if self.planned.keystrokes.is_empty() && !other.keystrokes.is_empty() {
            (self.planned.keystrokes, self.planned.text) = (other.keystrokes.clone(), other.text);
            self.schedule_from_this_frame(&other.keystrokes);
        }
        if self.planned.events.is_empty() {
            self.plan_input(other.events.clone());
        }
    }

    fn schedule_from_this_frame(&mut self, events: &[(Time, Action)]) {
        let start = self.frame() * self.config.standard.frame_length();
        let events = &events[events.partition_point(|&(time, _)| time < start)..];
        let (due, later) =
            events.split_at(events.partition_point(|&(time, _)| time <= self.time()));
        let had_them = Fingerprint::of(due) == self.board.controls.last_unrepeatable;
        let due = due.iter().filter(|(_, action)| !had_them || action.is_repeatable());
        due.chain(later).for_each(|&(time, action)| self.schedule(time, action));
    }
}
