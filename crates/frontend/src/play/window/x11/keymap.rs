//! What each of the X server's key codes is: its place on the keyboard, and its symbols.

use anyhow::{Context, Result};
use msx1_player::{Key, KeyEvent, KeyLabels, Keystroke};
use x11rb::connection::RequestConnection;
use x11rb::protocol::xkb::{
    ConnectionExt, GetMapRequest, KeyName, KeySymMap, KeyType, MapPart, NameDetail,
};
use x11rb::protocol::xproto::Keycode;
use x11rb::rust_connection::RustConnection;
use xkeysym::{Keysym, key};

/// The device that stands for all keyboards.
pub const CORE_KEYBOARD: u16 = 0x100;

/// Where a key event's state has the number of the layout.
const GROUP_SHIFT: u16 = 13;

/// XKB names the keys that type by their row, and their number in it from 1.
#[rustfmt::skip]
const ROWS: [(&[u8; 2], &[Key]); 4] = {
    use Key::*;
    [
        (b"AE", &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
        (b"AD", &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
        (b"AC", &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, Backslash]),
        (b"AB", &[Z, X, C, V, B, N, M, Comma, Period, Slash]),
    ]
};

/// The other keys go by their symbol, so that a user who has swapped Caps Lock and Ctrl keeps that.
#[rustfmt::skip]
const BY_SYMBOL: [(u32, Key); 60] = {
    use Key::*;
    [
        (key::F1, F1), (key::F2, F2), (key::F3, F3), (key::F4, F4), (key::F5, F5), (key::F6, F6), (key::F7, F7),
        (key::F8, F8), (key::F9, F9), (key::F10, F10), (key::F11, F11), (key::F12, F12), (key::F13, F13),
        (key::F14, F14), (key::F15, F15), (key::Up, Up), (key::Down, Down), (key::Left, Left), (key::Right, Right),
        (key::BackSpace, Backspace), (key::Delete, Delete), (key::End, End), (key::Return, Enter), (key::Linefeed, Enter),
        (key::Escape, Escape), (key::Home, Home), (key::Insert, Insert), (key::Menu, Menu),
        (key::Page_Down, PageDown), (key::Page_Up, PageUp), (key::Pause, Pause), (key::space, Space),
        (key::Tab, Tab), (key::Num_Lock, NumLock), (key::Caps_Lock, CapsLock), (key::Scroll_Lock, ScrollLock),
        (key::Shift_L, LeftShift), (key::Shift_R, RightShift), (key::Control_L, LeftCtrl),
        (key::Control_R, RightCtrl), (key::Alt_L, LeftAlt), (key::Alt_R, RightAlt), (key::Super_L, LeftSuper),
        (key::Super_R, RightSuper), (key::KP_Insert, NumPad0), (key::KP_End, NumPad1), (key::KP_Down, NumPad2),
        (key::KP_Next, NumPad3), (key::KP_Left, NumPad4), (key::KP_Begin, NumPad5), (key::KP_Right, NumPad6),
        (key::KP_Home, NumPad7), (key::KP_Up, NumPad8), (key::KP_Prior, NumPad9), (key::KP_Delete, NumPadDot),
        (key::KP_Divide, NumPadSlash), (key::KP_Multiply, NumPadAsterisk), (key::KP_Subtract, NumPadMinus),
        (key::KP_Add, NumPadPlus), (key::KP_Enter, NumPadEnter),
    ]
};

pub struct Keymap {
    /// Says which modifiers choose which of a key's symbols.
    types: Vec<KeyType>,
    /// From `first_code` up.
    keys: Vec<(KeyName, KeySymMap)>,
    first_code: Keycode,
}

fn place(name: &[u8; 4]) -> Option<Key> {
    match name {
        b"TLDE" => Some(Key::Backquote),
        b"BKSL" => Some(Key::Backslash),
        [row @ .., tens, units] => {
            let number: usize = str::from_utf8(&[*tens, *units]).ok()?.parse().ok()?;
            ROWS.iter().find(|(name, _)| *name == row)?.1.get(number.checked_sub(1)?).copied()
        }
    }
}

/// BASIC needs the signs that some layouts only have as dead keys, so those type at once.
fn character(symbol: u32) -> Option<char> {
    match symbol {
        key::dead_circumflex => Some('^'),
        key::dead_grave => Some('`'),
        key::dead_tilde => Some('~'),
        _ => Keysym::new(symbol).key_char(),
    }
}

impl Keymap {
    pub fn fetch(server: &RustConnection) -> Result<Self> {
        let full = MapPart::KEY_TYPES | MapPart::KEY_SYMS;
        let request = GetMapRequest { device_spec: CORE_KEYBOARD, full, ..Default::default() };
        let map = server.send_trait_request_with_reply(request)?;
        let names = server.xkb_get_names(CORE_KEYBOARD, NameDetail::KEY_NAMES)?;
        let (map, names) = (map.reply()?, names.reply()?.value_list.key_names.unwrap_or_default());
        let (types, symbols) =
            map.map.types_rtrn.zip(map.map.syms_rtrn).context("the keymap is empty")?;
        Ok(Self {
            types,
            keys: names.into_iter().zip(symbols).collect(),
            first_code: map.first_key_sym,
        })
    }

    /// What the keys type with no modifier, in one of the keyboard's layouts.
    pub fn labels(&self, group: u8) -> KeyLabels {
        let label = |code| match self.press(code, u16::from(group) << GROUP_SHIFT)? {
            KeyEvent::Stroke(stroke) => Some((stroke.place, stroke.label?)),
            _ => None,
        };
        (self.first_code..=Keycode::MAX).filter_map(label).collect()
    }

    /// The event for a key that goes down in a `state`, which holds the modifiers and the layout.
    pub fn press(&self, code: Keycode, state: u16) -> Option<KeyEvent> {
        let (name, symbols) = self.keys.get(usize::from(code.checked_sub(self.first_code)?))?;
        let group = usize::from(state >> GROUP_SHIFT & 3)
            .checked_rem(usize::from(symbols.group_info & 15))?;
        let kind = self.types.get(usize::from(symbols.kt_index[group]))?;
        let modifiers = state & u16::from(kind.mods_mask);
        let entry = kind.map.iter().find(|it| it.active && u16::from(it.mods_mask) == modifiers);
        let symbol = |level: u8| {
            symbols.syms.get(group * usize::from(symbols.width) + usize::from(level)).copied()
        };
        let (plain, typed) =
            (symbol(0)?, symbol(entry.map_or(0, |entry| entry.level)).and_then(character));

        if let Some(&(_, key)) = BY_SYMBOL.iter().find(|(symbol, _)| *symbol == plain) {
            return Some(KeyEvent::Down(key));
        }
        match place(&name.name) {
            Some(place) => Some(KeyEvent::Stroke(Keystroke {
                place,
                label: character(plain),
                character: typed,
            })),
            None => typed.map(KeyEvent::Char),
        }
    }
}
