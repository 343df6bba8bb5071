//! The noise generator: a 17-bit shift register, fed with bit 0 XOR bit 3.

use crate::counter::{Counter, NEVER, Progress, Tick};

/// The number of shifts after which the output repeats.
const LENGTH: usize = (1 << 17) - 1;

/// Shifts whose edges are found at once. No level lasts for more than 17, so there is always one.
const STRETCH: usize = 56;

/// Room for one period, and for a 64-bit read from its last byte.
const BYTES: usize = LENGTH / 8 + 8;

/// The whole output from a seed of 1, low bit first, so that jumping ahead is a look-up.
static STREAM: [u8; BYTES] = {
    let mut stream = [0; BYTES];
    let mut register: u32 = 1;
    let mut index = 0;
    while index < BYTES {
        stream[index] = register as u8;
        // Eight shifts at once: no new bit reaches a tap that soon.
        register = (register >> 8) | (((register ^ (register >> 3)) & 0xFF) << 9);
        index += 1;
    }
    stream
};

/// The noise: its present level and the time of its next edge.
pub struct Noise {
    pub high: bool,
    pub next_edge: Tick,
    /// A stretch of the stream: where it starts, when its first shift ends, and a bit for each shift
    /// that ends with an edge, from the next edge on.
    position: usize,
    first_end: Tick,
    edges: u64,
    shift_interval: Tick,
}

impl Noise {
    /// Noise that is switched off holds its input of the channel's gate high.
    pub const OFF: Self = Self {
        high: true,
        next_edge: NEVER,
        position: 0,
        first_end: 0,
        edges: 0,
        shift_interval: 0,
    };

    #[inline]
    pub fn at(counter: &Counter, now: Tick) -> Self {
        // A divide-by-two stands between the counter and the shift register.
        let Progress { fired, next } = counter.at(now);
        let first_end = next + (1 - fired % 2) * counter.interval();
        let shift_interval = 2 * counter.interval();
        let position = (fired / 2 % LENGTH as u64) as usize;
        let (high, edges) = (bits_from(position) & 1 != 0, edges_from(position));
        let next_edge = first_end + Tick::from(edges.trailing_zeros()) * shift_interval;
        Self { high, next_edge, position, first_end, edges, shift_interval }
    }

    /// Passes the next edge, and gives its time.
    #[inline]
    pub fn advance(&mut self) -> Tick {
        let edge = self.next_edge;
        self.high = !self.high;
        self.edges &= self.edges - 1;
        if self.edges == 0 {
            self.position = (self.position + STRETCH) % LENGTH;
            self.first_end += STRETCH as Tick * self.shift_interval;
            self.edges = edges_from(self.position);
        }
        self.next_edge =
            self.first_end + Tick::from(self.edges.trailing_zeros()) * self.shift_interval;
        edge
    }
}

/// At least 57 bits of the stream.
#[inline]
fn bits_from(position: usize) -> u64 {
    let bytes = STREAM[position / 8..].first_chunk().expect("the stream has room for the read");
    u64::from_le_bytes(*bytes) >> (position % 8)
}

/// A bit for each shift of a stretch whose output differs from that of the next.
#[inline]
fn edges_from(position: usize) -> u64 {
    let bits = bits_from(position);
    (bits ^ bits >> 1) % (1 << STRETCH)
}
