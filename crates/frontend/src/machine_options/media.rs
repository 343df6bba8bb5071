//! Reading images and patches, packed or not.

use std::fmt::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use msx1_machine::media::{ArchiveError, Image, Wanted, patch};
use msx1_player::setup::KnownCartridge;

use crate::files;

/// How many of an archive's files a message lists.
const MOST_LISTED: usize = 20;

/// The error for an archive that needs a pick.
#[derive(Debug)]
pub struct SeveralTitles {
    pub archive: PathBuf,
    pub names: Vec<String>,
    /// With the path as it was given.
    cause: String,
}

impl fmt::Display for SeveralTitles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (example, names) = (self.archive.join("1"), listing(&self.names));
        write!(
            f,
            "{}; pick one by its name or number, as in {}:{names}",
            self.cause,
            example.display()
        )
    }
}

impl std::error::Error for SeveralTitles {}

/// Splits `games.zip/one.rom` into the real file and the pick from it.
pub fn split(path: &Path) -> (&Path, Option<String>) {
    let archive = path.ancestors().skip(1).find(|ancestor| ancestor.is_file());
    let pick = archive.and_then(|archive| path.strip_prefix(archive).ok());
    (archive.unwrap_or(path), pick.map(|pick| pick.to_string_lossy().into_owned()))
}

/// Reads a file and unpacks it. `expected` says what it should be: "a cartridge image".
pub fn read(path: &Path, wanted: Wanted, expected: &str) -> Result<Image> {
    read_and_unpack(path, expected, |packed, pick| packed.unpack(wanted, pick))
}

/// Reads a file of any kind and unpacks it: one image, or a set of tapes or disks.
pub fn read_set(path: &Path, expected: &str) -> Result<Vec<Image>> {
    read_and_unpack(path, expected, Image::unpack_set)
}

fn read_and_unpack<T>(
    path: &Path,
    expected: &str,
    unpack: impl FnOnce(Image, Option<&str>) -> Result<T, ArchiveError>,
) -> Result<T> {
    let (file, pick) = split(path);
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let packed = Image::new(&name, files::read(file, expected)?);
    unpack(packed, pick.as_deref()).map_err(|error| match &error {
        ArchiveError::Several(names) | ArchiveError::NoSuchFile(names) => {
            let cause = format!("{}: {error}", path.display());
            SeveralTitles { archive: file.into(), names: names.clone(), cause }.into()
        }
        _ => anyhow!("{}: {error}", file.display()),
    })
}

fn listing(names: &[String]) -> String {
    let mut text = String::new();
    for (number, name) in (1..).zip(names.iter().take(MOST_LISTED)) {
        let _ = write!(text, " ({number}) {name}");
    }
    if names.len() > MOST_LISTED {
        let _ = write!(text, " and {} more", names.len() - MOST_LISTED);
    }
    text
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
