//! Runs a small program step by step, and prints each instruction with its time.

use msx1_z80::{Bus, Cpu, Time, disassemble};

/// Adds 3, 2 and 1, and sends the sum to port 0.
const PROGRAM: [u8; 9] = [0xAF, 0x06, 3, 0x80, 0x10, 0xFD, 0xD3, 0, 0x76];

/// 64 KB of RAM, and output ports that print.
struct Computer {
    ram: Vec<u8>,
}

impl Bus for Computer {
    const M1_WAIT: Time = 0;

    fn read(&mut self, address: u16, _: Time) -> u8 {
        self.ram[usize::from(address)]
    }

    fn write(&mut self, address: u16, value: u8, _: Time) {
        self.ram[usize::from(address)] = value;
    }

    fn input(&mut self, _: u16, _: Time) -> u8 {
        0xFF
    }

    fn output(&mut self, port: u16, value: u8, at: Time) {
        println!("{at:3}        port {} gets {value}", port as u8);
    }
}

fn main() {
    let mut computer = Computer { ram: PROGRAM.to_vec() };
    computer.ram.resize(0x10000, 0);
    let mut cpu = Cpu::new();
    while !cpu.halted {
        let instruction = disassemble(cpu.pc, |address| computer.ram[usize::from(address)]);
        println!("{:3}  {:04x}  {instruction}", cpu.time, cpu.pc);
        cpu.step(&mut computer);
    }
}
