//! The game in play: its turns, picture and sound, and what the page shows about it.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use msx1_player::settings::Hotkey;
use msx1_player::{Choice, ClipboardRequest, HostInput, Player, Pointer, RingReader, sound_ring};
use wasm_bindgen::prelude::*;

use crate::picture::Picture;
use crate::store::JournalledStorage;

/// The player, for the page.
#[wasm_bindgen]
pub struct Emulator {
    pub(crate) player: Player,
    pub(crate) storage: Arc<JournalledStorage>,
    /// What has happened since the last turn.
    pub(crate) input: HostInput,
    /// The pointer at each press and release, since a turn takes only one.
    pub(crate) clicks: VecDeque<Pointer>,
    picture: Picture,
    sound: Option<RingReader>,
}

/// What the player wants of the clipboard.
#[wasm_bindgen(getter_with_clone)]
pub struct Clipboard {
    /// The text to put on it. With none, its text is to be pasted.
    pub copied: Option<String>,
}

impl Emulator {
    pub(crate) fn with(player: Player, storage: Arc<JournalledStorage>) -> Self {
        let (input, clicks, picture, sound) = Default::default();
        Self { player, storage, input, clicks, picture, sound }
    }
}

#[wasm_bindgen]
impl Emulator {
    /// Takes in the input, and runs the frames that are due.
    pub fn turn(&mut self, milliseconds: f64) {
        let mut input = mem::take(&mut self.input);
        (self.input.pointer, self.input.labels) = (input.pointer, input.labels.clone());
        self.input.lacks_keyboard = input.lacks_keyboard;
        input.pointer = self.clicks.pop_front().unwrap_or(input.pointer);
        self.player.turn(Duration::from_micros((milliseconds * 1000.0) as u64), &input);
    }

    /// Does what the hotkey of this name does.
    pub fn obey(&mut self, hotkey: &str) {
        Hotkey::named(hotkey).into_iter().for_each(|hotkey| self.player.obey(hotkey));
    }

    /// The width of the picture over its height.
    pub fn shape(&self) -> f64 {
        self.player.picture_shape()
    }

    /// The width and the height to draw at, for a canvas that covers so many pixels of the screen.
    #[wasm_bindgen(js_name = drawingSize)]
    pub fn drawing_size(&self, width: usize, height: usize) -> Vec<usize> {
        <[usize; 2]>::from(self.player.bare_size().unwrap_or((width, height))).into()
    }

    /// Brings the pixels up to date. Returns the first changed row and the one after the last.
    pub fn draw(&mut self, width: usize, height: usize) -> Option<Vec<usize>> {
        self.picture.draw(&mut self.player, (width, height)).map(Vec::from)
    }

    /// Where the pixels are in the module's memory.
    pub fn pixels(&self) -> usize {
        self.picture.bytes.as_ptr().addr()
    }

    /// Starts making sound at this rate or, with none, stops.
    #[wasm_bindgen(js_name = connectSound)]
    pub fn connect_sound(&mut self, rate: Option<u32>) {
        self.sound = rate.map(sound_ring).map(|(writer, reader)| {
            self.player.interface().connect_sound(writer);
            reader
        });
    }

    /// Says that so many more samples have been played.
    #[wasm_bindgen(js_name = soundPlayed)]
    pub fn sound_played(&mut self, samples: usize) {
        self.sound.iter_mut().for_each(|sound| sound.played(samples));
    }

    /// The samples that have been made since the last call.
    #[wasm_bindgen(js_name = takeSound)]
    pub fn take_sound(&mut self) -> Vec<f32> {
        self.sound.as_mut().map(RingReader::pass_on).unwrap_or_default()
    }

    /// The name of the game.
    pub fn name(&mut self) -> String {
        self.player.interface().name().into()
    }

    /// The page and the row that the menu is at, while it is open.
    #[wasm_bindgen(js_name = menuPlace)]
    pub fn menu_place(&self) -> Option<String> {
        let menu = self.player.menu()?;
        let (label, value) = menu.rows.get(menu.selected).cloned().unwrap_or_default();
        Some(format!("{}: {label} {value}", menu.title).trim_end().into())
    }

    /// Whether the game has been paused.
    #[wasm_bindgen(js_name = isPaused)]
    pub fn is_paused(&self) -> bool {
        self.player.is_paused()
    }

    /// Whether the sound has been switched off.
    #[wasm_bindgen(js_name = isMuted)]
    pub fn is_muted(&mut self) -> bool {
        !self.player.interface().wants_sound()
    }

    /// Whether the page should fill the screen.
    #[wasm_bindgen(js_name = wantsFullScreen)]
    pub fn wants_full_screen(&mut self) -> bool {
        self.player.interface().is_full_screen()
    }

    /// Says whether the page fills the screen.
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(&mut self, is_full: bool) {
        self.player.interface().set_full_screen(is_full);
    }

    /// The messages since the last call.
    #[wasm_bindgen(js_name = takeMessages)]
    pub fn take_messages(&mut self) -> Vec<String> {
        self.player.interface().take_messages()
    }

    /// What the cartridge has printed through the debug ports since the last call.
    #[wasm_bindgen(js_name = takePrinted)]
    pub fn take_printed(&mut self) -> String {
        self.player.interface().take_printed()
    }

    /// What has been asked of the clipboard since the last call.
    #[wasm_bindgen(js_name = takeClipboardRequest)]
    pub fn take_clipboard_request(&mut self) -> Option<Clipboard> {
        self.player.interface().take_clipboard_request().map(|request| match request {
            ClipboardRequest::Write(text) => Clipboard { copied: Some(text) },
            _ => Clipboard { copied: None },
        })
    }
}
