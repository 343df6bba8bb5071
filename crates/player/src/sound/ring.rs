//! The short queue of samples between the machine and the sound card.
//!
//! The two run on different clocks. The writer steers the queue's length by asking the machine for
//! slightly more or fewer samples a second.

use std::mem;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rtrb::{Consumer, Producer, RingBuffer};

/// Seconds of sound to have left when a frame's samples arrive, on a host that keeps up. Even an
/// idle virtual machine is sometimes a frame late, and a break is worse than a little lag.
const LEAST_MARGIN: f64 = 0.024;
/// Each gap widens the margin by this much, up to a limit...
const MARGIN_STEP: f64 = 0.006;
const MOST_MARGIN: f64 = 0.080;
/// ...and each second of sound narrows it again by this much.
const MARGIN_DECAY: f64 = 0.000_1;
/// With this many seconds over the margin, trimming would be too slow and sound is skipped.
const MOST_EXCESS: f64 = 0.040;
/// The change of rate for each second that the queue is off its margin.
const TRIM_GAIN: f64 = 0.25;
/// Nine cents of pitch.
const MOST_TRIM: f64 = 0.005;
/// The card takes samples in blocks, so the queue's length is averaged over this many frames.
const SMOOTHING_FRAMES: f64 = 32.0;

/// What the card's side tells the machine's side.
#[derive(Default)]
struct Reports {
    gaps: AtomicUsize,
    block_length: AtomicUsize,
}

/// Makes the two ends of a short queue of samples, for a card that plays `rate` samples a second.
pub fn sound_ring(rate: u32) -> (RingWriter, RingReader) {
    let (producer, consumer) = RingBuffer::new(rate as usize);
    let reports = Arc::new(Reports::default());
    let writer = RingWriter {
        producer,
        reports: Arc::clone(&reports),
        rate: f64::from(rate),
        margin: LEAST_MARGIN,
        shortfall: 0.0,
        flowing: false,
        skipping: false,
    };
    let reader = RingReader { consumer, reports, level: 0.0, passed_on: 0 };
    (writer, reader)
}

/// The end of a [`sound_ring`] that [the player](crate::Interface::connect_sound) fills.
pub struct RingWriter {
    producer: Producer<i16>,
    reports: Arc<Reports>,
    rate: f64,
    margin: f64,
    /// The average of the margin less the queue's length, in seconds.
    shortfall: f64,
    /// False until the first samples and after a pause, when an empty queue is no fault.
    flowing: bool,
    skipping: bool,
}

impl RingWriter {
    /// The rate at which the machine should make its next samples.
    pub(crate) fn trimmed_rate(&self) -> u32 {
        let trim = (self.shortfall * TRIM_GAIN).clamp(-MOST_TRIM, MOST_TRIM);
        (self.rate * (1.0 + trim)).round() as u32
    }

    /// Queues one frame's samples. It never blocks.
    pub(crate) fn push(&mut self, samples: &[i16]) {
        let had_gap = self.reports.gaps.swap(0, Relaxed) > 0;
        if had_gap && self.flowing {
            self.margin += MARGIN_STEP;
        }
        self.margin -= MARGIN_DECAY * samples.len() as f64 / self.rate;
        self.margin = self.margin.clamp(LEAST_MARGIN, MOST_MARGIN);
        let block = self.reports.block_length.load(Relaxed) as f64 / self.rate;
        let margin = self.margin.max(block);

        let shortfall = margin - self.queued();
        if had_gap || !self.flowing {
            // There is silence already: make it long enough to start again with a full margin.
            for _ in 0..(shortfall * self.rate) as usize {
                self.producer.push(0).ok();
            }
        } else {
            self.shortfall += (shortfall - self.shortfall) / SMOOTHING_FRAMES;
        }
        self.flowing = true;
        let allowed_excess = if self.skipping { 0.0 } else { MOST_EXCESS };
        self.skipping = -shortfall > allowed_excess + block;
        if !self.skipping {
            for &sample in samples {
                self.producer.push(sample).ok();
            }
        }
    }

    /// Says that no samples will come for a while.
    pub(crate) fn pause(&mut self) {
        self.flowing = false;
    }

    /// Whether the card's end has gone.
    pub(crate) fn is_abandoned(&self) -> bool {
        self.producer.is_abandoned()
    }

