//! The band-limited step: the integral of a sinc under a Kaiser window.
//!
//! The compiler works the table out, with the four basic operations alone, so it costs nothing at
//! start-up and owes nothing to the host's mathematics library.

use std::f64::consts::PI;

/// Samples that one step touches.
pub const TAPS: usize = 32;

/// The table has a row for each 64th of a sample by which a step can be late.
pub const PHASE_BITS: u32 = 6;
const PHASES: usize = 1 << PHASE_BITS;

/// Bits of fraction in a tap.
pub const UNIT_BITS: u32 = 14;

/// Output per unit of level. One PSG channel at volume 15 is then at -14.5 dBFS, and the output
/// holds a swing of 5.3 such channels; PSG, SCC and click reach 7.8 only if all peak together.
const GAIN: f64 = 1.5;

/// Where the response is 6 dB down, as a fraction of the sample rate. The stop band starts at 0.5.
const CUTOFF: f64 = 0.42;

/// The window's trade of steepness for a stop band about 80 dB down.
const KAISER_BETA: f64 = 8.0;

/// The length of the step in phases. It leaves one tap free to be late into.
const SPAN: usize = (TAPS - 1) * PHASES;

/// Samples in a vector of the mixer's buffer.
pub const LANES: usize = 4;

/// Vectors that one step touches, wherever in the first it starts.
pub const VECTORS: usize = TAPS / LANES + 1;

/// Each row of the table is preceded and followed by a vector of zeros, which two rows share.
const ROW_PITCH: usize = VECTORS * LANES;

/// By phase and tap, the rise of the step over that sample, paired with how much more it is for
/// the next phase. Every row has exactly the same sum, so steps up and down leave nothing behind.
static KERNEL: [[i16; 2]; PHASES * ROW_PITCH + LANES] = {
    let mut kernel = [[0; 2]; _];
    let mut index = 0;
    while index < PHASES * TAPS {
        let (phase, tap) = (index / TAPS, index % TAPS);
        let (this, next) = (rise(phase, tap), rise(phase + 1, tap));
        kernel[phase * ROW_PITCH + LANES + tap] = [this, next - this];
        index += 1;
    }
    kernel
};

/// The taps for a step at each phase of each sample of a vector, with zeros around them.
///
/// The taps are shifted, and not the place in the buffer, so that the buffer's vectors stay
/// aligned. Adding to those takes fewer instructions.
pub static ROWS: [&[[i16; 2 * LANES]; VECTORS]; LANES * PHASES] = {
    let mut rows = [row(0, 0); _];
    let mut index = 0;
    while index < rows.len() {
        rows[index] = row(index / PHASES, index % PHASES);
        index += 1;
    }
    rows
};

const fn row(lane: usize, phase: usize) -> &'static [[i16; 2 * LANES]; VECTORS] {
    let pairs = KERNEL.split_at(phase * ROW_PITCH + LANES - lane).1;
    pairs.as_flattened().as_chunks().0.first_chunk().expect("zeros follow the last row")
}

/// How far a step that is late by `phase` rises over one of its samples.
pub const fn rise(phase: usize, tap: usize) -> i16 {
    let start = (tap * PHASES).saturating_sub(phase);
    let end = (tap + 1) * PHASES - phase;
    (STEP[if end < SPAN { end } else { SPAN }] - STEP[start]) as i16
}

/// The height of the step at each phase of its length.
static STEP: [i32; SPAN + 1] = {
    let mut integral = [0.0; SPAN + 1];
    let mut n = 0;
    while n < SPAN {
        let from_centre = n as f64 + 0.5 - SPAN as f64 / 2.0;
        let angle = 2.0 * PI * CUTOFF * from_centre / PHASES as f64;
        let window = kaiser(2.0 * from_centre / SPAN as f64);
        integral[n + 1] = integral[n] + window * sine(angle) / angle;
        n += 1;
    }
    let scale = GAIN * (1 << UNIT_BITS) as f64 / integral[SPAN];
    let mut step = [0; SPAN + 1];
    while n > 0 {
        step[n] = (integral[n] * scale).round() as i32;
        n -= 1;
    }
    step
};

/// The window from -1 to 1, not normalised: the power series of the Bessel function I0.
const fn kaiser(x: f64) -> f64 {
    let quarter_square = KAISER_BETA * KAISER_BETA * (1.0 - x * x) / 4.0;
    let (mut sum, mut term, mut k) = (1.0, 1.0, 1.0);
    while k < 20.0 {
        term *= quarter_square / (k * k);
        sum += term;
        k += 1.0;
    }
    sum
}

/// Taylor's series, on the angle brought within half a turn of zero.
const fn sine(angle: f64) -> f64 {
    let x = angle - 2.0 * PI * (angle / (2.0 * PI)).round();
    let (mut sum, mut term, mut k) = (x, x, 2.0);
    while k < 24.0 {
        term *= -x * x / (k * (k + 1.0));
        sum += term;
        k += 2.0;
    }
    sum
}
