//! `msx1 config`: a settings file to start from.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use msx1_player::settings;

use crate::{folders, message, output, play};

#[derive(Args)]
pub struct Arguments {
    /// Print where the settings file belongs instead
    #[arg(long)]
    path: bool,
    /// Check a settings file instead [default: the one in use]
    #[arg(long, value_name = "FILE", conflicts_with = "path")]
    check: Option<Option<PathBuf>>,
}

pub fn execute(arguments: &Arguments) -> Result<()> {
    if arguments.path {
        return output::print(&format!("{}\n", folders::config_file()?.display()));
    }
    let Some(file) = &arguments.check else { return output::print(&settings::template()) };
    let file = file.clone().map_or_else(folders::config_file, Ok)?;
    play::read_preferences(&file)?;
    output::print(&format!("{} is valid\n", message::printable(file.display())))
}
