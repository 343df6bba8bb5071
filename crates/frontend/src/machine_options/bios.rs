//! What `--bios` can name.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::builder::{PathBufValueParser, TypedValueParser};
use msx1_machine::Bios;
use msx1_machine::media::Wanted;
use msx1_player::setup::BiosChoice;

use super::images;
use crate::files;

pub const VALUE_NAME: &str = "builtin|builtin-1|cbios|FILE";

/// Where packages put C-BIOS: Debian's and Fedora's own, then the copies that come with openMSX.
const CBIOS_FOLDERS: [&str; 4] = [
    "/usr/share/cbios",
    "/usr/share/openmsx/machines",
    "/usr/local/share/openmsx/machines",
    "/opt/openMSX/share/machines",
];

#[derive(Clone)]
pub enum BiosSource {
    Builtin,
    Builtin1,
    Cbios,
    File(PathBuf),
}

pub fn parser() -> impl TypedValueParser<Value = BiosSource> {
    PathBufValueParser::new().map(|word| match word.as_os_str().to_ascii_lowercase().to_str() {
        Some("builtin") => BiosSource::Builtin,
        Some("builtin-1") => BiosSource::Builtin1,
        Some("cbios" | "c-bios") => BiosSource::Cbios,
        _ => BiosSource::File(word),
    })
}

impl BiosSource {
    /// Reads the BIOS, unless it is built in.
    pub fn load(&self) -> Result<BiosChoice> {
        Ok(match self {
            Self::Builtin => BiosChoice::Builtin,
            Self::Builtin1 => BiosChoice::Builtin1,
            Self::Cbios => BiosChoice::Image(installed_cbios()?),
            Self::File(path) => BiosChoice::Image(read(path, None)?),
        })
    }

    /// The files that it is read from.
    pub fn files(&self) -> Vec<PathBuf> {
        match self {
            Self::Builtin | Self::Builtin1 => Vec::new(),
            Self::Cbios => cbios_files().into_iter().flatten().collect(),
            Self::File(path) => vec![path.clone()],
        }
    }
}

fn read(main: &Path, logo: Option<&Path>) -> Result<Bios> {
    let image = images::read(main, Wanted::Bios, "a 32 KB BIOS image")?.bytes;
    let logo = logo.map(|logo| files::read(logo, "a 16 KB logo ROM")).transpose()?;
    Bios::new(image, logo).with_context(|| main.display().to_string())
}

/// The main and logo ROMs of the installed C-BIOS.
fn cbios_files() -> Option<[PathBuf; 2]> {
    CBIOS_FOLDERS
        .iter()
        .map(|folder| {
            ["cbios_main_msx1.rom", "cbios_logo_msx1.rom"].map(|name| Path::new(folder).join(name))
        })
        .find(|files| files.iter().all(|file| file.is_file()))
}

fn installed_cbios() -> Result<Bios> {
    let [main, logo] = cbios_files().context(
        "C-BIOS is not in /usr/share/cbios; install the cbios package, or give --bios the path of cbios_main_msx1.rom",
    )?;
    read(&main, Some(&logo))
}
