//! The access slots in which the CPU reaches VRAM, from the timing chart of the chip's designers.

use crate::beam::{ACTIVE_LINES, Dot, LINE_DOTS, dot_after};
use crate::{State, Time};

/// Pixel clocks from a request to the first slot that can serve it. No one value fits every
/// observation of real machines; this one is openMSX's, and is a choice. With it, writes 26 T-states
/// apart are safe, though one real machine loses some.
const LATENCY: usize = 7;

/// Where, on lines 0 and 192, the display's schedule starts and ends. The line before line 0 has
/// the border's slots. Unmeasured: as in openMSX.
pub(crate) const CHANGEOVER: usize = 51;

/// How a line's access slots are shared between the display and the CPU.
#[derive(Clone, Copy)]
pub(crate) enum Schedule {
    Blank,
    Graphics,
    Multicolour,
    Text,
}

impl Schedule {
    /// The schedule for a request that is made now.
    #[inline]
    pub fn in_force(state: &State) -> Self {
        let line = state.standard.locate(request_dot(state.time), CHANGEOVER).line;
        match state.display_at(dot_after(state.time) - 1).filter(|_| line < ACTIVE_LINES) {
            Some(mode) if mode.is_text() => Self::Text,
            Some(mode) if mode.is_multicolour() && state.chip.has_multicolour_slots() => {
                Self::Multicolour
            }
            Some(_) => Self::Graphics,
            None => Self::Blank,
        }
    }

    /// The slot that will serve a request made at `time`.
    pub fn slot_for(self, time: Time) -> Dot {
        let dot = request_dot(time);
        let x = (dot + (LINE_DOTS - CHANGEOVER) as Dot) % LINE_DOTS as Dot;
        dot + Dot::from(WAITS[self as usize][x as usize])
    }

    /// Slots are two pixel clocks long and start on odd ones.
    const fn has_cpu_slot_at(self, x: usize) -> bool {
        x % 2 == 1
            && match self {
                // The other slots refresh the DRAM.
                Self::Blank => x < 53 || x > 307 || x % 4 == 3,
                Self::Graphics => {
                    matches!(x, 1..=7 | 29..=35 | 309 | 311 | 341)
                        || matches!(x, 55..=279) && x % 32 == 55 % 32
                }
                // This mode fetches no colours, and the CPU gets those slots.
                Self::Multicolour => {
                    Self::Graphics.has_cpu_slot_at(x) || matches!(x, 57..=305) && x % 8 == 1
                }
                Self::Text => x < 59 || x > 297 || x % 6 == 1,
            }
    }

    /// For a request at each pixel clock from the changeover on, the pixel clocks until it is served.
    const fn waits(self) -> [u8; LINE_DOTS] {
        let mut waits = [LATENCY as u8; LINE_DOTS];
        let mut x = 0;
        while x < LINE_DOTS {
            if self.has_cpu_slot_at((CHANGEOVER + x + waits[x] as usize) % LINE_DOTS) {
                x += 1;
            } else {
                waits[x] += 1;
            }
        }
        waits
    }
}

pub(crate) static WAITS: [[u8; LINE_DOTS]; 4] = [
    Schedule::Blank.waits(),
    Schedule::Graphics.waits(),
    Schedule::Multicolour.waits(),
    Schedule::Text.waits(),
];

/// The longest time from a request to its slot: the graphics modes offer one every 32 pixels.
pub(crate) const LONGEST_WAIT: Dot = LATENCY as Dot + 32;

/// The first pixel clock that can see a request made at `time`.
#[inline]
pub(crate) fn request_dot(time: Time) -> Dot {
    (time * 3).div_ceil(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slot_counts_and_longest_gaps_are_those_of_the_timing_chart() {
        let cases = [
            (Schedule::Graphics, 19, 32),
            (Schedule::Multicolour, 51, 30),
            (Schedule::Text, 91, 6),
            (Schedule::Blank, 107, 4),
        ];
        for (schedule, count, gap) in cases {
            let slots = (0..LINE_DOTS).filter(|&x| schedule.has_cpu_slot_at(x)).count();
            let longest_wait = schedule.waits().into_iter().max().map(usize::from);
            assert_eq!((slots, longest_wait), (count, Some(LATENCY + gap - 1)));
        }
    }
}
