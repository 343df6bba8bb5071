//! The options that say which machine to build, the same for every subcommand.

mod script;
mod state;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueEnum};
use msx1_machine::slots::{Cartridge, Mapper};
use msx1_machine::{Bios, Config, Machine, Standard, psg, vdp};
use msx1_testsuite::cartridges::Selection;

use crate::{files, message};

/// Where packages put C-BIOS: Debian's and Fedora's own, then the copies that come with openMSX.
const CBIOS_FOLDERS: [&str; 4] = [
    "/usr/share/cbios",
    "/usr/share/openmsx/machines",
    "/usr/local/share/openmsx/machines",
    "/opt/openMSX/share/machines",
];

#[derive(Args, Clone)]
pub struct MachineOptions {
    /// Cartridge image for slot 1
    pub rom: Option<PathBuf>,
    #[command(flatten)]
    pub hardware: Hardware,
}

// Each is an `Option`, so that a script's own choices can be laid over the command line's.
#[derive(Args, Clone)]
#[command(next_help_heading = "Machine")]
pub struct Hardware {
    /// Television standard: 60 or 50 frames a second [default: ntsc]
    #[arg(long, value_enum, ignore_case = true)]
    machine: Option<Television>,
    /// Our own BIOS, the installed C-BIOS, or a 32 KB image [default: builtin]
    #[arg(long, value_name = "builtin|cbios|FILE", value_parser = PathBufValueParser::new().map(BiosSource::from))]
    bios: Option<BiosSource>,
    #[arg(long, value_name = "NAME", help = mapper_help())]
    mapper: Option<Mapper>,
    /// Cartridge image for slot 2
    #[arg(long, value_name = "ROM")]
    slot2: Option<PathBuf>,
    /// As --mapper, for slot 2
    #[arg(long, value_name = "NAME", requires = "slot2")]
    slot2_mapper: Option<Mapper>,
    /// Video chip [default: tms99xxa]
    #[arg(long, value_enum, value_name = "CHIP", ignore_case = true)]
    vdp: Option<VideoChip>,
    /// Sound chip [default: ay8910]
    #[arg(long, value_enum, value_name = "CHIP", ignore_case = true)]
    psg: Option<SoundChip>,
    /// Start from a saved state instead of power-on; it needs the same cartridge and options
    #[arg(long, value_name = "FILE")]
    load_state: Option<PathBuf>,
    /// Let the VDP's sprite number change only once a line, to compare RAM with openMSX's
    #[arg(long)]
    per_line_sprite_counter: bool,
}

/// The options of the test suites, which choose the cartridges and try every machine by default.
#[derive(Args)]
#[command(next_help_heading = "Machine")]
pub struct TestMachines {
    /// Television standard [default: both]
    #[arg(long, value_enum, ignore_case = true)]
    machine: Option<Television>,
    /// Our own BIOS, the installed C-BIOS, or a 32 KB image
    #[arg(long, value_name = "builtin|cbios|FILE", default_value = "builtin", value_parser = PathBufValueParser::new().map(BiosSource::from))]
    bios: BiosSource,
    /// Video chip [default: each, where a test can tell them apart]
    #[arg(long, value_enum, value_name = "CHIP", ignore_case = true)]
    vdp: Option<VideoChip>,
    /// Sound chip [default: each, where a test can tell them apart]
    #[arg(long, value_enum, value_name = "CHIP", ignore_case = true)]
    psg: Option<SoundChip>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Television {
    Ntsc,
    Pal,
}

#[derive(Clone, Copy, ValueEnum)]
enum VideoChip {
    Tms99xxa,
    Tms91xx,
    T6950,
}

#[derive(Clone, Copy, ValueEnum)]
enum SoundChip {
    #[value(alias = "ay-3-8910")]
    Ay8910,
    Ym2149,
}

#[derive(Clone)]
enum BiosSource {
    Builtin,
    Cbios,
    File(PathBuf),
}

impl From<PathBuf> for BiosSource {
    fn from(word: PathBuf) -> Self {
        match word.as_os_str().to_ascii_lowercase().to_str() {
            Some("builtin") => Self::Builtin,
            Some("cbios" | "c-bios") => Self::Cbios,
            _ => Self::File(word),
        }
    }
}

impl From<Television> for Standard {
    fn from(television: Television) -> Self {
        match television {
            Television::Ntsc => Self::Ntsc,
            Television::Pal => Self::Pal,
        }
    }
}

impl From<VideoChip> for vdp::Chip {
    fn from(chip: VideoChip) -> Self {
        match chip {
            VideoChip::Tms99xxa => Self::Tms99xxA,
            VideoChip::Tms91xx => Self::Tms91xx,
            VideoChip::T6950 => Self::T6950,
        }
    }
}

impl From<SoundChip> for psg::Chip {
    fn from(chip: SoundChip) -> Self {
        match chip {
            SoundChip::Ay8910 => Self::Ay8910,
            SoundChip::Ym2149 => Self::Ym2149,
        }
    }
}

impl BiosSource {
    /// Reads the BIOS, unless it is the built-in one.
    fn load(&self) -> Result<Option<Bios>> {
        match self {
            Self::Builtin => Ok(None),
            Self::Cbios => installed_cbios().map(Some),
            Self::File(path) => load_bios(path, None).map(Some),
        }
    }
}

impl TestMachines {
    /// Reads the BIOS and says which machines to test.
    pub fn selection(&self) -> Result<Selection> {
        let mut selection = Selection::default();
        selection.standard = self.machine.map(Into::into);
        selection.bios = self.bios.load()?;
        selection.vdp = self.vdp.map(Into::into);
        selection.psg = self.psg.map(Into::into);
        Ok(selection)
    }
}

impl MachineOptions {
    /// Reads the files and switches the machine on, or takes it to its saved state.
    pub fn build(&self) -> Result<Machine> {
        self.build_with_sound(None)
    }

