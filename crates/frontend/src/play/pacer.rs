//! Keeps emulated time in step with the host's clock.

use std::thread;
use std::time::{Duration, Instant};

use msx1_machine::{CLOCK_HZ, Standard};

/// After a longer hold-up, such as a suspended host, the lost frames are not made up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

/// Hands out frames by absolute deadlines, so that oversleeping never adds up.
pub struct Pacer {
    period: Duration,
    deadline: Instant,
}

impl Pacer {
    /// A pacer whose first frame is due now.
    pub fn new(standard: Standard) -> Self {
        Self {
            period: Duration::from_nanos(standard.frame_length() * 1_000_000_000 / CLOCK_HZ),
            deadline: Instant::now(),
        }
    }

    /// Sleeps until the next deadline and returns the number of frames due: 1 unless late.
    pub fn wait(&mut self) -> u32 {
        thread::sleep(self.deadline.saturating_duration_since(Instant::now()));
        self.take_due(Instant::now())
    }

    fn take_due(&mut self, now: Instant) -> u32 {
        if now.saturating_duration_since(self.deadline) > LONGEST_CATCH_UP {
            self.deadline = now;
        }
        let late = now.saturating_duration_since(self.deadline);
        let due = 1 + late.div_duration_f64(self.period) as u32;
        self.deadline += self.period * due;
        due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn oversleeping_does_not_change_the_frame_rate() {
        for (standard, frames_in_100_s) in [(Standard::Ntsc, 5992), (Standard::Pal, 5016)] {
            let mut pacer = Pacer::new(standard);
            let end = pacer.deadline + Duration::from_secs(100);
            let mut frames = 0;
            while pacer.deadline < end {
                let oversleep = Duration::from_millis(u64::from(frames * 7 % 45));
                frames += pacer.take_due((pacer.deadline + oversleep).min(end));
            }
            assert!(frames.abs_diff(frames_in_100_s) <= 1, "{frames}");
        }
    }

    #[test]
    fn a_long_hold_up_is_not_made_up() {
        let mut pacer = Pacer::new(Standard::Ntsc);
        let now = pacer.deadline + Duration::from_secs(5);
        assert_eq!(pacer.take_due(now), 1);
        assert!(pacer.deadline > now);
    }
}
