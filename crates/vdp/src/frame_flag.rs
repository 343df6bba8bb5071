//! The frame flag F and the /INT pin. Both are predicted, so neither needs the beam to be run.

use serde::{Deserialize, Serialize};

use crate::beam::ACTIVE_LINES;
use crate::{Standard, Time};

/// T-states into line 192 at which F rises. Unmeasured on a TMS part: the V9938's value.
const RISE: Time = 34;

/// /INT is placed so that the CPU, which samples it one T-state before an instruction ends, takes
/// it on the same boundaries as in openMSX. This is a choice.
const INTERRUPT_LEAD: Time = 1;

// The races are those that Pedro Gimeno measured on a Philips VG-8020.

/// A status read up to this many T-states before F rises returns 0, and still clears F.
const LOSS_WINDOW: Time = 2;
/// A status read less than this many T-states after F rises cancels the interrupt.
const CANCEL_WINDOW: Time = 3;
/// After any later read, /INT takes three to five T-states to go high. Four is a choice.
const RELEASE_DELAY: Time = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FrameFlag {
    /// When F rose, or will.
    #[serde(rename = "rises_at")]
    rises_at: Time,
    /// After a status read, /INT stays low until this time.
    #[serde(rename = "released_at")]
    released_at: Time,
}

impl FrameFlag {
    /// A flag that is clear at `time`.
    pub fn new(standard: Standard, time: Time) -> Self {
        let rises_at = standard.next_start_of(ACTIVE_LINES, time.saturating_sub(RISE)) + RISE;
        Self { rises_at, released_at: 0 }
    }

    #[inline]
    pub fn is_set(self, time: Time) -> bool {
        self.rises_at <= time
    }

    /// Applies a status read at `time`.
    pub fn clear(&mut self, standard: Standard, time: Time, interrupt_enabled: bool) {
        if self.is_set(time + LOSS_WINDOW) {
            let lingers = interrupt_enabled && self.rises_at + CANCEL_WINDOW <= time;
            *self = Self::new(standard, time + LOSS_WINDOW);
            if lingers {
                self.released_at = time + RELEASE_DELAY;
            }
        }
    }

    #[inline]
    pub fn next_interrupt(self, from: Time, interrupt_enabled: bool) -> Option<Time> {
        if from < self.released_at {
            return Some(from);
        }
        interrupt_enabled.then(|| from.max(self.rises_at - INTERRUPT_LEAD))
    }

    pub fn is_plausible(self, standard: Standard, time: Time) -> bool {
        (RISE..=time + LOSS_WINDOW + standard.frame_length()).contains(&self.rises_at)
            && self.released_at <= time + RELEASE_DELAY
    }
}
