//! The options that name what a run writes.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use msx1_debugger::pictures;
use msx1_machine::Machine;

use super::profile::Profiling;
use super::state;
use crate::output;

#[derive(Args)]
#[command(next_help_heading = "Outputs (- is standard output)")]
pub struct Outputs {
    /// The RAM at its addresses: 65,536 bytes, with 0xFF below a smaller --ram
    #[arg(long, value_name = "FILE")]
    dump_ram: Option<PathBuf>,
    /// The 16,384 bytes of VRAM
    #[arg(long, value_name = "FILE")]
    dump_vram: Option<PathBuf>,
    /// The last frame's 256x192 active area, a colour index per byte
    #[arg(long, value_name = "FILE")]
    dump_screen: Option<PathBuf>,
    /// The last frame with its border, as a PNG
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// JSON: the T-state count and the CPU, VDP, PSG and PPI registers
    #[arg(long, value_name = "FILE")]
    state: Option<PathBuf>,
    /// A line per port access: 'TSTATE r|w PORT VALUE' (decimal, hex, hex)
    #[arg(long, value_name = "FILE")]
    pub trace_io: Option<PathBuf>,
    /// The sound of the whole run: 44,100 Hz, 16 bits, mono
    #[arg(long, value_name = "FILE")]
    pub wav: Option<PathBuf>,
    /// The picture of the whole run, as an animated GIF
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// The PSG's and SCC's music as a VGM log, gzipped if FILE ends in .vgz
    #[arg(long, value_name = "FILE")]
    pub vgm: Option<PathBuf>,
    /// What the cartridge prints through ports 0x2E and 0x2F, in place of standard error
    #[arg(long, value_name = "FILE")]
    pub debug_output: Option<PathBuf>,
    /// The whole machine, to go on from with --load-state
    #[arg(long, value_name = "FILE")]
    pub save_state: Option<PathBuf>,
    #[command(flatten)]
    pub profiling: Profiling,
}

impl Outputs {
    pub fn paths(&self) -> Vec<&Path> {
        self.results().into_iter().chain(self.save_state.as_deref()).collect()
    }

    /// All but the saved state, which alone may replace the one that was loaded.
    pub fn results(&self) -> Vec<&Path> {
        let Self { dump_ram, dump_vram, dump_screen, screenshot, state, trace_io, wav, .. } = self;
        [dump_ram, dump_vram, dump_screen, screenshot, state, trace_io, wav, &self.gif, &self.vgm]
            .into_iter()
            .chain([&self.debug_output])
            .filter_map(Option::as_deref)
            .chain(self.profiling.paths())
            .collect()
    }

    pub fn need_picture(&self) -> bool {
        self.screenshot.is_some() || self.dump_screen.is_some() || self.profiling.raster.is_some()
    }

    /// Writes the outputs that describe the end of the run.
    pub fn write_final(&self, machine: &Machine) -> Result<()> {
        if let Some(path) = &self.dump_ram {
            output::write(path, &machine.ram_dump())?;
        }
        if let Some(path) = &self.dump_vram {
            output::write(path, machine.vdp().vram())?;
        }
        if let Some(path) = &self.state {
            output::write(path, state::json(machine)?.as_bytes())?;
        }
        if let Some(path) = &self.screenshot {
            output::write(path, &pictures::screenshot(machine))?;
        }
        if let Some(path) = &self.dump_screen {
            output::write(path, &machine.picture().active_area())?;
        }
        if let Some(path) = &self.save_state {
            output::write(path, &machine.save_state())?;
        }
        Ok(())
    }
}
