//! The two counts that every instruction moves, time and R, in one host register.

use crate::Time;

const FETCH_BITS: u32 = 16;
const FETCH_MASK: i64 = (1 << FETCH_BITS) - 1;

/// T-states since the horizon, and below them the opcode fetches not yet added to R.
///
/// It is negative until the horizon, so one addition counts both and tests for the end of the run.
#[derive(Clone, Copy)]
pub(super) struct Clock(i64);

impl Clock {
    /// The furthest that the horizon can be, so that the fetches on the way do not overflow.
    pub const RANGE: Time = 1 << FETCH_BITS;

    #[inline(always)]
    pub fn with_horizon_in(length: Time) -> Self {
        debug_assert!(length <= Self::RANGE);
        Self(-(length as i64) << FETCH_BITS)
    }

    #[inline(always)]
    pub fn spend(&mut self, length: Time) {
        self.0 += (length as i64) << FETCH_BITS;
    }

    #[inline(always)]
    pub fn count_fetches(&mut self, count: u16) {
        self.0 += i64::from(count);
    }

    #[inline(always)]
    pub fn has_reached_horizon(self) -> bool {
        self.0 >= 0
    }

    #[inline(always)]
    pub fn time(self, horizon: Time) -> Time {
        horizon.wrapping_add_signed(self.0 >> FETCH_BITS)
    }

    /// Makes the present the horizon.
    #[inline(always)]
    pub fn expire(&mut self) {
        self.0 &= FETCH_MASK;
    }

    #[inline(always)]
    pub fn take_fetches(&mut self) -> u8 {
        let fetches = self.0 as u8;
        self.0 &= !FETCH_MASK;
        fetches
    }
}
