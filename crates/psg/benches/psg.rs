//! A frame of several kinds of sound.

use std::hint::black_box;
use std::time::Duration;

use criterion::Criterion;
use msx1_psg::{Chip, Psg, Time};

const FRAME: Time = 228 * 262;
/// T-states between two samples at 11 kHz.
const SAMPLE: Time = 325;

/// R0 to R13.
const SOUNDS: [(&str, [u8; 14]); 4] = [
    ("silence", [254, 0, 202, 0, 170, 0, 0, 0xB8, 0, 0, 0, 0, 0, 0]),
    ("chord", [254, 0, 202, 0, 170, 0, 0, 0xB8, 15, 13, 11, 0, 0, 0]),
    ("noise", [254, 0, 202, 0, 170, 0, 4, 0x98, 15, 13, 11, 0, 0, 0]),
    ("envelope", [254, 0, 202, 0, 170, 0, 0, 0xB8, 16, 13, 11, 32, 0, 8]),
];

fn write(psg: &mut Psg, register: u8, value: u8) {
    psg.select(register);
    psg.write(value);
}

fn run(psg: &mut Psg, duration: Time) {
    psg.run_until(psg.time() + duration, |time, delta| _ = black_box((time, delta)));
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .sample_size(20)
        .configure_from_args();
    for (name, registers) in SOUNDS {
        let mut psg = Psg::new(Chip::Ay8910);
        for (register, value) in (0..).zip(registers) {
            write(&mut psg, register, value);
        }
        criterion.bench_function(&format!("psg/{name}"), |b| b.iter(|| run(&mut psg, FRAME)));
    }

    let mut psg = Psg::new(Chip::Ay8910);
    write(&mut psg, 7, 0xBF);
    criterion.bench_function("psg/samples", |bencher| {
        bencher.iter(|| {
            for sample in 0..FRAME / SAMPLE {
                write(&mut psg, 8, sample as u8 % 16);
                run(&mut psg, SAMPLE);
            }
        });
    });
    criterion.final_summary();
}
