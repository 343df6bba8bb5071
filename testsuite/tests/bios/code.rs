//! Just enough Z80 machine code to write test cartridges in line.

use msx1_machine::slots::{Cartridge, Mapper};

pub const DI: u8 = 0xF3;
pub const EI: u8 = 0xFB;
pub const RET: u8 = 0xC9;

/// Defines a function for each instruction that is an opcode and a word.
macro_rules! instructions {
    ($($name:ident = $opcode:literal),* $(,)?) => {$(
        pub fn $name(word: u16) -> Vec<u8> {
            [&[$opcode][..], &word.to_le_bytes()].concat()
        }
    )*};
}

instructions! {
    call = 0xCD, call_if_minus = 0xFC, jp = 0xC3,
    ld_bc = 0x01, ld_de = 0x11, ld_hl = 0x21, ld_sp = 0x31,
    load_a = 0x3A, store_a = 0x32, load_hl = 0x2A, store_hl = 0x22,
}

/// Joins instructions, given as arrays or vectors, into one run of bytes.
macro_rules! code {
    ($($part:expr),* $(,)?) => { [$(&$part[..]),*].concat() };
}
pub(crate) use code;

/// Adds one to a word in memory, through HL.
pub fn count(address: u16) -> Vec<u8> {
    code![load_hl(address), [0x23], store_hl(address)]
}

/// Fills memory, through BC, DE and HL.
pub fn fill(address: u16, length: u16, value: u8) -> Vec<u8> {
    code![
        ld_hl(address),
        ld_de(address + 1),
        ld_bc(length - 1),
        [0x36, value, 0xED, 0xB0], // ld (hl),value; ldir
    ]
}

/// Overwrites every register that an interrupt must give back.
pub fn spoil_registers() -> Vec<u8> {
    let one_set = code![[0xAF], ld_bc(0), ld_de(0), ld_hl(0)]; // xor a
    code![
        one_set,
        [0x08, 0xD9], // ex af,af'; exx
        one_set,
        [0xDD],
        ld_hl(0), // ld ix,0
        [0xFD],
        ld_hl(0), // ld iy,0
    ]
}

pub fn header(init: u16, statement: u16, device: u16, text: u16) -> Vec<u8> {
    code![b"AB", [init, statement, device, text].map(u16::to_le_bytes).concat()]
}

/// An unmirrored cartridge of whole pages from `base` up, with each piece at its address.
pub fn cartridge(base: u16, pages: usize, pieces: &[(u16, &[u8])]) -> Cartridge {
    let mut image = vec![0; pages * 0x4000];
    for (address, bytes) in pieces {
        image[usize::from(address - base)..][..bytes.len()].copy_from_slice(bytes);
    }
    Cartridge::new(image, Some(Mapper::Plain)).unwrap()
}
