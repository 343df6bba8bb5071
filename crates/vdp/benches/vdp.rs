//! A frame of each screen mode with 32 sprites, drawn and not, and a frame of VRAM writes.

use std::time::Duration;

use criterion::Criterion;
use msx1_vdp::{Chip, Standard, Time, Vdp};

const MODES: [(&str, [u8; 8]); 4] = [
    ("text", [0x00, 0xD0, 0x06, 0x80, 0x00, 0x36, 0x07, 0xF4]),
    ("graphics 1", [0x00, 0xC2, 0x06, 0x80, 0x00, 0x36, 0x07, 0x04]),
    ("graphics 2", [0x02, 0xC2, 0x06, 0xFF, 0x03, 0x36, 0x07, 0x04]),
    ("multicolour", [0x00, 0xCA, 0x06, 0x80, 0x00, 0x36, 0x07, 0x04]),
];
const SPRITE_ATTRIBUTES: u16 = 0x1B00;
/// T-states between two writes, enough that none is lost.
const PACE: Time = 30;

/// Noise in every table, and sprites down a diagonal that neither touch nor crowd a line.
fn scene(registers: [u8; 8], drawing: bool) -> Vdp {
    let mut vdp = Vdp::new(Chip::Tms99xxA, Standard::Ntsc);
    vdp.set_drawing(drawing);
    for (number, value) in (0x80..).zip(registers) {
        vdp.write_control(value, 0);
        vdp.write_control(number, 0);
    }
    let mut noise = 1u32;
    for address in 0..0x4000 {
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        vdp.poke(address, (noise >> 24) as u8);
    }
    let sprites = (0..32).flat_map(|n: u8| [6 * n, n.wrapping_mul(40), 4 * n, n % 15 + 1]);
    for (address, byte) in (SPRITE_ATTRIBUTES..).zip(sprites) {
        vdp.poke(address, byte);
    }
    vdp
}

/// Writes to the patterns from the frame's start, and reads the status at its end.
fn frame(vdp: &mut Vdp, writes: Time) -> u8 {
    let start = vdp.time();
    vdp.write_control(0x00, start);
    vdp.write_control(0x40, start);
    for n in 1..=writes {
        vdp.write_data((start + n) as u8, start + n * PACE);
    }
    let end = start + Standard::Ntsc.frame_length();
    vdp.run_until(end);
    vdp.read_status(end)
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .sample_size(20)
        .configure_from_args();
    let still = MODES.map(|(name, registers)| (name, registers, 0));
    for (name, registers, writes) in still.into_iter().chain([("streaming", MODES[2].1, 1900)]) {
        for (output, drawing) in [("drawn", true), ("not drawn", false)] {
            let mut vdp = scene(registers, drawing);
            criterion.bench_function(&format!("vdp/{name}, {output}"), |bencher| {
                bencher.iter(|| frame(&mut vdp, writes));
            });
        }
    }
    criterion.final_summary();
}
