//! `--export`: a suite's files, for another emulator or a real machine.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use msx1_machine::slots::Mapper;
use msx1_testsuite::cartridges::TestCartridge;
use msx1_testsuite::pictures;

use crate::{files, message, output};

pub fn write<'a>(
    cartridges: impl Iterator<Item = &'a TestCartridge> + Clone,
    with_pictures: bool,
    folder: &Path,
) -> Result<()> {
    let roms = cartridges.clone().map(|it| (it.name, it.rom(), it.mapper));
    let scenes = with_pictures.then(|| ("pictures", pictures::ROM.to_vec(), Mapper::Plain));
    for (name, image, mapper) in roms.chain(scenes) {
        let path = folder.join(format!("{name}.rom"));
        write_file(&path, &image)?;
        output::print(&format!("{}\t{mapper}\n", message::printable(path.display())))?;
    }
    // Scripts take each line of the output for a cartridge, so the rest are not listed.
    for (name, bytes) in cartridges.flat_map(TestCartridge::media_files) {
        write_file(&folder.join(name), &bytes)?;
    }
    for (name, bytes) in pictures::files().filter(|_| with_pictures) {
        write_file(&folder.join(name), bytes)?;
    }
    Ok(())
}

fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).with_context(|| files::cannot_write(folder))?;
    output::write(path, bytes)
}
