//! Where the program keeps things between runs. `docs/saves.md` lists them.

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

fn bases() -> Result<impl BaseStrategy> {
    etcetera::choose_base_strategy().context("cannot find the home folder; set HOME")
}

/// The settings file, which may not exist.
pub fn config_file() -> Result<PathBuf> {
    Ok(bases()?.config_dir().join("msx1").join("config.toml"))
}

/// The folder for saves and remembered choices. Whoever writes there creates it.
pub fn data_folder() -> Result<PathBuf> {
    Ok(bases()?.data_dir().join("msx1"))
}

/// The folder for what is no loss if it goes. Whoever writes there creates it.
pub fn state_folder() -> Result<PathBuf> {
    let bases = bases()?;
    Ok(bases.state_dir().unwrap_or_else(|| bases.data_dir()).join("msx1"))
}