    /// The same, making sound from the start so that a saved state's sound goes on with no seam.
    pub fn build_with_sound(&self, sample_rate: Option<u32>) -> Result<Machine> {
        let hardware = &self.hardware;
        let mut config = Config::new(hardware.machine.map_or(Standard::Ntsc, Into::into));
        config.vdp = hardware.vdp.map_or(config.vdp, Into::into);
        config.psg = hardware.psg.map_or(config.psg, Into::into);
        if let Some(bios) = hardware.bios.as_ref().unwrap_or(&BiosSource::Builtin).load()? {
            config.bios = bios;
        }
        if hardware.per_line_sprite_counter {
            config.sprite_counter = vdp::SpriteCounter::PerLine;
        }
        config.cartridges = [
            insert(self.rom.as_deref(), hardware.mapper, "--mapper")?,
            insert(hardware.slot2.as_deref(), hardware.slot2_mapper, "--slot2-mapper")?,
        ];
        let mut machine = Machine::new(config)?;
        machine.set_sample_rate(sample_rate);
        if let Some(path) = &hardware.load_state {
            state::load(&mut machine, path)?;
        }
        Ok(machine)
    }

    /// The ROM files that the machine is built from.
    pub fn files(&self) -> Vec<PathBuf> {
        let bios = match &self.hardware.bios {
            None | Some(BiosSource::Builtin) => Vec::new(),
            Some(BiosSource::Cbios) => cbios_files().into_iter().flatten().collect(),
            Some(BiosSource::File(path)) => vec![path.clone()],
        };
        self.rom.iter().chain(&self.hardware.slot2).cloned().chain(bios).collect()
    }

    /// The state file that it starts from.
    pub fn state(&self) -> Option<PathBuf> {
        self.hardware.load_state.clone()
    }

    /// What the window and screenshots are called.
    #[cfg(feature = "window")]
    pub fn name(&self) -> String {
        let stem = self.rom.as_deref().and_then(Path::file_stem);
        stem.map_or("msx1".into(), |stem| stem.to_string_lossy().into_owned())
    }
}

/// The help for `--mapper`, which lists the mappers there are.
pub fn mapper_help() -> String {
    let names: Vec<String> = Mapper::ALL.iter().map(Mapper::to_string).collect();
    format!("The cartridge's mapper: {} [default: detected]", names.join(", "))
}

/// Reads a cartridge image, detecting its mapper unless one is given.
pub fn load_cartridge(path: &Path, mapper: Option<Mapper>) -> Result<Cartridge> {
    let image = files::read(path, "a cartridge image")?;
    Cartridge::new(image, mapper).with_context(|| path.display().to_string())
}

fn insert(path: Option<&Path>, mapper: Option<Mapper>, option: &str) -> Result<Option<Cartridge>> {
    let Some(path) = path else { return Ok(None) };
    let cartridge = load_cartridge(path, mapper)?;
    if cartridge.is_guess() {
        message::tell(format_args!(
            "{}: the mapper {} is a guess; if the cartridge misbehaves, choose another with {option}",
            path.display(),
            cartridge.mapper()
        ));
    }
    Ok(Some(cartridge))
}

fn load_bios(main: &Path, logo: Option<&Path>) -> Result<Bios> {
    let image = files::read(main, "a 32 KB BIOS image")?;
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
    load_bios(&main, Some(&logo))
}
