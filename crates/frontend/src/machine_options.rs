//! The options that say which machine to build, the same for every subcommand.

mod bios;
mod cartridge;
mod cheats;
mod images;
mod parts;
mod script;
pub mod state;
pub mod tapes_and_disks;
mod test_machines;
mod typing;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use msx1_machine::{Machine, Outputs, Socket, Standard};
#[cfg(feature = "window")]
use msx1_player::GameSource;
use msx1_player::Session;
use msx1_player::settings::Slot2Choice;
pub use msx1_player::setup::UserData;
use msx1_player::setup::{Game, MapperChoice, Setup, SetupError, Slot2};

use crate::storage::FileStorage;
use crate::{files, folders, message, output};
use bios::BiosSource;
pub use cartridge::{AnyRom, CartridgeOptions, tell_notice};
use cheats::CheatOptions;
pub use images::real_file;
use parts::PartOptions;
use tapes_and_disks::{MediaOptions, Opened};
pub use test_machines::TestMachines;
use typing::TypingOptions;

#[derive(Args, Clone)]
pub struct MachineOptions {
    /// A cartridge, tape, disk or program; it may be in a zip or gzip file, and GAMES.zip/NAME picks
    /// one [default: Tumble, the bundled cartridge]
    pub rom: Option<PathBuf>,
    #[command(flatten)]
    pub hardware: HardwareOptions,
}

// Each is an `Option`, so that a script's own choices can be laid over the command line's.
#[derive(Args, Clone)]
#[command(next_help_heading = "Machine")]
pub struct HardwareOptions {
    /// Our own BIOS, its first release, the installed C-BIOS, or a 32 KB image [default: builtin]
    #[arg(long, value_name = bios::VALUE_NAME, value_parser = bios::parser())]
    bios: Option<BiosSource>,
    #[command(flatten)]
    cartridge: CartridgeOptions,
    /// Leave slot 1 empty, instead of inserting the bundled cartridge
    #[arg(long)]
    no_cartridge: bool,
    /// Cartridge image for slot 2, or a cartridge with only a sound chip or SRAM
    /// [default: sram beside Tumble, for its levels, or none]
    #[arg(long, value_name = "ROM|scc|scc+|sram|none", value_parser = PathBufValueParser::new().map(slot2_choice))]
    slot2: Option<Slot2Choice>,
    /// As --mapper, for slot 2
    #[arg(long, value_name = "NAME", requires = "slot2")]
    slot2_mapper: Option<MapperChoice>,
    /// The file for the cartridge's battery save, or for what is saved on a disk or to tape [default: in a window, one in the data folder]
    #[arg(long, value_name = "FILE")]
    battery: Option<PathBuf>,
    #[command(flatten)]
    parts: PartOptions,
    #[command(flatten)]
    typing: TypingOptions,
    #[command(flatten)]
    cheats: CheatOptions,
    /// Start from a saved state instead of power-on; it needs the same cartridge and options
    #[arg(long, value_name = "FILE")]
    load_state: Option<PathBuf>,
    #[command(flatten)]
    media: MediaOptions,
}

/// `--slot2` takes the words of the settings file. Here `auto`, or a word with spaces around it,
/// names a file.
fn slot2_choice(word: PathBuf) -> Slot2Choice {
    let text = word.to_string_lossy();
    match Slot2Choice::from_word(&text) {
        Slot2Choice::Auto | Slot2Choice::File(_) => Slot2Choice::File(word),
        named if text.trim() == text => named,
        _ => Slot2Choice::File(word),
    }
}

impl MachineOptions {
    /// Reads the files and switches the machine on, or takes it to its saved state.
    pub fn build(&self) -> Result<Machine> {
        Ok(self.start(UserData::Nothing, None)?.0)
    }

    /// Builds the machine, and the session that keeps its battery saves. If `outputs` are given they
    /// are on from the start, so that a saved state's sound goes on with no seam.
    pub fn start(
        &self,
        user_data: UserData,
        outputs: Option<Outputs>,
    ) -> Result<(Machine, Session)> {
        self.start_from(&self.setup(user_data)?, outputs)
    }

    /// As [`start`](Self::start), with a [`setup`](Self::setup) that may have been added to.
    pub fn start_from(
        &self,
        setup: &Setup,
        outputs: Option<Outputs>,
    ) -> Result<(Machine, Session)> {
        let Game { mut machine, mut session, notices, .. } =
            setup.start(Arc::new(FileStorage)).map_err(with_remedy)?;
        for (socket, notice) in notices {
            match socket {
                Socket::First => tell_notice(self.rom.as_deref(), &notice, "--mapper"),
                Socket::Second => tell_notice(self.slot2_file(), &notice, "--slot2-mapper"),
            }
        }
        session.take_messages().into_iter().for_each(message::tell);
        session.name = self.name();
        if setup.user_data == UserData::ChoicesAndSaves {
            folders::data_folder().into_iter().for_each(files::in_use::note_kept_folder);
        }
        machine.set_outputs(outputs.unwrap_or(machine.outputs()));
        if let Some(path) = &self.hardware.load_state {
            state::load(&mut machine, path)?;
        }
        self.hardware.cheats.apply(&mut machine)?;
        self.hardware.typing.plan(&mut machine)?;
        Ok((machine, session))
    }

