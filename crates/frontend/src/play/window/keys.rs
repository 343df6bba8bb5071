//! minifb's keys as the player's.

use std::sync::mpsc::Sender;

use minifb::InputCallback;
use msx1_player::{Key, KeyEvent};

/// Polling key states would miss a tap that falls between two polls; the callback sees it.
pub struct Listener {
    events: Sender<KeyEvent>,
    /// macOS reports no releases while Command is down, and minifb misses Command-Tab taking the
    /// focus away. So there, Command lets go of every key.
    command_releases_keys: bool,
}

impl Listener {
    pub fn new(events: Sender<KeyEvent>) -> Self {
        Self { events, command_releases_keys: cfg!(target_os = "macos") }
    }
}

impl InputCallback for Listener {
    fn add_char(&mut self, code_point: u32) {
        if let Some(character) = char::from_u32(code_point) {
            self.events.send(KeyEvent::Char(character)).ok();
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let Some(key) = key_of(key) else { return };
        if self.command_releases_keys && matches!(key, Key::LeftSuper | Key::RightSuper) {
            self.events.send(KeyEvent::Unfocused).ok();
        }
        #[cfg(windows)]
        if key == Key::Enter && is_down && super::windows::is_alt_down() {
            let chord =
                [KeyEvent::Down(Key::LeftAlt), KeyEvent::Down(key), KeyEvent::Up(Key::LeftAlt)];
            return chord.into_iter().for_each(|event| _ = self.events.send(event));
        }
        self.events.send(if is_down { KeyEvent::Down(key) } else { KeyEvent::Up(key) }).ok();
    }
}

/// `None` for a key that minifb does not know.
fn key_of(key: minifb::Key) -> Option<Key> {
    macro_rules! same_name {
        ($($name:ident)*) => {
            match key {
                $(minifb::Key::$name => Some(Key::$name),)*
                _ => None,
            }
        };
    }
    same_name! {
        Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9 A B C D E F G H I J K L M N O P Q R S T U
        V W X Y Z F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 Up Down Left Right Apostrophe
        Backquote Backslash Comma Equal LeftBracket Minus Period RightBracket Semicolon Slash
        Backspace Delete End Enter Escape Home Insert Menu PageDown PageUp Pause Space Tab NumLock
        CapsLock ScrollLock LeftShift RightShift LeftCtrl RightCtrl LeftAlt RightAlt LeftSuper
        RightSuper NumPad0 NumPad1 NumPad2 NumPad3 NumPad4 NumPad5 NumPad6 NumPad7 NumPad8 NumPad9
        NumPadDot NumPadSlash NumPadAsterisk NumPadMinus NumPadPlus NumPadEnter
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn command_tab_on_macos_lets_go_of_the_keys() {
        let (events, received) = std::sync::mpsc::channel();
        let mut listener = Listener { events, command_releases_keys: true };
        listener.set_key_state(minifb::Key::Left, true);
        listener.set_key_state(minifb::Key::LeftSuper, true);
        let expected =
            [KeyEvent::Down(Key::Left), KeyEvent::Unfocused, KeyEvent::Down(Key::LeftSuper)];
        assert!(received.try_iter().eq(expected));
    }
}
