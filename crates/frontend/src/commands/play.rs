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
    options: crate::play::PlayOptions,
}

#[cfg(feature = "window")]
pub fn execute(arguments: &Arguments) -> Result<()> {
    let stem = arguments.machine.rom.as_deref().and_then(|rom| rom.file_stem());
    let name = stem.map_or("msx1".into(), |stem| stem.to_string_lossy());
    crate::play::play(arguments.machine.build()?, &name, &arguments.options)
}

#[cfg(not(feature = "window"))]
pub fn execute(arguments: &Arguments) -> Result<()> {
    arguments.machine.build()?;
    anyhow::bail!("this build has no window; use `msx1 run`, or build with the default features")
}
