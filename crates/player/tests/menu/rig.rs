//! A front end with a pad, a keyboard and a mouse.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use msx1_player::machine::Machine;
use msx1_player::machine::media::picture;
use msx1_player::settings::{GameNames, PadButton, Preferences, Settings};
use msx1_player::setup::{CartridgeChoices, Game, LoadedCartridge, Setup};
use msx1_player::storage::{MemoryStorage, Storage};
use msx1_player::{
    GameSource, Games, HostInput, Interface, Key, KeyEvent, KeyLabels, MenuText, PadEvent, Player,
    Pointer, Size,
};

use crate::library::MemoryLibrary;

const SETTINGS: &str = "config.toml";

/// The least size, the default one and 4K.
pub const SIZES: [Size; 3] = [(320, 240), (974, 729), (3840, 2160)];

pub struct Rig {
    pub player: Player,
    pub storage: Arc<MemoryStorage>,
    pub pointer: Pointer,
    pub labels: KeyLabels,
    now: Duration,
}

impl Rig {
    /// Playing Tumble.
    pub fn new() -> Self {
        Self::with_files(&[])
    }

    /// Playing Tumble, with these files in /games.
    pub fn with_files(files: &[(&str, Vec<u8>)]) -> Self {
        let mut rig = Self::unstarted(Arc::default());
        for (name, bytes) in files {
            let path = PathBuf::from("/games").join(name);
            rig.storage.write(&path, &mut |file| file.write_all(bytes)).unwrap();
        }
        rig.run(2);
        rig
    }

    /// The program, started again with what `earlier` has stored.
    pub fn again(earlier: &Self) -> Self {
        Self::unstarted(earlier.storage.clone())
    }

    /// With Tumble, before its first frame.
    pub fn unstarted(storage: Arc<MemoryStorage>) -> Self {
        let mut setup = Setup::empty();
        setup.cartridge = Some(LoadedCartridge::bundled(&CartridgeChoices::default()).unwrap());
        let preferences =
            Preferences::from_bytes(storage.read(SETTINGS.as_ref()).unwrap_or_default());
        let preferences = preferences.unwrap().kept_in(storage.clone(), SETTINGS.into());
        let library = Arc::new(MemoryLibrary(storage.clone()));
        let mut games =
            Games::new(library, storage.clone(), GameSource::Tumble, "tumble".into(), setup);
        let settings = preferences.settings(&GameNames::new("tumble", "bundled"));
        let mut rig =
            Self::build(games.first_setup(&preferences, &mut Vec::new()), settings, storage);
        (rig.player.preferences, rig.player.games) = (preferences, Some(games));
        rig
    }

    pub fn with(setup: &Setup, settings: Settings, storage: Arc<MemoryStorage>) -> Self {
        let mut rig = Self::build(setup, settings, storage);
        rig.run(2);
        rig
    }

    fn build(setup: &Setup, settings: Settings, storage: Arc<MemoryStorage>) -> Self {
        let Game { machine, mut session, .. } = setup.start(storage.clone()).unwrap();
        session.name = "tumble".into();
        let interface = Interface::new(&machine, "tumble", settings);
        let player = Player::new(machine, session, interface, None);
        Self {
            player,
            storage,
            pointer: Pointer::default(),
            labels: KeyLabels::default(),
            now: Duration::ZERO,
        }
    }

    /// One turn, when the next frame is due.
    pub fn turn(&mut self, fill: impl FnOnce(&mut HostInput)) {
        let mut input = HostInput::default();
        input.pointer = self.pointer;
        input.labels = self.labels.clone();
        fill(&mut input);
        self.now = self.player.interface().next_frame_time().max(self.now);
        self.player.turn(self.now, &input);
    }

    pub fn run(&mut self, turns: u32) {
        (0..turns).for_each(|_| self.turn(|_| {}));
    }

    pub fn run_until(&mut self, is_done: impl Fn(&Machine) -> bool) {
        for _ in 0..3000 {
            if is_done(self.player.machine()) {
                return;
            }
            self.run(1);
        }
        panic!("{:#?}", self.player.machine().text_screen());
    }

