//! When the CPU gets its turn at VRAM, after the timing chart of the chip's designers.

use crate::beam::{ACTIVE_LINES, Dot, LINE_DOTS, dot_after};
use crate::{Chip, Mode, Standard, Time};

/// Pixel clocks from a request to the first slot that can serve it. No one value fits every
/// observation of real machines; this one is openMSX's, and is a choice.
const LATENCY: usize = 7;

/// Where, on lines 0 and 192, the display's schedule starts and ends. Unmeasured: as in openMSX.
const CHANGEOVER: usize = 51;

#[derive(Clone, Copy)]
enum Schedule {
    Blank,
    Graphics,
    Multicolour,
    Text,
}

impl Schedule {
    /// Slots are two pixel clocks long and start on odd ones.
    const fn has_cpu_slot_at(self, x: usize) -> bool {
        x % 2 == 1
            && match self {
                // The others refresh the DRAM.
                Self::Blank => x < 53 || x > 307 || x % 4 == 3,
                Self::Graphics => {
                    matches!(x, 1..=7 | 29..=35 | 309 | 311 | 341)
                        || matches!(x, 55..=279) && x % 32 == 55 % 32
                }
                // It needs no colour fetch.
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

static WAITS: [[u8; LINE_DOTS]; 4] = [
    Schedule::Blank.waits(),
    Schedule::Graphics.waits(),
    Schedule::Multicolour.waits(),
    Schedule::Text.waits(),
];

/// The longest time from a request to its slot: the graphics modes offer one every 32 pixels.
pub(crate) const LONGEST_WAIT: Dot = LATENCY as Dot + 32;

/// The slot that will serve a request made at `time`. `display` gives the mode at a dot.
#[inline]
pub(crate) fn slot_for(
    time: Time,
    chip: Chip,
    standard: Standard,
    display: impl FnOnce(Dot) -> Option<Mode>,
) -> Dot {
    let dot = (time * 3).div_ceil(2);
    let position = standard.locate(dot, CHANGEOVER);
    let schedule =
        match (position.line < ACTIVE_LINES).then(|| display(dot_after(time) - 1)).flatten() {
            Some(mode) => match mode {
                _ if mode.is_text() => Schedule::Text,
                _ if mode.is_multicolour() && chip.has_multicolour_slots() => Schedule::Multicolour,
                _ => Schedule::Graphics,
            },
            None => Schedule::Blank,
        };
    dot + Dot::from(WAITS[schedule as usize][position.x - CHANGEOVER])
}

/// The same in vertical blanking, which is quicker to work out.
#[inline]
pub(crate) fn slot_while_blank(time: Time) -> Dot {
    let dot = (time * 3).div_ceil(2);
    let x = (dot + (LINE_DOTS - CHANGEOVER) as Dot) % LINE_DOTS as Dot;
    dot + Dot::from(WAITS[Schedule::Blank as usize][x as usize])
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
