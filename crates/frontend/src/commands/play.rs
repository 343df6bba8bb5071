//! `msx1 [ROM]`: play in a window.

use anyhow::Result;
use clap::Args;

use crate::machine_options::MachineOptions;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    machine: MachineOptions,
    #[cfg(feature = "window")]
    #[command(flatten)]
    game: crate::play::GameOptions,
    #[cfg(feature = "window")]
    #[command(flatten)]
    window: crate::play::PlayOptions,
}

#[cfg(feature = "window")]
pub fn execute(arguments: &Arguments) -> Result<()> {
    crate::play::play(&arguments.machine, &arguments.window, &arguments.game)
}

#[cfg(not(feature = "window"))]
pub fn execute(arguments: &Arguments) -> Result<()> {
    arguments.machine.build()?;
    anyhow::bail!("this build has no window; use `msx1 run`, or build with the default features")
}
