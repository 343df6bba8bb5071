//! Memory accesses, switches of slot and bank, and a frame of the SCC.

use std::hint::black_box;
use std::time::Duration;

use criterion::Criterion;
use msx1_slots::{Cartridge, Device, Mapper, SlotId, Slots, Time};

const FRAME: Time = 228 * 262;
/// The cartridge in pages 1 and 2, and RAM around it.
const USUAL_SLOTS: u8 = 0b11_01_01_11;

fn machine() -> Slots {
    let cartridge = Cartridge::new(vec![1; 0x20000], Some(Mapper::KonamiScc));
    let mut slots = Slots::new([
        (SlotId::primary(1), Device::Cartridge(cartridge.expect("the mapper takes 128 KB"))),
        (SlotId::primary(3), Device::Ram { size: 0x10000 }),
    ])
    .expect("the slots differ");
    slots.select_primary(USUAL_SLOTS);
    slots
}

/// Five sawtooth waves at full volume.
fn start_scc(slots: &mut Slots) {
    slots.set_listening(true);
    slots.write(0x9000, 0x3F, 0);
    let waves = (0..128).map(|n: u8| n.wrapping_mul(8));
    let controls = [254, 0, 202, 0, 170, 0, 127, 0, 252, 1, 15, 15, 15, 15, 15, 0x1F];
    for (address, value) in (0x9800..).zip(waves.chain(controls)) {
        slots.write(address, value, 0);
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .sample_size(20)
        .configure_from_args();
    let mut slots = machine();
    criterion.bench_function("slots/copy 4 KB", |bencher| {
        bencher.iter(|| {
            for address in black_box(0x4000..0x5000) {
                let byte = slots.read(address, 0);
                slots.write(address + 0x8000, byte, 0);
            }
        });
    });
    criterion.bench_function("slots/switch a slot and back", |bencher| {
        bencher.iter(|| [0xFF, USUAL_SLOTS].map(|value| slots.select_primary(black_box(value))));
    });
    criterion.bench_function("slots/switch a bank and back", |bencher| {
        bencher.iter(|| [7, 1].map(|bank| slots.write(0x7000, black_box(bank), 0)));
    });

    start_scc(&mut slots);
    let mut now = 0;
    criterion.bench_function("slots/a frame of the SCC", |bencher| {
        bencher.iter(|| {
            now += FRAME;
            let mut steps = 0;
            slots.run_sound_until(now, |time, delta| {
                black_box((time, delta));
                steps += 1;
            });
            assert!(steps > 0, "the SCC is silent");
        });
    });
    criterion.final_summary();
}
