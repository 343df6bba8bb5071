//! `msx1 [ROM]`: play in a window.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use crate::machine_options::MachineOptions;

#[derive(Args)]
pub struct Arguments {
    /// With no ROM, play this one in place of the bundled cartridge
    #[arg(long, value_name = "ROM")]
    default_rom: Option<PathBuf>,
    #[command(flatten)]
    machine: MachineOptions,
    #[cfg(feature = "window")]
    #[command(flatten)]
    game: crate::play::GameOptions,
    #[cfg(feature = "window")]
    #[command(flatten)]
    window: crate::play::WindowOptions,
}

impl Arguments {
    /// The folder that is named in place of a game.
    fn folder(&self) -> Option<&Path> {
        self.machine.rom.as_deref().filter(|path| path.is_dir())
    }

    fn machine(&self) -> MachineOptions {
        let mut machine = self.machine.clone();
        machine.rom.take_if(|_| self.folder().is_some());
        if machine.takes_default() {
            machine.rom.clone_from(&self.default_rom);
        }
        machine
    }
}

#[cfg(feature = "window")]
pub fn execute(arguments: &Arguments) -> Result<()> {
    crate::play::play(&arguments.machine(), &arguments.window, &arguments.game, arguments.folder())
}

#[cfg(not(feature = "window"))]
pub fn execute(arguments: &Arguments) -> Result<()> {
    arguments.machine().build()?;
    anyhow::bail!("this build has no window; use `msx1 run`, or build with the default features")
}
