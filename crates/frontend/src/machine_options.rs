//! The options that say which machine to build, the same for every subcommand.

mod cartridge;
mod controls;
mod layout;
mod media;
mod remembered;
mod script;
mod slot2;
pub mod state;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueEnum};
use msx1_machine::image::Kind;
use msx1_machine::slots::Cartridge;
use msx1_machine::{Bios, Config, Machine, Standard, psg, vdp};
use msx1_testsuite::Selection;

use crate::battery::Keeper;
use crate::{files, titles};
use cartridge::MapperChoice;
pub use cartridge::{AnyRom, CartridgeOptions, Loaded};
use controls::ControlOptions;
use layout::Layout;
use slot2::Slot2;

/// Where packages put C-BIOS: Debian's and Fedora's own, then the copies that come with openMSX.
const CBIOS_FOLDERS: [&str; 4] = [
    "/usr/share/cbios",
    "/usr/share/openmsx/machines",
    "/usr/local/share/openmsx/machines",
    "/opt/openMSX/share/machines",
];

#[derive(Args, Clone)]
pub struct MachineOptions {
    /// Cartridge image for slot 1; it may be in a zip or gzip file, and GAMES.zip/NAME picks one
    /// [default: Tumble, the bundled cartridge]
    pub rom: Option<PathBuf>,
    #[command(flatten)]
    pub hardware: Hardware,
}

