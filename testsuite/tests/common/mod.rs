//! What the tests of our ROMs share.

#![allow(dead_code, reason = "each test program uses only a part")]

pub mod cases;
pub mod computer;
pub mod deck;
pub mod disk;
pub mod session;
pub mod signal;
pub mod trials;

use std::{env, path::PathBuf, process::Command};

use msx1_machine::slots::{Cartridge, Mapper};

/// `jr $`
pub const SPIN: [u8; 2] = [0x18, 0xFE];

/// A path within the test suite. Files are read at run time, so a new ROM needs no rebuild.
pub fn path(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("run this through cargo")).join(name)
}

pub fn is_openmsx_installed() -> bool {
    Command::new("openmsx").arg("-v").output().is_ok()
}

/// A cartridge for `base`, with these four words in its header and `body` 16 bytes in.
pub fn cartridge(base: u16, header: [u16; 4], body: &[u8]) -> Option<Cartridge> {
    let mut image = vec![0; usize::from(base) - 0x4000];
    image.extend([b"AB", &header.map(u16::to_le_bytes).concat()[..], &[0; 6], body].concat());
    image.resize(usize::from(base), 0);
    Some(Cartridge::new(image, Some(Mapper::Plain)).unwrap())
}

/// Bytes that do not repeat every 256, so that a count or address cut to 8 bits shows.
pub fn pattern(length: usize) -> Vec<u8> {
    (0..length).map(|index| (index % 251 + 1) as u8).collect()
}

pub fn every_byte() -> Vec<u8> {
    (0..=255).collect()
}

/// Like `assert_eq!`, but reports the first difference instead of 16 KB of numbers.
#[track_caller]
pub fn assert_same_bytes(found: &[u8], expected: &[u8], what: &str) {
    assert_eq!(found.len(), expected.len(), "length of {what}");
    for (offset, (found, expected)) in found.iter().zip(expected).enumerate() {
        assert!(
            found == expected,
            "{what}: {found:02X} at offset {offset:04X}; expected {expected:02X}"
        );
    }
}
