//! What the unit tests share.

use msx1_machine::slots::Cartridge;
use msx1_machine::{Config, Machine, Standard};

/// A cartridge of 16 KB that starts `code`, which is at 0x4010.
pub fn cartridge(code: &[u8]) -> Cartridge {
    let mut image = [&b"AB\x10\x40"[..], &[0; 12], code].concat();
    image.resize(0x4000, 0);
    Cartridge::new(image, None).unwrap()
}

/// A machine at power-on with such a cartridge.
pub fn machine_with(code: &[u8], standard: Standard) -> Machine {
    let mut config = Config::new(standard);
    config.cartridges[0] = Some(cartridge(code));
    Machine::new(config).unwrap()
}
