//! The floppy interface: a cartridge with a ROM and a WD2793, wired as Philips and Sony did.

use std::sync::Arc;

use msx1_media::disk::DiskImage;
use msx1_slots::{Device, SlotId};

use crate::fdc::{Controller, Disk, Geometry};

const ROM_SIZE: usize = 0x4000;
/// DSKIO, DSKCHG and GETDPB, which are jumps in every disk ROM.
const DRIVER_ENTRIES: [usize; 3] = [0x10, 0x13, 0x16];
const JP: u8 = 0xC3;

/// A floppy interface with two drives, and the disks for them. Start from [`Floppy::new`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Floppy {
    /// The driver, DOS and Disk BASIC.
    pub rom: DiskRom,
    /// Where it is plugged in. Naming a secondary slot expands its primary one.
    pub slot: SlotId,
    /// The disks that can be [inserted](crate::Action::InsertDisk), with what was written to them
    /// before.
    pub disks: Vec<Disk>,
    /// The index of the disk in drives A and B at power-on. A drive is empty if there is no such
    /// disk, and B is if both name the same one.
    pub drives: [Option<u8>; 2],
    /// Whether the program made the disks, from a folder or loose files. A state file then carries
    /// their originals, so that it still loads when those files have changed.
    pub disks_are_made_up: bool,
}

impl Floppy {
    /// An image as a disk for its drives.
    pub fn disk_of(image: &DiskImage) -> Disk {
        let geometry = Geometry::new(image.tracks(), image.sides(), image.sectors_per_track());
        Disk::new(image.bytes().into(), geometry).expect("a drive takes every image that is read")
    }

    /// The built-in disk ROM in slot 2, with the first disk in drive A.
    pub fn new(disks: Vec<Disk>) -> Self {
        Self {
            rom: DiskRom::builtin(),
            slot: SlotId::primary(2),
            disks,
            drives: [Some(0), None],
            disks_are_made_up: false,
        }
    }

    pub(crate) fn controller(&self) -> Controller {
        let exists = |&disk: &u8| usize::from(disk) < self.disks.len();
        let [a, b] = self.drives.map(|disk| disk.filter(exists));
        Controller::new(self.disks.clone(), [a, b.filter(|_| b != a)])
            .expect("each drive has a disk of its own, or none")
    }
}

/// The 16 KB ROM of a floppy interface.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiskRom {
    image: Arc<[u8; ROM_SIZE]>,
    is_builtin: bool,
}

/// Why some bytes are no disk ROM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiskRomError {
    /// It has this size.
    #[error(
        "a disk ROM must be 16,384 bytes, and this is {0}; those of MSX-DOS 2 and of other interfaces do not fit"
    )]
    Size(usize),
    /// It has no cartridge header.
    #[error("this is not a disk ROM: it does not start with \"AB\"")]
    NoHeader,
    /// It lacks the driver's entries.
    #[error("this is a cartridge, not a disk ROM: it has no jumps at 0x4010, 0x4013 and 0x4016")]
    NoDriver,
}

impl DiskRom {
    /// Our own.
    pub fn builtin() -> Self {
        Self { image: Arc::new(*msx1_roms::DISK), is_builtin: true }
    }

    /// The dump of an interface with a WD2793 at 0x7FF8. One for another controller is accepted,
    /// and finds no drive.
    pub fn new(image: impl AsRef<[u8]>) -> Result<Self, DiskRomError> {
        let image = sized(image.as_ref())?;
        if !image.starts_with(b"AB") {
            return Err(DiskRomError::NoHeader);
        }
        if DRIVER_ENTRIES.iter().any(|&entry| image[entry] != JP) {
            return Err(DiskRomError::NoDriver);
        }
        Ok(Self { is_builtin: *image == *msx1_roms::DISK, image })
    }

    /// The built-in ROM of the version that saved a state.
    pub(crate) fn earlier_builtin(image: &[u8]) -> Result<Self, DiskRomError> {
        Ok(Self { image: sized(image)?, is_builtin: true })
    }

    /// The bytes from address 0x4000.
    pub fn image(&self) -> &[u8] {
        &*self.image
    }

    /// Whether it comes with the program.
    pub fn is_builtin(&self) -> bool {
        self.is_builtin
    }

    pub(crate) fn device(&self) -> Device {
        Device::DiskInterface { rom: self.image.clone() }
    }
}

fn sized(image: &[u8]) -> Result<Arc<[u8; ROM_SIZE]>, DiskRomError> {
    image.try_into().map(Arc::new).map_err(|_| DiskRomError::Size(image.len()))
}
