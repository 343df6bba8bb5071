//! IPS and BPS patches, the formats in which translations and fixes are published.
//!
//! ```
//! let patched = msx1_media::patch::apply(b"PATCH\0\0\x01\0\x02ELEOF", b"hello")?;
//! assert_eq!(patched, b"hELlo");
//! # Ok::<(), msx1_media::patch::PatchError>(())
//! ```

mod bps;
mod ips;

use std::ops::Range;

use crate::MAX_FILE_SIZE;

pub(crate) const IPS_MAGIC: &[u8] = b"PATCH";
pub(crate) const BPS_MAGIC: &[u8] = b"BPS1";

/// Why a patch was refused. The message leaves naming the files to the caller.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatchError {
    /// It starts as neither format does.
    #[error("this is neither an IPS nor a BPS patch")]
    NotAPatch,
    /// It is cut short or altered.
    #[error("the patch is damaged: {0}; get a whole copy")]
    Damaged(&'static str),
    /// It would write more than [`MAX_FILE_SIZE`] bytes.
    #[error("the patch writes more than {} MB, which no cartridge has", MAX_FILE_SIZE >> 20)]
    TooLarge,
    /// It was made for another image.
    #[error(
        "the patch is for an image of {} bytes with CRC-32 {:08x}, and this one has {} bytes and {:08x}; \
         it needs that very dump, with no other patch before it unless its author says so",
        .wanted.0, .wanted.1, .found.0, .found.1
    )]
    WrongImage {
        /// The size and CRC-32 of the image that it is for.
        wanted: (usize, u32),
        /// Those of the image that was given.
        found: (usize, u32),
    },
    /// The image is what the patch would make.
    #[error("the image has this patch already, as its checksum shows; leave the patch out")]
    AlreadyApplied,
}

const CUT_SHORT: PatchError = PatchError::Damaged("it is cut short");

/// Returns the patched image. The format is told by the contents.
pub fn apply(patch: &[u8], image: &[u8]) -> Result<Vec<u8>, PatchError> {
    if let Some(records) = patch.strip_prefix(IPS_MAGIC) {
        ips::apply(records, image)
    } else if patch.starts_with(BPS_MAGIC) {
        bps::apply(patch, image)
    } else {
        Err(PatchError::NotAPatch)
    }
}

/// An IPS patch that turns `source` into `target`, which must be as long. `None` if they differ past
/// the 16 MB that the format reaches.
pub fn make_ips(source: &[u8], target: &[u8]) -> Option<Vec<u8>> {
    ips::make(target, differences(source, target))
}

/// A BPS patch that turns `source` into `target`, which must be as long.
pub fn make_bps(source: &[u8], target: &[u8]) -> Vec<u8> {
    bps::make(source, target, differences(source, target))
}

/// The runs of bytes that differ, in order.
fn differences(source: &[u8], target: &[u8]) -> Vec<Range<usize>> {
    let mut runs = Vec::<Range<usize>>::new();
    for (offset, _) in source.iter().zip(target).enumerate().filter(|(_, (old, new))| old != new) {
        match runs.last_mut() {
            Some(run) if run.end == offset => run.end += 1,
            _ => runs.push(offset..offset + 1),
        }
    }
    runs
}

fn take<'a>(rest: &mut &'a [u8], count: usize) -> Result<&'a [u8], PatchError> {
    rest.split_off(..count).ok_or(CUT_SHORT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn made_patches_have_the_bytes_that_the_formats_prescribe() {
        assert_eq!(make_ips(b"hello", b"hELlo").unwrap(), b"PATCH\0\0\x01\0\x02ELEOF");
        let bps = make_bps(b"hello", b"hELlo");
        assert_eq!(bps[..bps.len() - 12], *b"BPS1\x85\x85\x80\x80\x85EL\x84");
    }

    #[test]
    fn a_made_patch_gives_the_target() {
        const SPELLS_EOF: usize = 0x45_4F46;
        let source = vec![0; SPELLS_EOF + 9];
        let size = source.len();
        for changed in [0..0, 0..1, 200..70_000, SPELLS_EOF..SPELLS_EOF + 1, size - 1..size] {
            let mut target = source.clone();
            target[changed.clone()].fill(7);
            for patch in [make_ips(&source, &target).unwrap(), make_bps(&source, &target)] {
                assert!(apply(&patch, &source).unwrap() == target, "{changed:?}");
            }
        }
    }

    #[test]
    fn ips_does_not_reach_past_16_mb() {
        let source = vec![0; (16 << 20) + 1];
        let target = [&source[1..], &[1]].concat();
        assert_eq!(make_ips(&source, &target), None);
    }
}
