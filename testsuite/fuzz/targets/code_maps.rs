//! A code map's text; or any marks on any cartridge behind a good checksum, which is then listed.

#![no_main]

use std::collections::BTreeMap;

use libfuzzer_sys::arbitrary::{self, Arbitrary, Unstructured};
use msx1_debugger::Symbols;
use msx1_debugger::code_map::CodeMap;
use msx1_debugger::listing::{self, Rom};
use msx1_machine::slots::{Cartridge, Mapper};
use msx1_machine::text;
use sha2::{Digest, Sha256};

fn sha256(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

#[derive(Arbitrary, Debug)]
struct Case<'a> {
    mapper: u8,
    blocks: u8,
    /// By the number of the row in the image, and in the address space.
    rows: BTreeMap<(u16, u16), u64>,
    /// Each 8 KB block of the image begins with it.
    code: &'a [u8],
}

fn list(Case { mapper, blocks, rows, code }: Case) {
    let mut block = code.to_vec();
    block.resize(0x2000, 0xFF);
    let mapper = Mapper::ALL[usize::from(mapper) % Mapper::ALL.len()];
    let image = block.repeat(usize::from(blocks % 10));
    let Ok(cartridge) = Cartridge::new(image, Some(mapper)) else { return };

    let mut text = format!("msx1-code-map 1\ncartridge {}\n", sha256(cartridge.image()));
    let placed =
        rows.iter().map(|(&(row, at), marks)| ((u32::from(row % 2048) << 6, at << 6), marks));
    for ((offset, address), marks) in BTreeMap::from_iter(placed) {
        text += &format!("{offset:07x} {address:04x} {}\n", format!("{marks:016x}").repeat(4));
    }
    let map: CodeMap = format!("{text}end {}", sha256(text.as_bytes())).parse().unwrap();
    listing::write(Rom::Cartridge(&cartridge), Some(&map), &Symbols::default(), "a.asm").unwrap();
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if data.starts_with(b"msx1") {
        match text::decode(data).parse::<CodeMap>() {
            Ok(map) => assert_eq!(map.to_string().parse(), Ok(map)),
            Err(error) => _ = error.to_string(),
        }
    } else if let Ok(case) = Case::arbitrary_take_rest(Unstructured::new(data)) {
        list(case);
    }
});
