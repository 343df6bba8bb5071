//! Where the program keeps things between runs. `docs/files.md` lists them.

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use msx1_machine::slots::Cartridge;
use sha1::{Digest, Sha1};

fn bases() -> Result<impl BaseStrategy> {
    etcetera::choose_base_strategy().context("cannot find the home folder; set HOME")
}

/// The settings file, which may not exist.
#[cfg(feature = "window")]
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

/// What a cartridge's things are filed under, so that they follow it whatever its file is called.
pub fn cartridge_key(cartridge: &Cartridge) -> String {
    image_key(cartridge.image())
}

/// The same for an image that is unpacked and patched: its SHA-1, in lower-case hex.
pub fn image_key(image: &[u8]) -> String {
    hex::encode(Sha1::digest(image))
}