    fn queued(&self) -> f64 {
        (self.producer.buffer().capacity() - self.producer.slots()) as f64 / self.rate
    }
}

/// The end of a [`sound_ring`] that a sound card empties. It neither blocks nor allocates.
pub struct RingReader {
    consumer: Consumer<i16>,
    reports: Arc<Reports>,
    level: f32,
    /// How many of the waiting samples a card with a queue of its own has been given.
    passed_on: usize,
}

impl RingReader {
    /// For a card with a queue of its own: the samples that have come since the last call. They count
    /// as waiting until the card has [played](Self::played) them.
    pub fn pass_on(&mut self) -> Vec<f32> {
        let waiting = self.consumer.read_chunk(self.consumer.slots()).expect("it has as many");
        let (first, second) = waiting.as_slices();
        let new = first.iter().chain(second).skip(mem::replace(&mut self.passed_on, waiting.len()));
        new.map(|&sample| f32::from(sample) / 32768.0).collect()
    }

    /// Says that such a card has played so many more samples, or silence if it had too few.
    pub fn played(&mut self, length: usize) {
        self.passed_on = self.passed_on.saturating_sub(length);
        // More than the queue holds is all one gap.
        self.block(length.min(self.consumer.buffer().capacity())).for_each(drop);
    }

    /// The next `length` samples, from -1 to 1. In a gap the level fades, since a jump would click.
    pub fn block(&mut self, length: usize) -> impl Iterator<Item = f32> {
        self.reports.block_length.store(length, Relaxed);
        (0..length).map(|_| {
            self.level = match self.consumer.pop() {
                Ok(sample) => f32::from(sample) / 32768.0,
                Err(_) => {
                    self.reports.gaps.fetch_add(1, Relaxed);
                    (self.level * 0.99 * 32768.0).trunc() / 32768.0
                }
            };
            self.level
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays two minutes on a card whose clock is off by `drift`, with the machine held up for
    /// `stall` seconds after one. Returns the time of the last silence and the most
    /// sound that waits near the end, in the queue and in the card's two blocks.
    fn simulate(frame: f64, drift: f64, stall: f64) -> (f64, f64) {
        let (mut writer, mut reader) = sound_ring(48_000);
        let (mut card_time, mut owed, mut last_silence, mut peak) = (0.0, 0.0, 0.0, 0.0_f64);
        for number in 0..(120.0 / frame) as u32 {
            let mut time = f64::from(number) * frame + f64::from(number * 7 % 4) * 0.000_5;
            if time > 60.0 {
                time = time.max(60.0 + stall);
            }
            while card_time < time {
                if reader.block(240).filter(|&level| level != 0.5).count() > 0 {
                    last_silence = card_time;
                }
                card_time += 240.0 / (48_000.0 * (1.0 + drift));
            }
            owed += f64::from(writer.trimmed_rate()) * frame;
            writer.push(&vec![16384; owed as usize]);
            owed = owed.fract();
            if time > 115.0 {
                peak = peak.max(writer.queued() + (card_time - time) + 0.005);
            }
        }
        (last_silence, peak)
    }

    #[test]
    fn a_drifting_card_gets_no_gap_and_a_short_queue() {
        for frame in [1.0 / 59.92, 1.0 / 50.16] {
            for drift in [-0.000_5, 0.0, 0.000_5] {
                let (last_silence, peak) = simulate(frame, drift, 0.0);
                assert!(last_silence < 0.1, "{drift}: gap at {last_silence}");
                assert!(peak < 0.055, "{drift}: {peak} s queued");
            }
        }
    }

    #[test]
    fn a_card_with_its_own_queue_gets_each_sample_once() {
        let (mut writer, mut reader) = sound_ring(1000);
        let mut passed = Vec::new();
        for frame in 0..200 {
            writer.push(&Vec::from_iter((1..=20).map(|index| frame * 20 + index)));
            passed.extend(reader.pass_on().into_iter().map(|level| (level * 32768.0) as i16));
            reader.played(20);
        }
        assert!(passed.into_iter().skip_while(|&sample| sample == 0).eq(1..=4000));
    }

    #[test]
    fn a_hold_up_makes_one_gap_and_leaves_no_lag() {
        let (last_silence, peak) = simulate(1.0 / 59.92, 0.0, 0.2);
        assert!((60.0..60.3).contains(&last_silence), "{last_silence}");
        assert!(peak < 0.055, "{peak} s queued");
    }
}
