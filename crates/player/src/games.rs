//! How the game in play was set up, and how another, or the same with changes, would be.

mod fitting;
mod recent;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use msx1_machine::slots::Reason;
use msx1_machine::{Machine, Standard};
use msx1_media::{FileKind, Image};

use crate::error::{About, Error, Result};
use crate::library::{GameSource, Library, Opened};
use crate::settings::{GameNames, Preferences, Scope, Setting, Slot2Choice};
use crate::setup::{CartridgeChoices, LoadedCartridge, Setup, Slot2, UserData};
use crate::storage::Storage;
pub(crate) use recent::{Recent, RecentGame};

/// A file that has no cartridge header is only taken for a cartridge if its name ends so.
pub(crate) const CARTRIDGE_EXTENSIONS: [&str; 4] = ["rom", "mx1", "mx2", "ri"];

/// A game as its files and the command line give it, without the choices of the settings file.
#[derive(Clone)]
pub(crate) struct OpenGame {
    pub source: GameSource,
    pub name: String,
    pub setup: Setup,
}

/// What lets a [`Player`](crate::Player) open other games, take more tapes and disks, and change
/// its machine.
pub struct Games {
    pub(crate) library: Arc<dyn Library>,
    pub(crate) storage: Arc<dyn Storage>,
    /// The one that the host started. Its hardware and its BIOS are every game's.
    pub(crate) first: OpenGame,
    /// The machine of that one, as it was last left.
    pub(crate) first_machine: Option<Box<Machine>>,
    pub(crate) current: OpenGame,
    /// What the machine is built from: that with the settings, and with what was inserted since.
    pub(crate) running: Setup,
    /// The folder that the host has asked to be browsed.
    pub(crate) folder: Option<PathBuf>,
    /// Whether the user has been told that leaving this game would lose something.
    pub(crate) has_warned: bool,
}

impl OpenGame {
    /// Its key is fixed here, so that nothing that is put in beside it moves its saves.
    fn new(source: GameSource, name: String, mut setup: Setup) -> Self {
        setup.fix_key();
        Self { source, name, setup }
    }
}

impl Games {
    /// Begins with the game that the host has read. `name` is as [`Session::name`](crate::Session::name).
    pub fn new(
        library: Arc<dyn Library>,
        storage: Arc<dyn Storage>,
        source: GameSource,
        name: String,
        setup: Setup,
    ) -> Self {
        let first = OpenGame::new(source, name, setup);
        let (current, running) = (first.clone(), first.setup.clone());
        Self {
            library,
            storage,
            first,
            first_machine: None,
            current,
            running,
            folder: None,
            has_warned: false,
        }
    }

    /// Begins with the game from `source`, on the hardware and the BIOS of `setup`.
    pub fn open(
        library: Arc<dyn Library>,
        storage: Arc<dyn Storage>,
        source: GameSource,
        setup: Setup,
    ) -> Result<Self> {
        let empty = Self::new(library, storage, GameSource::Basic, String::new(), setup);
        let game = empty.read_game(source)?;
        Ok(Self::new(empty.library, empty.storage, game.source, game.name, game.setup))
    }

    /// The setup to start that game with: the settings file decides what the host has left open. A
    /// choice that cannot be followed is passed over, and `messages` says so.
    pub fn first_setup(&mut self, preferences: &Preferences, messages: &mut Vec<String>) -> &Setup {
        self.running = self.with_settings(&self.first, preferences, messages);
        &self.running
    }

    pub(crate) fn with_settings(
        &self,
        game: &OpenGame,
        preferences: &Preferences,
        messages: &mut Vec<String>,
    ) -> Setup {
        let mut setup = game.setup.clone();
        let names = GameNames::new(&game.name, setup.fixed_key());
        let settings = preferences.settings(&names);
        let is_own = |setting| preferences.scope_of(&names, &setting) == Some(Scope::ThisGame);
        let is_remembered = setup.cartridge.as_ref().is_some_and(|it| it.ram_fill.is_some());
        let ram_fill =
            settings.ram_fill.filter(|_| !is_remembered || is_own(Setting::RamFill(None)));
        setup.hardware.standard = setup.hardware.standard.or(settings.standard);
        setup.hardware.ram_fill = setup.hardware.ram_fill.or(ram_fill);
        setup.slot2 = match (setup.slot2, settings.slot2) {
            // A cartridge for all games would start in place of every tape and disk.
            (Slot2::Usual, Slot2Choice::File(path))
                if setup.cartridge.is_some() || is_own(Setting::Slot2(Slot2Choice::Auto)) =>
            {
                let read = self.read(&path).and_then(|opened| self.cartridge(&path, opened));
                let failure = |error| messages.push(format!("slot 2 stays empty: {error}"));
                read.map_err(failure).map_or(Slot2::Usual, Slot2::Cartridge)
            }
            (Slot2::Usual, choice) => choice.board().unwrap_or_default(),
            (given, _) => given,
        };
        setup
    }