    /// Types into the machine, and presses Return.
    pub fn type_line(&mut self, text: &str) {
        self.run(30);
        self.type_text(text);
        self.key(Key::Enter);
    }

    /// The stored files in or below `folder` that have this extension.
    pub fn files_ending(&self, extension: &str, folder: &str) -> Vec<PathBuf> {
        let fits =
            |it: &PathBuf| it.starts_with(folder) && it.extension() == Some(extension.as_ref());
        self.storage.paths().into_iter().filter(fits).collect()
    }

    pub fn keys(&mut self, events: &[KeyEvent]) {
        self.turn(|input| input.keys = events.into());
    }

    /// Taps a key.
    pub fn key(&mut self, key: Key) {
        self.keys(&[KeyEvent::Down(key), KeyEvent::Up(key)]);
    }

    pub fn type_text(&mut self, text: &str) {
        self.keys(&Vec::from_iter(text.chars().map(KeyEvent::Char)));
    }

    pub fn pad_event(&mut self, event: PadEvent) {
        self.turn(|input| input.pads = vec![(0, event)]);
    }

    /// Taps a button.
    pub fn pad(&mut self, button: PadButton) {
        [true, false].into_iter().for_each(|it| self.pad_event(PadEvent::Button(button, it)));
    }

    /// Clicks the left button, 0, or the right, 1, in a window of 320 by 240.
    pub fn click(&mut self, button: usize, position: [f32; 2]) {
        self.pointer.position = Some(position);
        for is_down in [true, false] {
            self.pointer.buttons[button] = is_down;
            self.run(1);
        }
    }

    pub fn menu(&self) -> MenuText {
        self.player.menu().expect("the menu is open")
    }

    /// The label of the row that the cursor is on.
    pub fn selected(&self) -> String {
        let menu = self.menu();
        menu.rows[menu.selected].0.clone()
    }

    pub fn labels(&self) -> Vec<String> {
        self.menu().rows.into_iter().map(|(label, _)| label).collect()
    }

    /// What stands at the right of the first row whose label starts so.
    pub fn value(&self, label: &str) -> String {
        let rows = self.menu().rows;
        let row = rows.iter().find(|row| row.0.starts_with(label));
        row.unwrap_or_else(|| panic!("no {label} in {rows:?}")).1.clone()
    }

    /// Moves with the pad to the next row whose label starts so, opening the menu if need be.
    pub fn go_to(&mut self, label: &str) {
        if !self.player.is_menu_open() {
            self.pad(PadButton::Mode);
        }
        for _ in self.menu().rows {
            if self.selected().starts_with(label) {
                return;
            }
            self.pad(PadButton::DpadDown);
        }
        panic!("no {label} in {:?}", self.menu());
    }

    /// Chooses rows one after the other with the pad. `path` has " > " between their labels.
    pub fn choose(&mut self, path: &str) {
        for label in path.split(" > ") {
            self.go_to(label);
            self.pad(PadButton::South);
        }
    }

    /// The title bar, which ends with any message.
    pub fn title(&mut self) -> String {
        self.player.interface().title()
    }

    /// The whole window. A draw in another size comes first, so that nothing is taken as drawn.
    pub fn pixels(&mut self, size: Size) -> Vec<u32> {
        let mut pixels = vec![0; size.0 * size.1];
        self.player.draw(&mut [0; 4], (2, 2));
        self.player.draw(&mut pixels, size);
        pixels
    }

    /// Draws the window, in every size if the pictures are wanted.
    pub fn shot(&mut self, name: &str) {
        if let Some(folder) = std::env::var_os("MSX1_MENU_PICTURES").map(PathBuf::from) {
            for size in SIZES {
                let colours = self.pixels(size).into_iter().map(u32::to_be_bytes);
                let bytes: Vec<u8> = colours.flat_map(|[_, r, g, b]| [r, g, b]).collect();
                let path = folder.join(format!("{name}-{}.png", size.1));
                std::fs::write(path, picture::png(size, &bytes, None)).unwrap();
            }
        }
        self.pixels(SIZES[0]);
    }
}
