//! What `--slot2` can name.

use std::path::{Path, PathBuf};

use anyhow::Result;
use msx1_machine::slots::Mapper;
use msx1_player::setup::{MapperChoice, SRAM_BOARD, Slot2, UserData};

use super::CartridgeOptions;

#[derive(Clone)]
pub enum Slot2Source {
    Empty,
    /// A board with no ROM.
    Bare(Mapper),
    File(PathBuf),
}

impl From<PathBuf> for Slot2Source {
    fn from(word: PathBuf) -> Self {
        match word.as_os_str().to_ascii_lowercase().to_str() {
            Some("none") => Self::Empty,
            Some("scc") => Self::Bare(Mapper::KonamiScc),
            Some("scc+") => Self::Bare(Mapper::SccPlus),
            Some("sram") => Self::Bare(SRAM_BOARD),
            _ => Self::File(word),
        }
    }
}

impl Slot2Source {
    /// Reads the cartridge, if it names one.
    pub fn load(&self, mapper: Option<MapperChoice>, user_data: UserData) -> Result<Slot2> {
        Ok(match self {
            Self::Empty => Slot2::Empty,
            Self::Bare(mapper) => Slot2::Bare(*mapper),
            Self::File(path) => {
                let options = CartridgeOptions { mapper, ..Default::default() };
                Slot2::Cartridge(options.load(path, user_data)?)
            }
        })
    }

    pub fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }
}
