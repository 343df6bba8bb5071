//! From images to the tapes and disks of a machine.

mod loose;

use msx1_machine::fdc::Disk;
use msx1_machine::slots::SlotId;
use msx1_machine::{Autostart, Bios, Config, DiskRom, Floppy};
use msx1_media::disk::{DiskError, DiskImage};
use msx1_media::tape::{Tape, TapeFileKind};
use msx1_media::{FileKind, Image, program};

use super::{Notice, SetupError};
use crate::error::{Error, Result};
use crate::storage::image_key;
pub use loose::Folder;

/// The tapes and disks of a machine.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Media {
    /// The first is in the deck.
    pub tapes: Vec<LoadedTape>,
    /// The first is in drive A.
    pub disks: Vec<LoadedDisk>,
    /// More disks, of which the first is in drive B.
    pub disks_b: Vec<LoadedDisk>,
    /// In place of the built-in one. With this, there is a floppy interface even without a disk.
    pub disk_rom: Option<DiskRom>,
    /// Whether to start no tape or disk.
    pub stays_at_prompt: bool,
}

/// A tape, and what was learnt in loading it.
#[derive(Clone)]
#[non_exhaustive]
pub struct LoadedTape {
    /// What messages call it.
    pub name: String,
    /// The signal.
    pub tape: Tape,
    /// What may keep it from working.
    pub notices: Vec<Notice>,
}

/// A disk, and what was learnt in loading it.
#[derive(Clone)]
#[non_exhaustive]
pub struct LoadedDisk {
    /// What messages call it.
    pub name: String,
    /// The sectors.
    pub image: DiskImage,
    /// What its saves are filed under: the hash of its image, or of the place that its files are from.
    pub key: String,
    /// Whether it was made here, from a folder or a loose program.
    pub is_made_up: bool,
    /// What may keep it from working.
    pub notices: Vec<Notice>,
}

/// What one file puts into the machine, if that is no cartridge.
#[derive(Clone)]
#[non_exhaustive]
pub enum Medium {
    /// A tape.
    Tape(LoadedTape),
    /// A disk.
    Disk(LoadedDisk),
}

impl Medium {
    /// Reads a tape or a disk, or makes one that starts a loose program. That takes the files that
    /// it names from `folder`, and text is put into the characters of `bios`. The message of an error
    /// leaves naming the file to the caller.
    pub fn new(image: &Image, folder: &dyn Folder, bios: &Bios) -> Result<Self> {
        let mut medium = match image.kind() {
            FileKind::Tape(_) => {
                let tape = Tape::read(&image.bytes).map_err(Error::new)?;
                Self::Tape(LoadedTape::new(image.name(), tape))
            }
            FileKind::Disk(_) => Self::Disk(LoadedDisk::read(image)?),
            kind if kind.is_program() => loose::start(image, folder, bios)?,
            other => return Err(Error::new(format_args!("this is {other}, not a tape or a disk"))),
        };
        let (Self::Tape(LoadedTape { notices, .. }) | Self::Disk(LoadedDisk { notices, .. })) =
            &mut medium;
        notices
            .extend(image.is_named_for_msx2().then(|| Notice::ForMsx2("its name says so".into())));
        Ok(medium)
    }

    /// What a state knows it by.
    pub(crate) fn hash(&self) -> String {
        match self {
            Self::Tape(loaded) => loaded.tape.sha1().into(),
            Self::Disk(loaded) => image_key(loaded.image.bytes()),
        }
    }

    /// Gives it the name that a playlist has for it.
    pub fn rename(&mut self, label: String) {
        let (Self::Tape(LoadedTape { name, .. }) | Self::Disk(LoadedDisk { name, .. })) = self;
        *name = label;
    }

    /// What may keep it from working.
    pub fn notices(&self) -> &[Notice] {
        match self {
            Self::Tape(loaded) => &loaded.notices,
            Self::Disk(loaded) => &loaded.notices,
        }
    }
}

impl LoadedTape {
    /// A tape that has been read.
    pub fn new(name: &str, tape: Tape) -> Self {
        Self { name: name.into(), tape, notices: Vec::new() }
    }

    /// The command for its first file. The error says why there is none.
    pub fn autostart(&self) -> Result<Autostart> {
        let file = self.tape.first_file();
        let file = file.ok_or(Error::new("no file that an MSX can load was found on the tape"))?;
        match (file.fault, file.kind) {
            (Some(fault), _) => {
                Err(Error::new(format_args!("the tape's first file, {:?}, {fault}", file.name)))
            }
            (None, TapeFileKind::Basic) => Ok(Autostart::BasicTape),
            (None, TapeFileKind::Text) => Ok(Autostart::TextTape),
            (None, _) => Ok(Autostart::BinaryTape),
        }
    }
}

impl LoadedDisk {
    fn read(file: &Image) -> Result<Self> {
        let image = DiskImage::read(&file.bytes).map_err(Error::new)?;
        let mut notices = Vec::new();
        match image.files() {
            // A game that reads sectors by itself may have anything in place of a FAT.
            Err(DiskError::NoFileSystem) if image.has_boot_code() => {}
            Err(fault) => notices.push(Notice::Damaged(fault.to_string())),
            Ok(files) => {
                let autoexec = files.iter().find(|file| file.name == "AUTOEXEC.BAS");
                let sign = autoexec.and_then(|file| program::sign_of_msx2(&file.bytes));
                notices
                    .extend(sign.map(|sign| Notice::ForMsx2(format!("in AUTOEXEC.BAS, {sign}"))));
            }
        }
        if let missing @ 1.. = image.missing_sectors() {
            notices.push(Notice::Damaged(format!("the image lacks its last {missing} sectors")));
        }
        notices.extend(image.is_for_dos2().then(|| Notice::ForMsx2("it needs MSX-DOS 2".into())));
        let key = image_key(image.bytes());
        Ok(Self { name: file.name().into(), image, key, is_made_up: false, notices })
    }

