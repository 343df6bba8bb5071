//! From files' bytes and the user's choices to a machine that is switched on.

mod cartridge;
mod detect;
mod hardware;
mod known;
mod media;
mod remembered;
mod trial;

use std::path::PathBuf;
use std::sync::Arc;

use msx1_machine::slots::{Cartridge, LayoutError, Mapper};
use msx1_machine::{Bios, Config, Machine, Socket, Standard};

use crate::battery::SaveSource;
use crate::session::MediaWatch;
use crate::storage::{Storage, image_key};
use crate::{Error, Session};
pub use cartridge::{CartridgeChoices, LoadError, LoadedCartridge, MapperChoice, Notice};
pub use hardware::Hardware;
pub use known::KnownCartridge;
pub use media::{Folder, LoadedDisk, LoadedTape, Media, Medium};
pub use trial::Trial;

/// The board on which Tumble keeps its levels.
pub const SRAM_BOARD: Mapper = Mapper::Ascii8Sram8;

/// Everything that decides how a machine starts. Begin with [`Setup::empty`], and change fields.
#[derive(Clone)]
#[non_exhaustive]
pub struct Setup {
    /// The chips, memory and ports.
    pub hardware: Hardware,
    /// The ROM in slot 0.
    pub bios: BiosChoice,
    /// What is in the first cartridge slot.
    pub cartridge: Option<LoadedCartridge>,
    /// What is in the second.
    pub slot2: Slot2,
    /// The tapes and disks.
    pub media: Media,
    /// How much of the data folder is used.
    pub user_data: UserData,
    /// In place of one in the data folder, the file for the first cartridge that has a battery, or
    /// else the first disk, or else what is saved to tape with a tape or with no cartridge.
    pub battery: Option<PathBuf>,
    /// The game's key, once that is fixed.
    key: Option<String>,
}

/// Which BIOS a machine has.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum BiosChoice {
    /// Our own.
    #[default]
    Builtin,
    /// The first release of our own.
    Builtin1,
    /// Another.
    Image(Bios),
}

/// What is in the second cartridge slot.
#[derive(Clone, Default)]
#[non_exhaustive]
pub enum Slot2 {
    /// SRAM beside Tumble, for its levels, and otherwise nothing.
    #[default]
    Usual,
    /// Nothing.
    Empty,
    /// A board with no ROM: a sound chip or SRAM.
    Bare(Mapper),
    /// A cartridge.
    Cartridge(LoadedCartridge),
}

/// How much of what is kept in the user's data folder a machine is built with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum UserData {
    /// The setup alone decides, as runs and scripts need.
    Nothing,
    /// The choices that are remembered for a cartridge.
    Choices,
    /// Those, and what was saved to batteries, disks and tape.
    ChoicesAndSaves,
}

/// A machine at power-on, with all that goes with it.
#[non_exhaustive]
pub struct Game {
    /// The machine.
    pub machine: Machine,
    /// Its battery saves and captures.
    pub session: Session,
    /// What may keep each cartridge from working.
    pub notices: Vec<(Socket, Notice)>,
}

/// Why a machine cannot be started.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The RAM and the cartridges do not fit in their slots.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// [`Setup::battery`] names a file that cannot be read, or is of another board.
    #[error("{}: {cause}", path.display())]
    UnusableBattery {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: Error,
    },
    /// [`Setup::battery`] names this file, and no cartridge has a battery.
    #[error("{}: no cartridge here has a battery", .0.display())]
    NoBattery(PathBuf),
    /// The tape or disk of this name is started from BASIC, and the BIOS has none.
    #[error("{0}: this needs BASIC, which this BIOS lacks")]
    NoBasic(String),
    /// There is no command that would start a tape.
    #[error("{name}: {cause}")]
    CannotStart {
        /// The tape's name.
        name: String,
        /// What is wrong with it.
        cause: Error,
    },
}

impl BiosChoice {
    /// The BIOS for a machine of this standard.
    pub fn bios(&self, standard: Standard) -> Bios {
        match self {
            Self::Builtin => Bios::builtin(standard),
            Self::Builtin1 => Bios::builtin_1(standard),
            Self::Image(bios) => bios.clone(),
        }
    }

    fn standard(&self) -> Option<Standard> {
        if let Self::Image(bios) = self { bios.standard() } else { None }
    }
}

impl Setup {
    /// The default machine with no cartridge, which uses all of the data folder.
    pub fn empty() -> Self {
        Self {
            hardware: Hardware::default(),
            bios: BiosChoice::default(),
            cartridge: None,
            slot2: Slot2::default(),
            media: Media::default(),
            user_data: UserData::ChoicesAndSaves,
            battery: None,
            key: None,
        }
    }

