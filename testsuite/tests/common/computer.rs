//! A whole machine, with short ways to its memory, screen and keys.

use msx1_machine::{Action, Config, Machine, Time};

#[derive(Clone)]
pub struct Computer {
    pub machine: Machine,
}

impl Computer {
    pub fn power_on(config: Config) -> Self {
        let mut machine = Machine::new(config).unwrap();
        machine.set_drawing(false);
        Self { machine }
    }

    pub fn run_for(&mut self, t_states: Time) {
        self.machine.run_until(self.machine.time() + t_states);
    }

    pub fn poke(&mut self, start: u16, bytes: &[u8]) {
        for (address, &value) in (start..=u16::MAX).zip(bytes) {
            self.machine.apply(Action::Poke { address, value });
        }
    }

    pub fn byte(&self, address: u16) -> u8 {
        self.machine.peek(address)
    }

    pub fn word(&self, address: u16) -> u16 {
        self.machine.slots().peek_word(address)
    }

    pub fn bytes(&self, start: u16, length: usize) -> Vec<u8> {
        (start..=u16::MAX).take(length).map(|address| self.byte(address)).collect()
    }

    pub fn vram(&self, start: usize, length: usize) -> Vec<u8> {
        self.machine.vdp().vram()[start..][..length].to_vec()
    }

    pub fn vdp_registers(&self) -> [u8; 8] {
        self.machine.vdp().registers()
    }

    /// The whole name table of screen 0 or 1, row by row.
    pub fn screen(&self) -> Vec<String> {
        let registers = self.vdp_registers();
        let width = if registers[1] & 0x10 == 0 { 32 } else { 40 };
        let names = self.vram(usize::from(registers[2] & 0x0F) * 0x400, width * 24);
        names.chunks(width).map(|row| row.iter().copied().map(char::from).collect()).collect()
    }

    /// Presses keys or joystick contacts, named with spaces between them.
    pub fn press(&mut self, switches: &str) {
        for name in switches.split_whitespace() {
            self.machine.apply(Action::Press(name.parse().expect(name)));
        }
    }

    pub fn release(&mut self, switches: &str) {
        for name in switches.split_whitespace() {
            self.machine.apply(Action::Release(name.parse().expect(name)));
        }
    }
}
