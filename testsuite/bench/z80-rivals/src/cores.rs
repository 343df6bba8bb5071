//! Four Z80s on the same flat memory, each driven in the fastest way that its documentation gives.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cpu_time::ProcessTime;
use msx1_z80::Time;

use crate::zexall::Memory;

/// Runs from reset to a `HALT`, and returns the CPU seconds that it took.
pub type Run = fn(&mut Memory) -> Result<f64>;

pub const CORES: [(&str, Run); 4] =
    [("msx1", msx1), ("libz80ex", libz80ex), ("z80emu", z80emu), ("iz80", iz80)];

struct Ram<'a>(&'a mut Memory);

fn timed(work: impl FnOnce()) -> Result<f64> {
    let start = ProcessTime::try_now()?;
    work();
    Ok(start.try_elapsed()?.as_secs_f64())
}

/// The T-states up to the `HALT`, to the next 10,000, unless they are more than `limit`.
pub fn length(memory: &mut Memory, limit: Time) -> Option<Time> {
    let (mut cpu, mut ram) = (msx1_z80::Cpu::new(), Msx1Ram(memory.to_vec()));
    while !cpu.halted && cpu.time < limit {
        cpu.run_direct(&mut ram, cpu.time + 10_000);
    }
    memory.copy_from_slice(&ram.0);
    cpu.halted.then_some(cpu.time)
}

fn msx1(memory: &mut Memory) -> Result<f64> {
    timed(|| _ = length(memory, Time::MAX))
}

/// The CPU borrows its memory as a `Vec`.
struct Msx1Ram(Vec<u8>);

impl msx1_z80::DirectBus for Msx1Ram {
    fn memory(&mut self) -> &mut Vec<u8> {
        &mut self.0
    }
}

impl msx1_z80::Bus for Msx1Ram {
    const M1_WAIT: Time = 0;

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

fn libz80ex(memory: &mut Memory) -> Result<f64> {
    let mut child =
        Command::new(env!("Z80EX_PROGRAM")).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().context("it has no input")?.write_all(memory)?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "it ended with {}", output.status);
    let (after, seconds) = output.stdout.split_first_chunk().context("its output is short")?;
    *memory = *after;
    Ok(str::from_utf8(seconds)?.parse()?)
}

fn z80emu(memory: &mut Memory) -> Result<f64> {
    use z80emu::Cpu;
    let (mut cpu, mut ram) = (z80emu::Z80NMOS::default(), Ram(memory));
    let mut clock = z80emu::host::TsCounter::<i64>::default();
    cpu.reset();
    // A HALT breaks off the run.
    timed(|| while cpu.execute_with_limit(&mut ram, &mut clock, i64::MAX).is_ok() {})
}

impl z80emu::Io for Ram<'_> {
    type Timestamp = i64;
    type WrIoBreak = ();
    type RetiBreak = ();
}

impl z80emu::Memory for Ram<'_> {
    type Timestamp = i64;

    /// The trait's other reads come here.
    fn read_debug(&self, address: u16) -> u8 {
        self.0[usize::from(address)]
    }

    fn write_mem(&mut self, address: u16, value: u8, _: i64) {
        self.0[usize::from(address)] = value;
    }
}

fn iz80(memory: &mut Memory) -> Result<f64> {
    let (mut cpu, mut ram) = (iz80::Cpu::new_z80(), Ram(memory));
    timed(|| {
        while !cpu.is_halted() {
            cpu.execute_instruction(&mut ram);
        }
    })
}

impl iz80::Machine for Ram<'_> {
    fn peek(&mut self, address: u16) -> u8 {
        self.0[usize::from(address)]
    }

    fn poke(&mut self, address: u16, value: u8) {
        self.0[usize::from(address)] = value;
    }

    fn port_in(&mut self, _: u16) -> u8 {
        0xFF
    }

    fn port_out(&mut self, _: u16, _: u8) {}
}
