//! Reading images and patches, packed or not.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use msx1_machine::media::{Image, Wanted, patch};
use msx1_player::Files;
use msx1_player::setup::KnownCartridge;

use crate::host_files::HostFiles;

/// The real file in a path such as `games.zip/one.rom`.
pub fn real_file(path: &Path) -> &Path {
    <dyn Files>::split(&HostFiles::ANY_MEDIUM, path).0
}

/// Reads a file and unpacks it. `expected` says what it should be: "a cartridge image".
pub fn read(path: &Path, wanted: Wanted, expected: &'static str) -> Result<Image> {
    let unpack = |packed: Image, pick: Option<&str>| packed.unpack(wanted, pick);
    Ok(<dyn Files>::read_unpacked(&HostFiles { expected }, path, unpack)?)
}

pub fn read_cartridge(path: &Path) -> Result<Image> {
    read(path, Wanted::Cartridge, "a cartridge image")
}

/// Applies the patches in turn to the cartridge's image from `path`. Also returns the known cartridge
/// that they were applied to.
pub fn patched(
    mut image: Image,
    path: &Path,
    patches: &[PathBuf],
) -> Result<(Image, Option<KnownCartridge>)> {
    if patches.is_empty() {
        return Ok((image, None));
    }
    // Patches are made for clean dumps.
    image.strip_dump_header();
    let original = KnownCartridge::of(&image.bytes);
    for patch in patches {
        let bytes = read(patch, Wanted::Patch, "an IPS or BPS patch")?.bytes;
        let failure = || format!("{}: cannot patch {}", patch.display(), path.display());
        image.bytes = patch::apply(&bytes, &image.bytes).with_context(failure)?;
        ensure!(!image.bytes.is_empty(), "{}: it leaves nothing", failure());
    }
    Ok((image, original))
}
