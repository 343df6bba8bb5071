//! The window's keys, straight from the X server. minifb only reports those that have a US symbol,
//! and does not say where they are.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, ensure};
use msx1_player::{KeyEvent, KeyLabels};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{BoolCtrl, ConnectionExt as _, EventType, MapPart, PerClientFlag};
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask, Window};
use x11rb::rust_connection::RustConnection;

use super::keymap::{CORE_KEYBOARD, Keymap};

pub struct Keyboard {
    server: RustConnection,
    keymap: Keymap,
    /// Which of the keymap's layouts is in use.
    group: u8,
    labels: SharedLabels,
}

/// What the keys have on them, for another thread to read.
#[derive(Clone, Default)]
pub struct SharedLabels(Arc<Mutex<KeyLabels>>);

impl SharedLabels {
    pub fn get(&self) -> KeyLabels {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Keyboard {
    pub fn new(window: Window, labels: SharedLabels) -> Result<Self> {
        let (server, _) = RustConnection::connect(None)?;
        ensure!(server.xkb_use_extension(1, 0)?.reply()?.supported, "the server has no XKB");
        // Otherwise each repeat of a key comes with a release.
        let (repeats, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, BoolCtrl::default());
        server.xkb_per_client_flags(CORE_KEYBOARD, repeats, repeats, none, none, none)?.reply()?;
        let (changes, parts) = (
            EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY | EventType::STATE_NOTIFY,
            MapPart::KEY_TYPES | MapPart::KEY_SYMS,
        );
        server.xkb_select_events(
            CORE_KEYBOARD,
            EventType::default(),
            changes,
            parts,
            parts,
            &Default::default(),
        )?;
        let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE;
        let focus = EventMask::FOCUS_CHANGE | EventMask::KEYMAP_STATE;
        let wanted =
            ChangeWindowAttributesAux::new().event_mask(keys | focus | EventMask::STRUCTURE_NOTIFY);
        server.change_window_attributes(window, &wanted)?.check()?;
        let group = server.xkb_get_state(CORE_KEYBOARD)?.reply()?.group.into();
        let keyboard = Self { keymap: Keymap::fetch(&server)?, server, group, labels };
        keyboard.share_labels();
        Ok(keyboard)
    }

    fn share_labels(&self) {
        let labels = self.keymap.labels(self.group);
        *self.labels.0.lock().unwrap_or_else(PoisonError::into_inner) = labels;
    }

    /// Sends the events until the window or the server goes. It has a thread to itself, since a
    /// program that types for the user may change the keymap for one key, and change it back at once.
    pub fn listen(mut self, events: &Sender<KeyEvent>) -> Result<()> {
        // The layout may change while a key is down.
        let mut down = BTreeMap::new();
        // Keys that were down as the focus went. A window manager may take it for a moment on the way
        // to full screen, and the Enter of Alt+Enter would then repeat as a press of its own.
        let mut stale = BTreeSet::new();
        loop {
            let event = match self.server.wait_for_event()? {
                Event::KeyPress(press) if stale.contains(&press.detail) => None,
                Event::KeyPress(press) => {
                    let event = self.keymap.press(press.detail, press.state.into());
                    match event {
                        Some(KeyEvent::Down(key)) => down.insert(press.detail, key),
                        Some(KeyEvent::Stroke(stroke)) => down.insert(press.detail, stroke.place),
                        _ => None,
                    };
                    event
                }
                Event::KeyRelease(release) => {
                    stale.remove(&release.detail);
                    down.remove(&release.detail).map(KeyEvent::Up)
                }
                Event::FocusOut(_) => {
                    stale.extend(std::mem::take(&mut down).into_keys());
                    Some(KeyEvent::Unfocused)
                }
                // It follows the focus's return, with a bit for each key from code 8 up.
                Event::KeymapNotify(state) => {
                    let byte = |code: u8| state.keys.get(usize::from(code / 8).wrapping_sub(1));
                    stale.retain(|&code| byte(code).is_some_and(|it| it >> (code % 8) & 1 != 0));
                    None
                }
                Event::XkbMapNotify(_) | Event::XkbNewKeyboardNotify(_) => {
                    self.keymap = Keymap::fetch(&self.server)?;
                    self.share_labels();
                    None
                }
                Event::XkbStateNotify(state) if u8::from(state.group) != self.group => {
                    self.group = state.group.into();
                    self.share_labels();
                    None
                }
                Event::DestroyNotify(_) => return Ok(()),
                _ => None,
            };
            event.map_or(Ok(()), |event| events.send(event))?;
        }
    }
}
