//! What `--slot2` can name.

use std::path::{Path, PathBuf};

use msx1_machine::slots::{Cartridge, Mapper};

#[derive(Clone)]
pub enum Slot2 {
    Empty,
    /// A board with no ROM.
    Bare(Mapper),
    File(PathBuf),
}

/// The board on which Tumble keeps its levels.
const SRAM: Mapper = Mapper::Ascii8Sram8;

impl From<PathBuf> for Slot2 {
    fn from(word: PathBuf) -> Self {
        match word.as_os_str().to_ascii_lowercase().to_str() {
            Some("none") => Self::Empty,
            Some("scc") => Self::Bare(Mapper::KonamiScc),
            Some("scc+") => Self::Bare(Mapper::SccPlus),
            Some("sram") => Self::Bare(SRAM),
            _ => Self::File(word),
        }
    }
}

impl Slot2 {
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            _ => None,
        }
    }
}

/// What `--slot2 sram` inserts.
pub fn sram() -> Cartridge {
    Cartridge::sound_only(SRAM)
}
