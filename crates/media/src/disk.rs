//! Floppy disks: their geometry, the formats that store them, and the files on them.

mod dmk;
mod fat;
mod format;
mod geometry;
mod names;

use std::fmt;

pub(crate) use dmk::is_dmk;
use fat::FileSystem;
use geometry::Geometry;
pub use names::short_name;

/// The bytes in a sector.
pub const SECTOR_SIZE: usize = 512;

/// The most tracks on a side. Some drives reach a few beyond the usual 80.
pub const MAX_TRACKS: u8 = 86;

/// How many files [`DiskImage::from_files`] takes.
pub const MAX_FILES: usize = 112;

/// How many bytes [`DiskImage::from_files`] takes, with each file rounded up to 1 KB.
pub const CAPACITY: usize = 713 * 1024;

pub(crate) const XSA_MAGIC: &[u8] = b"PCK\x08";

/// Where the code in a boot sector starts.
const BOOT_CODE: usize = 0x1E;
const RET: u8 = 0xC9;

/// Why a disk could not be read or made. The message leaves naming the image to the caller.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiskError {
    /// Neither its size nor its first sectors are those of a floppy.
    #[error("this is no MSX floppy disk: neither its size, {0} bytes, nor its start fits one")]
    NotADisk(usize),
    /// It is of a hard disk or a high-density floppy.
    #[error("the image has {0} bytes, too many for an MSX1's floppy disk of 720 KB")]
    TooLarge(usize),
    /// It ends inside a sector, or before the end of a file.
    #[error("the disk image is cut short, at {size} of {expected} bytes; get a whole copy")]
    CutShort {
        /// The size of the image.
        size: usize,
        /// The size of such a disk.
        expected: usize,
    },
    /// Its format, or something that only that format can hold, is not read.
    #[error("the disk image cannot be read: {0}")]
    Unsupported(String),
    /// It has sectors but no files, as many games have.
    #[error("the disk has no file system")]
    NoFileSystem,
    /// The clusters of this file lead back to one of themselves.
    #[error("the disk's FAT is damaged: the clusters of {0} form a loop")]
    Loop(String),
    /// The clusters of this file lead to one that the disk does not have.
    #[error("the disk's FAT is damaged: the clusters of {0} lead off the disk")]
    OffTheDisk(String),
    /// This file has fewer clusters than its size needs.
    #[error("the disk's FAT is damaged: the clusters of {0} end before the file does")]
    ShortChain(String),
    /// There are this many files, which is more than [`MAX_FILES`].
    #[error("there are {0} files, and a disk holds {MAX_FILES}")]
    TooManyFiles(usize),
    /// The files take this many bytes, which is more than [`CAPACITY`].
    #[error("the files take {} KB, and a disk holds {} KB", .0 / 1024, CAPACITY / 1024)]
    Full(usize),
    /// [`short_name`] has none for this name.
    #[error("{0:?} cannot be the name of a file on a disk")]
    BadName(String),
    /// Two files have this short name.
    #[error("two files would both be {0} on a disk; rename one")]
    SameName(String),
}

/// A file on a disk, or for one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DiskFile {
    /// Such as `NAME.EXT`. On a disk, `?` stands for any character that a name may not have, so the
    /// name is never a path.
    pub name: String,
    /// The contents.
    pub bytes: Vec<u8>,
}

impl DiskFile {
    /// A file to put on a disk.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }
}

/// What a disk's directory says of a file or a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DirectoryEntry {
    /// As in [`DiskFile`].
    pub name: String,
    /// In bytes.
    pub size: u32,
    /// Only MSX-DOS 2 can open a folder.
    pub is_folder: bool,
    first_cluster: u16,
}

/// All the sectors of a disk: track by track, and within a track side by side.
#[derive(Clone, PartialEq, Eq)]
pub struct DiskImage {
    bytes: Vec<u8>,
    geometry: Geometry,
    missing_sectors: usize,
}

