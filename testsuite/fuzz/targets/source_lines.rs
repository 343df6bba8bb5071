//! A table of source lines in any format, the main source and an include, parted by form feeds.

#![no_main]

use std::path::Path;
use std::sync::LazyLock;

use msx1_debugger::code_map::Recorder;
use msx1_debugger::coverage;
use msx1_debugger::source_lines::{Places, SourceLines};
use msx1_machine::slots::{Cartridge, Mapper};
use msx1_machine::{Config, Standard};

/// It has the instructions of the seed from pasmo, whose listing must fit the ROM.
static CARTRIDGE: LazyLock<Cartridge> = LazyLock::new(|| {
    let mut image = b"AB\x27\x27\xC9\xDD\x7E\x02\xAF".to_vec();
    image.resize(0x4000, 0);
    Cartridge::new(image, Some(Mapper::Ascii8)).unwrap()
});
static CONFIG: LazyLock<Config> = LazyLock::new(|| Config::new(Standard::Ntsc));

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut files = data.splitn(3, |&byte| byte == b'\x0C');
    let [table, source, include] = [(); 3].map(|()| files.next().unwrap_or_default());
    let mut read = |path: &Path| match path.to_str() {
        Some("game.lst") => Ok(table.into()),
        Some("game.asm") => Ok(source.into()),
        _ => Ok(include.into()),
    };
    let mut places = Places::default();
    places.table = Some("game.lst".into());
    match SourceLines::load("game.rom".as_ref(), &CARTRIDGE, &places, &mut read) {
        Ok(lines) => _ = coverage::lcov(&Recorder::counting(&CONFIG), &lines, |_| true),
        Err(error) => _ = error.to_string(),
    }
});
