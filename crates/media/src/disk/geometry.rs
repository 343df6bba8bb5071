//! How the sectors of a .dsk file lie on the disk, which the file does not say.

use super::{DiskError, MAX_TRACKS, SECTOR_SIZE};
use crate::word_at;

/// The offset of the FAT's first byte, which names the kind of disk.
pub const MEDIA_BYTE: usize = SECTOR_SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    pub tracks: u8,
    pub sides: u8,
    pub sectors: u8,
}

impl Geometry {
    /// The disk of 720 KB.
    pub const USUAL: Self = Self { tracks: 80, sides: 2, sectors: 9 };

    /// Each of the low three bits of a media byte chooses one of the figures.
    pub fn of_media(media: u8) -> Option<Self> {
        (media >= 0xF8).then_some(Self {
            tracks: if media & 4 == 0 { 80 } else { 40 },
            sides: if media & 1 == 0 { 1 } else { 2 },
            sectors: if media & 2 == 0 { 9 } else { 8 },
        })
    }

    fn of_boot_sector(file: &[u8]) -> Option<Self> {
        let (total, sectors, sides) =
            (word_at(file, 0x13)?, word_at(file, 0x18)?, word_at(file, 0x1A)?);
        matches!((file[0], sectors, sides), (0xEB | 0xE9, 8 | 9, 1 | 2)).then(|| {
            let tracks = if total == 40 * sectors * sides { 40 } else { 80 };
            Self { tracks, sides: sides as u8, sectors: sectors as u8 }
        })
    }

    /// The size counts first if it is 720 KB, because games falsify the rest. Then come the boot
    /// sector, the media byte and the usual disks: the first that has the file's size, or failing
    /// that the first with room for it.
    pub fn of(file: &[u8]) -> Result<Self, DiskError> {
        let size = file.len();
        if size > (Self { tracks: MAX_TRACKS + 1, ..Self::USUAL }).size() - 1 {
            return Err(DiskError::TooLarge(size));
        }
        let by_media = file.get(MEDIA_BYTE).and_then(|&media| Self::of_media(media));
        let declared = [Self::of_boot_sector(file), by_media].into_iter().flatten();
        let usual = [0xF8, 0xF9, 0xFA, 0xFB, 0xFC, 0xFE].into_iter().filter_map(Self::of_media);
        let is_bootable = matches!(file, [0xEB | 0xE9, ..]);
        let has_fat = word_at(file, MEDIA_BYTE + 1) == Some(0xFFFF) && file[MEDIA_BYTE] != 0xFF;
        let has_size = |it: &Self| it.whole_tracks(size) == it.tracks.into();
        let with_room = |it: Self| {
            let tracks = u8::try_from(it.whole_tracks(size)).ok()?.max(it.tracks);
            (tracks <= MAX_TRACKS).then_some(Self { tracks, ..it })
        };
        let found = Some(Self::USUAL).filter(has_size);
        found
            .or_else(|| declared.clone().find(has_size))
            .or_else(|| declared.clone().find_map(with_room).filter(|_| is_bootable || has_fat))
            .or_else(|| {
                usual.clone().find(|it| (it.size()..=it.size() + SECTOR_SIZE).contains(&size))
            })
            .or_else(|| with_room(Self::USUAL).filter(|_| is_bootable || size > Self::USUAL.size()))
            .ok_or(DiskError::NotADisk(size))
    }

    pub fn size(self) -> usize {
        usize::from(self.tracks) * self.cylinder_size()
    }

    fn cylinder_size(self) -> usize {
        usize::from(self.sides) * usize::from(self.sectors) * SECTOR_SIZE
    }

    /// Less than a track more is something that a copying program added.
    fn whole_tracks(self, size: usize) -> usize {
        size / self.cylinder_size()
    }
}
