//! Finding the source lines of a cartridge.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use msx1_debugger::source_lines::{Places, SourceLines};
use msx1_machine::Machine;

use crate::files;

pub const NO_SOURCES: &str = "--coverage needs source lines and their files, and none were found; \
                              see --lines and --source-folder";

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Source lines")]
pub struct LineOptions {
    /// An SLD file, SDCC's .cdb or .noi, or what `pasmo -d` printed [default: NAME.sld, .cdb, .noi
    /// or .lst beside the ROM]
    #[arg(long, value_name = "FILE")]
    pub lines: Option<PathBuf>,
    /// The file that pasmo was given [default: NAME.asm]
    #[arg(long, value_name = "FILE")]
    pub source: Option<PathBuf>,
    /// A folder of sources or includes; may be repeated
    #[arg(long, value_name = "FOLDER")]
    pub source_folder: Vec<PathBuf>,
}

impl LineOptions {
    /// The lines of the cartridge in slot 1, which came from `rom`. With no table there are none.
    pub fn load(&self, rom: Option<&Path>, machine: &Machine) -> Result<SourceLines> {
        let rom = rom.or(self.lines.as_deref());
        let Some((rom, cartridge)) = rom.zip(machine.config().cartridges[0].as_ref()) else {
            return Ok(SourceLines::default());
        };
        Ok(SourceLines::load(rom, cartridge, &self.places(), &mut files::read_raw)?)
    }

    pub fn places(&self) -> Places {
        let mut places = Places::default();
        places.table = self.lines.clone();
        places.main_source = self.source.clone();
        places.folders = self.source_folder.clone();
        places
    }
}
