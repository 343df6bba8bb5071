//! How long an instruction takes on an MSX, found by running it.

use msx1_machine::Time;
use msx1_machine::z80::{Bus, Cpu};

/// `8`, or `13/8` for an instruction that takes longer when it jumps or repeats.
pub fn t_states(code: &[u8]) -> String {
    // Between them, these meet and fail each condition, and end and repeat a count in B or BC.
    let (one, other) = (run(code, 0x00, 0x0001), run(code, 0xFF, 0x0101));
    if one == other { one.to_string() } else { format!("{}/{}", one.max(other), one.min(other)) }
}

fn run(code: &[u8], flags: u8, bc: u16) -> Time {
    let mut cpu = Cpu::new();
    // A differs from all data, so a search goes on.
    cpu.set_af(u16::from_be_bytes([0xFF, flags]));
    cpu.set_bc(bc);
    let mut bus = TimingBus { code, overran: false };
    cpu.step(&mut bus);
    // A lone prefix has joined the NOP that follows it.
    cpu.time - if bus.overran { run(&[NOP], flags, bc) } else { 0 }
}

const NOP: u8 = 0x00;

struct TimingBus<'a> {
    code: &'a [u8],
    overran: bool,
}

impl Bus for TimingBus<'_> {
    const M1_WAIT: Time = 1;

    fn read_code(&mut self, address: u16, _: Time) -> u8 {
        self.overran |= usize::from(address) >= self.code.len();
        self.code.get(usize::from(address)).copied().unwrap_or(NOP)
    }

    fn read(&mut self, _: u16, _: Time) -> u8 {
        0
    }

    fn write(&mut self, _: u16, _: u8, _: Time) {}

    fn input(&mut self, _: u16, _: Time) -> u8 {
        0
    }

    fn output(&mut self, _: u16, _: u8, _: Time) {}
}
