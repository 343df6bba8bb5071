//! One channel's output: its amplitude, gated by tone and noise.

use crate::Time;
use crate::counter::{Counter, NEVER, Progress, TICK_LENGTH, Tick};
use crate::envelope::Envelope;
use crate::noise::Noise;

/// The longest tone period that nobody can hear: 22.4 kHz. Games leave idle channels at such
/// periods, where edges would cost much and give only their average.
const LONGEST_ULTRASONIC_PERIOD: Tick = 5;

/// A square wave: its present level and the time of its next edge.
pub struct Tone {
    /// How much of the amplitude passes, in halves: 0 when low, 2 when high, 1 for the average.
    halves: i32,
    next_edge: Tick,
    half_wave: Tick,
}

impl Tone {
    /// A tone that is switched off holds its input of the gate high.
    pub const OFF: Self = Self::steady(2);

    const fn steady(halves: i32) -> Self {
        Self { halves, next_edge: NEVER, half_wave: 0 }
    }

    #[inline]
    pub fn at(counter: &Counter, now: Tick) -> Self {
        if counter.interval() <= LONGEST_ULTRASONIC_PERIOD {
            return Self::steady(1);
        }
        let Progress { fired, next } = counter.at(now);
        Self { halves: 2 * (fired % 2) as i32, next_edge: next, half_wave: counter.interval() }
    }

    /// Passes the next edge, and gives its time.
    #[inline]
    fn advance(&mut self) -> Tick {
        let edge = self.next_edge;
        self.halves ^= 2;
        self.next_edge += self.half_wave;
        edge
    }
}

/// The three inputs of a channel. They are valid until the next register write.
pub struct Channel {
    pub tone: Tone,
    pub noise: Noise,
    pub amplitude: Envelope,
}

impl Channel {
    #[inline]
    pub fn level(&self) -> i32 {
        (self.amplitude.level * self.tone.halves * i32::from(self.noise.high)) >> 1
    }

    /// Reports each change of level up to and including the tick `end`.
    #[inline]
    pub fn run_until(&mut self, end: Tick, on_step: &mut impl FnMut(Time, i32)) {
        let mut level = self.level();
        let is_due = |tick: Tick| tick <= end;
        if !is_due(self.noise.next_edge.min(self.amplitude.next_step)) {
            let swing = self.amplitude.level * i32::from(self.noise.high);
            let edges = || is_due(self.tone.next_edge).then(|| self.tone.advance());
            return alternate(level, swing, edges, on_step);
        }
        if !is_due(self.tone.next_edge.min(self.amplitude.next_step)) {
            let swing = (self.amplitude.level * self.tone.halves) >> 1;
            let edges = || is_due(self.noise.next_edge).then(|| self.noise.advance());
            return alternate(level, swing, edges, on_step);
        }
        loop {
            let now = (self.tone.next_edge).min(self.noise.next_edge).min(self.amplitude.next_step);
            if now > end {
                return;
            }
            if self.tone.next_edge == now {
                self.tone.advance();
            }
            if self.noise.next_edge == now {
                self.noise.advance();
            }
            if self.amplitude.next_step == now {
                self.amplitude.advance();
            }
            let delta = self.level() - level;
            if delta != 0 {
                on_step(now * TICK_LENGTH, delta);
                level += delta;
            }
        }
    }
}

/// Reports the steps of a channel in which only the tone or only the noise changes. Its `level`
/// then goes back and forth between 0 and `swing`.
#[inline(always)]
fn alternate(
    level: i32,
    swing: i32,
    mut next_edge: impl FnMut() -> Option<Tick>,
    on_step: &mut impl FnMut(Time, i32),
) {
    if swing == 0 {
        return;
    }
    let mut delta = if level == 0 { swing } else { -swing };
    while let Some(edge) = next_edge() {
        on_step(edge * TICK_LENGTH, delta);
        delta = -delta;
    }
}
