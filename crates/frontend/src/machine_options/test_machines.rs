//! The machines on which a conformance suite runs.

use anyhow::Result;
use clap::Args;
use msx1_machine::{Standard, psg, vdp};
use msx1_player::setup::BiosChoice;
use msx1_testsuite::Selection;

use super::bios::{self, BiosSource};
use crate::choices::one_of;

/// A suite brings its own cartridges, and tries every machine unless these narrow that.
#[derive(Args)]
#[command(next_help_heading = "Machine")]
pub struct TestMachines {
    /// Television standard [default: both]
    #[arg(long, value_parser = one_of::<Standard>(), ignore_case = true)]
    machine: Option<Standard>,
    /// Our own BIOS, its first release, the installed C-BIOS, or a 32 KB image
    #[arg(long, value_name = bios::VALUE_NAME, default_value = "builtin", value_parser = bios::parser())]
    bios: BiosSource,
    /// Video chip [default: each, where a test can tell them apart]
    #[arg(long, value_parser = one_of::<vdp::Chip>(), value_name = "CHIP", ignore_case = true)]
    vdp: Option<vdp::Chip>,
    /// Sound chip [default: each, where a test can tell them apart]
    #[arg(long, value_parser = one_of::<psg::Chip>(), value_name = "CHIP", ignore_case = true)]
    psg: Option<psg::Chip>,
}

impl TestMachines {
    /// Reads the BIOS and says which machines to test.
    pub fn selection(&self) -> Result<Selection> {
        let mut selection = Selection::default();
        selection.standard = self.machine;
        selection.bios = match self.bios.load()? {
            BiosChoice::Builtin => None,
            other => Some(other.bios(self.machine.unwrap_or(Standard::Ntsc))),
        };
        (selection.vdp, selection.psg) = (self.vdp, self.psg);
        Ok(selection)
    }
}
