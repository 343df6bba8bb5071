//! Reads FAT12 as MSX-DOS 1 does: by the FAT's first byte, whatever the boot sector says.
//!
//! `fatfs` is not used, because it needs a PC's boot sector and does not notice a loop.

use std::ops::Range;

use super::geometry::{Geometry, MEDIA_BYTE};
use super::{DirectoryEntry, DiskError, SECTOR_SIZE, names};
use crate::word_at;

pub const ENTRY_SIZE: usize = 32;
const FIRST_CLUSTER: u16 = 2;
/// This link and those above it end a chain.
const LAST_LINK: u16 = 0xFF8;

const DELETED: u8 = 0xE5;
const FOLDER: u8 = 0x10;
/// The bit of a volume's label, which the parts of a long name have too, and two that are unused.
const NOT_A_FILE: u8 = 0xC8;

/// Where the parts of the file system are, in bytes.
pub struct DiskLayout {
    pub fats: [Range<usize>; 2],
    pub directory: Range<usize>,
    pub cluster_size: usize,
}

impl DiskLayout {
    pub fn of_media(media: u8) -> Option<Self> {
        let Geometry { tracks, sides, .. } = Geometry::of_media(media)?;
        let fat_size = SECTOR_SIZE * [2, 3, 1, 2, 2, 2, 1, 1][usize::from(media & 7)];
        let (entries, cluster_sectors) =
            if (tracks, sides) == (40, 1) { (64, 1) } else { (112, 2) };
        let [first, second, directory] = [0, 1, 2].map(|fats| MEDIA_BYTE + fats * fat_size);
        Some(Self {
            fats: [first..second, second..directory],
            directory: directory..directory + entries * ENTRY_SIZE,
            cluster_size: cluster_sectors * SECTOR_SIZE,
        })
    }

    pub fn cluster(&self, number: u16) -> Option<Range<usize>> {
        let index = usize::from(number.checked_sub(FIRST_CLUSTER)?);
        let start = self.directory.end + index * self.cluster_size;
        Some(start..start + self.cluster_size)
    }
}

/// Two links share three bytes. Returns the offset of the word that holds one, and its shift.
pub fn place_of_link(cluster: u16) -> (usize, u16) {
    (usize::from(cluster) * 3 / 2, cluster % 2 * 4)
}

pub struct FileSystem<'a> {
    disk: &'a [u8],
    layout: DiskLayout,
}

impl<'a> FileSystem<'a> {
    pub fn of(disk: &'a [u8]) -> Result<Self, DiskError> {
        let layout = disk.get(MEDIA_BYTE).and_then(|&media| DiskLayout::of_media(media));
        let layout = layout.filter(|layout| layout.directory.end <= disk.len());
        Ok(Self { disk, layout: layout.ok_or(DiskError::NoFileSystem)? })
    }

    /// Games keep messages and data in the directory too, and those are passed over.
    pub fn entries(&self) -> impl Iterator<Item = DirectoryEntry> {
        let (entries, _) = self.disk[self.layout.directory.clone()].as_chunks::<ENTRY_SIZE>();
        entries.iter().take_while(|entry| entry[0] != 0).filter_map(|entry| {
            let attributes = entry[11];
            (entry[0] != DELETED && attributes & NOT_A_FILE == 0).then_some(DirectoryEntry {
                name: names::of_entry(entry.first_chunk()?)?,
                size: u32::from_le_bytes(*entry.last_chunk()?),
                is_folder: attributes & FOLDER != 0,
                first_cluster: word_at(entry, 26)?,
            })
        })
    }

    pub fn read(&self, entry: &DirectoryEntry) -> Result<Vec<u8>, DiskError> {
        let clusters = self.clusters(entry)?.into_iter().map(|cluster| &self.disk[cluster]);
        let mut bytes = clusters.collect::<Vec<_>>().concat();
        bytes.truncate(entry.size as usize);
        Ok(bytes)
    }

    /// The offset after the directory and the last sector of any file that can be read.
    pub fn end_of_data(&self) -> usize {
        let ends = self.entries().flat_map(|entry| {
            let clusters = self.clusters(&entry).unwrap_or_default();
            let sizes = (0..entry.size as usize).step_by(self.layout.cluster_size);
            let rests = sizes.map(move |before| entry.size as usize - before);
            clusters
                .into_iter()
                .zip(rests)
                .map(|(cluster, rest)| cluster.start + rest.min(cluster.len()))
        });
        ends.fold(self.layout.directory.end, usize::max)
    }

    fn link(&self, cluster: u16) -> Option<u16> {
        let (offset, shift) = place_of_link(cluster);
        Some(word_at(&self.disk[self.layout.fats[0].clone()], offset)? >> shift & 0xFFF)
    }

    /// Where the file's clusters are. What the FAT says after the last of them matters only if it
    /// is a loop, on which deleting the file would hang.
    fn clusters(&self, entry: &DirectoryEntry) -> Result<Vec<Range<usize>>, DiskError> {
        let needed = (entry.size as usize).div_ceil(self.layout.cluster_size);
        let mut is_seen = [false; LAST_LINK as usize];
        let (mut clusters, mut number) = (Vec::new(), entry.first_cluster);
        while needed > 0
            && let Some(cluster) =
                self.layout.cluster(number).filter(|it| it.end <= self.disk.len())
            && let Some(link) = self.link(number)
        {
            if std::mem::replace(&mut is_seen[usize::from(number)], true) {
                return Err(DiskError::Loop(entry.name.clone()));
            }
            clusters.push(cluster);
            number = link;
        }
        match number {
            _ if clusters.len() >= needed => Ok(clusters[..needed].into()),
            0 | LAST_LINK..=0xFFF => Err(DiskError::ShortChain(entry.name.clone())),
            _ => Err(DiskError::OffTheDisk(entry.name.clone())),
        }
    }
}
