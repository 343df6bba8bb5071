//! The page's events. Keys, buttons and hotkeys go by their names in the settings file.

use msx1_player::settings::{Hotkey, PadButton};
use msx1_player::{Choice, Key, KeyEvent, Keystroke, PadEvent, Pointer};
use wasm_bindgen::prelude::*;

use crate::emulator::Emulator;

#[wasm_bindgen]
impl Emulator {
    /// A key went down. One that types has its `character`, and the `label` that it types alone.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, place: &str, label: Option<char>, character: Option<char>) {
        self.input.lacks_keyboard = false;
        self.input.keys.extend(match (Key::named(place), character) {
            (Some(place), Some(_)) => Some(KeyEvent::Stroke(Keystroke { place, label, character })),
            (Some(key), None) => Some(KeyEvent::Down(key)),
            (None, character) => character.map(KeyEvent::Char),
        });
    }

    /// A key went up.
    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(&mut self, place: &str) {
        self.input.keys.extend(Key::named(place).map(KeyEvent::Up));
    }

    /// Says what the keys at these places type alone, one character for each.
    #[wasm_bindgen(js_name = setLabels)]
    pub fn set_labels(&mut self, places: Vec<String>, labels: &str) {
        let labelled = |(place, label): (&String, char)| Some((Key::named(place)?, label));
        self.input.labels = places.iter().zip(labels.chars()).filter_map(labelled).collect();
    }

    /// Says that the screen is worked by touch. No keyboard is expected until a key goes down.
    #[wasm_bindgen(js_name = useTouch)]
    pub fn use_touch(&mut self) {
        self.input.lacks_keyboard = true;
    }

    /// Lets go of every key, since their releases will not be reported.
    #[wasm_bindgen(js_name = releaseKeys)]
    pub fn release_keys(&mut self) {
        self.input.keys.push(KeyEvent::Unfocused);
    }

    /// A key of the MSX on the screen went down or up.
    #[wasm_bindgen(js_name = msxKey)]
    pub fn msx_key(&mut self, name: &str, is_down: bool) -> Result<(), JsError> {
        self.input.keys.push(KeyEvent::Msx(name.parse()?, is_down));
        Ok(())
    }

    /// A button that holds a hotkey went down or up.
    pub fn hold(&mut self, hotkey: &str, is_down: bool) {
        self.input.keys.extend(Hotkey::named(hotkey).map(|it| KeyEvent::Hold(it, is_down)));
    }

    /// A pad came or went.
    #[wasm_bindgen(js_name = padConnected)]
    pub fn pad_connected(&mut self, pad: usize, is_there: bool) {
        let event = if is_there { PadEvent::Connected } else { PadEvent::Disconnected };
        self.input.pads.push((pad, event));
    }

    /// A pad's button went down or up.
    #[wasm_bindgen(js_name = padButton)]
    pub fn pad_button(&mut self, pad: usize, button: &str, is_down: bool) {
        let event = PadButton::named(button).map(|it| (pad, PadEvent::Button(it, is_down)));
        self.input.pads.extend(event);
    }

    /// A pad's stick has a new position, from -1 to 1 each way.
    #[wasm_bindgen(js_name = padStick)]
    pub fn pad_stick(&mut self, pad: usize, right: f32, up: f32) {
        self.input.pads.push((pad, PadEvent::Stick { right, up }));
    }

    /// The pointer is here, in heights of the picture, with these buttons as the bits of an event.
    pub fn point(&mut self, right: f32, down: f32, buttons: u8) {
        let position = Some([right, down].map(|it| it * Pointer::LINES));
        let pointer = Pointer { position, buttons: [1, 2].map(|bit| buttons & bit != 0) };
        if pointer.buttons != self.input.pointer.buttons {
            self.clicks.push_back(pointer);
        }
        self.input.pointer = pointer;
    }

    /// The wheel has turned so many notches, away from the user.
    pub fn scroll(&mut self, notches: f32) {
        self.input.wheel += notches;
    }

    /// Types text.
    pub fn paste(&mut self, text: &str) {
        self.input.pasted.get_or_insert_default().push_str(text);
    }
}
