//! A frame's worth of T-states of several kinds of code, on plain RAM.

use std::time::Duration;

use criterion::Criterion;
use msx1_z80::{Bus, Cpu, DirectBus, Time};

const FRAME: Time = 228 * 262;

/// Each runs for ever from address 0.
const PROGRAMS: [(&str, &[u8]); 5] = [
    // inc bc; add a,c; rlca; xor b; daa; adc hl,bc; jr start
    ("arithmetic", &[0x03, 0x81, 0x07, 0xA8, 0x27, 0xED, 0x4A, 0x18, 0xF7]),
    // ld ix,0x8000; inc (ix+1); rlc (ix+1); call done; jr start; done: ret
    ("index and stack", b"\xDD\x21\x00\x80\xDD\x34\x01\xDD\xCB\x01\x06\xCD\x10\x00\x18\xF0\xC9"),
    // ld hl,0x8000; ld de,0x8001; ld bc,0x1000; inc (hl); ldir; jr start
    ("block copy", b"\x21\x00\x80\x11\x01\x80\x01\x00\x10\x34\xED\xB0\x18\xF2"),
    // ld a,(0x8000); or a; jr z,start
    ("waiting loop", &[0x3A, 0x00, 0x80, 0xB7, 0x28, 0xFA]),
    ("halt", &[0x76]),
];

struct Ram(Vec<u8>);

impl Bus for Ram {
    const M1_WAIT: Time = 1;

    fn seek_code(&mut self, address: u16) -> Option<[u8; 4]> {
        self.plain_read(address)
    }

    fn plain_read<const N: usize>(&mut self, address: u16) -> Option<[u8; N]> {
        self.0[usize::from(address)..].first_chunk().copied()
    }

    fn read(&mut self, address: u16, _: Time) -> u8 {
        self.0[usize::from(address)]
    }

    fn write(&mut self, address: u16, value: u8, _: Time) {
        self.0[usize::from(address)] = value;
    }

    fn input(&mut self, _: u16, _: Time) -> u8 {
        0xFF
    }

    fn output(&mut self, _: u16, _: u8, _: Time) {}
}

impl DirectBus for Ram {
    fn memory(&mut self) -> &mut Vec<u8> {
        &mut self.0
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .sample_size(20)
        .configure_from_args();
    for (name, code) in PROGRAMS {
        let (mut cpu, mut ram) = (Cpu::new(), Ram(vec![0; 0x10000]));
        ram.0[..code.len()].copy_from_slice(code);
        criterion.bench_function(&format!("z80/{name}"), |bencher| {
            bencher.iter(|| cpu.run_direct(&mut ram, cpu.time + FRAME));
        });
    }
    criterion.final_summary();
}
