//! The SingleStepTests vectors: one instruction each, with the state before and after and the bus
//! on every T-state. They describe a bare Z80, with no wait state.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use flate2::read::GzDecoder;
use msx1_machine::z80::{After, Bus, Cpu, Time};
use serde::Deserialize;

/// One file's result.
#[derive(Debug)]
pub struct Outcome {
    /// How many cases it has.
    pub cases: usize,
    /// For each that failed, its name and the first field that differs.
    pub failures: Vec<String>,
}

/// Runs a `.json` or `.json.gz` file.
pub fn run_file(path: &Path) -> io::Result<Outcome> {
    let (mut file, mut text) = (File::open(path)?, Vec::new());
    if path.extension().is_some_and(|extension| extension == "gz") {
        GzDecoder::new(file).read_to_end(&mut text)?;
    } else {
        file.read_to_end(&mut text)?;
    }
    let cases: Vec<Case> = serde_json::from_slice(&text)?;
    let failure = |case: &Case| Some(format!("{}: {}", case.name, case.run().err()?));
    Ok(Outcome { cases: cases.len(), failures: cases.iter().filter_map(failure).collect() })
}

#[derive(Deserialize)]
struct Case {
    name: String,
    initial: State,
    r#final: State,
    /// Address, data and strobes (`rwmi`) on each T-state.
    cycles: Vec<(Option<u16>, Option<u8>, String)>,
    #[serde(default)]
    ports: Vec<(u16, u8, char)>,
}

#[derive(Deserialize)]
struct State {
    pc: u16,
    sp: u16,
    a: u8,
    f: u8,
    b: u8,
    c: u8,
    d: u8,
    e: u8,
    h: u8,
    l: u8,
    i: u8,
    r: u8,
    ix: u16,
    iy: u16,
    af_: u16,
    bc_: u16,
    de_: u16,
    hl_: u16,
    wz: u16,
    q: u8,
    im: u8,
    iff1: u8,
    iff2: u8,
    ei: u8,
    p: u8,
    ram: Vec<(u16, u8)>,
}

impl State {
    fn cpu(&self) -> Cpu {
        let mut cpu = Cpu::new();
        (cpu.a, cpu.f, cpu.b, cpu.c) = (self.a, self.f, self.b, self.c);
        (cpu.d, cpu.e, cpu.h, cpu.l) = (self.d, self.e, self.h, self.l);
        (cpu.af2, cpu.bc2, cpu.de2, cpu.hl2) = (self.af_, self.bc_, self.de_, self.hl_);
        (cpu.pc, cpu.sp, cpu.ix, cpu.iy) = (self.pc, self.sp, self.ix, self.iy);
        (cpu.i, cpu.r, cpu.memptr, cpu.q) = (self.i, self.r, self.wz, self.q);
        (cpu.im, cpu.iff1, cpu.iff2) = (self.im, self.iff1 != 0, self.iff2 != 0);
        cpu.after = match (self.ei, self.p) {
            (0, 0) => After::Instruction,
            (0, _) => After::Iff2Copy,
            _ => After::Enable,
        };
        cpu
    }
}

fn fields(cpu: &Cpu) -> [(&'static str, u16); 20] {
    [
        ("AF", cpu.af()),
        ("BC", cpu.bc()),
        ("DE", cpu.de()),
        ("HL", cpu.hl()),
        ("AF'", cpu.af2),
        ("BC'", cpu.bc2),
        ("DE'", cpu.de2),
        ("HL'", cpu.hl2),
        ("IX", cpu.ix),
        ("IY", cpu.iy),
        ("SP", cpu.sp),
        ("PC", cpu.pc),
        ("IR", u16::from_be_bytes([cpu.i, cpu.r])),
        ("MEMPTR", cpu.memptr),
        ("Q", cpu.q.into()),
        ("IM", cpu.im.into()),
        ("IFF1", cpu.iff1.into()),
        ("IFF2", cpu.iff2.into()),
        ("the EI shadow", (cpu.after == After::Enable).into()),
        ("the LD A,I latch", (cpu.after == After::Iff2Copy).into()),
    ]
}

/// T-state, strobes, address and data.
type Access<'a> = (Time, &'a str, Option<u16>, Option<u8>);

struct Recorder {
    memory: Vec<(u16, u8)>,
    port_value: u8,
    accesses: Vec<Access<'static>>,
}

impl Recorder {
    fn peek(&self, address: u16) -> u8 {
        self.memory.iter().rfind(|cell| cell.0 == address).map_or(0, |cell| cell.1)
    }
}

/// The vectors show a port's strobe one T-state after it begins.
impl Bus for Recorder {
    const M1_WAIT: Time = 0;

    fn read(&mut self, address: u16, at: Time) -> u8 {
        let value = self.peek(address);
        self.accesses.push((at, "r-m-", Some(address), Some(value)));
        value
    }

    fn write(&mut self, address: u16, value: u8, at: Time) {
        self.memory.push((address, value));
        self.accesses.push((at, "-wm-", Some(address), Some(value)));
    }

    fn input(&mut self, port: u16, at: Time) -> u8 {
        self.accesses.push((at + 1, "r--i", Some(port), Some(self.port_value)));
        self.port_value
    }

    fn output(&mut self, port: u16, value: u8, at: Time) {
        self.accesses.push((at + 1, "-w-i", Some(port), Some(value)));
    }
}

fn same<T: PartialEq + std::fmt::Debug>(field: &str, actual: T, expected: T) -> Result<(), String> {
    if actual == expected {
        Ok(())
    } else {
        Err(format!("{field} is {actual:02x?}, expected {expected:02x?}"))
    }
}

impl Case {
    fn run(&self) -> Result<(), String> {
        let port_value = self.ports.first().map_or(0xFF, |port| port.1);
        let mut bus =
            Recorder { memory: self.initial.ram.clone(), port_value, accesses: Vec::new() };
        let mut cpu = self.initial.cpu();
        cpu.step(&mut bus);

        for ((name, actual), (_, expected)) in
            fields(&cpu).into_iter().zip(fields(&self.r#final.cpu()))
        {
            same(name, actual, expected)?;
        }
        for &(address, value) in &self.r#final.ram {
            same(&format!("({address:04x})"), bus.peek(address), value)?;
        }
        same("the length", cpu.time, self.cycles.len() as Time)?;
        same("the bus", bus.accesses, self.accesses())
    }

    fn accesses(&self) -> Vec<Access<'_>> {
        let strobed = self.cycles.iter().enumerate().filter(|(_, cycle)| cycle.2 != "----");
        let access = strobed.map(|(time, (address, written, strobes))| {
            let read = self.cycles.get(time + 1).and_then(|next| next.1);
            (
                time as Time,
                strobes.as_str(),
                *address,
                if strobes.starts_with('r') { read } else { *written },
            )
        });
        access.collect()
    }
}