    /// Reads the ROMs.
    pub fn setup(&self, user_data: UserData) -> Result<Setup> {
        let hardware = &self.hardware;
        let mut setup = Setup::empty();
        setup.bios = hardware.bios.as_ref().unwrap_or(&BiosSource::Builtin).load()?;
        setup.hardware = hardware.parts.hardware();
        setup.hardware.ram_fill = hardware.cartridge.ram_fill;
        (setup.user_data, setup.battery) = (user_data, self.battery());
        let (bios, mut media) = (setup.bios.bios(Standard::Ntsc), Vec::new());
        if let Some(path) = &self.rom {
            match tapes_and_disks::open(path, &bios)? {
                Opened::Cartridge(image) => {
                    ensure!(!hardware.no_cartridge, "give a cartridge or --no-cartridge, not both");
                    setup.cartridge = Some(hardware.cartridge.load_image(image, path, user_data)?);
                }
                Opened::Media(opened) => {
                    hardware.cartridge.check_with_media(path)?;
                    media = opened;
                }
            }
        } else if self.takes_default() {
            setup.cartridge = Some(hardware.cartridge.load_bundled()?);
        } else {
            hardware.cartridge.check_without_file()?;
        }
        setup.media = hardware.media.load(media, &bios)?;
        if let Some(path) = self.slot2_file() {
            let options = CartridgeOptions { mapper: hardware.slot2_mapper, ..Default::default() };
            setup.slot2 = Slot2::Cartridge(options.load(path, user_data)?);
        } else if let Some(board) = hardware.slot2.as_ref().and_then(Slot2Choice::board) {
            setup.slot2 = board;
        }
        Ok(setup)
    }

    /// Makes sure, before any work is done, that the `results`, the battery save and the state can
    /// be written and destroy nothing. Only the state may replace the one that is loaded.
    pub fn check_outputs(
        &self,
        results: &[&Path],
        state: Option<&Path>,
        inputs: &[PathBuf],
    ) -> Result<()> {
        let results = [results, self.hardware.battery.as_deref().as_slice()].concat();
        output::check(&[&results, state.as_slice()].concat(), &[&self.files(), inputs].concat())?;
        output::check(&results, self.state().as_slice())
    }

    /// Whether slot 1 is left to a default. No other game would start if it were.
    pub fn takes_default(&self) -> bool {
        let has_other_game = self.slot2_file().is_some() || self.hardware.media.has_medium();
        self.rom.is_none() && !self.hardware.no_cartridge && !has_other_game
    }

    /// The files and folders that may be disks, in the order in which the machine would have them.
    pub fn disk_paths(&self) -> Vec<&Path> {
        let MediaOptions { disk, disk_b, .. } = &self.hardware.media;
        [&self.rom, disk, disk_b].into_iter().filter_map(Option::as_deref).collect()
    }

    fn slot2_file(&self) -> Option<&Path> {
        if let Some(Slot2Choice::File(path)) = &self.hardware.slot2 { Some(path) } else { None }
    }

    /// The file that --battery names.
    pub fn battery(&self) -> Option<PathBuf> {
        self.hardware.battery.clone()
    }

    /// The ROMs, patches, tapes and disks that the machine is built from.
    pub fn files(&self) -> Vec<PathBuf> {
        let bios = self.hardware.bios.as_ref().map(BiosSource::files).unwrap_or_default();
        let others = self.hardware.cartridge.patch.iter().chain(&bios).map(PathBuf::as_path);
        let paths = self.rom.as_deref().into_iter().chain(self.slot2_file()).chain(others);
        let paths = paths.chain(self.hardware.media.files());
        paths.map(|path| images::real_file(path).into()).collect()
    }

    /// The state file that it starts from.
    pub fn state(&self) -> Option<PathBuf> {
        self.hardware.load_state.clone()
    }

    /// The same machine from power-on.
    pub fn without_state(mut self) -> Self {
        self.hardware.load_state = None;
        self
    }

    /// The file that the game is known by.
    fn game_file(&self) -> Option<&Path> {
        let media = &self.hardware.media;
        self.rom.as_deref().or(media.files().next().filter(|_| media.has_medium()))
    }

    /// What the menu would open to get this game again, from any folder.
    #[cfg(feature = "window")]
    pub fn source(&self) -> GameSource {
        let Some(path) = self.game_file().or(self.slot2_file()) else {
            return if self.takes_default() { GameSource::Tumble } else { GameSource::Basic };
        };
        // The file keeps its own name, even if it is a link.
        let mut folders = path.ancestors().map(|it| (it, Path::new(".").join(it)));
        let whole = folders.find(|(_, folder)| folder.is_dir()).and_then(|(given, folder)| {
            Some(folder.canonicalize().ok()?.join(path.strip_prefix(given).ok()?))
        });
        GameSource::File(whole.unwrap_or(path.into()))
    }

    /// What the window and screenshots are called.
    pub fn name(&self) -> String {
        let stem = self.game_file().and_then(Path::file_stem);
        let unnamed = if self.takes_default() { "tumble" } else { "msx1" };
        stem.map_or(unnamed.into(), |stem| stem.to_string_lossy().into_owned())
    }
}

fn with_remedy(error: SetupError) -> anyhow::Error {
    match error {
        SetupError::Layout(cause) => anyhow!(
            "the machine cannot be built with this --ram-slot, --cartridge-slot or --slot2-slot: {cause}"
        ),
        SetupError::UnusableBattery { path, cause } => {
            anyhow!("{}: cannot be used for --battery: {cause}", path.display())
        }
        SetupError::NoBattery(_) => {
            anyhow!("{error}; leave out --battery, or give --mapper one with SRAM")
        }
        SetupError::NoBasic(_) => anyhow!("{error}; the built-in one has it"),
        SetupError::CannotStart { .. } => {
            anyhow!(
                "{error}; --no-autostart inserts it all the same, and `msx1 info` lists its files"
            )
        }
        other => other.into(),
    }
}
