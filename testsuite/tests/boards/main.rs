//! Cartridge boards in a whole machine: how they sound, and that no ROM can upset them.

mod random;
mod sound;

use msx1_machine::slots::Cartridge;
use msx1_machine::{Bios, Config, Machine, Standard};

const LD_A: u8 = 0x3E;
const LD_NN_A: u8 = 0x32;
const OUT: u8 = 0xD3;

/// Code that writes `value` to `address`.
fn poke(address: u16, value: u8) -> [u8; 5] {
    let [low, high] = address.to_le_bytes();
    [LD_A, value, LD_NN_A, low, high]
}

/// A machine whose BIOS selects the cartridge in pages 1 and 2 and RAM in page 3, then runs `code`.
fn machine(cartridge: Cartridge, code: &[u8]) -> Machine {
    let mut bios = [&[0xF3, LD_A, 0x82, OUT, 0xAB, LD_A, 0xD4, OUT, 0xA8], code].concat();
    bios.resize(0x8000, 0);
    let mut config = Config::new(Standard::Ntsc);
    config.bios = Bios::new(bios, None).unwrap();
    config.cartridges[0] = Some(cartridge);
    let mut machine = Machine::new(config).unwrap();
    machine.set_drawing(false);
    machine
}