    pub(crate) fn read(&self, path: &Path) -> Result<Opened> {
        self.library.open(path, &self.first.setup.bios.bios(Standard::Ntsc)).map_err(Error::new)
    }

    /// Makes a cartridge of what was read from `path`.
    pub(crate) fn cartridge(&self, path: &Path, opened: Opened) -> Result<LoadedCartridge> {
        let refusal = |cause: &str| Err(Error::new(format_args!("{}: {cause}", path.display())));
        match opened {
            Opened::Cartridge(image) if is_unlikely(&image) => {
                refusal(&format!("this is {}, and no whole cartridge, tape or disk", image.kind()))
            }
            Opened::Cartridge(image) => {
                LoadedCartridge::new(image, &CartridgeChoices::default(), Some(&*self.storage))
                    .about(path.display())
            }
            Opened::Media(_) => refusal("this is not a cartridge"),
            Opened::Several(_) => refusal("the archive holds several titles"),
        }
    }

    pub(crate) fn read_game(&self, source: GameSource) -> Result<OpenGame> {
        let opened = match &source {
            GameSource::File(path) => Some(self.read(path)?),
            _ => None,
        };
        self.game(source, opened)
    }

    /// The game from `source`. If that is a file, it has been `opened`.
    pub(crate) fn game(&self, source: GameSource, opened: Option<Opened>) -> Result<OpenGame> {
        let first = if self.is_first(&self.current) { &self.current } else { &self.first };
        let (first, mut setup) = (&first.setup, Setup::empty());
        (setup.hardware, setup.bios) = (first.hardware, first.bios.clone());
        match (&source, opened) {
            (GameSource::Tumble, _) => {
                let bundled = LoadedCartridge::bundled(&CartridgeChoices::default());
                setup.cartridge = Some(bundled.map_err(Error::new)?);
            }
            (_, Some(Opened::Media(set))) => {
                set.into_iter().for_each(|medium| setup.media.add(medium));
                let has_disks = !setup.media.disks.is_empty();
                setup.media.disk_rom = first.media.disk_rom.clone().filter(|_| has_disks);
            }
            (GameSource::File(path), Some(opened)) => {
                setup.cartridge = Some(self.cartridge(path, opened)?);
            }
            _ => {}
        }
        let game = OpenGame::new(source.clone(), source.name(), setup);
        // The first game gets all its options back.
        let is_first = self.is_first(&game) && first.user_data == UserData::ChoicesAndSaves;
        Ok(if is_first { OpenGame { setup: first.clone(), ..game } } else { game })
    }

    pub(crate) fn is_first(&self, game: &OpenGame) -> bool {
        game.setup.fixed_key() == self.first.setup.fixed_key()
    }

    /// Takes back one of the host's own choices, so that the settings decide.
    pub(crate) fn drop_host_choice(&mut self, change: impl Fn(&mut Setup)) {
        [&mut self.first.setup, &mut self.current.setup].into_iter().for_each(change);
    }

    /// Loads the present game's cartridge again, and remembers these choices for it.
    pub(crate) fn remember(&mut self, mut choices: CartridgeChoices) -> Result {
        let Some(loaded) = self.current.setup.cartridge.as_mut().filter(|it| !it.names.is_empty())
        else {
            return Ok(());
        };
        let (image, storage) = (loaded.image(), Some(&*self.storage));
        choices.remember = true;
        let chosen = LoadedCartridge::new(image.clone(), &choices, storage).map_err(Error::new)?;
        if choices.mapper.is_none() && loaded.cartridge.reason() == Reason::Requested {
            loaded.ram_fill = chosen.ram_fill.filter(|_| choices.ram_fill.is_none());
        } else {
            let recalled = LoadedCartridge::new(image, &CartridgeChoices::default(), storage);
            *loaded = recalled.map_err(Error::new)?;
        }
        Ok(())
    }
}

/// Whether it is more likely a document or a damaged tape or disk than a cartridge.
fn is_unlikely(image: &Image) -> bool {
    let extension = Path::new(image.name()).extension().unwrap_or_default();
    match image.kind() {
        FileKind::Unknown => {
            !CARTRIDGE_EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it))
        }
        kind => kind == FileKind::Text,
    }
}
