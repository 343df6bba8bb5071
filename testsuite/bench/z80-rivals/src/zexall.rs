//! Each of zexall's tests as a memory image that runs from reset to a `HALT`, and needs only RAM.

use anyhow::{Result, ensure};

pub type Memory = [u8; 0x10000];

const ORIGIN: usize = 0x0100;
/// Where zexall has `ld hl,tests`: a list of pointers that ends with zero.
const LOADS_TESTS: usize = 0x011F;
const TESTS: usize = 67;
/// What the program prints is gathered from here on.
const PRINTED: usize = 0xF100;

/// As much of CP/M as zexall needs.
#[rustfmt::skip]
const SYSTEM: [(usize, &[u8]); 5] = [
    (0x0000, &[0xC3, 0x80, 0xF0]), // jp start
    (0x0005, &[0xC3, 0x00, 0xF0]), // jp BDOS, whose address is also the top of the stack
    (0xF000, &[
        0x79, 0xFE, 9, 0xC0,          // only function 9, which prints from DE up to a dollar
        0x2A, 0xFE, 0xF0,             // ld hl,(cursor)
        0x1A, 0xFE, b'$', 0xC8,       // ld a,(de); cp '$'; ret z
        0x77, 0x23, 0x13,             // ld (hl),a; inc hl; inc de
        0x22, 0xFE, 0xF0, 0x18, 0xF4, // ld (cursor),hl; loop
    ]),
    (0xF080, &[0x3E, 0x76, 0x32, 0, 0, 0xC3, 0x00, 0x01]), // start: put a HALT at 0, the exit; jp ORIGIN
    (0xF0FE, &(PRINTED as u16).to_le_bytes()),             // cursor
];

pub fn tests(program: &[u8]) -> Result<Vec<Box<Memory>>> {
    let is_zexall = program.len() < 0x4000
        && program
            .get(LOADS_TESTS - ORIGIN..)
            .is_some_and(|code| code.starts_with(&[0x21, 0x3A, 0x01]));
    ensure!(is_zexall, "it is not zexall");
    let mut whole = Box::new([0; 0x10000]);
    for (start, bytes) in SYSTEM.into_iter().chain([(ORIGIN, program)]) {
        whole[start..][..bytes.len()].copy_from_slice(bytes);
    }
    let list = usize::from(u16::from_le_bytes([whole[LOADS_TESTS + 1], whole[LOADS_TESTS + 2]]));
    let alone = |test| {
        let mut memory = whole.clone();
        memory.copy_within(list + 2 * test..list + 2 * test + 2, list);
        memory[list + 2..][..2].fill(0);
        memory
    };
    Ok((0..TESTS).map(alone).collect())
}

/// Whether the test that ran in `memory` got the CRC of a real Z80.
pub fn passed(memory: &Memory) -> bool {
    let printed = String::from_utf8_lossy(&memory[PRINTED..]);
    printed.contains("  OK") && printed.contains("Tests complete")
}
