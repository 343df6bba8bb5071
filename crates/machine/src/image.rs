//! Files as people have them: packed in zip or gzip, or no cartridge at all.
//!
//! ```
//! use msx1_machine::image::{Image, Kind};
//!
//! let file = Image::new("game.rom", b"AB\x10\x40".to_vec());
//! let image = file.clone().unpack(Kind::Cartridge, None)?;
//! assert_eq!(image, file, "it was not packed");
//! assert_eq!(image.other_medium(), None);
//! # Ok::<(), msx1_machine::image::ImageError>(())
//! ```

mod gzip;
mod medium;
mod msx2;
mod zip;

use msx1_slots::MAX_IMAGE_SIZE;

pub use medium::Medium;

/// A zip archive with more files and folders than this is refused.
pub const MAX_ENTRIES: usize = 10_000;

/// How many archives may lie one inside the other.
const MAX_LAYERS: usize = 3;

/// The contents of a file, with its name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Image {
    /// The names of the file and then of what was unpacked from it, without folders.
    pub names: Vec<String>,
    /// The contents.
    pub bytes: Vec<u8>,
}

/// What to look for in an archive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A cartridge image.
    Cartridge,
    /// A main BIOS ROM.
    Bios,
    /// An IPS or BPS patch.
    Patch,
}

/// Why nothing could be unpacked. The message leaves naming the file to the caller.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImageError {
    /// It is cut short or altered.
    #[error("the archive is damaged ({0}); get a whole copy")]
    Damaged(String),
    /// It is encrypted, or packed by a method other than deflate.
    #[error("the archive cannot be read ({0}); unpack it with another program")]
    Unsupported(String),
    /// It would unpack to more than [`MAX_IMAGE_SIZE`] bytes.
    #[error("it unpacks to more than {} MB, which no cartridge has", MAX_IMAGE_SIZE >> 20)]
    TooLarge,
    /// It has more than [`MAX_ENTRIES`] entries, or many archives inside.
    #[error("the archive holds too much to search; unpack the file that you want")]
    Crowded,
    /// There are archives in archives in archives in it.
    #[error("archives are nested more than {MAX_LAYERS} deep in it; unpack it first")]
    Nested,
    /// It holds only documents and empty files.
    #[error("the archive holds nothing but documents, pictures or empty files")]
    Nothing,
    /// These files could be meant. Each can be picked by its name or its number, from 1.
    #[error("the archive holds {} files that could be meant", .0.len())]
    Several(Vec<String>),
    /// The pick fits no file. These could be picked.
    #[error("the archive holds no such file")]
    NoSuchFile(Vec<String>),
    /// A pick was given for a file that is no zip archive.
    #[error("this is no zip archive, so nothing can be picked from it")]
    NotAnArchive,
}

fn damaged(cause: impl ToString) -> ImageError {
    ImageError::Damaged(cause.to_string())
}

impl Image {
    /// A file that has been read.
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        Self { names: vec![base_name(name).into()], bytes }
    }

    /// Takes the file out of any zip and gzip archives, which are told by their contents.
    ///
    /// `pick` chooses in the outermost zip: a path, a name or a part of one in any letter case, or
    /// a number from [`ImageError::Several`].
    pub fn unpack(mut self, kind: Kind, mut pick: Option<&str>) -> Result<Self, ImageError> {
        let mut layers = 0;
        while is_archive(&self.bytes) {
            layers += 1;
            if layers > MAX_LAYERS {
                return Err(ImageError::Nested);
            }
            let (name, bytes) = if self.bytes.starts_with(gzip::MAGIC) {
                gzip::unpack(&self.bytes)?
            } else {
                zip::unpack(&self.bytes, kind, pick.take())?
            };
            self.names.extend((!name.is_empty()).then(|| base_name(&name).into()));
            self.bytes = bytes;
        }
        if pick.is_some() { Err(ImageError::NotAnArchive) } else { Ok(self) }
    }

    /// What it is, if it belongs with an MSX and is no cartridge.
    pub fn other_medium(&self) -> Option<Medium> {
        Medium::of(&self.bytes, &self.extension())
    }

    /// The reason to think that it needs an MSX2, if there is one. No header says so for sure.
    pub fn sign_of_msx2(&self) -> Option<&'static str> {
        msx2::in_names(&self.names).or_else(|| msx2::in_code(&self.bytes))
    }

    fn extension(&self) -> String {
        self.names.last().map(|name| extension(name)).unwrap_or_default()
    }
}

fn is_archive(bytes: &[u8]) -> bool {
    // Page 0 of a cartridge without banks may well begin with packed data.
    let is_cartridge = matches!(bytes.len(), 0x8000 | 0xC000 | 0x10000) && has_header(bytes);
    !is_cartridge && (bytes.starts_with(gzip::MAGIC) || zip::is_zip(bytes))
}

/// Whether a cartridge header is in one of its two places.
fn has_header(bytes: &[u8]) -> bool {
    let is_text = |header: &[u8]| header.iter().all(|byte| matches!(byte, b'\t'..=b'~'));
    [0, 0x4000]
        .into_iter()
        .filter_map(|offset| bytes.get(offset..offset + 16))
        .any(|header| header.starts_with(b"AB") && !is_text(header))
}

/// Some zip programs for Windows separate folders with a backslash.
fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// In lower case.
fn extension(name: &str) -> String {
    base_name(name).rsplit_once('.').map_or("", |(_, extension)| extension).trim().to_lowercase()
}