// Each is an `Option`, so that a script's own choices can be laid over the command line's.
#[derive(Args, Clone)]
#[command(next_help_heading = "Machine")]
pub struct Hardware {
    /// Television standard: 60 or 50 frames a second [default: as a BIOS file says, or ntsc]
    #[arg(long, value_enum, ignore_case = true)]
    machine: Option<Television>,
    /// Our own BIOS, the installed C-BIOS, or a 32 KB image [default: builtin]
    #[arg(long, value_name = "builtin|cbios|FILE", value_parser = PathBufValueParser::new().map(BiosSource::from))]
    bios: Option<BiosSource>,
    #[command(flatten)]
    cartridge: CartridgeOptions,
    /// Leave slot 1 empty, instead of inserting the bundled cartridge
    #[arg(long)]
    no_cartridge: bool,
    /// Cartridge image for slot 2, or a cartridge with only a sound chip or SRAM
    /// [default: sram beside Tumble, for its levels, or none]
    #[arg(long, value_name = "ROM|scc|scc+|sram|none", value_parser = PathBufValueParser::new().map(Slot2::from))]
    slot2: Option<Slot2>,
    /// As --mapper, for slot 2
    #[arg(long, value_name = "NAME", requires = "slot2")]
    slot2_mapper: Option<MapperChoice>,
    /// The file for the cartridge's battery save [default: in a window, one in the data folder]
    #[arg(long, value_name = "FILE")]
    battery: Option<PathBuf>,
    #[command(flatten)]
    layout: Layout,
    #[command(flatten)]
    controls: ControlOptions,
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

/// How much of what is kept in the user's data folder a machine is built with.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Personal {
    /// The options alone decide, as runs and scripts need.
    Nothing,
    /// Remembered mappers.
    Choices,
    /// Those, and battery saves.
    ChoicesAndSaves,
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
        Ok(self.start(Personal::Nothing, None)?.0)
    }

    /// The same, with the keeper of its battery saves. With a sample rate it makes sound from the
    /// start, so that a saved state's sound goes on with no seam.
    pub fn start(&self, personal: Personal, sample_rate: Option<u32>) -> Result<(Machine, Keeper)> {
        let mut config = self.config(personal >= Personal::Choices)?;
        let keeper =
            Keeper::load(&mut config, self.battery(), personal == Personal::ChoicesAndSaves)?;
        let mut machine = Machine::new(config).context(
            "the machine cannot be built with this --ram-slot, --cartridge-slot or --slot2-slot",
        )?;
        machine.set_sample_rate(sample_rate);
        if let Some(path) = &self.hardware.load_state {
            state::load(&mut machine, path)?;
        }
        self.hardware.controls.schedule_typing(&mut machine)?;
        Ok((machine, keeper))
    }

    fn config(&self, is_personal: bool) -> Result<Config> {
        let hardware = &self.hardware;
        let bios = hardware.bios.as_ref().unwrap_or(&BiosSource::Builtin).load()?;
        let standard = hardware.machine.map(Into::into).or_else(|| bios.as_ref()?.standard());
        let mut config = Config::new(standard.unwrap_or(Standard::Ntsc));
        config.vdp = hardware.vdp.map_or(config.vdp, Into::into);
        config.psg = hardware.psg.map_or(config.psg, Into::into);
        config.bios = bios.unwrap_or(config.bios);
        hardware.layout.apply(&mut config);
        hardware.controls.apply(&mut config);
        if hardware.per_line_sprite_counter {
            config.sprite_counter = vdp::SpriteCounter::PerLine;
        }
        let has_basic = config.bios.has_basic();
        let insert = |path: &Path, options: &CartridgeOptions, option| -> Result<Cartridge> {
            let loaded = options.load(path, is_personal)?;
            loaded.warn(path, option, has_basic);
            Ok(loaded.cartridge)
        };
        let CartridgeOptions { remember, patch, .. } = &hardware.cartridge;
        if let Some(path) = &self.rom {
            ensure!(!hardware.no_cartridge, "give a cartridge or --no-cartridge, not both");
            config.cartridges[0] = Some(insert(path, &hardware.cartridge, "--mapper")?);
        } else if self.takes_default() {
            config.cartridges[0] = Some(hardware.cartridge.load_bundled()?.cartridge);
        } else {
            ensure!(patch.is_empty() && !remember, "--patch and --remember need a cartridge");
        }
        config.cartridge_is_bundled =
            config.cartridges[0].as_ref().is_some_and(|it| it.image() == titles::TUMBLE);
        let options = CartridgeOptions { mapper: hardware.slot2_mapper, ..Default::default() };
        config.cartridges[1] = match &hardware.slot2 {
            Some(Slot2::File(path)) => Some(insert(path, &options, "--slot2-mapper")?),
            Some(Slot2::Bare(mapper)) => Some(Cartridge::sound_only(*mapper)),
            Some(Slot2::Empty) => None,
            None => self.brings_sram(&config, is_personal).then(slot2::sram),
        };
        Ok(config)
    }

    /// Tumble comes with SRAM for its levels, if the slot is free. A run or script that names its
    /// file gets only that, so that the machine is the one that other emulators build.
    fn brings_sram(&self, config: &Config, is_personal: bool) -> bool {
        let is_wanted = is_personal || self.rom.is_none() || self.hardware.battery.is_some();
        let has_room = || {
            let mut config = config.clone();
            config.cartridges[1] = Some(slot2::sram());
            Machine::new(config).is_ok()
        };
        config.cartridge_is_bundled && is_wanted && has_room()
    }

    /// Whether slot 1 is left to a default. A game in slot 2 would never start if it were.
    pub fn takes_default(&self) -> bool {
        let Hardware { no_cartridge, slot2, .. } = &self.hardware;
        let has_second = slot2.as_ref().and_then(Slot2::file).is_some();
        self.rom.is_none() && !no_cartridge && !has_second
    }

    /// The file that --battery names.
    pub fn battery(&self) -> Option<PathBuf> {
        self.hardware.battery.clone()
    }

    /// The ROM and patch files that the machine is built from.
    pub fn files(&self) -> Vec<PathBuf> {
        let bios = match &self.hardware.bios {
            None | Some(BiosSource::Builtin) => Vec::new(),
            Some(BiosSource::Cbios) => cbios_files().into_iter().flatten().collect(),
            Some(BiosSource::File(path)) => vec![path.clone()],
        };
        let Hardware { slot2, cartridge, .. } = &self.hardware;
        let slot2 = slot2.as_ref().and_then(Slot2::file).map(PathBuf::from);
        let paths = self.rom.iter().chain(&slot2).chain(&cartridge.patch).chain(&bios);
        paths.map(|path| media::split(path).0.into()).collect()
    }

    /// The state file that it starts from.
    pub fn state(&self) -> Option<PathBuf> {
        self.hardware.load_state.clone()
    }

    /// What the window and screenshots are called.
    #[cfg(feature = "window")]
    pub fn name(&self) -> String {
        let stem = self.rom.as_deref().and_then(Path::file_stem);
        let unnamed = if self.takes_default() { "tumble" } else { "msx1" };
        stem.map_or(unnamed.into(), |stem| stem.to_string_lossy().into_owned())
    }
}

fn load_bios(main: &Path, logo: Option<&Path>) -> Result<Bios> {
    let image = media::read(main, Kind::Bios, "a 32 KB BIOS image")?.bytes;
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
