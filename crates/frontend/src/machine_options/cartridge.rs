//! From a file and the options about it to a cartridge.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use msx1_machine::media::{FileKind, Image};
use msx1_machine::slots::{Cartridge, Mapper};
use msx1_machine::{Bios, RamFill};
use msx1_player::setup::{
    CartridgeChoices, KnownCartridge, LoadError, LoadedCartridge, MapperChoice, Notice, UserData,
};

use super::images;
use crate::message;
use crate::storage::FileStorage;

/// The options about the cartridge in slot 1.
#[derive(Args, Clone, Default)]
#[command(group = clap::ArgGroup::new("rememberable").multiple(true))]
pub struct CartridgeOptions {
    #[arg(long, value_name = "NAME", help = mapper_help(), group = "rememberable")]
    pub mapper: Option<MapperChoice>,
    /// What RAM holds at power-on; some programs only work with 00 [default: ff]
    #[arg(long, value_name = "ff|00|random:SEED", group = "rememberable")]
    pub ram_fill: Option<RamFill>,
    /// Keep --mapper and --ram-fill for this cartridge from now on; with `auto` and `ff`, forget them
    #[arg(long, requires = "rememberable")]
    pub remember: bool,
    /// An IPS or BPS patch for the cartridge, whose file stays as it is; may be repeated
    #[arg(long, value_name = "FILE")]
    pub patch: Vec<PathBuf>,
}

pub enum AnyRom {
    Cartridge(Cartridge),
    Bios(Bios),
}

fn mapper_help() -> String {
    let names: Vec<String> = Mapper::ALL.iter().map(Mapper::to_string).collect();
    format!("The cartridge's mapper: auto, {} [default: detected]", names.join(", "))
}

impl CartridgeOptions {
    /// Refuses the options that need a cartridge's file.
    pub fn check_without_file(&self) -> Result<()> {
        ensure!(self.patch.is_empty() && !self.remember, "--patch and --remember need a cartridge");
        Ok(())
    }

    /// Refuses the options that make no sense for the tape or disk at `path`.
    pub fn check_with_media(&self, path: &Path) -> Result<()> {
        ensure!(
            self.patch.is_empty() && !self.remember && self.mapper.is_none(),
            "{}: this is no cartridge; leave out --mapper, --patch and --remember",
            path.display()
        );
        Ok(())
    }

    /// The cartridge that comes with the program.
    pub fn load_bundled(&self) -> Result<LoadedCartridge> {
        self.check_without_file()?;
        LoadedCartridge::bundled(&self.choices()).context("the bundled cartridge")
    }

    /// Reads a cartridge.
    pub fn load(&self, path: &Path, user_data: UserData) -> Result<LoadedCartridge> {
        self.load_image(images::read_cartridge(path)?, path, user_data)
    }

    /// Makes a cartridge of the image that was read from `path`.
    pub fn load_image(
        &self,
        image: Image,
        path: &Path,
        user_data: UserData,
    ) -> Result<LoadedCartridge> {
        let (image, original) = images::patched(image, path, &self.patch)?;
        self.insert(image, original, path, user_data)
    }

    /// Reads a cartridge as a run would, or a BIOS.
    pub fn load_any(&self, path: &Path) -> Result<AnyRom> {
        let (image, original) = images::patched(images::read_cartridge(path)?, path, &self.patch)?;
        if self.mapper.is_none() && image.kind() == FileKind::Bios {
            let bios = Bios::new(image.bytes, None).with_context(|| path.display().to_string())?;
            return Ok(AnyRom::Bios(bios));
        }
        Ok(AnyRom::Cartridge(self.insert(image, original, path, UserData::Nothing)?.cartridge))
    }

    fn choices(&self) -> CartridgeChoices {
        let mut choices = CartridgeChoices::default();
        (choices.mapper, choices.ram_fill, choices.remember) =
            (self.mapper, self.ram_fill, self.remember);
        choices
    }

    fn insert(
        &self,
        image: Image,
        original: Option<KnownCartridge>,
        path: &Path,
        user_data: UserData,
    ) -> Result<LoadedCartridge> {
        let remembers = user_data >= UserData::Choices;
        ensure!(
            remembers || !self.remember,
            "runs and scripts use no remembered choices; use --remember with `msx1 info` or when playing"
        );
        let mut choices = self.choices();
        choices.patched_from = original;
        let loaded = LoadedCartridge::new(image, &choices, remembers.then_some(&FileStorage));
        loaded.map_err(|error| anyhow!("{}: {error}{}", path.display(), remedy(&error)))
    }
}

fn remedy(error: &LoadError) -> &'static str {
    match error {
        LoadError::UnsuitedMapper(_) => "; --mapper overrides its tag or remembered mapper",
        LoadError::OtherKind(FileKind::Bios) => "; give it to --bios",
        LoadError::OtherKind(FileKind::Patch) => "; give it to --patch, with the cartridge",
        LoadError::OtherKind(FileKind::State) => "; give it to --load-state, with the cartridge",
        LoadError::OtherKind(FileKind::Replay) => "; give it to --replay, with the cartridge",
        LoadError::OtherKind(FileKind::Archive(_)) => "; unpack it first",
        _ => "",
    }
}

/// Says what may keep a cartridge from working. `option` is the one that sets its mapper.
pub fn tell_notice(path: Option<&Path>, notice: &Notice, option: &str) {
    let remedy = match notice {
        Notice::GuessedMapper(_) => {
            format!("; if the cartridge misbehaves, choose another with {option}")
        }
        Notice::NeedsBasic => "; the built-in one has it".into(),
        Notice::UnreadableChoice(_) => {
            ", and `--mapper auto --ram-fill ff --remember` removes it".into()
        }
        _ => String::new(),
    };
    let file = path.map(|path| format!("{}: ", path.display())).unwrap_or_default();
    message::tell(format_args!("{file}{notice}{remedy}"));
}
