//! `msx1 test`: console scripts, and the conformance suites.

mod export;
mod hardware;
mod screenshots;
mod scripts;
mod summary;
mod z80;

use anyhow::Result;
use clap::{Args, Subcommand};
use msx1_testsuite::cartridges::Suite as Part;

use super::Verdict;

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(arg_required_else_help = true)]
pub struct Arguments {
    #[command(subcommand)]
    suite: Option<Suite>,
    #[command(flatten)]
    scripts: scripts::Scripts,
}

#[derive(Subcommand)]
enum Suite {
    /// Test the CPU with the built-in cases and cartridge, and with public vectors and exercisers
    Z80(z80::Arguments),
    /// Test the video chip with self-checking cartridges and pictures
    Vdp(hardware::Arguments),
    /// Test the sound chip and the joystick ports
    Psg(hardware::Arguments),
    /// Test the PPI and the keyboard
    Ppi(hardware::Arguments),
    /// Test primary and secondary slots
    Slots(hardware::Arguments),
    /// Test the cartridge mappers
    Mappers(hardware::Arguments),
    /// Test the cassette's motor and input
    Cassette(hardware::Arguments),
    /// Test the disk controller and its drives
    Disk(hardware::Arguments),
    /// Run every built-in cartridge and picture test
    All(hardware::Arguments),
    /// Show the results that a test cartridge left in another emulator's RAM
    Results(hardware::Dumps),
}

pub fn execute(arguments: &Arguments) -> Result<Verdict> {
    let Some(suite) = &arguments.suite else { return scripts::execute(&arguments.scripts) };
    match suite {
        Suite::Z80(arguments) => z80::execute(arguments),
        Suite::Vdp(arguments) => hardware::execute(Some(Part::Vdp), arguments),
        Suite::Psg(arguments) => hardware::execute(Some(Part::Psg), arguments),
        Suite::Ppi(arguments) => hardware::execute(Some(Part::Ppi), arguments),
        Suite::Slots(arguments) => hardware::execute(Some(Part::Slots), arguments),
        Suite::Mappers(arguments) => hardware::execute(Some(Part::Mappers), arguments),
        Suite::Cassette(arguments) => hardware::execute(Some(Part::Cassette), arguments),
        Suite::Disk(arguments) => hardware::execute(Some(Part::Disk), arguments),
        Suite::All(arguments) => hardware::execute(None, arguments),
        Suite::Results(dumps) => hardware::show_results(dumps),
    }
}
