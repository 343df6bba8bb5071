#![doc = include_str!("../README.md")]

mod archive;
pub mod disk;
mod encodings;
mod image;
mod kind;
mod names;
pub mod patch;
pub mod picture;
pub mod playlist;
pub mod program;
pub mod retroarch;
mod sniff;
pub mod tape;
pub mod text;

pub use archive::{ArchiveError, MAX_ENTRIES, Wanted};
pub use image::Image;
pub use kind::{ArchiveFormat, DiskFormat, FileKind, TapeFormat};
pub use sniff::{ROLLBACK_STATE_MAGIC, STATE_MAGIC, starts_like_bios};

/// Nothing is unpacked or patched to more than this many bytes.
pub const MAX_FILE_SIZE: usize = 64 << 20;

/// The most tapes or disks in a set.
pub const MAX_SET_SIZE: usize = 32;

/// The little-endian word at `offset`, if `bytes` reach that far.
fn word_at(bytes: &[u8], offset: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(offset..)?.first_chunk()?))
}
