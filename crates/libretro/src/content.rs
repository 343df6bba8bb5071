//! The game that is loaded.

use std::cell::RefCell;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use libretro::{AvEnable, GameGeometry, Runtime, SystemAvInfo};
use msx1_machine::media::text;
use msx1_machine::{CLOCK_HZ, StateError};
use msx1_player::settings::Preferences;
use msx1_player::setup::{Medium, Setup};
use msx1_player::{Files, GameSource, Games, HostedGame, Library, Opened, StoredLibrary};

use crate::input;
use crate::memory::SharedMemory;
use crate::options::Options;
use crate::storage::FileStorage;

pub type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

pub struct Content {
    /// Saving a state has only `&self`, and must first take in what the front end has written.
    game: RefCell<HostedGame>,
    pub memory: SharedMemory,
    library: Arc<StoredLibrary>,
    options: Options,
    pixels: Vec<u32>,
    samples: Vec<i16>,
    /// Whether this is the copy that RetroArch runs ahead, whose saves have not happened yet.
    is_second_instance: bool,
}

/// RetroArch writes a file in an archive as `games.zip#one.rom`.
fn path_into_archive(path: &str) -> PathBuf {
    let splits = path.match_indices('#').map(|(at, _)| (Path::new(&path[..at]), &path[at + 1..]));
    let mut splits = splits.filter(|(archive, _)| archive.is_file() && !Path::new(path).exists());
    splits.next().map_or(path.into(), |(archive, inner)| archive.join(inner))
}

impl Content {
    pub fn load(path: Option<&str>, saves: Option<PathBuf>, options: Options) -> Result<Self> {
        let (storage, path) = (Arc::new(FileStorage { saves }), path.map(path_into_archive));
        let library = Arc::new(StoredLibrary { storage: storage.clone(), folder: PathBuf::new() });
        let source = match &path {
            Some(path) => GameSource::File(path.clone()),
            None if options.starts_basic => GameSource::Basic,
            None => GameSource::Tumble,
        };
        let mut setup = Setup::empty();
        setup.hardware = options.hardware;
        let mut games = Games::open(library.clone(), storage.clone(), source, setup)?;
        let mut setup = games.first_setup(&Preferences::default(), &mut Vec::new()).clone();
        setup.slot2 = options.slot2.clone();
        if let (Some(loaded), Some(mapper)) = (&mut setup.cartridge, options.mapper) {
            *loaded = loaded.with_mapper(mapper)?;
        }

        let mut game = HostedGame::start(setup, storage)?;
        if let Some(path) = path.filter(|_| options.plays_replay) {
            let path = path.with_extension("replay");
            let played = game.play(&text::decode(&library.read(&path)?));
            played.map_err(|error| format!("{}: {error}", path.display()))?;
        }
        // The pixels must have room for the border, which can be switched on in play.
        game.border = true;
        let (width, height) = game.picture_size();
        let mut content = Self {
            memory: SharedMemory::of(&game),
            game: game.into(),
            library,
            options: options.clone(),
            pixels: vec![0; width * height],
            samples: Vec::new(),
            is_second_instance: false,
        };
        content.apply_options(options);
        Ok(content)
    }

    /// Follows the options that act at once.
    pub fn apply_options(&mut self, options: Options) {
        let game = self.game.get_mut();
        (game.fast_load, game.border) = (options.fast_load, options.border);
        game.is_diagonal = options.is_diagonal.unwrap_or_else(|| game.suits_diagonals());
        self.options = options;
    }

    /// The game, with what the front end has written to its memory.
    pub fn game(&mut self) -> &mut HostedGame {
        let game = self.game.get_mut();
        self.memory.write_back(game);
        game
    }

    pub fn take_messages(&mut self) -> Vec<String> {
        self.game.get_mut().take_messages()
    }

    pub fn av_info(&self) -> SystemAvInfo {
        let game = self.game.borrow();
        let (picture, standard) = (game.machine().picture(), game.machine().config().standard);
        let (width, height) = game.picture_size();
        let geometry = GameGeometry {
            base_width: width as u32,
            base_height: height as u32,
            max_width: picture.width() as u32,
            max_height: picture.height() as u32,
            aspect_ratio: game.picture_shape() as f32,
        };
        let frame_rate = CLOCK_HZ as f64 / standard.frame_length() as f64;
        libretro::system_av_info(geometry, frame_rate, HostedGame::SAMPLE_RATE.into())
    }

    pub fn run(&mut self, runtime: &mut Runtime) {
        let wanted = runtime.environment().audio_video_enable();
        let is_shown = wanted.is_none_or(|flags| flags.contains(AvEnable::Video));
        self.is_second_instance = wanted.is_some_and(|it| it.contains(AvEnable::HardDisableAudio));
        let game = self.game.get_mut();
        let held = input::poll(runtime, &self.options, game.machine().config().controllers);
        self.memory.write_back(game);
        game.turn(&held, is_shown);
        self.memory.update(game);
        if !self.is_second_instance {
            game.save_due();
        }

        let (width, height) = game.picture_size();
        let pixels = &mut self.pixels[..width * height];
        if is_shown {
            game.draw(pixels);
        }
        runtime.video_refresh_frame(pixels, width as u32, height as u32, width * size_of::<u32>());
        game.take_samples(&mut self.samples);
        runtime.audio_sample_batch(&Vec::from_iter(self.samples.drain(..).map(|it| [it; 2])));
    }

    pub fn state_size(&self) -> usize {
        self.game.borrow().state_size()
    }

    pub fn save_state(&self, buffer: &mut [u8]) -> bool {
        let mut game = self.game.borrow_mut();
        self.memory.write_back(&mut game);
        game.save_state(buffer).is_ok()
    }

    pub fn load_state(&mut self, state: &[u8]) -> std::result::Result<(), StateError> {
        self.game().load_state(state).map(|()| self.memory.update(self.game.get_mut()))
    }

    /// Adds the tape or the disk in a file to the set.
    pub fn add(&mut self, path: &str) -> Result {
        let bios = self.game().machine().config().bios.clone();
        match self.library.open(&path_into_archive(path), &bios)? {
            Opened::Media(set) => {
                let medium: Medium = set.into_iter().next().ok_or("there is nothing in it")?;
                Ok(self.game().add(medium)?)
            }
            _ => Err(format!("{path}: this is not one tape or disk").into()),
        }
    }

    /// Stores what the game has saved.
    pub fn finish(mut self) -> Result {
        if self.is_second_instance { Ok(()) } else { Ok(self.game().save_all()?) }
    }
}
