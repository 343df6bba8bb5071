//! Keeps the schedule of VRAM slots until the display or a register changes it.
//!
//! `the_shortcuts_give_what_the_plain_raster_does` in `tests.rs` holds it to the plain raster.

use crate::beam::{ACTIVE_LINES, Dot, LINE_DOTS};
use crate::schedule::{CHANGEOVER, Schedule, WAITS, request_dot};
use crate::{Position, State, Time};

/// A schedule, and how long it stays in force if no register changes.
#[derive(Clone, Copy, Debug)]
pub(super) struct CachedSchedule {
    waits: &'static [u8; LINE_DOTS],
    until: Dot,
}

impl CachedSchedule {
    pub const EXPIRED: Self = Self { waits: &WAITS[0], until: 0 };

    /// The schedule in force, whose mode must be the one that the registers give.
    pub fn new(state: &State) -> Self {
        let dot = request_dot(state.time);
        let Position { line, x } = state.standard.locate(dot, CHANGEOVER);
        let lines = if line < ACTIVE_LINES { ACTIVE_LINES } else { state.standard.lines() } - line;
        let until = dot + (lines * LINE_DOTS + CHANGEOVER - x) as Dot;
        Self { waits: &WAITS[Schedule::in_force(state) as usize], until }
    }

    #[inline]
    pub fn is_valid_at(self, time: Time) -> bool {
        request_dot(time) < self.until
    }

    /// The slot that will serve a request made at `time`, at which it is valid.
    #[inline]
    pub fn slot_for(self, time: Time) -> Dot {
        let dot = request_dot(time);
        // `until` is a changeover less than 2^17 pixel clocks away. Few bits are quicker to divide.
        let before_changeover = (self.until - 1 - dot) as usize % (1 << 17) % LINE_DOTS;
        dot + Dot::from(self.waits[LINE_DOTS - 1 - before_changeover])
    }
}
