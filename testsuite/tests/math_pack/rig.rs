//! A Z80 with the BIOS image and 32 KB of RAM, and nothing else.

use std::{collections::HashMap, fs, sync::LazyLock};

use msx1_z80::{Bus, Cpu, Time};

use crate::decimal::Decimal;

pub const VALTYP: u16 = 0xF663;
pub const FBUFFR: u16 = 0xF7C5;
pub const DAC: u16 = 0xF7F6;
pub const ARG: u16 = 0xF847;
pub const RNDX: u16 = 0xF857;
/// RAM that a test may use for its own data.
pub const SCRATCH: u16 = 0xC000;
pub const STACK: u16 = 0xF000;

const HOOKS: usize = 0xFD9A;
const H_ERRO: u16 = 0xFFB1;
const RETURN_ADDRESS: u16 = 0x8000;
/// The most stack that an entry may take, with its return address.
const STACK_LIMIT: u16 = 48;
const TIME_LIMIT: Time = 3_000_000;

/// The code of a BASIC error.
pub type Error = u8;
pub const ILLEGAL_CALL: Error = 5;
pub const OVERFLOW: Error = 6;
pub const DIVISION_BY_ZERO: Error = 11;

fn read_rom_file(name: &str) -> Vec<u8> {
    fs::read(format!("{}/../roms/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

static ENTRIES: LazyLock<HashMap<String, u16>> = LazyLock::new(|| {
    let list = String::from_utf8(read_rom_file("include/basic.inc")).unwrap();
    list.lines()
        .filter_map(|line| line.split_once(" equ 0x"))
        .map(|(name, rest)| (name.trim().to_owned(), u16::from_str_radix(&rest[..4], 16).unwrap()))
        .collect()
});

struct Memory(Vec<u8>);

impl Bus for Memory {
    const M1_WAIT: Time = 1;

    fn read(&mut self, address: u16, _: Time) -> u8 {
        self.0[usize::from(address)]
    }

    fn write(&mut self, address: u16, value: u8, _: Time) {
        let allowed = [
            SCRATCH..SCRATCH + 0x100,
            STACK - STACK_LIMIT..STACK,
            VALTYP..VALTYP + 1,
            FBUFFR..RNDX + 8,
        ];
        assert!(allowed.iter().any(|range| range.contains(&address)), "a write to {address:04X}");
        self.0[usize::from(address)] = value;
    }

    fn input(&mut self, port: u16, _: Time) -> u8 {
        panic!("a read of port {port:04X}")
    }

    fn output(&mut self, port: u16, _: u8, _: Time) {
        panic!("a write to port {port:04X}")
    }
}

pub struct Rig {
    pub cpu: Cpu,
    memory: Memory,
}

impl Rig {
    /// RAM holds digits that are not zero, to show up any use of a byte that was never written.
    pub fn new() -> Self {
        let mut memory = read_rom_file("bios/bios-ntsc.rom");
        memory.resize(HOOKS, 0x77);
        memory.resize(0x10000, 0xC9);
        let mut cpu = Cpu::new();
        cpu.sp = STACK;
        Self { cpu, memory: Memory(memory) }
    }

    pub fn bytes<const N: usize>(&self, address: u16) -> [u8; N] {
        self.memory.0[usize::from(address)..][..N].try_into().unwrap()
    }

    pub fn set_bytes(&mut self, address: u16, bytes: &[u8]) {
        self.memory.0[usize::from(address)..][..bytes.len()].copy_from_slice(bytes);
    }

    /// Calls an entry of `basic.inc`, which must keep IX, IY and the alternate registers.
    pub fn call(&mut self, entry: &str) -> Result<(), Error> {
        let others = |cpu: &Cpu| [cpu.ix, cpu.iy, cpu.af2, cpu.bc2, cpu.de2, cpu.hl2];
        let before = others(&self.cpu);
        self.cpu.sp -= 2;
        self.set_bytes(self.cpu.sp, &RETURN_ADDRESS.to_le_bytes());
        self.cpu.pc = ENTRIES[entry];
        self.cpu.time = 0;
        while self.cpu.pc != RETURN_ADDRESS {
            if self.cpu.pc == H_ERRO {
                self.cpu.sp = STACK;
                return Err(self.cpu.e);
            }
            assert!(self.cpu.time < TIME_LIMIT, "{entry} does not return");
            self.cpu.step(&mut self.memory);
        }
        assert_eq!(others(&self.cpu), before, "{entry}");
        Ok(())
    }

    pub fn value_type(&self) -> u8 {
        self.bytes::<1>(VALTYP)[0]
    }

    pub fn set_double(&mut self, value: Decimal) {
        self.set_bytes(VALTYP, &[8]);
        self.set_bytes(DAC, &value.to_bytes());
    }

    /// Puts digits after the single, which must be ignored.
    pub fn set_single(&mut self, value: Decimal) {
        self.set_double(value);
        self.set_bytes(VALTYP, &[4]);
        self.set_bytes(DAC + 4, &[0x99; 4]);
    }

    pub fn set_integer(&mut self, value: i16) {
        self.set_bytes(VALTYP, &[2]);
        self.set_bytes(DAC + 2, &value.to_le_bytes());
    }

    /// The number in DAC, of whatever type VALTYP says.
    pub fn value(&self) -> Decimal {
        let mut bytes = self.bytes(DAC);
        match self.value_type() {
            2 => return i32::from(i16::from_le_bytes(self.bytes(DAC + 2))).into(),
            4 => bytes[4..].fill(0),
            other => assert_eq!(other, 8),
        }
        Decimal::from_bytes(bytes)
    }

    /// What an entry makes of a double in DAC.
    pub fn unary(&mut self, entry: &str, value: Decimal) -> Result<Decimal, Error> {
        self.set_double(value);
        self.call(entry)?;
        assert_eq!(self.cpu.sp, STACK, "{entry}");
        Ok(self.value())
    }

    /// What an entry makes of doubles in DAC and ARG.
    pub fn binary(&mut self, entry: &str, left: Decimal, right: Decimal) -> Result<Decimal, Error> {
        self.set_bytes(ARG, &right.to_bytes());
        self.unary(entry, left)
    }

    /// The zero-ended text at HL.
    pub fn text(&self) -> String {
        let rest = &self.memory.0[usize::from(self.cpu.hl())..];
        rest.iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect()
    }
}