    /// A formatted disk with no files, whose saves are those of the game with this key alone.
    pub(crate) fn blank(game: &str) -> Self {
        let (name, key) = ("a blank disk".into(), format!("{game}-blank"));
        Self { name, image: DiskImage::blank(), key, is_made_up: false, notices: Vec::new() }
    }

    /// Makes a disk of the files in a folder.
    pub fn of_folder(name: &str, folder: &dyn Folder, bios: &Bios) -> Result<Self> {
        loose::whole_folder(name, folder, bios)
    }

    fn disk(&self) -> Disk {
        Floppy::disk_of(&self.image)
    }
}

impl Media {
    /// Adds a tape or a disk to its set.
    pub fn add(&mut self, medium: Medium) {
        match medium {
            Medium::Tape(tape) => self.tapes.push(tape),
            Medium::Disk(disk) => self.disks.push(disk),
        }
    }

    /// The disks, in the machine's order.
    pub fn all_disks(&self) -> impl Iterator<Item = &LoadedDisk> {
        self.disks.iter().chain(&self.disks_b)
    }

    /// What may keep each tape and each disk from working.
    pub(crate) fn notices(&self) -> impl Iterator<Item = &Notice> {
        let of_tapes = self.tapes.iter().flat_map(|tape| &tape.notices);
        of_tapes.chain(self.all_disks().flat_map(|disk| &disk.notices))
    }

    /// What the saves of the first disk, or else the first tape, are filed under.
    pub(super) fn key(&self) -> Option<String> {
        let tape = || self.tapes.first().map(|loaded| loaded.tape.sha1().into());
        self.all_disks().next().map(|loaded| loaded.key.clone()).or_else(tape)
    }

    /// The last place in its set of a tape or a disk with the same contents.
    pub(crate) fn index_of(&self, medium: &Medium) -> Option<u8> {
        let index = match medium {
            Medium::Tape(wanted) => {
                self.tapes.iter().rposition(|it| it.tape.sha1() == wanted.tape.sha1())
            }
            Medium::Disk(wanted) => {
                let disks = Vec::from_iter(self.all_disks());
                disks.iter().rposition(|it| it.image.bytes() == wanted.image.bytes())
            }
        };
        index?.try_into().ok()
    }

    pub(crate) fn has_floppy(&self) -> bool {
        self.all_disks().next().is_some() || self.disk_rom.is_some()
    }

    /// Call it once the cartridges are in, so that the floppy interface finds a free slot.
    pub(super) fn insert(&self, config: &mut Config) {
        config.tapes = self.tapes.iter().map(|loaded| loaded.tape.clone()).collect();
        config.recordings = Some(Default::default());
        config.floppy = self.has_floppy().then(|| {
            let mut floppy = Floppy::new(self.all_disks().map(LoadedDisk::disk).collect());
            floppy.rom = self.disk_rom.clone().unwrap_or(floppy.rom);
            floppy.slot = free_slot(config);
            floppy.drives = [self.disks.first().map(|_| 0), u8::try_from(self.disks.len()).ok()];
            floppy.disks_are_made_up = self.all_disks().any(|loaded| loaded.is_made_up);
            floppy
        });
    }

    /// What the machine is to do by itself. A cartridge comes before a disk, and that before a tape.
    pub(super) fn autostart(&self, config: &Config) -> Result<Option<Autostart>, SetupError> {
        if self.stays_at_prompt {
            return Ok(self.has_floppy().then_some(Autostart::DiskPrompt));
        }
        if has_program_cartridge(config) {
            return Ok(None);
        }
        let (name, needs_basic, autostart) = match (self.disks.first(), self.tapes.first()) {
            (Some(disk), _) => (&disk.name, !disk.image.has_boot_code(), Ok(Autostart::Disk)),
            (None, Some(tape)) => (&tape.name, true, tape.autostart()),
            (None, None) => return Ok(None),
        };
        if needs_basic && !config.bios.has_basic() {
            return Err(SetupError::NoBasic(name.clone()));
        }
        autostart.map(Some).map_err(|cause| SetupError::CannotStart { name: name.clone(), cause })
    }
}

/// Whether there is a cartridge with more than a sound chip or SRAM.
pub(super) fn has_program_cartridge(config: &Config) -> bool {
    config.cartridges.iter().flatten().any(|cartridge| !cartridge.image().is_empty())
}

/// A primary slot if one is free, and otherwise a secondary one of slot 2.
fn free_slot(config: &Config) -> SlotId {
    let cartridges = config.cartridge_slots.into_iter().zip(&config.cartridges);
    let taken: Vec<_> = (cartridges
        .filter_map(|(slot, cartridge)| cartridge.as_ref().and(Some(slot))))
    .chain([config.ram_slot])
    .map(|slot| (slot.primary_number(), slot.secondary_number().unwrap_or(0)))
    .collect();
    let primary = [2, 1, 3].into_iter().find(|&number| taken.iter().all(|it| it.0 != number));
    let secondary = (1..4).find(|&number| !taken.contains(&(2, number))).unwrap_or(0);
    primary.map_or(SlotId::secondary(2, secondary), SlotId::primary)
}
