//! Lengths of emulated time, as people read them.

use msx1_machine::{CLOCK_HZ, Time};

/// T-states as `4:05` or `1:04:05`.
pub fn duration_text(time: Time) -> String {
    let seconds = time / CLOCK_HZ;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
