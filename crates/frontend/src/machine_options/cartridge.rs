//! From a file and the options about it to a cartridge.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use msx1_machine::Bios;
use msx1_machine::image::{Image, Medium};
use msx1_machine::slots::{Cartridge, Mapper, Reason, UnknownMapper};

use super::{media, remembered};
use crate::{message, titles};

/// The options about the cartridge in slot 1.
#[derive(Args, Clone, Default)]
pub struct CartridgeOptions {
    #[arg(long, value_name = "NAME", help = mapper_help())]
    pub mapper: Option<MapperChoice>,
    /// Keep --mapper for this cartridge from now on; with `auto`, forget it
    #[arg(long, requires = "mapper")]
    pub remember: bool,
    /// An IPS or BPS patch for the cartridge, whose file stays as it is; may be repeated
    #[arg(long, value_name = "FILE")]
    pub patch: Vec<PathBuf>,
}

/// A mapper, or `auto`, which sets a remembered one aside.
#[derive(Clone, Copy)]
pub struct MapperChoice(Option<Mapper>);

impl FromStr for MapperChoice {
    type Err = UnknownMapper;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let is_auto = name.trim().eq_ignore_ascii_case("auto");
        Ok(Self(if is_auto { None } else { Some(name.parse()?) }))
    }
}

/// A cartridge, and what its file told.
pub struct Loaded {
    pub cartridge: Cartridge,
    /// The names of what was unpacked from the file, from the outside in.
    pub inner_names: Vec<String>,
    pub sign_of_msx2: Option<&'static str>,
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
    /// The cartridge that comes with the program.
    pub fn load_bundled(&self) -> Result<Loaded> {
        ensure!(self.patch.is_empty() && !self.remember, "--patch and --remember need a cartridge");
        let mapper = self.mapper.and_then(|choice| choice.0);
        let cartridge =
            Cartridge::new(titles::TUMBLE.to_vec(), mapper).context("the bundled cartridge")?;
        Ok(Loaded { cartridge, inner_names: Vec::new(), sign_of_msx2: None })
    }

    /// Reads a cartridge. Only if `is_personal` do remembered choices come into it.
    pub fn load(&self, path: &Path, is_personal: bool) -> Result<Loaded> {
        self.insert(media::read_patched(path, &self.patch)?, path, is_personal)
    }

    /// Reads a cartridge as a run would, or a BIOS.
    pub fn load_any(&self, path: &Path) -> Result<AnyRom> {
        let image = media::read_patched(path, &self.patch)?;
        if self.mapper.is_none() && matches!(image.other_medium(), Some(Medium::Bios)) {
            let bios = Bios::new(image.bytes, None).with_context(|| path.display().to_string())?;
            return Ok(AnyRom::Bios(bios));
        }
        Ok(AnyRom::Cartridge(self.insert(image, path, false)?.cartridge))
    }

    fn insert(&self, mut image: Image, path: &Path, is_personal: bool) -> Result<Loaded> {
        if self.remember && !is_personal {
            bail!(
                "runs and scripts use no remembered choices; use --remember with `msx1 info` or when playing"
            );
        }
        let asked = self.mapper.and_then(|choice| choice.0);
        let recalls = is_personal && self.mapper.is_none();
        let recalled = || recalls.then(|| remembered::recall(&image.bytes)).flatten();
        let tag = || image.names.iter().rev().find_map(|name| Mapper::from_file_name(name));
        let chosen = (asked.map(|mapper| (mapper, Reason::Requested)))
            .or_else(|| Some((recalled()?, Reason::Remembered)))
            .or_else(|| Some((tag()?, Reason::FileName)));

        match image.other_medium() {
            None => {}
            Some(Medium::Bios) if asked.is_some() => {}
            Some(medium @ Medium::Bios) => bail!("{}: {medium}; give it to --bios", path.display()),
            Some(medium @ Medium::Patch) => {
                bail!("{}: {medium}; give it to --patch, with the cartridge", path.display())
            }
            Some(medium) => bail!("{}: {medium}", path.display()),
        }
        let sign_of_msx2 = image.sign_of_msx2();
        let cartridge = match chosen {
            Some((mapper, reason)) => Cartridge::with_reason(image.bytes, mapper, reason),
            None => Cartridge::new(image.bytes, None),
        };
        let cartridge = cartridge.with_context(|| match chosen {
            Some((_, Reason::Remembered | Reason::FileName)) => {
                format!("{} (--mapper overrides its tag or remembered mapper)", path.display())
            }
            _ => path.display().to_string(),
        })?;
        if self.remember {
            remembered::store(cartridge.image(), &image.names.join("/"), asked)?;
        }
        Ok(Loaded { cartridge, inner_names: image.names.split_off(1), sign_of_msx2 })
    }
}

impl Loaded {
    /// Says what may keep it from working. `option` is the one that sets its mapper.
    pub fn warn(&self, path: &Path, option: &str, has_basic: bool) {
        let tell = |warning: String| message::tell(format_args!("{}: {warning}", path.display()));
        if self.cartridge.is_guess() {
            let mapper = self.cartridge.mapper();
            tell(format!(
                "the mapper {mapper} is a guess; if the cartridge misbehaves, choose another with {option}"
            ));
        }
        if let Some(sign) = self.sign_of_msx2 {
            tell(format!("this is probably for an MSX2 ({sign}), and may not work on an MSX1"));
        }
        if self.cartridge.needs_basic() && !has_basic {
            tell(
                "this cartridge needs BASIC, which only an original BIOS has (--bios FILE)".into(),
            );
        }
    }
}