impl DiskImage {
    /// Reads a .dsk file, or a .dmk file whose tracks are all standard, told by its contents.
    ///
    /// A .dsk may have a few bytes too many, which are dropped. It may lack sectors at its end that
    /// no file uses, which are added.
    pub fn read(file: &[u8]) -> Result<Self, DiskError> {
        if file.starts_with(XSA_MAGIC) {
            return Err(DiskError::Unsupported("it is packed as XSA; unpack it to a .dsk".into()));
        }
        if is_dmk(file, file.len()) {
            return dmk::read(file);
        }
        let geometry = Geometry::of(file)?;
        let (size, expected) = (file.len(), geometry.size());
        let mut bytes = file[..size.min(expected)].to_vec();
        bytes.resize(expected, 0);
        let is_cut = size < expected
            && (!size.is_multiple_of(SECTOR_SIZE)
                || FileSystem::of(&bytes).is_ok_and(|files| files.end_of_data() > size));
        if is_cut {
            return Err(DiskError::CutShort { size, expected });
        }
        Ok(Self { bytes, geometry, missing_sectors: expected.saturating_sub(size) / SECTOR_SIZE })
    }

    /// A formatted disk of 720 KB with no files.
    pub fn blank() -> Self {
        Self::from_files(&[]).expect("no files fit any disk")
    }

    /// A disk of 720 KB with these files, in this order, each under its [`short_name`]. They are all
    /// dated 1 January 1984, and the boot sector only returns.
    pub fn from_files(files: &[DiskFile]) -> Result<Self, DiskError> {
        Ok(Self {
            bytes: format::with_files(files)?,
            geometry: Geometry::USUAL,
            missing_sectors: 0,
        })
    }

    /// The sectors, as a .dsk file has them.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The tracks on a side.
    pub fn tracks(&self) -> u8 {
        self.geometry.tracks
    }

    /// 1 or 2.
    pub fn sides(&self) -> u8 {
        self.geometry.sides
    }

    /// 8 or 9.
    pub fn sectors_per_track(&self) -> u8 {
        self.geometry.sectors
    }

    /// How many sectors the file lacked at its end. No file is in them, but a program that reads
    /// sectors by itself may miss them.
    pub fn missing_sectors(&self) -> usize {
        self.missing_sectors
    }

    /// Whether the first sector has code for an MSX that does more than return.
    pub fn has_boot_code(&self) -> bool {
        // A PC has a field there, which is 0 on a floppy, and ends the sector with a mark.
        let is_for_pc = self.bytes[BOOT_CODE] == 0 && self.bytes[510..512] == [0x55, 0xAA];
        matches!(self.bytes[0], 0xEB | 0xE9) && self.bytes[BOOT_CODE] != RET && !is_for_pc
    }

    /// The files and folders of the top directory, even if the FAT is damaged.
    pub fn directory(&self) -> Result<Vec<DirectoryEntry>, DiskError> {
        Ok(FileSystem::of(&self.bytes)?.entries().collect())
    }

    /// The files of the top directory. A disk that [has boot code](Self::has_boot_code) may well
    /// work although this fails.
    pub fn files(&self) -> Result<Vec<DiskFile>, DiskError> {
        let system = FileSystem::of(&self.bytes)?;
        let files = system.entries().filter(|entry| !entry.is_folder);
        files.map(|entry| Ok(DiskFile { bytes: system.read(&entry)?, name: entry.name })).collect()
    }

    /// Whether it has folders, and the system file of MSX-DOS 2 but nothing for an MSX1 to start.
    pub fn is_for_dos2(&self) -> bool {
        let entries = self.directory().unwrap_or_default();
        let has = |names: [&str; 2]| entries.iter().any(|entry| names.contains(&&*entry.name));
        entries.iter().any(|entry| entry.is_folder)
            && has(["MSXDOS2.SYS", "NEXTOR.SYS"])
            && !has(["MSXDOS.SYS", "AUTOEXEC.BAS"])
    }
}

/// The [files](DiskImage::files) on the disk in a .dsk or .dmk file.
pub fn files_on(image: &[u8]) -> Result<Vec<DiskFile>, DiskError> {
    DiskImage::read(image)?.files()
}

impl fmt::Debug for DiskImage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DiskImage").field("geometry", &self.geometry).finish_non_exhaustive()
    }
}
