//! The two counts that every instruction moves, time and R, in one host register.
//!
//! The tests `they_change_nothing_in_*` in `tests/shortcuts.rs` hold it to single steps.

use crate::Time;

const FETCH_BITS: u32 = 16;

/// In the high bits, the time relative to the batch's end. In the low bits, the opcode fetches since
/// its start. It is negative until the batch ends, so one addition counts both and tests for the end.
#[derive(Clone, Copy)]
pub(super) struct Clock(i64);

impl Clock {
    /// The most T-states that a batch can have without its count of fetches overflowing.
    pub const LONGEST_BATCH: Time = 1 << FETCH_BITS;

    #[inline(always)]
    pub fn for_batch_of(length: Time) -> Self {
        Self(-(length as i64) << FETCH_BITS)
    }

    #[inline(always)]
    pub fn spend(&mut self, length: Time, fetches: u8) {
        self.0 += (length as i64) << FETCH_BITS | i64::from(fetches);
    }

    /// Spends again, so many `times`, all that was spent since `earlier`.
    #[inline(always)]
    pub fn repeat(&mut self, earlier: Self, times: u16) {
        self.0 += (self.0 - earlier.0) * i64::from(times);
    }

    /// T-states since `earlier`.
    #[inline(always)]
    pub fn since(self, earlier: Self) -> Time {
        (((self.0 - earlier.0) >> FETCH_BITS) as u32).into()
    }

    #[inline(always)]
    pub fn has_batch_ended(self) -> bool {
        self.0 >= 0
    }

    #[inline(always)]
    pub fn time(self, batch_end: Time) -> Time {
        batch_end.wrapping_add_signed(((self.0 >> FETCH_BITS) as i32).into())
    }

    /// The time of the access in a machine cycle that begins now.
    #[inline(always)]
    pub fn access_time(self, batch_end: Time) -> Time {
        self.time(batch_end) + 1
    }

    /// Ends the batch at once, by clearing top bits that the time does not need.
    #[inline(always)]
    pub fn end_batch(&mut self) {
        self.0 &= i64::MAX >> 1;
    }

    /// The fetches so far, as many of their bits as R counts.
    #[inline(always)]
    pub fn fetches(self) -> u8 {
        self.0 as u8
    }
}