    /// Builds the machine, and fills its batteries from `storage`.
    pub fn start(&self, storage: Arc<dyn Storage>) -> Result<Game, SetupError> {
        let mut config = self.config();
        let mut session = Session::new(storage);
        let autostart = self.media.autostart(&config)?;
        session.key = self.key.clone().unwrap_or_else(|| self.key(&config));
        let sources = SaveSource::all(&config, self.media.all_disks(), &session.key);
        let uses_saves = self.user_data == UserData::ChoicesAndSaves;
        session.batteries.load(sources, &mut config, self.battery.clone(), uses_saves)?;

        let second = if let Slot2::Cartridge(loaded) = &self.slot2 { Some(loaded) } else { None };
        let mut notices = Vec::new();
        for (socket, loaded) in [(Socket::First, self.cartridge.as_ref()), (Socket::Second, second)]
        {
            let own = loaded.into_iter().flat_map(|loaded| loaded.notices(&config.bios));
            notices.extend(own.map(|notice| (socket, notice)));
        }
        let mut machine = Machine::new(config)?;
        session.batteries.begin(&machine);
        if let Some(autostart) = autostart {
            let name = self.media.tapes.first().map(|tape| tape.name.clone()).unwrap_or_default();
            let planned = machine.plan_autostart(autostart).map_err(Error::new);
            planned.map_err(|cause| SetupError::CannotStart { name, cause })?;
        }
        session.media = MediaWatch::new(&self.media, &machine);
        Ok(Game { machine, session, notices })
    }

    /// The `notices` of its cartridges and those of its tapes and disks, in words.
    pub(crate) fn messages(&self, notices: &[(Socket, Notice)]) -> Vec<String> {
        let of_cartridges = notices.iter().map(|(_, notice)| notice);
        of_cartridges.chain(self.media.notices()).map(ToString::to_string).collect()
    }

    /// Keeps the game's key as it is now, whatever else is put in.
    pub(crate) fn fix_key(&mut self) {
        self.key = Some(self.key(&self.config()));
    }

    pub(crate) fn fixed_key(&self) -> &str {
        self.key.as_deref().unwrap_or_default()
    }

    /// Adds a tape or a disk after those that it has. That changes neither the television standard
    /// nor, for BASIC, what is started.
    pub(crate) fn add(&mut self, medium: Medium) {
        let (standard, media) = (self.standard(), &mut self.media);
        let is_basic =
            self.cartridge.is_none() && media.tapes.is_empty() && media.all_disks().count() == 0;
        media.stays_at_prompt |= is_basic;
        match medium {
            Medium::Disk(disk) if !media.disks_b.is_empty() => media.disks_b.push(disk),
            other => media.add(other),
        }
        if self.standard() != standard {
            self.hardware.standard = Some(standard);
        }
    }

    /// What the game's states and its saves to tape are filed under.
    fn key(&self, config: &Config) -> String {
        let cartridge = config.cartridges.iter().flatten().next();
        let medium = self.media.key().filter(|_| !media::has_program_cartridge(config));
        match (medium, cartridge) {
            (Some(key), _) => key,
            // The bundled cartridge's states carry it, and so outlive a change of its hash.
            _ if config.cartridge_is_bundled => "bundled".into(),
            (None, Some(cartridge)) => image_key(cartridge.image()),
            (None, None) => "none".into(),
        }
    }

    fn standard(&self) -> Standard {
        // Nearly all tapes were made for Europe.
        let is_tape = !self.media.tapes.is_empty() && self.cartridge.is_none();
        let usual = if is_tape { Standard::Pal } else { Standard::Ntsc };
        self.hardware.standard.or(self.bios.standard()).unwrap_or(usual)
    }

    pub(crate) fn config(&self) -> Config {
        let standard = self.standard();
        let mut config = Config::new(standard);
        config.bios = self.bios.bios(standard);
        if let Some(loaded) = &self.cartridge {
            config.cartridges[0] = Some(loaded.cartridge.clone());
            config.cartridge_is_bundled = loaded.cartridge.image() == msx1_roms::TUMBLE;
            config.ram_fill = loaded.ram_fill.unwrap_or_default();
        }
        self.hardware.apply(&mut config);
        config.cartridges[1] = match &self.slot2 {
            Slot2::Usual => self.sram_for_tumble(&config),
            Slot2::Empty => None,
            Slot2::Bare(mapper) => Some(Cartridge::without_rom(*mapper)),
            Slot2::Cartridge(loaded) => Some(loaded.cartridge.clone()),
        };
        self.media.insert(&mut config);
        config
    }

    /// Tumble comes with SRAM for its levels, if the slot is free. A run or script that names its
    /// file gets only that, so that the machine is the one that other emulators build.
    fn sram_for_tumble(&self, config: &Config) -> Option<Cartridge> {
        let is_from_a_file = !self.cartridge.as_ref()?.names.is_empty();
        let is_wanted =
            !is_from_a_file || self.user_data != UserData::Nothing || self.battery.is_some();
        let mut with_sram = (config.cartridge_is_bundled && is_wanted).then(|| config.clone())?;
        with_sram.cartridges[1] = Some(Cartridge::without_rom(SRAM_BOARD));
        Machine::new(with_sram).ok()?.config().cartridges[1].clone()
    }
}
